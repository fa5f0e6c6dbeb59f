/* The cipher modes: ECB, CBC with and without padding, CTR, CCM* with no tag, CFB and OFB. */
#include "../../lib/declassify.h"
#include "driver.h"

enum { CCM_STAR_NONCE_LEN = 13 };

#define IS_BLOCK_MODE(alg) (IS_ECB(alg) || IS_CBC(alg) || IS_PADDED_CBC(alg))
#define IS_COUNTER_MODE(alg) (IS_CTR(alg) || IS_CCM_STAR(alg))

/* This option leaves the inverse cipher out. */
#ifdef MBEDTLS_BLOCK_CIPHER_NO_DECRYPT
#define USES_INVERSE(operation) 0
#else
#define USES_INVERSE(operation) ((operation)->state.decrypting && IS_BLOCK_MODE((operation)->state.alg))
#endif

static psa_status_t setup(allaes_cipher_operation_t *operation, const psa_key_attributes_t *attributes,
                          const uint8_t *key, size_t key_len, psa_algorithm_t alg, int decrypting)
{
    init_key(&operation->key);
    operation->state.alg = alg;
    operation->state.decrypting = (uint8_t)decrypting;
    operation->state.used = 0;
    operation->state.ccm_len = 0;
    if (!PSA_ALG_IS_CIPHER(alg) || !allaes_psa_supports_(attributes, key_len, alg))
        return PSA_ERROR_NOT_SUPPORTED;
    if (USES_INVERSE(operation))
        set_dec_key(&operation->key, key, PSA_BYTES_TO_BITS(key_len));
    else if (decrypting && IS_BLOCK_MODE(alg))
        return PSA_ERROR_NOT_SUPPORTED;
    else
        allaes_psa_set_enc_key_(&operation->key, key, key_len);
    return PSA_SUCCESS;
}

psa_status_t allaes_transparent_cipher_encrypt_setup(allaes_cipher_operation_t *operation,
                                                     const psa_key_attributes_t *attributes, const uint8_t *key,
                                                     size_t key_len, psa_algorithm_t alg)
{
    return setup(operation, attributes, key, key_len, alg, 0);
}

psa_status_t allaes_transparent_cipher_decrypt_setup(allaes_cipher_operation_t *operation,
                                                     const psa_key_attributes_t *attributes, const uint8_t *key,
                                                     size_t key_len, psa_algorithm_t alg)
{
    return setup(operation, attributes, key, key_len, alg, 1);
}

static size_t iv_len_of(psa_algorithm_t alg)
{
    (void)alg; /* if neither is wanted */
    return IS_ECB(alg) ? 0 : IS_CCM_STAR(alg) ? CCM_STAR_NONCE_LEN : 16;
}

psa_status_t allaes_transparent_cipher_set_iv(allaes_cipher_operation_t *operation, const uint8_t *iv, size_t iv_len)
{
    psa_algorithm_t alg = operation->state.alg;
    /* CCM's first counter block for text: the size of the counter less one, the nonce, and 1 (SP 800-38C, A.3). */
    uint8_t counter[16] = {[0] = 1, [15] = 1};
    if (iv_len != iv_len_of(alg))
        return PSA_ERROR_INVALID_ARGUMENT;
    if (IS_CCM_STAR(alg)) {
        allaes_copy_bytes(counter + 1, iv, iv_len);
        iv = counter;
    }
    if (IS_COUNTER_MODE(alg))
        allaes_ctr_init(&operation->state.mode.ctr, ctr_view(&operation->key), iv);
    else
        allaes_copy_bytes(operation->state.mode.blocks.iv, iv, iv_len);
    return PSA_SUCCESS;
}

static psa_status_t crypt_blocks(allaes_cipher_operation_t *operation, uint8_t *out, const uint8_t *in, size_t len)
{
    const allaes_mbedtls_key_ *key = &operation->key;
    uint8_t *iv = operation->state.mode.blocks.iv;
    if (IS_ECB(operation->state.alg))
        return psa_status_of(USES_INVERSE(operation) ? allaes_ecb_decrypt(dec_view(key), out, in, len)
                                                     : allaes_ecb_encrypt(enc_view(key), out, in, len));
    if (IS_CBC(operation->state.alg) || IS_PADDED_CBC(operation->state.alg))
        return psa_status_of(USES_INVERSE(operation) ? allaes_cbc_decrypt(dec_view(key), iv, out, in, len)
                                                     : allaes_cbc_encrypt(enc_view(key), iv, out, in, len));
    return PSA_ERROR_BAD_STATE;
}

/* A part block waits for the next call, and so does a last whole one that may hold padding. */
static psa_status_t update_blocks(allaes_cipher_operation_t *operation, const uint8_t *in, size_t len, uint8_t *out,
                                  size_t out_size, size_t *out_len)
{
    uint8_t *pending = operation->state.mode.blocks.pending, next_pending[16];
    size_t used = operation->state.used, total = used + len, kept = total % 16;
    if (kept == 0 && IS_PADDED_CBC(operation->state.alg) && operation->state.decrypting)
        kept = 16;
    size_t whole = total - kept;
    /* Mbed TLS's own cipher also asks for room for a block that it holds back, and its tests expect that. */
    if (total < len || out_size < whole || out_size < len / 16 * 16)
        return PSA_ERROR_BUFFER_TOO_SMALL;
    operation->state.used = (uint8_t)kept;
    if (whole == 0) {
        allaes_copy_bytes(pending + used, in, len);
        return PSA_SUCCESS;
    }
    /* The blocks are lined up in `out` if they must be, which may overwrite the input's end. */
    allaes_copy_bytes(next_pending, in + len - kept, kept);
    if (used || overlaps_in_part(out, in, whole)) {
        memmove(out + used, in, whole - used);
        allaes_copy_bytes(out, pending, used);
        in = out;
    }
    allaes_copy_bytes(pending, next_pending, kept);
    allaes_wipe(next_pending, kept);
    *out_len = whole;
    return crypt_blocks(operation, out, in, whole);
}

psa_status_t allaes_transparent_cipher_update(allaes_cipher_operation_t *operation, const uint8_t *in, size_t len,
                                              uint8_t *out, size_t out_size, size_t *out_len)
{
    psa_algorithm_t alg = operation->state.alg;
    (void)alg; /* if no cipher is wanted */
    *out_len = 0;
    if (len == 0)
        return PSA_SUCCESS;
    if (IS_BLOCK_MODE(alg))
        return update_blocks(operation, in, len, out, out_size, out_len);
    if (out_size < len)
        return PSA_ERROR_BUFFER_TOO_SMALL;
    if (IS_CCM_STAR(alg)) {
        if (!fits(operation->state.ccm_len, len, UINT16_MAX))
            return PSA_ERROR_INVALID_ARGUMENT;
        operation->state.ccm_len += (uint16_t)len;
    }
    in = without_overlap(out, in, len);
    *out_len = len;
    if (IS_COUNTER_MODE(alg)) {
        operation->state.mode.ctr.key = ctr_view(&operation->key);
        return psa_status_of(allaes_ctr_xor(&operation->state.mode.ctr, out, in, len));
    }
    if (!IS_CFB(alg) && !IS_OFB(alg))
        return PSA_ERROR_BAD_STATE;
    feedback_mode mode = IS_OFB(alg) ? OFB : operation->state.decrypting ? CFB_DECRYPT : CFB_ENCRYPT;
    operation->state.used = (uint8_t)feedback_xor(enc_view(&operation->key), mode, operation->state.mode.blocks.iv,
                                                  operation->state.used, out, in, len);
    return PSA_SUCCESS;
}

/* All ones if a < b, for numbers under 2^31. */
static uint32_t is_less(uint32_t a, uint32_t b) { return opaque(0 - (opaque(a - b) >> 31)); }

/* The library's own unpadding branches on its verdict. Mbed TLS promises that not even that shows in the time. */
static psa_status_t unpad(const uint8_t block[16], uint8_t *out, size_t out_size, size_t *out_len)
{
    uint32_t count = block[15], room = (uint32_t)smaller(out_size, 15), wrong = is_less(count, 1) | is_less(16, count);
    for (uint32_t i = 0; i < 16; i++)
        wrong |= is_less(i, count) & is_less(0, block[15 - i] ^ count);
    uint32_t len = (16 - count) & ~wrong, too_long = is_less(room, len);
    len &= ~too_long;
    for (uint32_t i = 0; i < room; i++)
        out[i] = (uint8_t)(block[i] & is_less(i, len));
    *out_len = len;
    return -(psa_status_t)((wrong & -PSA_ERROR_INVALID_PADDING) | (too_long & -PSA_ERROR_BUFFER_TOO_SMALL));
}

psa_status_t allaes_transparent_cipher_finish(allaes_cipher_operation_t *operation, uint8_t *out, size_t out_size,
                                              size_t *out_len)
{
    uint8_t *block = operation->state.mode.blocks.pending;
    size_t used = operation->state.used;
    *out_len = 0;
    if (!IS_PADDED_CBC(operation->state.alg))
        return IS_BLOCK_MODE(operation->state.alg) && used ? PSA_ERROR_INVALID_ARGUMENT : PSA_SUCCESS;
    if (operation->state.decrypting) {
        psa_status_t status = used == 16 ? crypt_blocks(operation, block, block, 16) : PSA_ERROR_INVALID_ARGUMENT;
        return status == PSA_SUCCESS ? unpad(block, out, out_size, out_len) : status;
    }
    if (out_size < 16)
        return PSA_ERROR_BUFFER_TOO_SMALL;
    memset(block + used, (int)(16 - used), 16 - used);
    *out_len = 16;
    return crypt_blocks(operation, out, block, 16);
}

psa_status_t allaes_transparent_cipher_abort(allaes_cipher_operation_t *operation)
{
    allaes_psa_wipe_key_(&operation->key);
    allaes_wipe(&operation->state, sizeof operation->state);
    return PSA_SUCCESS;
}

/* The rest of an operation whose set-up gave `status`. */
static psa_status_t whole_message(allaes_cipher_operation_t *operation, psa_status_t status, const uint8_t *iv,
                                  size_t iv_len, const uint8_t *in, size_t len, uint8_t *out, size_t out_size,
                                  size_t *out_len)
{
    size_t first = 0, last = 0;
    if (status == PSA_SUCCESS)
        status = allaes_transparent_cipher_set_iv(operation, iv, iv_len);
    if (status == PSA_SUCCESS)
        status = allaes_transparent_cipher_update(operation, in, len, out, out_size, &first);
    if (status == PSA_SUCCESS)
        status = allaes_transparent_cipher_finish(operation, first ? out + first : out, out_size - first, &last);
    *out_len = first + last;
    allaes_transparent_cipher_abort(operation);
    return status;
}

psa_status_t allaes_transparent_cipher_encrypt(const psa_key_attributes_t *attributes, const uint8_t *key,
                                               size_t key_len, psa_algorithm_t alg, const uint8_t *iv, size_t iv_len,
                                               const uint8_t *in, size_t len, uint8_t *out, size_t out_size,
                                               size_t *out_len)
{
    allaes_cipher_operation_t operation;
    psa_status_t status = setup(&operation, attributes, key, key_len, alg, 0);
    return whole_message(&operation, status, iv, iv_len, in, len, out, out_size, out_len);
}

psa_status_t allaes_transparent_cipher_decrypt(const psa_key_attributes_t *attributes, const uint8_t *key,
                                               size_t key_len, psa_algorithm_t alg, const uint8_t *in, size_t len,
                                               uint8_t *out, size_t out_size, size_t *out_len)
{
    allaes_cipher_operation_t operation;
    psa_status_t status = setup(&operation, attributes, key, key_len, alg, 1);
    size_t iv_len = smaller(iv_len_of(alg), len); /* which is refused if it is short */
    return whole_message(&operation, status, in, iv_len, iv_len ? in + iv_len : in, len - iv_len, out, out_size,
                         out_len);
}
