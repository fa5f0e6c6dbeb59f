/* allaes128_masked and allaes256_masked: two shares, and a fresh random word for every AND. */
#include "../common/arch/asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#define SHARES 2
#define HAS_PASS
#define LABEL(name) allaes128_masked_##name
#include "../common/arch/armv7m/masked_fresh.inc"

/* allaes{128,256}_masked_ctr32: XOR whole blocks with the keystream, and renew the key's shares.
 * args:    r0 key[{784,1040}] update, r1 counter[16] read, r2 out[16*blocks] write, r3 in[16*blocks] read,
 *          [sp] blocks, [sp+4] spare[16] update optional
 * returns: 0, or 6 if spare is written, or 4 if the generator fails
 * needs:   blocks >= 1; key, counter and spare word-aligned; the low 32 counter bits do not wrap
 * overlap: out may equal in
 * secret:  key, in, out, spare; counter if blocks <= 2
 * timing:  constant (apart from the generator and its verdict)
 * stack:   1088 bytes; secrets erased on return */
.irp bits, 128, 256
FUNCTION allaes\bits\()_masked_ctr32
    mov     r12, #\bits / 32 + 6
    b.w     allaes_masked_counter_mode
END_FUNCTION allaes\bits\()_masked_ctr32
.endr

// With the number of rounds in r12.
FUNCTION allaes_masked_counter_mode
#include "../common/arch/armv7m/masked_cipher.inc"

/* allaes{128,256}_masked_pass: encrypt two blocks in shares, in place. Renews the key's shares first, unless `renews` is 0.
 * args:    r0 key[{784,1040}] update, r1 pair[64] update, r2 renews
 * returns: 0, or 4 if the generator fails
 * needs:   key and pair word-aligned
 * overlap: none
 * secret:  key, pair
 * timing:  constant (apart from the generator and its verdict)
 * stack:   1088 bytes; secrets erased on return */
    IN_FRAME 0
ENTRY_POINT allaes128_masked_pass
    mov     r12, #10
    b       .Lpass
ENTRY_POINT allaes256_masked_pass
    mov     r12, #14
.Lpass:
#include "../common/arch/armv7m/masked_pass.inc"
    RENEW_ROWS
END_FUNCTION allaes_masked_counter_mode
END_FUNCTION allaes128_masked_pass
END_FUNCTION allaes256_masked_pass

/* allaes{128,256}_masked_encrypt_blocks: encrypt whole blocks, each by itself, and renew the key's shares.
 * args:    r0 blocks, r1 key[{784,1040}] update, r2 out[16*blocks] write, r3 in[16*blocks] read
 * returns: 0, or 4 if the generator fails (and `out` is then zeroed)
 * needs:   blocks >= 1 (for none, see lib/masked.h); key word-aligned
 * overlap: out may equal in
 * secret:  key, in, out
 * timing:  constant (apart from the generator and its verdict)
 * stack:   1224 bytes; secrets erased on return */
FUNCTION allaes128_masked_encrypt_blocks, halfway=1
    ENCRYPT_BLOCKS allaes128_masked_pass
END_FUNCTION allaes128_masked_encrypt_blocks

FUNCTION allaes256_masked_encrypt_blocks, halfway=1
    ENCRYPT_BLOCKS allaes256_masked_pass
END_FUNCTION allaes256_masked_encrypt_blocks

/* allaes{128,256}_masked_setkey: split a key, and expand it in shares.
 * args:    r0 key[{784,1040}] write, r1 bytes[{16,32}] read, r2 fill, r3 context
 * returns: 0, or 4 if the generator fails
 * needs:   key word-aligned
 * overlap: none
 * secret:  key, bytes
 * timing:  constant (apart from the generator and its verdict)
 * stack:   456 bytes; secrets erased on return */
FUNCTION allaes128_masked_setkey
    SET_KEY 1
END_FUNCTION allaes128_masked_setkey

FUNCTION allaes256_masked_setkey
    SET_KEY 2
END_FUNCTION allaes256_masked_setkey

#endif
