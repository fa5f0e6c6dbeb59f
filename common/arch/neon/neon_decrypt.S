/* The default engine's decryption on NEON. Its eight tables leave registers for one block at a time. */
#include "neon_rounds.inc"
#ifdef ALLAES_ARCH_NEON

NAME_VECTOR reciprocal, q1, d2, d3
NAME_VECTOR a_over, q2, d4, d5
NAME_VECTOR nibbles, q3, d6, d7
NAME_VECTOR table4, q12, d24, d25
NAME_VECTOR table5, q13, d26, d27
NAME_VECTOR table6, q14, d28, d29
NAME_VECTOR table7, q15, d30, d31

TABLES allaes_neon_decrypt_tables, NEON_DECRYPT_FIRST, NEON_DECRYPT_MIDDLE, NEON_DECRYPT_LAST

// With R for the next row, InvMixColumns of s is 14s + R(R(13s)) + R(11s + R(R(9s))).
.macro INVERSE_MIX_COLUMNS two_rows_on
    OF_INVERSE y, table4, table5, z
    \two_rows_on a_y, a_y
    PERMUTE b_x, table6, a_w
    LOOK_UP z, table7, x
    veor    a_y, b_x
    ADD_TO  y, z
    PERMUTE b_x, table1, a_x
    LOOK_UP z, table0, w
    veor    a_z, b_x
    \two_rows_on a_z, a_z
    OF_INVERSE w, table2, table3, x
    LOAD_ROUND_KEY
    ADD_TO  w, z
    END_ROUND
.endm

/* allaes{128,192,256}_decrypt_blocks: decrypts whole blocks, each by itself.
 * args:    r0 blocks, r1 key[{336,400,464}] read, r2 out[16*blocks] write, r3 in[16*blocks] read
 * returns: nothing
 * needs:   blocks >= 1; key word-aligned
 * overlap: out may equal in
 * secret:  key, in, out
 * timing:  constant
 * stack:   88 bytes; secrets erased on return */
.irp bits, 128, 192, 256
SIZED_KERNEL allaes\bits\()_decrypt_blocks, \bits, allaes_neon_decrypt_blocks
.endr

FUNCTION allaes_neon_decrypt_blocks
    OPEN_KERNEL allaes_neon_decrypt_tables, d2-d7
.Lblock:
    vld1.8  {a_x_low, a_x_high}, [r3]!
    CIPHER  1, INVERSE_MIX_COLUMNS, d16-d31
    vst1.8  {a_y_low, a_y_high}, [r2]!
    subs    r0, #1
    bne     .Lblock
    CLOSE_KERNEL
END_FUNCTION allaes_neon_decrypt_blocks

#endif
