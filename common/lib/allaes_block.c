/* One block, either way. */
#include "../arch/select.h"
#include "../include/allaes.h"

#if !defined(ALLAES_ARCH_ARMV7M) && !defined(ALLAES_ARCH_ARMV6M) /* which have them in assembly */

allaes_status allaes_encrypt_block(allaes_enc_view key, uint8_t out[16], const uint8_t in[16])
{
    key.encrypt(1, key.key, out, in);
    return ALLAES_OK;
}

void allaes_decrypt_block(allaes_dec_view key, uint8_t out[16], const uint8_t in[16])
{
    key.decrypt(1, key.key, out, in);
}

#endif
