/* Keeps the compiler from branching on secrets, and marks the verdicts on which it may. */
#ifndef ALLAES_DECLASSIFY_H
#define ALLAES_DECLASSIFY_H

#include "words.h"

/* Returns its argument, of which the compiler then knows nothing: it cannot turn a mask back into a condition. */
ALLAES_INLINE uint32_t opaque(uint32_t value)
{
#ifdef __GNUC__
    __asm__ volatile("" : "+r"(value));
    return value;
#else
    volatile uint32_t hidden = value;
    return hidden;
#endif
}

/* Returns its argument, which is public from here on. `allaes check-ct` knows the name, so first reduce the value,
 * without branches, to the verdict alone. */
#ifdef __GNUC__
__attribute__((unused))
#endif
ALLAES_NOINLINE static uint32_t
allaes_declassify(uint32_t verdict)
{
    return opaque(verdict);
}

#endif
