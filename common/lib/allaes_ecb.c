/* ECB (SP 800-38A). No secret passes through this C, and kernels erase their own traces. */
#include "../include/allaes.h"

static allaes_status run(allaes_block_kernel_ *kernel, const void *key, uint8_t *out, const uint8_t *in, size_t len)
{
    if (len % 16)
        return ALLAES_ERR_LENGTH;
    if (len)
        kernel(len / 16, key, out, in);
    return ALLAES_OK;
}

allaes_status allaes_ecb_encrypt(allaes_enc_view key, uint8_t *out, const uint8_t *in, size_t len)
{
    return run(key.encrypt, key.key, out, in, len);
}

allaes_status allaes_ecb_decrypt(allaes_dec_view key, uint8_t *out, const uint8_t *in, size_t len)
{
    return run(key.decrypt, key.key, out, in, len);
}
