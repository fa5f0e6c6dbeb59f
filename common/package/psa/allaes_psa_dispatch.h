/* Offers each cipher, MAC and AEAD call to the driver before the core's own dispatch. Mbed TLS does not yet generate
 * this from a driver's description. Include it in psa_crypto.c, just after psa_crypto_driver_wrappers.h.
 *
 * Inside its own macro, a wrapper's name means the core's function. */
#ifndef ALLAES_PSA_DISPATCH_H
#define ALLAES_PSA_DISPATCH_H

#include "allaes_psa.h"

/* The core numbers the drivers whose descriptions it was given, from 2. */
#ifndef ALLAES_TRANSPARENT_DRIVER_ID
#define ALLAES_TRANSPARENT_DRIVER_ID 0xae5
#endif

#define ALLAES_TAKES_(attributes, key, key_len, alg, ...)                                                              \
    (PSA_KEY_LIFETIME_GET_LOCATION(psa_get_key_lifetime(attributes)) == PSA_KEY_LOCATION_LOCAL_STORAGE &&              \
     allaes_psa_supports_(attributes, key_len, alg))

#define ALLAES_ONE_SHOT_(name, ...)                                                                                    \
    (ALLAES_TAKES_(__VA_ARGS__) ? allaes_transparent_##name(__VA_ARGS__) : psa_driver_wrapper_##name(__VA_ARGS__))

#define ALLAES_SETUP_(name, operation, ...)                                                                            \
    (ALLAES_TAKES_(__VA_ARGS__, 0) ? ((operation)->id = ALLAES_TRANSPARENT_DRIVER_ID,                                  \
                                      allaes_transparent_##name(&(operation)->ctx.allaes_ctx, __VA_ARGS__))            \
                                   : psa_driver_wrapper_##name(operation, __VA_ARGS__))

#define ALLAES_STEP_(name, operation, ...)                                                                             \
    ((operation)->id == ALLAES_TRANSPARENT_DRIVER_ID                                                                   \
         ? allaes_transparent_##name(&(operation)->ctx.allaes_ctx, __VA_ARGS__)                                        \
         : psa_driver_wrapper_##name(operation, __VA_ARGS__))

#define ALLAES_ABORT_(name, operation)                                                                                 \
    ((operation)->id == ALLAES_TRANSPARENT_DRIVER_ID ? allaes_transparent_##name(&(operation)->ctx.allaes_ctx)         \
                                                     : psa_driver_wrapper_##name(operation))

#define psa_driver_wrapper_cipher_encrypt(...) ALLAES_ONE_SHOT_(cipher_encrypt, __VA_ARGS__)
#define psa_driver_wrapper_cipher_decrypt(...) ALLAES_ONE_SHOT_(cipher_decrypt, __VA_ARGS__)
#define psa_driver_wrapper_cipher_encrypt_setup(...) ALLAES_SETUP_(cipher_encrypt_setup, __VA_ARGS__)
#define psa_driver_wrapper_cipher_decrypt_setup(...) ALLAES_SETUP_(cipher_decrypt_setup, __VA_ARGS__)
#define psa_driver_wrapper_cipher_set_iv(...) ALLAES_STEP_(cipher_set_iv, __VA_ARGS__)
#define psa_driver_wrapper_cipher_update(...) ALLAES_STEP_(cipher_update, __VA_ARGS__)
#define psa_driver_wrapper_cipher_finish(...) ALLAES_STEP_(cipher_finish, __VA_ARGS__)
#define psa_driver_wrapper_cipher_abort(...) ALLAES_ABORT_(cipher_abort, __VA_ARGS__)

#ifdef PSA_WANT_ALG_CMAC
#define psa_driver_wrapper_mac_compute(...) ALLAES_ONE_SHOT_(mac_compute, __VA_ARGS__)
#define psa_driver_wrapper_mac_sign_setup(...) ALLAES_SETUP_(mac_sign_setup, __VA_ARGS__)
#define psa_driver_wrapper_mac_verify_setup(...) ALLAES_SETUP_(mac_verify_setup, __VA_ARGS__)
#define psa_driver_wrapper_mac_update(...) ALLAES_STEP_(mac_update, __VA_ARGS__)
#define psa_driver_wrapper_mac_sign_finish(...) ALLAES_STEP_(mac_sign_finish, __VA_ARGS__)
#define psa_driver_wrapper_mac_verify_finish(...) ALLAES_STEP_(mac_verify_finish, __VA_ARGS__)
#define psa_driver_wrapper_mac_abort(...) ALLAES_ABORT_(mac_abort, __VA_ARGS__)
#endif

#define psa_driver_wrapper_aead_encrypt(...) ALLAES_ONE_SHOT_(aead_encrypt, __VA_ARGS__)
#define psa_driver_wrapper_aead_decrypt(...) ALLAES_ONE_SHOT_(aead_decrypt, __VA_ARGS__)
#define psa_driver_wrapper_aead_encrypt_setup(...) ALLAES_SETUP_(aead_encrypt_setup, __VA_ARGS__)
#define psa_driver_wrapper_aead_decrypt_setup(...) ALLAES_SETUP_(aead_decrypt_setup, __VA_ARGS__)
#define psa_driver_wrapper_aead_set_nonce(...) ALLAES_STEP_(aead_set_nonce, __VA_ARGS__)
#define psa_driver_wrapper_aead_set_lengths(...) ALLAES_STEP_(aead_set_lengths, __VA_ARGS__)
#define psa_driver_wrapper_aead_update_ad(...) ALLAES_STEP_(aead_update_ad, __VA_ARGS__)
#define psa_driver_wrapper_aead_update(...) ALLAES_STEP_(aead_update, __VA_ARGS__)
#define psa_driver_wrapper_aead_finish(...) ALLAES_STEP_(aead_finish, __VA_ARGS__)
#define psa_driver_wrapper_aead_verify(...) ALLAES_STEP_(aead_verify, __VA_ARGS__)
#define psa_driver_wrapper_aead_abort(...) ALLAES_ABORT_(aead_abort, __VA_ARGS__)

#endif
