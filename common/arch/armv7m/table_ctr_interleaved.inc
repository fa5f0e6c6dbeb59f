/* The loop of table_ctr.inc for the Cortex-M7 and M33. The stream of table_interleaved.inc runs on from block to block:
 * the column of round 1 that the counter's last byte reaches follows the last column of the block before. */
#include "table_interleaved.inc"
#ifdef ALLAES_TABLE_INTERLEAVED

// In the last round, these come free in turn.
count   .req other_a                    // the control word; then the next block's column of round 1
text    .req other_b
word    .req other_c
result  .req other_d

// From what START_RUN leaves.
.macro ENTER_LOOP
    ldr.w   text, [sp, #.Lsource]
    ldr.w   result, [sp, #.Ltarget]
    str.w   odd, [sp, #CONTROL]
    ldr.w   keys, [sp, #.Lkey]
    sub.w   result, result, text
    mov.w   count, control
    str.w   result, [sp, #DISTANCE]
    START_COLUMN count
.endm

// A block, from its third round on. Sets carry at the end of a run.
.macro CTR_BLOCK rounds
    LOAD_THREE_KEY_WORDS 48
    .set .Lkey_at, 48
  .rept \rounds / 2 - 2
    INTERLEAVED_ROUND state, other, .Lkey_at
    INTERLEAVED_ROUND other, state, (.Lkey_at+16)
    .set .Lkey_at, .Lkey_at + 32
  .endr
    INTERLEAVED_ROUND state, other, .Lkey_at

    EVEN_STEP other_a, other_a, other_b, other_c, other_d, "LOAD_KEY_WORD state_d, (16*\rounds), 1, 3", MIXED, LAST
    ODD_STEP  other_b, state_b, state_c, state_d, state_a, "ldr.w count, [sp, #CONTROL]", LAST
    EVEN_STEP other_c, state_c, state_d, state_a, state_b, "ldr.w text, [sp, #.Lsource]", LAST, LAST
                                        add.w   text, text, count, lsr #20
    adds.w  count, count, #NEXT_BLOCK
    ODD_STEP  other_d, state_d, state_a, state_b, state_c, "str.w count, [sp, #CONTROL]", LAST

    eor.w   count, count, count, lsr #8 ; LOAD_WORD.W word, text, 4
    uxtb.w  result, count ;             LOAD_WORD.W count, text, 8
    eor.w   state_a, state_a, word ;    LOAD_WORD.W word, text, 12
    eor.w   state_b, state_b, count ;   ldr.w   count, [table, result, lsl #2]
    eor.w   state_c, state_c, word ;    ldr.w   word, [sp, #ROUND1_COL0]
    ldr.w   result, [sp, #DISTANCE]
    eor.w   count, word, count, ror #24 ; add.w   result, result, text

    EVEN_STEP count, state_a, state_b, state_c, state_d, "LOAD_WORD.W word, text, 0", LAST, MIXED
                                        eor.w   state_d, state_d, word
    STORE_WORD.W state_a, result, 4 ;   ldr.w   state_a, [sp, #ROUND2_OF_BLOCKS + 4]
    STORE_WORD.W state_b, result, 8 ;   ldr.w   state_b, [sp, #ROUND2_OF_BLOCKS + 8]
    STORE_WORD.W state_c, result, 12 ;  ldr.w   state_c, [sp, #ROUND2_OF_BLOCKS + 12]
    STORE_WORD.W state_d, result, 0 ;   ldr.w   state_d, [sp, #ROUND2_OF_BLOCKS]
.endm

#endif
