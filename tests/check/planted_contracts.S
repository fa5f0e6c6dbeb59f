/* Kernels that keep their contracts, and copies of them with one instruction that breaks it. */
    .syntax unified
    .thumb
    .text

.macro ENTRY name
    .global \name
    .type \name, %function
\name:
.endm

/* copy{4,8}: copies secret words.
 * args:    r0 out[{4,8}*count] write, r1 in[{4,8}*count] read, r2 count, r3 note[4] update
 * returns: 0
 * needs:   count >= 1; count <= 3; note word-aligned
 * overlap: out may equal in
 * secret:  in, out; note if count <= 2 and note is even
 * timing:  constant
 * stack:   8 bytes; secrets erased on return */
.macro COPY name, fault:vararg
ENTRY \name
    push    {r4, lr}
1:  ldr     r4, [r1], #4
    str     r4, [r0], #4
    subs    r2, #1
    bne     1b
    \fault
    movs    r0, #0
    pop     {r4, pc}
.endm

// Branches on one bit of the note's last byte.
.macro TEST_NOTE bit
    ldrb    r4, [r3, #3]
    and     r4, #1 << \bit
    cbz     r4, 2f
    nop
2:
.endm

// Harmless until the output has replaced the input.
.macro REREAD
    ldr     r4, [r1, #-4]
    mvn     r4, r4
    str     r4, [r0, #-4]
    ldr     r4, [r1, #-4]
    str     r4, [r0, #-4]
.endm

COPY copy4, nop
COPY tests_the_parity, TEST_NOTE 0
COPY overruns, strb r2, [r0]
COPY overreads, ldrb r2, [r1]
COPY writes_its_input, strb r2, [r1, #-1]
COPY writes_a_secret, str r4, [r3]
COPY writes_below_sp, str r2, [sp, #-4]
COPY goes_deeper, bl spill
COPY leaves_a_secret, mov r12, r4
COPY destroys_a_register, movs r7, #0
COPY divides, udiv r4, r4, r4
COPY branches_on_the_note, TEST_NOTE 1
COPY fails_in_place, REREAD

ENTRY spill
    push    {r2, lr}
    pop     {r2, pc}

/* clear: zeroes a buffer, if there is one.
 * args:    r0 spare[4] update optional
 * returns: 0, or 6 if spare is written
 * needs:   nothing
 * overlap: none
 * secret:  spare
 * timing:  constant
 * stack:   0 bytes; secrets erased on return */
.macro CLEAR name, store, result
ENTRY \name
    cbz     r0, 1f
    movs    r1, #0
    \store  r1, [r0]
    movs    r1, #0
    movs    r0, #\result
1:  bx      lr
.endm

CLEAR clear, str, 6
CLEAR clears_half, strh, 6
CLEAR clears_in_silence, str, 0
CLEAR only_says_so, ldrh, 6

/* draw: fails if two words of the generator are the same.
 * args:    r0 fill
 * returns: 0, or 4 if the generator fails
 * needs:   nothing
 * overlap: none
 * secret:  nothing
 * timing:  constant
 * stack:   16 bytes; the caller erases registers and stack */
.macro DRAW name, failure
ENTRY \name
    push    {r0, r1, r4, lr}
    mov     r3, r0
    mov     r1, sp
    movs    r2, #2
    blx     r3
    pop     {r1, r2}
    cmp     r1, r2
\name\()_declassify:
    bne     1f
    movs    r0, #\failure
1:  pop     {r4, pc}
.endm

DRAW draw, 4
DRAW ignores_a_stuck_generator, 0

/* step: adds a key to a word in a register.
 * args:    r1 key[4] read, r4-r5 block update
 * returns: nothing; keeps only sp and r1
 * needs:   key word-aligned
 * overlap: none
 * secret:  key, block
 * timing:  constant
 * stack:   8 bytes; borrows 8 bytes; the caller erases registers */
.macro STEP name, fault:vararg
ENTRY \name
    push    {r1, lr}
    ldr     r7, [r1]
    eors    r4, r7
    str     r4, [sp, #12]
    \fault
    pop     {r0, pc}
.endm

STEP step, nop
STEP loses_the_key, movs r1, #0
STEP leaves_its_frame_dirty, str r5, [sp]
STEP divides_the_block, udiv r5, r5, r5

/* loop: runs a step.
 * args:    r0 step, r1 key[*] read
 * returns: nothing
 * needs:   key word-aligned
 * overlap: none
 * secret:  key
 * timing:  constant
 * stack:   24 bytes and its steps'; the caller erases registers and stack */
ENTRY loop
    push    {r0, r1, r4, r5, r7, lr}
    blx     r0
    pop     {r0, r1, r4, r5, r7, pc}
