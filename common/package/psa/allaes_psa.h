/* A transparent driver for PSA Crypto: AES in every cipher mode of Mbed TLS, CMAC, CCM and GCM.
 *
 * The entry points are those of the PSA driver interface, and rely on the core's checks of order and length. Each that
 * takes a key returns PSA_ERROR_NOT_SUPPORTED for another key type or algorithm. An output may overlap the input text
 * in any way. */
#ifndef ALLAES_PSA_H
#define ALLAES_PSA_H

#include "psa/crypto.h"

#include "allaes_psa_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Whether the driver does `alg`, which is a cipher, MAC or AEAD algorithm, with such a key. */
int allaes_psa_supports_(const psa_key_attributes_t *attributes, size_t key_len, psa_algorithm_t alg);

/* ---- Cipher ---- */

psa_status_t allaes_transparent_cipher_encrypt(const psa_key_attributes_t *attributes, const uint8_t *key,
                                               size_t key_len, psa_algorithm_t alg, const uint8_t *iv, size_t iv_len,
                                               const uint8_t *in, size_t len, uint8_t *out, size_t out_size,
                                               size_t *out_len);
psa_status_t allaes_transparent_cipher_decrypt(const psa_key_attributes_t *attributes, const uint8_t *key,
                                               size_t key_len, psa_algorithm_t alg, const uint8_t *in, size_t len,
                                               uint8_t *out, size_t out_size, size_t *out_len);
psa_status_t allaes_transparent_cipher_encrypt_setup(allaes_cipher_operation_t *operation,
                                                     const psa_key_attributes_t *attributes, const uint8_t *key,
                                                     size_t key_len, psa_algorithm_t alg);
psa_status_t allaes_transparent_cipher_decrypt_setup(allaes_cipher_operation_t *operation,
                                                     const psa_key_attributes_t *attributes, const uint8_t *key,
                                                     size_t key_len, psa_algorithm_t alg);
psa_status_t allaes_transparent_cipher_set_iv(allaes_cipher_operation_t *operation, const uint8_t *iv, size_t iv_len);
psa_status_t allaes_transparent_cipher_update(allaes_cipher_operation_t *operation, const uint8_t *in, size_t len,
                                              uint8_t *out, size_t out_size, size_t *out_len);
psa_status_t allaes_transparent_cipher_finish(allaes_cipher_operation_t *operation, uint8_t *out, size_t out_size,
                                              size_t *out_len);
psa_status_t allaes_transparent_cipher_abort(allaes_cipher_operation_t *operation);

/* ---- MAC. The core passes the length of the tag, truncated or not, as `mac_size`. ---- */

psa_status_t allaes_transparent_mac_compute(const psa_key_attributes_t *attributes, const uint8_t *key, size_t key_len,
                                            psa_algorithm_t alg, const uint8_t *in, size_t len, uint8_t *mac,
                                            size_t mac_size, size_t *mac_len);
psa_status_t allaes_transparent_mac_sign_setup(allaes_mac_operation_t *operation,
                                               const psa_key_attributes_t *attributes, const uint8_t *key,
                                               size_t key_len, psa_algorithm_t alg);
psa_status_t allaes_transparent_mac_verify_setup(allaes_mac_operation_t *operation,
                                                 const psa_key_attributes_t *attributes, const uint8_t *key,
                                                 size_t key_len, psa_algorithm_t alg);
psa_status_t allaes_transparent_mac_update(allaes_mac_operation_t *operation, const uint8_t *in, size_t len);
psa_status_t allaes_transparent_mac_sign_finish(allaes_mac_operation_t *operation, uint8_t *mac, size_t mac_size,
                                                size_t *mac_len);
psa_status_t allaes_transparent_mac_verify_finish(allaes_mac_operation_t *operation, const uint8_t *mac,
                                                  size_t mac_len);
psa_status_t allaes_transparent_mac_abort(allaes_mac_operation_t *operation);

/* ---- AEAD ---- */

psa_status_t allaes_transparent_aead_encrypt(const psa_key_attributes_t *attributes, const uint8_t *key, size_t key_len,
                                             psa_algorithm_t alg, const uint8_t *nonce, size_t nonce_len,
                                             const uint8_t *aad, size_t aad_len, const uint8_t *in, size_t len,
                                             uint8_t *out, size_t out_size, size_t *out_len);
psa_status_t allaes_transparent_aead_decrypt(const psa_key_attributes_t *attributes, const uint8_t *key, size_t key_len,
                                             psa_algorithm_t alg, const uint8_t *nonce, size_t nonce_len,
                                             const uint8_t *aad, size_t aad_len, const uint8_t *in, size_t len,
                                             uint8_t *out, size_t out_size, size_t *out_len);
psa_status_t allaes_transparent_aead_encrypt_setup(allaes_aead_operation_t *operation,
                                                   const psa_key_attributes_t *attributes, const uint8_t *key,
                                                   size_t key_len, psa_algorithm_t alg);
psa_status_t allaes_transparent_aead_decrypt_setup(allaes_aead_operation_t *operation,
                                                   const psa_key_attributes_t *attributes, const uint8_t *key,
                                                   size_t key_len, psa_algorithm_t alg);
psa_status_t allaes_transparent_aead_set_nonce(allaes_aead_operation_t *operation, const uint8_t *nonce,
                                               size_t nonce_len);
psa_status_t allaes_transparent_aead_set_lengths(allaes_aead_operation_t *operation, size_t aad_len, size_t len);
psa_status_t allaes_transparent_aead_update_ad(allaes_aead_operation_t *operation, const uint8_t *aad, size_t len);
psa_status_t allaes_transparent_aead_update(allaes_aead_operation_t *operation, const uint8_t *in, size_t len,
                                            uint8_t *out, size_t out_size, size_t *out_len);
psa_status_t allaes_transparent_aead_finish(allaes_aead_operation_t *operation, uint8_t *out, size_t out_size,
                                            size_t *out_len, uint8_t *tag, size_t tag_size, size_t *tag_len);
psa_status_t allaes_transparent_aead_verify(allaes_aead_operation_t *operation, uint8_t *out, size_t out_size,
                                            size_t *out_len, const uint8_t *tag, size_t tag_len);
psa_status_t allaes_transparent_aead_abort(allaes_aead_operation_t *operation);

#ifdef __cplusplus
}
#endif

#endif
