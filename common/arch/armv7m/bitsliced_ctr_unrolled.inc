/* The fast profile's cached CTR kernel, unrolled for one key size. bitsliced_ctr.inc describes the cache. */
#ifndef ALLAES_BITSLICED_CTR_UNROLLED_INC
#define ALLAES_BITSLICED_CTR_UNROLLED_INC
#include "bitsliced_ctr.inc"

// The round keys from the last down to the third are copied here, since the S-box leaves no register to point at them.
.equ ROUND_KEYS, CACHED_FRAME

// Adds the last round key and the data. Returns if there is another pair, or falls through.
.macro FINISH_PAIR
    .irp word, 0, 1, 2, 3
        ldr     work\word, [sp, #ROUND_KEYS + 4 * \word]
    .endr
    ldr.w   lr, [sp, #IN]
    ldr.w   work4, [sp, #IN_END]
    add.w   lr, lr, #32
    eors    plane0, work0
    eors    plane1, work1
    eors    plane2, work2
    eors    plane3, work3
    eor.w   plane4, plane4, work0
    eor.w   plane5, plane5, work1
    eor.w   plane6, plane6, work2
    eor.w   plane7, plane7, work3
    cmp.w   lr, work4
    XOR_FIRST_BLOCK
    beq.w   1f
    LOAD_SECOND_BLOCK plane0
    ldr.w   lr, [sp, #OUTER_RETURN]
    STORE_FIRST_BLOCKS_END
    XOR_AND_STORE_SECOND_BLOCK plane4, plane5, plane6, plane7
    bx      lr
    .balign 4
1:  STORE_FIRST_BLOCKS_END
    AIM_AT_SPARE
    LOAD_SECOND_BLOCK plane0
    XOR_AND_STORE_SECOND_BLOCK plane4, plane5, plane6, plane7
.endm

// The kernel from OPEN_FRAME on, for an even number of blocks.
.macro UNROLLED_CTR32 rounds
    ldr     cursor, [sp, #LAST_CURSOR]
    add     lr, sp, #ROUND_KEYS
    subs    cursor, #COLUMN_KEY_SIZE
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
    MIX_AND_ADD_PLANES 0, BASE1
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
    MIX_SLOT3_AND_ADD BASE2
    .set .Lround, 3
    .rept \rounds - 3
        SUB_BYTES
        MIX_AND_ADD_PLANES ((.Lround-1)%4), (.Lframe-(.Lround-2)*PLANE_KEY_SIZE)
        .set .Lround, .Lround + 1
    .endr
    SUB_BYTES
    UNSLICE_PAIR \rounds
    FINISH_PAIR

    add     lr, sp, #BASE1
    .irp number, 0, 1, 2, 3, 4, 5, 6, 7
        movs    r\number, #0
    .endr
    .rept (.Lframe - BASE1) / 32
        stm     lr!, {r0-r7}
    .endr
    stm     lr, {r0-r3}
    RETURN_FROM_CTR .Lframe
.endm

#endif
