/* MASKED_ROUND0: state = MixColumns(state) ^ key, in phase 0.
 * Generated from masked_round0.slp by `allaes schedule masked_round0.toml`. Do not edit.
 * 110 instructions: 71 gates, 5 copies, 25 loads, 9 stores; 112 cycles.
 * in:  x0 [sp, #\mask + 0] x1 [sp, #\mask + 4] x2 [sp, #\mask + 8] x3 [sp, #\mask + 12] x4 [sp, #\mask + 16] x5 [sp,
 * #\mask + 20] x6 [sp, #\mask + 24] x7 [sp, #\mask + 28] [\base, #\key + 0] [\base, #\key + 32] [\base, #\key + 4]
 * [\base, #\key + 36] [\base, #\key + 8] [\base, #\key + 40] [\base, #\key + 12] [\base, #\key + 44] [\base, #\key +
 * 16] [\base, #\key + 48] [\base, #\key + 20] [\base, #\key + 52] [\base, #\key + 24] [\base, #\key + 56] [\base,
 * #\key + 28] [\base, #\key + 60]
 * out: [sp, #\next_mask + 0] [sp, #\next_mask + 4] [sp, #\next_mask + 8] [sp, #\next_mask + 12] [sp, #\next_mask + 16]
 * [sp, #\next_mask + 20] [sp, #\next_mask + 24] [sp, #\next_mask + 28] x0 x1 x2 x3 x4 x5 x6 x7
 * Destroys its other registers, and MASKED_ROUND0_SPILL bytes of stack from sp + spill. */
.equ MASKED_ROUND0_SPILL, 0
.macro MASKED_ROUND0 x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, mask, next_mask, base, key, blank, spill=0
    mov.w   \t2, #0                         /* filler */
    eor.w   \t2, \t2, \t2, ror #1           /* filler */
    eor.w   \t2, \x5, \x5, ror #8           /* v24 = x5_0 ^ (x5_0 ror 8) */
    mov.w   \t3, #0                         /* filler */
    eor.w   \t3, \x7, \x7, ror #8           /* v0 = x7_0 ^ (x7_0 ror 8) */
    mov.w   \t4, #0                         /* filler */
    eor.w   \t4, \x2, \x2, ror #8           /* v10 = x2_0 ^ (x2_0 ror 8) */
    mov.w   \t1, #0                         /* filler */
    eor.w   \t1, \t4, \x3, ror #8           /* v15 = v10 ^ (x3_0 ror 8) */
    mov.w   \t0, #0                         /* filler */
    eor.w   \t0, \x1, \x1, ror #8           /* v5 = x1_0 ^ (x1_0 ror 8) */
    eor.w   \x2, \t0, \x2, ror #8           /* v11 = v5 ^ (x2_0 ror 8) */
    eor.w   \t4, \x2, \t4, ror #16          /* v12 = v11 ^ (v10 ror 16) */
    eor.w   \x2, \x0, \x0, ror #8           /* v1 = x0_0 ^ (x0_0 ror 8) */
    eor.w   \x1, \x2, \x1, ror #8           /* v6 = v1 ^ (x1_0 ror 8) */
    eor.w   \x1, \x1, \t0, ror #16          /* v7 = v6 ^ (v5 ror 16) */
    eor.w   \t0, \x3, \x3, ror #8           /* v14 = x3_0 ^ (x3_0 ror 8) */
    eor.w   \x3, \x4, \x4, ror #8           /* v19 = x4_0 ^ (x4_0 ror 8) */
    eor.w   \x1, \t3, \x1                   /* v8 = v0 ^ v7 */
    eor.w   \x0, \t3, \x0, ror #8           /* v2 = v0 ^ (x0_0 ror 8) */
    eor.w   \x2, \x0, \x2, ror #16          /* v3 = v2 ^ (v1 ror 16) */
    eor.w   \x0, \t0, \x4, ror #8           /* v20 = v14 ^ (x4_0 ror 8) */
    eor.w   \x4, \t2, \x6, ror #8           /* v29 = v24 ^ (x6_0 ror 8) */
    eor.w   \x0, \x0, \x3, ror #16          /* v21 = v20 ^ (v19 ror 16) */
    eor.w   \x0, \t3, \x0                   /* v22 = v0 ^ v21 */
    eor.w   \x3, \x3, \x5, ror #8           /* v25 = v19 ^ (x5_0 ror 8) */
    ldr.w   \x5, [sp, #\blank]              /* filler */
    ldr.w   \x5, [\base, #\key + 28]        /* load key7_0 */
    eor.w   \t2, \x3, \t2, ror #16          /* v26 = v25 ^ (v24 ror 16) */
    eor.w   \x3, \x6, \x6, ror #8           /* v28 = x6_0 ^ (x6_0 ror 8) */
    eor.w   \x7, \x3, \x7, ror #8           /* v32 = v28 ^ (x7_0 ror 8) */
    eor.w   \x6, \x7, \t3, ror #16          /* v33 = v32 ^ (v0 ror 16) */
    eor.w   \x5, \x6, \x5                   /* v34 = v33 ^ key7_0 */
    eor.w   \t0, \t1, \t0, ror #16          /* v16 = v15 ^ (v14 ror 16) */
    eor.w   \t1, \t0, \t3                   /* v17 = v16 ^ v0 */
    ldr.w   \x7, [\base, #\key + 4]         /* load key1_0 */
    ldr.w   \t3, [\base, #\key + 24]        /* load key6_0 */
    ldr.w   \x6, [\base, #\key + 12]        /* load key3_0 */
    ldr.w   \t0, [\base, #\key + 20]        /* load key5_0 */
    str.w   sp, [sp, #\next_mask + 28]      /* filler */
    str.w   \x5, [sp, #\next_mask + 28]     /* store v34 */
    eor.w   \x3, \x4, \x3, ror #16          /* v30 = v29 ^ (v28 ror 16) */
    eor.w   \t0, \t0, \t2                   /* v27 = key5_0 ^ v26 */
    eor.w   \x4, \x1, \x7                   /* v9 = v8 ^ key1_0 */
    ldr.w   \x7, [\base, #\key + 16]        /* load key4_0 */
    str.w   \t0, [sp, #\next_mask + 20]     /* store v27 */
    eor.w   \t2, \t1, \x6                   /* v18 = v17 ^ key3_0 */
    ldr.w   \x6, [\base, #\key + 0]         /* load key0_0 */
    ldr.w   \x5, [sp, #\mask + 12]          /* load x3_1 */
    ldr.w   \t0, [\base, #\key + 8]         /* load key2_0 */
    str.w   \t2, [sp, #\next_mask + 12]     /* store v18 */
    str.w   \x4, [sp, #\next_mask + 4]      /* store v9 */
    eor.w   \x6, \x2, \x6                   /* v4 = v3 ^ key0_0 */
    eor.w   \t1, \x7, \x0                   /* v23 = key4_0 ^ v22 */
    ldr.w   \x2, [sp, #\mask + 8]           /* load x2_1 */
    ldr.w   \x7, [sp, #\mask + 0]           /* load x0_1 */
    ldr.w   \x0, [\base, #\key + 32]        /* load key0_1 */
    ldr.w   \t2, [sp, #\mask + 4]           /* load x1_1 */
    ldr.w   \x1, [sp, #\mask + 16]          /* load x4_1 */
    str.w   \x6, [sp, #\next_mask + 0]      /* store v4 */
    ldr.w   \x4, [\base, #\key + 48]        /* load key4_1 */
    ldr.w   \x6, [sp, #\mask + 28]          /* load x7_1 */
    str.w   \t1, [sp, #\next_mask + 16]     /* store v23 */
    eor.w   \t1, \x6, \x6, ror #8           /* v35 = x7_1 ^ (x7_1 ror 8) */
    eor.w   \t0, \t0, \t4                   /* v13 = key2_0 ^ v12 */
    eor.w   \t4, \x7, \x7, ror #8           /* v36 = x0_1 ^ (x0_1 ror 8) */
    eor.w   \x7, \t1, \x7, ror #8           /* v37 = v35 ^ (x0_1 ror 8) */
    eor.w   \x7, \x7, \t4, ror #16          /* v38 = v37 ^ (v36 ror 16) */
    eor.w   \x0, \x0, \x7                   /* v39 = key0_1 ^ v38 */
    eor.w   \x3, \t3, \x3                   /* v31 = key6_0 ^ v30 */
    eor.w   \x7, \x2, \x2, ror #8           /* v45 = x2_1 ^ (x2_1 ror 8) */
    eor.w   \t3, \t4, \t2, ror #8           /* v41 = v36 ^ (x1_1 ror 8) */
    str.w   \t0, [sp, #\next_mask + 8]      /* store v13 */
    eor.w   \t4, \x7, \x5, ror #8           /* v50 = v45 ^ (x3_1 ror 8) */
    eor.w   \t2, \t2, \t2, ror #8           /* v40 = x1_1 ^ (x1_1 ror 8) */
    eor.w   \x2, \t2, \x2, ror #8           /* v46 = v40 ^ (x2_1 ror 8) */
    eor.w   \t0, \x5, \x5, ror #8           /* v49 = x3_1 ^ (x3_1 ror 8) */
    eor.w   \x2, \x2, \x7, ror #16          /* v47 = v46 ^ (v45 ror 16) */
    eor.w   \x7, \t4, \t0, ror #16          /* v51 = v50 ^ (v49 ror 16) */
    eor.w   \x5, \t0, \x1, ror #8           /* v55 = v49 ^ (x4_1 ror 8) */
    eor.w   \t0, \x1, \x1, ror #8           /* v54 = x4_1 ^ (x4_1 ror 8) */
    eor.w   \t4, \x5, \t0, ror #16          /* v56 = v55 ^ (v54 ror 16) */
    eor.w   \x5, \t3, \t2, ror #16          /* v42 = v41 ^ (v40 ror 16) */
    eor.w   \t3, \t1, \x7                   /* v52 = v35 ^ v51 */
    ldr.w   \x7, [\base, #\key + 40]        /* load key2_1 */
    ldr.w   \t2, [sp, #\mask + 24]          /* load x6_1 */
    ldr.w   \x1, [sp, #\mask + 20]          /* load x5_1 */
    str.w   \x3, [sp, #\next_mask + 24]     /* store v31 */
    eor.w   \x3, \t2, \t2, ror #8           /* v63 = x6_1 ^ (x6_1 ror 8) */
    eor.w   \x2, \x2, \x7                   /* v48 = v47 ^ key2_1 */
    eor.w   \x7, \x1, \x1, ror #8           /* v59 = x5_1 ^ (x5_1 ror 8) */
    eor.w   \t2, \x7, \t2, ror #8           /* v64 = v59 ^ (x6_1 ror 8) */
    eor.w   \t0, \t0, \x1, ror #8           /* v60 = v54 ^ (x5_1 ror 8) */
    eor.w   \t0, \t0, \x7, ror #16          /* v61 = v60 ^ (v59 ror 16) */
    eor.w   \x1, \t1, \x5                   /* v43 = v35 ^ v42 */
    eor.w   \x5, \x3, \x6, ror #8           /* v67 = v63 ^ (x7_1 ror 8) */
    eor.w   \x7, \x5, \t1, ror #16          /* v68 = v67 ^ (v35 ror 16) */
    eor.w   \t1, \t1, \t4                   /* v57 = v35 ^ v56 */
    eor.w   \x4, \x4, \t1                   /* v58 = key4_1 ^ v57 */
    eor.w   \t4, \t2, \x3, ror #16          /* v65 = v64 ^ (v63 ror 16) */
    ldr.w   \t2, [\base, #\key + 52]        /* load key5_1 */
    ldr.w   \t1, [\base, #\key + 36]        /* load key1_1 */
    ldr.w   \x5, [\base, #\key + 60]        /* load key7_1 */
    ldr.w   \x3, [\base, #\key + 44]        /* load key3_1 */
    ldr.w   \x6, [\base, #\key + 56]        /* load key6_1 */
    eor.w   \x6, \x6, \t4                   /* v66 = key6_1 ^ v65 */
    eor.w   \x7, \x7, \x5                   /* v69 = v68 ^ key7_1 */
    eor.w   \x3, \t3, \x3                   /* v53 = v52 ^ key3_1 */
    eor.w   \x1, \t1, \x1                   /* v44 = key1_1 ^ v43 */
    eor.w   \x5, \t0, \t2                   /* v62 = v61 ^ key5_1 */
.endm
