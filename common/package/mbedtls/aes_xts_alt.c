/* Mbed TLS's XTS (IEEE 1619), which MBEDTLS_AES_ALT takes away along with its AES. */
#include "adapter.h"

#if defined(MBEDTLS_AES_C) && defined(MBEDTLS_AES_ALT) && defined(MBEDTLS_CIPHER_MODE_XTS)

#define MAX_DATA_UNIT (16ul << 20)

void mbedtls_aes_xts_init(mbedtls_aes_xts_context *ctx)
{
    mbedtls_aes_init(&ctx->data);
    mbedtls_aes_init(&ctx->tweak);
}

void mbedtls_aes_xts_free(mbedtls_aes_xts_context *ctx)
{
    if (ctx) {
        mbedtls_aes_free(&ctx->data);
        mbedtls_aes_free(&ctx->tweak);
    }
}

/* The second half of the key encrypts the tweak, in either direction. */
static int set_tweak_key(mbedtls_aes_xts_context *ctx, const unsigned char *key, unsigned keybits)
{
    if (keybits != 256 && keybits != 512)
        return MBEDTLS_ERR_AES_INVALID_KEY_LENGTH;
    return mbedtls_aes_setkey_enc(&ctx->tweak, key + keybits / 16, keybits / 2);
}

int mbedtls_aes_xts_setkey_enc(mbedtls_aes_xts_context *ctx, const unsigned char *key, unsigned int keybits)
{
    int error = set_tweak_key(ctx, key, keybits);
    return error ? error : mbedtls_aes_setkey_enc(&ctx->data, key, keybits / 2);
}

int mbedtls_aes_xts_setkey_dec(mbedtls_aes_xts_context *ctx, const unsigned char *key, unsigned int keybits)
{
    int error = set_tweak_key(ctx, key, keybits);
    return error ? error : mbedtls_aes_setkey_dec(&ctx->data, key, keybits / 2);
}

int mbedtls_aes_crypt_xts(mbedtls_aes_xts_context *ctx, int mode, size_t length, const unsigned char data_unit[16],
                          const unsigned char *input, unsigned char *output)
{
    const allaes_mbedtls_key_ *key = &ctx->data.key;
    allaes_enc_view tweak_key = enc_view(&ctx->tweak.key);
    if (!is_aes_mode(mode))
        return MBEDTLS_ERR_AES_BAD_INPUT_DATA;
    if (length < 16 || length > MAX_DATA_UNIT)
        return MBEDTLS_ERR_AES_INVALID_INPUT_LENGTH;
    if (!tweak_key.encrypt || !(mode == MBEDTLS_AES_ENCRYPT ? key->enc_bits : key->dec_bits))
        return MBEDTLS_ERR_AES_BAD_INPUT_DATA;
    allaes_status status = mode == MBEDTLS_AES_ENCRYPT
                               ? allaes_xts_encrypt(enc_view(key), tweak_key, data_unit, output, input, length)
                               : allaes_xts_decrypt(dec_view(key), tweak_key, data_unit, output, input, length);
    return status == ALLAES_OK ? 0 : MBEDTLS_ERR_AES_BAD_INPUT_DATA;
}

#endif
