/* What GCM's files share. None of it erases its own traces. */
#ifndef ALLAES_GCM_H
#define ALLAES_GCM_H

#include "ghash.h"
#include "modes.h"

/* The state of a context or a stream. Wiping either leaves it CLOSED. */
enum { CLOSED = 0, OPEN, IN_TEXT, RNG_FAILED };

#define MAX_HASHED_LEN ((UINT64_C(1) << 61) - 1)

/* The most blocks that a call gathers on its stack. */
#define GATHERED_BLOCKS 7

extern const uint32_t allaes_gcm_zeros[4 * GATHERED_BLOCKS];

/* The arguments of allaes_gcm_seal, if `new_tag` is given, or else of allaes_gcm_open. */
typedef struct {
    uint8_t *out, *new_tag;
    const uint8_t *old_tag, *nonce, *aad, *in;
    size_t tag_len, nonce_len, aad_len, len;
} gcm_message;

/* Seals or opens with a nonce of any length. `tag_len` and `len` are valid. */
allaes_status allaes_gcm_by_stream(const allaes_gcm *gcm, const gcm_message *message);

/* As allaes_gcm_init, but quicker in all where the context serves one short message, of `hashed_len` bytes of header
 * and text. The context is right for any. */
void allaes_gcm_init_for_one_message(allaes_gcm *gcm, allaes_ctr_view key, size_t hashed_len);

/* Sets the state of a context that has its view, and gives the hash key: zeros, if the engine fails. */
void allaes_gcm_derive_hash_key(allaes_gcm *gcm, uint32_t h[4]);

ALLAES_INLINE int is_tag_len(size_t len) { return len == 4 || len == 8 || (len >= 12 && len <= 16); }

/* A wiped context or table would hash under a key of zero, which accepts any text. */
ALLAES_INLINE int is_wiped(const allaes_gcm *gcm)
{
    return gcm->state == CLOSED || (gcm->table && !gcm->table->is_filled);
}

ALLAES_INLINE void hash_with(const allaes_gcm *gcm, uint32_t hash[4], const void *in, size_t blocks)
{
    gcm->ghash(hash, gcm->table ? gcm->table->words : gcm->hash_key, in, blocks);
}

ALLAES_INLINE void put_lengths(uint32_t block[4], uint64_t first, uint64_t second)
{
    block[0] = big_endian((uint32_t)(first >> 29));
    block[1] = big_endian((uint32_t)first << 3);
    block[2] = big_endian((uint32_t)(second >> 29));
    block[3] = big_endian((uint32_t)second << 3);
}

ALLAES_INLINE void put_first_counter(uint32_t counter[4], const uint8_t nonce[12])
{
    counter[0] = load_word(nonce);
    counter[1] = load_word(nonce + 4);
    counter[2] = load_word(nonce + 8);
    counter[3] = big_endian(1);
}

/* The counter wraps at 32 bits, unlike CTR's, but never inside one call: from a 12-byte nonce it starts at 1 and the
 * text's limit stops it in time, and a secret one moves in aligned pairs. */
ALLAES_INLINE void advance(uint32_t counter[4], size_t blocks)
{
    counter[3] = big_endian(big_endian(counter[3]) + (uint32_t)blocks);
}

/* XORs whole blocks with the keystream, and writes its next block to `spare`, unless that is null. */
ALLAES_INLINE allaes_status xor_keystream(const allaes_gcm *gcm, uint32_t counter[4], void *out, const void *in,
                                          size_t blocks, uint32_t spare[4])
{
    if (spare)
        zero_block(spare);
    allaes_status status = gcm->key.ctr32(gcm->key.key, counter, out, in, blocks, spare);
    advance(counter, blocks);
    if (!spare)
        return status;
    if (status == ALLAES_OK)
        status = gcm->key.ctr32(gcm->key.key, counter, (uint8_t *)spare, (const uint8_t *)spare, 1, NULL);
    advance(counter, 1);
    return status == ALLAES_SPARE_DONE_ ? ALLAES_OK : status;
}

/* As allaes_xor_bytes, but quicker on whole blocks. */
void allaes_gcm_xor_text(void *out, const void *a, const void *b, size_t len);

#endif
