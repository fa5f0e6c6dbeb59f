/* The cipher on blocks in registers, for all three key sizes, and its steps as subroutines. All work on plane0..7 and
 * the slots of bitsliced_rounds.inc. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#include "bitsliced_rounds.inc"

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

/* Adds the round key at `cursor`, steps over it, and goes on to SubBytes. */
FUNCTION allaes_bitsliced_add_key_sub_bytes
    ADD_NEXT_PLANES
/* Keeps `cursor`; destroys work1..4. */
ENTRY allaes_bitsliced_sub_bytes
    str.w   cursor, [sp, #CURSOR]
    str.w   lr, [sp, #SBOX_RETURN]
    SUB_BYTES
    ldr.w   lr, [sp, #SBOX_RETURN]
    ldr     cursor, [sp, #CURSOR]
    bx      lr
END_FUNCTION allaes_bitsliced_add_key_sub_bytes

/* Each routine below takes `cursor` at a key, LAST_KEY, and each block's columns 0, 1, 2, 3, and gives columns
 * 2, 3, 0, 1. It needs PREPARE_SHIFT_ROWS, and destroys work0..4. */

// Sets Z if `cursor` has reached the last round key.
.macro CHECK_LAST_KEY
    ldr     work1, [sp, #LAST_KEY]
    cmp     cursor, work1
.endm

#ifndef ALLAES_PROFILE_FAST

/* From round 2's MixColumns on; returns to the address in OUTER_RETURN. The loop comes first, next to the S-box, so
 * that the two share lines of the flash cache: together they all but fill it. */
FUNCTION allaes_bitsliced_finish_pair
1:  MIX_COLUMNS 1
    bl      allaes_bitsliced_add_key_sub_bytes
    SHIFT_PLANES_TWICE
2:  MIX_COLUMNS 0
    bl      allaes_bitsliced_add_key_sub_bytes
    CHECK_LAST_KEY
    bne.w   1b
    bl      allaes_bitsliced_transpose
    bl      allaes_bitsliced_shift_rows
    ADD_NEXT_COLUMNS
    ldr.w   lr, [sp, #OUTER_RETURN]
    bx      lr
    .balign 4
ENTRY allaes_bitsliced_encrypt_pair
    str.w   lr, [sp, #OUTER_RETURN]
    ADD_NEXT_COLUMNS
    bl      allaes_bitsliced_shift_rows
    bl      allaes_bitsliced_transpose
    bl      allaes_bitsliced_sub_bytes
    b.w     2b
END_FUNCTION allaes_bitsliced_finish_pair

#else

// The round key at `cursor` and then SubBytes: in line, or by a call that costs 6 cycles more.
.macro ADD_KEY_SUB_BYTES inline
    .if \inline
        ADD_NEXT_PLANES
        str.w   cursor, [sp, #CURSOR]
        SUB_BYTES
        ldr.w   cursor, [sp, #CURSOR]
    .else
        bl      allaes_bitsliced_add_key_sub_bytes
    .endif
.endm

/* Two forms: CTR has little flash to spare for its short calls, while CCM pays for the other on every block. */
.set .Linline, 0
.irp routine, encrypt_pair, encrypt_pair_inline
FUNCTION allaes_bitsliced_\routine
    str.w   lr, [sp, #OUTER_RETURN]
    ADD_NEXT_COLUMNS
    bl      allaes_bitsliced_shift_rows
    bl      allaes_bitsliced_transpose
    bl      allaes_bitsliced_sub_bytes
1:  MIX_COLUMNS 0
    ADD_KEY_SUB_BYTES .Linline
    CHECK_LAST_KEY
    beq.w   3f
    MIX_COLUMNS 1
    ADD_KEY_SUB_BYTES .Linline
    MIX_COLUMNS 2
    ADD_KEY_SUB_BYTES .Linline
    CHECK_LAST_KEY
    beq.w   2f
    MIX_COLUMNS 3
    ADD_KEY_SUB_BYTES .Linline
    b.w     1b
2:  SHIFT_PLANES_TWICE                  // twelve rounds end in phase 3
3:  bl      allaes_bitsliced_transpose
    bl      allaes_bitsliced_shift_rows
    ADD_NEXT_COLUMNS
    ldr.w   lr, [sp, #OUTER_RETURN]
    bx      lr
END_FUNCTION allaes_bitsliced_\routine
.set .Linline, 1
.endr

// Copies the nibbles under `mask` over the others, which are a `shift` by 4 away.
.macro COPY_NIBBLES mask, shift
    .irp plane, plane0, plane1, plane2, plane3, plane4, plane5, plane6, plane7
        and.w   \plane, \plane, #\mask
        orr.w   \plane, \plane, \plane, \shift #4
    .endr
.endm

// Puts the high nibbles of `low` and `high` into the low and high nibbles of `low`.
.macro JOIN_PLANES low, high
    and.w   \low, \low, #0xf0f0f0f0
    and.w   \high, \high, #0xf0f0f0f0
    orr.w   \low, \high, \low, lsr #4
.endm

/* One block, in plane0..3, for the serial modes. With a copy of it in the idle lane, each byte holds its four slots
 * twice over, so plain rotations do MixColumns in any phase. Each spoils one copy: phase 1 the high nibbles, and the
 * others the low ones. */
FUNCTION allaes_bitsliced_encrypt_single
    str.w   lr, [sp, #OUTER_RETURN]
    ldm.w   cursor!, {work1, work2, work3, work4}
    ADD_WORK plane0, plane1, plane2, plane3
    SHIFT_ROWS plane0, plane1, plane2, plane3
    TRANSPOSE_BLOCK
    mov     plane4, plane0
    mov     plane5, plane1
    mov     plane6, plane2
    mov     plane7, plane3
    .irp bit, 0, 1, 2, 3
        lsls    plane\bit, #4
    .endr
    bl      allaes_bitsliced_sub_bytes
1:  MIX_COLUMNS 0
    bl      allaes_bitsliced_add_key_sub_bytes
    CHECK_LAST_KEY
    beq.w   3f
    COPY_NIBBLES 0xf0f0f0f0, lsr
    MIX_COLUMNS 0, next=9, opposite=18
    bl      allaes_bitsliced_add_key_sub_bytes
    COPY_NIBBLES 0x0f0f0f0f, lsl
    MIX_COLUMNS 0, next=6, opposite=16
    bl      allaes_bitsliced_add_key_sub_bytes
    CHECK_LAST_KEY
    beq.w   2f
    COPY_NIBBLES 0xf0f0f0f0, lsr
    MIX_COLUMNS 0, next=7, opposite=14
    bl      allaes_bitsliced_add_key_sub_bytes
    b.w     1b
2:  SHIFT_PLANES_TWICE
3:  JOIN_PLANES plane0, plane4
    JOIN_PLANES plane1, plane5
    JOIN_PLANES plane2, plane6
    JOIN_PLANES plane3, plane7
    TRANSPOSE_BLOCK
    SHIFT_ROWS plane0, plane1, plane2, plane3
    ldm.w   cursor, {work1, work2, work3, work4}
    ADD_WORK plane0, plane1, plane2, plane3
    ldr.w   lr, [sp, #OUTER_RETURN]
    bx      lr
END_FUNCTION allaes_bitsliced_encrypt_single

#endif
#endif
