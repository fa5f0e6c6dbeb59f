/* XTS (IEEE 1619), with ciphertext stealing. */
#include "declassify.h"
#include "masked.h"
#include "modes.h"

#define MAX_LEN (UINT32_C(1) << 24) /* SP 800-38E: 2^20 blocks */

DEFINE_SCRUBBED(scrubbed, 288 + 16 * BATCH)

typedef struct {
    allaes_block_kernel_ *kernel;
    const void *key;
    uint32_t tweak[4]; /* of the next block */
} data_unit;

/* Multiplies by x in XTS's field, whose blocks are little-endian numbers. */
ALLAES_INLINE void next_tweak(uint32_t tweak[4])
{
    uint32_t carry = opaque(0 - (tweak[3] >> 31)) & 0x87;
    tweak[3] = tweak[3] << 1 | tweak[2] >> 31;
    tweak[2] = tweak[2] << 1 | tweak[1] >> 31;
    tweak[1] = tweak[1] << 1 | tweak[0] >> 31;
    tweak[0] = tweak[0] << 1 ^ carry;
}

/* XORs successive tweaks into `blocks` >= 1 blocks, from `first` on, and gives the next one in `next`. */
static void add_tweaks(uint32_t next[4], const uint32_t first[4], uint8_t *out, const uint8_t *in, size_t blocks)
{
    uint32_t tweak[4] = {little_endian(first[0]), little_endian(first[1]), little_endian(first[2]),
                         little_endian(first[3])};
    do {
        uint32_t a = load_word(in), b = load_word(in + 4), c = load_word(in + 8), d = load_word(in + 12);
        store_word(out, a ^ little_endian(tweak[0]));
        store_word(out + 4, b ^ little_endian(tweak[1]));
        store_word(out + 8, c ^ little_endian(tweak[2]));
        store_word(out + 12, d ^ little_endian(tweak[3]));
        next_tweak(tweak);
        out += 16;
        in += 16;
    } while (--blocks);
    next[0] = little_endian(tweak[0]);
    next[1] = little_endian(tweak[1]);
    next[2] = little_endian(tweak[2]);
    next[3] = little_endian(tweak[3]);
}

/* The blocks pass through the stack, so that `out`, which may be on a bus that others see, gets only results. */
static allaes_status crypt_blocks(data_unit *unit, uint8_t *out, const uint8_t *in, size_t blocks)
{
    uint32_t words[4 * BATCH], unused[4];
    uint8_t *batch = (uint8_t *)words;
    while (blocks) {
        size_t step = smaller(blocks, BATCH);
        add_tweaks(unused, unit->tweak, batch, in, step);
        if (try_encrypt(unit->kernel, unit->key, batch, batch, step) != ALLAES_OK)
            return ALLAES_ERR_RNG;
        add_tweaks(unit->tweak, unit->tweak, out, batch, step);
        out += 16 * step;
        in += 16 * step;
        blocks -= step;
    }
    return ALLAES_OK;
}

/* The last whole block and the part block after it. Decryption takes their two tweaks in the other order. */
static allaes_status steal(data_unit *unit, uint8_t *out, const uint8_t *in, size_t tail, int decrypting)
{
    uint32_t block[4], earlier[4];
    uint8_t *bytes = (uint8_t *)block;
    copy_words(earlier, unit->tweak);
    if (decrypting)
        add_tweaks(unit->tweak, earlier, bytes, in, 1);
    if (crypt_blocks(unit, bytes, in, 1) != ALLAES_OK)
        return ALLAES_ERR_RNG;
    for (size_t i = 0; i < tail; i++) {
        uint8_t stolen = bytes[i];
        bytes[i] = in[16 + i];
        out[16 + i] = stolen;
    }
    if (decrypting)
        copy_words(unit->tweak, earlier);
    return crypt_blocks(unit, out, bytes, 1);
}

ALLAES_NOINLINE static allaes_status crypt_unit(allaes_block_kernel_ *kernel, const void *key,
                                                const allaes_enc_view *tweak_key, const uint8_t tweak[16], uint8_t *out,
                                                const uint8_t *in, size_t len, int decrypting)
{
    if (len < 16 || len > MAX_LEN)
        return ALLAES_ERR_LENGTH;
    data_unit unit;
    unit.kernel = kernel;
    unit.key = key;
    size_t tail = len % 16, blocks = len / 16 - (tail != 0);
    if (try_encrypt(tweak_key->encrypt, tweak_key->key, unit.tweak, tweak, 1) == ALLAES_OK &&
        crypt_blocks(&unit, out, in, blocks) == ALLAES_OK &&
        (!tail || steal(&unit, out + 16 * blocks, in + 16 * blocks, tail, decrypting) == ALLAES_OK))
        return ALLAES_OK;
    allaes_wipe(out, len);
    return ALLAES_ERR_RNG;
}

allaes_status allaes_xts_encrypt(allaes_enc_view key, allaes_enc_view tweak_key, const uint8_t tweak[16], uint8_t *out,
                                 const uint8_t *in, size_t len)
{
    return scrubbed(crypt_unit(key.encrypt, key.key, &tweak_key, tweak, out, in, len, 0));
}

allaes_status allaes_xts_decrypt(allaes_dec_view key, allaes_enc_view tweak_key, const uint8_t tweak[16], uint8_t *out,
                                 const uint8_t *in, size_t len)
{
    return scrubbed(crypt_unit(key.decrypt, key.key, &tweak_key, tweak, out, in, len, 1));
}
