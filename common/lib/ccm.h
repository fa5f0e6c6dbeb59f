/* CCM in steps, for the public calls and the Mbed TLS adapter. The caller keeps to the lengths that it declared, and
 * scrubs. */
#ifndef ALLAES_CCM_H
#define ALLAES_CCM_H

#include "../include/allaes.h"
#include "words.h"

/* Word offsets in a state's blocks. The first two are adjacent so that one call of a two-lane engine encrypts both.
 * Between calls the MAC always has a block pending, which is encrypted together with the next counter. */
enum { CCM_MAC = 0, CCM_FIRST_COUNTER = 4, CCM_COUNTER = 8, CCM_KEYSTREAM = 12 };

typedef allaes_ccm_state_ allaes_ccm_state;

/* CCM's tag lengths, and 0. */
static inline int allaes_is_ccm_star_tag_len(size_t len) { return len != 2 && len <= 16 && len % 2 == 0; }

/* The limit on the message's length keeps the carry out of the nonce. */
ALLAES_INLINE void next_ccm_counter(uint32_t counter[4])
{
    counter[3] = big_endian(big_endian(counter[3]) + 1);
    if (sizeof(size_t) > 4 && !counter[3])
        counter[2] = big_endian(big_endian(counter[2]) + 1);
}

/* A `tag_len` of 0 is allowed here. Fails only with ALLAES_ERR_LENGTH. */
allaes_status allaes_ccm_begin(allaes_ccm_state *ccm, allaes_enc_view key, size_t tag_len, const uint8_t *nonce,
                               size_t nonce_len, size_t aad_len, size_t len);
void allaes_ccm_add_aad(allaes_ccm_state *ccm, const uint8_t *aad, size_t len);
void allaes_ccm_crypt(allaes_ccm_state *ccm, uint8_t *out, const uint8_t *in, size_t len, int decrypting);

/* Returns the 16-byte tag, which is inside `ccm`. */
const uint8_t *allaes_ccm_end(allaes_ccm_state *ccm);

#endif
