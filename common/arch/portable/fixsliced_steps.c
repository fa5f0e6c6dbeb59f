/* The steps of an AES round on bit planes. fixsliced.h explains the layout. */
#include "fixsliced.h"

#include "../select.h"

#ifdef ALLAES_HAS_PORTABLE_BITSLICED

#include "inv_sbox.gen.inc"
#include "sbox.gen.inc"

/* The depth of the stack must stay within what is erased, so the steps are never inlined, even at link time. */

/* In each row, an 8 by 8 matrix of bits is transposed: its 2 by 2 blocks first, then its 4 by 4, then the whole. */
ALLAES_NOINLINE void allaes_fixsliced_transpose(uint32_t state[PLANES])
{
    swap_bits(&state[0], &state[1], 1, 0x55555555);
    swap_bits(&state[2], &state[3], 1, 0x55555555);
    swap_bits(&state[4], &state[5], 1, 0x55555555);
    swap_bits(&state[6], &state[7], 1, 0x55555555);

    swap_bits(&state[0], &state[2], 2, 0x33333333);
    swap_bits(&state[1], &state[3], 2, 0x33333333);
    swap_bits(&state[4], &state[6], 2, 0x33333333);
    swap_bits(&state[5], &state[7], 2, 0x33333333);

    swap_bits(&state[0], &state[4], 4, 0x0f0f0f0f);
    swap_bits(&state[1], &state[5], 4, 0x0f0f0f0f);
    swap_bits(&state[2], &state[6], 4, 0x0f0f0f0f);
    swap_bits(&state[3], &state[7], 4, 0x0f0f0f0f);
}

ALLAES_NOINLINE void allaes_fixsliced_add_key(uint32_t state[PLANES], const uint32_t round_key[PLANES])
{
    for (unsigned i = 0; i < PLANES; i++)
        state[i] ^= round_key[i];
}

ALLAES_NOINLINE void allaes_fixsliced_sub_bytes(uint32_t state[PLANES])
{
    SBOX(state[7], state[6], state[5], state[4], state[3], state[2], state[1], state[0]);
}

ALLAES_NOINLINE void allaes_fixsliced_inv_sub_bytes(uint32_t state[PLANES])
{
    INV_SBOX(state[7], state[6], state[5], state[4], state[3], state[2], state[1], state[0]);
}

ALLAES_HELPER uint32_t select_bits(uint32_t mask, uint32_t if_set, uint32_t if_clear)
{
    return (if_set & mask) | (if_clear & ~mask);
}

/* Gives each byte the bit of the byte that is `down` rows below it and `right` columns to its right, wrapping round. */
ALLAES_HELPER uint32_t neighbour(uint32_t plane, unsigned down, unsigned right)
{
    unsigned bits = 2 * (right % 4);
    uint32_t does_not_wrap = (UINT32_C(0x01010101) << (8 - bits)) - 0x01010101;
    return rotate_right(select_bits(does_not_wrap, plane >> bits, plane << (8 - bits)), 8 * down);
}

ALLAES_HELPER void shift_rows(uint32_t state[PLANES], unsigned times)
{
    const uint32_t rows_1_and_3 = 0xff00ff00, rows_2_and_3 = 0xffff0000;
    for (unsigned i = 0; i < PLANES; i++) {
        uint32_t plane = select_bits(rows_1_and_3, neighbour(state[i], 0, times), state[i]);
        state[i] = select_bits(rows_2_and_3, neighbour(plane, 0, 2 * times), plane);
    }
}

/* With a, b, c, d for a byte and the three below it in its column, MixColumns is 2(a + b) + b + (c + d). This sets one
 * plane to b + (c + d) + carry + key, and returns its a + b. The accesses are volatile only to keep them in order:
 * gcc would otherwise load every plane at once and run out of registers. */
ALLAES_HELPER uint32_t mix_plane(volatile uint32_t *plane, const volatile uint32_t *key, uint32_t carry, unsigned phase)
{
    uint32_t own = *plane, addend = *key ^ carry;
    uint32_t below = neighbour(own, 1, phase), pair = own ^ below;
    *plane = below ^ neighbour(pair, 2, 2 * phase) ^ addend;
    return pair;
}

/* Doubling a + b moves each plane up one. The top plane comes back in at the bits of 0x1b. */
ALLAES_HELPER void mix_columns(uint32_t state[PLANES], const uint32_t key[PLANES], unsigned phase)
{
    uint32_t top = mix_plane(&state[7], &key[7], 0, phase);
    uint32_t carry = mix_plane(&state[0], &key[0], top, phase);
    carry = mix_plane(&state[1], &key[1], carry ^ top, phase);
    carry = mix_plane(&state[2], &key[2], carry, phase);
    carry = mix_plane(&state[3], &key[3], carry ^ top, phase);
    carry = mix_plane(&state[4], &key[4], carry ^ top, phase);
    carry = mix_plane(&state[5], &key[5], carry, phase);
    carry = mix_plane(&state[6], &key[6], carry, phase);
    state[7] ^= carry;
}

/* InvMixColumns is MixColumns after this step, which sets each byte to a + 4(a + c). */
ALLAES_HELPER void prepare_inverse(uint32_t state[PLANES], unsigned phase)
{
    uint32_t sum[PLANES];
    for (unsigned i = 0; i < PLANES; i++)
        sum[i] = state[i] ^ neighbour(state[i], 2, 2 * phase);
    state[0] ^= sum[6];
    state[1] ^= sum[6] ^ sum[7];
    state[2] ^= sum[0] ^ sum[7];
    state[3] ^= sum[1] ^ sum[6];
    state[4] ^= sum[2] ^ sum[6] ^ sum[7];
    state[5] ^= sum[3] ^ sum[7];
    state[6] ^= sum[4];
    state[7] ^= sum[5];
}

/* The fast profile has a copy of a step for each value of its argument, in which the masks and distances are
 * constants. The small profiles have one copy, which computes them. */
#ifdef ALLAES_PROFILE_FAST
enum { SPECIALISE = 1 };
#else
enum { SPECIALISE = 0 };
#endif

ALLAES_NOINLINE void allaes_fixsliced_shift_rows(uint32_t state[PLANES], unsigned times)
{
    if (SPECIALISE && times % 4 == 2)
        shift_rows(state, 2);
    else if (times % 4)
        shift_rows(state, times);
}

ALLAES_NOINLINE void allaes_fixsliced_mix_columns(uint32_t state[PLANES], const uint32_t round_key[PLANES],
                                                  unsigned round)
{
    if (!SPECIALISE)
        mix_columns(state, round_key, round);
    else if (round & 1)
        round & 2 ? mix_columns(state, round_key, 3) : mix_columns(state, round_key, 1);
    else
        round & 2 ? mix_columns(state, round_key, 2) : mix_columns(state, round_key, 0);
}

ALLAES_NOINLINE void allaes_fixsliced_inv_mix_columns(uint32_t state[PLANES], const uint32_t round_key[PLANES],
                                                      unsigned round)
{
    if (!SPECIALISE)
        prepare_inverse(state, round);
    else
        round & 1 ? prepare_inverse(state, 1) : prepare_inverse(state, 0);
    allaes_fixsliced_mix_columns(state, round_key, round);
}

#endif
