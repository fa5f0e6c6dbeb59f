/* The constant-time engine's key schedule, for both kernels, both directions and all three sizes.
 *
 * A first pass expands the key as FIPS 197 does, into the place of the one-block kernel's round keys. A second slices
 * each middle round key for both kernels. bitsliced_key.inc shows the result. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#include "bitsliced_one.inc"
#include "two_lane_key_to_tower.gen.inc"
#include "two_lane_sbox_plain.gen.inc"

rcon    .req r11                        // in the top byte
planes  .req r11                        // later, where the last planes were stored

.equ SBOX_CONSTANTS, 0x63636363

// Moves the low nibbles of all four bytes into the low half of sum0, or back. Destroys sum1 and sum2.
.macro SWAP_NIBBLES
    movw    sum1, #0xf0f0
    eor.w   sum2, sum0, sum0, lsr #12
    ands    sum2, sum1
    eors    sum0, sum2
    eor.w   sum0, sum0, sum2, lsl #12
.endm

// sum0 = SubWord(sum0) ^ SBOX_CONSTANTS. The idle lanes hold 0, which the circuit keeps. Destroys r1..r9 and r12.
.macro SUB_WORD
    SWAP_NIBBLES
    mov.w   sum1, #0x11111111
    and.w   word0, sum1, sum0
    .irp bit, 1, 2, 3
        and.w   word\bit, sum1, sum0, lsr #\bit
    .endr
    TWO_LANE_SBOX_PLAIN WORDS, SUMS, EXTRAS
    orr.w   sum0, word0, word1, lsl #1
    orr.w   sum0, sum0, word2, lsl #2
    orr.w   sum0, sum0, word3, lsl #3
    SWAP_NIBBLES
.endm

FUNCTION allaes_bitsliced_sub_word
    SUB_WORD
    bx      lr
END_FUNCTION allaes_bitsliced_sub_word

/* Every word of the first pass is stored with the S-box's constant added. In a running XOR of such words, the constant
 * then cancels in every other one. `next_key` is at the oldest word that is still needed. */

// Given SUB_WORD's result in sum0, makes four words `distance` bytes on, and leaves the last one's true value in sum0.
.macro NEXT_FOUR_WORDS distance, rotated
    .irp number, 0, 1, 2, 3
        ldr.w   column\number, [next_key, #4 * \number]
    .endr
    .if \rotated
        eor.w   column0, column0, sum0, ror #8
        eor.w   column0, column0, rcon, lsr #24
    .else
        eor.w   column0, column0, sum0
    .endif
    eors    column1, column0
    eors    column2, column1
    add.w   next_key, next_key, #16
    eor.w   column3, column3, column2
    eor.w   column0, column0, #SBOX_CONSTANTS
    eor.w   column2, column2, #SBOX_CONSTANTS
    eor.w   sum0, column3, #SBOX_CONSTANTS
    .irp number, 0, 1, 2, 3
        str.w   column\number, [next_key, #\distance - 16 + 4 * \number]
    .endr
.endm

/* allaes{128,192,256}_setkey: expand a key, with no table.
 * args:    r0 key[{480,576,672}] write, r1 bytes[{16,24,32}] read
 * returns: nothing
 * needs:   key word-aligned
 * overlap: none
 * secret:  key, bytes
 * timing:  constant
 * stack:   36 bytes; secrets erased on return */
/* allaes{128,192,256}_dec_setkey: the same function under another name.
 * args:    r0 key[{480,576,672}] write, r1 bytes[{16,24,32}] read
 * returns: nothing
 * needs:   key word-aligned
 * overlap: none
 * secret:  key, bytes
 * timing:  constant
 * stack:   36 bytes; secrets erased on return */
.irp bits, 128, 192, 256
FUNCTION allaes\bits\()_setkey
ENTRY_POINT allaes\bits\()_dec_setkey
    PUSH_REGS r4-r11, lr
    mov     next_key, r0
    add.w   sum3, r0, #KEY_SIZE_\bits - COLUMN_KEY_SIZE
    .irp number, 0, 1, 2, 3
        LOAD_WORD column\number, r1, (4*\number), sum2
    .endr
    stm     sum3!, {column0, column1, column2, column3}
    .irp number, 0, 1, 2, 3
        eor.w   column\number, column\number, #SBOX_CONSTANTS
    .endr
    stm     r0!, {column0, column1, column2, column3}
    .rept \bits / 64 - 2                // the words of the key beyond four
        LOAD_WORD column2, r1, 16, sum2
        LOAD_WORD column3, r1, 20, sum2
        adds    r1, #8
        eor.w   column2, column2, #SBOX_CONSTANTS
        eor.w   column3, column3, #SBOX_CONSTANTS
        stm     r0!, {column2, column3}
    .endr
    eor.w   sum0, column3, #SBOX_CONSTANTS
    mov.w   rcon, #0x01000000

    .balign 4
1:
    .if \bits == 128
        SUB_WORD
        NEXT_FOUR_WORDS 16, rotated=1
        lsls.w  rcon, rcon, #1
        bcs.w   2f
        cmp.w   rcon, #0x6c000000
        bne.w   1b
    .else
        bl      allaes_bitsliced_sub_word
        NEXT_FOUR_WORDS (\bits/8), rotated=1
        lsls.w  rcon, rcon, #1
        .if \bits == 192
            bcs     3f
            ldm     next_key!, {column1, column2}
            eors    column1, column3
            eors    column2, column1
            eor.w   column1, column1, #SBOX_CONSTANTS
            eor.w   sum0, column2, #SBOX_CONSTANTS
            strd    column1, column2, [next_key, #16]
        .else
            bmi     3f
            bl      allaes_bitsliced_sub_word
            NEXT_FOUR_WORDS 32, rotated=0
        .endif
        b       1b
    .endif

3:  addw    planes, next_key, #KEY_SIZE_\bits - LAST_KEY_\bits + \bits / 8 - 2 * COLUMN_KEY_SIZE
    subw    next_key, planes, #KEY_SIZE_\bits - COLUMN_KEY_SIZE
    b.w     allaes_bitsliced_slice_keys
    .if \bits == 128
2:      mov.w   rcon, #0x1b000000
        b.w     1b
    .endif
END_FUNCTION allaes\bits\()_setkey
END_FUNCTION allaes\bits\()_dec_setkey
.endr

// Loads the columns of the round key at `next_key`, from column `first` on.
.macro LOAD_COLUMNS first, w0, w1, w2, w3
    ldr     \w0, [next_key, #4 * \first]
    ldr     \w1, [next_key, #4 * ((\first + 1) % 4)]
    ldr     \w2, [next_key, #4 * ((\first + 2) % 4)]
    ldr     \w3, [next_key, #4 * ((\first + 3) % 4)]
.endm

.macro SLICE_KEY even_phase
    bl      .Lslice
#ifndef ALLAES_PROFILE_FAST
    bl      .Lplanes_of_phase_\even_phase
#endif
.endm

#ifdef __ARM_FEATURE_DSP
halved0 .req extra0                     // where SWAP_HALVES takes what it leaves in sum0 and sum2
halved2 .req extra1
#else
halved0 .req sum0
halved2 .req sum2
#endif

/* The second pass, with `next_key` at the start of the key and `planes` at the first round key, at its end. */
FUNCTION allaes_bitsliced_slice_keys
    IN_FRAME 0, r4-r11, lr
    PREPARE_SHIFT_ROWS sum0
    ldm     planes, {SUMS}
    ror.w   sum1, sum1, #8
    ror.w   sum2, sum2, #8
    ror.w   sum3, sum3, #16
    stm     next_key!, {SUMS}
    b.w     .Lphase_0

1:  LOAD_COLUMNS 2, plane0, plane1, plane2, plane3
    SHIFT_ROWS plane3, plane2, plane1, plane0
    SLICE_KEY 0
    LOAD_COLUMNS 1, even0, even1, odd0, odd1
    UNSLICE_BYTES                       // which is two phases on
    SLICE_KEY 2
    sub.w   sum0, planes, next_key
    cmp     sum0, #COLUMN_KEY_SIZE
    beq     2f
    ldm     next_key, {plane0, plane1, plane2, plane3}
    SHIFT_ROWS plane0, plane1, plane2, plane3
    SLICE_KEY 2
.Lphase_0:
    LOAD_COLUMNS 1, plane0, plane1, plane2, plane3
    SLICE_KEY 0
    sub.w   sum0, planes, next_key
    cmp     sum0, #COLUMN_KEY_SIZE
    bne     1b
2:  movs    r0, #0
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    mov     r12, r0
    POP_REGS r4-r11, lr
    bx      lr

// Given a round key's slots in plane0..3, stores its words and its planes.
    .balign 4
    IN_FRAME 0, r4-r11, lr
.Lslice:
    ror.w   halved0, plane0, #24        // each byte moves to the number of the column that it entered in
    ror.w   sum1, plane1, #16
    ror.w   halved2, plane2, #8
    mov.w   sum3, plane3
    SWAP_BITS halved0, sum1, 0x55555555, 1, extra2
    SWAP_BITS halved2, sum3, 0x55555555, 1, extra2
    SWAP_BITS halved0, halved2, 0x33333333, 2, extra2
    SWAP_BITS sum1, sum3, 0x33333333, 2, extra2
    SWAP_HALVES sum0, sum1, halved0, sum1, extra2
    SWAP_HALVES sum2, sum3, halved2, sum3, extra2
    SWAP_BITS sum0, sum1, 0x00ff00ff, 8, extra2
    SWAP_BITS sum2, sum3, 0x00ff00ff, 8, extra2
    SWAP_BITS sum0, sum1, 0x0f0f0f0f, 4, extra2
    SWAP_BITS sum2, sum3, 0x0f0f0f0f, 4, extra2
    TWO_LANE_KEY_TO_TOWER SUMS, EXTRAS
    stm     next_key!, {SUMS}
#ifndef ALLAES_PROFILE_FAST
    bx      lr
.Lplanes_of_phase_2:                    // and of phase 3: these profiles have gone two phases back
    SWAP_BITS plane0, plane2, 0xff00ff00, 0, sum0, eors
    SWAP_BITS plane1, plane3, 0xff00ff00, 0, sum0, eors
.Lplanes_of_phase_0:
#endif
    SWAP_BITS plane0, plane1, 0x55555555, 1, sum0, eors
    SWAP_BITS plane2, plane3, 0x55555555, 1, sum0, eors
    SWAP_BITS plane0, plane2, 0x33333333, 2, sum0, eors
    SWAP_BITS plane1, plane3, 0x33333333, 2, sum0, eors
    .irp bit, 0, 1, 2, 3                // both blocks' lanes get the same
        and.w   sum\bit, plane\bit, #0x0f0f0f0f
        eors    plane\bit, sum\bit
        orr.w   sum\bit, sum\bit, sum\bit, lsl #4
        orr.w   plane\bit, plane\bit, plane\bit, lsr #4
    .endr
    stmdb   planes!, {SUMS, plane0, plane1, plane2, plane3}
    bx      lr
END_FUNCTION allaes_bitsliced_slice_keys

#endif
