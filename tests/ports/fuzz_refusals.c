/* The fuzzer's trial of calls that must be refused: lengths just past their limits, some of which only a 64-bit size_t
 * can hold, and contexts that were wiped. Text and tags are at `none`, where ASan allows no access. */
#include "fuzz_trial.h"

#define REQUIRE_BAD_LENGTH(call) REQUIRE((call) == ALLAES_ERR_LENGTH)
#define REQUIRE_BAD_STATE(call) REQUIRE((call) == ALLAES_ERR_STATE)

/* A little past `limit`, or a little short of where a size_t wraps. */
static size_t draw_past(trial *t, size_t limit)
{
    size_t little = draw(t, 0, 40);
    return draw(t, 0, 1) ? limit + 1 + little : SIZE_MAX - little;
}

static void try_lengths(trial *t, uint8_t *none)
{
    const allaes_enc_view enc = t->key.enc;
    const allaes_dec_view dec = t->key.dec;
    size_t ragged = draw_past(t, 0) | draw(t, 1, 7), *no_length = (size_t *)none;
    REQUIRE_BAD_LENGTH(allaes_setkey((allaes_key *)none, none, ((size_t)1 << 32) + t->key.len));
    REQUIRE_BAD_LENGTH(allaes_ecb_encrypt(enc, none, none, ragged));
    REQUIRE_BAD_LENGTH(allaes_ecb_decrypt(dec, none, none, ragged));
    REQUIRE_BAD_LENGTH(allaes_cbc_pkcs7_encrypt(enc, none, none, SIZE_MAX, none, SIZE_MAX - draw(t, 0, 15)));
    REQUIRE_BAD_LENGTH(allaes_kw_wrap(enc, none, none, ragged));
    REQUIRE_BAD_LENGTH(allaes_kw_wrap(enc, none, none, SIZE_MAX - 7));
    REQUIRE_BAD_LENGTH(allaes_kw_unwrap(dec, none, none, 8 * draw(t, 0, 2)));
    REQUIRE_BAD_LENGTH(allaes_kwp_wrap(enc, none, none, draw_past(t, 0xfffffff0)));
    REQUIRE_BAD_LENGTH(allaes_kwp_unwrap(dec, none, no_length, none, draw_past(t, 0xffffffff) / 8 * 8));
    REQUIRE_BAD_LENGTH(allaes_kwp_unwrap(dec, none, no_length, none, draw(t, 0, 15)));
    REQUIRE_BAD_LENGTH(allaes_xts_encrypt(enc, enc, none, none, none, draw_past(t, 1 << 24)));
    REQUIRE_BAD_LENGTH(allaes_xts_decrypt(dec, enc, none, none, none, ((size_t)1 << 32) + 16));
    REQUIRE_BAD_LENGTH(allaes_siv_seal(enc, t->key.ctr, none, none, NULL, draw_past(t, 126), none, 1));
    REQUIRE_BAD_LENGTH(allaes_siv_open(enc, t->key.ctr, none, none, NULL, draw_past(t, 126), none, 1));
}

static void try_ccm(trial *t, uint8_t *none)
{
    allaes_ccm_stream stream;
    size_t nonce_len = draw(t, 8, 13), longest = ((size_t)1 << 8 * (15 - nonce_len)) - 1, len = draw_past(t, longest);
    REQUIRE_BAD_LENGTH(allaes_ccm_seal(t->key.enc, none, none, 8, zeros, nonce_len, none, 1, none, len));
    REQUIRE_BAD_LENGTH(allaes_ccm_star_xor(t->key.enc, none, zeros, nonce_len, none, len));

    REQUIRE_OK(allaes_ccm_start(&stream, t->key.enc, 8, zeros, nonce_len, 0, longest));
    REQUIRE_BAD_LENGTH(allaes_ccm_aad(&stream, none, draw_past(t, 0)));
    REQUIRE_BAD_LENGTH(allaes_ccm_encrypt(&stream, none, none, len));
    REQUIRE_BAD_STATE(allaes_ccm_finish(&stream, none, 8));
    REQUIRE_BAD_LENGTH(allaes_ccm_start(&stream, t->key.enc, 8, zeros, nonce_len, 0, len));
    REQUIRE_BAD_STATE(allaes_ccm_encrypt(&stream, none, none, 1));
}

static void try_gcm(trial *t, uint8_t *none)
{
    const size_t longest = ((size_t)1 << 36) - 32, longest_aad = ((size_t)1 << 61) - 1, nonce_len = draw(t, 12, 13);
    allaes_gcm gcm;
    allaes_gcm_stream stream;
    uint8_t byte;
    allaes_gcm_init(&gcm, t->key.ctr);
    REQUIRE_BAD_LENGTH(allaes_gcm_seal(&gcm, none, none, 16, zeros, nonce_len, none, 1, none, draw_past(t, longest)));
    REQUIRE_BAD_LENGTH(
        allaes_gcm_open(&gcm, none, none, 16, zeros, nonce_len, none, draw_past(t, longest_aad), none, 1));
    REQUIRE_BAD_LENGTH(allaes_gcm_start(&stream, &gcm, none, draw_past(t, longest_aad)));

    REQUIRE_OK(allaes_gcm_start(&stream, &gcm, zeros, nonce_len));
    REQUIRE_OK(allaes_gcm_encrypt(&stream, &byte, zeros, 1));
    REQUIRE_BAD_LENGTH(allaes_gcm_encrypt(&stream, none, none, draw_past(t, longest - 1)));
    allaes_wipe(&gcm, sizeof gcm);
    REQUIRE_BAD_STATE(allaes_gcm_encrypt(&stream, none, none, 1));
    REQUIRE_BAD_STATE(allaes_gcm_seal(&gcm, none, none, 16, zeros, nonce_len, none, 1, none, 1));
}

static void try_wiped_streams(trial *t, uint8_t *none)
{
    allaes_ctr ctr = {0};
    allaes_cmac_stream cmac = {0};
    allaes_ccm_stream ccm = {0};
    allaes_gcm_stream gcm = {0};
    size_t len = draw(t, 0, 40);
    allaes_ctr_seek(&ctr, len);
    REQUIRE_BAD_STATE(allaes_ctr_xor(&ctr, none, none, len));
    REQUIRE_BAD_STATE(allaes_cmac_update(&cmac, none, len));
    REQUIRE_BAD_STATE(allaes_cmac_finish(&cmac, none));
    REQUIRE_BAD_STATE(allaes_ccm_aad(&ccm, none, len));
    REQUIRE_BAD_STATE(allaes_ccm_decrypt(&ccm, none, none, len));
    REQUIRE_BAD_STATE(allaes_ccm_verify(&ccm, none, len));
    REQUIRE_BAD_STATE(allaes_gcm_aad(&gcm, none, len));
    REQUIRE_BAD_STATE(allaes_gcm_decrypt(&gcm, none, none, len));
    REQUIRE_BAD_STATE(allaes_gcm_verify(&gcm, none, 16));
}

void try_refusals(trial *t)
{
    static void (*const kinds[])(trial *, uint8_t *) = {try_lengths, try_ccm, try_gcm, try_wiped_streams};
    kinds[draw(t, 0, 3)](t, (uint8_t *)allocate(t, 8) + 8);
}
