/* CCM in steps, for ccm.c and the Mbed TLS adapter. The caller keeps to the lengths that it declared, and scrubs. */
#ifndef ALLAES_CCM_H
#define ALLAES_CCM_H

#include "../include/allaes.h"

/* Each kernel call takes the next step of the MAC and makes the next block of keystream, filling both lanes of a
 * two-lane engine. The MAC runs one block behind, so the same order serves decryption. */
typedef struct {
    allaes_enc_view key;
    uint32_t in[8];  /* the MAC's pending block, then the last counter */
    uint32_t out[8]; /* what they encrypted to */
    uint8_t aad_used, text_used, counter_len;
} allaes_ccm_state;

/* CCM's tag lengths, and 0. */
static inline int allaes_is_ccm_star_tag_len(size_t len) { return len != 2 && len <= 16 && len % 2 == 0; }

/* A `tag_len` of 0 is allowed here. Fails only with ALLAES_ERR_LENGTH. */
allaes_status allaes_ccm_begin(allaes_ccm_state *ccm, allaes_enc_view key, size_t tag_len, const uint8_t *nonce,
                               size_t nonce_len, size_t aad_len, size_t len);
void allaes_ccm_add_aad(allaes_ccm_state *ccm, const uint8_t *aad, size_t len);
void allaes_ccm_crypt(allaes_ccm_state *ccm, uint8_t *out, const uint8_t *in, size_t len, int decrypting);

/* Returns the 16-byte tag, which is inside `ccm`. */
const uint8_t *allaes_ccm_end(allaes_ccm_state *ccm);

#endif
