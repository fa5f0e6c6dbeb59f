/* GHASH from a table of H times each byte, on Thumb-2.
 *
 * It works as a comb. For one byte position in each of the block's four words, that byte's entry joins an eight-word
 * sum at the word's offset. The sum then moves on by a byte, which the barrel shifter half hides in the next XORs, and
 * is reduced once, at the end. */
#include "../asm.inc"
#ifdef ALLAES_HAS_ARMV7M_TABLE
#include "ghash_field.inc"

sum0    .req r7                         // x^0 is the top bit; sum0..3 become the next state
sum1    .req r6
sum2    .req r5
sum3    .req r4
sum4    .req r8
sum5    .req r9
sum6    .req r10
sum7    .req r11
table   .req r12
entry   .req lr                         // the next entry's address; between blocks, the input's

.equ FACTOR, 0                          // state XOR block: four big-endian numbers, from the one with x^0
.equ SECRET_BYTES, 16
.equ STATE, SECRET_BYTES
.equ INPUT, STATE + 4
.equ INPUT_END, INPUT + 4
.equ FRAME, INPUT_END + 4

// Loads an entry, and points to the one for byte `shift` / 8 of word `next`. A chain of single loads is the fastest.
.macro LOOK_UP e0, e1, e2, e3, next, shift
    ldr.w   \e0, [entry]
    ldr.w   \e1, [entry, #4]
    ldr.w   \e2, [entry, #8]
    ldr.w   \e3, [entry, #12]
  .if \shift < 32
    ldrb.w  entry, [sp, #FACTOR + 4 * \next + \shift / 8]
    add.w   entry, table, entry, lsl #4
  .else
    ldr.w   entry, [sp, #INPUT]
  .endif
.endm

.macro ADD_THREE s0, s1, s2             // adds r1..r3
    eor.w   \s0, \s0, r1
    eor.w   \s1, \s1, r2
    eor.w   \s2, \s2, r3
.endm

// Adds `term` to a word that has yet to move on by a byte, and takes in the last byte of the word before it.
.macro SHIFT_AND_ADD sum, term, before
    eor.w   \sum, \term, \sum, lsr #8
  .ifnb \before
    eor.w   \sum, \sum, \before, lsl #24
  .endif
.endm

.macro FIRST_BYTES                      // sum0..6 = the entries of each word's low byte
    LOOK_UP sum3, sum4, sum5, sum6, 2, 0
    LOOK_UP sum2, r1, r2, r3, 1, 0
    ADD_THREE sum3, sum4, sum5
    LOOK_UP sum1, r1, r2, r3, 0, 0
    ADD_THREE sum2, sum3, sum4
    LOOK_UP sum0, r1, r2, r3, 3, 8
    ADD_THREE sum1, sum2, sum3
.endm

.macro NEXT_BYTES shift                 // sum = sum * x^8 + the entries of each word's byte at `shift`
  .if \shift == 8
    lsl.w   sum7, sum6, #24
  .else
    lsr.w   sum7, sum7, #8
    orr.w   sum7, sum7, sum6, lsl #24
  .endif
    LOOK_UP r0, r1, r2, r3, 2, \shift
    SHIFT_AND_ADD sum6, r3, sum5
    SHIFT_AND_ADD sum5, r2, sum4
    SHIFT_AND_ADD sum4, r1, sum3
    SHIFT_AND_ADD sum3, r0, sum2
    LOOK_UP r0, r1, r2, r3, 1, \shift
    SHIFT_AND_ADD sum2, r0, sum1
    ADD_THREE sum3, sum4, sum5
    LOOK_UP r0, r1, r2, r3, 0, \shift
    SHIFT_AND_ADD sum1, r0, sum0
    ADD_THREE sum2, sum3, sum4
    LOOK_UP r0, r1, r2, r3, 3, (\shift + 8)
    SHIFT_AND_ADD sum0, r0
    ADD_THREE sum1, sum2, sum3
.endm

/* allaes_ghash_by_table: for each block, state = (state XOR block) * H.
 * args:    r0 state[16] update, r1 table[4096] read, r2 in[16*blocks] read, r3 blocks
 * returns: nothing
 * needs:   blocks >= 1; state and table word-aligned
 * overlap: none
 * secret:  state, table, in
 * timing:  table
 * stack:   64 bytes; secrets erased on return */
FUNCTION allaes_ghash_by_table
    PUSH_REGS r4-r11, lr
    GROW_STACK FRAME
    mov     table, r1
    mov     entry, r2
    add     r3, r2, r3, lsl #4
    str     r0, [sp, #STATE]
    str     r3, [sp, #INPUT_END]
    LOAD_STATE r0
    .balign 4
1:  LOAD_BLOCK entry, 0, r0, r1, r2, r3
    eors    sum3, r0
    eors    sum2, r1
    eors    sum1, r2
    eors    sum0, r3
    add.w   r1, entry, #16
    uxtb    r0, sum3
    str     r1, [sp, #INPUT]
    add.w   entry, table, r0, lsl #4
    str     sum0, [sp, #FACTOR]
    str     sum1, [sp, #FACTOR + 4]
    str     sum2, [sp, #FACTOR + 8]
    str     sum3, [sp, #FACTOR + 12]
    FIRST_BYTES
  .irp shift, 8, 16, 24
    NEXT_BYTES \shift
  .endr
    FOLD    sum7, sum6, sum5, sum4      // the last byte is empty, so nothing falls off
    ldr     r0, [sp, #INPUT_END]
    cmp     r0, entry
    bne.w   1b

    ldr     r1, [sp, #STATE]
    STORE_STATE r1
    movs    r2, #0
    movs    r3, #0
    ERASE_SECRETS r2
    SHRINK_STACK FRAME
    POP_REGS r4-r11, pc
END_FUNCTION allaes_ghash_by_table
#endif
