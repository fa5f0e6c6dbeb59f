/* The table engine's rounds on the Cortex-M0, as subroutines with the registers of table_m0_rounds.inc.
 *
 * Rotation is not free here, so each column is gathered by Horner's rule: look up, rotate, add the next. That costs
 * three rotations a column, about what the address arithmetic for four tables would, in a quarter of the memory. */
#include "table_m0_rounds.inc"
#ifdef ALLAES_HAS_ARMV6M_TABLE

// One step of Horner's rule, for `row`. The sum starts at row `first` and works downward.
.macro GATHER sum, scratch, from, row, first, load, scale
    .if \row == .Lrow
    .if \row == \first
    INDEX   \sum, \from, \row, \scale
    \load   \sum, [table, \sum]
    .else
    INDEX   \scratch, \from, \row, \scale
    \load   \scratch, [table, \scratch]
    rors    \sum, table
    eors    \sum, \scratch
    .endif
    .endif
.endm

// sum = the new column whose rows come from the registers row0 to row3. Without `scratch`, they are used up.
.macro COLUMN sum, row0, row1, row2, row3, first, load, scale, scratch
    .set .Lrow, \first
    .rept 4
    .ifb \scratch
    GATHER  \sum, \row0, \row0, 0, \first, \load, \scale
    GATHER  \sum, \row1, \row1, 1, \first, \load, \scale
    GATHER  \sum, \row2, \row2, 2, \first, \load, \scale
    GATHER  \sum, \row3, \row3, 3, \first, \load, \scale
    .else
    GATHER  \sum, \scratch, \row0, 0, \first, \load, \scale
    GATHER  \sum, \scratch, \row1, 1, \first, \load, \scale
    GATHER  \sum, \scratch, \row2, 2, \first, \load, \scale
    GATHER  \sum, \scratch, \row3, 3, \first, \load, \scale
    .endif
    .set .Lrow, (.Lrow - 1) & 3
    .endr
.endm

// Leaves the new columns in r8, r9, r4 and r5. `nextN` is the column that row 1 of column N comes from.
.macro COLUMNS next0, next1, next2, next3, form:vararg
    COLUMN  r4, r0, \next0, r2, \next2, \form, r5
    mov     r8, r4
    COLUMN  r4, r1, \next1, r3, \next3, \form, r5
    mov     r9, r4
    COLUMN  r4, r2, \next2, r0, \next0, \form, r5
    COLUMN  r5, r3, \next3, r1, \next1, \form
.endm

#define SHIFT_ROWS r1, r2, r3, r0
#define INVERSE_SHIFT_ROWS r3, r0, r1, r2

// r0..r3 = the key at keys plus the new columns. Those for `to4` and `to5` are in r4 and r5, and so on.
.macro ADD_KEY to8, to9, to4, to5
    mov     r3, keys
    ldm     r3, {r0-r3}
    eors    \to4, r4
    eors    \to5, r5
    mov     r4, r8
    eors    \to8, r4
    mov     r4, r9
    eors    \to9, r4
.endm

#ifdef ALLAES_TABLE_BYTES

// r0 = 2 * r0 in each byte, with no multiply, since some M0s take 32 cycles for one. r3 is 0x80 in every byte.
// Destroys r1 and r2.
.macro DOUBLE_BYTES
    movs    r1, r0
    ands    r1, r3
    eors    r0, r1
    lsls    r0, #1
    lsrs    r2, r1, #7
    subs    r1, r2
    ands    r1, mask
    eors    r0, r1
.endm

// MixColumns or its inverse, of a column that comes rotated right by a byte. Destroys r0 to r2.
.macro MIX column, way
    .if \way < 0
    rev16   r0, \column
    rev     r0, r0
    eors    r0, \column
    DOUBLE_BYTES
    DOUBLE_BYTES
    eors    \column, r0
    .endif
    movs    r0, \column
    rors    r0, table
    eors    r0, \column
    rev16   r1, r0
    rev     r1, r1
    eors    \column, r1
    DOUBLE_BYTES
    eors    \column, r0
.endm

.macro ROUNDS way, shift:vararg
1:  COLUMNS \shift, 0, ldrb, 1
    lsls    r3, mask, #3                // 0xd8 in every byte
    lsls    r0, r3, #1
    ands    r3, r0                      // 0x90
    bics    r3, mask                    // 0x80
    MIX     r4, \way
    MIX     r5, \way
    mov     r0, r8
    mov     r8, r4
    movs    r4, r0
    mov     r0, r9
    mov     r9, r5
    movs    r5, r0
    MIX     r4, \way
    MIX     r5, \way
    ADD_KEY r2, r3, r0, r1
    add     keys, step
    cmp     keys, stop
    beq     2f                          // a conditional branch cannot reach the top
    b       1b
2:  bx      lr
.endm

#else

.macro ROUNDS way, shift:vararg
1:  COLUMNS \shift, 1, ldr, 4
    ADD_KEY r0, r1, r2, r3
    add     keys, step
    cmp     keys, stop
    bne     1b
    bx      lr
.endm

#endif

// Whole rounds, until keys reaches stop.
FUNCTION allaes_table_rounds
    ROUNDS  1, SHIFT_ROWS
END_FUNCTION allaes_table_rounds

FUNCTION allaes_table_inverse_rounds
    ROUNDS  -1, INVERSE_SHIFT_ROWS
END_FUNCTION allaes_table_inverse_rounds

FUNCTION allaes_table_last_round
#ifdef ALLAES_TABLE_BYTES
    COLUMNS SHIFT_ROWS, 3, ldrb, 1
#else
    COLUMNS SHIFT_ROWS, 3, ldrb, 4
#endif
    ADD_KEY r0, r1, r2, r3
    bx      lr
END_FUNCTION allaes_table_last_round

FUNCTION allaes_table_inverse_last_round
#ifndef ALLAES_TABLE_BYTES
    adds    r4, mask, #4                // the inverse S-box is 1024 bytes on
    adds    table, r4
#endif
    COLUMNS INVERSE_SHIFT_ROWS, 3, ldrb, 1
    ADD_KEY r0, r1, r2, r3
#ifndef ALLAES_TABLE_BYTES
    adds    r4, mask, #4
    subs    table, r4
#endif
    bx      lr
END_FUNCTION allaes_table_inverse_last_round

#endif
