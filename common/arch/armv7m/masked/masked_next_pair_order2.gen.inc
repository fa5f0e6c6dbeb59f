/* MASKED_NEXT_PAIR: state = round 3's input for 2 blocks. Moves `varying` on to the next 2.
 * Generated from masked_next_pair_order2.slp by `allaes schedule masked_next_pair.toml`. Do not edit.
 * 297 instructions: 132 gates, 39 copies, 75 loads, 51 stores; 300 cycles.
 * in:  [sp, #\varying + 0] [sp, #\varying + 32] [sp, #\varying + 64] [sp, #\varying + 4] [sp, #\varying + 36] [sp,
 * #\varying + 68] [sp, #\varying + 8] [sp, #\varying + 40] [sp, #\varying + 72] [sp, #\varying + 12] [sp, #\varying +
 * 44] [sp, #\varying + 76] [sp, #\varying + 16] [sp, #\varying + 48] [sp, #\varying + 80] [sp, #\varying + 20] [sp,
 * #\varying + 52] [sp, #\varying + 84] [sp, #\varying + 24] [sp, #\varying + 56] [sp, #\varying + 88] [sp, #\varying +
 * 28] [sp, #\varying + 60] [sp, #\varying + 92] [sp, #\constant + 0] [sp, #\constant + 32] [sp, #\constant + 64] [sp,
 * #\constant + 4] [sp, #\constant + 36] [sp, #\constant + 68] [sp, #\constant + 8] [sp, #\constant + 40] [sp,
 * #\constant + 72] [sp, #\constant + 12] [sp, #\constant + 44] [sp, #\constant + 76] [sp, #\constant + 16] [sp,
 * #\constant + 48] [sp, #\constant + 80] [sp, #\constant + 20] [sp, #\constant + 52] [sp, #\constant + 84] [sp,
 * #\constant + 24] [sp, #\constant + 56] [sp, #\constant + 88] [sp, #\constant + 28] [sp, #\constant + 60] [sp,
 * #\constant + 92]
 * out: [sp, #\mask + 64] [sp, #\varying + 64] [sp, #\mask + 68] [sp, #\varying + 68] [sp, #\mask + 72] [sp, #\varying
 * + 72] [sp, #\mask + 76] [sp, #\varying + 76] [sp, #\mask + 80] [sp, #\varying + 80] [sp, #\mask + 84] [sp, #\varying
 * + 84] [sp, #\mask + 88] [sp, #\varying + 88] [sp, #\mask + 92] [sp, #\varying + 92] [sp, #\mask + 32] [sp, #\varying
 * + 32] [sp, #\mask + 36] [sp, #\varying + 36] [sp, #\mask + 40] [sp, #\varying + 40] [sp, #\mask + 44] [sp, #\varying
 * + 44] [sp, #\mask + 48] [sp, #\varying + 48] [sp, #\mask + 52] [sp, #\varying + 52] [sp, #\mask + 56] [sp, #\varying
 * + 56] [sp, #\mask + 60] [sp, #\varying + 60] [sp, #\mask + 0] [sp, #\varying + 0] [sp, #\mask + 4] [sp, #\varying +
 * 4] [sp, #\mask + 8] [sp, #\varying + 8] [sp, #\mask + 12] [sp, #\varying + 12] [sp, #\mask + 16] [sp, #\varying +
 * 16] [sp, #\mask + 20] [sp, #\varying + 20] [sp, #\mask + 24] [sp, #\varying + 24] [sp, #\mask + 28] [sp, #\varying +
 * 28]
 * Destroys its other registers, and MASKED_NEXT_PAIR_SPILL bytes of stack from sp + spill. */
.equ MASKED_NEXT_PAIR_SPILL, 0
.macro MASKED_NEXT_PAIR x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, t5, mask, varying, constant, blank, spill=0
    ldr.w   \x0, [sp, #\blank]              /* filler */
    ldr.w   \x0, [sp, #\varying + 92]       /* load varying7_2 */
    ldr.w   \x1, [sp, #\blank]              /* filler */
    ldr.w   \x1, [sp, #\constant + 92]      /* load constant7_2 */
    ldr.w   \x2, [sp, #\blank]              /* filler */
    ldr.w   \x2, [sp, #\varying + 64]       /* load varying0_2 */
    ldr.w   \x3, [sp, #\blank]              /* filler */
    ldr.w   \x3, [sp, #\varying + 72]       /* load varying2_2 */
    ldr.w   \x4, [sp, #\blank]              /* filler */
    ldr.w   \x4, [sp, #\varying + 76]       /* load varying3_2 */
    ldr.w   \x5, [sp, #\blank]              /* filler */
    ldr.w   \x5, [sp, #\constant + 80]      /* load constant4_2 */
    ldr.w   \x6, [sp, #\blank]              /* filler */
    ldr.w   \x6, [sp, #\varying + 84]       /* load varying5_2 */
    ldr.w   \x7, [sp, #\blank]              /* filler */
    ldr.w   \x7, [sp, #\varying + 88]       /* load varying6_2 */
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [sp, #\constant + 88]      /* load constant6_2 */
    mov.w   \t1, #0                         /* filler */
    eor.w   \t1, \t1, \t1, ror #1           /* filler */
    mov.w   \t1, \x7, ror #31               /* v45 = (varying6_2 ror 31) */
    str.w   sp, [sp, #\varying + 88]        /* filler */
    str.w   \t1, [sp, #\varying + 88]       /* store v45 */
    and.w   \t1, \x4, #0x88888888           /* v21 = varying3_2 & 0x88888888 */
    mov.w   \t2, #0                         /* filler */
    mov.w   \t2, \x6, ror #31               /* v39 = (varying5_2 ror 31) */
    str.w   \t2, [sp, #\varying + 84]       /* store v39 */
    and.w   \t2, \x2, #0x88888888           /* v1 = varying0_2 & 0x88888888 */
    and.w   \x7, \x7, #0x88888888           /* v40 = varying6_2 & 0x88888888 */
    and.w   \x6, \x6, #0x88888888           /* v34 = varying5_2 & 0x88888888 */
    mov.w   \t3, #0                         /* filler */
    eor.w   \t3, \x6, \x7, ror #18          /* v41 = v34 ^ (v40 ror 18) */
    mov.w   \t4, #0                         /* filler */
    and.w   \t4, \x0, #0x88888888           /* v0 = varying7_2 & 0x88888888 */
    mov.w   \t5, #0                         /* filler */
    eor.w   \t5, \t3, \x7                   /* v42 = v41 ^ v40 */
    eor.w   \t3, \t3, \t5, ror #9           /* v43 = v41 ^ (v42 ror 9) */
    eor.w   \t3, \t3, \t0                   /* v44 = v43 ^ constant6_2 */
    ldr.w   \t0, [sp, #\varying + 80]       /* load varying4_2 */
    str.w   \t3, [sp, #\mask + 88]          /* store v44 */
    mov.w   \x0, \x0, ror #31               /* v50 = (varying7_2 ror 31) */
    str.w   \x0, [sp, #\varying + 92]       /* store v50 */
    eor.w   \x0, \t4, \t1                   /* v27 = v0 ^ v21 */
    and.w   \t3, \t0, #0x88888888           /* v28 = varying4_2 & 0x88888888 */
    eor.w   \x0, \x0, \t3, ror #18          /* v29 = v27 ^ (v28 ror 18) */
    eor.w   \x7, \x7, \t4, ror #18          /* v46 = v40 ^ (v0 ror 18) */
    mov.w   \t0, \t0, ror #31               /* v33 = (varying4_2 ror 31) */
    mov.w   \x4, \x4, ror #31               /* v26 = (varying3_2 ror 31) */
    str.w   \t0, [sp, #\varying + 80]       /* store v33 */
    eor.w   \t0, \x0, \t3                   /* v30 = v29 ^ v28 */
    eor.w   \t5, \x7, \t4                   /* v47 = v46 ^ v0 */
    eor.w   \x7, \x7, \t5, ror #9           /* v48 = v46 ^ (v47 ror 9) */
    eor.w   \x0, \x0, \t0, ror #9           /* v31 = v29 ^ (v30 ror 9) */
    eor.w   \x5, \x5, \x0                   /* v32 = constant4_2 ^ v31 */
    mov.w   \x2, \x2, ror #31               /* v6 = (varying0_2 ror 31) */
    ldr.w   \x0, [sp, #\varying + 68]       /* load varying1_2 */
    str.w   \x5, [sp, #\mask + 80]          /* store v32 */
    eor.w   \x7, \x7, \x1                   /* v49 = v48 ^ constant7_2 */
    mov.w   \x1, \x0, ror #31               /* v13 = (varying1_2 ror 31) */
    ldr.w   \x5, [sp, #\constant + 64]      /* load constant0_2 */
    ldr.w   \t0, [sp, #\constant + 84]      /* load constant5_2 */
    ldr.w   \t5, [sp, #\constant + 72]      /* load constant2_2 */
    str.w   \x7, [sp, #\mask + 92]          /* store v49 */
    eor.w   \t3, \t3, \x6, ror #18          /* v35 = v28 ^ (v34 ror 18) */
    eor.w   \x6, \x6, \t3                   /* v36 = v34 ^ v35 */
    eor.w   \t3, \t3, \x6, ror #9           /* v37 = v35 ^ (v36 ror 9) */
    ldr.w   \x6, [sp, #\constant + 76]      /* load constant3_2 */
    ldr.w   \x7, [sp, #\constant + 68]      /* load constant1_2 */
    str.w   \x2, [sp, #\varying + 64]       /* store v6 */
    and.w   \x0, \x0, #0x88888888           /* v8 = varying1_2 & 0x88888888 */
    and.w   \x2, \x3, #0x88888888           /* v14 = varying2_2 & 0x88888888 */
    eor.w   \t0, \t0, \t3                   /* v38 = constant5_2 ^ v37 */
    eor.w   \t3, \t4, \x2                   /* v20 = v0 ^ v14 */
    eor.w   \t3, \t3, \t1, ror #18          /* v22 = v20 ^ (v21 ror 18) */
    eor.w   \t1, \t3, \t1                   /* v23 = v22 ^ v21 */
    eor.w   \t3, \t3, \t1, ror #9           /* v24 = v22 ^ (v23 ror 9) */
    mov.w   \x3, \x3, ror #31               /* v19 = (varying2_2 ror 31) */
    eor.w   \t1, \x0, \x2, ror #18          /* v15 = v8 ^ (v14 ror 18) */
    str.w   \x3, [sp, #\varying + 72]       /* store v19 */
    eor.w   \x3, \t2, \t4                   /* v7 = v1 ^ v0 */
    eor.w   \x3, \x3, \x0, ror #18          /* v9 = v7 ^ (v8 ror 18) */
    eor.w   \t4, \t4, \t2, ror #18          /* v2 = v0 ^ (v1 ror 18) */
    eor.w   \t2, \t2, \t4                   /* v3 = v1 ^ v2 */
    str.w   \x1, [sp, #\varying + 68]       /* store v13 */
    eor.w   \x0, \x0, \x3                   /* v10 = v8 ^ v9 */
    str.w   \x4, [sp, #\varying + 76]       /* store v26 */
    eor.w   \x2, \t1, \x2                   /* v16 = v15 ^ v14 */
    eor.w   \t1, \t1, \x2, ror #9           /* v17 = v15 ^ (v16 ror 9) */
    eor.w   \t5, \t5, \t1                   /* v18 = constant2_2 ^ v17 */
    str.w   \t0, [sp, #\mask + 84]          /* store v38 */
    eor.w   \t3, \t3, \x6                   /* v25 = v24 ^ constant3_2 */
    eor.w   \t4, \t4, \t2, ror #9           /* v4 = v2 ^ (v3 ror 9) */
    eor.w   \t4, \t4, \x5                   /* v5 = v4 ^ constant0_2 */
    str.w   \t4, [sp, #\mask + 64]          /* store v5 */
    eor.w   \x3, \x3, \x0, ror #9           /* v11 = v9 ^ (v10 ror 9) */
    eor.w   \x7, \x7, \x3                   /* v12 = constant1_2 ^ v11 */
    str.w   \x7, [sp, #\mask + 68]          /* store v12 */
    str.w   \t5, [sp, #\mask + 72]          /* store v18 */
    str.w   \t3, [sp, #\mask + 76]          /* store v25 */
    ldr.w   \x0, [sp, #\blank]              /* filler */
    ldr.w   \x0, [sp, #\varying + 52]       /* load varying5_1 */
    ldr.w   \x1, [sp, #\blank]              /* filler */
    ldr.w   \x1, [sp, #\varying + 48]       /* load varying4_1 */
    ldr.w   \x2, [sp, #\blank]              /* filler */
    ldr.w   \x2, [sp, #\varying + 44]       /* load varying3_1 */
    ldr.w   \x3, [sp, #\blank]              /* filler */
    ldr.w   \x3, [sp, #\varying + 32]       /* load varying0_1 */
    ldr.w   \x4, [sp, #\blank]              /* filler */
    ldr.w   \x4, [sp, #\varying + 60]       /* load varying7_1 */
    ldr.w   \x5, [sp, #\blank]              /* filler */
    ldr.w   \x5, [sp, #\constant + 36]      /* load constant1_1 */
    ldr.w   \x6, [sp, #\blank]              /* filler */
    ldr.w   \x6, [sp, #\varying + 40]       /* load varying2_1 */
    mov.w   \x7, #0                         /* filler */
    eor.w   \x7, \x7, \x7, ror #1           /* filler */
    mov.w   \x7, \x6, ror #31               /* v70 = (varying2_1 ror 31) */
    mov.w   \t0, #0                         /* filler */
    and.w   \t0, \x2, #0x88888888           /* v72 = varying3_1 & 0x88888888 */
    mov.w   \t1, #0                         /* filler */
    mov.w   \t1, \x3, ror #31               /* v57 = (varying0_1 ror 31) */
    mov.w   \t2, #0                         /* filler */
    and.w   \t2, \x1, #0x88888888           /* v79 = varying4_1 & 0x88888888 */
    mov.w   \x2, \x2, ror #31               /* v77 = (varying3_1 ror 31) */
    mov.w   \t3, #0                         /* filler */
    and.w   \t3, \x4, #0x88888888           /* v51 = varying7_1 & 0x88888888 */
    mov.w   \t4, #0                         /* filler */
    eor.w   \t4, \t3, \t0                   /* v78 = v51 ^ v72 */
    str.w   sp, [sp, #\varying + 32]        /* filler */
    str.w   \t1, [sp, #\varying + 32]       /* store v57 */
    ldr.w   \t1, [sp, #\varying + 36]       /* load varying1_1 */
    ldr.w   \t5, [sp, #\blank]              /* filler */
    ldr.w   \t5, [sp, #\constant + 48]      /* load constant4_1 */
    str.w   \x7, [sp, #\varying + 40]       /* store v70 */
    str.w   \x2, [sp, #\varying + 44]       /* store v77 */
    mov.w   \x2, \x0, ror #31               /* v90 = (varying5_1 ror 31) */
    and.w   \x6, \x6, #0x88888888           /* v65 = varying2_1 & 0x88888888 */
    eor.w   \x7, \t3, \x6                   /* v71 = v51 ^ v65 */
    eor.w   \x7, \x7, \t0, ror #18          /* v73 = v71 ^ (v72 ror 18) */
    eor.w   \t0, \t0, \x7                   /* v74 = v72 ^ v73 */
    mov.w   \x4, \x4, ror #31               /* v101 = (varying7_1 ror 31) */
    str.w   \x2, [sp, #\varying + 52]       /* store v90 */
    str.w   \x4, [sp, #\varying + 60]       /* store v101 */
    eor.w   \x7, \x7, \t0, ror #9           /* v75 = v73 ^ (v74 ror 9) */
    mov.w   \x1, \x1, ror #31               /* v84 = (varying4_1 ror 31) */
    ldr.w   \x2, [sp, #\constant + 44]      /* load constant3_1 */
    ldr.w   \x4, [sp, #\varying + 56]       /* load varying6_1 */
    str.w   \x1, [sp, #\varying + 48]       /* store v84 */
    mov.w   \x1, \x4, ror #31               /* v96 = (varying6_1 ror 31) */
    eor.w   \x7, \x7, \x2                   /* v76 = v75 ^ constant3_1 */
    mov.w   \x2, \t1, ror #31               /* v64 = (varying1_1 ror 31) */
    str.w   \x2, [sp, #\varying + 36]       /* store v64 */
    and.w   \x4, \x4, #0x88888888           /* v91 = varying6_1 & 0x88888888 */
    ldr.w   \x2, [sp, #\constant + 60]      /* load constant7_1 */
    str.w   \x7, [sp, #\mask + 44]          /* store v76 */
    and.w   \x3, \x3, #0x88888888           /* v52 = varying0_1 & 0x88888888 */
    eor.w   \t4, \t4, \t2, ror #18          /* v80 = v78 ^ (v79 ror 18) */
    eor.w   \x7, \t2, \t4                   /* v81 = v79 ^ v80 */
    eor.w   \t4, \t4, \x7, ror #9           /* v82 = v80 ^ (v81 ror 9) */
    eor.w   \x7, \t3, \x3                   /* v58 = v51 ^ v52 */
    eor.w   \t5, \t5, \t4                   /* v83 = constant4_1 ^ v82 */
    eor.w   \t0, \x4, \t3, ror #18          /* v97 = v91 ^ (v51 ror 18) */
    and.w   \x0, \x0, #0x88888888           /* v85 = varying5_1 & 0x88888888 */
    eor.w   \t2, \t2, \x0, ror #18          /* v86 = v79 ^ (v85 ror 18) */
    str.w   \t5, [sp, #\mask + 48]          /* store v83 */
    eor.w   \t4, \t3, \t0                   /* v98 = v51 ^ v97 */
    eor.w   \t0, \t0, \t4, ror #9           /* v99 = v97 ^ (v98 ror 9) */
    eor.w   \t0, \t0, \x2                   /* v100 = v99 ^ constant7_1 */
    eor.w   \x2, \t2, \x0                   /* v87 = v86 ^ v85 */
    eor.w   \x0, \x0, \x4, ror #18          /* v92 = v85 ^ (v91 ror 18) */
    ldr.w   \t4, [sp, #\constant + 32]      /* load constant0_1 */
    ldr.w   \t5, [sp, #\constant + 52]      /* load constant5_1 */
    str.w   \x1, [sp, #\varying + 56]       /* store v96 */
    and.w   \t1, \t1, #0x88888888           /* v59 = varying1_1 & 0x88888888 */
    eor.w   \x7, \x7, \t1, ror #18          /* v60 = v58 ^ (v59 ror 18) */
    eor.w   \x4, \x4, \x0                   /* v93 = v91 ^ v92 */
    eor.w   \x0, \x0, \x4, ror #9           /* v94 = v92 ^ (v93 ror 9) */
    eor.w   \x1, \t1, \x7                   /* v61 = v59 ^ v60 */
    eor.w   \x7, \x7, \x1, ror #9           /* v62 = v60 ^ (v61 ror 9) */
    eor.w   \x7, \x7, \x5                   /* v63 = v62 ^ constant1_1 */
    str.w   \t0, [sp, #\mask + 60]          /* store v100 */
    eor.w   \t2, \t2, \x2, ror #9           /* v88 = v86 ^ (v87 ror 9) */
    eor.w   \t2, \t2, \t5                   /* v89 = v88 ^ constant5_1 */
    ldr.w   \x1, [sp, #\constant + 40]      /* load constant2_1 */
    ldr.w   \x2, [sp, #\constant + 56]      /* load constant6_1 */
    str.w   \t2, [sp, #\mask + 52]          /* store v89 */
    str.w   \x7, [sp, #\mask + 36]          /* store v63 */
    eor.w   \t1, \t1, \x6, ror #18          /* v66 = v59 ^ (v65 ror 18) */
    eor.w   \t3, \t3, \x3, ror #18          /* v53 = v51 ^ (v52 ror 18) */
    eor.w   \x3, \t3, \x3                   /* v54 = v53 ^ v52 */
    eor.w   \t3, \t3, \x3, ror #9           /* v55 = v53 ^ (v54 ror 9) */
    eor.w   \t4, \t4, \t3                   /* v56 = constant0_1 ^ v55 */
    eor.w   \x6, \t1, \x6                   /* v67 = v66 ^ v65 */
    eor.w   \t1, \t1, \x6, ror #9           /* v68 = v66 ^ (v67 ror 9) */
    eor.w   \t1, \t1, \x1                   /* v69 = v68 ^ constant2_1 */
    str.w   \t1, [sp, #\mask + 40]          /* store v69 */
    eor.w   \x2, \x2, \x0                   /* v95 = constant6_1 ^ v94 */
    str.w   \x2, [sp, #\mask + 56]          /* store v95 */
    str.w   \t4, [sp, #\mask + 32]          /* store v56 */
    ldr.w   \x0, [sp, #\blank]              /* filler */
    ldr.w   \x0, [sp, #\varying + 4]        /* load varying1_0 */
    ldr.w   \x1, [sp, #\blank]              /* filler */
    ldr.w   \x1, [sp, #\varying + 16]       /* load varying4_0 */
    ldr.w   \x2, [sp, #\blank]              /* filler */
    ldr.w   \x2, [sp, #\varying + 20]       /* load varying5_0 */
    ldr.w   \x3, [sp, #\blank]              /* filler */
    ldr.w   \x3, [sp, #\varying + 8]        /* load varying2_0 */
    ldr.w   \x4, [sp, #\blank]              /* filler */
    ldr.w   \x4, [sp, #\constant + 4]       /* load constant1_0 */
    ldr.w   \x5, [sp, #\blank]              /* filler */
    ldr.w   \x5, [sp, #\constant + 16]      /* load constant4_0 */
    mov.w   \x6, #0                         /* filler */
    eor.w   \x6, \x6, \x6, ror #1           /* filler */
    mov.w   \x6, \x3, ror #31               /* v121 = (varying2_0 ror 31) */
    mov.w   \x7, #0                         /* filler */
    mov.w   \x7, \x2, ror #31               /* v141 = (varying5_0 ror 31) */
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [sp, #\varying + 0]        /* load varying0_0 */
    ldr.w   \t1, [sp, #\blank]              /* filler */
    ldr.w   \t1, [sp, #\varying + 24]       /* load varying6_0 */
    ldr.w   \t2, [sp, #\blank]              /* filler */
    ldr.w   \t2, [sp, #\constant + 24]      /* load constant6_0 */
    ldr.w   \t3, [sp, #\blank]              /* filler */
    ldr.w   \t3, [sp, #\varying + 28]       /* load varying7_0 */
    str.w   sp, [sp, #\varying + 8]         /* filler */
    str.w   \x6, [sp, #\varying + 8]        /* store v121 */
    mov.w   \x6, \t1, ror #31               /* v147 = (varying6_0 ror 31) */
    mov.w   \t4, #0                         /* filler */
    mov.w   \t4, \x0, ror #31               /* v115 = (varying1_0 ror 31) */
    str.w   \x7, [sp, #\varying + 20]       /* store v141 */
    str.w   \t4, [sp, #\varying + 4]        /* store v115 */
    mov.w   \x7, \t0, ror #31               /* v108 = (varying0_0 ror 31) */
    and.w   \x3, \x3, #0x88888888           /* v116 = varying2_0 & 0x88888888 */
    and.w   \t0, \t0, #0x88888888           /* v103 = varying0_0 & 0x88888888 */
    str.w   \x6, [sp, #\varying + 24]       /* store v147 */
    and.w   \x0, \x0, #0x88888888           /* v110 = varying1_0 & 0x88888888 */
    eor.w   \x6, \x0, \x3, ror #18          /* v117 = v110 ^ (v116 ror 18) */
    and.w   \t1, \t1, #0x88888888           /* v142 = varying6_0 & 0x88888888 */
    and.w   \x2, \x2, #0x88888888           /* v136 = varying5_0 & 0x88888888 */
    eor.w   \t4, \x2, \t1, ror #18          /* v143 = v136 ^ (v142 ror 18) */
    mov.w   \t5, #0                         /* filler */
    eor.w   \t5, \t4, \t1                   /* v144 = v143 ^ v142 */
    eor.w   \t4, \t4, \t5, ror #9           /* v145 = v143 ^ (v144 ror 9) */
    eor.w   \t5, \x6, \x3                   /* v118 = v117 ^ v116 */
    eor.w   \t2, \t2, \t4                   /* v146 = constant6_0 ^ v145 */
    eor.w   \x6, \x6, \t5, ror #9           /* v119 = v117 ^ (v118 ror 9) */
    and.w   \t4, \t3, #0x88888888           /* v102 = varying7_0 & 0x88888888 */
    eor.w   \t1, \t1, \t4, ror #18          /* v148 = v142 ^ (v102 ror 18) */
    mov.w   \t3, \t3, ror #31               /* v152 = (varying7_0 ror 31) */
    eor.w   \x3, \x3, \t4                   /* v122 = v116 ^ v102 */
    str.w   \t2, [sp, #\mask + 24]          /* store v146 */
    eor.w   \t2, \t0, \t4                   /* v109 = v103 ^ v102 */
    eor.w   \t5, \t4, \t0, ror #18          /* v104 = v102 ^ (v103 ror 18) */
    eor.w   \t0, \t5, \t0                   /* v105 = v104 ^ v103 */
    eor.w   \t5, \t5, \t0, ror #9           /* v106 = v104 ^ (v105 ror 9) */
    str.w   \t3, [sp, #\varying + 28]       /* store v152 */
    eor.w   \t2, \t2, \x0, ror #18          /* v111 = v109 ^ (v110 ror 18) */
    eor.w   \x0, \t2, \x0                   /* v112 = v111 ^ v110 */
    eor.w   \t2, \t2, \x0, ror #9           /* v113 = v111 ^ (v112 ror 9) */
    eor.w   \t2, \t2, \x4                   /* v114 = v113 ^ constant1_0 */
    ldr.w   \x0, [sp, #\constant + 0]       /* load constant0_0 */
    ldr.w   \x4, [sp, #\constant + 12]      /* load constant3_0 */
    ldr.w   \t0, [sp, #\varying + 12]       /* load varying3_0 */
    ldr.w   \t3, [sp, #\constant + 8]       /* load constant2_0 */
    str.w   \x7, [sp, #\varying + 0]        /* store v108 */
    eor.w   \t3, \t3, \x6                   /* v120 = constant2_0 ^ v119 */
    str.w   \t3, [sp, #\mask + 8]           /* store v120 */
    and.w   \x6, \t0, #0x88888888           /* v123 = varying3_0 & 0x88888888 */
    str.w   \t2, [sp, #\mask + 4]           /* store v114 */
    eor.w   \x7, \t4, \x6                   /* v129 = v102 ^ v123 */
    and.w   \t2, \x1, #0x88888888           /* v130 = varying4_0 & 0x88888888 */
    eor.w   \x7, \x7, \t2, ror #18          /* v131 = v129 ^ (v130 ror 18) */
    eor.w   \t3, \x7, \t2                   /* v132 = v131 ^ v130 */
    eor.w   \x3, \x3, \x6, ror #18          /* v124 = v122 ^ (v123 ror 18) */
    eor.w   \x6, \x3, \x6                   /* v125 = v124 ^ v123 */
    eor.w   \x3, \x3, \x6, ror #9           /* v126 = v124 ^ (v125 ror 9) */
    eor.w   \x3, \x3, \x4                   /* v127 = v126 ^ constant3_0 */
    ldr.w   \x4, [sp, #\constant + 28]      /* load constant7_0 */
    str.w   \x3, [sp, #\mask + 12]          /* store v127 */
    mov.w   \t0, \t0, ror #31               /* v128 = (varying3_0 ror 31) */
    ldr.w   \x3, [sp, #\constant + 20]      /* load constant5_0 */
    str.w   \t0, [sp, #\varying + 12]       /* store v128 */
    eor.w   \t2, \t2, \x2, ror #18          /* v137 = v130 ^ (v136 ror 18) */
    eor.w   \x2, \x2, \t2                   /* v138 = v136 ^ v137 */
    eor.w   \t2, \t2, \x2, ror #9           /* v139 = v137 ^ (v138 ror 9) */
    eor.w   \x3, \x3, \t2                   /* v140 = constant5_0 ^ v139 */
    eor.w   \t4, \t4, \t1                   /* v149 = v102 ^ v148 */
    eor.w   \t1, \t1, \t4, ror #9           /* v150 = v148 ^ (v149 ror 9) */
    eor.w   \x4, \x4, \t1                   /* v151 = constant7_0 ^ v150 */
    str.w   \x4, [sp, #\mask + 28]          /* store v151 */
    mov.w   \x1, \x1, ror #31               /* v135 = (varying4_0 ror 31) */
    eor.w   \t5, \t5, \x0                   /* v107 = v106 ^ constant0_0 */
    str.w   \x3, [sp, #\mask + 20]          /* store v140 */
    str.w   \x1, [sp, #\varying + 16]       /* store v135 */
    str.w   \t5, [sp, #\mask + 0]           /* store v107 */
    eor.w   \x7, \x7, \t3, ror #9           /* v133 = v131 ^ (v132 ror 9) */
    eor.w   \x5, \x5, \x7                   /* v134 = constant4_0 ^ v133 */
    str.w   \x5, [sp, #\mask + 16]          /* store v134 */
.endm
