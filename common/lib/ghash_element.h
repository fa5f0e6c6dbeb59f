/* An element of GHASH's field in C. Words are big-endian, so x^0 is the top bit of the first. */
#ifndef ALLAES_GHASH_ELEMENT_H
#define ALLAES_GHASH_ELEMENT_H

#include "declassify.h"

typedef struct {
    uint32_t w0, w1, w2, w3;
} element;

/* All ones if the low bit is set. Every supported compiler shifts the sign in, and this form needs fewest registers. */
ALLAES_INLINE uint32_t low_bit_mask(uint32_t word)
{
    // cppcheck-suppress shiftTooManyBitsSigned
    return opaque((uint32_t)((int32_t)opaque(word << 31) >> 31));
}

ALLAES_INLINE void multiply_by_x(element *value)
{
    uint32_t overflow = low_bit_mask(value->w3);
    value->w3 = value->w3 >> 1 | value->w2 << 31;
    value->w2 = value->w2 >> 1 | value->w1 << 31;
    value->w1 = value->w1 >> 1 | value->w0 << 31;
    value->w0 = value->w0 >> 1 ^ (overflow & 0xe1000000u);
}

ALLAES_INLINE void store_element(uint32_t words[4], const element *value)
{
    words[0] = value->w0;
    words[1] = value->w1;
    words[2] = value->w2;
    words[3] = value->w3;
}

#endif
