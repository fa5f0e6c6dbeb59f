/* Decrypts a firmware image that `openssl enc -aes-128-ctr` encrypted, in whatever pieces it arrives.
 *
 * The files stand in for a radio and for flash; run.sh serves them to QEMU by semihosting. CTR hides an image but does
 * not protect it: check a signature or a MAC before you boot it. */
#include <allaes.h>
#include <stdio.h>

/* A product keeps its key out of the source, and each image comes with an IV of its own. */
static const uint8_t image_key[16] = {0x2b, 0x7e, 0x15, 0x16, 0x28, 0xae, 0xd2, 0xa6,
                                      0xab, 0xf7, 0x15, 0x88, 0x09, 0xcf, 0x4f, 0x3c};

static const size_t piece_sizes[] = {1, 20, 244, 7, 61, 509};
#define PIECE_SIZES (sizeof piece_sizes / sizeof *piece_sizes)

/* The download is the 16-byte IV, then the ciphertext. Returns 0 on success. */
static int decrypt(FILE *flash, FILE *radio, const allaes128_key *key)
{
    uint8_t iv[16], piece[512];
    if (fread(iv, 1, sizeof iv, radio) != sizeof iv)
        return 1;

    allaes_ctr ctr;
    allaes_ctr_init(&ctr, allaes128_as_ctr(key), iv);
    int failed = 0;
    for (size_t i = 0; !failed && !feof(radio); i++) {
        size_t len = fread(piece, 1, piece_sizes[i % PIECE_SIZES], radio);
        failed = ferror(radio) || allaes_ctr_xor(&ctr, piece, piece, len) != ALLAES_OK ||
                 fwrite(piece, 1, len, flash) != len;
    }
    allaes_wipe(&ctr, sizeof ctr);
    allaes_wipe(piece, sizeof piece);
    return failed;
}

int main(void)
{
    FILE *radio = fopen("download.bin", "rb"), *flash = fopen("flash.bin", "wb");
    allaes128_key key;
    allaes128_setkey(&key, image_key);
    int failed = !radio || !flash || decrypt(flash, radio, &key);
    allaes_wipe(&key, sizeof key);

    if (radio)
        fclose(radio);
    if (flash && fclose(flash))
        failed = 1;
    if (failed)
        fputs("could not decrypt download.bin into flash.bin\n", stderr);
    return failed;
}
