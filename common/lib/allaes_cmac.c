/* CMAC (SP 800-38B), and the CBC-MAC that it shares with CCM. */
#include "declassify.h"
#include "modes.h"

/* Word offsets in a stream's blocks. They are adjacent so that one call of a two-lane engine encrypts both. */
enum { MAC = 0, SUBKEY = 4 };

DEFINE_SCRUBBED(scrubbed, 224)

size_t allaes_cbc_mac(allaes_enc_view key, uint32_t mac[4], size_t used, const uint8_t *in, size_t len)
{
    uint8_t *block = (uint8_t *)mac;
    size_t head = smaller(16 - used, len);
    allaes_xor_bytes(block + used, block + used, in, head);
    if (head == len)
        return used + len;
    for (in += head, len -= head; len > 16; in += 16, len -= 16) {
        key.encrypt(1, key.key, block, block);
        xor_block(block, block, in);
    }
    key.encrypt(1, key.key, block, block);
    allaes_xor_bytes(block, block, in, len);
    return len;
}

/* Multiplies by x in CMAC's field. */
static void double_block(uint32_t block[4])
{
    uint32_t carry = opaque(0 - (big_endian(block[0]) >> 31)) & 0x87;
    for (unsigned i = 4; i--;) {
        uint32_t word = big_endian(block[i]);
        block[i] = big_endian(word << 1 ^ carry);
        carry = word >> 31;
    }
}

static void encrypt_in_place(const allaes_cmac_stream *stream, uint32_t *words, size_t blocks)
{
    stream->key.encrypt(blocks, stream->key.key, (uint8_t *)words, (const uint8_t *)words);
}

ALLAES_NOINLINE static allaes_status update(allaes_cmac_stream *stream, const uint8_t *in, size_t len)
{
    size_t used = stream->used, room = 16 - used;
    if (!stream->has_subkey && len > room) {
        allaes_cbc_mac(stream->key, stream->blocks + MAC, used, in, room);
        encrypt_in_place(stream, stream->blocks, 2);
        stream->has_subkey = 1;
        used = 0;
        in += room;
        len -= room;
    }
    stream->used = (uint8_t)allaes_cbc_mac(stream->key, stream->blocks + MAC, used, in, len);
    return ALLAES_OK;
}

ALLAES_NOINLINE static allaes_status finish(allaes_cmac_stream *stream, uint8_t tag[16])
{
    uint32_t *mac = stream->blocks + MAC, *subkey = stream->blocks + SUBKEY;
    if (!stream->has_subkey)
        encrypt_in_place(stream, subkey, 1);
    double_block(subkey);
    if (stream->used < 16) {
        ((uint8_t *)mac)[stream->used] ^= 0x80;
        double_block(subkey);
    }
    xor_block(mac, mac, subkey);
    stream->key.encrypt(1, stream->key.key, tag, (const uint8_t *)mac);
    allaes_cmac_start(stream, stream->key);
    return ALLAES_OK;
}

void allaes_cmac_start(allaes_cmac_stream *stream, allaes_enc_view key)
{
    stream->key.encrypt = key.encrypt;
    stream->key.key = key.key;
    scrub_words(stream->blocks, 8);
    stream->used = stream->has_subkey = 0;
}

void allaes_cmac_update(allaes_cmac_stream *stream, const uint8_t *in, size_t len)
{
    scrubbed(update(stream, in, len));
}

void allaes_cmac_finish(allaes_cmac_stream *stream, uint8_t tag[16]) { scrubbed(finish(stream, tag)); }

allaes_status allaes_cmac(allaes_enc_view key, uint8_t tag[16], const uint8_t *in, size_t len)
{
    allaes_cmac_stream stream;
    allaes_cmac_start(&stream, key);
    update(&stream, in, len);
    return scrubbed(finish(&stream, tag));
}
