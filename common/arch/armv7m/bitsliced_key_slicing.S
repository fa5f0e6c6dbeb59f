/* The key schedule's second pass: slices each middle round key for both kernels.
 *
 * It takes over from bitsliced_key.S, with `next_key` at the start of the key and `end_key` at the first round key, at
 * its end. Round key t goes to the slots of phase t - 1, which give the two-block kernel's planes by one
 * transposition. Rotated, so that each byte lies at the number of the column that it entered in, they give the
 * one-block kernel's words by that transposition and three more exchanges. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#include "bitsliced_one.inc"
#include "bitsliced_rounds.inc"
#include "two_lane_key_to_tower.gen.inc"

// Stores the first round key for the one-block kernel, turned as SLICE_BYTES takes a block.
.macro STORE_FIRST_KEY
    ldm     end_key, {SUMS}
    ror.w   sum1, sum1, #8
    ror.w   sum2, sum2, #8
    ror.w   sum3, sum3, #16
    stm     next_key!, {SUMS}
.endm

// Makes the last two exchanges, changes the basis, and stores the one-block kernel's round key.
.macro STORE_WORDS to, w0, w1, w2, w3, t0, t1, t2
    SWAP_BITS \w0, \w1, 0x00ff00ff, 8, \t0, eors
    SWAP_BITS \w2, \w3, 0x00ff00ff, 8, \t0, eors
    SWAP_BITS \w0, \w1, 0x0f0f0f0f, 4, \t0, eors
    SWAP_BITS \w2, \w3, 0x0f0f0f0f, 4, \t0, eors
    TWO_LANE_KEY_TO_TOWER \w0, \w1, \w2, \w3, \t0, \t1, \t2
    stm     \to!, {\w0, \w1, \w2, \w3}
.endm

.macro RETURN_ERASED
    movs    r0, #0
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    mov     r12, r0
    POP_REGS r4-r11, lr
    bx      lr
.endm

#ifdef ALLAES_PROFILE_FAST

odd_bits  .req extra0                   // 0xaaaaaaaa
odd_pairs .req extra1                   // 0xcccccccc

// Loads the columns of the round key at `next_key`, from column `first` on.
.macro LOAD_COLUMNS first, w0, w1, w2, w3
    ldr     \w0, [next_key, #4 * \first]
    ldr     \w1, [next_key, #4 * ((\first + 1) % 4)]
    ldr     \w2, [next_key, #4 * ((\first + 2) % 4)]
    ldr     \w3, [next_key, #4 * ((\first + 3) % 4)]
.endm

FUNCTION allaes_bitsliced_slice_keys
    IN_FRAME 0, r4-r11, lr
    STORE_FIRST_KEY
    PREPARE_SHIFT_ROWS sum0
    mov.w   odd_bits, #0xaaaaaaaa
    mov.w   odd_pairs, #0xcccccccc
    b.w     .Lphase_0

1:  LOAD_COLUMNS 2, plane0, plane1, plane2, plane3
    SHIFT_ROWS plane3, plane2, plane1, plane0
    bl      .Lslice
    LOAD_COLUMNS 1, even0, even1, odd0, odd1
    UNSLICE_BYTES                       // which is two phases on
    bl      .Lslice
    sub.w   sum0, end_key, next_key
    cmp     sum0, #COLUMN_KEY_SIZE
    beq     2f
    ldm     next_key, {plane0, plane1, plane2, plane3}
    SHIFT_ROWS plane0, plane1, plane2, plane3
    bl      .Lslice
.Lphase_0:
    LOAD_COLUMNS 1, plane0, plane1, plane2, plane3
    bl      .Lslice
    sub.w   sum0, end_key, next_key
    cmp     sum0, #COLUMN_KEY_SIZE
    bne     1b
2:  RETURN_ERASED

    IN_FRAME 0, r4-r11, lr
    .balign 4
.Lslice:                                // given a round key's slots in plane0..3
    SWAP_TURNED_BITS sum0, sum1, plane0, plane1, odd_bits, 1, 24, 16, extra2
    SWAP_TURNED_BITS sum2, sum3, plane2, plane3, odd_bits, 1, 8, 0, extra2
    TRANSPOSE_BLOCK plane0, plane1, plane2, plane3, extra2
    SPLIT_PLANES plane0, extra2         // both blocks' lanes get the same
    str     plane0, [end_key, #-PLANE_KEY_SIZE]!
    str     extra2, [end_key, #16]
    .irp bit, 1, 2, 3
        SPLIT_PLANES plane\bit, plane0
        str     plane\bit, [end_key, #4 * \bit]
        str     plane0, [end_key, #4 * \bit + 16]
    .endr

    SWAP_BITS sum0, sum2, 0x33333333, 2, plane0, eors
    SWAP_TURNED_BITS sum1, sum3, sum1, sum3, odd_pairs, 2, 16, 0, plane0
#ifdef __ARM_FEATURE_DSP
#define GATHERED plane0, plane1, plane2, plane3
#define UNUSED sum0, sum1, sum2
    SWAP_HALVES plane0, plane1, sum0, sum1
    SWAP_HALVES plane2, plane3, sum2, sum3
#else
#define GATHERED SUMS
#define UNUSED plane0, plane1, plane2
    SWAP_HALVES_IN_PLACE sum0, sum1, plane0
    SWAP_HALVES_IN_PLACE sum2, sum3, plane0
#endif
    STORE_WORDS next_key, GATHERED, UNUSED
    bx      lr
END_FUNCTION allaes_bitsliced_slice_keys

#else

words   .req r0                         // `next_key`, since the transposition takes r4..r11

/* One block's place in the shared transposition serves each kernel. The frame holds `end_key` and the phase. */
FUNCTION allaes_bitsliced_slice_keys
    IN_FRAME 0, r4-r11, lr
    STORE_FIRST_KEY
    PREPARE_SHIFT_ROWS sum0
    mov     words, next_key
    mov     r2, end_key
    movs    r3, #0
1:  PUSH_REGS r2-r3
    ldm     words, {plane0, plane1, plane2, plane3}
    lsls    r3, #31                     // N if the phase is odd, and C if it is 2 or 3
    bmi     2f
    mov     r1, plane0                  // to phase 0
    mov     plane0, plane1
    mov     plane1, plane2
    mov     plane2, plane3
    mov     plane3, r1
    b       3f
2:  bl      allaes_bitsliced_shift_rows // to phase 3, and on to 1
    bl      .Ltwo_phases_on
3:  it      cs                          // the one-block kernel goes through all four phases
    blcs    .Ltwo_phases_on
    ror.w   plane4, plane0, #24
    ror.w   plane5, plane1, #16
    ror.w   plane6, plane2, #8
    mov     plane7, plane3
    it      cs
    blcs    .Ltwo_phases_on
    bl      allaes_bitsliced_transpose_blocks

    SWAP_HALVES_IN_PLACE plane4, plane5, r1
    SWAP_HALVES_IN_PLACE plane6, plane7, r1
    STORE_WORDS words, plane4, plane5, plane6, plane7, r1, r2, r3

    POP_REGS r2-r3
    SPLIT_PLANES plane0, plane4
    SPLIT_PLANES plane1, plane5
    SPLIT_PLANES plane2, plane6
    SPLIT_PLANES plane3, plane7
    stmdb   r2!, {PLANES}
    adds    r3, #1
    subs    r1, r2, words
    cmp     r1, #COLUMN_KEY_SIZE
    bne     1b
    RETURN_ERASED

    IN_FRAME 8, r4-r11, lr
.Ltwo_phases_on:                        // keeps the flags
    SWAP_BITS plane0, plane2, 0xff00ff00, 0
    SWAP_BITS plane1, plane3, 0xff00ff00, 0
    bx      lr
END_FUNCTION allaes_bitsliced_slice_keys

#endif
#endif
