/* Every public name of release 1.0's header, with the type that it had. Lines may be added, and none changed. */
#include <allaes.h>

#define KEEPS(result, name, ...) result (*const kept_##name)(__VA_ARGS__) = name

#define KEEPS_ENGINE(E)                                                                                                \
    KEEPS(void, E##_setkey, E##_key *, const uint8_t *);                                                               \
    KEEPS(void, E##_dec_setkey, E##_dec_key *, const uint8_t *);                                                       \
    KEEPS(allaes_ctr_view, E##_as_ctr, const E##_key *);                                                               \
    KEEPS(allaes_enc_view, E##_as_enc, const E##_key *);                                                               \
    KEEPS(allaes_dec_view, E##_as_dec, const E##_dec_key *)

#define KEEPS_MASKED_ENGINE(E)                                                                                         \
    KEEPS(allaes_status, E##_setkey, E##_key *, const uint8_t *, allaes_rng);                                          \
    KEEPS(allaes_ctr_view, E##_as_ctr, E##_key *)

KEEPS_ENGINE(allaes128);
KEEPS_ENGINE(allaes192);
KEEPS_ENGINE(allaes256);
KEEPS_ENGINE(allaes128_table);
KEEPS_ENGINE(allaes192_table);
KEEPS_ENGINE(allaes256_table);
KEEPS_MASKED_ENGINE(allaes128_masked);
KEEPS_MASKED_ENGINE(allaes128_masked_lean);

KEEPS(void, allaes_decrypt_block, allaes_dec_view, uint8_t *, const uint8_t *);
KEEPS(void, allaes_ctr_init, allaes_ctr *, allaes_ctr_view, const uint8_t *);
KEEPS(void, allaes_ctr_seek, allaes_ctr *, uint64_t);
KEEPS(allaes_status, allaes_ctr_xor, allaes_ctr *, uint8_t *, const uint8_t *, size_t);
KEEPS(allaes_status, allaes_cbc_encrypt, allaes_enc_view, uint8_t *, uint8_t *, const uint8_t *, size_t);
KEEPS(allaes_status, allaes_cbc_decrypt, allaes_dec_view, uint8_t *, uint8_t *, const uint8_t *, size_t);
KEEPS(allaes_status, allaes_cbc_pkcs7_encrypt, allaes_enc_view, const uint8_t *, uint8_t *, size_t, const uint8_t *,
      size_t);
KEEPS(allaes_status, allaes_cbc_pkcs7_decrypt, allaes_dec_view, const uint8_t *, uint8_t *, size_t *, const uint8_t *,
      size_t);
KEEPS(allaes_status, allaes_cmac, allaes_enc_view, uint8_t *, const uint8_t *, size_t);
KEEPS(void, allaes_cmac_start, allaes_cmac_stream *, allaes_enc_view);
KEEPS(allaes_status, allaes_ccm_seal, allaes_enc_view, uint8_t *, uint8_t *, size_t, const uint8_t *, size_t,
      const uint8_t *, size_t, const uint8_t *, size_t);
KEEPS(allaes_status, allaes_ccm_open, allaes_enc_view, uint8_t *, const uint8_t *, size_t, const uint8_t *, size_t,
      const uint8_t *, size_t, const uint8_t *, size_t);
KEEPS(allaes_status, allaes_ccm_star_xor, allaes_enc_view, uint8_t *, const uint8_t *, size_t, const uint8_t *, size_t);
KEEPS(void, allaes_gcm_init, allaes_gcm *, allaes_ctr_view);
KEEPS(allaes_status, allaes_gcm_seal, const allaes_gcm *, uint8_t *, uint8_t *, size_t, const uint8_t *, size_t,
      const uint8_t *, size_t, const uint8_t *, size_t);
KEEPS(allaes_status, allaes_gcm_open, const allaes_gcm *, uint8_t *, const uint8_t *, size_t, const uint8_t *, size_t,
      const uint8_t *, size_t, const uint8_t *, size_t);
KEEPS(allaes_status, allaes_gcm_start, allaes_gcm_stream *, const allaes_gcm *, const uint8_t *, size_t);
KEEPS(allaes_status, allaes_gcm_aad, allaes_gcm_stream *, const uint8_t *, size_t);
KEEPS(allaes_status, allaes_gcm_encrypt, allaes_gcm_stream *, uint8_t *, const uint8_t *, size_t);
KEEPS(allaes_status, allaes_gcm_finish, allaes_gcm_stream *, uint8_t *, size_t);
KEEPS(allaes_status, allaes_gcm_decrypt, allaes_gcm_stream *, uint8_t *, const uint8_t *, size_t);
KEEPS(allaes_status, allaes_gcm_verify, allaes_gcm_stream *, const uint8_t *, size_t);
KEEPS(allaes_status, allaes_verify_tag, const uint8_t *, const uint8_t *, size_t);
KEEPS(void, allaes_wipe, void *, size_t);

typedef char statuses_keep_their_numbers[ALLAES_OK == 0 && ALLAES_ERR_LENGTH == 1 && ALLAES_ERR_AUTH == 2 &&
                                                 ALLAES_ERR_PADDING == 3 && ALLAES_ERR_RNG == 4 &&
                                                 ALLAES_ERR_STATE == 5 && ALLAES_PKCS7_LEN(16) == 32
                                             ? 1
                                             : -1];

ALLAES_MUST_CHECK int fill(void *context, uint32_t *words, size_t count);

const allaes_rng members_keep_their_order = {fill, (char *)"context"};

/* These returned nothing, or could not fail, so their callers look at no status. */
void ignores_statuses(allaes_enc_view key, allaes_cmac_stream *stream, uint8_t block[16])
{
    allaes_encrypt_block(key, block, block);
    allaes_cmac(key, block, block, 16);
    allaes_cmac_update(stream, block, 16);
    allaes_cmac_finish(stream, block);
}
