/* GCM (SP 800-38D): the context, and whole messages. Those with a 12-byte nonce need no stream. */
#include "../arch/select.h"
#include "declassify.h"
#include "gcm.h"

/* Hashing is quickest in groups of this many bytes. */
#define GROUP 64

DEFINE_SCRUBBED(scrubbed, 256)
DEFINE_SCRUBBED(scrubbed_message, 384)
DEFINE_SCRUBBED(scrubbed_stream, 448)

const uint32_t allaes_gcm_zeros[4 * GATHERED_BLOCKS] = {0};

/* A kernel call costs more than copying, so `blocks` gathers a short text's keystream, and the input of the hash. */
typedef struct {
    uint32_t counter[4], hash[4], blocks[4 * GATHERED_BLOCKS];
} workspace;

void allaes_gcm_xor_text(void *out, const void *a, const void *b, size_t len)
{
    uint8_t *to = out;
    const uint8_t *x = a, *y = b;
    for (; len >= 16; len -= 16, to += 16, x += 16, y += 16)
        xor_block(to, x, y);
    xor_bytes(to, x, y, len);
}

/* ---- The hash ---- */

/* Copies bytes, fills their last block with zeros, and returns its end. opaque() keeps memcpy away. */
ALLAES_INLINE uint32_t *gather(uint32_t *next, const uint8_t *in, size_t len)
{
    for (; len >= 16; len -= 16, in += 16, next += 4) {
        uint32_t w0 = load_word(in), w1 = load_word(in + 4), w2 = load_word(in + 8), w3 = load_word(in + 12);
        next[0] = opaque(w0);
        next[1] = w1;
        next[2] = w2;
        next[3] = w3;
    }
    if (!len)
        return next;
    zero_block(next);
    if (len < 4) {
        allaes_copy_bytes(next, in, len);
    } else { /* the last word overlaps the one before it */
        store_word((uint8_t *)next + len - 4, load_word(in + len - 4));
        for (size_t i = 0; i < len - 4; i += 4)
            next[i / 4] = opaque(load_word(in + i));
    }
    return next + 4;
}

/* Which calls it makes depends on each field's number of blocks, and not on whether the last one is whole. */
ALLAES_NOINLINE static void hash_message(const allaes_gcm *gcm, const gcm_message *message, const uint8_t *ciphertext,
                                         workspace *work)
{
    // cppcheck-suppress ctuuninitvar ; it takes addresses, and reads nothing
    uint32_t *next = work->blocks, *const last = work->blocks + 4 * (GATHERED_BLOCKS - 1);
    zero_block(work->hash);
    const uint8_t *in = message->aad;
    size_t len = message->aad_len;
    for (unsigned field = 0; field < 2; field++, in = ciphertext, len = message->len) {
        if (len > 4 * (size_t)(last - next)) {
            size_t groups_len = (len - 1) / GROUP * GROUP;
            if (next != work->blocks)
                hash_with(gcm, work->hash, work->blocks, (size_t)(next - work->blocks) / 4);
            next = work->blocks;
            if (groups_len)
                hash_with(gcm, work->hash, in, groups_len / 16);
            in += groups_len;
            len -= groups_len;
        }
        next = gather(next, in, len);
    }
    put_lengths(next, message->aad_len, message->len);
    hash_with(gcm, work->hash, work->blocks, (size_t)(next - work->blocks) / 4 + 1);
}

/* ---- The keystream ---- */

/* The text whose keystream comes with the tag's pad: all of a short one, or a block, to fill a two-lane engine. */
static size_t head_len(size_t len) { return len <= 16 * (GATHERED_BLOCKS - 1) ? len : 16; }

/* Leaves the tag's pad in the first of `blocks`, and the head's keystream after it. */
ALLAES_INLINE allaes_status make_pads(const allaes_gcm *gcm, const gcm_message *message, workspace *work)
{
    size_t blocks = 1 + (head_len(message->len) + 15) / 16;
    put_first_counter(work->counter, message->nonce);
    if (gcm->state == RNG_FAILED)
        return ALLAES_ERR_RNG;
    return xor_keystream(gcm, work->counter, work->blocks, allaes_gcm_zeros, blocks, NULL);
}

/* Encrypts or decrypts, after make_pads. Keeps the tag's pad. */
ALLAES_INLINE allaes_status apply_keystream(const allaes_gcm *gcm, const gcm_message *message, workspace *work)
{
    uint32_t *keystream = work->blocks + 4;
    size_t len = message->len, head = head_len(len), whole = len / 16 * 16;
    allaes_gcm_xor_text(message->out, message->in, keystream, head);
    if (head == len)
        return ALLAES_OK;
    allaes_status status = xor_keystream(gcm, work->counter, message->out + 16, message->in + 16, len / 16 - 1,
                                         len % 16 ? keystream : NULL);
    if (len % 16 && status == ALLAES_OK)
        allaes_xor_bytes(message->out + whole, message->in + whole, keystream, len % 16);
    return status;
}

/* ---- Whole messages ---- */

ALLAES_NOINLINE static allaes_status seal_message(const allaes_gcm *gcm, const gcm_message *message)
{
    workspace work;
    if (make_pads(gcm, message, &work) != ALLAES_OK || apply_keystream(gcm, message, &work) != ALLAES_OK) {
        allaes_wipe(message->out, message->len);
        allaes_wipe(message->new_tag, message->tag_len);
        return ALLAES_ERR_RNG;
    }
    uint32_t *tag_pad = work.counter; /* which has done its job */
    gather(tag_pad, (const uint8_t *)work.blocks, 16);
    hash_message(gcm, message, message->out, &work);
    allaes_gcm_xor_text(message->new_tag, work.hash, tag_pad, message->tag_len);
    return ALLAES_OK;
}

ALLAES_NOINLINE static allaes_status open_message(const allaes_gcm *gcm, const gcm_message *message)
{
    workspace work;
    hash_message(gcm, message, message->in, &work);
    allaes_status status = make_pads(gcm, message, &work);
    if (status == ALLAES_OK) {
        xor_block(work.hash, work.hash, work.blocks);
        status = allaes_compare_tags(message->old_tag, work.hash, message->tag_len);
    }
    if (status == ALLAES_OK)
        status = apply_keystream(gcm, message, &work);
    if (status != ALLAES_OK)
        allaes_wipe(message->out, message->len);
    return status;
}

ALLAES_INLINE allaes_status run(const allaes_gcm *gcm, const gcm_message *message, int seals)
{
    if (!is_tag_len(message->tag_len) || !fits(0, message->len, GCM_MAX_TEXT_LEN) ||
        !fits(0, message->aad_len, MAX_HASHED_LEN))
        return ALLAES_ERR_LENGTH;
    if (message->nonce_len != 12)
        return scrubbed_stream(allaes_gcm_by_stream(gcm, message));
    if (is_wiped(gcm))
        return ALLAES_ERR_STATE;
    return scrubbed_message(seals ? seal_message(gcm, message) : open_message(gcm, message));
}

allaes_status allaes_gcm_seal(const allaes_gcm *gcm, uint8_t *out, uint8_t *tag, size_t tag_len, const uint8_t *nonce,
                              size_t nonce_len, const uint8_t *aad, size_t aad_len, const uint8_t *in, size_t len)
{
    const gcm_message message = {out, tag, NULL, nonce, aad, in, tag_len, nonce_len, aad_len, len};
    return run(gcm, &message, 1);
}

allaes_status allaes_gcm_open(const allaes_gcm *gcm, uint8_t *out, const uint8_t *tag, size_t tag_len,
                              const uint8_t *nonce, size_t nonce_len, const uint8_t *aad, size_t aad_len,
                              const uint8_t *in, size_t len)
{
    const gcm_message message = {out, NULL, tag, nonce, aad, in, tag_len, nonce_len, aad_len, len};
    return run(gcm, &message, 0);
}

/* ---- The context ---- */

void allaes_gcm_derive_hash_key(allaes_gcm *gcm, uint32_t h[4])
{
    const uint8_t *zeros = (const uint8_t *)allaes_gcm_zeros;
    gcm->state = OPEN;
    if (gcm->key.ctr32(gcm->key.key, allaes_gcm_zeros, (uint8_t *)h, zeros, 1, NULL) != ALLAES_OK) {
        gcm->state = RNG_FAILED;
        zero_block(h);
    }
}

typedef void key_function(uint32_t key[GHASH_KEY_WORDS], const uint32_t h[4]);

ALLAES_NOINLINE static allaes_status set_keys(allaes_gcm *gcm, const allaes_ctr_view *key, key_function *set_hash_key)
{
    uint32_t h[4];
    gcm->key.ctr32 = key->ctr32;
    gcm->key.key = key->key;
    gcm->table = NULL;
    allaes_gcm_derive_hash_key(gcm, h);
    set_hash_key(gcm->hash_key, h);
    return ALLAES_OK;
}

void allaes_gcm_init(allaes_gcm *gcm, allaes_ctr_view key)
{
    gcm->ghash = allaes_ghash;
    scrubbed(set_keys(gcm, &key, allaes_ghash_setkey));
}

#ifdef ALLAES_HAS_GHASH_FOURS
/* Below this many bytes, hashing in fours does not repay the key's powers. */
#define SHORT_MESSAGE 256

static void hash_in_threes(uint32_t state[4], const uint32_t *key, const uint8_t *in, size_t blocks)
{
    for (; blocks > 3; blocks -= 3, in += 48)
        allaes_ghash(state, key, in, 3);
    allaes_ghash(state, key, in, blocks);
}
#endif

void allaes_gcm_init_for_one_message(allaes_gcm *gcm, allaes_ctr_view key, size_t hashed_len)
{
#ifdef ALLAES_HAS_GHASH_FOURS
    if (hashed_len < SHORT_MESSAGE) {
        gcm->ghash = hash_in_threes;
        scrubbed(set_keys(gcm, &key, allaes_ghash_setkey_singly));
        return;
    }
#endif
    (void)hashed_len;
    allaes_gcm_init(gcm, key);
}
