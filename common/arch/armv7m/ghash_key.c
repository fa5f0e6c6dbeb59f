/* The key of ghash.S: nine Karatsuba operands, each split into its four classes of bits. */
#include "../../lib/declassify.h"
#include "../../lib/ghash.h"
#include "../select.h"

#ifdef ALLAES_ARCH_ARMV7M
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

void allaes_ghash_setkey(uint32_t key[36], const uint32_t h[4])
{
    uint32_t w0 = big_endian(h[3]), w1 = big_endian(h[2]), w2 = big_endian(h[1]), w3 = big_endian(h[0]);

    /* H * x in POLYVAL's field, which saves shifting every product by one bit. */
    uint32_t overflow = opaque(0 - (w3 >> 31));
    w3 = (w3 << 1 | w2 >> 31) ^ (overflow & 0xc2000000u);
    w2 = w2 << 1 | w1 >> 31;
    w1 = w1 << 1 | w0 >> 31;
    w0 = w0 << 1 | (overflow & 1);

    put_operands(key, w0, w1);
    put_operands(key + 12, w2, w3);
    put_operands(key + 24, w0 ^ w2, w1 ^ w3);
}
#endif
