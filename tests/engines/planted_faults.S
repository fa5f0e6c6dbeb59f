/* Faults that the engine tests must catch. Each takes a word in r0. */
    .syntax unified
    .thumb
    .text

.macro PLANTED name
    .global \name
    .type \name, %function
\name:
.endm

PLANTED leaves_a_register
    mov     r12, r0
    movs    r0, #0
    bx      lr

PLANTED leaves_a_spill
    push    {r0}
    add     sp, #4
    movs    r0, #0
    bx      lr

PLANTED keeps_a_word_below_sp           // returns it, if nothing interrupts
    sub     r1, sp, #16
    str     r0, [r1]
    movw    r2, #5000
1:  subs    r2, #1
    bne     1b
    ldr     r0, [r1]
    bx      lr
