/* Mbed TLS's GCM. It takes every tag length from 4 to 16, so a stream makes the whole tag and then cuts it. */
#include "adapter.h"

#if defined(MBEDTLS_GCM_C) && defined(MBEDTLS_GCM_ALT)
#include "mbedtls/gcm.h"

#include <string.h>

static int error_of(allaes_status status)
{
    if (status == ALLAES_ERR_AUTH)
        return MBEDTLS_ERR_GCM_AUTH_FAILED;
    return status == ALLAES_OK ? 0 : MBEDTLS_ERR_GCM_BAD_INPUT;
}

static int is_tag_len(size_t len) { return len >= 4 && len <= 16; }

/* Mbed TLS lets a context be moved, so the pointers inside it are renewed on each use. */
static const allaes_gcm *gcm_of(mbedtls_gcm_context *ctx)
{
    if (ctx->cipher.id != MBEDTLS_CIPHER_ID_NONE)
        ctx->gcm.key = allaes_mbedtls_cipher_as_ctr(&ctx->cipher);
    return &ctx->gcm;
}

static allaes_gcm_stream *stream_of(mbedtls_gcm_context *ctx)
{
    ctx->stream.gcm = gcm_of(ctx);
    return &ctx->stream;
}

static int start(mbedtls_gcm_context *ctx, int mode, const unsigned char *iv, size_t iv_len)
{
    if (mode != MBEDTLS_GCM_ENCRYPT && mode != MBEDTLS_GCM_DECRYPT)
        return MBEDTLS_ERR_GCM_BAD_INPUT;
    ctx->mode = mode;
    return error_of(allaes_gcm_start(&ctx->stream, gcm_of(ctx), iv, iv_len));
}

static int add_aad(mbedtls_gcm_context *ctx, const unsigned char *add, size_t add_len)
{
    return add_len ? error_of(allaes_gcm_aad(stream_of(ctx), add, add_len)) : 0;
}

/* The output may overlap the input if it starts first. */
static int update(mbedtls_gcm_context *ctx, unsigned char *output, const unsigned char *input, size_t length)
{
    if (length == 0)
        return 0;
    if (overlaps_in_part(output, input, length)) {
        if (output > input || !fits(ctx->stream.text_len, length, GCM_MAX_TEXT_LEN))
            return MBEDTLS_ERR_GCM_BAD_INPUT;
        input = memmove(output, input, length);
    }
    if (ctx->mode == MBEDTLS_GCM_ENCRYPT)
        return error_of(allaes_gcm_encrypt(stream_of(ctx), output, input, length));
    return error_of(allaes_gcm_decrypt(stream_of(ctx), output, input, length));
}

static int finish(mbedtls_gcm_context *ctx, unsigned char *tag, size_t tag_len)
{
    unsigned char whole[16];
    if (!is_tag_len(tag_len) || allaes_gcm_finish(stream_of(ctx), whole, sizeof whole) != ALLAES_OK)
        return MBEDTLS_ERR_GCM_BAD_INPUT;
    memcpy(tag, whole, tag_len);
    allaes_wipe(whole, sizeof whole);
    return 0;
}

static void close_gcm(mbedtls_gcm_context *ctx)
{
    allaes_wipe(&ctx->gcm, sizeof ctx->gcm);
    allaes_wipe(&ctx->stream, sizeof ctx->stream);
    ctx->mode = 0;
}

void mbedtls_gcm_init(mbedtls_gcm_context *ctx)
{
    init_cipher(&ctx->cipher);
    close_gcm(ctx);
}

void mbedtls_gcm_free(mbedtls_gcm_context *ctx)
{
    if (ctx) {
        allaes_mbedtls_cipher_wipe(&ctx->cipher);
        close_gcm(ctx);
    }
}

int mbedtls_gcm_setkey(mbedtls_gcm_context *ctx, mbedtls_cipher_id_t cipher, const unsigned char *key,
                       unsigned int keybits)
{
    if (allaes_mbedtls_cipher_setkey(&ctx->cipher, cipher, key, keybits)) {
        close_gcm(ctx);
        return MBEDTLS_ERR_GCM_BAD_INPUT;
    }
    allaes_wipe(&ctx->stream, sizeof ctx->stream);
    allaes_gcm_init(&ctx->gcm, allaes_mbedtls_cipher_as_ctr(&ctx->cipher));
    return 0;
}

/* A TLS record takes the quicker calls for a whole message. They write nothing if they refuse a length, and the stream
 * then takes the rare tag lengths and overlaps, and refuses the rest. */
int mbedtls_gcm_crypt_and_tag(mbedtls_gcm_context *ctx, int mode, size_t length, const unsigned char *iv, size_t iv_len,
                              const unsigned char *add, size_t add_len, const unsigned char *input,
                              unsigned char *output, size_t tag_len, unsigned char *tag)
{
    if (mode == MBEDTLS_GCM_ENCRYPT && !overlaps_in_part(output, input, length) &&
        allaes_gcm_seal(gcm_of(ctx), output, tag, tag_len, iv, iv_len, add, add_len, input, length) == ALLAES_OK)
        return 0;
    int error = is_tag_len(tag_len) ? start(ctx, mode, iv, iv_len) : MBEDTLS_ERR_GCM_BAD_INPUT;
    if (!error)
        error = add_aad(ctx, add, add_len);
    if (!error)
        error = update(ctx, output, input, length);
    return error ? error : finish(ctx, tag, tag_len);
}

int mbedtls_gcm_auth_decrypt(mbedtls_gcm_context *ctx, size_t length, const unsigned char *iv, size_t iv_len,
                             const unsigned char *add, size_t add_len, const unsigned char *tag, size_t tag_len,
                             const unsigned char *input, unsigned char *output)
{
    if (!overlaps_in_part(output, input, length)) {
        allaes_status status =
            allaes_gcm_open(gcm_of(ctx), output, tag, tag_len, iv, iv_len, add, add_len, input, length);
        if (status != ALLAES_ERR_LENGTH)
            return error_of(status);
    }
    unsigned char expected[16];
    int error = mbedtls_gcm_crypt_and_tag(ctx, MBEDTLS_GCM_DECRYPT, length, iv, iv_len, add, add_len, input, output,
                                          tag_len, expected);
    if (!error && allaes_verify_tag(tag, expected, tag_len) != ALLAES_OK) {
        allaes_wipe(output, length);
        error = MBEDTLS_ERR_GCM_AUTH_FAILED;
    }
    allaes_wipe(expected, sizeof expected);
    return error;
}

#if MBEDTLS_VERSION_MAJOR >= 3
int mbedtls_gcm_starts(mbedtls_gcm_context *ctx, int mode, const unsigned char *iv, size_t iv_len)
{
    return start(ctx, mode, iv, iv_len);
}

int mbedtls_gcm_update_ad(mbedtls_gcm_context *ctx, const unsigned char *add, size_t add_len)
{
    return add_aad(ctx, add, add_len);
}

int mbedtls_gcm_update(mbedtls_gcm_context *ctx, const unsigned char *input, size_t input_length, unsigned char *output,
                       size_t output_size, size_t *output_length)
{
    if (output_size < input_length)
        return MBEDTLS_ERR_GCM_BUFFER_TOO_SMALL;
    int error = update(ctx, output, input, input_length);
    *output_length = error ? 0 : input_length;
    return error;
}

int mbedtls_gcm_finish(mbedtls_gcm_context *ctx, unsigned char *output, size_t output_size, size_t *output_length,
                       unsigned char *tag, size_t tag_len)
{
    (void)output; /* no text is ever held back */
    (void)output_size;
    *output_length = 0;
    return finish(ctx, tag, tag_len);
}
#else
int mbedtls_gcm_starts(mbedtls_gcm_context *ctx, int mode, const unsigned char *iv, size_t iv_len,
                       const unsigned char *add, size_t add_len)
{
    int error = start(ctx, mode, iv, iv_len);
    return error ? error : add_aad(ctx, add, add_len);
}

int mbedtls_gcm_update(mbedtls_gcm_context *ctx, size_t length, const unsigned char *input, unsigned char *output)
{
    return update(ctx, output, input, length);
}

int mbedtls_gcm_finish(mbedtls_gcm_context *ctx, unsigned char *tag, size_t tag_len)
{
    return finish(ctx, tag, tag_len);
}
#endif

#endif
