/* Constant-time encryption of one block in registers: the step `one` of steps.inc. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#include "bitsliced_one.inc"
#include "two_lane_from_tower.gen.inc"
#include "two_lane_sbox.gen.inc"
#include "two_lane_sbox_last.gen.inc"
#include "two_lane_to_tower.gen.inc"

// The first round key is stored turned as SLICE_BYTES needs, so adding it turns the columns too.
.macro ADD_FIRST_KEY
    add.w   next_key, r1, #COLUMN_KEY_SIZE
    ldm     r1, {SUMS}
    eors    column0, sum0
    eor.w   column1, sum1, column1, ror #8
    eor.w   column2, sum2, column2, ror #8
    eor.w   column3, sum3, column3, ror #16
.endm

.macro ADD_ROUND_KEY
    ldm.w   next_key!, {SUMS}
    ADD_SUMS
.endm

#ifdef ALLAES_HAS_TUNED_LAYERS
#include "m7_m33/one_layers.inc"
#else
.macro MIX_AND_ADD_KEY round
    START_MIX_COLUMNS \round
    ADD_DOUBLED_SUMS
    ADD_ROUND_KEY
.endm
#endif

.macro ADD_LAST_KEY
    ldm.w   next_key, {SUMS}
    eors    column0, sum0
    eor.w   column1, sum1, column1, ror #24
    eor.w   column2, sum2, column2, ror #24
    eor.w   column3, sum3, column3, ror #16
.endm

/* allaes{128,192,256}_encrypt_one: encrypt a block in registers.
 * args:    r1 key[{480,576,672}] read, r4-r7 block update
 * returns: nothing; keeps only sp
 * needs:   key word-aligned
 * overlap: none
 * secret:  key, block
 * timing:  constant
 * stack:   0 bytes; borrows 4 bytes; the caller erases registers */
#ifdef ALLAES_PROFILE_FAST

/* Four rounds in line. Twelve rounds leave the loop at another place than ten or fourteen, so they have their own. */
.irp bits, 128, 192
FUNCTION allaes\bits\()_encrypt_one
    add.w   end_key, r1, #LAST_KEY_\bits
ENTRY_POINT allaes\bits\()_encrypt_one_until
    PREPARE_SHIFT_ROWS sum0
    ADD_FIRST_KEY
    SLICE_BYTES
    SLICE_BITS
    TWO_LANE_TO_TOWER WORDS, SUMS
    b.w     .Lround_1_of_\bits
    .balign 4
1:
    .irp place, 0, 1, 2, 3
        .set .Lround, (ROUNDS_\bits + \place) % 4
        .if .Lround == 1
.Lround_1_of_\bits:
        .endif
        TWO_LANE_SBOX WORDS, SUMS, EXTRAS
        MIX_AND_ADD_KEY .Lround
    .endr
    cmp     next_key, end_key
    bne.w   1b
    TWO_LANE_SBOX_LAST WORDS, SUMS, EXTRAS
    UNSLICE_BITS
    .if ROUNDS_\bits % 4
        SHIFT_ROWS_TWICE
    .endif
    UNSLICE_BYTES
    ADD_LAST_KEY
    bx      lr
END_FUNCTION allaes\bits\()_encrypt_one
.endr

FUNCTION allaes256_encrypt_one
    add.w   end_key, r1, #LAST_KEY_256
    b.w     allaes128_encrypt_one_until
END_FUNCTION allaes256_encrypt_one

#else

.irp bits, 192, 256
FUNCTION allaes\bits\()_encrypt_one
    add.w   end_key, r1, #LAST_KEY_\bits
    b.w     allaes128_encrypt_one_until
END_FUNCTION allaes\bits\()_encrypt_one
.endr

/* What every round has is a subroutine, so that the loop fits a 1 KB flash cache. */
FUNCTION allaes128_encrypt_one
    add.w   end_key, r1, #LAST_KEY_128
ENTRY_POINT allaes128_encrypt_one_until
    str.w   lr, [sp]
    SAVED_AT lr, 0
    PREPARE_SHIFT_ROWS sum0
    ADD_FIRST_KEY
    SLICE_BYTES
    SLICE_BITS
    TWO_LANE_TO_TOWER WORDS, SUMS
    adr.w   lr, .Lround_1 + 1
    b.w     .Lsub_bytes

    .balign 4
.Lfinish_round:
    ADD_DOUBLED_SUMS
    ADD_ROUND_KEY
.Lsub_bytes:
    TWO_LANE_SBOX WORDS, SUMS, EXTRAS
    bx      lr

    .balign 4
.Lround_2:
    START_MIX_COLUMNS 2
    bl      .Lfinish_round
    START_MIX_COLUMNS 3
    bl      .Lfinish_round
    subs.w  extra2, next_key, end_key
    beq.w   .Lunslice
    START_MIX_COLUMNS 4
    bl      .Lfinish_round
.Lround_1:
    START_MIX_COLUMNS 1
    bl      .Lfinish_round
    cmp     next_key, end_key
    bne.w   .Lround_2
    mov     extra2, next_key

.Lunslice:                              // extra2 is 0 after twelve rounds
    TWO_LANE_FROM_TOWER WORDS, SUMS
    UNSLICE_BITS
    cmp.w   extra2, #0
    beq     1f
    SHIFT_ROWS_TWICE
1:  UNSLICE_BYTES
    ADD_LAST_KEY
    ldr.w   lr, [sp]
    bx      lr
END_FUNCTION allaes128_encrypt_one

#endif
#endif
