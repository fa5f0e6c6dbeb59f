/* The AES contexts of Mbed TLS 2.28 and 3.6 under MBEDTLS_AES_ALT. They hold no pointer, so they may be moved. */
#ifndef ALLAES_AES_ALT_H
#define ALLAES_AES_ALT_H

#include "../../include/allaes.h"

/* The layout is the same for either engine, so only the adapter's own files need to know which was chosen. */
typedef struct mbedtls_aes_context {
    union {
        allaes128_key enc128;
        allaes128_dec_key dec128;
        allaes128_table_key table_enc128;
        allaes128_table_dec_key table_dec128;
#ifndef MBEDTLS_AES_ONLY_128_BIT_KEY_LENGTH
        allaes192_key enc192;
        allaes192_dec_key dec192;
        allaes192_table_key table_enc192;
        allaes192_table_dec_key table_dec192;
        allaes256_key enc256;
        allaes256_dec_key dec256;
        allaes256_table_key table_enc256;
        allaes256_table_dec_key table_dec256;
#endif
    } key;
    uint16_t enc_bits, dec_bits; /* the key's size under its direction, and 0 under the other */
} mbedtls_aes_context;

#ifdef MBEDTLS_CIPHER_MODE_XTS
typedef struct mbedtls_aes_xts_context {
    mbedtls_aes_context data, tweak;
} mbedtls_aes_xts_context;
#endif

#endif
