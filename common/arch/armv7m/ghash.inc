/* Constant-time GHASH for Thumb-2, from integer multiplications of operands with holes.
 *
 * Splitting a word into four classes, each holding every fourth bit, leaves three spare bits for the carries of an
 * integer product, so its low bit in each nibble is the carry-less result (as in BearSSL). Two levels of Karatsuba
 * make nine 32-bit products a block. Reading blocks as big-endian integers turns the field into POLYVAL's and the
 * reduction into Montgomery's (RFC 8452, appendix A). ghash_key.c prepares the key to match.
 *
 * Each kernel defines LOW, HIGH and STRIDE: product n is at LOW + n * STRIDE and HIGH + n * STRIDE in its frame. */
#ifndef ALLAES_GHASH_INC
#define ALLAES_GHASH_INC
#include "ghash_field.inc"

key0    .req r4                         // the classes of one of the key's operands
key1    .req r5
key2    .req r6
key3    .req r7
low     .req r8                         // a carry-less product
high    .req r9
word    .req r12                        // in ghash_sums.inc and ghash_fours.S: one operand of one block
piece   .req lr                         // one of its classes

.equ OPERANDS, 9                        // w0, w1, w0^w1, w2, w3, w2^w3, and the XORs of those two triples
.equ POWERS, 16 * OPERANDS              // in the key, after the classes of H's operands: H^4, H^3, H^2 and H

.equ CLASS0, 0x11111111
.equ CLASS1, CLASS0 << 1
.equ CLASS2, CLASS0 << 2
.equ CLASS3, CLASS0 << 3

.macro SPLIT name                       // name0..3 = the classes of name3
    and.w   \name\()0, \name\()3, #CLASS0
    and.w   \name\()1, \name\()3, #CLASS1
    and.w   \name\()2, \name\()3, #CLASS2
    and.w   \name\()3, \name\()3, #CLASS3
.endm

// Stores the first eight operands of w0..w3, and leaves the ninth in `last`. Destroys w0, w1 and `scratch`.
.macro STORE_OPERANDS first, w0, w1, w2, w3, scratch, last
    str     \w0, [sp, #\first]
    str     \w1, [sp, #\first + STRIDE]
    str     \w2, [sp, #\first + 3 * STRIDE]
    str     \w3, [sp, #\first + 4 * STRIDE]
    eor.w   \scratch, \w0, \w1
    eor.w   \last, \w2, \w3
    eors    \w0, \w2
    eors    \w1, \w3
    str     \scratch, [sp, #\first + 2 * STRIDE]
    str     \last, [sp, #\first + 5 * STRIDE]
    str     \w0, [sp, #\first + 6 * STRIDE]
    str     \w1, [sp, #\first + 7 * STRIDE]
    eor.w   \last, \last, \scratch
.endm

/* Finishes the Karatsuba product of two operands and their XOR, from operand n on. Takes z0 and z1 = the low and
 * high words of the first product, gives z0..z3, and destroys r10 and r11. */
.macro COMBINE n, z0, z1, z2, z3
    ldr.w   r11, [sp, #LOW + (\n + 1) * STRIDE]
    ldr.w   \z3, [sp, #HIGH + (\n + 1) * STRIDE]
    ldr.w   r10, [sp, #LOW + (\n + 2) * STRIDE]
    ldr.w   \z2, [sp, #HIGH + (\n + 2) * STRIDE]
    eor.w   \z1, \z1, r11
    eor.w   \z2, \z2, \z1
    eor.w   \z2, \z2, \z3
    eor.w   \z1, \z1, r10
    eor.w   \z1, \z1, \z0
.endm

// r4..r7 = the next state, from product 0 in `low` and `high` and the others in the frame. Destroys r0..r11.
.macro COMBINE_AND_REDUCE
    COMBINE 0, low, high, r2, r3
    ldr     r4, [sp, #LOW + 3 * STRIDE]
    ldr     r5, [sp, #HIGH + 3 * STRIDE]
    COMBINE 3, r4, r5, r6, r7
    eors    r2, r4
    eors    r3, r5
    ldr     r4, [sp, #LOW + 6 * STRIDE]
    ldr     r5, [sp, #HIGH + 6 * STRIDE]
    COMBINE 6, r4, r5, r0, r1
    eors    r0, r2
    eors    r1, r3
    eors    r2, r4
    eors    r3, r5
    eor.w   r2, r2, low
    eor.w   r3, r3, high
    eor.w   r4, r0, r6                  // the 256-bit product is low, high, r2, r3 and r4..r7
    eor.w   r5, r1, r7
    eor.w   r3, r3, low, lsl #31        // what FOLD will drop
    eor.w   r3, r3, low, lsl #30
    eor.w   r3, r3, low, lsl #25
    FOLD    low, high, r2, r3
.endm

#endif
