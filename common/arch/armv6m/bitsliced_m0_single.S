/* One constant-time block on Cortex-M0, in r4..r7, in two thirds of the time of a pair.
 *
 * Word i holds bit planes i and i + 4, one in each half, and the rounds keep them in the tower basis of the S-box.
 * The byte that enters at row r and column c stays at bit 4c + (r - c) mod 4 of its half, but the high half has its
 * two bytes exchanged, so that `rev` exchanges the halves. ShiftRows is skipped, as for a pair. In phase t, the next
 * row of a column is then t nibbles on, and 1 - t bits on within the nibble.
 *
 * The steps have the frame and the conventions of bitsliced_m0.inc, and destroy the homes. */
#include "../asm.inc"
#if defined(ALLAES_HAS_ARMV6M_BITSLICED) && defined(ALLAES_PROFILE_FAST)
#include "bitsliced_m0.inc"
#include "two_lane_add_times2.gen.inc"
#include "two_lane_add_times4.gen.inc"
#include "two_lane_from_tower.gen.inc"
#include "two_lane_inv_sbox.gen.inc"
#include "two_lane_sbox.gen.inc"
#include "two_lane_to_tower.gen.inc"

below   .req r0
scratch .req r1
mask    .req r2                         // that of the phase
pairs   .req r3                         // MASK_33
key     .req r12                        // the form for a lone block of the round key last added

#define STATE r4, r5, r6, r7, r0, r1, r2, r3
#define PARKED r8, r9, r10, r11

// ---- Between columns and planes ----

// Turns column c by `way` * c bytes. Destroys r0.
.macro SKEW way
    movs    r0, #16
    rors    r6, r0
    movs    r0, #16 - 8 * \way
    rors    r5, r0
    movs    r0, #16 + 8 * \way
    rors    r7, r0
.endm

// Exchanges one bit of the words' index with one of the position. Takes MASK_F0 in r3, and destroys r0 and r1.
.macro EXCHANGE distance
    .if \distance == 1
        ldr     r1, [sp, #MASK_55]
    .elseif \distance == 2
        ldr     r1, [sp, #MASK_33]
    .elseif \distance == 4
        lsrs    r1, r3, #4
    .else
        movs    r1, #0xff
        lsls    r0, r1, #24 - \distance
        orrs    r1, r0
    .endif
    .if \distance == 1 || \distance == 8
        SWAP_BITS r4, r6, r1, \distance
        SWAP_BITS r5, r7, r1, \distance
    .else
        SWAP_BITS r4, r5, r1, \distance
        SWAP_BITS r6, r7, r1, \distance
    .endif
.endm

.macro MIRROR_HIGH_PLANES
    rev16   r5, r5
    rev16   r7, r7
.endm

/* Turns the columns in r4..r7 into the state. Keeps the homes. */
FUNCTION allaes_m0_pack_single
    SKEW    1
    ldr     r3, [sp, #MASK_F0]
    EXCHANGE 8
    EXCHANGE 1
    EXCHANGE 4
    MIRROR_HIGH_PLANES
    EXCHANGE 16
    EXCHANGE 2
    mov     r0, r5
    mov     r5, r6
    mov     r6, r0
    M0_TWO_LANE_TO_TOWER STATE
    bx      lr
END_FUNCTION allaes_m0_pack_single

FUNCTION allaes_m0_unpack_single
    M0_TWO_LANE_FROM_TOWER STATE
    mov     r0, r5
    mov     r5, r6
    mov     r6, r0
    ldr     r3, [sp, #MASK_F0]
    EXCHANGE 2
    EXCHANGE 16
    MIRROR_HIGH_PLANES
    EXCHANGE 4
    EXCHANGE 1
    EXCHANGE 8
    SKEW    -1
    bx      lr
END_FUNCTION allaes_m0_unpack_single

// ---- MixColumns, which is 2u + v, with R the move to the next row, u = (1 + R) x and v = R x + R^2 u ----

// below = the bits of `below` under `stay`, and elsewhere those of scratch.
.macro MERGE stay
    eors    below, scratch
    ands    below, \stay
    eors    below, scratch
.endm

.macro TURN_NIBBLES word, bits, stay    // below = each nibble of `word`, rotated right
    lsls    scratch, \word, #4 - \bits
    lsrs    below, \word, #\bits
    MERGE   \stay
.endm

.macro NEXT_ROW word, phase             // below = R word
    .if \phase == 0
        TURN_NIBBLES \word, 1, mask
    .elseif \phase == 1
        rev16   scratch, \word
        lsls    scratch, #4
        lsrs    below, \word, #4
        MERGE   mask
    .elseif \phase == 2
        rev16   below, \word
        TURN_NIBBLES below, 3, mask
    .else
        TURN_NIBBLES \word, 2, pairs
        lsls    scratch, below, #4
        rev16   below, below
        lsrs    below, #4
        MERGE   mask
    .endif
.endm

.macro SPLIT_WORD word, parked, phase   // word = u, and parked = v
    NEXT_ROW \word, \phase
    eors    \word, below
    .if \phase & 1
        rev16   scratch, \word
    .else
        lsrs    scratch, \word, #2
        ands    scratch, pairs
        eors    below, scratch
        lsls    scratch, \word, #2
        bics    scratch, pairs
    .endif
    eors    below, scratch
    mov     \parked, below
.endm

.macro SPLIT phase
    .if \phase != 1
        ldr     pairs, [sp, #MASK_33]
    .endif
    .if \phase & 1
        ldr     mask, [sp, #MASK_F0]
        lsrs    mask, #4
    .elseif \phase == 0
        ldr     mask, [sp, #MASK_55]
        orrs    mask, pairs
    .else
        ldr     mask, [sp, #MASK_55]
        ands    mask, pairs
    .endif
    SPLIT_WORD r4, r8, \phase
    SPLIT_WORD r5, r9, \phase
    SPLIT_WORD r6, r10, \phase
    SPLIT_WORD r7, r11, \phase
.endm

// After SPLIT: completes MixColumns, and adds the round key that is `way` on from the last.
.macro FINISH_ROUND way
    M0_TWO_LANE_ADD_TIMES2 STATE, PARKED
    mov     r3, key
    \way    r3, #ROUND_KEY_SIZE
    mov     key, r3
    ADD_FOUR_WORDS
.endm

.macro SUBSTITUTE_SINGLE circuit
    .if \circuit\()_SPILL > SCRATCH_SIZE
        .error "the S-box spills more than SCRATCH_SIZE"
    .endif
    \circuit STATE, PARKED, SCRATCH
.endm

.macro ADD_OPPOSITE_ROW word, parked, phase     // parked = word, and word = (1 + R^2) word
    mov     \parked, \word
    .if \phase & 1
        rev16   below, \word
        eors    \word, below
    .else
        lsrs    below, \word, #2
        eors    \word, below
        ands    \word, pairs
        lsls    below, \word, #2
        orrs    \word, below
    .endif
.endm

// Multiplies by 1 + 4 (1 + R^2), after which MixColumns completes InvMixColumns.
.macro INVERSE_SPLIT phase
    .if (\phase & 1) == 0
        ldr     pairs, [sp, #MASK_33]
    .endif
    ADD_OPPOSITE_ROW r4, r8, \phase
    ADD_OPPOSITE_ROW r5, r9, \phase
    ADD_OPPOSITE_ROW r6, r10, \phase
    ADD_OPPOSITE_ROW r7, r11, \phase
    bl      .Ladd_times4
    SPLIT   \phase
.endm

// ---- The rounds. Like those of a pair, they leave the outer keys and LATE_ROWS to the caller. ----

FUNCTION allaes_m0_encrypt_single
    SAVE_RETURN
    ldr     r0, [sp, #FIRST_KEY]
    mov     key, r0
    bl      allaes_m0_pack_single
    bl      .Lsubstitute
1:  SPLIT   1
    bl      .Lround
    ldr     r0, [sp, #LAST_KEY]
    subs    r0, #16
    cmp     r0, key
    beq     2f
    SPLIT   2
    bl      .Lround
    b       3f
2:  bl      allaes_m0_unpack_single
    RETURN_FROM_STEP
3:  SPLIT   3
    bl      .Lround
    ldr     r0, [sp, #LAST_KEY]
    subs    r0, #16
    cmp     r0, key
    beq     2b
    SPLIT   0
    bl      .Lround
    b       1b

    IN_FRAME 0
.Lround:
    FINISH_ROUND adds
.Lsubstitute:
    SUBSTITUTE_SINGLE M0_TWO_LANE_SBOX
    bx      lr
END_FUNCTION allaes_m0_encrypt_single

FUNCTION allaes_m0_decrypt_single
    SAVE_RETURN
    ldr     r0, [sp, #LAST_KEY]
    adds    r0, #PLANES_SIZE
    mov     key, r0
    bl      allaes_m0_pack_single
    bl      .Linverse_substitute
    ldr     r0, [sp, #LATE_ROWS]
    cmp     r0, #0
    beq     1f
    b       2f
1:  INVERSE_SPLIT 3
    bl      .Linverse_round
    INVERSE_SPLIT 2
    bl      .Linverse_round
2:  INVERSE_SPLIT 1
    bl      .Linverse_round
    ldr     r0, [sp, #FIRST_KEY]
    adds    r0, #ROUND_KEY_SIZE
    cmp     r0, key
    beq     3f
    INVERSE_SPLIT 0
    bl      .Linverse_round
    b       1b
3:  bl      allaes_m0_unpack_single
    RETURN_FROM_STEP

    IN_FRAME 0
.Ladd_times4:
    M0_TWO_LANE_ADD_TIMES4 STATE, PARKED
    bx      lr
.Linverse_round:
    FINISH_ROUND subs
.Linverse_substitute:
    SUBSTITUTE_SINGLE M0_TWO_LANE_INV_SBOX
    bx      lr
END_FUNCTION allaes_m0_decrypt_single

#endif
