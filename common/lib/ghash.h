/* GHASH, GCM's hash. Each port lays the key out in its own way, and none has a branch or an address, or uses a
 * multiplication, whose time depends on the key or the data. The form with a table has secret addresses. */
#ifndef ALLAES_GHASH_H
#define ALLAES_GHASH_H

#include <stddef.h>
#include <stdint.h>

#define GHASH_KEY_WORDS 52

/* `h` and `state` are blocks of 16 bytes, word-aligned. */
void allaes_ghash_setkey(uint32_t key[GHASH_KEY_WORDS], const uint32_t h[4]);

/* On Thumb-2, less of the key: enough for calls of up to three blocks. */
void allaes_ghash_setkey_singly(uint32_t key[GHASH_KEY_WORDS], const uint32_t h[4]);

/* For each of `blocks` >= 1 blocks, state = (state XOR block) * H. `in` has any alignment. It erases its own
 * frame, as a kernel does. */
void allaes_ghash(uint32_t state[4], const uint32_t *key, const uint8_t *in, size_t blocks);

/* The same two, with H times each byte as four big-endian numbers. */
void allaes_ghash_fill_table(uint32_t table[1024], const uint32_t h[4]);
void allaes_ghash_by_table(uint32_t state[4], const uint32_t *table, const uint8_t *in, size_t blocks);

#endif
