/* The frame and the steps that the constant-time CTR kernels share.
 *
 * Only the counter's last byte changes from block to block, so long messages cache most of rounds 1 and 2:
 *   each window, 256 blocks   runs both rounds with the S-boxes that see that byte forced to 0: BASE1 and BASE2;
 *   each batch, 32 blocks     runs round 1's one varying S-box, a block to a lane: SUBBED1;
 *   each group, 8 blocks      mixes a byte of SUBBED1 into BASE1, and runs round 2's four varying S-boxes: SUBBED2;
 *   each pair                 mixes a slot of SUBBED2 into BASE2, and goes on from there.
 * These count from the first block of the call, so the time does not depend on the counter. A window therefore meets
 * a carry out of the last byte somewhere. That leaves BASE1 alone, and BASE2 is kept in a version for each case. */
#ifndef ALLAES_BITSLICED_CTR_INC
#define ALLAES_BITSLICED_CTR_INC
#include "bitsliced_rounds.inc"

.equ MOST_UNCACHED_BLOCKS, 4            // beyond it, the cache repays its set-up
.equ WINDOW_SHIFT, 12                   // log2 of the sizes, in bytes
.equ BATCH_SHIFT, 9
.equ GROUP_SHIFT, 7
.equ PAIR_SHIFT, 5

.equ KEY, SHARED_FRAME
.equ COUNTER, KEY + 4
.equ OUT_DISTANCE, COUNTER + 4          // out - in
.equ IN_START, OUT_DISTANCE + 4
.equ IN_END, IN_START + 4
.equ IN, IN_END + 4
.equ UNCACHED_FRAME, IN + 4
.equ BEFORE_CARRY, UNCACHED_FRAME       // where in `in` the counter's last byte is 254, in this window
.equ BASE1, BEFORE_CARRY + 4            // secret from here on
.equ SUBBED1, BASE1 + 32
.equ SUBBED2, SUBBED1 + 32
.equ BASE2, SUBBED2 + 32                // for a pair before the carry, astride it, and twice after it
.equ CACHED_FRAME, BASE2 + 4 * 32
.equ SAVED_REGISTERS, 36

// Fills the slots from the kernel's arguments in r0..r3, the number of blocks in r4, and the last round key's offset
// in r5. Keeps r0 and r3.
.macro OPEN_FRAME
    subs    r2, r3
    add     r5, r0
    add     r4, r3, r4, lsl #4
    str     r5, [sp, #LAST_KEY]
    str     r0, [sp, #KEY]
    str     r1, [sp, #COUNTER]
    str     r2, [sp, #OUT_DISTANCE]
    str     r3, [sp, #IN_START]
    str     r4, [sp, #IN_END]
    str     r3, [sp, #IN]
    PREPARE_SHIFT_ROWS r4
.endm

// Loads the columns of the counter for the block `offset` bytes into the call, and of the one `gap` blocks after it.
// Leaves the first one's last 32 bits in `offset` as a number, and `cursor` at the key.
.macro LOAD_COUNTERS offset, gap
    ldr     plane0, [sp, #COUNTER]
    ldr     cursor, [sp, #KEY]
    ldm     plane0, {plane0, plane1, plane2, plane3}
    mov     plane4, plane0
    mov     plane5, plane1
    mov     plane6, plane2
    rev     plane3, plane3
    add     \offset, plane3, \offset, lsr #4
    add     plane7, \offset, #\gap
    rev     plane3, \offset
    rev     plane7, plane7
.endm

// base = sp + 32 * the version of BASE2 for the next pair, given IN and BEFORE_CARRY. Destroys `before_carry`.
.macro CHOOSE_BASE2 base, in, before_carry
    sub.w   \before_carry, \in, \before_carry
    usat    \before_carry, #2, \before_carry, asr #4
    add.w   \base, sp, \before_carry, lsl #5
.endm

// Sets lr just past the pair's input, and the flags by how much is left after it: `mi` if the pair is a lone block.
.macro ADVANCE_INPUT
    ldr.w   lr, [sp, #IN]
    ldr.w   work4, [sp, #IN_END]
    add.w   lr, lr, #32
    subs.w  work4, work4, lr
.endm

// The steps that follow, in order, given the keystream's columns. This one sets work4 just past the pair's output.
.macro XOR_FIRST_BLOCK x0, x1, x2, x3
    .irp column, 0, 1, 2, 3
        ldr     work\column, [lr, #4 * \column - 32]
    .endr
    ldr.w   work4, [sp, #OUT_DISTANCE]
    str.w   lr, [sp, #IN]               // free, straight after a load
    add.w   work4, work4, lr
    eor.w   \x0, \x0, work0
    eor.w   \x1, \x1, work1
    eor.w   \x2, \x2, work2
    eor.w   \x3, \x3, work3
.endm

.macro STORE_FIRST_BLOCK x0, x1, x2, x3
    str     \x0, [work4, #-32]
    str     \x1, [work4, #-28]
    str     \x2, [work4, #-24]
    str     \x3, [work4, #-20]
.endm

.macro LOAD_SECOND_BLOCK
    .irp column, 0, 1, 2, 3
        ldr     work\column, [lr, #4 * \column - 16]
    .endr
.endm

.macro XOR_AND_STORE_SECOND_BLOCK y0, y1, y2, y3
    eor.w   work0, work0, \y0
    eor.w   work1, work1, \y1
    eor.w   work2, work2, \y2
    eor.w   work3, work3, \y3
    .irp column, 0, 1, 2, 3
        str     work\column, [work4, #4 * \column - 16]
    .endr
.endm

// Loads the byte of each plane of SUBBED1 that belongs to the group `offset` bytes into the call. The byte lands in
// row 0 where row 3 is meant, so BASE1 and SUBBED2 are a row out too. Destroys `offset`.
.macro LOAD_GROUP offset
    ubfx    \offset, \offset, #GROUP_SHIFT, #BATCH_SHIFT - GROUP_SHIFT
    add.w   \offset, sp, \offset
    .irp bit, 0, 1, 2, 3, 4, 5, 6, 7
        ldrb.w  plane\bit, [\offset, #SUBBED1 + 4 * \bit]
    .endr
.endm
.equ SUBBED2_TURN, 8 - 3                // rotates slot 0 of SUBBED2 to the right row, and to slot 3

#endif
