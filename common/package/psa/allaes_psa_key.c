/* Which calls the driver takes, and their keys. */
#include "driver.h"

#define ACCEPT(bits) is_key_size = 1

int allaes_psa_supports_(const psa_key_attributes_t *attributes, size_t key_len, psa_algorithm_t alg)
{
    int is_key_size = 0;
    FOR_KEY_SIZE(PSA_BYTES_TO_BITS(key_len), ACCEPT);
    (void)alg; /* if none is wanted */
    return psa_get_key_type(attributes) == PSA_KEY_TYPE_AES && is_key_size &&
           (IS_GCM(alg) || IS_CCM(alg) || IS_CMAC(alg) || IS_CTR(alg) || IS_ECB(alg) || IS_CBC(alg) ||
            IS_PADDED_CBC(alg) || IS_CCM_STAR(alg) || IS_CFB(alg) || IS_OFB(alg));
}

void allaes_psa_set_enc_key_(allaes_mbedtls_key_ *key, const uint8_t *bytes, size_t len)
{
    init_key(key);
    set_enc_key(key, bytes, PSA_BYTES_TO_BITS(len));
}

void allaes_psa_wipe_key_(allaes_mbedtls_key_ *key) { wipe_key(key); }
