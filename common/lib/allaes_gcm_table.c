/* GCM's hash from a table of the hash key times each byte. armv7m/ghash_table.S has the method. */
#include "../arch/table_select.h"
#include "gcm.h"
#include "ghash_element.h"

#ifdef ALLAES_HAS_GHASH_TABLE
DEFINE_SCRUBBED(scrubbed, 256)

/* A byte's low bit stands for x^7. The entries of single bits come first, and each then joins those below it. */
void allaes_ghash_fill_table(uint32_t table[1024], const uint32_t h[4])
{
    element value = {big_endian(h[0]), big_endian(h[1]), big_endian(h[2]), big_endian(h[3])};
    for (unsigned bit = 0x80; bit; bit >>= 1) {
        store_element(table + 4 * bit, &value);
        multiply_by_x(&value);
    }
    zero_block(table);
    for (uint32_t *single = table + 8; single != table + 1024; single += single - table) {
        uint32_t w0 = single[0], w1 = single[1], w2 = single[2], w3 = single[3], *sum = single;
        for (const uint32_t *lower = table; lower != single; lower += 4, sum += 4) {
            const element entry = {w0 ^ lower[0], w1 ^ lower[1], w2 ^ lower[2], w3 ^ lower[3]};
            store_element(sum, &entry);
        }
    }
}

#ifndef ALLAES_ARCH_ARMV7M
DEFINE_SCRUBBED(scrubbed_hash, 128)

/* Horner's rule over the bytes, which needs fewer registers than the comb. The bytes that leave the sum take the place
 * of those that `word` has given, and are reduced together. */
ALLAES_NOINLINE static allaes_status hash_blocks(uint32_t state[4], const uint32_t *table, const uint8_t *in,
                                                 size_t blocks)
{
    for (; blocks; blocks--, in += 16) {
        element sum;
        sum.w0 = sum.w1 = sum.w2 = sum.w3 = 0;
        for (unsigned i = 4; i--;) {
            uint32_t word = big_endian(state[i] ^ load_word(in + 4 * i));
            for (unsigned byte = 0; byte < 4; byte++) {
                const uint32_t *entry = table + 4 * (word & 0xff);
                word = word >> 8 | sum.w3 << 24;
                sum.w3 = (sum.w3 >> 8 | sum.w2 << 24) ^ entry[3];
                sum.w2 = (sum.w2 >> 8 | sum.w1 << 24) ^ entry[2];
                sum.w1 = (sum.w1 >> 8 | sum.w0 << 24) ^ entry[1];
                sum.w0 = sum.w0 >> 8 ^ entry[0];
            }
            sum.w0 ^= word ^ word >> 1 ^ word >> 2 ^ word >> 7;
            sum.w1 ^= word << 31 ^ word << 30 ^ word << 25;
        }
        state[0] = big_endian(sum.w0);
        state[1] = big_endian(sum.w1);
        state[2] = big_endian(sum.w2);
        state[3] = big_endian(sum.w3);
    }
    return ALLAES_OK;
}

void allaes_ghash_by_table(uint32_t state[4], const uint32_t *table, const uint8_t *in, size_t blocks)
{
    scrubbed_hash(hash_blocks(state, table, in, blocks));
}
#endif

ALLAES_NOINLINE static allaes_status fill_table(allaes_gcm *gcm, allaes_gcm_table *table)
{
    uint32_t h[4];
    allaes_gcm_derive_hash_key(gcm, h);
    allaes_ghash_fill_table(table->words, h);
    return ALLAES_OK;
}

void allaes_gcm_init_with_table(allaes_gcm *gcm, allaes_ctr_view key, allaes_gcm_table *table)
{
    gcm->key.ctr32 = key.ctr32;
    gcm->key.key = key.key;
    gcm->ghash = allaes_ghash_by_table;
    gcm->table = table;
    table->is_filled = 1;
    scrubbed(fill_table(gcm, table));
}

#elif !defined(ALLAES_ARCH_ARMV7M)
/* Nothing says whether this core has a cache. */
void allaes_gcm_init_with_table(allaes_gcm *gcm, allaes_ctr_view key, allaes_gcm_table *table)
{
    (void)table;
    allaes_gcm_init(gcm, key);
}
#endif
