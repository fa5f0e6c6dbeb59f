/* What the Mbed TLS adapter and the PSA driver both need, and the library does not offer. */
#ifndef ALLAES_SHARED_STREAMS_H
#define ALLAES_SHARED_STREAMS_H

#include "../../lib/modes.h"

static inline int overlaps_in_part(const uint8_t *out, const uint8_t *in, size_t len)
{
    uintptr_t to = (uintptr_t)out, from = (uintptr_t)in;
    return to != from && (to - from < len || from - to < len);
}

typedef enum { OFB, CFB_ENCRYPT, CFB_DECRYPT } feedback_mode;

/* OFB and CFB-128, from byte `offset` of the register `iv`. Returns the next offset. */
static inline size_t feedback_xor(allaes_enc_view key, feedback_mode mode, uint8_t iv[16], size_t offset, uint8_t *out,
                                  const uint8_t *in, size_t len)
{
    for (size_t done = 0, step; done < len; done += step, offset = (offset + step) % 16) {
        if (offset == 0)
            allaes_encrypt_block(key, iv, iv);
        step = smaller(len - done, 16 - offset);
        uint8_t *keystream = iv + offset;
        /* CFB's register takes the ciphertext, which is the keystream XOR the plaintext. */
        if (mode == CFB_ENCRYPT) {
            allaes_xor_bytes(keystream, keystream, in + done, step);
            allaes_copy_bytes(out + done, keystream, step);
        } else {
            allaes_xor_bytes(out + done, keystream, in + done, step);
            if (mode == CFB_DECRYPT)
                allaes_xor_bytes(keystream, keystream, out + done, step);
        }
    }
    clear_scratch_registers();
    return offset;
}

#endif
