/* GHASH four blocks at a time, on Thumb-2: state = (state ^ a) * H^4 ^ b * H^3 ^ c * H^2 ^ d * H.
 *
 * The four share one Karatsuba recombination and one reduction, and for each operand one set of integer sums, whose
 * classes are merged only once. Those sums take so many registers that the key's operands move to the frame. */
#include "../asm.inc"
#ifdef ALLAES_HAS_GHASH_FOURS
#include "ghash.inc"

.equ STRIDE, 16                         // the same operand of the four blocks, side by side
.equ DATA, 0
.equ LOW, DATA                          // a product replaces its operands
.equ HIGH, DATA + 4
.equ KEYS, DATA + OPERANDS * STRIDE
.equ SECRET_BYTES, KEYS + OPERANDS * STRIDE
.equ STATE, SECRET_BYTES                // the arguments, as pushed
.equ INPUT, STATE + 8
.equ BLOCKS, STATE + 12

#ifdef __ARM_FEATURE_DSP
#include "ghash_sums.inc"

// Leaves product 0 in `low` and `high`, and the others in the frame. Takes the last operand of block 0 in `word`.
.macro PRODUCTS
  .irp n, 8, 7, 6, 5, 4, 3, 2, 1, 0
    ldr.w   key3, [sp, #KEYS + \n * STRIDE]
    .if \n < 8
    ldr.w   word, [sp, #DATA + \n * STRIDE]
    str.w   low, [sp, #LOW + (\n + 1) * STRIDE]
    str.w   high, [sp, #HIGH + (\n + 1) * STRIDE]
    .endif
    and.w   piece, word, #CLASS0
    SPLIT   key
    ADD_PRODUCT 1
    .irp block, 1, 2, 3
    ldr.w   word, [sp, #DATA + \n * STRIDE + 4 * \block]
    ldr.w   key3, [sp, #KEYS + \n * STRIDE + 4 * \block]
    and.w   piece, word, #CLASS0
    SPLIT   key
    ADD_PRODUCT 0
    .endr
    MERGE_SUMS
  .endr
.endm
#else
/* Without a long multiply of fixed duration, as in ghash_single.S: the high word comes from the reversed operands. */
sum0    .req r0
sum1    .req r1
sum2    .req r2
sum3    .req r3
term    .req r10
slot    .req r11                        // the operand being multiplied

.macro ADD_TERM sum, key, first
  .if \first
    mul     \sum, piece, \key
  .else
    mul     term, piece, \key
    eor.w   \sum, \sum, term
  .endif
.endm

// `result` = the low word of the four blocks' products at `slot`.
.macro LOW_WORD result, reversed
  .irp block, 0, 1, 2, 3
    ldr.w   key3, [slot, #KEYS + 4 * \block]
    ldr.w   word, [slot, #DATA + 4 * \block]
    .if \reversed
    rbit    key3, key3
    rbit    word, word
    .endif
    SPLIT   key
    .irp i, 0, 1, 2, 3
    and.w   piece, word, #CLASS\i
      .irp class, 0, 1, 2, 3
        .irp j, 0, 1, 2, 3
          .if (\i + \j) % 4 == \class
    ADD_TERM sum\class, key\j, ((\block + \i) == 0)
          .endif
        .endr
      .endr
    .endr
  .endr
    and.w   \result, sum0, #CLASS0
  .irp class, 1, 2, 3
    and.w   sum\class, sum\class, #CLASS\class
    orr.w   \result, \result, sum\class
  .endr
.endm

.macro PRODUCTS
    str.w   word, [sp, #DATA + 8 * STRIDE]
    add.w   slot, sp, #8 * STRIDE
    b.w     3f
2:  str.w   high, [slot, #HIGH]
    str     low, [slot], #-STRIDE
3:  LOW_WORD low, 0
    LOW_WORD high, 1
    rbit    high, high
    lsr.w   high, high, #1
    cmp     sp, slot
    bne.w   2b
.endm
#endif

/* Takes over from allaes_ghash, with four blocks or more, and hands back the last one to three. */
FUNCTION allaes_ghash_fours
    PUSH_REGS r0-r11, lr
    GROW_STACK SECRET_BYTES
  .irp block, 0, 1, 2, 3
    ldr     r4, [r1, #POWERS + 16 * \block]
    ldr     r5, [r1, #POWERS + 16 * \block + 4]
    ldr     r6, [r1, #POWERS + 16 * \block + 8]
    ldr     r7, [r1, #POWERS + 16 * \block + 12]
    STORE_OPERANDS (KEYS + 4 * \block), r4, r5, r6, r7, r2, r3
    str     r3, [sp, #KEYS + 4 * \block + 8 * STRIDE]
  .endr
    ldr     piece, [sp, #INPUT]
    LOAD_STATE r0
    .balign 4
1:
  .irp block, 1, 2, 3
    LOAD_BLOCK piece, (16 * \block), r0, r1, r2, r3
    STORE_OPERANDS (DATA + 4 * \block), r0, r1, r2, r3, r8, r9
    str.w   r9, [sp, #DATA + 4 * \block + 8 * STRIDE]
  .endr
    LOAD_BLOCK piece, 0, r0, r1, r2, r3
    eors    r4, r0
    eors    r5, r1
    eors    r6, r2
    eors    r7, r3
    STORE_OPERANDS DATA, r4, r5, r6, r7, r8, word   // with r8, an even number of 16-bit opcodes
    PRODUCTS
    COMBINE_AND_REDUCE
    ldr     piece, [sp, #INPUT]
    ldr     r3, [sp, #BLOCKS]
    add     piece, #64
    subs    r3, #4
    str     piece, [sp, #INPUT]
    str     r3, [sp, #BLOCKS]
    cmp     r3, #4
    bhs.w   1b

    ldr     r0, [sp, #STATE]
    STORE_STATE r0
    movs    r0, #0
    mov     word, r0
    ERASE_SECRETS r0
    SHRINK_STACK SECRET_BYTES
    POP_REGS r0-r11, lr
    cmp     r3, #0
    bne.w   allaes_ghash_singly
    bx      lr
END_FUNCTION allaes_ghash_fours
#endif
