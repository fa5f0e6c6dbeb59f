/* The CBC-MAC that CMAC and CCM share. A full block is encrypted only when more data follows, because both treat the
 * last one specially. */
#ifndef ALLAES_CBC_MAC_H
#define ALLAES_CBC_MAC_H

#include "chain.h"
#include "modes.h"

/* XORs `in` into a block of which `used` bytes are taken. */
ALLAES_INLINE_FOR_SPEED void absorb_within_block(uint32_t mac[4], size_t used, const uint8_t *in, size_t len)
{
    uint8_t *rest = (uint8_t *)mac + used;
    if (len == 16)
        xor_block(mac, mac, in);
    else
        xor_part_block(rest, rest, in, len);
}

/* Takes `len` >= 1 bytes from the start of a block, and returns how many the last block has. */
ALLAES_INLINE_FOR_SPEED size_t absorb_blocks(const allaes_enc_view *key, uint32_t mac[4], const uint8_t *in, size_t len)
{
    size_t blocks = (len - 1) / 16, last = len - 16 * blocks;
    if (blocks)
        allaes_chain_mac(key->encrypt, key->key, mac, in, blocks);
    absorb_within_block(mac, 0, in + 16 * blocks, last);
    return last;
}

/* Takes any length from anywhere in a block, and returns the new `used`. The first block that it fills is encrypted
 * together with the `others` that follow `mac` in memory. */
ALLAES_INLINE_FOR_SPEED size_t absorb(const allaes_enc_view *key, uint32_t *mac, size_t others, size_t used,
                                      const uint8_t *in, size_t len)
{
    size_t head = smaller(16 - used, len);
    absorb_within_block(mac, used, in, head);
    if (head == len)
        return used + len;
    encrypt_in_place(key, mac, 1 + others);
    return absorb_blocks(key, mac, in + head, len - head);
}

#endif
