/* What the masked kernels and their key schedule share. docs/masking.md explains the method.
 *
 * Every computation on both shares is a generated stretch from masked/, which distrusts whatever it finds in the
 * latches and spare registers. Code written by hand handles public words, or one share at a time between clearings:
 * one share alone is uniform, whatever is done to it.
 *
 * The state is the fixsliced planes of bitsliced.inc, masked, and eight mask words on the stack. A shared value in
 * memory is its masked planes and then its mask. */
#ifndef ALLAES_MASKED_INC
#define ALLAES_MASKED_INC
#include "bitsliced.inc"
#include "masked/masked_first_key.gen.inc"
#include "masked/masked_sbox.gen.inc"

#define PLANES plane0, plane1, plane2, plane3, plane4, plane5, plane6, plane7
#define WORK work0, work1, work2, work3, work4

.equ SHARE_SIZE, 32
.equ SHARED_SIZE, 2 * SHARE_SIZE
.equ ERR_RNG, 4                         // ALLAES_ERR_RNG

// A key. Its rows are the round keys, round t's in phase t - 1, and then the key's last byte in all 32 lanes.
.equ KEY_FILL, 0                        // null after a failed setkey
.equ KEY_CONTEXT, 4
.equ KEY_WITNESSES, 8                   // of the last draw
.equ KEY_ROWS, 16
.equ LAST_BYTE_ROW, 11
.equ ROW_COUNT, 12
.equ LEAN_KEY_MASK, KEY_ROWS + ROW_COUNT * SHARE_SIZE   // the lean engine's rows have one mask between them

// Each draw ends in two witnesses, words that mask nothing and show whether the generator was still running.
.equ WITNESS_SIZE, 8
.equ LONGEST_CYCLE, 16                  // that a draw detects; also the least that it may ask for

// Every frame starts with an S-box's window.
.equ MASK, 0
.equ RETURN, MASK + SHARE_SIZE
.equ SPILL, RETURN + 4
.equ TRICHINA_RANDOM, SPILL + MASKED_SBOX_SPILL
.equ TRICHINA_WORDS, MASKED_SBOX_WORDS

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

// Copies the planes and their mask, at sp + `mask`, to sp + `slot`. Destroys work0..4.
.macro SAVE_STATE slot, mask, blank
    CLEAR_LATCHES work0, \blank
    addw    work0, sp, #\slot
    stm     work0, {PLANES}
    CLEAR   work1, work2, work3, work4
    CLEAR_LATCHES work0, \blank
    .irp half, 0, 16
        addw    work0, sp, #\mask + \half
        ldm.w   work0, {work1, work2, work3, work4}
        addw    work0, sp, #\slot + SHARE_SIZE + \half
        stm.w   work0, {work1, work2, work3, work4}
    .endr
.endm

// Writes `words` random words at sp + `buffer`, or goes to `failed` with the status in r0. Destroys every register.
.macro DRAW words, buffer, key, failed
    ldr.w   r0, [sp, #\key]
    addw    r1, sp, #\buffer
    mov.w   r2, #\words
    bl      allaes_masked_draw
    bne.w   \failed
.endm

// Zeroes and releases a frame, and returns r0 from a function that pushed r4-r11 and lr.
.macro RETURN_ERASED size
    movw    r1, #\size
    b.w     allaes_masked_return
.endm

// Opens a setkey: keeps the generator, which is in r2 and r3, in the key at r0.
.macro KEEP_GENERATOR
    strd    r2, r3, [r0, #KEY_FILL]
    movs    r2, #0
    strd    r2, r2, [r0, #KEY_WITNESSES]
.endm

// If the status in r0 is an error, zeroes the `size` bytes of the key at r1, generator and all. Destroys r2 and r3.
.macro VOID_KEY_IF_FAILED size
    cbz     r0, 9f
    add     r2, r1, #\size
    movs    r3, #0
8:  str     r3, [r2, #-4]!
    cmp     r2, r1
    bne     8b
9:
.endm

// The size of a frame that needs `bytes`, and that aligns sp to 8 after the push.
.macro SET_FRAME symbol, bytes
    .equ \symbol, ((\bytes + 3) & ~7) + 4
.endm

#endif
