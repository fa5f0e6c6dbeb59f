/* A firmware that runs a script of register accesses, then echoes its serial input.
 * The script is patched in at `script`: rows of operation, address, mask and value. */
    .syntax unified
    .thumb
    .section .vectors, "a"
    .word 0x20004000, reset, hang, hard_fault

    .equ CFSR, 0xe000ed28

    .text
    .global reset
    .thumb_func
reset:
    ldr r7, =script
next:
    ldm r7!, {r0-r3}
    mov pc, r0

set:
    ldr r0, [r1]
    bics r0, r2
    orrs r0, r3
    str r0, [r1]
    b next
wait:
    ldr r0, [r1]
    ands r0, r2
    cmp r0, r3
    bne wait
    b next
send:                                   // the word at the address
    ldr r0, [r1]
    bl send_word
    b next
set_then_touch:                         // writes the value, and at once the word at `mask`
    str r3, [r1]
    str r3, [r2]
    b next
use_fpu:
    .inst.w 0xee000a10                  // vmov s0, r0
    b next
load_pair:
    ldrd r2, r3, [r1]
    b next
echo:                                   // pauses `value` rounds after each byte
    ldr r1, usart
1:  ldr r0, [r1]
    tst r0, #1 << 5
    beq 1b
    ldr r1, usart + 4
    ldr r0, [r1]
    bl send_byte
    movs r0, r3
2:  subs r0, #1
    bcs 2b
    b echo

    .thumb_func
hard_fault:                             // sends the stacked pc and CFSR
    ldr r0, [sp, #24]
    bl send_word
    ldr r0, =CFSR
    ldr r0, [r0]
    bl send_word
    .thumb_func
hang:
    b hang

send_word:
    mov r6, lr
    .rept 4
    bl send_byte
    lsrs r0, #8
    .endr
    bx r6
send_byte:
    ldr r1, usart
1:  ldr r2, [r1]
    tst r2, #1 << 7
    beq 1b
    ldr r1, usart + 8
    strb r0, [r1]
    bx lr

    .ltorg
    .balign 4
usart:                                  // the registers for status, receiving and sending
    .word 0x40004400, 0x40004404, 0x40004404
script:
    .space 16 * 100
