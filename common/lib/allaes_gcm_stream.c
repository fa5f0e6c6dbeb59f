/* GCM in pieces, and with nonces of any length. */
#include "declassify.h"
#include "gcm.h"

/* Word offsets in a stream's pads. Only a secret counter holds a block back, and its keystream never reaches it. */
enum { TAG_PAD = 0, KEYSTREAM = 4, HELD = 12 };

DEFINE_SCRUBBED(scrubbed, 256)

static allaes_status status_of(uint8_t state)
{
    return state == CLOSED ? ALLAES_ERR_STATE : state == RNG_FAILED ? ALLAES_ERR_RNG : ALLAES_OK;
}

/* ---- The hash ---- */

static void hash_blocks(allaes_gcm_stream *stream, const void *in, size_t blocks)
{
    hash_with(stream->gcm, stream->hash, in, blocks);
}

/* Hashes more of a field. Its last 1 to 16 bytes wait, XORed into the hash, so the cost is alike however it ends. */
static void hash_bytes(allaes_gcm_stream *stream, const uint8_t *in, size_t len, uint64_t so_far)
{
    size_t offset = so_far % 16;
    if (offset && len) {
        uint8_t *pending = (uint8_t *)stream->hash + offset;
        size_t step = smaller(len, 16 - offset);
        allaes_xor_bytes(pending, pending, in, step);
        in += step;
        len -= step;
    }
    if (!len)
        return;
    if (so_far)
        hash_blocks(stream, allaes_gcm_zeros, 1);
    size_t blocks = (len - 1) / 16;
    if (blocks)
        hash_blocks(stream, in, blocks);
    allaes_gcm_xor_text(stream->hash, stream->hash, in + 16 * blocks, len - 16 * blocks);
}

/* Hashes the block that waits, if one does, and then the lengths of the two fields. */
static void hash_lengths(allaes_gcm_stream *stream, int waits, uint64_t first, uint64_t second)
{
    uint32_t blocks[8];
    zero_block(blocks);
    put_lengths(blocks + 4, first, second);
    hash_blocks(stream, waits ? blocks : blocks + 4, waits ? 2 : 1);
}

/* ---- The keystream ---- */

/* A failure is left in the stream's state. */
static void xor_blocks(allaes_gcm_stream *stream, void *out, const void *in, size_t blocks, uint32_t spare[4])
{
    if (stream->state != RNG_FAILED && xor_keystream(stream->gcm, stream->counter, out, in, blocks, spare) != ALLAES_OK)
        stream->state = RNG_FAILED;
}

static void make_keystream(allaes_gcm_stream *stream, uint32_t *out, size_t blocks)
{
    xor_blocks(stream, out, allaes_gcm_zeros, blocks, NULL);
}

/* A nonce that is not 12 bytes is hashed to make the counter, whose low bits would then give away the hash key. A
 * kernel's time shows where a long run of counters carries, so such a stream asks only for an even counter and the
 * next. If it began on an odd one, it runs a block behind the kernel, and a mask picks the blocks either way. */
static void make_secret_pair(allaes_gcm_stream *stream, uint32_t pair[8])
{
    uint32_t *held = stream->pads + HELD;
    make_keystream(stream, pair, 2);
    for (unsigned i = 0; i < 4; i++) {
        uint32_t first = pair[i], second = pair[4 + i];
        pair[i] = first ^ ((first ^ held[i]) & stream->odd_mask);
        pair[4 + i] = second ^ ((second ^ first) & stream->odd_mask);
        held[i] = second;
    }
}

ALLAES_NOINLINE static void start_secret_counter(allaes_gcm_stream *stream, const uint8_t *nonce, size_t nonce_len)
{
    hash_bytes(stream, nonce, nonce_len, 0);
    hash_lengths(stream, 1, 0, nonce_len);
    allaes_copy_bytes(stream->counter, stream->hash, 16);
    zero_block(stream->hash);
    stream->odd_mask = opaque(0 - (big_endian(stream->counter[3]) & 1));
    make_keystream(stream, stream->pads + HELD, 1);
    stream->counter[3] &= big_endian(~UINT32_C(1));
    make_secret_pair(stream, stream->pads + TAG_PAD);
}

ALLAES_NOINLINE static void refill_keystream(allaes_gcm_stream *stream)
{
    if (stream->secret_counter)
        make_secret_pair(stream, stream->pads + KEYSTREAM);
    else
        make_keystream(stream, stream->pads + KEYSTREAM, 1);
    stream->pad_next = 4 * KEYSTREAM;
    stream->pad_end = 4 * KEYSTREAM + (stream->secret_counter ? 32 : 16);
}

/* Encrypts or decrypts. The bytes of the pads from pad_next to pad_end are keystream that is still unused. */
static allaes_status apply_keystream(allaes_gcm_stream *stream, uint8_t *out, const uint8_t *in, size_t len)
{
    size_t done = 0;
    while (stream->state != RNG_FAILED) {
        size_t left = len - done, step = smaller(left, (size_t)(stream->pad_end - stream->pad_next));
        if (!left)
            return ALLAES_OK;
        if (step) {
            allaes_gcm_xor_text(out + done, in + done, (uint8_t *)stream->pads + stream->pad_next, step);
            stream->pad_next = (uint8_t)(stream->pad_next + step);
        } else if (stream->secret_counter || left < 16) {
            refill_keystream(stream);
        } else {
            step = left / 16 * 16;
            xor_blocks(stream, out + done, in + done, left / 16, left % 16 ? stream->pads + KEYSTREAM : NULL);
            stream->pad_next = 4 * KEYSTREAM;
            stream->pad_end = 4 * KEYSTREAM + (left % 16 ? 16 : 0);
        }
        done += step;
    }
    allaes_wipe(out, len);
    return ALLAES_ERR_RNG;
}

/* ---- The steps of a message. Once the engine has failed, each zeroes its output and says so. ---- */

/* The tag's pad comes with a block of keystream, which fills both lanes of a two-lane engine. */
ALLAES_NOINLINE static allaes_status start(allaes_gcm_stream *stream, const allaes_gcm *gcm, const uint8_t *nonce,
                                           size_t nonce_len)
{
    stream->state = CLOSED; /* if this call is refused, an earlier message must not carry on under its old nonce */
    if (nonce_len == 0 || !fits(0, nonce_len, MAX_HASHED_LEN))
        return ALLAES_ERR_LENGTH;
    if (is_wiped(gcm))
        return ALLAES_ERR_STATE;
    stream->gcm = gcm;
    stream->state = gcm->state;
    stream->aad_len = stream->text_len = 0;
    stream->secret_counter = nonce_len != 12;
    zero_block(stream->hash);

    if (stream->secret_counter) {
        start_secret_counter(stream, nonce, nonce_len);
    } else {
        put_first_counter(stream->counter, nonce);
        make_keystream(stream, stream->pads + TAG_PAD, 2);
    }
    stream->pad_next = 4 * KEYSTREAM;
    stream->pad_end = 4 * KEYSTREAM + 16;
    return status_of(stream->state);
}

ALLAES_NOINLINE static allaes_status add_aad(allaes_gcm_stream *stream, const uint8_t *aad, size_t len)
{
    if (stream->state != OPEN)
        return stream->state == IN_TEXT ? ALLAES_ERR_STATE : status_of(stream->state);
    if (!fits(stream->aad_len, len, MAX_HASHED_LEN))
        return ALLAES_ERR_LENGTH;
    hash_bytes(stream, aad, len, stream->aad_len);
    stream->aad_len += len;
    return ALLAES_OK;
}

static allaes_status check_text(const allaes_gcm_stream *stream, size_t len)
{
    if (stream->state == CLOSED)
        return ALLAES_ERR_STATE;
    return fits(stream->text_len, len, GCM_MAX_TEXT_LEN) ? ALLAES_OK : ALLAES_ERR_LENGTH;
}

static void hash_ciphertext(allaes_gcm_stream *stream, const uint8_t *text, size_t len)
{
    if (stream->state == OPEN) {
        if (stream->aad_len)
            hash_blocks(stream, allaes_gcm_zeros, 1);
        stream->state = IN_TEXT;
    }
    hash_bytes(stream, text, len, stream->text_len);
    stream->text_len += len;
}

ALLAES_NOINLINE static allaes_status encrypt(allaes_gcm_stream *stream, uint8_t *out, const uint8_t *in, size_t len)
{
    allaes_status status = check_text(stream, len);
    if (status == ALLAES_OK)
        status = apply_keystream(stream, out, in, len);
    if (status == ALLAES_OK)
        hash_ciphertext(stream, out, len);
    return status;
}

ALLAES_NOINLINE static allaes_status decrypt(allaes_gcm_stream *stream, uint8_t *out, const uint8_t *in, size_t len)
{
    allaes_status status = check_text(stream, len);
    if (status != ALLAES_OK)
        return status;
    hash_ciphertext(stream, in, len);
    return apply_keystream(stream, out, in, len);
}

/* Writes the tag to `new_tag`, or if that is null compares it with `old_tag`. */
static allaes_status end(allaes_gcm_stream *stream, uint8_t *new_tag, const uint8_t *old_tag, size_t tag_len)
{
    if (stream->state == RNG_FAILED && new_tag)
        allaes_wipe(new_tag, tag_len);
    if (status_of(stream->state) != ALLAES_OK)
        return status_of(stream->state);
    hash_lengths(stream, (stream->state == OPEN ? stream->aad_len : stream->text_len) != 0, stream->aad_len,
                 stream->text_len);
    xor_block(stream->hash, stream->hash, stream->pads + TAG_PAD);
    if (!new_tag)
        return allaes_compare_tags(old_tag, stream->hash, tag_len);
    allaes_copy_bytes(new_tag, stream->hash, tag_len);
    return ALLAES_OK;
}

ALLAES_NOINLINE static allaes_status end_and_wipe(allaes_gcm_stream *stream, uint8_t *new_tag, const uint8_t *old_tag,
                                                  size_t tag_len)
{
    if (!is_tag_len(tag_len))
        return ALLAES_ERR_LENGTH;
    allaes_status status = end(stream, new_tag, old_tag, tag_len);
    allaes_wipe(stream, sizeof *stream);
    return status;
}

ALLAES_NOINLINE allaes_status allaes_gcm_by_stream(const allaes_gcm *gcm, const gcm_message *message)
{
    allaes_gcm_stream stream;
    uint8_t *out = message->out, *new_tag = message->new_tag;
    size_t len = message->len;
    allaes_status status = start(&stream, gcm, message->nonce, message->nonce_len);
    if (status == ALLAES_OK)
        status = add_aad(&stream, message->aad, message->aad_len);
    if (status == ALLAES_ERR_LENGTH || status == ALLAES_ERR_STATE)
        return status;

    if (new_tag)
        apply_keystream(&stream, out, message->in, len);
    hash_ciphertext(&stream, new_tag ? out : message->in, len);
    status = end(&stream, new_tag, message->old_tag, message->tag_len);
    if (status != ALLAES_OK)
        allaes_wipe(out, len);
    else if (!new_tag)
        status = apply_keystream(&stream, out, message->in, len);
    return status;
}

/* ---- The public functions ---- */

/* Wiping a context closes its streams. */
static allaes_gcm_stream *checked(allaes_gcm_stream *stream)
{
    if (stream->state != CLOSED && is_wiped(stream->gcm))
        stream->state = CLOSED;
    return stream;
}

allaes_status allaes_gcm_start(allaes_gcm_stream *stream, const allaes_gcm *gcm, const uint8_t *nonce, size_t nonce_len)
{
    return scrubbed(start(stream, gcm, nonce, nonce_len));
}

allaes_status allaes_gcm_aad(allaes_gcm_stream *stream, const uint8_t *aad, size_t len)
{
    return scrubbed(add_aad(checked(stream), aad, len));
}

allaes_status allaes_gcm_encrypt(allaes_gcm_stream *stream, uint8_t *out, const uint8_t *in, size_t len)
{
    return scrubbed(encrypt(checked(stream), out, in, len));
}

allaes_status allaes_gcm_decrypt(allaes_gcm_stream *stream, uint8_t *out, const uint8_t *in, size_t len)
{
    return scrubbed(decrypt(checked(stream), out, in, len));
}

allaes_status allaes_gcm_finish(allaes_gcm_stream *stream, uint8_t *tag, size_t tag_len)
{
    return scrubbed(end_and_wipe(checked(stream), tag, NULL, tag_len));
}

allaes_status allaes_gcm_verify(allaes_gcm_stream *stream, const uint8_t *tag, size_t tag_len)
{
    return scrubbed(end_and_wipe(checked(stream), NULL, tag, tag_len));
}
