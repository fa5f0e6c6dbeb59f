/* CMAC (SP 800-38B). */
#include "../arch/select.h"
#include "cbc_mac.h"
#include "cmac.h"
#include "masked.h"

/* Word offsets in a stream's blocks. They are adjacent so that one call of a two-lane engine encrypts both. The subkey
 * is kept as it comes from the cipher, before any doubling. */
enum { MAC = 0, SUBKEY = 4 };

#if defined(ALLAES_ARCH_ARMV7M) && defined(ALLAES_FOR_SPEED)
DEFINE_SCRUBBED(scrubbed, 160) /* one frame of C, and what a chained loop saves */
#else
DEFINE_SCRUBBED(scrubbed, 256)
#endif

/* The last block of a message, of which `used` bytes are taken. */
ALLAES_INLINE_FOR_SPEED void make_tag(const allaes_enc_view *key, uint32_t blocks[8], size_t used, int has_subkey,
                                      uint8_t tag[16])
{
    uint32_t *mac = blocks + MAC, last[4];
    if (!has_subkey)
        encrypt_in_place(key, blocks + SUBKEY, 1);
    double_block(last, blocks + SUBKEY);
    if (used < 16) {
        ((uint8_t *)mac)[used] ^= 0x80;
        double_block(last, last);
    }
    xor_block(mac, mac, last);
    key->encrypt(1, key->key, tag, (const uint8_t *)mac);
}

ALLAES_NOINLINE static allaes_status masked_step(allaes_cmac_stream *stream, uint8_t *tag, const uint8_t *in,
                                                 size_t len)
{
    allaes_masked engine;
    describe_masked(&engine, stream->key.encrypt, stream->key.key);
    return engine.cmac(&engine, stream, tag, in, len);
}

ALLAES_NOINLINE allaes_status allaes_cmac_absorb(allaes_cmac_stream *stream, const uint8_t *in, size_t len)
{
    if (is_masked(stream->key.encrypt))
        return masked_step(stream, NULL, in, len);
    size_t used = stream->used, subkeys = !stream->has_subkey;
    stream->has_subkey |= len > 16 - used;
    stream->used = (uint8_t)absorb(&stream->key, stream->blocks + MAC, subkeys, used, in, len);
    return ALLAES_OK;
}

ALLAES_NOINLINE allaes_status allaes_cmac_tag(allaes_cmac_stream *stream, uint8_t tag[16])
{
    if (is_masked(stream->key.encrypt))
        return masked_step(stream, tag, NULL, 0);
    make_tag(&stream->key, stream->blocks, stream->used, stream->has_subkey, tag);
    zero_block(stream->blocks + MAC);
    stream->used = 0;
    stream->has_subkey = 1;
    return ALLAES_OK;
}

ALLAES_INLINE int is_wiped(const allaes_cmac_stream *stream) { return !stream->key.encrypt; }

ALLAES_INLINE void forget(allaes_cmac_stream *stream)
{
    zero_eight_words(stream->blocks);
    stream->used = stream->has_subkey = stream->failed = 0;
}

void allaes_cmac_start(allaes_cmac_stream *stream, allaes_enc_view key)
{
    stream->key.encrypt = key.encrypt;
    stream->key.key = key.key;
    forget(stream);
}

allaes_status allaes_cmac_update(allaes_cmac_stream *stream, const uint8_t *in, size_t len)
{
    if (is_wiped(stream))
        return ALLAES_ERR_STATE;
    return scrubbed(allaes_cmac_absorb(stream, in, len));
}

allaes_status allaes_cmac_finish(allaes_cmac_stream *stream, uint8_t tag[16])
{
    if (is_wiped(stream))
        return ALLAES_ERR_STATE;
    allaes_status status = allaes_cmac_tag(stream, tag);
    forget(stream);
    return scrubbed(status);
}

ALLAES_NOINLINE static allaes_status masked_message(const allaes_enc_view *key, uint8_t tag[16], const uint8_t *in,
                                                    size_t len)
{
    allaes_cmac_stream stream;
    allaes_cmac_start(&stream, *key);
    return masked_step(&stream, tag, in, len);
}

ALLAES_NOINLINE static allaes_status whole_message(const allaes_enc_view *key, uint8_t tag[16], const uint8_t *in,
                                                   size_t len)
{
    uint32_t blocks[8];
    if (is_masked(key->encrypt))
        return masked_message(key, tag, in, len);
    size_t used = len;
    zero_block(blocks + SUBKEY);
    if (len > 16) {
        copy_block(blocks + MAC, in);
        encrypt_in_place(key, blocks, 2);
        used = absorb_blocks(key, blocks + MAC, in + 16, len - 16);
    } else {
        zero_block(blocks + MAC);
        allaes_copy_bytes(blocks + MAC, in, len);
    }
    make_tag(key, blocks, used, len > 16, tag);
    return ALLAES_OK;
}

allaes_status allaes_cmac(allaes_enc_view key, uint8_t tag[16], const uint8_t *in, size_t len)
{
    return scrubbed(whole_message(&key, tag, in, len));
}
