/* AES-192 and AES-256 on single blocks, table engine. AES-128 is a variant of its own. */
#include "table_blocks.inc"
#ifdef ALLAES_HAS_ARMV7M_TABLE

/* allaes{192,256}_table_encrypt_blocks: encrypts whole blocks, each by itself.
 * args:    r0 blocks, r1 key[{208,240}] read, r2 out[16*blocks] write, r3 in[16*blocks] read
 * needs:   blocks >= 1; key word-aligned
 * secret:  key, in, out
 * timing:  table (load addresses depend on secrets; branches do not)
 * stack:   52 bytes; secrets erased on return */
FUNCTION allaes192_table_encrypt_blocks
    TABLE_BLOCKS rounds=12, way=1
END_FUNCTION allaes192_table_encrypt_blocks

FUNCTION allaes256_table_encrypt_blocks
    TABLE_BLOCKS rounds=14, way=1
END_FUNCTION allaes256_table_encrypt_blocks

/* allaes{192,256}_table_decrypt_blocks: decrypts whole blocks, each by itself.
 * args:    r0 blocks, r1 key[{208,240}] read, r2 out[16*blocks] write, r3 in[16*blocks] read
 * needs:   blocks >= 1; key word-aligned
 * secret:  key, in, out
 * timing:  table (load addresses depend on secrets; branches do not)
 * stack:   52 bytes; secrets erased on return */
FUNCTION allaes192_table_decrypt_blocks
    TABLE_BLOCKS rounds=12, way=-1
END_FUNCTION allaes192_table_decrypt_blocks

FUNCTION allaes256_table_decrypt_blocks
    TABLE_BLOCKS rounds=14, way=-1
END_FUNCTION allaes256_table_decrypt_blocks

#endif
