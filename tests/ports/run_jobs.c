/* Runs a list of jobs on the target. Each prints its ciphertext and tag, then what decrypting them gives back.
 * The build links `jobs`, whose format is in test_on_qemu.py, and may define TABLE_ENGINE. */
#include "runtime.h"

#include <allaes.h>

enum { END, ECB, CTR, CBC, CBC_PKCS7, CMAC, CCM, CCM_STAR, GCM, KW, KWP, XTS, SIV };

extern const uint8_t jobs[];

typedef struct {
    const uint8_t *bytes;
    size_t len;
} field;

static field key, nonce, aad, text;
static size_t tag_len;
static allaes_enc_view enc, second_enc; /* XTS and SIV take two keys, one after the other in `key` */
static allaes_dec_view dec;
static allaes_ctr_view ctr, second_ctr;
static uint8_t *sealed, *opened;
static int failed;

#define EXPECT(status, call) (failed |= (call) != (status))

/* Pieces of 1, 7, 25, 79, ... bytes, and then the rest. */
#define FOR_PIECES(len, done, piece)                                                                                   \
    for (size_t done = 0, piece = 1; piece = piece < (len)-done ? piece : (len)-done, piece;                           \
         done += piece, piece = 3 * piece + 4)

#ifdef TABLE_ENGINE
#define SET_KEYS(bits) SET_KEYS_OF(allaes##bits##_table)
#else
#define SET_KEYS(bits) SET_KEYS_OF(allaes##bits)
#endif

#define SET_KEYS_OF(E)                                                                                                 \
    do {                                                                                                               \
        static E##_key schedule;                                                                                       \
        static E##_dec_key dec_schedule;                                                                               \
        E##_setkey(&schedule, key.bytes);                                                                              \
        E##_dec_setkey(&dec_schedule, key.bytes);                                                                      \
        enc = E##_as_enc(&schedule);                                                                                   \
        ctr = E##_as_ctr(&schedule);                                                                                   \
        dec = E##_as_dec(&dec_schedule);                                                                               \
    } while (0)

#ifdef TABLE_ENGINE
#define ANY_SIZE(name) allaes_table_##name
#else
#define ANY_SIZE(name) allaes_##name
#endif

static void set_second_key(void)
{
    static ANY_SIZE(key) schedule;
    EXPECT(ALLAES_OK, ANY_SIZE(setkey)(&schedule, key.bytes + key.len, key.len));
    second_enc = ANY_SIZE(as_enc)(&schedule);
    second_ctr = ANY_SIZE(as_ctr)(&schedule);
}

/* The first block by itself, and the rest in one call. */
static void run_ecb(void)
{
    EXPECT(ALLAES_OK, allaes_encrypt_block(enc, sealed, text.bytes));
    EXPECT(ALLAES_OK, allaes_ecb_encrypt(enc, sealed + 16, text.bytes + 16, text.len - 16));
    allaes_decrypt_block(dec, opened, sealed);
    EXPECT(ALLAES_OK, allaes_ecb_decrypt(dec, opened + 16, sealed + 16, text.len - 16));
}

/* Encrypts in one call. Decrypts the second half in pieces, and then seeks back for the first. */
static void run_ctr(void)
{
    const size_t half = text.len / 2;
    allaes_ctr stream;
    allaes_ctr_init(&stream, ctr, nonce.bytes);
    EXPECT(ALLAES_OK, allaes_ctr_xor(&stream, sealed, text.bytes, text.len));
    allaes_ctr_seek(&stream, half);
    FOR_PIECES(text.len - half, done, piece)
    {
        EXPECT(ALLAES_OK, allaes_ctr_xor(&stream, opened + half + done, sealed + half + done, piece));
    }
    allaes_ctr_seek(&stream, 0);
    EXPECT(ALLAES_OK, allaes_ctr_xor(&stream, opened, sealed, half));
}

static uint8_t *copy_of_iv(void)
{
    static uint8_t iv[16];
    for (unsigned i = 0; i < 16; i++)
        ((volatile uint8_t *)iv)[i] = nonce.bytes[i];
    return iv;
}

static void run_cbc(void)
{
    EXPECT(ALLAES_OK, allaes_cbc_encrypt(enc, copy_of_iv(), sealed, text.bytes, text.len));
    EXPECT(ALLAES_OK, allaes_cbc_decrypt(dec, copy_of_iv(), opened, sealed, text.len));
}

static size_t run_cbc_pkcs7(void)
{
    size_t padded = ALLAES_PKCS7_LEN(text.len), unpadded;
    EXPECT(ALLAES_OK, allaes_cbc_pkcs7_encrypt(enc, nonce.bytes, sealed, padded, text.bytes, text.len));
    EXPECT(ALLAES_OK, allaes_cbc_pkcs7_decrypt(dec, nonce.bytes, opened, &unpadded, sealed, padded));
    EXPECT(text.len, unpadded);
    return padded;
}

/* Its message is `aad`, as there is nothing to encrypt. */
static void run_cmac(void)
{
    uint8_t tag[16];
    allaes_cmac_stream stream;
    EXPECT(ALLAES_OK, allaes_cmac(enc, sealed, aad.bytes, aad.len));
    allaes_cmac_start(&stream, enc);
    FOR_PIECES(aad.len, done, piece) { allaes_cmac_update(&stream, aad.bytes + done, piece); }
    allaes_cmac_finish(&stream, tag);
    EXPECT(ALLAES_OK, allaes_verify_tag(tag, sealed, 16));
}

#define AEAD(function, key, out, in)                                                                                   \
    function(key, out, sealed + text.len, tag_len, nonce.bytes, nonce.len, aad.bytes, aad.len, in, text.len)

#define SEAL_FORGE_AND_OPEN(seal, open, key)                                                                           \
    do {                                                                                                               \
        EXPECT(ALLAES_OK, AEAD(seal, key, sealed, text.bytes));                                                        \
        sealed[0] ^= 1;                                                                                                \
        EXPECT(ALLAES_ERR_AUTH, AEAD(open, key, opened, sealed));                                                      \
        sealed[0] ^= 1;                                                                                                \
        EXPECT(ALLAES_OK, AEAD(open, key, opened, sealed));                                                            \
    } while (0)

/* The stream overwrites the ciphertext with what must be the same bytes. */
#define SEAL_IN_PIECES(mode, stream)                                                                                   \
    do {                                                                                                               \
        FOR_PIECES(aad.len, done, piece) { EXPECT(ALLAES_OK, mode##_aad(stream, aad.bytes + done, piece)); }           \
        FOR_PIECES(text.len, done, piece)                                                                              \
        {                                                                                                              \
            EXPECT(ALLAES_OK, mode##_encrypt(stream, sealed + done, text.bytes + done, piece));                        \
        }                                                                                                              \
        EXPECT(ALLAES_OK, mode##_verify(stream, sealed + text.len, tag_len));                                          \
    } while (0)

static void run_ccm(void)
{
    allaes_ccm_stream stream;
    SEAL_FORGE_AND_OPEN(allaes_ccm_seal, allaes_ccm_open, enc);
    EXPECT(ALLAES_OK, allaes_ccm_start(&stream, enc, tag_len, nonce.bytes, nonce.len, aad.len, text.len));
    SEAL_IN_PIECES(allaes_ccm, &stream);
}

static void run_ccm_star(void)
{
    EXPECT(ALLAES_OK, allaes_ccm_star_xor(enc, sealed, nonce.bytes, nonce.len, text.bytes, text.len));
    EXPECT(ALLAES_OK, allaes_ccm_star_xor(enc, opened, nonce.bytes, nonce.len, sealed, text.len));
}

static void run_gcm(void)
{
    allaes_gcm gcm;
    allaes_gcm_stream stream;
#ifdef TABLE_ENGINE
    static allaes_gcm_table table;
    if (aad.len % 2)
        allaes_gcm_init_with_table(&gcm, ctr, &table);
    else
#endif
        allaes_gcm_init(&gcm, ctr);
    SEAL_FORGE_AND_OPEN(allaes_gcm_seal, allaes_gcm_open, &gcm);
    EXPECT(ALLAES_OK, allaes_gcm_start(&stream, &gcm, nonce.bytes, nonce.len));
    SEAL_IN_PIECES(allaes_gcm, &stream);
}

/* What wrapping adds to the length counts as the tag. */
static void run_kw(void)
{
    EXPECT(ALLAES_OK, allaes_kw_wrap(enc, sealed, text.bytes, text.len));
    EXPECT(ALLAES_OK, allaes_kw_unwrap(dec, opened, sealed, text.len + tag_len));
}

static void run_kwp(void)
{
    size_t len;
    EXPECT(ALLAES_OK, allaes_kwp_wrap(enc, sealed, text.bytes, text.len));
    sealed[0] ^= 1;
    EXPECT(ALLAES_ERR_AUTH, allaes_kwp_unwrap(dec, opened, &len, sealed, text.len + tag_len));
    sealed[0] ^= 1;
    EXPECT(ALLAES_OK, allaes_kwp_unwrap(dec, opened, &len, sealed, text.len + tag_len));
    EXPECT(text.len, len);
}

static void run_xts(void)
{
    EXPECT(ALLAES_OK, allaes_xts_encrypt(enc, second_enc, nonce.bytes, sealed, text.bytes, text.len));
    EXPECT(ALLAES_OK, allaes_xts_decrypt(dec, second_enc, nonce.bytes, opened, sealed, text.len));
}

static void run_siv(void)
{
    const allaes_bytes parts[] = {{aad.bytes, aad.len}, {nonce.bytes, nonce.len}};
    uint8_t *tag = sealed + text.len;
    EXPECT(ALLAES_OK, allaes_siv_seal(enc, second_ctr, sealed, tag, parts, 2, text.bytes, text.len));
    EXPECT(ALLAES_ERR_AUTH, allaes_siv_open(enc, second_ctr, opened, tag, parts, 1, sealed, text.len));
    EXPECT(ALLAES_OK, allaes_siv_open(enc, second_ctr, opened, tag, parts, 2, sealed, text.len));
}

/* Returns the number of bytes in `sealed`. */
static size_t run(unsigned mode)
{
    static void (*const runners[])(void) = {
        [ECB] = run_ecb, [CTR] = run_ctr,           [CBC] = run_cbc, [CMAC] = run_cmac,
        [CCM] = run_ccm, [CCM_STAR] = run_ccm_star, [GCM] = run_gcm, [KW] = run_kw,
        [KWP] = run_kwp, [XTS] = run_xts,           [SIV] = run_siv};
    if (mode == XTS || mode == SIV) {
        key.len /= 2;
        set_second_key();
    }
    if (key.len == 16)
        SET_KEYS(128);
    else if (key.len == 24)
        SET_KEYS(192);
    else
        SET_KEYS(256);
    if (mode == CBC_PKCS7)
        return run_cbc_pkcs7();
    runners[mode]();
    return text.len + tag_len;
}

static const uint8_t *read_field(field *into, const uint8_t *next)
{
    into->len = (size_t)next[0] << 8 | next[1];
    into->bytes = next + 2;
    return into->bytes + into->len;
}

int main(void)
{
    static uint32_t space[2][1024 / 4];
    unsigned count = 0;
    start_interrupts();
    for (const uint8_t *next = jobs; *next != END; count++) {
        const unsigned mode = *next++;
        tag_len = *next++;
        next = read_field(&text, read_field(&aad, read_field(&nonce, read_field(&key, next))));
        sealed = (uint8_t *)space[0] + count % 4;
        opened = (uint8_t *)space[1] + count / 4 % 4;
        print_hex(sealed, run(mode));
        print_hex(opened, text.len);
    }
    return failed;
}
