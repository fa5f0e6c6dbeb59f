/* allaes_encrypt_block and allaes_decrypt_block. In Thumb-1, compilers make no tail call through a pointer.
 * The status is the kernel's. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV6M

.irp name, allaes_encrypt_block, allaes_decrypt_block
FUNCTION \name
    mov     r12, r0
    movs    r0, #1
    bx      r12
END_FUNCTION \name
.endr

#endif
