/* The table engine's block kernels on Thumb-2, in all three profiles. */
#include "table_round.inc"
#ifdef ALLAES_HAS_ARMV7M_TABLE

// The arguments' registers serve the rounds, so they wait in the frame.
blocks  .req r0
output  .req r2
input   .req r3
.equ BLOCKS, 4
.equ OUTPUT, 8
.equ INPUT, 12
#ifdef ALLAES_PROFILE_FAST
.equ FRAME, 48                          // lr at 0, and each saved register at four times its number
#else
.equ LAST_KEY, 0
.equ FRAME, 16
#endif

// The offset of a round's key. Decryption reads the schedule backwards.
#define KEY_OF(round) (.Lfirst_key + .Lkey_step * (round))

/* Everything between the first key and the last. Decryption is FIPS 197's equivalent inverse cipher; with 1 KB tables,
 * its last round reads the S-box that follows the table. */

.macro UNROLLED_ROUNDS rounds, way
    .set .Lround, 1
    .rept \rounds / 2 - 1
    FIRST_OF_PAIR KEY_OF(.Lround), \way
    SECOND_OF_PAIR KEY_OF(.Lround), \way
    LOAD_KEY KEY_OF(.Lround + 1), \way
    ADD_KEY
    .set .Lround, .Lround + 2
    .endr
    FIRST_OF_PAIR KEY_OF(.Lround), \way
    .if \way > 0
    SECOND_OF_PAIR KEY_OF(.Lround), \way, ldrb.w, 2
    .else
    add     table, table, #1024
    SECOND_OF_PAIR KEY_OF(.Lround), \way, ldrb.w, 0
    sub     table, table, #1024
    .endif
.endm

.macro SMALL_ROUNDS way
    LOOPED_ROUNDS LAST_KEY, \way
    .if \way > 0
    ROUND_WITHOUT_KEY ldrb.w, 2
    .else
    add     table, table, #1024
    ROUND_WITHOUT_KEY ldrb.w, 0
    sub     table, table, #1024
    .endif
.endm

.macro TINY_ROUNDS way
    b       2f
    .balign 4
1:  .if \way < 0
    PREPARE_INVERSE_MIX
    .endif
    MIX_COLUMNS
    LOAD_NEXT_KEY \way
    ADD_KEY ror #16
2:  ROUND_WITHOUT_KEY ldrb.w, 0
    ldr     x1, [sp, #LAST_KEY]
    cmp     keys, x1
    bne     1b
.endm

// Single stores and a chain of loads move sp for nothing, which makes them three cycles faster than push and pop.
.macro OPEN_FRAME
#ifdef ALLAES_PROFILE_FAST
    str     lr, [sp, #-FRAME]!
    .irp number, 4, 5, 6, 7, 8, 9, 10, 11
    str.w   r\number, [sp, #4 * \number]
    .endr
#else
    push    {r4-r11, lr}
    sub.w   sp, sp, #FRAME
#endif
.endm

.macro RETURN
#ifdef ALLAES_PROFILE_FAST
    .irp number, 4, 5, 6, 7, 8, 9, 10, 11
    ldr.w   r\number, [sp, #4 * \number]
    .endr
    ldr     lr, [sp], #FRAME
    bx      lr
#else
    add     sp, #FRAME
    pop     {r4-r11, lr}                // not pc, which would leave a secret in lr
    bx      lr
#endif
.endm

.macro TABLE_BLOCKS rounds, way
    .set .Lfirst_key, 8 * \rounds * (1 - \way)
    .set .Lkey_step, 16 * \way
    OPEN_FRAME
    .if \way > 0
    MOV32   table, allaes_encrypt_table
    .else
    MOV32   table, allaes_decrypt_table
    .endif
#ifndef ALLAES_PROFILE_FAST
    add     keys, keys, #KEY_OF(\rounds)    // the looped forms start and end each block here
    str.w   keys, [sp, #LAST_KEY]
#endif
3:
#ifndef ALLAES_PROFILE_FAST
    sub     keys, keys, #.Lkey_step * \rounds
#endif
    ldr.w   col0, [input]
    ldr.w   col1, [input, #COLUMN(\way, 1)]
    ldr.w   col2, [input, #COLUMN(\way, 2)]
    ldr.w   col3, [input, #COLUMN(\way, 3)]
#ifdef ALLAES_PROFILE_FAST
    LOAD_KEY KEY_OF(0), \way
#else
    LOAD_NEXT_KEY \way
#endif
    str.w   blocks, [sp, #BLOCKS]
    str.w   output, [sp, #OUTPUT]
    str.w   input, [sp, #INPUT]
    ADD_KEY
#if defined(ALLAES_PROFILE_FAST)
    UNROLLED_ROUNDS \rounds, \way
    LOAD_KEY KEY_OF(\rounds), \way
#elif defined(ALLAES_PROFILE_SMALL)
    SMALL_ROUNDS \way
    LOAD_KEY 0, \way
#else
    TINY_ROUNDS \way
    LOAD_KEY 0, \way
#endif
    ldr.w   output, [sp, #OUTPUT]       // these three also erase the scratch registers
    ldr.w   blocks, [sp, #BLOCKS]
    ldr.w   input, [sp, #INPUT]
    ADD_KEY ror #16
    str.w   col1, [output, #COLUMN(\way, 1)]
    str.w   col2, [output, #COLUMN(\way, 2)]
    str.w   col3, [output, #COLUMN(\way, 3)]
    str     col0, [output], #16
    adds    input, #16
    subs    blocks, #1
    bne.w   3b
    ERASE_GE_FLAGS
    RETURN
.endm

#endif
