/* The AES contexts of Mbed TLS 2.28 and 3.6 under MBEDTLS_AES_ALT. They hold no pointer, so they may be moved. */
#ifndef ALLAES_AES_ALT_H
#define ALLAES_AES_ALT_H

#include "../shared/key.h"

typedef struct mbedtls_aes_context {
    allaes_mbedtls_key_ key;
} mbedtls_aes_context;

#ifdef MBEDTLS_CIPHER_MODE_XTS
typedef struct mbedtls_aes_xts_context {
    mbedtls_aes_context data, tweak;
} mbedtls_aes_xts_context;
#endif

#endif
