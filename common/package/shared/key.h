/* The key of the Mbed TLS adapter and of the PSA driver. Its size is chosen at run time, and its direction too. It
 * holds no pointer, so it may be moved, and its layout is the same for either engine, so only the adapter's and the
 * driver's own files need to know which was chosen. Include it after Mbed TLS's configuration. */
#ifndef ALLAES_SHARED_KEY_H
#define ALLAES_SHARED_KEY_H

#include "../../include/allaes.h"

typedef struct {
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
    } schedule;
    uint16_t enc_bits, dec_bits; /* the key's size under its direction, and 0 under the other */
} allaes_mbedtls_key_;

#endif
