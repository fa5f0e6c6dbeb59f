/* ECB, XTS, key wrap and SIV, for any AES-128 engine with block kernels. */
#include "harness.h"

#include <string.h>

static void ecb_encrypt(harness_job *job)
{
    harness_note_status(job, TIMED(allaes_ecb_encrypt)(job->engine->enc, job->out, job->in, job->length));
}

static void ecb_decrypt(harness_job *job)
{
    harness_note_status(job, TIMED(allaes_ecb_decrypt)(job->engine->dec, job->out, job->in, job->length));
}

static void set_both_directions(harness_job *job)
{
    harness_set_key(job);
    harness_set_dec_key(job);
}

/* An engine has one schedule, so that of the key's second half moves to the scratch space. */
static void set_both_keys(harness_job *job)
{
    harness_job second = *job;
    memcpy(second.key, job->key + job->engine->key_bytes, job->engine->key_bytes);
    harness_set_key(&second);
    job->second_key_bytes = job->engine->schedule_bytes;
    memcpy(harness_scratch(), job->engine->enc.key, job->second_key_bytes);
    set_both_directions(job);
}

static allaes_enc_view tweak_key(const harness_job *job)
{
    return (allaes_enc_view){job->engine->enc.encrypt, harness_scratch()};
}

static void xts_encrypt(harness_job *job)
{
    harness_note_status(
        job, TIMED(allaes_xts_encrypt)(job->engine->enc, tweak_key(job), job->iv, job->out, job->in, job->length));
}

static void xts_decrypt(harness_job *job)
{
    harness_note_status(
        job, TIMED(allaes_xts_decrypt)(job->engine->dec, tweak_key(job), job->iv, job->out, job->in, job->length));
}

/* The associated data is the one part, and the tag comes first, as in RFC 5297. */
static void siv(harness_job *job)
{
    const allaes_ctr_view ctr_key = {job->engine->ctr.ctr32, harness_scratch()};
    const allaes_bytes part = {job->aad, job->aad_length};
    harness_note_status(job, TIMED(allaes_siv_seal)(job->engine->enc, ctr_key, job->out + HARNESS_BLOCK, job->out,
                                                    &part, 1, job->in, job->length));
    job->produced += HARNESS_BLOCK;
}

/* In each of the key wraps, the job's length is that of the plain key. What unwraps follows the wrapped key. */
static void kw_wrap(harness_job *job)
{
    harness_note_status(job, TIMED(allaes_kw_wrap)(job->engine->enc, job->out, job->in, job->length));
    job->produced += HARNESS_SEMIBLOCK;
}

static void kwp_wrap(harness_job *job)
{
    harness_note_status(job, TIMED(allaes_kwp_wrap)(job->engine->enc, job->out, job->in, job->length));
    job->produced = ALLAES_KWP_LEN(job->length);
}

static void prepare_kw_unwrap(harness_job *job)
{
    set_both_directions(job);
    kw_wrap(job);
}

static void prepare_kwp_unwrap(harness_job *job)
{
    set_both_directions(job);
    kwp_wrap(job);
}

static void kw_unwrap(harness_job *job)
{
    harness_note_status(job,
                        TIMED(allaes_kw_unwrap)(job->engine->dec, job->out + job->produced, job->out, job->produced));
    job->produced += job->length;
}

static void kwp_unwrap(harness_job *job)
{
    size_t length = 0;
    harness_note_status(
        job, TIMED(allaes_kwp_unwrap)(job->engine->dec, job->out + job->produced, &length, job->out, job->produced));
    job->produced += length;
}

const harness_operation harness_storage_operations[] = {
    {"ecb-encrypt", harness_set_key, ecb_encrypt, NULL, HARNESS_MAX_LENGTH, HARNESS_BLOCK, 0},
    {"ecb-decrypt", harness_set_dec_key, ecb_decrypt, NULL, HARNESS_MAX_LENGTH, HARNESS_BLOCK, 0},
    {"xts-encrypt", set_both_keys, xts_encrypt, NULL, HARNESS_MAX_SECTOR, 1, 0},
    {"xts-decrypt", set_both_keys, xts_decrypt, NULL, HARNESS_MAX_SECTOR, 1, 0},
    {"siv", set_both_keys, siv, NULL, HARNESS_MAX_SECTOR, 1, 0},
    {"kw-wrap", harness_set_key, kw_wrap, NULL, HARNESS_MAX_WRAPPED, HARNESS_SEMIBLOCK, 0},
    {"kw-unwrap", prepare_kw_unwrap, kw_unwrap, NULL, HARNESS_MAX_WRAPPED, HARNESS_SEMIBLOCK, 0},
    {"kwp-wrap", harness_set_key, kwp_wrap, NULL, HARNESS_MAX_WRAPPED, 1, 0},
    {"kwp-unwrap", prepare_kwp_unwrap, kwp_unwrap, NULL, HARNESS_MAX_WRAPPED, 1, 0},
    {0},
};
