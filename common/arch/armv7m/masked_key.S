/* The S-box and the key schedule of the engines with two shares. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#define SHARES 2
#include "masked_expand.inc"
#endif
