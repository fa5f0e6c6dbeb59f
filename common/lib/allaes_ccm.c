/* CCM (SP 800-38C) and CCM* (IEEE 802.15.4). */
#include "ccm.h"
#include "modes.h"

/* Word offsets in the state's two arrays. */
enum { MAC = 0, COUNTER = 4, KEYSTREAM = 4 };

DEFINE_SCRUBBED(scrubbed, 320)

/* Writes `value` big-endian into `len` bytes, and returns what did not fit. */
static size_t put_length(uint8_t *field, size_t len, size_t value)
{
    for (; len--; value >>= 8)
        field[len] = (uint8_t)value;
    return value;
}

/* The limit on the message's length keeps the carry out of the nonce. */
ALLAES_INLINE void increment(uint32_t counter[4])
{
    uint8_t *digit = (uint8_t *)counter + 15;
    while (++*digit == 0)
        digit--;
}

ALLAES_INLINE void encrypt_both(allaes_ccm_state *ccm)
{
    ccm->key.encrypt(2, ccm->key.key, (uint8_t *)ccm->out, (const uint8_t *)ccm->in);
}

allaes_status allaes_ccm_begin(allaes_ccm_state *ccm, allaes_enc_view key, size_t tag_len, const uint8_t *nonce,
                               size_t nonce_len, size_t aad_len, size_t len)
{
    if (nonce_len < 7 || nonce_len > 13 || !allaes_is_ccm_star_tag_len(tag_len))
        return ALLAES_ERR_LENGTH;
    uint8_t *first = (uint8_t *)(ccm->in + MAC), *counter = (uint8_t *)(ccm->in + COUNTER);
    size_t counter_len = 15 - nonce_len;
    scrub_words(ccm->in, 8);
    if (put_length(first + 1 + nonce_len, counter_len, len))
        return ALLAES_ERR_LENGTH;
    counter[0] = (uint8_t)(counter_len - 1);
    allaes_copy_bytes(counter + 1, nonce, nonce_len);
    xor_block(first, first, counter);
    first[0] |= (uint8_t)((aad_len ? 0x40 : 0) | (tag_len ? tag_len - 2 : 0) << 2);

    ccm->key.encrypt = key.encrypt;
    ccm->key.key = key.key;
    ccm->aad_used = ccm->text_used = 16;
    ccm->counter_len = (uint8_t)counter_len;
    if (aad_len) {
        uint8_t header[10];
        size_t header_len = aad_len < 0xff00 ? 2 : aad_len >> 16 >> 16 ? 10 : 6;
        put_length(header, header_len, aad_len);
        if (header_len > 2)
            put_length(header, 2, header_len == 6 ? 0xfffe : 0xffff);
        allaes_ccm_add_aad(ccm, header, header_len);
    }
    return ALLAES_OK;
}

void allaes_ccm_add_aad(allaes_ccm_state *ccm, const uint8_t *aad, size_t len)
{
    ccm->aad_used = (uint8_t)allaes_cbc_mac(ccm->key, ccm->in + MAC, ccm->aad_used, aad, len);
}

/* The MAC takes the plaintext, which is `in`, or `in` XOR the keystream. `out` is never read back. */
ALLAES_INLINE void crypt_word(allaes_ccm_state *ccm, uint8_t *out, const uint8_t *in, unsigned i, uint32_t decrypting)
{
    uint32_t text = load_word(in + 4 * i), keystream = ccm->out[KEYSTREAM + i], mac = ccm->out[MAC + i];
    ccm->in[MAC + i] = mac ^ text ^ (keystream & decrypting);
    store_word(out + 4 * i, text ^ keystream);
}

void allaes_ccm_crypt(allaes_ccm_state *ccm, uint8_t *out, const uint8_t *in, size_t len, int decrypting)
{
    uint32_t mask = decrypting ? UINT32_MAX : 0;
    uint8_t *mac = (uint8_t *)(ccm->in + MAC);
    const uint8_t *keystream = (const uint8_t *)(ccm->out + KEYSTREAM);
    size_t used = ccm->text_used;
    while (len) {
        if (used == 16) {
            increment(ccm->in + COUNTER);
            encrypt_both(ccm);
            if (len >= 16) {
                crypt_word(ccm, out, in, 0, mask);
                crypt_word(ccm, out, in, 1, mask);
                crypt_word(ccm, out, in, 2, mask);
                crypt_word(ccm, out, in, 3, mask);
                out += 16;
                in += 16;
                len -= 16;
                continue;
            }
            allaes_copy_bytes(mac, ccm->out + MAC, 16);
            used = 0;
        }
        uint8_t text = *in++;
        mac[used] ^= (uint8_t)(text ^ (keystream[used] & mask));
        *out++ = text ^ keystream[used++];
        len--;
    }
    ccm->text_used = (uint8_t)used;
}

const uint8_t *allaes_ccm_end(allaes_ccm_state *ccm)
{
    zero_bytes((uint8_t *)(ccm->in + COUNTER) + 16 - ccm->counter_len, ccm->counter_len);
    encrypt_both(ccm);
    xor_block(ccm->out + MAC, ccm->out + MAC, ccm->out + KEYSTREAM);
    return (const uint8_t *)(ccm->out + MAC);
}

/* Seals if `new_tag` is given, and opens if `old_tag` is. */
ALLAES_NOINLINE static allaes_status seal_or_open(allaes_enc_view key, uint8_t *out, uint8_t *new_tag,
                                                  const uint8_t *old_tag, size_t tag_len, const uint8_t *nonce,
                                                  size_t nonce_len, const uint8_t *aad, size_t aad_len,
                                                  const uint8_t *in, size_t len)
{
    allaes_ccm_state ccm;
    if (tag_len == 0 || allaes_ccm_begin(&ccm, key, tag_len, nonce, nonce_len, aad_len, len) != ALLAES_OK)
        return ALLAES_ERR_LENGTH;
    allaes_ccm_add_aad(&ccm, aad, aad_len);
    allaes_ccm_crypt(&ccm, out, in, len, !new_tag);
    const uint8_t *tag = allaes_ccm_end(&ccm);
    if (new_tag) {
        allaes_copy_bytes(new_tag, tag, tag_len);
    } else if (allaes_compare_tags(old_tag, tag, tag_len) != ALLAES_OK) {
        allaes_wipe(out, len);
        return ALLAES_ERR_AUTH;
    }
    return ALLAES_OK;
}

/* With no MAC to run, its lane takes a second counter. */
ALLAES_NOINLINE static allaes_status xor_without_tag(allaes_enc_view key, uint8_t *out, const uint8_t *nonce,
                                                     size_t nonce_len, const uint8_t *in, size_t len)
{
    allaes_ccm_state ccm;
    if (allaes_ccm_begin(&ccm, key, 0, nonce, nonce_len, 0, len) != ALLAES_OK)
        return ALLAES_ERR_LENGTH;
    while (len) {
        size_t step = smaller(len, 32);
        increment(ccm.in + COUNTER);
        allaes_copy_bytes(ccm.in, ccm.in + COUNTER, 16);
        increment(ccm.in + COUNTER);
        key.encrypt((step + 15) / 16, key.key, (uint8_t *)ccm.out, (const uint8_t *)ccm.in);
        allaes_xor_bytes(out, in, ccm.out, step);
        out += step;
        in += step;
        len -= step;
    }
    return ALLAES_OK;
}

allaes_status allaes_ccm_seal(allaes_enc_view key, uint8_t *out, uint8_t *tag, size_t tag_len, const uint8_t *nonce,
                              size_t nonce_len, const uint8_t *aad, size_t aad_len, const uint8_t *in, size_t len)
{
    return scrubbed(seal_or_open(key, out, tag, NULL, tag_len, nonce, nonce_len, aad, aad_len, in, len));
}

allaes_status allaes_ccm_open(allaes_enc_view key, uint8_t *out, const uint8_t *tag, size_t tag_len,
                              const uint8_t *nonce, size_t nonce_len, const uint8_t *aad, size_t aad_len,
                              const uint8_t *in, size_t len)
{
    return scrubbed(seal_or_open(key, out, NULL, tag, tag_len, nonce, nonce_len, aad, aad_len, in, len));
}

allaes_status allaes_ccm_star_xor(allaes_enc_view key, uint8_t *out, const uint8_t *nonce, size_t nonce_len,
                                  const uint8_t *in, size_t len)
{
    return scrubbed(xor_without_tag(key, out, nonce, nonce_len, in, len));
}
