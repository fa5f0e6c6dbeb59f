/* Constant-time AES in portable C, fixsliced (Adomnicai and Peyrin, TCHES 2021).
 *
 * Bitslicing. Two blocks are held as eight planes: plane i has bit i of all 32 bytes. Within a plane,
 *
 *     bit 8 * row + 2 * column + block
 *
 * so one Boolean circuit over the planes is 32 S-boxes, and rotating a plane by 8 bits moves every byte up a row.
 *
 * Fixslicing. ShiftRows is never done. After t rounds the state is in phase t mod 4: the byte that FIPS 197 has at
 * (row, column) lies at (row, column + phase * row). MixColumns gathers its columns along that slant, each round key
 * is stored with the slant of its round, and the result is straightened once, at the end.
 *
 * The S-box circuit leaves out the final XOR with 0x63. MixColumns maps a state of equal bytes to itself, so the
 * constant can wait for the next round key, and every round key but the first includes it.
 *
 * Branches and addresses depend only on lengths and round numbers. These functions are private to the library, and
 * leave erasing the stack and the registers to the entry points that call them. */
#ifndef ALLAES_FIXSLICED_H
#define ALLAES_FIXSLICED_H

#include "../columns.h"

#include <stddef.h>

enum {
    PLANES = 8,
    /* No function here goes deeper than this, callees included, when optimised for a 32-bit core. */
    FIXSLICED_STACK_BYTES = 352
};

/* A column has row 0 in its low byte, whatever the core's byte order. */
ALLAES_INLINE uint32_t load_column(const uint8_t bytes[4])
{
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

ALLAES_INLINE void store_column(uint8_t bytes[4], uint32_t column)
{
    bytes[0] = (uint8_t)column;
    bytes[1] = (uint8_t)(column >> 8);
    bytes[2] = (uint8_t)(column >> 16);
    bytes[3] = (uint8_t)(column >> 24);
}

/* ---- The steps of a round (fixsliced_steps.c) ---- */

/* Turns columns, at state[2 * column + block], into planes, and planes back into columns. */
void allaes_fixsliced_transpose(uint32_t state[PLANES]);

void allaes_fixsliced_add_key(uint32_t state[PLANES], const uint32_t round_key[PLANES]);

/* SubBytes and its inverse, without the constant 0x63. */
void allaes_fixsliced_sub_bytes(uint32_t state[PLANES]);
void allaes_fixsliced_inv_sub_bytes(uint32_t state[PLANES]);

/* ShiftRows, `times` times over. It takes a state in phase p to phase p - times. */
void allaes_fixsliced_shift_rows(uint32_t state[PLANES], unsigned times);

/* MixColumns or its inverse on a state in phase `round` mod 4, then AddRoundKey. */
void allaes_fixsliced_mix_columns(uint32_t state[PLANES], const uint32_t round_key[PLANES], unsigned round);
void allaes_fixsliced_inv_mix_columns(uint32_t state[PLANES], const uint32_t round_key[PLANES], unsigned round);

/* ---- The cipher (fixsliced_cipher.c). A key is PLANES words for each of rounds + 1 round keys. ---- */

void allaes_fixsliced_expand_key(uint32_t *key, const uint8_t *bytes, unsigned rounds);
void allaes_fixsliced_expand_dec_key(uint32_t *key, const uint8_t *bytes, unsigned rounds);

void allaes_fixsliced_encrypt(size_t blocks, const uint32_t *key, uint8_t *out, const uint8_t *in, unsigned rounds);
void allaes_fixsliced_decrypt(size_t blocks, const uint32_t *key, uint8_t *out, const uint8_t *in, unsigned rounds);
void allaes_fixsliced_ctr32(const uint32_t *key, const uint32_t counter[4], uint8_t *out, const uint8_t *in,
                            size_t blocks, uint32_t spare[4], unsigned rounds);

#endif
