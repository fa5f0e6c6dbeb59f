/* The parts of masked.inc that do not depend on the number of shares. */
#ifndef ALLAES_MASKED_BASE_INC
#define ALLAES_MASKED_BASE_INC
#include "bitsliced.inc"

#define PLANES plane0, plane1, plane2, plane3, plane4, plane5, plane6, plane7
#define WORK work0, work1, work2, work3, work4

.equ SHARE_SIZE, 32
.equ LONGEST_RUN, 256                   // blocks under one sharing of the key
.equ ERR_RNG, 4                         // ALLAES_ERR_RNG

// A key. Its rows are the last byte of round key 0 in all 32 lanes, and then the round keys, round t's in phase t - 1.
.equ KEY_FILL, 0                        // null after a failed setkey
.equ KEY_CONTEXT, 4
.equ KEY_WITNESSES, 8                   // of the last draw
.equ KEY_ROWS, 16

// Each draw ends in two witnesses, words that mask nothing and show whether the generator was still running.
.equ WITNESS_SIZE, 8
.equ LONGEST_CYCLE, 16                  // that a draw detects; also the least that it may ask for

// Puts public words in every latch and on the bus, and zero in `register`. The word at sp + `blank` must be public.
.macro CLEAR_LATCHES register, blank
    ldr.w   \register, [sp, #\blank]
    str.w   \register, [sp, #\blank]
    eor.w   \register, \register, \register, ror #1
    mov.w   \register, #0
.endm

.macro CLEAR registers:vararg
    .irp register, \registers
        mov.w   \register, #0
    .endr
.endm

// A verdict on the generator is public. The label tells `allaes check-ct` so.
.macro VERDICT branch, target
allaes_masked_declassify\@:
    \branch \target
.endm

// Writes `words` random words at sp + `buffer`, or goes to `failed` with the status in r0. Destroys every register.
.macro DRAW words, buffer, key, failed
    ldr.w   r0, [sp, #\key]
    addw    r1, sp, #\buffer
    mov.w   r2, \words
    bl      allaes_masked_draw
    bne.w   \failed
.endm

// The size of a frame that needs `bytes`, and that aligns sp to 8 below r4-r11 and lr.
.macro SET_FRAME symbol, bytes
    .equ \symbol, ((\bytes + 3) & ~7) + 4
.endm

// Zeroes the first `secret` bytes of such a frame, releases it, and returns r0.
.macro RETURN_ERASED size, secret
    addw    r1, sp, #\size
    addw    r2, sp, #\secret
    b.w     allaes_masked_return
.endm

#endif
