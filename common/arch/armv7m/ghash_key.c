/* The key of ghash.inc: H's nine Karatsuba operands, each split into its four classes of bits, and then its powers. */
#include "../../lib/declassify.h"
#include "../../lib/ghash.h"
#include "../../lib/scrub.h"
#include "../select.h"

#ifdef ALLAES_ARCH_ARMV7M
enum { POWERS = 36 }; /* H^4, H^3, H^2 and H */

/* value * x in POLYVAL's field, least significant word first. The factor saves shifting every product by one bit. */
static void put_factor(uint32_t words[4], const uint32_t value[4])
{
    uint32_t w0 = big_endian(value[3]), w1 = big_endian(value[2]), w2 = big_endian(value[1]), w3 = big_endian(value[0]);
    uint32_t overflow = opaque(0 - (w3 >> 31));
    words[3] = (w3 << 1 | w2 >> 31) ^ (overflow & 0xc2000000u);
    words[2] = w2 << 1 | w1 >> 31;
    words[1] = w1 << 1 | w0 >> 31;
    words[0] = w0 << 1 | (overflow & 1);
}

/* Writes the three operands of one 64-bit product. */
static void put_operands(uint32_t key[12], uint32_t low, uint32_t high)
{
    for (unsigned i = 0; i < 4; i++) {
        uint32_t class_bits = 0x11111111u << i;
        key[i] = low & class_bits;
        key[4 + i] = high & class_bits;
        key[8 + i] = (low ^ high) & class_bits;
    }
}

void allaes_ghash_setkey_singly(uint32_t key[GHASH_KEY_WORDS], const uint32_t h[4])
{
    uint32_t *w = key + POWERS + 12;
    put_factor(w, h);
    put_operands(key, w[0], w[1]);
    put_operands(key + 12, w[2], w[3]);
    put_operands(key + 24, w[0] ^ w[2], w[1] ^ w[3]);
}

#ifdef ALLAES_HAS_GHASH_FOURS
/* The carry-less square of 16 bits. */
ALLAES_INLINE uint32_t spread(uint32_t half)
{
    half = (half | half << 8) & 0x00ff00ff;
    half = (half | half << 4) & 0x0f0f0f0f;
    half = (half | half << 2) & 0x33333333;
    return (half | half << 1) & 0x55555555;
}

/* Squaring is linear, and costs a quarter of a product. The reduction is that of ghash.inc. */
static void put_square(uint32_t square[4], const uint32_t value[4])
{
    uint32_t wide[8];
    for (unsigned i = 0; i < 4; i++) {
        wide[2 * i] = spread(value[i] & 0xffff);
        wide[2 * i + 1] = spread(value[i] >> 16);
    }
    wide[3] ^= wide[0] << 31 ^ wide[0] << 30 ^ wide[0] << 25;
    for (unsigned i = 0; i < 4; i++) {
        const uint32_t word = wide[i], next = i < 3 ? wide[i + 1] : 0;
        square[i] = wide[i + 4] ^ word ^ word >> 1 ^ word >> 2 ^ word >> 7 ^ next << 31 ^ next << 30 ^ next << 25;
    }
}

/* Between a block and the words of its number, least significant first. */
static void reverse(uint32_t out[4], const uint32_t in[4])
{
    for (unsigned i = 0; i < 4; i++)
        out[i] = big_endian(in[3 - i]);
}
#endif

void allaes_ghash_setkey(uint32_t key[GHASH_KEY_WORDS], const uint32_t h[4])
{
    allaes_ghash_setkey_singly(key, h);
#ifdef ALLAES_HAS_GHASH_FOURS
    uint32_t *const fourth = key + POWERS, *const third = fourth + 4, *const second = fourth + 8, cube[4];
    put_square(second, fourth + 12);
    put_square(fourth, second);
    reverse(third, second);
    zero_block(cube);
    allaes_ghash(cube, key, (const uint8_t *)third, 1);
    reverse(third, cube);
#endif
}
#endif
