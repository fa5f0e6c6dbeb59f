/* Constant-time CTR: the cache's set-up, and the looped kernel that all three key sizes share. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#include "bitsliced_ctr.inc"

.macro STORE_PLANES slot
    add     work1, sp, #\slot
    stm     work1, {PLANES}
.endm

.macro CLEAR_IN_PLANES mask
    .irp bit, 0, 1, 2, 3, 4, 5, 6, 7
        bic     plane\bit, plane\bit, #\mask
    .endr
.endm

/* Fills SUBBED1 for the batch work2 bytes into the call, and the bases too if a window starts there. Returns that
 * offset in work2 again, and destroys the rest. */
FUNCTION allaes_bitsliced_start_batch
    SAVE_RETURN OUTER_RETURN
    lsls    work1, work2, #32 - WINDOW_SHIFT
    bne     .Lbatch

    LOAD_COUNTERS work2, 256            // block 0 is before the carry and block 1 after it
    ldr     work1, [sp, #IN]
    uxtb    work2, work2
    subs    work2, #254
    sub     work1, work1, work2, lsl #4
    str     work1, [sp, #BEFORE_CARRY]
#ifdef ALLAES_PROFILE_FAST
    bl      allaes_bitsliced_slice_pair
#else
    ADD_NEXT_COLUMNS
    bl      allaes_bitsliced_shift_rows
    bl      allaes_bitsliced_transpose
#endif
    bl      allaes_bitsliced_sub_bytes
    CLEAR_IN_PLANES 0x88000000          // row 3, slot 3
    bl      allaes_bitsliced_mix_columns
    ADD_NEXT_PLANES
    STORE_PLANES BASE1
    bl      allaes_bitsliced_sub_bytes
    CLEAR_IN_PLANES 0x88888888          // all of slot 3
#ifdef ALLAES_PROFILE_FAST
    MIX_COLUMNS 1                       // the looped kernel does these two for every pair instead
    ADD_NEXT_PLANES
#endif
    STORE_PLANES BASE2 + 32

    add     work0, sp, #BASE1           // plane by plane, the other versions of BASE2, and BASE1 as groups need it
    add     work3, sp, #BASE1 + 32
    mov     plane3, #0x01010101
1:  ldr     work1, [work0]
    ldr     work2, [work0, #BASE2 + 32 - BASE1]
    SPLIT_PLANES work2, plane0
    str     work2, [work0, #BASE2 - BASE1]
    str     plane0, [work0, #BASE2 + 64 - BASE1]
    str     plane0, [work0, #BASE2 + 96 - BASE1]
    and     work1, plane3, work1, ror #32 - SUBBED2_TURN    // slot 3 into all eight lanes of its row
    rsb     work1, work1, work1, lsl #8
    stm     work0!, {work1}
    cmp     work0, work3
    bne     1b
    ldr     work2, [sp, #IN]
    ldr     work1, [sp, #IN_START]
    subs    work2, work1

.Lbatch:
    mov     cursor, work2               // the S-box keeps it
    ldr     work1, [sp, #COUNTER]
    ldr     work2, [sp, #KEY_END]
    ldrb    work1, [work1, #15]
    ldrb    work2, [work2, #-1]
    add     work1, work1, cursor, lsr #4
    and     work3, work1, #0x80         // adding the top bit by XOR keeps carries inside their bytes
    and     work1, work1, #0x7f
    eors    work2, work3
    mov     work3, #0x01010101
    muls    work1, work3, work1
    muls    work2, work3, work2
    movw    work4, #0x0800              // a group to a byte
    movt    work4, #0x1810
    add     work1, work4
    eor     plane0, work1, work2
    .irp lane, 4, 1, 5, 2, 6, 3, 7      // a pair to a slot
        add     work1, work3
        eor     plane\lane, work1, work2
    .endr
    bl      allaes_bitsliced_transpose
    bl      allaes_bitsliced_sub_bytes
    STORE_PLANES SUBBED1
    mov     work2, cursor
    RETURN_FROM OUTER_RETURN
END_FUNCTION allaes_bitsliced_start_batch

#ifndef ALLAES_PROFILE_FAST
/* Takes over from a kernel after START_CTR. To save flash, a lone block goes through the two-block cipher. */
FUNCTION allaes_bitsliced_ctr32
    IN_FRAME 0, r4-r11, lr
    GROW_STACK CACHED_FRAME
    OPEN_FRAME
    .balign 4
.Lpair:
    ldr     work1, [sp, #IN_START]
    ldr     plane0, [sp, #IN]
    ldr     work3, [sp, #IN_END]
    subs    work2, plane0, work1        // bytes done
    subs    work3, work1                // bytes in all
    cmp     work3, #16 * MOST_UNCACHED_BLOCKS
    bls     .Luncached_pair
    ubfx    work3, work2, #PAIR_SHIFT, #GROUP_SHIFT - PAIR_SHIFT
    cbz     work3, .Lgroup
.Lcached_pair:                          // with IN in plane0
    add     work0, sp, #SUBBED2
    ldr     work2, [sp, #BEFORE_CARRY]
    subs    work2, plane0, work2
    ldm     work0, {PLANES}
    CHOOSE_BASE2 lr, work2
    adds    work3, #SUBBED2_TURN
    .irp bit, 0, 1, 2, 3
        rors    plane\bit, work3
    .endr
    .irp bit, 4, 5, 6, 7
        ror     plane\bit, plane\bit, work3
    .endr
    add     cursor, lr, #BASE2 + PLANE_KEY_SIZE
    CLEAR_IN_PLANES 0x77777777
    ADD_NEXT_PLANES
    ldr     cursor, [sp, #KEY_END]
    subs    cursor, #COLUMN_KEY_SIZE + PLANE_KEY_SIZE
    b.w     allaes_bitsliced_finish_pair

.Lgroup:
    lsls    work1, work2, #32 - BATCH_SHIFT
    it      eq
    bleq    allaes_bitsliced_start_batch
    POINT_AT_GROUP work2, work2
    LOAD_GROUP work2
    bl      allaes_bitsliced_mix_columns
    add     cursor, sp, #BASE1 + PLANE_KEY_SIZE
    bl      allaes_bitsliced_add_key_sub_bytes
    STORE_PLANES SUBBED2
    adr.w   work1, .Lkeystream + 1      // where each pair of the group returns to
    ldr     plane0, [sp, #IN]
    str     work1, [sp, #OUTER_RETURN]
    movs    work3, #0
    b       .Lcached_pair

.Luncached_pair:
    LOAD_COUNTERS work2, 1
    .balign 4
    bl      allaes_bitsliced_pair_rounds
.Lkeystream:
    ADVANCE_INPUT
    bmi.w   .Llone_block
    XOR_FIRST_BLOCK
    STORE_FIRST_BLOCKS_END
    beq.w   .Llast_block
1:  LOAD_SECOND_BLOCK plane0
    XOR_AND_STORE_SECOND_BLOCK plane4, plane5, plane6, plane7
    bne     .Lpair

    ldr     work1, [sp, #IN_START]
    ldr     work2, [sp, #IN_END]
    subs    work2, work1
    cmp     work2, #16 * MOST_UNCACHED_BLOCKS
    bls     3f
    add     work0, sp, #BASE1
    add     work3, sp, #CACHED_FRAME
    movs    work1, #0
    movs    work2, #0
2:  stm     work0!, {work1, work2}
    cmp     work0, work3
    bne     2b
3:  RETURN_FROM_CTR CACHED_FRAME

    IN_FRAME CACHED_FRAME, r4-r11, lr
.Llone_block:                           // it takes the place of a second block
    mov     plane4, plane0
    mov     plane5, plane1
    mov     plane6, plane2
    mov     plane7, plane3
    ldr     work0, [sp, #OUT_DISTANCE]
    sub     lr, lr, #16
    add     work4, lr, work0
    cmp     work0, work0
.Llast_block:
    AIM_AT_SPARE
    b       1b
END_FUNCTION allaes_bitsliced_ctr32
#endif

#endif
