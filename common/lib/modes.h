/* What the modes share. None of it erases its own traces: the public function that called it does. */
#ifndef ALLAES_MODES_H
#define ALLAES_MODES_H

#include "../include/allaes.h"
#include "scrub.h"
#include "words.h"

/* Defines `name(status)`, with which a public function returns its worker's result: see scrub.h. */
#define DEFINE_SCRUBBED(name, bytes)                                                                                   \
    DEFINE_STACK_SCRUB(name##_stack, bytes)                                                                            \
    ALLAES_INLINE allaes_status name(allaes_status status)                                                             \
    {                                                                                                                  \
        clear_scratch_registers();                                                                                     \
        name##_stack();                                                                                                \
        return status;                                                                                                 \
    }

/* Independent blocks that go to one kernel call: enough to fill the widest engine's lanes. */
#define BATCH 8

#define GCM_MAX_TEXT_LEN ((UINT64_C(1) << 36) - 32)

ALLAES_INLINE int fits(uint64_t so_far, uint64_t more, uint64_t limit) { return more <= limit - so_far; }

ALLAES_INLINE size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

/* These take any alignment, and `out` may equal an input; a copy may also move down. allaes_xor_bytes is xor_bytes, not
 * inlined. */
void allaes_xor_bytes(void *out, const void *a, const void *b, size_t len);
void allaes_copy_bytes(void *out, const void *in, size_t len);

ALLAES_INLINE void copy_words(uint32_t out[4], const uint32_t in[4])
{
    uint32_t a = in[0], b = in[1], c = in[2], d = in[3];
    out[0] = a;
    out[1] = b;
    out[2] = c;
    out[3] = d;
}

ALLAES_INLINE void xor_bytes(void *out, const void *a, const void *b, size_t len)
{
    uint8_t *to = out;
    const uint8_t *x = a, *y = b;
#ifdef __ARM_FEATURE_UNALIGNED
    while (len % 4) {
        len--;
        to[len] = x[len] ^ y[len];
    }
    while (len) {
        len -= 4;
        store_word(to + len, load_word(x + len) ^ load_word(y + len));
    }
#else
    while (len--)
        to[len] = x[len] ^ y[len];
#endif
}

ALLAES_INLINE void xor_block(void *out, const void *a, const void *b)
{
#ifdef __ARM_FEATURE_UNALIGNED
    /* Loads come in pairs of pairs, as only adjacent loads pipeline. */
    for (unsigned i = 0; i < 16; i += 8) {
        const uint8_t *x = (const uint8_t *)a + i, *y = (const uint8_t *)b + i;
        uint32_t first = load_word(x) ^ load_word(y), second = load_word(x + 4) ^ load_word(y + 4);
        store_word((uint8_t *)out + i, first);
        store_word((uint8_t *)out + i + 4, second);
    }
#else
    allaes_xor_bytes(out, a, b, 16);
#endif
}

/* xor_bytes for `len` < 16. Short packets end here, so the fast profile takes one piece for each bit of the length. */
ALLAES_INLINE void xor_part_block(void *out, const void *a, const void *b, size_t len)
{
#if defined(__ARM_FEATURE_UNALIGNED) && defined(ALLAES_FOR_SPEED)
    uint8_t *to = out;
    const uint8_t *x = a, *y = b;
    if (len & 8) {
        uint32_t first = load_word(x) ^ load_word(y), second = load_word(x + 4) ^ load_word(y + 4);
        store_word(to, first);
        store_word(to + 4, second);
    }
    if (len & 4)
        store_word(to + (len & 8), load_word(x + (len & 8)) ^ load_word(y + (len & 8)));
    size_t i = len & 12;
    if (len & 2) {
        uint8_t first = x[i] ^ y[i], second = x[i + 1] ^ y[i + 1];
        to[i] = first;
        to[i + 1] = second;
    }
    if (len & 1)
        to[len - 1] = x[len - 1] ^ y[len - 1];
#else
    allaes_xor_bytes(out, a, b, len);
#endif
}

ALLAES_INLINE void copy_block(void *out, const void *in)
{
#ifdef __ARM_FEATURE_UNALIGNED
    const uint8_t *from = in;
    uint8_t *to = out;
    uint32_t a = load_word(from), b = load_word(from + 4), c = load_word(from + 8), d = load_word(from + 12);
    store_word(to, a);
    store_word(to + 4, b);
    store_word(to + 8, c);
    store_word(to + 12, d);
#else
    allaes_copy_bytes(out, in, 16);
#endif
}

/* ALLAES_OK or ALLAES_ERR_AUTH. The verdict is public, and nothing else about the tags is. */
allaes_status allaes_compare_tags(const void *a, const void *b, size_t len);

ALLAES_INLINE void encrypt_in_place(const allaes_enc_view *key, uint32_t *words, size_t blocks)
{
    key->encrypt(blocks, key->key, (uint8_t *)words, (const uint8_t *)words);
}

#endif
