/* The GCM context of Mbed TLS 2.28 and 3.6 under MBEDTLS_GCM_ALT. */
#ifndef ALLAES_GCM_ALT_H
#define ALLAES_GCM_ALT_H

#include "aead_cipher.h"

typedef struct mbedtls_gcm_context {
    allaes_mbedtls_cipher_ cipher;
    allaes_gcm gcm;
    allaes_gcm_stream stream;
    int mode;
} mbedtls_gcm_context;

#endif
