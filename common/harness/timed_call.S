/* The trampoline behind TIMED in timer.h. It uses no stack and leaves r0-r3 alone, so the target sees the caller's
 * arguments, those on the stack included, and the caller sees the target's result. */
#include "../arch/asm.inc"

.equ DWT_CYCCNT, 0xE0001004
.equ PAINT, 0xC5A3E1D7                  // not zero, which is what kernels erase their frames with

.equ TARGET, 24                         // offsets in harness_timer_state
.equ OWN_COST, 28
.equ CYCLES, 32
.equ STACK, 36

timer   .req r4
cursor  .req r5
paint   .req r6
start   .req r7
counter .req r8

FUNCTION harness_timed_call
    MOV32   ip, harness_timer
    stm     ip, {r4-r8, lr}
    mov     timer, ip

    MOV32   cursor, harness_stack_limit
    MOV32   paint, PAINT
    mov     ip, paint
    mov     lr, sp                      // a multiple of 8 at any call
1:  stm     cursor!, {paint, ip}
    cmp     cursor, lr
    blo     1b

    MOV32   counter, DWT_CYCCNT
    ldr     ip, [timer, #TARGET]
    dsb                                 // the painting has left the write buffer
    .balign 4
    nop                                 // puts the return address on a word boundary
    ldr.w   start, [counter]
    blx     ip
    ldr.w   r3, [counter]

    ldrd    r2, ip, [timer, #OWN_COST]  // and CYCLES
    subs    r3, start
    subs    r3, r2
    add     r3, ip
    str     r3, [timer, #CYCLES]

    MOV32   cursor, harness_stack_limit
    mov     r3, sp
2:  ldr     r2, [cursor]
    cmp     r2, paint
    bne     3f
    adds    cursor, #4
    cmp     cursor, r3
    blo     2b
3:  subs    r3, cursor
    ldr     r2, [timer, #STACK]
    cmp     r3, r2
    bls     4f
    str     r3, [timer, #STACK]
4:  mov     ip, timer
    ldm     ip, {r4-r8, lr}
    bx      lr
END_FUNCTION harness_timed_call

FUNCTION harness_empty_call
    bx      lr
END_FUNCTION harness_empty_call
