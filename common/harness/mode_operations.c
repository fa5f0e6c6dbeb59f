/* The modes and the FELICS scenarios, for any engine with block kernels. A tag follows the ciphertext. */
#include "harness.h"

#include <string.h>

static void encrypt(harness_job *job)
{
    harness_note_status(job, TIMED(allaes_encrypt_block)(job->engine->enc, job->out, job->in));
}

static void cbc_encrypt(harness_job *job)
{
    uint8_t iv[HARNESS_BLOCK];
    memcpy(iv, job->iv, sizeof iv);
    harness_note_status(job, TIMED(allaes_cbc_encrypt)(job->engine->enc, iv, job->out, job->in, job->length));
}

static void cbc_decrypt_into(harness_job *job, uint8_t *out, const uint8_t *in)
{
    harness_note_status(job, TIMED(allaes_cbc_decrypt)(job->engine->dec, job->iv, out, in, job->length));
}

static void cbc_decrypt(harness_job *job) { cbc_decrypt_into(job, job->out, job->in); }

static void cmac(harness_job *job)
{
    harness_note_status(job, TIMED(allaes_cmac)(job->engine->enc, job->out, job->in, job->length));
    job->produced = HARNESS_BLOCK;
}

static allaes_gcm gcm_key; /* set up once for each key, so untimed like the key schedule */

static void prepare_gcm(harness_job *job)
{
    harness_set_key(job);
    allaes_gcm_init(&gcm_key, job->engine->ctr);
}

static void prepare_gcm_table(harness_job *job)
{
    harness_set_key(job);
    allaes_gcm_init_with_table(&gcm_key, job->engine->ctr, harness_borrow_input(job));
}

static void gcm(harness_job *job)
{
    harness_note_status(job,
                        TIMED(allaes_gcm_seal)(&gcm_key, job->out, job->out + job->length, job->tag_length, job->iv,
                                               HARNESS_GCM_NONCE, job->aad, job->aad_length, job->in, job->length));
    job->produced += job->tag_length;
}

static void prepare_gcm_open(harness_job *job)
{
    prepare_gcm(job);
    gcm(job);
}

/* Opening works in place, so the host sees the message again, and the tag that was accepted. */
static void gcm_open(harness_job *job)
{
    harness_note_status(job,
                        TIMED(allaes_gcm_open)(&gcm_key, job->out, job->out + job->length, job->tag_length, job->iv,
                                               HARNESS_GCM_NONCE, job->aad, job->aad_length, job->out, job->length));
}

static void ccm(harness_job *job)
{
    harness_note_status(job, TIMED(allaes_ccm_seal)(job->engine->enc, job->out, job->out + job->length, job->tag_length,
                                                    job->iv, HARNESS_CCM_NONCE, job->aad, job->aad_length, job->in,
                                                    job->length));
    job->produced += job->tag_length;
}

static void prepare_ccm_open(harness_job *job)
{
    harness_set_key(job);
    ccm(job);
}

static void ccm_open(harness_job *job)
{
    harness_note_status(job, TIMED(allaes_ccm_open)(job->engine->enc, job->out, job->out + job->length, job->tag_length,
                                                    job->iv, HARNESS_CCM_NONCE, job->aad, job->aad_length, job->out,
                                                    job->length));
}

/* Also scenario 2: 128 bits of CTR under stored round keys. */
static void start_and_ctr(harness_job *job)
{
    allaes_ctr stream = {0};
    TIMED(allaes_ctr_init)(&stream, job->engine->ctr, job->iv);
    harness_note_status(job, TIMED(allaes_ctr_xor)(&stream, job->out, job->in, job->length));
}

/* As in LoRaWAN, but under one key. */
static void ctr_cmac(harness_job *job)
{
    start_and_ctr(job);
    const uint8_t *frame = harness_frame(job);
    harness_note_status(
        job, TIMED(allaes_cmac)(job->engine->enc, job->out + job->length, frame, job->aad_length + job->length));
    job->produced += HARNESS_BLOCK;
}

/* Scenario 0: both key schedules, and one block each way. What decrypts follows the ciphertext. */
static void felics_0(harness_job *job)
{
    harness_set_key(job);
    TIMED(allaes_encrypt_block)(job->engine->enc, job->out, job->in);
    harness_set_dec_key(job);
    TIMED(allaes_decrypt_block)(job->engine->dec, job->out + job->length, job->out);
    job->produced *= 2;
}

/* Scenario 1: both key schedules, and 128 bytes of CBC each way. */
static void felics_1(harness_job *job)
{
    harness_set_key(job);
    cbc_encrypt(job);
    harness_set_dec_key(job);
    cbc_decrypt_into(job, job->out + job->length, job->out);
    job->produced *= 2;
}

const harness_operation harness_encrypting_operations[] = {
    {"encrypt", harness_set_key, encrypt, NULL, HARNESS_BLOCK, HARNESS_BLOCK, 0},
    {"cmac", harness_set_key, cmac, NULL, HARNESS_MAX_LENGTH, 1, 0},
    {"ccm", harness_set_key, ccm, NULL, HARNESS_MAX_LENGTH, 1, 0},
    {"ccm-open", prepare_ccm_open, ccm_open, NULL, HARNESS_MAX_LENGTH, 1, 0},
    {"ctr-cmac", harness_set_key, ctr_cmac, NULL, HARNESS_MAX_PAYLOAD, 1, sizeof(allaes_ctr)},
    {0},
};

const harness_operation harness_mode_operations[] = {
    {"cbc-encrypt", harness_set_key, cbc_encrypt, NULL, HARNESS_MAX_LENGTH, HARNESS_BLOCK, HARNESS_BLOCK},
    {"cbc-decrypt", harness_set_dec_key, cbc_decrypt, NULL, HARNESS_MAX_LENGTH, HARNESS_BLOCK, HARNESS_BLOCK},
    {"gcm", prepare_gcm, gcm, NULL, HARNESS_MAX_LENGTH, 1, sizeof(allaes_gcm)},
    {"gcm-open", prepare_gcm_open, gcm_open, NULL, HARNESS_MAX_LENGTH, 1, sizeof(allaes_gcm)},
    {"gcm-table", prepare_gcm_table, gcm, NULL, HARNESS_MAX_LENGTH, 1, sizeof(allaes_gcm) + sizeof(allaes_gcm_table)},
    {"felics-0", NULL, felics_0, NULL, HARNESS_BLOCK, HARNESS_BLOCK, 0},
    {"felics-1", NULL, felics_1, NULL, HARNESS_FELICS_BYTES, HARNESS_FELICS_BYTES, HARNESS_BLOCK},
    {"felics-2", harness_set_key, start_and_ctr, NULL, HARNESS_BLOCK, HARNESS_BLOCK, sizeof(allaes_ctr)},
    {0},
};
