/* The fast profile's cached CTR kernel, unrolled for one key size. bitsliced_ctr.inc describes the cache. */
#ifndef ALLAES_BITSLICED_CTR_UNROLLED_INC
#define ALLAES_BITSLICED_CTR_UNROLLED_INC
#include "bitsliced_ctr.inc"

// Round keys 3 and up are copied here, since the S-box leaves no register to point at them.
.equ ROUND_KEYS, CACHED_FRAME
.equ THIRD_KEY, COLUMN_KEY_SIZE + 2 * PLANE_KEY_SIZE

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

    .irp pair, 0, 1, 2, 3
        ldr     work1, [sp, #IN]
        ldr     work2, [sp, #BEFORE_CARRY]
        .irp bit, 0, 1, 2, 3, 4, 5, 6, 7
            .if \pair == 0
                str     plane\bit, [sp, #SUBBED2 + 4 * \bit]
            .else
                ldr     plane\bit, [sp, #SUBBED2 + 4 * \bit]
            .endif
        .endr
        CHOOSE_BASE2 work1, work2
        .irp bit, 0, 1, 2, 3, 4, 5, 6, 7
            and.w   plane\bit, plane\bit, #0x11111111 << \pair
        .endr
        MIX_COLUMNS 0, step=9           // phase 1, where nothing that starts in slot 3 wraps
        ADD_PLANES lr, BASE2, turn=(SUBBED2_TURN+\pair)
        .if \pair < 3
            bl      .Lpair\@
        .else
            adr.w   lr, .Lgroup\@ + 1
        .endif
    .endr

.Lpair\@:
    str.w   lr, [sp, #OUTER_RETURN]
    .set .Lround, 3
    .rept \rounds - 3
        SUB_BYTES
        MIX_COLUMNS ((.Lround-1)%4)
        ADD_PLANES sp, (ROUND_KEYS+(.Lround-3)*PLANE_KEY_SIZE)
        .set .Lround, .Lround + 1
    .endr
    SUB_BYTES
    TRANSPOSE
    .if \rounds == 12
        SHIFT_ROWS_TWICE plane0, plane1, plane2, plane3
        SHIFT_ROWS_TWICE plane4, plane5, plane6, plane7
    .endif
    SHIFT_ROWS plane0, plane1, plane2, plane3
    SHIFT_ROWS plane4, plane5, plane6, plane7
    .irp column, 0, 1, 2, 3
        ldr     work\column, [sp, #.Llast_key + 4 * \column]
    .endr
    ADVANCE_INPUT
    eor.w   plane0, plane0, work0
    eor.w   plane1, plane1, work1
    eor.w   plane2, plane2, work2
    eor.w   plane3, plane3, work3
    eor.w   plane4, plane4, work0
    eor.w   plane5, plane5, work1
    eor.w   plane6, plane6, work2
    eor.w   plane7, plane7, work3
    XOR_DATA .Ldone\@, OUTER_RETURN
    it      ne
    bxne    lr

.Ldone\@:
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
