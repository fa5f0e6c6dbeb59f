/* AES-128 on single blocks, table engine. */
#include "../common/arch/armv7m/table_blocks.inc"
#include "../common/arch/armv7m/table_pair.inc"
#ifdef ALLAES_HAS_ARMV7M_TABLE

/* allaes128_table_encrypt_blocks: encrypts whole blocks, each by itself.
 * args:    r0 blocks, r1 key[176] read, r2 out[16*blocks] write, r3 in[16*blocks] read
 * returns: 0
 * needs:   blocks >= 1; key word-aligned
 * overlap: out may equal in
 * secret:  key, in, out
 * timing:  table (load addresses depend on secrets; branches do not)
 * stack:   52 bytes; secrets erased on return */

/* allaes128_table_encrypt_one: the step that encrypts a block in registers.
 * args:    r1 key[176] read, r4-r7 block update
 * returns: nothing; keeps only sp
 * needs:   key word-aligned
 * overlap: none
 * secret:  key, block
 * timing:  table (load addresses depend on secrets; branches do not)
 * stack:   52 bytes; the caller erases registers */
TABLE_BLOCKS allaes128_table_encrypt_blocks, 10, 1, allaes128_table_encrypt_one, allaes128_table_encrypt_pair

/* allaes128_table_encrypt_pair: the step that encrypts a block and a counter.
 * args:    r0 cached, r1 key[176] read, r4-r7 block update, r8-r11 counter update
 * returns: nothing; keeps only sp
 * needs:   cached <= 0 (or as steps.inc says); key word-aligned
 * overlap: none
 * secret:  key, block, counter
 * timing:  table (load addresses depend on secrets; branches do not)
 * stack:   52 bytes; borrows 48 bytes; the caller erases registers */
TABLE_PAIR allaes128_table_encrypt_pair, allaes128_table_encrypt_blocks, allaes128_table_encrypt_one

/* allaes128_table_decrypt_blocks: decrypts whole blocks, each by itself.
 * args:    r0 blocks, r1 key[176] read, r2 out[16*blocks] write, r3 in[16*blocks] read
 * returns: nothing
 * needs:   blocks >= 1; key word-aligned
 * overlap: out may equal in
 * secret:  key, in, out
 * timing:  table (load addresses depend on secrets; branches do not)
 * stack:   52 bytes; secrets erased on return */
TABLE_BLOCKS allaes128_table_decrypt_blocks, 10, -1

#endif
