/* Constant-time CTR on Cortex-M0.
 *
 * Within a run of counters that differ in their last byte alone, most of rounds 1 and 2 stays the same:
 *   each run, up to 256 blocks  does both rounds with the S-boxes that see that byte forced to 0: BASE1 and BASE2;
 *   each batch, 32 blocks       does round 1's one varying S-box, a block to a bit: SUBBED1;
 *   each group, 8 blocks        mixes a byte of SUBBED1 into BASE1, and does round 2's four varying S-boxes: SUBBED2;
 *   each pair                   mixes a column of SUBBED2 into BASE2, and goes on from round 3.
 * A base is added in the place of a round key. Only the fast profile does this: elsewhere a run is a pair. */
#include "../asm.inc"
#ifdef ALLAES_HAS_ARMV6M_BITSLICED
#include "bitsliced_m0.inc"

.equ MOST_UNCACHED_BLOCKS, 7            // beyond it, the cache repays its set-up

.equ COUNTER, FRAME
.equ NEXT_COUNT, COUNTER + 4            // the last 32 bits of the counter, as a number, where the next run starts
.equ LATER_BLOCKS, NEXT_COUNT + 4       // those after this run; BLOCKS has the rest of this one
#ifdef ALLAES_PROFILE_FAST
.equ COUNT, LATER_BLOCKS + 4            // where this run starts
.equ RUN_DONE, COUNT + 4
.equ DIAGONAL, RUN_DONE + 4             // round 1 leaves its varying column here, since ShiftRows is skipped
.equ BASE1, DIAGONAL + 4
.equ BASE2, BASE1 + 32
.equ SUBBED1, BASE2 + 32
.equ SUBBED2, SUBBED1 + 32
.equ CTR_FRAME, SUBBED2 + 32
#else
.equ CTR_FRAME, LATER_BLOCKS + 4
#endif

.macro SAVE_PLANES slot
    add     r0, sp, #\slot
    bl      .Lsave_planes
.endm

// Does MixColumns with the planes at `slot` for a round key.
.macro MIX_INTO slot, phase
    add     r0, sp, #\slot
    str     r0, [sp, #ROUND_KEY]
    bl      allaes_m0_mix_phase\phase
.endm

// reg = 0x01010101. Destroys `scratch`.
.macro LOW_BITS reg, scratch
    ldr     \reg, [sp, #MASK_03]
    lsrs    \scratch, \reg, #1
    ands    \reg, \scratch
.endm

// Sets a plane to the column of `reg` at bit r2, moved to the diagonal r1. r3 is MASK_03. Destroys r0 and `reg`.
.macro TO_DIAGONAL reg, plane
    lsrs    \reg, r2
    ands    \reg, r3
    lsls    r0, \reg, #2
    orrs    \reg, r0
    lsls    r0, \reg, #4
    orrs    \reg, r0
    ands    \reg, r1
    KEEP    \reg, \plane
.endm

// XORs one block with its keystream, and sets Z if it was the last of BLOCKS.
.macro XOR_BLOCK column0, column1, column2, column3
    bl      allaes_m0_read_block
    ADD_OUTER_KEY LAST_KEY
    ldr     r3, [sp, #LATE_ROWS]
    FETCH   r0, \column0
    FETCH   r1, \column2
    SWAP_ROWS r0, r1, r3, r2
    eors    r4, r0
    eors    r6, r1
    FETCH   r0, \column1
    FETCH   r1, \column3
    SWAP_ROWS r0, r1, r3, r2
    eors    r5, r0
    eors    r7, r1
    bl      allaes_m0_write_block
.endm

KERNEL_BODY allaes_m0_ctr32
    OPEN_FRAME CTR_FRAME
    str     r1, [sp, #COUNTER]
    ldr     r1, [r1, #12]
    rev     r1, r1
    str     r1, [sp, #NEXT_COUNT]
    movs    r1, r0
    ldr     r0, [sp, #CTR_FRAME + SAVED_REGISTERS]
    ldr     r5, [sp, #CTR_FRAME + SAVED_REGISTERS + 4]
    str     r5, [sp, #SPARE]
    cmp     r5, #1
    movs    r5, #0
    adcs    r5, r0
    str     r5, [sp, #LATER_BLOCKS]
    bl      allaes_m0_fill_frame

.Lrun:
    ldr     r0, [sp, #LATER_BLOCKS]
    ldr     r1, [sp, #NEXT_COUNT]
    movs    r2, #2
#ifdef ALLAES_PROFILE_FAST
    str     r1, [sp, #COUNT]
    cmp     r0, #MOST_UNCACHED_BLOCKS   // first, because a short call's counter may be secret
    bls     1f
    mvns    r3, r1
    uxtb    r3, r3
    cmp     r3, #MOST_UNCACHED_BLOCKS
    blo     1f
    adds    r2, r3, #1
    cmp     r2, r0
    bls     2f
    movs    r2, r0
2:  lsrs    r2, #1                      // an odd block is left for the next run
    lsls    r2, #1
#endif
1:  cmp     r0, #1
    bne     2f
    movs    r2, #1
2:  subs    r0, r2
    adds    r3, r1, r2
    str     r0, [sp, #LATER_BLOCKS]
    str     r2, [sp, #BLOCKS]
    str     r3, [sp, #NEXT_COUNT]

    ldr     r4, [sp, #COUNTER]
    ldm     r4, {r4-r6}
    rev     r7, r1
    adds    r1, #1
    mov     r12, r1
    ADD_OUTER_KEY FIRST_KEY
#ifdef ALLAES_PROFILE_FAST
    ldr     r2, [sp, #BLOCKS]
    cmp     r2, #1
    bne     1f
    bl      allaes_m0_encrypt_single
    EACH_COLUMN KEEP, 1
    b       .Lsecond_block
1:
#endif
    EACH_COLUMN KEEP, 0
    mov     r7, r12
    rev     r7, r7
    eors    r7, r3
    EACH_COLUMN KEEP, 1
#ifdef ALLAES_PROFILE_FAST
    cmp     r2, #2
    bhi     .Lcached_run
#endif
    bl      allaes_m0_encrypt_pair

.Lkeystream:
    XOR_BLOCK 0, 2, 4, 6
#ifndef ALLAES_PROFILE_FAST
    beq     1f
#endif
.Lsecond_block:
    XOR_BLOCK 1, 3, 5, 7
#ifdef ALLAES_PROFILE_FAST
    beq     1f
    b       .Lcached_pair
#endif
1:  ldr     r0, [sp, #LATER_BLOCKS]
    cmp     r0, #0
    beq     1f
    b       .Lrun
1:  ldr     r5, [sp, #SPARE]
    cmp     r5, #0
    beq     1f
    movs    r5, #SPARE_DONE
1:  CLOSE_FRAME CTR_FRAME, r5

#ifdef ALLAES_PROFILE_FAST
.Lcached_run:
    movs    r0, #0
    str     r0, [sp, #RUN_DONE]
    movs    r0, #3
    lsls    r1, r0, #10
    adds    r0, r1
    lsls    r1, r0, #20
    adds    r0, r1
    str     r0, [sp, #DIAGONAL]
    BEGIN_ROUNDS
    bl      allaes_m0_sub_bytes
    movs    r0, #3
    lsls    r0, #30                     // row 3 of column 3
    bl      .Lclear_bits
    bl      allaes_m0_mix_phase1
    SAVE_PLANES BASE1
    bl      allaes_m0_sub_bytes
    ldr     r0, [sp, #DIAGONAL]
    bl      .Lclear_bits
    bl      allaes_m0_mix_phase2
    SAVE_PLANES BASE2

    LOW_BITS r4, r0                     // each byte of BASE1 becomes eight copies of its bit on the diagonal
    ldr     r5, [sp, #DIAGONAL]
    ldr     r0, [sp, #MASK_55]
    ands    r5, r0
    lsls    r6, r4, #7
    subs    r6, r4
    add     r2, sp, #BASE1
    add     r3, sp, #BASE1 + 32
1:  ldr     r0, [r2]
    ands    r0, r5
    adds    r0, r6                      // 0x7f carries the bit to the top of its byte
    lsrs    r0, #7
    ands    r0, r4
    lsls    r1, r0, #8
    subs    r1, r0
    stm     r2!, {r1}
    cmp     r2, r3
    bne     1b

.Lbatch:                                // home i gets the last bytes of blocks i, 8 + i, 16 + i and 24 + i
    ldr     r0, [sp, #COUNT]
    ldr     r1, [sp, #RUN_DONE]
    adds    r0, r1
    uxtb    r0, r0
    movs    r1, r0
    .irp row, 1, 2, 3                   // a byte that overflows is past the end of the run, as are those above it
        adds    r1, #8
        lsls    r2, r1, #8 * \row
        adds    r0, r2
    .endr
    ldr     r2, [sp, #FIRST_KEY]
    ldrb    r2, [r2, #15]
    SPREAD_BYTE r2, r1
    LOW_BITS r1, r3
    .irp plane, 0, 1, 2, 3, 4, 5, 6, 7
        movs    r3, r2
        eors    r3, r0
        KEEP    r3, \plane
        adds    r0, r1
    .endr
    bl      allaes_m0_transpose
    bl      allaes_m0_sub_bytes
    SAVE_PLANES SUBBED1
    movs    r0, #0

.Lgroup:                                // r0 = which of the batch's four; its pairs get a column each, in phase 0
    add     r1, sp, #SUBBED1
    adds    r1, r0
    .irp plane, 0, 1, 2, 3, 4, 5, 6, 7
        ldrb    r0, [r1, #4 * \plane]
        lsls    r0, #24
        KEEP    r0, \plane
    .endr
    MIX_INTO BASE1, 0
    bl      allaes_m0_sub_bytes
    SAVE_PLANES SUBBED2
    movs    r2, #0
    b       1f

.Lnext_group:
    lsls    r0, #27
    lsrs    r0, #30
    bne     .Lgroup
    b       .Lbatch

.Lcached_pair:
    ldr     r0, [sp, #RUN_DONE]
    adds    r0, #2
    str     r0, [sp, #RUN_DONE]
    movs    r2, #7
    ands    r2, r0
    beq     .Lnext_group
1:  ldr     r3, [sp, #MASK_03]          // r2 = where the pair is in each row
    ldr     r1, [sp, #DIAGONAL]
    add     r4, sp, #SUBBED2
    ldm     r4, {r4-r7}
    TO_DIAGONAL r4, 0
    TO_DIAGONAL r5, 1
    TO_DIAGONAL r6, 2
    TO_DIAGONAL r7, 3
    add     r4, sp, #SUBBED2 + 16
    ldm     r4, {r4-r7}
    TO_DIAGONAL r4, 4
    TO_DIAGONAL r5, 5
    TO_DIAGONAL r6, 6
    TO_DIAGONAL r7, 7
    MIX_INTO BASE2, 2
    ldr     r0, [sp, #FIRST_KEY]
    adds    r0, #OUTER_KEY_SIZE + 2 * ROUND_KEY_SIZE
    str     r0, [sp, #ROUND_KEY]
    bl      allaes_m0_finish_pair
    b       .Lkeystream

    IN_FRAME 0
.Lclear_bits:                           // those of r0, in every plane
    .irp plane, 0, 1, 2, 3, 4, 5, 6, 7
        FETCH   r1, \plane
        bics    r1, r0
        KEEP    r1, \plane
    .endr
    bx      lr

.Lsave_planes:                          // at r0
    FETCH   r4, 0
    FETCH   r5, 1
    FETCH   r6, 2
    FETCH   r7, 3
    stm     r0!, {r4-r7}
    FETCH   r4, 4
    FETCH   r5, 5
    FETCH   r6, 6
    FETCH   r7, 7
    stm     r0!, {r4-r7}
    bx      lr
#endif
END_FUNCTION allaes_m0_ctr32

/* allaes{128,192,256}_ctr32: XOR whole blocks with the keystream.
 * args:    r0 key[{464,560,656}] read, r1 counter[16] read, r2 out[16*blocks] write, r3 in[16*blocks] read,
 *          [sp] blocks, [sp+4] spare[16] update optional
 * returns: 0, or 6 if spare is written
 * needs:   blocks >= 1; key, counter and spare word-aligned; the low 32 counter bits do not wrap
 * overlap: out may equal in
 * secret:  key, in, out, spare; counter if blocks <= 7
 * timing:  constant (in longer calls the counter decides where runs end)
 * stack:   276 bytes; secrets erased on return */
KERNELS ctr32, allaes_m0_ctr32

#endif
