/* The rounds of the table engine on the Cortex-M0, with its 1 KB tables.
 *
 * Rotation is not free here, so each column is gathered by Horner's rule: look up, rotate, add the next. That costs
 * three rotations a column, about what the address arithmetic for four tables would, in a quarter of the memory.
 *
 * r0 to r3 are the state's columns, row 0 in the low byte. r4, r5, r8 and r9 are scratch. Each kernel names a high
 * register `keys`, which points to the next round key. */

mask    .req r6                         // 0x3fc, an index into words
table   .req r7                         // 24 modulo 32, so `rors x, table` rotates left by a byte
step    .req r10                        // from one round key to the next
stop    .req r12                        // where the loop over the rounds ends

.macro SET_UP symbol
    FIND_TABLE table, \symbol
    movs    mask, #0xff
    lsls    mask, #2
.endm

// to = byte `row` of `from`, times `scale`, which is 1 or 4.
.macro INDEX to, from, row, scale
    .if \scale == 4
    .if \row == 0
    lsls    \to, \from, #2
    .else
    lsrs    \to, \from, #8 * \row - 2
    .endif
    ands    \to, mask
    .elseif \row == 0
    uxtb    \to, \from
    .else
    lsrs    \to, \from, #8 * \row
    .if \row < 3
    uxtb    \to, \to
    .endif
    .endif
.endm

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

// r0..r3 = the key at `keys` plus the new columns.
.macro ADD_KEY
    mov     r3, keys
    ldm     r3, {r0-r3}
    eors    r2, r4
    eors    r3, r5
    mov     r4, r8
    eors    r0, r4
    mov     r4, r9
    eors    r1, r4
.endm

.macro ROUND shift:vararg
    COLUMNS \shift, 1, ldr, 4
    ADD_KEY
    add     keys, step
.endm
