/* MASKED_ROUND3: state = MixColumns(state) ^ key, in phase 3.
 * Generated from masked_round3.slp by `allaes schedule masked_round3.toml`. Do not edit.
 * 204 instructions: 170 gates, 0 copies, 25 loads, 9 stores; 207 cycles.
 * in:  x0 [sp, #\mask + 0] x1 [sp, #\mask + 4] x2 [sp, #\mask + 8] x3 [sp, #\mask + 12] x4 [sp, #\mask + 16] x5 [sp,
 * #\mask + 20] x6 [sp, #\mask + 24] x7 [sp, #\mask + 28] [\base, #\key + 0] [\base, #\key + 32] [\base, #\key + 4]
 * [\base, #\key + 36] [\base, #\key + 8] [\base, #\key + 40] [\base, #\key + 12] [\base, #\key + 44] [\base, #\key +
 * 16] [\base, #\key + 48] [\base, #\key + 20] [\base, #\key + 52] [\base, #\key + 24] [\base, #\key + 56] [\base,
 * #\key + 28] [\base, #\key + 60]
 * out: [sp, #\next_mask + 0] [sp, #\next_mask + 4] [sp, #\next_mask + 8] [sp, #\next_mask + 12] [sp, #\next_mask + 16]
 * [sp, #\next_mask + 20] [sp, #\next_mask + 24] [sp, #\next_mask + 28] x0 x1 x2 x3 x4 x5 x6 x7
 * Destroys its other registers, and MASKED_ROUND3_SPILL bytes of stack from sp + spill. */
.equ MASKED_ROUND3_SPILL, 0
.macro MASKED_ROUND3 x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, mask, next_mask, base, key, blank, spill=0
    eor.w   \t3, \base, \base, ror #1       /* filler */
    and.w   \t3, \x2, #0xcccccccc           /* v23 = x2_0 & 0xcccccccc */
    eor.w   \t1, \base, \base, ror #1       /* filler */
    and.w   \t1, \x2, #0x33333333           /* v21 = x2_0 & 0x33333333 */
    eor.w   \t1, \x1, \t1, ror #14          /* v22 = x1_0 ^ (v21 ror 14) */
    eor.w   \t0, \base, \base, ror #1       /* filler */
    eor.w   \t0, \t1, \t3, ror #18          /* v24 = v22 ^ (v23 ror 18) */
    ldr.w   \t4, [sp, #\blank]              /* filler */
    ldr.w   \t4, [\base, #\key + 8]         /* load key2_0 */
    eor.w   \t2, \base, \base, ror #1       /* filler */
    eor.w   \t2, \t0, \x2                   /* v25 = v24 ^ x2_0 */
    and.w   \t3, \t2, #0x88888888           /* v28 = v25 & 0x88888888 */
    and.w   \t1, \x4, #0x33333333           /* v43 = x4_0 & 0x33333333 */
    and.w   \t2, \t2, #0x77777777           /* v26 = v25 & 0x77777777 */
    eor.w   \t0, \t0, \t2, ror #7           /* v27 = v24 ^ (v26 ror 7) */
    eor.w   \t2, \x3, \x7                   /* v42 = x3_0 ^ x7_0 */
    eor.w   \t2, \t2, \t1, ror #14          /* v44 = v42 ^ (v43 ror 14) */
    eor.w   \t1, \t0, \t3, ror #11          /* v29 = v27 ^ (v28 ror 11) */
    eor.w   \t3, \t4, \t1                   /* v30 = key2_0 ^ v29 */
    and.w   \t1, \x4, #0xcccccccc           /* v45 = x4_0 & 0xcccccccc */
    eor.w   \t4, \t2, \t1, ror #18          /* v46 = v44 ^ (v45 ror 18) */
    eor.w   \x2, \x2, \x7                   /* v31 = x2_0 ^ x7_0 */
    eor.w   \t2, \x4, \t4                   /* v47 = x4_0 ^ v46 */
    and.w   \t1, \t2, #0x88888888           /* v50 = v47 & 0x88888888 */
    and.w   \t2, \t2, #0x77777777           /* v48 = v47 & 0x77777777 */
    eor.w   \t0, \t4, \t2, ror #7           /* v49 = v46 ^ (v48 ror 7) */
    eor.w   \t2, \x7, \x0                   /* v10 = x7_0 ^ x0_0 */
    eor.w   \t0, \t0, \t1, ror #11          /* v51 = v49 ^ (v50 ror 11) */
    and.w   \t1, \x5, #0xcccccccc           /* v55 = x5_0 & 0xcccccccc */
    and.w   \t4, \x5, #0x33333333           /* v53 = x5_0 & 0x33333333 */
    eor.w   \x4, \x4, \t4, ror #14          /* v54 = x4_0 ^ (v53 ror 14) */
    and.w   \t4, \x7, #0x33333333           /* v73 = x7_0 & 0x33333333 */
    eor.w   \t1, \x4, \t1, ror #18          /* v56 = v54 ^ (v55 ror 18) */
    and.w   \x4, \x3, #0x33333333           /* v32 = x3_0 & 0x33333333 */
    eor.w   \x4, \x2, \x4, ror #14          /* v33 = v31 ^ (v32 ror 14) */
    and.w   \x2, \x1, #0x33333333           /* v11 = x1_0 & 0x33333333 */
    eor.w   \t2, \t2, \x2, ror #14          /* v12 = v10 ^ (v11 ror 14) */
    and.w   \x2, \x1, #0xcccccccc           /* v13 = x1_0 & 0xcccccccc */
    eor.w   \t2, \t2, \x2, ror #18          /* v14 = v12 ^ (v13 ror 18) */
    eor.w   \x2, \x1, \t2                   /* v15 = x1_0 ^ v14 */
    and.w   \x1, \x2, #0x77777777           /* v16 = v15 & 0x77777777 */
    eor.w   \x1, \t2, \x1, ror #7           /* v17 = v14 ^ (v16 ror 7) */
    and.w   \x2, \x2, #0x88888888           /* v18 = v15 & 0x88888888 */
    eor.w   \x1, \x1, \x2, ror #11          /* v19 = v17 ^ (v18 ror 11) */
    and.w   \x2, \x0, #0xcccccccc           /* v2 = x0_0 & 0xcccccccc */
    and.w   \t2, \x3, #0xcccccccc           /* v34 = x3_0 & 0xcccccccc */
    eor.w   \x4, \x4, \t2, ror #18          /* v35 = v33 ^ (v34 ror 18) */
    eor.w   \x3, \x4, \x3                   /* v36 = v35 ^ x3_0 */
    and.w   \t2, \x0, #0x33333333           /* v0 = x0_0 & 0x33333333 */
    eor.w   \t2, \x7, \t2, ror #14          /* v1 = x7_0 ^ (v0 ror 14) */
    eor.w   \t2, \t2, \x2, ror #18          /* v3 = v1 ^ (v2 ror 18) */
    and.w   \x2, \x3, #0x77777777           /* v37 = v36 & 0x77777777 */
    eor.w   \x2, \x4, \x2, ror #7           /* v38 = v35 ^ (v37 ror 7) */
    eor.w   \x0, \x0, \t2                   /* v4 = x0_0 ^ v3 */
    and.w   \x4, \x0, #0x77777777           /* v5 = v4 & 0x77777777 */
    eor.w   \x4, \t2, \x4, ror #7           /* v6 = v3 ^ (v5 ror 7) */
    ldr.w   \t2, [\base, #\key + 16]        /* load key4_0 */
    str.w   sp, [sp, #\next_mask + 8]       /* filler */
    str.w   \t3, [sp, #\next_mask + 8]      /* store v30 */
    eor.w   \t2, \t2, \t0                   /* v52 = key4_0 ^ v51 */
    eor.w   \t0, \x6, \t4, ror #14          /* v74 = x6_0 ^ (v73 ror 14) */
    ldr.w   \t4, [\base, #\key + 4]         /* load key1_0 */
    ldr.w   \t3, [\base, #\key + 28]        /* load key7_0 */
    str.w   \t2, [sp, #\next_mask + 16]     /* store v52 */
    and.w   \t2, \x7, #0xcccccccc           /* v75 = x7_0 & 0xcccccccc */
    eor.w   \t0, \t0, \t2, ror #18          /* v76 = v74 ^ (v75 ror 18) */
    eor.w   \x7, \t0, \x7                   /* v77 = v76 ^ x7_0 */
    and.w   \t2, \x7, #0x88888888           /* v80 = v77 & 0x88888888 */
    and.w   \x7, \x7, #0x77777777           /* v78 = v77 & 0x77777777 */
    eor.w   \t0, \t0, \x7, ror #7           /* v79 = v76 ^ (v78 ror 7) */
    eor.w   \x7, \t0, \t2, ror #11          /* v81 = v79 ^ (v80 ror 11) */
    and.w   \t2, \x3, #0x88888888           /* v39 = v36 & 0x88888888 */
    eor.w   \x7, \x7, \t3                   /* v82 = v81 ^ key7_0 */
    and.w   \t0, \x6, #0xcccccccc           /* v65 = x6_0 & 0xcccccccc */
    eor.w   \t2, \x2, \t2, ror #11          /* v40 = v38 ^ (v39 ror 11) */
    and.w   \x0, \x0, #0x88888888           /* v7 = v4 & 0x88888888 */
    eor.w   \t3, \x4, \x0, ror #11          /* v8 = v6 ^ (v7 ror 11) */
    eor.w   \x3, \t1, \x5                   /* v57 = v56 ^ x5_0 */
    and.w   \x2, \x6, #0x33333333           /* v63 = x6_0 & 0x33333333 */
    eor.w   \x0, \x5, \x2, ror #14          /* v64 = x5_0 ^ (v63 ror 14) */
    eor.w   \x5, \x0, \t0, ror #18          /* v66 = v64 ^ (v65 ror 18) */
    ldr.w   \x4, [\base, #\key + 20]        /* load key5_0 */
    ldr.w   \x2, [sp, #\mask + 8]           /* load x2_1 */
    ldr.w   \t0, [\base, #\key + 12]        /* load key3_0 */
    ldr.w   \x0, [sp, #\mask + 0]           /* load x0_1 */
    str.w   \x7, [sp, #\next_mask + 28]     /* store v82 */
    and.w   \x7, \x3, #0x88888888           /* v60 = v57 & 0x88888888 */
    and.w   \x3, \x3, #0x77777777           /* v58 = v57 & 0x77777777 */
    eor.w   \t1, \t1, \x3, ror #7           /* v59 = v56 ^ (v58 ror 7) */
    eor.w   \x3, \t2, \t0                   /* v41 = v40 ^ key3_0 */
    eor.w   \x7, \t1, \x7, ror #11          /* v61 = v59 ^ (v60 ror 11) */
    eor.w   \x6, \x6, \x5                   /* v67 = x6_0 ^ v66 */
    and.w   \t0, \x6, #0x77777777           /* v68 = v67 & 0x77777777 */
    eor.w   \x5, \x5, \t0, ror #7           /* v69 = v66 ^ (v68 ror 7) */
    eor.w   \t4, \x1, \t4                   /* v20 = v19 ^ key1_0 */
    eor.w   \t1, \x4, \x7                   /* v62 = key5_0 ^ v61 */
    ldr.w   \x7, [sp, #\mask + 4]           /* load x1_1 */
    ldr.w   \t2, [\base, #\key + 0]         /* load key0_0 */
    ldr.w   \x4, [sp, #\mask + 28]          /* load x7_1 */
    ldr.w   \t0, [\base, #\key + 24]        /* load key6_0 */
    str.w   \t1, [sp, #\next_mask + 20]     /* store v62 */
    and.w   \t1, \x6, #0x88888888           /* v70 = v67 & 0x88888888 */
    eor.w   \x1, \x5, \t1, ror #11          /* v71 = v69 ^ (v70 ror 11) */
    and.w   \t1, \x0, #0x33333333           /* v83 = x0_1 & 0x33333333 */
    eor.w   \t2, \t3, \t2                   /* v9 = v8 ^ key0_0 */
    str.w   \t2, [sp, #\next_mask + 0]      /* store v9 */
    and.w   \x5, \x7, #0x33333333           /* v94 = x1_1 & 0x33333333 */
    str.w   \t4, [sp, #\next_mask + 4]      /* store v20 */
    ldr.w   \t4, [\base, #\key + 36]        /* load key1_1 */
    str.w   \x3, [sp, #\next_mask + 12]     /* store v41 */
    eor.w   \x6, \x0, \x4                   /* v93 = x0_1 ^ x7_1 */
    eor.w   \t2, \x6, \x5, ror #14          /* v95 = v93 ^ (v94 ror 14) */
    eor.w   \x1, \t0, \x1                   /* v72 = key6_0 ^ v71 */
    and.w   \x3, \x4, #0xcccccccc           /* v158 = x7_1 & 0xcccccccc */
    and.w   \x6, \x2, #0x33333333           /* v104 = x2_1 & 0x33333333 */
    and.w   \t0, \x0, #0xcccccccc           /* v85 = x0_1 & 0xcccccccc */
    eor.w   \x5, \x4, \t1, ror #14          /* v84 = x7_1 ^ (v83 ror 14) */
    eor.w   \t3, \x5, \t0, ror #18          /* v86 = v84 ^ (v85 ror 18) */
    eor.w   \x0, \t3, \x0                   /* v87 = v86 ^ x0_1 */
    and.w   \x5, \x0, #0x88888888           /* v90 = v87 & 0x88888888 */
    and.w   \t0, \x2, #0xcccccccc           /* v106 = x2_1 & 0xcccccccc */
    eor.w   \x6, \x7, \x6, ror #14          /* v105 = x1_1 ^ (v104 ror 14) */
    eor.w   \t1, \x6, \t0, ror #18          /* v107 = v105 ^ (v106 ror 18) */
    and.w   \t0, \x7, #0xcccccccc           /* v96 = x1_1 & 0xcccccccc */
    eor.w   \t2, \t2, \t0, ror #18          /* v97 = v95 ^ (v96 ror 18) */
    eor.w   \x7, \t2, \x7                   /* v98 = v97 ^ x1_1 */
    and.w   \x6, \x7, #0x77777777           /* v99 = v98 & 0x77777777 */
    eor.w   \t0, \t2, \x6, ror #7           /* v100 = v97 ^ (v99 ror 7) */
    and.w   \t2, \x7, #0x88888888           /* v101 = v98 & 0x88888888 */
    eor.w   \t2, \t0, \t2, ror #11          /* v102 = v100 ^ (v101 ror 11) */
    eor.w   \t0, \x2, \t1                   /* v108 = x2_1 ^ v107 */
    and.w   \x0, \x0, #0x77777777           /* v88 = v87 & 0x77777777 */
    eor.w   \x0, \t3, \x0, ror #7           /* v89 = v86 ^ (v88 ror 7) */
    eor.w   \x5, \x0, \x5, ror #11          /* v91 = v89 ^ (v90 ror 11) */
    ldr.w   \x7, [sp, #\mask + 16]          /* load x4_1 */
    ldr.w   \x6, [sp, #\mask + 24]          /* load x6_1 */
    ldr.w   \t3, [sp, #\mask + 12]          /* load x3_1 */
    str.w   \x1, [sp, #\next_mask + 24]     /* store v72 */
    and.w   \x0, \t0, #0x77777777           /* v109 = v108 & 0x77777777 */
    eor.w   \x1, \t2, \t4                   /* v103 = v102 ^ key1_1 */
    eor.w   \t2, \x4, \x2                   /* v114 = x7_1 ^ x2_1 */
    eor.w   \x0, \t1, \x0, ror #7           /* v110 = v107 ^ (v109 ror 7) */
    and.w   \x2, \x4, #0x33333333           /* v156 = x7_1 & 0x33333333 */
    eor.w   \x2, \x6, \x2, ror #14          /* v157 = x6_1 ^ (v156 ror 14) */
    eor.w   \t1, \x2, \x3, ror #18          /* v159 = v157 ^ (v158 ror 18) */
    eor.w   \x2, \t1, \x4                   /* v160 = v159 ^ x7_1 */
    and.w   \x3, \t3, #0x33333333           /* v115 = x3_1 & 0x33333333 */
    and.w   \t4, \x2, #0x77777777           /* v161 = v160 & 0x77777777 */
    eor.w   \x4, \x4, \t3                   /* v125 = x7_1 ^ x3_1 */
    eor.w   \t4, \t1, \t4, ror #7           /* v162 = v159 ^ (v161 ror 7) */
    and.w   \t0, \t0, #0x88888888           /* v111 = v108 & 0x88888888 */
    and.w   \t1, \t3, #0xcccccccc           /* v117 = x3_1 & 0xcccccccc */
    eor.w   \x3, \t2, \x3, ror #14          /* v116 = v114 ^ (v115 ror 14) */
    eor.w   \t1, \x3, \t1, ror #18          /* v118 = v116 ^ (v117 ror 18) */
    eor.w   \x3, \t3, \t1                   /* v119 = x3_1 ^ v118 */
    and.w   \t2, \x3, #0x77777777           /* v120 = v119 & 0x77777777 */
    and.w   \t3, \x3, #0x88888888           /* v122 = v119 & 0x88888888 */
    eor.w   \t1, \t1, \t2, ror #7           /* v121 = v118 ^ (v120 ror 7) */
    eor.w   \t3, \t1, \t3, ror #11          /* v123 = v121 ^ (v122 ror 11) */
    and.w   \x2, \x2, #0x88888888           /* v163 = v160 & 0x88888888 */
    and.w   \t2, \x6, #0x33333333           /* v146 = x6_1 & 0x33333333 */
    eor.w   \t4, \t4, \x2, ror #11          /* v164 = v162 ^ (v163 ror 11) */
    eor.w   \t1, \x0, \t0, ror #11          /* v112 = v110 ^ (v111 ror 11) */
    ldr.w   \t0, [sp, #\mask + 20]          /* load x5_1 */
    ldr.w   \x2, [\base, #\key + 40]        /* load key2_1 */
    ldr.w   \x3, [\base, #\key + 44]        /* load key3_1 */
    ldr.w   \x0, [\base, #\key + 32]        /* load key0_1 */
    eor.w   \x0, \x0, \x5                   /* v92 = key0_1 ^ v91 */
    eor.w   \x5, \t0, \t2, ror #14          /* v147 = x5_1 ^ (v146 ror 14) */
    eor.w   \x3, \t3, \x3                   /* v124 = v123 ^ key3_1 */
    and.w   \t2, \x7, #0x33333333           /* v126 = x4_1 & 0x33333333 */
    and.w   \t3, \x7, #0xcccccccc           /* v128 = x4_1 & 0xcccccccc */
    eor.w   \t2, \x4, \t2, ror #14          /* v127 = v125 ^ (v126 ror 14) */
    eor.w   \x4, \t2, \t3, ror #18          /* v129 = v127 ^ (v128 ror 18) */
    eor.w   \x2, \x2, \t1                   /* v113 = key2_1 ^ v112 */
    and.w   \t3, \t0, #0xcccccccc           /* v138 = x5_1 & 0xcccccccc */
    and.w   \t2, \x6, #0xcccccccc           /* v148 = x6_1 & 0xcccccccc */
    eor.w   \t2, \x5, \t2, ror #18          /* v149 = v147 ^ (v148 ror 18) */
    eor.w   \x6, \x6, \t2                   /* v150 = x6_1 ^ v149 */
    and.w   \x5, \x6, #0x88888888           /* v153 = v150 & 0x88888888 */
    and.w   \t1, \t0, #0x33333333           /* v136 = x5_1 & 0x33333333 */
    eor.w   \t1, \x7, \t1, ror #14          /* v137 = x4_1 ^ (v136 ror 14) */
    eor.w   \t1, \t1, \t3, ror #18          /* v139 = v137 ^ (v138 ror 18) */
    eor.w   \t0, \t0, \t1                   /* v140 = x5_1 ^ v139 */
    and.w   \t3, \t0, #0x77777777           /* v141 = v140 & 0x77777777 */
    and.w   \t0, \t0, #0x88888888           /* v143 = v140 & 0x88888888 */
    eor.w   \t1, \t1, \t3, ror #7           /* v142 = v139 ^ (v141 ror 7) */
    eor.w   \t0, \t1, \t0, ror #11          /* v144 = v142 ^ (v143 ror 11) */
    and.w   \t1, \x6, #0x77777777           /* v151 = v150 & 0x77777777 */
    eor.w   \x7, \x7, \x4                   /* v130 = x4_1 ^ v129 */
    and.w   \t3, \x7, #0x88888888           /* v133 = v130 & 0x88888888 */
    and.w   \x6, \x7, #0x77777777           /* v131 = v130 & 0x77777777 */
    eor.w   \x4, \x4, \x6, ror #7           /* v132 = v129 ^ (v131 ror 7) */
    eor.w   \x6, \t2, \t1, ror #7           /* v152 = v149 ^ (v151 ror 7) */
    eor.w   \x6, \x6, \x5, ror #11          /* v154 = v152 ^ (v153 ror 11) */
    ldr.w   \t1, [\base, #\key + 60]        /* load key7_1 */
    ldr.w   \x7, [\base, #\key + 56]        /* load key6_1 */
    ldr.w   \t2, [\base, #\key + 48]        /* load key4_1 */
    ldr.w   \x5, [\base, #\key + 52]        /* load key5_1 */
    eor.w   \x6, \x7, \x6                   /* v155 = key6_1 ^ v154 */
    eor.w   \x5, \x5, \t0                   /* v145 = key5_1 ^ v144 */
    eor.w   \x4, \x4, \t3, ror #11          /* v134 = v132 ^ (v133 ror 11) */
    eor.w   \x4, \t2, \x4                   /* v135 = key4_1 ^ v134 */
    eor.w   \x7, \t1, \t4                   /* v165 = key7_1 ^ v164 */
.endm
