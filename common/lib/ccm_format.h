/* CCM's formatting of the nonce and the lengths (SP 800-38C, appendix A). */
#ifndef ALLAES_CCM_FORMAT_H
#define ALLAES_CCM_FORMAT_H

#include "ccm.h"
#include "modes.h"

/* The upper 32 bits of a length, without a shift by the width of a 32-bit size_t. */
ALLAES_INLINE uint32_t upper_half(size_t len) { return (uint32_t)(len >> 16 >> 16); }

/* Makes counter block 0, and returns 0 if a length is not valid. */
ALLAES_INLINE int format_counter(uint32_t counter[4], const uint8_t *nonce, size_t nonce_len, size_t len)
{
    size_t counter_len = 15 - nonce_len;
    if (nonce_len < 7 || nonce_len > 13 || (counter_len < sizeof len && len >> 8 * counter_len))
        return 0;
    uint8_t *bytes = (uint8_t *)counter;
    counter[2] = counter[3] = 0;
    bytes[0] = (uint8_t)(counter_len - 1);
    /* Four words that overlap as they must, so that no length needs a loop. */
    size_t last = nonce_len - 4, second = smaller(4, last), third = smaller(8, last);
    store_word(bytes + 1, load_word(nonce));
    store_word(bytes + 1 + second, load_word(nonce + second));
    store_word(bytes + 1 + third, load_word(nonce + third));
    store_word(bytes + 1 + last, load_word(nonce + last));
    return 1;
}

/* XORs the encoded length of the associated data into a fresh block, and returns how many bytes it takes. */
ALLAES_INLINE uint8_t add_aad_len(uint32_t block[4], size_t len)
{
    uint32_t low = (uint32_t)len, high = upper_half(len);
    if (len < 0xff00) {
        block[0] ^= big_endian(low << 16);
        return 2;
    }
    if (!high) {
        block[0] ^= big_endian(0xfffe0000 | low >> 16);
        block[1] ^= big_endian(low << 16);
        return 6;
    }
    block[0] ^= big_endian(0xffff0000 | high >> 16);
    block[1] ^= big_endian(high << 16 | low >> 16);
    block[2] ^= big_endian(low << 16);
    return 10;
}

/* Makes the MAC's first block and both counters, and returns 0 if a length is not valid. */
ALLAES_INLINE int format_first_blocks(allaes_ccm_state *ccm, size_t tag_len, const uint8_t *nonce, size_t nonce_len,
                                      size_t aad_len, size_t len)
{
    ccm->aad_used = ccm->text_used = 16;
    uint32_t *mac = ccm->blocks + CCM_MAC, *counter = ccm->blocks + CCM_COUNTER;
    if (!allaes_is_ccm_star_tag_len(tag_len) || !format_counter(counter, nonce, nonce_len, len))
        return 0;
    uint32_t flags = (aad_len ? 0x40u : 0) | (uint32_t)(tag_len ? tag_len - 2 : 0) << 2;
    copy_words(ccm->blocks + CCM_FIRST_COUNTER, counter);
    mac[0] = counter[0] | big_endian(flags << 24);
    mac[1] = counter[1];
    mac[2] = counter[2] | big_endian(upper_half(len));
    mac[3] = counter[3] | big_endian((uint32_t)len);
    return 1;
}

#endif
