/* MASKED_NEXT_PAIR: state = round 3's input for 2 blocks. Moves `varying` on to the next 2.
 * Generated from masked_next_pair.slp by `allaes schedule masked_next_pair.toml`. Do not edit.
 * 161 instructions: 87 gates, 16 copies, 33 loads, 25 stores; 162 cycles.
 * in:  [sp, #\varying + 0] [sp, #\varying + 32] [sp, #\varying + 4] [sp, #\varying + 36] [sp, #\varying + 8] [sp,
 * #\varying + 40] [sp, #\varying + 12] [sp, #\varying + 44] [sp, #\varying + 16] [sp, #\varying + 48] [sp, #\varying +
 * 20] [sp, #\varying + 52] [sp, #\varying + 24] [sp, #\varying + 56] [sp, #\varying + 28] [sp, #\varying + 60] [sp,
 * #\constant + 0] [sp, #\constant + 32] [sp, #\constant + 4] [sp, #\constant + 36] [sp, #\constant + 8] [sp,
 * #\constant + 40] [sp, #\constant + 12] [sp, #\constant + 44] [sp, #\constant + 16] [sp, #\constant + 48] [sp,
 * #\constant + 20] [sp, #\constant + 52] [sp, #\constant + 24] [sp, #\constant + 56] [sp, #\constant + 28] [sp,
 * #\constant + 60]
 * out: [sp, #\mask + 0] [sp, #\varying + 32] [sp, #\mask + 4] [sp, #\varying + 36] [sp, #\mask + 8] [sp, #\varying +
 * 40] [sp, #\mask + 12] [sp, #\varying + 44] [sp, #\mask + 16] [sp, #\varying + 48] [sp, #\mask + 20] [sp, #\varying +
 * 52] [sp, #\mask + 24] [sp, #\varying + 56] [sp, #\mask + 28] [sp, #\varying + 60] x0 [sp, #\varying + 0] x1 [sp,
 * #\varying + 4] x2 [sp, #\varying + 8] x3 [sp, #\varying + 12] x4 [sp, #\varying + 16] x5 [sp, #\varying + 20] x6
 * [sp, #\varying + 24] x7 [sp, #\varying + 28]
 * Destroys its other registers, and MASKED_NEXT_PAIR_SPILL bytes of stack from sp + spill. */
.equ MASKED_NEXT_PAIR_SPILL, 0
.macro MASKED_NEXT_PAIR x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, t5, mask, varying, constant, blank, spill=0
    ldr.w   \x4, [sp, #\blank]              /* filler */
    ldr.w   \x4, [sp, #\varying + 36]       /* load varying1_1 */
    ldr.w   \x5, [sp, #\varying + 52]       /* load varying5_1 */
    ldr.w   \x2, [sp, #\varying + 56]       /* load varying6_1 */
    ldr.w   \t5, [sp, #\varying + 48]       /* load varying4_1 */
    ldr.w   \t3, [sp, #\constant + 52]      /* load constant5_1 */
    ldr.w   \x7, [sp, #\constant + 32]      /* load constant0_1 */
    ldr.w   \t2, [sp, #\varying + 60]       /* load varying7_1 */
    eor.w   \x1, \x0, \x0, ror #1           /* filler */
    and.w   \x1, \t2, #0x88888888           /* v0 = varying7_1 & 0x88888888 */
    and.w   \t0, \x2, #0x88888888           /* v40 = varying6_1 & 0x88888888 */
    and.w   \x6, \x5, #0x88888888           /* v34 = varying5_1 & 0x88888888 */
    mov.w   \t4, \x5, ror #31               /* v39 = (varying5_1 ror 31) */
    mov.w   \x5, \x2, ror #31               /* v45 = (varying6_1 ror 31) */
    str.w   sp, [sp, #\varying + 56]        /* filler */
    str.w   \x5, [sp, #\varying + 56]       /* store v45 */
    eor.w   \x0, \t0, \x1, ror #18          /* v46 = v40 ^ (v0 ror 18) */
    and.w   \x5, \t5, #0x88888888           /* v28 = varying4_1 & 0x88888888 */
    eor.w   \t1, \x6, \t0, ror #18          /* v41 = v34 ^ (v40 ror 18) */
    ldr.w   \x3, [sp, #\constant + 56]      /* load constant6_1 */
    ldr.w   \x2, [sp, #\varying + 32]       /* load varying0_1 */
    str.w   \t4, [sp, #\varying + 52]       /* store v39 */
    eor.w   \t4, \t1, \t0                   /* v42 = v41 ^ v40 */
    eor.w   \t0, \x5, \x6, ror #18          /* v35 = v28 ^ (v34 ror 18) */
    eor.w   \x6, \t0, \x6                   /* v36 = v35 ^ v34 */
    eor.w   \t0, \t0, \x6, ror #9           /* v37 = v35 ^ (v36 ror 9) */
    eor.w   \t3, \t3, \t0                   /* v38 = constant5_1 ^ v37 */
    str.w   \t3, [sp, #\mask + 20]          /* store v38 */
    and.w   \t3, \x2, #0x88888888           /* v1 = varying0_1 & 0x88888888 */
    eor.w   \t0, \x1, \t3, ror #18          /* v2 = v0 ^ (v1 ror 18) */
    eor.w   \x6, \t0, \t3                   /* v3 = v2 ^ v1 */
    eor.w   \t4, \t1, \t4, ror #9           /* v43 = v41 ^ (v42 ror 9) */
    mov.w   \t1, \t2, ror #31               /* v50 = (varying7_1 ror 31) */
    mov.w   \t2, \t5, ror #31               /* v33 = (varying4_1 ror 31) */
    str.w   \t2, [sp, #\varying + 48]       /* store v33 */
    eor.w   \t0, \t0, \x6, ror #9           /* v4 = v2 ^ (v3 ror 9) */
    eor.w   \t5, \x0, \x1                   /* v47 = v46 ^ v0 */
    eor.w   \t0, \t0, \x7                   /* v5 = v4 ^ constant0_1 */
    eor.w   \t4, \t4, \x3                   /* v44 = v43 ^ constant6_1 */
    str.w   \t4, [sp, #\mask + 24]          /* store v44 */
    str.w   \t0, [sp, #\mask + 0]           /* store v5 */
    ldr.w   \x6, [sp, #\constant + 36]      /* load constant1_1 */
    ldr.w   \t4, [sp, #\varying + 44]       /* load varying3_1 */
    ldr.w   \t2, [sp, #\varying + 40]       /* load varying2_1 */
    str.w   \t1, [sp, #\varying + 60]       /* store v50 */
    mov.w   \x3, \x2, ror #31               /* v6 = (varying0_1 ror 31) */
    eor.w   \x2, \t3, \x1                   /* v7 = v1 ^ v0 */
    and.w   \t0, \t2, #0x88888888           /* v14 = varying2_1 & 0x88888888 */
    and.w   \t3, \x4, #0x88888888           /* v8 = varying1_1 & 0x88888888 */
    eor.w   \x7, \x2, \t3, ror #18          /* v9 = v7 ^ (v8 ror 18) */
    eor.w   \t1, \x7, \t3                   /* v10 = v9 ^ v8 */
    eor.w   \x2, \x1, \t0                   /* v20 = v0 ^ v14 */
    eor.w   \x7, \x7, \t1, ror #9           /* v11 = v9 ^ (v10 ror 9) */
    eor.w   \t3, \t3, \t0, ror #18          /* v15 = v8 ^ (v14 ror 18) */
    eor.w   \t0, \t3, \t0                   /* v16 = v15 ^ v14 */
    mov.w   \t2, \t2, ror #31               /* v19 = (varying2_1 ror 31) */
    mov.w   \x4, \x4, ror #31               /* v13 = (varying1_1 ror 31) */
    ldr.w   \t1, [sp, #\varying + 12]       /* load varying3_0 */
    str.w   \x4, [sp, #\varying + 36]       /* store v13 */
    ldr.w   \x4, [sp, #\varying + 8]        /* load varying2_0 */
    str.w   \t2, [sp, #\varying + 40]       /* store v19 */
    ldr.w   \t2, [sp, #\varying + 4]        /* load varying1_0 */
    str.w   \x3, [sp, #\varying + 32]       /* store v6 */
    and.w   \x3, \t4, #0x88888888           /* v21 = varying3_1 & 0x88888888 */
    eor.w   \x0, \x0, \t5, ror #9           /* v48 = v46 ^ (v47 ror 9) */
    mov.w   \t5, \t4, ror #31               /* v26 = (varying3_1 ror 31) */
    eor.w   \t0, \t3, \t0, ror #9           /* v17 = v15 ^ (v16 ror 9) */
    ldr.w   \t4, [sp, #\varying + 0]        /* load varying0_0 */
    str.w   \t5, [sp, #\varying + 44]       /* store v26 */
    eor.w   \x1, \x1, \x3                   /* v27 = v0 ^ v21 */
    eor.w   \t5, \x2, \x3, ror #18          /* v22 = v20 ^ (v21 ror 18) */
    eor.w   \t3, \x1, \x5, ror #18          /* v29 = v27 ^ (v28 ror 18) */
    eor.w   \x2, \x5, \t3                   /* v30 = v28 ^ v29 */
    eor.w   \x5, \x6, \x7                   /* v12 = constant1_1 ^ v11 */
    eor.w   \x6, \t3, \x2, ror #9           /* v31 = v29 ^ (v30 ror 9) */
    mov.w   \x7, \t2, ror #31               /* v64 = (varying1_0 ror 31) */
    ldr.w   \t3, [sp, #\constant + 44]      /* load constant3_1 */
    ldr.w   \x1, [sp, #\constant + 40]      /* load constant2_1 */
    str.w   \x7, [sp, #\varying + 4]        /* store v64 */
    eor.w   \x3, \t5, \x3                   /* v23 = v22 ^ v21 */
    eor.w   \x7, \t5, \x3, ror #9           /* v24 = v22 ^ (v23 ror 9) */
    ldr.w   \x2, [sp, #\constant + 48]      /* load constant4_1 */
    ldr.w   \x3, [sp, #\varying + 28]       /* load varying7_0 */
    ldr.w   \t5, [sp, #\constant + 60]      /* load constant7_1 */
    str.w   \x5, [sp, #\mask + 4]           /* store v12 */
    eor.w   \x5, \t5, \x0                   /* v49 = constant7_1 ^ v48 */
    str.w   \x5, [sp, #\mask + 28]          /* store v49 */
    mov.w   \x0, \x3, ror #31               /* v101 = (varying7_0 ror 31) */
    eor.w   \x5, \x2, \x6                   /* v32 = constant4_1 ^ v31 */
    mov.w   \x2, \x4, ror #31               /* v70 = (varying2_0 ror 31) */
    eor.w   \x6, \x1, \t0                   /* v18 = constant2_1 ^ v17 */
    and.w   \t0, \x3, #0x88888888           /* v51 = varying7_0 & 0x88888888 */
    and.w   \x1, \t1, #0x88888888           /* v72 = varying3_0 & 0x88888888 */
    ldr.w   \x3, [sp, #\varying + 16]       /* load varying4_0 */
    ldr.w   \t5, [sp, #\constant + 4]       /* load constant1_0 */
    str.w   \x6, [sp, #\mask + 8]           /* store v18 */
    str.w   \x2, [sp, #\varying + 8]        /* store v70 */
    and.w   \x6, \t4, #0x88888888           /* v52 = varying0_0 & 0x88888888 */
    eor.w   \x2, \t0, \x6, ror #18          /* v53 = v51 ^ (v52 ror 18) */
    and.w   \x4, \x4, #0x88888888           /* v65 = varying2_0 & 0x88888888 */
    eor.w   \t3, \t3, \x7                   /* v25 = constant3_1 ^ v24 */
    eor.w   \x7, \x6, \x2                   /* v54 = v52 ^ v53 */
    mov.w   \t1, \t1, ror #31               /* v77 = (varying3_0 ror 31) */
    str.w   \t1, [sp, #\varying + 12]       /* store v77 */
    eor.w   \t1, \x2, \x7, ror #9           /* v55 = v53 ^ (v54 ror 9) */
    and.w   \x2, \x3, #0x88888888           /* v79 = varying4_0 & 0x88888888 */
    and.w   \t2, \t2, #0x88888888           /* v59 = varying1_0 & 0x88888888 */
    eor.w   \x6, \t0, \x6                   /* v58 = v51 ^ v52 */
    eor.w   \x7, \t2, \x4, ror #18          /* v66 = v59 ^ (v65 ror 18) */
    eor.w   \x6, \x6, \t2, ror #18          /* v60 = v58 ^ (v59 ror 18) */
    eor.w   \t2, \x6, \t2                   /* v61 = v60 ^ v59 */
    str.w   \x5, [sp, #\mask + 16]          /* store v32 */
    eor.w   \x5, \x7, \x4                   /* v67 = v66 ^ v65 */
    str.w   \t3, [sp, #\mask + 12]          /* store v25 */
    eor.w   \t3, \t0, \x4                   /* v71 = v51 ^ v65 */
    eor.w   \t3, \t3, \x1, ror #18          /* v73 = v71 ^ (v72 ror 18) */
    eor.w   \x4, \x1, \t3                   /* v74 = v72 ^ v73 */
    eor.w   \x7, \x7, \x5, ror #9           /* v68 = v66 ^ (v67 ror 9) */
    eor.w   \x5, \t3, \x4, ror #9           /* v75 = v73 ^ (v74 ror 9) */
    mov.w   \x4, \x3, ror #31               /* v84 = (varying4_0 ror 31) */
    eor.w   \x6, \x6, \t2, ror #9           /* v62 = v60 ^ (v61 ror 9) */
    eor.w   \x1, \t0, \x1                   /* v78 = v51 ^ v72 */
    eor.w   \t2, \x1, \x2, ror #18          /* v80 = v78 ^ (v79 ror 18) */
    eor.w   \x1, \t5, \x6                   /* v63 = constant1_0 ^ v62 */
    mov.w   \t5, \t4, ror #31               /* v57 = (varying0_0 ror 31) */
    ldr.w   \t4, [sp, #\varying + 20]       /* load varying5_0 */
    ldr.w   \x3, [sp, #\varying + 24]       /* load varying6_0 */
    ldr.w   \x6, [sp, #\constant + 24]      /* load constant6_0 */
    str.w   \x4, [sp, #\varying + 16]       /* store v84 */
    mov.w   \t3, \x3, ror #31               /* v96 = (varying6_0 ror 31) */
    ldr.w   \x4, [sp, #\constant + 0]       /* load constant0_0 */
    str.w   \t3, [sp, #\varying + 24]       /* store v96 */
    ldr.w   \t3, [sp, #\constant + 16]      /* load constant4_0 */
    str.w   \x0, [sp, #\varying + 28]       /* store v101 */
    and.w   \x3, \x3, #0x88888888           /* v91 = varying6_0 & 0x88888888 */
    eor.w   \x0, \t1, \x4                   /* v56 = v55 ^ constant0_0 */
    eor.w   \x4, \t2, \x2                   /* v81 = v80 ^ v79 */
    eor.w   \t1, \x3, \t0, ror #18          /* v97 = v91 ^ (v51 ror 18) */
    eor.w   \t0, \t1, \t0                   /* v98 = v97 ^ v51 */
    eor.w   \t0, \t1, \t0, ror #9           /* v99 = v97 ^ (v98 ror 9) */
    eor.w   \x4, \t2, \x4, ror #9           /* v82 = v80 ^ (v81 ror 9) */
    mov.w   \t2, \t4, ror #31               /* v90 = (varying5_0 ror 31) */
    and.w   \t4, \t4, #0x88888888           /* v85 = varying5_0 & 0x88888888 */
    str.w   \t5, [sp, #\varying + 0]        /* store v57 */
    eor.w   \t1, \t4, \x3, ror #18          /* v92 = v85 ^ (v91 ror 18) */
    eor.w   \t5, \t1, \x3                   /* v93 = v92 ^ v91 */
    eor.w   \x3, \t1, \t5, ror #9           /* v94 = v92 ^ (v93 ror 9) */
    eor.w   \x6, \x6, \x3                   /* v95 = constant6_0 ^ v94 */
    eor.w   \x4, \t3, \x4                   /* v83 = constant4_0 ^ v82 */
    ldr.w   \x3, [sp, #\constant + 12]      /* load constant3_0 */
    ldr.w   \t1, [sp, #\constant + 8]       /* load constant2_0 */
    ldr.w   \t3, [sp, #\constant + 20]      /* load constant5_0 */
    ldr.w   \t5, [sp, #\constant + 28]      /* load constant7_0 */
    str.w   \t2, [sp, #\varying + 20]       /* store v90 */
    eor.w   \x3, \x3, \x5                   /* v76 = constant3_0 ^ v75 */
    eor.w   \x5, \x2, \t4, ror #18          /* v86 = v79 ^ (v85 ror 18) */
    eor.w   \x2, \t4, \x5                   /* v87 = v85 ^ v86 */
    eor.w   \t4, \x5, \x2, ror #9           /* v88 = v86 ^ (v87 ror 9) */
    eor.w   \x2, \t1, \x7                   /* v69 = constant2_0 ^ v68 */
    eor.w   \x7, \t5, \t0                   /* v100 = constant7_0 ^ v99 */
    eor.w   \x5, \t4, \t3                   /* v89 = v88 ^ constant5_0 */
.endm
