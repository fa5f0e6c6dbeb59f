/* MASKED_NEXT_GROUP: state = round 2's varying column for 8 blocks. Moves `varying` on to the next 8.
 * Generated from masked_next_group_order2.slp by `allaes schedule masked_next_group.toml`. Do not edit.
 * 369 instructions: 204 gates, 38 copies, 76 loads, 51 stores; 372 cycles.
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
 * Destroys its other registers, and MASKED_NEXT_GROUP_SPILL bytes of stack from sp + spill. */
.equ MASKED_NEXT_GROUP_SPILL, 0
.macro MASKED_NEXT_GROUP x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, t5, mask, varying, constant, blank, spill=0
    ldr.w   \x0, [sp, #\blank]              /* filler */
    ldr.w   \x0, [sp, #\varying + 80]       /* load varying4_2 */
    ldr.w   \x1, [sp, #\blank]              /* filler */
    ldr.w   \x1, [sp, #\constant + 64]      /* load constant0_2 */
    ldr.w   \x2, [sp, #\blank]              /* filler */
    ldr.w   \x2, [sp, #\constant + 92]      /* load constant7_2 */
    ldr.w   \x3, [sp, #\blank]              /* filler */
    ldr.w   \x3, [sp, #\constant + 68]      /* load constant1_2 */
    ldr.w   \x4, [sp, #\blank]              /* filler */
    ldr.w   \x4, [sp, #\constant + 80]      /* load constant4_2 */
    ldr.w   \x5, [sp, #\blank]              /* filler */
    ldr.w   \x5, [sp, #\varying + 72]       /* load varying2_2 */
    ldr.w   \x6, [sp, #\blank]              /* filler */
    ldr.w   \x6, [sp, #\constant + 76]      /* load constant3_2 */
    ldr.w   \x7, [sp, #\blank]              /* filler */
    ldr.w   \x7, [sp, #\varying + 92]       /* load varying7_2 */
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [sp, #\varying + 76]       /* load varying3_2 */
    mov.w   \t1, #0                         /* filler */
    eor.w   \t1, \t1, \t1, ror #1           /* filler */
    mov.w   \t1, \t0, ror #24               /* v38 = (varying3_2 ror 24) */
    mov.w   \t2, #0                         /* filler */
    mov.w   \t2, \x5, ror #24               /* v28 = (varying2_2 ror 24) */
    ldr.w   \t3, [sp, #\blank]              /* filler */
    ldr.w   \t3, [sp, #\varying + 84]       /* load varying5_2 */
    ldr.w   \t4, [sp, #\blank]              /* filler */
    ldr.w   \t4, [sp, #\constant + 84]      /* load constant5_2 */
    str.w   sp, [sp, #\varying + 72]        /* filler */
    str.w   \t2, [sp, #\varying + 72]       /* store v28 */
    and.w   \x6, \x6, #0x88888888           /* v34 = constant3_2 & 0x88888888 */
    eor.w   \x6, \x6, \x6, ror #1           /* v35 = v34 ^ (v34 ror 1) */
    and.w   \t2, \x7, #0xff000000           /* v0 = varying7_2 & 0xff000000 */
    and.w   \x4, \x4, #0x88888888           /* v44 = constant4_2 & 0x88888888 */
    mov.w   \t5, #0                         /* filler */
    mov.w   \t5, \x0, ror #24               /* v48 = (varying4_2 ror 24) */
    str.w   \t5, [sp, #\varying + 80]       /* store v48 */
    eor.w   \x4, \x4, \x4, ror #1           /* v45 = v44 ^ (v44 ror 1) */
    mov.w   \t5, \t3, ror #24               /* v57 = (varying5_2 ror 24) */
    str.w   \t5, [sp, #\varying + 84]       /* store v57 */
    eor.w   \x4, \x4, \x4, ror #2           /* v46 = v45 ^ (v45 ror 2) */
    and.w   \t3, \t3, #0xff000000           /* v49 = varying5_2 & 0xff000000 */
    str.w   \t1, [sp, #\varying + 76]       /* store v38 */
    and.w   \t0, \t0, #0xff000000           /* v30 = varying3_2 & 0xff000000 */
    and.w   \x5, \x5, #0xff000000           /* v20 = varying2_2 & 0xff000000 */
    eor.w   \t1, \t2, \x5                   /* v29 = v0 ^ v20 */
    eor.w   \t1, \t1, \t0, ror #16          /* v31 = v29 ^ (v30 ror 16) */
    eor.w   \t5, \t1, \t0                   /* v32 = v31 ^ v30 */
    eor.w   \x6, \x6, \x6, ror #2           /* v36 = v35 ^ (v35 ror 2) */
    and.w   \x0, \x0, #0xff000000           /* v40 = varying4_2 & 0xff000000 */
    eor.w   \t1, \t1, \t5, ror #8           /* v33 = v31 ^ (v32 ror 8) */
    and.w   \x1, \x1, #0x88888888           /* v5 = constant0_2 & 0x88888888 */
    eor.w   \x1, \x1, \x1, ror #1           /* v6 = v5 ^ (v5 ror 1) */
    eor.w   \t0, \t2, \t0                   /* v39 = v0 ^ v30 */
    and.w   \x2, \x2, #0x88888888           /* v70 = constant7_2 & 0x88888888 */
    eor.w   \t0, \t0, \x0, ror #16          /* v41 = v39 ^ (v40 ror 16) */
    eor.w   \t5, \x0, \t3, ror #16          /* v50 = v40 ^ (v49 ror 16) */
    and.w   \t4, \t4, #0x88888888           /* v53 = constant5_2 & 0x88888888 */
    eor.w   \x0, \x0, \t0                   /* v42 = v40 ^ v41 */
    eor.w   \t0, \t0, \x0, ror #8           /* v43 = v41 ^ (v42 ror 8) */
    eor.w   \t0, \t0, \x4                   /* v47 = v43 ^ v46 */
    eor.w   \t1, \t1, \x6                   /* v37 = v33 ^ v36 */
    eor.w   \x0, \t3, \t5                   /* v51 = v49 ^ v50 */
    eor.w   \t5, \t5, \x0, ror #8           /* v52 = v50 ^ (v51 ror 8) */
    ldr.w   \x0, [sp, #\varying + 88]       /* load varying6_2 */
    ldr.w   \x4, [sp, #\varying + 64]       /* load varying0_2 */
    ldr.w   \x6, [sp, #\constant + 72]      /* load constant2_2 */
    str.w   \t1, [sp, #\mask + 76]          /* store v37 */
    mov.w   \x7, \x7, ror #24               /* v74 = (varying7_2 ror 24) */
    and.w   \t1, \x4, #0xff000000           /* v1 = varying0_2 & 0xff000000 */
    eor.w   \x1, \x1, \x1, ror #2           /* v7 = v6 ^ (v6 ror 2) */
    mov.w   \x4, \x4, ror #24               /* v9 = (varying0_2 ror 24) */
    str.w   \x4, [sp, #\varying + 64]       /* store v9 */
    eor.w   \t4, \t4, \t4, ror #1           /* v54 = v53 ^ (v53 ror 1) */
    eor.w   \t4, \t4, \t4, ror #2           /* v55 = v54 ^ (v54 ror 2) */
    eor.w   \t5, \t5, \t4                   /* v56 = v52 ^ v55 */
    str.w   \t5, [sp, #\mask + 84]          /* store v56 */
    eor.w   \x4, \t2, \t1, ror #16          /* v2 = v0 ^ (v1 ror 16) */
    str.w   \t0, [sp, #\mask + 80]          /* store v47 */
    mov.w   \t0, \x0, ror #24               /* v66 = (varying6_2 ror 24) */
    ldr.w   \t4, [sp, #\varying + 68]       /* load varying1_2 */
    str.w   \x7, [sp, #\varying + 92]       /* store v74 */
    str.w   \t0, [sp, #\varying + 88]       /* store v66 */
    mov.w   \x7, \t4, ror #24               /* v19 = (varying1_2 ror 24) */
    and.w   \t4, \t4, #0xff000000           /* v11 = varying1_2 & 0xff000000 */
    eor.w   \t0, \t2, \t1                   /* v10 = v0 ^ v1 */
    eor.w   \t0, \t0, \t4, ror #16          /* v12 = v10 ^ (v11 ror 16) */
    eor.w   \t5, \t0, \t4                   /* v13 = v12 ^ v11 */
    eor.w   \t0, \t0, \t5, ror #8           /* v14 = v12 ^ (v13 ror 8) */
    eor.w   \t4, \t4, \x5, ror #16          /* v21 = v11 ^ (v20 ror 16) */
    str.w   \x7, [sp, #\varying + 68]       /* store v19 */
    and.w   \x3, \x3, #0x88888888           /* v15 = constant1_2 & 0x88888888 */
    eor.w   \x3, \x3, \x3, ror #1           /* v16 = v15 ^ (v15 ror 1) */
    eor.w   \x2, \x2, \x2, ror #1           /* v71 = v70 ^ (v70 ror 1) */
    and.w   \x0, \x0, #0xff000000           /* v58 = varying6_2 & 0xff000000 */
    eor.w   \x7, \x0, \t2, ror #16          /* v67 = v58 ^ (v0 ror 16) */
    eor.w   \t1, \x4, \t1                   /* v3 = v2 ^ v1 */
    eor.w   \x4, \x4, \t1, ror #8           /* v4 = v2 ^ (v3 ror 8) */
    eor.w   \x2, \x2, \x2, ror #2           /* v72 = v71 ^ (v71 ror 2) */
    eor.w   \x3, \x3, \x3, ror #2           /* v17 = v16 ^ (v16 ror 2) */
    eor.w   \t0, \t0, \x3                   /* v18 = v14 ^ v17 */
    eor.w   \x1, \x1, \x4                   /* v8 = v7 ^ v4 */
    eor.w   \t3, \t3, \x0, ror #16          /* v59 = v49 ^ (v58 ror 16) */
    eor.w   \x5, \t4, \x5                   /* v22 = v21 ^ v20 */
    eor.w   \x0, \x0, \t3                   /* v60 = v58 ^ v59 */
    eor.w   \t4, \t4, \x5, ror #8           /* v23 = v21 ^ (v22 ror 8) */
    eor.w   \t2, \t2, \x7                   /* v68 = v0 ^ v67 */
    eor.w   \t3, \t3, \x0, ror #8           /* v61 = v59 ^ (v60 ror 8) */
    ldr.w   \x0, [sp, #\constant + 88]      /* load constant6_2 */
    str.w   \x1, [sp, #\mask + 64]          /* store v8 */
    and.w   \x6, \x6, #0x88888888           /* v24 = constant2_2 & 0x88888888 */
    eor.w   \x6, \x6, \x6, ror #1           /* v25 = v24 ^ (v24 ror 1) */
    eor.w   \x6, \x6, \x6, ror #2           /* v26 = v25 ^ (v25 ror 2) */
    eor.w   \t4, \t4, \x6                   /* v27 = v23 ^ v26 */
    str.w   \t0, [sp, #\mask + 68]          /* store v18 */
    str.w   \t4, [sp, #\mask + 72]          /* store v27 */
    eor.w   \x7, \x7, \t2, ror #8           /* v69 = v67 ^ (v68 ror 8) */
    eor.w   \x7, \x7, \x2                   /* v73 = v69 ^ v72 */
    and.w   \x0, \x0, #0x88888888           /* v62 = constant6_2 & 0x88888888 */
    eor.w   \x0, \x0, \x0, ror #1           /* v63 = v62 ^ (v62 ror 1) */
    eor.w   \x0, \x0, \x0, ror #2           /* v64 = v63 ^ (v63 ror 2) */
    eor.w   \x0, \x0, \t3                   /* v65 = v64 ^ v61 */
    str.w   \x7, [sp, #\mask + 92]          /* store v73 */
    str.w   \x0, [sp, #\mask + 88]          /* store v65 */
    ldr.w   \x0, [sp, #\blank]              /* filler */
    ldr.w   \x0, [sp, #\constant + 36]      /* load constant1_1 */
    ldr.w   \x1, [sp, #\blank]              /* filler */
    ldr.w   \x1, [sp, #\constant + 44]      /* load constant3_1 */
    ldr.w   \x2, [sp, #\blank]              /* filler */
    ldr.w   \x2, [sp, #\varying + 36]       /* load varying1_1 */
    ldr.w   \x3, [sp, #\blank]              /* filler */
    ldr.w   \x3, [sp, #\varying + 60]       /* load varying7_1 */
    ldr.w   \x4, [sp, #\blank]              /* filler */
    ldr.w   \x4, [sp, #\varying + 56]       /* load varying6_1 */
    ldr.w   \x5, [sp, #\blank]              /* filler */
    ldr.w   \x5, [sp, #\constant + 56]      /* load constant6_1 */
    ldr.w   \x6, [sp, #\blank]              /* filler */
    ldr.w   \x6, [sp, #\varying + 44]       /* load varying3_1 */
    ldr.w   \x7, [sp, #\blank]              /* filler */
    ldr.w   \x7, [sp, #\varying + 40]       /* load varying2_1 */
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [sp, #\constant + 32]      /* load constant0_1 */
    mov.w   \t1, #0                         /* filler */
    eor.w   \t1, \t1, \t1, ror #1           /* filler */
    and.w   \t0, \t0, #0x88888888           /* v80 = constant0_1 & 0x88888888 */
    eor.w   \t0, \t0, \t0, ror #1           /* v81 = v80 ^ (v80 ror 1) */
    and.w   \x5, \x5, #0x88888888           /* v137 = constant6_1 & 0x88888888 */
    and.w   \t1, \x2, #0xff000000           /* v86 = varying1_1 & 0xff000000 */
    mov.w   \t2, #0                         /* filler */
    and.w   \t2, \x3, #0xff000000           /* v75 = varying7_1 & 0xff000000 */
    and.w   \x0, \x0, #0x88888888           /* v90 = constant1_1 & 0x88888888 */
    and.w   \x1, \x1, #0x88888888           /* v109 = constant3_1 & 0x88888888 */
    mov.w   \x3, \x3, ror #24               /* v149 = (varying7_1 ror 24) */
    mov.w   \t3, #0                         /* filler */
    mov.w   \t3, \x4, ror #24               /* v141 = (varying6_1 ror 24) */
    mov.w   \t4, #0                         /* filler */
    mov.w   \t4, \x6, ror #24               /* v113 = (varying3_1 ror 24) */
    str.w   sp, [sp, #\varying + 56]        /* filler */
    str.w   \t3, [sp, #\varying + 56]       /* store v141 */
    mov.w   \x2, \x2, ror #24               /* v94 = (varying1_1 ror 24) */
    ldr.w   \t3, [sp, #\varying + 32]       /* load varying0_1 */
    str.w   \x3, [sp, #\varying + 60]       /* store v149 */
    ldr.w   \x3, [sp, #\varying + 52]       /* load varying5_1 */
    str.w   \x2, [sp, #\varying + 36]       /* store v94 */
    ldr.w   \x2, [sp, #\constant + 48]      /* load constant4_1 */
    str.w   \t4, [sp, #\varying + 44]       /* store v113 */
    and.w   \t4, \t3, #0xff000000           /* v76 = varying0_1 & 0xff000000 */
    mov.w   \t5, #0                         /* filler */
    eor.w   \t5, \t2, \t4, ror #16          /* v77 = v75 ^ (v76 ror 16) */
    mov.w   \t3, \t3, ror #24               /* v84 = (varying0_1 ror 24) */
    str.w   \t3, [sp, #\varying + 32]       /* store v84 */
    eor.w   \t3, \t4, \t5                   /* v78 = v76 ^ v77 */
    eor.w   \t5, \t5, \t3, ror #8           /* v79 = v77 ^ (v78 ror 8) */
    mov.w   \t3, \x7, ror #24               /* v103 = (varying2_1 ror 24) */
    and.w   \x4, \x4, #0xff000000           /* v133 = varying6_1 & 0xff000000 */
    eor.w   \x0, \x0, \x0, ror #1           /* v91 = v90 ^ (v90 ror 1) */
    eor.w   \t4, \t2, \t4                   /* v85 = v75 ^ v76 */
    eor.w   \x1, \x1, \x1, ror #1           /* v110 = v109 ^ (v109 ror 1) */
    eor.w   \x0, \x0, \x0, ror #2           /* v92 = v91 ^ (v91 ror 2) */
    eor.w   \t4, \t4, \t1, ror #16          /* v87 = v85 ^ (v86 ror 16) */
    eor.w   \t0, \t0, \t0, ror #2           /* v82 = v81 ^ (v81 ror 2) */
    eor.w   \t0, \t0, \t5                   /* v83 = v82 ^ v79 */
    eor.w   \t5, \t1, \t4                   /* v88 = v86 ^ v87 */
    eor.w   \t4, \t4, \t5, ror #8           /* v89 = v87 ^ (v88 ror 8) */
    eor.w   \t4, \t4, \x0                   /* v93 = v89 ^ v92 */
    ldr.w   \x0, [sp, #\constant + 40]      /* load constant2_1 */
    str.w   \t4, [sp, #\mask + 36]          /* store v93 */
    and.w   \x2, \x2, #0x88888888           /* v119 = constant4_1 & 0x88888888 */
    and.w   \x7, \x7, #0xff000000           /* v95 = varying2_1 & 0xff000000 */
    eor.w   \t1, \t1, \x7, ror #16          /* v96 = v86 ^ (v95 ror 16) */
    eor.w   \t4, \x7, \t1                   /* v97 = v95 ^ v96 */
    eor.w   \x2, \x2, \x2, ror #1           /* v120 = v119 ^ (v119 ror 1) */
    and.w   \x6, \x6, #0xff000000           /* v105 = varying3_1 & 0xff000000 */
    eor.w   \x7, \x7, \t2                   /* v104 = v95 ^ v75 */
    eor.w   \x1, \x1, \x1, ror #2           /* v111 = v110 ^ (v110 ror 2) */
    and.w   \x0, \x0, #0x88888888           /* v99 = constant2_1 & 0x88888888 */
    eor.w   \x7, \x7, \x6, ror #16          /* v106 = v104 ^ (v105 ror 16) */
    eor.w   \t5, \x7, \x6                   /* v107 = v106 ^ v105 */
    eor.w   \x7, \x7, \t5, ror #8           /* v108 = v106 ^ (v107 ror 8) */
    eor.w   \x1, \x1, \x7                   /* v112 = v111 ^ v108 */
    eor.w   \x2, \x2, \x2, ror #2           /* v121 = v120 ^ (v120 ror 2) */
    ldr.w   \x7, [sp, #\constant + 60]      /* load constant7_1 */
    ldr.w   \t5, [sp, #\constant + 52]      /* load constant5_1 */
    str.w   \t3, [sp, #\varying + 40]       /* store v103 */
    str.w   \x1, [sp, #\mask + 44]          /* store v112 */
    eor.w   \x1, \x4, \t2, ror #16          /* v142 = v133 ^ (v75 ror 16) */
    and.w   \t3, \x3, #0xff000000           /* v124 = varying5_1 & 0xff000000 */
    eor.w   \x0, \x0, \x0, ror #1           /* v100 = v99 ^ (v99 ror 1) */
    eor.w   \x0, \x0, \x0, ror #2           /* v101 = v100 ^ (v100 ror 2) */
    eor.w   \x5, \x5, \x5, ror #1           /* v138 = v137 ^ (v137 ror 1) */
    and.w   \x7, \x7, #0x88888888           /* v145 = constant7_1 & 0x88888888 */
    eor.w   \x7, \x7, \x7, ror #1           /* v146 = v145 ^ (v145 ror 1) */
    eor.w   \x7, \x7, \x7, ror #2           /* v147 = v146 ^ (v146 ror 2) */
    eor.w   \t1, \t1, \t4, ror #8           /* v98 = v96 ^ (v97 ror 8) */
    eor.w   \t4, \t3, \x4, ror #16          /* v134 = v124 ^ (v133 ror 16) */
    mov.w   \x3, \x3, ror #24               /* v132 = (varying5_1 ror 24) */
    eor.w   \x4, \x4, \t4                   /* v135 = v133 ^ v134 */
    eor.w   \t4, \t4, \x4, ror #8           /* v136 = v134 ^ (v135 ror 8) */
    eor.w   \x5, \x5, \x5, ror #2           /* v139 = v138 ^ (v138 ror 2) */
    eor.w   \t4, \t4, \x5                   /* v140 = v136 ^ v139 */
    eor.w   \t1, \t1, \x0                   /* v102 = v98 ^ v101 */
    ldr.w   \x0, [sp, #\varying + 48]       /* load varying4_1 */
    str.w   \x3, [sp, #\varying + 52]       /* store v132 */
    and.w   \x3, \x0, #0xff000000           /* v115 = varying4_1 & 0xff000000 */
    eor.w   \x6, \t2, \x6                   /* v114 = v75 ^ v105 */
    eor.w   \x4, \x3, \t3, ror #16          /* v125 = v115 ^ (v124 ror 16) */
    eor.w   \t2, \x1, \t2                   /* v143 = v142 ^ v75 */
    eor.w   \x1, \x1, \t2, ror #8           /* v144 = v142 ^ (v143 ror 8) */
    eor.w   \x7, \x7, \x1                   /* v148 = v147 ^ v144 */
    mov.w   \x0, \x0, ror #24               /* v123 = (varying4_1 ror 24) */
    and.w   \t5, \t5, #0x88888888           /* v128 = constant5_1 & 0x88888888 */
    str.w   \x0, [sp, #\varying + 48]       /* store v123 */
    eor.w   \x6, \x6, \x3, ror #16          /* v116 = v114 ^ (v115 ror 16) */
    eor.w   \x3, \x3, \x6                   /* v117 = v115 ^ v116 */
    str.w   \t0, [sp, #\mask + 32]          /* store v83 */
    eor.w   \t3, \x4, \t3                   /* v126 = v125 ^ v124 */
    eor.w   \x4, \x4, \t3, ror #8           /* v127 = v125 ^ (v126 ror 8) */
    eor.w   \x6, \x6, \x3, ror #8           /* v118 = v116 ^ (v117 ror 8) */
    eor.w   \x2, \x2, \x6                   /* v122 = v121 ^ v118 */
    str.w   \x2, [sp, #\mask + 48]          /* store v122 */
    eor.w   \t5, \t5, \t5, ror #1           /* v129 = v128 ^ (v128 ror 1) */
    eor.w   \t5, \t5, \t5, ror #2           /* v130 = v129 ^ (v129 ror 2) */
    eor.w   \x4, \x4, \t5                   /* v131 = v127 ^ v130 */
    str.w   \t1, [sp, #\mask + 40]          /* store v102 */
    str.w   \x7, [sp, #\mask + 60]          /* store v148 */
    str.w   \x4, [sp, #\mask + 52]          /* store v131 */
    str.w   \t4, [sp, #\mask + 56]          /* store v140 */
    ldr.w   \x0, [sp, #\blank]              /* filler */
    ldr.w   \x0, [sp, #\varying + 16]       /* load varying4_0 */
    ldr.w   \x1, [sp, #\blank]              /* filler */
    ldr.w   \x1, [sp, #\varying + 28]       /* load varying7_0 */
    ldr.w   \x2, [sp, #\blank]              /* filler */
    ldr.w   \x2, [sp, #\varying + 4]        /* load varying1_0 */
    ldr.w   \x3, [sp, #\blank]              /* filler */
    ldr.w   \x3, [sp, #\varying + 0]        /* load varying0_0 */
    ldr.w   \x4, [sp, #\blank]              /* filler */
    ldr.w   \x4, [sp, #\varying + 24]       /* load varying6_0 */
    ldr.w   \x5, [sp, #\blank]              /* filler */
    ldr.w   \x5, [sp, #\constant + 4]       /* load constant1_0 */
    mov.w   \x6, #0                         /* filler */
    eor.w   \x6, \x6, \x6, ror #1           /* filler */
    and.w   \x6, \x1, #0xff000000           /* v150 = varying7_0 & 0xff000000 */
    mov.w   \x7, #0                         /* filler */
    and.w   \x7, \x3, #0xff000000           /* v151 = varying0_0 & 0xff000000 */
    mov.w   \t0, #0                         /* filler */
    and.w   \t0, \x2, #0xff000000           /* v161 = varying1_0 & 0xff000000 */
    mov.w   \t1, #0                         /* filler */
    eor.w   \t1, \x6, \x7, ror #16          /* v152 = v150 ^ (v151 ror 16) */
    mov.w   \t2, #0                         /* filler */
    eor.w   \t2, \x6, \x7                   /* v160 = v150 ^ v151 */
    eor.w   \t2, \t2, \t0, ror #16          /* v162 = v160 ^ (v161 ror 16) */
    and.w   \x5, \x5, #0x88888888           /* v165 = constant1_0 & 0x88888888 */
    mov.w   \x2, \x2, ror #24               /* v169 = (varying1_0 ror 24) */
    eor.w   \x7, \x7, \t1                   /* v153 = v151 ^ v152 */
    eor.w   \x5, \x5, \x5, ror #1           /* v166 = v165 ^ (v165 ror 1) */
    mov.w   \x3, \x3, ror #24               /* v159 = (varying0_0 ror 24) */
    mov.w   \x1, \x1, ror #24               /* v224 = (varying7_0 ror 24) */
    mov.w   \t3, #0                         /* filler */
    eor.w   \t3, \t2, \t0                   /* v163 = v162 ^ v161 */
    eor.w   \x5, \x5, \x5, ror #2           /* v167 = v166 ^ (v166 ror 2) */
    str.w   sp, [sp, #\varying + 4]         /* filler */
    str.w   \x2, [sp, #\varying + 4]        /* store v169 */
    eor.w   \t2, \t2, \t3, ror #8           /* v164 = v162 ^ (v163 ror 8) */
    eor.w   \t2, \t2, \x5                   /* v168 = v164 ^ v167 */
    mov.w   \x2, \x4, ror #24               /* v216 = (varying6_0 ror 24) */
    ldr.w   \x5, [sp, #\constant + 0]       /* load constant0_0 */
    ldr.w   \t3, [sp, #\constant + 20]      /* load constant5_0 */
    str.w   \t2, [sp, #\mask + 4]           /* store v168 */
    ldr.w   \t2, [sp, #\varying + 8]        /* load varying2_0 */
    ldr.w   \t4, [sp, #\blank]              /* filler */
    ldr.w   \t4, [sp, #\constant + 12]      /* load constant3_0 */
    ldr.w   \t5, [sp, #\blank]              /* filler */
    ldr.w   \t5, [sp, #\constant + 8]       /* load constant2_0 */
    str.w   \x3, [sp, #\varying + 0]        /* store v159 */
    eor.w   \t1, \t1, \x7, ror #8           /* v154 = v152 ^ (v153 ror 8) */
    and.w   \x3, \t2, #0xff000000           /* v170 = varying2_0 & 0xff000000 */
    and.w   \x5, \x5, #0x88888888           /* v155 = constant0_0 & 0x88888888 */
    eor.w   \x5, \x5, \x5, ror #1           /* v156 = v155 ^ (v155 ror 1) */
    eor.w   \x5, \x5, \x5, ror #2           /* v157 = v156 ^ (v156 ror 2) */
    eor.w   \t0, \t0, \x3, ror #16          /* v171 = v161 ^ (v170 ror 16) */
    eor.w   \x7, \x3, \t0                   /* v172 = v170 ^ v171 */
    eor.w   \t0, \t0, \x7, ror #8           /* v173 = v171 ^ (v172 ror 8) */
    and.w   \t5, \t5, #0x88888888           /* v174 = constant2_0 & 0x88888888 */
    eor.w   \t5, \t5, \t5, ror #1           /* v175 = v174 ^ (v174 ror 1) */
    mov.w   \t2, \t2, ror #24               /* v178 = (varying2_0 ror 24) */
    eor.w   \t5, \t5, \t5, ror #2           /* v176 = v175 ^ (v175 ror 2) */
    eor.w   \t5, \t5, \t0                   /* v177 = v176 ^ v173 */
    eor.w   \t1, \t1, \x5                   /* v158 = v154 ^ v157 */
    str.w   \t1, [sp, #\mask + 0]           /* store v158 */
    ldr.w   \x5, [sp, #\varying + 20]       /* load varying5_0 */
    ldr.w   \x7, [sp, #\constant + 24]      /* load constant6_0 */
    ldr.w   \t0, [sp, #\constant + 28]      /* load constant7_0 */
    ldr.w   \t1, [sp, #\constant + 16]      /* load constant4_0 */
    str.w   \x1, [sp, #\varying + 28]       /* store v224 */
    ldr.w   \x1, [sp, #\varying + 12]       /* load varying3_0 */
    str.w   \t2, [sp, #\varying + 8]        /* store v178 */
    and.w   \x7, \x7, #0x88888888           /* v212 = constant6_0 & 0x88888888 */
    mov.w   \t2, \x1, ror #24               /* v188 = (varying3_0 ror 24) */
    str.w   \t2, [sp, #\varying + 12]       /* store v188 */
    eor.w   \x3, \x3, \x6                   /* v179 = v170 ^ v150 */
    eor.w   \x7, \x7, \x7, ror #1           /* v213 = v212 ^ (v212 ror 1) */
    str.w   \x2, [sp, #\varying + 24]       /* store v216 */
    and.w   \t1, \t1, #0x88888888           /* v194 = constant4_0 & 0x88888888 */
    and.w   \x1, \x1, #0xff000000           /* v180 = varying3_0 & 0xff000000 */
    mov.w   \x2, \x0, ror #24               /* v198 = (varying4_0 ror 24) */
    eor.w   \x3, \x3, \x1, ror #16          /* v181 = v179 ^ (v180 ror 16) */
    eor.w   \t2, \x3, \x1                   /* v182 = v181 ^ v180 */
    eor.w   \x3, \x3, \t2, ror #8           /* v183 = v181 ^ (v182 ror 8) */
    str.w   \t5, [sp, #\mask + 8]           /* store v177 */
    and.w   \t0, \t0, #0x88888888           /* v220 = constant7_0 & 0x88888888 */
    and.w   \x4, \x4, #0xff000000           /* v208 = varying6_0 & 0xff000000 */
    eor.w   \x1, \x6, \x1                   /* v189 = v150 ^ v180 */
    and.w   \t4, \t4, #0x88888888           /* v184 = constant3_0 & 0x88888888 */
    eor.w   \t2, \x4, \x6, ror #16          /* v217 = v208 ^ (v150 ror 16) */
    and.w   \x0, \x0, #0xff000000           /* v190 = varying4_0 & 0xff000000 */
    eor.w   \t1, \t1, \t1, ror #1           /* v195 = v194 ^ (v194 ror 1) */
    eor.w   \x7, \x7, \x7, ror #2           /* v214 = v213 ^ (v213 ror 2) */
    and.w   \t3, \t3, #0x88888888           /* v203 = constant5_0 & 0x88888888 */
    and.w   \t5, \x5, #0xff000000           /* v199 = varying5_0 & 0xff000000 */
    eor.w   \t0, \t0, \t0, ror #1           /* v221 = v220 ^ (v220 ror 1) */
    eor.w   \t4, \t4, \t4, ror #1           /* v185 = v184 ^ (v184 ror 1) */
    eor.w   \t4, \t4, \t4, ror #2           /* v186 = v185 ^ (v185 ror 2) */
    eor.w   \x3, \x3, \t4                   /* v187 = v183 ^ v186 */
    str.w   \x3, [sp, #\mask + 12]          /* store v187 */
    eor.w   \t3, \t3, \t3, ror #1           /* v204 = v203 ^ (v203 ror 1) */
    eor.w   \t3, \t3, \t3, ror #2           /* v205 = v204 ^ (v204 ror 2) */
    eor.w   \x3, \x0, \t5, ror #16          /* v200 = v190 ^ (v199 ror 16) */
    eor.w   \t4, \t5, \x3                   /* v201 = v199 ^ v200 */
    eor.w   \t5, \t5, \x4, ror #16          /* v209 = v199 ^ (v208 ror 16) */
    eor.w   \x3, \x3, \t4, ror #8           /* v202 = v200 ^ (v201 ror 8) */
    eor.w   \x3, \x3, \t3                   /* v206 = v202 ^ v205 */
    eor.w   \t0, \t0, \t0, ror #2           /* v222 = v221 ^ (v221 ror 2) */
    eor.w   \x1, \x1, \x0, ror #16          /* v191 = v189 ^ (v190 ror 16) */
    eor.w   \x6, \t2, \x6                   /* v218 = v217 ^ v150 */
    eor.w   \t2, \t2, \x6, ror #8           /* v219 = v217 ^ (v218 ror 8) */
    eor.w   \x0, \x0, \x1                   /* v192 = v190 ^ v191 */
    eor.w   \t2, \t2, \t0                   /* v223 = v219 ^ v222 */
    eor.w   \x4, \x4, \t5                   /* v210 = v208 ^ v209 */
    eor.w   \t5, \t5, \x4, ror #8           /* v211 = v209 ^ (v210 ror 8) */
    eor.w   \t5, \t5, \x7                   /* v215 = v211 ^ v214 */
    str.w   \t2, [sp, #\mask + 28]          /* store v223 */
    mov.w   \x5, \x5, ror #24               /* v207 = (varying5_0 ror 24) */
    str.w   \x3, [sp, #\mask + 20]          /* store v206 */
    eor.w   \x1, \x1, \x0, ror #8           /* v193 = v191 ^ (v192 ror 8) */
    str.w   \x5, [sp, #\varying + 20]       /* store v207 */
    str.w   \t5, [sp, #\mask + 24]          /* store v215 */
    eor.w   \t1, \t1, \t1, ror #2           /* v196 = v195 ^ (v195 ror 2) */
    eor.w   \t1, \t1, \x1                   /* v197 = v196 ^ v193 */
    str.w   \t1, [sp, #\mask + 16]          /* store v197 */
    str.w   \x2, [sp, #\varying + 16]       /* store v198 */
.endm
