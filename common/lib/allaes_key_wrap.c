/* Key wrap, without padding and with it (SP 800-38F: KW and KWP). Both work in halves of a block: the check value in
 * the first half of `block`, and the others in `out`. */
#include "declassify.h"
#include "masked.h"
#include "modes.h"

#define KW_CHECK 0xa6a6a6a6    /* both words */
#define KWP_CHECK 0xa65959a6   /* then the length */
#define KWP_MAX_LEN 0xfffffff0 /* so that the wrapped length fits a 32-bit size_t */

DEFINE_SCRUBBED(scrubbed, 192)

ALLAES_INLINE void copy_half(void *out, const void *in)
{
    uint32_t first = load_word(in), second = load_word((const uint8_t *)in + 4);
    store_word(out, first);
    store_word((uint8_t *)out + 4, second);
}

/* Six for each half, without a multiplication, which some cores leave to a library. */
ALLAES_INLINE size_t steps_for(size_t len) { return len - len / 4; }

ALLAES_INLINE void add_step_number(uint32_t block[4], size_t step)
{
    block[0] ^= big_endian((uint32_t)(step >> 16 >> 16));
    block[1] ^= big_endian((uint32_t)step);
}

/* Wraps `in`, padded with zeros to whole halves, under the check value of the two words. */
ALLAES_NOINLINE static allaes_status wrap(const allaes_enc_view *key, uint8_t *out, const uint8_t *in, size_t len,
                                          uint32_t first, uint32_t second)
{
    uint32_t block[4] = {big_endian(first), big_endian(second), 0, 0};
    size_t halves = (len + 7) / 8, last = 8 * (halves - 1);
    allaes_copy_bytes(block + 2, in + last, len - last);
    if (halves == 1)
        return try_encrypt(key->encrypt, key->key, out, block, 1);
    /* From the end, since `out` may be `in`. */
    copy_half(out + 8 + last, block + 2);
    for (; last; last -= 8)
        copy_half(out + last, in + last - 8);

    for (size_t step = 1; step <= steps_for(8 * halves);) {
        for (uint8_t *half = out + 8; half <= out + 8 * halves; half += 8) {
            copy_half(block + 2, half);
            if (try_encrypt(key->encrypt, key->key, block, block, 1) != ALLAES_OK) {
                allaes_wipe(out, 8 + 8 * halves);
                return ALLAES_ERR_RNG;
            }
            add_step_number(block, step++);
            copy_half(half, block + 2);
        }
    }
    copy_half(out, block);
    return ALLAES_OK;
}

/* Leaves the check value in the first half of `block`. */
static void unwrap(const allaes_dec_view *key, uint32_t block[4], uint8_t *out, const uint8_t *in, size_t len)
{
    size_t halves = len / 8 - 1;
    if (halves == 1) {
        key->decrypt(1, key->key, (uint8_t *)block, in);
        copy_half(out, block + 2);
        return;
    }
    copy_half(block, in);
    allaes_copy_bytes(out, in + 8, len - 8);
    for (size_t step = steps_for(len - 8); step;) {
        for (uint8_t *end = out + 8 * halves; end != out; end -= 8) {
            add_step_number(block, step--);
            copy_half(block + 2, end - 8);
            key->decrypt(1, key->key, (uint8_t *)block, (const uint8_t *)block);
            copy_half(end - 8, block + 2);
        }
    }
}

/* All ones if `word` is 0, and else 0. */
ALLAES_INLINE uint32_t mask_if_zero(uint32_t word) { return opaque((word | opaque(0 - word)) >> 31) - 1; }

/* The length that KWP's check value gives, or 0 if that or the padding is wrong. Nothing else is revealed. */
static size_t padded_key_length(const uint32_t block[4], const uint8_t *padded, size_t padded_len)
{
    uint32_t len = big_endian(block[1]), padding = (uint32_t)padded_len - len;
    uint32_t wrong = (big_endian(block[0]) ^ KWP_CHECK) | padding >> 3;
    for (uint32_t i = 0; i < 7; i++) {
        uint32_t is_padding = opaque(opaque(i) - (padding & 7)) >> 24; /* 0xff for the last `padding` bytes */
        wrong |= padded[padded_len - 1 - i] & is_padding;
    }
    return allaes_declassify(len & mask_if_zero(wrong));
}

/* KWP if `out_len` is given, and KW if not. */
ALLAES_NOINLINE static allaes_status unwrap_and_check(const allaes_dec_view *key, uint8_t *out, size_t *out_len,
                                                      const uint8_t *in, size_t len)
{
    uint32_t block[4];
    unwrap(key, block, out, in, len);
    if (out_len ? (*out_len = padded_key_length(block, out, len - 8)) != 0
                : allaes_declassify(mask_if_zero((block[0] ^ KW_CHECK) | (block[1] ^ KW_CHECK))) != 0)
        return ALLAES_OK;
    allaes_wipe(out, len - 8);
    return ALLAES_ERR_AUTH;
}

allaes_status allaes_kw_wrap(allaes_enc_view key, uint8_t *out, const uint8_t *in, size_t len)
{
    if (len < 16 || len % 8 || len > SIZE_MAX - 8)
        return ALLAES_ERR_LENGTH;
    return scrubbed(wrap(&key, out, in, len, KW_CHECK, KW_CHECK));
}

allaes_status allaes_kw_unwrap(allaes_dec_view key, uint8_t *out, const uint8_t *in, size_t len)
{
    if (len < 24 || len % 8)
        return ALLAES_ERR_LENGTH;
    return scrubbed(unwrap_and_check(&key, out, NULL, in, len));
}

allaes_status allaes_kwp_wrap(allaes_enc_view key, uint8_t *out, const uint8_t *in, size_t len)
{
    if (len == 0 || len > KWP_MAX_LEN)
        return ALLAES_ERR_LENGTH;
    return scrubbed(wrap(&key, out, in, len, KWP_CHECK, (uint32_t)len));
}

allaes_status allaes_kwp_unwrap(allaes_dec_view key, uint8_t *out, size_t *out_len, const uint8_t *in, size_t len)
{
    if (len < 16 || len % 8 || len - 8 > KWP_MAX_LEN)
        return ALLAES_ERR_LENGTH;
    return scrubbed(unwrap_and_check(&key, out, out_len, in, len));
}
