/* What a comparison of traces must catch. r0 is the secret. */
    .syntax unified
    .thumb

.macro FAULT name
    .global \name
    .type \name, %function
\name:
.endm

FAULT branches
    cbz     r0, 1f
    nop
1:  bx      lr

FAULT looks_up                          // in the table at r1
    add     r1, r0
    vld1.8  {d0[0]}, [r1]
    bx      lr

FAULT stores_below_sp
    vstr    d0, [sp, #-8]
    bx      lr
