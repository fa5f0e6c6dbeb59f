/* The table engine's key schedules (FIPS 197, section 5.2), for the builds that have none in assembly. */
#include "../include/allaes.h"
#include "../lib/scrub.h"
#include "columns.h"
#include "table_select.h"

#if defined(ALLAES_HAS_TABLE) && !(defined(ALLAES_HAS_ARMV7M_TABLE) && defined(ALLAES_PROFILE_FAST))

DEFINE_STACK_SCRUB(scrub_stack, 64)

#ifndef ALLAES_HAS_ARMV7M_TABLE

extern const uint8_t allaes_encrypt_table[];

#ifdef ALLAES_TABLE_BYTES
#define ENTRY_SIZE 1
#else
#define ENTRY_SIZE 4
#endif

/* `length` is the key's, in words. */
ALLAES_NOINLINE static void expand(uint32_t *words, const uint8_t *bytes, unsigned length)
{
    uint32_t word = 0, round_constant = 1;
    for (unsigned i = 0, column = 0; i < 4 * (length + 7); i++, column++) {
        if (i < length) {
            words[i] = word = load_word(bytes + 4 * i);
            continue;
        }
        if (column == length)
            column = 0;
        if (column == 0 || (length == 8 && column == 4)) {
            for (unsigned row = 0; row < 4; row++)
                word = word >> 8 | (uint32_t)allaes_encrypt_table[ENTRY_SIZE * (word & 0xff)] << 24;
        }
        if (column == 0) {
            word = rotate_right(word, 8) ^ round_constant;
            round_constant = round_constant == 0x80 ? 0x1b : round_constant << 1;
        }
        words[i] = word ^= words[i - length];
    }
}

#define DEFINE_SETKEY(E, key_bytes)                                                                                    \
    void E##_setkey(E##_key *key, const uint8_t bytes[key_bytes])                                                      \
    {                                                                                                                  \
        expand(key->words, bytes, key_bytes / 4);                                                                      \
        clear_scratch_registers();                                                                                     \
        scrub_stack();                                                                                                 \
    }

DEFINE_SETKEY(allaes128_table, 16)
DEFINE_SETKEY(allaes192_table, 24)
DEFINE_SETKEY(allaes256_table, 32)

#endif

/* Decryption is the equivalent inverse cipher, which wants InvMixColumns of the inner round keys. */
ALLAES_NOINLINE static void invert(uint32_t *words, unsigned rounds)
{
    for (unsigned i = 4; i < 4 * rounds; i++)
        words[i] = inverse_mix_column(words[i]);
}

#define DEFINE_DEC_SETKEY(E, key_bytes)                                                                                \
    void E##_dec_setkey(E##_dec_key *key, const uint8_t bytes[key_bytes])                                              \
    {                                                                                                                  \
        E##_setkey((E##_key *)key->words, bytes);                                                                      \
        invert(key->words, key_bytes / 4 + 6);                                                                         \
        clear_scratch_registers();                                                                                     \
        scrub_stack();                                                                                                 \
    }

DEFINE_DEC_SETKEY(allaes128_table, 16)
DEFINE_DEC_SETKEY(allaes192_table, 24)
DEFINE_DEC_SETKEY(allaes256_table, 32)

#endif
