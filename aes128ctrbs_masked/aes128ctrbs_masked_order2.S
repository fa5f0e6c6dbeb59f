/* allaes128_masked_order2: three shares, and three fresh random words for every AND. */
#include "../common/arch/asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#define SHARES 3
#define LABEL(name) allaes128_masked_order2_##name
#include "../common/arch/armv7m/masked_fresh.inc"

/* allaes128_masked_order2_ctr32: XOR whole blocks with the keystream, and renew the key's shares.
 * args:    r0 key[1168] update, r1 counter[16] read, r2 out[16*blocks] write, r3 in[16*blocks] read,
 *          [sp] blocks, [sp+4] spare[16] update optional
 * returns: 0, or 6 if spare is written, or 4 if the generator fails
 * needs:   blocks >= 1; key, counter and spare word-aligned; the low 32 counter bits do not wrap
 * overlap: out may equal in
 * secret:  key, in, out, spare; counter if blocks <= 2
 * timing:  constant (apart from the generator and its verdict)
 * stack:   1200 bytes; secrets erased on return */
FUNCTION allaes128_masked_order2_ctr32
    mov     r12, #10
#include "../common/arch/armv7m/masked_cipher.inc"
    RENEW_ROWS
END_FUNCTION allaes128_masked_order2_ctr32

/* allaes128_masked_order2_setkey: split a key, and expand it in shares.
 * args:    r0 key[1168] write, r1 bytes[16] read, r2 fill, r3 context
 * returns: 0, or 4 if the generator fails
 * needs:   key word-aligned
 * overlap: none
 * secret:  key, bytes
 * timing:  constant (apart from the generator and its verdict)
 * stack:   888 bytes; secrets erased on return */
FUNCTION allaes128_masked_order2_setkey
    SET_KEY 1
END_FUNCTION allaes128_masked_order2_setkey

#endif
