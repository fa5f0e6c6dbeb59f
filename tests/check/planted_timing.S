/* Functions that each misuse a secret in one way, or only seem to. r0 or a0 points to it, r1 or a1 to scratch. */
.macro CASE name
    .text
    .global \name
    .type \name, %function
\name:
#ifdef __riscv
    lw      a2, 0(a0)
#else
    ldr     r2, [r0]
#endif
.endm

#ifdef __riscv
CASE branch
    bltz    a2, 1f                      // found
1:  ret

CASE load
    andi    a2, a2, 4
    add     a1, a1, a2
    lw      a3, 0(a1)                   // found
    ret

CASE store
    andi    a2, a2, 4
    add     a1, a1, a2
    sw      zero, 0(a1)                 // found
    ret

CASE call_fill
    mv      a2, a4
    jr      a3

CASE shift
    sll     a3, a1, a2                  // found
    ret

CASE left_behind
    addi    sp, sp, -16
    sw      a2, 8(sp)                   // on the stack
    addi    sp, sp, 16
    xori    a3, a2, 1                   // in a register
    li      a2, 0
    ret
#else
    .syntax unified
    .thumb

CASE branch
    cmp     r2, #0
    bmi     1f                          // found
1:  bx      lr

CASE branch_on_carry
    lsls    r2, r2, #1
    bcs     1f                          // found
1:  bx      lr

CASE branch_after_spill
    strb    r2, [r1, #5]
    ldr     r3, [r1, #4]
    cmp     r3, #0
    beq     1f                          // found
1:  bx      lr

CASE jump
    lsrs    r2, r2, #31
    lsls    r2, r2, #1
    add     pc, r2                      // found
    nop
    nop
    bx      lr

CASE load
    lsrs    r2, r2, #30
    ldrb    r3, [r1, r2]                // found
    bx      lr

CASE store
    lsrs    r2, r2, #30
    strb    r1, [r1, r2]                // found
    bx      lr

CASE left_behind
    sub     sp, #16
    str     r2, [sp, #8]                // on the stack
    add     sp, #16
    mvns    r3, r2                      // in a register
    movs    r2, #0
    bx      lr

// A public count shares a word with secret bits.
CASE shared_word
    lsls    r2, r2, #8
    adds    r2, #3
1:  subs    r2, #1
    lsls    r3, r2, #24
    bne     1b
    bx      lr

CASE cleared
    eors    r2, r2
    beq     1f
1:  bx      lr

CASE by_value
    cmp     r3, #0
    bmi     1f                          // found
1:  bx      lr

CASE global_key
    ldr     r2, =key
    ldr     r2, [r2]
    cmp     r2, #0
    bmi     1f                          // found
1:  bx      lr

    .type verdict, %function
verdict:
    bx      lr

CASE decides
    push    {r4, lr}
    lsrs    r0, r2, #31
    bl      verdict
compare:
    cmp     r0, #0
decision:
    beq     1f                          // found
1:  pop     {r4, pc}

CASE call_fill
    ldr     r2, [sp]
    bx      r3

CASE reads_flags
    mrs     r3, apsr                    // refused
    bx      lr

#ifdef __thumb2__
    .type is_zero, %function
is_zero:
    cbz     r2, 1f
    movs    r2, #1
1:  eor     r0, r2, #1
    bx      lr

CASE asks
    b       is_zero

CASE long_multiply
    umull   r2, r3, r2, r2              // found
    bx      lr

CASE long_accumulate
    umlal   r2, r3, r1, r1              // found
    bx      lr

CASE division
    udiv    r2, r1, r2                  // found
    bx      lr

CASE conditional_load
    cmp     r2, #0
    it      mi
    ldrmi   r3, [r1]                    // found
    bx      lr

CASE conditional_move
    cmp     r2, #0
    it      mi
    movmi   r3, #1
    bx      lr

// The move is never carried out for the secret that the checker picks, yet the branch depends on it.
CASE branch_after_skipped_move
    movs    r3, #0
    cmp     r2, #0
    it      eq
    moveq   r3, #1
    cbz     r3, 1f                      // found
    nop
1:  bx      lr
#endif

    .ltorg
    .data
    .size key, 4
key: .word 0
#endif
