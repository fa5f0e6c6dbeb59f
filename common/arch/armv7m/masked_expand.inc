/* The masked S-box as a subroutine, and the key schedule over it. Included once for each number of shares. */
#include "masked.inc"

/* The S-box, with a fresh word for each pair of shares in each AND, in the window at sp. Destroys every register. */
FUNCTION SBOX
    str.w   lr, [sp, #RETURN]
    SAVED_AT lr, RETURN
    MASKED_SBOX PLANES, WORK, lr, MASK, SBOX_RANDOM, RETURN, SPILL
    ldr.w   lr, [sp, #RETURN]
    bx      lr
END_FUNCTION SBOX

.equ SUBSTITUTED, SBOX_RANDOM + 4 * SBOX_WORDS + WITNESS_SIZE
.equ EXPAND_KEY, SUBSTITUTED + SHARED_SIZE
.equ ROWS, EXPAND_KEY + 4
.equ BYTES, ROWS + 4
.equ HALVES, BYTES + 4                  // of 16 bytes, in the key
.equ ROW, HALVES + 4                    // the newest
.equ LAST_ROW, ROW + 4
.equ ROUND_CONSTANT, LAST_ROW + 4
SET_FRAME EXPAND_FRAME, ROUND_CONSTANT + 4
.equ SBOX_CONSTANT, 0x63                // the S-box leaves it out, so the schedule and each later round key add it

// The first draw has, for each share but the first, masks for the last byte's copies and then for each half.
.equ SPLIT_STRIDE, (1 + LONGEST_KEY / 16) * SHARE_SIZE

// The loops over a row's planes.
source      .req r4
target      .req r5
substituted .req r6
row_end     .req r7
constant    .req r8                     // a byte, whose next bit goes to the next plane
round_constant .req r9
shifts      .req r10
next_shifts .req r11

// planes ^= the eight words at `base` + `offset`. Destroys work1.
.macro ADD_WORDS base, offset
    .irp plane, 0, 1, 2, 3, 4, 5, 6, 7
        ldr     work1, [\base, #\offset + 4 * \plane]
        eor     plane\plane, plane\plane, work1
    .endr
.endm

// Makes the row at `target` from those at `source` and `substituted`, a plane at a time, by the stretch `step`.
.macro MAKE_ROW step
    add     row_end, source, #SHARE_SIZE
    mov     constant, #SBOX_CONSTANT
9:  sbfx    work0, round_constant, #0, #1
    and     work0, work0, #0xff         // row 0; the step carries column 0 into every column
    sbfx    work1, constant, #0, #1
    eors    work0, work1
    .balign 4
    \step   WORK, target, source, substituted, EXPAND_KEY, SPILL
    lsr     constant, #1
    lsr     round_constant, #1
    adds    source, #4
    adds    target, #4
    adds    substituted, #4
    cmp     source, row_end
    bne     9b
.endm

/* Expands the r3 times 16 bytes at r2 into shared rows at r1, with the generator of the key at r0. Returns a status.
 * It follows the procedure call standard. */
FUNCTION EXPAND
    PUSH_REGS r4-r11, lr
    GROW_STACK EXPAND_FRAME, subw
    addw    r4, sp, #EXPAND_KEY
    stm     r4, {r0-r3}
    movs    r2, #SHARED_SIZE
    movs    r4, #7
    add     r4, r4, r3, lsl #2          // 11 or 15 round keys
    mla     r1, r2, r4, r1
    str     r1, [sp, #LAST_ROW]
    lsls    r3, #3
    adds    r3, #(SHARE_SIZE + (SHARES - 2) * SPLIT_STRIDE) / 4
    DRAW    r3, SBOX_RANDOM, EXPAND_KEY, .Lexpanded

    // The plain key goes no further than these loads. Each block's copy has masks of its own.
    ldr     work0, [sp, #BYTES]
    ldr     work2, [sp, #ROWS]
    ldr     work3, [sp, #HALVES]
    addw    lr, sp, #SBOX_RANDOM
1:  add     lr, #SHARE_SIZE
    adds    work2, #SHARED_SIZE
    ldm     lr, {PLANES}
    .irp plane, 0, 1, 2, 3, 4, 5, 6, 7
        LOAD_WORD work1, work0, (4*(\plane&3)), work4
        eor     plane\plane, plane\plane, work1
    .endr
    .if SHARES == 3
        ADD_WORDS lr, SPLIT_STRIDE
    .endif
    stm     work2, {PLANES}
    adds    work0, #16
    subs    work3, #1
    bne     1b
    CLEAR   PLANES, work1, work4
    CLEAR_LATCHES work0, EXPAND_KEY
SPLIT_LABEL:
    ldr     work0, [sp, #ROWS]
    add     work2, work0, #SHARED_SIZE
    addw    work3, sp, #SBOX_RANDOM
    bl      .Lspread_last_byte
    .if SHARES == 3                     // the three shares' masks for the copies are a, b and a ^ b
        addw    work2, sp, #SBOX_RANDOM + SHARE_SIZE
        addw    work3, sp, #SBOX_RANDOM + SPLIT_STRIDE
        bl      .Lspread_last_byte
        addw    work3, sp, #SBOX_RANDOM
        ldm     work3, {PLANES}
        ADD_WORDS work3, SPLIT_STRIDE
        stm     work3, {PLANES}
    .endif
    addw    work2, sp, #SBOX_RANDOM + SHARE_SIZE + (SHARES - 2) * SPLIT_STRIDE
    addw    work3, sp, #SBOX_RANDOM
    bl      .Lspread_last_byte

    addw    work1, sp, #SBOX_RANDOM
    str     work1, [sp, #BYTES]         // from here on, the masks of the last half that was packed
2:  str     work0, [sp, #ROW]
    mov     work2, work0
    bl      .Lpack_share
    ldr     work2, [sp, #BYTES]
    adds    work2, #SHARE_SIZE
    str     work2, [sp, #BYTES]
    bl      .Lpack_share
    .if SHARES == 3
        ldr     work2, [sp, #BYTES]
        adds    work2, #SPLIT_STRIDE
        bl      .Lpack_share
    .endif
    ldr     source, [sp, #ROW]
    mov     shifts, #1                  // the schedule works in phase 0
    bl      .Lshift_row
    add     work0, source, #SHARED_SIZE - SHARE_SIZE
    ldr     work1, [sp, #HALVES]
    ldr     work2, [sp, #BYTES]
    sub     work2, work2, work1, lsl #5
    addw    work1, sp, #SBOX_RANDOM
    cmp     work2, work1
    bne     2b

    movs    work0, #1
    str     work0, [sp, #ROUND_CONSTANT]
.Lnext_row:
    DRAW    #SBOX_WORDS, SBOX_RANDOM, EXPAND_KEY, .Lexpanded
    CLEAR   PLANES
    ldr.w   lr, [sp, #ROW]
    .balign 4
    MASKED_FIRST_KEY PLANES, work0, work1, work2, MASK, lr, 0, SHARE_SIZE, EXPAND_KEY, SPILL
    bl      SBOX
    SAVE_STATE SUBSTITUTED, MASK, EXPAND_KEY
    CLEAR   PLANES

    ldr     source, [sp, #ROW]
    add     target, source, #SHARED_SIZE
    str     target, [sp, #ROW]
    addw    substituted, sp, #SUBSTITUTED
    .if LONGEST_KEY == 32
        ldr     work0, [sp, #HALVES]
        cmp     work0, #1
        beq     3f
        subs    source, #SHARED_SIZE    // AES-256 goes back two rows, and rotates only for the even round keys
        ldr     work0, [sp, #LAST_ROW]
        subs    work0, target
        tst     work0, #SHARED_SIZE
        beq     3f
        MAKE_ROW MASKED_KEY_STEP_UNROTATED
        b       .Lnext_row
    .endif
3:  ldr     round_constant, [sp, #ROUND_CONSTANT]
    lsl     work0, round_constant, #1
    cmp     work0, #0x100
    it      eq
    moveq   work0, #0x1b
    str     work0, [sp, #ROUND_CONSTANT]
    MAKE_ROW MASKED_KEY_STEP
    ldr     work0, [sp, #LAST_ROW]
    cmp     target, work0
    blo     .Lnext_row

    // Round t's key goes to phase t - 1.
    ldr     source, [sp, #ROWS]
    adds    source, #SHARED_SIZE
    mov     constant, #0
    mov     next_shifts, #3
4:  mov     shifts, next_shifts
    bl      .Lshift_row
    and     next_shifts, next_shifts, #3
    add     next_shifts, #1
    mov     constant, #SBOX_CONSTANT
    adds    source, #SHARED_SIZE - SHARE_SIZE
    ldr     work0, [sp, #LAST_ROW]
    cmp     source, work0
    bls     4b
    movs    r0, #0
.Lexpanded:
    RETURN_ERASED EXPAND_FRAME, EXPAND_FRAME

// Copies the last byte of block 0 in the share at work2 to all 32 lanes, as planes at work0. The copies first get the
// masks at work3, since a plane of one repeated bit would be easy to read. Ends as .Lpack_share does.
.Lspread_last_byte:
    ldm     work3, {PLANES}
    ldr     work1, [work2, #12]
    lsrs    work1, #24
    orr     work1, work1, work1, lsl #8
    orr     work1, work1, work1, lsl #16
    .irp plane, PLANES
        eor     \plane, \plane, work1
    .endr
    b       5f

// Turns the share at work2, both blocks' columns, into planes at work0. Moves work0 past them, and clears the rest.
.Lpack_share:
    ldm     work2, {PLANES}
    PREPARE_SHIFT_ROWS work1
    SHIFT_ROWS plane0, plane1, plane2, plane3
    SHIFT_ROWS plane4, plane5, plane6, plane7
5:  TRANSPOSE
    stm     work0!, {PLANES}
    CLEAR   PLANES, work2, work3, work4
    CLEAR_LATCHES work1, EXPAND_KEY
    bx      lr

// Adds `shifts`, at least 1, to the phase of the row at `source`, and `constant` to its bytes.
// Moves `source` on to the row's second share, and clears the work registers.
.Lshift_row:
    add     row_end, source, #SHARE_SIZE
    .balign 4
6:  sbfx    work0, constant, #0, #1
    MASKED_KEY_PHASE WORK, source, EXPAND_KEY, SPILL
    lsr     constant, #1                // 0 from the second pass on
    adds    source, #4
    cmp     source, row_end
    bne     6b
    subs    shifts, #1
    itt     ne
    subne   source, #SHARE_SIZE
    bne     6b
    CLEAR   work1, work2, work3, work4
    CLEAR_LATCHES work0, EXPAND_KEY
    bx      lr
END_FUNCTION EXPAND
