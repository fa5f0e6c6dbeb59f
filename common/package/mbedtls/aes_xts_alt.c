/* Mbed TLS's XTS (IEEE 1619), which MBEDTLS_AES_ALT takes away along with its AES. */
#include "adapter.h"

#if defined(MBEDTLS_AES_C) && defined(MBEDTLS_AES_ALT) && defined(MBEDTLS_CIPHER_MODE_XTS)
#include "../../lib/declassify.h"

#define MAX_DATA_UNIT (16ul << 20)

void mbedtls_aes_xts_init(mbedtls_aes_xts_context *ctx) { allaes_wipe(ctx, sizeof *ctx); }

void mbedtls_aes_xts_free(mbedtls_aes_xts_context *ctx)
{
    if (ctx)
        allaes_wipe(ctx, sizeof *ctx);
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

/* Multiplies by x. The tweak is little-endian. */
static void next_tweak(unsigned char next[16], const unsigned char tweak[16])
{
    uint32_t carry = opaque(0u - (tweak[15] >> 7)) & 0x87;
    for (size_t i = 0; i < 16; i++) {
        uint32_t byte = tweak[i];
        next[i] = (unsigned char)(byte << 1 ^ carry);
        carry = byte >> 7;
    }
}

static int crypt_block(mbedtls_aes_xts_context *ctx, int mode, const unsigned char tweak[16], unsigned char *out,
                       const unsigned char *in)
{
    xor_block(out, in, tweak);
    int error = mbedtls_aes_crypt_ecb(&ctx->data, mode, out, out);
    xor_block(out, out, tweak);
    return error;
}

/* The last whole block and the `tail` bytes after it, by ciphertext stealing. Decryption swaps the two tweaks. */
static int steal(mbedtls_aes_xts_context *ctx, int mode, unsigned char tweaks[2][16], unsigned char *out,
                 const unsigned char *in, size_t tail)
{
    int decrypting = mode == MBEDTLS_AES_DECRYPT;
    next_tweak(tweaks[1], tweaks[0]);
    int error = crypt_block(ctx, mode, tweaks[decrypting], out, in);
    for (size_t i = 0; i < tail; i++) {
        unsigned char stolen = out[i];
        out[i] = in[16 + i];
        out[16 + i] = stolen;
    }
    return error ? error : crypt_block(ctx, mode, tweaks[!decrypting], out, out);
}

int mbedtls_aes_crypt_xts(mbedtls_aes_xts_context *ctx, int mode, size_t length, const unsigned char data_unit[16],
                          const unsigned char *input, unsigned char *output)
{
    if (!is_aes_mode(mode))
        return MBEDTLS_ERR_AES_BAD_INPUT_DATA;
    if (length < 16 || length > MAX_DATA_UNIT)
        return MBEDTLS_ERR_AES_INVALID_INPUT_LENGTH;
    size_t tail = length % 16, plain = tail ? length - tail - 16 : length;
    unsigned char tweaks[2][16];
    int error = mbedtls_aes_crypt_ecb(&ctx->tweak, MBEDTLS_AES_ENCRYPT, data_unit, tweaks[0]);
    for (size_t done = 0; done < plain && !error; done += 16) {
        error = crypt_block(ctx, mode, tweaks[0], output + done, input + done);
        next_tweak(tweaks[0], tweaks[0]);
    }
    if (tail && !error)
        error = steal(ctx, mode, tweaks, output + plain, input + plain, tail);
    allaes_wipe(tweaks, sizeof tweaks);
    return error;
}

#endif
