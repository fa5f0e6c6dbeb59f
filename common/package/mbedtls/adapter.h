/* What the adapter's files share. Include it first: it brings in Mbed TLS's configuration. */
#ifndef ALLAES_ADAPTER_H
#define ALLAES_ADAPTER_H

#include "mbedtls/version.h"

#ifdef MBEDTLS_AES_ALT
#include "../../lib/modes.h"
#include "mbedtls/aes.h"

/* A view has a null kernel if the context holds no key for that direction. */
allaes_ctr_view allaes_mbedtls_aes_as_ctr(const mbedtls_aes_context *ctx);
allaes_enc_view allaes_mbedtls_aes_as_enc(const mbedtls_aes_context *ctx);

static inline int is_aes_mode(int mode) { return mode == MBEDTLS_AES_ENCRYPT || mode == MBEDTLS_AES_DECRYPT; }
#endif

#if defined(MBEDTLS_GCM_ALT) || defined(MBEDTLS_CCM_ALT)
#include "aead_cipher.h"

/* Returns 0, or anything else if the cipher or the key's size is not supported. */
int allaes_mbedtls_cipher_setkey(allaes_mbedtls_cipher_ *cipher, mbedtls_cipher_id_t id, const unsigned char *key,
                                 unsigned bits);

/* These need a key to have been set. */
allaes_ctr_view allaes_mbedtls_cipher_as_ctr(allaes_mbedtls_cipher_ *cipher);
allaes_enc_view allaes_mbedtls_cipher_as_enc(allaes_mbedtls_cipher_ *cipher);
#endif

#endif
