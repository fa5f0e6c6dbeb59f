/* The frame that the chained loops share. Each keeps its state in registers, and calls an engine's steps. */
#include "steps.inc"
#ifdef ALLAES_ARCH_ARMV7M

.equ STEP_ONE, STEP_SCRATCH             // the addresses of the steps
.equ STEP_PAIR, STEP_ONE + 4
.equ END, STEP_PAIR + 4                 // of the input
.equ KERNEL, END + 4                    // from here on, the pushed arguments
.equ KEY, KERNEL + 4
.equ THIRD_ARGUMENT, KERNEL + 8
.equ FOURTH_ARGUMENT, KERNEL + 12
.equ STACK_ARGUMENTS, KERNEL + 52

// Asks the kernel for its steps. If it has none, `slot` is left with `plain`, which wraps the kernel itself.
.macro OPEN_CHAIN slot, plain
    PUSH_REGS r0-r11, lr
    GROW_STACK KERNEL
    mov     r12, r0
    LOAD_ADDRESS r0, \plain
    str     r0, [sp, #\slot]
    add     r2, sp, #STEP_ONE
    movs    r0, #0
    blx     r12
.endm

.macro CLOSE_CHAIN
    movs    r0, #0
    .set .Loffset, 0
    .rept STEP_SCRATCH / 4
    str     r0, [sp, #.Loffset]
    .set .Loffset, .Loffset + 4
    .endr
    SHRINK_STACK (KERNEL+16)
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    mov     r12, r0
    POP_REGS r4-r11, lr                 // not pc, which would leave a secret in lr
    bx      lr
.endm

// r4..r7 ^= the block at r3, which moves on. Destroys r2 and r8..r11.
.macro ABSORB_BLOCK
    LOAD_WORD.W r9, r3, 4, r2
    LOAD_WORD.W r10, r3, 8, r2
    LOAD_WORD.W r11, r3, 12, r2
    LOAD_WORD_ADVANCE r8, r3, 16, r2
    eor.w   r4, r4, r8
    eor.w   r5, r5, r9
    eor.w   r6, r6, r10
    eor.w   r7, r7, r11
.endm

#endif
