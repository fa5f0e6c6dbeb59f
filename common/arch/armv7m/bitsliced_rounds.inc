/* What the two-block kernels share: the bottom of every stack frame, the S-box and AddRoundKey.
 *
 * Each middle round key is eight planes, in that round's phase. The fast profile goes through all four phases. The
 * others go back from phase 2 to phase 0, so that their loop of two rounds fits a 1 KB flash cache. */
#ifndef ALLAES_BITSLICED_ROUNDS_INC
#define ALLAES_BITSLICED_ROUNDS_INC
#include "bitsliced.inc"
#include "bitsliced_key.inc"
#include "sbox.gen.inc"

cursor  .req r0                         // just past the next round key, as they go down; work0 under another name

// The S-box needs all 14 registers, lr included. Internal routines push nothing, and use these slots of their caller.
.equ SBOX_RETURN, 0
.equ OUTER_RETURN, 4                    // for a routine that calls others
.equ CURSOR, 8
.equ LAST_CURSOR, 12                    // `cursor` when only one round key is left
.equ SPILL, 16                          // secret
.equ SHARED_FRAME, SPILL + SBOX_SPILL

#define PLANES plane0, plane1, plane2, plane3, plane4, plane5, plane6, plane7

// For an internal routine, which returns by RETURN_FROM.
.macro SAVE_RETURN slot
    str.w   lr, [sp, #\slot]
    SAVED_AT lr, \slot
.endm

.macro RETURN_FROM slot
    ldr.w   lr, [sp, #\slot]
    bx      lr
.endm

// What the rounds of a pair need besides the blocks, given the key in r1 and the offsets at which `cursor` starts and
// stops. Only `cursor` must be set again for a further pair. Destroys r1.
.macro START_PAIR start, stop
    addw    cursor, r1, #\start
    addw    r1, r1, #\stop
    str.w   r1, [sp, #LAST_CURSOR]
    PREPARE_SHIFT_ROWS work1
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

// MixColumns, and the eight words at sp + offset. Destroys work0..4, lr and the flags.
.macro MIX_AND_ADD_PLANES phase, offset
    MIX_COLUMNS \phase
    ADD_PLANES sp, \offset
.endm

// The same in phase 1 for planes that have only slot 3, where nothing wraps, and the words at work0 + offset. Also
// saves lr in OUTER_RETURN, which is free straight after a load.
.macro MIX_SLOT3_AND_ADD offset
    MIX_COLUMNS 0, next=9, opposite=18
    ldr.w   work1, [work0, #\offset]
    ldr.w   work2, [work0, #\offset + 4]
    ldr.w   work3, [work0, #\offset + 8]
    ldr.w   work4, [work0, #\offset + 12]
    str.w   lr, [sp, #OUTER_RETURN]
    ADD_WORK plane0, plane1, plane2, plane3
    ldr.w   work1, [work0, #\offset + 16]
    ldr.w   work2, [work0, #\offset + 20]
    ldr.w   work3, [work0, #\offset + 24]
    ldr.w   work4, [work0, #\offset + 28]
    ADD_WORK plane4, plane5, plane6, plane7
.endm

// XORs the round key below `cursor` into the planes, and steps over it. Destroys work1..4.
.macro ADD_NEXT_PLANES
    ldmdb   cursor!, {work1, work2, work3, work4}
    ADD_WORK plane4, plane5, plane6, plane7
    ldmdb   cursor!, {work1, work2, work3, work4}
    ADD_WORK plane0, plane1, plane2, plane3
.endm

// The same for the first or last round key, and both blocks' columns.
.macro ADD_NEXT_COLUMNS
    ldmdb   cursor!, {work1, work2, work3, work4}
    ADD_WORK plane0, plane1, plane2, plane3
    ADD_WORK plane4, plane5, plane6, plane7
.endm

// XORs `to_a` into a and `to_b` into b, and exchanges the two. Destroys lr.
.macro ADD_AND_EXCHANGE a, b, to_a, to_b
    eor.w   lr, \a, \to_a
    eor.w   \a, \b, \to_b
    mov     \b, lr
.endm

// The last three exchanges of TRANSPOSE_BLOCK, which here also swap w0 and w1 with w2 and w3, for free, by way of work2
// and work3. Without that, SHIFT_ROWS would give columns 2, 3, 0, 1.
.macro FINISH_TURNED_BLOCK w0, w1, w2, w3
    eor.w   work1, \w3, \w2, lsr #1
    and.w   work1, work1, #0x55555555
    eor.w   work2, \w2, work1, lsl #1
    eor.w   work3, \w3, work1
    eor.w   work1, work2, \w0, lsr #2
    and.w   work1, work1, #0x33333333
    eor.w   \w2, \w0, work1, lsl #2
    eor.w   \w0, work2, work1
    eor.w   work1, work3, \w1, lsr #2
    and.w   work1, work1, #0x33333333
    eor.w   \w3, \w1, work1, lsl #2
    eor.w   \w1, work3, work1
.endm

// From the planes of phase 1 to each block's columns.
.macro UNSLICE_TURNED
    SWAP_BITS plane0, plane4, 0x0f0f0f0f, 4
    SWAP_BITS plane1, plane5, 0x0f0f0f0f, 4
    SWAP_BITS plane2, plane6, 0x0f0f0f0f, 4
    SWAP_BITS plane3, plane7, 0x0f0f0f0f, 4
    SWAP_BITS plane0, plane1, 0x55555555, 1
    SWAP_BITS plane4, plane5, 0x55555555, 1
    FINISH_TURNED_BLOCK plane0, plane1, plane2, plane3
    FINISH_TURNED_BLOCK plane4, plane5, plane6, plane7
    SHIFT_ROWS plane0, plane1, plane2, plane3
    SHIFT_ROWS plane4, plane5, plane6, plane7
.endm

// From the planes after `rounds` rounds of the fast profile to each block's columns. Destroys work1..4.
.macro UNSLICE_PAIR rounds
    .if \rounds % 4
        UNSLICE_TURNED
    .else                               // they end in phase 3, so one ShiftRows is undone rather than done
        TRANSPOSE
        SHIFT_ROWS plane3, plane2, plane1, plane0
        SHIFT_ROWS plane7, plane6, plane5, plane4
    .endif
.endm

// Fills both blocks' lanes of `low` from its low nibbles, and those of `high` from the high nibbles of `low`.
.macro SPLIT_PLANES low, high
    and.w   \high, \low, #0xf0f0f0f0
    eors    \low, \high
    orr.w   \low, \low, \low, lsl #4
    orr.w   \high, \high, \high, lsr #4
.endm

// Overwrites the S-box's spills with `reg`, which must be public.
.macro ERASE_SPILLS reg
    .set .Lslot, SPILL
    .rept SBOX_SPILL / 4
        str     \reg, [sp, #.Lslot]
        .set .Lslot, .Lslot + 4
    .endr
.endm

#ifdef ALLAES_HAS_TUNED_LAYERS
#include "m7_m33/pair_layers.inc"
#endif

#endif
