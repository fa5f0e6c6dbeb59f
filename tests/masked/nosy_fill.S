/* A callback that does all that the procedure call standard lets it. Its context is the real fill function. */
    .syntax unified
    .thumb
    .global nosy_fill
    .type nosy_fill, %function
nosy_fill:
    push    {r4-r12, lr}
    mov     r3, r0
    .irp register, r4, r5, r6, r7, r8, r9, r10, r11, r12
        eor     \register, \register, r4, ror #8
    .endr
    blx     r3
    pop     {r4-r12, lr}
    mvn     r1, #0
    mvn     r2, #0
    mvn     r3, #0
    mvn     r12, #0
    bx      lr
    .size nosy_fill, . - nosy_fill
