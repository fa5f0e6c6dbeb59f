/* The start of an allaes_prg. The generator itself is arch/armv7m/masked_prg.S. */
#include "../arch/select.h"
#include "../include/allaes.h"

#ifdef ALLAES_ARCH_ARMV7M

int allaes_prg_fill(void *prg, uint32_t *words, size_t count);

allaes_rng allaes_prg_start(allaes_prg *prg, allaes_rng source)
{
    allaes_rng generator = {allaes_prg_fill, prg};
    allaes_wipe(prg, sizeof *prg);
    prg->source.fill = source.fill;
    prg->source.context = source.context;
    allaes_prg_fill(prg, NULL, 0); /* if seeding fails, the next call tries again, and reports it */
    return generator;
}

#endif
