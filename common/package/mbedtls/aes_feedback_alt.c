/* Mbed TLS's CFB and OFB, which MBEDTLS_AES_ALT takes away along with its AES. */
#include "adapter.h"

#if defined(MBEDTLS_AES_C) && defined(MBEDTLS_AES_ALT)

#ifdef MBEDTLS_CIPHER_MODE_CFB
int mbedtls_aes_crypt_cfb128(mbedtls_aes_context *ctx, int mode, size_t length, size_t *iv_off, unsigned char iv[16],
                             const unsigned char *input, unsigned char *output)
{
    allaes_enc_view key = allaes_mbedtls_aes_as_enc(ctx);
    size_t offset = *iv_off;
    if (!is_aes_mode(mode) || offset > 15 || !key.encrypt)
        return MBEDTLS_ERR_AES_BAD_INPUT_DATA;
    for (size_t i = 0; i < length; i++, offset = (offset + 1) % 16) {
        if (offset == 0)
            allaes_encrypt_block(key, iv, iv);
        unsigned char before = input[i], after = before ^ iv[offset];
        iv[offset] = mode == MBEDTLS_AES_ENCRYPT ? after : before;
        output[i] = after;
    }
    *iv_off = offset;
    return 0;
}

int mbedtls_aes_crypt_cfb8(mbedtls_aes_context *ctx, int mode, size_t length, unsigned char iv[16],
                           const unsigned char *input, unsigned char *output)
{
    allaes_enc_view key = allaes_mbedtls_aes_as_enc(ctx);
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
    allaes_enc_view key = allaes_mbedtls_aes_as_enc(ctx);
    size_t offset = *iv_off;
    if (offset > 15 || !key.encrypt)
        return MBEDTLS_ERR_AES_BAD_INPUT_DATA;
    for (size_t done = 0, step; done < length; done += step, offset = (offset + step) % 16) {
        if (offset == 0)
            allaes_encrypt_block(key, iv, iv);
        step = smaller(length - done, 16 - offset);
        allaes_xor_bytes(output + done, input + done, iv + offset, step);
    }
    *iv_off = offset;
    return 0;
}
#endif

#endif
