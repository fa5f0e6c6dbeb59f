/* Byte strings: copying, XOR, comparing and wiping, without the C library. */
#include "declassify.h"
#include "modes.h"

DEFINE_SCRUBBED(scrubbed, 32)

#ifdef __GNUC__
typedef uint32_t __attribute__((may_alias)) any_word;
#endif

/* Without unaligned access, words still serve buffers that happen to be aligned, as most are. */
#if defined(__GNUC__) && !defined(__ARM_FEATURE_UNALIGNED)
#define TRIES_ALIGNED_WORDS 1
#endif

void allaes_xor_bytes(void *out, const void *a, const void *b, size_t len)
{
#ifdef TRIES_ALIGNED_WORDS
    /* Counting down, with the test at the foot, suits cores that have few registers. */
    const size_t words_len = ((uintptr_t)out | (uintptr_t)a | (uintptr_t)b) % 4 ? 0 : len / 4 * 4;
    uint8_t *to = out;
    const uint8_t *x = a, *y = b;
    if (len != words_len) {
        do {
            len--;
            to[len] = x[len] ^ y[len];
        } while (len != words_len);
    }
    if (len) {
        do {
            len -= 4;
            *(any_word *)(void *)(to + len) =
                *(const any_word *)(const void *)(x + len) ^ *(const any_word *)(const void *)(y + len);
        } while (len);
    }
#else
    xor_bytes(out, a, b, len);
#endif
}

/* opaque() keeps the loops from becoming calls to memcpy. */
void allaes_copy_bytes(void *out, const void *in, size_t len)
{
    uint8_t *to = out;
    const uint8_t *from = in;
#ifdef __ARM_FEATURE_UNALIGNED
    for (; len >= 4; len -= 4, to += 4, from += 4)
        store_word(to, opaque(load_word(from)));
#elif defined(TRIES_ALIGNED_WORDS)
    if (((uintptr_t)to | (uintptr_t)from) % 4 == 0)
        for (; len >= 4; len -= 4, to += 4, from += 4)
            *(any_word *)(void *)to = opaque(*(const any_word *)(const void *)from);
#endif
    while (len--)
        *to++ = (uint8_t)opaque(*from++);
}

ALLAES_NOINLINE allaes_status allaes_compare_tags(const void *a, const void *b, size_t len)
{
    const uint8_t *x = a, *y = b;
    uint32_t difference = 0;
#ifdef __ARM_FEATURE_UNALIGNED
    for (; len >= 4; len -= 4, x += 4, y += 4)
        difference = opaque(difference | (load_word(x) ^ load_word(y)));
#endif
    while (len--)
        difference = opaque(difference | (uint32_t)(*x++ ^ *y++));
    return allaes_declassify((difference | opaque(0 - difference)) >> 31) ? ALLAES_ERR_AUTH : ALLAES_OK;
}

allaes_status allaes_verify_tag(const uint8_t *tag, const uint8_t *expected, size_t len)
{
    return len ? scrubbed(allaes_compare_tags(tag, expected, len)) : ALLAES_ERR_LENGTH;
}

void allaes_wipe(void *secret, size_t len)
{
    uint8_t *next = secret;
#ifdef __GNUC__
    if ((uintptr_t)next % 4 == 0) {
        volatile any_word *words = (void *)next;
#ifdef ALLAES_FOR_SPEED
        for (; len >= 16; len -= 16, words += 4) {
            words[0] = 0;
            words[1] = 0;
            words[2] = 0;
            words[3] = 0;
        }
#endif
        for (; len >= 4; len -= 4)
            *words++ = 0;
        next = (uint8_t *)words;
    }
#endif
    zero_bytes(next, len);
}
