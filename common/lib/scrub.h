/* Erases what compiled code may leave behind. */
#ifndef ALLAES_SCRUB_H
#define ALLAES_SCRUB_H

#include "words.h"

#include <stddef.h>

/* Volatile, so that the compiler neither drops the stores nor turns them into a call to memset. */
ALLAES_INLINE void zero_bytes(void *bytes, size_t len)
{
    volatile uint8_t *next = (volatile uint8_t *)bytes;
    while (len--)
        *next++ = 0;
}

/* Overwrites the registers that a function may return without restoring. */
ALLAES_INLINE void clear_scratch_registers(void)
{
#if defined(__GNUC__) && defined(__arm__)
    __asm__ volatile(".syntax unified\n movs r0, #0\n movs r1, #0\n movs r2, #0\n movs r3, #0\n mov ip, r0"
                     :
                     :
                     : "r0", "r1", "r2", "r3", "ip", "cc", "memory");
#elif defined(__GNUC__) && defined(__riscv)
    __asm__ volatile(".irp reg, t0, t1, t2, a0, a1, a2, a3, a4, a5\n li \\reg, 0\n .endr"
                     :
                     :
                     : "t0", "t1", "t2", "a0", "a1", "a2", "a3", "a4", "a5", "memory");
#ifndef __riscv_32e
    __asm__ volatile(".irp reg, t3, t4, t5, t6, a6, a7\n li \\reg, 0\n .endr"
                     :
                     :
                     : "t3", "t4", "t5", "t6", "a6", "a7", "memory");
#endif
#endif
}

#endif
