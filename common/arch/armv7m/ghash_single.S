/* GHASH one block at a time, on Thumb-2. ghash.inc has the method. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#include "ghash.inc"

data0   .req r0                         // the classes of one Karatsuba operand; data1..3 follow
data1   .req r1
data2   .req r2
data3   .req r3
sum_lo  .req r10                        // integer sums of one class, dead between macros
sum_hi  .req r11
keys    .req r12                        // live for the whole call
slot    .req lr                         // looped form only: the operand being multiplied

.equ STRIDE, 4
.equ LOW, 0                             // an operand, then the low word of its product
.equ HIGH, LOW + 4 * OPERANDS
.equ SECRET_BYTES, HIGH + 4 * OPERANDS
.equ STATE, SECRET_BYTES
.equ INPUT, STATE + 4
.equ BLOCKS, INPUT + 4
#if defined(__ARM_FEATURE_DSP) && defined(ALLAES_PROFILE_FAST) && (defined(ALLAES_TUNE_M7) || defined(ALLAES_TUNE_M33))
#define PIPELINED
.equ KEYS, BLOCKS + 4
.equ FRAME, KEYS + 4
#else
.equ FRAME, BLOCKS + 4
#endif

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
#ifdef PIPELINED
#include "ghash_sums.inc"

// PRODUCT would wait for each multiplication here. Four sums side by side do not, but leave no register for `keys`.
.macro PRODUCTS
    mov     word, data3
    ldr.w   piece, [sp, #KEYS]
  .irp n, 8, 7, 6, 5, 4, 3, 2, 1, 0
  .if \n < 8
    str.w   high, [sp, #HIGH + 4 * \n + 4]
    ldr.w   word, [sp, #LOW + 4 * \n]
    str.w   low, [sp, #LOW + 4 * \n + 4]
  .endif
    ldr.w   key0, [piece, #16 * \n]
    ldr.w   key1, [piece, #16 * \n + 4]
    ldr.w   key2, [piece, #16 * \n + 8]
    ldr.w   key3, [piece, #16 * \n + 12]
    and.w   piece, word, #CLASS0
    ADD_PRODUCT 1
  .if \n
    ldr.w   piece, [sp, #KEYS]
  .endif
    MERGE_SUMS
  .endr
.endm
#elif defined(__ARM_FEATURE_DSP) && defined(ALLAES_PROFILE_FAST)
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
    SPLIT   data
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
    SPLIT   data
    PRODUCT
    cmp     sp, slot
    bne.w   2b
.endm
#endif

/* allaes_ghash: for each block, state = (state XOR block) * H.
 * args:    r0 state[16] update, r1 key[208] read, r2 in[16*blocks] read, r3 blocks
 * returns: nothing
 * needs:   blocks >= 1; state and key word-aligned
 * overlap: none
 * secret:  state, key, in
 * timing:  constant
 * stack:   340 bytes; secrets erased on return */
FUNCTION allaes_ghash
#ifdef ALLAES_HAS_GHASH_FOURS
    cmp.w   r3, #4
    bhs.w   allaes_ghash_fours
ENTRY_POINT allaes_ghash_singly
#endif
    PUSH_REGS.W r4-r11, lr
    GROW_STACK FRAME
#ifdef PIPELINED
    str     r1, [sp, #KEYS]
#else
    mov     keys, r1
#endif
    str     r0, [sp, #STATE]
    str     r3, [sp, #BLOCKS]
    mov     slot, r2
    LOAD_STATE r0
    .balign 4
1:  LOAD_BLOCK slot, 0, r0, r1, r2, r3
    add.w   slot, slot, #16
    str.w   slot, [sp, #INPUT]
    eors    r4, r0
    eors    r5, r1
    eors    r6, r2
    eors    r7, r3
    STORE_OPERANDS LOW, r4, r5, r6, r7, r0, data3
    PRODUCTS
    COMBINE_AND_REDUCE
    ldr.w   slot, [sp, #INPUT]
    ldr     r0, [sp, #BLOCKS]
    subs    r0, #1
    str.w   r0, [sp, #BLOCKS]
    bne     1b

    ldr     r1, [sp, #STATE]
    STORE_STATE r1
    movs    r2, #0
    movs    r3, #0
#ifdef PIPELINED
    mov     word, r2
    mov     piece, r2
#endif
    ERASE_SECRETS r2
    SHRINK_STACK FRAME
    POP_REGS.W r4-r11, pc
END_FUNCTION allaes_ghash
#endif
