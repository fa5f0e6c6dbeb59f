/* The frame and the macros of the constant-time engine on Cortex-M0.
 *
 * Planes and phases are those of the portable engine (portable/fixsliced.h). Only r0..r7 can compute, so between
 * steps each plane rests in a home: planes 3..7 in r8..r12, and planes 0..2 on the stack. Before the transposition,
 * home 2 * column + block holds that column.
 *
 * A key is round key 0 as bytes, each inner one as planes, and the last as bytes. In the fast profile, each inner
 * one is followed by its form for a lone block (bitsliced_m0_single.S).
 *
 * The steps are subroutines that share the kernel's frame. Each may destroy r0..r7 and the flags. Since r12 is live
 * across their calls, they must be linked within reach of `bl`, which is 16 MB. */
#ifndef ALLAES_BITSLICED_M0_INC
#define ALLAES_BITSLICED_M0_INC
#include "thumb1.inc"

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
.equ IN_END, IN + 4                     // CTR's spare block follows the one that ends here
.equ SPARE, IN_END + 4
.equ BLOCKS, SPARE + 4
.equ RETURN, BLOCKS + 4                 // of a subroutine that calls others
.equ MASK_55, RETURN + 4                // that byte four times; a literal pool would be data in code
.equ MASK_33, MASK_55 + 4
.equ MASK_F0, MASK_33 + 4               // as `rors` reads its count modulo 32, this also rotates by 16
.equ MASK_03, MASK_F0 + 4
.equ MASK_3F, MASK_03 + 4
.equ LATE_ROWS, MASK_3F + 4             // rows 1 and 3 if the last round is in phase 2; none in phase 0
.equ FRAME, LATE_ROWS + 4
.equ SAVED_REGISTERS, 36
.equ OUTER_KEY_SIZE, 16
.equ PLANES_SIZE, 32
#ifdef ALLAES_PROFILE_FAST
.equ ROUND_KEY_SIZE, PLANES_SIZE + 16
#else
.equ ROUND_KEY_SIZE, PLANES_SIZE
#endif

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

// Exchanges the bits of `high` under `mask` with the bits of `low` that lie `distance` above them. Destroys r0.
.macro SWAP_BITS low, high, mask, distance
    lsrs    r0, \low, #\distance
    eors    r0, \high
    ands    r0, \mask
    eors    \high, r0
    lsls    r0, #\distance
    eors    \low, r0
.endm

// Adds FIRST_KEY or LAST_KEY to the block in r4..r7. Destroys r0..r3.
.macro ADD_OUTER_KEY slot
    ldr     r3, [sp, #\slot]
    ADD_FOUR_WORDS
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

// For a step that calls others. Destroys r0.
.macro SAVE_RETURN
    mov     r0, lr
    str     r0, [sp, #RETURN]
    SAVED_AT lr, RETURN
.endm

.macro RETURN_FROM_STEP
    ldr     r0, [sp, #RETURN]
    bx      r0
.endm

// Turns the columns into planes, and points ROUND_KEY to that of round 1.
.macro BEGIN_ROUNDS
    ldr     r0, [sp, #FIRST_KEY]
    adds    r0, #OUTER_KEY_SIZE
    str     r0, [sp, #ROUND_KEY]
    bl      allaes_m0_transpose
.endm

// After KERNEL_BODY. Keeps r0..r4.
.macro OPEN_FRAME size
    SAVE_HIGH
    GROW_STACK (\size)
.endm

// Erases the frame, and returns to the kernel's caller: 0, or what is in `result`, which is r5, r6 or r7.
.macro CLOSE_FRAME size, result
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
    mov     r12, r0
    .ifnb \result
        mov     r0, \result
    .endif
    SHRINK_STACK (\size)
    RETURN_FROM_KERNEL
    STACK_GREW (\size)
.endm

// Defines allaes<bits>_<name> for each key size. `body` gets the number of rounds in r4.
.macro KERNELS name, body
    KERNEL  allaes128_\name, 10, \body
    KERNEL  allaes192_\name, 12, \body
    KERNEL  allaes256_\name, 14, \body
.endm

#endif
