/* LEAN_NEXT_PAIR: x = round 3's input for 2 blocks, under the table's input masks. Moves `varying` on to the next 2.
 * Generated from lean_next_pair.slp by `allaes schedule lean_next_pair.toml`. Do not edit.
 * 196 instructions: 103 gates, 22 copies, 50 loads, 21 stores; 199 cycles.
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
.equ LEAN_NEXT_PAIR_SPILL, 8
.macro LEAN_NEXT_PAIR x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, t5, table, varying, constant, blank, spill=0
    ldr.w   \t5, [sp, #\blank]              /* filler */
    ldr.w   \t5, [sp, #\constant + 52]      /* load constant5_1 */
    ldr.w   \x4, [sp, #\blank]              /* filler */
    ldr.w   \x4, [sp, #\varying + 60]       /* load varying7_1 */
    ldr.w   \t2, [sp, #\blank]              /* filler */
    ldr.w   \t2, [sp, #\varying + 52]       /* load varying5_1 */
    ldr.w   \x2, [sp, #\blank]              /* filler */
    ldr.w   \x2, [sp, #\constant + 56]      /* load constant6_1 */
    ldr.w   \t3, [sp, #\blank]              /* filler */
    ldr.w   \t3, [sp, #\table + 24]         /* load wanted6 */
    ldr.w   \x3, [sp, #\blank]              /* filler */
    ldr.w   \x3, [sp, #\varying + 56]       /* load varying6_1 */
    ldr.w   \x5, [sp, #\blank]              /* filler */
    ldr.w   \x5, [sp, #\constant + 32]      /* load constant0_1 */
    ldr.w   \x1, [sp, #\blank]              /* filler */
    ldr.w   \x1, [sp, #\varying + 48]       /* load varying4_1 */
    mov.w   \x0, #0                         /* filler */
    eor.w   \x0, \x0, \x0, ror #1           /* filler */
    and.w   \x0, \x1, #0x88888888           /* v32 = varying4_1 & 0x88888888 */
    mov.w   \t1, #0                         /* filler */
    and.w   \t1, \t2, #0x88888888           /* v40 = varying5_1 & 0x88888888 */
    mov.w   \x1, \x1, ror #31               /* v39 = (varying4_1 ror 31) */
    mov.w   \t4, #0                         /* filler */
    eor.w   \t4, \t1, \t1, ror #9           /* v41 = v40 ^ (v40 ror 9) */
    mov.w   \t0, #0                         /* filler */
    eor.w   \t0, \x0, \x0, ror #9           /* v33 = v32 ^ (v32 ror 9) */
    eor.w   \t1, \t0, \t1, ror #9           /* v42 = v33 ^ (v40 ror 9) */
    str.w   sp, [sp, #\varying + 48]        /* filler */
    str.w   \x1, [sp, #\varying + 48]       /* store v39 */
    eor.w   \t1, \t1, \t4, ror #18          /* v43 = v42 ^ (v41 ror 18) */
    eor.w   \x1, \t1, \t5                   /* v44 = v43 ^ constant5_1 */
    mov.w   \x7, #0                         /* filler */
    mov.w   \x7, \t2, ror #31               /* v46 = (varying5_1 ror 31) */
    and.w   \t5, \x3, #0x88888888           /* v47 = varying6_1 & 0x88888888 */
    eor.w   \t1, \t4, \t5, ror #9           /* v49 = v41 ^ (v47 ror 9) */
    and.w   \t2, \x4, #0x88888888           /* v0 = varying7_1 & 0x88888888 */
    eor.w   \t5, \t5, \t5, ror #9           /* v48 = v47 ^ (v47 ror 9) */
    mov.w   \x6, #0                         /* filler */
    eor.w   \x6, \t1, \t5, ror #18          /* v50 = v49 ^ (v48 ror 18) */
    eor.w   \x6, \x6, \x2                   /* v51 = v50 ^ constant6_1 */
    eor.w   \t3, \t3, \x6                   /* v52 = wanted6 ^ v51 */
    str.w   sp, [sp, #\spill + 0]           /* filler */
    str.w   \t3, [sp, #\spill + 0]          /* store v52 */
    eor.w   \t1, \t5, \t2, ror #9           /* v54 = v48 ^ (v0 ror 9) */
    eor.w   \t2, \t2, \t2, ror #9           /* v1 = v0 ^ (v0 ror 9) */
    eor.w   \t4, \t1, \t2, ror #18          /* v55 = v54 ^ (v1 ror 18) */
    ldr.w   \t3, [sp, #\constant + 60]      /* load constant7_1 */
    ldr.w   \x2, [sp, #\varying + 44]       /* load varying3_1 */
    str.w   \x7, [sp, #\varying + 52]       /* store v46 */
    mov.w   \x7, \x3, ror #31               /* v53 = (varying6_1 ror 31) */
    ldr.w   \t1, [sp, #\varying + 40]       /* load varying2_1 */
    ldr.w   \x3, [sp, #\varying + 32]       /* load varying0_1 */
    ldr.w   \x6, [sp, #\table + 28]         /* load wanted7 */
    ldr.w   \t5, [sp, #\table + 20]         /* load wanted5 */
    str.w   \x7, [sp, #\varying + 56]       /* store v53 */
    mov.w   \x7, \x4, ror #31               /* v58 = (varying7_1 ror 31) */
    eor.w   \t4, \t4, \t3                   /* v56 = v55 ^ constant7_1 */
    mov.w   \x4, \x3, ror #31               /* v8 = (varying0_1 ror 31) */
    ldr.w   \t3, [sp, #\varying + 36]       /* load varying1_1 */
    str.w   \x7, [sp, #\varying + 60]       /* store v58 */
    mov.w   \x7, \t3, ror #31               /* v16 = (varying1_1 ror 31) */
    str.w   \x4, [sp, #\varying + 32]       /* store v8 */
    and.w   \t3, \t3, #0x88888888           /* v9 = varying1_1 & 0x88888888 */
    eor.w   \x4, \t3, \t3, ror #9           /* v10 = v9 ^ (v9 ror 9) */
    eor.w   \t5, \x1, \t5                   /* v45 = v44 ^ wanted5 */
    eor.w   \x6, \t4, \x6                   /* v57 = v56 ^ wanted7 */
    mov.w   \x1, \x2, ror #31               /* v31 = (varying3_1 ror 31) */
    ldr.w   \t4, [sp, #\constant + 44]      /* load constant3_1 */
    str.w   \x1, [sp, #\varying + 44]       /* store v31 */
    and.w   \x1, \x3, #0x88888888           /* v2 = varying0_1 & 0x88888888 */
    eor.w   \x3, \x1, \x1, ror #9           /* v3 = v2 ^ (v2 ror 9) */
    eor.w   \t3, \x3, \t3, ror #9           /* v11 = v3 ^ (v9 ror 9) */
    eor.w   \x1, \t2, \x1, ror #9           /* v4 = v1 ^ (v2 ror 9) */
    eor.w   \t3, \t3, \x4, ror #18          /* v12 = v11 ^ (v10 ror 18) */
    eor.w   \t3, \t2, \t3                   /* v13 = v1 ^ v12 */
    eor.w   \x3, \x1, \x3, ror #18          /* v5 = v4 ^ (v3 ror 18) */
    str.w   sp, [sp, #\spill + 4]           /* filler */
    str.w   \x6, [sp, #\spill + 4]          /* store v57 */
    and.w   \x1, \t1, #0x88888888           /* v17 = varying2_1 & 0x88888888 */
    eor.w   \x6, \x4, \x1, ror #9           /* v19 = v10 ^ (v17 ror 9) */
    and.w   \x4, \x2, #0x88888888           /* v24 = varying3_1 & 0x88888888 */
    eor.w   \x2, \x4, \x4, ror #9           /* v25 = v24 ^ (v24 ror 9) */
    eor.w   \x0, \x2, \x0, ror #9           /* v34 = v25 ^ (v32 ror 9) */
    eor.w   \x0, \x0, \t0, ror #18          /* v35 = v34 ^ (v33 ror 18) */
    mov.w   \t1, \t1, ror #31               /* v23 = (varying2_1 ror 31) */
    eor.w   \x3, \x3, \x5                   /* v6 = v5 ^ constant0_1 */
    ldr.w   \x5, [sp, #\varying + 28]       /* load varying7_0 */
    str.w   \t1, [sp, #\varying + 40]       /* store v23 */
    eor.w   \x1, \x1, \x1, ror #9           /* v18 = v17 ^ (v17 ror 9) */
    eor.w   \t0, \x6, \x1, ror #18          /* v20 = v19 ^ (v18 ror 18) */
    eor.w   \x4, \x1, \x4, ror #9           /* v26 = v18 ^ (v24 ror 9) */
    eor.w   \x1, \x4, \x2, ror #18          /* v27 = v26 ^ (v25 ror 18) */
    eor.w   \x2, \t2, \x1                   /* v28 = v1 ^ v27 */
    eor.w   \x4, \x0, \t2                   /* v36 = v35 ^ v1 */
    ldr.w   \t1, [sp, #\constant + 36]      /* load constant1_1 */
    ldr.w   \x1, [sp, #\constant + 48]      /* load constant4_1 */
    ldr.w   \t2, [sp, #\varying + 0]        /* load varying0_0 */
    ldr.w   \x0, [sp, #\table + 12]         /* load wanted3 */
    ldr.w   \x6, [sp, #\constant + 40]      /* load constant2_1 */
    str.w   \x7, [sp, #\varying + 36]       /* store v16 */
    eor.w   \x7, \x6, \t0                   /* v21 = constant2_1 ^ v20 */
    and.w   \t0, \x5, #0x88888888           /* v59 = varying7_0 & 0x88888888 */
    mov.w   \x5, \x5, ror #31               /* v117 = (varying7_0 ror 31) */
    eor.w   \x6, \t4, \x2                   /* v29 = constant3_1 ^ v28 */
    eor.w   \x4, \x4, \x1                   /* v37 = v36 ^ constant4_1 */
    eor.w   \t1, \t1, \t3                   /* v14 = constant1_1 ^ v13 */
    ldr.w   \x2, [sp, #\table + 4]          /* load wanted1 */
    ldr.w   \t4, [sp, #\varying + 4]        /* load varying1_0 */
    ldr.w   \t3, [sp, #\varying + 8]        /* load varying2_0 */
    str.w   \x5, [sp, #\varying + 28]       /* store v117 */
    eor.w   \x1, \t1, \x2                   /* v15 = v14 ^ wanted1 */
    mov.w   \t1, \t2, ror #31               /* v67 = (varying0_0 ror 31) */
    ldr.w   \x5, [sp, #\table + 0]          /* load wanted0 */
    str.w   \t1, [sp, #\varying + 0]        /* store v67 */
    and.w   \x2, \t3, #0x88888888           /* v76 = varying2_0 & 0x88888888 */
    mov.w   \t3, \t3, ror #31               /* v82 = (varying2_0 ror 31) */
    eor.w   \x3, \x5, \x3                   /* v7 = wanted0 ^ v6 */
    ldr.w   \t1, [sp, #\table + 8]          /* load wanted2 */
    ldr.w   \x5, [sp, #\constant + 8]       /* load constant2_0 */
    str.w   \t3, [sp, #\varying + 8]        /* store v82 */
    eor.w   \t3, \x0, \x6                   /* v30 = wanted3 ^ v29 */
    eor.w   \x6, \t1, \x7                   /* v22 = wanted2 ^ v21 */
    and.w   \t1, \t4, #0x88888888           /* v68 = varying1_0 & 0x88888888 */
    eor.w   \x0, \t1, \t1, ror #9           /* v69 = v68 ^ (v68 ror 9) */
    eor.w   \x7, \x2, \x2, ror #9           /* v77 = v76 ^ (v76 ror 9) */
    mov.w   \t4, \t4, ror #31               /* v75 = (varying1_0 ror 31) */
    eor.w   \x2, \x0, \x2, ror #9           /* v78 = v69 ^ (v76 ror 9) */
    eor.w   \x2, \x2, \x7, ror #18          /* v79 = v78 ^ (v77 ror 18) */
    eor.w   \x2, \x2, \x5                   /* v80 = v79 ^ constant2_0 */
    eor.w   \x2, \x2, \x6                   /* v81 = v80 ^ v22 */
    eor.w   \x6, \t0, \t0, ror #9           /* v60 = v59 ^ (v59 ror 9) */
    and.w   \x5, \t2, #0x88888888           /* v61 = varying0_0 & 0x88888888 */
    eor.w   \t2, \x5, \x5, ror #9           /* v62 = v61 ^ (v61 ror 9) */
    eor.w   \t1, \t2, \t1, ror #9           /* v70 = v62 ^ (v68 ror 9) */
    eor.w   \x5, \x6, \x5, ror #9           /* v63 = v60 ^ (v61 ror 9) */
    eor.w   \x5, \x5, \t2, ror #18          /* v64 = v63 ^ (v62 ror 18) */
    eor.w   \t2, \t1, \x0, ror #18          /* v71 = v70 ^ (v69 ror 18) */
    str.w   \t4, [sp, #\varying + 4]        /* store v75 */
    ldr.w   \t4, [sp, #\varying + 12]       /* load varying3_0 */
    ldr.w   \x0, [sp, #\constant + 0]       /* load constant0_0 */
    ldr.w   \t1, [sp, #\constant + 4]       /* load constant1_0 */
    eor.w   \t2, \t2, \x6                   /* v72 = v71 ^ v60 */
    eor.w   \x0, \x5, \x0                   /* v65 = v64 ^ constant0_0 */
    eor.w   \x0, \x3, \x0                   /* v66 = v7 ^ v65 */
    eor.w   \x5, \t1, \t2                   /* v73 = constant1_0 ^ v72 */
    eor.w   \x1, \x1, \x5                   /* v74 = v15 ^ v73 */
    mov.w   \x5, \t4, ror #31               /* v90 = (varying3_0 ror 31) */
    ldr.w   \t1, [sp, #\varying + 16]       /* load varying4_0 */
    ldr.w   \x3, [sp, #\constant + 16]      /* load constant4_0 */
    ldr.w   \t2, [sp, #\table + 16]         /* load wanted4 */
    str.w   \x5, [sp, #\varying + 12]       /* store v90 */
    and.w   \x5, \t4, #0x88888888           /* v83 = varying3_0 & 0x88888888 */
    eor.w   \x7, \x7, \x5, ror #9           /* v85 = v77 ^ (v83 ror 9) */
    mov.w   \t4, \t1, ror #31               /* v98 = (varying4_0 ror 31) */
    eor.w   \x4, \t2, \x4                   /* v38 = wanted4 ^ v37 */
    and.w   \t1, \t1, #0x88888888           /* v91 = varying4_0 & 0x88888888 */
    eor.w   \x5, \x5, \x5, ror #9           /* v84 = v83 ^ (v83 ror 9) */
    eor.w   \x7, \x7, \x5, ror #18          /* v86 = v85 ^ (v84 ror 18) */
    eor.w   \t2, \x7, \x6                   /* v87 = v86 ^ v60 */
    eor.w   \x7, \t1, \t1, ror #9           /* v92 = v91 ^ (v91 ror 9) */
    eor.w   \x5, \x5, \t1, ror #9           /* v93 = v84 ^ (v91 ror 9) */
    eor.w   \x5, \x5, \x7, ror #18          /* v94 = v93 ^ (v92 ror 18) */
    eor.w   \t1, \x5, \x6                   /* v95 = v94 ^ v60 */
    ldr.w   \x5, [sp, #\varying + 24]       /* load varying6_0 */
    str.w   \t4, [sp, #\varying + 16]       /* store v98 */
    mov.w   \t4, \x5, ror #31               /* v112 = (varying6_0 ror 31) */
    eor.w   \t1, \t1, \x3                   /* v96 = v95 ^ constant4_0 */
    eor.w   \x4, \x4, \t1                   /* v97 = v38 ^ v96 */
    ldr.w   \x3, [sp, #\constant + 12]      /* load constant3_0 */
    ldr.w   \t1, [sp, #\varying + 20]       /* load varying5_0 */
    str.w   \t4, [sp, #\varying + 24]       /* store v112 */
    and.w   \t4, \t1, #0x88888888           /* v99 = varying5_0 & 0x88888888 */
    eor.w   \x7, \x7, \t4, ror #9           /* v101 = v92 ^ (v99 ror 9) */
    eor.w   \t2, \x3, \t2                   /* v88 = constant3_0 ^ v87 */
    and.w   \x3, \x5, #0x88888888           /* v106 = varying6_0 & 0x88888888 */
    eor.w   \x5, \x3, \x3, ror #9           /* v107 = v106 ^ (v106 ror 9) */
    eor.w   \t0, \x5, \t0, ror #9           /* v113 = v107 ^ (v59 ror 9) */
    eor.w   \x6, \t0, \x6, ror #18          /* v114 = v113 ^ (v60 ror 18) */
    eor.w   \t0, \t4, \t4, ror #9           /* v100 = v99 ^ (v99 ror 9) */
    eor.w   \t4, \t0, \x3, ror #9           /* v108 = v100 ^ (v106 ror 9) */
    eor.w   \x3, \t3, \t2                   /* v89 = v30 ^ v88 */
    mov.w   \t2, \t1, ror #31               /* v105 = (varying5_0 ror 31) */
    ldr.w   \t1, [sp, #\spill + 0]          /* load v52 */
    str.w   \t2, [sp, #\varying + 20]       /* store v105 */
    eor.w   \t3, \t4, \x5, ror #18          /* v109 = v108 ^ (v107 ror 18) */
    eor.w   \t2, \x7, \t0, ror #18          /* v102 = v101 ^ (v100 ror 18) */
    ldr.w   \x7, [sp, #\spill + 4]          /* load v57 */
    ldr.w   \x5, [sp, #\constant + 28]      /* load constant7_0 */
    ldr.w   \t4, [sp, #\constant + 24]      /* load constant6_0 */
    ldr.w   \t0, [sp, #\constant + 20]      /* load constant5_0 */
    eor.w   \t0, \t0, \t2                   /* v103 = constant5_0 ^ v102 */
    eor.w   \x6, \x5, \x6                   /* v115 = constant7_0 ^ v114 */
    eor.w   \x7, \x7, \x6                   /* v116 = v57 ^ v115 */
    eor.w   \x5, \t0, \t5                   /* v104 = v103 ^ v45 */
    eor.w   \t2, \t4, \t3                   /* v110 = constant6_0 ^ v109 */
    eor.w   \x6, \t1, \t2                   /* v111 = v52 ^ v110 */
.endm
