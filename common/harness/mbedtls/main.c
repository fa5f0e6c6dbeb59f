/* Mbed TLS's AES-128 under the same harness, for comparison. Built only when MBEDTLS_DIR names its source. */
#include "../harness.h"

#include <mbedtls/aes.h>
#include <mbedtls/ccm.h>
#include <mbedtls/cmac.h>
#include <mbedtls/gcm.h>
#include <mbedtls/memory_buffer_alloc.h>
#include <mbedtls/nist_kw.h>
#include <string.h>

enum { KEY_BITS = 128 };

static mbedtls_aes_context aes;

static union {
    mbedtls_cipher_context_t cmac;
    mbedtls_gcm_context gcm;
    mbedtls_ccm_context ccm;
    mbedtls_aes_xts_context xts;
    mbedtls_nist_kw_context kw;
} context;

/* Each run starts with an empty heap, so nothing needs freeing. */
static void start_afresh(void)
{
    static uint64_t heap[96];
    mbedtls_memory_buffer_alloc_init((unsigned char *)heap, sizeof heap);
    memset(&context, 0, sizeof context);
}

static void set_key(harness_job *job)
{
    mbedtls_aes_init(&aes);
    harness_note_status(job, TIMED(mbedtls_aes_setkey_enc)(&aes, job->key, KEY_BITS));
}

static void set_dec_key(harness_job *job)
{
    mbedtls_aes_init(&aes);
    harness_note_status(job, TIMED(mbedtls_aes_setkey_dec)(&aes, job->key, KEY_BITS));
}

static void block(harness_job *job, int direction, uint8_t *out, const uint8_t *in)
{
    harness_note_status(job, TIMED(mbedtls_aes_crypt_ecb)(&aes, direction, in, out));
}

static void cbc(harness_job *job, int direction, uint8_t *out, const uint8_t *in)
{
    uint8_t iv[HARNESS_BLOCK];
    memcpy(iv, job->iv, sizeof iv);
    harness_note_status(job, TIMED(mbedtls_aes_crypt_cbc)(&aes, direction, job->length, iv, in, out));
}

static void encrypt(harness_job *job) { block(job, MBEDTLS_AES_ENCRYPT, job->out, job->in); }

static void decrypt(harness_job *job) { block(job, MBEDTLS_AES_DECRYPT, job->out, job->in); }

static void cbc_encrypt(harness_job *job) { cbc(job, MBEDTLS_AES_ENCRYPT, job->out, job->in); }

static void cbc_decrypt(harness_job *job) { cbc(job, MBEDTLS_AES_DECRYPT, job->out, job->in); }

static void ctr(harness_job *job)
{
    uint8_t keystream[HARNESS_BLOCK];
    size_t used = 0;
    for (size_t done = 0; done < job->length; done += job->piece) {
        const size_t length = job->length - done < job->piece ? job->length - done : job->piece;
        harness_note_status(job, TIMED(mbedtls_aes_crypt_ctr)(&aes, length, &used, job->iv, keystream, job->in + done,
                                                              job->out + done));
    }
}

static void prepare_cmac(harness_job *job)
{
    start_afresh();
    harness_note_status(job,
                        mbedtls_cipher_setup(&context.cmac, mbedtls_cipher_info_from_type(MBEDTLS_CIPHER_AES_128_ECB)));
    harness_note_status(job, mbedtls_cipher_cmac_starts(&context.cmac, job->key, KEY_BITS));
}

static void cmac_of(harness_job *job, uint8_t *tag, const uint8_t *in, size_t length)
{
    harness_note_status(job, TIMED(mbedtls_cipher_cmac_update)(&context.cmac, in, length));
    harness_note_status(job, TIMED(mbedtls_cipher_cmac_finish)(&context.cmac, tag));
}

static void cmac(harness_job *job)
{
    cmac_of(job, job->out, job->in, job->length);
    job->produced = HARNESS_BLOCK;
}

static void prepare_ctr_cmac(harness_job *job)
{
    set_key(job);
    prepare_cmac(job);
}

static void ctr_cmac(harness_job *job)
{
    ctr(job);
    cmac_of(job, job->out + job->length, harness_frame(job), job->aad_length + job->length);
    job->produced += HARNESS_BLOCK;
}

static void prepare_gcm(harness_job *job)
{
    start_afresh();
    harness_note_status(job, mbedtls_gcm_setkey(&context.gcm, MBEDTLS_CIPHER_ID_AES, job->key, KEY_BITS));
}

static void gcm(harness_job *job)
{
    harness_note_status(job, TIMED(mbedtls_gcm_crypt_and_tag)(&context.gcm, MBEDTLS_GCM_ENCRYPT, job->length, job->iv,
                                                              HARNESS_GCM_NONCE, job->aad, job->aad_length, job->in,
                                                              job->out, job->tag_length, job->out + job->length));
    job->produced += job->tag_length;
}

static void prepare_gcm_open(harness_job *job)
{
    prepare_gcm(job);
    gcm(job);
}

static void gcm_open(harness_job *job)
{
    harness_note_status(job, TIMED(mbedtls_gcm_auth_decrypt)(&context.gcm, job->length, job->iv, HARNESS_GCM_NONCE,
                                                             job->aad, job->aad_length, job->out + job->length,
                                                             job->tag_length, job->out, job->out));
}

static void prepare_ccm(harness_job *job)
{
    start_afresh();
    harness_note_status(job, mbedtls_ccm_setkey(&context.ccm, MBEDTLS_CIPHER_ID_AES, job->key, KEY_BITS));
}

static void ccm(harness_job *job)
{
    harness_note_status(job, TIMED(mbedtls_ccm_encrypt_and_tag)(&context.ccm, job->length, job->iv, HARNESS_CCM_NONCE,
                                                                job->aad, job->aad_length, job->in, job->out,
                                                                job->out + job->length, job->tag_length));
    job->produced += job->tag_length;
}

static void prepare_ccm_open(harness_job *job)
{
    prepare_ccm(job);
    ccm(job);
}

static void ccm_open(harness_job *job)
{
    harness_note_status(job, TIMED(mbedtls_ccm_auth_decrypt)(&context.ccm, job->length, job->iv, HARNESS_CCM_NONCE,
                                                             job->aad, job->aad_length, job->out, job->out,
                                                             job->out + job->length, job->tag_length));
}

static void prepare_xts_encrypt(harness_job *job)
{
    start_afresh();
    harness_note_status(job, mbedtls_aes_xts_setkey_enc(&context.xts, job->key, 2 * KEY_BITS));
}

static void prepare_xts_decrypt(harness_job *job)
{
    start_afresh();
    harness_note_status(job, mbedtls_aes_xts_setkey_dec(&context.xts, job->key, 2 * KEY_BITS));
}

static void xts(harness_job *job, int direction)
{
    harness_note_status(job,
                        TIMED(mbedtls_aes_crypt_xts)(&context.xts, direction, job->length, job->iv, job->in, job->out));
}

static void xts_encrypt(harness_job *job) { xts(job, MBEDTLS_AES_ENCRYPT); }

static void xts_decrypt(harness_job *job) { xts(job, MBEDTLS_AES_DECRYPT); }

static void set_wrapping_key(harness_job *job, int wraps)
{
    start_afresh();
    harness_note_status(job, mbedtls_nist_kw_setkey(&context.kw, MBEDTLS_CIPHER_ID_AES, job->key, KEY_BITS, wraps));
}

static void prepare_wrap(harness_job *job) { set_wrapping_key(job, 1); }

static void wrap(harness_job *job, mbedtls_nist_kw_mode_t mode)
{
    harness_note_status(job, TIMED(mbedtls_nist_kw_wrap)(&context.kw, mode, job->in, job->length, job->out,
                                                         &job->produced, HARNESS_MAX_SECTOR));
}

static void prepare_unwrap(harness_job *job, mbedtls_nist_kw_mode_t mode)
{
    prepare_wrap(job);
    wrap(job, mode);
    set_wrapping_key(job, 0);
}

static void unwrap(harness_job *job, mbedtls_nist_kw_mode_t mode)
{
    size_t length = 0;
    harness_note_status(job, TIMED(mbedtls_nist_kw_unwrap)(&context.kw, mode, job->out, job->produced,
                                                           job->out + job->produced, &length, HARNESS_MAX_SECTOR));
    job->produced += length;
}

static void kw_wrap(harness_job *job) { wrap(job, MBEDTLS_KW_MODE_KW); }

static void kwp_wrap(harness_job *job) { wrap(job, MBEDTLS_KW_MODE_KWP); }

static void prepare_kw_unwrap(harness_job *job) { prepare_unwrap(job, MBEDTLS_KW_MODE_KW); }

static void prepare_kwp_unwrap(harness_job *job) { prepare_unwrap(job, MBEDTLS_KW_MODE_KWP); }

static void kw_unwrap(harness_job *job) { unwrap(job, MBEDTLS_KW_MODE_KW); }

static void kwp_unwrap(harness_job *job) { unwrap(job, MBEDTLS_KW_MODE_KWP); }

static void felics_0(harness_job *job)
{
    set_key(job);
    encrypt(job);
    set_dec_key(job);
    block(job, MBEDTLS_AES_DECRYPT, job->out + job->length, job->out);
    job->produced *= 2;
}

static void felics_1(harness_job *job)
{
    set_key(job);
    cbc_encrypt(job);
    set_dec_key(job);
    cbc(job, MBEDTLS_AES_DECRYPT, job->out + job->length, job->out);
    job->produced *= 2;
}

static const harness_operation operations[] = {
    {"setkey", NULL, set_key, ctr, HARNESS_BLOCK, HARNESS_BLOCK, 0},
    {"dec-setkey", NULL, set_dec_key, decrypt, HARNESS_BLOCK, HARNESS_BLOCK, 0},
    {"encrypt", set_key, encrypt, NULL, HARNESS_BLOCK, HARNESS_BLOCK, 0},
    {"decrypt", set_dec_key, decrypt, NULL, HARNESS_BLOCK, HARNESS_BLOCK, 0},
    {"ctr", set_key, ctr, NULL, HARNESS_MAX_LENGTH, 1, 2 * HARNESS_BLOCK + sizeof(size_t)},
    {"cbc-encrypt", set_key, cbc_encrypt, NULL, HARNESS_MAX_LENGTH, HARNESS_BLOCK, HARNESS_BLOCK},
    {"cbc-decrypt", set_dec_key, cbc_decrypt, NULL, HARNESS_MAX_LENGTH, HARNESS_BLOCK, HARNESS_BLOCK},
    {"cmac", prepare_cmac, cmac, NULL, HARNESS_MAX_LENGTH, 1, sizeof context.cmac + sizeof(mbedtls_cmac_context_t)},
    {"gcm", prepare_gcm, gcm, NULL, HARNESS_MAX_LENGTH, 1, sizeof context.gcm},
    {"ccm", prepare_ccm, ccm, NULL, HARNESS_MAX_LENGTH, 1, sizeof context.ccm},
    {"gcm-open", prepare_gcm_open, gcm_open, NULL, HARNESS_MAX_LENGTH, 1, sizeof context.gcm},
    {"ccm-open", prepare_ccm_open, ccm_open, NULL, HARNESS_MAX_LENGTH, 1, sizeof context.ccm},
    {"xts-encrypt", prepare_xts_encrypt, xts_encrypt, NULL, HARNESS_MAX_SECTOR, 1, sizeof aes},
    {"xts-decrypt", prepare_xts_decrypt, xts_decrypt, NULL, HARNESS_MAX_SECTOR, 1, sizeof aes},
    {"kw-wrap", prepare_wrap, kw_wrap, NULL, HARNESS_MAX_WRAPPED, HARNESS_SEMIBLOCK, sizeof context.kw},
    {"kw-unwrap", prepare_kw_unwrap, kw_unwrap, NULL, HARNESS_MAX_WRAPPED, HARNESS_SEMIBLOCK, sizeof context.kw},
    {"kwp-wrap", prepare_wrap, kwp_wrap, NULL, HARNESS_MAX_WRAPPED, 1, sizeof context.kw},
    {"kwp-unwrap", prepare_kwp_unwrap, kwp_unwrap, NULL, HARNESS_MAX_WRAPPED, 1, sizeof context.kw},
    {"ctr-cmac", prepare_ctr_cmac, ctr_cmac, NULL, HARNESS_MAX_PAYLOAD, 1,
     sizeof context.cmac + sizeof(mbedtls_cmac_context_t)},
    {"felics-0", NULL, felics_0, NULL, HARNESS_BLOCK, HARNESS_BLOCK, 0},
    {"felics-1", NULL, felics_1, NULL, HARNESS_FELICS_BYTES, HARNESS_FELICS_BYTES, HARNESS_BLOCK},
    {"felics-2", set_key, ctr, NULL, HARNESS_BLOCK, HARNESS_BLOCK, 2 * HARNESS_BLOCK + sizeof(size_t)},
    {0},
};

int main(void)
{
    static const harness_engine engine = {
        .name = "mbedtls128", .key_bytes = 16, .schedule_bytes = sizeof aes, .operations = {operations}};
    board_init();
    harness_run(&engine, 1);
}
