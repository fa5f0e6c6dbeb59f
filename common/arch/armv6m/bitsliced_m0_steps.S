/* The steps of a round on Cortex-M0, and the moves of blocks. bitsliced_m0.inc has their conventions. */
#include "../asm.inc"
#ifdef ALLAES_HAS_ARMV6M_BITSLICED
#include "bitsliced_m0.inc"
#include "sbox.gen.inc"

/* Fills the frame, from the blocks in r0, the key in r1, out in r2, in in r3 and the rounds in r4. */
FUNCTION allaes_m0_fill_frame
    lsls    r5, r4, #5
    .if ROUND_KEY_SIZE > 32
        lsls    r6, r4, #4
        adds    r5, r6
    .endif
    subs    r5, #ROUND_KEY_SIZE - OUTER_KEY_SIZE
    adds    r5, r1
    str     r1, [sp, #FIRST_KEY]
    str     r5, [sp, #LAST_KEY]
    str     r2, [sp, #OUT]
    str     r3, [sp, #IN]
    str     r0, [sp, #BLOCKS]
    lsls    r0, #4
    adds    r0, r3
    str     r0, [sp, #IN_END]
    movs    r0, #1
    lsls    r1, r0, #16
    adds    r1, r0                      // 0x00010001
    lsls    r0, r1, #8
    lsls    r2, r1, #16
    subs    r2, r0                      // 0xff00ff00
    lsls    r4, #30
    asrs    r4, #31
    ands    r2, r4
    str     r2, [sp, #LATE_ROWS]
    adds    r0, r1                      // 0x01010101
    lsls    r1, r0, #6
    subs    r1, r0
    str     r1, [sp, #MASK_3F]
    lsls    r1, r0, #2
    subs    r2, r1, r0
    str     r2, [sp, #MASK_03]
    adds    r1, r0
    lsls    r3, r1, #4
    adds    r3, r1
    str     r3, [sp, #MASK_55]
    lsls    r3, r2, #4
    adds    r2, r3
    str     r2, [sp, #MASK_33]
    lsls    r2, r3, #2
    adds    r2, r3
    str     r2, [sp, #MASK_F0]
    bx      lr
END_FUNCTION allaes_m0_fill_frame

// Copies a block at any address. Destroys r1 and r3.
.macro COPY_BYTES to, from
#ifdef ALLAES_PROFILE_FAST
    .irp byte, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
        ldrb    r1, [\from, #\byte]
        strb    r1, [\to, #\byte]
    .endr
#else
    movs    r3, #15
9:  ldrb    r1, [\from, r3]
    strb    r1, [\to, r3]
    subs    r3, #1
    bpl     9b
#endif
.endm

/* Reads the block at IN into r4..r7, and advances IN. At IN_END, IN and OUT first move to SPARE. */
FUNCTION allaes_m0_read_block
    ldr     r0, [sp, #IN]
    ldr     r1, [sp, #IN_END]
    cmp     r0, r1
    beq     3f
    lsls    r1, r0, #30
    bne     1f
2:  ldm     r0!, {r4-r7}
    str     r0, [sp, #IN]
    bx      lr
3:  ldr     r0, [sp, #SPARE]
    str     r0, [sp, #OUT]
    b       2b
1:  add     r4, sp, #SCRATCH
    COPY_BYTES r4, r0
    ldm     r4, {r4-r7}
    adds    r0, #16
    str     r0, [sp, #IN]
    bx      lr
END_FUNCTION allaes_m0_read_block

/* Writes r4..r7 to the block at OUT, advances OUT, and counts BLOCKS down. Sets Z if that was the last. */
FUNCTION allaes_m0_write_block
    ldr     r0, [sp, #OUT]
    lsls    r1, r0, #30
    bne     2f
    stm     r0!, {r4-r7}
1:  ldr     r1, [sp, #BLOCKS]
    subs    r1, #1
    str     r0, [sp, #OUT]
    str     r1, [sp, #BLOCKS]
    bx      lr
2:  add     r2, sp, #SCRATCH
    stm     r2!, {r4-r7}
    subs    r2, #16
    COPY_BYTES r0, r2
    adds    r0, #16
    b       1b
END_FUNCTION allaes_m0_write_block

// Leaves four homes in r4..r7, with the 4 by 4 squares of bits transposed.
.macro TRANSPOSE_FOUR first, second, third, fourth
    FETCH   r4, \first
    FETCH   r5, \second
    FETCH   r6, \third
    FETCH   r7, \fourth
    SWAP_BITS r4, r5, r1, 1
    SWAP_BITS r6, r7, r1, 1
    SWAP_BITS r4, r6, r2, 2
    SWAP_BITS r5, r7, r2, 2
.endm

.macro SWAP_NIBBLES reg, low, high
    FETCH   r2, \high
    SWAP_BITS \reg, r2, r1, 4
    KEEP    \reg, \low
    KEEP    r2, \high
.endm

/* Turns columns into planes, or planes into columns. */
FUNCTION allaes_m0_transpose
    ldr     r1, [sp, #MASK_55]
    ldr     r2, [sp, #MASK_33]
    TRANSPOSE_FOUR 4, 5, 6, 7
    KEEP    r4, 4
    KEEP    r5, 5
    KEEP    r6, 6
    KEEP    r7, 7
    TRANSPOSE_FOUR 0, 1, 2, 3
    ldr     r1, [sp, #MASK_F0]
    lsrs    r1, #4
    SWAP_NIBBLES r4, 0, 4
    SWAP_NIBBLES r5, 1, 5
    SWAP_NIBBLES r6, 2, 6
    SWAP_NIBBLES r7, 3, 7
    bx      lr
END_FUNCTION allaes_m0_transpose

/* SubBytes, without the constant. */
FUNCTION allaes_m0_sub_bytes
    SUBSTITUTE SBOX
    bx      lr
END_FUNCTION allaes_m0_sub_bytes

key         .req r0
eight       .req r1
nibbles     .req r2                     // MASK_F0
unwrapped   .req r3                     // in odd phases, a mask for TURN_ROWS
top         .req r3                     // in even phases; the odd ones have no register for it
pair        .req r4
spare       .req r5

// With R the move to the next row of each column: pair = (1 + R) plane, and `sum` = R plane + key. Destroys spare.
.macro START_PLANE sum, plane, phase
    FETCH   pair, \plane
    .if \phase == 0
        movs    \sum, pair
    .elseif \phase == 2
        TURN_ROWS \sum, pair, 2, nibbles, spare, inverted=1
    .else
        TURN_ROWS \sum, pair, \phase, unwrapped, spare
    .endif
    rors    \sum, eight
    eors    pair, \sum
    ldr     spare, [key, #4 * \plane]
    eors    \sum, spare
.endm

// sum += R^2 pair, and the top plane's pair where doubling reduces by 0x1b. Destroys pair and spare.
.macro FINISH_PLANE sum, plane, phase
    .if \phase & 1
        TURN_ROWS spare, pair, 2, nibbles, pair, inverted=1
        rors    spare, nibbles
        eors    \sum, spare
    .else
        rors    pair, nibbles
        eors    \sum, pair
    .endif
    .if 0x1b >> \plane & 1
        .if \phase & 1
            ldr     spare, [sp, #SCRATCH]
            eors    \sum, spare
        .else
            eors    \sum, top
        .endif
    .endif
.endm

// Doubling adds each plane's pair to the sum of the plane above, which is then complete.
.macro MIX_PLANE sum, plane, upper_sum, upper_plane, phase
    START_PLANE \sum, \plane, \phase
    eors    \upper_sum, pair
    KEEP    \upper_sum, \upper_plane
    FINISH_PLANE \sum, \plane, \phase
.endm

/* MixColumns, which is 2 (1 + R) + R + R^2 (1 + R), then AddRoundKey. Advances ROUND_KEY. */
.irp phase, 0, 1, 2, 3
FUNCTION allaes_m0_mix_phase\phase
    ldr     key, [sp, #ROUND_KEY]
    movs    eight, #8
    ldr     nibbles, [sp, #MASK_F0]
    .if \phase == 1
        ldr     unwrapped, [sp, #MASK_3F]
    .elseif \phase == 3
        ldr     unwrapped, [sp, #MASK_03]
    .endif
    START_PLANE r7, 7, \phase
    .if \phase & 1
        str     pair, [sp, #SCRATCH]
    .else
        movs    top, pair
    .endif
    FINISH_PLANE r7, 7, \phase
    MIX_PLANE r6, 6, r7, 7, \phase
    MIX_PLANE r7, 5, r6, 6, \phase
    MIX_PLANE r6, 4, r7, 5, \phase
    MIX_PLANE r7, 3, r6, 4, \phase
    MIX_PLANE r6, 2, r7, 3, \phase
    MIX_PLANE r7, 1, r6, 2, \phase
    MIX_PLANE r6, 0, r7, 1, \phase
    KEEP    r6, 0
    adds    key, #ROUND_KEY_SIZE
    str     key, [sp, #ROUND_KEY]
    bx      lr
END_FUNCTION allaes_m0_mix_phase\phase
.endr

#endif
