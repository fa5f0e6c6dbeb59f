/* The table engine's CTR kernel on the Cortex-M0, with its 1 KB table.
 *
 * Within 256 blocks only counter byte 15 changes. It reaches one column of round 1, and that column gives one term to
 * each column of round 2. Both rounds are computed in full once, and adding the varying terms takes them out again. */
#include "../asm.inc"
#include "../table_select.h"
#if defined(ALLAES_HAS_ARMV6M_TABLE) && !defined(ALLAES_TABLE_BYTES)
#include "table_m0.inc"

keys    .req r11

.equ ROUND2, 0                          // without round 1's column 0
.equ ROUND1_COL0, 16                    // without byte 15
.equ NUMBER, 20                         // the low 32 bits of the counter
.equ LAST_KEY, 24
.equ KEY, 28                            // the arguments, as pushed
.equ COUNTER, KEY + 4
.equ OUTPUT, KEY + 8
.equ INPUT, KEY + 12
.equ FRAME, KEY + 16
.equ BLOCKS, FRAME + 36
.equ SPARE, BLOCKS + 4

// to = what byte `row` of `from` would add to a column from row 2.
.macro ENTRY to, from, row
    INDEX   \to, \from, \row, 4
    ldr     \to, [table, \to]
.endm

// r0 = ROUND1_COL0 plus byte 15's term, for the number in r3. Points keys at round 3's. Destroys r4.
.macro FIRST_ROUND
    ldr     r4, [sp, #KEY]
    ldrb    r0, [r4, #15]
    adds    r4, #48
    mov     keys, r4
    eors    r0, r3
    ENTRY   r0, r0, 0
    rors    r0, table
    ldr     r4, [sp, #ROUND1_COL0]
    eors    r0, r4
.endm

// r0..r3 = ROUND2 plus the terms of the column in r0. Destroys r4.
.macro SECOND_ROUND
    ENTRY   r1, r0, 3
    ENTRY   r2, r0, 2
    ENTRY   r3, r0, 1
    ENTRY   r0, r0, 0
    movs    r4, #16
    rors    r0, r4
    rors    r1, table
    movs    r4, #8
    rors    r3, r4
    .irp column, 0, 1, 2, 3
    ldr     r4, [sp, #ROUND2 + 4 * \column]
    eors    r\column, r4
    .endr
.endm

.macro STORE_COLUMNS slot
    add     r4, sp, #\slot
    stm     r4!, {r0-r3}
.endm

KERNEL_BODY allaes_table_ctr_body
    SAVE_HIGH
    PUSH_REGS r0-r3
    GROW_STACK KEY
    adds    r0, r4
    str     r0, [sp, #LAST_KEY]
    SET_UP  allaes_encrypt_table
    movs    r4, #16
    mov     step, r4
    ldr     r3, [r1, #12]
    rev     r3, r3
    str     r3, [sp, #NUMBER]
.Lfill_caches:                          // r3 is the number
    ldr     r0, [sp, #KEY]
    movs    r4, r0
    adds    r0, #32
    mov     stop, r0
    ldr     r0, [sp, #COUNTER]
    ldm     r0, {r0-r2}
    rev     r3, r3
    .irp column, r0, r1, r2, r3
    ldm     r4!, {r5}
    eors    \column, r5
    .endr
    mov     keys, r4
    bl      .Lrounds
    str     r0, [sp, #ROUND1_COL0]
    add     stop, step
    bl      .Lrounds
    STORE_COLUMNS ROUND2
    ldr     r0, [sp, #ROUND1_COL0]
    SECOND_ROUND
    STORE_COLUMNS ROUND2
    ldr     r3, [sp, #NUMBER]
    FIRST_ROUND
    str     r0, [sp, #ROUND1_COL0]
    ldr     r4, [sp, #LAST_KEY]
    mov     stop, r4
.Lblock:                                // r3 is the number
    FIRST_ROUND
    SECOND_ROUND
    bl      .Lrounds
    COLUMNS SHIFT_ROWS, 3, ldrb, 4
    ADD_KEY
    mov     r8, mask                    // the data needs a third register
    ldr     r4, [sp, #INPUT]
    ldr     r5, [sp, #OUTPUT]
    movs    r6, r4
    orrs    r6, r5
    lsls    r6, #30
    bne     .Lunaligned
    .irp column, r0, r1, r2, r3
    ldm     r4!, {r6}
    eors    \column, r6
    .endr
    stm     r5!, {r0-r3}
.Lstored:
    mov     mask, r8
    str     r4, [sp, #INPUT]
    str     r5, [sp, #OUTPUT]
    COUNT_BLOCK 1f
    LEAVE_CTR FRAME, LAST_KEY
1:  ldr     r3, [sp, #NUMBER]
    adds    r3, #1
    str     r3, [sp, #NUMBER]
    lsls    r0, r3, #24
    beq     1f                          // a conditional branch cannot reach either
    b       .Lblock
1:  b       .Lfill_caches
.Lunaligned:
    .irp column, 0, 1, 2, 3
    STORE_BYTES r\column, r5, (4 * \column), 1, r4, r6
    .endr
    adds    r4, #16
    adds    r5, #16
    b       .Lstored
    TABLE_POOL allaes_encrypt_table

    IN_FRAME 0
.Lrounds:                               // until `keys` reaches `stop`
    ROUND   SHIFT_ROWS
    cmp     keys, stop
    bne     .Lrounds
    bx      lr
END_FUNCTION allaes_table_ctr_body

/* allaes{128,192,256}_table_ctr32: XOR whole blocks with the keystream.
 * args:    r0 key[{176,208,240}] read, r1 counter[16] read, r2 out[16*blocks] write, r3 in[16*blocks] read,
 *          [sp] blocks, [sp+4] spare[16] update optional
 * returns: 0, or 6 if spare is written
 * needs:   blocks >= 1; key, counter and spare word-aligned; the low 32 counter bits do not wrap
 * overlap: out may equal in
 * secret:  key, in, out, spare
 * timing:  table (load addresses depend on secrets; branches do not)
 * stack:   80 bytes; secrets erased on return */
KERNELS ctr32, allaes_table_ctr_body

#endif
