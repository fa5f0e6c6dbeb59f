/* CBC, CMAC and CCM over a masked engine, with the chaining value in lane 0 of a pair of blocks that stays in shares.
 * Lane 1 makes CMAC's subkey, or CCM's keystream. The message is added to the first share, and this file reads no
 * other: arch/armv7m/masked_blocks.S does whatever takes them all. */
#include "ccm.h"
#include "ccm_format.h"
#include "masked.h"
#include "modes.h"

#ifdef ALLAES_ARCH_ARMV7M

void allaes_masked_reveal(void *out, const uint32_t *pair, size_t shares, size_t lane);
void allaes_masked_add_lane(uint32_t *pair, size_t shares, size_t doublings);
void allaes_masked_describe(allaes_masked *engine, const void *key, allaes_masked_pass *pass, size_t shares);

enum { LANE_WORDS = 4, SHARE_WORDS = 8, PAIR_WORDS = 3 * SHARE_WORDS };
enum { PASSES_PER_RENEWAL = 256 };

DEFINE_SCRUBBED(scrubbed, 288)

/* Makes a lane the public `block`, or zero if that is null. */
static void set_lane(uint32_t *pair, size_t lane, const void *block)
{
    for (size_t word = 0; word < PAIR_WORDS; word += SHARE_WORDS)
        zero_block(pair + word + LANE_WORDS * lane);
    if (block)
        copy_block(pair + LANE_WORDS * lane, block);
}

/* Encrypts lane 0, and `second` in lane 1. Returns 0 if the generator has failed. */
static int pass(allaes_masked *engine, uint32_t *pair, const uint32_t *second)
{
    set_lane(pair, 1, second);
    if (engine->status == ALLAES_OK)
        engine->status = engine->pass(engine->key, pair, engine->passes++ % PASSES_PER_RENEWAL == 0);
    return engine->status == ALLAES_OK;
}

/* As in cbc_mac.h, a full block is encrypted only when more data follows. */
static void absorb(allaes_masked *engine, uint32_t *pair, uint8_t *used, const uint8_t *in, size_t len)
{
    while (len) {
        if (*used == 16 && !pass(engine, pair, NULL))
            return;
        size_t start = *used % 16, step = smaller(16 - start, len);
        allaes_xor_bytes((uint8_t *)pair + start, (uint8_t *)pair + start, in, step);
        *used = (uint8_t)(start + step);
        in += step;
        len -= step;
    }
}

/* Ends a call on a stream. A failure stays with it, and takes its secrets and the call's output. */
static allaes_status settle(const allaes_masked *engine, uint8_t *failed, uint32_t *pair, uint8_t *out, size_t len)
{
    if (engine->status == ALLAES_OK && !*failed)
        return ALLAES_OK;
    *failed = 1;
    allaes_wipe(pair, 4 * PAIR_WORDS);
    allaes_wipe(out, len);
    return ALLAES_ERR_RNG;
}

ALLAES_NOINLINE static allaes_status cbc_work(allaes_masked *engine, uint8_t *next_iv, const uint8_t iv[16],
                                              uint8_t *out, const uint8_t *in, size_t len, const uint32_t *last)
{
    uint32_t pair[PAIR_WORDS];
    size_t out_len = last ? len + 16 : len;
    set_lane(pair, 0, iv);
    for (size_t done = 0; done < out_len; done += 16) {
        allaes_xor_bytes(pair, pair, done < len ? (const void *)(in + done) : last, 16);
        if (!pass(engine, pair, NULL)) {
            allaes_wipe(out, out_len);
            return ALLAES_ERR_RNG;
        }
        allaes_masked_reveal(out + done, pair, engine->shares, 0);
    }
    if (next_iv && len)
        allaes_copy_bytes(next_iv, out + len - 16, 16);
    return ALLAES_OK;
}

/* Every pass leaves the subkey in lane 1, so only a message of one block needs a pass for that alone. */
static void make_cmac_tag(allaes_masked *engine, allaes_cmac_stream *stream, uint8_t tag[16])
{
    uint32_t *pair = stream->blocks;
    if (!stream->has_subkey) {
        uint32_t message[LANE_WORDS];
        allaes_copy_bytes(message, pair, 16);
        pass(engine, pair, NULL);
        set_lane(pair, 0, message);
    }
    if (stream->used < 16)
        ((uint8_t *)pair)[stream->used] ^= 0x80;
    allaes_masked_add_lane(pair, engine->shares, stream->used < 16 ? 2 : 1);
    if (pass(engine, pair, NULL))
        allaes_masked_reveal(tag, pair, engine->shares, 0);
    allaes_wipe(pair, 4 * PAIR_WORDS);
    stream->used = stream->has_subkey = 0;
}

ALLAES_NOINLINE static allaes_status cmac_work(allaes_masked *engine, allaes_cmac_stream *stream, uint8_t *tag,
                                               const uint8_t *in, size_t len)
{
    if (!stream->has_subkey)
        scrub_words(stream->blocks + SHARE_WORDS, PAIR_WORDS - SHARE_WORDS); /* starting zeroes only the first share */
    if (!stream->failed) {
        absorb(engine, stream->blocks, &stream->used, in, len);
        stream->has_subkey |= engine->passes != 0;
        if (tag)
            make_cmac_tag(engine, stream, tag);
    }
    return settle(engine, &stream->failed, stream->blocks, tag, tag ? 16 : 0);
}

ALLAES_NOINLINE static allaes_status ccm_begin_work(allaes_masked *engine, allaes_ccm_stream *stream, size_t tag_len,
                                                    const uint8_t *nonce, size_t nonce_len, size_t aad_len, size_t len)
{
    allaes_ccm_state *ccm = &stream->state;
    if (!format_first_blocks(ccm, tag_len, nonce, nonce_len, aad_len, len))
        return ALLAES_ERR_LENGTH;
    stream->failed = 0;
    set_lane(stream->pair, 0, ccm->blocks + CCM_MAC);
    if (aad_len && pass(engine, stream->pair, NULL))
        ccm->aad_used = add_aad_len(stream->pair, aad_len);
    return settle(engine, &stream->failed, stream->pair, NULL, 0);
}

ALLAES_NOINLINE static allaes_status ccm_aad_work(allaes_masked *engine, allaes_ccm_stream *stream, const uint8_t *aad,
                                                  size_t len)
{
    if (!stream->failed)
        absorb(engine, stream->pair, &stream->state.aad_used, aad, len);
    return settle(engine, &stream->failed, stream->pair, NULL, 0);
}

/* Text within the block whose keystream is stored. It is a function of its own so that it restores any saved register
 * that held a secret, before a pass pushes it. */
ALLAES_NOINLINE static void crypt_with_keystream(allaes_ccm_stream *stream, uint8_t *out, const uint8_t *in, size_t len,
                                                 int decrypting)
{
    const uint8_t *keystream = (const uint8_t *)(stream->state.blocks + CCM_KEYSTREAM) + stream->state.text_used;
    uint8_t *mac = (uint8_t *)stream->pair + stream->state.text_used;
    stream->state.text_used = (uint8_t)(stream->state.text_used + len);
    allaes_xor_bytes(mac, mac, in, len);
    if (decrypting)
        allaes_xor_bytes(mac, mac, keystream, len);
    allaes_xor_bytes(out, in, keystream, len);
    clear_scratch_registers();
}

ALLAES_NOINLINE static allaes_status ccm_crypt_work(allaes_masked *engine, allaes_ccm_stream *stream, uint8_t *out,
                                                    const uint8_t *in, size_t len, int decrypting)
{
    allaes_ccm_state *ccm = &stream->state;
    for (size_t done = 0, step; done < len && !stream->failed; done += step) {
        if (ccm->text_used == 16) {
            next_ccm_counter(ccm->blocks + CCM_COUNTER);
            if (!pass(engine, stream->pair, ccm->blocks + CCM_COUNTER))
                break;
            allaes_masked_reveal(ccm->blocks + CCM_KEYSTREAM, stream->pair, engine->shares, 1);
            ccm->text_used = 0;
        }
        step = smaller(16u - ccm->text_used, len - done);
        crypt_with_keystream(stream, out + done, in + done, step, decrypting);
    }
    return settle(engine, &stream->failed, stream->pair, out, len);
}

ALLAES_NOINLINE static allaes_status ccm_end_work(allaes_masked *engine, allaes_ccm_stream *stream, uint8_t *new_tag,
                                                  const uint8_t *old_tag, size_t tag_len)
{
    uint32_t tag[LANE_WORDS];
    if (stream->failed || !pass(engine, stream->pair, stream->state.blocks + CCM_FIRST_COUNTER))
        return settle(engine, &stream->failed, stream->pair, new_tag, new_tag ? tag_len : 0);
    allaes_masked_add_lane(stream->pair, engine->shares, 0);
    allaes_masked_reveal(tag, stream->pair, engine->shares, 0);
    if (!new_tag)
        return allaes_compare_tags(old_tag, tag, tag_len);
    allaes_copy_bytes(new_tag, tag, tag_len);
    return ALLAES_OK;
}

static allaes_status cbc(allaes_masked *engine, uint8_t *next_iv, const uint8_t iv[16], uint8_t *out, const uint8_t *in,
                         size_t len, const uint32_t *last)
{
    return scrubbed(cbc_work(engine, next_iv, iv, out, in, len, last));
}

static allaes_status cmac(allaes_masked *engine, allaes_cmac_stream *stream, uint8_t *tag, const uint8_t *in,
                          size_t len)
{
    return scrubbed(cmac_work(engine, stream, tag, in, len));
}

static allaes_status ccm_begin(allaes_masked *engine, allaes_ccm_stream *stream, size_t tag_len, const uint8_t *nonce,
                               size_t nonce_len, size_t aad_len, size_t len)
{
    return scrubbed(ccm_begin_work(engine, stream, tag_len, nonce, nonce_len, aad_len, len));
}

static allaes_status ccm_add_aad(allaes_masked *engine, allaes_ccm_stream *stream, const uint8_t *aad, size_t len)
{
    return scrubbed(ccm_aad_work(engine, stream, aad, len));
}

static allaes_status ccm_crypt(allaes_masked *engine, allaes_ccm_stream *stream, uint8_t *out, const uint8_t *in,
                               size_t len, int decrypting)
{
    return scrubbed(ccm_crypt_work(engine, stream, out, in, len, decrypting));
}

static allaes_status ccm_end(allaes_masked *engine, allaes_ccm_stream *stream, uint8_t *new_tag, const uint8_t *old_tag,
                             size_t tag_len)
{
    return scrubbed(ccm_end_work(engine, stream, new_tag, old_tag, tag_len));
}

static allaes_status ccm(allaes_masked *engine, const allaes_masked_ccm_call *call)
{
    allaes_ccm_stream stream;
    allaes_status status =
        ccm_begin_work(engine, &stream, call->tag_len, call->nonce, call->nonce_len, call->aad_len, call->len);
    if (status == ALLAES_ERR_LENGTH)
        return status;
    ccm_aad_work(engine, &stream, call->aad, call->aad_len);
    ccm_crypt_work(engine, &stream, call->out, call->in, call->len, !call->new_tag);
    status = ccm_end_work(engine, &stream, call->new_tag, call->old_tag, call->tag_len);
    if (status != ALLAES_OK)
        allaes_wipe(call->out, call->len);
    allaes_wipe(&stream, sizeof stream);
    return scrubbed(status);
}

/* Member by member, since a table of addresses would need relocating in position-independent code. */
void allaes_masked_describe(allaes_masked *engine, const void *key, allaes_masked_pass *pass_kernel, size_t shares)
{
    engine->pass = pass_kernel;
    engine->key = key;
    engine->shares = shares;
    engine->passes = 0;
    engine->status = ALLAES_OK;
    engine->cbc = cbc;
    engine->cmac = cmac;
    engine->ccm = ccm;
    engine->ccm_begin = ccm_begin;
    engine->ccm_add_aad = ccm_add_aad;
    engine->ccm_crypt = ccm_crypt;
    engine->ccm_end = ccm_end;
}

#endif
