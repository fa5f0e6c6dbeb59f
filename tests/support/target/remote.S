/* A Linux program with which tests/support/cortex_a.py makes calls under qemu-arm. It maps the file that is open as
 * descriptor FILE, and makes one call for each byte that comes in.
 *
 * The file starts with the registers, which a call takes and leaves there: d0 to d31, r0 to r12, lr, the flags, then
 * sp and the function. */
    .syntax unified
    .arm
    .equ READ, 3
    .equ WRITE, 4
    .equ EXIT, 1
    .equ MMAP2, 192
    .equ FILE, 2
    .equ CORE_REGISTERS, MEMORY + 256

.macro SYSTEM_CALL number, arguments:vararg
    .set index, 0
  .irp value, \arguments
    .irp register, 0, 1, 2, 3, 4, 5
      .if \register == index
    ldr     r\register, =\value
      .endif
    .endr
    .set index, index + 1
  .endr
    mov     r7, #\number
    svc     #0
.endm

    .text
    .global _start
    .type _start, %function
_start:
    SYSTEM_CALL MMAP2, MEMORY, MEMORY_SIZE, 3, 0x11, FILE, 0    // read and write; shared and fixed
1:  SYSTEM_CALL READ, 0, MEMORY + 400, 1
    cmp     r0, #1
    bne     2f
    ldr     r0, =MEMORY
    vldm    r0!, {d0-d15}
    vldm    r0!, {d16-d31}
    ldr     sp, [r0, #60]
    ldr     lr, [r0, #64]
    ldm     r0, {r0-r12}
    msr     APSR_nzcvqg, #0
    blx     lr
    ldr     sp, =CORE_REGISTERS
    stm     sp, {r0-r12, lr}
    mrs     r0, APSR
    str     r0, [sp, #56]
    ldr     r0, =MEMORY
    vstm    r0!, {d0-d15}
    vstm    r0!, {d16-d31}
    SYSTEM_CALL WRITE, 1, MEMORY + 400, 1
    b       1b
2:  SYSTEM_CALL EXIT, 0
