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

/* XORs up to the end of the stored block, and returns the number of bytes. It is a function of its own so that it
 * restores any saved register that held a secret, before a kernel pushes it. */
ALLAES_NOINLINE static size_t use_keystream(allaes_ctr *ctr, uint8_t *out, const uint8_t *in, size_t len)
{
    const uint8_t *keystream = (const uint8_t *)ctr->keystream + ctr->offset;
    size_t left = 16u - ctr->offset;
    if (len >= left) {
        len = left;
        ctr->state = NO_KEYSTREAM;
    }
    ctr->offset = (ctr->offset + len) % 16;
    xor_bytes(out, in, keystream, len);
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
    if (!is_open(ctr))
        return;
    add_to_counter(ctr->counter, ctr->iv, high >> 4, high << 28 | low >> 4);
    ctr->offset = low % 16;
    ctr->state = NO_KEYSTREAM;
}

allaes_status allaes_ctr_xor(allaes_ctr *ctr, uint8_t *out, const uint8_t *in, size_t len)
{
    size_t done = 0;
    while (is_open(ctr)) {
        if (done == len)
            return ALLAES_OK;
        uint8_t *to = out + done;
        const uint8_t *from = in + done;
        if (ctr->state == HAS_KEYSTREAM) {
            done += use_keystream(ctr, to, from, len - done);
            continue;
        }

        /* A part block's keystream is made in the stream, and if the kernel can, together with the blocks before it. */
        size_t blocks = (len - done) / 16;
        uint32_t before_wrap = ~big_endian(ctr->counter[3]), *spare = NULL;
        if (ctr->offset || (len - done) % 16) {
            spare = ctr->keystream;
            zero_block(spare);
        }
        if (ctr->offset || !blocks) {
            from = to = (uint8_t *)spare;
            spare = NULL;
            blocks = 1;
            ctr->state = HAS_KEYSTREAM;
        } else {
            if (blocks > before_wrap) {
                blocks = (size_t)before_wrap + 1;
                spare = NULL;
            }
            done += 16 * blocks;
        }
        allaes_status status = ctr->key.ctr32(ctr->key.key, ctr->counter, to, from, blocks, spare);
        if (status != ALLAES_OK) {
            if (status != ALLAES_SPARE_DONE_)
                break;
            blocks++;
            ctr->state = HAS_KEYSTREAM;
        }

        uint32_t next = big_endian(ctr->counter[3]) + (uint32_t)blocks;
        if (next) {
            ctr->counter[3] = big_endian(next);
        } else {
            ctr->counter[3] = UINT32_MAX;
            add_to_counter(ctr->counter, ctr->counter, 0, 1);
        }
    }
    if (ctr->state == WIPED)
        return ALLAES_ERR_STATE;
    ctr->state = RNG_FAILED;
    zero_bytes(out, len);
    return ALLAES_ERR_RNG;
}
