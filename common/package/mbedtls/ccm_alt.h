/* The CCM context of Mbed TLS 2.28 and 3.6 under MBEDTLS_CCM_ALT. */
#ifndef ALLAES_CCM_ALT_H
#define ALLAES_CCM_ALT_H

#include "../../lib/ccm.h"
#include "aead_cipher.h"

typedef struct mbedtls_ccm_context {
    allaes_mbedtls_cipher_ cipher;

    /* A message in pieces, from version 3 on. Its nonce and its lengths may come in either order. */
    struct {
        allaes_ccm_state state;
        size_t aad_left, text_left, tag_len, nonce_len;
        unsigned char nonce[13], has_lengths, running, refused;
        int mode;
    } message;
} mbedtls_ccm_context;

#endif
