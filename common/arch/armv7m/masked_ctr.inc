/* The CTR loop of both masked engines.
 *
 * Only the counter's last byte changes in a run of up to 256 blocks, so most of rounds 1 and 2 is cached, in shares:
 *   each run                  does both rounds with the S-boxes that see that byte forced to 0: BASE1 and BASE2;
 *   each batch, 32 blocks     does round 1's one varying S-box, a block to a lane: SUBBED1;
 *   each group, 8 blocks      mixes a row of SUBBED1 into BASE1, and does round 2's four varying S-boxes: SUBBED2;
 *   each pair                 mixes a slot of SUBBED2 into BASE2, and goes on from there.
 * A run of one pair skips the caches.
 *
 * An engine defines these before it includes this file:
 *   ENGINE_FRAME              the bytes that it needs at the bottom of the frame
 *   ROW_SIZE                  of a round key
 *   INPUT_MASK, OUTPUT_MASK   where the state's mask is before and after its S-box
 * and these before it expands MASKED_CTR32. Those that draw go to .Lfailed on failure, and keep no register.
 *   START_RUN                 renews the key's shares, and draws for rounds 1 and 2
 *   START_PAIR                draws for a pair, whose first block's number in the run is in DONE
 *   DRAW_FOR sboxes           draws for that many S-boxes
 *   DRAW_MIDWAY               draws for four more, and keeps the state
 *   KEY_MASK_OF row           sets .Lkey_mask to the offset in a key of that row's mask
 *   ENTER                     readies a state whose mask is at MASK for the S-box
 *   NEXT_PAIR                 readies round 3's input from SUBBED2 and BASE2
 *   SUB_BYTES
 *   END_ROUND phase, key, last    MixColumns, and the row at [ROUND_KEYS] + key. `last` ends a draw's S-boxes
 *   END_DRAW                  ends a draw's S-boxes after round 10
 * END_ROUND may move sp up; .Lslid says how far it is above the frame's bottom. */
#ifndef ALLAES_MASKED_CTR_INC
#define ALLAES_MASKED_CTR_INC
#include "masked/masked_drop_byte.gen.inc"
#include "masked/masked_drop_column.gen.inc"
#include "masked/masked_last_key.gen.inc"
#include "masked/masked_next_group.gen.inc"

.equ BASE1, ENGINE_FRAME
.equ BASE2, BASE1 + SHARED_SIZE
.equ SUBBED1, BASE2 + SHARED_SIZE
.equ SUBBED2, SUBBED1 + SHARED_SIZE
.equ KEY, SUBBED2 + SHARED_SIZE
.equ COUNTER, KEY + 4
.equ OUT, COUNTER + 4
.equ IN, OUT + 4
.equ COUNT, IN + 4                      // the last 32 bits of the run's first counter, as a number
.equ RUN, COUNT + 4                     // its blocks
.equ DONE, RUN + 4                      // those of them that are done
.equ BLOCKS, DONE + 4                   // from its start to the end of the call
.equ ROUND_KEYS, BLOCKS + 4
SET_FRAME FRAME, ROUND_KEYS + 4
.equ BLOCKS_ARGUMENT, FRAME + 36

.equ PAIR, 2
.equ GROUP, 8
.equ BATCH, 32
.equ LONGEST_RUN, 256

.macro UNLESS_CACHED target
    ldr.w   work0, [sp, #RUN - .Lslid]
    cmp.w   work0, #PAIR
    bls.w   \target
.endm

.macro UNLESS_STARTING blocks, target
    ldr.w   work0, [sp, #DONE]
    tst.w   work0, #\blocks - 1
    bne.w   \target
.endm

.macro POINT_AT_ROW row
    ldr.w   work0, [sp, #KEY - .Lslid]
    add.w   work0, work0, #KEY_ROWS + \row * ROW_SIZE
    str.w   work0, [sp, #ROUND_KEYS - .Lslid]
.endm

// state = the public planes ^ a row of the key, with its mask at MASK.
.macro ADD_FIRST_KEY row
    KEY_MASK_OF \row
    ldr.w   lr, [sp, #KEY]
    .balign 4
    MASKED_FIRST_KEY PLANES, work0, work1, work2, MASK, lr, (KEY_ROWS + \row * ROW_SIZE), .Lkey_mask, KEY, SPILL
.endm

// Sets RUN. GCM's counter may be secret, and it asks for one pair at most, so that case does not look at the counter.
.macro MEASURE_RUN
    ldr     work0, [sp, #BLOCKS]
    cmp     work0, #PAIR
    bls     1f
    ldrb    work1, [sp, #COUNT]
    rsb     work1, work1, #LONGEST_RUN
    subs    work0, work1
    and     work0, work0, work0, asr #31
    add     work0, work1
1:  movs    work1, #0
    str     work0, [sp, #RUN]
    str     work1, [sp, #DONE]
    .balign 4
.endm

// planes = the run's first two counters.
.macro PACK_COUNTERS
    ldr     work0, [sp, #COUNTER]
    ldr     plane3, [sp, #COUNT]
    ldm     work0, {plane0, plane1, plane2}
    ldm     work0, {plane4, plane5, plane6}
    add     plane7, plane3, #1
    rev     plane3, plane3
    rev     plane7, plane7
    PREPARE_SHIFT_ROWS work1
    SHIFT_ROWS plane0, plane1, plane2, plane3
    SHIFT_ROWS plane4, plane5, plane6, plane7
    TRANSPOSE
.endm

// planes = the last bytes of a batch's counters: groups from row 3 down, and pairs from slot 3 down.
.macro PACK_LAST_BYTES
    ldrb    work0, [sp, #COUNT]
    ldr     work1, [sp, #DONE]
    add     work0, work1
    mov     work1, #0x01010101
    MOV32   work2, 0x18100800
    mla     work0, work0, work1, work2  // a byte that overflows spoils only later groups, which are past the run's end
    .irp lane, 3, 7, 2, 6, 1, 5, 0, 4
        rev     plane\lane, work0
        add     work0, work1
    .endr
    TRANSPOSE
.endm

// XORs one block at work0 + `offset` with four columns, to lr + `offset`. Destroys work1..4.
.macro XOR_BLOCK offset, column0, column1, column2, column3
    ldr.w   work1, [work0, #\offset]
    ldr.w   work2, [work0, #\offset + 4]
    ldr.w   work3, [work0, #\offset + 8]
    ldr.w   work4, [work0, #\offset + 12]
    eor.w   work1, work1, \column0
    eor.w   work2, work2, \column1
    eor.w   work3, work3, \column2
    eor.w   work4, work4, \column3
    str.w   work1, [lr, #\offset]
    str.w   work2, [lr, #\offset + 4]
    str.w   work3, [lr, #\offset + 8]
    str.w   work4, [lr, #\offset + 12]
.endm

// Takes the mask off the planes. The label is the first instruction that joins two shares.
.macro RECOMBINE label
    CLEAR   work0, work1, work2
    CLEAR_LATCHES work3, (KEY - .Lslid)
    .irp plane, 0, 1, 2, 3
        ldr.w   work\plane, [sp, #OUTPUT_MASK + 4 * \plane]
    .endr
\label:
    .irp plane, 0, 1, 2, 3
        eor.w   plane\plane, plane\plane, work\plane
    .endr
    .irp plane, 0, 1, 2, 3
        ldr.w   work\plane, [sp, #OUTPUT_MASK + 16 + 4 * \plane]
    .endr
    eor.w   plane4, plane4, work0
    eor.w   plane5, plane5, work1
    eor.w   plane6, plane6, work2
    eor.w   plane7, plane7, work3
.endm

// The keystream is plain from the label that ends in _recombine, and gone again at those that end in _resume.
.macro MASKED_CTR32 name
    .set .Lslid, 0
    push    {r4-r11, lr}
    subw    sp, sp, #FRAME
    add     r4, sp, #KEY
    ldr     r5, [r1, #12]
    ldr     r6, [sp, #BLOCKS_ARGUMENT]
    rev     r5, r5
    stm     r4!, {r0, r1, r2, r3, r5}
    str     r6, [sp, #BLOCKS]

.Lrun:
\name\()_run_resume:
    MEASURE_RUN
    START_RUN
    POINT_AT_ROW 1
    PACK_COUNTERS
    ADD_FIRST_KEY 0
    ENTER
    SUB_BYTES
    UNLESS_CACHED 1f
    MASKED_DROP_BYTE PLANES, work0, work1, OUTPUT_MASK, KEY, SPILL
1:  END_ROUND 0, 0
    UNLESS_CACHED 2f
    SAVE_STATE (BASE1 - .Lslid), INPUT_MASK, (KEY - .Lslid)
2:  SUB_BYTES
    UNLESS_CACHED 3f
    MASKED_DROP_COLUMN PLANES, work0, work1, OUTPUT_MASK, (KEY - .Lslid), SPILL
3:  END_ROUND 1, ROW_SIZE, last=1
    POINT_AT_ROW 3
    UNLESS_CACHED .Lmidway
    SAVE_STATE BASE2, INPUT_MASK, KEY

.Lpair:
\name\()_pair_resume:
    START_PAIR
    UNLESS_STARTING GROUP, .Lgroup_ready
    UNLESS_STARTING BATCH, .Lbatch_ready
    DRAW_FOR 1
    PACK_LAST_BYTES
    ADD_FIRST_KEY LAST_BYTE_ROW
    ENTER
    SUB_BYTES
    SAVE_STATE SUBBED1, OUTPUT_MASK, KEY
.Lbatch_ready:
    DRAW_FOR 1
    MASKED_NEXT_GROUP PLANES, WORK, lr, MASK, SUBBED1, BASE1, KEY, SPILL
    ENTER
    SUB_BYTES
    SAVE_STATE SUBBED2, OUTPUT_MASK, KEY
.Lgroup_ready:
    DRAW_FOR 4
    POINT_AT_ROW 3
    NEXT_PAIR

.Lfour_rounds:                          // 3 to 6, then 7 to 10
    SUB_BYTES
    END_ROUND 2, 0
    SUB_BYTES
    END_ROUND 3, ROW_SIZE
    SUB_BYTES
    END_ROUND 0, (2 * ROW_SIZE)
    SUB_BYTES
    ldr.w   lr, [sp, #KEY - .Lslid]
    ldr.w   work0, [sp, #ROUND_KEYS - .Lslid]
    add.w   work1, lr, #KEY_ROWS + 7 * ROW_SIZE
    cmp.w   work0, work1
    beq.w   .Llast_round
    .set .Llast_slid, .Lslid
    END_ROUND 1, (3 * ROW_SIZE), last=1
    POINT_AT_ROW 7
.Lmidway:
    DRAW_MIDWAY
    b.w     .Lfour_rounds

.Llast_round:
    .set .Lslid, .Llast_slid
    KEY_MASK_OF 10
    MASKED_LAST_KEY PLANES, work0, work1, work2, lr, (KEY_ROWS + 10 * ROW_SIZE), .Lkey_mask, (KEY - .Lslid), SPILL
    RECOMBINE \name\()_recombine
    END_DRAW
    TRANSPOSE
    PREPARE_SHIFT_ROWS work1
    SHIFT_ROWS plane0, plane1, plane2, plane3
    SHIFT_ROWS plane4, plane5, plane6, plane7
    ldr.w   work0, [sp, #IN]
    ldr.w   lr, [sp, #OUT]
    XOR_BLOCK 0, plane2, plane3, plane0, plane1
    ldr.w   plane0, [sp, #RUN]
    ldr.w   plane1, [sp, #DONE]
    mov.w   plane2, #1
    add.w   plane3, plane1, #1
    cmp.w   plane3, plane0
    beq.w   4f
    XOR_BLOCK 16, plane6, plane7, plane4, plane5
    mov.w   plane2, #PAIR
4:  add.w   plane1, plane1, plane2
    add.w   work0, work0, plane2, lsl #4
    add.w   lr, lr, plane2, lsl #4
    str.w   plane1, [sp, #DONE]
    str.w   work0, [sp, #IN]
    str.w   lr, [sp, #OUT]
    CLEAR   plane4, plane5, plane6, plane7, work2, work3, work4
    CLEAR_LATCHES work1, KEY
    cmp.w   plane1, plane0
    bne.w   .Lpair

    ldr     work1, [sp, #COUNT]
    ldr     r0, [sp, #BLOCKS]
    add     work1, plane0
    subs    r0, plane0
    str     work1, [sp, #COUNT]
    str     r0, [sp, #BLOCKS]
    bne.w   .Lrun
.Lfailed:                               // or else r0 is 0, which is ALLAES_OK
    RETURN_ERASED FRAME
.endm

#endif
