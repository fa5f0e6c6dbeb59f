/* The constant-time engine's CTR kernels. */
#include "../common/arch/asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#include "../common/arch/armv7m/bitsliced_ctr_unrolled.inc"

/* allaes{128,192,256}_ctr32: XOR whole blocks with the keystream.
 * args:    r0 key[{320,384,448}] read, r1 counter[16] read, r2 out[16*blocks] write, r3 in[16*blocks] read,
 *          [sp] blocks; returns 0
 * needs:   blocks >= 1; key and counter word-aligned; the low 32 counter bits do not wrap
 * secret:  key, in, out
 * timing:  constant (only in calls of five blocks or more does the counter pick an address, on the stack)
 * stack:   {556,620,684} bytes; secrets erased on return */
.irp bits, 128, 192, 256
FUNCTION allaes\bits\()_ctr32
    push    {r4-r11, lr}
    ldr     r4, [sp, #SAVED_REGISTERS]
    movw    r5, #LAST_KEY_\bits
#ifdef ALLAES_PROFILE_FAST
    cmp     r4, #MOST_UNCACHED_BLOCKS
    bhi     1f
#endif
    b.w     allaes_bitsliced_ctr32
#ifdef ALLAES_PROFILE_FAST
1:  UNROLLED_CTR32 (\bits/32+6)
#endif
END_FUNCTION allaes\bits\()_ctr32
.endr

#endif
