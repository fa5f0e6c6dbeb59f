/* GHASH for Thumb-2, from integer multiplications of operands with holes.
 *
 * Splitting a word into four classes, each holding every fourth bit, leaves three spare bits for the carries of an
 * integer product, so its low bit in each nibble is the carry-less result (as in BearSSL). Two levels of Karatsuba
 * make nine 32-bit products a block. Blocks are read as big-endian integers, which turns the field into POLYVAL's
 * and the reduction into Montgomery's (RFC 8452, appendix A). ghash_key.c prepares the key to match. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M

data0   .req r0                         // the classes of one Karatsuba operand; data1..3 follow
data1   .req r1
data2   .req r2
data3   .req r3
key0    .req r4                         // the classes of the matching key operand
key1    .req r5
key2    .req r6
key3    .req r7
low     .req r8                         // their carry-less product
high    .req r9
sum_lo  .req r10                        // integer sums of one class, dead between macros
sum_hi  .req r11
keys    .req r12                        // live for the whole call
slot    .req lr                         // looped form only: the operand being multiplied

/* The operands, in order, are w0, w1, w0^w1, w2, w3, w2^w3, and the XORs of those two triples. */
.equ OPERANDS, 9
.equ LOW, 0                             // an operand, then the low word of its product
.equ HIGH, LOW + 4 * OPERANDS
.equ SECRET_BYTES, HIGH + 4 * OPERANDS
.equ STATE, SECRET_BYTES
.equ INPUT, STATE + 4
.equ BLOCKS, INPUT + 4
.equ FRAME, BLOCKS + 4

.equ CLASS0, 0x11111111
.equ CLASS1, CLASS0 << 1
.equ CLASS2, CLASS0 << 2
.equ CLASS3, CLASS0 << 3

.macro SPLIT                            // data0..3 = the classes of data3
    and.w   data0, data3, #CLASS0
    and.w   data1, data3, #CLASS1
    and.w   data2, data3, #CLASS2
    and.w   data3, data3, #CLASS3
.endm

#if defined(__ARM_FEATURE_DSP)
/* Cores with the DSP extension have a long multiply of fixed duration.
 *
 * A nibble counts to 15, and one product adds up to 8 to the nibble at its peak, less to either side. The peak is
 * at bit 28 + i + j for classes i and j, so two products whose peaks are a nibble apart fit in one sum. Two with the
 * same peak do not, but each peak's count reaches into the high word, and masking that word alone makes room. */
.macro LONG_CLASS mask, xa, ka, xb, kb, xc, kc, xd, kd, same_peak=0   // low, high |= one class of the product
    umull   sum_lo, sum_hi, \xa, \ka
  .if \same_peak
    and.w   sum_hi, sum_hi, #\mask
  .endif
    umlal   sum_lo, sum_hi, \xb, \kb
    and.w   sum_lo, sum_lo, #\mask
    and.w   sum_hi, sum_hi, #\mask
    umlal   sum_lo, sum_hi, \xc, \kc
    and.w   sum_hi, sum_hi, #\mask
    umlal   sum_lo, sum_hi, \xd, \kd
    and.w   sum_lo, sum_lo, #\mask
    and.w   sum_hi, sum_hi, #\mask
    orr.w   low, low, sum_lo
    orr.w   high, high, sum_hi
.endm

.macro PRODUCT                          // low, high = data * key; destroys sum_lo and sum_hi
    umull   low, high, data0, key1      // class 1 has two products at each peak, so it is two whole sums
    umlal   low, high, data2, key3
    umull   sum_lo, sum_hi, data1, key0
    umlal   sum_lo, sum_hi, data3, key2
    eor.w   low, low, sum_lo
    eor.w   high, high, sum_hi
    and.w   low, low, #CLASS1
    and.w   high, high, #CLASS1
    LONG_CLASS CLASS0, data0, key0, data1, key3, data2, key2, data3, key1
    LONG_CLASS CLASS2, data3, key3, data0, key2, data1, key1, data2, key0
    LONG_CLASS CLASS3, data0, key3, data1, key2, data2, key1, data3, key0, same_peak=1
.endm
#else
/* The Cortex-M3's long multiply ends early on small operands, so only `mul` is safe. The high word of a product is
 * the low word of the product of the bit-reversed operands, reversed again. */
.macro SHORT_CLASS sum, mask, xa, ka, xb, kb, xc, kc, xd, kd, merge     // destroys sum_hi
    mul     \sum, \xa, \ka
    mul     sum_hi, \xb, \kb
    eor.w   \sum, \sum, sum_hi
    mul     sum_hi, \xc, \kc
    eor.w   \sum, \sum, sum_hi
    mul     sum_hi, \xd, \kd
    eor.w   \sum, \sum, sum_hi
    and.w   \sum, \sum, #\mask
  .ifnb \merge
    orr.w   \merge, \merge, \sum
  .endif
.endm

.macro PRODUCT                          // low, high = data * key; destroys both operands, sum_lo and sum_hi
    SHORT_CLASS low,    CLASS0, data0, key0, data1, key3, data2, key2, data3, key1
    SHORT_CLASS sum_lo, CLASS1, data0, key1, data1, key0, data2, key3, data3, key2, low
    SHORT_CLASS sum_lo, CLASS2, data0, key2, data1, key1, data2, key0, data3, key3, low
    SHORT_CLASS sum_lo, CLASS3, data0, key3, data1, key2, data2, key1, data3, key0, low
  .irp piece, data0, data1, data2, data3, key0, key1, key2, key3
    rbit    \piece, \piece              // class i becomes class 3 - i
  .endr
    SHORT_CLASS high,   CLASS0, data3, key3, data2, key0, data1, key1, data0, key2
    SHORT_CLASS sum_lo, CLASS1, data3, key2, data2, key3, data1, key0, data0, key1, high
    SHORT_CLASS sum_lo, CLASS2, data3, key1, data2, key2, data1, key3, data0, key0, high
    SHORT_CLASS sum_lo, CLASS3, data3, key0, data2, key1, data1, key2, data0, key3, high
    rbit    high, high
    lsr.w   high, high, #1
.endm
#endif

/* Multiplies operand 8 (in data3) and those on the stack. The product of operand 0 stays in low and high. */
#if defined(__ARM_FEATURE_DSP) && defined(ALLAES_PROFILE_FAST)
.macro PRODUCTS
  .irp n, 8, 7, 6, 5, 4, 3, 2, 1, 0
    ldr.w   key0, [keys, #16 * \n]      // single loads pipeline with the store that follows; ldm does not
    ldr.w   key1, [keys, #16 * \n + 4]
    ldr.w   key2, [keys, #16 * \n + 8]
    ldr.w   key3, [keys, #16 * \n + 12]
  .if \n < 8
    ldr.w   data3, [sp, #LOW + 4 * \n]
    str.w   low, [sp, #LOW + 4 * \n + 4]
    str.w   high, [sp, #HIGH + 4 * \n + 4]
  .endif
    SPLIT
    PRODUCT
  .endr
.endm
#else
.macro PRODUCTS
    add.w   slot, sp, #4 * (OPERANDS - 1)
    add.w   keys, keys, #16 * OPERANDS
    b.w     3f
2:  ldr     data3, [slot, #LOW - 4]
    str.w   low, [slot, #LOW]
    str.w   high, [slot, #HIGH]
    sub.w   slot, slot, #4
3:  ldmdb   keys!, {key0, key1, key2, key3}
    SPLIT
    PRODUCT
    cmp     sp, slot
    bne.w   2b
.endm
#endif

/* Finishes the Karatsuba product of two operands and their XOR, from operand n on. Takes z0 and z1 = the low and
 * high words of the first product, gives z0..z3, and destroys sum_lo and slot. */
.macro COMBINE n, z0, z1, z2, z3
    ldr.w   slot, [sp, #LOW + 4 * \n + 4]
    ldr.w   \z3, [sp, #HIGH + 4 * \n + 4]
    ldr.w   sum_lo, [sp, #LOW + 4 * \n + 8]
    ldr.w   \z2, [sp, #HIGH + 4 * \n + 8]
    eor.w   \z1, \z1, slot
    eor.w   \z2, \z2, \z1
    eor.w   \z2, \z2, \z3
    eor.w   \z1, \z1, sum_lo
    eor.w   \z1, \z1, \z0
.endm

.macro FOLD word, plus3, plus4          // one word of the reduction by x^128 + x^127 + x^126 + x^121 + 1
    eor.w   \plus3, \plus3, \word, lsl #31
    eor.w   \plus3, \plus3, \word, lsl #30
    eor.w   \plus3, \plus3, \word, lsl #25
    eor.w   \plus4, \plus4, \word
    eor.w   \plus4, \plus4, \word, lsr #1
    eor.w   \plus4, \plus4, \word, lsr #2
    eor.w   \plus4, \plus4, \word, lsr #7
.endm

/* allaes_ghash: for each block, state = (state XOR block) * H.
 * args:    r0 state[16] update, r1 key[144] read, r2 in[16*blocks] read, r3 blocks
 * needs:   blocks >= 1; state and key word-aligned
 * secret:  state, key, in
 * timing:  constant
 * stack:   120 bytes; secrets erased on return */
FUNCTION allaes_ghash
    push.w  {r4-r11, lr}
    sub     sp, #FRAME
    mov     keys, r1
    str     r0, [sp, #STATE]
    str     r3, [sp, #BLOCKS]
    mov     slot, r2
    ldr     r7, [r0]                    // between blocks, r4..r7 hold the state, least significant word first
    ldr     r6, [r0, #4]
    ldr     r5, [r0, #8]
    ldr     r4, [r0, #12]
  .irp word, r4, r5, r6, r7
    rev     \word, \word
  .endr
    .balign 4
1:  ldr.w   r0, [slot, #12]
    ldr.w   r1, [slot, #8]
    ldr.w   r2, [slot, #4]
    ldr.w   r3, [slot], #16
    str.w   slot, [sp, #INPUT]
  .irp word, r0, r1, r2, r3
    rev     \word, \word
  .endr
    eors    r4, r0
    eors    r5, r1
    eors    r6, r2
    eors    r7, r3
    str     r4, [sp, #LOW]
    str     r5, [sp, #LOW + 4]
    str     r6, [sp, #LOW + 12]
    str     r7, [sp, #LOW + 16]
    eor.w   r0, r4, r5
    eor.w   r1, r6, r7
    eors    r4, r6
    eors    r5, r7
    str     r0, [sp, #LOW + 8]
    str     r1, [sp, #LOW + 20]
    str     r4, [sp, #LOW + 24]
    str     r5, [sp, #LOW + 28]
    eor.w   data3, r0, r1

    PRODUCTS

    /* The 256-bit product: low, high, r2, r3 and r4..r7. */
    COMBINE 0, low, high, r2, r3
    ldr     r4, [sp, #LOW + 12]
    ldr     r5, [sp, #HIGH + 12]
    COMBINE 3, r4, r5, r6, r7
    eors    r2, r4
    eors    r3, r5
    ldr     r4, [sp, #LOW + 24]
    ldr     r5, [sp, #HIGH + 24]
    COMBINE 6, r4, r5, r0, r1
    eors    r0, r2
    eors    r1, r3
    eors    r2, r4
    eors    r3, r5
    eor.w   r2, r2, low
    eor.w   r3, r3, high
    eor.w   r4, r0, r6
    eor.w   r5, r1, r7
    FOLD    low, r3, r4
    FOLD    high, r4, r5
    FOLD    r2, r5, r6
    FOLD    r3, r6, r7

    ldr.w   slot, [sp, #INPUT]
    ldr     r0, [sp, #BLOCKS]
    subs    r0, #1
    str.w   r0, [sp, #BLOCKS]
    bne     1b

    ldr     r1, [sp, #STATE]
  .irp word, r4, r5, r6, r7
    rev     \word, \word
  .endr
    str     r7, [r1]
    str     r6, [r1, #4]
    str     r5, [r1, #8]
    str     r4, [r1, #12]
    movs    r2, #0
    movs    r3, #0
  .set offset, 0
  .rept SECRET_BYTES / 4
    str     r2, [sp, #offset]
  .set offset, offset + 4
  .endr
    add     sp, #FRAME
    pop.w   {r4-r11, pc}
END_FUNCTION allaes_ghash
#endif
