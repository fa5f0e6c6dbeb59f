/* The layers of the two-block cipher as the scheduler orders them for the Cortex-M7 and M33, in place of those of
 * bitsliced.inc and bitsliced_rounds.inc. Each does the same and destroys the same, except that TRANSPOSE destroys
 * work1..4. The masked engines keep the plain forms, on whose order their leakage depends. */
#ifndef ALLAES_PAIR_LAYERS_INC
#define ALLAES_PAIR_LAYERS_INC
#include "tuned_mix0.gen.inc"
#include "tuned_mix0_key.gen.inc"
#include "tuned_mix1.gen.inc"
#include "tuned_mix1_key.gen.inc"
#include "tuned_mix2.gen.inc"
#include "tuned_mix2_key.gen.inc"
#include "tuned_mix3.gen.inc"
#include "tuned_mix3_key.gen.inc"
#include "tuned_mix_slot3_key.gen.inc"
#include "tuned_prepare_even.gen.inc"
#include "tuned_prepare_odd.gen.inc"
#include "tuned_sbox.gen.inc"
#include "tuned_transpose.gen.inc"
#include "tuned_transpose_turned.gen.inc"

#define WORK work1, work2, work3, work4

.irp name, TRANSPOSE, MIX_COLUMNS, MIX_AND_ADD_PLANES, MIX_SLOT3_AND_ADD, UNSLICE_TURNED
    .purgem \name
.endr

#ifdef ALLAES_TUNE_M7                   // the plain S-box has fewer gates, and never stalls the M33
.if TUNED_SBOX_SPILL > SBOX_SPILL
    .error "the frame has no room for this S-box's spills"
.endif
.purgem SUB_BYTES
.macro SUB_BYTES
    TUNED_SBOX plane7, plane6, plane5, plane4, plane3, plane2, plane1, plane0, work0, WORK, lr, SPILL
.endm
#endif

.macro TRANSPOSE
    TUNED_TRANSPOSE PLANES, WORK
.endm

.macro UNSLICE_TURNED
    TUNED_TRANSPOSE_TURNED PLANES, WORK
    SHIFT_ROWS plane0, plane1, plane2, plane3
    SHIFT_ROWS plane4, plane5, plane6, plane7
.endm

.macro MIX_COLUMNS phase
    .if \phase == 0
        TUNED_MIX0 PLANES, WORK
    .elseif \phase == 1
        TUNED_MIX1 PLANES, WORK
    .elseif \phase == 2
        TUNED_MIX2 PLANES, WORK
    .else
        TUNED_MIX3 PLANES, WORK
    .endif
.endm

.macro MIX_AND_ADD_PLANES phase, offset
    .if \phase == 0
        TUNED_MIX0_KEY PLANES, work0, WORK, lr, sp, \offset
    .elseif \phase == 1
        TUNED_MIX1_KEY PLANES, work0, WORK, lr, sp, \offset
    .elseif \phase == 2
        TUNED_MIX2_KEY PLANES, work0, WORK, lr, sp, \offset
    .else
        TUNED_MIX3_KEY PLANES, work0, WORK, lr, sp, \offset
    .endif
.endm

.macro MIX_SLOT3_AND_ADD offset
    str.w   lr, [sp, #OUTER_RETURN]
    TUNED_MIX_SLOT3_KEY PLANES, WORK, lr, work0, \offset
.endm

.macro PREPARE_INV_MIX_COLUMNS phase
    .if \phase & 1
        TUNED_PREPARE_ODD PLANES, WORK
    .else
        TUNED_PREPARE_EVEN PLANES, WORK
    .endif
.endm

#endif
