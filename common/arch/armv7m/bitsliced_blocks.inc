/* The loop over pairs of blocks that encryption and decryption share. A lone block leaves the other lane idle. */
#ifndef ALLAES_BITSLICED_BLOCKS_INC
#define ALLAES_BITSLICED_BLOCKS_INC
#include "bitsliced_rounds.inc"
#include "steps.inc"

// A kernel for one key size: saves registers, and joins `shared` with r4 = the key's address plus `last_key`.
// Encryption also names its steps.
.macro BLOCK_KERNEL name, shared, last_key, one, pair
    FUNCTION \name
    .ifnb \one
    cbz     r0, 1f
    .endif
    push    {r4-r11, lr}
    addw    r4, r1, #\last_key
    b.w     \shared
    .ifnb \one
1:  OFFER_STEPS \one, \pair
    .endif
    END_FUNCTION \name
.endm

// With the kernel's arguments in r0..r3, saves them and loads block 0 into x0..x3, and block 1, if any, into y0..y3.
// A store straight after a load is free.
.macro LOAD_BLOCKS x0, x1, x2, x3, y0, y1, y2, y3
    subs    r0, #2
    str     r3, [sp, #IN]
    ldr     \x0, [r3]
    ldr     \x1, [r3, #4]
    ldr     \x2, [r3, #8]
    ldr     \x3, [r3, #12]
    str     r0, [sp, #BLOCKS_LEFT]
    bmi     1f
    ldr     \y0, [r3, #16]
    ldr     \y1, [r3, #20]
    ldr     \y2, [r3, #24]
    ldr     \y3, [r3, #28]
1:  str     r1, [sp, #KEY]
    str     r2, [sp, #OUT]
.endm

// Stores what LOAD_BLOCKS loaded. If blocks are left, goes to `again` with their arguments; else to `done`.
.macro STORE_BLOCKS x0, x1, x2, x3, y0, y1, y2, y3, again, done
    ldr     r2, [sp, #OUT]
    ldr     r0, [sp, #BLOCKS_LEFT]
    str     \x0, [r2]
    str     \x1, [r2, #4]
    str     \x2, [r2, #8]
    str     \x3, [r2, #12]
    cmp     r0, #0
    bmi     \done
    str     \y0, [r2, #16]
    str     \y1, [r2, #20]
    str     \y2, [r2, #24]
    str     \y3, [r2, #28]
    beq     \done
    ldr     r1, [sp, #KEY]
    ldr     r3, [sp, #IN]
    adds    r2, #32
    adds    r3, #32
    b.w     \again
.endm

// Names the slots of a frame with `spill` bytes of spills.
.macro BLOCK_FRAME spill
    .equ BLOCKS_LEFT, SPILL + \spill    // after the current pair: -1 if that is a lone block
    .equ KEY, BLOCKS_LEFT + 4
    .equ OUT, KEY + 4
    .equ IN, OUT + 4
    .equ FRAME, IN + 4
.endm

#endif
