/* Arduino builds, which often give the assembler other flags than the compiler. Included by select.h, in C and
 * assembly.
 *
 * The IDE has no place for a library's options. Define them here, where both languages read them:
 *
 *     #define ALLAES_PROFILE_SMALL
 */
#ifndef ALLAES_ARDUINO_H
#define ALLAES_ARDUINO_H

/* Adafruit's SAMD platform, its forks and the nRF5 platform assemble with no -mcpu, and so for the toolchain's default
 * Armv4T. Their boards' macros do arrive, and from those the assembler gets what -mcpu would have given it. */
#if defined(__ASSEMBLER__) && defined(__arm__) && !defined(__ARM_ARCH_PROFILE)
/* clang-format off */
#if defined(__SAMD51__) || defined(NRF52) || defined(NRF52833_XXAA) || defined(NRF52840_XXAA)
    .cpu cortex-m4
#undef __ARM_ARCH
#define __ARM_ARCH 7
#define __ARM_ARCH_7EM__ 1
#define __ARM_FEATURE_DSP 1
#define __ARM_FEATURE_UNALIGNED 1
#elif defined(ARDUINO_ARCH_SAMD) || defined(NRF51)
    .cpu cortex-m0
#undef __ARM_ARCH
#define __ARM_ARCH 6
#define __ARM_ARCH_6M__ 1
#endif
/* clang-format on */
#endif

/* Boards with an M7, whatever their FPU. */
#if !defined(ALLAES_CORTEX_M7) && (defined(__CORTEX_M7) || defined(ARM_MATH_CM7) || defined(STM32F7xx) ||              \
                                   (defined(STM32H7xx) && !defined(CORE_CM4)))
#define ALLAES_CORTEX_M7 1
#endif

/* ArduinoCore-mbed gives the assembler neither those macros nor the float ABI, so it assembles the table engine for an
 * M7. C has the last word: the tables refer to this symbol, which C defines only if it wants the engine too. */
#define ALLAES_TABLE_PERMIT allaes_table_engine_suits_this_core

#endif
