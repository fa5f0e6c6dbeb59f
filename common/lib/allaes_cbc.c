/* CBC (SP 800-38A), with and without PKCS#7 padding (RFC 5652, 6.3). */
#include "chain.h"
#include "declassify.h"
#include "masked.h"
#include "modes.h"

DEFINE_SCRUBBED(scrubbed, 192)
DEFINE_SCRUBBED(scrubbed_batch, 192 + 16 * BATCH)

/* Returns the last block of ciphertext, or `iv` if there is none. */
ALLAES_INLINE const uint8_t *encrypt_blocks(const allaes_enc_view *key, const uint8_t *iv, uint8_t *out,
                                            const uint8_t *in, size_t len)
{
    if (!len)
        return iv;
    allaes_chain_cbc(key->encrypt, key->key, iv, out, in, len / 16);
    return out + len - 16;
}

/* Gives the last block of ciphertext in `next_iv`, if that is not null. */
ALLAES_NOINLINE static void decrypt_blocks(const allaes_dec_view *key, uint8_t *next_iv, const uint8_t *iv,
                                           uint8_t *out, const uint8_t *in, size_t len)
{
    uint32_t before[4], batch[4 * BATCH];
    copy_block(before, iv);
    while (len) {
        size_t step = smaller(len, 16 * BATCH);
        key->decrypt(step / 16, key->key, (uint8_t *)batch, in);
        xor_block(batch, batch, before);
        copy_block(before, in + step - 16);
        /* From the end, since `out` may be `in`. */
        for (size_t i = step - 16; i; i -= 16)
            xor_block(out + i, batch + i / 4, in + i - 16);
        copy_block(out, batch);
        out += step;
        in += step;
        len -= step;
    }
    if (next_iv)
        copy_block(next_iv, before);
}

ALLAES_NOINLINE static allaes_status encrypt_masked(const allaes_enc_view *key, uint8_t *next_iv, const uint8_t *iv,
                                                    uint8_t *out, const uint8_t *in, size_t len, const uint32_t *last)
{
    allaes_masked engine;
    describe_masked(&engine, key->encrypt, key->key);
    return engine.cbc(&engine, next_iv, iv, out, in, len, last);
}

ALLAES_NOINLINE static allaes_status encrypt_chained(const allaes_enc_view *key, uint8_t iv[16], uint8_t *out,
                                                     const uint8_t *in, size_t len)
{
    if (is_masked(key->encrypt))
        return encrypt_masked(key, iv, iv, out, in, len, NULL);
    copy_block(iv, encrypt_blocks(key, iv, out, in, len));
    return ALLAES_OK;
}

ALLAES_NOINLINE static allaes_status encrypt_padded(const allaes_enc_view *key, const uint8_t iv[16], uint8_t *out,
                                                    const uint8_t *in, size_t len)
{
    size_t tail = len % 16, whole = len - tail;
    uint32_t last[4], padding = (uint32_t)(16 - tail);
    padding |= opaque(padding << 8);
    padding |= opaque(padding << 16); /* not by multiplying, which some cores leave to a library */
    last[0] = last[1] = last[2] = last[3] = padding;
    if (tail)
        allaes_copy_bytes(last, in + whole, tail);
    if (is_masked(key->encrypt))
        return encrypt_masked(key, NULL, iv, out, in, whole, last);
    xor_block(last, last, encrypt_blocks(key, iv, out, in, whole));
    key->encrypt(1, key->key, out + whole, (const uint8_t *)last);
    return ALLAES_OK;
}

/* The length of the padding that ends `block`, or 0 if it is malformed. Nothing else about the block is revealed. */
ALLAES_NOINLINE static size_t padding_length(const uint8_t block[16])
{
    uint32_t count = block[15], wrong = ((count - 1) >> 4) & 0xff; /* not 0 unless count is 1 to 16 */
    for (uint32_t i = 0; i < 16; i++) {
        uint32_t is_padding = opaque(opaque(i) - count) >> 24; /* 0xff for the last `count` bytes */
        wrong |= (block[15 - i] ^ count) & is_padding;
    }
    return allaes_declassify(count & (opaque(wrong - 1) >> 24));
}

allaes_status allaes_cbc_encrypt(allaes_enc_view key, uint8_t iv[16], uint8_t *out, const uint8_t *in, size_t len)
{
    if (len % 16)
        return ALLAES_ERR_LENGTH;
    return scrubbed(encrypt_chained(&key, iv, out, in, len));
}

allaes_status allaes_cbc_decrypt(allaes_dec_view key, uint8_t iv[16], uint8_t *out, const uint8_t *in, size_t len)
{
    if (len % 16)
        return ALLAES_ERR_LENGTH;
    decrypt_blocks(&key, iv, iv, out, in, len);
    return scrubbed_batch(ALLAES_OK);
}

allaes_status allaes_cbc_pkcs7_encrypt(allaes_enc_view key, const uint8_t iv[16], uint8_t *out, size_t out_size,
                                       const uint8_t *in, size_t len)
{
    if (out_size / 16 <= len / 16)
        return ALLAES_ERR_LENGTH;
    return scrubbed(encrypt_padded(&key, iv, out, in, len));
}

allaes_status allaes_cbc_pkcs7_decrypt(allaes_dec_view key, const uint8_t iv[16], uint8_t *out, size_t *out_len,
                                       const uint8_t *in, size_t len)
{
    if (len == 0 || len % 16)
        return ALLAES_ERR_LENGTH;
    decrypt_blocks(&key, NULL, iv, out, in, len);
    size_t padding = padding_length(out + len - 16);
    if (!padding)
        allaes_wipe(out, len);
    *out_len = padding ? len - padding : 0;
    return scrubbed_batch(padding ? ALLAES_OK : ALLAES_ERR_PADDING);
}
