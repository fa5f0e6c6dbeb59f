/* The constant-time engine: CTR at each key size, and AES-128 single blocks and modes. */
#include "../common/harness/harness.h"

static allaes128_key key128;
static allaes128_dec_key dec_key128;
static allaes192_key key192;
static allaes256_key key256;

static void set_key128(harness_job *job) { TIMED(allaes128_setkey)(&key128, job->key); }

static void set_dec_key128(harness_job *job) { TIMED(allaes128_dec_setkey)(&dec_key128, job->key); }

static void set_key192(harness_job *job) { TIMED(allaes192_setkey)(&key192, job->key); }

static void set_key256(harness_job *job) { TIMED(allaes256_setkey)(&key256, job->key); }

int main(void)
{
    const harness_engine engines[] = {
        {HARNESS_ENGINE(allaes128, 128, key128, set_key128),
         HARNESS_BLOCK_MODES(allaes128, key128, dec_key128, set_dec_key128)},
        {HARNESS_ENGINE(allaes192, 192, key192, set_key192)},
        {HARNESS_ENGINE(allaes256, 256, key256, set_key256)},
    };
    board_init();
    harness_run(engines, sizeof engines / sizeof *engines);
}
