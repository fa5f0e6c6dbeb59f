/* The rounds of the one-block cipher as the scheduler orders them for the Cortex-M7 and M33. */
#ifndef ALLAES_ONE_LAYERS_INC
#define ALLAES_ONE_LAYERS_INC
#include "tuned_two_lane_inv_mix1.gen.inc"
#include "tuned_two_lane_inv_mix2.gen.inc"
#include "tuned_two_lane_inv_mix3.gen.inc"
#include "tuned_two_lane_inv_mix4.gen.inc"
#include "tuned_two_lane_inv_sbox.gen.inc"
#include "tuned_two_lane_inv_sbox_first.gen.inc"
#include "tuned_two_lane_mix1.gen.inc"
#include "tuned_two_lane_mix2.gen.inc"
#include "tuned_two_lane_mix3.gen.inc"
#include "tuned_two_lane_mix4.gen.inc"
#include "tuned_two_lane_sbox.gen.inc"
#include "tuned_two_lane_sbox_last.gen.inc"

#define TWO_LANE_SBOX TUNED_TWO_LANE_SBOX
#define TWO_LANE_SBOX_LAST TUNED_TWO_LANE_SBOX_LAST
#define TWO_LANE_INV_SBOX TUNED_TWO_LANE_INV_SBOX
#define TWO_LANE_INV_SBOX_FIRST TUNED_TWO_LANE_INV_SBOX_FIRST

// MixColumns, and the round key at `next_key`, which it steps over.
.macro MIX_AND_ADD_KEY round
    .if \round % 4 == 1
        TUNED_TWO_LANE_MIX1 WORDS, SUMS, EXTRAS, next_key, 0
    .elseif \round % 4 == 2
        TUNED_TWO_LANE_MIX2 WORDS, SUMS, EXTRAS, next_key, 0
    .elseif \round % 4 == 3
        TUNED_TWO_LANE_MIX3 WORDS, SUMS, EXTRAS, next_key, 0
    .else
        TUNED_TWO_LANE_MIX4 WORDS, SUMS, EXTRAS, next_key, 0
    .endif
    add.w   next_key, next_key, #COLUMN_KEY_SIZE
.endm

// The round key below `next_key`, which it steps back over, and InvMixColumns.
.macro ADD_KEY_AND_UNMIX round
    sub.w   next_key, next_key, #COLUMN_KEY_SIZE
    TUNED_TWO_LANE_INV_MIX\round WORDS, SUMS, EXTRAS, next_key, 0
.endm

#endif
