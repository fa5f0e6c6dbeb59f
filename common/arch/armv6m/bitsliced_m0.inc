/* The frame and the macros of the constant-time engine on Cortex-M0.
 *
 * Planes, phases and keys are those of the portable engine (portable/fixsliced.h). Only r0..r7 can compute, so between
 * steps each plane rests in a home: planes 3..7 in r8..r12, and planes 0..2 on the stack. Before the transposition,
 * home 2 * column + block holds that column.
 *
 * The steps are subroutines that share the kernel's frame. Each may destroy r0..r7 and the flags. Since r12 is live
 * across their calls, they must be linked within reach of `bl`, which is 16 MB. */
#ifndef ALLAES_BITSLICED_M0_INC
#define ALLAES_BITSLICED_M0_INC

plane3  .req r8
plane4  .req r9
plane5  .req r10
plane6  .req r11
plane7  .req r12

.equ PLANE0, 0
.equ PLANE1, 4
.equ PLANE2, 8
.equ SCRATCH, 12                        // for any step: the S-box's spills, or a misaligned block
.equ SCRATCH_SIZE, 16
.equ ROUND_KEY, SCRATCH + SCRATCH_SIZE  // the next to be added
.equ FIRST_KEY, ROUND_KEY + 4
.equ LAST_KEY, FIRST_KEY + 4
.equ OUT, LAST_KEY + 4
.equ IN, OUT + 4
.equ BLOCKS, IN + 4
.equ RETURN, BLOCKS + 4                 // of a subroutine that calls others
.equ MASK_55, RETURN + 4                // that byte four times; a literal pool would be data in code
.equ MASK_33, MASK_55 + 4
.equ MASK_F0, MASK_33 + 4               // as `rors` reads its count modulo 32, this also rotates by 16
.equ MASK_03, MASK_F0 + 4
.equ MASK_3F, MASK_03 + 4
.equ LATE_ROWS, MASK_3F + 4             // rows 1 and 3 if the last round is in phase 2; none in phase 0
.equ FRAME, LATE_ROWS + 4
.equ SAVED_REGISTERS, 36
.equ ROUND_KEY_SIZE, 32

.macro FETCH reg, plane
    .if \plane < 3
        ldr     \reg, [sp, #PLANE\plane]
    .else
        mov     \reg, plane\plane
    .endif
.endm

.macro KEEP reg, plane
    .if \plane < 3
        str     \reg, [sp, #PLANE\plane]
    .else
        mov     plane\plane, \reg
    .endif
.endm

// Destroys r1.
.macro ADD_TO_PLANE reg, plane
    FETCH   r1, \plane
    eors    r1, \reg
    KEEP    r1, \plane
.endm

// Does FETCH or KEEP between r4..r7 and the homes of a block's four columns.
.macro EACH_COLUMN operation, block
    .if \block == 0
        \operation r4, 0
        \operation r5, 2
        \operation r6, 4
        \operation r7, 6
    .else
        \operation r4, 1
        \operation r5, 3
        \operation r6, 5
        \operation r7, 7
    .endif
.endm

// Exchanges the rows under `mask` between two columns. On columns 0, 2 and on 1, 3, it is ShiftRows twice over.
.macro SWAP_ROWS one, other, mask, scratch
    movs    \scratch, \one
    eors    \scratch, \other
    ands    \scratch, \mask
    eors    \one, \scratch
    eors    \other, \scratch
.endm

// Turns each row of `in` by `columns` to the left; `stay` has the bits that do not wrap, as they land, or with
// `inverted` those that do. `scratch` may be `in`.
.macro TURN_ROWS out, in, columns, stay, scratch, inverted=0
    lsrs    \out, \in, #2 * \columns
    lsls    \scratch, \in, #8 - 2 * \columns
    .if \inverted
        eors    \scratch, \out
        ands    \scratch, \stay
    .else
        eors    \out, \scratch
        ands    \out, \stay
    .endif
    eors    \out, \scratch
.endm

// One step that runs a generated S-box on the homes.
.macro SUBSTITUTE circuit
    .if \circuit\()_SPILL > SCRATCH_SIZE
        .error "the S-box spills more than SCRATCH_SIZE"
    .endif
    \circuit r0, r1, r2, r3, r4, r5, r6, r7, plane7, plane6, plane5, plane4, plane3, SCRATCH
.endm

// Turns the columns into planes, and adds the round key that `slot` points to.
.macro BEGIN_ROUNDS slot
    ldr     r0, [sp, #\slot]
    str     r0, [sp, #ROUND_KEY]
    bl      allaes_m0_transpose
    bl      allaes_m0_add_key
.endm

// After `push {r4-r7, lr}`: saves r8..r11, and makes a frame. Keeps r0..r4.
.macro OPEN_FRAME size
    mov     r5, r8
    mov     r6, r9
    mov     r7, r10
    mov     lr, r11
    push    {r5-r7, lr}
    sub     sp, #\size
.endm

// Erases the frame, and returns 0 to the kernel's caller.
.macro CLOSE_FRAME size
    movs    r0, #0
    movs    r1, #0
    movs    r2, #0
    subs    r3, r3                      // sets every flag
    mov     r4, sp
    .rept (\size) / 16
        stm     r4!, {r0-r3}
    .endr
    .rept (\size) % 16 / 4
        stm     r4!, {r0}
    .endr
    mov     sp, r4
    mov     r12, r0
    pop     {r4-r7}
    mov     r8, r4
    mov     r9, r5
    mov     r10, r6
    mov     r11, r7
    pop     {r4-r7, pc}
.endm

// Defines allaes<bits>_<name>, which enters `body` with r4..r7 and lr pushed, and the number of rounds in r4.
.macro KERNEL bits, name, body
FUNCTION allaes\bits\()_\name
    push    {r4-r7, lr}
    movs    r4, #\bits / 32 + 6
    bl      \body                       // `b` reaches only 2 KB
END_FUNCTION allaes\bits\()_\name
.endm

#endif
