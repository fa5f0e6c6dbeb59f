/* Constant-time block encryption, two blocks at a time. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#include "bitsliced_blocks.inc"

BLOCK_FRAME SBOX_SPILL

#ifdef ALLAES_PROFILE_FAST
.equ LAST_KEY_BIAS, 3 * PLANE_KEY_SIZE  // so that one comparison in four rounds tells all three ends apart
#else
.equ LAST_KEY_BIAS, 0
#endif

/* allaes{128,192,256}_encrypt_blocks: encrypt each block on its own.
 * args:    r0 blocks, r1 key[{320,384,448}] read, r2 out[16*blocks] write, r3 in[16*blocks] read
 * needs:   blocks >= 1; key word-aligned
 * secret:  key, in, out
 * timing:  constant
 * stack:   84 bytes; secrets erased on return */
.irp bits, 128, 192, 256
    BLOCK_KERNEL allaes\bits\()_encrypt_blocks, allaes_bitsliced_encrypt_blocks, (LAST_KEY_\bits-LAST_KEY_BIAS)
.endr

FUNCTION allaes_bitsliced_encrypt_blocks
    sub     sp, #FRAME
    str     r4, [sp, #LAST_KEY]
    PREPARE_SHIFT_ROWS r4
.Lpair:
    LOAD_BLOCKS plane0, plane1, plane2, plane3, plane4, plane5, plane6, plane7
#ifdef ALLAES_PROFILE_FAST
    // allaes_bitsliced_encrypt_pair without its calls, which the serial modes would pay for on every block.
    mov.w   cursor, r1
    ADD_NEXT_COLUMNS
    str.w   cursor, [sp, #CURSOR]
    SHIFT_ROWS plane0, plane1, plane2, plane3
    SHIFT_ROWS plane4, plane5, plane6, plane7
    TRANSPOSE
.Lfour_rounds:
    SUB_BYTES
    MIX_COLUMNS 0
    ldr.w   lr, [sp, #CURSOR]
    ldr.w   work4, [sp, #LAST_KEY]
    ADD_PLANES lr, 0
    cmp.w   lr, work4                   // nothing up to the next comparison changes the flags
    SUB_BYTES
    bhi.w   .Lend_in_phase_1
    MIX_COLUMNS 1
    ldr.w   lr, [sp, #CURSOR]
    ADD_PLANES lr, PLANE_KEY_SIZE
    SUB_BYTES
    MIX_COLUMNS 2
    ldr.w   lr, [sp, #CURSOR]
    ADD_PLANES lr, 2 * PLANE_KEY_SIZE
    SUB_BYTES
    beq.w   .Lend_in_phase_3
    MIX_COLUMNS 3
    ldr.w   lr, [sp, #CURSOR]
    ADD_PLANES lr, 3 * PLANE_KEY_SIZE
    add.w   lr, lr, #4 * PLANE_KEY_SIZE
    str.w   lr, [sp, #CURSOR]
    b.w     .Lfour_rounds
.Lend_in_phase_3:
    bl      allaes_bitsliced_transpose
    SHIFT_ROWS_TWICE plane0, plane1, plane2, plane3
    SHIFT_ROWS_TWICE plane4, plane5, plane6, plane7
    b.w     .Llast_round
.Lend_in_phase_1:
    TRANSPOSE
.Llast_round:
    ldr     cursor, [sp, #LAST_KEY]
    adds    cursor, #LAST_KEY_BIAS
    SHIFT_ROWS plane0, plane1, plane2, plane3
    SHIFT_ROWS plane4, plane5, plane6, plane7
    ADD_NEXT_COLUMNS
#else
    mov     cursor, r1
    bl      allaes_bitsliced_encrypt_pair
#endif
    STORE_BLOCKS plane2, plane3, plane0, plane1, plane6, plane7, plane4, plane5, .Lpair, .Ldone
.Ldone:
    RETURN_ERASED FRAME
END_FUNCTION allaes_bitsliced_encrypt_blocks

#endif
