/* The S-box and the key schedule of the engine with three shares. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#define SHARES 3
#include "masked_expand.inc"
#endif
