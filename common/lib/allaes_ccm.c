/* CCM (SP 800-38C) and CCM* (IEEE 802.15.4). */
#include "cbc_mac.h"
#include "ccm.h"

DEFINE_SCRUBBED(scrubbed, 320)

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

ALLAES_INLINE_FOR_SPEED allaes_status begin(allaes_ccm_state *ccm, allaes_block_kernel_ *encrypt, const void *key,
                                            size_t tag_len, const uint8_t *nonce, size_t nonce_len, size_t aad_len,
                                            size_t len)
{
    ccm->key.encrypt = encrypt;
    ccm->key.key = key;
    ccm->aad_used = ccm->text_used = 16;
    uint32_t *mac = ccm->blocks + CCM_MAC, *counter = ccm->blocks + CCM_COUNTER;
    if (!allaes_is_ccm_star_tag_len(tag_len) || !format_counter(counter, nonce, nonce_len, len))
        return ALLAES_ERR_LENGTH;
    uint32_t flags = (aad_len ? 0x40u : 0) | (uint32_t)(tag_len ? tag_len - 2 : 0) << 2;
    copy_words(ccm->blocks + CCM_FIRST_COUNTER, counter);
    mac[0] = counter[0] | big_endian(flags << 24);
    mac[1] = counter[1];
    mac[2] = counter[2] | big_endian(upper_half(len));
    mac[3] = counter[3] | big_endian((uint32_t)len);

    if (aad_len) {
        encrypt_in_place(&ccm->key, mac, 1);
        ccm->aad_used = add_aad_len(mac, aad_len);
    }
    return ALLAES_OK;
}

ALLAES_INLINE_FOR_SPEED void add_aad(allaes_ccm_state *ccm, const uint8_t *aad, size_t len)
{
    ccm->aad_used = (uint8_t)absorb(&ccm->key, ccm->blocks + CCM_MAC, 0, ccm->aad_used, aad, len);
}

/* Text within the block whose keystream is stored. The MAC takes the plaintext, which is `in`, or `in` XOR the
 * keystream. `out` is never read back. */
ALLAES_INLINE_FOR_SPEED void crypt_part(allaes_ccm_state *ccm, uint8_t *out, const uint8_t *in, size_t len,
                                        int decrypting)
{
    uint32_t mask = decrypting ? UINT32_MAX : 0;
    uint8_t *mac = (uint8_t *)(ccm->blocks + CCM_MAC) + ccm->text_used;
    const unsigned keystream = 4 * (CCM_KEYSTREAM - CCM_MAC);
    ccm->text_used = (uint8_t)(ccm->text_used + len);
#ifdef __ARM_FEATURE_UNALIGNED
    for (; len >= 4; len -= 4, mac += 4, in += 4, out += 4) {
        uint32_t text = load_word(in), pad = load_word(mac + keystream);
        store_word(mac, load_word(mac) ^ text ^ (pad & mask));
        store_word(out, text ^ pad);
    }
#endif
    for (; len; len--, mac++) {
        uint32_t text = *in++, pad = mac[keystream];
        *mac ^= (uint8_t)(text ^ (pad & mask));
        *out++ = (uint8_t)(text ^ pad);
    }
}

ALLAES_INLINE_FOR_SPEED void take_text(allaes_ccm_state *ccm, uint8_t *out, const uint8_t *in, size_t len,
                                       int decrypting)
{
    size_t head = smaller(16u - ccm->text_used, len);
    if (head) {
        crypt_part(ccm, out, in, head, decrypting);
        out += head;
        in += head;
        len -= head;
    }
    if (!len)
        return;
    size_t tail = len % 16, whole = len - tail;
    allaes_chain_ccm(ccm->key.encrypt, ccm->key.key, ccm->blocks + CCM_MAC, ccm->blocks + CCM_COUNTER, out, in,
                     whole / 16, tail ? ccm->blocks + CCM_KEYSTREAM : NULL, decrypting);
    if (tail) {
        ccm->text_used = 0;
        crypt_part(ccm, out + whole, in + whole, tail, decrypting);
    }
}

ALLAES_INLINE_FOR_SPEED const uint8_t *end(allaes_ccm_state *ccm)
{
    uint32_t *mac = ccm->blocks + CCM_MAC;
    encrypt_in_place(&ccm->key, mac, 2);
    xor_block(mac, mac, ccm->blocks + CCM_FIRST_COUNTER);
    return (const uint8_t *)mac;
}

ALLAES_NOINLINE allaes_status allaes_ccm_begin(allaes_ccm_state *ccm, allaes_enc_view key, size_t tag_len,
                                               const uint8_t *nonce, size_t nonce_len, size_t aad_len, size_t len)
{
    return begin(ccm, key.encrypt, key.key, tag_len, nonce, nonce_len, aad_len, len);
}

ALLAES_NOINLINE void allaes_ccm_add_aad(allaes_ccm_state *ccm, const uint8_t *aad, size_t len)
{
    add_aad(ccm, aad, len);
}

ALLAES_NOINLINE void allaes_ccm_crypt(allaes_ccm_state *ccm, uint8_t *out, const uint8_t *in, size_t len,
                                      int decrypting)
{
    take_text(ccm, out, in, len, decrypting);
}

ALLAES_NOINLINE const uint8_t *allaes_ccm_end(allaes_ccm_state *ccm) { return end(ccm); }

/* Seals if `new_tag` is given, and opens if `old_tag` is. */
ALLAES_NOINLINE static allaes_status seal_or_open(allaes_block_kernel_ *encrypt, const void *key, uint8_t *out,
                                                  uint8_t *new_tag, const uint8_t *old_tag, size_t tag_len,
                                                  const uint8_t *nonce, size_t nonce_len, const uint8_t *aad,
                                                  size_t aad_len, const uint8_t *in, size_t len)
{
    allaes_ccm_state ccm;
    if (tag_len == 0 || begin(&ccm, encrypt, key, tag_len, nonce, nonce_len, aad_len, len) != ALLAES_OK)
        return ALLAES_ERR_LENGTH;
    if (aad_len)
        add_aad(&ccm, aad, aad_len);
    take_text(&ccm, out, in, len, !new_tag);
    const uint8_t *tag = end(&ccm);
    if (new_tag) {
        allaes_copy_bytes(new_tag, tag, tag_len);
    } else if (allaes_compare_tags(old_tag, tag, tag_len) != ALLAES_OK) {
        allaes_wipe(out, len);
        return ALLAES_ERR_AUTH;
    }
    return ALLAES_OK;
}

/* With no MAC to run, its lane takes a second counter. */
ALLAES_NOINLINE static allaes_status xor_without_tag(const allaes_enc_view *key, uint8_t *out, const uint8_t *nonce,
                                                     size_t nonce_len, const uint8_t *in, size_t len)
{
    uint32_t counter[4], keystream[8];
    if (!format_counter(counter, nonce, nonce_len, len))
        return ALLAES_ERR_LENGTH;
    while (len) {
        size_t step = smaller(len, 32);
        for (unsigned word = 0; word < 8; word += 4) {
            next_ccm_counter(counter);
            copy_words(keystream + word, counter);
        }
        encrypt_in_place(key, keystream, (step + 15) / 16);
        allaes_xor_bytes(out, in, keystream, step);
        out += step;
        in += step;
        len -= step;
    }
    return ALLAES_OK;
}

allaes_status allaes_ccm_seal(allaes_enc_view key, uint8_t *out, uint8_t *tag, size_t tag_len, const uint8_t *nonce,
                              size_t nonce_len, const uint8_t *aad, size_t aad_len, const uint8_t *in, size_t len)
{
    return scrubbed(
        seal_or_open(key.encrypt, key.key, out, tag, NULL, tag_len, nonce, nonce_len, aad, aad_len, in, len));
}

allaes_status allaes_ccm_open(allaes_enc_view key, uint8_t *out, const uint8_t *tag, size_t tag_len,
                              const uint8_t *nonce, size_t nonce_len, const uint8_t *aad, size_t aad_len,
                              const uint8_t *in, size_t len)
{
    return scrubbed(
        seal_or_open(key.encrypt, key.key, out, NULL, tag, tag_len, nonce, nonce_len, aad, aad_len, in, len));
}

allaes_status allaes_ccm_star_xor(allaes_enc_view key, uint8_t *out, const uint8_t *nonce, size_t nonce_len,
                                  const uint8_t *in, size_t len)
{
    return scrubbed(xor_without_tag(&key, out, nonce, nonce_len, in, len));
}
