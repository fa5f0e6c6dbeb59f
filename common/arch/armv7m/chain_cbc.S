/* CBC-MAC and CBC encryption on Thumb-2, for any engine. */
#include "chain.inc"
#ifdef ALLAES_ARCH_ARMV7M

/* allaes_chain_mac: for each block, mac = E(mac XOR block).
 * args:    r0 kernel, r1 key[*] read, r2 mac[16] update, r3 in[16*blocks] read, [sp] blocks
 * returns: nothing
 * needs:   blocks >= 1; key and mac word-aligned
 * overlap: none
 * secret:  key, mac, in
 * timing:  constant
 * stack:   112 bytes and its steps'; secrets erased on return */
FUNCTION allaes_chain_mac
    OPEN_CHAIN STEP_ONE, allaes_plain_step_one
    ldr     r2, [sp, #THIRD_ARGUMENT]
    ldr     r3, [sp, #FOURTH_ARGUMENT]
    ldr     r0, [sp, #STACK_ARGUMENTS]
    ldr     r4, [r2]
    ldr     r5, [r2, #4]
    ldr     r6, [r2, #8]
    ldr     r7, [r2, #12]
    add     r0, r3, r0, lsl #4
    str     r0, [sp, #END]
    .balign 4
.Lmac_block:                            // steps return here, so the next block's loads are one chain
    ldr.n   r3, [sp, #FOURTH_ARGUMENT]
    ldr.n   r0, [sp, #END]
    ldr.w   r1, [sp, #KEY]
    ldr.w   r12, [sp, #STEP_ONE]
    ABSORB_BLOCK
    str.n   r3, [sp, #FOURTH_ARGUMENT]
    cmp.n   r3, r0
    adr.w   lr, .Lmac_block + 1
    beq.n   1f
    bx      r12
1:  blx     r12
    ldr     r2, [sp, #THIRD_ARGUMENT]
    str     r4, [r2]
    str     r5, [r2, #4]
    str     r6, [r2, #8]
    str     r7, [r2, #12]
    CLOSE_CHAIN
END_FUNCTION allaes_chain_mac

/* allaes_chain_cbc: encrypts whole blocks in CBC.
 * args:    r0 kernel, r1 key[*] read, r2 iv[16] read, r3 out[16*blocks] write, [sp] in[16*blocks] read,
 *          [sp+4] blocks
 * returns: nothing
 * needs:   blocks >= 1; key word-aligned
 * overlap: out may equal in
 * secret:  key, iv, in, out
 * timing:  constant
 * stack:   112 bytes and its steps'; secrets erased on return */
FUNCTION allaes_chain_cbc
    OPEN_CHAIN STEP_ONE, allaes_plain_step_one
    ldr     r2, [sp, #THIRD_ARGUMENT]
    ldr     r3, [sp, #STACK_ARGUMENTS]
    ldr     r0, [sp, #STACK_ARGUMENTS + 4]
    ldr     r1, [sp, #KEY]
    ldr.w   r12, [sp, #STEP_ONE]
    LOAD_WORD r4, r2, 0, r8
    LOAD_WORD r5, r2, 4, r8
    LOAD_WORD r6, r2, 8, r8
    LOAD_WORD r7, r2, 12, r8
    add     r0, r3, r0, lsl #4
    str     r0, [sp, #END]
    .balign 4
.Lcbc_block:
    ABSORB_BLOCK
    str.n   r3, [sp, #STACK_ARGUMENTS]
    blx     r12
    ldr.n   r2, [sp, #FOURTH_ARGUMENT]
    ldr.n   r3, [sp, #STACK_ARGUMENTS]
    ldr.n   r0, [sp, #END]
    ldr.n   r1, [sp, #KEY]
    ldr.w   r12, [sp, #STEP_ONE]
    STORE_WORD r5, r2, 4
    STORE_WORD r6, r2, 8
    STORE_WORD.W r7, r2, 12
    STORE_WORD_ADVANCE r4, r2, 16
    str.n   r2, [sp, #FOURTH_ARGUMENT]
    cmp.n   r3, r0
    bne     .Lcbc_block
    CLOSE_CHAIN
END_FUNCTION allaes_chain_cbc

#endif
