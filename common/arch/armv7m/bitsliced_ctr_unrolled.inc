/* The fast profile's cached CTR kernel, unrolled for one key size. bitsliced_ctr.inc describes the cache. */
#ifndef ALLAES_BITSLICED_CTR_UNROLLED_INC
#define ALLAES_BITSLICED_CTR_UNROLLED_INC
#include "bitsliced_ctr.inc"

// Round keys 3 and up are copied here, since the S-box leaves no register to point at them.
.equ ROUND_KEYS, CACHED_FRAME
.equ THIRD_KEY, COLUMN_KEY_SIZE + 2 * PLANE_KEY_SIZE

// Given both blocks' columns, adds the last round key and the data. Returns if there is another pair, or falls through.
.macro FINISH_PAIR x0, x1, x2, x3, y0, y1, y2, y3
    .irp word, 0, 1, 2, 3
        ldr     work\word, [sp, #.Llast_key + 4 * \word]
    .endr
    ADVANCE_INPUT
    eor.w   \x0, \x0, work2
    eor.w   \x1, \x1, work3
    eor.w   \x2, \x2, work0
    eor.w   \x3, \x3, work1
    eor.w   \y0, \y0, work2
    eor.w   \y1, \y1, work3
    eor.w   \y2, \y2, work0
    eor.w   \y3, \y3, work1
    XOR_FIRST_BLOCK \x0, \x1, \x2, \x3
    bls.w   1f
    LOAD_SECOND_BLOCK
    ldr.w   lr, [sp, #OUTER_RETURN]
    STORE_FIRST_BLOCK \x0, \x1, \x2, \x3
    XOR_AND_STORE_SECOND_BLOCK \y0, \y1, \y2, \y3
    bx      lr
    .balign 4
1:  STORE_FIRST_BLOCK \x0, \x1, \x2, \x3
    bmi.w   2f
    LOAD_SECOND_BLOCK
    XOR_AND_STORE_SECOND_BLOCK \y0, \y1, \y2, \y3
2:
.endm

// The whole kernel, after r4-r11 and lr are pushed, with the registers that OPEN_FRAME takes.
.macro UNROLLED_CTR32 rounds
    .set .Llast_key, ROUND_KEYS + (\rounds - 3) * PLANE_KEY_SIZE
    .set .Lframe, .Llast_key + COLUMN_KEY_SIZE
    sub     sp, #.Lframe
    OPEN_FRAME
    adds    cursor, #THIRD_KEY
    add     lr, sp, #ROUND_KEYS
    .rept (.Lframe - ROUND_KEYS) / 48
        ldm     cursor!, {r1-r12}
        stm     lr!, {r1-r12}
    .endr
    .rept (.Lframe - ROUND_KEYS) % 48 / 16
        ldm     cursor!, {r1-r4}
        stm     lr!, {r1-r4}
    .endr
    movs    work2, #0

    .balign 4
.Lbatch\@:
    bl      allaes_bitsliced_start_batch
    b.w     .Lload_group\@
.Lgroup\@:
    ldr     work1, [sp, #IN_START]
    ldr     work2, [sp, #IN]
    subs    work2, work1
    lsls    work1, work2, #32 - BATCH_SHIFT
    beq.w   .Lbatch\@
.Lload_group\@:
    LOAD_GROUP work2
    MIX_COLUMNS 0
    ADD_PLANES sp, BASE1
    SUB_BYTES

    .irp pair, 0, 1, 2, 3               // unrolled, since each takes its slot with a rotation of its own
        ldr     work1, [sp, #IN]
        ldr     work2, [sp, #BEFORE_CARRY]
        .irp bit, 0, 1, 2, 3, 4, 5, 6, 7
            .if \pair == 0
                str     plane\bit, [sp, #SUBBED2 + 4 * \bit]
            .else
                ldr     plane\bit, [sp, #SUBBED2 + 4 * \bit]
            .endif
        .endr
        CHOOSE_BASE2 work0, work1, work2
        mov.w   work1, #0x88888888
        .irp bit, 0, 1, 2, 3, 4, 5, 6, 7
            and.w   plane\bit, work1, plane\bit, ror #SUBBED2_TURN + \pair
        .endr
        .if \pair < 3
            bl      .Lpair\@
        .else
            adr.w   lr, .Lgroup\@ + 1   // a call by falling through
        .endif
    .endr

.Lpair\@:
    MIX_COLUMNS 0, next=9, opposite=18  // phase 1, where nothing that starts in slot 3 wraps
    ldr.w   work1, [work0, #BASE2]
    ldr.w   work2, [work0, #BASE2 + 4]
    ldr.w   work3, [work0, #BASE2 + 8]
    ldr.w   work4, [work0, #BASE2 + 12]
    str.w   lr, [sp, #OUTER_RETURN]
    ADD_WORK plane0, plane1, plane2, plane3
    ldr.w   work1, [work0, #BASE2 + 16]
    ldr.w   work2, [work0, #BASE2 + 20]
    ldr.w   work3, [work0, #BASE2 + 24]
    ldr.w   work4, [work0, #BASE2 + 28]
    ADD_WORK plane4, plane5, plane6, plane7
    .set .Lround, 3
    .rept \rounds - 3
        SUB_BYTES
        MIX_COLUMNS ((.Lround-1)%4)
        ADD_PLANES sp, (ROUND_KEYS+(.Lround-3)*PLANE_KEY_SIZE)
        .set .Lround, .Lround + 1
    .endr
    SUB_BYTES
    TRANSPOSE
    .if \rounds == 12                   // ends in phase 3, so one ShiftRows is undone rather than done
        SHIFT_ROWS plane3, plane2, plane1, plane0
        SHIFT_ROWS plane7, plane6, plane5, plane4
        FINISH_PAIR plane0, plane1, plane2, plane3, plane4, plane5, plane6, plane7
    .else
        SHIFT_ROWS plane0, plane1, plane2, plane3
        SHIFT_ROWS plane4, plane5, plane6, plane7
        FINISH_PAIR plane2, plane3, plane0, plane1, plane6, plane7, plane4, plane5
    .endif

    add     lr, sp, #BASE1
    .irp number, 0, 1, 2, 3, 4, 5, 6, 7
        movs    r\number, #0
    .endr
    .rept (.Lframe - BASE1) / 32
        stm     lr!, {r0-r7}
    .endr
    stm     lr, {r0-r3}
    RETURN_ERASED .Lframe
.endm

#endif
