// Runs one of NIST's published vectors through each mode, and prints the results on the serial monitor.
#include <allaes.hpp>

// The key and the first block of text of SP 800-38A and 38B.
const uint8_t nistKey[16] = {0x2b, 0x7e, 0x15, 0x16, 0x28, 0xae, 0xd2, 0xa6,
                             0xab, 0xf7, 0x15, 0x88, 0x09, 0xcf, 0x4f, 0x3c};
const uint8_t nistText[16] = {0x6b, 0xc1, 0xbe, 0xe2, 0x2e, 0x40, 0x9f, 0x96,
                              0xe9, 0x3d, 0x7e, 0x11, 0x73, 0x93, 0x17, 0x2a};

void fillCounting(uint8_t *bytes, size_t len, uint8_t first)
{
    for (size_t i = 0; i < len; i++)
        bytes[i] = first + i;
}

void report(const char *name, allaes_status status, const uint8_t *result, size_t len, const char *expected)
{
    bool right = status == ALLAES_OK;
    Serial.print(name);
    for (size_t i = 0; i < 2 * len; i++) {
        char digit = "0123456789abcdef"[i % 2 ? result[i / 2] & 15 : result[i / 2] >> 4];
        right = right && digit == expected[i];
        Serial.print(digit);
    }
    Serial.println(right ? " ok" : " WRONG");
}

void showCtrCbcAndCmac()
{
    allaes::aes128 key(nistKey);
    uint8_t iv[16], out[16];

    allaes::wiped<allaes_ctr> ctr;
    fillCounting(iv, sizeof iv, 0xf0);
    allaes_ctr_init(&ctr, key.as_ctr(), iv);
    allaes_status status = allaes_ctr_xor(&ctr, out, nistText, 16);
    report("CTR  ", status, out, 16, "874d6191b620e3261bef6864990db6ce");

    fillCounting(iv, sizeof iv, 0x00);
    status = allaes_cbc_encrypt(key.as_enc(), iv, out, nistText, 16);
    report("CBC  ", status, out, 16, "7649abac8119b246cee98e9b12e9197d");

    status = allaes_cmac(key.as_enc(), out, nistText, 16);
    report("CMAC ", status, out, 16, "070a16b46b4d4144f79bdd9dd04a287c");
}

// SP 800-38C, example 1: four bytes of text, then four of tag.
void showCcm()
{
    uint8_t keyBytes[16], nonce[7], header[8], packet[8];
    fillCounting(keyBytes, sizeof keyBytes, 0x40);
    fillCounting(nonce, sizeof nonce, 0x10);
    fillCounting(header, sizeof header, 0x00);
    fillCounting(packet, 4, 0x20);
    allaes::aes128 key(keyBytes);
    allaes_status status =
        allaes_ccm_seal(key.as_enc(), packet, packet + 4, 4, nonce, sizeof nonce, header, sizeof header, packet, 4);
    report("CCM  ", status, packet, sizeof packet, "7162015b4dac255d");
}

// The GCM specification's test case 2, where every input is zeros. A real nonce must never repeat.
void showGcm()
{
    const uint8_t zeros[16] = {0};
    uint8_t packet[32];
    allaes::aes128 key(zeros);
    allaes::wiped<allaes_gcm> gcm;
    allaes_gcm_init(&gcm, key.as_ctr());
    allaes_status status = allaes_gcm_seal(&gcm, packet, packet + 16, 16, zeros, 12, nullptr, 0, zeros, 16);
    report("GCM  ", status, packet, sizeof packet, "0388dace60b6a392f328c2b971b2fe78ab6e47d42cec13bdf53a67b21257bddf");
}

void setup()
{
    Serial.begin(115200);
    while (!Serial) {
    }
    showCtrCbcAndCmac();
    showCcm();
    showGcm();
}

void loop() {}
