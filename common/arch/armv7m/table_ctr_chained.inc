/* The loop of table_ctr.inc for the Cortex-M3 and M4, and for the small profile: loads come in long chains. */
#if defined(ALLAES_HAS_ARMV7M_TABLE) && !defined(ALLAES_TABLE_INTERLEAVED)

.macro SUB_BYTES registers:vararg
    .irp index, \registers
    ldrb.w  \index, [table, \index, lsl #2]
    KEEP_LOADS_APART
    .endr
.endm

// Copies the keys that the loop reads from the stack. r0 is the key; destroys r0 to r2 and r4 to r7.
.macro COPY_KEYS rounds
#ifdef ALLAES_PROFILE_FAST
    .set .Loffset, 0                    // a chain of loads and its stores beat ldm and stm by two cycles
    .rept \rounds - 2
    .if .Loffset % 128 == 0
    add.w   r1, r0, #48 + .Loffset
    .endif
    .irp number, 4, 5, 6, 7
    ldr.n   r\number, [r1, #.Loffset % 128 + 4 * (\number - 4)]
    .endr
    .irp number, 4, 5, 6, 7
    str.n   r\number, [sp, #KEY_COPY + .Loffset + 4 * (\number - 4)]
    .endr
    .set .Loffset, .Loffset + 16
    .endr
#else
    adds    r0, #16 * (\rounds - 1)
    str     r0, [sp, #.Lloop_end]
    adds    r0, #16
    add     r2, sp, #KEY_COPY
    ldm     r0!, {r4-r7}
    stm     r2!, {r4-r7}
#endif
.endm

// Round 2, from round 1's column 0 in `control`. Stores the block before's last column.
.macro SECOND_ROUND
    LOOK_UP_COLUMN control
    EACH_COLUMN ldr.n, ROUND2_OF_BLOCKS
#ifdef ALLAES_PROFILE_SMALL
    ldr.w   keys, [sp, #.Lkey]
#endif
    STORE_WORD.W odd, target, 12
    ADD_COLUMN col0, col3, col2, col1
.endm

.macro MIDDLE_ROUNDS rounds
#ifdef ALLAES_PROFILE_FAST
    .set .Lround, 0
    .rept \rounds - 3
    ROUND_WITH_KEY_ON_STACK (KEY_COPY+16*.Lround)
    .set .Lround, .Lround + 1
    .endr
#else
    // Their number is odd, so the loop is entered at a pair's first round and left after one. It fits a 1 KB cache.
    adds    keys, #48                   // not zero, so the first pass goes round
    b.n     2f
1:  SECOND_OF_PAIR 0
    ldr.w   x1, [sp, #.Lloop_end]
    ldr.w   y1, [keys, #16]
    ldr.w   y2, [keys, #20]
    ldr.w   y3, [keys, #24]
    ldr.w   part2, [keys, #28]
    ADD_KEY
    adds    keys, #32
    cmp     keys, x1
2:  FIRST_OF_PAIR 0
    bne.w   1b
    ldr.n   x1, [keys, #8]
    ldr.n   x2, [keys, #12]
    eors    col2, x1
    eors    col3, x2
#endif
.endm

/* The last round, the data, and the next block's round 1. A store costs nothing at the end of a chain, so the work is
 * cut into chains that each have one: the control word, then the columns in turn. Sets carry at the end of a run. */
.macro LAST_ROUND
    ubfx    word0, col0, #0, #8
    ubfx    word1, col1, #8, #8
    ubfx    word2, col2, #16, #8
    ubfx    word3, col3, #24, #8
    SUB_BYTES word0, word1, word2, word3
    ldr.w   even, [sp, #.Llast_key]
    ldr.w   odd, [sp, #.Llast_key + 4]
    ldr.w   control, [sp, #CONTROL]
    ldr.w   source, [sp, #.Lsource]
    ldr.w   target, [sp, #.Ltarget]
    eor.w   even, even, word0
    eor     even, even, word1, lsl #8
    eor     even, even, word2, lsl #16
    eor     even, even, word3, lsl #24
    add     source, source, control, lsr #20
    add     target, target, control, lsr #20
    adds    control, control, #NEXT_BLOCK

    ubfx    word0, col1, #0, #8
    ubfx    word1, col2, #8, #8
    SUB_BYTES word0, word1
    LOAD_WORD.W word2, source, 0
    LOAD_WORD.W word3, source, 4
    str.w   control, [sp, #CONTROL]
    eor.w   even, even, word2
    eor.w   odd, odd, word3
    eor.w   odd, odd, word0
    eor     odd, odd, word1, lsl #8
    eor     control, control, control, lsr #8
    ubfx    control, control, #0, #8

    ubfx    word0, col3, #16, #8
    ubfx    word1, col0, #24, #8
    SUB_BYTES word0, word1
    ldr.w   control, [table, control, lsl #2]
    KEEP_LOADS_APART
    ldr.w   word2, [sp, #.Llast_key + 8]
    LOAD_WORD.W word3, source, 8
    STORE_WORD.W even, target, 0
    eor     odd, odd, word0, lsl #16
    eor     odd, odd, word1, lsl #24
    eor.w   even, word2, word3

    ubfx    word0, col2, #0, #8
    ubfx    word1, col3, #8, #8
    ubfx    word2, col0, #16, #8
    ubfx    word3, col1, #24, #8
    ubfx    col3, col3, #0, #8
    ubfx    col0, col0, #8, #8
    ubfx    col1, col1, #16, #8
    ubfx    col2, col2, #24, #8
    SUB_BYTES word0, word1, word2, word3, col3, col0, col1, col2
    STORE_WORD.W odd, target, 4
    eor.w   even, even, word0
    eor     even, even, word1, lsl #8
    eor     even, even, word2, lsl #16
    eor     even, even, word3, lsl #24
    eor     odd, col3, col0, lsl #8
    eor     odd, odd, col1, lsl #16
    eor     odd, odd, col2, lsl #24

    LOAD_WORD.W word1, source, 12, word0
    ldr.n   word0, [sp, #.Llast_key + 12]
    ldr.n   word2, [sp, #ROUND1_COL0]
    STORE_WORD.W even, target, 8
    eor.w   odd, odd, word0
    eor.w   odd, odd, word1
    eor     control, word2, control, ror #24
.endm

// A block, from its second round on. Sets carry at the end of a run, and leaves the last column to be stored.
.macro CTR_BLOCK rounds
    SECOND_ROUND
    MIDDLE_ROUNDS \rounds
    LAST_ROUND
.endm

// A lone block would not repay the copy and the caches.
.macro ONE_BLOCK rounds
    add     r12, r0, #16 * \rounds
    PUSH_REGS r2-r12, lr
    LOAD_ADDRESS table, allaes_encrypt_table
    ldm     r1, {col0, col1, col2, col3}
    mov     keys, r0
    ldm     keys!, {y1, y2, y3, part2}
    ADD_KEY
    LOOPED_ROUNDS 40                    // the pushed r12
    .balign 4
    ROUND_WITHOUT_KEY ldrb.w, 2
    ldr.w   r3, [sp, #4]
    ldr.w   r2, [sp]
    LOAD_KEY 0
    ADD_KEY ror #16
    XOR_TEXT
    movs    r0, #0
    POP_REGS r2-r12, lr
    bx      lr
.endm

#endif
