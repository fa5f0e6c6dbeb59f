/* Constant-time decryption of two blocks in registers: encryption's steps undone in reverse, under the same key. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#include "bitsliced_rounds.inc"
#if defined(ALLAES_HAS_TUNED_LAYERS) && defined(ALLAES_TUNE_M7)
#include "m7_m33/tuned_inv_sbox.gen.inc"
#define INV_SBOX TUNED_INV_SBOX
#define INV_SBOX_SPILL TUNED_INV_SBOX_SPILL
#else
#include "inv_sbox.gen.inc"
#endif

.if INV_SBOX_SPILL > SBOX_SPILL
    .error "the frame has no room for the inverse S-box's spills"
.endif

// Destroys work1..4 and lr, and takes `cursor` from its slot.
.macro INV_SUB_BYTES
    INV_SBOX plane7, plane6, plane5, plane4, plane3, plane2, plane1, plane0, \
             work0, work1, work2, work3, work4, lr, SPILL
    ldr.w   cursor, [sp, #CURSOR]
.endm

// Undoes a round's SubBytes, and the AddRoundKey of the round before. Here `cursor` goes up.
.macro UNDO_SUB_BYTES_AND_KEY
#ifdef ALLAES_PROFILE_FAST
    INV_SUB_BYTES
#else
    bl      allaes_bitsliced_inv_sub_bytes
#endif
    ldm.w   cursor!, {work1, work2, work3, work4}
    ADD_WORK plane0, plane1, plane2, plane3
    ldm.w   cursor!, {work1, work2, work3, work4}
    ADD_WORK plane4, plane5, plane6, plane7
    str.w   cursor, [sp, #CURSOR]
.endm

// target += (1 + R^2) plane, in an even phase. Destroys work1.
.macro ADD_OPPOSITE_ROW target, plane
    eor.w   work1, \plane, \plane, ror #16
    eor.w   \target, \target, work1
.endm

// In an even phase, multiplies by 1 + 4 (1 + R^2), after which MIX_COLUMNS completes InvMixColumns.
.macro PREPARE_EVEN_INV_MIX_COLUMNS
    eor.w   work3, plane7, plane7, ror #16
    eor.w   work2, plane6, plane6, ror #16
    ADD_OPPOSITE_ROW plane7, plane5
    ADD_OPPOSITE_ROW plane6, plane4
    ADD_OPPOSITE_ROW plane5, plane3
    ADD_OPPOSITE_ROW plane4, plane2
    ADD_OPPOSITE_ROW plane3, plane1
    ADD_OPPOSITE_ROW plane2, plane0
    eor.w   plane0, plane0, work2       // x^8 = x^4 + x^3 + x + 1 and x^9 = x^5 + x^4 + x^2 + x
    eor.w   plane3, plane3, work2
    eor.w   plane2, plane2, work3
    eor.w   plane5, plane5, work3
    eor.w   work2, work2, work3
    eor.w   plane1, plane1, work2
    eor.w   plane4, plane4, work2
.endm

// sum = (1 + R) plane, as in MIX_PLANE. Destroys work1.
.macro ADD_NEXT_PLANE_ROW sum, plane, phase
    bic.w   \sum, \plane, #0x11111111 * ((1 << \phase) - 1)
    and.w   work1, \plane, #0x11111111 * ((1 << \phase) - 1)
    eor.w   work1, \sum, work1, ror #28
    eor.w   \sum, \plane, work1, ror #8 + \phase
.endm

// Adds `sum` and any further planes to a plane of p, by way of 1 + R^2 in an odd phase. Destroys `sum`.
.macro FINISH_PLANE plane, sum, more:vararg
    .irp other, \more
        eors    \sum, \other
    .endr
    eor.w   \sum, \sum, \sum, ror #18
    and.w   \sum, \sum, #0x33333333
    eors    \plane, \sum
    eor.w   \plane, \plane, \sum, ror #14
.endm

// In an odd phase R^2 is dear, so it is used once: with u = (1 + R) x and p = x + 2u, InvMixColumns is
// p + (1 + R^2) (u + 4p). A finished plane serves as well as one of p, since (1 + R^2)^2 = 0. Destroys work0..4 and lr.
.macro ODD_INV_MIX_COLUMNS phase
    ADD_NEXT_PLANE_ROW work0, plane7, \phase
    ADD_NEXT_PLANE_ROW work4, plane6, \phase
    ADD_NEXT_PLANE_ROW lr, plane5, \phase
    eors    plane7, work4
    eors    plane6, lr
    ADD_NEXT_PLANE_ROW work2, plane0, \phase
    eor.w   plane0, plane0, work0       // for an even number of 16-bit opcodes
    ADD_NEXT_PLANE_ROW work3, plane1, \phase
    eors    plane1, work2
    eors    plane1, work0
    FINISH_PLANE plane0, work2, plane6
    ADD_NEXT_PLANE_ROW work2, plane2, \phase
    eors    plane2, work3
    FINISH_PLANE plane1, work3, plane6, plane7
    ADD_NEXT_PLANE_ROW work3, plane3, \phase
    eors    plane3, work2
    eors    plane3, work0
    FINISH_PLANE plane2, work2, plane0, plane7
    ADD_NEXT_PLANE_ROW work2, plane4, \phase
    eors    plane4, work3
    eors    plane4, work0
    FINISH_PLANE plane3, work3, plane1, plane6
    eors    plane5, work2
    FINISH_PLANE plane4, work2, plane2, plane6, plane7
    FINISH_PLANE plane5, lr, plane3, plane7
    FINISH_PLANE plane6, work4, plane4
    FINISH_PLANE plane7, work0, plane5
.endm

FUNCTION allaes_bitsliced_inv_sub_bytes
    SAVE_RETURN SBOX_RETURN
    INV_SUB_BYTES
    RETURN_FROM SBOX_RETURN
END_FUNCTION allaes_bitsliced_inv_sub_bytes

/* After START_PAIR, from the last round key to the first. Destroys every register but the planes. */
FUNCTION allaes_bitsliced_undo_pair_rounds
    SAVE_RETURN OUTER_RETURN
    ldm.w   cursor!, {work1, work2, work3, work4}
    str.w   cursor, [sp, #CURSOR]
    ADD_AND_EXCHANGE plane0, plane2, work1, work3       // the inverse SHIFT_ROWS takes columns 2, 3, 0, 1
    ADD_AND_EXCHANGE plane1, plane3, work2, work4
    ADD_AND_EXCHANGE plane4, plane6, work1, work3
    ADD_AND_EXCHANGE plane5, plane7, work2, work4
    SHIFT_ROWS plane3, plane2, plane1, plane0
    SHIFT_ROWS plane7, plane6, plane5, plane4
    bl      allaes_bitsliced_transpose
#ifdef ALLAES_PROFILE_FAST
    ldr     work1, [sp, #LAST_CURSOR]
    subs    work1, cursor
    cmp.w   work1, #(ROUNDS_192 - 1) * PLANE_KEY_SIZE   // twelve rounds end in phase 3, and the others in phase 1
    bne.w   .Lphase_0
    SHIFT_PLANES_TWICE
    b.w     .Lphase_2
#define PHASES 3, 2, 1, 0
#else
    b.w     .Lphase_0
#define PHASES 1, 0
#endif
    .balign 4
.Lagain:
#ifndef ALLAES_PROFILE_FAST
    SHIFT_PLANES_TWICE
#endif
    .irp phase, PHASES
.Lphase_\phase:
        UNDO_SUB_BYTES_AND_KEY
#ifdef ALLAES_HAS_TUNED_LAYERS
        PREPARE_INV_MIX_COLUMNS \phase
        MIX_COLUMNS \phase
#else
        .if \phase & 1
            ODD_INV_MIX_COLUMNS \phase
        .else
            PREPARE_EVEN_INV_MIX_COLUMNS
            MIX_COLUMNS \phase
        .endif
#endif
    .endr
    ldr     work1, [sp, #LAST_CURSOR]
    cmp     cursor, work1
    bne.w   .Lagain

    bl      allaes_bitsliced_inv_sub_bytes
    bl      allaes_bitsliced_transpose
    SHIFT_ROWS plane3, plane2, plane1, plane0
    SHIFT_ROWS plane7, plane6, plane5, plane4
    ldm.w   cursor, {work1, work2, work3, work4}
    ADD_WORK plane0, plane1, plane2, plane3
    ADD_WORK plane4, plane5, plane6, plane7
    RETURN_FROM OUTER_RETURN
END_FUNCTION allaes_bitsliced_undo_pair_rounds

#endif
