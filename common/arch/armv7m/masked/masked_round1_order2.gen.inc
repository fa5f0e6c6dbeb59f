/* MASKED_ROUND1: state = MixColumns(state) ^ key, in phase 1.
 * Generated from masked_round1_order2.slp by `allaes schedule masked_round1.toml`. Do not edit.
 * 363 instructions: 264 gates, 0 copies, 72 loads, 27 stores; 367 cycles.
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
 * Destroys its other registers, and MASKED_ROUND1_SPILL bytes of stack from sp + spill. */
.equ MASKED_ROUND1_SPILL, 0
.macro MASKED_ROUND1 x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, mask, next_mask, base, key, blank, spill=0
    ldr.w   \x0, [sp, #\blank]              /* filler */
    ldr.w   \x0, [sp, #\mask + 0]           /* load x0_0 */
    ldr.w   \x1, [sp, #\blank]              /* filler */
    ldr.w   \x1, [sp, #\mask + 16]          /* load x4_0 */
    ldr.w   \x2, [sp, #\blank]              /* filler */
    ldr.w   \x2, [\base, #\key + 0]         /* load key0_0 */
    ldr.w   \x3, [sp, #\blank]              /* filler */
    ldr.w   \x3, [sp, #\mask + 28]          /* load x7_0 */
    ldr.w   \x4, [sp, #\blank]              /* filler */
    ldr.w   \x4, [sp, #\mask + 20]          /* load x5_0 */
    ldr.w   \x5, [sp, #\blank]              /* filler */
    ldr.w   \x5, [\base, #\key + 4]         /* load key1_0 */
    ldr.w   \x6, [sp, #\blank]              /* filler */
    ldr.w   \x6, [sp, #\mask + 4]           /* load x1_0 */
    ldr.w   \x7, [sp, #\blank]              /* filler */
    ldr.w   \x7, [sp, #\mask + 12]          /* load x3_0 */
    eor.w   \t0, \base, \base, ror #1       /* filler */
    and.w   \t0, \x1, #0x33333333           /* v43 = x4_0 & 0x33333333 */
    eor.w   \t1, \base, \base, ror #1       /* filler */
    and.w   \t1, \x1, #0xcccccccc           /* v45 = x4_0 & 0xcccccccc */
    eor.w   \t2, \base, \base, ror #1       /* filler */
    eor.w   \t2, \x3, \x7                   /* v42 = x7_0 ^ x3_0 */
    eor.w   \t2, \t2, \t0, ror #14          /* v44 = v42 ^ (v43 ror 14) */
    eor.w   \t2, \t2, \t1, ror #18          /* v46 = v44 ^ (v45 ror 18) */
    and.w   \t0, \x6, #0x33333333           /* v11 = x1_0 & 0x33333333 */
    eor.w   \t1, \x3, \x0                   /* v10 = x7_0 ^ x0_0 */
    eor.w   \t1, \t1, \t0, ror #14          /* v12 = v10 ^ (v11 ror 14) */
    and.w   \t0, \x4, #0x33333333           /* v53 = x5_0 & 0x33333333 */
    eor.w   \t3, \base, \base, ror #1       /* filler */
    eor.w   \t3, \t2, \x1                   /* v47 = v46 ^ x4_0 */
    eor.w   \t4, \base, \base, ror #1       /* filler */
    and.w   \t4, \t3, #0x11111111           /* v48 = v47 & 0x11111111 */
    eor.w   \x1, \x1, \t0, ror #14          /* v54 = x4_0 ^ (v53 ror 14) */
    and.w   \t0, \x6, #0xcccccccc           /* v13 = x1_0 & 0xcccccccc */
    eor.w   \t2, \t2, \t4, ror #5           /* v49 = v46 ^ (v48 ror 5) */
    eor.w   \t1, \t1, \t0, ror #18          /* v14 = v12 ^ (v13 ror 18) */
    eor.w   \t0, \t1, \x6                   /* v15 = v14 ^ x1_0 */
    and.w   \t4, \t0, #0x11111111           /* v16 = v15 & 0x11111111 */
    eor.w   \t1, \t1, \t4, ror #5           /* v17 = v14 ^ (v16 ror 5) */
    and.w   \t0, \t0, #0xeeeeeeee           /* v18 = v15 & 0xeeeeeeee */
    eor.w   \t1, \t1, \t0, ror #9           /* v19 = v17 ^ (v18 ror 9) */
    eor.w   \t1, \t1, \x5                   /* v20 = v19 ^ key1_0 */
    and.w   \x5, \x4, #0xcccccccc           /* v55 = x5_0 & 0xcccccccc */
    eor.w   \x1, \x1, \x5, ror #18          /* v56 = v54 ^ (v55 ror 18) */
    eor.w   \x5, \x1, \x4                   /* v57 = v56 ^ x5_0 */
    and.w   \t0, \x5, #0x11111111           /* v58 = v57 & 0x11111111 */
    and.w   \t4, \x0, #0xcccccccc           /* v2 = x0_0 & 0xcccccccc */
    str.w   sp, [sp, #\mask + 4]            /* filler */
    str.w   \t1, [sp, #\mask + 4]           /* store v20 */
    and.w   \t3, \t3, #0xeeeeeeee           /* v50 = v47 & 0xeeeeeeee */
    and.w   \t1, \x0, #0x33333333           /* v0 = x0_0 & 0x33333333 */
    eor.w   \t1, \x3, \t1, ror #14          /* v1 = x7_0 ^ (v0 ror 14) */
    eor.w   \t1, \t1, \t4, ror #18          /* v3 = v1 ^ (v2 ror 18) */
    eor.w   \x0, \t1, \x0                   /* v4 = v3 ^ x0_0 */
    and.w   \t4, \x0, #0xeeeeeeee           /* v7 = v4 & 0xeeeeeeee */
    and.w   \x0, \x0, #0x11111111           /* v5 = v4 & 0x11111111 */
    eor.w   \t1, \t1, \x0, ror #5           /* v6 = v3 ^ (v5 ror 5) */
    eor.w   \t1, \t1, \t4, ror #9           /* v8 = v6 ^ (v7 ror 9) */
    eor.w   \x1, \x1, \t0, ror #5           /* v59 = v56 ^ (v58 ror 5) */
    eor.w   \x2, \x2, \t1                   /* v9 = key0_0 ^ v8 */
    ldr.w   \x0, [\base, #\key + 20]        /* load key5_0 */
    ldr.w   \t0, [sp, #\mask + 8]           /* load x2_0 */
    ldr.w   \t1, [sp, #\mask + 24]          /* load x6_0 */
    str.w   \x2, [sp, #\mask + 0]           /* store v9 */
    and.w   \x2, \t1, #0x33333333           /* v63 = x6_0 & 0x33333333 */
    eor.w   \x4, \x4, \x2, ror #14          /* v64 = x5_0 ^ (v63 ror 14) */
    and.w   \x2, \x3, #0x33333333           /* v73 = x7_0 & 0x33333333 */
    and.w   \t4, \t0, #0x33333333           /* v21 = x2_0 & 0x33333333 */
    eor.w   \x6, \x6, \t4, ror #14          /* v22 = x1_0 ^ (v21 ror 14) */
    and.w   \x5, \x5, #0xeeeeeeee           /* v60 = v57 & 0xeeeeeeee */
    eor.w   \x2, \t1, \x2, ror #14          /* v74 = x6_0 ^ (v73 ror 14) */
    and.w   \t4, \x3, #0xcccccccc           /* v75 = x7_0 & 0xcccccccc */
    eor.w   \x2, \x2, \t4, ror #18          /* v76 = v74 ^ (v75 ror 18) */
    and.w   \t4, \x7, #0x33333333           /* v32 = x3_0 & 0x33333333 */
    eor.w   \x1, \x1, \x5, ror #9           /* v61 = v59 ^ (v60 ror 9) */
    eor.w   \x1, \x1, \x0                   /* v62 = v61 ^ key5_0 */
    and.w   \x0, \t0, #0xcccccccc           /* v23 = x2_0 & 0xcccccccc */
    eor.w   \x6, \x6, \x0, ror #18          /* v24 = v22 ^ (v23 ror 18) */
    and.w   \x0, \t1, #0xcccccccc           /* v65 = x6_0 & 0xcccccccc */
    eor.w   \x4, \x4, \x0, ror #18          /* v66 = v64 ^ (v65 ror 18) */
    eor.w   \t1, \x4, \t1                   /* v67 = v66 ^ x6_0 */
    eor.w   \x0, \x3, \x2                   /* v77 = x7_0 ^ v76 */
    eor.w   \x3, \x3, \t0                   /* v31 = x7_0 ^ x2_0 */
    eor.w   \x3, \x3, \t4, ror #14          /* v33 = v31 ^ (v32 ror 14) */
    and.w   \x5, \x7, #0xcccccccc           /* v34 = x3_0 & 0xcccccccc */
    eor.w   \x3, \x3, \x5, ror #18          /* v35 = v33 ^ (v34 ror 18) */
    eor.w   \x7, \x7, \x3                   /* v36 = x3_0 ^ v35 */
    and.w   \x5, \x7, #0x11111111           /* v37 = v36 & 0x11111111 */
    eor.w   \x3, \x3, \x5, ror #5           /* v38 = v35 ^ (v37 ror 5) */
    and.w   \x7, \x7, #0xeeeeeeee           /* v39 = v36 & 0xeeeeeeee */
    and.w   \x5, \x0, #0x11111111           /* v78 = v77 & 0x11111111 */
    eor.w   \x3, \x3, \x7, ror #9           /* v40 = v38 ^ (v39 ror 9) */
    and.w   \x7, \t1, #0x11111111           /* v68 = v67 & 0x11111111 */
    eor.w   \x4, \x4, \x7, ror #5           /* v69 = v66 ^ (v68 ror 5) */
    ldr.w   \x7, [\base, #\key + 24]        /* load key6_0 */
    ldr.w   \t4, [\base, #\key + 28]        /* load key7_0 */
    eor.w   \t0, \t0, \x6                   /* v25 = x2_0 ^ v24 */
    eor.w   \t2, \t2, \t3, ror #9           /* v51 = v49 ^ (v50 ror 9) */
    and.w   \x0, \x0, #0xeeeeeeee           /* v80 = v77 & 0xeeeeeeee */
    eor.w   \x2, \x2, \x5, ror #5           /* v79 = v76 ^ (v78 ror 5) */
    ldr.w   \x5, [\base, #\key + 12]        /* load key3_0 */
    ldr.w   \t3, [\base, #\key + 16]        /* load key4_0 */
    str.w   \x1, [sp, #\mask + 20]          /* store v62 */
    eor.w   \t2, \t2, \t3                   /* v52 = v51 ^ key4_0 */
    eor.w   \x2, \x2, \x0, ror #9           /* v81 = v79 ^ (v80 ror 9) */
    eor.w   \x2, \x2, \t4                   /* v82 = v81 ^ key7_0 */
    eor.w   \x3, \x3, \x5                   /* v41 = v40 ^ key3_0 */
    str.w   \t2, [sp, #\mask + 16]          /* store v52 */
    and.w   \x0, \t0, #0x11111111           /* v26 = v25 & 0x11111111 */
    ldr.w   \x1, [\base, #\key + 8]         /* load key2_0 */
    str.w   \x3, [sp, #\mask + 12]          /* store v41 */
    and.w   \t0, \t0, #0xeeeeeeee           /* v28 = v25 & 0xeeeeeeee */
    str.w   \x2, [sp, #\mask + 28]          /* store v82 */
    and.w   \t1, \t1, #0xeeeeeeee           /* v70 = v67 & 0xeeeeeeee */
    eor.w   \x4, \x4, \t1, ror #9           /* v71 = v69 ^ (v70 ror 9) */
    eor.w   \x7, \x7, \x4                   /* v72 = key6_0 ^ v71 */
    str.w   \x7, [sp, #\mask + 24]          /* store v72 */
    eor.w   \x6, \x6, \x0, ror #5           /* v27 = v24 ^ (v26 ror 5) */
    eor.w   \x6, \x6, \t0, ror #9           /* v29 = v27 ^ (v28 ror 9) */
    eor.w   \x1, \x1, \x6                   /* v30 = key2_0 ^ v29 */
    str.w   \x1, [sp, #\mask + 8]           /* store v30 */
    ldr.w   \x0, [sp, #\blank]              /* filler */
    ldr.w   \x0, [sp, #\mask + 32]          /* load x0_1 */
    ldr.w   \x1, [sp, #\blank]              /* filler */
    ldr.w   \x1, [\base, #\key + 36]        /* load key1_1 */
    ldr.w   \x2, [sp, #\blank]              /* filler */
    ldr.w   \x2, [sp, #\mask + 60]          /* load x7_1 */
    ldr.w   \x3, [sp, #\blank]              /* filler */
    ldr.w   \x3, [sp, #\mask + 52]          /* load x5_1 */
    ldr.w   \x4, [sp, #\blank]              /* filler */
    ldr.w   \x4, [\base, #\key + 44]        /* load key3_1 */
    ldr.w   \x5, [sp, #\blank]              /* filler */
    ldr.w   \x5, [sp, #\mask + 48]          /* load x4_1 */
    ldr.w   \x6, [sp, #\blank]              /* filler */
    ldr.w   \x6, [sp, #\mask + 40]          /* load x2_1 */
    ldr.w   \x7, [sp, #\blank]              /* filler */
    ldr.w   \x7, [sp, #\mask + 44]          /* load x3_1 */
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [sp, #\mask + 36]          /* load x1_1 */
    eor.w   \t1, \base, \base, ror #1       /* filler */
    and.w   \t1, \x6, #0x33333333           /* v104 = x2_1 & 0x33333333 */
    eor.w   \t1, \t0, \t1, ror #14          /* v105 = x1_1 ^ (v104 ror 14) */
    eor.w   \t2, \base, \base, ror #1       /* filler */
    and.w   \t2, \t0, #0x33333333           /* v94 = x1_1 & 0x33333333 */
    eor.w   \t3, \base, \base, ror #1       /* filler */
    and.w   \t3, \t0, #0xcccccccc           /* v96 = x1_1 & 0xcccccccc */
    eor.w   \t4, \base, \base, ror #1       /* filler */
    eor.w   \t4, \x0, \x2                   /* v93 = x0_1 ^ x7_1 */
    eor.w   \t4, \t4, \t2, ror #14          /* v95 = v93 ^ (v94 ror 14) */
    eor.w   \t4, \t4, \t3, ror #18          /* v97 = v95 ^ (v96 ror 18) */
    eor.w   \t0, \t4, \t0                   /* v98 = v97 ^ x1_1 */
    and.w   \t2, \t0, #0xeeeeeeee           /* v101 = v98 & 0xeeeeeeee */
    and.w   \t0, \t0, #0x11111111           /* v99 = v98 & 0x11111111 */
    eor.w   \t4, \t4, \t0, ror #5           /* v100 = v97 ^ (v99 ror 5) */
    and.w   \t0, \x7, #0x33333333           /* v115 = x3_1 & 0x33333333 */
    eor.w   \t4, \t4, \t2, ror #9           /* v102 = v100 ^ (v101 ror 9) */
    eor.w   \x1, \x1, \t4                   /* v103 = key1_1 ^ v102 */
    and.w   \t2, \x6, #0xcccccccc           /* v106 = x2_1 & 0xcccccccc */
    eor.w   \t1, \t1, \t2, ror #18          /* v107 = v105 ^ (v106 ror 18) */
    eor.w   \t2, \x6, \t1                   /* v108 = x2_1 ^ v107 */
    and.w   \t3, \t2, #0x11111111           /* v109 = v108 & 0x11111111 */
    and.w   \t2, \t2, #0xeeeeeeee           /* v111 = v108 & 0xeeeeeeee */
    eor.w   \t1, \t1, \t3, ror #5           /* v110 = v107 ^ (v109 ror 5) */
    eor.w   \t1, \t1, \t2, ror #9           /* v112 = v110 ^ (v111 ror 9) */
    and.w   \t2, \x3, #0x33333333           /* v136 = x5_1 & 0x33333333 */
    and.w   \t3, \x7, #0xcccccccc           /* v117 = x3_1 & 0xcccccccc */
    eor.w   \x6, \x2, \x6                   /* v114 = x7_1 ^ x2_1 */
    eor.w   \t2, \x5, \t2, ror #14          /* v137 = x4_1 ^ (v136 ror 14) */
    and.w   \t4, \x3, #0xcccccccc           /* v138 = x5_1 & 0xcccccccc */
    eor.w   \t2, \t2, \t4, ror #18          /* v139 = v137 ^ (v138 ror 18) */
    eor.w   \t4, \x3, \t2                   /* v140 = x5_1 ^ v139 */
    eor.w   \x6, \x6, \t0, ror #14          /* v116 = v114 ^ (v115 ror 14) */
    eor.w   \x6, \x6, \t3, ror #18          /* v118 = v116 ^ (v117 ror 18) */
    eor.w   \t0, \x7, \x6                   /* v119 = x3_1 ^ v118 */
    and.w   \t3, \t0, #0x11111111           /* v120 = v119 & 0x11111111 */
    eor.w   \x6, \x6, \t3, ror #5           /* v121 = v118 ^ (v120 ror 5) */
    and.w   \t0, \t0, #0xeeeeeeee           /* v122 = v119 & 0xeeeeeeee */
    eor.w   \x6, \x6, \t0, ror #9           /* v123 = v121 ^ (v122 ror 9) */
    eor.w   \x6, \x6, \x4                   /* v124 = v123 ^ key3_1 */
    ldr.w   \x4, [\base, #\key + 52]        /* load key5_1 */
    ldr.w   \t0, [sp, #\mask + 56]          /* load x6_1 */
    str.w   sp, [sp, #\mask + 44]           /* filler */
    str.w   \x6, [sp, #\mask + 44]          /* store v124 */
    and.w   \x6, \x0, #0x33333333           /* v83 = x0_1 & 0x33333333 */
    eor.w   \x6, \x2, \x6, ror #14          /* v84 = x7_1 ^ (v83 ror 14) */
    and.w   \t3, \t4, #0x11111111           /* v141 = v140 & 0x11111111 */
    eor.w   \t2, \t2, \t3, ror #5           /* v142 = v139 ^ (v141 ror 5) */
    and.w   \t3, \t0, #0x33333333           /* v146 = x6_1 & 0x33333333 */
    eor.w   \x3, \x3, \t3, ror #14          /* v147 = x5_1 ^ (v146 ror 14) */
    ldr.w   \t3, [\base, #\key + 40]        /* load key2_1 */
    str.w   \x1, [sp, #\mask + 36]          /* store v103 */
    eor.w   \t1, \t1, \t3                   /* v113 = v112 ^ key2_1 */
    eor.w   \x7, \x2, \x7                   /* v125 = x7_1 ^ x3_1 */
    str.w   \t1, [sp, #\mask + 40]          /* store v113 */
    and.w   \t4, \t4, #0xeeeeeeee           /* v143 = v140 & 0xeeeeeeee */
    and.w   \x1, \x5, #0x33333333           /* v126 = x4_1 & 0x33333333 */
    eor.w   \x7, \x7, \x1, ror #14          /* v127 = v125 ^ (v126 ror 14) */
    and.w   \x1, \x5, #0xcccccccc           /* v128 = x4_1 & 0xcccccccc */
    eor.w   \x7, \x7, \x1, ror #18          /* v129 = v127 ^ (v128 ror 18) */
    and.w   \x1, \x2, #0xcccccccc           /* v158 = x7_1 & 0xcccccccc */
    and.w   \t1, \x2, #0x33333333           /* v156 = x7_1 & 0x33333333 */
    eor.w   \t1, \t0, \t1, ror #14          /* v157 = x6_1 ^ (v156 ror 14) */
    eor.w   \t1, \t1, \x1, ror #18          /* v159 = v157 ^ (v158 ror 18) */
    eor.w   \t2, \t2, \t4, ror #9           /* v144 = v142 ^ (v143 ror 9) */
    eor.w   \t2, \t2, \x4                   /* v145 = v144 ^ key5_1 */
    eor.w   \x5, \x7, \x5                   /* v130 = v129 ^ x4_1 */
    and.w   \x1, \x5, #0xeeeeeeee           /* v133 = v130 & 0xeeeeeeee */
    ldr.w   \x4, [\base, #\key + 60]        /* load key7_1 */
    str.w   \t2, [sp, #\mask + 52]          /* store v145 */
    and.w   \t2, \x0, #0xcccccccc           /* v85 = x0_1 & 0xcccccccc */
    and.w   \t3, \t0, #0xcccccccc           /* v148 = x6_1 & 0xcccccccc */
    eor.w   \x3, \x3, \t3, ror #18          /* v149 = v147 ^ (v148 ror 18) */
    eor.w   \t0, \x3, \t0                   /* v150 = v149 ^ x6_1 */
    and.w   \t3, \t0, #0xeeeeeeee           /* v153 = v150 & 0xeeeeeeee */
    eor.w   \x2, \t1, \x2                   /* v160 = v159 ^ x7_1 */
    eor.w   \x6, \x6, \t2, ror #18          /* v86 = v84 ^ (v85 ror 18) */
    and.w   \t2, \x2, #0x11111111           /* v161 = v160 & 0x11111111 */
    and.w   \x2, \x2, #0xeeeeeeee           /* v163 = v160 & 0xeeeeeeee */
    and.w   \t0, \t0, #0x11111111           /* v151 = v150 & 0x11111111 */
    and.w   \x5, \x5, #0x11111111           /* v131 = v130 & 0x11111111 */
    eor.w   \x3, \x3, \t0, ror #5           /* v152 = v149 ^ (v151 ror 5) */
    eor.w   \x7, \x7, \x5, ror #5           /* v132 = v129 ^ (v131 ror 5) */
    eor.w   \x0, \x0, \x6                   /* v87 = x0_1 ^ v86 */
    eor.w   \t1, \t1, \t2, ror #5           /* v162 = v159 ^ (v161 ror 5) */
    eor.w   \t1, \t1, \x2, ror #9           /* v164 = v162 ^ (v163 ror 9) */
    eor.w   \x4, \x4, \t1                   /* v165 = key7_1 ^ v164 */
    ldr.w   \x2, [\base, #\key + 56]        /* load key6_1 */
    ldr.w   \x5, [\base, #\key + 48]        /* load key4_1 */
    ldr.w   \t0, [\base, #\key + 32]        /* load key0_1 */
    str.w   \x4, [sp, #\mask + 60]          /* store v165 */
    eor.w   \x7, \x7, \x1, ror #9           /* v134 = v132 ^ (v133 ror 9) */
    eor.w   \x7, \x7, \x5                   /* v135 = v134 ^ key4_1 */
    eor.w   \x3, \x3, \t3, ror #9           /* v154 = v152 ^ (v153 ror 9) */
    str.w   \x7, [sp, #\mask + 48]          /* store v135 */
    and.w   \x1, \x0, #0xeeeeeeee           /* v90 = v87 & 0xeeeeeeee */
    eor.w   \x2, \x2, \x3                   /* v155 = key6_1 ^ v154 */
    str.w   \x2, [sp, #\mask + 56]          /* store v155 */
    and.w   \x0, \x0, #0x11111111           /* v88 = v87 & 0x11111111 */
    eor.w   \x6, \x6, \x0, ror #5           /* v89 = v86 ^ (v88 ror 5) */
    eor.w   \x6, \x6, \x1, ror #9           /* v91 = v89 ^ (v90 ror 9) */
    eor.w   \t0, \t0, \x6                   /* v92 = key0_1 ^ v91 */
    str.w   \t0, [sp, #\mask + 32]          /* store v92 */
    ldr.w   \x0, [sp, #\blank]              /* filler */
    ldr.w   \x0, [sp, #\mask + 92]          /* load x7_2 */
    ldr.w   \x1, [sp, #\blank]              /* filler */
    ldr.w   \x1, [\base, #\key + 68]        /* load key1_2 */
    ldr.w   \x2, [sp, #\blank]              /* filler */
    ldr.w   \x2, [sp, #\mask + 76]          /* load x3_2 */
    ldr.w   \x3, [sp, #\blank]              /* filler */
    ldr.w   \x3, [\base, #\key + 64]        /* load key0_2 */
    ldr.w   \x4, [sp, #\blank]              /* filler */
    ldr.w   \x4, [sp, #\mask + 68]          /* load x1_2 */
    ldr.w   \x5, [sp, #\blank]              /* filler */
    ldr.w   \x5, [sp, #\mask + 72]          /* load x2_2 */
    ldr.w   \x6, [sp, #\blank]              /* filler */
    ldr.w   \x6, [sp, #\mask + 64]          /* load x0_2 */
    eor.w   \x7, \base, \base, ror #1       /* filler */
    and.w   \x7, \x6, #0xcccccccc           /* v168 = x0_2 & 0xcccccccc */
    eor.w   \t0, \base, \base, ror #1       /* filler */
    and.w   \t0, \x4, #0x33333333           /* v177 = x1_2 & 0x33333333 */
    eor.w   \t1, \base, \base, ror #1       /* filler */
    and.w   \t1, \x4, #0xcccccccc           /* v179 = x1_2 & 0xcccccccc */
    eor.w   \t2, \base, \base, ror #1       /* filler */
    eor.w   \t2, \x6, \x0                   /* v176 = x0_2 ^ x7_2 */
    eor.w   \t2, \t2, \t0, ror #14          /* v178 = v176 ^ (v177 ror 14) */
    and.w   \t0, \x5, #0x33333333           /* v187 = x2_2 & 0x33333333 */
    eor.w   \t3, \base, \base, ror #1       /* filler */
    and.w   \t3, \x2, #0x33333333           /* v198 = x3_2 & 0x33333333 */
    eor.w   \t4, \base, \base, ror #1       /* filler */
    and.w   \t4, \x5, #0xcccccccc           /* v189 = x2_2 & 0xcccccccc */
    eor.w   \t2, \t2, \t1, ror #18          /* v180 = v178 ^ (v179 ror 18) */
    and.w   \t1, \x6, #0x33333333           /* v166 = x0_2 & 0x33333333 */
    eor.w   \t1, \x0, \t1, ror #14          /* v167 = x7_2 ^ (v166 ror 14) */
    eor.w   \t1, \t1, \x7, ror #18          /* v169 = v167 ^ (v168 ror 18) */
    eor.w   \x6, \x6, \t1                   /* v170 = x0_2 ^ v169 */
    and.w   \x7, \x6, #0xeeeeeeee           /* v173 = v170 & 0xeeeeeeee */
    and.w   \x6, \x6, #0x11111111           /* v171 = v170 & 0x11111111 */
    eor.w   \t1, \t1, \x6, ror #5           /* v172 = v169 ^ (v171 ror 5) */
    eor.w   \t1, \t1, \x7, ror #9           /* v174 = v172 ^ (v173 ror 9) */
    eor.w   \x3, \x3, \t1                   /* v175 = key0_2 ^ v174 */
    eor.w   \x6, \t2, \x4                   /* v181 = v180 ^ x1_2 */
    eor.w   \x7, \x5, \x0                   /* v197 = x2_2 ^ x7_2 */
    eor.w   \x7, \x7, \t3, ror #14          /* v199 = v197 ^ (v198 ror 14) */
    eor.w   \x4, \x4, \t0, ror #14          /* v188 = x1_2 ^ (v187 ror 14) */
    and.w   \t0, \x6, #0x11111111           /* v182 = v181 & 0x11111111 */
    eor.w   \t2, \t2, \t0, ror #5           /* v183 = v180 ^ (v182 ror 5) */
    eor.w   \x4, \x4, \t4, ror #18          /* v190 = v188 ^ (v189 ror 18) */
    eor.w   \x5, \x4, \x5                   /* v191 = v190 ^ x2_2 */
    and.w   \t0, \x5, #0x11111111           /* v192 = v191 & 0x11111111 */
    eor.w   \x4, \x4, \t0, ror #5           /* v193 = v190 ^ (v192 ror 5) */
    eor.w   \t0, \x2, \x0                   /* v208 = x3_2 ^ x7_2 */
    ldr.w   \t1, [sp, #\mask + 88]          /* load x6_2 */
    ldr.w   \t3, [\base, #\key + 80]        /* load key4_2 */
    ldr.w   \t4, [\base, #\key + 92]        /* load key7_2 */
    str.w   sp, [sp, #\mask + 64]           /* filler */
    str.w   \x3, [sp, #\mask + 64]          /* store v175 */
    and.w   \x3, \x0, #0x33333333           /* v239 = x7_2 & 0x33333333 */
    and.w   \x6, \x6, #0xeeeeeeee           /* v184 = v181 & 0xeeeeeeee */
    eor.w   \t2, \t2, \x6, ror #9           /* v185 = v183 ^ (v184 ror 9) */
    and.w   \x6, \x0, #0xcccccccc           /* v241 = x7_2 & 0xcccccccc */
    eor.w   \x1, \x1, \t2                   /* v186 = key1_2 ^ v185 */
    and.w   \t2, \t1, #0x33333333           /* v229 = x6_2 & 0x33333333 */
    eor.w   \x3, \t1, \x3, ror #14          /* v240 = x6_2 ^ (v239 ror 14) */
    eor.w   \x3, \x3, \x6, ror #18          /* v242 = v240 ^ (v241 ror 18) */
    eor.w   \x0, \x3, \x0                   /* v243 = v242 ^ x7_2 */
    and.w   \x6, \x0, #0xeeeeeeee           /* v246 = v243 & 0xeeeeeeee */
    and.w   \x0, \x0, #0x11111111           /* v244 = v243 & 0x11111111 */
    eor.w   \x3, \x3, \x0, ror #5           /* v245 = v242 ^ (v244 ror 5) */
    eor.w   \x3, \x3, \x6, ror #9           /* v247 = v245 ^ (v246 ror 9) */
    eor.w   \x3, \x3, \t4                   /* v248 = v247 ^ key7_2 */
    ldr.w   \x0, [sp, #\mask + 84]          /* load x5_2 */
    str.w   \x3, [sp, #\mask + 92]          /* store v248 */
    eor.w   \t2, \x0, \t2, ror #14          /* v230 = x5_2 ^ (v229 ror 14) */
    and.w   \x3, \t1, #0xcccccccc           /* v231 = x6_2 & 0xcccccccc */
    and.w   \x5, \x5, #0xeeeeeeee           /* v194 = v191 & 0xeeeeeeee */
    eor.w   \x4, \x4, \x5, ror #9           /* v195 = v193 ^ (v194 ror 9) */
    eor.w   \t2, \t2, \x3, ror #18          /* v232 = v230 ^ (v231 ror 18) */
    eor.w   \t1, \t2, \t1                   /* v233 = v232 ^ x6_2 */
    ldr.w   \x3, [sp, #\mask + 80]          /* load x4_2 */
    ldr.w   \x5, [\base, #\key + 72]        /* load key2_2 */
    str.w   \x1, [sp, #\mask + 68]          /* store v186 */
    and.w   \x1, \x2, #0xcccccccc           /* v200 = x3_2 & 0xcccccccc */
    eor.w   \x7, \x7, \x1, ror #18          /* v201 = v199 ^ (v200 ror 18) */
    eor.w   \x2, \x7, \x2                   /* v202 = v201 ^ x3_2 */
    and.w   \x1, \x2, #0x11111111           /* v203 = v202 & 0x11111111 */
    eor.w   \x5, \x5, \x4                   /* v196 = key2_2 ^ v195 */
    and.w   \x2, \x2, #0xeeeeeeee           /* v205 = v202 & 0xeeeeeeee */
    eor.w   \x7, \x7, \x1, ror #5           /* v204 = v201 ^ (v203 ror 5) */
    eor.w   \x7, \x7, \x2, ror #9           /* v206 = v204 ^ (v205 ror 9) */
    and.w   \x1, \t1, #0x11111111           /* v234 = v233 & 0x11111111 */
    eor.w   \t2, \t2, \x1, ror #5           /* v235 = v232 ^ (v234 ror 5) */
    and.w   \t1, \t1, #0xeeeeeeee           /* v236 = v233 & 0xeeeeeeee */
    eor.w   \t2, \t2, \t1, ror #9           /* v237 = v235 ^ (v236 ror 9) */
    and.w   \x1, \x3, #0x33333333           /* v209 = x4_2 & 0x33333333 */
    eor.w   \t0, \t0, \x1, ror #14          /* v210 = v208 ^ (v209 ror 14) */
    and.w   \x1, \x0, #0x33333333           /* v219 = x5_2 & 0x33333333 */
    ldr.w   \x2, [\base, #\key + 76]        /* load key3_2 */
    ldr.w   \x4, [\base, #\key + 88]        /* load key6_2 */
    str.w   \x5, [sp, #\mask + 72]          /* store v196 */
    eor.w   \x7, \x7, \x2                   /* v207 = v206 ^ key3_2 */
    and.w   \x2, \x0, #0xcccccccc           /* v221 = x5_2 & 0xcccccccc */
    ldr.w   \x5, [\base, #\key + 84]        /* load key5_2 */
    str.w   \x7, [sp, #\mask + 76]          /* store v207 */
    eor.w   \x4, \x4, \t2                   /* v238 = key6_2 ^ v237 */
    eor.w   \x1, \x3, \x1, ror #14          /* v220 = x4_2 ^ (v219 ror 14) */
    and.w   \x6, \x3, #0xcccccccc           /* v211 = x4_2 & 0xcccccccc */
    eor.w   \t0, \t0, \x6, ror #18          /* v212 = v210 ^ (v211 ror 18) */
    eor.w   \x3, \x3, \t0                   /* v213 = x4_2 ^ v212 */
    and.w   \x6, \x3, #0xeeeeeeee           /* v216 = v213 & 0xeeeeeeee */
    eor.w   \x1, \x1, \x2, ror #18          /* v222 = v220 ^ (v221 ror 18) */
    eor.w   \x0, \x0, \x1                   /* v223 = x5_2 ^ v222 */
    and.w   \x2, \x0, #0x11111111           /* v224 = v223 & 0x11111111 */
    eor.w   \x1, \x1, \x2, ror #5           /* v225 = v222 ^ (v224 ror 5) */
    and.w   \x0, \x0, #0xeeeeeeee           /* v226 = v223 & 0xeeeeeeee */
    eor.w   \x1, \x1, \x0, ror #9           /* v227 = v225 ^ (v226 ror 9) */
    eor.w   \x5, \x5, \x1                   /* v228 = key5_2 ^ v227 */
    str.w   \x5, [sp, #\mask + 84]          /* store v228 */
    str.w   \x4, [sp, #\mask + 88]          /* store v238 */
    and.w   \x3, \x3, #0x11111111           /* v214 = v213 & 0x11111111 */
    eor.w   \t0, \t0, \x3, ror #5           /* v215 = v212 ^ (v214 ror 5) */
    eor.w   \t0, \t0, \x6, ror #9           /* v217 = v215 ^ (v216 ror 9) */
    eor.w   \t3, \t3, \t0                   /* v218 = key4_2 ^ v217 */
    str.w   \t3, [sp, #\mask + 80]          /* store v218 */
.endm
