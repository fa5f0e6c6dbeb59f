/* Picks the port and the engines from the compiler's own macros. Included by C and by assembly.
 * Every library file is compiled for every core, and tests one of the ALLAES_HAS_ macros to see if it is wanted. */
#ifndef ALLAES_SELECT_H
#define ALLAES_SELECT_H

#ifdef ARDUINO
#include "arduino.h"
#endif

#if defined(__SIZEOF_INT__) && __SIZEOF_INT__ < 4
#error "allaes needs a 32- or 64-bit core"
#endif

#if defined(ALLAES_PROFILE_SMALL) && defined(ALLAES_PROFILE_TINY)
#error "Define at most one of ALLAES_PROFILE_SMALL and ALLAES_PROFILE_TINY"
#elif !defined(ALLAES_PROFILE_SMALL) && !defined(ALLAES_PROFILE_TINY)
#define ALLAES_PROFILE_FAST 1
#endif

/* The instruction set. The assembly is little-endian, and only gcc and clang take it. */
#if defined(ALLAES_PORTABLE) || !defined(__GNUC__) || defined(__ARMEB__) || defined(__riscv_big_endian)
#define ALLAES_ARCH_PORTABLE 1
#elif defined(__ARM_ARCH_7M__) || defined(__ARM_ARCH_7EM__) || defined(__ARM_ARCH_8M_MAIN__) ||                        \
    defined(__ARM_ARCH_8_1M_MAIN__)
#define ALLAES_ARCH_ARMV7M 1
#elif defined(__ARM_ARCH_6M__) || defined(__ARM_ARCH_8M_BASE__)
#define ALLAES_ARCH_ARMV6M 1
#elif defined(__arm__) && defined(__ARM_NEON) && defined(__ELF__)
#define ALLAES_ARCH_NEON 1
#elif defined(__riscv) && __riscv_xlen == 32 && defined(__riscv_32e)
#define ALLAES_ARCH_RV32E 1
#elif defined(__riscv) && __riscv_xlen == 32
#define ALLAES_ARCH_RV32I 1
#else
#define ALLAES_ARCH_PORTABLE 1
#endif

/* The Cortex-M0's constant-time kernels are larger than the portable C, which the tiny profile therefore keeps. */
#if defined(ALLAES_ARCH_ARMV6M) && !defined(ALLAES_PROFILE_TINY)
#define ALLAES_HAS_ARMV6M_BITSLICED 1
#endif

/* A core without constant-time kernels of its own gets the portable C. */
#if !defined(ALLAES_ARCH_ARMV7M) && !defined(ALLAES_HAS_ARMV6M_BITSLICED) && !defined(ALLAES_ARCH_NEON)
#define ALLAES_HAS_PORTABLE_BITSLICED 1
#endif

/* RV32I replaces only the portable CTR kernel, and only for speed: the small profiles keep it. */
#if defined(ALLAES_ARCH_RV32I) && defined(ALLAES_PROFILE_FAST)
#define ALLAES_HAS_RV32I_BITSLICED 1
#endif

/* Thumb-2 hashes four blocks at a time, at a cost in flash and stack. */
#if defined(ALLAES_ARCH_ARMV7M) && defined(ALLAES_PROFILE_FAST)
#define ALLAES_HAS_GHASH_FOURS 1
#endif

/* The pipeline that Thumb-2 code is ordered for, if not the M3's and M4's. The preprocessor can tell an M7 from an M4
 * only by a double-precision FPU; otherwise the build must define ALLAES_CORTEX_M7. */
#if defined(ALLAES_ARCH_ARMV7M) && __ARM_ARCH != 7
#define ALLAES_TUNE_M33 1
#elif defined(ALLAES_ARCH_ARMV7M) && (defined(ALLAES_CORTEX_M7) || (defined(__ARM_FP) && __ARM_FP & 8))
#define ALLAES_TUNE_M7 1
#endif

/* There the constant-time engine has schedules of its own, all in 32-bit opcodes. */
#if (defined(ALLAES_TUNE_M7) || defined(ALLAES_TUNE_M33)) && defined(ALLAES_PROFILE_FAST)
#define ALLAES_HAS_TUNED_LAYERS 1
#endif

/* A data cache or banked memory makes table look-ups leak through time, so on the M7 and M33 the table engine is
 * left out, and naming it fails to link, unless ALLAES_TABLE_OPT_IN is defined. */
#if (defined(__ARM_ROPI) || defined(__ARM_RWPI) || defined(__FDPIC__)) && !defined(ALLAES_TABLES_IN_FLASH)
/* It is also left out where data and code move apart, as the kernels could not find tables in RAM. */
#elif defined(ALLAES_ARCH_ARMV7M)
#if defined(ALLAES_TABLE_OPT_IN) || !(defined(ALLAES_TUNE_M7) || defined(ALLAES_TUNE_M33))
#define ALLAES_HAS_ARMV7M_TABLE 1
#endif
#elif defined(ALLAES_ARCH_ARMV6M)
#define ALLAES_HAS_ARMV6M_TABLE 1
#elif defined(ALLAES_ARCH_RV32E)
#define ALLAES_HAS_RV32E_TABLE 1
#endif

#endif
