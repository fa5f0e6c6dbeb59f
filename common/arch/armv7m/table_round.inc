/* The table engine's round on Thumb-2.
 *
 * A round is 16 extracts, 16 look-ups, 16 XORs and 4 key loads, plus a cycle for each chain of consecutive loads. So
 * the art is in having few chains, and registers are what limits their length. Narrow opcodes come in pairs: a wide
 * one that straddles a word boundary starves the fetch during a chain. The flags survive a round, unless its macro
 * says otherwise. */
#ifndef ALLAES_TABLE_ROUND_INC
#define ALLAES_TABLE_ROUND_INC
#include "../table_select.h"
#include "table_banks.inc"
#ifdef ALLAES_HAS_ARMV7M_TABLE

col0    .req r4                         // the state, row 0 in the low byte
col1    .req r5
col2    .req r6
col3    .req r7
x1      .req r0                         // look-ups of rows 1 to 3 of a column x; row 0's replaces the column
x2      .req r2
x3      .req r3
y1      .req r8                         // the same for a column y
y2      .req r9
y3      .req r10
part2   .req r11                        // half of the new columns 2 and 3; free for key words until MIX_LEFT
part3   .req lr
keys    .req r1                         // the round keys; one more key word where those are on the stack
table   .req r12

/* `way` is 1 to encrypt and -1 to decrypt. Decryption numbers the columns backwards, which turns InvShiftRows into
 * ShiftRows, so both ways share every macro. */
#define COLUMN(way, index) (4 * (((way) * (index)) & 3))

// Replaces each byte of two columns by its table entry, leaving a chain of loads open.
.macro LOOK_UP x, y, load=ldr.w, scale=2
    ubfx    x1, \x, #8, #8
    ubfx    x2, \x, #16, #8
    ubfx    x3, \x, #24, #8
    ubfx    y1, \y, #8, #8
    ubfx    y2, \y, #16, #8
    ubfx    y3, \y, #24, #8
    uxtb.n  \x, \x
    uxtb.n  \y, \y
    .irp index, x1, x2, x3, \x, y1, y2, y3, \y
    \load   \index, [table, \index, lsl #\scale]
    KEEP_LOADS_APART
    .endr
.endm

/* Row r of column c belongs to the new column c - r, rotated right by 16 - 8r. With bare S-box bytes in place of
 * table entries, the same two macros do ShiftRows, and leave each column rotated by 16. */

// After LOOK_UP col0, col1. Leaves half of each new column in col0, col1 (both rotated by 16), part2 and part3.
.macro MIX_LEFT
    eor     col0, col0, y1, ror #24
    eor     col1, col1, x3, ror #8
    eor     part2, x2, y3, ror #24
    eor     part3, y2, x1, ror #8
.endm

// After LOOK_UP col2, col3. Completes the new state.
.macro MIX_RIGHT
    eor     col0, x2, col0, ror #16
    eor     col1, y2, col1, ror #16
    eor     col2, part2, col2, ror #16
    eor     col3, part3, col3, ror #16
    eor     col0, col0, y3, ror #24
    eor     col1, col1, x1, ror #8
    eor     col2, col2, y1, ror #8
    eor     col3, col3, x3, ror #24
.endm

.macro ROUND_WITHOUT_KEY load=ldr.w, scale=2
    LOOK_UP col0, col1, \load, \scale
    MIX_LEFT
    LOOK_UP col2, col3, \load, \scale
    MIX_RIGHT
.endm

// Loads the round key at keys + offset for ADD_KEY, leaving a chain open.
.macro LOAD_KEY offset, way=1
    ldr.w   y1, [keys, #(\offset)]
    ldr.w   y2, [keys, #(\offset) + COLUMN(\way, 1)]
    ldr.w   y3, [keys, #(\offset) + COLUMN(\way, 2)]
    ldr.w   part2, [keys, #(\offset) + COLUMN(\way, 3)]
.endm

// Loads the round key at keys for ADD_KEY and steps on. The write-back closes a chain, so it comes last.
.macro LOAD_NEXT_KEY way=1, step=16
    ldr.w   y2, [keys, #COLUMN(\way, 1)]
    ldr.w   y3, [keys, #COLUMN(\way, 2)]
    ldr.w   part2, [keys, #COLUMN(\way, 3)]
    ldr     y1, [keys], #(\way) * (\step)
.endm

// `shift` is "ror #16" after a round on bare S-box bytes.
.macro ADD_KEY shift:vararg
    .ifb \shift
    eor.w   col0, col0, y1
    eor.w   col1, col1, y2
    eor.w   col2, col2, y3
    eor.w   col3, col3, part2
    .else
    eor     col0, y1, col0, \shift
    eor     col1, y2, col1, \shift
    eor     col2, y3, col2, \shift
    eor     col3, part2, col3, \shift
    .endif
.endm

/* Beside a key pointer, a round's two chains have room for only two key words. So rounds go in pairs of five chains:
 * the first round leaves two of its key words to the second, which gets a chain for its own key. */

.macro FIRST_OF_PAIR offset, way=1
    LOOK_UP col0, col1
    ldr.w   part2, [keys, #(\offset)]
    ldr.w   part3, [keys, #(\offset) + COLUMN(\way, 1)]
    eor     col0, col0, part2, ror #16
    eor     col1, col1, part3, ror #16
    MIX_LEFT
    LOOK_UP col2, col3
    MIX_RIGHT
.endm

// `offset` is still that of the first round's key. LOAD_KEY and ADD_KEY follow.
.macro SECOND_OF_PAIR offset, way=1, load=ldr.w, scale=2
    LOOK_UP col0, col1, \load, \scale
    ldr.w   part2, [keys, #(\offset) + COLUMN(\way, 2)]
    ldr.w   part3, [keys, #(\offset) + COLUMN(\way, 3)]
    eor.w   col2, col2, part2
    eor.w   col3, col3, part3
    MIX_LEFT
    LOOK_UP col2, col3, \load, \scale
    MIX_RIGHT
.endm

// With the key at sp + offset, the pointer's register holds a key word, and two chains suffice. Sets the flags.
.macro ROUND_WITH_KEY_ON_STACK offset
    LOOK_UP col0, col1
    ldr.w   part2, [sp, #(\offset) + 4]
    ldr.w   part3, [sp, #(\offset) + 12]
    ldr.n   keys, [sp, #(\offset) + 8]
    eors.n  x2, keys
    eor     col1, col1, part2, ror #16
    eor.w   y2, y2, part3
    MIX_LEFT
    LOOK_UP col2, col3
    ldr.n   keys, [sp, #(\offset)]
    eors.n  x2, keys
    MIX_RIGHT
.endm

// Whole rounds, from the key at keys until keys equals the word at sp + end_slot.
.macro LOOPED_ROUNDS end_slot, way=1
    .balign 4
1:  ROUND_WITHOUT_KEY
    ldr.w   x1, [sp, #\end_slot]
    LOAD_NEXT_KEY \way
    ADD_KEY
    cmp     keys, x1
    bne     1b
.endm

/* One column at a time, for the counter caches. */

// Loads or stores the state at sp + offset.
.macro EACH_COLUMN transfer, offset
    \transfer col0, [sp, #\offset]
    \transfer col1, [sp, #\offset + 4]
    \transfer col2, [sp, #\offset + 8]
    \transfer col3, [sp, #\offset + 12]
.endm

word0   .req x1
word1   .req x2
word2   .req x3
word3   .req y1

// word0..3 = the table entries of a column's bytes, leaving a chain open.
.macro LOOK_UP_COLUMN column
    ubfx    word0, \column, #0, #8
    ubfx    word1, \column, #8, #8
    ubfx    word2, \column, #16, #8
    ubfx    word3, \column, #24, #8
    .irp index, word0, word1, word2, word3
    ldr.w   \index, [table, \index, lsl #2]
    KEEP_LOADS_APART
    .endr
.endm

// Adds those entries to the columns that rows 0 to 3 go to.
.macro ADD_COLUMN to0, to1, to2, to3
    eor     \to0, \to0, word0, ror #16
    eor     \to1, \to1, word1, ror #8
    eor.w   \to2, \to2, word2
    eor     \to3, \to3, word3, ror #24
.endm

/* MixColumns by arithmetic, for the profile whose table is the bare S-box. */

// word = 2 * word in each byte. Destroys x2, and the GE flags, which ERASE_GE_FLAGS must then clear.
.macro DOUBLE_BYTES word
#ifdef __ARM_FEATURE_DSP
    uadd8   \word, \word, \word
    eor     x2, \word, #0x1b1b1b1b
    sel     \word, x2, \word
#else
    and     x2, \word, #0x80808080
    eor     \word, \word, x2
    sub     x2, x2, x2, lsr #7
    and     x2, x2, #0x1b1b1b1b
    eor     \word, x2, \word, lsl #1
#endif
.endm

.macro ERASE_GE_FLAGS
#if defined(__ARM_FEATURE_DSP) && defined(ALLAES_TABLE_BYTES)
    uadd8   table, table, table
#endif
.endm

// Destroys x1 and x2.
.macro MIX_COLUMNS
    .irp column, col0, col1, col2, col3
    eor     x1, \column, \column, ror #8
    eor     \column, \column, x1, ror #8
    DOUBLE_BYTES x1
    eor     \column, x1, \column, ror #8
    .endr
.endm

// InvMixColumns is this, then MixColumns. Destroys x1 and x2.
.macro PREPARE_INVERSE_MIX
    .irp column, col0, col1, col2, col3
    eor     x1, \column, \column, ror #16
    DOUBLE_BYTES x1
    DOUBLE_BYTES x1
    eor     \column, \column, x1
    .endr
.endm

#endif
#endif
