/* MASKED_NEXT_PAIR: state = round 3's input for 2 blocks. Moves `varying` on to the next 2.
 * Generated from masked_next_pair.slp by `allaes schedule masked_next_pair.toml`. Do not edit.
 * 162 instructions: 88 gates, 16 copies, 33 loads, 25 stores; 163 cycles.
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
    ldr.w   \x7, [sp, #\blank]              /* filler */
    ldr.w   \x7, [sp, #\constant + 56]      /* load constant6_1 */
    ldr.w   \t2, [sp, #\varying + 36]       /* load varying1_1 */
    ldr.w   \x3, [sp, #\varying + 52]       /* load varying5_1 */
    ldr.w   \x0, [sp, #\constant + 48]      /* load constant4_1 */
    ldr.w   \t5, [sp, #\varying + 60]       /* load varying7_1 */
    ldr.w   \t0, [sp, #\varying + 56]       /* load varying6_1 */
    ldr.w   \x5, [sp, #\varying + 32]       /* load varying0_1 */
    ldr.w   \x1, [sp, #\varying + 48]       /* load varying4_1 */
    eor.w   \t3, \x2, \x2, ror #1           /* filler */
    and.w   \t3, \x1, #0x88888888           /* v28 = varying4_1 & 0x88888888 */
    mov.w   \x4, \t5, ror #31               /* v50 = (varying7_1 ror 31) */
    and.w   \x2, \x3, #0x88888888           /* v35 = varying5_1 & 0x88888888 */
    eor.w   \t1, \t3, \t3, ror #9           /* v29 = v28 ^ (v28 ror 9) */
    eor.w   \x6, \t1, \x2, ror #9           /* v37 = v29 ^ (v35 ror 9) */
    mov.w   \t4, \t2, ror #31               /* v14 = (varying1_1 ror 31) */
    str.w   sp, [sp, #\varying + 36]        /* filler */
    str.w   \t4, [sp, #\varying + 36]       /* store v14 */
    ldr.w   \t4, [sp, #\varying + 44]       /* load varying3_1 */
    str.w   \x4, [sp, #\varying + 60]       /* store v50 */
    mov.w   \x4, \x1, ror #31               /* v34 = (varying4_1 ror 31) */
    str.w   \x4, [sp, #\varying + 48]       /* store v34 */
    eor.w   \x1, \x2, \x2, ror #9           /* v36 = v35 ^ (v35 ror 9) */
    mov.w   \x4, \t0, ror #31               /* v46 = (varying6_1 ror 31) */
    ldr.w   \x2, [sp, #\constant + 52]      /* load constant5_1 */
    str.w   \x4, [sp, #\varying + 56]       /* store v46 */
    mov.w   \x3, \x3, ror #31               /* v40 = (varying5_1 ror 31) */
    and.w   \x4, \t2, #0x88888888           /* v8 = varying1_1 & 0x88888888 */
    and.w   \t2, \x5, #0x88888888           /* v2 = varying0_1 & 0x88888888 */
    str.w   \x3, [sp, #\varying + 52]       /* store v40 */
    mov.w   \x5, \x5, ror #31               /* v7 = (varying0_1 ror 31) */
    str.w   \x5, [sp, #\varying + 32]       /* store v7 */
    eor.w   \x5, \x6, \x1, ror #18          /* v38 = v37 ^ (v36 ror 18) */
    eor.w   \x6, \x5, \x2                   /* v39 = v38 ^ constant5_1 */
    str.w   \x6, [sp, #\mask + 20]          /* store v39 */
    mov.w   \x2, \t4, ror #31               /* v27 = (varying3_1 ror 31) */
    eor.w   \x6, \x4, \x4, ror #9           /* v9 = v8 ^ (v8 ror 9) */
    ldr.w   \x3, [sp, #\constant + 36]      /* load constant1_1 */
    ldr.w   \x5, [sp, #\varying + 40]       /* load varying2_1 */
    str.w   \x2, [sp, #\varying + 44]       /* store v27 */
    and.w   \t0, \t0, #0x88888888           /* v41 = varying6_1 & 0x88888888 */
    eor.w   \x2, \t0, \t0, ror #9           /* v42 = v41 ^ (v41 ror 9) */
    eor.w   \x1, \x1, \t0, ror #9           /* v43 = v36 ^ (v41 ror 9) */
    eor.w   \t0, \t2, \t2, ror #9           /* v3 = v2 ^ (v2 ror 9) */
    eor.w   \x4, \t0, \x4, ror #9           /* v10 = v3 ^ (v8 ror 9) */
    and.w   \t4, \t4, #0x88888888           /* v21 = varying3_1 & 0x88888888 */
    eor.w   \x1, \x1, \x2, ror #18          /* v44 = v43 ^ (v42 ror 18) */
    eor.w   \x1, \x1, \x7                   /* v45 = v44 ^ constant6_1 */
    eor.w   \x7, \x4, \x6, ror #18          /* v11 = v10 ^ (v9 ror 18) */
    and.w   \t5, \t5, #0x88888888           /* v0 = varying7_1 & 0x88888888 */
    eor.w   \x4, \t5, \t5, ror #9           /* v1 = v0 ^ (v0 ror 9) */
    eor.w   \x7, \x7, \x4                   /* v12 = v11 ^ v1 */
    eor.w   \x3, \x7, \x3                   /* v13 = v12 ^ constant1_1 */
    str.w   \x3, [sp, #\mask + 4]           /* store v13 */
    eor.w   \x3, \t4, \t4, ror #9           /* v22 = v21 ^ (v21 ror 9) */
    eor.w   \t5, \x2, \t5, ror #9           /* v47 = v42 ^ (v0 ror 9) */
    and.w   \x7, \x5, #0x88888888           /* v15 = varying2_1 & 0x88888888 */
    eor.w   \x2, \x7, \x7, ror #9           /* v16 = v15 ^ (v15 ror 9) */
    eor.w   \t3, \x3, \t3, ror #9           /* v30 = v22 ^ (v28 ror 9) */
    eor.w   \t3, \t3, \t1, ror #18          /* v31 = v30 ^ (v29 ror 18) */
    eor.w   \t3, \t3, \x4                   /* v32 = v31 ^ v1 */
    mov.w   \x5, \x5, ror #31               /* v20 = (varying2_1 ror 31) */
    eor.w   \t4, \x2, \t4, ror #9           /* v23 = v16 ^ (v21 ror 9) */
    eor.w   \t1, \x4, \t2, ror #9           /* v4 = v1 ^ (v2 ror 9) */
    eor.w   \t2, \t1, \t0, ror #18          /* v5 = v4 ^ (v3 ror 18) */
    eor.w   \t1, \x0, \t3                   /* v33 = constant4_1 ^ v32 */
    ldr.w   \t3, [sp, #\varying + 12]       /* load varying3_0 */
    ldr.w   \t0, [sp, #\constant + 32]      /* load constant0_1 */
    str.w   \x5, [sp, #\varying + 40]       /* store v20 */
    ldr.w   \x5, [sp, #\varying + 28]       /* load varying7_0 */
    str.w   \t1, [sp, #\mask + 16]          /* store v33 */
    eor.w   \t1, \t0, \t2                   /* v6 = constant0_1 ^ v5 */
    mov.w   \t0, \t3, ror #31               /* v78 = (varying3_0 ror 31) */
    ldr.w   \x0, [sp, #\constant + 0]       /* load constant0_0 */
    str.w   \t0, [sp, #\varying + 12]       /* store v78 */
    mov.w   \t2, \x5, ror #31               /* v101 = (varying7_0 ror 31) */
    eor.w   \t4, \t4, \x3, ror #18          /* v24 = v23 ^ (v22 ror 18) */
    ldr.w   \t0, [sp, #\constant + 60]      /* load constant7_1 */
    str.w   \t1, [sp, #\mask + 0]           /* store v6 */
    eor.w   \x3, \x6, \x7, ror #9           /* v17 = v9 ^ (v15 ror 9) */
    eor.w   \t4, \t4, \x4                   /* v25 = v24 ^ v1 */
    eor.w   \x3, \x3, \x2, ror #18          /* v18 = v17 ^ (v16 ror 18) */
    eor.w   \t5, \t5, \x4, ror #18          /* v48 = v47 ^ (v1 ror 18) */
    eor.w   \x2, \t5, \t0                   /* v49 = v48 ^ constant7_1 */
    ldr.w   \t1, [sp, #\varying + 8]        /* load varying2_0 */
    ldr.w   \t0, [sp, #\varying + 4]        /* load varying1_0 */
    ldr.w   \x7, [sp, #\constant + 40]      /* load constant2_1 */
    ldr.w   \x4, [sp, #\constant + 44]      /* load constant3_1 */
    ldr.w   \x6, [sp, #\varying + 24]       /* load varying6_0 */
    ldr.w   \t5, [sp, #\varying + 0]        /* load varying0_0 */
    str.w   \t2, [sp, #\varying + 28]       /* store v101 */
    orr.w   \x0, \x0, \x0                   /* filler */
    and.w   \t2, \x6, #0x88888888           /* v92 = varying6_0 & 0x88888888 */
    eor.w   \x4, \t4, \x4                   /* v26 = v25 ^ constant3_1 */
    str.w   \x4, [sp, #\mask + 12]          /* store v26 */
    mov.w   \x4, \x6, ror #31               /* v97 = (varying6_0 ror 31) */
    str.w   \x1, [sp, #\mask + 24]          /* store v45 */
    and.w   \x6, \t0, #0x88888888           /* v59 = varying1_0 & 0x88888888 */
    and.w   \t4, \x5, #0x88888888           /* v51 = varying7_0 & 0x88888888 */
    eor.w   \x7, \x7, \x3                   /* v19 = constant2_1 ^ v18 */
    ldr.w   \x1, [sp, #\constant + 4]       /* load constant1_0 */
    str.w   \x7, [sp, #\mask + 8]           /* store v19 */
    and.w   \x3, \t5, #0x88888888           /* v53 = varying0_0 & 0x88888888 */
    str.w   \x4, [sp, #\varying + 24]       /* store v97 */
    and.w   \x4, \t1, #0x88888888           /* v66 = varying2_0 & 0x88888888 */
    eor.w   \x7, \t4, \t4, ror #9           /* v52 = v51 ^ (v51 ror 9) */
    eor.w   \x5, \x7, \x3, ror #9           /* v55 = v52 ^ (v53 ror 9) */
    mov.w   \t5, \t5, ror #31               /* v58 = (varying0_0 ror 31) */
    mov.w   \t1, \t1, ror #31               /* v71 = (varying2_0 ror 31) */
    str.w   \x2, [sp, #\mask + 28]          /* store v49 */
    eor.w   \x3, \x3, \x3, ror #9           /* v54 = v53 ^ (v53 ror 9) */
    eor.w   \x5, \x5, \x3, ror #18          /* v56 = v55 ^ (v54 ror 18) */
    eor.w   \x2, \x6, \x6, ror #9           /* v60 = v59 ^ (v59 ror 9) */
    eor.w   \x3, \x3, \x6, ror #9           /* v61 = v54 ^ (v59 ror 9) */
    str.w   \t5, [sp, #\varying + 0]        /* store v58 */
    mov.w   \x6, \t0, ror #31               /* v65 = (varying1_0 ror 31) */
    eor.w   \x3, \x3, \x2, ror #18          /* v62 = v61 ^ (v60 ror 18) */
    eor.w   \x3, \x3, \x7                   /* v63 = v62 ^ v52 */
    eor.w   \x2, \x2, \x4, ror #9           /* v68 = v60 ^ (v66 ror 9) */
    eor.w   \x0, \x5, \x0                   /* v57 = v56 ^ constant0_0 */
    ldr.w   \t5, [sp, #\varying + 16]       /* load varying4_0 */
    ldr.w   \x5, [sp, #\constant + 16]      /* load constant4_0 */
    str.w   \t1, [sp, #\varying + 8]        /* store v71 */
    eor.w   \x1, \x3, \x1                   /* v64 = v63 ^ constant1_0 */
    and.w   \t1, \t5, #0x88888888           /* v79 = varying4_0 & 0x88888888 */
    eor.w   \t0, \t1, \t1, ror #9           /* v80 = v79 ^ (v79 ror 9) */
    mov.w   \t5, \t5, ror #31               /* v85 = (varying4_0 ror 31) */
    str.w   \t5, [sp, #\varying + 16]       /* store v85 */
    eor.w   \t5, \x4, \x4, ror #9           /* v67 = v66 ^ (v66 ror 9) */
    and.w   \x4, \t3, #0x88888888           /* v72 = varying3_0 & 0x88888888 */
    eor.w   \x3, \x4, \x4, ror #9           /* v73 = v72 ^ (v72 ror 9) */
    eor.w   \t3, \x3, \t1, ror #9           /* v81 = v73 ^ (v79 ror 9) */
    eor.w   \t1, \t3, \t0, ror #18          /* v82 = v81 ^ (v80 ror 18) */
    eor.w   \t3, \t5, \x4, ror #9           /* v74 = v67 ^ (v72 ror 9) */
    eor.w   \x4, \t1, \x7                   /* v83 = v82 ^ v52 */
    eor.w   \x2, \x2, \t5, ror #18          /* v69 = v68 ^ (v67 ror 18) */
    eor.w   \x4, \x5, \x4                   /* v84 = constant4_0 ^ v83 */
    ldr.w   \x5, [sp, #\constant + 20]      /* load constant5_0 */
    ldr.w   \t1, [sp, #\varying + 20]       /* load varying5_0 */
    ldr.w   \t5, [sp, #\constant + 8]       /* load constant2_0 */
    str.w   \x6, [sp, #\varying + 4]        /* store v65 */
    eor.w   \x3, \t3, \x3, ror #18          /* v75 = v74 ^ (v73 ror 18) */
    mov.w   \x6, \t1, ror #31               /* v91 = (varying5_0 ror 31) */
    eor.w   \x2, \x2, \t5                   /* v70 = v69 ^ constant2_0 */
    and.w   \t3, \t1, #0x88888888           /* v86 = varying5_0 & 0x88888888 */
    eor.w   \t5, \t3, \t3, ror #9           /* v87 = v86 ^ (v86 ror 9) */
    eor.w   \t1, \t5, \t2, ror #9           /* v94 = v87 ^ (v92 ror 9) */
    eor.w   \t2, \t2, \t2, ror #9           /* v93 = v92 ^ (v92 ror 9) */
    eor.w   \t1, \t1, \t2, ror #18          /* v95 = v94 ^ (v93 ror 18) */
    eor.w   \t2, \t2, \t4, ror #9           /* v98 = v93 ^ (v51 ror 9) */
    eor.w   \x3, \x3, \x7                   /* v76 = v75 ^ v52 */
    eor.w   \t0, \t0, \t3, ror #9           /* v88 = v80 ^ (v86 ror 9) */
    eor.w   \t3, \t0, \t5, ror #18          /* v89 = v88 ^ (v87 ror 18) */
    eor.w   \x5, \t3, \x5                   /* v90 = v89 ^ constant5_0 */
    ldr.w   \t0, [sp, #\constant + 24]      /* load constant6_0 */
    ldr.w   \t5, [sp, #\constant + 12]      /* load constant3_0 */
    ldr.w   \t4, [sp, #\constant + 28]      /* load constant7_0 */
    str.w   \x6, [sp, #\varying + 20]       /* store v91 */
    eor.w   \x6, \t0, \t1                   /* v96 = constant6_0 ^ v95 */
    eor.w   \t3, \t2, \x7, ror #18          /* v99 = v98 ^ (v52 ror 18) */
    eor.w   \x7, \t4, \t3                   /* v100 = constant7_0 ^ v99 */
    eor.w   \x3, \t5, \x3                   /* v77 = constant3_0 ^ v76 */
.endm
