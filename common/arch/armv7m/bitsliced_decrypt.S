/* Constant-time block decryption. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#include "bitsliced_blocks.inc"

/* allaes{128,192,256}_decrypt_blocks: decrypt each block on its own.
 * args:    r0 blocks, r1 key[{480,576,672}] read, r2 out[16*blocks] write, r3 in[16*blocks] read
 * returns: 0
 * needs:   blocks >= 1; key word-aligned
 * overlap: out may equal in
 * secret:  key, in, out
 * timing:  constant
 * stack:   84 bytes; secrets erased on return */
.irp bits, 128, 192, 256
FUNCTION allaes\bits\()_decrypt_blocks
    RUN_BLOCKS allaes\bits\()_decrypt_one, allaes\bits\()_decrypt_pair
    bx      lr
END_FUNCTION allaes\bits\()_decrypt_blocks
.endr

#endif
