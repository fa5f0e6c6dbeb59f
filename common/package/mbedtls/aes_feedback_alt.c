/* Mbed TLS's CFB and OFB, which MBEDTLS_AES_ALT takes away along with its AES. */
#include "adapter.h"

#if defined(MBEDTLS_AES_C) && defined(MBEDTLS_AES_ALT)

#ifdef MBEDTLS_CIPHER_MODE_CFB
int mbedtls_aes_crypt_cfb128(mbedtls_aes_context *ctx, int mode, size_t length, size_t *iv_off, unsigned char iv[16],
                             const unsigned char *input, unsigned char *output)
{
    allaes_enc_view key = enc_view(&ctx->key);
    size_t offset = *iv_off;
    if (!is_aes_mode(mode) || offset > 15 || !key.encrypt)
        return MBEDTLS_ERR_AES_BAD_INPUT_DATA;
    feedback_mode direction = mode == MBEDTLS_AES_ENCRYPT ? CFB_ENCRYPT : CFB_DECRYPT;
    *iv_off = feedback_xor(key, direction, iv, offset, output, input, length);
    return 0;
}

int mbedtls_aes_crypt_cfb8(mbedtls_aes_context *ctx, int mode, size_t length, unsigned char iv[16],
                           const unsigned char *input, unsigned char *output)
{
    allaes_enc_view key = enc_view(&ctx->key);
    unsigned char keystream[16];
    if (!is_aes_mode(mode) || !key.encrypt)
        return MBEDTLS_ERR_AES_BAD_INPUT_DATA;
    for (size_t i = 0; i < length; i++) {
        allaes_encrypt_block(key, keystream, iv);
        unsigned char before = input[i], after = before ^ keystream[0];
        for (size_t j = 0; j < 15; j++)
            iv[j] = iv[j + 1];
        iv[15] = mode == MBEDTLS_AES_ENCRYPT ? after : before;
        output[i] = after;
    }
    allaes_wipe(keystream, sizeof keystream);
    return 0;
}
#endif

#ifdef MBEDTLS_CIPHER_MODE_OFB
int mbedtls_aes_crypt_ofb(mbedtls_aes_context *ctx, size_t length, size_t *iv_off, unsigned char iv[16],
                          const unsigned char *input, unsigned char *output)
{
    allaes_enc_view key = enc_view(&ctx->key);
    size_t offset = *iv_off;
    if (offset > 15 || !key.encrypt)
        return MBEDTLS_ERR_AES_BAD_INPUT_DATA;
    *iv_off = feedback_xor(key, OFB, iv, offset, output, input, length);
    return 0;
}
#endif

#endif
