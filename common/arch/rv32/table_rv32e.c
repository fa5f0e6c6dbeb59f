/* The table engine on RV32E: the bare S-box, since these chips have as little as 2 KB of RAM. */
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

ALLAES_INLINE uint32_t substitute(const uint8_t *sbox, uint32_t row0, uint32_t row1, uint32_t row2, uint32_t row3)
{
    return sbox[row0 & 0xff] | (uint32_t)sbox[row1 >> 8 & 0xff] << 8 | (uint32_t)sbox[row2 >> 16 & 0xff] << 16 |
           (uint32_t)sbox[row3 >> 24] << 24;
}

/* Runs whole rounds from `key` on, then the SubBytes and ShiftRows of the round whose key is at `stop`. `way` is 1 to
 * encrypt, and -1 to decrypt by the equivalent inverse cipher. */
ALLAES_INLINE void run_rounds(uint32_t state[4], const uint32_t *key, const uint32_t *stop, int way)
{
    const uint8_t *sbox = way > 0 ? allaes_encrypt_table : allaes_decrypt_table;
    uint32_t a = state[0], b = state[1], c = state[2], d = state[3];
    for (;; key += 4 * way) {
        uint32_t new_a = way > 0 ? substitute(sbox, a, b, c, d) : substitute(sbox, a, d, c, b);
        uint32_t new_b = way > 0 ? substitute(sbox, b, c, d, a) : substitute(sbox, b, a, d, c);
        uint32_t new_c = way > 0 ? substitute(sbox, c, d, a, b) : substitute(sbox, c, b, a, d);
        uint32_t new_d = way > 0 ? substitute(sbox, d, a, b, c) : substitute(sbox, d, c, b, a);
        if (key == stop) {
            state[0] = new_a, state[1] = new_b, state[2] = new_c, state[3] = new_d;
            return;
        }
        a = (way > 0 ? mix_column(new_a) : inverse_mix_column(new_a)) ^ key[0];
        b = (way > 0 ? mix_column(new_b) : inverse_mix_column(new_b)) ^ key[1];
        c = (way > 0 ? mix_column(new_c) : inverse_mix_column(new_c)) ^ key[2];
        d = (way > 0 ? mix_column(new_d) : inverse_mix_column(new_d)) ^ key[3];
    }
}

ALLAES_NOINLINE static void encrypt_rounds(uint32_t state[4], const uint32_t *key, const uint32_t *stop)
{
    run_rounds(state, key, stop, 1);
}

ALLAES_NOINLINE static void decrypt_rounds(uint32_t state[4], const uint32_t *key, const uint32_t *stop)
{
    run_rounds(state, key, stop, -1);
}

typedef uint32_t __attribute__((may_alias)) aligned_word;

/* out = in XOR key, by words where the buffers allow it. */
ALLAES_INLINE void xor_block(void *out, const void *in, const uint32_t key[4])
{
    if (((uintptr_t)out | (uintptr_t)in) % 4 == 0) {
#pragma GCC unroll 4
        for (unsigned i = 0; i < 4; i++)
            ((aligned_word *)out)[i] = ((const aligned_word *)in)[i] ^ key[i];
    } else {
        for (unsigned i = 0; i < 16; i++)
            ((uint8_t *)out)[i] = ((const uint8_t *)in)[i] ^ ((const uint8_t *)key)[i];
    }
}

ALLAES_NOINLINE static void encrypt(size_t blocks, const uint32_t *key, uint8_t *out, const uint8_t *in, size_t rounds)
{
    for (uint32_t state[4]; blocks--; out += 16, in += 16) {
        xor_block(state, in, key);
        encrypt_rounds(state, key + 4, key + 4 * rounds);
        xor_block(out, state, key + 4 * rounds);
    }
}

ALLAES_NOINLINE static void decrypt(size_t blocks, const uint32_t *key, uint8_t *out, const uint8_t *in, size_t rounds)
{
    for (uint32_t state[4]; blocks--; out += 16, in += 16) {
        xor_block(state, in, key + 4 * rounds);
        decrypt_rounds(state, key + 4 * rounds - 4, key);
        xor_block(out, state, key);
    }
}

/* What a byte in row 0 adds to its column. Row r's term is this rotated left by r bytes. */
ALLAES_INLINE uint32_t term(uint32_t byte)
{
    uint32_t once = allaes_encrypt_table[byte & 0xff], twice = once << 1 ^ (-(once >> 7) & 0x11b);
    return twice | once << 8 | once << 16 | (once ^ twice) << 24;
}

/* Within 256 blocks only counter byte 15 changes. It reaches only column 0 of round 1, and that column gives one term
 * to each column of round 2. */
typedef struct {
    uint32_t round1_column0, round2[4];
} cached_rounds;

/* Computes rounds 1 and 2 without the varying terms. */
ALLAES_NOINLINE static void fill_cache(cached_rounds *cache, const uint32_t *key, const uint32_t *counter,
                                       uint32_t number)
{
    uint32_t *state = cache->round2;
    for (unsigned i = 0; i < 4; i++)
        state[i] = key[i] ^ (i < 3 ? counter[i] : big_endian(number));
    encrypt_rounds(state, key + 4, key + 4);
    cache->round1_column0 = mix_column(state[0] & 0x00ffffff) ^ key[4];
    for (unsigned i = 0; i < 4; i++)
        state[i] = mix_column(state[i]) ^ key[4 + i];
    encrypt_rounds(state, key + 8, key + 8);
    for (unsigned i = 0; i < 4; i++)
        state[i] = mix_column(state[i] & ~(0xffu << 8 * (-i % 4))) ^ key[8 + i];
}

ALLAES_NOINLINE static void ctr32(const uint32_t *key, const uint32_t *counter, uint8_t *out, const uint8_t *in,
                                  size_t blocks, size_t rounds)
{
    uint32_t number = big_endian(counter[3]), state[4];
    cached_rounds cache;
    while (blocks) {
        fill_cache(&cache, key, counter, number);
        do {
            uint32_t column = cache.round1_column0 ^ rotate_right(term(number ^ key[3] >> 24), 8);
            state[0] = cache.round2[0] ^ term(column);
            state[1] = cache.round2[1] ^ rotate_right(term(column >> 24), 8);
            state[2] = cache.round2[2] ^ rotate_right(term(column >> 16), 16);
            state[3] = cache.round2[3] ^ rotate_right(term(column >> 8), 24);
            encrypt_rounds(state, key + 12, key + 4 * rounds);
            xor_block(state, state, key + 4 * rounds);
            xor_block(out, in, state);
            out += 16, in += 16;
        } while (--blocks && ++number % 256);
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
        (void)spare;                                                                                                   \
        ctr32(key, counter, out, in, blocks, rounds);                                                                  \
        clear_scratch_registers();                                                                                     \
        scrub_stack();                                                                                                 \
        return ALLAES_OK;                                                                                              \
    }

DEFINE_KERNELS(allaes128_table, 10)
DEFINE_KERNELS(allaes192_table, 12)
DEFINE_KERNELS(allaes256_table, 14)

#endif
