/* CBC (SP 800-38A), with and without PKCS#7 padding (RFC 5652, 6.3). */
#include "declassify.h"
#include "modes.h"

/* Blocks decrypted in one kernel call: enough to fill the widest engine's lanes. */
#define BATCH 8

DEFINE_SCRUBBED(scrubbed, 224)
DEFINE_SCRUBBED(scrubbed_batch, 192 + 16 * BATCH)

/* Returns the last block of ciphertext, or `iv` if there is none. */
static const uint8_t *encrypt_blocks(allaes_enc_view key, const uint8_t *iv, uint8_t *out, const uint8_t *in,
                                     size_t len)
{
    uint32_t block[4];
    for (; len >= 16; len -= 16, in += 16, iv = out, out += 16) {
        xor_block(block, iv, in);
        key.encrypt(1, key.key, out, (const uint8_t *)block);
    }
    return iv;
}

/* Gives the last block of ciphertext in `next_iv`, if that is not null. */
ALLAES_NOINLINE static void decrypt_blocks(allaes_dec_view key, uint8_t *next_iv, const uint8_t *iv, uint8_t *out,
                                           const uint8_t *in, size_t len)
{
    uint32_t chain[4 + 4 * BATCH]; /* the block before a batch, then the batch, which `out` may overwrite */
    allaes_copy_bytes(chain, iv, 16);
    while (len) {
        size_t step = smaller(len, 16 * BATCH);
        allaes_copy_bytes(chain + 4, in, step);
        key.decrypt(step / 16, key.key, out, (const uint8_t *)(chain + 4));
        for (size_t i = 0; i < step; i += 16)
            xor_block(out + i, out + i, chain + i / 4);
        allaes_copy_bytes(chain, chain + step / 4, 16);
        out += step;
        in += step;
        len -= step;
    }
    if (next_iv)
        allaes_copy_bytes(next_iv, chain, 16);
}

ALLAES_NOINLINE static allaes_status encrypt_chained(allaes_enc_view key, uint8_t iv[16], uint8_t *out,
                                                     const uint8_t *in, size_t len)
{
    allaes_copy_bytes(iv, encrypt_blocks(key, iv, out, in, len), 16);
    return ALLAES_OK;
}

ALLAES_NOINLINE static allaes_status encrypt_padded(allaes_enc_view key, const uint8_t iv[16], uint8_t *out,
                                                    const uint8_t *in, size_t len)
{
    size_t tail = len % 16, whole = len - tail;
    uint8_t last[16];
    for (size_t i = 0; i < 16; i++)
        last[i] = (uint8_t)opaque(i < tail ? in[whole + i] : (uint32_t)(16 - tail));
    encrypt_blocks(key, encrypt_blocks(key, iv, out, in, whole), out + whole, last, 16);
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
    return scrubbed(encrypt_chained(key, iv, out, in, len));
}

allaes_status allaes_cbc_decrypt(allaes_dec_view key, uint8_t iv[16], uint8_t *out, const uint8_t *in, size_t len)
{
    if (len % 16)
        return ALLAES_ERR_LENGTH;
    decrypt_blocks(key, iv, iv, out, in, len);
    return scrubbed_batch(ALLAES_OK);
}

allaes_status allaes_cbc_pkcs7_encrypt(allaes_enc_view key, const uint8_t iv[16], uint8_t *out, size_t out_size,
                                       const uint8_t *in, size_t len)
{
    if (out_size / 16 <= len / 16)
        return ALLAES_ERR_LENGTH;
    return scrubbed(encrypt_padded(key, iv, out, in, len));
}

allaes_status allaes_cbc_pkcs7_decrypt(allaes_dec_view key, const uint8_t iv[16], uint8_t *out, size_t *out_len,
                                       const uint8_t *in, size_t len)
{
    if (len == 0 || len % 16)
        return ALLAES_ERR_LENGTH;
    decrypt_blocks(key, NULL, iv, out, in, len);
    size_t padding = padding_length(out + len - 16);
    if (!padding)
        allaes_wipe(out, len);
    *out_len = padding ? len - padding : 0;
    return scrubbed_batch(padding ? ALLAES_OK : ALLAES_ERR_PADDING);
}
