/* CMAC. */
#include "driver.h"

static int supports(const psa_key_attributes_t *attributes, size_t key_len, psa_algorithm_t alg)
{
    return IS_CMAC(alg) && allaes_psa_supports_(attributes, key_len, alg);
}

static psa_status_t give_tag(uint8_t tag[16], uint8_t *mac, size_t mac_size, size_t *mac_len)
{
    *mac_len = smaller(mac_size, 16);
    allaes_copy_bytes(mac, tag, *mac_len);
    allaes_wipe(tag, 16);
    return PSA_SUCCESS;
}

psa_status_t allaes_transparent_mac_compute(const psa_key_attributes_t *attributes, const uint8_t *key, size_t key_len,
                                            psa_algorithm_t alg, const uint8_t *in, size_t len, uint8_t *mac,
                                            size_t mac_size, size_t *mac_len)
{
    allaes_mbedtls_key_ schedule;
    uint8_t tag[16];
    if (!supports(attributes, key_len, alg))
        return PSA_ERROR_NOT_SUPPORTED;
    allaes_psa_set_enc_key_(&schedule, key, key_len);
    allaes_cmac(enc_view(&schedule), tag, in, len);
    allaes_psa_wipe_key_(&schedule);
    return give_tag(tag, mac, mac_size, mac_len);
}

psa_status_t allaes_transparent_mac_sign_setup(allaes_mac_operation_t *operation,
                                               const psa_key_attributes_t *attributes, const uint8_t *key,
                                               size_t key_len, psa_algorithm_t alg)
{
    if (!supports(attributes, key_len, alg))
        return PSA_ERROR_NOT_SUPPORTED;
    allaes_psa_set_enc_key_(&operation->key, key, key_len);
    allaes_cmac_start(&operation->stream, enc_view(&operation->key));
    return PSA_SUCCESS;
}

psa_status_t allaes_transparent_mac_verify_setup(allaes_mac_operation_t *operation,
                                                 const psa_key_attributes_t *attributes, const uint8_t *key,
                                                 size_t key_len, psa_algorithm_t alg)
{
    return allaes_transparent_mac_sign_setup(operation, attributes, key, key_len, alg);
}

static allaes_cmac_stream *stream_of(allaes_mac_operation_t *operation)
{
    operation->stream.key = enc_view(&operation->key);
    return &operation->stream;
}

psa_status_t allaes_transparent_mac_update(allaes_mac_operation_t *operation, const uint8_t *in, size_t len)
{
    allaes_cmac_update(stream_of(operation), in, len);
    return PSA_SUCCESS;
}

psa_status_t allaes_transparent_mac_sign_finish(allaes_mac_operation_t *operation, uint8_t *mac, size_t mac_size,
                                                size_t *mac_len)
{
    uint8_t tag[16];
    allaes_cmac_finish(stream_of(operation), tag);
    return give_tag(tag, mac, mac_size, mac_len);
}

psa_status_t allaes_transparent_mac_verify_finish(allaes_mac_operation_t *operation, const uint8_t *mac, size_t mac_len)
{
    uint8_t tag[16];
    allaes_cmac_finish(stream_of(operation), tag);
    int is_right = mac_len <= sizeof tag && allaes_verify_tag(mac, tag, mac_len) == ALLAES_OK;
    allaes_wipe(tag, sizeof tag);
    return is_right ? PSA_SUCCESS : PSA_ERROR_INVALID_SIGNATURE;
}

psa_status_t allaes_transparent_mac_abort(allaes_mac_operation_t *operation)
{
    allaes_psa_wipe_key_(&operation->key);
    allaes_wipe(&operation->stream, sizeof operation->stream);
    return PSA_SUCCESS;
}
