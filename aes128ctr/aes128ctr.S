/* allaes128_table_ctr32: XOR whole blocks with the AES-128 keystream.
 * args:    r0 key[176] read, r1 counter[16] read, r2 out[16*blocks] write, r3 in[16*blocks] read, [sp] blocks,
 *          [sp+4] spare[16] update optional
 * returns: 0, or 6 if spare is written
 * needs:   blocks >= 1; key, counter and spare word-aligned; the low 32 counter bits do not wrap
 * overlap: out may equal in
 * secret:  key, in, out, spare
 * timing:  table (load addresses depend on secrets; branches do not)
 * stack:   228 bytes; secrets erased on return */
#include "../common/arch/armv7m/table_ctr.inc"
#ifdef ALLAES_HAS_ARMV7M_TABLE

FUNCTION allaes128_table_ctr32
    TABLE_CTR32 rounds=10
END_FUNCTION allaes128_table_ctr32

#endif
