/* The table engine's block kernels on the Cortex-M0, with its 1 KB tables. */
#include "../asm.inc"
#include "../table_select.h"
#if defined(ALLAES_HAS_ARMV6M_TABLE) && !defined(ALLAES_TABLE_BYTES)
#include "table_m0.inc"

keys    .req lr

// An odd number of rounds, until `keys` reaches `stop`.
.macro ROUNDS shift:vararg
1:  ROUND   \shift
    cmp     keys, stop
#ifdef ALLAES_PROFILE_FAST
    beq     2f
    ROUND   \shift
    b       1b
2:
#else
    bne     1b
#endif
.endm

// r4..r7 = the result. Columns 2 and 3 come first, so that the others end where `stm` wants them.
.macro LAST_ROUND next0, next1, next2, next3, scale
    COLUMN  r4, r2, \next2, r0, \next0, 3, ldrb, \scale, r5
    mov     r8, r4
    COLUMN  r4, r3, \next3, r1, \next1, 3, ldrb, \scale, r5
    mov     r9, r4
    COLUMN  r4, r0, \next0, r2, \next2, 3, ldrb, \scale, r5
    COLUMN  r5, r1, \next1, r3, \next3, 3, ldrb, \scale
    mov     r6, r8
    mov     r7, r9
    mov     r3, keys
    ADD_FOUR_WORDS
.endm

// While a block is in hand the arguments are on the stack, with the key that is added first in place of r1.
.macro BLOCKS_BODY name, symbol, way
KERNEL_BODY \name
    mov     r5, r8
    mov     r6, r9
    mov     r7, r10
    adds    r4, r1
    .if \way > 0
    mov     stop, r4
    movs    r4, #16
    .else
    mov     stop, r1
    movs    r1, r4
    movs    r4, #15
    mvns    r4, r4
    .endif
    push    {r0-r3, r5-r7}
    HIGH_PUSHED 28, 10
    mov     step, r4
3:  lsls    r0, r3, #30
    beq     4f
    LOAD_BYTES r4, r3, 0, 1, r0
    LOAD_BYTES r5, r3, 4, 1, r0
    LOAD_BYTES r6, r3, 8, 1, r0
    LOAD_BYTES r7, r3, 12, 1, r0
    b       5f
4:  ldm     r3!, {r4-r7}
5:  mov     keys, r1
    add     keys, step
    ldm     r1, {r0-r3}
    eors    r0, r4
    eors    r1, r5
    eors    r2, r6
    eors    r3, r7
    SET_UP  \symbol
    .if \way > 0
    ROUNDS  SHIFT_ROWS
    LAST_ROUND SHIFT_ROWS, 4
    .else
    ROUNDS  INVERSE_SHIFT_ROWS
    adds    mask, #4                    // the inverse S-box is 1024 bytes on
    adds    table, mask
    LAST_ROUND INVERSE_SHIFT_ROWS, 1
    .endif
    ldr     r2, [sp, #8]
    lsls    r0, r2, #30
    bne     6f
    stm     r2!, {r4-r7}
4:  POP_REGS r0-r3
    subs    r0, #1
    bne     5f
    RETURN_FROM_KERNEL 10
5:  adds    r2, #16
    adds    r3, #16
    PUSH_REGS r0-r3
    b       3b
6:  STORE_BYTES r4, r2, 0, 1
    STORE_BYTES r5, r2, 4, 1
    STORE_BYTES r6, r2, 8, 1
    STORE_BYTES r7, r2, 12, 1
    b       4b
    TABLE_POOL \symbol
END_FUNCTION \name
.endm

BLOCKS_BODY allaes_table_encrypt_body, allaes_encrypt_table, 1
BLOCKS_BODY allaes_table_decrypt_body, allaes_decrypt_table, -1

/* allaes{128,192,256}_table_encrypt_blocks: encrypt whole blocks, each by itself.
 * args:    r0 blocks, r1 key[{176,208,240}] read, r2 out[16*blocks] write, r3 in[16*blocks] read
 * returns: 0
 * needs:   blocks >= 1; key word-aligned
 * overlap: out may equal in
 * secret:  key, in, out
 * timing:  table (load addresses depend on secrets; branches do not)
 * stack:   48 bytes; secrets erased on return */
KERNELS encrypt_blocks, allaes_table_encrypt_body

/* allaes{128,192,256}_table_decrypt_blocks: decrypt whole blocks, each by itself.
 * args:    r0 blocks, r1 key[{176,208,240}] read, r2 out[16*blocks] write, r3 in[16*blocks] read
 * returns: nothing
 * needs:   blocks >= 1; key word-aligned
 * overlap: out may equal in
 * secret:  key, in, out
 * timing:  table (load addresses depend on secrets; branches do not)
 * stack:   48 bytes; secrets erased on return */
KERNELS decrypt_blocks, allaes_table_decrypt_body

#endif
