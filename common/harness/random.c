#include "random.h"

#include "harness.h"

#include <string.h>

#define GOLDEN_RATIO 0x9E3779B9u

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
