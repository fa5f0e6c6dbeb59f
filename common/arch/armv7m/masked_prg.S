/* allaes_prg: Bernstein's ChaCha with 8 rounds, as a generator that replaces its key at every call.
 *
 * The state's 16 words are rows a, b, c and d. All but two words of c are in registers. No rotation is ever done by
 * itself: b and d are held as they were before their last one, and each use applies it in the shifter. Only column 0
 * of the first round sees the counter, so a call does the other three once, and each block starts from there. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#include "masked_base.inc"

// An allaes_prg starts as a masked key does, so that allaes_masked_draw can test its source.
.equ PRG_KEY, KEY_WITNESSES + WITNESS_SIZE
.equ PRG_RECENT, PRG_KEY + 32           // the source's last LONGEST_CYCLE words, as a ring
.equ PRG_POSITION, PRG_RECENT + 4 * LONGEST_CYCLE   // in that ring; 0 if the source has yet to pass its test

row_a0  .req r0
row_a1  .req r1
row_a2  .req r2
row_a3  .req r3
row_b0  .req r4
row_b1  .req r5
even_c  .req r6                         // word 0 or 2 of the row
odd_c   .req r7
row_b2  .req r8
row_b3  .req r9
row_d0  .req r10
row_d1  .req r11
row_d2  .req r12
row_d3  .req lr
#define STATE r0-r12, lr
.equ PENDING_B, 32 - 7
.equ PENDING_D, 32 - 8

.equ START, 0                           // the registers, for the start of a block
.equ START_D0, START + 4 * 10
.equ START_C2, START + 4 * 14           // and the last two words of c
.equ ROW_C, START_C2 + 8
.equ TAIL, ROW_C + 16                   // the blocks that hold the last words and the next key; also the source's words
.equ CONSTANTS, TAIL + 2 * 64           // from here on, nothing is secret
.equ COUNTER, CONSTANTS + 16
.equ OUT, COUNTER + 4
.equ END, OUT + 4
.equ TAIL_END, END + 4
.equ PRG, TAIL_END + 4
.equ WORDS, PRG + 4
.equ COUNT, WORDS + 4
SET_FRAME FRAME, COUNT + 4

.macro QUARTER_ROUND a, b, c, d
    add.w   \a, \a, \b, ror #PENDING_B
    eor.w   \d, \a, \d, ror #PENDING_D
    add.w   \c, \c, \d, ror #32 - 16
    eor.w   \b, \c, \b, ror #PENDING_B
    add.w   \a, \a, \b, ror #32 - 12
    eor.w   \d, \a, \d, ror #32 - 16
    add.w   \c, \c, \d, ror #PENDING_D
    eor.w   \b, \c, \b, ror #32 - 12
.endm

// Stores the two words of c at sp + `old`, and takes those at sp + `new`.
.macro EXCHANGE_C old, new
    str.n   even_c, [sp, #\old]
    str.n   odd_c, [sp, #\old + 4]
    ldr.n   even_c, [sp, #\new]
    ldr.n   odd_c, [sp, #\new + 4]
.endm

// Starts with words 2 and 3 of c, which go to sp + `saved`.
.macro LAST_COLUMNS saved
    QUARTER_ROUND row_a2, row_b2, even_c, row_d2
    QUARTER_ROUND row_a3, row_b3, odd_c, row_d3
    EXCHANGE_C \saved, ROW_C
    QUARTER_ROUND row_a1, row_b1, odd_c, row_d1
.endm

// Ends with words 2 and 3 of c.
.macro FIRST_COLUMN_AND_DIAGONALS
    QUARTER_ROUND row_a0, row_b0, even_c, row_d0
    QUARTER_ROUND row_a2, row_b3, even_c, row_d1
    QUARTER_ROUND row_a3, row_b0, odd_c, row_d2
    EXCHANGE_C ROW_C, (ROW_C+8)
    QUARTER_ROUND row_a0, row_b1, even_c, row_d3
    QUARTER_ROUND row_a1, row_b2, odd_c, row_d0
.endm

/* allaes_prg_fill: mix a word of the source into the key, write `count` words of its stream, and take the next eight as
 * the key.
 * args:    r0 prg[116] update, r1 words[4*count] write, r2 count
 * returns: 0, or 4 if the generator fails
 * needs:   prg and words word-aligned
 * overlap: none
 * secret:  prg, words
 * timing:  constant (apart from the source and its verdict)
 * stack:   304 bytes; secrets erased on return */
FUNCTION allaes_prg_fill
    PUSH_REGS r4-r11, lr
    GROW_STACK FRAME
    str     r0, [sp, #PRG]
    str     r1, [sp, #WORDS]
    str     r2, [sp, #COUNT]
    mov     r4, r0
    ldr     r5, [r0, #PRG_POSITION]
    ldr     r3, [r0, #KEY_FILL]
    ldr     r0, [r0, #KEY_CONTEXT]
    movs    r2, #0
    str     r2, [r4, #PRG_POSITION]
    str     r2, [sp, #TAIL]             // for a source that writes nothing
    cmp     r5, #0
    beq     .Lseed
    add     r1, sp, #TAIL
    movs    r2, #1
    blx     r3
    cmp     r0, #0
    bne     .Lfailed

    // A word that a stuck source might give is no failure yet, but calls for a whole new seed, with all its tests.
    ldr     r0, [sp, #TAIL]
    mov     r2, r4
    mov     r3, r5
    adds    r1, r0, #1
    cmp     r1, #1
    VERDICT bls, .Lseed
    add     r1, r2, #PRG_RECENT
    .rept LONGEST_CYCLE / 8
        ldm     r1!, {PLANES}
        .irp word, PLANES
            cmp     r0, \word
            VERDICT beq, .Lseed
        .endr
    .endr
    and     r1, r3, #LONGEST_CYCLE - 1
    add     r1, r2, r1, lsl #2
    adds    r3, #1
    ldr     r4, [r2, #PRG_KEY]
    str     r3, [r2, #PRG_POSITION]
    eors    r4, r0
    str     r0, [r1, #PRG_RECENT]
    str     r4, [r2, #PRG_KEY]
    b       .Lstart

.Lseed:
    DRAW    #LONGEST_CYCLE, TAIL, PRG, .Lfailed
    ldr     r2, [sp, #PRG]
    str     r1, [r2, #PRG_POSITION]
1:  subs    r1, #1
    add     r4, r0, r1, lsl #2
    and     r3, r1, #7
    add     r3, r2, r3, lsl #2
    add     r5, r2, r1, lsl #2
    ldr     r6, [r4]
    ldr     r7, [r3, #PRG_KEY]
    ldr     r4, [r4, #WITNESS_SIZE]
    str     r4, [r5, #PRG_RECENT]
    eor     r6, r7
    str     r6, [r3, #PRG_KEY]
    bne     1b

.Lstart:                                // r2 is the prg
    ldr     r0, [sp, #COUNT]
    ldr     r1, [sp, #WORDS]
    str     r1, [sp, #OUT]
    bic     r3, r0, #15
    add     r1, r1, r3, lsl #2
    str     r1, [sp, #END]
    and     r0, r0, #15
    adds    r0, #8 + 15
    bic     r0, r0, #15
    add     r1, sp, #TAIL
    add     r0, r1, r0, lsl #2
    str     r0, [sp, #TAIL_END]

    ldr     row_b0, [r2, #PRG_KEY]
    ldr     row_b1, [r2, #PRG_KEY + 4]
    ldr     row_b2, [r2, #PRG_KEY + 8]
    ldr     row_b3, [r2, #PRG_KEY + 12]
    ldr     even_c, [r2, #PRG_KEY + 24]
    ldr     odd_c, [r2, #PRG_KEY + 28]
    ldr     r0, [r2, #PRG_KEY + 16]
    ldr     r1, [r2, #PRG_KEY + 20]
    str     r0, [sp, #ROW_C]
    str     r1, [sp, #ROW_C + 4]
    .irp word, row_b0, row_b1, row_b2, row_b3
        ror     \word, \word, #32 - PENDING_B
    .endr
    CLEAR   row_d0, row_d1, row_d2, row_d3
    MOV32   row_a0, 0x61707865          // "expand 32-byte k"
    MOV32   row_a1, 0x3320646e
    MOV32   row_a2, 0x79622d32
    MOV32   row_a3, 0x6b206574
    .irp word, 0, 1, 2, 3
        str     row_a\word, [sp, #CONSTANTS + 4 * \word]
    .endr
    str     row_d0, [sp, #COUNTER]
    .balign 4
    LAST_COLUMNS START_C2
    stm     sp, {STATE}
    ldr     r7, [sp, #OUT]
    ldr     r0, [sp, #END]
    b       .Lnext_block

    // No register is left to count with, so the carry flag says that two double rounds are still to come.
    .balign 4
.Lsecond_half:
    cmn.w   r0, #0
    LAST_COLUMNS (ROW_C+8)
.Lfirst_half:
    FIRST_COLUMN_AND_DIAGONALS
    LAST_COLUMNS (ROW_C+8)
    FIRST_COLUMN_AND_DIAGONALS
    bcs.w   .Lsecond_half

    // Adds the input, and writes the block at r7. Row d goes first, which frees its registers.
    str.n   odd_c, [sp, #ROW_C + 12]
    ldr.n   r7, [sp, #OUT]
    ror.w   row_d1, row_d1, #PENDING_D
    ror.w   row_d2, row_d2, #PENDING_D
    ror.w   row_d3, row_d3, #PENDING_D
    str.w   row_d1, [r7, #52]
    ldr.w   row_d1, [sp, #COUNTER]
    str.w   row_d2, [r7, #56]
    ldr.w   row_d2, [sp, #CONSTANTS]
    str.w   row_d3, [r7, #60]
    add.w   row_d0, row_d1, row_d0, ror #PENDING_D
    add.w   row_d1, row_d1, #1
    add.w   row_a0, row_a0, row_d2
    ldr.w   row_d2, [sp, #CONSTANTS + 4]
    str.w   row_d0, [r7, #48]
    ldr.w   row_d3, [sp, #CONSTANTS + 8]
    str.w   row_d1, [sp, #COUNTER]
    ror.w   row_d1, row_d1, #32 - PENDING_D
    ldr.w   row_d0, [sp, #CONSTANTS + 12]
    str.w   row_d1, [sp, #START_D0]
    ldr.w   row_d1, [sp, #PRG]
    str.w   row_a0, [r7]
    add.w   row_a1, row_a1, row_d2
    add.w   row_a2, row_a2, row_d3
    add.w   row_a3, row_a3, row_d0

    ldr.w   r0, [row_d1, #PRG_KEY]
    str.w   row_a1, [r7, #4]
    ldr.w   r1, [row_d1, #PRG_KEY + 4]
    str.w   row_a2, [r7, #8]
    ldr.w   r2, [row_d1, #PRG_KEY + 8]
    str.w   row_a3, [r7, #12]
    ldr.w   r3, [row_d1, #PRG_KEY + 12]
    ldr.w   row_d2, [row_d1, #PRG_KEY + 24]
    ldr.w   row_d3, [row_d1, #PRG_KEY + 28]
    .irp word, 0, 1, 2, 3
        add.w   row_b\word, r\word, row_b\word, ror #PENDING_B
    .endr
    add.w   even_c, even_c, row_d2

    ldr.w   r0, [row_d1, #PRG_KEY + 16]
    ldr.w   r1, [row_d1, #PRG_KEY + 20]
    str.n   row_b0, [r7, #16]
    ldr.n   r2, [sp, #ROW_C]
    str.n   row_b1, [r7, #20]
    ldr.n   r3, [sp, #ROW_C + 4]
    str.n   even_c, [r7, #40]
    ldr.n   r4, [sp, #ROW_C + 12]
    str.w   row_b2, [r7, #24]
    add.n   r2, r0
    add.n   r3, r1
    add.n   r4, row_d3
    ldr.n   r0, [sp, #END]
    str.w   row_b3, [r7, #28]
    str.n   r2, [r7, #32]
    str.n   r3, [r7, #36]
    str.n   r4, [r7, #44]
    adds.n  r7, #64

.Lnext_block:                           // at r7, unless that is the END in r0
    cmp     r0, r7
    beq     3f
2:  ldr     r0, [sp, #START_C2]
    str     r7, [sp, #OUT]
    ldr     r1, [sp, #START_C2 + 4]
    str     r0, [sp, #ROW_C + 8]
    str     r1, [sp, #ROW_C + 12]
    ldm     sp, {STATE}
    b       .Lfirst_half                // with the carry set

3:  ldr     r1, [sp, #TAIL_END]
    add     r7, sp, #TAIL
    cmp     r0, r1
    beq     4f
    str     r0, [sp, #WORDS]            // from here on, where the tail goes
    str     r1, [sp, #END]
    cmp     r1, r7
    b       2b

4:  ldr     r0, [sp, #COUNT]
    ldr     r1, [sp, #WORDS]
    ldr     r2, [sp, #PRG]
    ands    r0, #15
    beq     6f
5:  ldm     r7!, {r3}
    stm     r1!, {r3}
    subs    r0, #1
    bne     5b
6:  ldm     r7, {PLANES}
    adds    r2, #PRG_KEY
    stm     r2, {PLANES}
.Lreturn:
    RETURN_ERASED FRAME, CONSTANTS
.Lfailed:
    movs    r0, #ERR_RNG
    b       .Lreturn
END_FUNCTION allaes_prg_fill

#endif
