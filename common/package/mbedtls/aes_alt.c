/* Mbed TLS's AES keys, ECB, CBC and CTR. */
#include "adapter.h"

#if defined(MBEDTLS_AES_C) && defined(MBEDTLS_AES_ALT)

void mbedtls_aes_init(mbedtls_aes_context *ctx) { init_key(&ctx->key); }

void mbedtls_aes_free(mbedtls_aes_context *ctx)
{
    if (ctx)
        wipe_key(&ctx->key);
}

int mbedtls_aes_setkey_enc(mbedtls_aes_context *ctx, const unsigned char *key, unsigned int keybits)
{
    return set_enc_key(&ctx->key, key, keybits) ? 0 : MBEDTLS_ERR_AES_INVALID_KEY_LENGTH;
}

int mbedtls_internal_aes_encrypt(mbedtls_aes_context *ctx, const unsigned char input[16], unsigned char output[16])
{
    allaes_enc_view key = enc_view(&ctx->key);
    if (!key.encrypt)
        return MBEDTLS_ERR_AES_BAD_INPUT_DATA;
    allaes_encrypt_block(key, output, input);
    return 0;
}

#ifndef MBEDTLS_BLOCK_CIPHER_NO_DECRYPT
int mbedtls_aes_setkey_dec(mbedtls_aes_context *ctx, const unsigned char *key, unsigned int keybits)
{
    return set_dec_key(&ctx->key, key, keybits) ? 0 : MBEDTLS_ERR_AES_INVALID_KEY_LENGTH;
}

int mbedtls_internal_aes_decrypt(mbedtls_aes_context *ctx, const unsigned char input[16], unsigned char output[16])
{
    allaes_dec_view key = dec_view(&ctx->key);
    if (!key.decrypt)
        return MBEDTLS_ERR_AES_BAD_INPUT_DATA;
    allaes_decrypt_block(key, output, input);
    return 0;
}
#endif

#if MBEDTLS_VERSION_MAJOR < 3 && !defined(MBEDTLS_DEPRECATED_REMOVED)
/* These cannot report a missing key, so they then give zeros. */
void mbedtls_aes_encrypt(mbedtls_aes_context *ctx, const unsigned char input[16], unsigned char output[16])
{
    if (mbedtls_internal_aes_encrypt(ctx, input, output))
        allaes_wipe(output, 16);
}

void mbedtls_aes_decrypt(mbedtls_aes_context *ctx, const unsigned char input[16], unsigned char output[16])
{
    if (mbedtls_internal_aes_decrypt(ctx, input, output))
        allaes_wipe(output, 16);
}
#endif

int mbedtls_aes_crypt_ecb(mbedtls_aes_context *ctx, int mode, const unsigned char input[16], unsigned char output[16])
{
#ifndef MBEDTLS_BLOCK_CIPHER_NO_DECRYPT
    if (mode == MBEDTLS_AES_DECRYPT)
        return mbedtls_internal_aes_decrypt(ctx, input, output);
#endif
    if (mode == MBEDTLS_AES_ENCRYPT)
        return mbedtls_internal_aes_encrypt(ctx, input, output);
    return MBEDTLS_ERR_AES_BAD_INPUT_DATA;
}

#ifdef MBEDTLS_CIPHER_MODE_CBC
int mbedtls_aes_crypt_cbc(mbedtls_aes_context *ctx, int mode, size_t length, unsigned char iv[16],
                          const unsigned char *input, unsigned char *output)
{
    if (!is_aes_mode(mode))
        return MBEDTLS_ERR_AES_BAD_INPUT_DATA;
    if (length % 16)
        return MBEDTLS_ERR_AES_INVALID_INPUT_LENGTH;
    if (!(mode == MBEDTLS_AES_ENCRYPT ? ctx->key.enc_bits : ctx->key.dec_bits))
        return MBEDTLS_ERR_AES_BAD_INPUT_DATA;
    allaes_status status = mode == MBEDTLS_AES_ENCRYPT
                               ? allaes_cbc_encrypt(enc_view(&ctx->key), iv, output, input, length)
                               : allaes_cbc_decrypt(dec_view(&ctx->key), iv, output, input, length);
    return status == ALLAES_OK ? 0 : MBEDTLS_ERR_AES_BAD_INPUT_DATA;
}
#endif

#ifdef MBEDTLS_CIPHER_MODE_CTR
/* Mbed TLS keeps the stream's position in the caller's three variables, so each call starts a stream afresh. */
int mbedtls_aes_crypt_ctr(mbedtls_aes_context *ctx, size_t length, size_t *nc_off, unsigned char nonce_counter[16],
                          unsigned char stream_block[16], const unsigned char *input, unsigned char *output)
{
    size_t offset = *nc_off;
    if (offset > 15 || !ctx->key.enc_bits)
        return MBEDTLS_ERR_AES_BAD_INPUT_DATA;
    size_t head = offset ? smaller(length, 16 - offset) : 0, rest = length - head;
    *nc_off = (offset + length) % 16;
    if (head)
        allaes_xor_bytes(output, input, stream_block + offset, head);
    if (rest == 0)
        return 0;

    /* The last block's keystream is kept even if it is spent, as callers seek by setting `nc_off` after such a call. */
    allaes_ctr ctr;
    allaes_ctr_init(&ctr, ctr_view(&ctx->key), nonce_counter);
    if (rest % 16 == 0)
        copy_block(stream_block, input + length - 16);
    allaes_status status = allaes_ctr_xor(&ctr, output + head, input + head, rest);
    if (rest % 16 == 0) {
        xor_block(stream_block, stream_block, output + length - 16);
    } else {
        copy_block(stream_block, ctr.keystream);
        zero_block(ctr.keystream);
    }
    copy_block(nonce_counter, ctr.counter);
    return status == ALLAES_OK ? 0 : MBEDTLS_ERR_AES_BAD_INPUT_DATA;
}
#endif

#endif
