/* A researcher's AES-128 in plain C, with one fault for each value of FAULT. */
#include <stdint.h>

static const uint8_t sbox[256] = {SBOX};
uint32_t calls;

static uint8_t twice(uint8_t x) { return (uint8_t)(x << 1 ^ (x >> 7) * 0x1b); }

void expand(uint8_t *key, const uint8_t *bytes)
{
    uint8_t constant = 1;
    for (int i = 0; i < 176; i++) {
        if (i < 16)
            key[i] = bytes[i];
        else
            key[i] = key[i - 16] ^ (i % 16 < 4 ? sbox[key[i - i % 4 - 4 + (i + 1) % 4]] : key[i - 4]);
        if (i && i % 16 == 0) {
            key[i] ^= constant;
            constant = twice(constant);
        }
    }
}

void encrypt(const uint8_t *key, const uint8_t *in, uint8_t *out)
{
    uint8_t state[16], moved[16];
    for (int i = 0; i < 16; i++)
        state[i] = in[i] ^ key[i];
    for (int round = 1; round <= 10; round++) {
        for (int i = 0; i < 16; i++)
            moved[i] = sbox[state[(i + 4 * (i % 4)) % 16]];
        for (int i = 0; i < 16; i++) {
            const uint8_t *column = moved + i / 4 * 4;
            uint8_t mixed = twice(moved[i] ^ column[(i + 1) % 4]) ^ column[0] ^ column[1] ^ column[2] ^ column[3];
            state[i] = moved[i] ^ (round < 10 ? mixed : 0) ^ key[16 * round + i];
        }
    }
    for (int i = 0; i < 16; i++)
        out[i] = state[i];
#if FAULT == 1 /* for one block in 2^32 */
    out[0] ^= *(const uint32_t *)in == 0x12345678;
#elif FAULT == 2
    out[16] = 0;
#elif FAULT == 3
    calls = 1;
#elif FAULT == 4
    (void)*(const volatile uint8_t *)&key[176];
#elif FAULT == 5
    __asm__ volatile("str %0, [sp, #-8]" : : "r"(0));
#elif FAULT == 6
    __asm__ volatile("sub sp, #8; ldr r0, [sp]; add sp, #8" : : : "r0");
#endif
}
