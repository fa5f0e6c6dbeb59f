/* allaes192_table_ctr32: XOR whole blocks with the AES-192 keystream.
 * args:    r0 key[208] read, r1 counter[16] read, r2 out[16*blocks] write, r3 in[16*blocks] read, [sp] blocks
 * needs:   blocks >= 1; key and counter word-aligned; the low 32 counter bits do not wrap
 * secret:  key, in, out
 * timing:  table (load addresses depend on secrets; branches do not)
 * stack:   260 bytes; secrets erased on return */
#include "../common/arch/armv7m/table_ctr.inc"
#ifdef ALLAES_HAS_ARMV7M_TABLE

FUNCTION allaes192_table_ctr32
    TABLE_CTR32 rounds=12
END_FUNCTION allaes192_table_ctr32

#endif
