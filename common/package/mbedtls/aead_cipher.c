/* Keys and views of the block cipher under GCM and CCM. */
#include "adapter.h"

#if defined(MBEDTLS_GCM_ALT) || defined(MBEDTLS_CCM_ALT)

void allaes_mbedtls_cipher_wipe(allaes_mbedtls_cipher_ *cipher)
{
    if (cipher->id == MBEDTLS_CIPHER_ID_AES)
        mbedtls_aes_free(&cipher->key.aes);
    else if (cipher->id != MBEDTLS_CIPHER_ID_NONE)
        allaes_wipe(&cipher->key, sizeof cipher->key);
    init_cipher(cipher);
}

int allaes_mbedtls_cipher_setkey(allaes_mbedtls_cipher_ *cipher, mbedtls_cipher_id_t id, const unsigned char *key,
                                 unsigned bits)
{
    int error = -1;
    if (id != cipher->id) {
        allaes_mbedtls_cipher_wipe(cipher);
        init_key(&cipher->key.aes.key);
    }
    if (id == MBEDTLS_CIPHER_ID_AES)
        error = mbedtls_aes_setkey_enc(&cipher->key.aes, key, bits);
    else
        allaes_wipe(&cipher->key, sizeof cipher->key); /* which is all that each other cipher's init function does */
#ifdef ALLAES_MBEDTLS_CAMELLIA_
    if (id == MBEDTLS_CIPHER_ID_CAMELLIA)
        error = mbedtls_camellia_setkey_enc(&cipher->key.camellia, key, bits);
#endif
#ifdef ALLAES_MBEDTLS_ARIA_
    if (id == MBEDTLS_CIPHER_ID_ARIA)
        error = mbedtls_aria_setkey_enc(&cipher->key.aria, key, bits);
#endif
    cipher->id = error ? MBEDTLS_CIPHER_ID_NONE : id;
    return error;
}

#if defined(ALLAES_MBEDTLS_CAMELLIA_) || defined(ALLAES_MBEDTLS_ARIA_)
#define HAS_OTHER_CIPHERS

/* Mbed TLS's own Camellia and ARIA fail only on a bad mode or a null pointer. The modes would take a kernel that is
 * not word-aligned for a masked one. */
ALLAES_WORD_ALIGNED static void other_encrypt_blocks(size_t blocks, const void *key, uint8_t *out, const uint8_t *in)
{
    allaes_mbedtls_cipher_ *cipher = (allaes_mbedtls_cipher_ *)key;
    for (; blocks; blocks--, out += 16, in += 16) {
#ifdef ALLAES_MBEDTLS_CAMELLIA_
        if (cipher->id == MBEDTLS_CIPHER_ID_CAMELLIA)
            mbedtls_camellia_crypt_ecb(&cipher->key.camellia, MBEDTLS_CAMELLIA_ENCRYPT, in, out);
#endif
#ifdef ALLAES_MBEDTLS_ARIA_
        if (cipher->id == MBEDTLS_CIPHER_ID_ARIA)
            mbedtls_aria_crypt_ecb(&cipher->key.aria, in, out);
#endif
    }
}

static allaes_status other_ctr32(const void *key, const uint32_t counter[4], uint8_t *out, const uint8_t *in,
                                 size_t blocks, uint32_t spare[4])
{
    uint32_t block[4];
    (void)spare;
    for (size_t i = 0; i < blocks; i++) {
        allaes_copy_bytes(block, counter, 12);
        block[3] = big_endian(big_endian(counter[3]) + (uint32_t)i);
        other_encrypt_blocks(1, key, (uint8_t *)block, (const uint8_t *)block);
        xor_block(out + 16 * i, in + 16 * i, block);
    }
    allaes_wipe(block, sizeof block);
    return ALLAES_OK;
}
#endif

allaes_ctr_view allaes_mbedtls_cipher_as_ctr(allaes_mbedtls_cipher_ *cipher)
{
#ifdef HAS_OTHER_CIPHERS
    if (cipher->id != MBEDTLS_CIPHER_ID_AES)
        return (allaes_ctr_view){other_ctr32, cipher};
#endif
    return ctr_view(&cipher->key.aes.key);
}

allaes_enc_view allaes_mbedtls_cipher_as_enc(allaes_mbedtls_cipher_ *cipher)
{
#ifdef HAS_OTHER_CIPHERS
    if (cipher->id != MBEDTLS_CIPHER_ID_AES)
        return (allaes_enc_view){other_encrypt_blocks, cipher};
#endif
    return enc_view(&cipher->key.aes.key);
}

#endif
