/* The block kernels' body, for either direction: pairs by one step, and a block that is left over by the other. */
#ifndef ALLAES_BITSLICED_BLOCKS_INC
#define ALLAES_BITSLICED_BLOCKS_INC
#include "bitsliced_rounds.inc"

// A lone block needs no frame but the registers. r2 is `out`, and r1 only makes room for the looped step's scratch.
#ifdef ALLAES_PROFILE_FAST
#define PUSHED r2, r4-r11, lr
.equ PUSHED_OUT, 0
#else
#define PUSHED r1-r2, r4-r11, lr
.equ PUSHED_OUT, 4
#endif

.equ IN, SHARED_FRAME
.equ LAST_PAIR, IN + 4                  // 32 bytes before the end of `in`
.equ FIRST_CURSOR, LAST_PAIR + 4
.equ PAIRS_FRAME, FIRST_CURSOR + 4
.equ OUT, PAIRS_FRAME + PUSHED_OUT

// Takes the kernel's arguments in r0..r3. Ends with a lone block in r4..r7, for a call of the step `one`.
.macro START_BLOCKS bits
    cmp.w   r0, #1
    bne.w   .Lnot_one_\bits
    PUSH_REGS PUSHED
.Llone_\bits:
    LOAD_WORD r4, r3, 0, r0
    LOAD_WORD r5, r3, 4, r0
    LOAD_WORD r6, r3, 8, r0
    LOAD_WORD r7, r3, 12, r0
.endm

// Follows that call. Pairs go to `rounds`, after START_PAIR with `start` and `stop`. Goes on after the macro if there
// are no blocks.
.macro FINISH_BLOCKS bits, rounds, start, stop
    ldr     r2, [sp, #PUSHED_OUT]
    STORE_WORD r4, r2, 0
    STORE_WORD r5, r2, 4
    STORE_WORD r6, r2, 8
    STORE_WORD r7, r2, 12
.Lreturn_\bits:
    movs    r0, #0
    movs    r1, #0
    movs    r3, #0
    mov     r12, r0
    POP_REGS PUSHED
    bx      lr

    .balign 4
.Lnot_one_\bits:
    blo.w   .Lnone_\bits
    PUSH_REGS PUSHED
    GROW_STACK PAIRS_FRAME
    subs    r0, #2
    add.w   r4, r3, r0, lsl #4
    START_PAIR \start, \stop
    str     r4, [sp, #LAST_PAIR]
    str     cursor, [sp, #FIRST_CURSOR]
.Lpair_\bits:
    .irp number, 5, 6, 7, 8, 9, 10, 11
        LOAD_WORD.W r\number, r3, (4*\number-16), r2
    .endr
    LOAD_WORD_ADVANCE r4, r3, 32, r2
    str     r3, [sp, #IN]
    bl      \rounds
    ldr     r2, [sp, #OUT]
    ldr     r3, [sp, #IN]
    ldr     r1, [sp, #LAST_PAIR]
    ldr     cursor, [sp, #FIRST_CURSOR]
    .irp number, 5, 6, 7, 8, 9, 10, 11
        STORE_WORD r\number, r2, (4*\number-16)
    .endr
    STORE_WORD_ADVANCE r4, r2, 32
    subs    r1, r3
    str     r2, [sp, #OUT]
    bpl     .Lpair_\bits
    ERASE_SPILLS r1                     // which is public: -16 if a block is left, or else -32
    adds    r1, #16
    subw    r1, cursor, #\start
    SHRINK_STACK PAIRS_FRAME
    beq     .Llone_\bits
    b       .Lreturn_\bits

    .balign 4
.Lnone_\bits:
    IN_FRAME 0
.endm

#endif
