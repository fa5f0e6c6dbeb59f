/* The default engine's encryption on NEON: blocks, CTR, and the S-box and the map that its key schedules need. */
#include "neon_rounds.inc"
#ifdef ALLAES_ARCH_NEON

NAME_VECTOR reciprocal, q12, d24, d25
NAME_VECTOR a_over, q13, d26, d27
NAME_VECTOR nibbles, q14, d28, d29
#define OPEN_ENCRYPTION OPEN_KERNEL allaes_neon_encrypt_tables, d24-d29

TABLES allaes_neon_encrypt_tables, NEON_ENCRYPT_FIRST, NEON_ENCRYPT_MIDDLE, NEON_ENCRYPT_LAST
.equ LAST_TABLES, 96                    // from where OPEN_KERNEL leaves `tables`

// With R for the next row, MixColumns of s is p + R(p + s), where p = 2s + R(R(s)).
.macro MIX_COLUMNS two_rows_on
    OF_INVERSE y, table0, table1, z
    OF_INVERSE w, table2, table3, x
    LOAD_ROUND_KEY
    EACH    \two_rows_on, z, y
    ADD_TO  w, z
    ADD_TO  y, w
    END_ROUND
.endm

.irp lanes, 1, 2
FUNCTION allaes_neon_encrypt_\lanes
    CIPHER  \lanes, MIX_COLUMNS, d16-d23
    bx      lr
END_FUNCTION allaes_neon_encrypt_\lanes
.endr

/* allaes{128,192,256}_encrypt_blocks: encrypts whole blocks, each by itself.
 * args:    r0 blocks, r1 key[{336,400,464}] read, r2 out[16*blocks] write, r3 in[16*blocks] read
 * returns: nothing
 * needs:   blocks >= 1; key word-aligned
 * overlap: out may equal in
 * secret:  key, in, out
 * timing:  constant
 * stack:   88 bytes; secrets erased on return */
.irp bits, 128, 192, 256
SIZED_KERNEL allaes\bits\()_encrypt_blocks, \bits, allaes_neon_encrypt_blocks
.endr

FUNCTION allaes_neon_encrypt_blocks
    OPEN_ENCRYPTION
    lsrs    r0, #1
    bcc     1f
    vld1.8  {a_x_low, a_x_high}, [r3]!
    bl      allaes_neon_encrypt_1
    vst1.8  {a_y_low, a_y_high}, [r2]!
    cbz     r0, 2f
1:  vld1.8  {a_x_low, a_x_high, b_x_low, b_x_high}, [r3]!
    bl      allaes_neon_encrypt_2
    vst1.8  {a_y_low, a_y_high}, [r2]!
    vst1.8  {b_y_low, b_y_high}, [r2]!
    subs    r0, #1
    bne     1b
2:  CLOSE_KERNEL
END_FUNCTION allaes_neon_encrypt_blocks

counter .req r7
number  .req r8                         // its low 32 bits

.macro NEXT_COUNTER block
    vld1.32 {\block\()_x_low, \block\()_x_high}, [counter]
    rev     r12, number
    add     number, #1
    vmov.32 \block\()_x_high[1], r12
.endm

.macro XOR_TEXT block
    vld1.8  {\block\()_z_low, \block\()_z_high}, [r3]!
    veor    \block\()_z, \block\()_y
    vst1.8  {\block\()_z_low, \block\()_z_high}, [r2]!
.endm

/* allaes{128,192,256}_ctr32: XOR whole blocks with the keystream.
 * args:    r0 key[{336,400,464}] read, r1 counter[16] read, r2 out[16*blocks] write, r3 in[16*blocks] read,
 *          [sp] blocks
 * returns: 0
 * needs:   blocks >= 1; key and counter word-aligned; the low 32 counter bits do not wrap
 * overlap: out may equal in
 * secret:  key, counter, in, out
 * timing:  constant
 * stack:   88 bytes; secrets erased on return */
.irp bits, 128, 192, 256
SIZED_KERNEL allaes\bits\()_ctr32, \bits, allaes_neon_ctr32
.endr

FUNCTION allaes_neon_ctr32
    OPEN_ENCRYPTION
    mov     counter, r1
    mov     r1, r0
    add     last_key, r1, r12
    ldr     number, [counter, #12]
    ldr     r0, [sp, #SAVED_BYTES]
    rev     number, number
    lsrs    r0, #1
    bcc     1f
    NEXT_COUNTER a
    bl      allaes_neon_encrypt_1
    XOR_TEXT a
    cbz     r0, 2f
1:  NEXT_COUNTER a
    NEXT_COUNTER b
    bl      allaes_neon_encrypt_2
    XOR_TEXT a
    XOR_TEXT b
    subs    r0, #1
    bne     1b
2:  CLOSE_KERNEL
END_FUNCTION allaes_neon_ctr32

.set .Llanes, 1

/* allaes_neon_sub_word: the S-box of each byte of a word, less its constant.
 * args:    r0 word[4] update
 * returns: nothing
 * needs:   word word-aligned
 * overlap: none
 * secret:  word
 * timing:  constant
 * stack:   88 bytes; secrets erased on return */
FUNCTION allaes_neon_sub_word
    OPEN_ENCRYPTION
    vld1.32 {a_x_low[], a_x_high[]}, [r0]
    vldm    tables, {d16-d19}
    adds    tables, #LAST_TABLES
    MAP_BYTES
    INVERT
    vldm    tables, {d16-d19}
    OF_INVERSE w, table0, table1, x
    vst1.32 {a_w_low[0]}, [r0]
    CLOSE_KERNEL
END_FUNCTION allaes_neon_sub_word

/* allaes_neon_form_key: maps each byte of a round key by a pair of tables, and puts the bytes in an order.
 * args:    r0 out[16] write, r1 in[16] read, r2 map[32] read, r3 order[16] read
 * returns: nothing
 * needs:   nothing
 * overlap: none
 * secret:  out, in
 * timing:  constant
 * stack:   88 bytes; secrets erased on return */
FUNCTION allaes_neon_form_key
    OPEN_ENCRYPTION
    vld1.8  {a_x_low, a_x_high}, [r1]
    vld1.8  {d16-d19}, [r2]
    vld1.8  {b_x_low, b_x_high}, [r3]
    MAP_BYTES
    REORDER y, x
    vst1.8  {a_y_low, a_y_high}, [r0]
    CLOSE_KERNEL
END_FUNCTION allaes_neon_form_key

#endif
