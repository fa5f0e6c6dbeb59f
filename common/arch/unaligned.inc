/* Thumb-2 loads and stores of a word in a user's buffer, which may be at any address. Included by asm.inc.
 *
 * Each is one `ldr` or `str`, and with .W one with a 32-bit opcode. Under -mno-unaligned-access they move bytes, for
 * firmware that sets CCR.UNALIGN_TRP. All keep the flags. `reg`, `base` and `scratch` differ, and `base` is not sp. */
#ifndef ALLAES_UNALIGNED_INC
#define ALLAES_UNALIGNED_INC

// May destroy `scratch`. Without one, moving bytes is slower and borrows a word of stack, which only sees `base`.
.macro LOAD_WORD reg, base, offset=0, scratch, op=ldr
#ifdef __ARM_FEATURE_UNALIGNED
    \op     \reg, [\base, #\offset]
#else
    ldrb    \reg, [\base, #\offset]
  .ifnb \scratch
    .irp byte, 1, 2, 3
    ldrb    \scratch, [\base, #(\offset) + \byte]
    orr.w   \reg, \reg, \scratch, lsl #8 * \byte
    .endr
  .else
    str     \base, [sp, #-4]!
    .cfi_adjust_cfa_offset 4
    .irp byte, 1, 2, 3
    ldrb    \base, [\base, #(\offset) + \byte]
    orr.w   \reg, \reg, \base, lsl #8 * \byte
    .if \byte < 3
    ldr.w   \base, [sp]
    .endif
    .endr
    ldr     \base, [sp], #4
    .cfi_adjust_cfa_offset -4
  .endif
#endif
.endm

.macro STORE_WORD reg, base, offset=0, op=str
#ifdef __ARM_FEATURE_UNALIGNED
    \op     \reg, [\base, #\offset]
#else
  .irp byte, 0, 1, 2, 3
    strb    \reg, [\base, #(\offset) + \byte]
    ror.w   \reg, \reg, #8
  .endr
#endif
.endm

.macro LOAD_WORD.W reg, base, offset=0, scratch
    LOAD_WORD \reg, \base, (\offset), \scratch, ldr.w
.endm

.macro STORE_WORD.W reg, base, offset=0
    STORE_WORD \reg, \base, (\offset), str.w
.endm

// The word at `base`, which then moves on by `step`.
.macro LOAD_WORD_ADVANCE reg, base, step, scratch
#ifdef __ARM_FEATURE_UNALIGNED
    ldr     \reg, [\base], #\step
#else
    LOAD_WORD \reg, \base, 0, \scratch
    add.w   \base, \base, #\step
#endif
.endm

.macro STORE_WORD_ADVANCE reg, base, step
#ifdef __ARM_FEATURE_UNALIGNED
    str     \reg, [\base], #\step
#else
    STORE_WORD \reg, \base
    add.w   \base, \base, #\step
#endif
.endm

#endif
