/* The table engine's kernels on the Cortex-M0, with the bare S-box. Blocks move as bytes, which transposes them. */
#include "../asm.inc"
#include "../table_select.h"
#if defined(ALLAES_HAS_ARMV6M_TABLE) && defined(ALLAES_TABLE_BYTES)
#include "table_m0.inc"

// Whole rounds until `keys` reaches `stop`, then SubBytes and ShiftRows. Its second entry skips the first of those.
.macro ROUNDS name, way, second_entry
FUNCTION \name
1:  SUBSTITUTE \way
    cmp     keys, stop
    beq     2f
    .ifnb \second_entry
ENTRY_POINT \second_entry
    .endif
    MIX     \way
    b       1b
2:  bx      lr
    .ifnb \second_entry
END_FUNCTION \second_entry
    .endif
END_FUNCTION \name
.endm

ROUNDS  allaes_table_rounds, 1, allaes_table_rounds_from_mix
ROUNDS  allaes_table_inverse_rounds, -1

/* r0..r3 = the block at r3, plus the key at `keys`. */
FUNCTION allaes_table_begin_block
    LOAD_BYTES r4, r3, 0, 4, r0
    LOAD_BYTES r5, r3, 1, 4, r0
    LOAD_BYTES r6, r3, 2, 4, r0
    LOAD_BYTES r7, r3, 3, 4, r0
    mov     r3, keys
    ADD_KEY r4, r5, r6, r7
    mov     table, table_home
    bx      lr
END_FUNCTION allaes_table_begin_block

// r4, r7, r5 and r6 = the rows of the result. Destroys r0..r3.
.macro ADD_LAST_KEY way
    movs    r7, sub1
    mov     r3, keys
    .if \way > 0
    adds    r3, #16
    .else
    subs    r3, #16
    .endif
    ldm     r3, {r0-r3}
    eors    sub0, r0
    eors    r7, r1
    eors    sub2, r2
    eors    sub3, r3
.endm

.macro STORE_ROWS to, addend:vararg
    STORE_BYTES r4, \to, 0, 4, \addend
    STORE_BYTES r7, \to, 1, 4, \addend
    STORE_BYTES r5, \to, 2, 4, \addend
    STORE_BYTES r6, \to, 3, 4, \addend
.endm

// While a block is in hand the arguments are on the stack, with the key that is added first in place of r1.
.macro BLOCKS_BODY name, symbol, rounds, way
KERNEL_BODY \name
    SAVE_HIGH
    SET_UP  \symbol
    adds    r4, r1
    .if \way > 0
    subs    r4, #16
    mov     stop, r4
    .else
    adds    r1, #16
    mov     stop, r1
    movs    r1, r4
    .endif
1:  PUSH_REGS r0-r3
    mov     keys, r1
    bl      allaes_table_begin_block
    bl      \rounds
    ADD_LAST_KEY \way
    POP_REGS r0-r3
    STORE_ROWS r2
    adds    r2, #16
    adds    r3, #16
    subs    r0, #1
    bne     1b
    RETURN_FROM_KERNEL
    TABLE_POOL \symbol
END_FUNCTION \name
.endm

BLOCKS_BODY allaes_table_encrypt_body, allaes_encrypt_table, allaes_table_rounds, 1
BLOCKS_BODY allaes_table_decrypt_body, allaes_decrypt_table, allaes_table_inverse_rounds, -1

/* allaes{128,192,256}_table_encrypt_blocks: encrypt whole blocks, each by itself.
 * args:    r0 blocks, r1 key[{176,208,240}] read, r2 out[16*blocks] write, r3 in[16*blocks] read
 * returns: 0
 * needs:   blocks >= 1; key word-aligned
 * overlap: out may equal in
 * secret:  key, in, out
 * timing:  table (load addresses depend on secrets; branches do not)
 * stack:   52 bytes; secrets erased on return */
KERNELS encrypt_blocks, allaes_table_encrypt_body

/* allaes{128,192,256}_table_decrypt_blocks: decrypt whole blocks, each by itself.
 * args:    r0 blocks, r1 key[{176,208,240}] read, r2 out[16*blocks] write, r3 in[16*blocks] read
 * returns: nothing
 * needs:   blocks >= 1; key word-aligned
 * overlap: out may equal in
 * secret:  key, in, out
 * timing:  table (load addresses depend on secrets; branches do not)
 * stack:   52 bytes; secrets erased on return */
KERNELS decrypt_blocks, allaes_table_decrypt_body

/* Within 256 blocks only counter byte 15 changes. It reaches one column of round 1, and so four S-boxes of round 2.
 * Each block puts those four among the twelve that stay, and goes on from round 2's MixColumns. */

.equ ROUND1, 0                          // its rows, without byte 15's term; first, the counter block
.equ SUBBED2, 16                        // sub1, sub0, sub2 and sub3, as `stm` has them
.equ NUMBER, 32                         // the low 32 bits of the counter
.equ LAST_STOP, 36
.equ KEY, 40                            // the arguments, as pushed
.equ COUNTER, KEY + 4
.equ OUTPUT, KEY + 8
.equ INPUT, KEY + 12
.equ FRAME, KEY + 16
.equ BLOCKS, FRAME + 36
.equ SPARE, BLOCKS + 4

// Adds `term` to a row of round 1's column 0, and stores its S-box at `offset` in SUBBED2. r4 is sp. Destroys r0.
.macro VARY row, term, offset
    ldrb    r0, [r4, #ROUND1 + 4 * \row]
    eors    r0, \term
    ldrb    r0, [table, r0]
    strb    r0, [r4, #SUBBED2 + \offset]
.endm

KERNEL_BODY allaes_table_ctr_body
    SAVE_HIGH
    PUSH_REGS r0-r3
    GROW_STACK KEY
    SET_UP  allaes_encrypt_table
    adds    r0, r4
    subs    r0, #16
    str     r0, [sp, #LAST_STOP]
    ldr     r3, [r1, #12]
    rev     r3, r3
    str     r3, [sp, #NUMBER]
.Lfill_caches:                          // r3 is the number
    ldr     r0, [sp, #KEY]
    mov     keys, r0
    mov     stop, r0
    ldr     r0, [sp, #COUNTER]
    ldm     r0, {r0-r2}
    rev     r3, r3
    mov     r4, sp
    stm     r4!, {r0-r3}
    mov     r3, sp
    bl      allaes_table_begin_block
    bl      allaes_table_rounds
    lsrs    sub3, #8
    lsls    sub3, #8
    MIX     1
    mov     r4, sp
    stm     r4!, {r0-r3}
    mov     stop, keys
    bl      allaes_table_rounds
    add     r1, sp, #SUBBED2
    stm     r1!, {sub1, sub0, sub2, sub3}
    ldr     r0, [sp, #LAST_STOP]
    mov     stop, r0
    ldr     r3, [sp, #NUMBER]
.Lblock:                                // r3 is the number
    mov     table, table_home
    ldr     r4, [sp, #KEY]
    ldrb    r5, [r4, #15]
    adds    r4, #16
    mov     keys, r4
    eors    r5, r3
    uxtb    r5, r5
    ldrb    r5, [table, r5]
    movs    r6, r5
    mov     r3, polynomial
    DOUBLE  r6
    mov     r4, sp
    VARY    0, r5, 4
    VARY    1, r5, 3
    VARY    3, r6, 13
    eors    r5, r6
    VARY    2, r5, 10
    adds    r4, #SUBBED2
    ldm     r4, {sub1, sub0, sub2, sub3}
    bl      allaes_table_rounds_from_mix
    ADD_LAST_KEY 1
    ldr     r2, [sp, #OUTPUT]
    ldr     r3, [sp, #INPUT]
    STORE_ROWS r2, r3, r0
    adds    r2, #16
    adds    r3, #16
    str     r2, [sp, #OUTPUT]
    str     r3, [sp, #INPUT]
    COUNT_BLOCK 1f
    LEAVE_CTR FRAME, LAST_STOP
1:  ldr     r3, [sp, #NUMBER]
    adds    r3, #1
    str     r3, [sp, #NUMBER]
    lsls    r0, r3, #24
    beq     1f                          // a conditional branch cannot reach either
    b       .Lblock
1:  b       .Lfill_caches
    TABLE_POOL allaes_encrypt_table
END_FUNCTION allaes_table_ctr_body

/* allaes{128,192,256}_table_ctr32: XOR whole blocks with the keystream.
 * args:    r0 key[{176,208,240}] read, r1 counter[16] read, r2 out[16*blocks] write, r3 in[16*blocks] read,
 *          [sp] blocks, [sp+4] spare[16] update optional
 * returns: 0, or 6 if spare is written
 * needs:   blocks >= 1; key, counter and spare word-aligned; the low 32 counter bits do not wrap
 * overlap: out may equal in
 * secret:  key, in, out, spare
 * timing:  table (load addresses depend on secrets; branches do not)
 * stack:   92 bytes; secrets erased on return */
KERNELS ctr32, allaes_table_ctr_body

#endif
