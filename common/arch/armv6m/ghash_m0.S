/* GHASH for Thumb-1: the method and the key of lib/allaes_ghash_masks.c, without a compiler's spills. It does not multiply,
 * so its time is the same with either of the Cortex-M0's multipliers. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV6M
#include "thumb1.inc"

next_key    .req r0
scratch0    .req r1
scratch1    .req r2
skip        .req r3                     // all ones where a bit is clear
sum0        .req r4                     // x^0 is the top bit of sum0; sum1..3 follow
sum1        .req r5
sum2        .req r6
sum3        .req r7
word0       .req r8                     // what is left of state XOR block; word1..3 follow
word1       .req r9
word2       .req r10
word3       .req r11
bits_left   .req r12
polynomial  .req lr

.equ STATE, 0                           // the arguments, as pushed
.equ KEY, 4
.equ INPUT, 8
.equ BLOCKS, 12
.equ FRAME, 16

.macro TAKE_WORD word, sum, offset      // word = sum XOR the big-endian word at r2 + offset; sum = 0; destroys r1
  .irp byte, 0, 1, 2, 3
    ldrb    r1, [r2, #\offset + \byte]
    lsls    r1, r1, #24 - 8 * \byte
    eors    \sum, r1
  .endr
    mov     \word, \sum
    movs    \sum, #0
.endm

.macro SHIFT_IN low, high               // low = the low word of high:low >> 1; destroys scratch0
    lsls    scratch0, \high, #31
    lsrs    \low, \low, #1
    orrs    \low, scratch0
.endm

.macro ADD_LOW_BIT word                 // sum ^= the next key element if word is odd; word >>= 1; destroys r1..r3
    mov     skip, \word
    lsrs    skip, skip, #1
    mov     \word, skip
    sbcs    skip, skip
    ldm     next_key!, {scratch0, scratch1}
    bics    scratch0, skip
    bics    scratch1, skip
    eors    sum0, scratch0
    eors    sum1, scratch1
    ldm     next_key!, {scratch0, scratch1}
    bics    scratch0, skip
    bics    scratch1, skip
    eors    sum2, scratch0
    eors    sum3, scratch1
.endm

/* allaes_ghash: for each block, state = (state XOR block) * H.
 * args:    r0 state[16] update, r1 key[64] read, r2 in[16*blocks] read, r3 blocks
 * returns: nothing
 * needs:   blocks >= 1; state and key word-aligned
 * overlap: none
 * secret:  state, key, in
 * timing:  constant
 * stack:   52 bytes; secrets erased on return */
FUNCTION allaes_ghash
    PUSH_REGS r4-r7, lr
    mov     r4, r8
    mov     r5, r9
    mov     r6, r10
    mov     r7, r11
    push    {r0-r7}
    HIGH_PUSHED 32, 11
    ldm     r0!, {sum0, sum1, sum2, sum3}
  .irp sum, sum0, sum1, sum2, sum3
    rev     \sum, \sum
  .endr
    movs    r1, #0xe1
    lsls    r1, r1, #24
    mov     polynomial, r1

1:  ldr     r2, [sp, #INPUT]
    TAKE_WORD word0, sum0, 0
    TAKE_WORD word1, sum1, 4
    TAKE_WORD word2, sum2, 8
    TAKE_WORD word3, sum3, 12
    adds    r2, #16
    str     r2, [sp, #INPUT]
    movs    r1, #32

2:  mov     bits_left, r1
    lsls    scratch0, sum2, #31         // sum *= x
    lsrs    sum3, sum3, #1
    sbcs    skip, skip
    orrs    sum3, scratch0
    SHIFT_IN sum2, sum1
    SHIFT_IN sum1, sum0
    lsrs    sum0, sum0, #1
    mov     scratch0, polynomial
    bics    scratch0, skip
    eors    sum0, scratch0
    ldr     next_key, [sp, #KEY]
  .irp word, word0, word1, word2, word3
    ADD_LOW_BIT \word
  .endr
    mov     r1, bits_left
    subs    r1, #1
    bne     2b

    ldr     r2, [sp, #BLOCKS]
    subs    r2, #1
    str     r2, [sp, #BLOCKS]
    beq     3f
    b       1b                          // out of a conditional branch's reach

3:  ldr     r0, [sp, #STATE]
  .irp sum, sum0, sum1, sum2, sum3
    rev     \sum, \sum
  .endr
    stm     r0!, {sum0, sum1, sum2, sum3}
    movs    r3, #0
    SHRINK_STACK FRAME
    RETURN_FROM_KERNEL
END_FUNCTION allaes_ghash
#endif
