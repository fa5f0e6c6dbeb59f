/* The table engine on RV32E: the bare S-box, since these chips have as little as 2 KB of RAM.
 *
 * Each word is a row, with column 0 in its low byte, in the state and in the round keys. ShiftRows then stays within a
 * word, and MixColumns needs no rotation and only three doublings. Blocks move as bytes, which transposes them. */
#include "../../include/allaes.h"
#include "../../lib/scrub.h"
#include "../columns.h"
#include "../table_select.h"

#ifdef ALLAES_HAS_RV32E_TABLE

/* Scheduling before allocation hoists all 16 look-ups, which on 12 registers spills half of them. */
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("no-schedule-insns")
#endif

extern const uint8_t allaes_encrypt_table[256], allaes_decrypt_table[256];

DEFINE_STACK_SCRUB(scrub_stack, 160)

typedef struct {
    uint32_t a, b, c, d;
} rows;

/* The S-box of each byte of a row, moved `shift` columns to the left. */
ALLAES_HELPER uint32_t substitute_row(const uint8_t *sbox, uint32_t row, unsigned shift)
{
    return (uint32_t)sbox[row & 0xff] << (0 - 8 * shift) % 32 |
           (uint32_t)sbox[row >> 8 & 0xff] << (8 - 8 * shift) % 32 |
           (uint32_t)sbox[row >> 16 & 0xff] << (16 - 8 * shift) % 32 |
           (uint32_t)sbox[row >> 24] << (24 - 8 * shift) % 32;
}

/* `way` is 1 to encrypt, and -1 to decrypt by the equivalent inverse cipher. */
ALLAES_HELPER void substitute(rows *state, int way)
{
    const uint8_t *sbox = way > 0 ? allaes_encrypt_table : allaes_decrypt_table;
    state->a = substitute_row(sbox, state->a, 0);
    state->b = substitute_row(sbox, state->b, way > 0 ? 1 : 3);
    state->c = substitute_row(sbox, state->c, 2);
    state->d = substitute_row(sbox, state->d, way > 0 ? 3 : 1);
}

/* The differences between the new rows need the doubles of only a + c and b + d. */
ALLAES_HELPER void mix(rows *state, int way)
{
    uint32_t a = state->a, b = state->b, c = state->c, d = state->d;
    if (way < 0) { /* MixColumns after this completes the inverse */
        uint32_t even = double_bytes(double_bytes(a ^ c)), odd = double_bytes(double_bytes(b ^ d));
        a ^= even, b ^= odd, c ^= even, d ^= odd;
    }
    uint32_t ab = a ^ b, cd = c ^ d, shared = double_bytes(a ^ c);
    state->c = double_bytes(cd) ^ ab ^ d;
    state->b = state->c ^ b ^ c ^ double_bytes(b ^ d);
    state->a = state->b ^ ab ^ shared;
    state->d = state->c ^ cd ^ shared;
}

ALLAES_HELPER void add_key(rows *state, const uint32_t key[4])
{
    state->a ^= key[0], state->b ^= key[1], state->c ^= key[2], state->d ^= key[3];
}

/* Takes the state after SubBytes and ShiftRows, and runs on until it has added the key at `last`. */
ALLAES_HELPER void run_rounds(rows *state, const uint32_t *key, const uint32_t *last, int way)
{
    rows now = {state->a, state->b, state->c, state->d};
    do {
        mix(&now, way);
        add_key(&now, key);
        substitute(&now, way);
        key += 4 * way;
    } while (key != last);
    add_key(&now, key);
    state->a = now.a, state->b = now.b, state->c = now.c, state->d = now.d;
}

ALLAES_NOINLINE static void encrypt_rounds(rows *state, const uint32_t *key, const uint32_t *last)
{
    run_rounds(state, key, last, 1);
}

ALLAES_NOINLINE static void decrypt_rounds(rows *state, const uint32_t *key, const uint32_t *last)
{
    run_rounds(state, key, last, -1);
}

/* The first key, SubBytes and ShiftRows, straight from a block's bytes. */
ALLAES_HELPER void begin(rows *state, const uint8_t *in, const uint32_t key[4], int way)
{
    const uint8_t *sbox = way > 0 ? allaes_encrypt_table : allaes_decrypt_table, *key_bytes = (const uint8_t *)key;
#pragma GCC unroll 16
    for (unsigned i = 0; i < 16; i++) {
        const unsigned row = i / 4, column = (way > 0 ? i - row : i + row) % 4;
        ((uint8_t *)state)[4 * row + column] = sbox[in[i % 4 * 4 + row] ^ key_bytes[i]];
    }
}

ALLAES_NOINLINE static void begin_encrypting(rows *state, const uint8_t *in, const uint32_t key[4])
{
    begin(state, in, key, 1);
}

ALLAES_NOINLINE static void store_block(uint8_t *out, const rows *state)
{
#pragma GCC unroll 16
    for (unsigned i = 0; i < 16; i++)
        out[i] = ((const uint8_t *)state)[i % 4 * 4 + i / 4];
}

ALLAES_NOINLINE static void encrypt(size_t blocks, const uint32_t *key, uint8_t *out, const uint8_t *in, size_t rounds)
{
    for (rows state; blocks--; out += 16, in += 16) {
        begin_encrypting(&state, in, key);
        encrypt_rounds(&state, key + 4, key + 4 * rounds);
        store_block(out, &state);
    }
}

ALLAES_NOINLINE static void decrypt(size_t blocks, const uint32_t *key, uint8_t *out, const uint8_t *in, size_t rounds)
{
    for (rows state; blocks--; out += 16, in += 16) {
        begin(&state, in, key + 4 * rounds, -1);
        decrypt_rounds(&state, key + 4 * rounds - 4, key);
        store_block(out, &state);
    }
}

/* Within 256 blocks only counter byte 15 changes. It reaches only column 0 of round 1, and so four S-boxes of round 2.
 * Each block puts those four among the twelve that stay, and goes on from round 2's MixColumns. */
typedef struct {
    rows round1, substituted2; /* the first without the term of byte 15 */
} cached_rounds;

ALLAES_NOINLINE static void fill_cache(cached_rounds *cache, const uint32_t *key, const uint32_t *counter,
                                       uint32_t number)
{
    const uint32_t block[4] = {counter[0], counter[1], counter[2], big_endian(number)};
    begin_encrypting(&cache->round1, (const uint8_t *)block, key);
    cache->round1.d &= ~UINT32_C(0xff);
    mix(&cache->round1, 1);
    add_key(&cache->round1, key + 4);
    const uint8_t *round1 = (const uint8_t *)&cache->round1;
    for (unsigned i = 0; i < 16; i++)
        ((uint8_t *)&cache->substituted2)[i / 4 * 4 + (i - i / 4) % 4] = allaes_encrypt_table[round1[i]];
}

ALLAES_NOINLINE static void xor_next_block(const cached_rounds *cache, uint8_t last_byte, uint8_t *out,
                                           const uint8_t *in, const uint32_t *key, const uint32_t *last_key)
{
    const uint8_t *sbox = allaes_encrypt_table, *round1 = (const uint8_t *)&cache->round1;
    const uint32_t once = sbox[last_byte ^ key[3] >> 24], twice = once << 1 ^ (-(once >> 7) & 0x11b);
    rows state = {cache->substituted2.a, cache->substituted2.b, cache->substituted2.c, cache->substituted2.d};
    uint8_t *bytes = (uint8_t *)&state;
    bytes[0] = sbox[round1[0] ^ once];
    bytes[7] = sbox[round1[4] ^ once];
    bytes[10] = sbox[round1[8] ^ once ^ twice];
    bytes[13] = sbox[round1[12] ^ twice];
    encrypt_rounds(&state, key + 8, last_key);
#pragma GCC unroll 16
    for (unsigned i = 0; i < 16; i++)
        out[i] = in[i] ^ bytes[i % 4 * 4 + i / 4];
}

ALLAES_NOINLINE static void ctr32(const uint32_t *key, const uint32_t *counter, uint8_t *out, const uint8_t *in,
                                  size_t blocks, uint32_t *spare, size_t rounds)
{
    uint32_t number = big_endian(counter[3]);
    cached_rounds cache;
    for (size_t done = 0; done < blocks + (spare != NULL); done++, number++, out += 16, in += 16) {
        if (done == blocks)
            in = out = (uint8_t *)spare;
        if (done == 0 || number % 256 == 0)
            fill_cache(&cache, key, counter, number);
        xor_next_block(&cache, (uint8_t)number, out, in, key, key + 4 * rounds);
    }
}

#define DEFINE_KERNELS(E, rounds)                                                                                      \
    void E##_encrypt_blocks(size_t blocks, const void *key, uint8_t *out, const uint8_t *in)                           \
    {                                                                                                                  \
        encrypt(blocks, key, out, in, rounds);                                                                         \
        clear_scratch_registers();                                                                                     \
        scrub_stack();                                                                                                 \
    }                                                                                                                  \
    void E##_decrypt_blocks(size_t blocks, const void *key, uint8_t *out, const uint8_t *in)                           \
    {                                                                                                                  \
        decrypt(blocks, key, out, in, rounds);                                                                         \
        clear_scratch_registers();                                                                                     \
        scrub_stack();                                                                                                 \
    }                                                                                                                  \
    allaes_status E##_ctr32(const void *key, const uint32_t counter[4], uint8_t *out, const uint8_t *in,               \
                            size_t blocks, uint32_t spare[4])                                                          \
    {                                                                                                                  \
        ctr32(key, counter, out, in, blocks, spare, rounds);                                                           \
        clear_scratch_registers();                                                                                     \
        scrub_stack();                                                                                                 \
        return spare ? ALLAES_SPARE_DONE_ : ALLAES_OK;                                                                 \
    }

DEFINE_KERNELS(allaes128_table, 10)
DEFINE_KERNELS(allaes192_table, 12)
DEFINE_KERNELS(allaes256_table, 14)

#endif
