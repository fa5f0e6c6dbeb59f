#include "common/arch/asm.inc"

.macro CLAIM name
    .global \name
    .set \name, 1
.endm

#include "agreement.inc"
