/* Mbed TLS's AES keys, ECB, CBC and CTR. ALLAES_MBEDTLS_TABLE picks the table engine over the constant-time one. */
#include "adapter.h"

#if defined(MBEDTLS_AES_C) && defined(MBEDTLS_AES_ALT)

#ifdef ALLAES_MBEDTLS_TABLE
#define ENGINE(bits, function) allaes##bits##_table_##function
#define KEY(direction, bits) (&ctx->key.table_##direction##bits)
#else
#define ENGINE(bits, function) allaes##bits##_##function
#define KEY(direction, bits) (&ctx->key.direction##bits)
#endif

/* Runs STATEMENT(n) if `bits` is a supported key size n. */
#ifdef MBEDTLS_AES_ONLY_128_BIT_KEY_LENGTH
#define FOR_KEY_SIZE(bits, STATEMENT)                                                                                  \
    if (bits == 128)                                                                                                   \
    STATEMENT(128)
#else
#define FOR_KEY_SIZE(bits, STATEMENT)                                                                                  \
    if (bits == 128)                                                                                                   \
        STATEMENT(128);                                                                                                \
    else if (bits == 192)                                                                                              \
        STATEMENT(192);                                                                                                \
    else if (bits == 256)                                                                                              \
    STATEMENT(256)
#endif

#define SET_ENC_KEY(n) (ENGINE(n, setkey)(KEY(enc, n), key), ctx->enc_bits = n)
#define SET_DEC_KEY(n) (ENGINE(n, dec_setkey)(KEY(dec, n), key), ctx->dec_bits = n)
#define GET_CTR_VIEW(n) view = ENGINE(n, as_ctr)(KEY(enc, n))
#define GET_ENC_VIEW(n) view = ENGINE(n, as_enc)(KEY(enc, n))
#define GET_DEC_VIEW(n) view = ENGINE(n, as_dec)(KEY(dec, n))

allaes_ctr_view allaes_mbedtls_aes_as_ctr(const mbedtls_aes_context *ctx)
{
    allaes_ctr_view view = {NULL, NULL};
    FOR_KEY_SIZE(ctx->enc_bits, GET_CTR_VIEW);
    return view;
}

allaes_enc_view allaes_mbedtls_aes_as_enc(const mbedtls_aes_context *ctx)
{
    allaes_enc_view view = {NULL, NULL};
    FOR_KEY_SIZE(ctx->enc_bits, GET_ENC_VIEW);
    return view;
}

void mbedtls_aes_init(mbedtls_aes_context *ctx) { allaes_wipe(ctx, sizeof *ctx); }

void mbedtls_aes_free(mbedtls_aes_context *ctx)
{
    if (ctx)
        allaes_wipe(ctx, sizeof *ctx);
}

int mbedtls_aes_setkey_enc(mbedtls_aes_context *ctx, const unsigned char *key, unsigned int keybits)
{
    ctx->enc_bits = ctx->dec_bits = 0;
    FOR_KEY_SIZE(keybits, SET_ENC_KEY);
    return ctx->enc_bits ? 0 : MBEDTLS_ERR_AES_INVALID_KEY_LENGTH;
}

int mbedtls_internal_aes_encrypt(mbedtls_aes_context *ctx, const unsigned char input[16], unsigned char output[16])
{
    allaes_enc_view key = allaes_mbedtls_aes_as_enc(ctx);
    if (!key.encrypt)
        return MBEDTLS_ERR_AES_BAD_INPUT_DATA;
    allaes_encrypt_block(key, output, input);
    return 0;
}

#ifndef MBEDTLS_BLOCK_CIPHER_NO_DECRYPT
static allaes_dec_view as_dec(const mbedtls_aes_context *ctx)
{
    allaes_dec_view view = {NULL, NULL};
    FOR_KEY_SIZE(ctx->dec_bits, GET_DEC_VIEW);
    return view;
}

int mbedtls_aes_setkey_dec(mbedtls_aes_context *ctx, const unsigned char *key, unsigned int keybits)
{
    ctx->enc_bits = ctx->dec_bits = 0;
    FOR_KEY_SIZE(keybits, SET_DEC_KEY);
    return ctx->dec_bits ? 0 : MBEDTLS_ERR_AES_INVALID_KEY_LENGTH;
}

int mbedtls_internal_aes_decrypt(mbedtls_aes_context *ctx, const unsigned char input[16], unsigned char output[16])
{
    allaes_dec_view key = as_dec(ctx);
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
    if (!(mode == MBEDTLS_AES_ENCRYPT ? ctx->enc_bits : ctx->dec_bits))
        return MBEDTLS_ERR_AES_BAD_INPUT_DATA;
    allaes_status status = mode == MBEDTLS_AES_ENCRYPT
                               ? allaes_cbc_encrypt(allaes_mbedtls_aes_as_enc(ctx), iv, output, input, length)
                               : allaes_cbc_decrypt(as_dec(ctx), iv, output, input, length);
    return status == ALLAES_OK ? 0 : MBEDTLS_ERR_AES_BAD_INPUT_DATA;
}
#endif

#ifdef MBEDTLS_CIPHER_MODE_CTR
/* Mbed TLS keeps the stream's position in the caller's three variables, so each call starts a stream afresh. */
int mbedtls_aes_crypt_ctr(mbedtls_aes_context *ctx, size_t length, size_t *nc_off, unsigned char nonce_counter[16],
                          unsigned char stream_block[16], const unsigned char *input, unsigned char *output)
{
    size_t offset = *nc_off;
    if (offset > 15 || !ctx->enc_bits)
        return MBEDTLS_ERR_AES_BAD_INPUT_DATA;
    size_t head = offset ? smaller(length, 16 - offset) : 0;
    size_t tail =
        length > head ? (length - head - 1) % 16 + 1 : 0; /* the last block's keystream is kept, even if spent */
    allaes_xor_bytes(output, input, stream_block + offset, head);

    allaes_ctr ctr;
    allaes_ctr_init(&ctr, allaes_mbedtls_aes_as_ctr(ctx), nonce_counter);
    allaes_status status = allaes_ctr_xor(&ctr, output + head, input + head, length - head - tail);
    if (tail && status == ALLAES_OK) {
        allaes_wipe(stream_block, 16);
        status = allaes_ctr_xor(&ctr, stream_block, stream_block, 16);
        allaes_xor_bytes(output + length - tail, input + length - tail, stream_block, tail);
    }
    allaes_copy_bytes(nonce_counter, ctr.counter, 16);
    *nc_off = (offset + length) % 16;
    return status == ALLAES_OK ? 0 : MBEDTLS_ERR_AES_BAD_INPUT_DATA;
}
#endif

#endif
