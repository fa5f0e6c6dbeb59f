/* Every step, for a kernel that takes only eight blocks at once. The library stands in for its rounds. */
#include "kernel.h"

static allaes256_key key;
static allaes256_dec_key dec_key;

static void require_width(const harness_job *job)
{
    if (job->length % WIDTH)
        __builtin_trap();
}

void kernel_setkey(harness_job *job) { TIMED(allaes256_setkey)(&key, job->key); }

void kernel_dec_setkey(harness_job *job) { TIMED(allaes256_dec_setkey)(&dec_key, job->key); }

void kernel_encrypt(harness_job *job)
{
    require_width(job);
    harness_note_status(job, TIMED(allaes_ecb_encrypt)(allaes256_as_enc(&key), job->out, job->in, WIDTH));
}

void kernel_decrypt(harness_job *job)
{
    require_width(job);
    harness_note_status(job, TIMED(allaes_ecb_decrypt)(allaes256_as_dec(&dec_key), job->out, job->in, WIDTH));
}

void kernel_ctr(harness_job *job)
{
    allaes_ctr stream;
    require_width(job);
    allaes_ctr_init(&stream, allaes256_as_ctr(&key), job->iv);
    harness_note_status(job, TIMED(allaes_ctr_xor)(&stream, job->out, job->in, job->length));
}

int main(void) { kernel_run(sizeof key); }
