/* What the adapter's files share. Include it first: it brings in Mbed TLS's configuration. */
#ifndef ALLAES_ADAPTER_H
#define ALLAES_ADAPTER_H

#include "mbedtls/version.h"

#ifdef MBEDTLS_AES_ALT
#include "../shared/key_calls.h"
#include "../shared/streams.h"
#include "mbedtls/aes.h"

static inline int is_aes_mode(int mode) { return mode == MBEDTLS_AES_ENCRYPT || mode == MBEDTLS_AES_DECRYPT; }
#endif

#if defined(MBEDTLS_GCM_ALT) || defined(MBEDTLS_CCM_ALT)
#include "aead_cipher.h"

static inline void init_cipher(allaes_mbedtls_cipher_ *cipher) { cipher->id = MBEDTLS_CIPHER_ID_NONE; }

void allaes_mbedtls_cipher_wipe(allaes_mbedtls_cipher_ *cipher);

/* Returns 0, or anything else if the cipher or the key's size is not supported. */
int allaes_mbedtls_cipher_setkey(allaes_mbedtls_cipher_ *cipher, mbedtls_cipher_id_t id, const unsigned char *key,
                                 unsigned bits);

/* These need a key to have been set. */
allaes_ctr_view allaes_mbedtls_cipher_as_ctr(allaes_mbedtls_cipher_ *cipher);
allaes_enc_view allaes_mbedtls_cipher_as_enc(allaes_mbedtls_cipher_ *cipher);
#endif

#endif
