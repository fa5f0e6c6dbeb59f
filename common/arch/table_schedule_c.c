/* The table engine's key schedules (FIPS 197, section 5.2), for the builds that have none in assembly. */
#include "../include/allaes.h"
#include "../lib/scrub.h"
#include "key_expansion.h"
#include "table_select.h"

#if defined(ALLAES_HAS_TABLE) && !(defined(ALLAES_HAS_ARMV7M_TABLE) && defined(ALLAES_PROFILE_FAST))

DEFINE_STACK_SCRUB(scrub_stack, 64)

/* Decryption is the equivalent inverse cipher, which wants InvMixColumns of the inner round keys. */
ALLAES_NOINLINE static void invert(uint32_t *words, unsigned rounds)
{
    for (unsigned i = 4; i < 4 * rounds; i++)
        words[i] = inverse_mix_column(words[i]);
}

#ifdef ALLAES_HAS_ARMV7M_TABLE
#define DEFINE_KEYS(E, key_bytes)                                                                                      \
    void E##_dec_setkey(E##_dec_key *key, const uint8_t bytes[key_bytes])                                              \
    {                                                                                                                  \
        E##_setkey((E##_key *)key->words, bytes);                                                                      \
        invert(key->words, key_bytes / 4 + 6);                                                                         \
        clear_scratch_registers();                                                                                     \
        scrub_stack();                                                                                                 \
    }
#else

extern const uint8_t allaes_encrypt_table[];

#ifdef ALLAES_TABLE_BYTES
enum { ENTRY_SIZE = 1 };
#else
enum { ENTRY_SIZE = 4 };
#endif

static inline uint32_t sub_word(uint32_t word)
{
    for (unsigned row = 0; row < 4; row++)
        word = word >> 8 | (uint32_t)allaes_encrypt_table[ENTRY_SIZE * (word & 0xff)] << 24;
    return word;
}

ALLAES_NOINLINE static void expand(uint32_t *words, const uint8_t *bytes, unsigned length)
{
    expand_key(words, bytes, length, sub_word);
}

#ifdef ALLAES_TABLE_BYTES
/* With the bare S-box, these ports' kernels hold a row in each word. */
ALLAES_NOINLINE static void arrange(uint32_t *words, unsigned rounds)
{
    for (const uint32_t *last = words + 4 * rounds; words <= last; words += 4) {
        uint32_t a = words[0], b = words[1], c = words[2], d = words[3];
        swap_bits(&a, &b, 8, 0x00ff00ff);
        swap_bits(&c, &d, 8, 0x00ff00ff);
        swap_bits(&a, &c, 16, 0x0000ffff);
        swap_bits(&b, &d, 16, 0x0000ffff);
        words[0] = a, words[1] = b, words[2] = c, words[3] = d;
    }
}
#else
#define arrange(words, rounds) (void)0
#endif

#define DEFINE_KEYS(E, key_bytes)                                                                                      \
    void E##_setkey(E##_key *key, const uint8_t bytes[key_bytes])                                                      \
    {                                                                                                                  \
        expand(key->words, bytes, key_bytes / 4);                                                                      \
        arrange(key->words, key_bytes / 4 + 6);                                                                        \
        clear_scratch_registers();                                                                                     \
        scrub_stack();                                                                                                 \
    }                                                                                                                  \
    void E##_dec_setkey(E##_dec_key *key, const uint8_t bytes[key_bytes])                                              \
    {                                                                                                                  \
        expand(key->words, bytes, key_bytes / 4);                                                                      \
        invert(key->words, key_bytes / 4 + 6);                                                                         \
        arrange(key->words, key_bytes / 4 + 6);                                                                        \
        clear_scratch_registers();                                                                                     \
        scrub_stack();                                                                                                 \
    }
#endif

DEFINE_KEYS(allaes128_table, 16)
DEFINE_KEYS(allaes192_table, 24)
DEFINE_KEYS(allaes256_table, 32)

#endif
