/* The rounds of the table engine on the Cortex-M0, with the bare S-box.
 *
 * Each word is a row, with column 0 in its low byte, in the state and in the round keys. ShiftRows then stays within a
 * word, and MixColumns needs no rotation and only three doublings.
 *
 * The rows are in r0 to r3 before SubBytes, and in sub0 to sub3 after it. */

sub0        .req r4
sub1        .req r0
sub2        .req r5
sub3        .req r6
table       .req r7
top_bits    .req r8                     // for DOUBLE_BYTES
polynomial  .req r9
table_home  .req r10                    // MixColumns needs r7
keys        .req r11                    // the round key last added
stop        .req r12                    // the last that a whole round adds

// Destroys r5 and r6.
.macro SET_UP symbol
    FIND_TABLE table, \symbol
    mov     table_home, table
    movs    r5, #0x80
    SPREAD_BYTE r5, r6
    mov     top_bits, r5
    movs    r5, #0x1b
    SPREAD_BYTE r5, r6
    mov     polynomial, r5
.endm

.macro LOOK_UP to, row, column
    .if (\column) & 3
    lsrs    \to, \row, #8 * ((\column) & 3)
    .if ((\column) & 3) < 3
    uxtb    \to, \to
    .endif
    .else
    uxtb    \to, \row
    .endif
    ldrb    \to, [table, \to]
.endm

// to = the S-box of each byte of `row`, moved `shift` columns to the left.
.macro SUBSTITUTE_ROW to, row, shift, scratch
    LOOK_UP \to, \row, (3 + \shift)
    .irp column, 2, 1, 0
    LOOK_UP \scratch, \row, (\column + \shift)
    lsls    \to, #8
    orrs    \to, \scratch
    .endr
.endm

.macro SUBSTITUTE way
    SUBSTITUTE_ROW sub0, r0, 0, r5
    SUBSTITUTE_ROW sub1, r1, \way, r5
    SUBSTITUTE_ROW sub2, r2, 2, r1
    SUBSTITUTE_ROW sub3, r3, (4 - \way), r1
.endm

.macro DOUBLE reg                       // takes the polynomial in r3, and destroys r1 and r2
    DOUBLE_BYTES \reg, top_bits, r3, r1, r2
.endm

.macro ADD_QUADRUPLE_SUM one, other
    movs    r7, \one
    eors    r7, \other
    DOUBLE  r7
    DOUBLE  r7
    eors    \one, r7
    eors    \other, r7
.endm

// r0..r3 = the key at r3, plus rows 0 to 3.
.macro ADD_KEY row0, row1, row2, row3
    ldm     r3, {r0-r3}
    eors    r0, \row0
    eors    r1, \row1
    eors    r2, \row2
    eors    r3, \row3
.endm

// MixColumns or its inverse on the rows a, b, c and d, then AddRoundKey. `keys` moves on first.
.macro MIX way
    mov     r3, polynomial
    .if \way < 0
    ADD_QUADRUPLE_SUM sub0, sub2        // MixColumns after this completes the inverse
    ADD_QUADRUPLE_SUM sub1, sub3
    .endif
    eors    sub0, sub1                  // a + b
    eors    sub1, sub2                  // b + c
    eors    sub2, sub3                  // c + d
    eors    sub3, sub0
    movs    r7, sub2
    DOUBLE  r7
    eors    sub3, r7                    // the new c
    movs    r7, sub1
    eors    r7, sub2
    DOUBLE  r7
    eors    r7, sub1
    eors    r7, sub3                    // the new b, which is the new c + (b + c) + 2 (b + d)
    eors    sub1, sub0
    DOUBLE  sub1                        // 2 (a + c), which the two other differences share
    eors    sub0, sub1
    eors    sub0, r7
    eors    sub2, sub1
    eors    sub2, sub3
    mov     r3, keys
    .if \way > 0
    adds    r3, #16
    .else
    subs    r3, #16
    .endif
    mov     keys, r3
    ADD_KEY sub0, r7, sub3, sub2
    mov     table, table_home
.endm
