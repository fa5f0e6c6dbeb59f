/* CCM's text on Thumb-2, for any engine: each pair of blocks is a step of the MAC and a block of keystream. */
#include "chain.inc"
#ifdef ALLAES_ARCH_ARMV7M

.equ MAC, THIRD_ARGUMENT
.equ COUNTER, FOURTH_ARGUMENT
.equ OUTPUT, STACK_ARGUMENTS
.equ INPUT, STACK_ARGUMENTS + 4
.equ BLOCKS, STACK_ARGUMENTS + 8
.equ SPARE, STACK_ARGUMENTS + 12
.equ DECRYPTING, STACK_ARGUMENTS + 16

// r8..r11 = the next counter, r1 = the key and r12 = the step. r0 = its low 32 bits.
.macro NEXT_COUNTER
    ldr.n   r2, [sp, #COUNTER]
    ldr.n   r1, [sp, #KEY]
    ldr.w   r12, [sp, #STEP_PAIR]
    ldr.w   r8, [r2]
    ldr.w   r9, [r2, #4]
    ldr.w   r10, [r2, #8]
    ldr.w   r11, [r2, #12]
    rev.w   r0, r11
    add.w   r0, r0, #1
    rev.w   r11, r0
    str.w   r11, [r2, #12]
.endm

/* allaes_chain_ccm: runs CCM over whole blocks, and then makes the spare block's keystream.
 * args:    r0 kernel, r1 key[*] read, r2 mac[16] update, r3 counter[16] update, [sp] out[16*blocks] write,
 *          [sp+4] in[16*blocks] read, [sp+8] blocks, [sp+12] spare[16] write optional, [sp+16] decrypting
 * returns: nothing
 * needs:   blocks >= 1 (or 0, with a spare); key, mac, counter and spare word-aligned;
 *          the low 32 counter bits do not wrap
 * overlap: out may equal in
 * secret:  key, mac, in, out, spare
 * timing:  constant
 * stack:   112 bytes and its steps'; secrets erased on return */
FUNCTION allaes_chain_ccm
    OPEN_CHAIN STEP_PAIR, allaes_plain_step_pair
    ldr     r2, [sp, #MAC]
    ldm     r2, {r4-r7}
    .balign 4
    NEXT_COUNTER
    movs    r0, #0                      // the step has nothing cached yet
    b       .Lstep

    .balign 4
.Lblock:
    NEXT_COUNTER
    uxtb.w  r0, r0
.Lstep:
    blx     r12
    ldr.n   r0, [sp, #BLOCKS]
    ldr.n   r1, [sp, #INPUT]
    ldr.n   r2, [sp, #OUTPUT]
    ldr.n   r3, [sp, #DECRYPTING]
    subs.n  r0, #1
    bcc.w   .Lspare
    str.n   r0, [sp, #BLOCKS]
    cbz     r3, .Ltext
    eor.w   r4, r4, r8                  // the MAC takes the plaintext, which is the text XOR the keystream
    eor.w   r5, r5, r9
    eor.w   r6, r6, r10
    eor.w   r7, r7, r11
.Ltext:
    LOAD_WORD.W r3, r1, 4
    LOAD_WORD.W r12, r1, 8
    LOAD_WORD.W lr, r1, 12
    LOAD_WORD_ADVANCE r0, r1, 16
    eor.w   r4, r4, r0
    eor.w   r5, r5, r3
    eor.w   r6, r6, r12
    eor.w   r7, r7, lr
    eor.w   r8, r8, r0
    eor.w   r9, r9, r3
    eor.w   r10, r10, r12
    eor.w   r11, r11, lr
    STORE_WORD.W r9, r2, 4
    STORE_WORD.W r10, r2, 8
    STORE_WORD.W r11, r2, 12
    STORE_WORD_ADVANCE r8, r2, 16
    str.n   r1, [sp, #INPUT]
    str.n   r2, [sp, #OUTPUT]
    bne     .Lblock                     // on the count of blocks
    ldr     r0, [sp, #SPARE]
    cmp     r0, #0
    bne     .Lblock
    b       .Ldone
.Lspare:
    ldr     r0, [sp, #SPARE]
    stm     r0, {r8-r11}
.Ldone:
    ldr     r0, [sp, #MAC]
    stm     r0!, {r4-r7}
    CLOSE_CHAIN
END_FUNCTION allaes_chain_ccm

#endif
