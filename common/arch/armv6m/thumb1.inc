/* What the Cortex-M0's kernels share. */
#ifndef ALLAES_THUMB1_INC
#define ALLAES_THUMB1_INC

.equ SPARE_DONE, 6                      // ALLAES_SPARE_DONE_

// Defines a kernel that enters `body` with r4..r7 and lr pushed, and a constant of its key size in r4.
.macro KERNEL name, constant, body
FUNCTION \name
    PUSH_REGS r4-r7, lr
    movs    r4, #\constant
    bl      \body                       // `b` reaches only 2 KB
END_FUNCTION \name
.endm

.macro KERNEL_BODY name
FUNCTION \name
    IN_FRAME 0, r4-r7, lr
.endm

// Says that `bytes` have been pushed, and that they end with the caller's r8 to r`last`.
.macro HIGH_PUSHED bytes, last
    STACK_GREW (\bytes)
    .irp number, 8, 9, 10, 11
    .if \number <= \last
    SAVED_AT \number, (\bytes - 4 * (\last + 1 - \number))
    .endif
    .endr
.endm

// After KERNEL_BODY: saves r8..r11. Keeps r0..r4.
.macro SAVE_HIGH
    mov     r5, r8
    mov     r6, r9
    mov     r7, r10
    mov     lr, r11
    push    {r5-r7, lr}
    HIGH_PUSHED 16, 11
.endm

// Restores r8 to r`last`, which is 10 or 11, and returns to the kernel's caller.
.macro RETURN_FROM_KERNEL last=11
    .cfi_remember_state
    .set .Ldepth_before, .Lstack_depth
    .if \last == 11
    pop     {r4-r7}
    .cfi_register 11, 7
    .else
    pop     {r4-r6}
    .endif
    STACK_GREW (-4 * (\last - 7))
    .cfi_register 8, 4
    .cfi_register 9, 5
    .cfi_register 10, 6
    mov     r8, r4
    mov     r9, r5
    mov     r10, r6
    .if \last == 11
    mov     r11, r7
    .endif
    IN_FRAME 0, r4-r7, lr
    pop     {r4-r7, pc}
    .cfi_restore_state
    .set .Lstack_depth, .Ldepth_before
.endm

// Adds the four words at r3 to r4..r7. Destroys r0..r3.
.macro ADD_FOUR_WORDS
    ldm     r3, {r0-r3}
    eors    r4, r0
    eors    r5, r1
    eors    r6, r2
    eors    r7, r3
.endm

// reg = the byte that it holds, four times. Destroys `scratch`.
.macro SPREAD_BYTE reg, scratch
    rev16   \scratch, \reg
    orrs    \reg, \scratch
    rev     \scratch, \reg
    orrs    \reg, \scratch
.endm

/* Multiplies each byte by 2 in the field, with no multiply instruction, since some M0s take 32 cycles for one.
 * `top_bits`, which may be a high register, is 0x80 in every byte, and `polynomial` 0x1b. */
.macro DOUBLE_BYTES reg, top_bits, polynomial, scratch0, scratch1
    mov     \scratch0, \top_bits
    ands    \scratch0, \reg
    eors    \reg, \scratch0
    lsls    \reg, #1
    lsrs    \scratch1, \scratch0, #7
    subs    \scratch0, \scratch1
    ands    \scratch0, \polynomial
    eors    \reg, \scratch0
.endm

#endif
