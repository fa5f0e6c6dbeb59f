/* allaes_encrypt_block and allaes_decrypt_block. GCC copies a view through the stack, which triples their cost.
 * The status is the kernel's. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M

.irp name, allaes_encrypt_block, allaes_decrypt_block
FUNCTION \name
    mov     r12, r0
    movs    r0, #1
    bx      r12
END_FUNCTION \name
.endr

#endif
