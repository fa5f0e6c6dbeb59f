/* GHASH from shifts and masks alone, for cores whose multiplier is missing, slow, or not known to take a fixed time.
 *
 * The key is H * x^0, x^32, x^64 and x^96. Each step then takes one bit from each of a block's four words, and the
 * sum is shifted 32 times in place of 128. */
#include "../arch/select.h"
#include "ghash.h"
#include "ghash_element.h"
#include "scrub.h"

#ifndef ALLAES_ARCH_ARMV7M
void allaes_ghash_setkey(uint32_t key[GHASH_KEY_WORDS], const uint32_t h[4])
{
    element value = {big_endian(h[0]), big_endian(h[1]), big_endian(h[2]), big_endian(h[3])};
    for (unsigned i = 0; i < 16; i += 4) {
        for (unsigned bit = 0; i && bit < 32; bit++)
            multiply_by_x(&value);
        store_element(key + i, &value);
    }
}

#ifndef ALLAES_ARCH_ARMV6M /* which has the rest in assembly */
DEFINE_STACK_SCRUB(scrub_stack, 256)

/* Adds `multiple` if the low bit of `word` is set, and returns the word's other bits. opaque() keeps the sums in this
 * order, which needs the fewest registers. */
ALLAES_INLINE uint32_t add_low_bit(element *sum, const uint32_t multiple[4], uint32_t word)
{
    uint32_t mask = low_bit_mask(word);
    sum->w0 = opaque(sum->w0 ^ (multiple[0] & mask));
    sum->w1 = opaque(sum->w1 ^ (multiple[1] & mask));
    sum->w2 = opaque(sum->w2 ^ (multiple[2] & mask));
    sum->w3 = opaque(sum->w3 ^ (multiple[3] & mask));
    return word >> 1;
}

ALLAES_NOINLINE static void hash_blocks(uint32_t state[4], const uint32_t *key, const uint8_t *in, size_t blocks)
{
    for (; blocks; blocks--, in += 16) {
        uint32_t words[4];
        for (unsigned i = 0; i < 4; i++)
            words[i] = big_endian(state[i] ^ load_word(in + 4 * i));
        element sum;
        sum.w0 = sum.w1 = sum.w2 = sum.w3 = 0;
        for (unsigned bit = 0; bit < 32; bit++) {
            multiply_by_x(&sum);
            words[0] = add_low_bit(&sum, key, words[0]);
            words[1] = add_low_bit(&sum, key + 4, words[1]);
            words[2] = add_low_bit(&sum, key + 8, words[2]);
            words[3] = add_low_bit(&sum, key + 12, words[3]);
        }
        state[0] = big_endian(sum.w0);
        state[1] = big_endian(sum.w1);
        state[2] = big_endian(sum.w2);
        state[3] = big_endian(sum.w3);
    }
}

void allaes_ghash(uint32_t state[4], const uint32_t *key, const uint8_t *in, size_t blocks)
{
    hash_blocks(state, key, in, blocks);
    clear_scratch_registers();
    scrub_stack();
}
#endif
#endif
