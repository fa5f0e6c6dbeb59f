/* A pass: two blocks that come and go in shares, for the chained modes. It follows masked_cipher.inc, whose rounds it
 * uses. Its entry points come just before, and put the number of rounds in r12.
 *
 * Each share is the two blocks' bytes. lr counts through the shares, as an offset. */
    OPEN_FRAME
LABEL(pass_resume):
    movs    r3, #0
    str     r1, [sp, #OUT]
    str     r3, [sp, #RUN]
    add     work1, r12, #1
    cmp     r2, #0
    .if SHARES > 2                      // a block may be public: see START_BATCH
        it      eq
        moveq   work1, #1
    .else
        beq     1f
    .endif
    RENEW_FROM FIRST_ROW
    .balign 4
1:  DRAW_FOR 2

    mov.w   lr, #SHARED_SIZE - SHARE_SIZE
2:  CLEAR   PLANES, work1, work2, work3, work4
    CLEAR_LATCHES work0, KEY
    ldr.w   work0, [sp, #OUT]
    add.w   work0, work0, lr
    ldm.w   work0, {PLANES}
    PREPARE_SHIFT_ROWS work1
    SHIFT_ROWS plane0, plane1, plane2, plane3
    SHIFT_ROWS plane4, plane5, plane6, plane7
    TRANSPOSE
    ADD_KEY_SHARE KEY, FIRST_ROW
    subs.w  lr, lr, #SHARE_SIZE
    .if SHARES_IN_REGISTERS
        bmi.w   .Lfirst_rounds
    .endif
    addw    work0, sp, #MASK + (1 - SHARES_IN_REGISTERS) * SHARE_SIZE
    add.w   work0, work0, lr
    stm.w   work0, {PLANES}
    bpl.w   2b
    b.w     .Lfirst_rounds

.Lpass_ends:                            // after the last S-box, with lr at the last four rows
    NOW_SLID .Llast_slid
    str.w   lr, [sp, #ROUND_KEYS - .Lslid]
    mov.w   lr, #0
    .if SHARES_IN_REGISTERS
        CLEAR   work1, work2, work3, work4
        CLEAR_LATCHES work0, (KEY - .Lslid)
        b.w     4f
    .endif
3:  CLEAR   PLANES, work1, work2, work3, work4
    CLEAR_LATCHES work0, (KEY - .Lslid)
    sub.w   work0, lr, #SHARED_SIZE - MASK_SIZE - MASK
    add     work0, sp
    ldm     work0, {PLANES}
    .balign 4
4:  ADD_KEY_SHARE (ROUND_KEYS - .Lslid), (3 * ROW_SIZE)
    TRANSPOSE
    PREPARE_SHIFT_ROWS work1
    SHIFT_ROWS plane0, plane1, plane2, plane3
    SHIFT_ROWS plane4, plane5, plane6, plane7
    ldr.w   work0, [sp, #OUT - .Lslid]
    add.w   work0, work0, lr
    add.w   lr, lr, #SHARE_SIZE
    .irp plane, 0, 1, 2, 3, 4, 5, 6, 7
        str.w   plane\plane, [work0, #4 * (\plane ^ 2)]
    .endr
    cmp.w   lr, #SHARED_SIZE
    bne.w   3b
    SLIDE_TO 0
    CLEAR_LATCHES r0, KEY               // which leaves ALLAES_OK
    RETURN_ERASED FRAME, ENGINE_FRAME
