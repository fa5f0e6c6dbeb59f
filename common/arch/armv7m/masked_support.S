/* Subroutines of the masked engines. They destroy every register unless they say otherwise, and all but the first
 * work in their caller's frame. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#include "masked.inc"
#include "masked/masked_remask.gen.inc"

// A verdict on the generator is public. The label tells `allaes check-ct` so.
.macro VERDICT branch, target
allaes_masked_declassify\@:
    \branch \target
.endm

// Goes to `target` if the words in `a` and `b` equal those in `c` and `d`. Destroys `a` and `b`.
.macro IF_BOTH_EQUAL a, b, c, d, target
    eors    \a, \c
    eors    \b, \d
    orrs    \a, \b
    VERDICT beq, \target
.endm

words       .req r0
witnesses   .req r1
first       .req r2                     // witness
second      .req r3
probe       .req r12

/* Has the generator of the key at r0 write r2 words and the witnesses at r1. Sets Z if they may be used, and otherwise
 * returns the status.
 *
 * The witnesses must not be the last draw's, nor stand together among the LONGEST_CYCLE words before them: that finds
 * a generator that has stopped, whenever it did. No three words at a multiple of LONGEST_CYCLE may be equal: that
 * finds one that was late, or paused. One word of each comparison screens it, and it takes two to fail the draw, so
 * that a sound generator fails one draw in 2^59. */
FUNCTION allaes_masked_draw
    push    {r0, r1, r2, lr}
    CLEAR   r3, PLANES, r12             // the callback may push registers, and so put any two on the bus in turn
    add     r4, r1, r2, lsl #2
    str     r5, [r4, #-4]               // a callback that writes too little leaves a cycle of one word
    strd    r5, r5, [r4]
    ldrd    r3, r0, [r0, #KEY_FILL]
    cbz     r3, .Lfailed
    adds    r2, #WITNESS_SIZE / 4
    blx     r3
    cbz     r0, .Lfilled
.Lfailed:
    movs    r0, #ERR_RNG
    pop     {r1, r2, r3, pc}

.Lfilled:
    mov     witnesses, r4
    ldr     r6, [sp]
    ldr     words, [sp, #4]
    ldr     first, [witnesses]
    ldr     second, [witnesses, #4]
    ldr     r4, [r6, #KEY_WITNESSES]
    ldr     r5, [r6, #KEY_WITNESSES + 4]
    str     first, [r6, #KEY_WITNESSES]
    str     second, [r6, #KEY_WITNESSES + 4]
    IF_BOTH_EQUAL r4, r5, first, second, .Lfailed

    mov     probe, witnesses
    .rept LONGEST_CYCLE / 8
        ldmdb   probe!, {PLANES}
        .irp word, PLANES
            cmp     first, \word
            VERDICT beq, .Lconfirm_cycle
        .endr
    .endr
.Lno_cycle:
    mov     r6, words
1:  ldrd    r4, r5, [r6], #4 * LONGEST_CYCLE
    cmp     r4, r5
    VERDICT beq, .Lconfirm_pause
.Lno_pause:
    cmp     r6, witnesses
    blo     1b
    ldr     r1, [sp, #8]
    cmp     r0, r0
allaes_masked_masks_ready:              // r0 words, r1 count: `allaes leakage --masks zero` zeroes them here
    add     sp, #12
    pop     {pc}

.Lconfirm_cycle:
    sub     probe, witnesses, #4 * LONGEST_CYCLE
2:  ldrd    r4, r5, [probe], #4
    IF_BOTH_EQUAL r4, r5, first, second, .Lfailed
    cmp     probe, witnesses
    bne     2b
    b       .Lno_cycle

.Lconfirm_pause:
    ldr     r5, [r6, #8 - 4 * LONGEST_CYCLE]
    cmp     r4, r5
    VERDICT beq, .Lfailed
    b       .Lno_pause
END_FUNCTION allaes_masked_draw

/* The Trichina S-box, in the window at sp. */
FUNCTION allaes_masked_sbox
    str.w   lr, [sp, #RETURN]
    MASKED_SBOX PLANES, WORK, lr, MASK, TRICHINA_RANDOM, RETURN, SPILL
    ldr.w   lr, [sp, #RETURN]
    bx      lr
END_FUNCTION allaes_masked_sbox

/* Adds the eight words at r5 to the share at r4, and moves r4 past it. Destroys only work0..3. */
FUNCTION allaes_masked_remask
    str.w   lr, [sp, #RETURN]
    MASKED_REMASK work0, work1, work2, work3, r4, 0, r5, RETURN, SPILL
    adds    r4, #SHARE_SIZE
    bx      lr
END_FUNCTION allaes_masked_remask

/* The end of RETURN_ERASED: r0 is the status, and r1 the frame's size. */
FUNCTION allaes_masked_return
    CLEAR   r2, r3, PLANES, r12
    mov     r2, sp
    add     r1, sp
    sub     r3, r1, #32
1:  stm     r2!, {PLANES}
    cmp     r2, r3
    blo     1b
    stm     r3, {PLANES}
    mov     sp, r1
    pop     {r4-r11, pc}
END_FUNCTION allaes_masked_return

#endif
