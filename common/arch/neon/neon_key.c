/* The default engine's key schedules on NEON. neon_rounds.inc says what the kernels expect. */
#include "../../lib/modes.h"
#include "../key_expansion.h"
#include "../select.h"

#ifdef ALLAES_ARCH_NEON
#include "neon_tables.gen.inc"

#define SBOX_CONSTANT 0x63636363

void allaes_neon_sub_word(uint32_t *word);
void allaes_neon_form_key(uint32_t out[4], const uint32_t in[4], const uint8_t map[32], const uint8_t order[16]);

/* By the number of ShiftRows left out, modulo 4. */
enum { INTO_PLACE = 0, NEXT_ROW = 16, OUT_OF_PLACE = 32, ORDERS_SIZE = 48 };
static const uint8_t orders[] = {NEON_ORDERS};

static const uint8_t unchanged[] = {NEON_UNCHANGED};
static const uint8_t encrypt_map[] = {NEON_ENCRYPT_FIRST}, decrypt_map[] = {NEON_DECRYPT_FIRST};

DEFINE_STACK_SCRUB(scrub_stack, 448)

static uint32_t sub_word(uint32_t word)
{
    allaes_neon_sub_word(&word);
    return word ^ SBOX_CONSTANT;
}

/* The kernels leave the S-box's constant to the key that is added on that side of it. It passes through MixColumns
 * unchanged. Decryption is the equivalent inverse cipher. */
ALLAES_NOINLINE static void set_key(uint32_t *key, const uint8_t *bytes, unsigned length, int decrypting)
{
    uint32_t words[60];
    unsigned rounds = length + 6;
    expand_key(words, bytes, length, sub_word);
    for (unsigned round = 0; round <= rounds; round++) {
        unsigned index = decrypting ? rounds - round : round;
        int mixed = decrypting && round != 0 && round != rounds;
        uint32_t *from = words + 4 * index;
        for (unsigned i = 0; mixed && i < 4; i++)
            from[i] = inverse_mix_column(from[i]);
        for (unsigned i = 0; index && i < 4; i++)
            from[i] ^= SBOX_CONSTANT;
        if (round == 0) {
            copy_words(key, from);
            continue;
        }
        const uint8_t *order = orders + ORDERS_SIZE * ((decrypting ? 0 - round : round) % 4);
        const uint8_t *map = round == rounds ? unchanged : decrypting ? decrypt_map : encrypt_map;
        allaes_neon_form_key(key + 8 * round - 4, from, map, order + INTO_PLACE);
        copy_block(key + 8 * round, order + (round == rounds ? OUT_OF_PLACE : NEXT_ROW));
    }
}

#define DEFINE_SETKEY(name, key_type, key_bytes, decrypting)                                                           \
    void name(key_type *key, const uint8_t bytes[key_bytes])                                                           \
    {                                                                                                                  \
        set_key(key->words, bytes, key_bytes / 4, decrypting);                                                         \
        clear_scratch_registers();                                                                                     \
        scrub_stack();                                                                                                 \
    }

DEFINE_SETKEY(allaes128_setkey, allaes128_key, 16, 0)
DEFINE_SETKEY(allaes192_setkey, allaes192_key, 24, 0)
DEFINE_SETKEY(allaes256_setkey, allaes256_key, 32, 0)
DEFINE_SETKEY(allaes128_dec_setkey, allaes128_dec_key, 16, 1)
DEFINE_SETKEY(allaes192_dec_setkey, allaes192_dec_key, 24, 1)
DEFINE_SETKEY(allaes256_dec_setkey, allaes256_dec_key, 32, 1)

#endif
