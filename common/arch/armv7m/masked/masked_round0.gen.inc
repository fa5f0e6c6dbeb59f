/* MASKED_ROUND0: state = MixColumns(state) ^ key, in phase 0.
 * Generated from masked_round0.slp by `allaes schedule masked_round0.toml`. Do not edit.
 * 108 instructions: 73 gates, 0 copies, 26 loads, 9 stores; 110 cycles.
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
    eor.w   \t3, \base, \base, ror #1       /* filler */
    eor.w   \t3, \x7, \x2                   /* v13 = x7_0 ^ x2_0 */
    eor.w   \t3, \t3, \x3, ror #16          /* v14 = v13 ^ (x3_0 ror 16) */
    eor.w   \t1, \base, \base, ror #1       /* filler */
    eor.w   \t1, \t3, \x3                   /* v15 = v14 ^ x3_0 */
    eor.w   \t4, \base, \base, ror #1       /* filler */
    eor.w   \t4, \t3, \t1, ror #8           /* v16 = v14 ^ (v15 ror 8) */
    eor.w   \t1, \x1, \x2, ror #16          /* v9 = x1_0 ^ (x2_0 ror 16) */
    eor.w   \x2, \t1, \x2                   /* v10 = v9 ^ x2_0 */
    eor.w   \t3, \t1, \x2, ror #8           /* v11 = v9 ^ (v10 ror 8) */
    eor.w   \x2, \x7, \x0                   /* v4 = x7_0 ^ x0_0 */
    eor.w   \x2, \x2, \x1, ror #16          /* v5 = v4 ^ (x1_0 ror 16) */
    eor.w   \x1, \x1, \x2                   /* v6 = x1_0 ^ v5 */
    eor.w   \x1, \x2, \x1, ror #8           /* v7 = v5 ^ (v6 ror 8) */
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [\base, #\key + 12]        /* load key3_0 */
    ldr.w   \x2, [\base, #\key + 8]         /* load key2_0 */
    ldr.w   \t2, [sp, #\blank]              /* filler */
    ldr.w   \t2, [sp, #\mask + 4]           /* load x1_1 */
    eor.w   \t4, \t0, \t4                   /* v17 = key3_0 ^ v16 */
    eor.w   \t3, \x2, \t3                   /* v12 = key2_0 ^ v11 */
    ldr.w   \t1, [\base, #\key + 0]         /* load key0_0 */
    ldr.w   \t0, [\base, #\key + 4]         /* load key1_0 */
    ldr.w   \x2, [\base, #\key + 28]        /* load key7_0 */
    str.w   sp, [sp, #\next_mask + 12]      /* filler */
    str.w   \t4, [sp, #\next_mask + 12]     /* store v17 */
    eor.w   \x1, \t0, \x1                   /* v8 = key1_0 ^ v7 */
    eor.w   \t4, \x6, \x7, ror #16          /* v31 = x6_0 ^ (x7_0 ror 16) */
    eor.w   \t0, \t4, \x7                   /* v32 = v31 ^ x7_0 */
    eor.w   \t4, \t4, \t0, ror #8           /* v33 = v31 ^ (v32 ror 8) */
    eor.w   \x2, \x2, \t4                   /* v34 = key7_0 ^ v33 */
    eor.w   \t0, \x5, \x6, ror #16          /* v27 = x5_0 ^ (x6_0 ror 16) */
    eor.w   \x3, \x7, \x3                   /* v18 = x7_0 ^ x3_0 */
    eor.w   \x3, \x3, \x4, ror #16          /* v19 = v18 ^ (x4_0 ror 16) */
    eor.w   \t4, \x4, \x3                   /* v20 = x4_0 ^ v19 */
    eor.w   \x6, \t0, \x6                   /* v28 = v27 ^ x6_0 */
    eor.w   \t0, \t0, \x6, ror #8           /* v29 = v27 ^ (v28 ror 8) */
    eor.w   \x7, \x7, \x0, ror #16          /* v0 = x7_0 ^ (x0_0 ror 16) */
    eor.w   \x0, \x7, \x0                   /* v1 = v0 ^ x0_0 */
    eor.w   \x6, \x7, \x0, ror #8           /* v2 = v0 ^ (v1 ror 8) */
    str.w   \t3, [sp, #\next_mask + 8]      /* store v12 */
    ldr.w   \t3, [\base, #\key + 16]        /* load key4_0 */
    ldr.w   \x0, [sp, #\mask + 12]          /* load x3_1 */
    str.w   \x1, [sp, #\next_mask + 4]      /* store v8 */
    eor.w   \x1, \x4, \x5, ror #16          /* v23 = x4_0 ^ (x5_0 ror 16) */
    eor.w   \x4, \t1, \x6                   /* v3 = key0_0 ^ v2 */
    eor.w   \x5, \x5, \x1                   /* v24 = x5_0 ^ v23 */
    eor.w   \t1, \x1, \x5, ror #8           /* v25 = v23 ^ (v24 ror 8) */
    ldr.w   \x6, [\base, #\key + 20]        /* load key5_0 */
    ldr.w   \x7, [\base, #\key + 48]        /* load key4_1 */
    str.w   \x2, [sp, #\next_mask + 28]     /* store v34 */
    ldr.w   \x2, [\base, #\key + 24]        /* load key6_0 */
    ldr.w   \x1, [sp, #\mask + 8]           /* load x2_1 */
    str.w   \x4, [sp, #\next_mask + 0]      /* store v3 */
    eor.w   \x4, \x3, \t4, ror #8           /* v21 = v19 ^ (v20 ror 8) */
    eor.w   \x3, \t0, \x2                   /* v30 = v29 ^ key6_0 */
    eor.w   \t4, \x6, \t1                   /* v26 = key5_0 ^ v25 */
    ldr.w   \t0, [sp, #\mask + 0]           /* load x0_1 */
    ldr.w   \x2, [\base, #\key + 36]        /* load key1_1 */
    str.w   \t4, [sp, #\next_mask + 20]     /* store v26 */
    eor.w   \x4, \x4, \t3                   /* v22 = v21 ^ key4_0 */
    ldr.w   \t3, [sp, #\mask + 20]          /* load x5_1 */
    ldr.w   \t4, [\base, #\key + 44]        /* load key3_1 */
    ldr.w   \x6, [sp, #\mask + 28]          /* load x7_1 */
    ldr.w   \x5, [\base, #\key + 32]        /* load key0_1 */
    str.w   \x3, [sp, #\next_mask + 24]     /* store v30 */
    eor.w   \x3, \x1, \x6                   /* v48 = x2_1 ^ x7_1 */
    eor.w   \x3, \x3, \x0, ror #16          /* v49 = v48 ^ (x3_1 ror 16) */
    eor.w   \t1, \x3, \x0                   /* v50 = v49 ^ x3_1 */
    eor.w   \x0, \x0, \x6                   /* v53 = x3_1 ^ x7_1 */
    eor.w   \x3, \x3, \t1, ror #8           /* v51 = v49 ^ (v50 ror 8) */
    eor.w   \t1, \t2, \x1, ror #16          /* v44 = x1_1 ^ (x2_1 ror 16) */
    eor.w   \x1, \t1, \x1                   /* v45 = v44 ^ x2_1 */
    eor.w   \x3, \x3, \t4                   /* v52 = v51 ^ key3_1 */
    ldr.w   \t4, [sp, #\mask + 16]          /* load x4_1 */
    str.w   \x4, [sp, #\next_mask + 16]     /* store v22 */
    eor.w   \x4, \x0, \t4, ror #16          /* v54 = v53 ^ (x4_1 ror 16) */
    eor.w   \t1, \t1, \x1, ror #8           /* v46 = v44 ^ (v45 ror 8) */
    eor.w   \x0, \t4, \x4                   /* v55 = x4_1 ^ v54 */
    eor.w   \x4, \x4, \x0, ror #8           /* v56 = v54 ^ (v55 ror 8) */
    eor.w   \t4, \t4, \t3, ror #16          /* v58 = x4_1 ^ (x5_1 ror 16) */
    eor.w   \x0, \x6, \t0, ror #16          /* v35 = x7_1 ^ (x0_1 ror 16) */
    eor.w   \x1, \x0, \t0                   /* v36 = v35 ^ x0_1 */
    eor.w   \x0, \x0, \x1, ror #8           /* v37 = v35 ^ (v36 ror 8) */
    eor.w   \x4, \x7, \x4                   /* v57 = key4_1 ^ v56 */
    eor.w   \x7, \t3, \t4                   /* v59 = x5_1 ^ v58 */
    eor.w   \x0, \x0, \x5                   /* v38 = v37 ^ key0_1 */
    eor.w   \x5, \t4, \x7, ror #8           /* v60 = v58 ^ (v59 ror 8) */
    eor.w   \t0, \x6, \t0                   /* v39 = x7_1 ^ x0_1 */
    eor.w   \x7, \t0, \t2, ror #16          /* v40 = v39 ^ (x1_1 ror 16) */
    eor.w   \t0, \t2, \x7                   /* v41 = x1_1 ^ v40 */
    eor.w   \x7, \x7, \t0, ror #8           /* v42 = v40 ^ (v41 ror 8) */
    eor.w   \x1, \x2, \x7                   /* v43 = key1_1 ^ v42 */
    ldr.w   \x7, [\base, #\key + 52]        /* load key5_1 */
    ldr.w   \t2, [\base, #\key + 60]        /* load key7_1 */
    ldr.w   \t0, [\base, #\key + 56]        /* load key6_1 */
    ldr.w   \t4, [sp, #\mask + 24]          /* load x6_1 */
    ldr.w   \x2, [\base, #\key + 40]        /* load key2_1 */
    eor.w   \t3, \t3, \t4, ror #16          /* v62 = x5_1 ^ (x6_1 ror 16) */
    eor.w   \x5, \x5, \x7                   /* v61 = v60 ^ key5_1 */
    eor.w   \x2, \t1, \x2                   /* v47 = v46 ^ key2_1 */
    eor.w   \x7, \t4, \x6, ror #16          /* v66 = x6_1 ^ (x7_1 ror 16) */
    eor.w   \t1, \x6, \x7                   /* v67 = x7_1 ^ v66 */
    eor.w   \x7, \x7, \t1, ror #8           /* v68 = v66 ^ (v67 ror 8) */
    eor.w   \x7, \t2, \x7                   /* v69 = key7_1 ^ v68 */
    eor.w   \t4, \t3, \t4                   /* v63 = v62 ^ x6_1 */
    eor.w   \t1, \t3, \t4, ror #8           /* v64 = v62 ^ (v63 ror 8) */
    eor.w   \x6, \t0, \t1                   /* v65 = key6_1 ^ v64 */
.endm
