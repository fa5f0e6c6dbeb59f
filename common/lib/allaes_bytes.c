/* Byte strings: copying, XOR, comparing and wiping, without the C library. */
#include "declassify.h"
#include "modes.h"

DEFINE_SCRUBBED(scrubbed, 32)

void allaes_xor_bytes(void *out, const void *a, const void *b, size_t len) { xor_bytes(out, a, b, len); }

/* opaque() keeps the loops from becoming calls to memcpy. */
void allaes_copy_bytes(void *out, const void *in, size_t len)
{
    uint8_t *to = out;
    const uint8_t *from = in;
#ifdef __ARM_FEATURE_UNALIGNED
    for (; len >= 4; len -= 4, to += 4, from += 4)
        store_word(to, opaque(load_word(from)));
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
    typedef uint32_t __attribute__((may_alias)) any_word;
    if ((uintptr_t)next % 4 == 0)
        for (; len >= 4; len -= 4, next += 4)
            *(volatile any_word *)(void *)next = 0;
#endif
    zero_bytes(next, len);
}
