/* PSA's generator, for tests: every IV that it makes is 00 01 02 ... */
#ifdef WITH_PSA
#include "psa/crypto.h"

psa_status_t mbedtls_psa_external_get_random(mbedtls_psa_external_random_context_t *context, uint8_t *out, size_t size,
                                             size_t *len)
{
    (void)context;
    for (*len = 0; *len < size; ++*len)
        out[*len] = (uint8_t)*len;
    return PSA_SUCCESS;
}
#endif
