/* CTR streams: any length, any split, and a 128-bit counter, over kernels that do whole blocks with 32 bits. */
#include "declassify.h"
#include "modes.h"

/* ctr->offset is the position within the current block. ctr->counter is the next block that a kernel will make. */
enum {
    WIPED = 0,
    RNG_FAILED,
    NO_KEYSTREAM, /* the current block is ctr->counter */
    HAS_KEYSTREAM /* the current block is in ctr->keystream */
};

static int is_open(const allaes_ctr *ctr) { return ctr->state >= NO_KEYSTREAM; }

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

/* XORs `len` < 16 bytes of the stored block. It is a function of its own so that it restores any saved register that
 * held a secret, before a kernel pushes it. */
ALLAES_NOINLINE static void use_keystream(const uint8_t *keystream, uint8_t *out, const uint8_t *in, size_t len)
{
#if defined(ALLAES_FOR_SPEED) || !defined(__ARM_FEATURE_UNALIGNED)
    xor_part_block(out, in, keystream, len);
#else
    xor_bytes(out, in, keystream, len);
#endif
    clear_scratch_registers();
}

#ifndef __OPTIMIZE__ /* optimised code spills nothing there */
DEFINE_STACK_SCRUB(scrub_stack, 64)
#endif

void allaes_ctr_init(allaes_ctr *ctr, allaes_ctr_view key, const uint8_t iv[16])
{
    ctr->key.ctr32 = key.ctr32;
    ctr->key.key = key.key;
    ALLAES_UNROLL
    for (unsigned i = 0; i < 4; i++)
        ctr->iv[i] = ctr->counter[i] = opaque(load_word(iv + 4 * i)); /* or the loop may become calls to memcpy */
    ctr->offset = 0;
    ctr->state = NO_KEYSTREAM;
}

void allaes_ctr_seek(allaes_ctr *ctr, uint64_t offset)
{
    uint32_t high = (uint32_t)(offset >> 32), low = (uint32_t)offset;
    if (!is_open(ctr))
        return;
    add_to_counter(ctr->counter, ctr->iv, high >> 4, high << 28 | low >> 4);
    ctr->offset = low % 16;
    ctr->state = NO_KEYSTREAM;
}

/* Counts on by `blocks`, which do not go past a carry out of the low 32 bits. */
ALLAES_INLINE void count_on(uint32_t counter[4], uint32_t blocks)
{
    uint32_t *word = counter + 3;
    while (!(*word = big_endian(big_endian(*word) + blocks)) && word != counter) {
        word--;
        blocks = 1;
    }
}

/* Stops early if the kernel fails. */
ALLAES_INLINE int xor_stream(allaes_ctr *ctr, uint8_t *out, const uint8_t *in, size_t left)
{
    uint8_t *const keystream = (uint8_t *)ctr->keystream;
    while (left) {
        if (ctr->state == NO_KEYSTREAM) {
            /* A part block's keystream is made in the stream, and if the kernel can, with the blocks before it. */
            uint8_t *to = keystream;
            const uint8_t *from = keystream;
            size_t blocks = 1;
            uint32_t before_wrap = ~big_endian(ctr->counter[3]), *spare = NULL;
            zero_block(ctr->keystream);
            if (!ctr->offset && left >= 16) {
                blocks = left / 16;
                if (blocks > before_wrap)
                    blocks = (size_t)before_wrap + 1;
                else if (left % 16)
                    spare = ctr->keystream;
                to = out;
                from = in;
                out += 16 * blocks;
                in += 16 * blocks;
                left -= 16 * blocks;
            } else {
                ctr->state = HAS_KEYSTREAM;
            }
            allaes_status status = ctr->key.ctr32(ctr->key.key, ctr->counter, to, from, blocks, spare);
            if (status == ALLAES_SPARE_DONE_)
                blocks++;
            else if (status != ALLAES_OK)
                return 0;
            count_on(ctr->counter, (uint32_t)blocks);
            if (status == ALLAES_OK && ctr->state == NO_KEYSTREAM)
                continue;
        }
        size_t offset = ctr->offset, step = smaller(16 - offset, left), end = offset + step;
        ctr->offset = (uint8_t)(end % 16);
        ctr->state = (uint8_t)(HAS_KEYSTREAM - end / 16);
        use_keystream(keystream + offset, out, in, step);
#ifndef __OPTIMIZE__
        scrub_stack();
#endif
        out += step;
        in += step;
        left -= step;
    }
    return 1;
}

allaes_status allaes_ctr_xor(allaes_ctr *ctr, uint8_t *out, const uint8_t *in, size_t len)
{
    if (is_open(ctr) && xor_stream(ctr, out, in, len))
        return ALLAES_OK;
    if (ctr->state == WIPED)
        return ALLAES_ERR_STATE;
    ctr->state = RNG_FAILED;
    zero_bytes(out, len);
    return ALLAES_ERR_RNG;
}
