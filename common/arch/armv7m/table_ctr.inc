/* The table engine's CTR kernel on Thumb-2, for the profiles with a 1 KB table.
 *
 * Counter-mode caching (Bernstein and Schwabe, INDOCRYPT 2008), in three levels. Counter byte 15 reaches only column 0
 * of round 1, and byte 14 only column 1. So:
 *   each 65536 blocks  rounds 1 and 2 are computed without those bytes and columns;
 *   each 256 (a run)   byte 14 takes one look-up, and column 1 four;
 *   each block         byte 15 takes one look-up, and column 0 four. */
#include "table_ctr_tiny.inc"
#if defined(ALLAES_HAS_ARMV7M_TABLE) && !defined(ALLAES_TABLE_BYTES)

// Outside the middle rounds, their registers have other roles.
even    .req y2                         // output columns 0 and 2
odd     .req y3                         // output columns 1 and 3
target  .req part2
control .req part3
source  .req keys

/* One word controls a run: position << 24 | counter byte 15 << 8 | key byte 15. A run ends when its position carries
 * out of 256, so a short one starts late. The buffers' bases are biased to match: a block is at base + 16 * position. */
.equ NEXT_BLOCK, 0x01000100

// The frame's secret part comes first.
.equ ROUND1_COL0, 0                     // without byte 15
.equ ROUND1_COL1, 4                     // without byte 14
.equ ROUND2_OF_RUNS, 8                  // without columns 0 and 1
.equ ROUND2_OF_BLOCKS, 24               // without column 0
.equ CONTROL, 40
.equ KEY_COPY, 44                       // fast: from round 3 on; small: the last round's alone
.equ DISTANCE, 44                       // interleaved, in place of that: from the source to the target

#include "table_ctr_chained.inc"
#include "table_ctr_interleaved.inc"

.macro LAY_OUT_FRAME rounds
#if defined(ALLAES_TABLE_INTERLEAVED)
    .set .Lnumber, DISTANCE + 4         // the low 32 bits of the next run's counter
#elif defined(ALLAES_PROFILE_FAST)
    .set .Llast_key, KEY_COPY + 16 * (\rounds - 3)
    .set .Lnumber, .Llast_key + 16
#else
    .set .Llast_key, KEY_COPY
    .set .Lloop_end, .Llast_key + 16
    .set .Lnumber, .Lloop_end + 4
#endif
    .set .Lkey, .Lnumber + 4            // from here on, the pushed arguments
    .set .Lcounter, .Lkey + 4
    .set .Ltarget, .Lkey + 8
    .set .Lsource, .Lkey + 12
    .set .Lblocks, .Lkey + 52           // blocks after this run
    .set .Lspare, .Lblocks + 4
.endm

// Rounds 1 and 2, less what counter bytes 14 and 15 reach.
.macro CACHE_RUNS
    ldr     col0, [sp, #.Lcounter]
    ldr     keys, [sp, #.Lkey]
    ldr     col3, [sp, #.Lnumber]
#ifdef ALLAES_PROFILE_FAST
    ldr     col2, [col0, #8]
    ldr     col1, [col0, #4]
    ldr     col0, [col0]
    ldr     r0, [keys]
    ldr     r2, [keys, #4]
    ldr.w   r3, [keys, #8]
    ldr.w   r8, [keys, #12]
#else
    ldm     col0, {col0, col1, col2}
    ldm     keys, {r0, r2, r3, r8}
#endif
    rev     col3, col3
    eors    col0, r0
    eors    col1, r2
    eors    col2, r3
    eor     col3, col3, r8
    .balign 4
    LOOK_UP col0, col1
    MIX_LEFT
    ubfx    x1, col2, #8, #8
    ubfx    x2, col2, #16, #8
    lsrs    x3, col2, #24
    uxtb    col2, col2
    ubfx    y1, col3, #8, #8
    uxtb.w  col3, col3
    .irp index, x1, x2, x3, col2, y1, col3
    ldr.w   \index, [table, \index, lsl #2]
    KEEP_LOADS_APART
    .endr
    ldr.w   y2, [keys, #20]             // these key words take the place of bytes 14 and 15
    ldr.w   y3, [keys, #16]
    ror     y3, y3, #8
    MIX_RIGHT
    ldr.n   r0, [keys, #24]
    ldr.n   r2, [keys, #28]
    str.n   col0, [sp, #ROUND1_COL0]
    str.n   col1, [sp, #ROUND1_COL1]
    eors    col2, r0
    eors    col3, r2
    LOOK_UP col2, col3
    ldr.n   col0, [keys, #32]           // round 2's key takes the place of columns 0 and 1
    ldr.n   col1, [keys, #36]
    ldr.w   part2, [keys, #40]
    ldr.w   part3, [keys, #44]
    ror     col0, col0, #16
    ror     col1, col1, #16
    MIX_RIGHT
    EACH_COLUMN str.n, ROUND2_OF_RUNS
.endm

// Takes the next run off the message, and sets the registers that the loop expects.
.macro START_RUN
    ldr     r0, [sp, #.Lkey]
    ldr     r1, [sp, #.Lnumber]
    ldr     r0, [r0, #12]               // key bytes 12 to 15
    ldr     r2, [sp, #.Lblocks]
    ldr     r4, [sp, #.Ltarget]
    ldr     r5, [sp, #.Lsource]
    ldr     r7, [sp, #ROUND1_COL1]
    uxtb    r6, r1
    rsb     r3, r6, #256
    cmp     r3, r2
    it      hi
    movhi   r3, r2                      // the run's length
    subs    r2, r2, r3
    str     r2, [sp, #.Lblocks]
    adds    r2, r1, r3
    str     r2, [sp, #.Lnumber]
    add     r4, r4, r3, lsl #4          // the last run ended at base + 4096, and this one starts at 256 - length
    add     r5, r5, r3, lsl #4
    str     r4, [sp, #.Ltarget]
    str     r5, [sp, #.Lsource]
    lsls    r2, r6, #8
    sub     r2, r2, r3, lsl #24
    orr     odd, r2, r0, lsr #24        // the control word, which the loop's first store saves
    rev     r1, r1
    eors    r0, r1
    ubfx    r1, r0, #16, #8
    lsrs    r0, r0, #24
    ldr.w   r1, [table, r1, lsl #2]
    KEEP_LOADS_APART
    ldr.w   r0, [table, r0, lsl #2]
    KEEP_LOADS_APART
    ldr     r2, [sp, #ROUND1_COL0]
    eors    r7, r1
    eor     control, r2, r0, ror #24
    add     target, sp, #CONTROL - 12
    LOOK_UP_COLUMN r7
    EACH_COLUMN ldr.n, ROUND2_OF_RUNS
    ADD_COLUMN col1, col0, col3, col2
    EACH_COLUMN str.n, ROUND2_OF_BLOCKS
.endm

.macro ERASE_FRAME
    movs    r2, #0
#ifdef ALLAES_PROFILE_FAST
    .set .Loffset, 0
    .rept .Lkey / 4
    str     r2, [sp, #.Loffset]
    .set .Loffset, .Loffset + 4
    .endr
#else
    movs    r1, #.Lkey
1:  subs    r1, #4
    str     r2, [sp, r1]
    bne     1b
#endif
.endm

#if defined(ALLAES_PROFILE_FAST) && !defined(ALLAES_TABLE_INTERLEAVED)
#define HAS_LONE_BLOCK 1
#endif

.macro TABLE_CTR32 rounds
    LAY_OUT_FRAME \rounds
#ifdef HAS_LONE_BLOCK
    ldr     r12, [sp]
    cmp     r12, #1
    beq     .Lone_block
.Lseveral_blocks:
#endif
    sub     r2, r2, #4096               // as if a run had ended here
    sub     r3, r3, #4096
    PUSH_REGS r0-r11, lr
    GROW_STACK .Lkey
    ldr     r1, [r1, #12]
    LOAD_ADDRESS table, allaes_encrypt_table
    rev     r1, r1
    str     r1, [sp, #.Lnumber]
#ifndef ALLAES_TABLE_INTERLEAVED
    COPY_KEYS \rounds
#endif
#ifdef ALLAES_PROFILE_FAST
    .balign 4
#endif
.Lcache_runs:
    CACHE_RUNS
.Lrun:
    START_RUN
#ifdef ALLAES_TABLE_INTERLEAVED
    ENTER_LOOP
#endif
    .balign 4
.Lblock:
    CTR_BLOCK \rounds
    bcc.w   .Lblock
#ifndef ALLAES_TABLE_INTERLEAVED
    STORE_WORD odd, target, 12
#endif
    ldr     r3, [sp, #.Lblocks]
    ldr     r2, [sp, #.Lnumber]
    ldr     r0, [sp, #.Lspare]
    cbnz    r3, .Lnext_run
    TAKE_SPARE .Lspare, .Ldone
    sub     r0, r0, #4096
#ifndef ALLAES_TABLE_INTERLEAVED
    lsls    r3, r2, #24
    it      ne
    addne   r0, #16                     // unless the counter carried, the run goes on, at its last position
#endif
    str     r0, [sp, #.Ltarget]
    str     r0, [sp, #.Lsource]
#ifndef ALLAES_TABLE_INTERLEAVED
    ittt    ne
    movne   r3, #255
    strbne  r3, [sp, #CONTROL + 3]
    bne     .Lblock
#endif
    movs    r3, #1
    str     r3, [sp, #.Lblocks]
.Lnext_run:
    lsls    r2, r2, #16
    bne     .Lrun
    b       .Lcache_runs
.Ldone:
    ERASE_FRAME
    SHRINK_STACK (.Lkey+16)
    POP_REGS r4-r11, lr
    bx      lr
#ifdef HAS_LONE_BLOCK
    .balign 4
.Lone_block:
    ldr.w   r12, [sp, #4]
    cmp.w   r12, #0                     // the spare block would make two
    bne.w   .Lseveral_blocks
    ONE_BLOCK \rounds
#endif
.endm

#endif
