/* CTR streams: any length, any split, and a 128-bit counter, over kernels that do whole blocks with 32 bits. */
#include "../include/allaes.h"
#include "scrub.h"
#include "words.h"

/* ctr->offset is the position within the current block. ctr->counter is the next block that a kernel will make. */
enum {
    NO_KEYSTREAM = 0, /* the current block is ctr->counter */
    HAS_KEYSTREAM,    /* the current block is in ctr->keystream */
    CLOSED
};

/* sum = counter + (high, low), modulo 2^128. Counters are public, but the time is the same for all. */
static void add_to_counter(uint32_t sum[4], const uint32_t counter[4], uint32_t high, uint32_t low)
{
    for (unsigned i = 4; i--;) {
        uint32_t word = big_endian(counter[i]) + low;
        sum[i] = big_endian(word);
        low = high + (word < low); /* high is below 2^28, so this cannot wrap */
        high = 0;
    }
}

/* Runs the kernel on as many of `blocks` as come before the 32-bit counter wraps. Returns that number of bytes, or 0
 * if the kernel failed. */
ALLAES_INLINE size_t xor_blocks(allaes_ctr *ctr, uint8_t *out, const uint8_t *in, size_t blocks)
{
    uint32_t before_wrap = ~big_endian(ctr->counter[3]);
    if (blocks - 1 > before_wrap)
        blocks = (size_t)before_wrap + 1;
    if (ctr->key.ctr32(ctr->key.key, ctr->counter, out, in, blocks) != ALLAES_OK)
        return 0;
    uint32_t next = big_endian(ctr->counter[3]) + (uint32_t)blocks;
    if (next) {
        ctr->counter[3] = big_endian(next);
    } else {
        ctr->counter[3] = UINT32_MAX;
        add_to_counter(ctr->counter, ctr->counter, 0, 1);
    }
    return 16 * blocks;
}

/* Handles up to the end of the current block. Returns the number of bytes, or 0 on failure. It is a function of its
 * own so that whole blocks do not pay for its registers, and so that it restores any that held a secret. */
ALLAES_NOINLINE static size_t xor_part_block(allaes_ctr *ctr, uint8_t *out, const uint8_t *in, size_t len)
{
    uint8_t *keystream = (uint8_t *)ctr->keystream;
    if (ctr->state == NO_KEYSTREAM) {
        for (unsigned i = 0; i < 4; i++)
            ((volatile uint32_t *)ctr->keystream)[i] = 0; /* volatile: no call to memset */
        if (!xor_blocks(ctr, keystream, keystream, 1))
            return 0;
    }
    size_t offset = ctr->offset;
    if (len > 16 - offset)
        len = 16 - offset;
    ctr->offset = (offset + len) % 16;
    ctr->state = ctr->offset ? HAS_KEYSTREAM : NO_KEYSTREAM;
    for (size_t i = 0; i < len; i++)
        out[i] = in[i] ^ keystream[offset + i];
    clear_scratch_registers();
    return len;
}

void allaes_ctr_init(allaes_ctr *ctr, allaes_ctr_view key, const uint8_t iv[16])
{
    ctr->key.ctr32 = key.ctr32;
    ctr->key.key = key.key;
    ctr->iv[0] = ctr->counter[0] = load_word(iv);
    ctr->iv[1] = ctr->counter[1] = load_word(iv + 4);
    ctr->iv[2] = ctr->counter[2] = load_word(iv + 8);
    ctr->iv[3] = ctr->counter[3] = load_word(iv + 12);
    ctr->offset = 0;
    ctr->state = NO_KEYSTREAM;
}

void allaes_ctr_seek(allaes_ctr *ctr, uint64_t offset)
{
    uint32_t high = (uint32_t)(offset >> 32), low = (uint32_t)offset;
    if (ctr->state == CLOSED)
        return;
    add_to_counter(ctr->counter, ctr->iv, high >> 4, high << 28 | low >> 4);
    ctr->offset = low % 16;
    ctr->state = NO_KEYSTREAM;
}

allaes_status allaes_ctr_xor(allaes_ctr *ctr, uint8_t *out, const uint8_t *in, size_t len)
{
    size_t done = 0;
    while (ctr->state != CLOSED) {
        size_t left = len - done, step;
        if (!left)
            return ALLAES_OK;
        if (ctr->offset || left < 16)
            step = xor_part_block(ctr, out + done, in + done, left);
        else
            step = xor_blocks(ctr, out + done, in + done, left / 16);
        if (!step)
            ctr->state = CLOSED;
        done += step;
    }
    zero_bytes(out, len);
    return ALLAES_ERR_RNG;
}
