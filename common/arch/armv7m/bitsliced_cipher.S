/* Layers of the two-block cipher, as subroutines. All work on plane0..7 and the slots of bitsliced_rounds.inc. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#include "bitsliced_rounds.inc"

#ifdef ALLAES_PROFILE_FAST
/* Adds the first round key, below `cursor`, and turns both blocks' columns into planes. Saves `cursor`. */
FUNCTION allaes_bitsliced_slice_pair
    ADD_NEXT_COLUMNS
    str.w   cursor, [sp, #CURSOR]
    SHIFT_ROWS plane0, plane1, plane2, plane3
    SHIFT_ROWS plane4, plane5, plane6, plane7
/* Destroys work1..4. */
ENTRY_POINT allaes_bitsliced_transpose
    TRANSPOSE
    bx      lr
END_FUNCTION allaes_bitsliced_slice_pair

#else

/* Both blocks' SHIFT_ROWS. Destroys work1..4. */
FUNCTION allaes_bitsliced_shift_rows
    SHIFT_ROWS plane0, plane1, plane2, plane3
    SHIFT_ROWS plane4, plane5, plane6, plane7
    bx      lr
END_FUNCTION allaes_bitsliced_shift_rows

/* TRANSPOSE. Destroys work1 and the flags. */
FUNCTION allaes_bitsliced_transpose
    SWAP_BITS plane0, plane4, 0x0f0f0f0f, 4
    SWAP_BITS plane1, plane5, 0x0f0f0f0f, 4
    SWAP_BITS plane2, plane6, 0x0f0f0f0f, 4
    SWAP_BITS plane3, plane7, 0x0f0f0f0f, 4
/* The exchanges within each block, which is all that the key schedule needs. */
ENTRY_POINT allaes_bitsliced_transpose_blocks
    TRANSPOSE_BLOCK plane0, plane1, plane2, plane3, work1, eors
    TRANSPOSE_BLOCK plane4, plane5, plane6, plane7
    bx      lr
END_FUNCTION allaes_bitsliced_transpose
#endif

/* MixColumns in phase 0. Destroys work1..4. */
FUNCTION allaes_bitsliced_mix_columns
    MIX_COLUMNS 0
    bx      lr
END_FUNCTION allaes_bitsliced_mix_columns

/* Adds the round key below `cursor`, steps over it, and goes on to SubBytes. */
FUNCTION allaes_bitsliced_add_key_sub_bytes
    ADD_NEXT_PLANES
/* Keeps `cursor`; destroys work1..4. */
ENTRY_POINT allaes_bitsliced_sub_bytes
    str.w   cursor, [sp, #CURSOR]
    SAVE_RETURN SBOX_RETURN
    SUB_BYTES
    ldr.w   lr, [sp, #SBOX_RETURN]
    ldr     cursor, [sp, #CURSOR]
    bx      lr
END_FUNCTION allaes_bitsliced_add_key_sub_bytes

#ifndef ALLAES_PROFILE_FAST
/* The rounds from round 2's MixColumns on; returns to the address in OUTER_RETURN. The loop comes first, next to the
 * S-box, so that the two share lines of the flash cache: together they all but fill it. */
FUNCTION allaes_bitsliced_finish_pair
    SAVED_AT lr, OUTER_RETURN
1:  MIX_COLUMNS 1
    bl      allaes_bitsliced_add_key_sub_bytes
    SHIFT_PLANES_TWICE
2:  MIX_COLUMNS 0
    bl      allaes_bitsliced_add_key_sub_bytes
    ldr     work1, [sp, #LAST_CURSOR]
    cmp     cursor, work1
    bne.w   1b
    bl      allaes_bitsliced_transpose
    bl      allaes_bitsliced_shift_rows
    ldmdb   cursor, {work1, work2, work3, work4}
    ADD_AND_EXCHANGE plane0, plane2, work3, work1       // SHIFT_ROWS gave columns 2, 3, 0, 1
    ADD_AND_EXCHANGE plane1, plane3, work4, work2
    ADD_AND_EXCHANGE plane4, plane6, work3, work1
    ADD_AND_EXCHANGE plane5, plane7, work4, work2
    RETURN_FROM OUTER_RETURN

/* All the rounds: see bitsliced_pair_encrypt.S. */
    .balign 4
    .cfi_restore lr
ENTRY_POINT allaes_bitsliced_pair_rounds
    SAVE_RETURN OUTER_RETURN
    ADD_NEXT_COLUMNS
    bl      allaes_bitsliced_shift_rows
    bl      allaes_bitsliced_transpose
    bl      allaes_bitsliced_sub_bytes
    b.w     2b
END_FUNCTION allaes_bitsliced_finish_pair
#endif

#endif
