/* The table engine's block kernels and steps on Thumb-2, in all three profiles.
 *
 * One copy of the rounds serves a kernel and its steps. They open frames of one shape, and what follows the rounds
 * depends on the number of blocks left, which is -1 in a step. In the fast profile that number's flags outlive the
 * rounds, so a lone block pays for no loop. */
#include "steps.inc"
#include "table_interleaved.inc"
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
.equ SLOTS, 16                          // below the pushed registers
.equ FRAME, SLOTS + 36
#endif

// The offset of a round's key. Decryption reads the schedule backwards.
#define KEY_OF(round) (.Lfirst_key + .Lkey_step * (round))

/* Everything between the first key and the last. Decryption is FIPS 197's equivalent inverse cipher; with 1 KB tables,
 * its last round reads the S-box that follows the table. */

.macro UNROLLED_ROUNDS rounds, way, third   // sets the label `third` where round 3 starts
    .set .Lround, 1
    .rept \rounds / 2 - 1
    FIRST_OF_PAIR KEY_OF(.Lround), \way
    SECOND_OF_PAIR KEY_OF(.Lround), \way
    LOAD_KEY KEY_OF(.Lround + 1), \way
    ADD_KEY
    .if .Lround == 1
\third:
    .endif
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
#if defined(ALLAES_PROFILE_FAST) && defined(ALLAES_TUNE_M7)     // which stores two at a time only so
    PUSH_REGS r4-r11
    str     lr, [sp, #-16]!
    STACK_GREW 16
    SAVED_AT lr, 0
#elif defined(ALLAES_PROFILE_FAST)
    str     lr, [sp, #-FRAME]!
    STACK_GREW FRAME
    SAVED_AT lr, 0
    .irp number, 4, 5, 6, 7, 8, 9, 10, 11
    str.w   r\number, [sp, #4 * \number]
    SAVED_AT r\number, (4*\number)
    .endr
#else
    PUSH_REGS r4-r11, lr
    GROW_STACK SLOTS, sub.w
#endif
.endm

// Says that what follows runs in that frame. A step saves only lr, but its caller expects no other back.
.macro IN_BLOCK_FRAME
#ifdef ALLAES_PROFILE_FAST
    IN_FRAME FRAME
    SAVED_AT lr, 0
    .irp number, 4, 5, 6, 7, 8, 9, 10, 11
    SAVED_AT r\number, (4*\number)
    .endr
#else
    IN_FRAME SLOTS, r4-r11, lr
#endif
.endm

// Stores the last block, erases and returns. Some registers come back first, so that a store is free after their chain.
.macro FINISH_KERNEL way
    ldr.w   output, [sp, #OUTPUT]
#ifdef ALLAES_PROFILE_FAST
    .irp number, 8, 9, 10, 11
    ldr.w   r\number, [sp, #4 * \number]
    .endr
#endif
    STORE_BLOCK \way
    movs    x1, #0
    movs    x3, #0
#ifdef ALLAES_PROFILE_FAST
    .irp number, 4, 5, 6, 7
    ldr.w   r\number, [sp, #4 * \number]
    .endr
    ldr     lr, [sp], #FRAME
#else
    ERASE_GE_FLAGS
    SHRINK_STACK SLOTS
    POP_REGS r4-r11, lr                 // not pc, which would leave a secret in lr
#endif
    IN_FRAME 0
    bx      lr
.endm

// What a step does in place of OPEN_FRAME and the loads of a block.
.macro OPEN_STEP rounds
    LOAD_ADDRESS table, allaes_encrypt_table
    mvns    blocks, #0
#ifdef ALLAES_PROFILE_FAST
    LOAD_KEY 0
    str     lr, [sp, #-FRAME]!
#else
    GROW_STACK FRAME
    add     x2, keys, #16 * \rounds
    str     x2, [sp, #LAST_KEY]
    str     blocks, [sp, #BLOCKS]
    str     lr, [sp, #FRAME - 4]
    .balign 4
    LOAD_NEXT_KEY
#endif
.endm

.macro RETURN_FROM_STEP
#ifdef ALLAES_PROFILE_FAST
    ldr     lr, [sp], #FRAME
#else
    ERASE_GE_FLAGS
    ldr     lr, [sp, #FRAME - 4]
    add     sp, #FRAME
#endif
    IN_FRAME 0
    bx      lr
.endm

// Stores the state at `output`, which moves on.
.macro STORE_BLOCK way
    STORE_WORD.W col1, output, COLUMN(\way, 1)
    STORE_WORD.W col2, output, COLUMN(\way, 2)
    STORE_WORD.W col3, output, COLUMN(\way, 3)
    STORE_WORD_ADVANCE col0, output, 16
.endm

// The kernel `name`. An encryption kernel also names its steps, and defines the first.
.macro TABLE_BLOCKS name, rounds, way, one, pair
    .set .Lfirst_key, 8 * \rounds * (1 - \way)
    .set .Lkey_step, 16 * \way
FUNCTION \name
    subs.w  blocks, blocks, #1
    .if \way > 0
    bmi.w   .Loffer_\name
    .endif
    OPEN_FRAME
    .if \way > 0
    LOAD_ADDRESS table, allaes_encrypt_table
    .else
    LOAD_ADDRESS table, allaes_decrypt_table
    .endif
#ifndef ALLAES_PROFILE_FAST
    add     keys, keys, #KEY_OF(\rounds)    // the looped forms start and end each block here
    str.w   keys, [sp, #LAST_KEY]
#endif
.Lblock_\name:
#ifndef ALLAES_PROFILE_FAST
    sub     keys, keys, #.Lkey_step * \rounds
#endif
    LOAD_WORD.W col0, input, 0, y1
    LOAD_WORD.W col1, input, COLUMN(\way, 1), y1
    LOAD_WORD.W col2, input, COLUMN(\way, 2), y1
    LOAD_WORD.W col3, input, COLUMN(\way, 3), y1
#ifdef ALLAES_PROFILE_FAST
    LOAD_KEY KEY_OF(0), \way
    str.w   output, [sp, #OUTPUT]
    .if \way > 0
    beq.w   .Lrounds_\name
    .endif
#else
    LOAD_NEXT_KEY \way
    str.w   output, [sp, #OUTPUT]
#endif
    str.n   blocks, [sp, #BLOCKS]
    str.n   input, [sp, #INPUT]
    .if \way > 0
    b.w     .Lrounds_\name
    IN_FRAME 0
ENTRY_POINT \one
    OPEN_STEP \rounds
    IN_BLOCK_FRAME
    .endif
.Lrounds_\name:
    ADD_KEY
#if defined(ALLAES_TABLE_INTERLEAVED)
    INTERLEAVED_ROUNDS \rounds, .Lfirst_key, \way, .Lthird_round_\name
#elif defined(ALLAES_PROFILE_FAST)
    UNROLLED_ROUNDS \rounds, \way, .Lthird_round_\name
    LOAD_KEY KEY_OF(\rounds), \way
    ADD_KEY ror #16
#else
#ifdef ALLAES_PROFILE_SMALL
    SMALL_ROUNDS \way
#else
    TINY_ROUNDS \way
#endif
    LOAD_KEY 0, \way
    ldr.n   blocks, [sp, #BLOCKS]
    cmp.n   blocks, #0
    ADD_KEY ror #16
#endif
    bne.w   1f
    FINISH_KERNEL \way

    IN_BLOCK_FRAME
    .balign 4
1:  .if \way > 0
    bpl.w   2f
    RETURN_FROM_STEP
    IN_BLOCK_FRAME
    .balign 4
    .endif
2:  ldr.w   output, [sp, #OUTPUT]
    ldr.n   blocks, [sp, #BLOCKS]
    ldr.n   input, [sp, #INPUT]
    STORE_BLOCK \way
    adds    input, #16
    subs    blocks, #1
    b.w     .Lblock_\name

    .if \way > 0
    IN_FRAME 0
.Loffer_\name:
    OFFER_STEPS \one, \pair
END_FUNCTION \one
    .endif
END_FUNCTION \name
.endm

#endif
