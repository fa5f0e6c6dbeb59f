#include "random.h"

#include "harness.h"

#include <string.h>

#define GOLDEN_RATIO 0x9E3779B9u

enum { SLOW_WORD_CYCLES = 147 };

static uint32_t state;
const char *random_fault;

/* MurmurHash3's finalizer (Austin Appleby, public domain). It is a bijection, so no word follows itself. */
static inline uint32_t mix(uint32_t word)
{
    word = (word ^ word >> 16) * 0x85EBCA6Bu;
    word = (word ^ word >> 13) * 0xC2B2AE35u;
    return word ^ word >> 16;
}

void random_seed(uint32_t seed) { state = mix(seed); }

void random_bytes(uint8_t *bytes, size_t length)
{
    uint32_t position = state;
    for (size_t done = 0; done < length; done += sizeof position) {
        const uint32_t word = mix(position += GOLDEN_RATIO);
        memcpy(bytes + done, &word, sizeof word);
    }
    state = position;
}

static int fill_from_chip(void *context, uint32_t *words, size_t count)
{
    (void)context;
    const uint32_t start = BOARD_CYCLES;
    const char *fault = board_rng_fill(words, count);
    harness_timer.randomness += BOARD_CYCLES - start;
    if (fault)
        random_fault = fault;
    return fault != NULL;
}

static int fill_from_seed(void *context, uint32_t *words, size_t count)
{
    (void)context;
    const uint32_t start = BOARD_CYCLES;
    random_bytes((uint8_t *)words, count * sizeof *words);
    harness_timer.randomness += BOARD_CYCLES - start;
    return 0;
}

allaes_rng harness_rng(void) { return (allaes_rng){board_has_rng() ? fill_from_chip : fill_from_seed, NULL}; }

static int fill_slowly(void *context, uint32_t *words, size_t count)
{
    const uint32_t start = BOARD_CYCLES, counted = harness_timer.randomness, pace = SLOW_WORD_CYCLES * count;
    const int failed = harness_rng().fill(context, words, count);
    for (uint32_t spins = pace; spins && BOARD_CYCLES - start < pace; spins--) /* the counter may stand still */
        continue;
    harness_timer.randomness = counted; /* fill_from_prg counts all of it */
    return failed;
}

static int fill_from_prg(void *context, uint32_t *words, size_t count)
{
    const allaes_rng *generator = context;
    const uint32_t start = BOARD_CYCLES;
    const int failed = generator->fill(generator->context, words, count);
    harness_timer.randomness += BOARD_CYCLES - start;
    return failed;
}

allaes_rng harness_prg(void)
{
    static allaes_prg prg;
    static allaes_rng generator;
    generator = allaes_prg_start(&prg, (allaes_rng){fill_slowly, NULL});
    return (allaes_rng){fill_from_prg, &generator};
}
