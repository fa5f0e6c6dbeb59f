/* A user's program: every mode once, on buffers at odd addresses, while a timer interrupts. */
#include "runtime.h"
#include <allaes.h>

#ifdef USE_TABLE_ENGINE
#define ENGINE(name) allaes128_table_##name
#else
#define ENGINE(name) allaes128_##name
#endif

enum { LEN = 53, AAD_LEN = 13, NONCE_LEN = 12 };

static const uint8_t key_bytes[16] = {0x2b, 0x7e, 0x15, 0x16, 0x28, 0xae, 0xd2, 0xa6,
                                      0xab, 0xf7, 0x15, 0x88, 0x09, 0xcf, 0x4f, 0x3c};
static uint32_t space[3][20];
static ENGINE(key) key;
static ENGINE(dec_key) dec_key;
static allaes_ctr ctr;
static allaes_gcm gcm;

static void show(allaes_status status, const uint8_t *bytes, size_t len)
{
    if (status == ALLAES_OK)
        print_hex(bytes, len);
    else
        print("refused");
}

int main(void)
{
    uint8_t *text = (uint8_t *)space[0] + 1, *iv = (uint8_t *)space[1] + 2, *out = (uint8_t *)space[2] + 3;
    for (unsigned i = 0; i < LEN; i++) {
        text[i] = (uint8_t)i;
        iv[i] = (uint8_t)(0xf0 + i);
    }
    start_interrupts();
    ENGINE(setkey)(&key, key_bytes);
    ENGINE(dec_setkey)(&dec_key, key_bytes);
    allaes_enc_view enc = ENGINE(as_enc)(&key);

    allaes_ctr_init(&ctr, ENGINE(as_ctr)(&key), iv);
    show(allaes_ctr_xor(&ctr, out, text, LEN), out, LEN);

    size_t padded_len = ALLAES_PKCS7_LEN(LEN), len = 0;
    show(allaes_cbc_pkcs7_encrypt(enc, iv, out, padded_len, text, LEN), out, padded_len);
    allaes_status status = allaes_cbc_pkcs7_decrypt(ENGINE(as_dec)(&dec_key), iv, out, &len, out, padded_len);
    show(status, out, len);

    show(allaes_cmac(enc, out, text, LEN), out, 16);

    show(allaes_ccm_seal(enc, out, out + LEN, 16, iv, NONCE_LEN, text, AAD_LEN, text, LEN), out, LEN + 16);
    show(allaes_ccm_open(enc, out, out + LEN, 16, iv, NONCE_LEN, text, AAD_LEN, out, LEN), out, LEN);

    allaes_gcm_init(&gcm, ENGINE(as_ctr)(&key));
    show(allaes_gcm_seal(&gcm, out, out + LEN, 16, iv, NONCE_LEN, text, AAD_LEN, text, LEN), out, LEN + 16);
    show(allaes_gcm_open(&gcm, out, out + LEN, 16, iv, NONCE_LEN, text, AAD_LEN, out, LEN), out, LEN);
    return interrupt_count == 0;
}
