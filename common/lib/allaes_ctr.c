/* CTR streams: any length, any split, and a 128-bit counter, over kernels that do whole blocks with 32 bits. */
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
    if (!is_open(ctr))
        return;
    add_to_counter(ctr->counter, ctr->iv, high >> 4, high << 28 | low >> 4);
    ctr->offset = low % 16;
    ctr->state = NO_KEYSTREAM;
}

/* Calls the kernel, and counts on by the blocks that it made, which stay within the low 32 bits. */
ALLAES_INLINE allaes_status run_kernel(allaes_ctr *ctr, uint8_t *out, const uint8_t *in, size_t blocks, uint32_t *spare)
{
    allaes_status status = ctr->key.ctr32(ctr->key.key, ctr->counter, out, in, blocks, spare);
    uint32_t next = big_endian(ctr->counter[3]) + (uint32_t)blocks + (status == ALLAES_SPARE_DONE_);
    if (next) {
        ctr->counter[3] = big_endian(next);
    } else {
        ctr->counter[3] = UINT32_MAX;
        add_to_counter(ctr->counter, ctr->counter, 0, 1);
    }
    return status;
}

allaes_status allaes_ctr_xor(allaes_ctr *ctr, uint8_t *out, const uint8_t *in, size_t len)
{
    uint8_t *const keystream = (uint8_t *)ctr->keystream;
    size_t left = len;
    if (!is_open(ctr))
        goto failed;
    while (left) {
        size_t offset = ctr->offset;
        if (ctr->state == NO_KEYSTREAM) {
            /* A part block's keystream is made in the stream, and if the kernel can, with the blocks before it. */
            uint8_t *to = out;
            const uint8_t *from = in;
            size_t blocks = left / 16;
            uint32_t before_wrap = ~big_endian(ctr->counter[3]), *spare = NULL;
            if (offset || left % 16)
                zero_block(spare = ctr->keystream);
            if (offset || !blocks) {
                from = to = keystream;
                spare = NULL;
                blocks = 1;
            } else {
                if (blocks > before_wrap) {
                    blocks = (size_t)before_wrap + 1;
                    spare = NULL;
                }
                out += 16 * blocks;
                in += 16 * blocks;
                left -= 16 * blocks;
            }
            allaes_status status = run_kernel(ctr, to, from, blocks, spare);
            if (status == ALLAES_OK && to != keystream)
                continue;
            if (status != ALLAES_OK && status != ALLAES_SPARE_DONE_)
                goto failed;
        }
        size_t step = smaller(16 - offset, left);
        ctr->offset = (uint8_t)((offset + step) % 16);
        ctr->state = ctr->offset ? HAS_KEYSTREAM : NO_KEYSTREAM;
        use_keystream(keystream + offset, out, in, step);
        out += step;
        in += step;
        left -= step;
    }
    return ALLAES_OK;

failed:
    if (ctr->state == WIPED)
        return ALLAES_ERR_STATE;
    ctr->state = RNG_FAILED;
    if (len)
        zero_bytes(out - (len - left), len);
    return ALLAES_ERR_RNG;
}
