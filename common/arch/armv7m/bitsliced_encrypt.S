/* Constant-time block encryption, two blocks at a time. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#include "bitsliced_blocks.inc"

BLOCK_FRAME SBOX_SPILL

/* allaes{128,192,256}_encrypt_blocks: encrypt each block on its own.
 * args:    r0 blocks, r1 key[{320,384,448}] read, r2 out[16*blocks] write, r3 in[16*blocks] read
 * needs:   blocks >= 1; key word-aligned
 * secret:  key, in, out
 * timing:  constant
 * stack:   80 bytes; secrets erased on return */
.irp bits, 128, 192, 256
    BLOCK_KERNEL allaes\bits\()_encrypt_blocks, allaes_bitsliced_encrypt_blocks, LAST_KEY_\bits, \
        allaes\bits\()_encrypt_one, allaes\bits\()_encrypt_pair
.endr

FUNCTION allaes_bitsliced_encrypt_blocks
    sub     sp, #FRAME
    str     r4, [sp, #LAST_KEY]
    PREPARE_SHIFT_ROWS r4
.Lpair:
    LOAD_BLOCKS plane0, plane1, plane2, plane3, plane4, plane5, plane6, plane7
    mov     cursor, r1
#ifdef ALLAES_PROFILE_FAST
    bpl     1f
    bl      allaes_bitsliced_encrypt_single
    b       2f
1:  bl      allaes_bitsliced_encrypt_pair_inline
#else
    bl      allaes_bitsliced_encrypt_pair
#endif
2:  STORE_BLOCKS plane2, plane3, plane0, plane1, plane6, plane7, plane4, plane5, .Lpair, .Ldone
.Ldone:
    RETURN_ERASED FRAME
END_FUNCTION allaes_bitsliced_encrypt_blocks

#endif
