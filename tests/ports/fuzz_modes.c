/* A libFuzzer target: every mode on the portable engine, against OpenSSL. The input picks the mode, the lengths, the
 * alignments and the splits. Each buffer ends where its allocation does, so that ASan sees one byte too many. */
#include <allaes.h>
#include <openssl/evp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition) ((condition) ? (void)0 : (fprintf(stderr, "failed: %s\n", #condition), abort()))
#define REQUIRE_OK(call) REQUIRE((call) == ALLAES_OK)
#define REQUIRE_SAME(ours, theirs, len) REQUIRE(memcmp(ours, theirs, len) == 0)

enum { LONGEST = 700 };
static const uint8_t zeros[LONGEST + 16];

typedef struct {
    const uint8_t *input;
    size_t input_left;
    uint32_t filler;
    void *allocations[24];
    size_t allocated;

    size_t key_len;
    uint8_t *key_bytes;
    allaes_enc_view enc;
    allaes_dec_view dec;
    allaes_ctr_view ctr;
} trial;

/* ---- Drawing from the input ---- */

/* When the input runs out, a generator that it seeded takes over, so a short input makes a whole case. */
static uint8_t draw_byte(trial *t)
{
    t->filler = t->filler * 1664525 + 1013904223;
    if (!t->input_left)
        return (uint8_t)(t->filler >> 24);
    t->input_left--;
    t->filler += *t->input;
    return *t->input++;
}

static size_t draw(trial *t, size_t least, size_t most)
{
    size_t high = draw_byte(t);
    return least + (high << 8 | draw_byte(t)) % (most - least + 1);
}

static void *allocate(trial *t, size_t size)
{
    REQUIRE(t->allocated < sizeof t->allocations / sizeof *t->allocations);
    return t->allocations[t->allocated++] = malloc(size);
}

static uint8_t *draw_buffer(trial *t, size_t len)
{
    size_t offset = draw(t, 0, 3);
    uint8_t *buffer = (uint8_t *)allocate(t, offset + len) + offset;
    for (size_t i = 0; i < len; i++)
        buffer[i] = draw_byte(t);
    return buffer;
}

/* Sets *out to a new buffer, and returns where to read from: `in`, or half of the time a copy of it in *out. */
static const uint8_t *draw_output(trial *t, uint8_t **out, size_t size, const uint8_t *in, size_t len)
{
    *out = draw_buffer(t, size);
    return draw(t, 0, 1) ? memcpy(*out, in, len) : in;
}

#define FOR_PIECES(t, len, done, piece)                                                                                \
    for (size_t done = 0, piece; done < (len) && (piece = draw(t, 0, (len)-done), 1); done += piece)

#define SET_KEYS(t, E)                                                                                                 \
    do {                                                                                                               \
        E##_key *key = allocate(t, sizeof *key);                                                                       \
        E##_dec_key *dec_key = allocate(t, sizeof *dec_key);                                                           \
        E##_setkey(key, t->key_bytes);                                                                                 \
        E##_dec_setkey(dec_key, t->key_bytes);                                                                         \
        t->enc = E##_as_enc(key);                                                                                      \
        t->ctr = E##_as_ctr(key);                                                                                      \
        t->dec = E##_as_dec(dec_key);                                                                                  \
    } while (0)

static void draw_key(trial *t)
{
    t->key_len = 8 * draw(t, 2, 4);
    t->key_bytes = draw_buffer(t, t->key_len);
    if (t->key_len == 16)
        SET_KEYS(t, allaes128);
    else if (t->key_len == 24)
        SET_KEYS(t, allaes192);
    else
        SET_KEYS(t, allaes256);
}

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

static void name_cipher(char name[16], const trial *t, const char *mode)
{
    snprintf(name, 16, "AES-%u-%s", (uint8_t)t->key_len * 8u, mode);
}

/* Sets m->cipher, and m->tag if the mode has one. ECB and CBC pad. */
static void ask_openssl(trial *t, message *m, const char *mode)
{
    char name[16];
    uint8_t cipher[LONGEST + 16];
    int written, last, is_ccm = strcmp(mode, "CCM") == 0;
    name_cipher(name, t, mode);
    EVP_CIPHER_CTX *context = EVP_CIPHER_CTX_new();
    REQUIRE(EVP_EncryptInit(context, EVP_get_cipherbyname(name), NULL, NULL));
    REQUIRE(!m->tag_len || EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_SET_IVLEN, (int)m->nonce_len, NULL));
    REQUIRE(!is_ccm || EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_SET_TAG, (int)m->tag_len, NULL));
    REQUIRE(EVP_EncryptInit(context, NULL, t->key_bytes, m->nonce));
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
    allaes_encrypt_block(t->enc, out, in);
    REQUIRE_SAME(out, m.cipher, 16);
    allaes_decrypt_block(t->dec, out, out);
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
    allaes_ctr_init(&ctr, t->ctr, m.nonce);
    FOR_PIECES(t, m.len, done, piece) { REQUIRE_OK(allaes_ctr_xor(&ctr, out + done, in + done, piece)); }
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
    REQUIRE_OK(allaes_cbc_encrypt(t->enc, iv, out, in, first));
    REQUIRE_OK(allaes_cbc_pkcs7_encrypt(t->enc, iv, out + first, padded - first, in + first, m.len - first));
    REQUIRE_SAME(out, m.cipher, padded);

    memcpy(iv, m.nonce, 16);
    in = draw_output(t, &out, padded, m.cipher, padded);
    REQUIRE_OK(allaes_cbc_decrypt(t->dec, iv, out, in, first));
    REQUIRE_OK(allaes_cbc_pkcs7_decrypt(t->dec, iv, out + first, &last, in + first, padded - first));
    REQUIRE(first + last == m.len);
    REQUIRE_SAME(out, m.plain, m.len);

    /* The last block alone, under an IV that turns its last byte into a length of padding above 16. */
    memcpy(iv, padded > 16 ? m.cipher + padded - 32 : m.nonce, 16);
    iv[15] ^= (uint8_t)(32 * draw(t, 1, 7));
    REQUIRE(allaes_cbc_pkcs7_decrypt(t->dec, iv, out, &last, m.cipher + padded - 16, 16) == ALLAES_ERR_PADDING);
    REQUIRE_SAME(out, zeros, 16);
}

static void try_cmac(trial *t)
{
    message m = draw_message(t, 0, 16);
    char name[16];
    name_cipher(name, t, "CBC");
    REQUIRE(EVP_Q_mac(NULL, "CMAC", NULL, name, NULL, t->key_bytes, t->key_len, m.plain, m.len, m.tag, 16, NULL));

    uint8_t *tag = draw_buffer(t, 16);
    REQUIRE_OK(allaes_cmac(t->enc, tag, m.plain, m.len));
    REQUIRE_OK(allaes_verify_tag(tag, m.tag, 16));

    allaes_cmac_stream stream;
    allaes_wipe(tag, 16);
    allaes_cmac_start(&stream, t->enc);
    FOR_PIECES(t, m.len, done, piece) { allaes_cmac_update(&stream, m.plain + done, piece); }
    allaes_cmac_finish(&stream, tag);
    REQUIRE_SAME(tag, m.tag, 16);
}

/* Seals, opens, and opens again with a bit of the tag flipped. */
#define TRY_WHOLE_MESSAGE(t, m, seal, open, key)                                                                       \
    do {                                                                                                               \
        uint8_t *text, *mac = draw_buffer(t, m.tag_len);                                                               \
        const uint8_t *from = draw_output(t, &text, m.len, m.plain, m.len);                                            \
        REQUIRE_OK(seal(key, text, mac, m.tag_len, m.nonce, m.nonce_len, m.aad, m.aad_len, from, m.len));              \
        REQUIRE_SAME(text, m.cipher, m.len);                                                                           \
        REQUIRE_SAME(mac, m.tag, m.tag_len);                                                                           \
        from = draw_output(t, &text, m.len, m.cipher, m.len);                                                          \
        REQUIRE_OK(open(key, text, mac, m.tag_len, m.nonce, m.nonce_len, m.aad, m.aad_len, from, m.len));              \
        REQUIRE_SAME(text, m.plain, m.len);                                                                            \
        size_t bit = draw(t, 0, 8 * m.tag_len - 1);                                                                    \
        mac[bit / 8] ^= (uint8_t)(1 << bit % 8);                                                                       \
        REQUIRE(open(key, text, mac, m.tag_len, m.nonce, m.nonce_len, m.aad, m.aad_len, m.cipher, m.len) ==            \
                ALLAES_ERR_AUTH);                                                                                      \
        REQUIRE_SAME(text, zeros, m.len);                                                                              \
    } while (0)

static void try_ccm(trial *t)
{
    size_t nonce_len = draw(t, 7, 13);
    message m = draw_message(t, nonce_len, 2 * draw(t, 2, 8));
    ask_openssl(t, &m, "CCM");
    TRY_WHOLE_MESSAGE(t, m, allaes_ccm_seal, allaes_ccm_open, t->enc);

    uint8_t *out;
    const uint8_t *in = draw_output(t, &out, m.len, m.plain, m.len);
    REQUIRE_OK(allaes_ccm_star_xor(t->enc, out, m.nonce, m.nonce_len, in, m.len));
    REQUIRE_SAME(out, m.cipher, m.len);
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
        allaes_gcm_init_with_table(&gcm, t->ctr, &table);
    else
        allaes_gcm_init(&gcm, t->ctr);
    TRY_WHOLE_MESSAGE(t, m, allaes_gcm_seal, allaes_gcm_open, &gcm);

    const size_t opening = draw(t, 0, 1);
    uint8_t *out, *tag = draw_buffer(t, m.tag_len);
    const uint8_t *in = draw_output(t, &out, m.len, opening ? m.cipher : m.plain, m.len);
    allaes_gcm_stream stream;
    REQUIRE_OK(allaes_gcm_start(&stream, &gcm, m.nonce, m.nonce_len));
    FOR_PIECES(t, m.aad_len, done, piece) { REQUIRE_OK(allaes_gcm_aad(&stream, m.aad + done, piece)); }
    FOR_PIECES(t, m.len, done, piece)
    {
        REQUIRE_OK((opening ? allaes_gcm_decrypt : allaes_gcm_encrypt)(&stream, out + done, in + done, piece));
    }
    REQUIRE_SAME(out, opening ? m.plain : m.cipher, m.len);
    if (opening) {
        REQUIRE_OK(allaes_gcm_verify(&stream, m.tag, m.tag_len));
    } else {
        REQUIRE_OK(allaes_gcm_finish(&stream, tag, m.tag_len));
        REQUIRE_SAME(tag, m.tag, m.tag_len);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t len)
{
    static void (*const modes[])(trial *) = {try_block, try_ctr, try_cbc, try_cmac, try_ccm, try_gcm};
    trial t = {.input = input, .input_left = len};
    void (*try_mode)(trial *) = modes[draw(&t, 0, sizeof modes / sizeof *modes - 1)];
    draw_key(&t);
    try_mode(&t);
    while (t.allocated)
        free(t.allocations[--t.allocated]);
    return 0;
}
