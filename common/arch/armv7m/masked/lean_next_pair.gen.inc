/* LEAN_NEXT_PAIR: x = round 3's input for 2 blocks, under the table's input masks. Moves `varying` on to the next 2.
 * Generated from lean_next_pair.slp by `allaes schedule lean_next_pair.toml`. Do not edit.
 * 194 instructions: 104 gates, 21 copies, 50 loads, 19 stores; 196 cycles.
 * in:  [sp, #\varying + 0] [sp, #\varying + 32] [sp, #\varying + 4] [sp, #\varying + 36] [sp, #\varying + 8] [sp,
 * #\varying + 40] [sp, #\varying + 12] [sp, #\varying + 44] [sp, #\varying + 16] [sp, #\varying + 48] [sp, #\varying +
 * 20] [sp, #\varying + 52] [sp, #\varying + 24] [sp, #\varying + 56] [sp, #\varying + 28] [sp, #\varying + 60] [sp,
 * #\constant + 0] [sp, #\constant + 32] [sp, #\constant + 4] [sp, #\constant + 36] [sp, #\constant + 8] [sp,
 * #\constant + 40] [sp, #\constant + 12] [sp, #\constant + 44] [sp, #\constant + 16] [sp, #\constant + 48] [sp,
 * #\constant + 20] [sp, #\constant + 52] [sp, #\constant + 24] [sp, #\constant + 56] [sp, #\constant + 28] [sp,
 * #\constant + 60] [sp, #\table + 0] [sp, #\table + 4] [sp, #\table + 8] [sp, #\table + 12] [sp, #\table + 16] [sp,
 * #\table + 20] [sp, #\table + 24] [sp, #\table + 28]
 * out: [sp, #\varying + 32] [sp, #\varying + 36] [sp, #\varying + 40] [sp, #\varying + 44] [sp, #\varying + 48] [sp,
 * #\varying + 52] [sp, #\varying + 56] [sp, #\varying + 60] x0 [sp, #\varying + 0] x1 [sp, #\varying + 4] x2 [sp,
 * #\varying + 8] x3 [sp, #\varying + 12] x4 [sp, #\varying + 16] x5 [sp, #\varying + 20] x6 [sp, #\varying + 24] x7
 * [sp, #\varying + 28]
 * Destroys its other registers, and LEAN_NEXT_PAIR_SPILL bytes of stack from sp + spill. */
.equ LEAN_NEXT_PAIR_SPILL, 4
.macro LEAN_NEXT_PAIR x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, t5, table, varying, constant, blank, spill=0
    ldr.w   \x7, [sp, #\blank]              /* filler */
    ldr.w   \x7, [sp, #\varying + 44]       /* load varying3_1 */
    ldr.w   \x3, [sp, #\blank]              /* filler */
    ldr.w   \x3, [sp, #\varying + 52]       /* load varying5_1 */
    ldr.w   \t3, [sp, #\blank]              /* filler */
    ldr.w   \t3, [sp, #\constant + 56]      /* load constant6_1 */
    ldr.w   \x6, [sp, #\blank]              /* filler */
    ldr.w   \x6, [sp, #\varying + 48]       /* load varying4_1 */
    ldr.w   \t1, [sp, #\blank]              /* filler */
    ldr.w   \t1, [sp, #\varying + 36]       /* load varying1_1 */
    ldr.w   \x0, [sp, #\blank]              /* filler */
    ldr.w   \x0, [sp, #\varying + 60]       /* load varying7_1 */
    ldr.w   \x1, [sp, #\blank]              /* filler */
    ldr.w   \x1, [sp, #\varying + 56]       /* load varying6_1 */
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [sp, #\varying + 32]       /* load varying0_1 */
    ldr.w   \t5, [sp, #\blank]              /* filler */
    ldr.w   \t5, [sp, #\table + 20]         /* load wanted5 */
    mov.w   \t2, #0                         /* filler */
    eor.w   \t2, \t2, \t2, ror #1           /* filler */
    mov.w   \t2, \x6, ror #31               /* v38 = (varying4_1 ror 31) */
    mov.w   \t4, #0                         /* filler */
    mov.w   \t4, \x3, ror #31               /* v45 = (varying5_1 ror 31) */
    mov.w   \x4, #0                         /* filler */
    and.w   \x4, \x1, #0x88888888           /* v46 = varying6_1 & 0x88888888 */
    str.w   sp, [sp, #\varying + 48]        /* filler */
    str.w   \t2, [sp, #\varying + 48]       /* store v38 */
    and.w   \t2, \x6, #0x88888888           /* v32 = varying4_1 & 0x88888888 */
    mov.w   \x5, #0                         /* filler */
    and.w   \x5, \x3, #0x88888888           /* v39 = varying5_1 & 0x88888888 */
    mov.w   \x2, #0                         /* filler */
    eor.w   \x2, \t2, \x5, ror #18          /* v40 = v32 ^ (v39 ror 18) */
    mov.w   \x3, \x0, ror #31               /* v58 = (varying7_1 ror 31) */
    and.w   \x6, \x7, #0x88888888           /* v24 = varying3_1 & 0x88888888 */
    str.w   \x3, [sp, #\varying + 60]       /* store v58 */
    ldr.w   \x3, [sp, #\constant + 52]      /* load constant5_1 */
    str.w   \t4, [sp, #\varying + 52]       /* store v45 */
    eor.w   \t4, \x2, \x5                   /* v41 = v40 ^ v39 */
    eor.w   \t4, \x2, \t4, ror #9           /* v42 = v40 ^ (v41 ror 9) */
    eor.w   \x3, \x3, \t4                   /* v43 = constant5_1 ^ v42 */
    eor.w   \x3, \t5, \x3                   /* v44 = wanted5 ^ v43 */
    and.w   \x0, \x0, #0x88888888           /* v0 = varying7_1 & 0x88888888 */
    eor.w   \x2, \x4, \x0, ror #18          /* v53 = v46 ^ (v0 ror 18) */
    eor.w   \t4, \x6, \x0                   /* v31 = v24 ^ v0 */
    eor.w   \t4, \t4, \t2, ror #18          /* v33 = v31 ^ (v32 ror 18) */
    eor.w   \t2, \t2, \t4                   /* v34 = v32 ^ v33 */
    eor.w   \t2, \t4, \t2, ror #9           /* v35 = v33 ^ (v34 ror 9) */
    eor.w   \t4, \x2, \x0                   /* v54 = v53 ^ v0 */
    eor.w   \x2, \x2, \t4, ror #9           /* v55 = v53 ^ (v54 ror 9) */
    mov.w   \t5, \t0, ror #31               /* v7 = (varying0_1 ror 31) */
    eor.w   \x5, \x5, \x4, ror #18          /* v47 = v39 ^ (v46 ror 18) */
    eor.w   \x4, \x5, \x4                   /* v48 = v47 ^ v46 */
    mov.w   \t4, \x1, ror #31               /* v52 = (varying6_1 ror 31) */
    mov.w   \x7, \x7, ror #31               /* v30 = (varying3_1 ror 31) */
    str.w   \x7, [sp, #\varying + 44]       /* store v30 */
    ldr.w   \x1, [sp, #\varying + 40]       /* load varying2_1 */
    str.w   sp, [sp, #\spill + 0]           /* filler */
    str.w   \x3, [sp, #\spill + 0]          /* store v44 */
    and.w   \x7, \x1, #0x88888888           /* v16 = varying2_1 & 0x88888888 */
    eor.w   \x4, \x5, \x4, ror #9           /* v49 = v47 ^ (v48 ror 9) */
    and.w   \x3, \t1, #0x88888888           /* v9 = varying1_1 & 0x88888888 */
    eor.w   \t3, \x4, \t3                   /* v50 = v49 ^ constant6_1 */
    and.w   \x4, \t0, #0x88888888           /* v1 = varying0_1 & 0x88888888 */
    eor.w   \t0, \x0, \x4, ror #18          /* v2 = v0 ^ (v1 ror 18) */
    eor.w   \x5, \x3, \x7, ror #18          /* v17 = v9 ^ (v16 ror 18) */
    mov.w   \t1, \t1, ror #31               /* v15 = (varying1_1 ror 31) */
    str.w   \t5, [sp, #\varying + 32]       /* store v7 */
    eor.w   \t5, \x0, \x4                   /* v8 = v0 ^ v1 */
    eor.w   \x4, \t0, \x4                   /* v3 = v2 ^ v1 */
    eor.w   \t0, \t0, \x4, ror #9           /* v4 = v2 ^ (v3 ror 9) */
    eor.w   \t5, \t5, \x3, ror #18          /* v10 = v8 ^ (v9 ror 18) */
    eor.w   \x0, \x0, \x7                   /* v23 = v0 ^ v16 */
    eor.w   \x3, \x3, \t5                   /* v11 = v9 ^ v10 */
    eor.w   \t5, \t5, \x3, ror #9           /* v12 = v10 ^ (v11 ror 9) */
    eor.w   \x7, \x5, \x7                   /* v18 = v17 ^ v16 */
    mov.w   \x1, \x1, ror #31               /* v22 = (varying2_1 ror 31) */
    ldr.w   \x3, [sp, #\constant + 36]      /* load constant1_1 */
    str.w   \t1, [sp, #\varying + 36]       /* store v15 */
    eor.w   \t1, \t5, \x3                   /* v13 = v12 ^ constant1_1 */
    ldr.w   \x4, [sp, #\constant + 44]      /* load constant3_1 */
    ldr.w   \x3, [sp, #\constant + 32]      /* load constant0_1 */
    str.w   \t4, [sp, #\varying + 56]       /* store v52 */
    eor.w   \t5, \x3, \t0                   /* v5 = constant0_1 ^ v4 */
    eor.w   \t4, \x0, \x6, ror #18          /* v25 = v23 ^ (v24 ror 18) */
    eor.w   \x3, \x5, \x7, ror #9           /* v19 = v17 ^ (v18 ror 9) */
    ldr.w   \x7, [sp, #\constant + 48]      /* load constant4_1 */
    ldr.w   \x5, [sp, #\constant + 60]      /* load constant7_1 */
    ldr.w   \t0, [sp, #\table + 16]         /* load wanted4 */
    ldr.w   \x0, [sp, #\varying + 4]        /* load varying1_0 */
    str.w   \x1, [sp, #\varying + 40]       /* store v22 */
    orr.w   \x1, \x1, \x1                   /* filler */
    mov.w   \x1, \x0, ror #31               /* v74 = (varying1_0 ror 31) */
    eor.w   \x6, \x6, \t4                   /* v26 = v24 ^ v25 */
    eor.w   \t4, \t4, \x6, ror #9           /* v27 = v25 ^ (v26 ror 9) */
    eor.w   \x4, \t4, \x4                   /* v28 = v27 ^ constant3_1 */
    eor.w   \t4, \x5, \x2                   /* v56 = constant7_1 ^ v55 */
    eor.w   \x2, \t2, \x7                   /* v36 = v35 ^ constant4_1 */
    eor.w   \x7, \t0, \x2                   /* v37 = wanted4 ^ v36 */
    ldr.w   \t0, [sp, #\varying + 28]       /* load varying7_0 */
    ldr.w   \t2, [sp, #\table + 4]          /* load wanted1 */
    ldr.w   \x2, [sp, #\varying + 0]        /* load varying0_0 */
    str.w   \x1, [sp, #\varying + 4]        /* store v74 */
    and.w   \x5, \x0, #0x88888888           /* v68 = varying1_0 & 0x88888888 */
    mov.w   \x1, \t0, ror #31               /* v117 = (varying7_0 ror 31) */
    eor.w   \x6, \t2, \t1                   /* v14 = wanted1 ^ v13 */
    mov.w   \t1, \x2, ror #31               /* v66 = (varying0_0 ror 31) */
    ldr.w   \x0, [sp, #\table + 0]          /* load wanted0 */
    ldr.w   \t2, [sp, #\constant + 40]      /* load constant2_1 */
    str.w   \x1, [sp, #\varying + 28]       /* store v117 */
    and.w   \t0, \t0, #0x88888888           /* v59 = varying7_0 & 0x88888888 */
    eor.w   \x1, \t2, \x3                   /* v20 = constant2_1 ^ v19 */
    and.w   \x2, \x2, #0x88888888           /* v60 = varying0_0 & 0x88888888 */
    ldr.w   \x3, [sp, #\constant + 0]       /* load constant0_0 */
    ldr.w   \t2, [sp, #\table + 28]         /* load wanted7 */
    str.w   \t1, [sp, #\varying + 0]        /* store v66 */
    eor.w   \t4, \t2, \t4                   /* v57 = wanted7 ^ v56 */
    eor.w   \t2, \t0, \x2, ror #18          /* v61 = v59 ^ (v60 ror 18) */
    eor.w   \t1, \x2, \t2                   /* v62 = v60 ^ v61 */
    eor.w   \t2, \t2, \t1, ror #9           /* v63 = v61 ^ (v62 ror 9) */
    eor.w   \x0, \x0, \t5                   /* v6 = wanted0 ^ v5 */
    eor.w   \t1, \t2, \x3                   /* v64 = v63 ^ constant0_0 */
    eor.w   \x0, \x0, \t1                   /* v65 = v6 ^ v64 */
    ldr.w   \t2, [sp, #\constant + 8]       /* load constant2_0 */
    ldr.w   \x3, [sp, #\varying + 8]        /* load varying2_0 */
    ldr.w   \t5, [sp, #\table + 8]          /* load wanted2 */
    ldr.w   \t1, [sp, #\constant + 4]       /* load constant1_0 */
    eor.w   \t5, \x1, \t5                   /* v21 = v20 ^ wanted2 */
    eor.w   \x2, \x2, \t0                   /* v67 = v60 ^ v59 */
    eor.w   \x2, \x2, \x5, ror #18          /* v69 = v67 ^ (v68 ror 18) */
    eor.w   \x1, \x5, \x2                   /* v70 = v68 ^ v69 */
    eor.w   \x2, \x2, \x1, ror #9           /* v71 = v69 ^ (v70 ror 9) */
    eor.w   \x1, \x2, \t1                   /* v72 = v71 ^ constant1_0 */
    eor.w   \x1, \x1, \x6                   /* v73 = v72 ^ v14 */
    and.w   \x6, \x3, #0x88888888           /* v75 = varying2_0 & 0x88888888 */
    eor.w   \t1, \t0, \x6                   /* v82 = v59 ^ v75 */
    eor.w   \x2, \x5, \x6, ror #18          /* v76 = v68 ^ (v75 ror 18) */
    eor.w   \x6, \x2, \x6                   /* v77 = v76 ^ v75 */
    eor.w   \x6, \x2, \x6, ror #9           /* v78 = v76 ^ (v77 ror 9) */
    mov.w   \x2, \x3, ror #31               /* v81 = (varying2_0 ror 31) */
    eor.w   \t2, \x6, \t2                   /* v79 = v78 ^ constant2_0 */
    ldr.w   \x5, [sp, #\varying + 12]       /* load varying3_0 */
    ldr.w   \x3, [sp, #\constant + 12]      /* load constant3_0 */
    ldr.w   \x6, [sp, #\table + 12]         /* load wanted3 */
    str.w   \x2, [sp, #\varying + 8]        /* store v81 */
    eor.w   \x2, \t2, \t5                   /* v80 = v79 ^ v21 */
    and.w   \t5, \x5, #0x88888888           /* v83 = varying3_0 & 0x88888888 */
    eor.w   \t2, \t5, \t0                   /* v90 = v83 ^ v59 */
    eor.w   \x6, \x6, \x4                   /* v29 = wanted3 ^ v28 */
    eor.w   \x4, \t1, \t5, ror #18          /* v84 = v82 ^ (v83 ror 18) */
    eor.w   \t5, \t5, \x4                   /* v85 = v83 ^ v84 */
    eor.w   \x4, \x4, \t5, ror #9           /* v86 = v84 ^ (v85 ror 9) */
    eor.w   \x4, \x3, \x4                   /* v87 = constant3_0 ^ v86 */
    mov.w   \t5, \x5, ror #31               /* v89 = (varying3_0 ror 31) */
    eor.w   \x3, \x4, \x6                   /* v88 = v87 ^ v29 */
    ldr.w   \x5, [sp, #\constant + 16]      /* load constant4_0 */
    ldr.w   \x6, [sp, #\table + 24]         /* load wanted6 */
    ldr.w   \x4, [sp, #\varying + 16]       /* load varying4_0 */
    ldr.w   \t1, [sp, #\varying + 24]       /* load varying6_0 */
    str.w   \t5, [sp, #\varying + 12]       /* store v89 */
    eor.w   \x6, \t3, \x6                   /* v51 = v50 ^ wanted6 */
    mov.w   \t5, \t1, ror #31               /* v111 = (varying6_0 ror 31) */
    str.w   \t5, [sp, #\varying + 24]       /* store v111 */
    mov.w   \t5, \x4, ror #31               /* v97 = (varying4_0 ror 31) */
    and.w   \t3, \t1, #0x88888888           /* v105 = varying6_0 & 0x88888888 */
    eor.w   \t1, \t3, \t0, ror #18          /* v112 = v105 ^ (v59 ror 18) */
    eor.w   \t0, \t0, \t1                   /* v113 = v59 ^ v112 */
    eor.w   \t0, \t1, \t0, ror #9           /* v114 = v112 ^ (v113 ror 9) */
    and.w   \t1, \x4, #0x88888888           /* v91 = varying4_0 & 0x88888888 */
    eor.w   \x4, \t2, \t1, ror #18          /* v92 = v90 ^ (v91 ror 18) */
    eor.w   \t2, \t1, \x4                   /* v93 = v91 ^ v92 */
    eor.w   \x4, \x4, \t2, ror #9           /* v94 = v92 ^ (v93 ror 9) */
    eor.w   \t2, \x4, \x5                   /* v95 = v94 ^ constant4_0 */
    eor.w   \x4, \x7, \t2                   /* v96 = v37 ^ v95 */
    ldr.w   \x5, [sp, #\constant + 28]      /* load constant7_0 */
    ldr.w   \t2, [sp, #\varying + 20]       /* load varying5_0 */
    str.w   \t5, [sp, #\varying + 16]       /* store v97 */
    mov.w   \t5, \t2, ror #31               /* v104 = (varying5_0 ror 31) */
    eor.w   \t0, \x5, \t0                   /* v115 = constant7_0 ^ v114 */
    eor.w   \x7, \t4, \t0                   /* v116 = v57 ^ v115 */
    ldr.w   \t4, [sp, #\spill + 0]          /* load v44 */
    ldr.w   \x5, [sp, #\constant + 20]      /* load constant5_0 */
    ldr.w   \t0, [sp, #\constant + 24]      /* load constant6_0 */
    str.w   \t5, [sp, #\varying + 20]       /* store v104 */
    and.w   \t5, \t2, #0x88888888           /* v98 = varying5_0 & 0x88888888 */
    eor.w   \t2, \t5, \t3, ror #18          /* v106 = v98 ^ (v105 ror 18) */
    eor.w   \t1, \t1, \t5, ror #18          /* v99 = v91 ^ (v98 ror 18) */
    eor.w   \t3, \t2, \t3                   /* v107 = v106 ^ v105 */
    eor.w   \t2, \t2, \t3, ror #9           /* v108 = v106 ^ (v107 ror 9) */
    eor.w   \t3, \t5, \t1                   /* v100 = v98 ^ v99 */
    eor.w   \t5, \t1, \t3, ror #9           /* v101 = v99 ^ (v100 ror 9) */
    eor.w   \t1, \x5, \t5                   /* v102 = constant5_0 ^ v101 */
    eor.w   \x5, \t0, \t2                   /* v109 = constant6_0 ^ v108 */
    eor.w   \x6, \x5, \x6                   /* v110 = v109 ^ v51 */
    eor.w   \x5, \t1, \t4                   /* v103 = v102 ^ v44 */
.endm
