/* Gadgets that each leak in one way. r0 points to two shares of a secret, r1 to two random words, r2 to scratch. */
    .syntax unified
    .thumb

zero   .req r3
share0 .req r4
share1 .req r5
fresh0 .req r6
fresh1 .req r7

// Loads every input, and keeps the shares apart on the bus.
.macro GADGET name
    .text
    .global \name
    .type \name, %function
\name:
    push    {r4-r10, lr}
    movs    zero, #0
    ldr     share0, [r0]
    ldr     fresh0, [r1]
    ldr     share1, [r0, #4]
    ldr     fresh1, [r1, #4]
.endm

.macro RETURN
    pop     {r4-r10, pc}
.endm

GADGET clean
    eor     r8, share0, fresh0
    eor     r9, fresh1, share1
    str     r8, [r2]
    str     r9, [r2, #4]
    RETURN

// Three shares at r0, which never meet. Overwriting one with another is a probe that is worth two.
.macro LOAD_THIRD_SHARE register
    ldr     r10, [r2]
    ldr     \register, [r0, #8]
.endm

GADGET three_shares
    LOAD_THIRD_SHARE r8
    RETURN

GADGET two_of_three
    LOAD_THIRD_SHARE share0             // leaks
    RETURN

GADGET value
    eor     r8, share0, share1          // leaks
    RETURN

// The mask of one half cancels that of the other, if it repeats across the word.
GADGET repeated_mask
    uxth    fresh0, fresh0
    orr     fresh0, fresh0, fresh0, lsl #16
    eor     r8, share0, fresh0
    eor     r9, zero, zero
    eor     r8, r8, share1
    eor     r9, r9, r9
    eor     r10, r8, r8, ror #16        // leaks
    RETURN

GADGET register
    ldr     share0, [r0, #4]            // leaks
    ldr     fresh0, [r1]
    RETURN

GADGET cell
    str     share0, [r2]
    str     zero, [r2, #4]
    str     share1, [r2]                // leaks
    RETURN

GADGET first_input
    eor     r8, share0, fresh0
    eor     r9, share1, fresh1          // leaks
    RETURN

GADGET second_input
    eor     r8, fresh0, share0, ror #8
    eor     r9, fresh1, share1, ror #16 // leaks
    RETURN

GADGET input_held
    eor     r8, fresh0, share0
    ldr     r10, [r2]
    nop
    adds    zero, zero, #0
    eor     r9, fresh1, share1          // leaks
    RETURN

GADGET lone_source
    eor     r8, share0, fresh0
    mov     r9, share1                  // leaks
    RETURN

GADGET store_through_input
    eor     r8, fresh0, share0
    str     share1, [r2]                // leaks
    ldr     r10, [r2, #4]
    RETURN

GADGET store_past_input
    eor     r8, fresh0, share0
    str     zero, [r2]
    eor     r9, fresh1, share1          // leaks
    RETURN

GADGET shifter
    eor     r8, fresh0, share0, ror #8
    eor     r10, zero, zero
    eor     r9, fresh1, share1, ror #8  // leaks
    RETURN

GADGET result
    eor     r8, share0, fresh0
    eor     r9, fresh0, share1          // leaks
    RETURN

GADGET result_held
    eor     r8, share0, fresh0
    cmp     zero, zero
    eor     r9, fresh0, share1          // leaks
    RETURN

GADGET two_loads
    ldr     r8, [r0]
    str     zero, [r2]
    ldr     r9, [r0, #4]                // leaks
    RETURN

GADGET two_stores
    str     share0, [r2]
    eor     r8, zero, zero
    ldr     r9, [r2, #8]
    str     share1, [r2, #4]            // leaks
    RETURN

GADGET load_then_store
    ldr     r8, [r0]
    str     share1, [r2]                // leaks
    RETURN

GADGET load_multiple
    ldm     r0, {r8, r9}                // leaks
    RETURN

GADGET bytes_of_words
    ldrb    r8, [r0]
    ldrb    r9, [r0, #5]                // leaks
    RETURN

// Joins the shares twice, as a kernel does for two blocks. r8 and the latches keep the first output meanwhile.
.macro TWO_BLOCKS name, second_block:vararg
GADGET \name
\name\()_recombine:
    eor     r8, share0, share1
\name\()_resume:
    mov     r8, zero
    \second_block
\name\()_recombine2:
    eor     r8, share0, share1
    RETURN
.endm

TWO_BLOCKS two_clean_blocks, nop
TWO_BLOCKS leak_in_second_block, ldm r0, {r9, r10}

// A share that was computed while the test was paused is still a share.
GADGET share_from_pause
share_from_pause_recombine:
    eor     r8, share0, zero
    eor     r9, zero, zero
share_from_pause_resume:
    ldr     r8, [r0, #4]                // leaks
    RETURN

// r0 points to a plain key, which is still in r3 when the first share is made.
.macro KEY_SCHEDULE name
    .global \name
    .type \name, %function
\name:
    ldr     r3, [r0]
    ldr     r2, [r1]
    eor     r12, r3, r2
.endm

KEY_SCHEDULE key_erased
    movs    r3, #0
key_erased_split:
    ldr     r3, [r1, #4]
    bx      lr

KEY_SCHEDULE key_kept
key_kept_split:
    movs    r3, #0                      // leaks
    bx      lr

// Takes a word from the callback in r1, checks it as an engine would, and masks the key at r0 with it.
    .global masked_by_callback
    .type masked_by_callback, %function
masked_by_callback:
    push    {r0, r1, r4, lr}
    mov     r4, r0
    mov     r3, r1
    mov     r1, sp
    movs    r2, #1
    blx     r3
    ldr     r2, [sp]
    cbz     r2, 1f
    mov     r0, sp
    movs    r1, #1
masked_by_callback_masks_ready:
    ldr     r2, [sp]
    ldr     r3, [r4]
    eors    r2, r3
    movs    r3, #0
    eors    r3, r3
masked_by_callback_split:
    mov     r12, r2
1:  pop     {r0, r1, r4, pc}

// The same, with the STM32F4's generator.
    .global masked_by_device
    .type masked_by_device, %function
masked_by_device:
    ldr     r1, =0x50060800
1:  ldr     r2, [r1, #4]
    lsls    r2, r2, #31
    beq     1b
    ldr     r2, [r1, #8]
    ldr     r3, [r0]
    eors    r2, r3
    movs    r3, #0
device_masked:
    mov     r12, r2
    bx      lr

GADGET branch_on_share
    cmp     share0, #0
    bmi     1f                          // refused
    nop
1:  eor     r8, share0, fresh0
    RETURN

// What an engine does to notice a stuck generator.
GADGET branch_by_rare_chance
    cmp     fresh0, fresh1
    beq     1f
    eor     r8, share0, fresh0
1:  RETURN

// Joins bit 0 of the shares without a branch.
GADGET conditional_execution
    movs    r8, #0
    tst     share0, #1
    it      ne
    mvnne   r8, r8
    tst     fresh0, fresh1
    tst     share1, #1
    it      ne
    mvnne   r8, r8                      // leaks
    RETURN

GADGET store_by_share
    and     r8, share0, #4
    str     zero, [r2, r8]              // refused
    eor     r8, share0, fresh0
    RETURN

// Looks up by bit 0 of each share.
.macro LOOKUP name, table
GADGET \name
    and     r8, share0, #1
    eor     r9, zero, zero
    and     r9, share1, #1
    add     r8, r8, r9, lsl #1
    ldr     r9, =\table
    ldrb    r10, [r9, r8]
    RETURN
.endm

LOOKUP lookup_of_share, low_bit
LOOKUP lookup_of_secret, parity

GADGET lookup_in_shares
    and     r8, fresh0, #4
    ldr     r8, [r0, r8]                // refused
    RETURN

// Stores the result of each operation on the two words at r0, from r2 up.
.macro KEEP instruction:vararg
    \instruction
    str     r8, [r2], #4
.endm

GADGET every_operation
.irp name, eor, and, orr, bic, orn, add, sub, lsl, lsr, asr, ror, mul, smmul, udiv, sdiv
    KEEP    \name r8, share0, share1
.endr
.irp name, rev, rbit, clz
    KEEP    \name r8, share0
.endr
    KEEP    umull r9, r8, share0, share1
    KEEP    usat r8, #9, share0
    cmp     share0, share1
    KEEP    adc r8, share0, share1
    it      vs
    KEEP    mvnvs r8, r8
    RETURN

    .section .rodata
low_bit: .byte 0, 255, 0, 255
parity:  .byte 0, 255, 255, 0
