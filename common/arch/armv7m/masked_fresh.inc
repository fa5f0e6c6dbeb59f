/* The macros of masked_cipher.inc for the engines that draw fresh words for every AND, with two shares or three.
 *
 * The S-box has no register to spare for a pointer to its random words, which lie just above its window. With three
 * shares they fill a draw. With two, a draw serves four S-boxes, and after each round sp slides up over the words that
 * were used. */
#ifndef ALLAES_MASKED_FRESH_INC
#define ALLAES_MASKED_FRESH_INC
#include "masked.inc"

#if SHARES == 2
.equ SBOXES_PER_DRAW, 4
.equ SLIDE, 4 * SBOX_WORDS
#else
.equ SBOXES_PER_DRAW, 1
.equ SLIDE, 0
#endif
.equ WORDS_PER_ROW, (SHARES - 1) * SHARE_SIZE / 4       // to renew it
.equ ROWS_PER_DRAW, SBOXES_PER_DRAW * SBOX_WORDS / WORDS_PER_ROW

.equ PARKED, SBOX_RANDOM + 4 * SBOXES_PER_DRAW * SBOX_WORDS + WITNESS_SIZE      // the planes, while the generator runs
.equ RENEW_ROW, PARKED + SHARES_IN_REGISTERS * SHARE_SIZE
.equ RENEW_LEFT, RENEW_ROW + 4
.equ RENEW_RETURN, RENEW_LEFT + 4
.equ ENGINE_FRAME, RENEW_RETURN + 4
.equ ROW_SIZE, SHARED_SIZE
.equ INPUT_MASK, MASK
.equ OUTPUT_MASK, MASK
#include "masked_frame.inc"

.macro START_RUN
    ldr.w   work1, [sp, #ROUNDS]
    add.w   work1, work1, #2
    RENEW_FROM LAST_BYTE_ROW
.endm

.macro START_PAIR
.endm

// With three shares, no two S-boxes may see the same masks, as they would if a public word met the same row twice.
.macro START_BATCH
    .if SHARES > 2
        mov.w   work1, #1
        RENEW_FROM LAST_BYTE_ROW
    .endif
.endm

// Renews work1 rows, from the one at offset `row`.
.macro RENEW_FROM row
    ldr.w   work0, [sp, #KEY]
    add.w   work0, work0, #\row
    bl      .Lrenew
.endm

// The subroutine of RENEW_FROM, which follows the kernel's body.
.macro RENEW_ROWS
.Lrenew:
    str     lr, [sp, #RENEW_RETURN]
1:  subs    work2, work1, #ROWS_PER_DRAW
    ite     hi
    movhi   work1, #ROWS_PER_DRAW
    movls   work2, #0
    str     work0, [sp, #RENEW_ROW]
    str     work2, [sp, #RENEW_LEFT]
    movs    work3, #WORDS_PER_ROW
    muls    work3, work1
    DRAW    work3, SBOX_RANDOM, KEY, .Lreturn
    add     lr, r0, r1, lsl #2
    mov     work1, r0
    ldr     work0, [sp, #RENEW_ROW]
    .balign 4
2:  MASKED_RENEW plane0, plane1, plane2, plane3, plane4, plane5, work0, work1, KEY, SPILL
    adds    work0, #ROW_SIZE
    adds    work1, #4 * WORDS_PER_ROW
    cmp     work1, lr
    bne     2b
    ldr     work1, [sp, #RENEW_LEFT]
    cmp     work1, #0
    bne     1b
    ldr     lr, [sp, #RENEW_RETURN]
    bx      lr
.endm

.macro DRAW_FOR sboxes
    .if SBOXES_PER_DRAW > 1
        DRAW    #(\sboxes*SBOX_WORDS), SBOX_RANDOM, KEY, .Lreturn
    .endif
.endm

.macro DRAW_MIDWAY
    .if SBOXES_PER_DRAW > 1
        CLEAR_LATCHES work0, KEY
        addw    work0, sp, #PARKED
        stm     work0, {PLANES}
        DRAW    #(4*SBOX_WORDS), SBOX_RANDOM, KEY, .Lreturn
        addw    work0, sp, #PARKED
        ldm     work0, {PLANES}
    .endif
.endm

.macro KEY_MASK_OF row
    .set .Lkey_mask, \row + SHARE_SIZE
.endm

.macro ENTER
.endm

.macro NEXT_PAIR
    MASKED_NEXT_PAIR PLANES, WORK, lr, MASK, SUBBED2, BASE2, KEY, SPILL
.endm

.macro SUB_BYTES
    .if SBOXES_PER_DRAW == 1
        DRAW    #SBOX_WORDS, SBOX_RANDOM, KEY, .Lreturn
    .endif
    bl      SBOX
.endm

// Leaves [ROUND_KEYS] in lr.
.macro END_ROUND phase, key, last=0
    ldr.w   lr, [sp, #ROUND_KEYS - .Lslid]
    .if \last
        .set .Lfrom, .Lslid
        SLIDE_TO 0
        MASKED_ROUND\phase PLANES, WORK, (.Lfrom + MASK), MASK, lr, \key, KEY, (.Lfrom + SPILL)
    .else
        MASKED_ROUND\phase PLANES, WORK, MASK, (SLIDE + MASK), lr, \key, RETURN, SPILL
        SLIDE_TO (.Lslid+SLIDE)
    .endif
.endm

.if MASKED_ROUND0_SPILL + MASKED_ROUND1_SPILL + MASKED_ROUND2_SPILL + MASKED_ROUND3_SPILL + MASKED_RENEW_SPILL + MASKED_NEXT_PAIR_SPILL + MASKED_NEXT_GROUP_SPILL
    .error "the S-box must find only its own words in the spill cells"
.endif

// planes ^= the share at offset lr of the row at [sp + `pointer`] + `row`. Destroys work0..4.
.macro ADD_KEY_SHARE pointer, row
    ldr.w   work4, [sp, #\pointer]
    add.w   work4, work4, lr
    add.w   work4, work4, #\row
    ldm.w   work4!, {work0, work1, work2, work3}
    ADD_FOUR plane0, plane1, plane2, plane3
    ldm.w   work4, {work0, work1, work2, work3}
    ADD_FOUR plane4, plane5, plane6, plane7
.endm

// The body of an E_encrypt_blocks.
.macro ENCRYPT_BLOCKS pass
    PUSH_REGS r4-r11, lr
    LOAD_ADDRESS r4, \pass
    movs    r5, #SHARES
    b.w     allaes_masked_blocks
.endm

// The body of a setkey, for a key of `halves` times 16 bytes.
.macro SET_KEY halves
    PUSH_REGS r0, lr
    KEEP_GENERATOR
    mov     r2, r1
    add     r1, r0, #KEY_ROWS
    movs    r3, #\halves
    bl      EXPAND
    ldr     r1, [sp]
    VOID_KEY_IF_FAILED (KEY_ROWS + (8 + 4 * \halves) * ROW_SIZE)
    POP_REGS r1, pc
.endm

#endif
