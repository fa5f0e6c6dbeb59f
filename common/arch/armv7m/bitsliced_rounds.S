/* The constant-time engine's rounds as subroutines. Each works on plane0..7 and the slots of bitsliced_rounds.inc. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#include "bitsliced_rounds.inc"

/* Adds the round key at `cursor`, steps over it, and goes on to SubBytes. */
FUNCTION allaes_bitsliced_add_key_sub_bytes
    ADD_NEXT_PLANES
/* Keeps `cursor` and the flags; destroys work1..4. */
ENTRY allaes_bitsliced_sub_bytes
    str.w   cursor, [sp, #CURSOR]
    str.w   lr, [sp, #SBOX_RETURN]
    SUB_BYTES
    ldr.w   lr, [sp, #SBOX_RETURN]
    ldr     cursor, [sp, #CURSOR]
    bx      lr
END_FUNCTION allaes_bitsliced_add_key_sub_bytes

/* Both blocks' SHIFT_ROWS. Destroys work1..4. */
FUNCTION allaes_bitsliced_shift_rows
    SHIFT_ROWS plane0, plane1, plane2, plane3
    SHIFT_ROWS plane4, plane5, plane6, plane7
    bx      lr
END_FUNCTION allaes_bitsliced_shift_rows

/* Destroys work1. */
FUNCTION allaes_bitsliced_transpose
    TRANSPOSE
    bx      lr
END_FUNCTION allaes_bitsliced_transpose

/* MixColumns in phase 0. Destroys work1..4. */
FUNCTION allaes_bitsliced_mix_columns
    MIX_COLUMNS 0
    bx      lr
END_FUNCTION allaes_bitsliced_mix_columns

/* Encrypts two blocks under the key at `cursor`, up to the round key that LAST_KEY points to. Takes each block's
 * columns 0, 1, 2, 3 and gives its columns 2, 3, 0, 1. Needs PREPARE_SHIFT_ROWS; destroys work0..4. */
FUNCTION allaes_bitsliced_encrypt_pair
    str.w   lr, [sp, #OUTER_RETURN]
    ADD_NEXT_COLUMNS
    bl      allaes_bitsliced_shift_rows
    bl      allaes_bitsliced_transpose
    bl      allaes_bitsliced_sub_bytes
    bl      allaes_bitsliced_mix_columns
    bl      allaes_bitsliced_add_key_sub_bytes
/* The rest of it, from round 2's MixColumns. Returns to the address in OUTER_RETURN. */
ENTRY allaes_bitsliced_finish_pair
1:  MIX_COLUMNS 1
    bl      allaes_bitsliced_add_key_sub_bytes
    MIX_COLUMNS 2
    bl      allaes_bitsliced_add_key_sub_bytes
    ldr     work1, [sp, #LAST_KEY]
    cmp     cursor, work1
    beq.w   3f
    MIX_COLUMNS 3
    bl      allaes_bitsliced_add_key_sub_bytes
    bl      allaes_bitsliced_mix_columns
    bl      allaes_bitsliced_add_key_sub_bytes
    ldr     work1, [sp, #LAST_KEY]
    cmp     cursor, work1
    bne.w   1b
    bl      allaes_bitsliced_transpose
2:  bl      allaes_bitsliced_shift_rows
    ldr.w   lr, [sp, #OUTER_RETURN]
    ADD_NEXT_COLUMNS
    bx      lr
3:  bl      allaes_bitsliced_transpose  // twelve rounds end in phase 3
    SHIFT_ROWS_TWICE plane0, plane1, plane2, plane3
    SHIFT_ROWS_TWICE plane4, plane5, plane6, plane7
    b       2b
END_FUNCTION allaes_bitsliced_encrypt_pair

#endif
