/* Arithmetic on a column of the AES state, held in a word with row 0 in the low byte. */
#ifndef ALLAES_COLUMNS_H
#define ALLAES_COLUMNS_H

#include "../lib/words.h"

/* In unoptimised code each inlined copy would get stack slots of its own, beyond the depth that is erased. */
#ifdef __OPTIMIZE__
#define ALLAES_HELPER ALLAES_INLINE
#else
#define ALLAES_HELPER static inline
#endif

/* Swaps the bits of *low at `mask << distance` with the bits of *high at `mask`. */
ALLAES_HELPER void swap_bits(uint32_t *low, uint32_t *high, unsigned distance, uint32_t mask)
{
    uint32_t difference = (*low >> distance ^ *high) & mask;
    *high ^= difference;
    *low ^= difference << distance;
}

ALLAES_INLINE uint32_t rotate_right(uint32_t word, unsigned bits)
{
    return word >> bits % 32 | word << (0 - bits) % 32;
}

/* Multiplies each byte by 2 in the field, with no multiply instruction. */
ALLAES_INLINE uint32_t double_bytes(uint32_t word)
{
    uint32_t high = word & 0x80808080;
    return (word ^ high) << 1 ^ ((high - (high >> 7)) & 0x1b1b1b1b);
}

ALLAES_INLINE uint32_t mix_column(uint32_t column)
{
    uint32_t next = rotate_right(column, 8), pairs = column ^ next;
    return double_bytes(pairs) ^ next ^ rotate_right(pairs, 16);
}

ALLAES_INLINE uint32_t inverse_mix_column(uint32_t column)
{
    return mix_column(column ^ double_bytes(double_bytes(column ^ rotate_right(column, 16))));
}

#endif
