/* Turns a round key of the portable engine into one for a batch of eight blocks. It is assembly because a compiler
 * may turn the spreading of a bit over its byte into a multiplication, whose time can depend on its operands. */
#include "../asm.inc"

#ifdef ALLAES_HAS_RV32I_BITSLICED

#define wide        a0
#define planes      a1
#define times       a2
#define planes_end  a3
#define plane       a4
#define bits        a5
#define tmp         a6
#define low_bits    a7                  /* bit 0 of each byte */
#define near_mask   t0
#define far_mask    t1
#define right_1     t2                  /* the rotation that brings row r, straightened, to bit 0 of each byte */
#define right_2     t3
#define right_3     t4
#define left_1      t5                  /* 32 less each of those */
#define left_2      t6
#define left_3      times

// Swaps the bits of `plane` at mask with those at mask << distance.
.macro SWAP_WITHIN distance, mask
    srli    tmp, plane, \distance
    xor     tmp, tmp, plane
    and     tmp, tmp, \mask
    xor     plane, plane, tmp
    slli    tmp, tmp, \distance
    xor     plane, plane, tmp
.endm

// Fills each byte of a row with the lowest bit of that byte of `source`.
.macro STORE_FILLED row, source
    and     bits, \source, low_bits
    slli    tmp, bits, 8
    sub     bits, tmp, bits
    sw      bits, (32 * \row)(wide)
.endm

.macro STORE_ROW row, right, left
    srl     bits, plane, \right
    sll     tmp, plane, \left
    or      bits, bits, tmp
    STORE_FILLED \row, bits
.endm

/* allaes_rv32_widen_key: widens block 0 of eight planes, and does ShiftRows on it `times` times.
 * args:    a0 wide[128] write, a1 planes[32] read, a2 times
 * returns: nothing
 * needs:   wide and planes word-aligned
 * overlap: none
 * secret:  wide, planes
 * timing:  constant
 * stack:   0 bytes; the caller erases registers */
FUNCTION allaes_rv32_widen_key
    addi    planes_end, planes, 32
    li      low_bits, 0x01010101
    li      near_mask, 0x00cc00cc
    li      far_mask, 0x0000f0f0
    slli    right_1, times, 3           // row r moves by r * times bytes and 2 * r bits; shifts count modulo 32
    addi    right_1, right_1, 2
    add     right_2, right_1, right_1
    add     right_3, right_2, right_1
    neg     left_1, right_1
    neg     left_2, right_2
    neg     left_3, right_3
.Lplane:
    lw      plane, 0(planes)
    addi    planes, planes, 4
    SWAP_WITHIN 6, near_mask            // bit 8 * row + 2 * column goes to 8 * column + 2 * row
    SWAP_WITHIN 12, far_mask
    STORE_FILLED 0, plane
    STORE_ROW 1, right_1, left_1
    STORE_ROW 2, right_2, left_2
    STORE_ROW 3, right_3, left_3
    addi    wide, wide, 4
    bne     planes, planes_end, .Lplane
    ret
END_FUNCTION allaes_rv32_widen_key

#endif
