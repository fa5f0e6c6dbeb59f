/* The table engine's step for CCM: a block of the MAC, then a counter. The fast profile keeps the counter's first two
 * rounds in the step's scratch, less what its last byte reaches, as the CTR kernel does. */
#include "table_round.inc"
#ifdef ALLAES_HAS_ARMV7M_TABLE

.equ HELD, 0                            // the block that waits
.equ PAIR_RETURN, 16
.equ ROUND1_COL0, 20                    // without byte 15
.equ ROUND2, 24                         // without column 0
.equ COUNTER_END, 40                    // the counter's last word
.equ POINTER, 44                        // a pointer that has to outlive some rounds

#ifdef ALLAES_PROFILE_FAST

// `kernel` and `one` are those of TABLE_BLOCKS, in the same file.
.macro TABLE_PAIR name, kernel, one
FUNCTION \name
    str.w   lr, [sp, #PAIR_RETURN]
    SAVED_AT lr, PAIR_RETURN
    str.w   r11, [sp, #COUNTER_END]
    cmp     r0, #0
    beq     2f
1:  bl      \one                        // keeps `keys`, sets `table`, and leaves the flags of a step
    ldrb.w  word0, [keys, #15]
    ldrb.w  word1, [sp, #COUNTER_END + 3]
    str.w   col0, [sp, #HELD]
    eor.w   word0, word0, word1
    str.n   col1, [sp, #HELD + 4]
    str.n   col2, [sp, #HELD + 8]
    ldr.w   word0, [table, word0, lsl #2]
    KEEP_LOADS_APART
    ldr.w   part3, [sp, #ROUND1_COL0]
    str.w   col3, [sp, #HELD + 12]
    eor     part3, part3, word0, ror #24
#ifdef ALLAES_TABLE_INTERLEAVED
    mov.w   other_d, part3
#else
    LOOK_UP_COLUMN part3
#endif
    EACH_COLUMN ldr.n, ROUND2
#ifndef ALLAES_TABLE_INTERLEAVED
    ADD_COLUMN col0, col3, col2, col1
#endif
    adr.w   lr, 3f + 1                  // a step that starts at round 3
    str     lr, [sp, #-FRAME]!
    STACK_GREW FRAME
#ifdef ALLAES_TABLE_INTERLEAVED
    LOAD_THREE_KEY_WORDS 48
    START_COLUMN other_d
#endif
    b.w     .Lthird_round_\kernel
    STACK_GREW (-FRAME)
3:  mov     r8, col0
    mov     r9, col1
    mov     r10, col2
    mov     r11, col3
    ldr.w   lr, [sp, #PAIR_RETURN]
    EACH_COLUMN ldr.n, HELD
    bx      lr
2:  bl      allaes_table_cache_counter
    b       1b
END_FUNCTION \name
.endm

#else

.macro TABLE_PAIR name, kernel, one
FUNCTION \name
    str     lr, [sp, #PAIR_RETURN]
    SAVED_AT lr, PAIR_RETURN
    str     keys, [sp, #POINTER]
    stm     sp, {r8-r11}
    bl      \one
    mov     r0, sp
    ldm     r0, {r8-r11}
    stm     r0!, {col0, col1, col2, col3}
    mov     col0, r8
    mov     col1, r9
    mov     col2, r10
    mov     col3, r11
    ldr     keys, [sp, #POINTER]
    bl      \one
    mov     r8, col0
    mov     r9, col1
    mov     r10, col2
    mov     r11, col3
    ldm     sp, {col0, col1, col2, col3, lr}
    bx      lr
END_FUNCTION \name
.endm

#endif
#endif
