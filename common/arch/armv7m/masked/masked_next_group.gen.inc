/* MASKED_NEXT_GROUP: state = round 2's varying column for 8 blocks. Moves `varying` on to the next 8.
 * Generated from masked_next_group.slp by `allaes schedule masked_next_group.toml`. Do not edit.
 * 222 instructions: 135 gates, 21 copies, 41 loads, 25 stores; 223 cycles.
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
 * Destroys its other registers, and MASKED_NEXT_GROUP_SPILL bytes of stack from sp + spill. */
.equ MASKED_NEXT_GROUP_SPILL, 0
.macro MASKED_NEXT_GROUP x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, t5, mask, varying, constant, blank, spill=0
    ldr.w   \t3, [sp, #\blank]              /* filler */
    ldr.w   \t3, [sp, #\varying + 40]       /* load varying2_1 */
    ldr.w   \t2, [sp, #\blank]              /* filler */
    ldr.w   \t2, [sp, #\constant + 48]      /* load constant4_1 */
    ldr.w   \x2, [sp, #\blank]              /* filler */
    ldr.w   \x2, [sp, #\varying + 44]       /* load varying3_1 */
    ldr.w   \x1, [sp, #\blank]              /* filler */
    ldr.w   \x1, [sp, #\varying + 52]       /* load varying5_1 */
    ldr.w   \t1, [sp, #\blank]              /* filler */
    ldr.w   \t1, [sp, #\constant + 32]      /* load constant0_1 */
    ldr.w   \x4, [sp, #\blank]              /* filler */
    ldr.w   \x4, [sp, #\varying + 36]       /* load varying1_1 */
    ldr.w   \x3, [sp, #\blank]              /* filler */
    ldr.w   \x3, [sp, #\varying + 32]       /* load varying0_1 */
    ldr.w   \x7, [sp, #\blank]              /* filler */
    ldr.w   \x7, [sp, #\varying + 60]       /* load varying7_1 */
    ldr.w   \x6, [sp, #\blank]              /* filler */
    ldr.w   \x6, [sp, #\constant + 36]      /* load constant1_1 */
    mov.w   \x5, #0                         /* filler */
    eor.w   \x5, \x5, \x5, ror #1           /* filler */
    and.w   \x5, \x6, #0x88888888           /* v16 = constant1_1 & 0x88888888 */
    mov.w   \t5, #0                         /* filler */
    and.w   \t5, \t2, #0x88888888           /* v45 = constant4_1 & 0x88888888 */
    mov.w   \t2, \t3, ror #24               /* v29 = (varying2_1 ror 24) */
    mov.w   \x0, #0                         /* filler */
    and.w   \x0, \t3, #0xff000000           /* v21 = varying2_1 & 0xff000000 */
    str.w   sp, [sp, #\varying + 40]        /* filler */
    str.w   \t2, [sp, #\varying + 40]       /* store v29 */
    mov.w   \x6, \x7, ror #24               /* v74 = (varying7_1 ror 24) */
    str.w   \x6, [sp, #\varying + 60]       /* store v74 */
    mov.w   \t2, \x3, ror #24               /* v10 = (varying0_1 ror 24) */
    str.w   \t2, [sp, #\varying + 32]       /* store v10 */
    mov.w   \t4, #0                         /* filler */
    and.w   \t4, \x4, #0xff000000           /* v11 = varying1_1 & 0xff000000 */
    eor.w   \t3, \t4, \t4, ror #8           /* v12 = v11 ^ (v11 ror 8) */
    eor.w   \x6, \x0, \x0, ror #8           /* v22 = v21 ^ (v21 ror 8) */
    and.w   \t2, \t1, #0x88888888           /* v6 = constant0_1 & 0x88888888 */
    mov.w   \t0, #0                         /* filler */
    mov.w   \t0, \x4, ror #24               /* v20 = (varying1_1 ror 24) */
    eor.w   \x4, \t3, \x0, ror #8           /* v23 = v12 ^ (v21 ror 8) */
    and.w   \t1, \x3, #0xff000000           /* v2 = varying0_1 & 0xff000000 */
    eor.w   \x0, \t1, \t1, ror #8           /* v3 = v2 ^ (v2 ror 8) */
    and.w   \x7, \x7, #0xff000000           /* v0 = varying7_1 & 0xff000000 */
    str.w   \t0, [sp, #\varying + 36]       /* store v20 */
    eor.w   \t2, \t2, \t2, ror #1           /* v7 = v6 ^ (v6 ror 1) */
    eor.w   \x3, \x7, \x7, ror #8           /* v1 = v0 ^ (v0 ror 8) */
    eor.w   \t0, \x3, \t1, ror #8           /* v4 = v1 ^ (v2 ror 8) */
    mov.w   \t1, \x1, ror #24               /* v58 = (varying5_1 ror 24) */
    eor.w   \t0, \t0, \x0, ror #16          /* v5 = v4 ^ (v3 ror 16) */
    eor.w   \t5, \t5, \t5, ror #1           /* v46 = v45 ^ (v45 ror 1) */
    eor.w   \x4, \x4, \x6, ror #16          /* v24 = v23 ^ (v22 ror 16) */
    eor.w   \t5, \t5, \t5, ror #2           /* v47 = v46 ^ (v46 ror 2) */
    eor.w   \t2, \t2, \t2, ror #2           /* v8 = v7 ^ (v7 ror 2) */
    eor.w   \t4, \x0, \t4, ror #8           /* v13 = v3 ^ (v11 ror 8) */
    eor.w   \t4, \t4, \t3, ror #16          /* v14 = v13 ^ (v12 ror 16) */
    eor.w   \x0, \t4, \x3                   /* v15 = v14 ^ v1 */
    eor.w   \t2, \t2, \t0                   /* v9 = v8 ^ v5 */
    mov.w   \t3, \x2, ror #24               /* v39 = (varying3_1 ror 24) */
    ldr.w   \t0, [sp, #\varying + 48]       /* load varying4_1 */
    ldr.w   \t4, [sp, #\constant + 44]      /* load constant3_1 */
    str.w   \t3, [sp, #\varying + 44]       /* store v39 */
    and.w   \x2, \x2, #0xff000000           /* v30 = varying3_1 & 0xff000000 */
    eor.w   \x6, \x6, \x2, ror #8           /* v32 = v22 ^ (v30 ror 8) */
    eor.w   \x2, \x2, \x2, ror #8           /* v31 = v30 ^ (v30 ror 8) */
    str.w   \t1, [sp, #\varying + 52]       /* store v58 */
    eor.w   \x5, \x5, \x5, ror #1           /* v17 = v16 ^ (v16 ror 1) */
    eor.w   \x5, \x5, \x5, ror #2           /* v18 = v17 ^ (v17 ror 2) */
    eor.w   \t1, \x5, \x0                   /* v19 = v18 ^ v15 */
    and.w   \x5, \t0, #0xff000000           /* v40 = varying4_1 & 0xff000000 */
    eor.w   \t3, \x5, \x5, ror #8           /* v41 = v40 ^ (v40 ror 8) */
    eor.w   \x5, \x2, \x5, ror #8           /* v42 = v31 ^ (v40 ror 8) */
    eor.w   \x0, \x5, \t3, ror #16          /* v43 = v42 ^ (v41 ror 16) */
    and.w   \x1, \x1, #0xff000000           /* v50 = varying5_1 & 0xff000000 */
    eor.w   \t3, \t3, \x1, ror #8           /* v52 = v41 ^ (v50 ror 8) */
    mov.w   \t0, \t0, ror #24               /* v49 = (varying4_1 ror 24) */
    eor.w   \x1, \x1, \x1, ror #8           /* v51 = v50 ^ (v50 ror 8) */
    eor.w   \t3, \t3, \x1, ror #16          /* v53 = v52 ^ (v51 ror 16) */
    eor.w   \x0, \x3, \x0                   /* v44 = v1 ^ v43 */
    eor.w   \x2, \x6, \x2, ror #16          /* v33 = v32 ^ (v31 ror 16) */
    eor.w   \x5, \x2, \x3                   /* v34 = v33 ^ v1 */
    str.w   \t0, [sp, #\varying + 48]       /* store v49 */
    and.w   \x6, \t4, #0x88888888           /* v35 = constant3_1 & 0x88888888 */
    eor.w   \x0, \x0, \t5                   /* v48 = v44 ^ v47 */
    eor.w   \t4, \x6, \x6, ror #1           /* v36 = v35 ^ (v35 ror 1) */
    ldr.w   \t5, [sp, #\varying + 56]       /* load varying6_1 */
    ldr.w   \x6, [sp, #\constant + 56]      /* load constant6_1 */
    ldr.w   \x2, [sp, #\constant + 52]      /* load constant5_1 */
    str.w   \t2, [sp, #\mask + 0]           /* store v9 */
    mov.w   \t2, \t5, ror #24               /* v67 = (varying6_1 ror 24) */
    str.w   \t2, [sp, #\varying + 56]       /* store v67 */
    ldr.w   \t0, [sp, #\constant + 40]      /* load constant2_1 */
    str.w   \t1, [sp, #\mask + 4]           /* store v19 */
    and.w   \t1, \t0, #0x88888888           /* v25 = constant2_1 & 0x88888888 */
    and.w   \t5, \t5, #0xff000000           /* v59 = varying6_1 & 0xff000000 */
    eor.w   \t2, \t4, \t4, ror #2           /* v37 = v36 ^ (v36 ror 2) */
    eor.w   \t0, \x5, \t2                   /* v38 = v34 ^ v37 */
    eor.w   \t2, \t5, \t5, ror #8           /* v60 = v59 ^ (v59 ror 8) */
    str.w   \t0, [sp, #\mask + 12]          /* store v38 */
    eor.w   \x5, \t1, \t1, ror #1           /* v26 = v25 ^ (v25 ror 1) */
    eor.w   \x5, \x5, \x5, ror #2           /* v27 = v26 ^ (v26 ror 2) */
    eor.w   \t1, \x5, \x4                   /* v28 = v27 ^ v24 */
    and.w   \t0, \x6, #0x88888888           /* v63 = constant6_1 & 0x88888888 */
    eor.w   \x4, \t0, \t0, ror #1           /* v64 = v63 ^ (v63 ror 1) */
    eor.w   \t0, \t2, \x7, ror #8           /* v68 = v60 ^ (v0 ror 8) */
    eor.w   \t0, \t0, \x3, ror #16          /* v69 = v68 ^ (v1 ror 16) */
    ldr.w   \x6, [sp, #\varying + 4]        /* load varying1_0 */
    ldr.w   \x7, [sp, #\varying + 16]       /* load varying4_0 */
    ldr.w   \x3, [sp, #\varying + 8]        /* load varying2_0 */
    str.w   \t1, [sp, #\mask + 8]           /* store v28 */
    eor.w   \t1, \x1, \t5, ror #8           /* v61 = v51 ^ (v59 ror 8) */
    and.w   \t5, \x6, #0xff000000           /* v86 = varying1_0 & 0xff000000 */
    eor.w   \x1, \t5, \t5, ror #8           /* v87 = v86 ^ (v86 ror 8) */
    mov.w   \x5, \x6, ror #24               /* v95 = (varying1_0 ror 24) */
    str.w   \x0, [sp, #\mask + 16]          /* store v48 */
    mov.w   \x0, \x3, ror #24               /* v104 = (varying2_0 ror 24) */
    ldr.w   \t4, [sp, #\constant + 8]       /* load constant2_0 */
    ldr.w   \x6, [sp, #\constant + 60]      /* load constant7_1 */
    str.w   \x0, [sp, #\varying + 8]        /* store v104 */
    and.w   \x2, \x2, #0x88888888           /* v54 = constant5_1 & 0x88888888 */
    str.w   \x5, [sp, #\varying + 4]        /* store v95 */
    and.w   \x0, \x6, #0x88888888           /* v70 = constant7_1 & 0x88888888 */
    eor.w   \x2, \x2, \x2, ror #1           /* v55 = v54 ^ (v54 ror 1) */
    eor.w   \x2, \x2, \x2, ror #2           /* v56 = v55 ^ (v55 ror 2) */
    eor.w   \x5, \x4, \x4, ror #2           /* v65 = v64 ^ (v64 ror 2) */
    eor.w   \x2, \x2, \t3                   /* v57 = v56 ^ v53 */
    ldr.w   \x4, [sp, #\constant + 16]      /* load constant4_0 */
    ldr.w   \x6, [sp, #\varying + 28]       /* load varying7_0 */
    ldr.w   \t3, [sp, #\varying + 0]        /* load varying0_0 */
    str.w   \x2, [sp, #\mask + 20]          /* store v57 */
    and.w   \x2, \t4, #0x88888888           /* v100 = constant2_0 & 0x88888888 */
    eor.w   \x2, \x2, \x2, ror #1           /* v101 = v100 ^ (v100 ror 1) */
    eor.w   \x2, \x2, \x2, ror #2           /* v102 = v101 ^ (v101 ror 2) */
    eor.w   \t2, \t1, \t2, ror #16          /* v62 = v61 ^ (v60 ror 16) */
    mov.w   \t1, \x6, ror #24               /* v149 = (varying7_0 ror 24) */
    str.w   \t1, [sp, #\varying + 28]       /* store v149 */
    mov.w   \t4, \t3, ror #24               /* v85 = (varying0_0 ror 24) */
    mov.w   \t1, \x7, ror #24               /* v124 = (varying4_0 ror 24) */
    str.w   \t1, [sp, #\varying + 16]       /* store v124 */
    and.w   \t3, \t3, #0xff000000           /* v77 = varying0_0 & 0xff000000 */
    str.w   \t4, [sp, #\varying + 0]        /* store v85 */
    eor.w   \x0, \x0, \x0, ror #1           /* v71 = v70 ^ (v70 ror 1) */
    eor.w   \x0, \x0, \x0, ror #2           /* v72 = v71 ^ (v71 ror 2) */
    eor.w   \x0, \x0, \t0                   /* v73 = v72 ^ v69 */
    and.w   \x3, \x3, #0xff000000           /* v96 = varying2_0 & 0xff000000 */
    eor.w   \t0, \x3, \x3, ror #8           /* v97 = v96 ^ (v96 ror 8) */
    eor.w   \t4, \x1, \x3, ror #8           /* v98 = v87 ^ (v96 ror 8) */
    eor.w   \t4, \t4, \t0, ror #16          /* v99 = v98 ^ (v97 ror 16) */
    eor.w   \x5, \x5, \t2                   /* v66 = v65 ^ v62 */
    ldr.w   \x3, [sp, #\varying + 20]       /* load varying5_0 */
    ldr.w   \t1, [sp, #\varying + 12]       /* load varying3_0 */
    str.w   \x5, [sp, #\mask + 24]          /* store v66 */
    and.w   \x5, \x6, #0xff000000           /* v75 = varying7_0 & 0xff000000 */
    eor.w   \t2, \x5, \x5, ror #8           /* v76 = v75 ^ (v75 ror 8) */
    and.w   \x4, \x4, #0x88888888           /* v120 = constant4_0 & 0x88888888 */
    eor.w   \x6, \x4, \x4, ror #1           /* v121 = v120 ^ (v120 ror 1) */
    eor.w   \x4, \t2, \t3, ror #8           /* v79 = v76 ^ (v77 ror 8) */
    eor.w   \x6, \x6, \x6, ror #2           /* v122 = v121 ^ (v121 ror 2) */
    eor.w   \t3, \t3, \t3, ror #8           /* v78 = v77 ^ (v77 ror 8) */
    eor.w   \t5, \t3, \t5, ror #8           /* v88 = v78 ^ (v86 ror 8) */
    eor.w   \t5, \t5, \x1, ror #16          /* v89 = v88 ^ (v87 ror 16) */
    eor.w   \x1, \x4, \t3, ror #16          /* v80 = v79 ^ (v78 ror 16) */
    and.w   \t3, \t1, #0xff000000           /* v105 = varying3_0 & 0xff000000 */
    and.w   \x7, \x7, #0xff000000           /* v115 = varying4_0 & 0xff000000 */
    str.w   \x0, [sp, #\mask + 28]          /* store v73 */
    eor.w   \x0, \t3, \t3, ror #8           /* v106 = v105 ^ (v105 ror 8) */
    eor.w   \x4, \x0, \x7, ror #8           /* v117 = v106 ^ (v115 ror 8) */
    eor.w   \x7, \x7, \x7, ror #8           /* v116 = v115 ^ (v115 ror 8) */
    eor.w   \x4, \x4, \x7, ror #16          /* v118 = v117 ^ (v116 ror 16) */
    eor.w   \x4, \x4, \t2                   /* v119 = v118 ^ v76 */
    eor.w   \x4, \x6, \x4                   /* v123 = v122 ^ v119 */
    eor.w   \x2, \t4, \x2                   /* v103 = v99 ^ v102 */
    eor.w   \t0, \t0, \t3, ror #8           /* v107 = v97 ^ (v105 ror 8) */
    mov.w   \t3, \x3, ror #24               /* v133 = (varying5_0 ror 24) */
    ldr.w   \x6, [sp, #\constant + 20]      /* load constant5_0 */
    ldr.w   \t4, [sp, #\varying + 24]       /* load varying6_0 */
    str.w   \t3, [sp, #\varying + 20]       /* store v133 */
    mov.w   \t1, \t1, ror #24               /* v114 = (varying3_0 ror 24) */
    str.w   \t1, [sp, #\varying + 12]       /* store v114 */
    eor.w   \t3, \t0, \x0, ror #16          /* v108 = v107 ^ (v106 ror 16) */
    and.w   \x0, \x3, #0xff000000           /* v125 = varying5_0 & 0xff000000 */
    eor.w   \t3, \t2, \t3                   /* v109 = v76 ^ v108 */
    eor.w   \t5, \t5, \t2                   /* v90 = v89 ^ v76 */
    and.w   \t1, \x6, #0x88888888           /* v129 = constant5_0 & 0x88888888 */
    eor.w   \x7, \x7, \x0, ror #8           /* v127 = v116 ^ (v125 ror 8) */
    eor.w   \x3, \x0, \x0, ror #8           /* v126 = v125 ^ (v125 ror 8) */
    eor.w   \x0, \x7, \x3, ror #16          /* v128 = v127 ^ (v126 ror 16) */
    mov.w   \x6, \t4, ror #24               /* v142 = (varying6_0 ror 24) */
    eor.w   \t1, \t1, \t1, ror #1           /* v130 = v129 ^ (v129 ror 1) */
    eor.w   \t1, \t1, \t1, ror #2           /* v131 = v130 ^ (v130 ror 2) */
    and.w   \t4, \t4, #0xff000000           /* v134 = varying6_0 & 0xff000000 */
    eor.w   \x3, \x3, \t4, ror #8           /* v136 = v126 ^ (v134 ror 8) */
    eor.w   \x7, \t4, \t4, ror #8           /* v135 = v134 ^ (v134 ror 8) */
    eor.w   \x3, \x3, \x7, ror #16          /* v137 = v136 ^ (v135 ror 16) */
    eor.w   \t0, \x7, \x5, ror #8           /* v143 = v135 ^ (v75 ror 8) */
    eor.w   \x7, \t0, \t2, ror #16          /* v144 = v143 ^ (v76 ror 16) */
    eor.w   \x5, \t1, \x0                   /* v132 = v131 ^ v128 */
    ldr.w   \t2, [sp, #\constant + 12]      /* load constant3_0 */
    ldr.w   \x0, [sp, #\constant + 28]      /* load constant7_0 */
    ldr.w   \t1, [sp, #\constant + 4]       /* load constant1_0 */
    ldr.w   \t0, [sp, #\constant + 0]       /* load constant0_0 */
    ldr.w   \t4, [sp, #\constant + 24]      /* load constant6_0 */
    str.w   \x6, [sp, #\varying + 24]       /* store v142 */
    and.w   \t2, \t2, #0x88888888           /* v110 = constant3_0 & 0x88888888 */
    eor.w   \t2, \t2, \t2, ror #1           /* v111 = v110 ^ (v110 ror 1) */
    and.w   \t1, \t1, #0x88888888           /* v91 = constant1_0 & 0x88888888 */
    and.w   \t4, \t4, #0x88888888           /* v138 = constant6_0 & 0x88888888 */
    eor.w   \t4, \t4, \t4, ror #1           /* v139 = v138 ^ (v138 ror 1) */
    and.w   \t0, \t0, #0x88888888           /* v81 = constant0_0 & 0x88888888 */
    eor.w   \t0, \t0, \t0, ror #1           /* v82 = v81 ^ (v81 ror 1) */
    eor.w   \t0, \t0, \t0, ror #2           /* v83 = v82 ^ (v82 ror 2) */
    eor.w   \t4, \t4, \t4, ror #2           /* v140 = v139 ^ (v139 ror 2) */
    eor.w   \x6, \x3, \t4                   /* v141 = v137 ^ v140 */
    and.w   \t4, \x0, #0x88888888           /* v145 = constant7_0 & 0x88888888 */
    eor.w   \x0, \t0, \x1                   /* v84 = v83 ^ v80 */
    eor.w   \t4, \t4, \t4, ror #1           /* v146 = v145 ^ (v145 ror 1) */
    eor.w   \t4, \t4, \t4, ror #2           /* v147 = v146 ^ (v146 ror 2) */
    eor.w   \x7, \x7, \t4                   /* v148 = v144 ^ v147 */
    eor.w   \t4, \t1, \t1, ror #1           /* v92 = v91 ^ (v91 ror 1) */
    eor.w   \t2, \t2, \t2, ror #2           /* v112 = v111 ^ (v111 ror 2) */
    eor.w   \x3, \t3, \t2                   /* v113 = v109 ^ v112 */
    eor.w   \t4, \t4, \t4, ror #2           /* v93 = v92 ^ (v92 ror 2) */
    eor.w   \x1, \t5, \t4                   /* v94 = v90 ^ v93 */
.endm
