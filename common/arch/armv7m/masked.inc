/* What the masked kernels and their key schedule share. Define SHARES, as 2 or 3, before including it. docs/masking.md
 * explains the method.
 *
 * Every computation on several shares is a generated stretch from masked/, which distrusts whatever it finds in the
 * latches and spare registers. Code written by hand handles public words, or one share at a time between clearings:
 * one share alone is uniform, whatever is done to it.
 *
 * A share is eight words, the fixsliced planes of bitsliced.inc, and a shared value in memory is one share after
 * another. The state's shares are on the stack from MASK on, except that the first of two is in the registers. */
#ifndef ALLAES_MASKED_INC
#define ALLAES_MASKED_INC
#include "masked_base.inc"

#if SHARES == 2
#include "masked/masked_drop_byte.gen.inc"
#include "masked/masked_drop_column.gen.inc"
#include "masked/masked_first_key.gen.inc"
#include "masked/masked_key_phase.gen.inc"
#include "masked/masked_key_step.gen.inc"
#include "masked/masked_key_step_unrotated.gen.inc"
#include "masked/masked_last_key.gen.inc"
#include "masked/masked_next_group.gen.inc"
#include "masked/masked_next_pair.gen.inc"
#include "masked/masked_renew.gen.inc"
#include "masked/masked_round0.gen.inc"
#include "masked/masked_round1.gen.inc"
#include "masked/masked_round2.gen.inc"
#include "masked/masked_round3.gen.inc"
#include "masked/masked_sbox.gen.inc"
#define SBOX allaes_masked_sbox
#define EXPAND allaes_masked_expand
#define SPLIT_LABEL allaes_masked_setkey_split
.equ SHARES_IN_REGISTERS, 1
.equ LONGEST_KEY, 32
#else
#include "masked/masked_drop_byte_order2.gen.inc"
#include "masked/masked_drop_column_order2.gen.inc"
#include "masked/masked_first_key_order2.gen.inc"
#include "masked/masked_key_phase_order2.gen.inc"
#include "masked/masked_key_step_order2.gen.inc"
#include "masked/masked_last_key_order2.gen.inc"
#include "masked/masked_next_group_order2.gen.inc"
#include "masked/masked_next_pair_order2.gen.inc"
#include "masked/masked_renew_order2.gen.inc"
#include "masked/masked_round0_order2.gen.inc"
#include "masked/masked_round1_order2.gen.inc"
#include "masked/masked_round2_order2.gen.inc"
#include "masked/masked_round3_order2.gen.inc"
#include "masked/masked_sbox_order2.gen.inc"
#define SBOX allaes_masked_order2_sbox
#define EXPAND allaes_masked_order2_expand
#define SPLIT_LABEL allaes_masked_order2_setkey_split
.equ SHARES_IN_REGISTERS, 0
.equ LONGEST_KEY, 16
#endif

.equ SHARED_SIZE, SHARES * SHARE_SIZE

// Every frame starts with an S-box's window.
.equ MASK, 0
.equ MASK_SIZE, (SHARES - SHARES_IN_REGISTERS) * SHARE_SIZE
.equ RETURN, MASK + MASK_SIZE
.equ SPILL, RETURN + 4
.equ SBOX_RANDOM, SPILL + MASKED_SBOX_SPILL
.equ SBOX_WORDS, MASKED_SBOX_WORDS

// Copies the state, whose shares in memory start at sp + `mask`, to sp + `slot`. Destroys work0..4.
.macro SAVE_STATE slot, mask, blank
    .if SHARES_IN_REGISTERS
        CLEAR_LATCHES work0, \blank
        addw    work0, sp, #\slot
        stm     work0, {PLANES}
    .endif
    .set .Loffset, 0
    .rept MASK_SIZE / 16
        .if .Loffset % SHARE_SIZE == 0
            CLEAR   work1, work2, work3, work4
            CLEAR_LATCHES work0, \blank
        .endif
        addw    work0, sp, #\mask + .Loffset
        ldm.w   work0, {work1, work2, work3, work4}
        addw    work0, sp, #\slot + SHARED_SIZE - MASK_SIZE + .Loffset
        stm.w   work0, {work1, work2, work3, work4}
        .set .Loffset, .Loffset + 16
    .endr
.endm

#endif
