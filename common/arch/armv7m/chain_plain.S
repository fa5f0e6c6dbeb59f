/* Steps for a kernel that offers none, such as another cipher under the Mbed TLS adapter. They run in a chained
 * loop's frame, and pass the blocks to the kernel through its scratch. */
#include "chain.inc"
#ifdef ALLAES_ARCH_ARMV7M

.equ RETURN_ADDRESS, 32

.macro PLAIN_STEP name, blocks, last
FUNCTION \name
    str     lr, [sp, #RETURN_ADDRESS]
    SAVED_AT lr, RETURN_ADDRESS
    stm     sp, {r4-\last}
    .irp register, r4, r5, r6, r7, r8, r9, r10, r11
    mov     \register, sp               // the kernel saves these where no one would erase them
    .endr
    ldr     r12, [sp, #KERNEL]
    movs    r0, #\blocks
    mov     r2, sp
    mov     r3, sp
    blx     r12
    ldm     sp, {r4-\last}
    ldr     lr, [sp, #RETURN_ADDRESS]
    bx      lr
END_FUNCTION \name
.endm

PLAIN_STEP allaes_plain_step_one, 1, r7
PLAIN_STEP allaes_plain_step_pair, 2, r11

#endif
