/* The masked engines, each on the chip's generator and, under a name that ends in _prg, on allaes_prg. */
#include "../common/harness/harness.h"

#include <string.h>

static union {
    allaes128_masked_key fresh;
    allaes256_masked_key fresh256;
    allaes128_masked_order2_key order2;
    allaes128_masked_lean_key lean;
} key;

static allaes_rng generator(const harness_job *job)
{
    return strstr(job->engine->name, "_prg") ? harness_prg() : harness_rng();
}

static void set_fresh(harness_job *job)
{
    harness_note_status(job, TIMED(allaes128_masked_setkey)(&key.fresh, job->key, generator(job)));
}

static void set_fresh256(harness_job *job)
{
    harness_note_status(job, TIMED(allaes256_masked_setkey)(&key.fresh256, job->key, generator(job)));
}

static void set_order2(harness_job *job)
{
    harness_note_status(job, TIMED(allaes128_masked_order2_setkey)(&key.order2, job->key, generator(job)));
}

static void set_lean(harness_job *job)
{
    harness_note_status(job, TIMED(allaes128_masked_lean_setkey)(&key.lean, job->key, generator(job)));
}

static harness_engine with_prg(harness_engine engine, const char *name)
{
    engine.name = name;
    engine.schedule_bytes += sizeof(allaes_prg);
    return engine;
}

int main(void)
{
    static harness_engine engines[7]; /* off the stack, which three shares need */
    engines[0] = (harness_engine){HARNESS_ENGINE(allaes128_masked, 128, key.fresh, set_fresh),
                                  HARNESS_ENCRYPTING_MODES(allaes128_masked, key.fresh)};
    engines[1] = (harness_engine){HARNESS_ENGINE(allaes128_masked_lean, 128, key.lean, set_lean)};
    engines[2] = (harness_engine){HARNESS_ENGINE(allaes256_masked, 256, key.fresh256, set_fresh256),
                                  HARNESS_ENCRYPTING_MODES(allaes256_masked, key.fresh256)};
    engines[3] = (harness_engine){HARNESS_ENGINE(allaes128_masked_order2, 128, key.order2, set_order2),
                                  HARNESS_ENCRYPTING_MODES(allaes128_masked_order2, key.order2)};
    engines[4] = with_prg(engines[0], "allaes128_masked_prg");
    engines[5] = with_prg(engines[2], "allaes256_masked_prg");
    engines[6] = with_prg(engines[3], "allaes128_masked_order2_prg");
    board_init();
    harness_run(engines, sizeof engines / sizeof *engines);
}
