/* The linear layers of AES on two fixsliced blocks. docs/bitsliced.md explains the method.
 *
 * Plane i holds bit i of all 32 bytes, at bit 8 * row + 4 * block + slot. ShiftRows is skipped, and each skip adds 1
 * to the phase: in phase p, column c of a row is in slot (c + p * row + 3) mod 4. Round t mixes in phase t - 1.
 *
 * 32-bit opcodes that straddle words stall after a load or a store, so each macro has an even number of 16-bit ones. */
#ifndef ALLAES_BITSLICED_INC
#define ALLAES_BITSLICED_INC

plane0  .req r4                         // before TRANSPOSE, plane0..3 are the slots of block 0, row 0 in the low byte
plane1  .req r5
plane2  .req r6
plane3  .req r7
plane4  .req r8                         // and plane4..7 those of block 1
plane5  .req r9
plane6  .req r10
plane7  .req r11
work0   .req r0                         // no macro in this file touches work0 or lr
work1   .req r1
work2   .req r2
work3   .req r3
work4   .req r12                        // a linker's veneer may destroy it, so nothing is passed in it

// Exchanges the bits of `low` under `mask` with the bits of `high` that lie `distance` above them. With xor=eors, one
// opcode may be of 16 bits.
.macro SWAP_BITS high, low, mask, distance, scratch=work1, xor=eor.w
    eor.w   \scratch, \low, \high, lsr #\distance
    and.w   \scratch, \scratch, #\mask
    \xor    \low, \low, \scratch
    eor.w   \high, \high, \scratch, lsl #\distance
.endm

// Turns one block's slots into half-planes, and back: plane i is in the low nibbles of word i, and plane i + 4 in the
// high ones.
.macro TRANSPOSE_BLOCK w0, w1, w2, w3, scratch=work1, xor=eor.w
    SWAP_BITS \w0, \w1, 0x55555555, 1, \scratch, \xor
    SWAP_BITS \w2, \w3, 0x55555555, 1, \scratch, \xor
    SWAP_BITS \w0, \w2, 0x33333333, 2, \scratch, \xor
    SWAP_BITS \w1, \w3, 0x33333333, 2, \scratch, \xor
.endm

// Turns both blocks' slots into planes, and back. Destroys work1.
.macro TRANSPOSE
    SWAP_BITS plane0, plane1, 0x55555555, 1
    SWAP_BITS plane2, plane3, 0x55555555, 1
    SWAP_BITS plane4, plane5, 0x55555555, 1
    SWAP_BITS plane6, plane7, 0x55555555, 1
    SWAP_BITS plane0, plane2, 0x33333333, 2
    SWAP_BITS plane1, plane3, 0x33333333, 2
    SWAP_BITS plane4, plane6, 0x33333333, 2
    SWAP_BITS plane5, plane7, 0x33333333, 2
    SWAP_BITS plane0, plane4, 0x0f0f0f0f, 4
    SWAP_BITS plane1, plane5, 0x0f0f0f0f, 4
    SWAP_BITS plane2, plane6, 0x0f0f0f0f, 4
    SWAP_BITS plane3, plane7, 0x0f0f0f0f, 4
.endm

// Needed once before SHIFT_ROWS: sets the GE flags, so that `sel` takes the even rows from its first operand.
.macro PREPARE_SHIFT_ROWS scratch
#ifdef __ARM_FEATURE_DSP
    mov.w   \scratch, #0x00ff00ff
    uadd8   \scratch, \scratch, \scratch
#endif
.endm

// Word i takes each row from word i + 1 + row; with the words in reverse order, it is the inverse. It turns columns
// 0, 1, 2, 3 into the slots of phase 3, and the slots of phase 1 into columns 2, 3, 0, 1. Destroys work1..4.
.macro SHIFT_ROWS w0, w1, w2, w3
#ifdef __ARM_FEATURE_DSP
    pkhbt   work1, \w1, \w3
    pkhbt   work2, \w2, \w0
    pkhbt   work3, \w3, \w1
    pkhbt   work4, \w0, \w2
    sel     \w0, work1, work2
    sel     \w1, work2, work3
    sel     \w2, work3, work4
    sel     \w3, work4, work1
#else
    mov.w   work1, \w3                  // three rows move on a word, then two, then one; one copy opens all three rings
    bfi     \w3, \w2, #0, #24
    bfi     \w2, \w1, #0, #24
    bfi     \w1, \w0, #0, #24
    bfi     \w0, work1, #0, #24
    bfi     \w0, \w3, #0, #16
    bfi     \w3, \w2, #0, #16
    bfi     \w2, \w1, #0, #16
    bfi     \w1, work1, #0, #16
    bfi     \w1, \w0, #0, #8
    bfi     \w0, \w3, #0, #8
    bfi     \w3, \w2, #0, #8
    bfi     \w2, work1, #0, #8
#endif
.endm

// With R the move to the next row of each column, sum = (1 + R) plane and plane = (R + R^2 + R^3) plane. The second
// result is left to be rotated right by .Lturn, which ADD_CARRY does for free. Destroys work1.
.macro MIX_PLANE plane, sum, phase, next, opposite
    .if \phase == 0
        .set .Lturn, \next
        eor.w   \sum, \plane, \plane, ror #\next
        eor.w   \plane, \plane, \sum, ror #\opposite - \next
    .else
        .set .Lwrapping, 0x11111111 * ((1 << \phase) - 1)   // the slots that R carries round the end of their nibble
        bic.w   \sum, \plane, #.Lwrapping
        and.w   work1, \plane, #.Lwrapping
        eor.w   work1, \sum, work1, ror #28
        eor.w   \sum, \plane, work1, ror #8 + \phase
        .if \phase == 2
            .set .Lturn, 10
            eor.w   \plane, work1, \sum, ror #6
        .else
            .set .Lturn, 0
            eor.w   work1, \sum, \sum, ror #18              // whole columns' sums: right in slots 0 and 1 only,
            and.w   work1, work1, #0x33333333               // but equal to those two rows and two slots away
            eors    \plane, work1
            eor.w   \plane, \plane, work1, ror #14
        .endif
    .endif
.endm

// Finishes a plane of MIX_PLANE with the sum of the plane below, which is the doubling.
.macro ADD_CARRY plane, carry
    .if .Lturn
        eor.w   \plane, \carry, \plane, ror #.Lturn
    .else
        eors    \plane, \carry
    .endif
.endm

// MixColumns, which is 2 (1 + R) + R + R^2 + R^3, in 27, 75, 51 or 75 cycles. Destroys work1..4 and the flags.
// Where no slot that matters wraps, R and R^2 are plain rotations in any phase: give those, and phase 0.
.macro MIX_COLUMNS phase, next=8, opposite=16
    MIX_PLANE plane7, work3, \phase, \next, \opposite
    MIX_PLANE plane0, work4, \phase, \next, \opposite
    ADD_CARRY plane0, work3
    MIX_PLANE plane1, work2, \phase, \next, \opposite
    ADD_CARRY plane1, work4
    MIX_PLANE plane2, work4, \phase, \next, \opposite
    ADD_CARRY plane2, work2
    MIX_PLANE plane3, work2, \phase, \next, \opposite
    ADD_CARRY plane3, work4
    MIX_PLANE plane4, work4, \phase, \next, \opposite
    ADD_CARRY plane4, work2
    MIX_PLANE plane5, work2, \phase, \next, \opposite
    ADD_CARRY plane5, work4
    MIX_PLANE plane6, work4, \phase, \next, \opposite
    ADD_CARRY plane6, work2
    ADD_CARRY plane7, work4
    eors    plane1, work3               // the doubling's reduction, x^8 = x^4 + x^3 + x + 1
    eors    plane3, work3
    eors    plane4, work3
.endm

// Adds 2 to the phase of the planes. Destroys work1, work2 and the flags.
.macro SHIFT_PLANES_TWICE
    mov.w   work2, #0x33003300
    .irp plane, plane0, plane1, plane2, plane3, plane4, plane5, plane6, plane7
        eor.w   work1, \plane, \plane, lsr #2
        ands    work1, work2
        eors    \plane, work1
        eor.w   \plane, \plane, work1, lsl #2
    .endr
.endm

#endif
