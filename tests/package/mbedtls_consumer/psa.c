/* Prints each PSA algorithm's result for one message. Then it demands the same of every way to cut the message into
 * pieces, to overlap its output with its input, and to move the operation between calls. */
#include "psa/crypto.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition)                                                                                               \
    do {                                                                                                               \
        if (!(condition)) {                                                                                            \
            printf("line %d failed\n", __LINE__);                                                                      \
            exit(1);                                                                                                   \
        }                                                                                                              \
    } while (0)
#define OK(call) CHECK((call) == PSA_SUCCESS)
#define EACH(item, array) for (const int *item = array; item != array + sizeof array / sizeof *array; item++)

enum { ROOM = 128, AAD_LEN = 21, NONCE_LEN = 12 };

static const int shifts[] = {-ROOM, -17, -16, -1, 0, 1, 16, 17}, piece_lens[] = {1, 7, 16, 17, 40, ROOM};
static uint8_t counting[ROOM], space[3 * ROOM], *const middle = space + ROOM;
static psa_key_id_t key;
static psa_algorithm_t alg;

static size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

static void start(psa_algorithm_t next, size_t key_len)
{
    psa_key_attributes_t attributes = PSA_KEY_ATTRIBUTES_INIT;
    psa_set_key_type(&attributes, PSA_KEY_TYPE_AES);
    psa_set_key_algorithm(&attributes, alg = next);
    psa_set_key_usage_flags(&attributes, PSA_KEY_USAGE_ENCRYPT | PSA_KEY_USAGE_DECRYPT | PSA_KEY_USAGE_SIGN_MESSAGE |
                                             PSA_KEY_USAGE_VERIFY_MESSAGE);
    OK(psa_destroy_key(key));
    OK(psa_import_key(&attributes, counting, key_len, &key));
}

static void show(const char *name, const uint8_t *bytes, size_t len)
{
    printf("%s ", name);
    for (size_t i = 0; i < len; i++)
        printf("%02x", bytes[i]);
    printf("\n");
}

/* Of a pair of operations, moves the one in use to the other, and spoils what is left. */
#define MOVE(pair, current)                                                                                            \
    (pair[current == pair] = *current, memset(current, 0xa5, sizeof *current), current = pair + (current == pair))

/* Each piece is put in `middle`, and its output `shift` bytes from there. */
static size_t cipher_in_pieces(int decrypting, const uint8_t *in, size_t len, uint8_t *out, size_t piece, int shift)
{
    psa_cipher_operation_t pair[2] = {PSA_CIPHER_OPERATION_INIT}, *operation = pair;
    size_t total = 0, made, iv_len = PSA_CIPHER_IV_LENGTH(PSA_KEY_TYPE_AES, alg);
    OK((decrypting ? psa_cipher_decrypt_setup : psa_cipher_encrypt_setup)(operation, key, alg));
    if (iv_len)
        OK(psa_cipher_set_iv(operation, counting, iv_len));
    for (size_t done = 0, step; done < len; done += step, total += made) {
        memcpy(middle, in + done, step = smaller(piece, len - done));
        MOVE(pair, operation);
        OK(psa_cipher_update(operation, middle, step, middle + shift, ROOM - 17, &made));
        memcpy(out + total, middle + shift, made);
    }
    MOVE(pair, operation);
    OK(psa_cipher_finish(operation, out + total, 16, &made));
    return total + made;
}

static void cipher(const char *name, psa_algorithm_t next, size_t key_len, size_t len)
{
    uint8_t whole[ROOM], out[ROOM];
    size_t whole_len, made, iv_len = PSA_CIPHER_IV_LENGTH(PSA_KEY_TYPE_AES, next);
    start(next, key_len);
    OK(psa_cipher_encrypt(key, alg, counting, len, whole, ROOM, &whole_len));
    show(name, whole + iv_len, whole_len - iv_len);
    EACH(shift, shifts)
    {
        memcpy(middle, counting, len);
        OK(psa_cipher_encrypt(key, alg, middle, len, middle + *shift, whole_len, &made));
        CHECK(made == whole_len && !memcmp(middle + *shift, whole, made));
        memcpy(middle, whole, whole_len);
        OK(psa_cipher_decrypt(key, alg, middle, whole_len, middle + *shift, whole_len - iv_len, &made));
        CHECK(made == len && !memcmp(middle + *shift, counting, len));
        EACH(piece, piece_lens)
        {
            made = cipher_in_pieces(0, counting, len, out, *piece, *shift);
            CHECK(made == whole_len - iv_len && !memcmp(out, whole + iv_len, made));
            CHECK(cipher_in_pieces(1, whole + iv_len, made, out, *piece, *shift) == len && !memcmp(out, counting, len));
        }
    }
    CHECK(psa_cipher_decrypt(key, alg, whole, whole_len, out, len - 1, &made) == PSA_ERROR_BUFFER_TOO_SMALL);
}

/* Every last byte, over a block of 5s: the padding is right if that is 1 or 5. */
static void padding(void)
{
    uint8_t block[16], sealed[32], out[16];
    size_t made;
    for (unsigned last = 0; last < 256; last++) {
        memset(block, 5, 15);
        block[15] = (uint8_t)last;
        start(PSA_ALG_CBC_NO_PADDING, 16);
        OK(psa_cipher_encrypt(key, alg, block, 16, sealed, 32, &made));
        start(PSA_ALG_CBC_PKCS7, 16);
        psa_status_t status = psa_cipher_decrypt(key, alg, sealed, 32, out, 16, &made);
        if (last == 1 || last == 5)
            CHECK(status == PSA_SUCCESS && made == 16 - last && !memcmp(out, block, made));
        else
            CHECK(status == PSA_ERROR_INVALID_PADDING && made == 0 && out[0] == 0);
    }
}

/* The nonce comes before the lengths for an odd `piece`, and after them for an even one. */
static psa_status_t aead_in_pieces(int decrypting, const uint8_t *in, size_t len, uint8_t *out, size_t piece, int shift)
{
    psa_aead_operation_t pair[2] = {PSA_AEAD_OPERATION_INIT}, *operation = pair;
    size_t made, tag_len = PSA_ALG_AEAD_GET_TAG_LENGTH(alg);
    OK((decrypting ? psa_aead_decrypt_setup : psa_aead_encrypt_setup)(operation, key, alg));
    for (size_t turn = piece; turn < piece + 2; turn++) {
        MOVE(pair, operation);
        OK(turn % 2 ? psa_aead_set_nonce(operation, counting, NONCE_LEN)
                    : psa_aead_set_lengths(operation, AAD_LEN, len));
    }
    for (size_t done = 0; done < AAD_LEN; done += piece) {
        MOVE(pair, operation);
        OK(psa_aead_update_ad(operation, counting + done, smaller(piece, AAD_LEN - done)));
    }
    for (size_t done = 0, step; done < len; done += step) {
        memcpy(middle, in + done, step = smaller(piece, len - done));
        MOVE(pair, operation);
        OK(psa_aead_update(operation, middle, step, middle + shift, step, &made));
        memcpy(out + done, middle + shift, made);
    }
    MOVE(pair, operation);
    if (decrypting)
        return psa_aead_verify(operation, NULL, 0, &made, in + len, tag_len);
    return psa_aead_finish(operation, NULL, 0, &made, out + len, tag_len, &tag_len);
}

static void aead(const char *name, psa_algorithm_t next, size_t key_len, size_t len)
{
    uint8_t whole[ROOM], out[ROOM];
    size_t whole_len, made;
    start(next, key_len);
    OK(psa_aead_encrypt(key, alg, counting, NONCE_LEN, counting, AAD_LEN, counting, len, whole, ROOM, &whole_len));
    show(name, whole, whole_len);
    EACH(shift, shifts)
    {
        uint8_t *to = middle + *shift;
        memcpy(middle, counting, len);
        OK(psa_aead_encrypt(key, alg, counting, NONCE_LEN, counting, AAD_LEN, middle, len, to, whole_len, &made));
        CHECK(made == whole_len && !memcmp(to, whole, made));
        memcpy(middle, whole, whole_len);
        OK(psa_aead_decrypt(key, alg, counting, NONCE_LEN, counting, AAD_LEN, middle, whole_len, to, len, &made));
        CHECK(made == len && !memcmp(to, counting, len));
        EACH(piece, piece_lens)
        {
            OK(aead_in_pieces(0, counting, len, out, *piece, *shift));
            CHECK(!memcmp(out, whole, whole_len));
            OK(aead_in_pieces(1, whole, len, out, *piece, *shift));
            CHECK(!memcmp(out, counting, len));
        }
    }
    whole[whole_len - 1] ^= 1;
    CHECK(aead_in_pieces(1, whole, len, out, 7, 0) == PSA_ERROR_INVALID_SIGNATURE);
    CHECK(psa_aead_decrypt(key, alg, counting, NONCE_LEN, counting, AAD_LEN, whole, whole_len, out, len, &made) ==
          PSA_ERROR_INVALID_SIGNATURE);
}

static void mac(size_t len)
{
    uint8_t tag[16];
    size_t tag_len;
    start(PSA_ALG_TRUNCATED_MAC(PSA_ALG_CMAC, 5), 24);
    OK(psa_mac_compute(key, alg, counting, len, tag, sizeof tag, &tag_len));
    show("cmac", tag, tag_len);
    EACH(piece, piece_lens)
    {
        psa_mac_operation_t pair[2] = {PSA_MAC_OPERATION_INIT}, *operation = pair;
        OK(psa_mac_verify_setup(operation, key, alg));
        for (size_t done = 0; done < len; done += *piece) {
            OK(psa_mac_update(operation, counting + done, smaller(*piece, len - done)));
            MOVE(pair, operation);
        }
        tag[4] ^= *piece == ROOM;
        CHECK(psa_mac_verify_finish(operation, tag, 5) == (*piece == ROOM ? PSA_ERROR_INVALID_SIGNATURE : PSA_SUCCESS));
    }
}

/* CCM*'s counter has two bytes, and must not carry into the nonce. */
static void ccm_star_limit(void)
{
    psa_cipher_operation_t operation = PSA_CIPHER_OPERATION_INIT;
    size_t made;
    start(PSA_ALG_CCM_STAR_NO_TAG, 16);
    OK(psa_cipher_encrypt_setup(&operation, key, alg));
    OK(psa_cipher_set_iv(&operation, counting, 13));
    for (int i = 0; i < 257; i++)
        OK(psa_cipher_update(&operation, space, 255, space, 255, &made));
    CHECK(psa_cipher_update(&operation, space, 1, space, 1, &made) == PSA_ERROR_INVALID_ARGUMENT);
}

/* An operation that is given up keeps nothing but a few public bytes, such as its direction. */
static void aborting_wipes(void)
{
    static struct {
        psa_cipher_operation_t cipher;
        psa_mac_operation_t mac;
        psa_aead_operation_t gcm;
    } all;
    size_t made, left = 0;
    start(PSA_ALG_CBC_PKCS7, 32);
    OK(psa_cipher_decrypt_setup(&all.cipher, key, alg));
    OK(psa_cipher_set_iv(&all.cipher, counting, 16));
    OK(psa_cipher_update(&all.cipher, counting, 30, space, ROOM, &made));
    start(PSA_ALG_CMAC, 24);
    OK(psa_mac_sign_setup(&all.mac, key, alg));
    OK(psa_mac_update(&all.mac, counting, 30));
    start(PSA_ALG_GCM, 16);
    OK(psa_aead_encrypt_setup(&all.gcm, key, alg));
    OK(psa_cipher_abort(&all.cipher) | psa_mac_abort(&all.mac) | psa_aead_abort(&all.gcm));
    for (size_t i = 0; i < sizeof all; i++)
        left += ((uint8_t *)&all)[i] != 0;
    CHECK(left < 4);
}

int main(void)
{
    for (size_t i = 0; i < ROOM; i++)
        counting[i] = (uint8_t)i;
    OK(psa_crypto_init());
    cipher("ecb", PSA_ALG_ECB_NO_PADDING, 16, 64);
    cipher("cbc", PSA_ALG_CBC_NO_PADDING, 24, 64);
    cipher("cbc-pkcs7", PSA_ALG_CBC_PKCS7, 32, 53);
    cipher("cbc-pkcs7-whole", PSA_ALG_CBC_PKCS7, 16, 48);
    cipher("ctr", PSA_ALG_CTR, 24, 53);
    cipher("ccm-star", PSA_ALG_CCM_STAR_NO_TAG, 16, 53);
    cipher("cfb", PSA_ALG_CFB, 32, 53);
    cipher("ofb", PSA_ALG_OFB, 16, 53);
    aead("ccm", PSA_ALG_AEAD_WITH_SHORTENED_TAG(PSA_ALG_CCM, 6), 16, 53);
    aead("gcm", PSA_ALG_GCM, 32, 53);
    mac(53);
    padding();
    ccm_star_limit();
    aborting_wipes();
    return 0;
}
