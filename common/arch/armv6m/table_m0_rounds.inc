/* What the table engine's Cortex-M0 kernels share: registers, entry and exit, and the table look-up. */
#include "../asm.inc"
#include "../table_select.h"
#ifdef ALLAES_HAS_ARMV6M_TABLE

// r0 to r3 are the state's columns, row 0 in the low byte. r4, r5, r8 and r9 are scratch.
mask    .req r6                         // 0x3fc, an index into words; with the bare S-box, 0x1b in every byte
table   .req r7                         // 24 modulo 32, so `rors x, table` rotates left by a byte
step    .req r10                        // from one round key to the next
keys    .req r11                        // the next round key
stop    .req r12                        // where the loop over the rounds ends

.equ SAVED, 52                          // bytes that ENTER and SAVE_HIGH push
.equ ARGUMENTS, 16                      // where r0 to r3 are among them

// The key sizes share a body, which gets the offset of the last round key in r4. A plain branch could not reach it.
.macro ENTER name, rounds, body
FUNCTION \name
    push    {r0-r7, lr}
    movs    r4, #16 * \rounds
    bl      \body
END_FUNCTION \name
.endm

// Moves r4 to `stop`.
.macro SAVE_HIGH
    mov     stop, r4
    mov     r4, r8
    mov     r5, r9
    mov     r6, r10
    mov     r7, r11
    push    {r4-r7}
.endm

// Erases the first `secret` bytes of a frame and returns 0.
.macro LEAVE frame, secret
    movs    r0, #0
    .set .Loffset, 0
    .rept (\secret) / 4
    str     r0, [sp, #.Loffset]
    .set .Loffset, .Loffset + 4
    .endr
    add     sp, #\frame
    pop     {r4-r7}
    mov     r8, r4
    mov     r9, r5
    mov     r10, r6
    mov     r11, r7
    pop     {r0-r3}                     // the arguments, over what the rounds left
    subs    r0, r0, r0
    pop     {r4-r7, pc}
.endm

// Sets table, mask and step. Destroys r4.
.macro SET_UP symbol, way
#if defined(__clang__) && __clang_major__ < 17
    ldr     table, =\symbol             // its assembler lacks the relocations below
#else
    movs    table, #:upper8_15:\symbol
    lsls    table, #8
    adds    table, #:upper0_7:\symbol
    lsls    table, #8
    adds    table, #:lower8_15:\symbol
    lsls    table, #8
    adds    table, #:lower0_7:\symbol
#endif
#ifdef ALLAES_TABLE_BYTES
    movs    mask, #0x1b
    rev16   r4, mask
    orrs    mask, r4
    rev     r4, mask
    orrs    mask, r4
#else
    movs    mask, #0xff
    lsls    mask, #2
#endif
    movs    r4, #16
    .if \way < 0
    rsbs    r4, r4, #0
    .endif
    mov     step, r4
.endm

// to = byte `row` of `from`, times `scale`, which is 1 or 4.
.macro INDEX to, from, row, scale
    .if \scale == 4
    .if \row == 0
    lsls    \to, \from, #2
    .else
    lsrs    \to, \from, #8 * \row - 2
    .endif
    ands    \to, mask
    .elseif \row == 0
    uxtb    \to, \from
    .else
    lsrs    \to, \from, #8 * \row
    .if \row < 3
    uxtb    \to, \to
    .endif
    .endif
.endm

// Adds the round key at keys to r0..r3, and steps on. Destroys r4 and r5.
.macro ADD_FIRST_KEY
    mov     r4, keys
    add     keys, step
    .irp column, r0, r1, r2, r3
    ldm     r4!, {r5}
    eors    \column, r5
    .endr
.endm

#endif
