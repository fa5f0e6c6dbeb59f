/* The stack pointer may be the cause of the fault, so it is checked before the frame is read, and then replaced. */
#include "../arch/asm.inc"

.equ FRAME_LR, 20                       // followed by pc
.equ FRAME_BYTES, 32

FUNCTION hard_fault_handler
    movs    r0, #0
    movs    r1, #0
    mov     r2, sp
    MOV32   r3, harness_stack_limit
    MOV32   ip, _stack
    mov     sp, ip
    sub     ip, #FRAME_BYTES
    cmp     r2, r3
    blo     1f
    cmp     r2, ip
    bhi     1f
    ldrd    r0, r1, [r2, #FRAME_LR]
1:  b       harness_report_fault
END_FUNCTION hard_fault_handler
