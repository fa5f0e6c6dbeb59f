/* AES from the steps of a round: the key schedules, both directions, and CTR. fixsliced.h explains the layout. */
#include "fixsliced.h"

#include "../select.h"

#ifdef ALLAES_HAS_PORTABLE_BITSLICED

static const uint32_t SBOX_CONSTANT = 0x63636363;

/* ---- Key schedules ---- */

/* SubWord. Only the lowest bit of each row of a plane is in use. */
static uint32_t sub_word(uint32_t word)
{
    uint32_t state[PLANES], result = SBOX_CONSTANT;
    for (unsigned i = 0; i < PLANES; i++)
        state[i] = word >> i;
    allaes_fixsliced_sub_bytes(state);
    for (unsigned i = 0; i < PLANES; i++)
        result ^= (state[i] & 0x01010101) << i;
    return result;
}

/* KeyExpansion of FIPS 197. Its w[i] goes to key[2 * i], the place of that column in block 0 of its round key. */
static void expand_columns(uint32_t *key, const uint8_t *bytes, unsigned rounds)
{
    const unsigned key_columns = rounds - 6;
    uint32_t column = 0, round_constant = 1;
    for (unsigned i = 0; i < key_columns; i++)
        key[2 * i] = column = load_column(bytes + 4 * i);

    /* `place` is i mod key_columns, as some cores cannot divide. */
    for (unsigned i = key_columns, place = 0; i < 4 * (rounds + 1); i++) {
        if (place == 0) {
            column = sub_word(rotate_right(column, 8)) ^ round_constant;
            round_constant = round_constant == 0x80 ? 0x1b : 2 * round_constant;
        } else if (place == 4 && key_columns == 8) {
            column = sub_word(column);
        }
        key[2 * i] = column ^= key[2 * (i - key_columns)];
        if (++place == key_columns)
            place = 0;
    }
}

ALLAES_NOINLINE void allaes_fixsliced_expand_key(uint32_t *key, const uint8_t *bytes, unsigned rounds)
{
    expand_columns(key, bytes, rounds);
    for (unsigned round = 0; round <= rounds; round++, key += PLANES) {
        for (unsigned i = 0; i < PLANES; i += 2)
            key[i + 1] = key[i] ^= round ? SBOX_CONSTANT : 0;
        allaes_fixsliced_transpose(key);
        allaes_fixsliced_shift_rows(key, 0 - round);
    }
}

/* For the equivalent inverse cipher of FIPS 197, whose rounds end with the key, as those of the cipher do. */
ALLAES_NOINLINE void allaes_fixsliced_expand_dec_key(uint32_t *key, const uint8_t *bytes, unsigned rounds)
{
    static const uint32_t nothing[PLANES] = {0};
    allaes_fixsliced_expand_key(key, bytes, rounds);
    for (unsigned round = 1; round < rounds; round++)
        allaes_fixsliced_inv_mix_columns(key + PLANES * round, nothing, round);
}

/* ---- Two blocks, as columns, in place ---- */

static void encrypt_pair(uint32_t state[PLANES], const uint32_t *key, unsigned rounds)
{
    allaes_fixsliced_transpose(state);
    allaes_fixsliced_add_key(state, key);
    for (unsigned round = 1; round < rounds; round++) {
        allaes_fixsliced_sub_bytes(state);
        allaes_fixsliced_mix_columns(state, key + PLANES * round, round);
    }
    allaes_fixsliced_sub_bytes(state);
    allaes_fixsliced_add_key(state, key + PLANES * rounds);
    allaes_fixsliced_shift_rows(state, rounds);
    allaes_fixsliced_transpose(state);
}

static void decrypt_pair(uint32_t state[PLANES], const uint32_t *key, unsigned rounds)
{
    allaes_fixsliced_transpose(state);
    allaes_fixsliced_shift_rows(state, 0 - rounds);
    allaes_fixsliced_add_key(state, key + PLANES * rounds);
    for (unsigned round = rounds - 1; round > 0; round--) {
        allaes_fixsliced_inv_sub_bytes(state);
        allaes_fixsliced_inv_mix_columns(state, key + PLANES * round, round);
    }
    allaes_fixsliced_inv_sub_bytes(state);
    allaes_fixsliced_add_key(state, key);
    allaes_fixsliced_transpose(state);
}

/* ---- Any number of blocks ---- */

typedef void pair_function(uint32_t state[PLANES], const uint32_t *key, unsigned rounds);

/* A last block with no partner fills both places. */
ALLAES_INLINE void process_blocks(pair_function *process_pair, size_t blocks, const uint32_t *key, uint8_t *out,
                                  const uint8_t *in, unsigned rounds)
{
    uint32_t state[PLANES];
    while (blocks) {
        const size_t second = blocks > 1 ? 16 : 0;
        for (unsigned column = 0; column < 4; column++) {
            state[2 * column] = load_column(in + 4 * column);
            state[2 * column + 1] = load_column(in + second + 4 * column);
        }
        process_pair(state, key, rounds);
        for (unsigned column = 0; column < 4; column++) {
            store_column(out + 4 * column, state[2 * column]);
            store_column(out + second + 4 * column, state[2 * column + 1]);
        }
        in += 16 + second;
        out += 16 + second;
        blocks -= second ? 2 : 1;
    }
}

ALLAES_NOINLINE void allaes_fixsliced_encrypt(size_t blocks, const uint32_t *key, uint8_t *out, const uint8_t *in,
                                              unsigned rounds)
{
    process_blocks(encrypt_pair, blocks, key, out, in, rounds);
}

ALLAES_NOINLINE void allaes_fixsliced_decrypt(size_t blocks, const uint32_t *key, uint8_t *out, const uint8_t *in,
                                              unsigned rounds)
{
    process_blocks(decrypt_pair, blocks, key, out, in, rounds);
}

/* The columns of the counter blocks that end in `count` and `count + 1`. */
static void load_counters(uint32_t state[PLANES], const uint32_t counter[4], uint32_t count)
{
    const uint32_t ends[2] = {big_endian(count), big_endian(count + 1)};
    for (unsigned column = 0; column < 3; column++)
        state[2 * column] = state[2 * column + 1] = load_column((const uint8_t *)&counter[column]);
    state[6] = load_column((const uint8_t *)&ends[0]);
    state[7] = load_column((const uint8_t *)&ends[1]);
}

ALLAES_NOINLINE void allaes_fixsliced_ctr32(const uint32_t *key, const uint32_t counter[4], uint8_t *out,
                                            const uint8_t *in, size_t blocks, uint32_t spare[4], unsigned rounds)
{
    uint32_t state[PLANES];
    for (size_t block = 0; block < blocks + (spare != NULL); block++) {
        if (block == blocks)
            in = out = (uint8_t *)spare;
        if (block % 2 == 0) {
            load_counters(state, counter, big_endian(counter[3]) + (uint32_t)block);
            encrypt_pair(state, key, rounds);
        }
        for (unsigned column = 0; column < 4; column++, in += 4, out += 4)
            store_column(out, load_column(in) ^ state[2 * column + block % 2]);
    }
}

#endif
