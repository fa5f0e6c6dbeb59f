/* AES-128-CTR, both masked engines. */
#include "../common/harness/harness.h"

static allaes128_masked_key key;
static allaes128_masked_lean_key lean_key;

static void set_key(harness_job *job)
{
    harness_note_status(job, TIMED(allaes128_masked_setkey)(&key, job->key, harness_rng()));
}

static void set_lean_key(harness_job *job)
{
    harness_note_status(job, TIMED(allaes128_masked_lean_setkey)(&lean_key, job->key, harness_rng()));
}

int main(void)
{
    const harness_engine engines[] = {
        {HARNESS_ENGINE(allaes128_masked, 128, key, set_key)},
        {HARNESS_ENGINE(allaes128_masked_lean, 128, lean_key, set_lean_key)},
    };
    board_init();
    harness_run(engines, sizeof engines / sizeof *engines);
}
