/* The driver's operations, for the unions in psa/crypto_driver_contexts_*.h. Their members are private. Every call
 * renews the pointers inside an operation, so it may be moved. */
#ifndef ALLAES_PSA_TYPES_H
#define ALLAES_PSA_TYPES_H

#include "../shared/key.h"
#include "psa/crypto_driver_common.h"

typedef struct {
    allaes_mbedtls_key_ key;
    struct {
        psa_algorithm_t alg;
        uint8_t decrypting;
        uint8_t used;     /* bytes in `pending`, or in CFB and OFB the offset in `iv` */
        uint16_t ccm_len; /* the bytes so far, which CCM* limits */
        union {
            allaes_ctr ctr;
            struct {
                uint8_t iv[16], pending[16];
            } blocks;
        } mode;
    } state;
} allaes_cipher_operation_t;

typedef struct {
    allaes_mbedtls_key_ key;
    allaes_cmac_stream stream;
} allaes_mac_operation_t;

typedef struct {
    allaes_mbedtls_key_ key;
    uint8_t is_gcm, decrypting, tag_len;
    union {
#ifdef PSA_WANT_ALG_GCM
        struct {
            allaes_gcm context;
            allaes_gcm_stream stream;
        } gcm;
#endif
        /* The nonce and the lengths may come in either order. */
        struct {
            allaes_ccm_stream stream;
            size_t aad_len, text_len;
            uint8_t nonce[13], nonce_len, has_lengths;
        } ccm;
    } mode;
} allaes_aead_operation_t;

#endif
