/* GCM (SP 800-38D). */
#include "declassify.h"
#include "ghash.h"
#include "modes.h"

/* The state of a context or a stream. Wiping either leaves it CLOSED. */
enum { CLOSED = 0, OPEN, IN_TEXT, RNG_FAILED };

/* Word offsets in a stream's pads. Only a secret counter holds a block back, and its keystream never reaches it. */
enum { TAG_PAD = 0, KEYSTREAM = 4, HELD = 12 };

#define MAX_HASHED_LEN ((UINT64_C(1) << 61) - 1)

DEFINE_SCRUBBED(scrubbed, 256)
DEFINE_SCRUBBED(scrubbed_whole, 448) /* with a stream on the stack */

static const uint32_t zeros[24] = {0}; /* as long as a stream's pads */

static int is_tag_len(size_t len) { return len == 4 || len == 8 || (len >= 12 && len <= 16); }

static allaes_status status_of(uint8_t state)
{
    return state == CLOSED ? ALLAES_ERR_STATE : state == RNG_FAILED ? ALLAES_ERR_RNG : ALLAES_OK;
}

/* ---- The hash ---- */

static void clear_hash(allaes_gcm_stream *stream)
{
    volatile uint32_t *hash = stream->hash; /* volatile: no call to memset */
    hash[0] = 0;
    hash[1] = 0;
    hash[2] = 0;
    hash[3] = 0;
}

static void hash_blocks(allaes_gcm_stream *stream, const void *in, size_t blocks)
{
    allaes_ghash(stream->hash, stream->gcm->hash_key, in, blocks);
}

/* Hashes the bytes that start `offset` bytes into a block. A part block waits, XORed into the hash. */
static void hash_bytes(allaes_gcm_stream *stream, size_t offset, const uint8_t *in, size_t len)
{
    while (len) {
        size_t step = len / 16 * 16;
        if (offset == 0 && step) {
            hash_blocks(stream, in, len / 16);
        } else {
            uint8_t *pending = (uint8_t *)stream->hash + offset;
            step = smaller(len, 16 - offset);
            allaes_xor_bytes(pending, pending, in, step);
            if (offset + step == 16)
                hash_blocks(stream, zeros, 1);
            offset = 0;
        }
        in += step;
        len -= step;
    }
}

/* Ends a field of `len` bytes with zeros. */
static void hash_padding(allaes_gcm_stream *stream, uint64_t len)
{
    if (len % 16)
        hash_blocks(stream, zeros, 1);
}

static void hash_lengths(allaes_gcm_stream *stream, uint64_t first, uint64_t second)
{
    uint32_t bits[4];
    bits[0] = big_endian((uint32_t)(first >> 29));
    bits[1] = big_endian((uint32_t)first << 3);
    bits[2] = big_endian((uint32_t)(second >> 29));
    bits[3] = big_endian((uint32_t)second << 3);
    hash_blocks(stream, bits, 1);
}

/* ---- The keystream ---- */

/* The counter wraps at 32 bits, unlike CTR's, but never inside one call: from a 12-byte nonce it starts at 1 and the
 * text's limit stops it in time, and a secret one moves in aligned pairs. A failure is left in the stream's state. */
static void xor_blocks(allaes_gcm_stream *stream, void *out, const void *in, size_t blocks)
{
    const allaes_ctr_view *key = &stream->gcm->key;
    if (stream->state != RNG_FAILED && key->ctr32(key->key, stream->counter, out, in, blocks, NULL) != ALLAES_OK)
        stream->state = RNG_FAILED;
    stream->counter[3] = big_endian(big_endian(stream->counter[3]) + (uint32_t)blocks);
}

/* Any other nonce is hashed to make the counter, whose low bits would then give away the hash key. A kernel's time
 * shows where a long run of counters carries, so such a stream asks only for an even counter and the next. If it
 * began on an odd one, it runs a block behind the kernel, and a mask picks the blocks either way. */
static void make_secret_pair(allaes_gcm_stream *stream, uint32_t pair[8])
{
    uint32_t *held = stream->pads + HELD;
    xor_blocks(stream, pair, zeros, 2);
    for (unsigned i = 0; i < 4; i++) {
        uint32_t first = pair[i], second = pair[4 + i];
        pair[i] = first ^ ((first ^ held[i]) & stream->odd_mask);
        pair[4 + i] = second ^ ((second ^ first) & stream->odd_mask);
        held[i] = second;
    }
}

ALLAES_NOINLINE static void start_secret_counter(allaes_gcm_stream *stream, const uint8_t *nonce, size_t nonce_len)
{
    hash_bytes(stream, 0, nonce, nonce_len);
    hash_padding(stream, nonce_len);
    hash_lengths(stream, 0, nonce_len);
    allaes_copy_bytes(stream->counter, stream->hash, 16);
    clear_hash(stream);
    stream->odd_mask = opaque(0 - (big_endian(stream->counter[3]) & 1));
    xor_blocks(stream, stream->pads + HELD, zeros, 1);
    stream->counter[3] &= big_endian(~UINT32_C(1));
    make_secret_pair(stream, stream->pads + TAG_PAD);
}

ALLAES_NOINLINE static void refill_keystream(allaes_gcm_stream *stream)
{
    if (stream->secret_counter)
        make_secret_pair(stream, stream->pads + KEYSTREAM);
    else
        xor_blocks(stream, stream->pads + KEYSTREAM, zeros, 1);
    stream->pad_next = 4 * KEYSTREAM;
    stream->pad_end = 4 * KEYSTREAM + (stream->secret_counter ? 32 : 16);
}

/* As allaes_xor_bytes, but quicker on several blocks. */
static void xor_long(uint8_t *out, const uint8_t *a, const uint8_t *b, size_t len)
{
    for (; len >= 16; len -= 16, out += 16, a += 16, b += 16)
        xor_block(out, a, b);
    if (len)
        allaes_xor_bytes(out, a, b, len);
}

/* Encrypts or decrypts. The bytes of the pads from pad_next to pad_end are keystream that is still unused. */
static allaes_status xor_text(allaes_gcm_stream *stream, uint8_t *out, const uint8_t *in, size_t len)
{
    size_t done = 0;
    while (stream->state != RNG_FAILED) {
        size_t left = len - done, step = smaller(left, (size_t)(stream->pad_end - stream->pad_next));
        if (!left)
            return ALLAES_OK;
        if (step) {
            xor_long(out + done, in + done, (uint8_t *)stream->pads + stream->pad_next, step);
            stream->pad_next = (uint8_t)(stream->pad_next + step);
        } else if (stream->secret_counter || left < 16) {
            refill_keystream(stream);
        } else {
            step = left / 16 * 16;
            xor_blocks(stream, out + done, in + done, left / 16);
        }
        done += step;
    }
    allaes_wipe(out, len);
    return ALLAES_ERR_RNG;
}

/* ---- The steps of a message. Once the engine has failed, each zeroes its output and says so. ---- */

/* Kernel calls cost more than copying, so the tag's pad comes with all the keystream of a short text, and otherwise
 * with one block of it, which fills both lanes of a two-lane engine. */
ALLAES_NOINLINE static allaes_status start(allaes_gcm_stream *stream, const allaes_gcm *gcm, const uint8_t *nonce,
                                           size_t nonce_len, size_t expected_len)
{
    stream->state = CLOSED; /* if this call is refused, an earlier message must not carry on under its old nonce */
    if (nonce_len == 0 || !fits(0, nonce_len, MAX_HASHED_LEN))
        return ALLAES_ERR_LENGTH;
    if (gcm->state == CLOSED)
        return ALLAES_ERR_STATE;
    stream->gcm = gcm;
    stream->state = gcm->state;
    stream->aad_len = stream->text_len = 0;
    stream->secret_counter = nonce_len != 12;
    clear_hash(stream);

    size_t blocks = 2;
    if (stream->secret_counter) {
        start_secret_counter(stream, nonce, nonce_len);
    } else {
        stream->counter[0] = load_word(nonce);
        stream->counter[1] = load_word(nonce + 4);
        stream->counter[2] = load_word(nonce + 8);
        stream->counter[3] = big_endian(1);
        if (expected_len <= sizeof stream->pads - 16)
            blocks = 1 + (expected_len + 15) / 16;
        xor_blocks(stream, stream->pads + TAG_PAD, zeros, blocks);
    }
    stream->pad_next = 4 * KEYSTREAM;
    stream->pad_end = (uint8_t)(16 * blocks);
    return status_of(stream->state);
}

ALLAES_NOINLINE static allaes_status add_aad(allaes_gcm_stream *stream, const uint8_t *aad, size_t len)
{
    if (stream->state != OPEN)
        return stream->state == IN_TEXT ? ALLAES_ERR_STATE : status_of(stream->state);
    if (!fits(stream->aad_len, len, MAX_HASHED_LEN))
        return ALLAES_ERR_LENGTH;
    hash_bytes(stream, stream->aad_len % 16, aad, len);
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
        hash_padding(stream, stream->aad_len);
        stream->state = IN_TEXT;
    }
    hash_bytes(stream, stream->text_len % 16, text, len);
    stream->text_len += len;
}

ALLAES_NOINLINE static allaes_status encrypt(allaes_gcm_stream *stream, uint8_t *out, const uint8_t *in, size_t len)
{
    allaes_status status = check_text(stream, len);
    if (status == ALLAES_OK)
        status = xor_text(stream, out, in, len);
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
    return xor_text(stream, out, in, len);
}

/* Writes the tag to `new_tag`, or if that is null compares it with `old_tag`. */
static allaes_status end(allaes_gcm_stream *stream, uint8_t *new_tag, const uint8_t *old_tag, size_t tag_len)
{
    if (stream->state == RNG_FAILED && new_tag)
        allaes_wipe(new_tag, tag_len);
    if (status_of(stream->state) != ALLAES_OK)
        return status_of(stream->state);
    hash_padding(stream, stream->state == OPEN ? stream->aad_len : stream->text_len);
    hash_lengths(stream, stream->aad_len, stream->text_len);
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

/* Seals if `new_tag` is given, and opens if `old_tag` is. */
ALLAES_NOINLINE static allaes_status seal_or_open(const allaes_gcm *gcm, uint8_t *out, uint8_t *new_tag,
                                                  const uint8_t *old_tag, size_t tag_len, const uint8_t *nonce,
                                                  size_t nonce_len, const uint8_t *aad, size_t aad_len,
                                                  const uint8_t *in, size_t len)
{
    allaes_gcm_stream stream;
    if (!is_tag_len(tag_len) || !fits(0, len, GCM_MAX_TEXT_LEN))
        return ALLAES_ERR_LENGTH;
    allaes_status status = start(&stream, gcm, nonce, nonce_len, len);
    if (status == ALLAES_OK)
        status = add_aad(&stream, aad, aad_len);
    if (status == ALLAES_ERR_LENGTH || status == ALLAES_ERR_STATE)
        return status;

    if (new_tag)
        xor_text(&stream, out, in, len);
    hash_ciphertext(&stream, new_tag ? out : in, len);
    status = end(&stream, new_tag, old_tag, tag_len);
    if (status != ALLAES_OK)
        allaes_wipe(out, len);
    else if (!new_tag)
        status = xor_text(&stream, out, in, len);
    return status;
}

ALLAES_NOINLINE static allaes_status derive_hash_key(allaes_gcm *gcm)
{
    uint32_t h[4];
    allaes_status status = gcm->key.ctr32(gcm->key.key, zeros, (uint8_t *)h, (const uint8_t *)zeros, 1, NULL);
    allaes_ghash_setkey(gcm->hash_key, status == ALLAES_OK ? h : zeros);
    return status;
}

/* ---- The public functions ---- */

/* Wiping a context closes its streams, which would otherwise carry on under a hash key of zero. */
static allaes_gcm_stream *checked(allaes_gcm_stream *stream)
{
    if (stream->state != CLOSED && stream->gcm->state == CLOSED)
        stream->state = CLOSED;
    return stream;
}

void allaes_gcm_init(allaes_gcm *gcm, allaes_ctr_view key)
{
    gcm->key.ctr32 = key.ctr32;
    gcm->key.key = key.key;
    gcm->state = scrubbed(derive_hash_key(gcm)) == ALLAES_OK ? OPEN : RNG_FAILED;
}

allaes_status allaes_gcm_seal(const allaes_gcm *gcm, uint8_t *out, uint8_t *tag, size_t tag_len, const uint8_t *nonce,
                              size_t nonce_len, const uint8_t *aad, size_t aad_len, const uint8_t *in, size_t len)
{
    return scrubbed_whole(seal_or_open(gcm, out, tag, NULL, tag_len, nonce, nonce_len, aad, aad_len, in, len));
}

allaes_status allaes_gcm_open(const allaes_gcm *gcm, uint8_t *out, const uint8_t *tag, size_t tag_len,
                              const uint8_t *nonce, size_t nonce_len, const uint8_t *aad, size_t aad_len,
                              const uint8_t *in, size_t len)
{
    return scrubbed_whole(seal_or_open(gcm, out, NULL, tag, tag_len, nonce, nonce_len, aad, aad_len, in, len));
}

allaes_status allaes_gcm_start(allaes_gcm_stream *stream, const allaes_gcm *gcm, const uint8_t *nonce, size_t nonce_len)
{
    return scrubbed(start(stream, gcm, nonce, nonce_len, SIZE_MAX));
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
