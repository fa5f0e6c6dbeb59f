#include "salsa20.h"

enum { BLOCKS = 4, BATCH_BYTES = 64 * BLOCKS };

/* Where each of Salsa20's sixteen words lies in the kernel's order, by diagonals. */
static const uint8_t place[16] = {0, 13, 10, 7, 4, 1, 14, 11, 8, 5, 2, 15, 12, 9, 6, 3};

void salsa20_four_blocks(uint8_t out[BATCH_BYTES], const uint8_t in[BATCH_BYTES], uint32_t inputs[BLOCKS][16]);

static void set_words(uint32_t inputs[BLOCKS][16], unsigned first, unsigned step, const uint8_t *bytes, unsigned count)
{
    for (; count--; first += step, bytes += 4) {
        uint32_t word = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
        for (unsigned i = 0; i < BLOCKS; i++)
            inputs[i][place[first]] = word;
    }
}

void salsa20_xor(uint64_t block, uint8_t *out, const uint8_t *in, size_t len, const uint8_t key[32],
                 const uint8_t nonce[8])
{
    uint32_t inputs[BLOCKS][16];
    set_words(inputs, 0, 5, (const uint8_t *)"expand 32-byte k", 4);
    set_words(inputs, 1, 1, key, 4);
    set_words(inputs, 11, 1, key + 16, 4);
    set_words(inputs, 6, 1, nonce, 2);
    for (; len; out += BATCH_BYTES, in += BATCH_BYTES, len -= BATCH_BYTES) {
        for (unsigned i = 0; i < BLOCKS; i++, block++) {
            inputs[i][place[8]] = (uint32_t)block;
            inputs[i][place[9]] = (uint32_t)(block >> 32);
        }
        if (len < BATCH_BYTES) {
            uint8_t last[BATCH_BYTES];
            for (size_t i = 0; i < BATCH_BYTES; i++)
                last[i] = i < len ? in[i] : 0;
            salsa20_four_blocks(last, last, inputs);
            while (len--)
                out[len] = last[len];
            return;
        }
        salsa20_four_blocks(out, in, inputs);
    }
}
