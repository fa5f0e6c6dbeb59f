/* Subroutines of all the masked engines. They do not follow the procedure call standard. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#include "masked_base.inc"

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

/* Has the generator of the key at r0 write r2 words and the witnesses at r1. If they may be used, sets Z and returns
 * r1 and r2 in r0 and r1. Otherwise returns the status. Destroys every register.
 *
 * The witnesses must not be the last draw's, nor stand together among the LONGEST_CYCLE words before them: that finds
 * a generator that has stopped, whenever it did. No three words at a multiple of LONGEST_CYCLE may be equal: that
 * finds one that was late, or paused. One word of each comparison screens it, and it takes two to fail the draw, so
 * that a sound generator fails one draw in 2^59. */
FUNCTION allaes_masked_draw
    PUSH_REGS r0, r1, r2, lr
    movs    r3, #0                      // the callback may push registers, and so put any two on the bus in turn
    CLEAR   plane1, plane2, plane3, plane4, plane5, plane6, plane7, r12
    add     r4, r1, r2, lsl #2
    str     r5, [r4, #-4]               // a callback that writes too little leaves a cycle of one word
    str     r5, [r4]
    str     r5, [r4, #4]
    ldr     r3, [r0, #KEY_FILL]
    ldr     r0, [r0, #KEY_CONTEXT]
    cbz     r3, .Lfailed
    adds    r2, #WITNESS_SIZE / 4
    blx     r3
    cbz     r0, .Lfilled
.Lfailed:
    movs    r0, #ERR_RNG
    POP_REGS r1, r2, r3, pc

    IN_FRAME 12, lr
.Lfilled:
    mov     witnesses, r4
    ldr     r6, [sp]
    ldr     words, [sp, #4]
    ldr     first, [r4]
    ldr     second, [r4, #4]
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
1:  ldr     r4, [r6]
    ldr     r5, [r6, #4]
    adds    r6, #4 * LONGEST_CYCLE
    cmp     r4, r5
    VERDICT beq, .Lconfirm_pause
.Lno_pause:
    cmp     r6, witnesses
    blo     1b
    ldr     r1, [sp, #8]
    cmp     r0, r0
allaes_masked_masks_ready:              // r0 words, r1 count: `allaes leakage --masks zero` zeroes them here
    SHRINK_STACK 12
    POP_REGS pc

    IN_FRAME 12, lr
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

.equ ERASED_AT_ONCE, 80

/* The end of RETURN_ERASED: r0 is the status, r1 the frame's end, and r2 the end of what is secret, at least
 * ERASED_AT_ONCE bytes above sp. */
FUNCTION allaes_masked_return
    IN_FRAME 0, r4-r11, lr
    .cfi_def_cfa_register r1
    CLEAR   PLANES, r12, lr
    mov     r3, sp
    subs    r2, #ERASED_AT_ONCE
1:  stm     r3!, {PLANES, r12, lr}
    stm     r3!, {PLANES, r12, lr}
    cmp     r3, r2
    blo     1b
    stm     r2!, {PLANES, r12, lr}
    stm     r2, {PLANES, r12, lr}
    mov     sp, r1
    .cfi_def_cfa_register sp
    POP_REGS r4-r11, pc
END_FUNCTION allaes_masked_return

#endif
