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

// Keeps `cursor`; destroys work1..4 and lr.
.macro INV_SUB_BYTES
    str.w   cursor, [sp, #CURSOR]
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
.endm

FUNCTION allaes_bitsliced_inv_sub_bytes
    SAVE_RETURN SBOX_RETURN
    INV_SUB_BYTES
    RETURN_FROM SBOX_RETURN
END_FUNCTION allaes_bitsliced_inv_sub_bytes

/* allaes{128,192,256}_decrypt_pair: decrypt two blocks in registers.
 * args:    r1 key[{480,576,672}] read, r4-r11 blocks update
 * returns: nothing; keeps only sp
 * needs:   key word-aligned
 * overlap: none
 * secret:  key, blocks
 * timing:  constant
 * stack:   0 bytes; borrows 28 bytes; the caller erases registers */
.irp bits, 128, 192, 256
FUNCTION allaes\bits\()_decrypt_pair
    addw    cursor, r1, #LAST_KEY_\bits
    addw    r1, r1, #KEY_SIZE_\bits - COLUMN_KEY_SIZE
    b.w     allaes_bitsliced_undo_pair_rounds
END_FUNCTION allaes\bits\()_decrypt_pair
.endr

/* `cursor` is at the last round key, and r1 at the first. */
FUNCTION allaes_bitsliced_undo_pair_rounds
    SAVE_RETURN OUTER_RETURN
    str.w   r1, [sp, #LAST_CURSOR]
    PREPARE_SHIFT_ROWS work1
    ldm.w   cursor!, {work1, work2, work3, work4}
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
        PREPARE_INV_MIX_COLUMNS \phase
        MIX_COLUMNS \phase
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
