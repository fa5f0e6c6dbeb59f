/* The masked key schedule, for both masked engines. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#include "masked.inc"
#include "masked/masked_key_phase.gen.inc"
#include "masked/masked_key_step.gen.inc"

.equ RANDOM, TRICHINA_RANDOM
.equ SUBSTITUTED, RANDOM + 4 * TRICHINA_WORDS + WITNESS_SIZE
.equ KEY, SUBSTITUTED + SHARED_SIZE
.equ ROWS, KEY + 4
.equ BYTES, ROWS + 4
.equ ROW, BYTES + 4
.equ ROUND_CONSTANT, ROW + 4
SET_FRAME FRAME, ROUND_CONSTANT + 4
.equ SBOX_CONSTANT, 0x63                // the S-box leaves it out, so the schedule and each later round key add it

// The loops over a row's planes.
source      .req r4
target      .req r5
substituted .req r6
row_end     .req r7
constant    .req r8                     // a byte, whose next bit goes to the next plane
round_constant .req r9
shifts      .req r10
next_shifts .req r11

/* Writes the shared rows of the 16 bytes at r2 to r1, with the generator of the key at r0. Returns a status.
 * It follows the procedure call standard. */
FUNCTION allaes_masked_expand
    push    {r4-r11, lr}
    sub     sp, #FRAME
    add     r3, sp, #KEY
    stm     r3, {r0, r1, r2}
    DRAW    (2 * SHARE_SIZE / 4), RANDOM, KEY, .Lfailed

    // The plain key goes no further than these loads. Each block's copy has masks of its own.
    add     work0, sp, #RANDOM
    ldm     work0, {PLANES}
    ldr     work0, [sp, #BYTES]
    .irp column, 0, 1, 2, 3
        ldr     work1, [work0, #4 * \column]
        eor     plane\column, plane\column, work1
    .endr
    .irp plane, 4, 5, 6, 7
        ldr     work1, [work0, #4 * (\plane - 4)]
        eor     plane\plane, plane\plane, work1
    .endr
    CLEAR   WORK
    CLEAR_LATCHES work0, KEY
allaes_masked_setkey_split:
    ldr     work0, [sp, #ROWS]
    bl      .Lpack_share
    add     work1, sp, #RANDOM
    ldm     work1, {PLANES}
    bl      .Lpack_share

    ldr     source, [sp, #ROWS]
    str     source, [sp, #ROW]
    mov     shifts, #1                  // the schedule works in phase 0
    bl      .Lshift_row

    movs    work0, #1
.Lround:
    str     work0, [sp, #ROUND_CONSTANT]
    DRAW    TRICHINA_WORDS, RANDOM, KEY, .Lfailed
    CLEAR   PLANES
    ldr.w   lr, [sp, #ROW]
    .balign 4
    MASKED_FIRST_KEY PLANES, work0, work1, work2, MASK, lr, 0, SHARE_SIZE, KEY, SPILL
    bl      allaes_masked_sbox
    SAVE_STATE SUBSTITUTED, MASK, KEY
    CLEAR   PLANES

    ldr     source, [sp, #ROW]
    ldr     round_constant, [sp, #ROUND_CONSTANT]
    add     target, source, #SHARED_SIZE
    str     target, [sp, #ROW]
    add     substituted, sp, #SUBSTITUTED
    add     row_end, source, #SHARE_SIZE
    mov     constant, #SBOX_CONSTANT
2:  sbfx    work0, round_constant, #0, #1
    and     work0, work0, #0xff         // row 0; the step carries column 0 into every column
    sbfx    work1, constant, #0, #1
    eors    work0, work1
    .balign 4
    MASKED_KEY_STEP WORK, target, source, substituted, KEY, SPILL
    lsr     constant, #1
    lsr     round_constant, #1
    adds    source, #4
    adds    target, #4
    adds    substituted, #4
    cmp     source, row_end
    bne     2b

    ldr     work0, [sp, #ROUND_CONSTANT]
    lsls    work0, #1
    cmp     work0, #0x100
    it      eq
    moveq   work0, #0x1b
    cmp     work0, #0x6c                // what would follow round 10's
    bne     .Lround

    // Round t's key goes to phase t - 1.
    ldr     source, [sp, #ROWS]
    mov     constant, #0
    mov     next_shifts, #3
3:  mov     shifts, next_shifts
    bl      .Lshift_row
    and     next_shifts, next_shifts, #3
    add     next_shifts, #1
    mov     constant, #SBOX_CONSTANT
    adds    source, #SHARE_SIZE
    ldr     work0, [sp, #ROW]
    cmp     source, work0
    bls     3b
    movs    r0, #0
.Lfailed:
    RETURN_ERASED FRAME

// Turns one share of both blocks' columns into planes at work0, and its last byte into LAST_BYTE_ROW. Moves work0 on
// to the other share, and leaves the rest clear. The byte's 32 copies get masks of their own before they become
// planes, where a word of one repeated bit would be easy to read.
.Lpack_share:
    lsr     work1, plane3, #24
    str     work1, [work0, #LAST_BYTE_ROW * SHARED_SIZE]
    PREPARE_SHIFT_ROWS work1
    SHIFT_ROWS plane0, plane1, plane2, plane3
    SHIFT_ROWS plane4, plane5, plane6, plane7
    TRANSPOSE
    stm     work0, {PLANES}
    add     work2, work0, #LAST_BYTE_ROW * SHARED_SIZE
    add     work1, sp, #RANDOM + SHARE_SIZE
    ldm     work1, {PLANES}
    ldr     work1, [work2]
    orr     work1, work1, work1, lsl #8
    orr     work1, work1, work1, lsl #16
    .irp plane, PLANES
        eor     \plane, \plane, work1
    .endr
    TRANSPOSE
    stm     work2, {PLANES}
    adds    work0, #SHARE_SIZE
    CLEAR   PLANES, work2, work3, work4
    CLEAR_LATCHES work1, KEY
    bx      lr

// Adds `shifts`, at least 1, to the phase of the row at `source`, and `constant` to its bytes.
// Moves `source` on to the row's mask.
.Lshift_row:
    add     row_end, source, #SHARE_SIZE
    .balign 4
5:  sbfx    work0, constant, #0, #1
    MASKED_KEY_PHASE WORK, source, KEY, SPILL
    lsr     constant, #1                // 0 from the second pass on
    adds    source, #4
    cmp     source, row_end
    bne     5b
    subs    shifts, #1
    it      eq
    bxeq    lr
    subs    source, #SHARE_SIZE
    b       5b
END_FUNCTION allaes_masked_expand

#endif
