/* CMAC (SP 800-38B). */
#include "../arch/select.h"
#include "cbc_mac.h"
#include "cmac.h"

/* Word offsets in a stream's blocks. They are adjacent so that one call of a two-lane engine encrypts both. The subkey
 * is kept as it comes from the cipher, before any doubling. */
enum { MAC = 0, SUBKEY = 4 };

#if defined(ALLAES_ARCH_ARMV7M) && defined(ALLAES_FOR_SPEED)
DEFINE_SCRUBBED(scrubbed, 160) /* one frame of C, and what a chained loop saves */
#else
DEFINE_SCRUBBED(scrubbed, 256)
#endif

ALLAES_INLINE_FOR_SPEED void take_message(allaes_cmac_stream *stream, const uint8_t *in, size_t len)
{
    size_t used = stream->used, subkeys = !stream->has_subkey;
    stream->has_subkey |= len > 16 - used;
    stream->used = (uint8_t)absorb(&stream->key, stream->blocks + MAC, subkeys, used, in, len);
}

ALLAES_INLINE_FOR_SPEED void make_tag(allaes_cmac_stream *stream, uint8_t tag[16])
{
    uint32_t *mac = stream->blocks + MAC, last[4];
    if (!stream->has_subkey) {
        stream->has_subkey = 1;
        encrypt_in_place(&stream->key, stream->blocks + SUBKEY, 1);
    }
    double_block(last, stream->blocks + SUBKEY);
    if (stream->used < 16) {
        ((uint8_t *)mac)[stream->used] ^= 0x80;
        double_block(last, last);
    }
    xor_block(last, last, mac);
    stream->key.encrypt(1, stream->key.key, tag, (const uint8_t *)last);
}

ALLAES_NOINLINE void allaes_cmac_absorb(allaes_cmac_stream *stream, const uint8_t *in, size_t len)
{
    take_message(stream, in, len);
}

ALLAES_NOINLINE void allaes_cmac_tag(allaes_cmac_stream *stream, uint8_t tag[16])
{
    make_tag(stream, tag);
    zero_block(stream->blocks + MAC);
    stream->used = 0;
}

ALLAES_INLINE void forget(allaes_cmac_stream *stream)
{
    zero_eight_words(stream->blocks);
    stream->used = stream->has_subkey = 0;
}

ALLAES_INLINE void start(allaes_cmac_stream *stream, allaes_block_kernel_ *encrypt, const void *key)
{
    stream->key.encrypt = encrypt;
    stream->key.key = key;
    forget(stream);
}

void allaes_cmac_start(allaes_cmac_stream *stream, allaes_enc_view key) { start(stream, key.encrypt, key.key); }

void allaes_cmac_update(allaes_cmac_stream *stream, const uint8_t *in, size_t len)
{
    allaes_cmac_absorb(stream, in, len);
    scrubbed(ALLAES_OK);
}

void allaes_cmac_finish(allaes_cmac_stream *stream, uint8_t tag[16])
{
    allaes_cmac_tag(stream, tag);
    forget(stream);
    scrubbed(ALLAES_OK);
}

ALLAES_NOINLINE static allaes_status whole_message(const allaes_enc_view *key, uint8_t tag[16], const uint8_t *in,
                                                   size_t len)
{
    allaes_cmac_stream stream;
    start(&stream, key->encrypt, key->key);
    take_message(&stream, in, len);
    make_tag(&stream, tag);
    return ALLAES_OK;
}

allaes_status allaes_cmac(allaes_enc_view key, uint8_t tag[16], const uint8_t *in, size_t len)
{
    return scrubbed(whole_message(&key, tag, in, len));
}
