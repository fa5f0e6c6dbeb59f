/* A libFuzzer target: every mode on the portable engine, against OpenSSL. The input picks the mode, the lengths, the
 * alignments and the splits. */
#include "fuzz_trial.h"

#define FOR_PIECES(t, len, done, piece)                                                                                \
    for (size_t done = 0, piece; done < (len) && (piece = draw(t, 0, (len)-done), 1); done += piece)
#define PIECE(buffer) OR_NULL((buffer) + done, piece)

typedef struct {
    uint8_t *nonce, *aad, *plain;
    size_t nonce_len, aad_len, len, tag_len;
    uint8_t *cipher, *tag; /* OpenSSL's */
} message;

static message draw_message(trial *t, size_t nonce_len, size_t tag_len)
{
    message m = {.nonce_len = nonce_len, .tag_len = tag_len};
    m.len = draw(t, 0, draw(t, 0, 1) ? 48 : LONGEST);
    m.aad_len = tag_len ? draw(t, 0, 80) : 0;
    m.nonce = draw_buffer(t, nonce_len);
    m.aad = draw_buffer(t, m.aad_len);
    m.plain = draw_buffer(t, m.len);
    m.tag = draw_buffer(t, tag_len);
    return m;
}

/* ---- OpenSSL ---- */

/* Sets m->cipher, and m->tag if the mode has one. ECB and CBC pad. */
static void ask_openssl(trial *t, message *m, const char *mode)
{
    char name[24];
    uint8_t cipher[LONGEST + 16];
    int written, last, is_ccm = strcmp(mode, "CCM") == 0;
    name_cipher(name, t, mode);
    EVP_CIPHER_CTX *context = EVP_CIPHER_CTX_new();
    REQUIRE(EVP_EncryptInit(context, EVP_get_cipherbyname(name), NULL, NULL));
    REQUIRE(!m->tag_len || EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_SET_IVLEN, (int)m->nonce_len, NULL));
    REQUIRE(!is_ccm || EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_SET_TAG, (int)m->tag_len, NULL));
    REQUIRE(EVP_EncryptInit(context, NULL, t->key.bytes, m->nonce));
    REQUIRE(!is_ccm || EVP_EncryptUpdate(context, NULL, &written, NULL, (int)m->len));
    REQUIRE(!m->aad_len || EVP_EncryptUpdate(context, NULL, &written, m->aad, (int)m->aad_len));
    REQUIRE(EVP_EncryptUpdate(context, cipher, &written, m->plain, (int)m->len));
    REQUIRE(EVP_EncryptFinal(context, cipher + written, &last));
    REQUIRE(!m->tag_len || EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_GET_TAG, (int)m->tag_len, m->tag));
    EVP_CIPHER_CTX_free(context);
    m->cipher = memcpy(draw_buffer(t, written + last), cipher, written + last);
}

/* ---- The modes ---- */

static void try_block(trial *t)
{
    message m = {.plain = draw_buffer(t, 16), .len = 16};
    ask_openssl(t, &m, "ECB");
    uint8_t *out;
    const uint8_t *in = draw_output(t, &out, 16, m.plain, 16);
    allaes_encrypt_block(t->key.enc, out, in);
    REQUIRE_SAME(out, m.cipher, 16);
    allaes_decrypt_block(t->key.dec, out, out);
    REQUIRE_SAME(out, m.plain, 16);
}

static void try_ctr(trial *t)
{
    message m = draw_message(t, 16, 0);
    size_t carrying = draw(t, 0, 15);
    memset(m.nonce + 15 - carrying, 0xff, carrying);
    ask_openssl(t, &m, "CTR");

    uint8_t *out;
    const uint8_t *in = draw_output(t, &out, m.len, m.plain, m.len);
    allaes_ctr ctr;
    allaes_ctr_init(&ctr, t->key.ctr, m.nonce);
    FOR_PIECES(t, m.len, done, piece) { REQUIRE_OK(allaes_ctr_xor(&ctr, PIECE(out), PIECE(in), piece)); }
    REQUIRE_SAME(out, m.cipher, m.len);

    size_t from = draw(t, 0, m.len);
    allaes_ctr_seek(&ctr, from);
    REQUIRE_OK(allaes_ctr_xor(&ctr, out + from, m.cipher + from, m.len - from));
    REQUIRE_SAME(out + from, m.plain + from, m.len - from);
}

static void try_cbc(trial *t)
{
    message m = draw_message(t, 16, 0);
    ask_openssl(t, &m, "CBC");
    size_t padded = ALLAES_PKCS7_LEN(m.len), first = 16 * draw(t, 0, m.len / 16), last;

    uint8_t *out, *iv = memcpy(draw_buffer(t, 16), m.nonce, 16);
    const uint8_t *in = draw_output(t, &out, padded, m.plain, m.len);
    REQUIRE_OK(allaes_cbc_encrypt(t->key.enc, iv, OR_NULL(out, first), OR_NULL(in, first), first));
    REQUIRE_OK(allaes_cbc_pkcs7_encrypt(t->key.enc, iv, out + first, padded - first, OR_NULL(in + first, m.len - first),
                                        m.len - first));
    REQUIRE_SAME(out, m.cipher, padded);

    memcpy(iv, m.nonce, 16);
    in = draw_output(t, &out, padded, m.cipher, padded);
    REQUIRE_OK(allaes_cbc_decrypt(t->key.dec, iv, OR_NULL(out, first), OR_NULL(in, first), first));
    REQUIRE_OK(allaes_cbc_pkcs7_decrypt(t->key.dec, iv, out + first, &last, in + first, padded - first));
    REQUIRE(first + last == m.len);
    REQUIRE_SAME(out, m.plain, m.len);

    /* The last block alone, under an IV that turns its last byte into a length of padding above 16. */
    memcpy(iv, padded > 16 ? m.cipher + padded - 32 : m.nonce, 16);
    iv[15] ^= (uint8_t)(32 * draw(t, 1, 7));
    REQUIRE(allaes_cbc_pkcs7_decrypt(t->key.dec, iv, out, &last, m.cipher + padded - 16, 16) == ALLAES_ERR_PADDING);
    REQUIRE_SAME(out, zeros, 16);
}

static void try_cmac(trial *t)
{
    message m = draw_message(t, 0, 16);
    char name[24];
    name_cipher(name, t, "CBC");
    REQUIRE(EVP_Q_mac(NULL, "CMAC", NULL, name, NULL, t->key.bytes, t->key.len, m.plain, m.len, m.tag, 16, NULL));

    uint8_t *tag = draw_buffer(t, 16);
    REQUIRE_OK(allaes_cmac(t->key.enc, tag, OR_NULL(m.plain, m.len), m.len));
    REQUIRE_OK(allaes_verify_tag(tag, m.tag, 16));

    allaes_cmac_stream stream;
    allaes_wipe(tag, 16);
    allaes_cmac_start(&stream, t->key.enc);
    FOR_PIECES(t, m.len, done, piece) { REQUIRE_OK(allaes_cmac_update(&stream, PIECE(m.plain), piece)); }
    REQUIRE_OK(allaes_cmac_finish(&stream, tag));
    REQUIRE_SAME(tag, m.tag, 16);
}

#define WHOLE(call, key, m, out, tag, in)                                                                              \
    call(key, OR_NULL(out, m.len), tag, m.tag_len, m.nonce, m.nonce_len, OR_NULL(m.aad, m.aad_len), m.aad_len,         \
         OR_NULL(in, m.len), m.len)

/* Seals, opens, and opens again with a bit of the tag flipped. */
#define TRY_WHOLE_MESSAGE(t, m, seal, open, key)                                                                       \
    do {                                                                                                               \
        uint8_t *text, *mac = draw_buffer(t, m.tag_len);                                                               \
        const uint8_t *from = draw_output(t, &text, m.len, m.plain, m.len);                                            \
        REQUIRE_OK(WHOLE(seal, key, m, text, mac, from));                                                              \
        REQUIRE_SAME(text, m.cipher, m.len);                                                                           \
        REQUIRE_SAME(mac, m.tag, m.tag_len);                                                                           \
        from = draw_output(t, &text, m.len, m.cipher, m.len);                                                          \
        REQUIRE_OK(WHOLE(open, key, m, text, mac, from));                                                              \
        REQUIRE_SAME(text, m.plain, m.len);                                                                            \
        flip_a_bit(t, mac, m.tag_len);                                                                                 \
        REQUIRE(WHOLE(open, key, m, text, mac, m.cipher) == ALLAES_ERR_AUTH);                                          \
        REQUIRE_SAME(text, zeros, m.len);                                                                              \
    } while (0)

/* Seals or opens with a stream that has been started. */
#define TRY_PIECES(t, m, mode, stream)                                                                                 \
    do {                                                                                                               \
        const size_t opening = draw(t, 0, 1);                                                                          \
        uint8_t *text, *mac = draw_buffer(t, m.tag_len);                                                               \
        const uint8_t *from = draw_output(t, &text, m.len, opening ? m.cipher : m.plain, m.len);                       \
        FOR_PIECES(t, m.aad_len, done, piece) { REQUIRE_OK(mode##_aad(stream, PIECE(m.aad), piece)); }                 \
        FOR_PIECES(t, m.len, done, piece)                                                                              \
        {                                                                                                              \
            REQUIRE_OK((opening ? mode##_decrypt : mode##_encrypt)(stream, PIECE(text), PIECE(from), piece));          \
        }                                                                                                              \
        REQUIRE_SAME(text, opening ? m.plain : m.cipher, m.len);                                                       \
        REQUIRE_OK(opening ? mode##_verify(stream, m.tag, m.tag_len) : mode##_finish(stream, mac, m.tag_len));         \
        REQUIRE_SAME(opening ? m.tag : mac, m.tag, m.tag_len);                                                         \
    } while (0)

static void try_ccm(trial *t)
{
    size_t nonce_len = draw(t, 7, 13);
    message m = draw_message(t, nonce_len, 2 * draw(t, 2, 8));
    ask_openssl(t, &m, "CCM");
    TRY_WHOLE_MESSAGE(t, m, allaes_ccm_seal, allaes_ccm_open, t->key.enc);

    uint8_t *out;
    const uint8_t *in = draw_output(t, &out, m.len, m.plain, m.len);
    REQUIRE_OK(allaes_ccm_star_xor(t->key.enc, OR_NULL(out, m.len), m.nonce, m.nonce_len, OR_NULL(in, m.len), m.len));
    REQUIRE_SAME(out, m.cipher, m.len);

    allaes_ccm_stream stream;
    REQUIRE_OK(allaes_ccm_start(&stream, t->key.enc, m.tag_len, m.nonce, m.nonce_len, m.aad_len, m.len));
    TRY_PIECES(t, m, allaes_ccm, &stream);
}

static void try_gcm(trial *t)
{
    static const size_t tag_lens[] = {4, 8, 12, 13, 14, 15, 16};
    size_t nonce_len = draw(t, 0, 1) ? 12 : draw(t, 1, 128); /* the longest that OpenSSL takes */
    message m = draw_message(t, nonce_len, tag_lens[draw(t, 0, 6)]);
    ask_openssl(t, &m, "GCM");
    allaes_gcm gcm;
    allaes_gcm_table table;
    if (m.aad_len % 2)
        allaes_gcm_init_with_table(&gcm, t->key.ctr, &table);
    else
        allaes_gcm_init(&gcm, t->key.ctr);
    TRY_WHOLE_MESSAGE(t, m, allaes_gcm_seal, allaes_gcm_open, &gcm);

    allaes_gcm_stream stream;
    REQUIRE_OK(allaes_gcm_start(&stream, &gcm, m.nonce, m.nonce_len));
    TRY_PIECES(t, m, allaes_gcm, &stream);
}

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t len)
{
    static void (*const modes[])(trial *) = {try_block, try_ctr,      try_cbc, try_cmac, try_ccm,     try_gcm,
                                             try_ecb,   try_key_wrap, try_xts, try_siv,  try_refusals};
    trial t = {.input = input, .input_left = len};
    void (*try_mode)(trial *) = modes[draw(&t, 0, sizeof modes / sizeof *modes - 1)];
    size_t key_len = 8 * draw(&t, 2, 4);
    t.key = set_key(&t, draw_buffer(&t, key_len), key_len);
    try_mode(&t);
    while (t.allocated)
        free(t.allocations[--t.allocated]);
    return 0;
}
