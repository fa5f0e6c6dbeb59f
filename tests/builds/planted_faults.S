/* For each rule of a hardened build, a function that keeps it and some that break it. */
#include "../../common/arch/asm.inc"

FUNCTION described
    PUSH_REGS r4, lr
    GROW_STACK 8
    movs    r4, #0
    SHRINK_STACK 8
    POP_REGS r4, pc
END_FUNCTION described

FUNCTION hides_its_frame
    sub     sp, #8
    add     sp, #8
    bx      lr
END_FUNCTION hides_its_frame

FUNCTION hides_a_saved_register
    push    {r4}
    STACK_GREW 4
    movs    r4, #0
    POP_REGS r4
    bx      lr
END_FUNCTION hides_a_saved_register

FUNCTION hides_its_return_address
    mov     r0, lr
    mov     lr, r1
    bx      r0
END_FUNCTION hides_its_return_address

FUNCTION loads_by_the_macro
    LOAD_WORD r1, r0
    STORE_WORD r1, r0
    bx      lr
END_FUNCTION loads_by_the_macro

FUNCTION loads_a_word
    ldr     r1, [r0]
    bx      lr
END_FUNCTION loads_a_word

FUNCTION stores_a_half
    strh    r1, [r0]
    bx      lr
END_FUNCTION stores_a_half

FUNCTION jumps_to_a_pad
    LOAD_ADDRESS r1, described
    bx      r1
END_FUNCTION jumps_to_a_pad

FUNCTION jumps_past_a_pad
    LOAD_ADDRESS r1, described
    adds    r1, #4
    bx      r1
END_FUNCTION jumps_past_a_pad

#ifdef ABSOLUTE_ADDRESS
FUNCTION names_an_address
    MOV32   r0, described
    bx      lr
END_FUNCTION names_an_address
#endif
