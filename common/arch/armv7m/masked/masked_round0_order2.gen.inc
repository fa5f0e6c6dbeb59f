/* MASKED_ROUND0: state = MixColumns(state) ^ key, in phase 0.
 * Generated from masked_round0_order2.slp by `allaes schedule masked_round0.toml`. Do not edit.
 * 219 instructions: 112 gates, 0 copies, 80 loads, 27 stores; 222 cycles.
 * in:  [sp, #\mask + 0] [sp, #\mask + 32] [sp, #\mask + 64] [sp, #\mask + 4] [sp, #\mask + 36] [sp, #\mask + 68] [sp,
 * #\mask + 8] [sp, #\mask + 40] [sp, #\mask + 72] [sp, #\mask + 12] [sp, #\mask + 44] [sp, #\mask + 76] [sp, #\mask +
 * 16] [sp, #\mask + 48] [sp, #\mask + 80] [sp, #\mask + 20] [sp, #\mask + 52] [sp, #\mask + 84] [sp, #\mask + 24] [sp,
 * #\mask + 56] [sp, #\mask + 88] [sp, #\mask + 28] [sp, #\mask + 60] [sp, #\mask + 92] [\base, #\key + 0] [\base,
 * #\key + 32] [\base, #\key + 64] [\base, #\key + 4] [\base, #\key + 36] [\base, #\key + 68] [\base, #\key + 8]
 * [\base, #\key + 40] [\base, #\key + 72] [\base, #\key + 12] [\base, #\key + 44] [\base, #\key + 76] [\base, #\key +
 * 16] [\base, #\key + 48] [\base, #\key + 80] [\base, #\key + 20] [\base, #\key + 52] [\base, #\key + 84] [\base,
 * #\key + 24] [\base, #\key + 56] [\base, #\key + 88] [\base, #\key + 28] [\base, #\key + 60] [\base, #\key + 92]
 * out: [sp, #\mask + 0] [sp, #\mask + 4] [sp, #\mask + 8] [sp, #\mask + 12] [sp, #\mask + 16] [sp, #\mask + 20] [sp,
 * #\mask + 24] [sp, #\mask + 28] [sp, #\mask + 32] [sp, #\mask + 36] [sp, #\mask + 40] [sp, #\mask + 44] [sp, #\mask +
 * 48] [sp, #\mask + 52] [sp, #\mask + 56] [sp, #\mask + 60] [sp, #\mask + 64] [sp, #\mask + 68] [sp, #\mask + 72] [sp,
 * #\mask + 76] [sp, #\mask + 80] [sp, #\mask + 84] [sp, #\mask + 88] [sp, #\mask + 92]
 * Destroys its other registers, and MASKED_ROUND0_SPILL bytes of stack from sp + spill. */
.equ MASKED_ROUND0_SPILL, 0
.macro MASKED_ROUND0 x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, mask, next_mask, base, key, blank, spill=0
    ldr.w   \x0, [sp, #\blank]              /* filler */
    ldr.w   \x0, [sp, #\mask + 8]           /* load x2_0 */
    ldr.w   \x1, [sp, #\blank]              /* filler */
    ldr.w   \x1, [sp, #\mask + 12]          /* load x3_0 */
    ldr.w   \x2, [sp, #\blank]              /* filler */
    ldr.w   \x2, [sp, #\mask + 0]           /* load x0_0 */
    ldr.w   \x3, [sp, #\blank]              /* filler */
    ldr.w   \x3, [sp, #\mask + 16]          /* load x4_0 */
    ldr.w   \x4, [sp, #\blank]              /* filler */
    ldr.w   \x4, [\base, #\key + 20]        /* load key5_0 */
    ldr.w   \x5, [sp, #\blank]              /* filler */
    ldr.w   \x5, [sp, #\mask + 24]          /* load x6_0 */
    ldr.w   \x6, [sp, #\blank]              /* filler */
    ldr.w   \x6, [\base, #\key + 16]        /* load key4_0 */
    ldr.w   \x7, [sp, #\blank]              /* filler */
    ldr.w   \x7, [sp, #\mask + 20]          /* load x5_0 */
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [sp, #\mask + 28]          /* load x7_0 */
    ldr.w   \t1, [sp, #\blank]              /* filler */
    ldr.w   \t1, [\base, #\key + 8]         /* load key2_0 */
    eor.w   \t2, \base, \base, ror #1       /* filler */
    eor.w   \t2, \x3, \x7, ror #16          /* v23 = x4_0 ^ (x5_0 ror 16) */
    eor.w   \t3, \base, \base, ror #1       /* filler */
    eor.w   \t3, \t0, \x0                   /* v13 = x7_0 ^ x2_0 */
    eor.w   \t4, \base, \base, ror #1       /* filler */
    eor.w   \t4, \t0, \x1                   /* v18 = x7_0 ^ x3_0 */
    eor.w   \t4, \t4, \x3, ror #16          /* v19 = v18 ^ (x4_0 ror 16) */
    eor.w   \x3, \x3, \t4                   /* v20 = x4_0 ^ v19 */
    eor.w   \t4, \t4, \x3, ror #8           /* v21 = v19 ^ (v20 ror 8) */
    eor.w   \x3, \t2, \x7                   /* v24 = v23 ^ x5_0 */
    eor.w   \t2, \t2, \x3, ror #8           /* v25 = v23 ^ (v24 ror 8) */
    eor.w   \t2, \t2, \x4                   /* v26 = v25 ^ key5_0 */
    eor.w   \t3, \t3, \x1, ror #16          /* v14 = v13 ^ (x3_0 ror 16) */
    eor.w   \x6, \x6, \t4                   /* v22 = key4_0 ^ v21 */
    eor.w   \x1, \x1, \t3                   /* v15 = x3_0 ^ v14 */
    ldr.w   \x3, [\base, #\key + 12]        /* load key3_0 */
    ldr.w   \x4, [sp, #\mask + 4]           /* load x1_0 */
    str.w   sp, [sp, #\mask + 16]           /* filler */
    str.w   \x6, [sp, #\mask + 16]          /* store v22 */
    eor.w   \x6, \x4, \x0, ror #16          /* v9 = x1_0 ^ (x2_0 ror 16) */
    eor.w   \x7, \x7, \x5, ror #16          /* v27 = x5_0 ^ (x6_0 ror 16) */
    eor.w   \t4, \x7, \x5                   /* v28 = v27 ^ x6_0 */
    eor.w   \x0, \x0, \x6                   /* v10 = x2_0 ^ v9 */
    eor.w   \x6, \x6, \x0, ror #8           /* v11 = v9 ^ (v10 ror 8) */
    eor.w   \t1, \t1, \x6                   /* v12 = key2_0 ^ v11 */
    eor.w   \t3, \t3, \x1, ror #8           /* v16 = v14 ^ (v15 ror 8) */
    ldr.w   \x0, [\base, #\key + 24]        /* load key6_0 */
    ldr.w   \x1, [\base, #\key + 4]         /* load key1_0 */
    ldr.w   \x6, [\base, #\key + 28]        /* load key7_0 */
    str.w   \t2, [sp, #\mask + 20]          /* store v26 */
    eor.w   \x5, \x5, \t0, ror #16          /* v31 = x6_0 ^ (x7_0 ror 16) */
    eor.w   \t2, \t0, \x5                   /* v32 = x7_0 ^ v31 */
    eor.w   \x5, \x5, \t2, ror #8           /* v33 = v31 ^ (v32 ror 8) */
    eor.w   \x7, \x7, \t4, ror #8           /* v29 = v27 ^ (v28 ror 8) */
    eor.w   \x3, \x3, \t3                   /* v17 = key3_0 ^ v16 */
    eor.w   \t2, \t0, \x2, ror #16          /* v0 = x7_0 ^ (x0_0 ror 16) */
    str.w   \x3, [sp, #\mask + 12]          /* store v17 */
    ldr.w   \x3, [\base, #\key + 0]         /* load key0_0 */
    str.w   \t1, [sp, #\mask + 8]           /* store v12 */
    eor.w   \x6, \x6, \x5                   /* v34 = key7_0 ^ v33 */
    eor.w   \t0, \x2, \t0                   /* v4 = x0_0 ^ x7_0 */
    eor.w   \x2, \t2, \x2                   /* v1 = v0 ^ x0_0 */
    eor.w   \t2, \t2, \x2, ror #8           /* v2 = v0 ^ (v1 ror 8) */
    eor.w   \t2, \t2, \x3                   /* v3 = v2 ^ key0_0 */
    str.w   \x6, [sp, #\mask + 28]          /* store v34 */
    eor.w   \t0, \t0, \x4, ror #16          /* v5 = v4 ^ (x1_0 ror 16) */
    str.w   \t2, [sp, #\mask + 0]           /* store v3 */
    eor.w   \x4, \t0, \x4                   /* v6 = v5 ^ x1_0 */
    eor.w   \t0, \t0, \x4, ror #8           /* v7 = v5 ^ (v6 ror 8) */
    eor.w   \t0, \t0, \x1                   /* v8 = v7 ^ key1_0 */
    str.w   \t0, [sp, #\mask + 4]           /* store v8 */
    eor.w   \x0, \x0, \x7                   /* v30 = key6_0 ^ v29 */
    str.w   \x0, [sp, #\mask + 24]          /* store v30 */
    ldr.w   \x0, [sp, #\blank]              /* filler */
    ldr.w   \x0, [\base, #\key + 60]        /* load key7_1 */
    ldr.w   \x1, [sp, #\blank]              /* filler */
    ldr.w   \x1, [sp, #\mask + 60]          /* load x7_1 */
    ldr.w   \x2, [sp, #\blank]              /* filler */
    ldr.w   \x2, [sp, #\mask + 40]          /* load x2_1 */
    ldr.w   \x3, [sp, #\blank]              /* filler */
    ldr.w   \x3, [\base, #\key + 44]        /* load key3_1 */
    ldr.w   \x4, [sp, #\blank]              /* filler */
    ldr.w   \x4, [sp, #\mask + 52]          /* load x5_1 */
    ldr.w   \x5, [sp, #\blank]              /* filler */
    ldr.w   \x5, [sp, #\mask + 48]          /* load x4_1 */
    ldr.w   \x6, [sp, #\blank]              /* filler */
    ldr.w   \x6, [sp, #\mask + 56]          /* load x6_1 */
    ldr.w   \x7, [sp, #\blank]              /* filler */
    ldr.w   \x7, [sp, #\mask + 36]          /* load x1_1 */
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [\base, #\key + 52]        /* load key5_1 */
    ldr.w   \t1, [sp, #\blank]              /* filler */
    ldr.w   \t1, [sp, #\mask + 44]          /* load x3_1 */
    ldr.w   \t2, [sp, #\blank]              /* filler */
    ldr.w   \t2, [\base, #\key + 40]        /* load key2_1 */
    eor.w   \t3, \base, \base, ror #1       /* filler */
    eor.w   \t3, \x5, \x4, ror #16          /* v58 = x4_1 ^ (x5_1 ror 16) */
    eor.w   \t4, \base, \base, ror #1       /* filler */
    eor.w   \t4, \x4, \t3                   /* v59 = x5_1 ^ v58 */
    eor.w   \t3, \t3, \t4, ror #8           /* v60 = v58 ^ (v59 ror 8) */
    eor.w   \x4, \x4, \x6, ror #16          /* v62 = x5_1 ^ (x6_1 ror 16) */
    eor.w   \t3, \t3, \t0                   /* v61 = v60 ^ key5_1 */
    str.w   sp, [sp, #\mask + 52]           /* filler */
    str.w   \t3, [sp, #\mask + 52]          /* store v61 */
    eor.w   \t0, \x1, \x2                   /* v48 = x7_1 ^ x2_1 */
    eor.w   \t0, \t0, \t1, ror #16          /* v49 = v48 ^ (x3_1 ror 16) */
    eor.w   \t3, \x1, \t1                   /* v53 = x7_1 ^ x3_1 */
    eor.w   \t3, \t3, \x5, ror #16          /* v54 = v53 ^ (x4_1 ror 16) */
    eor.w   \x5, \x5, \t3                   /* v55 = x4_1 ^ v54 */
    eor.w   \t4, \x6, \x1, ror #16          /* v66 = x6_1 ^ (x7_1 ror 16) */
    eor.w   \t3, \t3, \x5, ror #8           /* v56 = v54 ^ (v55 ror 8) */
    eor.w   \x5, \x7, \x2, ror #16          /* v44 = x1_1 ^ (x2_1 ror 16) */
    eor.w   \x2, \x2, \x5                   /* v45 = x2_1 ^ v44 */
    eor.w   \x5, \x5, \x2, ror #8           /* v46 = v44 ^ (v45 ror 8) */
    eor.w   \x5, \x5, \t2                   /* v47 = v46 ^ key2_1 */
    eor.w   \t1, \t0, \t1                   /* v50 = v49 ^ x3_1 */
    eor.w   \t0, \t0, \t1, ror #8           /* v51 = v49 ^ (v50 ror 8) */
    eor.w   \x3, \x3, \t0                   /* v52 = key3_1 ^ v51 */
    eor.w   \x6, \x4, \x6                   /* v63 = v62 ^ x6_1 */
    ldr.w   \x2, [\base, #\key + 36]        /* load key1_1 */
    ldr.w   \t0, [sp, #\mask + 32]          /* load x0_1 */
    ldr.w   \t1, [\base, #\key + 56]        /* load key6_1 */
    ldr.w   \t2, [\base, #\key + 48]        /* load key4_1 */
    str.w   \x3, [sp, #\mask + 44]          /* store v52 */
    eor.w   \x4, \x4, \x6, ror #8           /* v64 = v62 ^ (v63 ror 8) */
    eor.w   \x3, \t0, \x1                   /* v39 = x0_1 ^ x7_1 */
    eor.w   \x3, \x3, \x7, ror #16          /* v40 = v39 ^ (x1_1 ror 16) */
    eor.w   \x7, \x3, \x7                   /* v41 = v40 ^ x1_1 */
    eor.w   \x3, \x3, \x7, ror #8           /* v42 = v40 ^ (v41 ror 8) */
    eor.w   \x4, \x4, \t1                   /* v65 = v64 ^ key6_1 */
    eor.w   \x2, \x2, \x3                   /* v43 = key1_1 ^ v42 */
    str.w   \x4, [sp, #\mask + 56]          /* store v65 */
    eor.w   \x3, \x1, \t0, ror #16          /* v35 = x7_1 ^ (x0_1 ror 16) */
    eor.w   \t0, \x3, \t0                   /* v36 = v35 ^ x0_1 */
    eor.w   \x3, \x3, \t0, ror #8           /* v37 = v35 ^ (v36 ror 8) */
    eor.w   \x1, \t4, \x1                   /* v67 = v66 ^ x7_1 */
    eor.w   \t4, \t4, \x1, ror #8           /* v68 = v66 ^ (v67 ror 8) */
    eor.w   \t4, \t4, \x0                   /* v69 = v68 ^ key7_1 */
    eor.w   \t3, \t3, \t2                   /* v57 = v56 ^ key4_1 */
    str.w   \t4, [sp, #\mask + 60]          /* store v69 */
    str.w   \x5, [sp, #\mask + 40]          /* store v47 */
    str.w   \t3, [sp, #\mask + 48]          /* store v57 */
    ldr.w   \x0, [\base, #\key + 32]        /* load key0_1 */
    str.w   \x2, [sp, #\mask + 36]          /* store v43 */
    eor.w   \x0, \x0, \x3                   /* v38 = key0_1 ^ v37 */
    str.w   \x0, [sp, #\mask + 32]          /* store v38 */
    ldr.w   \x0, [sp, #\blank]              /* filler */
    ldr.w   \x0, [\base, #\key + 68]        /* load key1_2 */
    ldr.w   \x1, [sp, #\blank]              /* filler */
    ldr.w   \x1, [sp, #\mask + 84]          /* load x5_2 */
    ldr.w   \x2, [sp, #\blank]              /* filler */
    ldr.w   \x2, [\base, #\key + 64]        /* load key0_2 */
    ldr.w   \x3, [sp, #\blank]              /* filler */
    ldr.w   \x3, [sp, #\mask + 88]          /* load x6_2 */
    ldr.w   \x4, [sp, #\blank]              /* filler */
    ldr.w   \x4, [sp, #\mask + 64]          /* load x0_2 */
    ldr.w   \x5, [sp, #\blank]              /* filler */
    ldr.w   \x5, [\base, #\key + 84]        /* load key5_2 */
    ldr.w   \x6, [sp, #\blank]              /* filler */
    ldr.w   \x6, [sp, #\mask + 68]          /* load x1_2 */
    ldr.w   \x7, [sp, #\blank]              /* filler */
    ldr.w   \x7, [sp, #\mask + 80]          /* load x4_2 */
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [sp, #\mask + 92]          /* load x7_2 */
    ldr.w   \t1, [sp, #\blank]              /* filler */
    ldr.w   \t1, [sp, #\mask + 76]          /* load x3_2 */
    eor.w   \t2, \base, \base, ror #1       /* filler */
    eor.w   \t2, \t0, \x4                   /* v74 = x7_2 ^ x0_2 */
    eor.w   \t3, \base, \base, ror #1       /* filler */
    eor.w   \t3, \t0, \x4, ror #16          /* v70 = x7_2 ^ (x0_2 ror 16) */
    eor.w   \x4, \x4, \t3                   /* v71 = x0_2 ^ v70 */
    eor.w   \t3, \t3, \x4, ror #8           /* v72 = v70 ^ (v71 ror 8) */
    eor.w   \t2, \t2, \x6, ror #16          /* v75 = v74 ^ (x1_2 ror 16) */
    eor.w   \x4, \x6, \t2                   /* v76 = x1_2 ^ v75 */
    eor.w   \t2, \t2, \x4, ror #8           /* v77 = v75 ^ (v76 ror 8) */
    eor.w   \x0, \x0, \t2                   /* v78 = key1_2 ^ v77 */
    eor.w   \x4, \t0, \t1                   /* v88 = x7_2 ^ x3_2 */
    eor.w   \t3, \t3, \x2                   /* v73 = v72 ^ key0_2 */
    eor.w   \x4, \x4, \x7, ror #16          /* v89 = v88 ^ (x4_2 ror 16) */
    ldr.w   \x2, [sp, #\mask + 72]          /* load x2_2 */
    ldr.w   \t2, [\base, #\key + 92]        /* load key7_2 */
    ldr.w   \t4, [sp, #\blank]              /* filler */
    ldr.w   \t4, [\base, #\key + 80]        /* load key4_2 */
    str.w   sp, [sp, #\mask + 64]           /* filler */
    str.w   \t3, [sp, #\mask + 64]          /* store v73 */
    eor.w   \t3, \t0, \x2                   /* v83 = x7_2 ^ x2_2 */
    eor.w   \t3, \t3, \t1, ror #16          /* v84 = v83 ^ (x3_2 ror 16) */
    eor.w   \t1, \t1, \t3                   /* v85 = x3_2 ^ v84 */
    str.w   \x0, [sp, #\mask + 68]          /* store v78 */
    eor.w   \x6, \x6, \x2, ror #16          /* v79 = x1_2 ^ (x2_2 ror 16) */
    eor.w   \t3, \t3, \t1, ror #8           /* v86 = v84 ^ (v85 ror 8) */
    eor.w   \x0, \x7, \x1, ror #16          /* v93 = x4_2 ^ (x5_2 ror 16) */
    eor.w   \t1, \x1, \x0                   /* v94 = x5_2 ^ v93 */
    eor.w   \x1, \x1, \x3, ror #16          /* v97 = x5_2 ^ (x6_2 ror 16) */
    eor.w   \x0, \x0, \t1, ror #8           /* v95 = v93 ^ (v94 ror 8) */
    eor.w   \x0, \x0, \x5                   /* v96 = v95 ^ key5_2 */
    eor.w   \x2, \x2, \x6                   /* v80 = x2_2 ^ v79 */
    eor.w   \x6, \x6, \x2, ror #8           /* v81 = v79 ^ (v80 ror 8) */
    eor.w   \x2, \x3, \t0, ror #16          /* v101 = x6_2 ^ (x7_2 ror 16) */
    eor.w   \x7, \x4, \x7                   /* v90 = v89 ^ x4_2 */
    eor.w   \t0, \t0, \x2                   /* v102 = x7_2 ^ v101 */
    eor.w   \x2, \x2, \t0, ror #8           /* v103 = v101 ^ (v102 ror 8) */
    eor.w   \t2, \t2, \x2                   /* v104 = key7_2 ^ v103 */
    eor.w   \x4, \x4, \x7, ror #8           /* v91 = v89 ^ (v90 ror 8) */
    ldr.w   \x2, [\base, #\key + 76]        /* load key3_2 */
    ldr.w   \x5, [\base, #\key + 72]        /* load key2_2 */
    str.w   \x0, [sp, #\mask + 84]          /* store v96 */
    eor.w   \x2, \x2, \t3                   /* v87 = key3_2 ^ v86 */
    eor.w   \x3, \x3, \x1                   /* v98 = x6_2 ^ v97 */
    str.w   \x2, [sp, #\mask + 76]          /* store v87 */
    eor.w   \x5, \x5, \x6                   /* v82 = key2_2 ^ v81 */
    str.w   \x5, [sp, #\mask + 72]          /* store v82 */
    eor.w   \t4, \t4, \x4                   /* v92 = key4_2 ^ v91 */
    ldr.w   \x0, [\base, #\key + 88]        /* load key6_2 */
    str.w   \t4, [sp, #\mask + 80]          /* store v92 */
    eor.w   \x1, \x1, \x3, ror #8           /* v99 = v97 ^ (v98 ror 8) */
    eor.w   \x1, \x1, \x0                   /* v100 = v99 ^ key6_2 */
    str.w   \t2, [sp, #\mask + 92]          /* store v104 */
    str.w   \x1, [sp, #\mask + 88]          /* store v100 */
.endm
