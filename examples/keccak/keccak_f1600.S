/* void keccak_f1600(uint32_t state[50]): the permutation, on a bit-interleaved state. build.sh makes what it includes.
 * The rounds pass the state between two arrays on the stack, which leaves them every register. */
#include "first.gen.inc"
#include "last.gen.inc"
#include "middle.gen.inc"
    .syntax unified
    .thumb

#define WORK r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12

.equ EVEN, 0                            // 50 words of state and 10 of theta, before an even round
.equ ODD, 240
.equ SPILL, 480
.equ SECRET_BYTES, 544
.equ CONSTANT, SECRET_BYTES             // the address of the next round's
.equ LAST_CONSTANT, CONSTANT + 4
.equ STATE, LAST_CONSTANT + 4           // the pushed argument

.irp bytes, KECCAK_FIRST_ROUND_SPILL, KECCAK_MIDDLE_ROUND_SPILL, KECCAK_LAST_ROUND_SPILL
  .if SPILL + \bytes > SECRET_BYTES
    .error "this schedule spills more than the frame has room for"
  .endif
.endr

.macro NEXT_CONSTANT                    // into r0 and r1, from r2
    ldr.w   r1, [r2, #4]
    ldr.w   r0, [r2], #8
    str.w   r2, [sp, #CONSTANT]
.endm

    .text
    .balign 4
    .global keccak_f1600
    .type keccak_f1600, %function
keccak_f1600:
    push    {r0, r4-r11, lr}
    sub.w   sp, sp, #STATE
    mov.w   lr, r0
    movw    r2, #:lower16:round_constants
    movt    r2, #:upper16:round_constants
    add.w   r3, r2, #8 * 23
    str.w   r3, [sp, #LAST_CONSTANT]
    NEXT_CONSTANT
    KECCAK_FIRST_ROUND WORK, lr, ODD, SPILL

1:  ldr.w   r2, [sp, #CONSTANT]
    NEXT_CONSTANT
    KECCAK_MIDDLE_ROUND WORK, lr, ODD, EVEN, SPILL
    ldr.w   r2, [sp, #CONSTANT]
    ldr.w   r3, [sp, #LAST_CONSTANT]
    NEXT_CONSTANT
    cmp.w   r2, r3                      // a round keeps the flags
    KECCAK_MIDDLE_ROUND WORK, lr, EVEN, ODD, SPILL
    bne.w   1b

    ldr.w   r2, [sp, #CONSTANT]
    ldr.w   lr, [sp, #STATE]
    NEXT_CONSTANT
    KECCAK_LAST_ROUND WORK, ODD, lr, SPILL

    .irp register, r0, r1, r2, r3, r4, r5, r6, r12
    mov     \register, #0
    .endr
    mov     r7, sp
    .rept SECRET_BYTES / 32
    stm     r7!, {r0-r6, r12}
    .endr
    add     sp, #STATE + 4
    pop     {r4-r11, pc}
    .size keccak_f1600, . - keccak_f1600

    .section .rodata
    .balign 4
round_constants:
#include "constants.gen.inc"
