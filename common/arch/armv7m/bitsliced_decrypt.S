/* Constant-time block decryption, and its kernel for one block in registers: encryption's steps undone in reverse,
 * under the same key. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#include "bitsliced_blocks.inc"
#include "bitsliced_one.inc"
#include "two_lane_from_tower.gen.inc"
#include "two_lane_inv_sbox.gen.inc"
#include "two_lane_inv_sbox_first.gen.inc"
#include "two_lane_to_tower.gen.inc"
#include "two_lane_unmix.gen.inc"

// A round is these two, with TWO_LANE_UNMIX between them, and then the inverse S-box.
.macro ADD_KEY_AND_NEXT_ROWS round
    ldmdb   next_key!, {SUMS}
    ADD_SUMS
    ADD_NEXT_ROW sum0, word0, extra0, \round            // sum3 would leave an odd number of 16-bit opcodes
    ADD_NEXT_ROW sum1, word1, sum3, \round
    ADD_NEXT_ROW sum2, word2, sum3, \round
    ADD_NEXT_ROW sum3, word3, extra0, \round
.endm

.macro FINISH_INV_MIX_COLUMNS round
    .irp number, 0, 1, 2, 3
        ADD_OPPOSITE_ROWS word\number, sum\number, sum\number, \round
    .endr
.endm

#ifdef ALLAES_HAS_TUNED_LAYERS
#include "m7_m33/one_layers.inc"
#endif

/* allaes{128,192,256}_decrypt_blocks: decrypt each block on its own.
 * args:    r0 blocks, r1 key[{480,576,672}] read, r2 out[16*blocks] write, r3 in[16*blocks] read
 * returns: 0
 * needs:   blocks >= 1; key word-aligned
 * overlap: out may equal in
 * secret:  key, in, out
 * timing:  constant
 * stack:   84 bytes; secrets erased on return */
.irp bits, 128, 192, 256
FUNCTION allaes\bits\()_decrypt_blocks
    START_BLOCKS \bits
    bl      allaes\bits\()_decrypt_one
    FINISH_BLOCKS \bits, allaes_bitsliced_undo_pair_rounds, LAST_KEY_\bits, FIRST_KEY_\bits
    bx      lr
END_FUNCTION allaes\bits\()_decrypt_blocks
.endr

/* allaes{128,192,256}_decrypt_one: decrypt a block in registers.
 * args:    r1 key[{480,576,672}] read, r4-r7 block update
 * returns: nothing; keeps only sp
 * needs:   key word-aligned
 * overlap: none
 * secret:  key, block
 * timing:  constant
 * stack:   0 bytes; borrows 4 bytes; the caller erases registers */
.irp bits, 192, 256
FUNCTION allaes\bits\()_decrypt_one
    add.w   next_key, r1, #LAST_KEY_\bits
    b.w     allaes128_decrypt_one_from
END_FUNCTION allaes\bits\()_decrypt_one
.endr

// Sets Z unless the key has twelve rounds, given that none is done yet.
.macro CHECK_TWELVE_ROUNDS
    sub.w   extra0, next_key, end_key
    tst.w   extra0, #2 * COLUMN_KEY_SIZE
.endm

FUNCTION allaes128_decrypt_one
    add.w   next_key, r1, #LAST_KEY_128
ENTRY_POINT allaes128_decrypt_one_from
#ifndef ALLAES_PROFILE_FAST
    str.w   lr, [sp]
    SAVED_AT lr, 0
#endif
    add.w   end_key, r1, #COLUMN_KEY_SIZE
    PREPARE_SHIFT_ROWS sum0
    ldm.w   next_key, {SUMS}
    .irp number, 0, 1, 2, 3
        eors    column\number, sum\number
    .endr
    ror.w   column1, column1, #8
    ror.w   column2, column2, #8
    ror.w   column3, column3, #16
    SLICE_BYTES
    CHECK_TWELVE_ROUNDS
    bne     1f
    SHIFT_ROWS_TWICE
1:  SLICE_BITS
#ifdef ALLAES_PROFILE_FAST
    TWO_LANE_INV_SBOX_FIRST WORDS, SUMS, EXTRAS
#else
    TWO_LANE_TO_TOWER WORDS, SUMS
    bl      .Linv_sub_bytes
#endif
    CHECK_TWELVE_ROUNDS
    beq.w   .Lround_1
    b.w     .Lround_3

    .balign 4
    .irp round, 4, 3, 2, 1
.Lround_\round:
#if defined(ALLAES_HAS_TUNED_LAYERS)
        ADD_KEY_AND_UNMIX \round
        TWO_LANE_INV_SBOX WORDS, SUMS, EXTRAS
#elif defined(ALLAES_PROFILE_FAST)
        ADD_KEY_AND_NEXT_ROWS \round
        TWO_LANE_UNMIX SUMS, WORDS, EXTRAS
        FINISH_INV_MIX_COLUMNS \round
        TWO_LANE_INV_SBOX WORDS, SUMS, EXTRAS
#else
        ADD_KEY_AND_NEXT_ROWS \round
        bl      .Lunmix
        FINISH_INV_MIX_COLUMNS \round
        bl      .Linv_sub_bytes
#endif
    .endr
    cmp     next_key, end_key
    bne.w   .Lround_4

    TWO_LANE_FROM_TOWER WORDS, SUMS
    UNSLICE_BITS
    UNSLICE_BYTES
    ldmdb   next_key, {SUMS}
    .irp number, 0, 1, 2, 3
        eors    column\number, sum\number
    .endr
    ror.w   column1, column1, #24
    ror.w   column2, column2, #24
    ror.w   column3, column3, #16
#ifdef ALLAES_PROFILE_FAST
    bx      lr
#else
    ldr.w   lr, [sp]
    bx      lr

    .balign 4
.Linv_sub_bytes:
    TWO_LANE_INV_SBOX WORDS, SUMS, EXTRAS
    bx      lr
    .balign 4
.Lunmix:
    TWO_LANE_UNMIX SUMS, WORDS, EXTRAS
    bx      lr
#endif
END_FUNCTION allaes128_decrypt_one

#endif
