/* Runs one engine while a timer interrupts it, and prints the results.
 * The build defines KEY_BYTES, and RUN_ENGINE as PLAIN(engine) or MASKED(engine). */
#include "runtime.h"
#include "seeded_rng.h"

#include <allaes.h>

static uint8_t key_bytes[1 + 32], iv[1 + 16], data[3 + 4096];

static void fill(uint8_t *bytes, size_t len, uint8_t first, uint8_t step)
{
    for (size_t i = 0; i < len; i++)
        ((volatile uint8_t *)bytes)[i] = (uint8_t)(first + step * i);
}

/* One long call, then pieces at odd addresses. */
static int run_ctr(allaes_ctr_view key)
{
    static const size_t pieces[] = {5, 20, 15, 0, 16, 200};
    allaes_ctr ctr;
    fill(data, sizeof data, 0, 0);
    allaes_ctr_init(&ctr, key, iv + 1);
    uint32_t before = interrupt_count;
    int failed = allaes_ctr_xor(&ctr, data, data, 4096) != ALLAES_OK || interrupt_count - before < 100;
    print_hex(data, 4096);

    fill(data + 1, 256, 0, 1);
    allaes_ctr_seek(&ctr, 0);
    for (size_t i = 0, done = 0; i < sizeof pieces / sizeof *pieces; done += pieces[i++])
        failed |= allaes_ctr_xor(&ctr, data + 1026 + done, data + 1 + done, pieces[i]) != ALLAES_OK;
    print_hex(data + 1026, 256);
    return failed;
}

static inline void run_blocks(allaes_enc_view enc, allaes_dec_view dec)
{
    for (unsigned offset = 0; offset < 4; offset++) {
        uint8_t *block = data + offset;
        fill(block, 16, 0, 1);
        allaes_encrypt_block(enc, block + 17, block);
        allaes_decrypt_block(dec, block + 34, block + 17);
        print_hex(block + 17, 16);
        print_hex(block + 34, 16);
    }
}

#define PLAIN(E)                                                                                                       \
    {                                                                                                                  \
        static E##_key key;                                                                                            \
        static E##_dec_key dec_key;                                                                                    \
        E##_setkey(&key, key_bytes + 1);                                                                               \
        E##_dec_setkey(&dec_key, key_bytes + 1);                                                                       \
        failed |= run_ctr(E##_as_ctr(&key));                                                                           \
        run_blocks(E##_as_enc(&key), E##_as_dec(&dec_key));                                                            \
    }

#define MASKED(E)                                                                                                      \
    {                                                                                                                  \
        static E##_key key;                                                                                            \
        uint32_t seed = 1;                                                                                             \
        const allaes_rng rng = {seeded_fill, &seed};                                                                   \
        failed |= E##_setkey(&key, key_bytes + 1, rng) != ALLAES_OK;                                                   \
        failed |= run_ctr(E##_as_ctr(&key));                                                                           \
    }

int main(void)
{
    static const uint8_t key[32] = {KEY_BYTES};
    int failed = 0;
    for (unsigned i = 0; i < sizeof key; i++)
        ((volatile uint8_t *)key_bytes)[1 + i] = key[i];
    fill(iv + 1, 16, 0xf0, 1);
    start_interrupts();
    RUN_ENGINE;
    return failed;
}
