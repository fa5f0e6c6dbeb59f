/* Steps: an engine's encryption of blocks that are already in registers. The chained loops are written over them.
 *
 *   one    r1 = key, r4..r7 = a block, as loaded from memory. Returns its encryption in r4..r7.
 *   pair   The same, with a second block in r8..r11, which is a public counter. r0 is 0, or else says that the last
 *          call was this one too, with a counter that differed only in its last byte.
 *
 * A step is called by blx, and may destroy every other register but sp. Its scratch is the first STEP_SCRATCH bytes
 * of its caller's frame, which the caller keeps between steps and erases once, at its end. */
#ifndef ALLAES_STEPS_INC
#define ALLAES_STEPS_INC
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M

.equ STEP_SCRATCH, 48

// An encryption kernel that is called for no blocks comes here, to write the addresses of its steps to `out`.
.macro OFFER_STEPS one, pair
    LOAD_ADDRESS r0, \one
    LOAD_ADDRESS r1, \pair
    str     r0, [r2]
    str     r1, [r2, #4]
    bx      lr
.endm

#endif
#endif
