/* Constant-time block encryption, and its kernel for one block in registers: the step `one` of steps.inc. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#include "bitsliced_blocks.inc"
#include "bitsliced_one.inc"
#include "steps.inc"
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
#endif

.macro ADD_LAST_KEY
    ldm.w   next_key, {SUMS}
    eors    column0, sum0
    eor.w   column1, sum1, column1, ror #24
    eor.w   column2, sum2, column2, ror #24
    eor.w   column3, sum3, column3, ror #16
.endm

/* allaes{128,192,256}_encrypt_blocks: encrypt each block on its own.
 * args:    r0 blocks, r1 key[{480,576,672}] read, r2 out[16*blocks] write, r3 in[16*blocks] read
 * returns: 0
 * needs:   blocks >= 1; key word-aligned
 * overlap: out may equal in
 * secret:  key, in, out
 * timing:  constant
 * stack:   84 bytes; secrets erased on return */
/* allaes{128,192,256}_encrypt_one: encrypt a block in registers.
 * args:    r1 key[{480,576,672}] read, r4-r7 block update
 * returns: nothing; keeps only sp
 * needs:   key word-aligned
 * overlap: none
 * secret:  key, block
 * timing:  constant
 * stack:   0 bytes; borrows 4 bytes; the caller erases registers */
#ifdef ALLAES_PROFILE_FAST

.irp bits, 128, 192, 256
FUNCTION allaes\bits\()_encrypt_blocks
    START_BLOCKS \bits
    bl      allaes\bits\()_encrypt_one
    FINISH_BLOCKS \bits, allaes\bits\()_pair_rounds, KEY_SIZE_\bits, LAST_KEY_END_\bits
    OFFER_STEPS allaes\bits\()_encrypt_one, allaes\bits\()_encrypt_pair
END_FUNCTION allaes\bits\()_encrypt_blocks
.endr

/* A loop of four rounds in line. AES-128 is unrolled whole, except on the cores that run from a cache. */
#ifdef ALLAES_HAS_TUNED_LAYERS
#define UNROLLED_BITS 0
#else
#define UNROLLED_BITS 128
#endif
.irp bits, 128, 192, 256
FUNCTION allaes\bits\()_encrypt_one
    .if \bits != UNROLLED_BITS
        add.w   end_key, r1, #LAST_KEY_\bits
    .endif
    PREPARE_SHIFT_ROWS sum0
    ADD_FIRST_KEY
    SLICE_BYTES
    SLICE_BITS
    TWO_LANE_TO_TOWER WORDS, SUMS
    .if \bits == UNROLLED_BITS
        .set .Lround, 1
        .set .Lin_line, ROUNDS_\bits - 1
    .else
        .set .Lround, ROUNDS_\bits % 4
        .set .Lin_line, 4
        b.w     .Lround_1_of_\bits
        .balign 4
    .endif
1:
    .rept .Lin_line
        .if .Lround % 4 == 1 && \bits != UNROLLED_BITS
.Lround_1_of_\bits:
        .endif
        TWO_LANE_SBOX WORDS, SUMS, EXTRAS
#ifdef ALLAES_HAS_TUNED_LAYERS
        MIX_AND_ADD_KEY .Lround
#else
        START_MIX_COLUMNS .Lround
        ADD_DOUBLED_SUMS
        ADD_ROUND_KEY
#endif
        .set .Lround, .Lround + 1
    .endr
    .if \bits != UNROLLED_BITS
        cmp     next_key, end_key
        bne.w   1b
    .endif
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

#endif

/* The same with the S-box as a subroutine, so that the loop fits a 1 KB flash cache. The fast profile has it for CTR's
 * lone block. The others put it in the middle of the block kernel, so that everything first runs in the order in which
 * it lies, as the prefetcher expects. Ten and fourteen rounds leave the loop at the same place, so `fast`, where it is a
 * function of its own, has one for both. */
#ifdef ALLAES_PROFILE_FAST
#define BITS_THAT_SHARE 256
#else
#define BITS_THAT_SHARE 0
#endif
.irp bits, 128, 192, 256
#ifdef ALLAES_PROFILE_FAST
FUNCTION allaes\bits\()_looped_one
#else
FUNCTION allaes\bits\()_encrypt_blocks
    START_BLOCKS \bits
    adr.w   lr, .Lencrypted_\bits + 1   // a call by falling through
    IN_FRAME 0
ENTRY_POINT allaes\bits\()_encrypt_one
#endif
    add.w   end_key, r1, #LAST_KEY_\bits
  .if \bits == BITS_THAT_SHARE
    b.w     allaes128_looped_one_until
  .else
ENTRY_POINT allaes\bits\()_looped_one_until
    PREPARE_SHIFT_ROWS sum0
    ADD_FIRST_KEY
    str     lr, [sp]
    SAVED_AT lr, 0
    SLICE_BYTES
    SLICE_BITS
    TWO_LANE_TO_TOWER WORDS, SUMS
    adr.w   lr, .Lround_1_looped_\bits + 1
    .balign 4
1:  TWO_LANE_SBOX WORDS, SUMS, EXTRAS
    bx      lr

    .balign 4
.Lround_1_looped_\bits:
    .irp round, 1, 2, 3, 4
        START_MIX_COLUMNS \round
        ADD_DOUBLED_SUMS
        ADD_ROUND_KEY
        .if \round < 4
            bl      1b
        .endif
        .if \round == (ROUNDS_\bits - 1) % 4
            cmp.w   next_key, end_key
            beq.w   2f
        .endif
    .endr
    adr.w   lr, .Lround_1_looped_\bits + 1
    b       1b

    .balign 4
2:  TWO_LANE_FROM_TOWER WORDS, SUMS
    UNSLICE_BITS
    .if ROUNDS_\bits % 4
        SHIFT_ROWS_TWICE
    .endif
    UNSLICE_BYTES
    ldr     lr, [sp]
    ADD_LAST_KEY
    bx      lr
  .endif
#ifdef ALLAES_PROFILE_FAST
END_FUNCTION allaes\bits\()_looped_one
#else
    .size   allaes\bits\()_encrypt_one, . - allaes\bits\()_encrypt_one

    IN_FRAME 0, PUSHED
    nop                                 // never runs: a debugger finds the frame just before the return address
.Lencrypted_\bits:
    FINISH_BLOCKS \bits, allaes_bitsliced_pair_rounds, KEY_SIZE_\bits, LAST_KEY_END_\bits
    OFFER_STEPS allaes\bits\()_encrypt_one, allaes\bits\()_encrypt_pair
END_FUNCTION allaes\bits\()_encrypt_blocks
#endif
.endr

#endif
