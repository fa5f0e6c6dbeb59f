/* Constant-time CTR on RV32I, in batches of eight blocks. The keys, the block calls and short messages are those of
 * the portable engine.
 *
 * Within a run of 256 counters only the last byte changes. It reaches one S-box of round 1 and one column of round 2,
 * so the rest of those rounds is computed once a run, and added to each batch as if it were a round key. */
#include "../../include/allaes.h"
#include "../../lib/scrub.h"
#include "../portable/fixsliced.h"
#include "../select.h"

#ifdef ALLAES_HAS_RV32I_BITSLICED

enum {
    BATCH = 8,
    LANES = 32,         /* counters that one S-box call takes in round 1 */
    RUN = 256,          /* counters that differ in the last byte alone */
    SHORTEST_CALL = 7,  /* fewer blocks do not repay widening the keys */
    SHORTEST_BATCH = 3, /* one portable pair costs less than a batch, and two cost more */
    /* The frame of xor_runs, and below it a batch or the portable engine. */
    WIDE_STACK_BYTES = 352 + FIXSLICED_STACK_BYTES
};

/* A round key for a batch: byte c of words[row][plane] is 0x00 or 0xff, by that bit of column c. */
typedef struct {
    uint32_t words[4][PLANES];
} wide_key;

/* Column 0 for a batch, with rows 0, 3, 2 and 1 in the bytes of each plane. */
typedef union {
    uint32_t planes[PLANES];
    uint8_t bytes[PLANES][4];
} wide_column;

/* bitsliced_widen.S. `planes` is a state or a round key of the portable engine. */
void allaes_rv32_widen_key(wide_key *wide, const uint32_t planes[PLANES], unsigned times);

/* bitsliced_batch.S. `varying` has a byte for each plane, four bytes apart. `column` and keys[0] are the constant parts
 * of rounds 1 and 2, and the keys of round 3 onwards follow. The last is in phase 1, as it is added before ShiftRows.
 */
void allaes_rv32_batch(uint32_t keystream[4 * BATCH], const uint8_t *varying, const wide_column *column,
                       const wide_key *keys, size_t key_count);

/* All ones if that bit of `word` is set. */
ALLAES_INLINE uint32_t bit_as_mask(uint32_t word, unsigned bit) { return 0 - (word >> bit & 1); }

/* Runs rounds 1 and 2 with the output of each varying S-box set to zero. */
static void cache_rounds(wide_column *column, wide_key *round_2, const uint32_t *key, const uint32_t counter[4])
{
    /* As ShiftRows is skipped, round 1's column 0 lies on the diagonal. */
    const uint32_t last_byte = 0xc0000000, diagonal = 0xc0300c03;
    uint32_t state[PLANES];
    for (unsigned i = 0; i < PLANES; i++)
        state[i] = counter[i / 2];
    allaes_fixsliced_transpose(state);
    allaes_fixsliced_add_key(state, key);
    allaes_fixsliced_sub_bytes(state);
    for (unsigned i = 0; i < PLANES; i++)
        state[i] &= ~last_byte;
    allaes_fixsliced_mix_columns(state, key + PLANES, 1);

    for (unsigned i = 0; i < PLANES; i++) {
        const uint32_t plane = state[i];
        column->bytes[i][0] = (uint8_t)bit_as_mask(plane, 0);
        column->bytes[i][1] = (uint8_t)bit_as_mask(plane, 30);
        column->bytes[i][2] = (uint8_t)bit_as_mask(plane, 20);
        column->bytes[i][3] = (uint8_t)bit_as_mask(plane, 10);
    }

    allaes_fixsliced_sub_bytes(state);
    for (unsigned i = 0; i < PLANES; i++)
        state[i] &= ~diagonal;
    allaes_fixsliced_mix_columns(state, key + 2 * PLANES, 2);
    allaes_rv32_widen_key(round_2, state, 2);
}

/* Round 1's S-box on the last bytes of LANES counters from `count`. Bit n of each plane is for count + n. */
static void substitute_last_bytes(uint32_t varying[PLANES], const uint32_t *key, uint32_t count)
{
    static const uint32_t from_zero[] = {0xaaaaaaaa, 0xcccccccc, 0xf0f0f0f0, 0xff00ff00, 0xffff0000};
    const uint32_t before_carry = UINT32_MAX >> count % LANES;
    for (unsigned i = 0; i < PLANES; i++) {
        uint32_t counters =
            i < 5 ? rotate_right(from_zero[i], count)
                  : (bit_as_mask(count, i) & before_carry) | (bit_as_mask(count + LANES, i) & ~before_carry);
        varying[i] = counters ^ bit_as_mask(key[i], 31);
    }
    allaes_fixsliced_sub_bytes(varying);
}

ALLAES_INLINE void xor_blocks(uint8_t *out, const uint8_t *in, const uint32_t *keystream, size_t blocks)
{
    for (const uint32_t *end = keystream + 4 * blocks; keystream != end; keystream += 4, in += 16, out += 16) {
        store_word(out, load_word(in) ^ keystream[0]);
        store_word(out + 4, load_word(in + 4) ^ keystream[1]);
        store_word(out + 8, load_word(in + 8) ^ keystream[2]);
        store_word(out + 12, load_word(in + 12) ^ keystream[3]);
    }
}

/* XORs blocks that lie within one run. If `spare` is given, it is the last of them. */
ALLAES_INLINE void xor_batches(const uint32_t *key, const uint32_t counter[4], uint8_t *out, const uint8_t *in,
                               size_t blocks, uint32_t *spare, unsigned rounds, wide_key *wide_keys)
{
    uint32_t varying[PLANES], keystream[4 * BATCH];
    wide_column column;
    cache_rounds(&column, wide_keys, key, counter);
    for (size_t done = 0; done < blocks; done += BATCH, in += 16 * BATCH, out += 16 * BATCH) {
        if (done % LANES == 0)
            substitute_last_bytes(varying, key, big_endian(counter[3]) + done);
        allaes_rv32_batch(keystream, (const uint8_t *)varying + done % LANES / BATCH, &column, wide_keys, rounds - 1);
        size_t wanted = BATCH;
        if (blocks - done <= BATCH) {
            wanted = blocks - done - (spare != NULL);
            for (unsigned i = 0; spare && i < 4; i++)
                spare[i] ^= keystream[4 * wanted + i];
        }
        if (((uintptr_t)out | (uintptr_t)in) % 4)
            xor_blocks(out, in, keystream, wanted);
        else
            xor_blocks(__builtin_assume_aligned(out, 4), __builtin_assume_aligned(in, 4), keystream, wanted);
    }
}

/* `blocks` includes `spare`, and `wide_keys` has room for rounds 2 to `rounds`. */
ALLAES_NOINLINE static void xor_runs(const uint32_t *key, const uint32_t first_counter[4], uint8_t *out,
                                     const uint8_t *in, size_t blocks, uint32_t *spare, unsigned rounds,
                                     wide_key *wide_keys)
{
    for (unsigned round = 3; round <= rounds; round++)
        allaes_rv32_widen_key(&wide_keys[round - 2], key + PLANES * round, round - (round == rounds));

    for (uint32_t count = big_endian(first_counter[3]); blocks;) {
        const uint32_t counter[4] = {first_counter[0], first_counter[1], first_counter[2], big_endian(count)};
        size_t step = blocks < RUN - count % RUN ? blocks : RUN - count % RUN;
        if (step >= SHORTEST_BATCH && step % BATCH < SHORTEST_BATCH)
            step -= step % BATCH;
        uint32_t *last = step == blocks ? spare : NULL;
        if (step < SHORTEST_BATCH)
            allaes_fixsliced_ctr32(key, counter, out, in, step - (last != NULL), last, rounds);
        else
            xor_batches(key, counter, out, in, step, last, rounds, wide_keys);
        count += step;
        blocks -= step;
        in += 16 * step;
        out += 16 * step;
    }
}

DEFINE_STACK_SCRUB(scrub_short_stack, FIXSLICED_STACK_BYTES)
DEFINE_STACK_SCRUB(scrub_wide_stack, WIDE_STACK_BYTES)

/* The wide keys have a frame of their own, so that a short message needs no room for them. */
#define DEFINE_CTR(E, rounds)                                                                                          \
    ALLAES_NOINLINE static void E##_wide(const uint32_t *key, const uint32_t counter[4], uint8_t *out,                 \
                                         const uint8_t *in, size_t blocks, uint32_t *spare)                            \
    {                                                                                                                  \
        union {                                                                                                        \
            wide_key keys[rounds - 1];                                                                                 \
            uint32_t words[(rounds - 1) * 4 * PLANES];                                                                 \
        } wide;                                                                                                        \
        xor_runs(key, counter, out, in, blocks, spare, rounds, wide.keys);                                             \
        clear_scratch_registers();                                                                                     \
        scrub_wide_stack();                                                                                            \
        scrub_words(wide.words, sizeof wide / 4);                                                                      \
    }                                                                                                                  \
    allaes_status E##_ctr32(const void *key, const uint32_t counter[4], uint8_t *out, const uint8_t *in,               \
                            size_t blocks, uint32_t spare[4])                                                          \
    {                                                                                                                  \
        const size_t total = blocks + (spare != NULL);                                                                 \
        if (total >= SHORTEST_CALL) {                                                                                  \
            E##_wide(key, counter, out, in, total, spare);                                                             \
        } else {                                                                                                       \
            allaes_fixsliced_ctr32(key, counter, out, in, blocks, spare, rounds);                                      \
            clear_scratch_registers();                                                                                 \
            scrub_short_stack();                                                                                       \
        }                                                                                                              \
        return spare ? ALLAES_SPARE_DONE_ : ALLAES_OK;                                                                 \
    }

DEFINE_CTR(allaes128, 10)
DEFINE_CTR(allaes192, 12)
DEFINE_CTR(allaes256, 14)

#endif
