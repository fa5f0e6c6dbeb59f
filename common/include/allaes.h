/** allaes: AES for microcontrollers. This header is the reference manual.
 *
 * You pick the engine by name, the build picks the core and profile, and every mode takes a view of a key:
 *
 *     allaes128_key key;
 *     allaes128_setkey(&key, bytes);
 *     allaes_ctr ctr;
 *     allaes_ctr_init(&ctr, allaes128_as_ctr(&key), iv);
 *     allaes_status status = allaes_ctr_xor(&ctr, out, in, len);
 *
 * Every call, on every engine, core and profile:
 *  - takes byte buffers at any address and of any valid length, zero included, and touches no byte outside them;
 *  - takes a null pointer for a buffer of length zero;
 *  - lets `out` equal `in`, though they must not otherwise overlap;
 *  - may read a buffer twice, so nothing else, such as DMA, may change one until the call returns;
 *  - writes nothing on ALLAES_ERR_LENGTH, and zeroes `out` on ALLAES_ERR_AUTH, _PADDING and _RNG;
 *  - keeps nothing below the stack pointer, and leaves no secret on the dead stack or in a scratch register;
 *  - uses no heap, no mutable global and no peripheral, so it may be interrupted and called from several threads.
 *
 * Treat every status but ALLAES_OK as a failure. A context or stream serves one thread at a time, except where it is
 * passed as const. The Thumb-2 kernels use the core's unaligned access, unless built with -mno-unaligned-access.
 *
 * The members of every struct but allaes_rng are private, and so are the kernels and every name that ends in an
 * underscore. Keys and contexts are not a storage format: their size and content may differ between cores, profiles
 * and releases. */
#ifndef ALLAES_H
#define ALLAES_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A later minor version keeps every name and promise of an earlier one. Compare ALLAES_VERSION_NUMBER, which is
 * 0xMMmmpp, in #if. */
#define ALLAES_VERSION_MAJOR 1
#define ALLAES_VERSION_MINOR 1
#define ALLAES_VERSION_PATCH 0
#define ALLAES_VERSION_STRING "1.1.0"
#define ALLAES_VERSION_NUMBER (ALLAES_VERSION_MAJOR << 16 | ALLAES_VERSION_MINOR << 8 | ALLAES_VERSION_PATCH)

/* What is inline here is also a symbol in the library, for other languages to bind to. */
#ifndef ALLAES_INLINE_
#define ALLAES_INLINE_ static inline
#endif

#ifdef __GNUC__
#define ALLAES_MUST_CHECK __attribute__((warn_unused_result))
#else
#define ALLAES_MUST_CHECK
#endif

typedef enum {
    ALLAES_OK = 0,
    ALLAES_ERR_LENGTH,  /**< A length is not valid for the mode. Nothing was written. */
    ALLAES_ERR_AUTH,    /**< The tag is wrong. */
    ALLAES_ERR_PADDING, /**< The padding is wrong. */
    ALLAES_ERR_RNG,     /**< A masked engine's generator failed or is stuck. */
    ALLAES_ERR_STATE    /**< A context was wiped, or a stream's calls came out of order. Nothing was written. */
} allaes_status;

/** The masked engines' source of randomness. `fill` writes `count` uniformly random words and returns 0, or returns
 * anything else if it cannot. It must bound its own waits. `count` is at most 130. */
typedef struct {
    int (*fill)(void *context, uint32_t *words, size_t count);
    void *context;
} allaes_rng;

/* ---- Views ----
 * A view pairs a key with the one kernel that can use it. It is passed by value, and is valid while its key is. The
 * three kinds are distinct types, so a wrong key schedule does not compile, and with --gc-sections a program holds
 * only the kernels whose views it makes.
 *
 * Views, contexts and streams point to the key and hold no copy of it. After moving, wiping or setting the key, start
 * them afresh: they cannot tell, and a wiped key gives a cipher that anyone can compute. */

/* docs/architecture.md says what a kernel must do. */
typedef void allaes_block_kernel_(size_t blocks, const void *key, uint8_t *out, const uint8_t *in);
typedef allaes_status allaes_ctr_kernel_(const void *key, const uint32_t counter[4], uint8_t *out, const uint8_t *in,
                                         size_t blocks, uint32_t spare[4]);
#define ALLAES_SPARE_DONE_ ((allaes_status)6)

typedef struct {
    allaes_block_kernel_ *encrypt;
    const void *key;
} allaes_enc_view;

typedef struct {
    allaes_block_kernel_ *decrypt;
    const void *key;
} allaes_dec_view;

typedef struct {
    allaes_ctr_kernel_ *ctr32;
    const void *key;
} allaes_ctr_view;

/* ---- The default engine: allaes128, allaes192, allaes256 ----
 * Bitsliced, so no branch or address depends on a secret, key set-up included.
 *
 * In every engine, a dec_key serves the calls that take an allaes_dec_view, and a key all the others. */

typedef struct {
    uint32_t words[120];
} allaes128_key;
typedef struct {
    uint32_t words[120];
} allaes128_dec_key;
void allaes128_setkey(allaes128_key *key, const uint8_t bytes[16]);
void allaes128_dec_setkey(allaes128_dec_key *key, const uint8_t bytes[16]);
ALLAES_INLINE_ allaes_ctr_view allaes128_as_ctr(const allaes128_key *key);
ALLAES_INLINE_ allaes_enc_view allaes128_as_enc(const allaes128_key *key);
ALLAES_INLINE_ allaes_dec_view allaes128_as_dec(const allaes128_dec_key *key);

typedef struct {
    uint32_t words[144];
} allaes192_key;
typedef struct {
    uint32_t words[144];
} allaes192_dec_key;
void allaes192_setkey(allaes192_key *key, const uint8_t bytes[24]);
void allaes192_dec_setkey(allaes192_dec_key *key, const uint8_t bytes[24]);
ALLAES_INLINE_ allaes_ctr_view allaes192_as_ctr(const allaes192_key *key);
ALLAES_INLINE_ allaes_enc_view allaes192_as_enc(const allaes192_key *key);
ALLAES_INLINE_ allaes_dec_view allaes192_as_dec(const allaes192_dec_key *key);

typedef struct {
    uint32_t words[168];
} allaes256_key;
typedef struct {
    uint32_t words[168];
} allaes256_dec_key;
void allaes256_setkey(allaes256_key *key, const uint8_t bytes[32]);
void allaes256_dec_setkey(allaes256_dec_key *key, const uint8_t bytes[32]);
ALLAES_INLINE_ allaes_ctr_view allaes256_as_ctr(const allaes256_key *key);
ALLAES_INLINE_ allaes_enc_view allaes256_as_enc(const allaes256_key *key);
ALLAES_INLINE_ allaes_dec_view allaes256_as_dec(const allaes256_dec_key *key);

/* ---- The table engine: allaes128_table, allaes192_table, allaes256_table ----
 * The fastest. Addresses depend on secrets, so it is constant-time only while its tables are in uncached RAM, which
 * is where stock start-up code puts them. */

typedef struct {
    uint32_t words[44];
} allaes128_table_key;
typedef struct {
    uint32_t words[44];
} allaes128_table_dec_key;
void allaes128_table_setkey(allaes128_table_key *key, const uint8_t bytes[16]);
void allaes128_table_dec_setkey(allaes128_table_dec_key *key, const uint8_t bytes[16]);
ALLAES_INLINE_ allaes_ctr_view allaes128_table_as_ctr(const allaes128_table_key *key);
ALLAES_INLINE_ allaes_enc_view allaes128_table_as_enc(const allaes128_table_key *key);
ALLAES_INLINE_ allaes_dec_view allaes128_table_as_dec(const allaes128_table_dec_key *key);

typedef struct {
    uint32_t words[52];
} allaes192_table_key;
typedef struct {
    uint32_t words[52];
} allaes192_table_dec_key;
void allaes192_table_setkey(allaes192_table_key *key, const uint8_t bytes[24]);
void allaes192_table_dec_setkey(allaes192_table_dec_key *key, const uint8_t bytes[24]);
ALLAES_INLINE_ allaes_ctr_view allaes192_table_as_ctr(const allaes192_table_key *key);
ALLAES_INLINE_ allaes_enc_view allaes192_table_as_enc(const allaes192_table_key *key);
ALLAES_INLINE_ allaes_dec_view allaes192_table_as_dec(const allaes192_table_dec_key *key);

typedef struct {
    uint32_t words[60];
} allaes256_table_key;
typedef struct {
    uint32_t words[60];
} allaes256_table_dec_key;
void allaes256_table_setkey(allaes256_table_key *key, const uint8_t bytes[32]);
void allaes256_table_dec_setkey(allaes256_table_dec_key *key, const uint8_t bytes[32]);
ALLAES_INLINE_ allaes_ctr_view allaes256_table_as_ctr(const allaes256_table_key *key);
ALLAES_INLINE_ allaes_enc_view allaes256_table_as_enc(const allaes256_table_key *key);
ALLAES_INLINE_ allaes_dec_view allaes256_table_as_dec(const allaes256_table_dec_key *key);

/* ---- Keys whose size is chosen at run time ----
 * `len` is 16, 24 or 32; any other is ALLAES_ERR_LENGTH. A program that uses these links all three sizes. */

/** The default engine. */
typedef struct {
    union {
        allaes128_key aes128;
        allaes192_key aes192;
        allaes256_key aes256;
    } sized;
    uint32_t len;
} allaes_key;
typedef struct {
    union {
        allaes128_dec_key aes128;
        allaes192_dec_key aes192;
        allaes256_dec_key aes256;
    } sized;
    uint32_t len;
} allaes_dec_key;
ALLAES_MUST_CHECK allaes_status allaes_setkey(allaes_key *key, const uint8_t *bytes, size_t len);
ALLAES_MUST_CHECK allaes_status allaes_dec_setkey(allaes_dec_key *key, const uint8_t *bytes, size_t len);
allaes_ctr_view allaes_as_ctr(const allaes_key *key);
allaes_enc_view allaes_as_enc(const allaes_key *key);
allaes_dec_view allaes_as_dec(const allaes_dec_key *key);

/** The table engine. */
typedef struct {
    union {
        allaes128_table_key aes128;
        allaes192_table_key aes192;
        allaes256_table_key aes256;
    } sized;
    uint32_t len;
} allaes_table_key;
typedef struct {
    union {
        allaes128_table_dec_key aes128;
        allaes192_table_dec_key aes192;
        allaes256_table_dec_key aes256;
    } sized;
    uint32_t len;
} allaes_table_dec_key;
ALLAES_MUST_CHECK allaes_status allaes_table_setkey(allaes_table_key *key, const uint8_t *bytes, size_t len);
ALLAES_MUST_CHECK allaes_status allaes_table_dec_setkey(allaes_table_dec_key *key, const uint8_t *bytes, size_t len);
allaes_ctr_view allaes_table_as_ctr(const allaes_table_key *key);
allaes_enc_view allaes_table_as_enc(const allaes_table_key *key);
allaes_dec_view allaes_table_as_dec(const allaes_table_dec_key *key);

/* ---- The masked engines ----
 * For Thumb-2 cores. They do not decrypt blocks. The key keeps `rng`, and its shares are renewed in place, so each
 * thread needs its own. If key set-up returns ALLAES_ERR_RNG, so does every use of that key.
 *
 * Every call that takes one of their views may return ALLAES_ERR_RNG, and has then zeroed its output and its tag. Check
 * that even where the compiler does not insist: a zeroed tag is one that anyone can send. CBC, CMAC and CCM keep their
 * chaining values and subkeys in shares. Key wrap, XTS and SIV handle what lies between their blocks in the clear. */

/** allaes128_masked: first-order masked, with a fresh random word for every AND. */
typedef struct {
    allaes_rng rng;
    uint32_t words[194];
} allaes128_masked_key;
ALLAES_MUST_CHECK allaes_status allaes128_masked_setkey(allaes128_masked_key *key, const uint8_t bytes[16],
                                                        allaes_rng rng);
ALLAES_INLINE_ allaes_ctr_view allaes128_masked_as_ctr(allaes128_masked_key *key);
ALLAES_INLINE_ allaes_enc_view allaes128_masked_as_enc(allaes128_masked_key *key);

/** allaes256_masked: the same for AES-256. */
typedef struct {
    allaes_rng rng;
    uint32_t words[258];
} allaes256_masked_key;
ALLAES_MUST_CHECK allaes_status allaes256_masked_setkey(allaes256_masked_key *key, const uint8_t bytes[32],
                                                        allaes_rng rng);
ALLAES_INLINE_ allaes_ctr_view allaes256_masked_as_ctr(allaes256_masked_key *key);
ALLAES_INLINE_ allaes_enc_view allaes256_masked_as_enc(allaes256_masked_key *key);

/** allaes128_masked_order2: second-order masked, in three shares. */
typedef struct {
    allaes_rng rng;
    uint32_t words[290];
} allaes128_masked_order2_key;
ALLAES_MUST_CHECK allaes_status allaes128_masked_order2_setkey(allaes128_masked_order2_key *key,
                                                               const uint8_t bytes[16], allaes_rng rng);
ALLAES_INLINE_ allaes_ctr_view allaes128_masked_order2_as_ctr(allaes128_masked_order2_key *key);
ALLAES_INLINE_ allaes_enc_view allaes128_masked_order2_as_enc(allaes128_masked_order2_key *key);

/** allaes128_masked_lean: first-order masked, with little randomness. */
typedef struct {
    allaes_rng rng;
    uint32_t words[106];
} allaes128_masked_lean_key;
ALLAES_MUST_CHECK allaes_status allaes128_masked_lean_setkey(allaes128_masked_lean_key *key, const uint8_t bytes[16],
                                                             allaes_rng rng);
ALLAES_INLINE_ allaes_ctr_view allaes128_masked_lean_as_ctr(allaes128_masked_lean_key *key);

/** A fast generator for the masked engines: ChaCha8, which `source` seeds, and reseeds with a word at every call. It is
 * not itself masked. It is secret, and serves one thread. */
typedef struct {
    allaes_rng source;
    uint32_t words[27];
} allaes_prg;

/** The result is valid while `prg` is, and stays where it is. Its `fill` takes any `count`. While `source` fails or is
 * stuck, so does that, and it writes nothing. */
allaes_rng allaes_prg_start(allaes_prg *prg, allaes_rng source);

/* ---- One block ---- */

/** @retval ALLAES_OK  Always, unless the engine is masked. */
allaes_status allaes_encrypt_block(allaes_enc_view key, uint8_t out[16], const uint8_t in[16]);
void allaes_decrypt_block(allaes_dec_view key, uint8_t out[16], const uint8_t in[16]);

/* ---- ECB ----
 * For building other modes. Equal blocks give equal blocks, so never encrypt a message with it. */

/** Whole blocks, each by itself. It is faster than a call for each, as the default engine does two at a time.
 * @retval ALLAES_ERR_LENGTH  `len` is not a multiple of 16. */
ALLAES_MUST_CHECK allaes_status allaes_ecb_encrypt(allaes_enc_view key, uint8_t *out, const uint8_t *in, size_t len);
ALLAES_MUST_CHECK allaes_status allaes_ecb_decrypt(allaes_dec_view key, uint8_t *out, const uint8_t *in, size_t len);

/* ---- CTR ---- */

/** A position in a CTR stream. It may hold up to a block of keystream. */
typedef struct {
    allaes_ctr_view key;
    uint32_t iv[4], counter[4], keystream[4];
    uint8_t offset, state;
} allaes_ctr;

/** Starts a stream at the counter block `iv`, which counts up as one big-endian 128-bit number, as in OpenSSL.
 * Never let two streams under one key reach the same counter. */
void allaes_ctr_init(allaes_ctr *ctr, allaes_ctr_view key, const uint8_t iv[16]);

/** Moves, forward or back, to `offset` bytes from the start of the stream. */
void allaes_ctr_seek(allaes_ctr *ctr, uint64_t offset);

/** Encrypts or decrypts the next `len` bytes. Splitting a message across calls gives the same bytes. CTR does not
 * detect tampering.
 * @retval ALLAES_OK         All of `out` is written.
 * @retval ALLAES_ERR_RNG    Masked engines only. `out` is zeroed, and every later call fails in the same way until
 *                           allaes_ctr_init.
 * @retval ALLAES_ERR_STATE  `ctr` was wiped, or is all zeros and was never started. */
ALLAES_MUST_CHECK allaes_status allaes_ctr_xor(allaes_ctr *ctr, uint8_t *out, const uint8_t *in, size_t len);

/* ---- CBC ----
 * The IV must be unpredictable. CBC does not detect tampering, and whoever learns whether padding was accepted can
 * decrypt, so check a MAC over the IV and the ciphertext before decrypting. */

/** Whole blocks. `iv` becomes the last block of ciphertext, so calls chain.
 * @retval ALLAES_ERR_LENGTH  `len` is not a multiple of 16. */
ALLAES_MUST_CHECK allaes_status allaes_cbc_encrypt(allaes_enc_view key, uint8_t iv[16], uint8_t *out, const uint8_t *in,
                                                   size_t len);
ALLAES_MUST_CHECK allaes_status allaes_cbc_decrypt(allaes_dec_view key, uint8_t iv[16], uint8_t *out, const uint8_t *in,
                                                   size_t len);

/** The length of `len` bytes after PKCS#7 padding, which adds 1 to 16. */
#define ALLAES_PKCS7_LEN(len) ((len) / 16 * 16 + 16)

/** Pads and encrypts a message, or the last piece of a chain. Writes ALLAES_PKCS7_LEN(len) bytes.
 * @retval ALLAES_ERR_LENGTH  `out_size` is less than that. */
ALLAES_MUST_CHECK allaes_status allaes_cbc_pkcs7_encrypt(allaes_enc_view key, const uint8_t iv[16], uint8_t *out,
                                                         size_t out_size, const uint8_t *in, size_t len);

/** Decrypts a padded message, or the last piece of a chain. Writes `len` bytes, of which the first `*out_len` are the
 * message.
 * @retval ALLAES_ERR_LENGTH   `len` is zero or not a multiple of 16.
 * @retval ALLAES_ERR_PADDING  `out` is zeroed, and `*out_len` is 0. */
ALLAES_MUST_CHECK allaes_status allaes_cbc_pkcs7_decrypt(allaes_dec_view key, const uint8_t iv[16], uint8_t *out,
                                                         size_t *out_len, const uint8_t *in, size_t len);

/* ---- CMAC (SP 800-38B) ----
 * A shorter tag is a prefix of the whole one. Check a tag with allaes_verify_tag. */

/** @retval ALLAES_OK  Always, unless the engine is masked: every length is valid. */
allaes_status allaes_cmac(allaes_enc_view key, uint8_t tag[16], const uint8_t *in, size_t len);

typedef struct {
    allaes_enc_view key;
    uint8_t used, has_subkey, failed;
    uint32_t blocks[24]; /* all but 8 are for the masked engines */
} allaes_cmac_stream;

/** A message in pieces of any length. Finishing erases the stream's secrets and leaves it as if just started. If
 * a masked engine fails, so does every call up to and including the next allaes_cmac_finish.
 * @retval ALLAES_ERR_STATE  `stream` was wiped, or is all zeros and was never started. */
void allaes_cmac_start(allaes_cmac_stream *stream, allaes_enc_view key);
allaes_status allaes_cmac_update(allaes_cmac_stream *stream, const uint8_t *in, size_t len);
allaes_status allaes_cmac_finish(allaes_cmac_stream *stream, uint8_t tag[16]);

/* ---- CCM (SP 800-38C) and CCM* (IEEE 802.15.4) ----
 * Never use a nonce twice under one key. CCM* with a tag is CCM. */

/** Encrypts `in`, and authenticates it together with `aad`.
 * @retval ALLAES_ERR_LENGTH  `tag_len` is not 4, 6, 8, 10, 12, 14 or 16, `nonce_len` is not 7 to 13, or `len` does not
 *                            fit in 15 - `nonce_len` bytes. */
ALLAES_MUST_CHECK allaes_status allaes_ccm_seal(allaes_enc_view key, uint8_t *out, uint8_t *tag, size_t tag_len,
                                                const uint8_t *nonce, size_t nonce_len, const uint8_t *aad,
                                                size_t aad_len, const uint8_t *in, size_t len);

/** Decrypts and checks. Take `tag_len` from your protocol, never from the message.
 * @retval ALLAES_ERR_LENGTH  As for allaes_ccm_seal.
 * @retval ALLAES_ERR_AUTH    `out` is zeroed. */
ALLAES_MUST_CHECK allaes_status allaes_ccm_open(allaes_enc_view key, uint8_t *out, const uint8_t *tag, size_t tag_len,
                                                const uint8_t *nonce, size_t nonce_len, const uint8_t *aad,
                                                size_t aad_len, const uint8_t *in, size_t len);

/** CCM* with no tag (802.15.4's security level 4), in either direction. It does not detect tampering.
 * @retval ALLAES_ERR_LENGTH  `nonce_len` or `len`, as for allaes_ccm_seal. */
ALLAES_MUST_CHECK allaes_status allaes_ccm_star_xor(allaes_enc_view key, uint8_t *out, const uint8_t *nonce,
                                                    size_t nonce_len, const uint8_t *in, size_t len);

typedef struct {
    allaes_enc_view key;
    uint32_t blocks[16];
    uint8_t aad_used, text_used;
} allaes_ccm_state_;

/** One message in pieces of any length: start, all the associated data, all the text, then finish or verify. The last
 * two wipe the stream, unless they refuse. A refused call changes nothing, and may return:
 *  - ALLAES_ERR_LENGTH: more bytes came than allaes_ccm_start declared, or another `tag_len`;
 *  - ALLAES_ERR_STATE: the stream is finished or wiped, its start was refused, or declared bytes have yet to come.
 * If a masked engine fails, so does the rest of the message. */
typedef struct {
    allaes_ccm_state_ state;
    size_t aad_left, text_left;
    uint8_t tag_len, failed;
    uint32_t pair[24]; /* for the masked engines */
} allaes_ccm_stream;

/** CCM must know the lengths of the tag, of all the associated data and of all the text beforehand.
 * @retval ALLAES_ERR_LENGTH  As for allaes_ccm_seal. */
ALLAES_MUST_CHECK allaes_status allaes_ccm_start(allaes_ccm_stream *stream, allaes_enc_view key, size_t tag_len,
                                                 const uint8_t *nonce, size_t nonce_len, size_t aad_len, size_t len);
ALLAES_MUST_CHECK allaes_status allaes_ccm_aad(allaes_ccm_stream *stream, const uint8_t *aad, size_t len);

ALLAES_MUST_CHECK allaes_status allaes_ccm_encrypt(allaes_ccm_stream *stream, uint8_t *out, const uint8_t *in,
                                                   size_t len);
ALLAES_MUST_CHECK allaes_status allaes_ccm_finish(allaes_ccm_stream *stream, uint8_t *tag, size_t tag_len);

/** The plaintext may be forged until allaes_ccm_verify returns ALLAES_OK. Do not act on it before, and erase it if
 * that call returns anything else. */
ALLAES_MUST_CHECK allaes_status allaes_ccm_decrypt(allaes_ccm_stream *stream, uint8_t *out, const uint8_t *in,
                                                   size_t len);
ALLAES_MUST_CHECK allaes_status allaes_ccm_verify(allaes_ccm_stream *stream, const uint8_t *tag, size_t tag_len);

/* ---- GCM (SP 800-38D) ----
 * Never use a nonce twice under one key: that also gives away the power to forge. Twelve bytes is the usual length,
 * and the fastest. Any GCM call with a status may return:
 *  - ALLAES_ERR_LENGTH: `tag_len` is not 4, 8 or 12 to 16, `nonce_len` is 0, or the text passes 2^36 - 32 bytes;
 *  - ALLAES_ERR_RNG: a masked engine failed, in this call, earlier in this stream or in allaes_gcm_init. Its output
 *    is zeroed. A masked engine protects AES alone: GHASH is not masked;
 *  - ALLAES_ERR_STATE: the context was wiped, the stream is finished or its start was refused, or associated data
 *    came after text. */

/** The hash key's multiples, for allaes_gcm_init_with_table. They are secret. Wiping them closes the allaes_gcm. */
typedef struct {
    uint32_t words[1024], is_filled;
} allaes_gcm_table;

/** A view and the hash key that comes from it. It is secret, and threads may share it unless the engine is masked. */
typedef struct {
    allaes_ctr_view key;
    void (*ghash)(uint32_t state[4], const uint32_t *key, const uint8_t *in, size_t blocks);
    const allaes_gcm_table *table;
    uint32_t hash_key[52];
    uint8_t state;
} allaes_gcm;

/** Call it once for each key. */
void allaes_gcm_init(allaes_gcm *gcm, allaes_ctr_view key);

/** As allaes_gcm_init, for a faster hash that reads `table`, which must outlive `gcm`. Every other call is unchanged.
 * Addresses then depend on secrets, as in the table engine, so keep `table` in uncached RAM. On the M7 and M33 it
 * links only under ALLAES_TABLE_OPT_IN. Without that macro, a port that has no table engine ignores `table`. */
void allaes_gcm_init_with_table(allaes_gcm *gcm, allaes_ctr_view key, allaes_gcm_table *table);

/** Encrypts `in`, and authenticates it together with `aad`. */
ALLAES_MUST_CHECK allaes_status allaes_gcm_seal(const allaes_gcm *gcm, uint8_t *out, uint8_t *tag, size_t tag_len,
                                                const uint8_t *nonce, size_t nonce_len, const uint8_t *aad,
                                                size_t aad_len, const uint8_t *in, size_t len);

/** Checks, and only then decrypts. Take `tag_len` from your protocol, never from the message.
 * @retval ALLAES_ERR_AUTH  `out` is zeroed. */
ALLAES_MUST_CHECK allaes_status allaes_gcm_open(const allaes_gcm *gcm, uint8_t *out, const uint8_t *tag, size_t tag_len,
                                                const uint8_t *nonce, size_t nonce_len, const uint8_t *aad,
                                                size_t aad_len, const uint8_t *in, size_t len);

/** One message in pieces of any length: start, all the associated data, all the text, then finish or verify. The last
 * two wipe the stream, unless they refuse `tag_len`. The allaes_gcm must outlive the stream. */
typedef struct {
    const allaes_gcm *gcm;
    uint32_t counter[4], pads[16], hash[4], odd_mask;
    uint8_t state, pad_next, pad_end, secret_counter;
    uint64_t aad_len, text_len;
} allaes_gcm_stream;

ALLAES_MUST_CHECK allaes_status allaes_gcm_start(allaes_gcm_stream *stream, const allaes_gcm *gcm, const uint8_t *nonce,
                                                 size_t nonce_len);
ALLAES_MUST_CHECK allaes_status allaes_gcm_aad(allaes_gcm_stream *stream, const uint8_t *aad, size_t len);

ALLAES_MUST_CHECK allaes_status allaes_gcm_encrypt(allaes_gcm_stream *stream, uint8_t *out, const uint8_t *in,
                                                   size_t len);
ALLAES_MUST_CHECK allaes_status allaes_gcm_finish(allaes_gcm_stream *stream, uint8_t *tag, size_t tag_len);

/** The plaintext may be forged until allaes_gcm_verify returns ALLAES_OK. Do not act on it before, and erase it if
 * that call returns anything else. */
ALLAES_MUST_CHECK allaes_status allaes_gcm_decrypt(allaes_gcm_stream *stream, uint8_t *out, const uint8_t *in,
                                                   size_t len);
ALLAES_MUST_CHECK allaes_status allaes_gcm_verify(allaes_gcm_stream *stream, const uint8_t *tag, size_t tag_len);

/* ---- SIV (RFC 5297) ----
 * For a device that cannot keep nonces apart: a repeat shows only that two messages were the same. The two keys must be
 * independent; they are the first and the second half of the RFC's key. A nonce, if there is one, is the last of the
 * associated parts. The RFC puts the tag before the ciphertext. The tag is public, and the time may depend on it. */

typedef struct {
    const uint8_t *data;
    size_t len;
} allaes_bytes;

/** Encrypts `in`, and authenticates it together with `parts`.
 * @retval ALLAES_ERR_LENGTH  There are more than 126 parts.
 * @retval ALLAES_ERR_RNG     A masked engine failed. `out` and `tag` are zeroed. */
ALLAES_MUST_CHECK allaes_status allaes_siv_seal(allaes_enc_view mac_key, allaes_ctr_view ctr_key, uint8_t *out,
                                                uint8_t tag[16], const allaes_bytes *parts, size_t part_count,
                                                const uint8_t *in, size_t len);

/** Decrypts and checks. It fails as allaes_siv_seal does, and:
 * @retval ALLAES_ERR_AUTH  `out` is zeroed. */
ALLAES_MUST_CHECK allaes_status allaes_siv_open(allaes_enc_view mac_key, allaes_ctr_view ctr_key, uint8_t *out,
                                                const uint8_t tag[16], const allaes_bytes *parts, size_t part_count,
                                                const uint8_t *in, size_t len);

/* ---- Key wrap (SP 800-38F; RFC 3394 and RFC 5649) ----
 * Encrypts and authenticates a key, with no nonce. `len` is the length of `in`. These calls work in `out`, so until
 * they return it may hold the key even while wrapping. */

/** KW. Writes `len` + 8 bytes.
 * @retval ALLAES_ERR_LENGTH  `len` is under 16, or not a multiple of 8. */
ALLAES_MUST_CHECK allaes_status allaes_kw_wrap(allaes_enc_view key, uint8_t *out, const uint8_t *in, size_t len);

/** Writes `len` - 8 bytes.
 * @retval ALLAES_ERR_LENGTH  `len` is under 24, or not a multiple of 8.
 * @retval ALLAES_ERR_AUTH    Those bytes are zeroed. */
ALLAES_MUST_CHECK allaes_status allaes_kw_unwrap(allaes_dec_view key, uint8_t *out, const uint8_t *in, size_t len);

/** The length of `len` bytes after wrapping with padding. */
#define ALLAES_KWP_LEN(len) (((len) + 7) / 8 * 8 + 8)

/** KWP, for a key of any length. Writes ALLAES_KWP_LEN(len) bytes.
 * @retval ALLAES_ERR_LENGTH  `len` is 0, or over 2^32 - 16. */
ALLAES_MUST_CHECK allaes_status allaes_kwp_wrap(allaes_enc_view key, uint8_t *out, const uint8_t *in, size_t len);

/** Writes `len` - 8 bytes, of which the first `*out_len` are the key.
 * @retval ALLAES_ERR_LENGTH  `len` is not one that allaes_kwp_wrap writes.
 * @retval ALLAES_ERR_AUTH    The check value or the padding is wrong. Those bytes are zeroed, and `*out_len` is 0. */
ALLAES_MUST_CHECK allaes_status allaes_kwp_unwrap(allaes_dec_view key, uint8_t *out, size_t *out_len, const uint8_t *in,
                                                  size_t len);

/* ---- XTS (IEEE 1619, SP 800-38E) ----
 * For storage that has no room for a nonce or a tag. It does not detect tampering. The two keys must be independent;
 * they are the first and the second half of the standard's key. */

/** One data unit, such as a sector, with ciphertext stealing. `tweak` is its number, as 16 little-endian bytes.
 * @retval ALLAES_ERR_LENGTH  `len` is under 16, or over 2^24. */
ALLAES_MUST_CHECK allaes_status allaes_xts_encrypt(allaes_enc_view key, allaes_enc_view tweak_key,
                                                   const uint8_t tweak[16], uint8_t *out, const uint8_t *in,
                                                   size_t len);
ALLAES_MUST_CHECK allaes_status allaes_xts_decrypt(allaes_dec_view key, allaes_enc_view tweak_key,
                                                   const uint8_t tweak[16], uint8_t *out, const uint8_t *in,
                                                   size_t len);

/* ---- Secrets ---- */

/** Compares two tags in a time that depends only on `len`.
 * @retval ALLAES_ERR_AUTH    They differ.
 * @retval ALLAES_ERR_LENGTH  `len` is 0, which would accept anything. */
ALLAES_MUST_CHECK allaes_status allaes_verify_tag(const uint8_t *tag, const uint8_t *expected, size_t len);

/** Zeroes a key, a context or any other memory, with stores that the compiler cannot drop. */
void allaes_wipe(void *secret, size_t len);

/* ---- The inline functions. Nothing from here on is for the reader of the manual. ---- */

#define ALLAES_VIEW_(view_type, name, key_type, kernel_type, kernel)                                                   \
    kernel_type kernel;                                                                                                \
    ALLAES_INLINE_ view_type name(key_type *key)                                                                       \
    {                                                                                                                  \
        view_type view = {kernel, key};                                                                                \
        return view;                                                                                                   \
    }
#define ALLAES_CTR_VIEW_(name, key_type, kernel)                                                                       \
    ALLAES_VIEW_(allaes_ctr_view, name, key_type, allaes_ctr_kernel_, kernel)
#define ALLAES_ENC_VIEW_(name, key_type, kernel)                                                                       \
    ALLAES_VIEW_(allaes_enc_view, name, key_type, allaes_block_kernel_, kernel)
#define ALLAES_DEC_VIEW_(name, key_type, kernel)                                                                       \
    ALLAES_VIEW_(allaes_dec_view, name, key_type, allaes_block_kernel_, kernel)

ALLAES_CTR_VIEW_(allaes128_as_ctr, const allaes128_key, allaes128_ctr32)
ALLAES_ENC_VIEW_(allaes128_as_enc, const allaes128_key, allaes128_encrypt_blocks)
ALLAES_DEC_VIEW_(allaes128_as_dec, const allaes128_dec_key, allaes128_decrypt_blocks)
ALLAES_CTR_VIEW_(allaes192_as_ctr, const allaes192_key, allaes192_ctr32)
ALLAES_ENC_VIEW_(allaes192_as_enc, const allaes192_key, allaes192_encrypt_blocks)
ALLAES_DEC_VIEW_(allaes192_as_dec, const allaes192_dec_key, allaes192_decrypt_blocks)
ALLAES_CTR_VIEW_(allaes256_as_ctr, const allaes256_key, allaes256_ctr32)
ALLAES_ENC_VIEW_(allaes256_as_enc, const allaes256_key, allaes256_encrypt_blocks)
ALLAES_DEC_VIEW_(allaes256_as_dec, const allaes256_dec_key, allaes256_decrypt_blocks)
ALLAES_CTR_VIEW_(allaes128_table_as_ctr, const allaes128_table_key, allaes128_table_ctr32)
ALLAES_ENC_VIEW_(allaes128_table_as_enc, const allaes128_table_key, allaes128_table_encrypt_blocks)
ALLAES_DEC_VIEW_(allaes128_table_as_dec, const allaes128_table_dec_key, allaes128_table_decrypt_blocks)
ALLAES_CTR_VIEW_(allaes192_table_as_ctr, const allaes192_table_key, allaes192_table_ctr32)
ALLAES_ENC_VIEW_(allaes192_table_as_enc, const allaes192_table_key, allaes192_table_encrypt_blocks)
ALLAES_DEC_VIEW_(allaes192_table_as_dec, const allaes192_table_dec_key, allaes192_table_decrypt_blocks)
ALLAES_CTR_VIEW_(allaes256_table_as_ctr, const allaes256_table_key, allaes256_table_ctr32)
ALLAES_ENC_VIEW_(allaes256_table_as_enc, const allaes256_table_key, allaes256_table_encrypt_blocks)
ALLAES_DEC_VIEW_(allaes256_table_as_dec, const allaes256_table_dec_key, allaes256_table_decrypt_blocks)
ALLAES_CTR_VIEW_(allaes128_masked_as_ctr, allaes128_masked_key, allaes128_masked_ctr32)
ALLAES_ENC_VIEW_(allaes128_masked_as_enc, allaes128_masked_key, allaes128_masked_encrypt_blocks)
ALLAES_CTR_VIEW_(allaes256_masked_as_ctr, allaes256_masked_key, allaes256_masked_ctr32)
ALLAES_ENC_VIEW_(allaes256_masked_as_enc, allaes256_masked_key, allaes256_masked_encrypt_blocks)
ALLAES_CTR_VIEW_(allaes128_masked_order2_as_ctr, allaes128_masked_order2_key, allaes128_masked_order2_ctr32)
ALLAES_ENC_VIEW_(allaes128_masked_order2_as_enc, allaes128_masked_order2_key, allaes128_masked_order2_encrypt_blocks)
ALLAES_CTR_VIEW_(allaes128_masked_lean_as_ctr, allaes128_masked_lean_key, allaes128_masked_lean_ctr32)

/* Many C compilers only warn about a pointer to the wrong struct, but all refuse to assign one struct to another.
 * A pointer to void passes, as it would to any function; compilers other than gcc and clang need it cast. */
#if !defined(__cplusplus) && !defined(ALLAES_DEFINING_VIEWS_)
#ifdef __GNUC__
#define ALLAES_TYPED_(type, key)                                                                                       \
    __builtin_choose_expr(__builtin_types_compatible_p(__typeof__(*(key)), void), (type *)0, (key))
#else
#define ALLAES_TYPED_(type, key) (key)
#endif
#define ALLAES_ONLY_(type, key) ((void)sizeof(*(type *)0 = *ALLAES_TYPED_(type, key)), (key))
#define allaes128_as_ctr(key) allaes128_as_ctr(ALLAES_ONLY_(allaes128_key, key))
#define allaes128_as_enc(key) allaes128_as_enc(ALLAES_ONLY_(allaes128_key, key))
#define allaes128_as_dec(key) allaes128_as_dec(ALLAES_ONLY_(allaes128_dec_key, key))
#define allaes192_as_ctr(key) allaes192_as_ctr(ALLAES_ONLY_(allaes192_key, key))
#define allaes192_as_enc(key) allaes192_as_enc(ALLAES_ONLY_(allaes192_key, key))
#define allaes192_as_dec(key) allaes192_as_dec(ALLAES_ONLY_(allaes192_dec_key, key))
#define allaes256_as_ctr(key) allaes256_as_ctr(ALLAES_ONLY_(allaes256_key, key))
#define allaes256_as_enc(key) allaes256_as_enc(ALLAES_ONLY_(allaes256_key, key))
#define allaes256_as_dec(key) allaes256_as_dec(ALLAES_ONLY_(allaes256_dec_key, key))
#define allaes128_table_as_ctr(key) allaes128_table_as_ctr(ALLAES_ONLY_(allaes128_table_key, key))
#define allaes128_table_as_enc(key) allaes128_table_as_enc(ALLAES_ONLY_(allaes128_table_key, key))
#define allaes128_table_as_dec(key) allaes128_table_as_dec(ALLAES_ONLY_(allaes128_table_dec_key, key))
#define allaes192_table_as_ctr(key) allaes192_table_as_ctr(ALLAES_ONLY_(allaes192_table_key, key))
#define allaes192_table_as_enc(key) allaes192_table_as_enc(ALLAES_ONLY_(allaes192_table_key, key))
#define allaes192_table_as_dec(key) allaes192_table_as_dec(ALLAES_ONLY_(allaes192_table_dec_key, key))
#define allaes256_table_as_ctr(key) allaes256_table_as_ctr(ALLAES_ONLY_(allaes256_table_key, key))
#define allaes256_table_as_enc(key) allaes256_table_as_enc(ALLAES_ONLY_(allaes256_table_key, key))
#define allaes256_table_as_dec(key) allaes256_table_as_dec(ALLAES_ONLY_(allaes256_table_dec_key, key))
#define allaes_as_ctr(key) allaes_as_ctr(ALLAES_ONLY_(allaes_key, key))
#define allaes_as_enc(key) allaes_as_enc(ALLAES_ONLY_(allaes_key, key))
#define allaes_as_dec(key) allaes_as_dec(ALLAES_ONLY_(allaes_dec_key, key))
#define allaes_table_as_ctr(key) allaes_table_as_ctr(ALLAES_ONLY_(allaes_table_key, key))
#define allaes_table_as_enc(key) allaes_table_as_enc(ALLAES_ONLY_(allaes_table_key, key))
#define allaes_table_as_dec(key) allaes_table_as_dec(ALLAES_ONLY_(allaes_table_dec_key, key))
#define allaes128_masked_as_enc(key) allaes128_masked_as_enc(ALLAES_ONLY_(allaes128_masked_key, key))
#define allaes128_masked_as_ctr(key) allaes128_masked_as_ctr(ALLAES_ONLY_(allaes128_masked_key, key))
#define allaes256_masked_as_enc(key) allaes256_masked_as_enc(ALLAES_ONLY_(allaes256_masked_key, key))
#define allaes256_masked_as_ctr(key) allaes256_masked_as_ctr(ALLAES_ONLY_(allaes256_masked_key, key))
#define allaes128_masked_order2_as_enc(key)                                                                            \
    allaes128_masked_order2_as_enc(ALLAES_ONLY_(allaes128_masked_order2_key, key))
#define allaes128_masked_order2_as_ctr(key)                                                                            \
    allaes128_masked_order2_as_ctr(ALLAES_ONLY_(allaes128_masked_order2_key, key))
#define allaes128_masked_lean_as_ctr(key) allaes128_masked_lean_as_ctr(ALLAES_ONLY_(allaes128_masked_lean_key, key))
#endif

#ifdef __cplusplus
}
#endif

#endif
