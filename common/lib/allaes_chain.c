/* The chained loops over a plain block call, for cores that have nothing better. */
#include "../arch/select.h"
#include "ccm.h"
#include "chain.h"
#include "modes.h"

#ifndef ALLAES_ARCH_ARMV7M

void allaes_chain_mac(allaes_block_kernel_ *encrypt, const void *key, uint32_t mac[4], const uint8_t *in, size_t blocks)
{
    for (; blocks; blocks--, in += 16) {
        xor_block(mac, mac, in);
        encrypt(1, key, (uint8_t *)mac, (const uint8_t *)mac);
    }
}

void allaes_chain_cbc(allaes_block_kernel_ *encrypt, const void *key, const uint8_t iv[16], uint8_t *out,
                      const uint8_t *in, size_t blocks)
{
    uint32_t block[4];
    for (; blocks; blocks--, in += 16, iv = out, out += 16) {
        xor_block(block, iv, in);
        encrypt(1, key, out, (const uint8_t *)block);
    }
}

void allaes_chain_ccm(allaes_block_kernel_ *encrypt, const void *key, uint32_t mac[4], uint32_t counter[4],
                      uint8_t *out, const uint8_t *in, size_t blocks, uint32_t spare[4], int decrypting)
{
    uint32_t pair[8], *const keystream = pair + 4;
    copy_words(pair, mac);
    for (size_t turns = blocks + (spare != NULL); turns; turns--) {
        next_ccm_counter(counter);
        copy_words(keystream, counter);
        encrypt(2, key, (uint8_t *)pair, (const uint8_t *)pair);
        if (spare && turns == 1) {
            copy_words(spare, keystream);
            break;
        }
        xor_block(pair, pair, in);
        if (decrypting)
            xor_block(pair, pair, keystream);
        xor_block(out, in, keystream);
        out += 16;
        in += 16;
    }
    copy_words(mac, pair);
}

#endif
