/* One trial of the fuzzer: its input, and the keys and buffers that are drawn from it. Each buffer ends where its
 * allocation does, so that ASan sees one byte too many. */
#ifndef FUZZ_TRIAL_H
#define FUZZ_TRIAL_H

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

/* What the header lets a caller pass for an empty buffer. */
#define OR_NULL(buffer, len) ((len) ? (buffer) : NULL)

typedef struct {
    size_t len;
    uint8_t *bytes;
    allaes_enc_view enc;
    allaes_dec_view dec;
    allaes_ctr_view ctr;
} views;

typedef struct {
    const uint8_t *input;
    size_t input_left;
    uint32_t filler;
    void *allocations[40];
    size_t allocated;
    views key;
} trial;

/* ---- Drawing from the input ---- */

/* When the input runs out, a generator that it seeded takes over, so a short input makes a whole case. */
static inline uint8_t draw_byte(trial *t)
{
    t->filler = t->filler * 1664525 + 1013904223;
    if (!t->input_left)
        return (uint8_t)(t->filler >> 24);
    t->input_left--;
    t->filler += *t->input;
    return *t->input++;
}

static inline size_t draw(trial *t, size_t least, size_t most)
{
    size_t high = draw_byte(t);
    return least + (high << 8 | draw_byte(t)) % (most - least + 1);
}

static inline void *allocate(trial *t, size_t size)
{
    REQUIRE(t->allocated < sizeof t->allocations / sizeof *t->allocations);
    return t->allocations[t->allocated++] = malloc(size);
}

static inline uint8_t *draw_buffer(trial *t, size_t len)
{
    size_t offset = draw(t, 0, 3);
    uint8_t *buffer = (uint8_t *)allocate(t, offset + len) + offset;
    for (size_t i = 0; i < len; i++)
        buffer[i] = draw_byte(t);
    return buffer;
}

/* Sets *out to a new buffer, and returns where to read from: `in`, or half of the time a copy of it in *out. */
static inline const uint8_t *draw_output(trial *t, uint8_t **out, size_t size, const uint8_t *in, size_t len)
{
    *out = draw_buffer(t, size);
    return draw(t, 0, 1) ? memcpy(*out, in, len) : in;
}

static inline void flip_a_bit(trial *t, uint8_t *bytes, size_t len)
{
    size_t bit = draw(t, 0, 8 * len - 1);
    bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
}

#define SET_KEYS(t, k, E, set)                                                                                         \
    do {                                                                                                               \
        E##_key *key = allocate(t, sizeof *key);                                                                       \
        E##_dec_key *dec_key = allocate(t, sizeof *dec_key);                                                           \
        set(E##_setkey, key, k);                                                                                       \
        set(E##_dec_setkey, dec_key, k);                                                                               \
        k.enc = E##_as_enc(key);                                                                                       \
        k.ctr = E##_as_ctr(key);                                                                                       \
        k.dec = E##_as_dec(dec_key);                                                                                   \
    } while (0)
#define FIXED_SIZE(setkey, key, k) setkey(key, k.bytes)
#define ANY_SIZE(setkey, key, k) REQUIRE_OK(setkey(key, k.bytes, k.len))

static inline views set_key(trial *t, uint8_t *bytes, size_t len)
{
    views k = {.len = len, .bytes = bytes};
    if (draw(t, 0, 3) == 0)
        SET_KEYS(t, k, allaes, ANY_SIZE);
    else if (len == 16)
        SET_KEYS(t, k, allaes128, FIXED_SIZE);
    else if (len == 24)
        SET_KEYS(t, k, allaes192, FIXED_SIZE);
    else
        SET_KEYS(t, k, allaes256, FIXED_SIZE);
    return k;
}

static inline void name_cipher(char name[24], const trial *t, const char *mode)
{
    snprintf(name, 24, "AES-%u-%s", (uint8_t)t->key.len * 8u, mode);
}

/* In fuzz_storage.c and fuzz_refusals.c. */
void try_ecb(trial *t);
void try_key_wrap(trial *t);
void try_xts(trial *t);
void try_siv(trial *t);
void try_refusals(trial *t);

#endif
