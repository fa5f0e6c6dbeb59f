/* The body of every masked engine's CTR kernel. Its entry points come just before, and put the number of rounds in r12.
 *
 * Only the counter's last byte changes in a run of up to 256 blocks, so most of rounds 1 and 2 is cached, in shares:
 *   each run                  does both rounds with the S-boxes that see that byte forced to 0: BASE1 and BASE2;
 *   each batch, 32 blocks     does round 1's one varying S-box, a block to a lane: SUBBED1;
 *   each group, 8 blocks      mixes a row of SUBBED1 into BASE1, and does round 2's four varying S-boxes: SUBBED2;
 *   each pair                 mixes a slot of SUBBED2 into BASE2, and goes on from there.
 * A run of one pair skips the caches. So does masked_pass.inc, which enters at .Lfirst_rounds with RUN = 0.
 *
 * masked_frame.inc has the frame and the macros that are the same for all. An engine defines the others. Those that draw
 * go to .Lreturn on failure, and keep no register.
 *   START_RUN                 renews the key's shares
 *   START_PAIR                starts a pair, whose first block's number in the run is in DONE
 *   START_BATCH
 *   DRAW_FOR sboxes           draws for that many S-boxes
 *   DRAW_MIDWAY               draws for four more, and keeps the state
 *   KEY_MASK_OF row           sets .Lkey_mask to the offset of the second share of the row at offset `row`
 *   ENTER                     readies a state that is at MASK for the S-box
 *   NEXT_PAIR                 readies round 3's input from SUBBED2 and BASE2
 *   SUB_BYTES
 *   END_ROUND phase, key, last    MixColumns, and the row at [ROUND_KEYS] + key. `last` ends a draw's S-boxes
 * END_ROUND may slide sp up; .Lslid says how far it is above the frame's bottom.
 *
 * The keystream is plain from the label that ends in _recombine, and gone again at those that end in _resume. */
    OPEN_FRAME
    ldr     r5, [r1, #12]
    ldr     r6, [sp, #STACK_ARGUMENTS]
    ldr     r7, [sp, #STACK_ARGUMENTS + 4]
    rev     r5, r5
    cmp     r7, #0
    it      ne
    addne   r6, #1
    addw    r4, sp, #COUNTER
    stm     r4, {r1, r2, r3, r5, r6, r7}

.Lrun:
LABEL(ctr32_run_resume):
    MEASURE_RUN
    START_RUN
    DRAW_FOR 2
    PACK_COUNTERS
    ADD_FIRST_KEY FIRST_ROW
    ENTER

.Lfirst_rounds:
    POINT_AT_ROW 1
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
LABEL(ctr32_pair_resume):
    START_PAIR
    UNLESS_STARTING GROUP, .Lgroup_ready
    UNLESS_STARTING BATCH, .Lbatch_ready
    START_BATCH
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

.Lfour_rounds:                          // 3 to 6, then 7 to 10, and for AES-256 11 to 14
    SUB_BYTES
    END_ROUND 2, 0
    SUB_BYTES
    END_ROUND 3, ROW_SIZE
    SUB_BYTES
    END_ROUND 0, (2 * ROW_SIZE)
    SUB_BYTES
    ldr.w   lr, [sp, #ROUND_KEYS - .Lslid]
    ldr.w   work0, [sp, #LAST_FOUR - .Lslid]
    cmp.w   work0, lr
    beq.w   .Llast_round
    .set .Llast_slid, .Lslid
    END_ROUND 1, (3 * ROW_SIZE), last=1
    add.w   lr, lr, #4 * ROW_SIZE
    str.w   lr, [sp, #ROUND_KEYS]
.Lmidway:
    DRAW_MIDWAY
    b.w     .Lfour_rounds

.Llast_round:
    NOW_SLID .Llast_slid
#ifdef HAS_PASS
    ldr.w   work0, [sp, #RUN - .Lslid]
    cmp.w   work0, #0
    beq.w   .Lpass_ends
#endif
    KEY_MASK_OF (FIRST_ROW + 10 * ROW_SIZE)     // lr is at row 7, or at the row that stands for it
    MASKED_LAST_KEY PLANES, work0, work1, work2, MASK, lr, (3 * ROW_SIZE), (.Lkey_mask - FIRST_ROW - 7 * ROW_SIZE), (KEY - .Lslid), SPILL
    RECOMBINE LABEL(ctr32_recombine)
    SLIDE_TO 0
    TRANSPOSE
    PREPARE_SHIFT_ROWS work1
    SHIFT_ROWS plane0, plane1, plane2, plane3
    SHIFT_ROWS plane4, plane5, plane6, plane7
    ldr.w   work0, [sp, #IN]
    ldr.w   lr, [sp, #OUT]
    ldr.w   work1, [sp, #DONE]
    ldr.w   work2, [sp, #RUN]
    add.w   work1, work1, #PAIR
    cmp.w   work1, work2
    bhs.w   .Llast_blocks
    str.w   work1, [sp, #DONE]
    XOR_BLOCK 0, plane2, plane3, plane0, plane1
    XOR_BLOCK 16, plane6, plane7, plane4, plane5
    ADVANCE PAIR
    CLEAR   PLANES, work2, work3, work4
    CLEAR_LATCHES work1, KEY
    b.w     .Lpair

.Llast_blocks:                          // of a run: one or two, and the call's very last may be the spare
    ldr     work1, [sp, #DONE]
    ldr     work2, [sp, #BLOCKS]
    ldr     work3, [sp, #SPARE]
    adds    work1, #1
    str     work1, [sp, #DONE]
    cbz     work3, 4f
    cmp     work1, work2
    itt     eq
    moveq   work0, work3
    moveq   lr, work3
4:  XOR_BLOCK 0, plane2, plane3, plane0, plane1
    ADVANCE 1
    mov     plane0, plane4
    mov     plane1, plane5
    mov     plane2, plane6
    mov     plane3, plane7
    ldr     work1, [sp, #DONE]
    ldr     work2, [sp, #RUN]
    cmp     work1, work2
    bne     .Llast_blocks

    ldr     work1, [sp, #COUNT]
    ldr     work0, [sp, #BLOCKS]
    add     work1, work2
    subs    work0, work2
    str     work1, [sp, #COUNT]
    str     work0, [sp, #BLOCKS]
    beq     5f
    CLEAR   PLANES, work3, work4
    CLEAR_LATCHES work1, KEY
    b.w     .Lrun
5:  ldr     r0, [sp, #SPARE]
    cbz     r0, .Lreturn
    movs    r0, #SPARE_DONE
.Lreturn:
    RETURN_ERASED FRAME, FRAME
