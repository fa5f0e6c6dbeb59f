/* The constant-time engine's steps: see steps.inc. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#include "bitsliced_rounds.inc"

.equ STEP_RETURN, SHARED_FRAME

.macro EXCHANGE a, b
    mov     work1, \a
    mov     \a, \b
    mov     \b, work1
.endm

.irp bits, 128, 192, 256
FUNCTION allaes\bits\()_encrypt_one
ENTRY allaes\bits\()_encrypt_pair
    str     lr, [sp, #STEP_RETURN]
    mov     cursor, r1
    addw    r1, r1, #LAST_KEY_\bits
    str     r1, [sp, #LAST_KEY]
    PREPARE_SHIFT_ROWS r1
    bl      allaes_bitsliced_encrypt_pair
    EXCHANGE plane0, plane2
    EXCHANGE plane1, plane3
    EXCHANGE plane4, plane6
    EXCHANGE plane5, plane7
    ldr     lr, [sp, #STEP_RETURN]
    bx      lr
END_FUNCTION allaes\bits\()_encrypt_one
.endr

#endif
