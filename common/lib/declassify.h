/* The one way by which a value computed from secrets becomes public. */
#ifndef ALLAES_DECLASSIFY_H
#define ALLAES_DECLASSIFY_H

#include <stdint.h>

/* Returns its argument, which the caller may then branch on. `allaes check-ct` knows the name, so reduce the value
 * without branches to the verdict alone first. The empty assembly stops the compiler from merging that reduction
 * with the branch that follows. */
#if defined(__GNUC__)
static __attribute__((noinline, unused)) uint32_t allaes_declassify(uint32_t verdict)
{
    __asm__ volatile("" : "+r"(verdict));
    return verdict;
}
#else
static inline uint32_t allaes_declassify(volatile uint32_t verdict) { return verdict; }
#endif

#endif
