/* The fuzzer's trials of ECB, key wrap, XTS and SIV. */
#include "fuzz_trial.h"

/* Encrypts in one piece. `key` may be two keys long. Returns the length, and gives a tag if asked to. */
static size_t ask_openssl(const trial *t, const char *mode, const uint8_t *key, const uint8_t *iv, uint8_t *out,
                          uint8_t *tag, const allaes_bytes *parts, size_t part_count, const uint8_t *in, size_t len)
{
    char name[24];
    int written, last;
    name_cipher(name, t, mode);
    EVP_CIPHER *cipher = EVP_CIPHER_fetch(NULL, name, NULL);
    EVP_CIPHER_CTX *context = EVP_CIPHER_CTX_new();
    REQUIRE(EVP_EncryptInit(context, cipher, key, iv));
    REQUIRE(strcmp(mode, "ECB") || EVP_CIPHER_CTX_set_padding(context, 0));
    for (size_t i = 0; i < part_count; i++)
        REQUIRE(EVP_EncryptUpdate(context, NULL, &written, parts[i].len ? parts[i].data : zeros, (int)parts[i].len));
    REQUIRE(EVP_EncryptUpdate(context, out, &written, in, (int)len));
    REQUIRE(EVP_EncryptFinal(context, out + written, &last));
    REQUIRE(!tag || EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_GET_TAG, 16, tag));
    EVP_CIPHER_CTX_free(context);
    EVP_CIPHER_free(cipher);
    return (size_t)written + (size_t)last;
}

static size_t draw_length(trial *t, size_t least) { return draw(t, least, draw(t, 0, 1) ? 48 : LONGEST); }

/* A key that differs from the trial's, as OpenSSL's XTS demands. `both` gets the two, as the standards join them. */
static views draw_second_key(trial *t, uint8_t both[64])
{
    uint8_t *bytes = draw_buffer(t, t->key.len);
    bytes[0] = t->key.bytes[0] ^ (uint8_t)draw(t, 1, 255);
    memcpy(both, t->key.bytes, t->key.len);
    memcpy(both + t->key.len, bytes, t->key.len);
    return set_key(t, bytes, t->key.len);
}

void try_ecb(trial *t)
{
    size_t len = draw_length(t, 0) / 16 * 16;
    uint8_t *plain = draw_buffer(t, len), *out, cipher[LONGEST + 16];
    ask_openssl(t, "ECB", t->key.bytes, NULL, cipher, NULL, NULL, 0, plain, len);
    const uint8_t *in = draw_output(t, &out, len, plain, len);
    REQUIRE_OK(allaes_ecb_encrypt(t->key.enc, OR_NULL(out, len), OR_NULL(in, len), len));
    REQUIRE_SAME(out, cipher, len);
    in = draw_output(t, &out, len, out, len);
    REQUIRE_OK(allaes_ecb_decrypt(t->key.dec, OR_NULL(out, len), OR_NULL(in, len), len));
    REQUIRE_SAME(out, plain, len);
}

/* Out of place, `out` has only the 8 bytes fewer that the header asks for. */
static allaes_status unwrap(trial *t, int pads, uint8_t **out, size_t *out_len, const uint8_t *wrapped, size_t len)
{
    uint8_t *in = memcpy(draw_buffer(t, len), wrapped, len);
    *out = draw(t, 0, 1) ? in : draw_buffer(t, len - 8);
    return pads ? allaes_kwp_unwrap(t->key.dec, *out, out_len, in, len) : allaes_kw_unwrap(t->key.dec, *out, in, len);
}

void try_key_wrap(trial *t)
{
    int pads = (int)draw(t, 0, 1);
    size_t len = pads ? draw(t, 1, 40) : 8 * draw(t, 2, 5), out_len = len;
    uint8_t *plain = draw_buffer(t, len), *out, cipher[64];
    size_t wrapped = ask_openssl(t, pads ? "WRAP-PAD" : "WRAP", t->key.bytes, NULL, cipher, NULL, NULL, 0, plain, len);
    REQUIRE(wrapped == ALLAES_KWP_LEN(len));
    const uint8_t *in = draw_output(t, &out, wrapped, plain, len);
    REQUIRE_OK((pads ? allaes_kwp_wrap : allaes_kw_wrap)(t->key.enc, out, in, len));
    REQUIRE_SAME(out, cipher, wrapped);

    REQUIRE_OK(unwrap(t, pads, &out, &out_len, cipher, wrapped));
    REQUIRE(out_len == len);
    REQUIRE_SAME(out, plain, len);

    flip_a_bit(t, cipher, wrapped);
    REQUIRE(unwrap(t, pads, &out, &out_len, cipher, wrapped) == ALLAES_ERR_AUTH);
    REQUIRE(!pads || out_len == 0);
    REQUIRE_SAME(out, zeros, wrapped - 8);
}

void try_xts(trial *t)
{
    size_t len = draw_length(t, 16);
    uint8_t *plain = draw_buffer(t, len), *tweak = draw_buffer(t, 16), *out, both[64], cipher[LONGEST + 16];
    views second = draw_second_key(t, both);
    const uint8_t *in = draw_output(t, &out, len, plain, len);
    REQUIRE_OK(allaes_xts_encrypt(t->key.enc, second.enc, tweak, out, in, len));
    if (t->key.len != 24) { /* which OpenSSL lacks */
        ask_openssl(t, "XTS", both, tweak, cipher, NULL, NULL, 0, plain, len);
        REQUIRE_SAME(out, cipher, len);
    }
    in = draw_output(t, &out, len, out, len);
    REQUIRE_OK(allaes_xts_decrypt(t->key.dec, second.enc, tweak, out, in, len));
    REQUIRE_SAME(out, plain, len);
}

void try_siv(trial *t)
{
    size_t len = draw_length(t, 0), count = draw(t, 0, 3);
    uint8_t *plain = draw_buffer(t, len), *tag = draw_buffer(t, 16), *out, both[64], cipher[LONGEST + 16], right[16];
    allaes_bytes *parts = OR_NULL(allocate(t, count * sizeof *parts), count);
    for (size_t i = 0; i < count; i++) {
        parts[i].len = draw(t, 0, 35);
        parts[i].data = OR_NULL(draw_buffer(t, parts[i].len), parts[i].len);
    }
    views second = draw_second_key(t, both);
    const uint8_t *in = draw_output(t, &out, len, plain, len);
    REQUIRE_OK(allaes_siv_seal(t->key.enc, second.ctr, OR_NULL(out, len), tag, parts, count, OR_NULL(in, len), len));
    memcpy(cipher, out, len);
    if (len) { /* OpenSSL 3.0 makes no tag for an empty text */
        ask_openssl(t, "SIV", both, NULL, cipher, right, parts, count, plain, len);
        REQUIRE_SAME(out, cipher, len);
        REQUIRE_SAME(tag, right, 16);
    }
    for (int forged = 0; forged < 2; forged++) {
        in = draw_output(t, &out, len, cipher, len);
        REQUIRE(allaes_siv_open(t->key.enc, second.ctr, OR_NULL(out, len), tag, parts, count, OR_NULL(in, len), len) ==
                (forged ? ALLAES_ERR_AUTH : ALLAES_OK));
        REQUIRE_SAME(out, forged ? zeros : plain, len);
        flip_a_bit(t, tag, 16);
    }
}
