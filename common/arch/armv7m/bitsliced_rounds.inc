/* What the constant-time kernels share: the key's layout, the bottom of every stack frame, the S-box and AddRoundKey.
 *
 * A key is 16 bytes as given; then each middle round's key as eight planes, in that round's phase; then the last
 * round's as columns 2, 3, 0, 1. All but the first carry the S-box's constant 0x63, which SBOX leaves out. Decryption
 * uses the same key.
 *
 * The fast profile goes through all four phases. The others go back from phase 2 to phase 0, so that their loop of
 * two rounds fits a 1 KB flash cache. */
#ifndef ALLAES_BITSLICED_ROUNDS_INC
#define ALLAES_BITSLICED_ROUNDS_INC
#include "bitsliced.inc"
#include "sbox.gen.inc"

cursor  .req r0                         // the next round key; work0 under another name

.equ COLUMN_KEY_SIZE, 16
.equ PLANE_KEY_SIZE, 32
.equ LAST_KEY_128, COLUMN_KEY_SIZE + 9 * PLANE_KEY_SIZE     // offsets in a key
.equ LAST_KEY_192, COLUMN_KEY_SIZE + 11 * PLANE_KEY_SIZE
.equ LAST_KEY_256, COLUMN_KEY_SIZE + 13 * PLANE_KEY_SIZE

// The S-box needs all 14 registers, lr included. Internal routines push nothing, and use these slots of their caller.
.equ SBOX_RETURN, 0
.equ OUTER_RETURN, 4                    // for a routine that calls others
.equ CURSOR, 8
.equ LAST_KEY, 12                       // its address
.equ SPILL, 16                          // secret
.equ SHARED_FRAME, SPILL + SBOX_SPILL

// A second way into the current function.
.macro ENTRY name
    .global \name
    .type \name, %function
\name:
.endm

// Destroys work0..4, lr and the flags.
.macro SUB_BYTES
    SBOX    plane7, plane6, plane5, plane4, plane3, plane2, plane1, plane0, work0, work1, work2, work3, work4, lr, SPILL
.endm

// XORs the eight words at base + offset into the planes. Destroys work0..3 and the flags.
.macro ADD_PLANES base, offset
    .irp number, 0, 1, 2, 3
        ldr     work\number, [\base, #\offset + 4 * \number]
    .endr
    .irp number, 0, 1, 2, 3
        eors    plane\number, work\number
    .endr
    .irp number, 0, 1, 2, 3
        ldr     work\number, [\base, #\offset + 16 + 4 * \number]
    .endr
    eor.w   plane4, plane4, work0
    eor.w   plane5, plane5, work1
    eor.w   plane6, plane6, work2
    eor.w   plane7, plane7, work3
.endm

// XORs work1..4 into one block's registers. Destroys the flags.
.macro ADD_WORK w0, w1, w2, w3
    eors    \w0, work1
    eors    \w1, work2
    eor.w   \w2, \w2, work3
    eor.w   \w3, \w3, work4
.endm

// XORs the round key at `cursor` into the planes, and steps over it. Destroys work1..4.
.macro ADD_NEXT_PLANES
    ldm.w   cursor!, {work1, work2, work3, work4}
    ADD_WORK plane0, plane1, plane2, plane3
    ldm.w   cursor!, {work1, work2, work3, work4}
    ADD_WORK plane4, plane5, plane6, plane7
.endm

// The same for the first or last round key, and both blocks' columns.
.macro ADD_NEXT_COLUMNS
    ldm.w   cursor!, {work1, work2, work3, work4}
    ADD_WORK plane0, plane1, plane2, plane3
    ADD_WORK plane4, plane5, plane6, plane7
.endm

// Fills both blocks' lanes of `low` from its low nibbles, and those of `high` from the high nibbles of `low`.
.macro SPLIT_PLANES low, high
    and     \high, \low, #0xf0f0f0f0
    eors    \low, \high
    orr     \low, \low, \low, lsl #4
    orr     \high, \high, \high, lsr #4
.endm

// Erases the scratch registers and `spill` bytes of spills, drops `frame` bytes, and returns 0.
.macro RETURN_ERASED frame, spill=SBOX_SPILL
    movs    work0, #0
    movs    work1, #0
    movs    work2, #0
    movs    work3, #0
    .set .Lslot, SPILL
    .rept \spill / 4
        str     work0, [sp, #.Lslot]
        .set .Lslot, .Lslot + 4
    .endr
    add     sp, #\frame
    mov     work4, work0
    pop     {r4-r11, lr}
    bx      lr
.endm

#endif
