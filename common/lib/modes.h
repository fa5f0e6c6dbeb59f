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

#define GCM_MAX_TEXT_LEN ((UINT64_C(1) << 36) - 32)

ALLAES_INLINE int fits(uint64_t so_far, uint64_t more, uint64_t limit) { return more <= limit - so_far; }

ALLAES_INLINE size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

/* These take any alignment, and `out` may equal an input. allaes_xor_bytes is xor_bytes, not inlined. */
void allaes_xor_bytes(void *out, const void *a, const void *b, size_t len);
void allaes_copy_bytes(void *out, const void *in, size_t len);

ALLAES_INLINE void xor_bytes(void *out, const void *a, const void *b, size_t len)
{
    uint8_t *to = out;
    const uint8_t *x = a, *y = b;
    size_t i = 0;
#ifdef __ARM_FEATURE_UNALIGNED
    for (; i != len / 4 * 4; i += 4)
        store_word(to + i, load_word(x + i) ^ load_word(y + i));
#endif
    for (; i != len; i++)
        to[i] = x[i] ^ y[i];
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

/* ALLAES_OK or ALLAES_ERR_AUTH. The verdict is public, and nothing else about the tags is. */
allaes_status allaes_compare_tags(const void *a, const void *b, size_t len);

/* XORs `in` into a CBC-MAC of whose current block `used` bytes are taken, and returns the new count. A full block is
 * encrypted only when more data follows, because CMAC and CCM both treat the last one specially. */
size_t allaes_cbc_mac(allaes_enc_view key, uint32_t mac[4], size_t used, const uint8_t *in, size_t len);

#endif
