/* Constant-time block decryption, two blocks at a time: encryption's steps undone in reverse, under the same key. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#include "bitsliced_blocks.inc"
#include "inv_sbox.gen.inc"

BLOCK_FRAME INV_SBOX_SPILL

// Keeps `cursor`; destroys work1..4 and lr.
.macro INV_SUB_BYTES
    str.w   cursor, [sp, #CURSOR]
    INV_SBOX plane7, plane6, plane5, plane4, plane3, plane2, plane1, plane0, \
             work0, work1, work2, work3, work4, lr, SPILL
    ldr.w   cursor, [sp, #CURSOR]
.endm

// Undoes a round's SubBytes, and the AddRoundKey and MixColumns of the round before. Steps `cursor` back over that key.
.macro UNDO_ROUND phase
#ifdef ALLAES_PROFILE_FAST
    INV_SUB_BYTES
#else
    bl      allaes_bitsliced_inv_sub_bytes
#endif
    ldmdb   cursor!, {work1, work2, work3, work4}
    ADD_WORK plane4, plane5, plane6, plane7
    ldmdb   cursor!, {work1, work2, work3, work4}
    ADD_WORK plane0, plane1, plane2, plane3
    PREPARE_INV_MIX_COLUMNS \phase
    MIX_COLUMNS \phase
.endm

FUNCTION allaes_bitsliced_inv_sub_bytes
    str.w   lr, [sp, #SBOX_RETURN]
    INV_SUB_BYTES
    ldr.w   lr, [sp, #SBOX_RETURN]
    bx      lr
END_FUNCTION allaes_bitsliced_inv_sub_bytes

/* allaes{128,192,256}_decrypt_blocks: decrypt each block on its own.
 * args:    r0 blocks, r1 key[{320,384,448}] read, r2 out[16*blocks] write, r3 in[16*blocks] read
 * needs:   blocks >= 1; key word-aligned
 * secret:  key, in, out
 * timing:  constant
 * stack:   80 bytes; secrets erased on return */
.irp bits, 128, 192, 256
    BLOCK_KERNEL allaes\bits\()_decrypt_blocks, allaes_bitsliced_decrypt_blocks, LAST_KEY_\bits
.endr

FUNCTION allaes_bitsliced_decrypt_blocks
    sub     sp, #FRAME
    str     r4, [sp, #LAST_KEY]
    PREPARE_SHIFT_ROWS r4
.Lpair:
    LOAD_BLOCKS plane2, plane3, plane0, plane1, plane6, plane7, plane4, plane5
    ldr.w   cursor, [sp, #LAST_KEY]
    ldm.w   cursor, {work1, work2, work3, work4}
    ADD_WORK plane0, plane1, plane2, plane3
    ADD_WORK plane4, plane5, plane6, plane7
    SHIFT_ROWS plane3, plane2, plane1, plane0
    SHIFT_ROWS plane7, plane6, plane5, plane4
    bl      allaes_bitsliced_transpose
#ifdef ALLAES_PROFILE_FAST
    ldr     work1, [sp, #KEY]
    subs    work1, cursor, work1
    cmp.w   work1, #LAST_KEY_192        // twelve rounds end in phase 3, and the others in phase 1
    bne.w   .Lphase_0
    SHIFT_PLANES_TWICE
    b.w     .Lphase_2
    .balign 4
.Lagain:
    UNDO_ROUND 3
.Lphase_2:
    UNDO_ROUND 2
#else
    b.w     .Lphase_0
    .balign 4
.Lagain:
    SHIFT_PLANES_TWICE
#endif
    UNDO_ROUND 1
.Lphase_0:
    UNDO_ROUND 0
    ldr     work1, [sp, #KEY]
    adds    work1, #COLUMN_KEY_SIZE
    cmp.w   cursor, work1
    bne.w   .Lagain

    bl      allaes_bitsliced_inv_sub_bytes
    bl      allaes_bitsliced_transpose
    SHIFT_ROWS plane3, plane2, plane1, plane0
    SHIFT_ROWS plane7, plane6, plane5, plane4
    ldmdb   cursor, {work1, work2, work3, work4}
    ADD_WORK plane0, plane1, plane2, plane3
    ADD_WORK plane4, plane5, plane6, plane7
    STORE_BLOCKS plane0, plane1, plane2, plane3, plane4, plane5, plane6, plane7, .Lpair, .Ldone
.Ldone:
    RETURN_ERASED FRAME, INV_SBOX_SPILL
END_FUNCTION allaes_bitsliced_decrypt_blocks

#endif
