/* The table engine's CTR kernel on Thumb-2, for the profile whose table is the bare S-box.
 *
 * Within 256 blocks only counter byte 15 changes, so round 1's SubBytes and ShiftRows are cached and that one byte is
 * replaced. The cache is filled by the loop over the rounds itself, told to stop after round 1. */
#include "table_round.inc"
#if defined(ALLAES_HAS_ARMV7M_TABLE) && defined(ALLAES_TABLE_BYTES)

.equ CACHE, 0
.equ STOP_KEY, 16                       // the loop ends before the MixColumns that precedes this key
.equ NUMBER, 20                         // the low 32 bits of the counter
.equ KEY, 24                            // from here on, the pushed arguments
.equ COUNTER, 28
.equ OUTPUT, 32
.equ INPUT, 36
.equ BLOCKS, 76

.macro TABLE_CTR32 rounds
    push    {r0-r11, lr}
    sub     sp, #KEY
    MOV32   table, allaes_encrypt_table
    ldr     col3, [r1, #12]
    rev     col3, col3
    str     col3, [sp, #NUMBER]
.Lfill_cache:                           // col3 is the number
    ldrd    keys, col0, [sp, #KEY]
    ldm     col0, {col0, col1, col2}
    rev     col3, col3
    ldm     keys!, {y1, y2, y3, part2}
    ADD_KEY
    str     keys, [sp, #STOP_KEY]
    b       .Lsub_bytes
.Lcache_filled:
    add     x1, keys, #16 * (\rounds - 1)
    stm     sp, {col0, col1, col2, col3}
    str     x1, [sp, #STOP_KEY]
.Lblock:
    ldr     keys, [sp, #KEY]
    ldrb    x1, [sp, #NUMBER]
    ldrb    x2, [keys, #15]
    eors    x1, x2
    adds    keys, #16
    ldrb    x1, [table, x1]
    ldm     sp, {col0, col1, col2, col3}
    bfi     col0, x1, #8, #8            // row 3, in a column rotated by 16
    .balign 4
.Lround:
    MIX_COLUMNS
    ldm     keys!, {y1, y2, y3, part2}
    ADD_KEY ror #16
.Lsub_bytes:
    ROUND_WITHOUT_KEY ldrb.w, 0
    ldr     x1, [sp, #STOP_KEY]
    cmp     keys, x1
    bne.w   .Lround
    ldr     x1, [sp, #KEY]
    ldr     r2, [sp, #OUTPUT]
    ldr     r3, [sp, #INPUT]
    adds    x1, #16
    cmp     keys, x1
    beq     .Lcache_filled
    ldm     keys, {y1, y2, y3, part2}
    ADD_KEY ror #16
    ldr.w   y1, [r3]
    ldr.w   y2, [r3, #4]
    ldr.w   y3, [r3, #8]
    ldr.w   part2, [r3, #12]
    ADD_KEY
    str     col0, [r2]
    str     col1, [r2, #4]
    str     col2, [r2, #8]
    str     col3, [r2, #12]
    adds    r2, #16
    adds    r3, #16
    str     r2, [sp, #OUTPUT]
    str     r3, [sp, #INPUT]
    ldr     r0, [sp, #BLOCKS]
    ldr     col3, [sp, #NUMBER]
    adds    col3, #1
    str     col3, [sp, #NUMBER]
    subs    r0, #1
    str     r0, [sp, #BLOCKS]
    beq     .Ldone
    lsls    r0, col3, #24
    bne     .Lblock
    b       .Lfill_cache
.Ldone:                                 // r0 is 0, which is ALLAES_OK
    ERASE_GE_FLAGS
    stm     sp, {r0-r3}                 // nothing secret is left in these
    add     sp, #KEY + 16
    pop     {r4-r11, lr}                // not pc, which would leave a secret in lr
    bx      lr
.endm

#endif
