/* Erases what compiled C leaves behind: temporaries in scratch registers, and spills on the dead stack.
 *
 * C can name neither, so a public function does its work in an ALLAES_NOINLINE worker and then cleans up:
 *
 *     worker(...);
 *     clear_scratch_registers();
 *     scrub_stack();                  made by DEFINE_STACK_SCRUB, at least as deep as the worker goes
 *
 * The registers go first, because a prologue may push one only to keep the stack aligned. The depth includes the
 * registers that a kernel saves for the worker, but not the rest of a kernel's frame, which it erases itself. */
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

ALLAES_INLINE void zero_block(volatile uint32_t words[4])
{
    words[0] = 0;
    words[1] = 0;
    words[2] = 0;
    words[3] = 0;
}

ALLAES_INLINE void zero_eight_words(volatile uint32_t *words)
{
    zero_block(words);
    zero_block(words + 4);
}

/* Zeroes `count` words, a constant multiple of 8. Short messages spend a noticeable share of their time here. */
ALLAES_INLINE void scrub_words(volatile uint32_t *words, size_t count)
{
    volatile uint32_t *const end = words + count / 16 * 16;
    ALLAES_UNROLL
    for (; words != end; words += 16) {
        zero_eight_words(words);
        zero_eight_words(words + 8);
    }
    if (count % 16)
        zero_eight_words(words);
}

/* With NEON, compiled C and a kernel that it calls may each save d8 to d15 as well. */
#if defined(__arm__) && defined(__ARM_NEON)
#define VECTOR_SAVE_BYTES 128
#else
#define VECTOR_SAVE_BYTES 0
#endif

/* Defines `static void name(void)`, which zeroes `bytes` (a multiple of 32) below its caller's frame. That is the depth
 * of optimised code on a 32-bit core: wider registers and -O0 take more. */
#ifdef __OPTIMIZE__
#define DEFINE_STACK_SCRUB(name, bytes)                                                                                \
    ALLAES_NOINLINE static void name(void)                                                                             \
    {                                                                                                                  \
        uint32_t area[((bytes) + VECTOR_SAVE_BYTES) / 16 * sizeof(void *)];                                            \
        scrub_words(area, sizeof area / 4);                                                                            \
    }
#else
/* Any other variable would get a stack slot, with gaps that are never written, so the first word is the counter. */
#define DEFINE_STACK_SCRUB(name, bytes)                                                                                \
    ALLAES_NOINLINE static void name(void)                                                                             \
    {                                                                                                                  \
        volatile uint32_t area[(bytes) / 4 * sizeof(void *)];                                                          \
        for (area[0] = sizeof area / 4 - 1; area[0]; area[0]--)                                                        \
            area[area[0]] = 0;                                                                                         \
    }
#endif

/* Overwrites the registers that a function may return without restoring, on the cores named here. */
ALLAES_INLINE void clear_scratch_registers(void)
{
#if defined(__GNUC__) && defined(__arm__)
    __asm__ volatile(".syntax unified\n movs r0, #0\n movs r1, #0\n movs r2, #0\n movs r3, #0\n mov ip, r0\n"
                     "mov lr, r0\n cmp r0, r0"
                     :
                     :
                     : "r0", "r1", "r2", "r3", "ip", "lr", "cc", "memory");
#if defined(__ARM_FP) || defined(__ARM_FEATURE_MVE)
    /* With an FPU or Helium, compilers spill to its registers and copy through them. */
    __asm__ volatile(".irp reg, d0, d1, d2, d3, d4, d5, d6, d7\n vmov \\reg, %0, %0\n .endr"
                     :
                     : "r"(0)
                     : "d0", "d1", "d2", "d3", "d4", "d5", "d6", "d7", "memory");
#endif
#ifdef __ARM_NEON
    __asm__ volatile(".irp reg, q8, q9, q10, q11, q12, q13, q14, q15\n vmov.i8 \\reg, #0\n .endr"
                     :
                     :
                     : "q8", "q9", "q10", "q11", "q12", "q13", "q14", "q15", "memory");
#endif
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
#elif defined(__GNUC__) && defined(__x86_64__) && defined(__SSE2__)
    __asm__ volatile(".irp reg, eax, ecx, edx, esi, edi, r8d, r9d, r10d, r11d\n xor %%\\reg, %%\\reg\n .endr\n"
                     ".irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15\n pxor %%xmm\\n, %%xmm\\n\n .endr"
                     :
                     :
                     : "rax", "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11", "xmm0", "xmm1", "xmm2", "xmm3",
                       "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10", "xmm11", "xmm12", "xmm13", "xmm14",
                       "xmm15", "cc", "memory");
#endif
}

#endif
