/* The table engine's block kernels on the Cortex-M0. */
#include "table_m0_rounds.inc"
#ifdef ALLAES_HAS_ARMV6M_TABLE

.equ BOUNCE, 0                          // a block on its way from or to an unaligned buffer
.equ FRAME, 16
.equ BLOCKS, FRAME + ARGUMENTS
.equ KEY, BLOCKS + 4
.equ OUTPUT, BLOCKS + 8
.equ INPUT, BLOCKS + 12

// Destroys r0 and r1.
.macro COPY_BLOCK to, from
    movs    r0, #15
1:  ldrb    r1, [\from, r0]
    strb    r1, [\to, r0]
    subs    r0, #1
    bpl     1b
.endm

.macro BLOCKS_BODY symbol, way, rounds, last_round
    SAVE_HIGH
    sub     sp, #FRAME
    .if \way > 0
    add     stop, r1
    .else
    mov     r4, stop
    mov     stop, r1
    adds    r1, r4
    str     r1, [sp, #KEY]
    .endif
    SET_UP  \symbol, \way
2:  ldr     r4, [sp, #KEY]
    mov     keys, r4
    lsls    r4, r3, #30
    beq     3f
    mov     r4, sp
    COPY_BLOCK r4, r3
    mov     r3, sp
3:  ldm     r3, {r0-r3}
    ADD_FIRST_KEY
    bl      \rounds
    bl      \last_round
    ldr     r4, [sp, #OUTPUT]
    lsls    r5, r4, #30
    bne     5f
    stm     r4!, {r0-r3}
4:  str     r4, [sp, #OUTPUT]
    ldr     r3, [sp, #INPUT]
    adds    r3, #16
    str     r3, [sp, #INPUT]
    ldr     r0, [sp, #BLOCKS]
    subs    r0, #1
    str     r0, [sp, #BLOCKS]
    bne     2b
    LEAVE   FRAME, FRAME
5:  mov     r5, sp
    stm     r5!, {r0-r3}
    mov     r5, sp
    COPY_BLOCK r4, r5
    adds    r4, #16
    b       4b
    .ltorg
.endm

FUNCTION allaes_table_encrypt_body
    BLOCKS_BODY allaes_encrypt_table, 1, allaes_table_rounds, allaes_table_last_round
END_FUNCTION allaes_table_encrypt_body

FUNCTION allaes_table_decrypt_body
    BLOCKS_BODY allaes_decrypt_table, -1, allaes_table_inverse_rounds, allaes_table_inverse_last_round
END_FUNCTION allaes_table_decrypt_body

/* allaes{128,192,256}_table_encrypt_blocks: encrypts whole blocks, each by itself.
 * args:    r0 blocks, r1 key[{176,208,240}] read, r2 out[16*blocks] write, r3 in[16*blocks] read
 * needs:   blocks >= 1; key word-aligned
 * secret:  key, in, out
 * timing:  table (load addresses depend on secrets; branches do not)
 * stack:   68 bytes; secrets erased on return */
ENTER allaes128_table_encrypt_blocks, 10, allaes_table_encrypt_body
ENTER allaes192_table_encrypt_blocks, 12, allaes_table_encrypt_body
ENTER allaes256_table_encrypt_blocks, 14, allaes_table_encrypt_body

/* allaes{128,192,256}_table_decrypt_blocks: decrypts whole blocks, each by itself.
 * args:    r0 blocks, r1 key[{176,208,240}] read, r2 out[16*blocks] write, r3 in[16*blocks] read
 * needs:   blocks >= 1; key word-aligned
 * secret:  key, in, out
 * timing:  table (load addresses depend on secrets; branches do not)
 * stack:   68 bytes; secrets erased on return */
ENTER allaes128_table_decrypt_blocks, 10, allaes_table_decrypt_body
ENTER allaes192_table_decrypt_blocks, 12, allaes_table_decrypt_body
ENTER allaes256_table_decrypt_blocks, 14, allaes_table_decrypt_body

#endif
