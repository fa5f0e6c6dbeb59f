/* How the modes serve a masked engine's encryption view.
 *
 * Its kernel starts halfway through a word, and no other does, so one test tells them apart. It returns a status.
 * Called for no blocks, it describes the engine at `out`, with modes that keep their chaining values in shares. A
 * program therefore links those only if it makes such a view. */
#ifndef ALLAES_MASKED_H
#define ALLAES_MASKED_H

#include "../arch/select.h"
#include "../include/allaes.h"
#include "words.h"

/* Encrypts a pair of blocks in shares, in place. It first renews the key's shares if asked to. */
typedef allaes_status allaes_masked_pass(const void *key, uint32_t *pair, int renews_key);

/* It seals if `new_tag` is given, and opens if `old_tag` is. */
typedef struct {
    uint8_t *out, *new_tag;
    const uint8_t *old_tag, *nonce, *aad, *in;
    size_t tag_len, nonce_len, aad_len, len;
} allaes_masked_ccm_call;

/* It serves one public call. Each mode erases its own traces, and zeroes its output if the generator fails. */
typedef struct allaes_masked allaes_masked;
struct allaes_masked {
    allaes_masked_pass *pass;
    const void *key;
    size_t shares, passes;
    allaes_status status; /* once it is an error, passes do nothing */

    /* Whole blocks, and then `last` if that is given. Unless it fails, gives the next IV if asked to. */
    allaes_status (*cbc)(allaes_masked *, uint8_t *next_iv, const uint8_t iv[16], uint8_t *out, const uint8_t *in,
                         size_t len, const uint32_t *last);

    /* Takes `in`, and then ends the message if `tag` is given. */
    allaes_status (*cmac)(allaes_masked *, allaes_cmac_stream *, uint8_t *tag, const uint8_t *in, size_t len);

    allaes_status (*ccm)(allaes_masked *, const allaes_masked_ccm_call *);

    /* The steps of ccm.h. The last writes `new_tag` if that is given, and checks `old_tag` if not. */
    allaes_status (*ccm_begin)(allaes_masked *, allaes_ccm_stream *, size_t tag_len, const uint8_t *nonce,
                               size_t nonce_len, size_t aad_len, size_t len);
    allaes_status (*ccm_add_aad)(allaes_masked *, allaes_ccm_stream *, const uint8_t *aad, size_t len);
    allaes_status (*ccm_crypt)(allaes_masked *, allaes_ccm_stream *, uint8_t *out, const uint8_t *in, size_t len,
                               int decrypting);
    allaes_status (*ccm_end)(allaes_masked *, allaes_ccm_stream *, uint8_t *new_tag, const uint8_t *old_tag,
                             size_t tag_len);
};

ALLAES_INLINE int is_masked(allaes_block_kernel_ *encrypt)
{
#ifdef ALLAES_ARCH_ARMV7M
    return __builtin_expect(((uintptr_t)encrypt & 2) != 0, 0);
#else
    (void)encrypt;
    return 0;
#endif
}

ALLAES_INLINE void describe_masked(allaes_masked *engine, allaes_block_kernel_ *encrypt, const void *key)
{
    encrypt(0, key, (uint8_t *)engine, NULL);
}

/* Any engine's kernel, of either direction, for `blocks` >= 1. If it fails, `out` is zeroed. */
ALLAES_INLINE allaes_status try_encrypt(allaes_block_kernel_ *encrypt, const void *key, void *out, const void *in,
                                        size_t blocks)
{
    typedef allaes_status masked_kernel(size_t blocks, const void *key, void *out, const void *in);
    if (is_masked(encrypt))
        return ((masked_kernel *)(void (*)(void))encrypt)(blocks, key, out, in);
    encrypt(blocks, key, out, in);
    return ALLAES_OK;
}

#endif
