/* CCM and GCM. */
#include "../../lib/gcm.h"
#include "driver.h"

/* The call for the operation's algorithm. One that the configuration does not want is not even named. */
#if defined(PSA_WANT_ALG_GCM) && defined(PSA_WANT_ALG_CCM)
#define EITHER(is_gcm, gcm_call, ccm_call) psa_status_of((is_gcm) ? (gcm_call) : (ccm_call))
#elif defined(PSA_WANT_ALG_GCM)
#define EITHER(is_gcm, gcm_call, ccm_call) psa_status_of(gcm_call)
#else
#define EITHER(is_gcm, gcm_call, ccm_call) psa_status_of(IS_CCM(PSA_ALG_CCM) ? (ccm_call) : ALLAES_ERR_STATE)
#endif

#ifdef PSA_WANT_ALG_GCM
static const allaes_gcm *gcm_of(allaes_aead_operation_t *operation)
{
    operation->mode.gcm.context.key = ctr_view(&operation->key);
    return &operation->mode.gcm.context;
}

static allaes_gcm_stream *gcm_stream(allaes_aead_operation_t *operation)
{
    operation->mode.gcm.stream.gcm = gcm_of(operation);
    return &operation->mode.gcm.stream;
}
#endif

static inline allaes_ccm_stream *ccm_stream(allaes_aead_operation_t *operation)
{
    operation->mode.ccm.stream.state.key = enc_view(&operation->key);
    return &operation->mode.ccm.stream;
}

/* `hashed_len` says if GCM's hash key is worth preparing for speed. */
static psa_status_t setup(allaes_aead_operation_t *operation, const psa_key_attributes_t *attributes,
                          const uint8_t *key, size_t key_len, psa_algorithm_t alg, int decrypting, size_t hashed_len)
{
    if (!PSA_ALG_IS_AEAD(alg) || !allaes_psa_supports_(attributes, key_len, alg))
        return PSA_ERROR_NOT_SUPPORTED;
    allaes_psa_set_enc_key_(&operation->key, key, key_len);
    operation->is_gcm = IS_GCM(alg);
    operation->decrypting = (uint8_t)decrypting;
    operation->tag_len = (uint8_t)PSA_ALG_AEAD_GET_TAG_LENGTH(alg);
    operation->mode.ccm.nonce_len = operation->mode.ccm.has_lengths = 0;
#ifdef PSA_WANT_ALG_GCM
    if (operation->is_gcm)
        allaes_gcm_init_for_one_message(&operation->mode.gcm.context, ctr_view(&operation->key), hashed_len);
#else
    (void)hashed_len;
#endif
    return PSA_SUCCESS;
}

psa_status_t allaes_transparent_aead_encrypt_setup(allaes_aead_operation_t *operation,
                                                   const psa_key_attributes_t *attributes, const uint8_t *key,
                                                   size_t key_len, psa_algorithm_t alg)
{
    return setup(operation, attributes, key, key_len, alg, 0, SIZE_MAX);
}

psa_status_t allaes_transparent_aead_decrypt_setup(allaes_aead_operation_t *operation,
                                                   const psa_key_attributes_t *attributes, const uint8_t *key,
                                                   size_t key_len, psa_algorithm_t alg)
{
    return setup(operation, attributes, key, key_len, alg, 1, SIZE_MAX);
}

static allaes_status start_ccm_if_ready(allaes_aead_operation_t *operation)
{
    if (!IS_CCM(PSA_ALG_CCM) || !operation->mode.ccm.nonce_len || !operation->mode.ccm.has_lengths)
        return ALLAES_OK;
    return allaes_ccm_start(&operation->mode.ccm.stream, enc_view(&operation->key), operation->tag_len,
                            operation->mode.ccm.nonce, operation->mode.ccm.nonce_len, operation->mode.ccm.aad_len,
                            operation->mode.ccm.text_len);
}

static inline allaes_status set_ccm_nonce(allaes_aead_operation_t *operation, const uint8_t *nonce, size_t nonce_len)
{
    if (nonce_len == 0 || nonce_len > sizeof operation->mode.ccm.nonce)
        return ALLAES_ERR_LENGTH;
    allaes_copy_bytes(operation->mode.ccm.nonce, nonce, nonce_len);
    operation->mode.ccm.nonce_len = (uint8_t)nonce_len;
    return start_ccm_if_ready(operation);
}

psa_status_t allaes_transparent_aead_set_nonce(allaes_aead_operation_t *operation, const uint8_t *nonce,
                                               size_t nonce_len)
{
    return EITHER(operation->is_gcm, allaes_gcm_start(&operation->mode.gcm.stream, gcm_of(operation), nonce, nonce_len),
                  set_ccm_nonce(operation, nonce, nonce_len));
}

psa_status_t allaes_transparent_aead_set_lengths(allaes_aead_operation_t *operation, size_t aad_len, size_t len)
{
    if (operation->is_gcm)
        return PSA_SUCCESS;
    operation->mode.ccm.aad_len = aad_len;
    operation->mode.ccm.text_len = len;
    operation->mode.ccm.has_lengths = 1;
    return psa_status_of(start_ccm_if_ready(operation));
}

psa_status_t allaes_transparent_aead_update_ad(allaes_aead_operation_t *operation, const uint8_t *aad, size_t len)
{
    return EITHER(operation->is_gcm, allaes_gcm_aad(gcm_stream(operation), aad, len),
                  allaes_ccm_aad(ccm_stream(operation), aad, len));
}

psa_status_t allaes_transparent_aead_update(allaes_aead_operation_t *operation, const uint8_t *in, size_t len,
                                            uint8_t *out, size_t out_size, size_t *out_len)
{
    if (out_size < len)
        return PSA_ERROR_BUFFER_TOO_SMALL;
    in = without_overlap(out, in, len);
    psa_status_t status =
        EITHER(operation->is_gcm,
               (operation->decrypting ? allaes_gcm_decrypt : allaes_gcm_encrypt)(gcm_stream(operation), out, in, len),
               (operation->decrypting ? allaes_ccm_decrypt : allaes_ccm_encrypt)(ccm_stream(operation), out, in, len));
    *out_len = status == PSA_SUCCESS ? len : 0;
    return status;
}

psa_status_t allaes_transparent_aead_finish(allaes_aead_operation_t *operation, uint8_t *out, size_t out_size,
                                            size_t *out_len, uint8_t *tag, size_t tag_size, size_t *tag_len)
{
    (void)out; /* no text is ever held back */
    (void)out_size;
    *out_len = 0;
    if (tag_size < operation->tag_len)
        return PSA_ERROR_BUFFER_TOO_SMALL;
    *tag_len = operation->tag_len;
    return EITHER(operation->is_gcm, allaes_gcm_finish(gcm_stream(operation), tag, *tag_len),
                  allaes_ccm_finish(ccm_stream(operation), tag, *tag_len));
}

psa_status_t allaes_transparent_aead_verify(allaes_aead_operation_t *operation, uint8_t *out, size_t out_size,
                                            size_t *out_len, const uint8_t *tag, size_t tag_len)
{
    (void)out;
    (void)out_size;
    *out_len = 0;
    if (tag_len != operation->tag_len)
        return PSA_ERROR_INVALID_SIGNATURE;
    return EITHER(operation->is_gcm, allaes_gcm_verify(gcm_stream(operation), tag, tag_len),
                  allaes_ccm_verify(ccm_stream(operation), tag, tag_len));
}

psa_status_t allaes_transparent_aead_abort(allaes_aead_operation_t *operation)
{
    allaes_psa_wipe_key_(&operation->key);
    allaes_wipe(&operation->mode, operation->is_gcm ? sizeof operation->mode : sizeof operation->mode.ccm);
    return PSA_SUCCESS;
}

psa_status_t allaes_transparent_aead_encrypt(const psa_key_attributes_t *attributes, const uint8_t *key, size_t key_len,
                                             psa_algorithm_t alg, const uint8_t *nonce, size_t nonce_len,
                                             const uint8_t *aad, size_t aad_len, const uint8_t *in, size_t len,
                                             uint8_t *out, size_t out_size, size_t *out_len)
{
    allaes_aead_operation_t operation;
    psa_status_t status = setup(&operation, attributes, key, key_len, alg, 0, aad_len + len);
    if (status != PSA_SUCCESS)
        return status;
    size_t tag_len = operation.tag_len;
    if (out_size < len || out_size - len < tag_len) {
        status = PSA_ERROR_BUFFER_TOO_SMALL;
    } else {
        in = without_overlap(out, in, len);
        uint8_t *tag = len ? out + len : out;
        status = EITHER(
            operation.is_gcm,
            allaes_gcm_seal(gcm_of(&operation), out, tag, tag_len, nonce, nonce_len, aad, aad_len, in, len),
            allaes_ccm_seal(enc_view(&operation.key), out, tag, tag_len, nonce, nonce_len, aad, aad_len, in, len));
    }
    *out_len = status == PSA_SUCCESS ? len + tag_len : 0;
    allaes_transparent_aead_abort(&operation);
    return status;
}

psa_status_t allaes_transparent_aead_decrypt(const psa_key_attributes_t *attributes, const uint8_t *key, size_t key_len,
                                             psa_algorithm_t alg, const uint8_t *nonce, size_t nonce_len,
                                             const uint8_t *aad, size_t aad_len, const uint8_t *in, size_t len,
                                             uint8_t *out, size_t out_size, size_t *out_len)
{
    allaes_aead_operation_t operation;
    psa_status_t status = setup(&operation, attributes, key, key_len, alg, 1, aad_len + len);
    if (status != PSA_SUCCESS)
        return status;
    uint8_t tag[16]; /* since the output may cover the input's */
    size_t tag_len = operation.tag_len;
    if (tag_len == 0 || tag_len > smaller(len, sizeof tag)) {
        status = PSA_ERROR_INVALID_ARGUMENT;
    } else if (out_size < (len -= tag_len)) {
        status = PSA_ERROR_BUFFER_TOO_SMALL;
    } else {
        allaes_copy_bytes(tag, in + len, tag_len);
        in = without_overlap(out, in, len);
        status = EITHER(
            operation.is_gcm,
            allaes_gcm_open(gcm_of(&operation), out, tag, tag_len, nonce, nonce_len, aad, aad_len, in, len),
            allaes_ccm_open(enc_view(&operation.key), out, tag, tag_len, nonce, nonce_len, aad, aad_len, in, len));
    }
    *out_len = status == PSA_SUCCESS ? len : 0;
    allaes_transparent_aead_abort(&operation);
    return status;
}
