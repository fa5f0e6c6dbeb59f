/* The block cipher under GCM and CCM. Mbed TLS offers cipher suites with Camellia and ARIA too, so those keep
 * working: its own code for them is given to our modes as a view. */
#ifndef ALLAES_AEAD_CIPHER_H
#define ALLAES_AEAD_CIPHER_H

#include "mbedtls/aes.h"
#include "mbedtls/cipher.h"

#ifndef MBEDTLS_AES_ALT
#error "allaes: MBEDTLS_GCM_ALT and MBEDTLS_CCM_ALT need MBEDTLS_AES_ALT"
#endif

/* A block kernel cannot report failure, which the hardware behind another _ALT might need to. */
#if defined(MBEDTLS_CAMELLIA_C) && !defined(MBEDTLS_CAMELLIA_ALT)
#define ALLAES_MBEDTLS_CAMELLIA_
#include "mbedtls/camellia.h"
#endif
#if defined(MBEDTLS_ARIA_C) && !defined(MBEDTLS_ARIA_ALT)
#define ALLAES_MBEDTLS_ARIA_
#include "mbedtls/aria.h"
#endif

typedef struct {
    mbedtls_cipher_id_t id; /* MBEDTLS_CIPHER_ID_NONE until it has a key */
    union {
        mbedtls_aes_context aes;
#ifdef ALLAES_MBEDTLS_CAMELLIA_
        mbedtls_camellia_context camellia;
#endif
#ifdef ALLAES_MBEDTLS_ARIA_
        mbedtls_aria_context aria;
#endif
    } key;
} allaes_mbedtls_cipher_;

#endif
