/* A kernel that keeps its contract, and copies of it with one instruction that breaks it. */
    .syntax unified
    .thumb
    .text

/* copy{4,8}: copies secret words.
 * args:    r0 out[{4,8}*count] write, r1 in[{4,8}*count] read, r2 count, r3 note[4] update; returns 0
 * needs:   count >= 1; count <= 3; note word-aligned
 * secret:  in, out
 * timing:  constant
 * stack:   8 bytes; secrets erased on return */
.macro COPY name, fault:vararg
    .global \name
    .type \name, %function
\name:
    push    {r4, lr}
1:  ldr     r4, [r1], #4
    str     r4, [r0], #4
    subs    r2, #1
    bne     1b
    \fault
    movs    r0, #0
    pop     {r4, pc}
.endm

COPY copy4, nop
COPY overruns, strb r2, [r0]
COPY overreads, ldrb r2, [r1]
COPY writes_its_input, strb r2, [r1, #-1]
COPY writes_a_secret, str r4, [r3]
COPY writes_below_sp, str r2, [sp, #-4]
COPY goes_deeper, bl spill
COPY leaves_a_secret, mov r12, r4
COPY destroys_a_register, movs r7, #0
COPY divides, udiv r4, r4, r4

    .type spill, %function
spill:
    push    {r2, lr}
    pop     {r2, pc}
