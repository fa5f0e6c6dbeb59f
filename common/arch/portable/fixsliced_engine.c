/* The entry points of allaes128, allaes192 and allaes256 in portable C, less those that the core has in assembly.
 * Each runs the cipher, then erases its traces. */
#include "../../include/allaes.h"
#include "../../lib/scrub.h"
#include "../select.h"
#include "fixsliced.h"

#ifdef ALLAES_HAS_PORTABLE_BITSLICED

DEFINE_STACK_SCRUB(scrub_stack, FIXSLICED_STACK_BYTES)

ALLAES_INLINE void erase_traces(void)
{
    clear_scratch_registers();
    scrub_stack();
}

#define DEFINE_KEYS(E, key_bytes, rounds)                                                                              \
    void E##_setkey(E##_key *key, const uint8_t bytes[key_bytes])                                                      \
    {                                                                                                                  \
        allaes_fixsliced_expand_key(key->words, bytes, rounds);                                                        \
        erase_traces();                                                                                                \
    }                                                                                                                  \
    void E##_dec_setkey(E##_dec_key *key, const uint8_t bytes[key_bytes])                                              \
    {                                                                                                                  \
        allaes_fixsliced_expand_dec_key(key->words, bytes, rounds);                                                    \
        erase_traces();                                                                                                \
    }

DEFINE_KEYS(allaes128, 16, 10)
DEFINE_KEYS(allaes192, 24, 12)
DEFINE_KEYS(allaes256, 32, 14)

#define DEFINE_BLOCKS(E, rounds)                                                                                       \
    void E##_encrypt_blocks(size_t blocks, const void *key, uint8_t *out, const uint8_t *in)                           \
    {                                                                                                                  \
        allaes_fixsliced_encrypt(blocks, key, out, in, rounds);                                                        \
        erase_traces();                                                                                                \
    }                                                                                                                  \
    void E##_decrypt_blocks(size_t blocks, const void *key, uint8_t *out, const uint8_t *in)                           \
    {                                                                                                                  \
        allaes_fixsliced_decrypt(blocks, key, out, in, rounds);                                                        \
        erase_traces();                                                                                                \
    }

DEFINE_BLOCKS(allaes128, 10)
DEFINE_BLOCKS(allaes192, 12)
DEFINE_BLOCKS(allaes256, 14)

#ifndef ALLAES_HAS_RV32I_BITSLICED
#define DEFINE_CTR(E, rounds)                                                                                          \
    allaes_status E##_ctr32(const void *key, const uint32_t counter[4], uint8_t *out, const uint8_t *in,               \
                            size_t blocks, uint32_t spare[4])                                                          \
    {                                                                                                                  \
        allaes_fixsliced_ctr32(key, counter, out, in, blocks, spare, rounds);                                          \
        erase_traces();                                                                                                \
        return spare ? ALLAES_SPARE_DONE_ : ALLAES_OK;                                                                 \
    }

DEFINE_CTR(allaes128, 10)
DEFINE_CTR(allaes192, 12)
DEFINE_CTR(allaes256, 14)
#endif

#endif
