/* Mbed TLS's CMAC. Its own goes through the cipher layer for every block, and ours is one chained loop. */
#define MBEDTLS_ALLOW_PRIVATE_ACCESS
#include "adapter.h"

#if defined(MBEDTLS_CMAC_C) && defined(MBEDTLS_CMAC_ALT) && defined(MBEDTLS_AES_ALT)
#include "mbedtls/cmac.h"
#include "mbedtls/platform.h"

/* 0 unless it is AES in ECB. */
static size_t aes_key_bits(const mbedtls_cipher_info_t *info)
{
#ifdef MBEDTLS_AES_C
    if (info->type == MBEDTLS_CIPHER_AES_128_ECB)
        return 128;
    if (info->type == MBEDTLS_CIPHER_AES_192_ECB)
        return 192;
    if (info->type == MBEDTLS_CIPHER_AES_256_ECB)
        return 256;
#endif
    (void)info;
    return 0;
}

/* ---- Triple DES, the one other cipher that Mbed TLS's CMAC takes ---- */

#ifdef MBEDTLS_DES_C
#define IS_DES(info) ((info)->type == MBEDTLS_CIPHER_DES_EDE3_ECB)
#else
#define IS_DES(info) 0
#endif

static int des_encrypt(mbedtls_cipher_context_t *ctx, unsigned char block[8])
{
    size_t len;
    return mbedtls_cipher_update(ctx, block, 8, block, &len);
}

static int des_update(mbedtls_cipher_context_t *ctx, const unsigned char *input, size_t len)
{
    unsigned char *mac = ctx->cmac_ctx->des.mac, *used = &ctx->cmac_ctx->des.used;
    int error = 0;
    for (size_t i = 0; i < len && !error; i++) {
        if (*used == 8) {
            error = des_encrypt(ctx, mac);
            *used = 0;
        }
        mac[(*used)++] ^= input[i];
    }
    return error;
}

/* Multiplies by x in the field of 64-bit blocks. */
static void des_double(unsigned char block[8])
{
    unsigned carry = (0u - (block[0] >> 7)) & 0x1b;
    for (size_t i = 8; i--;) {
        unsigned byte = block[i];
        block[i] = (unsigned char)(byte << 1 ^ carry);
        carry = byte >> 7;
    }
}

static int des_finish(mbedtls_cipher_context_t *ctx, unsigned char *output)
{
    unsigned char subkey[8] = {0}, *mac = ctx->cmac_ctx->des.mac, used = ctx->cmac_ctx->des.used;
    int error = des_encrypt(ctx, subkey);
    des_double(subkey);
    if (used < 8) {
        mac[used] ^= 0x80;
        des_double(subkey);
    }
    allaes_xor_bytes(mac, mac, subkey, 8);
    if (!error)
        error = des_encrypt(ctx, mac);
    if (!error)
        allaes_copy_bytes(output, mac, 8);
    allaes_wipe(subkey, sizeof subkey);
    allaes_wipe(&ctx->cmac_ctx->des, sizeof ctx->cmac_ctx->des);
    return error;
}

/* ---- The calls ---- */

static int is_started(const mbedtls_cipher_context_t *ctx) { return ctx && ctx->cipher_info && ctx->cmac_ctx; }

/* Null if the cipher has been given a key for decryption since. */
static allaes_cmac_stream *aes_stream(mbedtls_cipher_context_t *ctx)
{
    allaes_cmac_stream *stream = &ctx->cmac_ctx->aes;
    stream->key = enc_view(&((const mbedtls_aes_context *)ctx->cipher_ctx)->key);
    return stream->key.encrypt ? stream : NULL;
}

int mbedtls_cipher_cmac_starts(mbedtls_cipher_context_t *ctx, const unsigned char *key, size_t keybits)
{
    if (!ctx || !ctx->cipher_info || !key)
        return MBEDTLS_ERR_CIPHER_BAD_INPUT_DATA;
    int error = mbedtls_cipher_setkey(ctx, key, (int)keybits, MBEDTLS_ENCRYPT);
    if (error)
        return error;
    if (!aes_key_bits(ctx->cipher_info) && !IS_DES(ctx->cipher_info))
        return MBEDTLS_ERR_CIPHER_BAD_INPUT_DATA;
#if defined(MBEDTLS_USE_PSA_CRYPTO) && (MBEDTLS_VERSION_MAJOR < 3 || !defined(MBEDTLS_DEPRECATED_REMOVED))
    if (ctx->psa_enabled) /* it then holds no AES context */
        return MBEDTLS_ERR_CIPHER_FEATURE_UNAVAILABLE;
#endif
    if (!ctx->cmac_ctx)
        ctx->cmac_ctx = mbedtls_calloc(1, sizeof *ctx->cmac_ctx);
    return ctx->cmac_ctx ? mbedtls_cipher_cmac_reset(ctx) : MBEDTLS_ERR_CIPHER_ALLOC_FAILED;
}

int mbedtls_cipher_cmac_reset(mbedtls_cipher_context_t *ctx)
{
    if (!is_started(ctx))
        return MBEDTLS_ERR_CIPHER_BAD_INPUT_DATA;
    allaes_cmac_start(&ctx->cmac_ctx->aes, (allaes_enc_view){NULL, NULL});
    if (IS_DES(ctx->cipher_info))
        allaes_wipe(&ctx->cmac_ctx->des, sizeof ctx->cmac_ctx->des);
    return 0;
}

int mbedtls_cipher_cmac_update(mbedtls_cipher_context_t *ctx, const unsigned char *input, size_t ilen)
{
    if (!is_started(ctx) || !input)
        return MBEDTLS_ERR_CIPHER_BAD_INPUT_DATA;
    if (IS_DES(ctx->cipher_info))
        return des_update(ctx, input, ilen);
    allaes_cmac_stream *stream = aes_stream(ctx);
    if (!stream)
        return MBEDTLS_ERR_CIPHER_BAD_INPUT_DATA;
    allaes_cmac_update(stream, input, ilen);
    return 0;
}

int mbedtls_cipher_cmac_finish(mbedtls_cipher_context_t *ctx, unsigned char *output)
{
    if (!is_started(ctx) || !output)
        return MBEDTLS_ERR_CIPHER_BAD_INPUT_DATA;
    if (IS_DES(ctx->cipher_info))
        return des_finish(ctx, output);
    allaes_cmac_stream *stream = aes_stream(ctx);
    if (!stream)
        return MBEDTLS_ERR_CIPHER_BAD_INPUT_DATA;
    allaes_cmac_finish(stream, output);
    return 0;
}

#ifdef MBEDTLS_AES_C
/* It needs no heap. */
static int aes_cmac(const unsigned char *key, size_t bits, const unsigned char *input, size_t len, unsigned char *tag)
{
    mbedtls_aes_context aes;
    mbedtls_aes_init(&aes);
    int error = mbedtls_aes_setkey_enc(&aes, key, (unsigned)bits);
    if (!error)
        allaes_cmac(enc_view(&aes.key), tag, input, len);
    mbedtls_aes_free(&aes);
    return error;
}

/* RFC 4615: a key of another length is first made one of 16 bytes. */
int mbedtls_aes_cmac_prf_128(const unsigned char *key, size_t key_len, const unsigned char *input, size_t in_len,
                             unsigned char output[16])
{
    unsigned char short_key[16] = {0};
    if (!key || !input || !output)
        return MBEDTLS_ERR_CIPHER_BAD_INPUT_DATA;
    if (key_len != 16) {
        aes_cmac(short_key, 128, key, key_len, short_key);
        key = short_key;
    }
    int error = aes_cmac(key, 128, input, in_len, output);
    allaes_wipe(short_key, sizeof short_key);
    return error;
}
#endif

int mbedtls_cipher_cmac(const mbedtls_cipher_info_t *cipher_info, const unsigned char *key, size_t keylen,
                        const unsigned char *input, size_t ilen, unsigned char *output)
{
    if (!cipher_info || !key || !input || !output)
        return MBEDTLS_ERR_CIPHER_BAD_INPUT_DATA;
#ifdef MBEDTLS_AES_C
    if (keylen && keylen == aes_key_bits(cipher_info))
        return aes_cmac(key, keylen, input, ilen, output);
#endif
    mbedtls_cipher_context_t ctx;
    mbedtls_cipher_init(&ctx);
    int error = mbedtls_cipher_setup(&ctx, cipher_info);
    if (!error)
        error = mbedtls_cipher_cmac_starts(&ctx, key, keylen);
    if (!error)
        error = mbedtls_cipher_cmac_update(&ctx, input, ilen);
    if (!error)
        error = mbedtls_cipher_cmac_finish(&ctx, output);
    mbedtls_cipher_free(&ctx);
    return error;
}

#endif
