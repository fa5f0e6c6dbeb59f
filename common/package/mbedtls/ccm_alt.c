/* Mbed TLS's CCM and CCM*. */
#include "adapter.h"

#if defined(MBEDTLS_CCM_C) && defined(MBEDTLS_CCM_ALT)
#include "mbedtls/ccm.h"
#include "mbedtls/error.h"

static int error_of(allaes_status status)
{
    return status == ALLAES_OK         ? 0
           : status == ALLAES_ERR_AUTH ? MBEDTLS_ERR_CCM_AUTH_FAILED
                                       : MBEDTLS_ERR_CCM_BAD_INPUT;
}

static int has_key(const mbedtls_ccm_context *ctx) { return ctx->cipher.id != MBEDTLS_CIPHER_ID_NONE; }

static allaes_enc_view key_of(mbedtls_ccm_context *ctx) { return allaes_mbedtls_cipher_as_enc(&ctx->cipher); }

void mbedtls_ccm_init(mbedtls_ccm_context *ctx)
{
    init_cipher(&ctx->cipher);
    allaes_wipe(&ctx->message, sizeof ctx->message);
}

void mbedtls_ccm_free(mbedtls_ccm_context *ctx)
{
    if (ctx) {
        allaes_mbedtls_cipher_wipe(&ctx->cipher);
        allaes_wipe(&ctx->message, sizeof ctx->message);
    }
}

int mbedtls_ccm_setkey(mbedtls_ccm_context *ctx, mbedtls_cipher_id_t cipher, const unsigned char *key,
                       unsigned int keybits)
{
    allaes_wipe(&ctx->message, sizeof ctx->message);
    return allaes_mbedtls_cipher_setkey(&ctx->cipher, cipher, key, keybits) ? MBEDTLS_ERR_CCM_BAD_INPUT : 0;
}

int mbedtls_ccm_encrypt_and_tag(mbedtls_ccm_context *ctx, size_t length, const unsigned char *iv, size_t iv_len,
                                const unsigned char *ad, size_t ad_len, const unsigned char *input,
                                unsigned char *output, unsigned char *tag, size_t tag_len)
{
    if (!has_key(ctx))
        return MBEDTLS_ERR_CCM_BAD_INPUT;
    return error_of(allaes_ccm_seal(key_of(ctx), output, tag, tag_len, iv, iv_len, ad, ad_len, input, length));
}

int mbedtls_ccm_auth_decrypt(mbedtls_ccm_context *ctx, size_t length, const unsigned char *iv, size_t iv_len,
                             const unsigned char *ad, size_t ad_len, const unsigned char *input, unsigned char *output,
                             const unsigned char *tag, size_t tag_len)
{
    if (!has_key(ctx))
        return MBEDTLS_ERR_CCM_BAD_INPUT;
    return error_of(allaes_ccm_open(key_of(ctx), output, tag, tag_len, iv, iv_len, ad, ad_len, input, length));
}

int mbedtls_ccm_star_encrypt_and_tag(mbedtls_ccm_context *ctx, size_t length, const unsigned char *iv, size_t iv_len,
                                     const unsigned char *ad, size_t ad_len, const unsigned char *input,
                                     unsigned char *output, unsigned char *tag, size_t tag_len)
{
    if (tag_len == 0 && has_key(ctx))
        return error_of(allaes_ccm_star_xor(key_of(ctx), output, iv, iv_len, input, length));
    return mbedtls_ccm_encrypt_and_tag(ctx, length, iv, iv_len, ad, ad_len, input, output, tag, tag_len);
}

int mbedtls_ccm_star_auth_decrypt(mbedtls_ccm_context *ctx, size_t length, const unsigned char *iv, size_t iv_len,
                                  const unsigned char *ad, size_t ad_len, const unsigned char *input,
                                  unsigned char *output, const unsigned char *tag, size_t tag_len)
{
    if (tag_len == 0 && has_key(ctx))
        return error_of(allaes_ccm_star_xor(key_of(ctx), output, iv, iv_len, input, length));
    return mbedtls_ccm_auth_decrypt(ctx, length, iv, iv_len, ad, ad_len, input, output, tag, tag_len);
}

#if MBEDTLS_VERSION_MAJOR >= 3
DEFINE_SCRUBBED(scrubbed, 224)

/* Mbed TLS lets a context be moved, so the pointer inside it is renewed on each use. */
static allaes_ccm_state *state_of(mbedtls_ccm_context *ctx)
{
    ctx->message.state.key = key_of(ctx);
    return &ctx->message.state;
}

/* A nonce or lengths that come during a message begin another, which inherits neither. */
static void drop_running_message(mbedtls_ccm_context *ctx)
{
    if (ctx->message.running)
        allaes_wipe(&ctx->message, sizeof ctx->message);
}

static allaes_status begin(mbedtls_ccm_context *ctx)
{
    if (ctx->message.tag_len == 0) {
        /* With no tag the length need not be known, so the text may run as far as the counter does. */
        size_t counter_len = 15 - ctx->message.nonce_len;
        if (ctx->message.mode != MBEDTLS_CCM_STAR_ENCRYPT && ctx->message.mode != MBEDTLS_CCM_STAR_DECRYPT)
            return ALLAES_ERR_LENGTH;
        ctx->message.text_left = counter_len < sizeof(size_t) ? ((size_t)1 << 8 * counter_len) - 1 : SIZE_MAX;
    }
    return allaes_ccm_begin(&ctx->message.state, key_of(ctx), ctx->message.tag_len, ctx->message.nonce,
                            ctx->message.nonce_len, ctx->message.aad_left, ctx->message.text_left);
}

static int begin_if_ready(mbedtls_ccm_context *ctx)
{
    if (!ctx->message.nonce_len || !ctx->message.has_lengths)
        return 0;
    ctx->message.running = has_key(ctx) && scrubbed(begin(ctx)) == ALLAES_OK;
    ctx->message.refused = !ctx->message.running;
    return ctx->message.refused ? MBEDTLS_ERR_CCM_BAD_INPUT : 0;
}

int mbedtls_ccm_starts(mbedtls_ccm_context *ctx, int mode, const unsigned char *iv, size_t iv_len)
{
    if (iv_len < 7 || iv_len > sizeof ctx->message.nonce)
        return MBEDTLS_ERR_CCM_BAD_INPUT;
    drop_running_message(ctx);
    allaes_copy_bytes(ctx->message.nonce, iv, iv_len);
    ctx->message.nonce_len = iv_len;
    ctx->message.mode = mode;
    return begin_if_ready(ctx);
}

int mbedtls_ccm_set_lengths(mbedtls_ccm_context *ctx, size_t total_ad_len, size_t plaintext_len, size_t tag_len)
{
    if (!allaes_is_ccm_star_tag_len(tag_len))
        return MBEDTLS_ERR_CCM_BAD_INPUT;
    drop_running_message(ctx);
    ctx->message.aad_left = total_ad_len;
    ctx->message.text_left = plaintext_len;
    ctx->message.tag_len = tag_len;
    ctx->message.has_lengths = 1;
    return begin_if_ready(ctx);
}

int mbedtls_ccm_update_ad(mbedtls_ccm_context *ctx, const unsigned char *ad, size_t ad_len)
{
    if (ad_len == 0)
        return 0;
    if (!ctx->message.running || ad_len > ctx->message.aad_left)
        return MBEDTLS_ERR_CCM_BAD_INPUT;
    ctx->message.aad_left -= ad_len;
    allaes_ccm_add_aad(state_of(ctx), ad, ad_len);
    return error_of(scrubbed(ALLAES_OK));
}

int mbedtls_ccm_update(mbedtls_ccm_context *ctx, const unsigned char *input, size_t input_len, unsigned char *output,
                       size_t output_size, size_t *output_len)
{
    int mode = ctx->message.mode;
    if (!ctx->message.running || input_len > ctx->message.text_left || input_len > output_size ||
        (input_len && ctx->message.tag_len && ctx->message.aad_left))
        return MBEDTLS_ERR_CCM_BAD_INPUT;
    ctx->message.text_left -= input_len;
    *output_len = input_len;
    allaes_ccm_crypt(state_of(ctx), output, input, input_len,
                     mode == MBEDTLS_CCM_DECRYPT || mode == MBEDTLS_CCM_STAR_DECRYPT);
    return error_of(scrubbed(ALLAES_OK));
}

int mbedtls_ccm_finish(mbedtls_ccm_context *ctx, unsigned char *tag, size_t tag_len)
{
    if (ctx->message.refused)
        return MBEDTLS_ERR_ERROR_CORRUPTION_DETECTED; /* as Mbed TLS's own CCM does */
    if (!ctx->message.running || tag_len != ctx->message.tag_len || ctx->message.aad_left ||
        (tag_len && ctx->message.text_left))
        return MBEDTLS_ERR_CCM_BAD_INPUT;
    if (tag)
        allaes_copy_bytes(tag, allaes_ccm_end(state_of(ctx)), tag_len);
    allaes_wipe(&ctx->message, sizeof ctx->message);
    return error_of(scrubbed(ALLAES_OK));
}
#endif

#endif
