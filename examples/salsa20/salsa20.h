/* Salsa20/20 (Bernstein) with a 256-bit key, for 32-bit Arm with NEON. A worked example, and no part of the library: it
 * leaves its key and keystream on the stack and in registers. */
#ifndef SALSA20_H
#define SALSA20_H

#include <stddef.h>
#include <stdint.h>

/* XORs `in` with the keystream from block number `block` on. Any alignment serves, and `out` may equal `in`. */
void salsa20_xor(uint64_t block, uint8_t *out, const uint8_t *in, size_t len, const uint8_t key[32],
                 const uint8_t nonce[8]);

#endif
