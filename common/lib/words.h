/* Moves 32-bit words to and from bytes at any address, in either byte order. */
#ifndef ALLAES_WORDS_H
#define ALLAES_WORDS_H

#include <stdint.h>

#ifdef __GNUC__
#define ALLAES_INLINE static inline __attribute__((always_inline))
#define ALLAES_NOINLINE __attribute__((noinline))
#define ALLAES_WORD_ALIGNED __attribute__((aligned(4)))

/* One instruction where the core allows unaligned access, and bytes where it does not. */
typedef struct __attribute__((packed, may_alias)) {
    uint32_t word;
} unaligned_word;

/* In the core's own byte order, for copying and XOR. */
ALLAES_INLINE uint32_t load_word(const void *bytes) { return ((const unaligned_word *)bytes)->word; }
ALLAES_INLINE void store_word(void *bytes, uint32_t word) { ((unaligned_word *)bytes)->word = word; }
#else
#define ALLAES_INLINE static inline
#define ALLAES_NOINLINE
#define ALLAES_WORD_ALIGNED

ALLAES_INLINE uint32_t load_word(const void *bytes)
{
    uint32_t word;
    for (unsigned i = 0; i < 4; i++)
        ((uint8_t *)&word)[i] = ((const uint8_t *)bytes)[i];
    return word;
}

ALLAES_INLINE void store_word(void *bytes, uint32_t word)
{
    for (unsigned i = 0; i < 4; i++)
        ((uint8_t *)bytes)[i] = ((const uint8_t *)&word)[i];
}
#endif

/* For a step of a mode whose call would cost a short packet more than its code costs the fast profile. */
#if defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#define ALLAES_FOR_SPEED 1
#define ALLAES_INLINE_FOR_SPEED ALLAES_INLINE
#else
#define ALLAES_INLINE_FOR_SPEED static inline
#endif

/* Likewise, before a loop of up to eight turns. clang needs no asking. */
#if defined(ALLAES_FOR_SPEED) && defined(__thumb2__) && __GNUC__ >= 8
#define ALLAES_UNROLL _Pragma("GCC unroll 8")
#else
#define ALLAES_UNROLL
#endif

/* Converts between a number and the word whose bytes in memory spell it big-endian. It is its own inverse. */
ALLAES_INLINE uint32_t big_endian(uint32_t word)
{
#if defined(__GNUC__) && defined(__ARMEL__) && __ARM_ARCH >= 6
    return __builtin_bswap32(word); /* elsewhere this may call the compiler's run-time library */
#else
    const uint8_t *bytes = (const uint8_t *)&word;
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
#endif
}

/* The same for little-endian. */
ALLAES_INLINE uint32_t little_endian(uint32_t word)
{
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    return word;
#else
    const uint8_t *bytes = (const uint8_t *)&word;
    return (uint32_t)bytes[3] << 24 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[1] << 8 | bytes[0];
#endif
}

#endif
