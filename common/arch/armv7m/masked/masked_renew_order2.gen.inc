/* MASKED_RENEW: gives the shares at `row` new masks, from 8 random words for each share but one.
 * Generated from masked_renew_order2.slp by `allaes schedule masked_renew.toml`. Do not edit.
 * 121 instructions: 36 gates, 0 copies, 57 loads, 28 stores; 125 cycles.
 * in:  [\row, #0] [\row, #32] [\row, #64] [\row, #4] [\row, #36] [\row, #68] [\row, #8] [\row, #40] [\row, #72] [\row,
 * #12] [\row, #44] [\row, #76] [\row, #16] [\row, #48] [\row, #80] [\row, #20] [\row, #52] [\row, #84] [\row, #24]
 * [\row, #56] [\row, #88] [\row, #28] [\row, #60] [\row, #92] [\changes, #0] [\changes, #4] [\changes, #8] [\changes,
 * #12] [\changes, #16] [\changes, #20] [\changes, #24] [\changes, #28] [\changes, #32] [\changes, #36] [\changes, #40]
 * [\changes, #44] [\changes, #48] [\changes, #52] [\changes, #56] [\changes, #60]
 * out: [\row, #0] [\row, #4] [\row, #8] [\row, #12] [\row, #16] [\row, #20] [\row, #24] [\row, #28] [\row, #32] [\row,
 * #36] [\row, #40] [\row, #44] [\row, #48] [\row, #52] [\row, #56] [\row, #60] [\row, #64] [\row, #68] [\row, #72]
 * [\row, #76] [\row, #80] [\row, #84] [\row, #88] [\row, #92]
 * Destroys its other registers, and MASKED_RENEW_SPILL bytes of stack from sp + spill. */
.equ MASKED_RENEW_SPILL, 0
.macro MASKED_RENEW t0, t1, t2, t3, t4, t5, row, changes, blank, spill=0
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [\row, #24]                /* load k6_0 */
    ldr.w   \t1, [sp, #\blank]              /* filler */
    ldr.w   \t1, [\changes, #24]            /* load change6_0 */
    ldr.w   \t2, [sp, #\blank]              /* filler */
    ldr.w   \t2, [\row, #12]                /* load k3_0 */
    ldr.w   \t3, [sp, #\blank]              /* filler */
    ldr.w   \t3, [\changes, #4]             /* load change1_0 */
    ldr.w   \t4, [sp, #\blank]              /* filler */
    ldr.w   \t4, [\changes, #28]            /* load change7_0 */
    ldr.w   \t5, [sp, #\blank]              /* filler */
    ldr.w   \t5, [\changes, #12]            /* load change3_0 */
    orr.w   \row, \row, \row                /* filler */
    eor.w   \t2, \t2, \t5                   /* v3 = k3_0 ^ change3_0 */
    eor.w   \t0, \t0, \t1                   /* v6 = k6_0 ^ change6_0 */
    ldr.w   \t1, [\row, #16]                /* load k4_0 */
    ldr.w   \t5, [\changes, #16]            /* load change4_0 */
    str.w   sp, [\row, #12]                 /* filler */
    str.w   \t2, [\row, #12]                /* store v3 */
    eor.w   \t5, \t5, \t1                   /* v4 = change4_0 ^ k4_0 */
    ldr.w   \t1, [\row, #4]                 /* load k1_0 */
    str.w   \t5, [\row, #16]                /* store v4 */
    eor.w   \t1, \t1, \t3                   /* v1 = k1_0 ^ change1_0 */
    ldr.w   \t2, [\row, #0]                 /* load k0_0 */
    ldr.w   \t5, [\row, #28]                /* load k7_0 */
    str.w   \t1, [\row, #4]                 /* store v1 */
    eor.w   \t4, \t4, \t5                   /* v7 = change7_0 ^ k7_0 */
    ldr.w   \t1, [\changes, #8]             /* load change2_0 */
    str.w   \t0, [\row, #24]                /* store v6 */
    ldr.w   \t0, [\row, #8]                 /* load k2_0 */
    ldr.w   \t5, [\changes, #0]             /* load change0_0 */
    str.w   \t4, [\row, #28]                /* store v7 */
    eor.w   \t2, \t5, \t2                   /* v0 = change0_0 ^ k0_0 */
    eor.w   \t0, \t0, \t1                   /* v2 = k2_0 ^ change2_0 */
    str.w   \t0, [\row, #8]                 /* store v2 */
    ldr.w   \t0, [\row, #20]                /* load k5_0 */
    ldr.w   \t4, [\changes, #20]            /* load change5_0 */
    str.w   \t2, [\row, #0]                 /* store v0 */
    eor.w   \t0, \t4, \t0                   /* v5 = change5_0 ^ k5_0 */
    str.w   \t0, [\row, #20]                /* store v5 */
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [\changes, #32]            /* load change0_1 */
    ldr.w   \t2, [sp, #\blank]              /* filler */
    ldr.w   \t2, [\row, #64]                /* load k0_2 */
    orr.w   \t1, \t1, \t1                   /* filler */
    eor.w   \t2, \t2, \t5                   /* v16 = k0_2 ^ change0_0 */
    eor.w   \t0, \t0, \t2                   /* v17 = change0_1 ^ v16 */
    ldr.w   \t2, [\row, #72]                /* load k2_2 */
    ldr.w   \t5, [\changes, #40]            /* load change2_1 */
    str.w   sp, [\row, #64]                 /* filler */
    str.w   \t0, [\row, #64]                /* store v17 */
    eor.w   \t1, \t1, \t2                   /* v20 = change2_0 ^ k2_2 */
    eor.w   \t1, \t5, \t1                   /* v21 = change2_1 ^ v20 */
    ldr.w   \t0, [\row, #84]                /* load k5_2 */
    ldr.w   \t2, [\changes, #52]            /* load change5_1 */
    str.w   \t1, [\row, #72]                /* store v21 */
    eor.w   \t4, \t4, \t0                   /* v26 = change5_0 ^ k5_2 */
    eor.w   \t4, \t4, \t2                   /* v27 = v26 ^ change5_1 */
    ldr.w   \t0, [\row, #68]                /* load k1_2 */
    ldr.w   \t1, [\changes, #36]            /* load change1_1 */
    str.w   \t4, [\row, #84]                /* store v27 */
    eor.w   \t3, \t3, \t0                   /* v18 = change1_0 ^ k1_2 */
    eor.w   \t3, \t1, \t3                   /* v19 = change1_1 ^ v18 */
    str.w   \t3, [\row, #68]                /* store v19 */
    ldr.w   \t0, [\changes, #32]            /* load change0_1 */
    ldr.w   \t3, [sp, #\blank]              /* filler */
    ldr.w   \t3, [\row, #40]                /* load k2_1 */
    ldr.w   \t4, [sp, #\blank]              /* filler */
    ldr.w   \t4, [\row, #52]                /* load k5_1 */
    orr.w   \t0, \t0, \t0                   /* filler */
    eor.w   \t4, \t4, \t2                   /* v13 = k5_1 ^ change5_1 */
    eor.w   \t5, \t5, \t3                   /* v10 = change2_1 ^ k2_1 */
    ldr.w   \t2, [\row, #36]                /* load k1_1 */
    str.w   sp, [\row, #52]                 /* filler */
    str.w   \t4, [\row, #52]                /* store v13 */
    ldr.w   \t3, [\row, #60]                /* load k7_1 */
    str.w   \t5, [\row, #40]                /* store v10 */
    eor.w   \t2, \t2, \t1                   /* v9 = k1_1 ^ change1_1 */
    ldr.w   \t1, [\row, #32]                /* load k0_1 */
    ldr.w   \t4, [\changes, #60]            /* load change7_1 */
    str.w   \t2, [\row, #36]                /* store v9 */
    eor.w   \t3, \t4, \t3                   /* v15 = change7_1 ^ k7_1 */
    eor.w   \t0, \t0, \t1                   /* v8 = change0_1 ^ k0_1 */
    ldr.w   \t1, [\row, #48]                /* load k4_1 */
    ldr.w   \t2, [\row, #44]                /* load k3_1 */
    ldr.w   \t5, [\row, #56]                /* load k6_1 */
    str.w   \t3, [\row, #60]                /* store v15 */
    ldr.w   \t3, [\changes, #44]            /* load change3_1 */
    str.w   \t0, [\row, #32]                /* store v8 */
    eor.w   \t2, \t2, \t3                   /* v11 = k3_1 ^ change3_1 */
    ldr.w   \t0, [\changes, #56]            /* load change6_1 */
    str.w   \t2, [\row, #44]                /* store v11 */
    eor.w   \t5, \t5, \t0                   /* v14 = k6_1 ^ change6_1 */
    ldr.w   \t2, [\changes, #48]            /* load change4_1 */
    str.w   \t5, [\row, #56]                /* store v14 */
    eor.w   \t1, \t2, \t1                   /* v12 = change4_1 ^ k4_1 */
    str.w   \t1, [\row, #48]                /* store v12 */
    ldr.w   \t1, [sp, #\blank]              /* filler */
    ldr.w   \t1, [\row, #88]                /* load k6_2 */
    ldr.w   \t5, [sp, #\blank]              /* filler */
    ldr.w   \t5, [\changes, #24]            /* load change6_0 */
    orr.w   \t0, \t0, \t0                   /* filler */
    eor.w   \t1, \t1, \t5                   /* v28 = k6_2 ^ change6_0 */
    eor.w   \t1, \t1, \t0                   /* v29 = v28 ^ change6_1 */
    ldr.w   \t0, [\row, #76]                /* load k3_2 */
    ldr.w   \t5, [\changes, #12]            /* load change3_0 */
    str.w   sp, [\row, #88]                 /* filler */
    str.w   \t1, [\row, #88]                /* store v29 */
    eor.w   \t5, \t5, \t0                   /* v22 = change3_0 ^ k3_2 */
    eor.w   \t5, \t5, \t3                   /* v23 = v22 ^ change3_1 */
    ldr.w   \t0, [\row, #92]                /* load k7_2 */
    ldr.w   \t1, [\changes, #28]            /* load change7_0 */
    str.w   \t5, [\row, #76]                /* store v23 */
    eor.w   \t0, \t0, \t1                   /* v30 = k7_2 ^ change7_0 */
    eor.w   \t4, \t4, \t0                   /* v31 = change7_1 ^ v30 */
    ldr.w   \t0, [\row, #80]                /* load k4_2 */
    ldr.w   \t1, [\changes, #16]            /* load change4_0 */
    str.w   \t4, [\row, #92]                /* store v31 */
    eor.w   \t0, \t0, \t1                   /* v24 = k4_2 ^ change4_0 */
    eor.w   \t0, \t0, \t2                   /* v25 = v24 ^ change4_1 */
    str.w   \t0, [\row, #80]                /* store v25 */
.endm
