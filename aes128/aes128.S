/* AES-128 on single blocks, table engine. */
#include "../common/arch/armv7m/table_blocks.inc"
#ifdef ALLAES_HAS_ARMV7M_TABLE

/* allaes128_table_encrypt_blocks: encrypts whole blocks, each by itself.
 * args:    r0 blocks, r1 key[176] read, r2 out[16*blocks] write, r3 in[16*blocks] read
 * needs:   blocks >= 1; key word-aligned
 * secret:  key, in, out
 * timing:  table (load addresses depend on secrets; branches do not)
 * stack:   52 bytes; secrets erased on return */
FUNCTION allaes128_table_encrypt_blocks
    TABLE_BLOCKS rounds=10, way=1
END_FUNCTION allaes128_table_encrypt_blocks

/* allaes128_table_decrypt_blocks: decrypts whole blocks, each by itself.
 * args:    r0 blocks, r1 key[176] read, r2 out[16*blocks] write, r3 in[16*blocks] read
 * needs:   blocks >= 1; key word-aligned
 * secret:  key, in, out
 * timing:  table (load addresses depend on secrets; branches do not)
 * stack:   52 bytes; secrets erased on return */
FUNCTION allaes128_table_decrypt_blocks
    TABLE_BLOCKS rounds=10, way=-1
END_FUNCTION allaes128_table_decrypt_blocks

#endif
