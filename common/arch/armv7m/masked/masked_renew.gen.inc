/* MASKED_RENEW: gives the shares at `row` new masks, from 8 random words for each share but one.
 * Generated from masked_renew.slp by `allaes schedule masked_renew.toml`. Do not edit.
 * 64 instructions: 17 gates, 0 copies, 30 loads, 17 stores; 65 cycles.
 * in:  [\row, #0] [\row, #32] [\row, #4] [\row, #36] [\row, #8] [\row, #40] [\row, #12] [\row, #44] [\row, #16] [\row,
 * #48] [\row, #20] [\row, #52] [\row, #24] [\row, #56] [\row, #28] [\row, #60] [\changes, #0] [\changes, #4]
 * [\changes, #8] [\changes, #12] [\changes, #16] [\changes, #20] [\changes, #24] [\changes, #28]
 * out: [\row, #0] [\row, #4] [\row, #32] [\row, #36] [\row, #8] [\row, #12] [\row, #40] [\row, #44] [\row, #16] [\row,
 * #20] [\row, #48] [\row, #52] [\row, #24] [\row, #28] [\row, #56] [\row, #60]
 * Destroys its other registers, and MASKED_RENEW_SPILL bytes of stack from sp + spill. */
.equ MASKED_RENEW_SPILL, 0
.macro MASKED_RENEW t0, t1, t2, t3, t4, t5, row, changes, blank, spill=0
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [\row, #56]                /* load k6_1 */
    ldr.w   \t1, [sp, #\blank]              /* filler */
    ldr.w   \t1, [\row, #48]                /* load k4_1 */
    ldr.w   \t2, [sp, #\blank]              /* filler */
    ldr.w   \t2, [\changes, #16]            /* load change4_0 */
    ldr.w   \t3, [sp, #\blank]              /* filler */
    ldr.w   \t3, [\row, #16]                /* load k4_0 */
    ldr.w   \t4, [sp, #\blank]              /* filler */
    ldr.w   \t4, [\changes, #24]            /* load change6_0 */
    ldr.w   \t5, [sp, #\blank]              /* filler */
    ldr.w   \t5, [\row, #24]                /* load k6_0 */
    orr.w   \row, \row, \row                /* filler */
    eor.w   \t1, \t2, \t1                   /* v10 = change4_0 ^ k4_1 */
    str.w   sp, [\row, #48]                 /* filler */
    str.w   \t1, [\row, #48]                /* store v10 */
    eor.w   \t5, \t4, \t5                   /* v12 = change6_0 ^ k6_0 */
    eor.w   \t3, \t3, \t2                   /* v8 = k4_0 ^ change4_0 */
    ldr.w   \t1, [\changes, #12]            /* load change3_0 */
    str.w   \t5, [\row, #24]                /* store v12 */
    ldr.w   \t2, [\row, #12]                /* load k3_0 */
    ldr.w   \t5, [\row, #20]                /* load k5_0 */
    str.w   \t3, [\row, #16]                /* store v8 */
    eor.w   \t2, \t2, \t1                   /* v5 = k3_0 ^ change3_0 */
    eor.w   \t4, \t4, \t0                   /* v14 = change6_0 ^ k6_1 */
    str.w   \t4, [\row, #56]                /* store v14 */
    ldr.w   \t0, [\row, #60]                /* load k7_1 */
    ldr.w   \t3, [\row, #44]                /* load k3_1 */
    ldr.w   \t4, [\changes, #28]            /* load change7_0 */
    str.w   \t2, [\row, #12]                /* store v5 */
    eor.w   \t0, \t0, \t4                   /* v15 = k7_1 ^ change7_0 */
    eor.w   \t1, \t1, \t3                   /* v7 = change3_0 ^ k3_1 */
    str.w   \t0, [\row, #60]                /* store v15 */
    ldr.w   \t0, [\row, #28]                /* load k7_0 */
    ldr.w   \t2, [\row, #32]                /* load k0_1 */
    str.w   \t1, [\row, #44]                /* store v7 */
    eor.w   \t4, \t4, \t0                   /* v13 = change7_0 ^ k7_0 */
    ldr.w   \t0, [\row, #4]                 /* load k1_0 */
    ldr.w   \t1, [\changes, #4]             /* load change1_0 */
    ldr.w   \t3, [\changes, #20]            /* load change5_0 */
    str.w   \t4, [\row, #28]                /* store v13 */
    eor.w   \t5, \t3, \t5                   /* v9 = change5_0 ^ k5_0 */
    eor.w   \t0, \t0, \t1                   /* v1 = k1_0 ^ change1_0 */
    ldr.w   \t4, [\row, #52]                /* load k5_1 */
    str.w   \t0, [\row, #4]                 /* store v1 */
    eor.w   \t3, \t3, \t4                   /* v11 = change5_0 ^ k5_1 */
    ldr.w   \t0, [\row, #36]                /* load k1_1 */
    str.w   \t5, [\row, #20]                /* store v9 */
    eor.w   \t0, \t0, \t1                   /* v3 = k1_1 ^ change1_0 */
    ldr.w   \t1, [\row, #0]                 /* load k0_0 */
    ldr.w   \t4, [\changes, #8]             /* load change2_0 */
    str.w   \t0, [\row, #36]                /* store v3 */
    ldr.w   \t0, [\row, #40]                /* load k2_1 */
    ldr.w   \t5, [\changes, #0]             /* load change0_0 */
    str.w   \t3, [\row, #52]                /* store v11 */
    eor.w   \t2, \t2, \t5                   /* v2 = k0_1 ^ change0_0 */
    ldr.w   \t3, [\row, #8]                 /* load k2_0 */
    str.w   \t2, [\row, #32]                /* store v2 */
    eor.w   \t0, \t4, \t0                   /* v6 = change2_0 ^ k2_1 */
    eor.w   \t5, \t5, \t1                   /* v0 = change0_0 ^ k0_0 */
    eor.w   \t4, \t4, \t3                   /* v4 = change2_0 ^ k2_0 */
    str.w   \t4, [\row, #8]                 /* store v4 */
    str.w   \t5, [\row, #0]                 /* store v0 */
    str.w   \t0, [\row, #40]                /* store v6 */
.endm
