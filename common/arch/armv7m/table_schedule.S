/* The table engine's key schedules on Thumb-2, unrolled for the fast profile. */
#include "../table_select.h"
#include "table_banks.inc"
#if defined(ALLAES_HAS_ARMV7M_TABLE) && defined(ALLAES_PROFILE_FAST)

key     .req r0
table   .req r1
byte0   .req r2
byte1   .req r3
byte2   .req r12
byte3   .req lr
// r4 upward hold the latest 4, 6 or 8 words of the schedule.

// byte0..3 = the S-box of each byte of a word, which is also stored at `offset`.
.macro SUB_WORD word, offset
#ifdef ALLAES_TUNE_M7
    uxtb.w  byte1, \word, ror #8 ;      lsr.w   byte3, \word, #24
    uxtb.w  byte2, \word, ror #16
    uxtb.w  byte0, \word ;              ldrb.w  byte1, [table, byte1, lsl #2]
    str.w   \word, [key, #\offset] ;    ldrb.w  byte2, [table, byte2, lsl #2]
    KEEP_LOADS_APART ;                  ldrb.w  byte3, [table, byte3, lsl #2]
    KEEP_LOADS_APART ;                  ldrb.w  byte0, [table, byte0, lsl #2]
#else
    ubfx    byte0, \word, #0, #8
    ubfx    byte1, \word, #8, #8
    ubfx    byte2, \word, #16, #8
    ubfx    byte3, \word, #24, #8
    .irp index, byte0, byte1, byte2, byte3
    ldrb.w  \index, [table, \index, lsl #2]
    .endr
    str.w   \word, [key, #\offset]
#endif
.endm

// Turns `word`, which is word .Lindex - length of the schedule, into word .Lindex. The word before is stored one
// step late, because a store costs nothing after a chain of loads.
.macro NEXT_WORD length, word, before
    .if .Lindex < 4 * (\length + 7)
    .if .Lindex % \length == 0
    SUB_WORD \before, (4*(.Lindex-1))
    eor     \word, \word, #.Lround_constant
    eor.w   \word, \word, byte1
    eor     \word, \word, byte2, lsl #8
    eor     \word, \word, byte3, lsl #16
    eor     \word, \word, byte0, lsl #24
    .set .Lround_constant, (.Lround_constant << 1) ^ ((.Lround_constant >> 7) * 0x11b)
    .elseif \length == 8 && .Lindex % 8 == 4
    SUB_WORD \before, (4*(.Lindex-1))
    eor.w   \word, \word, byte0
    eor     \word, \word, byte1, lsl #8
    eor     \word, \word, byte2, lsl #16
    eor     \word, \word, byte3, lsl #24
    .else
    str.w   \before, [key, #4 * (.Lindex - 1)]
    eor.w   \word, \word, \before
    .endif
    .set .Lindex, .Lindex + 1
    .endif
.endm

// `length` is the key's, in words; `last` is the register of its last word. The schedule always ends in r7.
.macro EXPAND length, last
    PUSH_REGS.W r4-\last, lr
    .set .Lindex, 0
    .irp word, r4, r5, r6, r7, r8, r9, r10, r11
    .if .Lindex < \length
    LOAD_WORD.W \word, r1, (4*.Lindex), byte0
    .endif
    .set .Lindex, .Lindex + 1
    .endr
    .set .Lindex, 0
    .irp word, r4, r5, r6, r7, r8, r9, r10
    .if .Lindex < \length - 1
    str.w   \word, [key, #4 * .Lindex]
    .endif
    .set .Lindex, .Lindex + 1
    .endr
    LOAD_ADDRESS table, allaes_encrypt_table
    .set .Lindex, \length
    .set .Lround_constant, 1
    .rept 10
    NEXT_WORD \length, r4, \last
    NEXT_WORD \length, r5, r4
    NEXT_WORD \length, r6, r5
    NEXT_WORD \length, r7, r6
    .if \length > 4
    NEXT_WORD \length, r8, r7
    NEXT_WORD \length, r9, r8
    .endif
    .if \length > 6
    NEXT_WORD \length, r10, r9
    NEXT_WORD \length, r11, r10
    .endif
    .endr
    str.w   r7, [key, #4 * (.Lindex - 1)]
    movs    byte0, #0
    movs    byte1, #0
    mov     byte2, byte0
    POP_REGS r4-\last, lr
    bx      lr
.endm

/* allaes{128,192,256}_table_setkey: expands a key for encryption.
 * args:    r0 key[{176,208,240}] write, r1 bytes[{16,24,32}] read
 * returns: nothing
 * needs:   key word-aligned
 * overlap: none
 * secret:  key, bytes
 * timing:  table (load addresses depend on secrets; branches do not)
 * stack:   {20,28,36} bytes; secrets erased on return */
FUNCTION allaes128_table_setkey
    EXPAND 4, r7
END_FUNCTION allaes128_table_setkey

FUNCTION allaes192_table_setkey
    EXPAND 6, r9
END_FUNCTION allaes192_table_setkey

FUNCTION allaes256_table_setkey
    EXPAND 8, r11
END_FUNCTION allaes256_table_setkey

/* The equivalent inverse cipher wants InvMixColumns of every round key but the first and the last. That map is linear,
 * so the words that are a plain XOR of two others stay so, and only the rest need look-ups. */

inverse .req r5

// r4 = InvMixColumns(r4): the S-box undoes the inverse S-box in the decryption table. Destroys r2, r3 and r6.
.macro INVERSE_MIX_WORD
    ubfx    r2, r4, #0, #8
    ubfx    r3, r4, #8, #8
    ubfx    r6, r4, #16, #8
    ubfx    r4, r4, #24, #8
    .irp index, r2, r3, r6, r4
    ldrb.w  \index, [table, \index, lsl #2]
    KEEP_LOADS_APART
    .endr
    .irp index, r2, r3, r6, r4
    ldr.w   \index, [inverse, \index, lsl #2]
    KEEP_LOADS_APART
    .endr
    eor     r4, r6, r4, ror #24
    eor     r4, r4, r3, ror #8
    eor     r4, r4, r2, ror #16
.endm

// Every `period` words, the schedule has a word that went through the S-box.
.macro EXPAND_INVERSE length, period, expand
    PUSH_REGS r4-r6, lr
    bl      \expand                     // keeps key, and sets table
    LOAD_ADDRESS inverse, allaes_decrypt_table
    .set .Lindex, 4
    .rept 4 * (\length + 5)
    .if .Lindex < \length + 4 || .Lindex % \period == 0
    ldr     r4, [key, #4 * .Lindex]
    bl      1f
    .else
    ldr     r2, [key, #4 * (.Lindex - \length)]
    eors    r4, r2
    .endif
    str     r4, [key, #4 * .Lindex]
    .set .Lindex, .Lindex + 1
    .endr
    movs    r2, #0
    movs    r3, #0
    pop     {r4-r6, pc}
    .balign 4
1:  INVERSE_MIX_WORD
    bx      lr
.endm

/* allaes{128,192,256}_table_dec_setkey: expands a key for decryption.
 * args:    r0 key[{176,208,240}] write, r1 bytes[{16,24,32}] read
 * returns: nothing
 * needs:   key word-aligned
 * overlap: none
 * secret:  key, bytes
 * timing:  table (load addresses depend on secrets; branches do not)
 * stack:   {36,44,52} bytes; secrets erased on return */
FUNCTION allaes128_table_dec_setkey
    EXPAND_INVERSE 4, 4, allaes128_table_setkey
END_FUNCTION allaes128_table_dec_setkey

FUNCTION allaes192_table_dec_setkey
    EXPAND_INVERSE 6, 6, allaes192_table_setkey
END_FUNCTION allaes192_table_dec_setkey

FUNCTION allaes256_table_dec_setkey
    EXPAND_INVERSE 8, 4, allaes256_table_setkey
END_FUNCTION allaes256_table_dec_setkey

#endif
