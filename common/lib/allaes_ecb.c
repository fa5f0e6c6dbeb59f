/* ECB (SP 800-38A). No secret passes through this C, and kernels erase their own traces. */
#include "masked.h"

allaes_status allaes_ecb_encrypt(allaes_enc_view key, uint8_t *out, const uint8_t *in, size_t len)
{
    if (len % 16)
        return ALLAES_ERR_LENGTH;
    return len ? try_encrypt(key.encrypt, key.key, out, in, len / 16) : ALLAES_OK;
}

allaes_status allaes_ecb_decrypt(allaes_dec_view key, uint8_t *out, const uint8_t *in, size_t len)
{
    if (len % 16)
        return ALLAES_ERR_LENGTH;
    if (len)
        key.decrypt(len / 16, key.key, out, in);
    return ALLAES_OK;
}
