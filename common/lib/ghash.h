/* GHASH, GCM's hash. Each port lays the key out in its own way, and none has a branch or an address, or uses a
 * multiplication, whose time depends on the key or the data. */
#ifndef ALLAES_GHASH_H
#define ALLAES_GHASH_H

#include <stddef.h>
#include <stdint.h>

/* `h` and `state` are blocks of 16 bytes, word-aligned. */
void allaes_ghash_setkey(uint32_t key[36], const uint32_t h[4]);

/* For each of `blocks` >= 1 blocks, state = (state XOR block) * H. `in` has any alignment. It erases its own
 * frame, as a kernel does. */
void allaes_ghash(uint32_t state[4], const uint32_t key[36], const uint8_t *in, size_t blocks);

#endif
