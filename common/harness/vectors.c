/* Known answers from FIPS 197, appendix C, and NIST SP 800-38A, F.5.1, F.5.3 and F.5.5. */
#include "measure.h"

#include <string.h>

enum { STREAM_BYTES = 64 };

#define FIPS_KEY "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f"
#define FIPS_PLAINTEXT "00112233445566778899aabbccddeeff"
#define ZERO_BLOCK "00000000000000000000000000000000"
#define STREAM_IV "f0f1f2f3f4f5f6f7f8f9fafbfcfdfeff"
#define STREAM_PLAINTEXT                                                                                               \
    "6bc1bee22e409f96e93d7e117393172aae2d8a571e03ac9c9eb76fac45af8e51"                                                 \
    "30c81c46a35ce411e5fbc1191a0a52eff69f2445df4f9b17ad2b417be66c3710"

/* For keys of 16, 24 and 32 bytes. */
static const struct {
    const char *fips_ciphertext, *stream_key, *stream_ciphertext;
} answers[] = {
    {"69c4e0d86a7b0430d8cdb78070b4c55a", "2b7e151628aed2a6abf7158809cf4f3c",
     "874d6191b620e3261bef6864990db6ce9806f66b7970fdff8617187bb9fffdff"
     "5ae4df3edbd5d35e5b4f09020db03eab1e031dda2fbe03d1792170a0f3009cee"},
    {"dda97ca4864cdfe06eaf70a0ec0d7191", "8e73b0f7da0e6452c810f32b809079e562f8ead2522c6b7b",
     "1abc932417521ca24f2b0459fe7e6e0b090339ec0aa6faefd5ccc2c6f4ce8e94"
     "1e36b26bd1ebc670d1bd1d665620abf74f78a7f6d29809585a97daec58c6b050"},
    {"8ea2b7ca516745bfeafc49904b496089", "603deb1015ca71be2b73aef0857d77811f352c073b6108d72d9810a30914dff4",
     "601ec313775789a5b7a7f504bbf3d228f443e3ca4d62b59aca84e990cacaf5c5"
     "2b0930daa23de94ce87017ba2d84988ddfc9c58db67aada613c2dd08457941a6"},
};

typedef struct {
    const char *operation, *key, *iv, *in, *out, *fault;
} vector;

static uint8_t digit_value(char digit) { return (uint8_t)(digit <= '9' ? digit - '0' : digit - 'a' + 10); }

static size_t from_hex(uint8_t *bytes, const char *hex)
{
    size_t length = 0;
    for (; *hex; hex += 2)
        bytes[length++] = (uint8_t)(digit_value(hex[0]) << 4 | digit_value(hex[1]));
    return length;
}

static const char *check(const harness_engine *engine, const harness_operation *operation, const vector *known)
{
    uint8_t expected[STREAM_BYTES];
    harness_job job = {.engine = engine};
    harness_timer_state timing;
    from_hex(job.key, known->key);
    from_hex(job.iv, known->iv);
    from_hex(expected, known->out);
    const size_t length = from_hex(aim_job(&job, 0), known->in), unit = operation->length_unit;
    memset(job.out, 0, length);
    job.length = job.piece = (length + unit - 1) / unit * unit; /* a wide kernel also runs on whatever follows */
    const char *fault = run_job(operation, &job, &timing);
    return fault ? fault : memcmp(job.out, expected, length) ? known->fault : NULL;
}

const char *check_vectors(const harness_engine *engine, uint32_t *passed)
{
    const size_t size = (engine->key_bytes - 16) / 8;
    const char *ciphertext = answers[size].fips_ciphertext;
    const vector vectors[] = {
        {"ctr", FIPS_KEY, FIPS_PLAINTEXT, ZERO_BLOCK, ciphertext, "wrong result for FIPS 197, as keystream"},
        {"encrypt", FIPS_KEY, ZERO_BLOCK, FIPS_PLAINTEXT, ciphertext, "wrong result for FIPS 197, encrypting"},
        {"decrypt", FIPS_KEY, ZERO_BLOCK, ciphertext, FIPS_PLAINTEXT, "wrong result for FIPS 197, decrypting"},
        {"ctr", answers[size].stream_key, STREAM_IV, STREAM_PLAINTEXT, answers[size].stream_ciphertext,
         "wrong result for SP 800-38A, CTR"},
    };
    *passed = 0;
    for (size_t index = 0; index < sizeof vectors / sizeof *vectors; index++) {
        const harness_operation *operation = find_operation(engine, vectors[index].operation);
        if (!operation)
            continue;
        const char *fault = check(engine, operation, &vectors[index]);
        if (fault)
            return fault;
        ++*passed;
    }
    return NULL;
}
