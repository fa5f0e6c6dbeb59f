/* The loops in which each block waits for the one before. Thumb-2 has them in assembly, with their state in registers
 * (arch/armv7m/chain_*.S, whose contracts hold here too); allaes_chain.c has them for every other core.
 *
 * A view travels as its two members, because compilers copy a struct argument through the stack. */
#ifndef ALLAES_CHAIN_H
#define ALLAES_CHAIN_H

#include "../include/allaes.h"

/* For each of `blocks` >= 1 blocks, mac = E(mac XOR block). */
void allaes_chain_mac(allaes_block_kernel_ *encrypt, const void *key, uint32_t mac[4], const uint8_t *in,
                      size_t blocks);

/* CBC encryption of `blocks` >= 1 blocks. */
void allaes_chain_cbc(allaes_block_kernel_ *encrypt, const void *key, const uint8_t iv[16], uint8_t *out,
                      const uint8_t *in, size_t blocks);

/* For each block: counts up, encrypts the counter and the MAC together, and XORs the plaintext into the MAC. So the MAC
 * runs one block behind, and the same order serves decryption. If `spare` is not null, one more turn follows, which
 * takes no text and puts its keystream there; `blocks` may then be 0. */
void allaes_chain_ccm(allaes_block_kernel_ *encrypt, const void *key, uint32_t mac[4], uint32_t counter[4],
                      uint8_t *out, const uint8_t *in, size_t blocks, uint32_t spare[4], int decrypting);

#endif
