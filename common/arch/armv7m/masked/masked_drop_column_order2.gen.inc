/* MASKED_DROP_COLUMN: zeroes the column that the counter's last byte reaches.
 * Generated from masked_drop_column_order2.slp by `allaes schedule masked_drop_column.toml`. Do not edit.
 * 98 instructions: 27 gates, 3 copies, 41 loads, 27 stores; 101 cycles.
 * in:  [sp, #\mask + 0] [sp, #\mask + 32] [sp, #\mask + 64] [sp, #\mask + 4] [sp, #\mask + 36] [sp, #\mask + 68] [sp,
 * #\mask + 8] [sp, #\mask + 40] [sp, #\mask + 72] [sp, #\mask + 12] [sp, #\mask + 44] [sp, #\mask + 76] [sp, #\mask +
 * 16] [sp, #\mask + 48] [sp, #\mask + 80] [sp, #\mask + 20] [sp, #\mask + 52] [sp, #\mask + 84] [sp, #\mask + 24] [sp,
 * #\mask + 56] [sp, #\mask + 88] [sp, #\mask + 28] [sp, #\mask + 60] [sp, #\mask + 92]
 * out: [sp, #\mask + 0] [sp, #\mask + 4] [sp, #\mask + 8] [sp, #\mask + 12] [sp, #\mask + 16] [sp, #\mask + 20] [sp,
 * #\mask + 24] [sp, #\mask + 28] [sp, #\mask + 32] [sp, #\mask + 36] [sp, #\mask + 40] [sp, #\mask + 44] [sp, #\mask +
 * 48] [sp, #\mask + 52] [sp, #\mask + 56] [sp, #\mask + 60] [sp, #\mask + 64] [sp, #\mask + 68] [sp, #\mask + 72] [sp,
 * #\mask + 76] [sp, #\mask + 80] [sp, #\mask + 84] [sp, #\mask + 88] [sp, #\mask + 92]
 * Destroys its other registers, and MASKED_DROP_COLUMN_SPILL bytes of stack from sp + spill. */
.equ MASKED_DROP_COLUMN_SPILL, 0
.macro MASKED_DROP_COLUMN x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, mask, blank, spill=0
    ldr.w   \x4, [sp, #\blank]              /* filler */
    ldr.w   \x4, [sp, #\mask + 28]          /* load x7_0 */
    ldr.w   \x7, [sp, #\blank]              /* filler */
    ldr.w   \x7, [sp, #\mask + 20]          /* load x5_0 */
    ldr.w   \x6, [sp, #\blank]              /* filler */
    ldr.w   \x6, [sp, #\mask + 16]          /* load x4_0 */
    ldr.w   \x3, [sp, #\blank]              /* filler */
    ldr.w   \x3, [sp, #\mask + 8]           /* load x2_0 */
    mov.w   \x0, #0                         /* filler */
    eor.w   \x0, \x0, \x0, ror #1           /* filler */
    bic.w   \x4, \x4, #0x88888888           /* v7 = x7_0 & ~0x88888888 */
    ldr.w   \x0, [sp, #\mask + 24]          /* load x6_0 */
    ldr.w   \x1, [sp, #\blank]              /* filler */
    ldr.w   \x1, [sp, #\mask + 0]           /* load x0_0 */
    str.w   sp, [sp, #\mask + 28]           /* filler */
    str.w   \x4, [sp, #\mask + 28]          /* store v7 */
    bic.w   \x6, \x6, #0x88888888           /* v4 = x4_0 & ~0x88888888 */
    bic.w   \x4, \x1, #0x88888888           /* v0 = x0_0 & ~0x88888888 */
    ldr.w   \x1, [sp, #\mask + 4]           /* load x1_0 */
    str.w   \x4, [sp, #\mask + 0]           /* store v0 */
    ldr.w   \x4, [sp, #\mask + 12]          /* load x3_0 */
    str.w   \x6, [sp, #\mask + 16]          /* store v4 */
    bic.w   \x1, \x1, #0x88888888           /* v1 = x1_0 & ~0x88888888 */
    str.w   \x1, [sp, #\mask + 4]           /* store v1 */
    bic.w   \x6, \x4, #0x88888888           /* v3 = x3_0 & ~0x88888888 */
    str.w   \x6, [sp, #\mask + 12]          /* store v3 */
    bic.w   \x4, \x3, #0x88888888           /* v2 = x2_0 & ~0x88888888 */
    str.w   \x4, [sp, #\mask + 8]           /* store v2 */
    bic.w   \x3, \x7, #0x88888888           /* v5 = x5_0 & ~0x88888888 */
    str.w   \x3, [sp, #\mask + 20]          /* store v5 */
    bic.w   \x4, \x0, #0x88888888           /* v6 = x6_0 & ~0x88888888 */
    str.w   \x4, [sp, #\mask + 24]          /* store v6 */
    ldr.w   \x2, [sp, #\blank]              /* filler */
    ldr.w   \x2, [sp, #\mask + 80]          /* load x4_2 */
    ldr.w   \t1, [sp, #\blank]              /* filler */
    ldr.w   \t1, [sp, #\mask + 92]          /* load x7_2 */
    ldr.w   \x1, [sp, #\blank]              /* filler */
    ldr.w   \x1, [sp, #\mask + 68]          /* load x1_2 */
    ldr.w   \x6, [sp, #\blank]              /* filler */
    ldr.w   \x6, [sp, #\mask + 76]          /* load x3_2 */
    ldr.w   \x7, [sp, #\blank]              /* filler */
    ldr.w   \x7, [sp, #\mask + 88]          /* load x6_2 */
    ldr.w   \x5, [sp, #\blank]              /* filler */
    ldr.w   \x5, [sp, #\mask + 72]          /* load x2_2 */
    mov.w   \x0, #0                         /* filler */
    eor.w   \x0, \x0, \x0, ror #1           /* filler */
    bic.w   \x2, \x2, #0x88888888           /* v20 = x4_2 & ~0x88888888 */
    bic.w   \x1, \x1, #0x88888888           /* v17 = x1_2 & ~0x88888888 */
    str.w   sp, [sp, #\mask + 68]           /* filler */
    str.w   \x1, [sp, #\mask + 68]          /* store v17 */
    bic.w   \t1, \t1, #0x88888888           /* v23 = x7_2 & ~0x88888888 */
    str.w   \x2, [sp, #\mask + 80]          /* store v20 */
    ldr.w   \x1, [sp, #\mask + 84]          /* load x5_2 */
    ldr.w   \x2, [sp, #\mask + 64]          /* load x0_2 */
    str.w   \t1, [sp, #\mask + 92]          /* store v23 */
    bic.w   \t1, \x2, #0x88888888           /* v16 = x0_2 & ~0x88888888 */
    str.w   \t1, [sp, #\mask + 64]          /* store v16 */
    bic.w   \x2, \x5, #0x88888888           /* v18 = x2_2 & ~0x88888888 */
    str.w   \x2, [sp, #\mask + 72]          /* store v18 */
    bic.w   \x1, \x1, #0x88888888           /* v21 = x5_2 & ~0x88888888 */
    bic.w   \x2, \x7, #0x88888888           /* v22 = x6_2 & ~0x88888888 */
    str.w   \x2, [sp, #\mask + 88]          /* store v22 */
    str.w   \x1, [sp, #\mask + 84]          /* store v21 */
    bic.w   \x6, \x6, #0x88888888           /* v19 = x3_2 & ~0x88888888 */
    str.w   \x6, [sp, #\mask + 76]          /* store v19 */
    ldr.w   \x4, [sp, #\blank]              /* filler */
    ldr.w   \x4, [sp, #\mask + 52]          /* load x5_1 */
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [sp, #\mask + 40]          /* load x2_1 */
    ldr.w   \x5, [sp, #\blank]              /* filler */
    ldr.w   \x5, [sp, #\mask + 36]          /* load x1_1 */
    ldr.w   \x1, [sp, #\blank]              /* filler */
    ldr.w   \x1, [sp, #\mask + 32]          /* load x0_1 */
    ldr.w   \t1, [sp, #\blank]              /* filler */
    ldr.w   \t1, [sp, #\mask + 48]          /* load x4_1 */
    ldr.w   \x3, [sp, #\blank]              /* filler */
    ldr.w   \x3, [sp, #\mask + 60]          /* load x7_1 */
    ldr.w   \x0, [sp, #\mask + 56]          /* load x6_1 */
    mov.w   \x2, #0                         /* filler */
    eor.w   \x2, \x2, \x2, ror #1           /* filler */
    bic.w   \x0, \x0, #0x88888888           /* v14 = x6_1 & ~0x88888888 */
    str.w   sp, [sp, #\mask + 56]           /* filler */
    str.w   \x0, [sp, #\mask + 56]          /* store v14 */
    bic.w   \x0, \x4, #0x88888888           /* v13 = x5_1 & ~0x88888888 */
    bic.w   \x5, \x5, #0x88888888           /* v9 = x1_1 & ~0x88888888 */
    bic.w   \t0, \t0, #0x88888888           /* v10 = x2_1 & ~0x88888888 */
    ldr.w   \x4, [sp, #\mask + 44]          /* load x3_1 */
    str.w   \x5, [sp, #\mask + 36]          /* store v9 */
    bic.w   \x1, \x1, #0x88888888           /* v8 = x0_1 & ~0x88888888 */
    bic.w   \x5, \x3, #0x88888888           /* v15 = x7_1 & ~0x88888888 */
    str.w   \x5, [sp, #\mask + 60]          /* store v15 */
    str.w   \x1, [sp, #\mask + 32]          /* store v8 */
    bic.w   \x3, \x4, #0x88888888           /* v11 = x3_1 & ~0x88888888 */
    str.w   \x3, [sp, #\mask + 44]          /* store v11 */
    bic.w   \x4, \t1, #0x88888888           /* v12 = x4_1 & ~0x88888888 */
    str.w   \x4, [sp, #\mask + 48]          /* store v12 */
    str.w   \t0, [sp, #\mask + 40]          /* store v10 */
    str.w   \x0, [sp, #\mask + 52]          /* store v13 */
.endm
