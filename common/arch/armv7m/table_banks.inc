/* The Cortex-M7 issues two loads together unless they meet in one bank of the DTCM, so a look-up beside any other load
 * would show a bit of its index in the time. On that core the table engine never has the two adjacent. */
#ifndef ALLAES_TABLE_BANKS_INC
#define ALLAES_TABLE_BANKS_INC
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M

// Goes between a look-up and a load. The M7 gives a nop its slot, which that load could not have had anyway.
.macro KEEP_LOADS_APART
#ifdef ALLAES_TUNE_M7
    nop.w
#endif
.endm

#endif
#endif
