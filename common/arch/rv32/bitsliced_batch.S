/* The rounds of constant-time CTR on RV32I, on a batch of eight blocks. bitsliced_ctr.c drives them, and erases the
 * stack and the scratch registers afterwards. No branch or address depends on a secret.
 *
 * The state is 32 words, state[row][plane]: byte c of a word is column c, and bit b of that byte is block b. So
 * MixColumns is plain XORs between words, and ShiftRows is one rotation of each word outside row 0, as in the
 * barrel-shiftrows form of Adomnicai and Peyrin (TCHES 2021). Two rows are in registers, and two on the stack. */
#include "../asm.inc"

#ifdef ALLAES_HAS_RV32I_BITSLICED
#include "sbox.gen.inc"

// Every register but sp, gp and tp is in use. Interrupt handlers rely on those three.
#define ACTIVE_FROM_TOP a7, a6, a5, a4, a3, a2, a1, a0  /* the row that the S-box works on; a0 is plane 0 */
#define keys    s0                      /* the next wide round key */
#define tmp_a   t0                      /* the ten temporaries: the S-box destroys them all */
#define tmp_b   t1
#define in_0    t2                      /* MixColumns: this plane of rows 0 and 2 */
#define in_2    t3
#define out_1   t4                      /* MixColumns: the unfinished plane of rows 1 and 3 */
#define out_3   t5
#define top_0   t6                      /* MixColumns: plane 7 of each row XOR the row below */
#define top_1   s1
#define top_2   s10
#define top_3   s11

// Runs `step plane, active, held, ...` on each plane. `held` is the second row in registers.
.macro EACH_PLANE step, arguments:vararg
    \step   0, a0, s2, \arguments
    \step   1, a1, s3, \arguments
    \step   2, a2, s4, \arguments
    \step   3, a3, s5, \arguments
    \step   4, a4, s6, \arguments
    \step   5, a5, s7, \arguments
    \step   6, a6, s8, \arguments
    \step   7, a7, s9, \arguments
.endm

.equ ROW, 32                            // bytes in a row of the state or of a wide key
.equ STATE, 0
.equ KEYSTREAM, STATE + 4 * ROW
.equ LAST_KEY, KEYSTREAM + 4
.equ SAVED, LAST_KEY + 4                // ra and s0 to s11
.equ SPILL, SAVED + 13 * 4
.equ FRAME, (SPILL + SBOX_SPILL + 15) & -16

.macro SAVED_REGISTERS access
    \access ra, SAVED(sp)
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
    \access s\n, (SAVED + 4 + 4 * \n)(sp)
    .endr
.endm

// ---- Rounds 1 and 2, in which only one byte and then one column vary ----

// Round 1's varying byte v adds (v, v, 3v, 2v) to the rows of column 0. That column goes in one word, each row in the
// byte where round 2's ShiftRows will put it, which makes (v, 2v, 3v, v). This sets held to v in bytes 1 and 2, for
// doubling, and active to the constant part XOR v in bytes 0, 2 and 3.
.macro SPREAD_BYTE plane, active, held, varying, constant
    lbu     tmp_a, (4 * \plane)(\varying)
    lw      \active, (4 * \plane)(\constant)
    slli    \held, tmp_a, 8
    xor     \active, \active, tmp_a
    slli    tmp_b, \held, 8
    or      \held, \held, tmp_b
    slli    tmp_b, \held, 8
    xor     \active, \active, tmp_b
.endm

// active ^= 2 * held in GF(2^8).
.macro ADD_DOUBLED_HELD
    xor     a1, a1, s2
    xor     a2, a2, s3
    xor     a3, a3, s4
    xor     a4, a4, s5
    xor     a5, a5, s6
    xor     a6, a6, s7
    xor     a7, a7, s8
    .irp active, a0, a1, a3, a4
    xor     \active, \active, s9
    .endr
.endm

// Gives each byte of that column to its row, with zeros for the rest, in the places where MixColumns takes them.
.macro SPLIT_COLUMN plane, active, held, byte_1, byte_2, byte_3
    andi    tmp_a, \active, 0xff
    and     tmp_b, \active, \byte_2
    sw      tmp_a, (STATE + 4 * \plane)(sp)
    sw      tmp_b, (STATE + 2 * ROW + 4 * \plane)(sp)
    and     \held, \active, \byte_3
    and     \active, \active, \byte_1
.endm

// ---- MixColumns: from rows 0 and 2 on the stack, 1 held and 3 active, to 0 active, 2 held, and 1 and 3 on the stack
//
// With pair_r = row r XOR row r + 1, the new row r is 2 pair_r XOR the three other rows. Doubling moves pair_r up a
// plane, so the planes are taken from the top down, and each one finishes the plane above it.

// Loads a plane and sets the four pairs.
.macro PAIRS plane, active, held, pair_0, pair_1, pair_2, pair_3, active_above, held_above
    lw      in_0, (STATE + 4 * \plane)(sp)
    lw      in_2, (STATE + 2 * ROW + 4 * \plane)(sp)
    xor     \pair_0, in_0, \held
    xor     \pair_2, in_2, \active
    .ifnb \active_above
    xor     \active_above, \active_above, \pair_0
    xor     \held_above, \held_above, \pair_2
    .endif
    xor     \pair_1, \held, in_2
    xor     \pair_3, \active, in_0
.endm

// Sets each row to the XOR of the three others.
.macro OTHER_ROWS active, held, pair_1, pair_3
    xor     \active, \active, \pair_1
    xor     \held, \held, \pair_3
    xor     out_1, in_2, \pair_3
    xor     out_3, in_0, \pair_1
.endm

.macro STORE_ODD_ROWS plane
    sw      out_1, (STATE + ROW + 4 * \plane)(sp)
    sw      out_3, (STATE + 3 * ROW + 4 * \plane)(sp)
.endm

.macro MIX_TOP_PLANE active, held
    PAIRS   7, \active, \held, top_0, top_1, top_2, top_3
    OTHER_ROWS \active, \held, top_1, top_3
.endm

.macro MIX_PLANE plane, active, held, active_above, held_above
    PAIRS   \plane, \active, \held, tmp_a, tmp_a, tmp_b, tmp_b, \active_above, \held_above
    xor     out_1, out_1, tmp_a
    xor     out_3, out_3, tmp_b
    STORE_ODD_ROWS (\plane + 1)
    OTHER_ROWS \active, \held, tmp_a, tmp_b
    .if (0x1b >> \plane) & 1            // the top plane comes back in here
    xor     \active, \active, top_0
    xor     out_1, out_1, top_1
    xor     \held, \held, top_2
    xor     out_3, out_3, top_3
    .endif
.endm

// ---- AddRoundKey before the S-box, and ShiftRows after it. Both move a row between its places at no cost. ----

// active = the key XOR a row, which is in `active`, in `held` or on the `stack`.
.macro ADD_KEY plane, active, held, row, place
    lw      tmp_a, (ROW * \row + 4 * \plane)(keys)
    .ifc \place, stack
    lw      \active, (STATE + ROW * \row + 4 * \plane)(sp)
    .endif
    .ifc \place, held
    xor     \active, \held, tmp_a
    .else
    xor     \active, \active, tmp_a
    .endif
.endm

.macro STORE_ACTIVE plane, active, held, row
    sw      \active, (STATE + ROW * \row + 4 * \plane)(sp)
.endm

.macro STORE_HELD plane, active, held, row
    sw      \held, (STATE + ROW * \row + 4 * \plane)(sp)
.endm

// A rotation by two columns is two half-word stores.
.macro SHIFT_TO_STACK plane, active, held, row
    srli    tmp_a, \active, 16
    sh      \active, (STATE + ROW * \row + 4 * \plane + 2)(sp)
    sh      tmp_a, (STATE + ROW * \row + 4 * \plane)(sp)
.endm

.macro SHIFT_TO plane, active, held, row, place
    srli    tmp_a, \active, 8 * \row
    slli    \active, \active, 32 - 8 * \row
    .ifc \place, held
    or      \held, \active, tmp_a
    .else
    or      \active, \active, tmp_a
    .endif
.endm

// ---- From planes to bytes ----

.macro LOAD_WITH_KEY plane, active, held, row_address
    lw      \active, (4 * \plane)(\row_address)
    lw      tmp_a, (4 * \plane)(keys)
    xor     \active, \active, tmp_a
.endm

// Swaps the bits of `low` at mask << distance with the bits of `high` at mask.
.macro SWAP_BITS low, high, distance, mask
    srli    tmp_a, \low, \distance
    xor     tmp_a, tmp_a, \high
    and     tmp_a, tmp_a, \mask
    xor     \high, \high, tmp_a
    slli    tmp_a, tmp_a, \distance
    xor     \low, \low, tmp_a
.endm

// One level of an 8 by 8 transposition: swaps between each of four pairs of words.
.macro SWAP_PAIRS distance, mask, low_0, high_0, low_1, high_1, low_2, high_2, low_3, high_3
    SWAP_BITS \low_0, \high_0, \distance, \mask
    SWAP_BITS \low_1, \high_1, \distance, \mask
    SWAP_BITS \low_2, \high_2, \distance, \mask
    SWAP_BITS \low_3, \high_3, \distance, \mask
.endm

// After the transposition a word is one row of one block.
.macro SCATTER_ROW block, active, held, address
    sb      \active, (16 * \block)(\address)
    .irp column, 1, 2, 3
    srli    \active, \active, 8
    sb      \active, (16 * \block + 4 * \column)(\address)
    .endr
.endm

/* allaes_rv32_batch: eight blocks of keystream. Its arguments are those of the prototype in bitsliced_ctr.c. */
FUNCTION allaes_rv32_batch
    addi    sp, sp, -FRAME
    SAVED_REGISTERS sw
    sw      a0, KEYSTREAM(sp)
    sw      a4, LAST_KEY(sp)
    mv      keys, a3
    mv      in_0, a1
    mv      in_2, a2

    EACH_PLANE SPREAD_BYTE, in_0, in_2
    ADD_DOUBLED_HELD
    jal     .Lsub_bytes
    li      top_1, 0xff00
    li      top_2, 0xff0000
    li      top_3, 0xff000000
    EACH_PLANE SPLIT_COLUMN, top_1, top_2, top_3

.Lround:
    MIX_TOP_PLANE a7, s9
    MIX_PLANE 6, a6, s8, a7, s9
    MIX_PLANE 5, a5, s7, a6, s8
    MIX_PLANE 4, a4, s6, a5, s7
    MIX_PLANE 3, a3, s5, a4, s6
    MIX_PLANE 2, a2, s4, a3, s5
    MIX_PLANE 1, a1, s3, a2, s4
    MIX_PLANE 0, a0, s2, a1, s3
    STORE_ODD_ROWS 0

    EACH_PLANE ADD_KEY, 0, active
    jal     .Lsub_bytes
    EACH_PLANE STORE_ACTIVE, 0
    EACH_PLANE ADD_KEY, 2, held
    jal     .Lsub_bytes
    EACH_PLANE SHIFT_TO_STACK, 2
    EACH_PLANE ADD_KEY, 1, stack
    jal     .Lsub_bytes
    EACH_PLANE SHIFT_TO, 1, held
    EACH_PLANE ADD_KEY, 3, stack
    jal     .Lsub_bytes
    lw      tmp_b, LAST_KEY(sp)
    EACH_PLANE SHIFT_TO, 3, active
    addi    keys, keys, 4 * ROW
    bne     keys, tmp_b, .Lround

#define row_address in_0
#define rows_end    in_2
#define out         out_1
    EACH_PLANE STORE_HELD, 1
    EACH_PLANE STORE_ACTIVE, 3
    lw      out, KEYSTREAM(sp)
    addi    row_address, sp, STATE
    addi    rows_end, sp, STATE + 4 * ROW
    li      top_0, 0x55555555
    li      top_1, 0x33333333
    li      top_2, 0x0f0f0f0f
.Loutput_row:
    EACH_PLANE LOAD_WITH_KEY, row_address
    SWAP_PAIRS 1, top_0, a0, a1, a2, a3, a4, a5, a6, a7
    SWAP_PAIRS 2, top_1, a0, a2, a1, a3, a4, a6, a5, a7
    SWAP_PAIRS 4, top_2, a0, a4, a1, a5, a2, a6, a3, a7
    EACH_PLANE SCATTER_ROW, out
    addi    out, out, 1
    addi    keys, keys, ROW
    addi    row_address, row_address, ROW
    bne     row_address, rows_end, .Loutput_row

    SAVED_REGISTERS lw
    addi    sp, sp, FRAME
    ret

// The S-box on the active row, in place. One copy, called five times, keeps the kernel near 3 KB.
.Lsub_bytes:
    SBOX    ACTIVE_FROM_TOP, t0, t1, t2, t3, t4, t5, t6, s1, s10, s11, SPILL
    ret
END_FUNCTION allaes_rv32_batch

#endif
