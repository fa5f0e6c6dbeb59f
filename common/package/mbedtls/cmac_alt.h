/* The CMAC context of Mbed TLS 2.28 and 3.6 under MBEDTLS_CMAC_ALT. The key is in the cipher context that owns it. */
#ifndef ALLAES_CMAC_ALT_H
#define ALLAES_CMAC_ALT_H

#include "../../include/allaes.h"

#ifndef MBEDTLS_AES_ALT
#error "allaes: MBEDTLS_CMAC_ALT needs MBEDTLS_AES_ALT"
#endif

struct mbedtls_cmac_context_t {
    allaes_cmac_stream aes;
    struct {
        unsigned char mac[8], used; /* the last `used` bytes of the message are XORed in, but not yet encrypted */
    } des;
};

#endif
