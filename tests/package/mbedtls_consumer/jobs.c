/* Jobs for the simulator to time, with AES-128. `prepare` sets the keys up, and each job then takes a length, leaves
 * its result in `text`, and returns 0. */
#include "mbedtls/aes.h"
#include "mbedtls/ccm.h"
#include "mbedtls/cmac.h"
#include "mbedtls/ctr_drbg.h"
#include "mbedtls/gcm.h"
#include "psa/crypto.h"

#include <string.h>

enum { AAD_LEN = 13 };

unsigned char text[1024 + 32];
static const unsigned char key[32] = "sixteen bytes, and sixteen more", nonce[16];
static mbedtls_aes_context encrypting, decrypting;
static mbedtls_aes_xts_context xts;
static mbedtls_gcm_context gcm;
static mbedtls_ccm_context ccm;
static mbedtls_cipher_context_t cmac;
static mbedtls_ctr_drbg_context drbg;
static psa_key_id_t ecb_key, ctr_key, cmac_key, ccm_key, gcm_key;

#define CCM_4 PSA_ALG_AEAD_WITH_SHORTENED_TAG(PSA_ALG_CCM, 4)

static int no_entropy(void *context, unsigned char *out, size_t len)
{
    (void)context;
    memset(out, 1, len);
    return 0;
}

static int import(psa_key_id_t *id, psa_algorithm_t alg)
{
    psa_key_attributes_t attributes = PSA_KEY_ATTRIBUTES_INIT;
    psa_set_key_type(&attributes, PSA_KEY_TYPE_AES);
    psa_set_key_algorithm(&attributes, alg);
    psa_set_key_usage_flags(&attributes, PSA_KEY_USAGE_ENCRYPT | PSA_KEY_USAGE_SIGN_MESSAGE);
    return psa_import_key(&attributes, key, 16, id);
}

int prepare(void)
{
    mbedtls_ctr_drbg_init(&drbg);
    return mbedtls_aes_setkey_enc(&encrypting, key, 128) || mbedtls_aes_setkey_dec(&decrypting, key, 128) ||
           mbedtls_aes_xts_setkey_enc(&xts, key, 256) || mbedtls_gcm_setkey(&gcm, MBEDTLS_CIPHER_ID_AES, key, 128) ||
           mbedtls_ccm_setkey(&ccm, MBEDTLS_CIPHER_ID_AES, key, 128) ||
           mbedtls_cipher_setup(&cmac, mbedtls_cipher_info_from_type(MBEDTLS_CIPHER_AES_128_ECB)) ||
           mbedtls_cipher_cmac_starts(&cmac, key, 128) || mbedtls_ctr_drbg_seed(&drbg, no_entropy, NULL, NULL, 0) ||
           psa_crypto_init() || import(&ecb_key, PSA_ALG_ECB_NO_PADDING) || import(&ctr_key, PSA_ALG_CTR) ||
           import(&cmac_key, PSA_ALG_CMAC) || import(&ccm_key, CCM_4) || import(&gcm_key, PSA_ALG_GCM);
}

int aes_key(void)
{
    mbedtls_aes_context context;
    mbedtls_aes_init(&context);
    int error = mbedtls_aes_setkey_enc(&context, key, 128);
    mbedtls_aes_free(&context);
    return error;
}

int gcm_key_only(void)
{
    mbedtls_gcm_context context;
    mbedtls_gcm_init(&context);
    int error = mbedtls_gcm_setkey(&context, MBEDTLS_CIPHER_ID_AES, key, 128);
    mbedtls_gcm_free(&context);
    return error;
}

int ecb_encrypt(void) { return mbedtls_aes_crypt_ecb(&encrypting, MBEDTLS_AES_ENCRYPT, text, text); }

int ecb_decrypt(void) { return mbedtls_aes_crypt_ecb(&decrypting, MBEDTLS_AES_DECRYPT, text, text); }

int ctr(size_t len)
{
    unsigned char counter[16] = {0};
    size_t offset = 0;
    return mbedtls_aes_crypt_ctr(&encrypting, len, &offset, counter, text + len, text, text);
}

int cbc_encrypt(size_t len)
{
    return mbedtls_aes_crypt_cbc(&encrypting, MBEDTLS_AES_ENCRYPT, len, text + len, text, text);
}

int cbc_decrypt(size_t len)
{
    return mbedtls_aes_crypt_cbc(&decrypting, MBEDTLS_AES_DECRYPT, len, text + len, text, text);
}

int xts_encrypt(size_t len) { return mbedtls_aes_crypt_xts(&xts, MBEDTLS_AES_ENCRYPT, len, nonce, text, text); }

int cmac_tag(size_t len)
{
    return mbedtls_cipher_cmac_update(&cmac, text, len) || mbedtls_cipher_cmac_finish(&cmac, text + len);
}

int ccm_seal(size_t len)
{
    return mbedtls_ccm_encrypt_and_tag(&ccm, len, nonce, 13, nonce, AAD_LEN, text, text, text + len, 4);
}

int gcm_seal(size_t len)
{
    return mbedtls_gcm_crypt_and_tag(&gcm, MBEDTLS_GCM_ENCRYPT, len, nonce, 12, nonce, AAD_LEN, text, text, 16,
                                     text + len);
}

int drbg_bytes(size_t len) { return mbedtls_ctr_drbg_random(&drbg, text, len); }

int psa_ecb(size_t len) { return psa_cipher_encrypt(ecb_key, PSA_ALG_ECB_NO_PADDING, text, len, text, len, &len); }

int psa_ctr(size_t len) { return psa_cipher_encrypt(ctr_key, PSA_ALG_CTR, text + 16, len, text, len + 16, &len); }

int psa_cmac(size_t len) { return psa_mac_compute(cmac_key, PSA_ALG_CMAC, text, len, text + len, 16, &len); }

int psa_ccm(size_t len)
{
    return psa_aead_encrypt(ccm_key, CCM_4, nonce, 13, nonce, AAD_LEN, text, len, text, len + 4, &len);
}

int psa_gcm(size_t len)
{
    return psa_aead_encrypt(gcm_key, PSA_ALG_GCM, nonce, 12, nonce, AAD_LEN, text, len, text, len + 16, &len);
}

/* For the constant-time checker. */
void psa_unpad(const unsigned char *secret_key, psa_status_t *verdict)
{
    psa_key_attributes_t attributes = PSA_KEY_ATTRIBUTES_INIT;
    psa_key_id_t id;
    size_t len;
    psa_set_key_type(&attributes, PSA_KEY_TYPE_AES);
    psa_set_key_algorithm(&attributes, PSA_ALG_CBC_PKCS7);
    psa_set_key_usage_flags(&attributes, PSA_KEY_USAGE_DECRYPT);
    if (psa_import_key(&attributes, secret_key, 16, &id) == PSA_SUCCESS)
        *verdict = psa_cipher_decrypt(id, PSA_ALG_CBC_PKCS7, text, 48, text, 32, &len);
}

int main(void) { return prepare(); }
