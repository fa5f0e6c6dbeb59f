/* Key set-up, CTR, decryption and the bare kernels, for any engine. */
#include "harness.h"

void harness_set_key(harness_job *job) { job->engine->set_key(job); }

void harness_set_dec_key(harness_job *job) { job->engine->set_dec_key(job); }

static void ctr(harness_job *job)
{
    allaes_ctr stream;
    allaes_ctr_init(&stream, job->engine->ctr, job->iv);
    for (size_t done = 0; done < job->length; done += job->piece) {
        const size_t length = job->length - done < job->piece ? job->length - done : job->piece;
        harness_note_status(job, TIMED(allaes_ctr_xor)(&stream, job->out + done, job->in + done, length));
    }
}

const harness_operation harness_ctr_operations[] = {
    {"setkey", NULL, harness_set_key, ctr, HARNESS_BLOCK, HARNESS_BLOCK, 0},
    {"ctr", harness_set_key, ctr, NULL, HARNESS_MAX_LENGTH, 1, sizeof(allaes_ctr)},
    {0},
};

static void decrypt(harness_job *job) { TIMED(allaes_decrypt_block)(job->engine->dec, job->out, job->in); }

/* The bare kernels, as the modes call them. The two-lane engines need this to show two blocks at once. */
static void encrypt_kernel(harness_job *job)
{
    const allaes_enc_view view = job->engine->enc;
    TIMED(view.encrypt)(job->length / HARNESS_BLOCK, view.key, job->out, job->in);
}

static void decrypt_kernel(harness_job *job)
{
    const allaes_dec_view view = job->engine->dec;
    TIMED(view.decrypt)(job->length / HARNESS_BLOCK, view.key, job->out, job->in);
}

const harness_operation harness_block_operations[] = {
    {"dec-setkey", NULL, harness_set_dec_key, decrypt, HARNESS_BLOCK, HARNESS_BLOCK, 0},
    {"decrypt", harness_set_dec_key, decrypt, NULL, HARNESS_BLOCK, HARNESS_BLOCK, 0},
    {"encrypt-kernel", harness_set_key, encrypt_kernel, NULL, HARNESS_MAX_LENGTH, HARNESS_BLOCK, 0},
    {"decrypt-kernel", harness_set_dec_key, decrypt_kernel, NULL, HARNESS_MAX_LENGTH, HARNESS_BLOCK, 0},
    {0},
};
