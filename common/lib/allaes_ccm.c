/* CCM (SP 800-38C) and CCM* (IEEE 802.15.4). */
#include "cbc_mac.h"
#include "ccm.h"
#include "ccm_format.h"
#include "masked.h"

DEFINE_SCRUBBED(scrubbed, 320)

ALLAES_INLINE_FOR_SPEED allaes_status begin(allaes_ccm_state *ccm, allaes_block_kernel_ *encrypt, const void *key,
                                            size_t tag_len, const uint8_t *nonce, size_t nonce_len, size_t aad_len,
                                            size_t len)
{
    ccm->key.encrypt = encrypt;
    ccm->key.key = key;
    uint32_t *mac = ccm->blocks + CCM_MAC;
    if (!format_first_blocks(ccm, tag_len, nonce, nonce_len, aad_len, len))
        return ALLAES_ERR_LENGTH;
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

ALLAES_NOINLINE static allaes_status masked_message(allaes_block_kernel_ *encrypt, const void *key, uint8_t *out,
                                                    uint8_t *new_tag, const uint8_t *old_tag, size_t tag_len,
                                                    const uint8_t *nonce, size_t nonce_len, const uint8_t *aad,
                                                    size_t aad_len, const uint8_t *in, size_t len)
{
    const allaes_masked_ccm_call call = {out, new_tag, old_tag, nonce, aad, in, tag_len, nonce_len, aad_len, len};
    allaes_masked engine;
    describe_masked(&engine, encrypt, key);
    return tag_len ? engine.ccm(&engine, &call) : ALLAES_ERR_LENGTH;
}

/* Seals if `new_tag` is given, and opens if `old_tag` is. */
ALLAES_NOINLINE static allaes_status seal_or_open(allaes_block_kernel_ *encrypt, const void *key, uint8_t *out,
                                                  uint8_t *new_tag, const uint8_t *old_tag, size_t tag_len,
                                                  const uint8_t *nonce, size_t nonce_len, const uint8_t *aad,
                                                  size_t aad_len, const uint8_t *in, size_t len)
{
    allaes_ccm_state ccm;
    if (is_masked(encrypt))
        return masked_message(encrypt, key, out, new_tag, old_tag, tag_len, nonce, nonce_len, aad, aad_len, in, len);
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
    for (size_t done = 0, step; done < len; done += step) {
        step = smaller(len - done, 32);
        for (unsigned word = 0; word < 8; word += 4) {
            next_ccm_counter(counter);
            copy_words(keystream + word, counter);
        }
        if (try_encrypt(key->encrypt, key->key, keystream, keystream, (step + 15) / 16) != ALLAES_OK) {
            allaes_wipe(out, len);
            return ALLAES_ERR_RNG;
        }
        allaes_xor_bytes(out + done, in + done, keystream, step);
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
