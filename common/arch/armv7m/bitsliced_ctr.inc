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

.equ MOST_UNCACHED_BLOCKS, 5            // with the spare one; beyond it, the cache repays its set-up
.equ WINDOW_SHIFT, 12                   // log2 of the sizes, in bytes
.equ BATCH_SHIFT, 9
.equ GROUP_SHIFT, 7
.equ PAIR_SHIFT, 5

.equ KEY_END, SHARED_FRAME
.equ COUNTER, KEY_END + 4
.equ OUT_DISTANCE, COUNTER + 4          // out - in
.equ IN_START, OUT_DISTANCE + 4
.equ IN_END, IN_START + 4               // as if the spare block followed the others
.equ IN, IN_END + 4
.equ SPARE, IN + 4                      // 0 if there is none, or it is done
.equ UNCACHED_FRAME, SPARE + 4
.equ BEFORE_CARRY, UNCACHED_FRAME       // where in `in` the counter's last byte is 254, in this window
.equ BASE1, BEFORE_CARRY + 4            // secret from here on
.equ SUBBED1, BASE1 + 32
.equ SUBBED2, SUBBED1 + 32
.equ BASE2, SUBBED2 + 32                // for a pair before the carry, astride it, and twice after it
.equ CACHED_FRAME, BASE2 + 4 * 32
.equ BLOCKS_ARGUMENT, 36                // above the frame
.equ SPARE_ARGUMENT, BLOCKS_ARGUMENT + 4
.equ SPARE_DONE, 6                      // ALLAES_SPARE_DONE_

// Saves the registers, and sets those that OPEN_FRAME takes.
.macro START_CTR bits
    PUSH_REGS r4-r11, lr
    ldr     r4, [sp, #BLOCKS_ARGUMENT]
    ldr     r6, [sp, #SPARE_ARGUMENT]
    addw    r5, r0, #LAST_KEY_END_\bits
    addw    r0, r0, #KEY_SIZE_\bits
    cmp     r6, #1
    adc     r4, r4, #0
.endm

// Fills the slots, given the end of the key in r0, the kernel's arguments in r1..r3, the number of blocks with the
// spare one in r4, LAST_CURSOR in r5 and the spare block in r6. Keeps r0 and r4.
.macro OPEN_FRAME
    subs    r2, r3
    add.w   r7, r3, r4, lsl #4
    str     r5, [sp, #LAST_CURSOR]
    str     r0, [sp, #KEY_END]
    str     r1, [sp, #COUNTER]
    str     r2, [sp, #OUT_DISTANCE]
    str     r3, [sp, #IN_START]
    str     r7, [sp, #IN_END]
    str     r3, [sp, #IN]
    str     r6, [sp, #SPARE]
    PREPARE_SHIFT_ROWS r7
.endm

// Erases the scratch registers and the spills, drops `frame` bytes, and returns whether there was a spare block.
.macro RETURN_FROM_CTR frame
    movs    work1, #0
    ldr     work0, [sp, #\frame + SPARE_ARGUMENT]
    ERASE_SPILLS work1
    movs    work2, #0
    movs    work3, #0
    mov     work4, work1
    cmp     work0, #0
    it      ne
    movne   work0, #SPARE_DONE
    SHRINK_STACK \frame
    POP_REGS r4-r11, lr
    bx      lr
.endm

// Loads the columns of the counter for the block `offset` bytes into the call, and of the one `gap` blocks after it.
// Leaves the first one's last 32 bits in `offset` as a number, and `cursor` at the end of the key.
.macro LOAD_COUNTERS offset, gap
    ldr     plane0, [sp, #COUNTER]
    ldr     cursor, [sp, #KEY_END]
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

// base = sp + 32 * the version of BASE2 for the next pair, given IN - BEFORE_CARRY, which it destroys.
.macro CHOOSE_BASE2 base, past_carry
    usat    \past_carry, #2, \past_carry, asr #4
    add.w   \base, sp, \past_carry, lsl #5
.endm

// Sets lr just past the pair's input, and the flags by how much is left after it: `mi` if the pair is a lone block.
.macro ADVANCE_INPUT
    ldr.w   lr, [sp, #IN]
    ldr.w   work4, [sp, #IN_END]
    add.w   lr, lr, #32
    subs.w  work4, work4, lr
.endm

// The steps that follow, in order, given the keystream in the planes. This one sets work4 just past the pair's output.
.macro XOR_FIRST_BLOCK
    .irp column, 0, 1, 2, 3
        LOAD_WORD work\column, lr, (4*\column-32), work4
    .endr
    ldr.w   work4, [sp, #OUT_DISTANCE]
    str.w   lr, [sp, #IN]               // free, straight after a load
    add.w   work4, work4, lr
    .irp column, 0, 1, 2, 3
        eor.w   plane\column, plane\column, work\column
    .endr
    .irp column, 0, 1, 2
        STORE_WORD plane\column, work4, (4*\column-32)
    .endr
.endm

// The store that XOR_FIRST_BLOCK leaves for later, since it is free straight after a load.
.macro STORE_FIRST_BLOCKS_END
    STORE_WORD plane3, work4, -20
.endm

// For the call's last block: if it is the spare one, points lr and work4 just past that. Keeps the flags.
.macro AIM_AT_SPARE
    ldr     work0, [sp, #SPARE]
    cbz     work0, .Lno_spare\@
    add.w   lr, work0, #16
    add.w   work4, work0, #16
.Lno_spare\@:
.endm

.macro LOAD_SECOND_BLOCK scratch
    .irp column, 0, 1, 2, 3
        LOAD_WORD work\column, lr, (4*\column-16), \scratch
    .endr
.endm

.macro XOR_AND_STORE_SECOND_BLOCK y0, y1, y2, y3
    eor.w   work0, work0, \y0
    eor.w   work1, work1, \y1
    eor.w   work2, work2, \y2
    eor.w   work3, work3, \y3
    .irp column, 0, 1, 2, 3
        STORE_WORD work\column, work4, (4*\column-16)
    .endr
.endm

// base = sp + the number in its batch of the group `offset` bytes into the call.
.macro POINT_AT_GROUP base, offset
    ubfx    \base, \offset, #GROUP_SHIFT, #BATCH_SHIFT - GROUP_SHIFT
    add.w   \base, sp, \base
.endm

// Loads that group's byte of each plane of SUBBED1. It lands in row 0 where row 3 is meant, so BASE1 and SUBBED2 are a
// row out too.
.macro LOAD_GROUP base
    .irp bit, 0, 1, 2, 3, 4, 5, 6, 7
        ldrb.w  plane\bit, [\base, #SUBBED1 + 4 * \bit]
    .endr
.endm
.equ SUBBED2_TURN, 8 - 3                // rotates slot 0 of SUBBED2 to the right row, and to slot 3

#endif
