/* The table engine's key schedules (FIPS 197, section 5.2), where size counts for more than their speed. */
#include "../include/allaes.h"
#include "../lib/scrub.h"
#include "columns.h"
#include "table_select.h"

#if defined(ALLAES_HAS_TABLE) && !defined(ALLAES_TABLE_UNROLLED_SCHEDULE)

extern const uint8_t allaes_encrypt_table[];

#ifdef ALLAES_TABLE_BYTES
#define ENTRY_SIZE 1
#else
#define ENTRY_SIZE 4
#endif

DEFINE_STACK_SCRUB(scrub_stack, 64)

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

/* Decryption is the equivalent inverse cipher, which wants InvMixColumns of the inner round keys. */
ALLAES_NOINLINE static void expand_inverse(uint32_t *words, const uint8_t *bytes, unsigned length)
{
    expand(words, bytes, length);
    for (unsigned i = 4; i < 4 * (length + 6); i++)
        words[i] = inverse_mix_column(words[i]);
}

#define DEFINE_SETKEY(name, key_type, key_bytes, worker)                                                               \
    void name(key_type *key, const uint8_t bytes[key_bytes])                                                           \
    {                                                                                                                  \
        worker(key->words, bytes, key_bytes / 4);                                                                      \
        clear_scratch_registers();                                                                                     \
        scrub_stack();                                                                                                 \
    }

DEFINE_SETKEY(allaes128_table_setkey, allaes128_table_key, 16, expand)
DEFINE_SETKEY(allaes192_table_setkey, allaes192_table_key, 24, expand)
DEFINE_SETKEY(allaes256_table_setkey, allaes256_table_key, 32, expand)
DEFINE_SETKEY(allaes128_table_dec_setkey, allaes128_table_dec_key, 16, expand_inverse)
DEFINE_SETKEY(allaes192_table_dec_setkey, allaes192_table_dec_key, 24, expand_inverse)
DEFINE_SETKEY(allaes256_table_dec_setkey, allaes256_table_dec_key, 32, expand_inverse)

#endif
