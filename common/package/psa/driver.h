/* What the driver's files share. */
#ifndef ALLAES_PSA_DRIVER_H
#define ALLAES_PSA_DRIVER_H

#include "allaes_psa.h"

#include "../shared/key_calls.h"
#include "../shared/streams.h"

#include <string.h>

/* Each is always false for an algorithm that the configuration does not want. The compiler then drops its code, and
 * the linker its kernels. */
#ifdef PSA_WANT_ALG_ECB_NO_PADDING
#define IS_ECB(alg) ((alg) == PSA_ALG_ECB_NO_PADDING)
#else
#define IS_ECB(alg) 0
#endif
#ifdef PSA_WANT_ALG_CBC_NO_PADDING
#define IS_CBC(alg) ((alg) == PSA_ALG_CBC_NO_PADDING)
#else
#define IS_CBC(alg) 0
#endif
#ifdef PSA_WANT_ALG_CBC_PKCS7
#define IS_PADDED_CBC(alg) ((alg) == PSA_ALG_CBC_PKCS7)
#else
#define IS_PADDED_CBC(alg) 0
#endif
#ifdef PSA_WANT_ALG_CTR
#define IS_CTR(alg) ((alg) == PSA_ALG_CTR)
#else
#define IS_CTR(alg) 0
#endif
#ifdef PSA_WANT_ALG_CCM_STAR_NO_TAG
#define IS_CCM_STAR(alg) ((alg) == PSA_ALG_CCM_STAR_NO_TAG)
#else
#define IS_CCM_STAR(alg) 0
#endif
#ifdef PSA_WANT_ALG_CFB
#define IS_CFB(alg) ((alg) == PSA_ALG_CFB)
#else
#define IS_CFB(alg) 0
#endif
#ifdef PSA_WANT_ALG_OFB
#define IS_OFB(alg) ((alg) == PSA_ALG_OFB)
#else
#define IS_OFB(alg) 0
#endif
#ifdef PSA_WANT_ALG_CMAC
#define IS_CMAC(alg) (PSA_ALG_IS_MAC(alg) && PSA_ALG_FULL_LENGTH_MAC(alg) == PSA_ALG_CMAC)
#else
#define IS_CMAC(alg) 0
#endif
#ifdef PSA_WANT_ALG_CCM
#define IS_CCM(alg) (PSA_ALG_AEAD_WITH_SHORTENED_TAG(alg, 16) == PSA_ALG_CCM && PSA_ALG_IS_AEAD(alg))
#else
#define IS_CCM(alg) 0
#endif
#ifdef PSA_WANT_ALG_GCM
#define IS_GCM(alg) (PSA_ALG_AEAD_WITH_SHORTENED_TAG(alg, 16) == PSA_ALG_GCM && PSA_ALG_IS_AEAD(alg))
#else
#define IS_GCM(alg) 0
#endif

static inline psa_status_t psa_status_of(allaes_status status)
{
    return status == ALLAES_OK           ? PSA_SUCCESS
           : status == ALLAES_ERR_AUTH   ? PSA_ERROR_INVALID_SIGNATURE
           : status == ALLAES_ERR_LENGTH ? PSA_ERROR_INVALID_ARGUMENT
                                         : PSA_ERROR_BAD_STATE;
}

/* The library takes buffers that are the same or apart. Returns where the input is now. */
static inline const uint8_t *without_overlap(uint8_t *out, const uint8_t *in, size_t len)
{
    return overlaps_in_part(out, in, len) ? memmove(out, in, len) : in;
}

/* These take a `len` that allaes_psa_supports_ accepts, and any `key`, set or not. */
void allaes_psa_set_enc_key_(allaes_mbedtls_key_ *key, const uint8_t *bytes, size_t len);
void allaes_psa_wipe_key_(allaes_mbedtls_key_ *key);

#endif
