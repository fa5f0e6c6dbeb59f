/* Stops the link if C and assembly were built for different cores or profiles, whose keys and frames differ.
 *
 * Each language defines a symbol for its side of every question below. If they disagree, both define the same one, and
 * the linker's "multiple definition" names the cause. Unlike a missing symbol, that is found under --gc-sections too.
 * The cure is to set options in common/arch/arduino.h, or ALLAES_PORTABLE there if the assembler is told no core. */
#include "common/arch/select.h"

#ifdef __ASSEMBLER__
#define YES(what) CLAIM allaes_error_only_assembly_was_built_for_##what
#define NO(what) CLAIM allaes_error_only_c_was_built_for_##what
#else
#define YES(what) const char allaes_error_only_c_was_built_for_##what = 1;
#define NO(what) const char allaes_error_only_assembly_was_built_for_##what = 1;
#endif

#ifdef ALLAES_ARCH_ARMV7M
YES(thumb2)
#else
NO(thumb2)
#endif

#ifdef ALLAES_ARCH_ARMV6M
YES(thumb1)
#else
NO(thumb1)
#endif

#ifdef ALLAES_ARCH_RV32I
YES(rv32i)
#else
NO(rv32i)
#endif

#ifdef ALLAES_ARCH_RV32E
YES(rv32e)
#else
NO(rv32e)
#endif

#if defined(ALLAES_ARCH_ARMV7M) && defined(__ARM_FEATURE_DSP)
YES(dsp)
#else
NO(dsp)
#endif

/* The portable port has no assembly to disagree with. */
#ifndef ALLAES_ARCH_PORTABLE
#ifdef ALLAES_PROFILE_SMALL
YES(the_small_profile)
#else
NO(the_small_profile)
#endif

#ifdef ALLAES_PROFILE_TINY
YES(the_tiny_profile)
#else
NO(the_tiny_profile)
#endif
#endif
