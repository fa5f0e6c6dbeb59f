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

void allaes_ghash_setkey(uint32_t key[GHASH_KEY_WORDS], const uint32_t h[4])
{
    uint32_t *w = key + POWERS + 12;
    put_factor(w, h);
    put_operands(key, w[0], w[1]);
    put_operands(key + 12, w[2], w[3]);
    put_operands(key + 24, w[0] ^ w[2], w[1] ^ w[3]);

#ifdef ALLAES_HAS_GHASH_FOURS
    uint32_t power[4], nothing[4];
    zero_block(power);
    zero_block(nothing);
    for (const uint32_t *block = h; w != key + POWERS; block = nothing) {
        allaes_ghash(power, key, (const uint8_t *)block, 1);
        put_factor(w -= 4, power);
    }
#endif
}
#endif
