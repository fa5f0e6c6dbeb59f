/* What every assembly file starts with, before its core guard. */
#ifndef ALLAES_ASM_INC
#define ALLAES_ASM_INC
#include "select.h"

#undef KERNEL                                   // Zephyr defines it for every file, and kernels use the name

#if defined(__ELF__) && defined(__linux__)
    .section .note.GNU-stack, "", %progbits     // or an empty object would make the stack executable
#endif

#if defined(__arm__) && defined(__ARM_FEATURE_BTI_DEFAULT)
    // The linker keeps the claim only if every object makes it, empty ones too.
    .eabi_attribute 52, 1                       // Tag_BTI_extension: only the instructions that are hints
    .eabi_attribute 74, 1                       // Tag_BTI_use
#endif

#if defined(ALLAES_ARCH_ARMV7M) || defined(ALLAES_ARCH_ARMV6M) || defined(ALLAES_ARCH_NEON)
    .syntax unified
    .thumb
#endif

#if defined(__PIC__) || defined(__ARM_ROPI)
#define ALLAES_POSITION_INDEPENDENT 1
#endif

#ifndef ALLAES_ARCH_PORTABLE
#include "unwind.inc"

// Goes wherever `blx`, or `bx` with another register than lr, may arrive.
.macro LANDING_PAD
#if defined(__arm__) && defined(__ARM_FEATURE_BTI_DEFAULT)
    .inst.w 0xf3af800f                          // bti, which only recent assemblers know by name
#endif
.endm

// Opens a word-aligned function in its own section, so that the linker can drop it. Kernels call one another across
// files, so each is global; only those that allaes.h documents are public.
.macro FUNCTION name, halfway=0
#if defined(ALLAES_ARCH_ARMV7M) && (defined(__clang__) || __GNUC__ >= 7)    // numeric flags need binutils 2.27
    .section .text.\name, "0x20000006", %progbits   // "ax" and SHF_ARM_PURECODE: no data is read from code
#else
    .section .text.\name, "ax", %progbits
#endif
    .balign 4
  .if \halfway                                  // through a word, which marks a masked kernel: see lib/masked.h
    nop
  .endif
    .cfi_startproc
    .set .Lin_function, 1
    .set .Lstack_depth, 0
    ENTRY_POINT \name
.endm

// A further way into the current function.
.macro ENTRY_POINT name
    .global \name
    .type \name, %function
#ifdef ALLAES_POSITION_INDEPENDENT
    .protected \name                            // a call through the PLT would destroy r12
#endif
\name:
    LANDING_PAD
.endm

// Closes a function. May be repeated, to give each of its entry points a size.
.macro END_FUNCTION name
  .if .Lin_function
    .cfi_endproc
  .endif
    .set .Lin_function, 0
    .size \name, . - \name
.endm

#if defined(ALLAES_ARCH_ARMV7M) || defined(ALLAES_ARCH_NEON)
// reg = a constant, without a literal pool.
.macro MOV32 reg, value
    movw    \reg, #:lower16:\value
    movt    \reg, #:upper16:\value
.endm

// reg = the address of a symbol of the library. Keeps the flags.
.macro LOAD_ADDRESS reg, symbol
#ifdef ALLAES_POSITION_INDEPENDENT
    movw    \reg, #:lower16:(\symbol - (.Lanchor\@ + 4))
    movt    \reg, #:upper16:(\symbol - (.Lanchor\@ + 4))
.Lanchor\@:
    add     \reg, pc
    nop                                         // so that what follows keeps its place in a word
#else
    movw    \reg, #:lower16:\symbol
    movt    \reg, #:upper16:\symbol
#endif
.endm

#include "unaligned.inc"
#endif

#endif
#endif
