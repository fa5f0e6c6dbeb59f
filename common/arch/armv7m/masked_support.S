/* Subroutines of the masked engines. They keep no register, and all but the first use their caller's frame. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#include "masked.inc"
#include "masked/masked_remask.gen.inc"

// A verdict on the generator is public. The label tells `allaes check-ct` so.
.macro VERDICT branch, target
allaes_masked_declassify\@:
    \branch \target
.endm

/* Has the generator of the key at r0 write r2 words and the witnesses at r1. Sets Z if they may be used.
 *
 * A generator that has stopped stays stopped, so the end of the draw speaks for all of it: the witnesses must not be
 * the last draw's, nor stand together among the LONGEST_CYCLE words before them. Two words make a false alarm about
 * as likely as 2^-60. */
FUNCTION allaes_masked_draw
    push    {r0, r1, r2, lr}
    CLEAR   r3, PLANES, r12             // the callback may push registers, and so put any two on the bus in turn
    add     r4, r1, r2, lsl #2
    str     r5, [r4, #-4]               // a callback that writes too little leaves a cycle of one word
    strd    r5, r5, [r4]
    ldrd    r3, r0, [r0, #KEY_FILL]
    cbz     r3, .Lno_generator
    adds    r2, #WITNESS_SIZE / 4
    blx     r3
    cbnz    r0, .Lno_generator

    ldr     r3, [sp]
    mov     r0, r4
    ldrd    r1, r2, [r0]
    ldrd    r4, r5, [r3, #KEY_WITNESSES]
    strd    r1, r2, [r3, #KEY_WITNESSES]
    eors    r4, r1
    eors    r5, r2
    orrs    r4, r5
    VERDICT bne, 1f
.Lno_generator:
    movs    r0, #ERR_RNG
    pop     {r1, r2, r3, pc}

1:  mov     r3, r0
    .rept LONGEST_CYCLE / 8             // one word first, which is enough nearly always
        ldmdb   r3!, {PLANES}
        .irp word, PLANES
            cmp     r1, \word
            VERDICT beq, .Lcompare_both
        .endr
    .endr
.Lrunning:
    pop     {r3}
    pop     {r0, r1, r2}
allaes_masked_masks_ready:              // r0 words, r1 count: where `allaes leakage --masks zero` takes them away
    cmp     r0, r0
    bx      r2

.Lcompare_both:
    sub     r3, r0, #4 * LONGEST_CYCLE
2:  ldrd    r4, r5, [r3], #4
    eors    r4, r1
    eors    r5, r2
    orrs    r4, r5
    VERDICT beq, .Lno_generator
    cmp     r3, r0
    bne     2b
    b       .Lrunning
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
