/* The frame of masked_cipher.inc, and its macros that are the same in every engine. An engine first defines:
 *   ENGINE_FRAME              the bytes that it needs at the bottom of the frame
 *   ROW_SIZE                  of a round key
 *   INPUT_MASK, OUTPUT_MASK   where the state's shares in memory are before and after its S-box */
#ifndef ALLAES_MASKED_FRAME_INC
#define ALLAES_MASKED_FRAME_INC

.equ KEY, ENGINE_FRAME
.equ ROUNDS, KEY + 4
.equ ROUND_KEYS, ROUNDS + 4             // the row that the next END_ROUND counts from
.equ LAST_FOUR, ROUND_KEYS + 4          // what that is for the last four rounds
.equ RUN, LAST_FOUR + 4                 // its blocks
.equ DONE, RUN + 4                      // those of them that are done
.equ COUNTER, DONE + 4
.equ OUT, COUNTER + 4
.equ IN, OUT + 4
.equ COUNT, IN + 4                      // the last 32 bits of the run's first counter, as a number
.equ BLOCKS, COUNT + 4                  // from its start to the end of the call, with the spare
.equ SPARE, BLOCKS + 4
.equ BASE1, SPARE + 4
.equ BASE2, BASE1 + SHARED_SIZE
.equ SUBBED1, BASE2 + SHARED_SIZE
.equ SUBBED2, SUBBED1 + SHARED_SIZE
SET_FRAME FRAME, SUBBED2 + SHARED_SIZE
.equ STACK_ARGUMENTS, FRAME + 36

.equ LAST_BYTE_ROW, KEY_ROWS
.equ FIRST_ROW, KEY_ROWS + ROW_SIZE
.equ SPARE_DONE, 6                      // ALLAES_SPARE_DONE_

.equ PAIR, 2
.equ GROUP, 8
.equ BATCH, 32

// For the key at r0, of r12 rounds. Keeps r0..r3.
.macro OPEN_FRAME
    PUSH_REGS r4-r11, lr
    GROW_STACK FRAME, subw
    .set .Lslid, 0
    movs    r4, #ROW_SIZE
    mla     r4, r12, r4, r0
    subs    r4, #3 * ROW_SIZE - FIRST_ROW
    str     r0, [sp, #KEY]
    str     r12, [sp, #ROUNDS]
    str     r4, [sp, #LAST_FOUR]
.endm

// Says that sp is now `bytes` above the frame's bottom. Emits no code.
.macro NOW_SLID bytes
    STACK_GREW (.Lslid-\bytes)
    .set .Lslid, \bytes
.endm

.macro SLIDE_TO bytes
    .set .Lwanted, \bytes
    .if .Lwanted > .Lslid
        addw    sp, sp, #.Lwanted - .Lslid
    .elseif .Lwanted < .Lslid
        subw    sp, sp, #.Lslid - .Lwanted
    .endif
    NOW_SLID .Lwanted
.endm

.macro UNLESS_CACHED target
    ldr.w   work0, [sp, #RUN - .Lslid]
    cmp.w   work0, #PAIR
    bls.w   \target
.endm

.macro UNLESS_STARTING blocks, target
    ldr.w   work0, [sp, #DONE]
    tst.w   work0, #\blocks - 1
    bne.w   \target
.endm

.macro POINT_AT_ROW round
    ldr.w   work0, [sp, #KEY]
    add.w   work0, work0, #FIRST_ROW + \round * ROW_SIZE
    str.w   work0, [sp, #ROUND_KEYS]
.endm

// The state at MASK = the public planes ^ the key's row at offset `row`.
.macro ADD_FIRST_KEY row
    KEY_MASK_OF \row
    ldr.w   lr, [sp, #KEY]
    .balign 4
    MASKED_FIRST_KEY PLANES, work0, work1, work2, MASK, lr, \row, .Lkey_mask, KEY, SPILL
.endm

// Sets RUN. GCM's counter may be secret, and it asks for one pair at most, so that case does not look at the counter.
.macro MEASURE_RUN
    ldr     work0, [sp, #BLOCKS]
    cmp     work0, #PAIR
    bls     1f
    ldrb    work1, [sp, #COUNT]
    rsb     work1, work1, #LONGEST_RUN
    subs    work0, work1
    and     work0, work0, work0, asr #31
    add     work0, work1
1:  movs    work1, #0
    str     work0, [sp, #RUN]
    str     work1, [sp, #DONE]
    .balign 4
.endm

// planes = the run's first two counters.
.macro PACK_COUNTERS
    ldr     work0, [sp, #COUNTER]
    ldr     plane3, [sp, #COUNT]
    ldm     work0, {plane0, plane1, plane2}
    ldm     work0, {plane4, plane5, plane6}
    add     plane7, plane3, #1
    rev     plane3, plane3
    rev     plane7, plane7
    PREPARE_SHIFT_ROWS work1
    SHIFT_ROWS plane0, plane1, plane2, plane3
    SHIFT_ROWS plane4, plane5, plane6, plane7
    TRANSPOSE
.endm

// planes = the last bytes of a batch's counters: groups from row 3 down, and pairs from slot 3 down.
.macro PACK_LAST_BYTES
    ldrb    work0, [sp, #COUNT]
    ldr     work1, [sp, #DONE]
    add     work0, work1
    mov     work1, #0x01010101
    MOV32   work2, 0x18100800
    mla     work0, work0, work1, work2  // a byte that overflows spoils only later groups, which are past the run's end
    .irp lane, 3, 7, 2, 6, 1, 5, 0, 4
        rev     plane\lane, work0
        add     work0, work1
    .endr
    TRANSPOSE
.endm

// Adds the state's other shares to the one in the planes. `label` is the first instruction that joins two.
.macro RECOMBINE label
    .set .Loffset, OUTPUT_MASK + MASK_SIZE - (SHARES - 1) * SHARE_SIZE
    CLEAR   work0, work1, work2
    CLEAR_LATCHES work3, (KEY - .Lslid)
    LOAD_FOUR
\label:
    .rept SHARES - 1
        ADD_FOUR plane0, plane1, plane2, plane3
        LOAD_FOUR
        ADD_FOUR plane4, plane5, plane6, plane7
        .if .Loffset < OUTPUT_MASK + MASK_SIZE
            LOAD_FOUR
        .endif
    .endr
.endm

// work0..3 = the words at sp + .Loffset, which moves on.
.macro LOAD_FOUR
    .irp register, work0, work1, work2, work3
        ldr.w   \register, [sp, #.Loffset]
        .set .Loffset, .Loffset + 4
    .endr
.endm

.macro ADD_FOUR a, b, c, d
    eor.w   \a, \a, work0
    eor.w   \b, \b, work1
    eor.w   \c, \c, work2
    eor.w   \d, \d, work3
.endm

// XORs one block at work0 + `offset` with four columns, to lr + `offset`. Destroys work1..4.
.macro XOR_BLOCK offset, column0, column1, column2, column3
    LOAD_WORD.W work1, work0, \offset, work4
    LOAD_WORD.W work2, work0, (\offset+4), work4
    LOAD_WORD.W work3, work0, (\offset+8), work4
    LOAD_WORD.W work4, work0, (\offset+12)
    eor.w   work1, work1, \column0
    eor.w   work2, work2, \column1
    eor.w   work3, work3, \column2
    eor.w   work4, work4, \column3
    STORE_WORD.W work1, lr, \offset
    STORE_WORD.W work2, lr, (\offset+4)
    STORE_WORD.W work3, lr, (\offset+8)
    STORE_WORD.W work4, lr, (\offset+12)
.endm

// Moves the input at work0 and the output at lr on.
.macro ADVANCE blocks
    add.w   work0, work0, #16 * \blocks
    add.w   lr, lr, #16 * \blocks
    str.w   work0, [sp, #IN]
    str.w   lr, [sp, #OUT]
.endm

// A setkey with the generator in r2 and r3 starts with this.
.macro KEEP_GENERATOR
    strd    r2, r3, [r0, #KEY_FILL]
    movs    r2, #0
    strd    r2, r2, [r0, #KEY_WITNESSES]
.endm

// If the status in r0 is an error, zeroes the `size` bytes of the key at r1, generator and all. Destroys r2 and r3.
.macro VOID_KEY_IF_FAILED size
    cbz     r0, 9f
    addw    r2, r1, #\size
    movs    r3, #0
8:  str     r3, [r2, #-4]!
    cmp     r2, r1
    bne     8b
9:
.endm

#endif
