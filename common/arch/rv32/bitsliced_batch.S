/* The rounds of constant-time CTR on RV32I, on a batch of eight blocks. bitsliced_driver.c calls them, and erases the
 * stack and the scratch registers afterwards. No branch or address depends on a secret.
 *
 * The state is 32 words, state[row][plane]: byte c of a word is column c, and bit b of that byte is block b. So
 * MixColumns is plain XORs between words, and ShiftRows is one rotation of each word outside row 0, as in the
 * barrel-shiftrows form of Adomnicai and Peyrin (TCHES 2021). Two rows are in registers, and two on the stack. */
#include "../asm.inc"

#ifdef ALLAES_HAS_RV32I_BITSLICED
#include "sbox.gen.inc"

// Every register but sp, gp and tp is in use. Interrupt handlers rely on those three.
#define active0 a0                      /* the planes of the row that the S-box works on */
#define active1 a1
#define active2 a2
#define active3 a3
#define active4 a4
#define active5 a5
#define active6 a6
#define active7 a7
#define held0   s2                      /* the planes of a second row */
#define held1   s3
#define held2   s4
#define held3   s5
#define held4   s6
#define held5   s7
#define held6   s8
#define held7   s9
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
#define TEMPORARIES tmp_a, tmp_b, in_0, in_2, out_1, out_3, top_0, top_1, top_2, top_3

// Runs `step plane, active, held, ...` on each plane.
.macro EACH_PLANE step, arguments:vararg
    \step   0, active0, held0, \arguments
    \step   1, active1, held1, \arguments
    \step   2, active2, held2, \arguments
    \step   3, active3, held3, \arguments
    \step   4, active4, held4, \arguments
    \step   5, active5, held5, \arguments
    \step   6, active6, held6, \arguments
    \step   7, active7, held7, \arguments
.endm

.equ ROW, 32                            // bytes in a row of the state or of a wide key
.equ STATE, 0
.equ KEYSTREAM, STATE + 4 * ROW
.equ KEYS_END, KEYSTREAM + 4            // the value of `keys` for the last round
.equ SAVED, KEYS_END + 4                // ra and s0 to s11
.equ SPILL, SAVED + 13 * 4
.equ FRAME, (SPILL + SBOX_SPILL + 15) & -16

.macro SAVED_REGISTERS access
    .set .Loffset, SAVED
    .irp reg, ra, s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11
    \access \reg, .Loffset(sp)
    .ifc \access, sw
    SAVED_AT \reg, .Loffset
    .else
    .cfi_same_value \reg
    .endif
    .set .Loffset, .Loffset + 4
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
    xor     active1, active1, held0
    xor     active2, active2, held1
    xor     active3, active3, held2
    xor     active4, active4, held3
    xor     active5, active5, held4
    xor     active6, active6, held5
    xor     active7, active7, held6
    .irp active, active0, active1, active3, active4
    xor     \active, \active, held7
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

// ---- The last round, a row at a time. The held row's registers are free. ----

#define row_address held0
#define mask_1      held1
#define mask_2      held2
#define mask_4      held3
#define column_0    held4               /* where ShiftRows sends each column of this row, in block 0 of the keystream */
#define column_1    held5
#define column_2    held6
#define column_3    held7

.macro LOAD_ACTIVE plane, active, held, address
    lw      \active, (4 * \plane)(\address)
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
.macro SCATTER_ROW block, active, held, first, others:vararg
    sb      \active, (16 * \block)(\first)
    .irp column, \others
    srli    \active, \active, 8
    sb      \active, (16 * \block)(\column)
    .endr
.endm

/* allaes_rv32_batch: eight blocks of keystream, from the output of round 1's varying S-box.
 * args:    a0 keystream[128] write, a1 varying[29] read, a2 column[32] read, a3 keys[128*key_count] read, a4 key_count
 * returns: nothing
 * needs:   key_count >= 2; key_count <= 13; column and keys word-aligned
 * overlap: none
 * secret:  keystream, varying, column, keys
 * timing:  constant
 * stack:   192 bytes; the caller erases registers and stack */
FUNCTION allaes_rv32_batch
    GROW_STACK FRAME
    SAVED_REGISTERS sw
    sw      a0, KEYSTREAM(sp)
    addi    a4, a4, -2
    slli    a4, a4, 7                   // 4 * ROW bytes a key
    add     a4, a4, a3
    sw      a4, KEYS_END(sp)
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
    j       .Lmix_columns

.Lround:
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
    EACH_PLANE SHIFT_TO, 3, active
    addi    keys, keys, 4 * ROW
.Lmix_columns:
    MIX_TOP_PLANE active7, held7
    MIX_PLANE 6, active6, held6, active7, held7
    MIX_PLANE 5, active5, held5, active6, held6
    MIX_PLANE 4, active4, held4, active5, held5
    MIX_PLANE 3, active3, held3, active4, held4
    MIX_PLANE 2, active2, held2, active3, held3
    MIX_PLANE 1, active1, held1, active2, held2
    MIX_PLANE 0, active0, held0, active1, held1
    lw      tmp_b, KEYS_END(sp)
    STORE_ODD_ROWS 0
    bne     keys, tmp_b, .Lround

    EACH_PLANE STORE_ACTIVE, 0
    EACH_PLANE STORE_HELD, 2
    lw      column_0, KEYSTREAM(sp)
    addi    row_address, sp, STATE
    addi    column_1, column_0, 4
    addi    column_2, column_0, 8
    addi    column_3, column_0, 12
    li      mask_1, 0x55555555
    li      mask_2, 0x33333333
    li      mask_4, 0x0f0f0f0f
.Llast_round:
    EACH_PLANE LOAD_ACTIVE, row_address
    EACH_PLANE ADD_KEY, 0, active
    jal     .Lsub_bytes
    EACH_PLANE ADD_KEY, 4, active       // the same row of the next key
    SWAP_PAIRS 1, mask_1, active0, active1, active2, active3, active4, active5, active6, active7
    SWAP_PAIRS 2, mask_2, active0, active2, active1, active3, active4, active6, active5, active7
    SWAP_PAIRS 4, mask_4, active0, active4, active1, active5, active2, active6, active3, active7
    EACH_PLANE SCATTER_ROW, column_0, column_1, column_2, column_3
    mv      tmp_a, column_3             // the next row is one byte on, and moves one column further
    addi    column_3, column_2, 1
    addi    column_2, column_1, 1
    addi    column_1, column_0, 1
    addi    column_0, tmp_a, 1
    addi    keys, keys, ROW
    addi    row_address, row_address, ROW
    addi    tmp_a, sp, STATE + 4 * ROW
    bne     row_address, tmp_a, .Llast_round

    SAVED_REGISTERS lw
    SHRINK_STACK FRAME
    ret

// The S-box on the active row, in place. A single copy keeps the kernel near 3 KB.
.Lsub_bytes:
    SBOX    active7, active6, active5, active4, active3, active2, active1, active0, TEMPORARIES, SPILL
    ret
END_FUNCTION allaes_rv32_batch

#endif
