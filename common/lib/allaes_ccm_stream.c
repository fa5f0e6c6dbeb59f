/* CCM in pieces: holds the caller to the lengths and the order that the first block declared. */
#include "ccm.h"
#include "masked.h"
#include "modes.h"

DEFINE_SCRUBBED(scrubbed, 256)

/* A stream that was wiped, finished or refused has no tag length. */
static int is_open(const allaes_ccm_stream *stream) { return stream->tag_len != 0; }

/* Returns whether the stream's engine is masked, and if so describes it. */
ALLAES_INLINE int has_masked(allaes_masked *engine, const allaes_ccm_stream *stream)
{
    if (!is_masked(stream->state.key.encrypt))
        return 0;
    describe_masked(engine, stream->state.key.encrypt, stream->state.key.key);
    return 1;
}

allaes_status allaes_ccm_start(allaes_ccm_stream *stream, allaes_enc_view key, size_t tag_len, const uint8_t *nonce,
                               size_t nonce_len, size_t aad_len, size_t len)
{
    allaes_masked engine;
    allaes_wipe(stream, sizeof *stream);
    if (tag_len == 0)
        return ALLAES_ERR_LENGTH;
    stream->state.key.encrypt = key.encrypt;
    stream->state.key.key = key.key;
    allaes_status status = has_masked(&engine, stream)
                               ? engine.ccm_begin(&engine, stream, tag_len, nonce, nonce_len, aad_len, len)
                               : allaes_ccm_begin(&stream->state, key, tag_len, nonce, nonce_len, aad_len, len);
    if (status == ALLAES_ERR_LENGTH)
        return status;
    stream->aad_left = aad_len;
    stream->text_left = len;
    stream->tag_len = (uint8_t)tag_len;
    return scrubbed(status);
}

allaes_status allaes_ccm_aad(allaes_ccm_stream *stream, const uint8_t *aad, size_t len)
{
    if (!is_open(stream))
        return ALLAES_ERR_STATE;
    if (len > stream->aad_left)
        return ALLAES_ERR_LENGTH;
    stream->aad_left -= len;
    allaes_masked engine;
    if (has_masked(&engine, stream))
        return engine.ccm_add_aad(&engine, stream, aad, len);
    allaes_ccm_add_aad(&stream->state, aad, len);
    return scrubbed(ALLAES_OK);
}

static allaes_status take_text(allaes_ccm_stream *stream, uint8_t *out, const uint8_t *in, size_t len, int decrypting)
{
    if (!is_open(stream) || stream->aad_left)
        return ALLAES_ERR_STATE;
    if (len > stream->text_left)
        return ALLAES_ERR_LENGTH;
    stream->text_left -= len;
    allaes_masked engine;
    if (has_masked(&engine, stream))
        return engine.ccm_crypt(&engine, stream, out, in, len, decrypting);
    allaes_ccm_crypt(&stream->state, out, in, len, decrypting);
    return scrubbed(ALLAES_OK);
}

allaes_status allaes_ccm_encrypt(allaes_ccm_stream *stream, uint8_t *out, const uint8_t *in, size_t len)
{
    return take_text(stream, out, in, len, 0);
}

allaes_status allaes_ccm_decrypt(allaes_ccm_stream *stream, uint8_t *out, const uint8_t *in, size_t len)
{
    return take_text(stream, out, in, len, 1);
}

/* Writes `new_tag` if that is given, and checks `old_tag` if not. */
ALLAES_NOINLINE static allaes_status end(allaes_ccm_stream *stream, uint8_t *new_tag, const uint8_t *old_tag,
                                         size_t tag_len)
{
    if (!is_open(stream) || stream->aad_left || stream->text_left)
        return ALLAES_ERR_STATE;
    if (tag_len != stream->tag_len)
        return ALLAES_ERR_LENGTH;
    allaes_status status = ALLAES_OK;
    allaes_masked engine;
    if (has_masked(&engine, stream))
        status = engine.ccm_end(&engine, stream, new_tag, old_tag, tag_len);
    else if (new_tag)
        allaes_copy_bytes(new_tag, allaes_ccm_end(&stream->state), tag_len);
    else
        status = allaes_compare_tags(old_tag, allaes_ccm_end(&stream->state), tag_len);
    allaes_wipe(stream, sizeof *stream);
    return status;
}

allaes_status allaes_ccm_finish(allaes_ccm_stream *stream, uint8_t *tag, size_t tag_len)
{
    return scrubbed(end(stream, tag, NULL, tag_len));
}

allaes_status allaes_ccm_verify(allaes_ccm_stream *stream, const uint8_t *tag, size_t tag_len)
{
    return scrubbed(end(stream, NULL, tag, tag_len));
}
