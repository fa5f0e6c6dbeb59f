/* The constant-time engine's key schedule, for both kernels, both directions and all three sizes.
 *
 * A first pass expands the key as FIPS 197 does, into the place of the one-block kernel's round keys. A second, in
 * bitsliced_key_slicing.S, slices each middle round key for both kernels. bitsliced_key.inc shows the result. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#include "bitsliced_one.inc"
#ifdef ALLAES_HAS_TUNED_LAYERS
#include "m7_m33/tuned_two_lane_sbox_plain.gen.inc"
#define TWO_LANE_SBOX_PLAIN TUNED_TWO_LANE_SBOX_PLAIN
#else
#include "two_lane_sbox_plain.gen.inc"
#endif

rcon    .req r11                        // in the top byte
nibbles .req lr                         // 0xf0f0

.equ SBOX_CONSTANTS, 0x63636363

// Moves the low nibbles of all four bytes into the low half of sum0, or back. Destroys sum2.
.macro SWAP_NIBBLES
    eor.w   sum2, sum0, sum0, lsr #12
    and.w   sum2, sum2, nibbles
    eors    sum0, sum2
    eor.w   sum0, sum0, sum2, lsl #12
.endm

// sum0 = SubWord(sum0) ^ SBOX_CONSTANTS. The idle lanes hold 0, which the circuit keeps. Destroys r1..r9 and r12.
.macro SUB_WORD
    SWAP_NIBBLES
    mov.w   word0, #0x11111111
    .irp bit, 1, 2, 3
        and.w   word\bit, word0, sum0, lsr #\bit
    .endr
    ands    word0, sum0
    TWO_LANE_SBOX_PLAIN WORDS, SUMS, EXTRAS
    orr.w   sum0, word0, word1, lsl #1
    orr.w   sum0, sum0, word2, lsl #2
    orr.w   sum0, sum0, word3, lsl #3
    SWAP_NIBBLES
.endm

/* Every word of the first pass is stored with the S-box's constant added. In a running XOR of such words, the constant
 * then cancels in every other one. `next_key` is at the oldest word that is still needed. */

// Given SUB_WORD's result in sum0, makes four words `distance` bytes on, and leaves the last one's true value in sum0.
.macro NEXT_FOUR_WORDS distance, rotated
    ldm.w   next_key!, {column0, column1, column2, column3}
    .if \rotated
        eor.w   column0, column0, sum0, ror #8
        eor.w   column0, column0, rcon, lsr #24
    .else
        eors    column0, sum0
    .endif
    eors    column1, column0
    eors    column2, column1
    eors    column3, column2
    eor.w   column0, column0, #SBOX_CONSTANTS
    eor.w   column2, column2, #SBOX_CONSTANTS
    eor.w   sum0, column3, #SBOX_CONSTANTS
#ifdef ALLAES_PROFILE_FAST
    .irp number, 0, 1, 2, 3
        str.w   column\number, [next_key, #\distance - 16 + 4 * \number]
    .endr
#else
    strd    column0, column1, [next_key, #\distance - 16]
    strd    column2, column3, [next_key, #\distance - 8]
#endif
.endm

/* allaes{128,192,256}_setkey: expand a key, with no table.
 * args:    r0 key[{480,576,672}] write, r1 bytes[{16,24,32}] read
 * returns: nothing
 * needs:   key word-aligned
 * overlap: none
 * secret:  key, bytes
 * timing:  constant
 * stack:   44 bytes; secrets erased on return */
/* allaes{128,192,256}_dec_setkey: the same function under another name.
 * args:    r0 key[{480,576,672}] write, r1 bytes[{16,24,32}] read
 * returns: nothing
 * needs:   key word-aligned
 * overlap: none
 * secret:  key, bytes
 * timing:  constant
 * stack:   44 bytes; secrets erased on return */
.irp bits, 128, 192, 256
FUNCTION allaes\bits\()_setkey
ENTRY_POINT allaes\bits\()_dec_setkey
    PUSH_REGS r4-r11, lr
    mov     next_key, r0
    add.w   sum3, r0, #FIRST_KEY_\bits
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
    movw    nibbles, #0xf0f0
    .if \bits == 256
        b.w     1f
    .endif

    .balign 4
    .if \bits == 256
2:      NEXT_FOUR_WORDS 32, rotated=0
    .endif
1:  SUB_WORD                            // rcon counts the steps: 10, 8 or 7 of them
    .if \bits == 128
        NEXT_FOUR_WORDS 16, rotated=1
        lsls.w  rcon, rcon, #1
        bcs     2f
        cmp.w   rcon, #0x6c000000
        bne.w   1b
    .elseif \bits == 192
        NEXT_FOUR_WORDS 24, rotated=1
        lsls.w  rcon, rcon, #1
        bcs     3f
        ldm     next_key!, {column1, column2}
        eors    column1, column3
        eors    column2, column1
        eor.w   column1, column1, #SBOX_CONSTANTS
        eor.w   sum0, column2, #SBOX_CONSTANTS
        strd    column1, column2, [next_key, #16]
        b       1b
    .else
        eor.w   rcon, rcon, #1          // its low bit marks every other word, which is neither rotated nor given rcon
        lsrs.w  sum1, rcon, #1
        bcc     2b
        NEXT_FOUR_WORDS 32, rotated=1
        adds.w  rcon, rcon, rcon
        sub.w   rcon, rcon, #1
        bpl     1b
    .endif

3:  addw    end_key, next_key, #FIRST_KEY_\bits - LAST_KEY_END_\bits + \bits / 8
    subw    next_key, end_key, #FIRST_KEY_\bits
    b.w     allaes_bitsliced_slice_keys
    .if \bits == 128
2:      mov.w   rcon, #0x1b000000
        b.w     1b
    .endif
END_FUNCTION allaes\bits\()_setkey
END_FUNCTION allaes\bits\()_dec_setkey
.endr

#endif
