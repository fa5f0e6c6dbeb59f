/* The table engine's CTR kernel on Thumb-2, for the profile whose table is the bare S-box.
 *
 * Within 256 blocks only counter byte 15 changes, so round 1's SubBytes and ShiftRows are cached and that one byte is
 * replaced. The cache is filled by the loop over the rounds itself, told to stop after round 1. */
#include "table_ctr_shared.inc"
#if defined(ALLAES_HAS_ARMV7M_TABLE) && defined(ALLAES_TABLE_BYTES)

.equ CACHE, 0
.equ STOP_KEY, 16                       // the loop ends before the MixColumns that precedes this key
.equ NUMBER, 20                         // the low 32 bits of the counter
.equ KEY, 24                            // from here on, the pushed arguments
.equ COUNTER, 28
.equ OUTPUT, 32
.equ INPUT, 36
.equ BLOCKS, 76
.equ SPARE, 80

.macro TABLE_CTR32 rounds
    PUSH_REGS r0-r11, lr
    GROW_STACK KEY
    LOAD_ADDRESS table, allaes_encrypt_table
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
    ldrb    x1, [table, x1]             // ldm pairs with nothing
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
    XOR_TEXT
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
    beq     .Lno_more
.Lnext_block:
    lsls    r0, col3, #24
    bne     .Lblock
    b       .Lfill_cache
.Lno_more:
    ldr     r0, [sp, #SPARE]
    TAKE_SPARE SPARE, .Ldone
    movs    r3, #1
    str     r3, [sp, #BLOCKS]
    strd    r0, r0, [sp, #OUTPUT]
    b       .Lnext_block
.Ldone:
    ERASE_GE_FLAGS
    stm     sp, {r0-r3}                 // nothing secret is left in these
    str     r0, [sp, #NUMBER]
    SHRINK_STACK (KEY+16)
    POP_REGS r4-r11, lr                 // not pc, which would leave a secret in lr
    bx      lr
.endm

#endif
