/* What the masked modes do to a pair of blocks in shares, between passes. A share is the two blocks' bytes, and a lane
 * is one of the blocks. C touches only the first share, since a compiler might bring two together. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#include "masked_base.inc"

.equ LANE_SIZE, 16

/* allaes_masked_reveal: join the shares of one lane.
 * args:    r0 out[16] write, r1 pair[32*shares] read, r2 shares, r3 lane
 * returns: nothing
 * needs:   shares >= 2; shares <= 3; lane <= 1; pair word-aligned
 * overlap: none
 * secret:  out, pair
 * timing:  constant
 * stack:   32 bytes; secrets erased on return */
FUNCTION allaes_masked_reveal
    PUSH_REGS r3-r9, lr
    add     r1, r1, r3, lsl #4
    CLEAR   r4, r5, r6, r7
    CLEAR_LATCHES r3, 0
    ldm     r1, {r4-r7}
allaes_masked_recombine:
1:  adds    r1, #SHARE_SIZE
    ldm     r1, {r3, r8, r9, lr}
    eors    r4, r3
    eor     r5, r8
    eor     r6, r9
    eor     r7, lr
    subs    r2, #1
    cmp     r2, #1
    bne     1b
    STORE_WORD r4, r0, 0
    STORE_WORD r5, r0, 4
    STORE_WORD r6, r0, 8
    STORE_WORD r7, r0, 12
    POP_REGS r3-r9, lr
    bx      lr
END_FUNCTION allaes_masked_reveal

/* allaes_masked_add_lane: double lane 1 so many times in CMAC's field, and add it to lane 0.
 * args:    r0 pair[32*shares] update, r1 shares, r2 doublings
 * returns: nothing
 * needs:   shares >= 2; shares <= 3; doublings <= 2; pair word-aligned
 * overlap: none
 * secret:  pair
 * timing:  constant
 * stack:   32 bytes; secrets erased on return */
FUNCTION allaes_masked_add_lane
    PUSH_REGS r2, r4-r9, lr
1:  CLEAR   r4, r5, r6, r7, r8, r9, r12, lr
    CLEAR_LATCHES r3, 0
    cmp     r1, #0
    beq     4f
    add     r3, r0, #LANE_SIZE
    ldm     r3, {r4-r7}
    .irp word, r4, r5, r6, r7
        rev     \word, \word
    .endr
    ldr     r2, [sp]
    cbz     r2, 3f
2:  movs    r3, #0x87
    and     r3, r3, r4, asr #31
    lsls    r4, #1
    orr     r4, r4, r5, lsr #31
    lsls    r5, #1
    orr     r5, r5, r6, lsr #31
    lsls    r6, #1
    orr     r6, r6, r7, lsr #31
    eor     r7, r3, r7, lsl #1
    subs    r2, #1
    bne     2b
3:  ldm     r0, {r8, r9, r12, lr}
    .irp word, r4, r5, r6, r7
        rev     \word, \word
    .endr
    eor     r4, r8
    eor     r5, r9
    eor     r6, r12
    eor     r7, lr
    stm     r0, {r4-r7}
    adds    r0, #SHARE_SIZE
    subs    r1, #1
    b       1b
4:  POP_REGS r2, r4-r9, pc
END_FUNCTION allaes_masked_add_lane

pass    .req r4
shares  .req r5
left    .req r6
key     .req r7
out     .req r8
in      .req r9
done    .req r10
blocks  .req r11

.equ PAIR_SIZE, 3 * SHARE_SIZE
SET_FRAME FRAME, PAIR_SIZE

/* The rest of a masked E_encrypt_blocks, which has pushed r4-r11 and lr, and set `pass` and `shares`. */
FUNCTION allaes_masked_blocks
    IN_FRAME 0, r4-r11, lr
    cbnz    r0, 1f
    mov     r0, r2
    mov     r2, pass
    mov     r3, shares
    POP_REGS r4-r11, lr
    b.w     allaes_masked_describe

    IN_FRAME 0, r4-r11, lr
1:  GROW_STACK FRAME
    mov     blocks, r0
    mov     left, r0
    mov     key, r1
    mov     out, r2
    mov     in, r3
    mov     done, #0
.Lpair:
    CLEAR   r0, r1, r2, r3
    add     r12, sp, #LANE_SIZE
    .rept PAIR_SIZE / LANE_SIZE - 1
        stm     r12!, {r0-r3}
    .endr
    mov     r12, sp
2:  LOAD_WORD r1, in, 4, r0
    LOAD_WORD r2, in, 8, r0
    LOAD_WORD r3, in, 12, r0
    LOAD_WORD_ADVANCE r0, in, 16, lr
    stm     r12!, {r0-r3}
    subs    left, #1
    beq     3f
    sub     r0, blocks, left
    lsls    r0, #31
    bne     2b
3:  mov     r0, key
    mov     r1, sp
    movs    r2, #0
    tst     done, #LONGEST_RUN - 1
    it      eq
    moveq   r2, #1
    blx     pass
    cbnz    r0, .Lfailed
4:  add     r0, out, done, lsl #4
    mov     r1, sp
    mov     r2, shares
    and     r3, done, #1
    bl      allaes_masked_reveal
    add     done, #1
    movs    r0, #0
    cmp     done, blocks
    beq     .Lreturn
    tst     done, #1
    bne     4b
    b       .Lpair

.Lfailed:
    movs    r1, #0
    lsl     blocks, #2
5:  STORE_WORD_ADVANCE r1, out, 4
    subs    blocks, #1
    bne     5b
.Lreturn:
    RETURN_ERASED FRAME, PAIR_SIZE
END_FUNCTION allaes_masked_blocks

#endif
