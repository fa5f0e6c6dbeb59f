/* What every assembly file starts with, before its core guard. */
#ifndef ALLAES_ASM_INC
#define ALLAES_ASM_INC
#include "select.h"

#if defined(__ELF__) && defined(__linux__)
    .section .note.GNU-stack, "", %progbits     // or an empty object would make the stack executable
#endif

#if defined(ALLAES_ARCH_ARMV7M) || defined(ALLAES_ARCH_ARMV6M)
    .syntax unified
    .thumb
#endif

#ifndef ALLAES_ARCH_PORTABLE

// Opens a word-aligned function in its own section, so that the linker can drop it. Kernels call one another across
// files, so each is global; only those that allaes.h documents are public.
.macro FUNCTION name
#ifdef ALLAES_ARCH_ARMV7M
    .section .text.\name, "0x20000006", %progbits   // "ax" and SHF_ARM_PURECODE: no data is read from code
#else
    .section .text.\name, "ax", %progbits
#endif
    .balign 4
    .global \name
    .type \name, %function
\name:
.endm

.macro END_FUNCTION name
    .size \name, . - \name
.endm

#ifdef ALLAES_ARCH_ARMV7M
// reg = a symbol's address or any constant, without a literal pool.
.macro MOV32 reg, value
    movw    \reg, #:lower16:\value
    movt    \reg, #:upper16:\value
.endm
#endif

#endif
#endif
