/* The linear layers of AES on one block in four words. docs/bitsliced.md explains the method.
 *
 * Each half of a word is a bit plane, in the tower basis of the S-box's circuit. ShiftRows is skipped: the byte that
 * enters in row r of column c stays at bit 4 * c + (c - r + 3) mod 4 of each half. */
#ifndef ALLAES_BITSLICED_ONE_INC
#define ALLAES_BITSLICED_ONE_INC
#include "bitsliced.inc"
#include "bitsliced_key.inc"
#include "two_lane_add_times2.gen.inc"

column0 .req r4
column1 .req r5
column2 .req r6
column3 .req r7
word0   .req r7                         // the same registers, in the order that SLICE_BITS leaves them
word1   .req r5
word2   .req r6
word3   .req r4
sum0    .req r0
sum1    .req r1
sum2    .req r2
sum3    .req r3
extra0  .req r8
extra1  .req r9
extra2  .req r12
next_key .req r10
end_key .req r11

#define WORDS word0, word1, word2, word3
#define SUMS sum0, sum1, sum2, sum3
#define EXTRAS extra0, extra1, extra2

// Half-way through slicing, these hold the even and the odd bytes of columns 0 and 2, and of columns 1 and 3.
#ifdef __ARM_FEATURE_DSP
even0   .req sum0                       // `sel` and `pkhbt` cannot exchange in place, and `bfi` can do nothing else
even1   .req sum1
odd0    .req sum2
odd1    .req sum3
swapped .req column0
#else
even0   .req column0
even1   .req column1
odd0    .req column2
odd1    .req column3
swapped .req sum0
#endif

// Exchanges the high half of `a` with the low half of `b`.
.macro SWAP_HALVES_IN_PLACE a, b, scratch
    lsr.w   \scratch, \a, #16
    bfi     \a, \b, #16, #16
    bfi     \b, \scratch, #0, #16
.endm

// The same into other registers, but only with DSP: without it, `new_a` and `new_b` must be `a` and `b`.
.macro SWAP_HALVES new_a, new_b, a, b, scratch
#ifdef __ARM_FEATURE_DSP
    pkhbt   \new_a, \a, \b, lsl #16
    pkhtb   \new_b, \b, \a, asr #16
#else
    SWAP_HALVES_IN_PLACE \a, \b, \scratch
#endif
.endm

// Exchanges bytes 1 and 3 of `a` with those of `b`, likewise. Needs PREPARE_SHIFT_ROWS.
.macro SWAP_ODD_BYTES new_a, new_b, a, b, scratch
#ifdef __ARM_FEATURE_DSP
    sel     \new_a, \a, \b
    sel     \new_b, \b, \a
#else
    eor.w   \scratch, \a, \b
    and.w   \scratch, \scratch, #0xff00ff00
    eors    \a, \scratch
    eors    \b, \scratch
#endif
.endm

// SWAP_BITS on `high` rotated right by `turn` and `low` rotated right by `owed`. With the mask of `high` in a
// register, the first rotation is free. The second is still owed afterwards.
.macro SWAP_TURNED_BITS new_high, new_low, high, low, mask, distance, turn, owed, scratch
    eor.w   \scratch, \low, \high, ror #(32 + \turn + \distance - \owed) % 32
    and.w   \scratch, \mask, \scratch, ror #(32 + \owed - \distance) % 32
    eor.w   \new_low, \low, \scratch, ror #(32 + \distance - \owed) % 32
    eor.w   \new_high, \scratch, \high, ror #\turn
.endm

/* Slicing is five exchanges, each between a bit of the register's number and a bit of the position in it. It takes
 * the columns turned right by 0, 8, 8 and 16 bits, and gives the plain basis: bits i and i + 4 of each byte in word i.
 * Each macro destroys the sums, extra0 and the flags. */

.macro SLICE_BYTES
    SWAP_ODD_BYTES even0, odd0, column0, column2, sum0
    SWAP_ODD_BYTES even1, odd1, column1, column3, sum0
.endm

// Between the two stages, this is two ShiftRows: all that 10 or 14 skipped ones come to.
.macro SHIFT_ROWS_TWICE
    rev16   odd0, odd0
    rev     even1, even1
.endm

.macro SLICE_BITS
    SWAP_BITS even0, even1, 0x0f0f0f0f, 4, swapped, eors
    SWAP_BITS odd0, odd1, 0x0f0f0f0f, 4, swapped, eors
    mov.w   extra0, #0xaaaaaaaa         // this exchange also turns the odd bytes into line with the even ones
    SWAP_TURNED_BITS odd0, even0, odd0, even0, extra0, 1, 8, 0, swapped
    SWAP_TURNED_BITS odd1, even1, odd1, even1, extra0, 1, 8, 0, swapped
    SWAP_HALVES word3, word1, even0, even1, sum0
    SWAP_HALVES word2, word0, odd0, odd1, sum0
    SWAP_BITS word1, word3, 0x33333333, 2, sum0, eors
    SWAP_BITS word0, word2, 0x33333333, 2, sum0, eors
.endm

.macro UNSLICE_BITS
    SWAP_BITS word1, word3, 0x33333333, 2, sum0, eors
    SWAP_BITS word0, word2, 0x33333333, 2, sum0, eors
    SWAP_HALVES even0, even1, word3, word1, sum0
    SWAP_HALVES odd0, odd1, word2, word0, sum0
    mov.w   extra0, #0xaaaaaaaa
    SWAP_TURNED_BITS odd0, even0, odd0, even0, extra0, 1, 24, 24, swapped
    SWAP_TURNED_BITS odd1, even1, odd1, even1, extra0, 1, 24, 24, swapped
    SWAP_BITS even0, even1, 0x0f0f0f0f, 4, swapped, eors
    SWAP_BITS odd0, odd1, 0x0f0f0f0f, 4, swapped, eors
.endm

.macro UNSLICE_BYTES
    SWAP_ODD_BYTES column0, column2, even0, odd0, sum0
    SWAP_ODD_BYTES column1, column3, even1, odd1, sum0
.endm

// to = from, but with the bits under `mask` taken from `distance` bits above. A rotation of the whole word then
// rotates each nibble or half by itself.
.macro WRAP to, from, mask, distance
    eor.w   \to, \from, \from, ror #\distance
    and.w   \to, \to, #\mask
    eors    \to, \from
.endm

/* With R the move to the next row of each column and u = (1 + R) x,
 *
 *     MixColumns is     p + (1 + R^2) u             where p = x + 2u,
 *     InvMixColumns is  p + (1 + R^2) (u + 4p).
 *
 * In round t, R is t nibbles and t - 1 bits on. So R^2 is a `rev16` in odd rounds, and two bits on in even ones. */

// sum = (1 + R) word. Leaves R word in `scratch`, to be rotated right by .Lturn.
.macro ADD_NEXT_ROW sum, word, scratch, round
    .if \round % 4 == 1
        .set .Lturn, 4
        WRAP    \scratch, \word, 0x000f000f, 16
    .elseif \round % 4 == 2
        .set .Lturn, 1
        rev16   \sum, \word
        WRAP    \scratch, \sum, 0x11111111, 28
    .elseif \round % 4 == 3
        .set .Lturn, 30
        WRAP    \sum, \word, 0xf000f000, 16
        WRAP    \scratch, \sum, 0x33333333, 28
    .else
        .set .Lturn, 31
        WRAP    \scratch, \word, 0x88888888, 4
    .endif
    eor.w   \sum, \word, \scratch, ror #.Lturn
.endm

// word += (1 + R^2) sum. `scratch` may be `sum`.
.macro ADD_OPPOSITE_ROWS word, sum, scratch, round
    .if \round & 1
        eors    \word, \sum
        rev16   \scratch, \sum
        eors    \word, \scratch
    .else
        eor.w   \scratch, \sum, \sum, lsr #2
        and.w   \scratch, \scratch, #0x33333333
        eors    \word, \scratch
        eor.w   \word, \word, \scratch, lsl #2
    .endif
.endm

// The same straight after ADD_NEXT_ROW, whose R word saves an instruction in odd rounds.
.macro ADD_OTHER_ROWS word, sum, scratch, round
    .if \round & 1
        rev16   \word, \sum
        eor.w   \word, \word, \scratch, ror #.Lturn
    .else
        ADD_OPPOSITE_ROWS \word, \sum, \scratch, \round
    .endif
.endm

// MixColumns up to ADD_DOUBLED_SUMS, in 24, 36, 36 or 32 cycles for rounds 1, 2, 3 and 4. Destroys extra0. While sum3
// is free it serves as a scratch register that takes 16-bit opcodes, though only an even number of them.
.macro START_MIX_COLUMNS round
    .irp number, 0, 1, 2, 3
        .if \number == 3 || \number < (\round & 1)
            ADD_NEXT_ROW sum\number, word\number, extra0, \round
            ADD_OTHER_ROWS word\number, sum\number, extra0, \round
        .else
            ADD_NEXT_ROW sum\number, word\number, sum3, \round
            ADD_OTHER_ROWS word\number, sum\number, sum3, \round
        .endif
    .endr
.endm

.macro ADD_DOUBLED_SUMS
    TWO_LANE_ADD_TIMES2 SUMS, WORDS, extra0, extra1
.endm

// Adds the round key that has been loaded into the sums.
.macro ADD_SUMS
    .irp number, 0, 1, 2, 3
        eors    word\number, sum\number
    .endr
.endm

#endif
