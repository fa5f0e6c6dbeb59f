/* A context points to its key, and Rust moves both. These calls take the key's view afresh each time. */
#include "../../../include/allaes.h"

allaes_status allaes_rust_ctr_xor(allaes_ctr *ctr, allaes_ctr_view key, uint8_t *out, const uint8_t *in, size_t len)
{
    ctr->key = key;
    return allaes_ctr_xor(ctr, out, in, len);
}

void allaes_rust_cmac_update(allaes_cmac_stream *stream, allaes_enc_view key, const uint8_t *in, size_t len)
{
    stream->key = key;
    allaes_cmac_update(stream, in, len);
}

void allaes_rust_cmac_finish(allaes_cmac_stream *stream, allaes_enc_view key, uint8_t tag[16])
{
    stream->key = key;
    allaes_cmac_finish(stream, tag);
}

void allaes_rust_gcm_set_view(allaes_gcm *gcm, allaes_ctr_view key) { gcm->key = key; }
