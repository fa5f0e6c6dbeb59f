/* MASKED_ROUND3: state = MixColumns(state) ^ key, in phase 3.
 * Generated from masked_round3.slp by `allaes schedule masked_round3.toml`. Do not edit.
 * 206 instructions: 167 gates, 5 copies, 25 loads, 9 stores; 209 cycles.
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
    mov.w   \t3, #0                         /* filler */
    eor.w   \t3, \t3, \t3, ror #1           /* filler */
    and.w   \t3, \x1, #0x77777777           /* v14 = x1_0 & 0x77777777 */
    mov.w   \t1, #0                         /* filler */
    and.w   \t1, \x1, #0x88888888           /* v15 = x1_0 & 0x88888888 */
    mov.w   \t0, #0                         /* filler */
    eor.w   \t0, \t3, \t1, ror #4           /* v16 = v14 ^ (v15 ror 4) */
    mov.w   \t4, #0                         /* filler */
    eor.w   \t4, \x1, \t0, ror #7           /* v17 = x1_0 ^ (v16 ror 7) */
    and.w   \t3, \x2, #0x77777777           /* v25 = x2_0 & 0x77777777 */
    and.w   \x1, \x2, #0x88888888           /* v26 = x2_0 & 0x88888888 */
    eor.w   \t3, \t3, \x1, ror #4           /* v27 = v25 ^ (v26 ror 4) */
    and.w   \t1, \t4, #0x33333333           /* v19 = v17 & 0x33333333 */
    mov.w   \t2, #0                         /* filler */
    and.w   \t2, \t4, #0xcccccccc           /* v20 = v17 & 0xcccccccc */
    and.w   \x1, \x0, #0x77777777           /* v4 = x0_0 & 0x77777777 */
    eor.w   \t1, \t1, \t2, ror #4           /* v21 = v19 ^ (v20 ror 4) */
    and.w   \t2, \x0, #0x88888888           /* v5 = x0_0 & 0x88888888 */
    eor.w   \t2, \x1, \t2, ror #4           /* v6 = v4 ^ (v5 ror 4) */
    eor.w   \x1, \x0, \t2, ror #7           /* v7 = x0_0 ^ (v6 ror 7) */
    eor.w   \t4, \t4, \t3, ror #7           /* v29 = v17 ^ (v27 ror 7) */
    eor.w   \t0, \x1, \t0, ror #7           /* v18 = v7 ^ (v16 ror 7) */
    ldr.w   \x0, [sp, #\blank]              /* filler */
    ldr.w   \x0, [\base, #\key + 0]         /* load key0_0 */
    eor.w   \t0, \t0, \t1, ror #14          /* v22 = v18 ^ (v21 ror 14) */
    eor.w   \t1, \x2, \t3, ror #7           /* v28 = x2_0 ^ (v27 ror 7) */
    and.w   \t3, \t1, #0xcccccccc           /* v31 = v28 & 0xcccccccc */
    and.w   \x2, \t1, #0x33333333           /* v30 = v28 & 0x33333333 */
    eor.w   \x2, \x2, \t3, ror #4           /* v32 = v30 ^ (v31 ror 4) */
    and.w   \t3, \x1, #0xcccccccc           /* v10 = v7 & 0xcccccccc */
    and.w   \x1, \x1, #0x33333333           /* v9 = v7 & 0x33333333 */
    eor.w   \t4, \t4, \x2, ror #14          /* v33 = v29 ^ (v32 ror 14) */
    eor.w   \x2, \x1, \t3, ror #4           /* v11 = v9 ^ (v10 ror 4) */
    and.w   \x1, \x7, #0x77777777           /* v0 = x7_0 & 0x77777777 */
    and.w   \t3, \x7, #0x88888888           /* v1 = x7_0 & 0x88888888 */
    eor.w   \x1, \x1, \t3, ror #4           /* v2 = v0 ^ (v1 ror 4) */
    eor.w   \x7, \x7, \x1, ror #7           /* v3 = x7_0 ^ (v2 ror 7) */
    eor.w   \t2, \x7, \t2, ror #7           /* v8 = v3 ^ (v6 ror 7) */
    eor.w   \t2, \t2, \x2, ror #14          /* v12 = v8 ^ (v11 ror 14) */
    and.w   \x2, \x3, #0x88888888           /* v36 = x3_0 & 0x88888888 */
    eor.w   \t2, \t2, \x0                   /* v13 = v12 ^ key0_0 */
    and.w   \x0, \x3, #0x77777777           /* v35 = x3_0 & 0x77777777 */
    and.w   \t3, \x6, #0x77777777           /* v67 = x6_0 & 0x77777777 */
    eor.w   \t0, \x7, \t0                   /* v23 = v3 ^ v22 */
    eor.w   \x0, \x0, \x2, ror #4           /* v37 = v35 ^ (v36 ror 4) */
    eor.w   \t1, \t1, \x0, ror #7           /* v39 = v28 ^ (v37 ror 7) */
    eor.w   \x2, \x3, \x0, ror #7           /* v38 = x3_0 ^ (v37 ror 7) */
    and.w   \x0, \x2, #0x33333333           /* v40 = v38 & 0x33333333 */
    and.w   \x3, \x2, #0xcccccccc           /* v41 = v38 & 0xcccccccc */
    eor.w   \x3, \x0, \x3, ror #4           /* v42 = v40 ^ (v41 ror 4) */
    eor.w   \t1, \t1, \x3, ror #14          /* v43 = v39 ^ (v42 ror 14) */
    and.w   \x3, \x7, #0x33333333           /* v78 = v3 & 0x33333333 */
    and.w   \x0, \x7, #0xcccccccc           /* v79 = v3 & 0xcccccccc */
    eor.w   \x0, \x3, \x0, ror #4           /* v80 = v78 ^ (v79 ror 4) */
    and.w   \x3, \x6, #0x88888888           /* v68 = x6_0 & 0x88888888 */
    eor.w   \x3, \t3, \x3, ror #4           /* v69 = v67 ^ (v68 ror 4) */
    and.w   \t3, \x4, #0x77777777           /* v46 = x4_0 & 0x77777777 */
    eor.w   \x6, \x6, \x3, ror #7           /* v70 = x6_0 ^ (v69 ror 7) */
    eor.w   \x1, \x6, \x1, ror #7           /* v77 = v70 ^ (v2 ror 7) */
    eor.w   \x0, \x1, \x0, ror #14          /* v81 = v77 ^ (v80 ror 14) */
    eor.w   \t1, \t1, \x7                   /* v44 = v43 ^ v3 */
    and.w   \x1, \x4, #0x88888888           /* v47 = x4_0 & 0x88888888 */
    eor.w   \t3, \t3, \x1, ror #4           /* v48 = v46 ^ (v47 ror 4) */
    eor.w   \x2, \x2, \t3, ror #7           /* v50 = v38 ^ (v48 ror 7) */
    eor.w   \x4, \x4, \t3, ror #7           /* v49 = x4_0 ^ (v48 ror 7) */
    and.w   \t3, \x4, #0xcccccccc           /* v52 = v49 & 0xcccccccc */
    and.w   \x1, \x4, #0x33333333           /* v51 = v49 & 0x33333333 */
    eor.w   \x1, \x1, \t3, ror #4           /* v53 = v51 ^ (v52 ror 4) */
    ldr.w   \t3, [\base, #\key + 16]        /* load key4_0 */
    str.w   sp, [sp, #\next_mask + 0]       /* filler */
    str.w   \t2, [sp, #\next_mask + 0]      /* store v13 */
    and.w   \t2, \x5, #0x77777777           /* v57 = x5_0 & 0x77777777 */
    eor.w   \x1, \x2, \x1, ror #14          /* v54 = v50 ^ (v53 ror 14) */
    eor.w   \x7, \x7, \x1                   /* v55 = v3 ^ v54 */
    and.w   \x1, \x5, #0x88888888           /* v58 = x5_0 & 0x88888888 */
    eor.w   \t2, \t2, \x1, ror #4           /* v59 = v57 ^ (v58 ror 4) */
    eor.w   \x1, \x5, \t2, ror #7           /* v60 = x5_0 ^ (v59 ror 7) */
    and.w   \x2, \x1, #0xcccccccc           /* v63 = v60 & 0xcccccccc */
    and.w   \x5, \x1, #0x33333333           /* v62 = v60 & 0x33333333 */
    eor.w   \x2, \x5, \x2, ror #4           /* v64 = v62 ^ (v63 ror 4) */
    and.w   \x5, \x6, #0x33333333           /* v72 = v70 & 0x33333333 */
    eor.w   \t2, \x4, \t2, ror #7           /* v61 = v49 ^ (v59 ror 7) */
    eor.w   \t2, \t2, \x2, ror #14          /* v65 = v61 ^ (v64 ror 14) */
    eor.w   \x7, \t3, \x7                   /* v56 = key4_0 ^ v55 */
    ldr.w   \x4, [\base, #\key + 28]        /* load key7_0 */
    ldr.w   \t3, [\base, #\key + 24]        /* load key6_0 */
    str.w   \x7, [sp, #\next_mask + 16]     /* store v56 */
    and.w   \x2, \x6, #0xcccccccc           /* v73 = v70 & 0xcccccccc */
    eor.w   \x7, \x5, \x2, ror #4           /* v74 = v72 ^ (v73 ror 4) */
    eor.w   \x5, \x1, \x3, ror #7           /* v71 = v60 ^ (v69 ror 7) */
    eor.w   \x2, \x5, \x7, ror #14          /* v75 = v71 ^ (v74 ror 14) */
    eor.w   \t3, \t3, \x2                   /* v76 = key6_0 ^ v75 */
    ldr.w   \x5, [\base, #\key + 8]         /* load key2_0 */
    ldr.w   \x2, [\base, #\key + 4]         /* load key1_0 */
    str.w   \t3, [sp, #\next_mask + 24]     /* store v76 */
    eor.w   \x4, \x4, \x0                   /* v82 = key7_0 ^ v81 */
    eor.w   \x2, \t0, \x2                   /* v24 = v23 ^ key1_0 */
    eor.w   \t3, \t4, \x5                   /* v34 = v33 ^ key2_0 */
    str.w   \t3, [sp, #\next_mask + 8]      /* store v34 */
    ldr.w   \t3, [sp, #\mask + 16]          /* load x4_1 */
    ldr.w   \x0, [\base, #\key + 20]        /* load key5_0 */
    ldr.w   \t0, [sp, #\mask + 8]           /* load x2_1 */
    ldr.w   \x6, [sp, #\mask + 12]          /* load x3_1 */
    ldr.w   \x5, [sp, #\mask + 20]          /* load x5_1 */
    ldr.w   \x7, [sp, #\mask + 4]           /* load x1_1 */
    str.w   \x4, [sp, #\next_mask + 28]     /* store v82 */
    str.w   \x2, [sp, #\next_mask + 4]      /* store v24 */
    eor.w   \x4, \t2, \x0                   /* v66 = v65 ^ key5_0 */
    and.w   \x1, \x5, #0x88888888           /* v141 = x5_1 & 0x88888888 */
    and.w   \x2, \t0, #0x77777777           /* v108 = x2_1 & 0x77777777 */
    and.w   \x0, \t0, #0x88888888           /* v109 = x2_1 & 0x88888888 */
    eor.w   \x2, \x2, \x0, ror #4           /* v110 = v108 ^ (v109 ror 4) */
    eor.w   \t4, \t0, \x2, ror #7           /* v111 = x2_1 ^ (v110 ror 7) */
    and.w   \t0, \t4, #0x33333333           /* v113 = v111 & 0x33333333 */
    and.w   \x3, \t4, #0xcccccccc           /* v114 = v111 & 0xcccccccc */
    eor.w   \x0, \t0, \x3, ror #4           /* v115 = v113 ^ (v114 ror 4) */
    ldr.w   \t0, [\base, #\key + 12]        /* load key3_0 */
    str.w   \x4, [sp, #\next_mask + 20]     /* store v66 */
    and.w   \x4, \x6, #0x88888888           /* v119 = x3_1 & 0x88888888 */
    and.w   \t2, \x6, #0x77777777           /* v118 = x3_1 & 0x77777777 */
    eor.w   \t2, \t2, \x4, ror #4           /* v120 = v118 ^ (v119 ror 4) */
    eor.w   \t4, \t4, \t2, ror #7           /* v122 = v111 ^ (v120 ror 7) */
    eor.w   \t2, \x6, \t2, ror #7           /* v121 = x3_1 ^ (v120 ror 7) */
    and.w   \x4, \t2, #0x33333333           /* v123 = v121 & 0x33333333 */
    and.w   \x6, \t2, #0xcccccccc           /* v124 = v121 & 0xcccccccc */
    and.w   \x3, \x7, #0x88888888           /* v98 = x1_1 & 0x88888888 */
    eor.w   \x4, \x4, \x6, ror #4           /* v125 = v123 ^ (v124 ror 4) */
    eor.w   \x6, \t4, \x4, ror #14          /* v126 = v122 ^ (v125 ror 14) */
    eor.w   \x4, \t1, \t0                   /* v45 = v44 ^ key3_0 */
    and.w   \t0, \x7, #0x77777777           /* v97 = x1_1 & 0x77777777 */
    eor.w   \t0, \t0, \x3, ror #4           /* v99 = v97 ^ (v98 ror 4) */
    eor.w   \x3, \x7, \t0, ror #7           /* v100 = x1_1 ^ (v99 ror 7) */
    and.w   \x7, \x3, #0x33333333           /* v102 = v100 & 0x33333333 */
    and.w   \t4, \t3, #0x77777777           /* v129 = x4_1 & 0x77777777 */
    and.w   \t1, \x5, #0x77777777           /* v140 = x5_1 & 0x77777777 */
    eor.w   \x1, \t1, \x1, ror #4           /* v142 = v140 ^ (v141 ror 4) */
    and.w   \t1, \x3, #0xcccccccc           /* v103 = v100 & 0xcccccccc */
    eor.w   \t1, \x7, \t1, ror #4           /* v104 = v102 ^ (v103 ror 4) */
    and.w   \x7, \t3, #0x88888888           /* v130 = x4_1 & 0x88888888 */
    eor.w   \x7, \t4, \x7, ror #4           /* v131 = v129 ^ (v130 ror 4) */
    eor.w   \t2, \t2, \x7, ror #7           /* v133 = v121 ^ (v131 ror 7) */
    eor.w   \x2, \x3, \x2, ror #7           /* v112 = v100 ^ (v110 ror 7) */
    eor.w   \x0, \x2, \x0, ror #14          /* v116 = v112 ^ (v115 ror 14) */
    eor.w   \x7, \t3, \x7, ror #7           /* v132 = x4_1 ^ (v131 ror 7) */
    eor.w   \x2, \x7, \x1, ror #7           /* v144 = v132 ^ (v142 ror 7) */
    ldr.w   \t4, [\base, #\key + 52]        /* load key5_1 */
    ldr.w   \x3, [sp, #\mask + 28]          /* load x7_1 */
    str.w   \x4, [sp, #\next_mask + 12]     /* store v45 */
    eor.w   \x4, \x5, \x1, ror #7           /* v143 = x5_1 ^ (v142 ror 7) */
    and.w   \t3, \x4, #0xcccccccc           /* v146 = v143 & 0xcccccccc */
    and.w   \x1, \x4, #0x33333333           /* v145 = v143 & 0x33333333 */
    eor.w   \x1, \x1, \t3, ror #4           /* v147 = v145 ^ (v146 ror 4) */
    and.w   \t3, \x7, #0xcccccccc           /* v135 = v132 & 0xcccccccc */
    and.w   \x7, \x7, #0x33333333           /* v134 = v132 & 0x33333333 */
    eor.w   \x7, \x7, \t3, ror #4           /* v136 = v134 ^ (v135 ror 4) */
    eor.w   \t2, \t2, \x7, ror #14          /* v137 = v133 ^ (v136 ror 14) */
    eor.w   \x7, \x2, \x1, ror #14          /* v148 = v144 ^ (v147 ror 14) */
    eor.w   \x5, \t4, \x7                   /* v149 = key5_1 ^ v148 */
    ldr.w   \t4, [\base, #\key + 32]        /* load key0_1 */
    ldr.w   \x1, [sp, #\mask + 0]           /* load x0_1 */
    ldr.w   \x7, [sp, #\mask + 24]          /* load x6_1 */
    ldr.w   \x2, [\base, #\key + 40]        /* load key2_1 */
    eor.w   \x2, \x2, \x0                   /* v117 = key2_1 ^ v116 */
    and.w   \t3, \x1, #0x88888888           /* v88 = x0_1 & 0x88888888 */
    and.w   \x0, \x1, #0x77777777           /* v87 = x0_1 & 0x77777777 */
    eor.w   \t3, \x0, \t3, ror #4           /* v89 = v87 ^ (v88 ror 4) */
    eor.w   \x0, \x1, \t3, ror #7           /* v90 = x0_1 ^ (v89 ror 7) */
    and.w   \x1, \x0, #0xcccccccc           /* v93 = v90 & 0xcccccccc */
    eor.w   \t0, \x0, \t0, ror #7           /* v101 = v90 ^ (v99 ror 7) */
    and.w   \x0, \x0, #0x33333333           /* v92 = v90 & 0x33333333 */
    eor.w   \x0, \x0, \x1, ror #4           /* v94 = v92 ^ (v93 ror 4) */
    eor.w   \x1, \t0, \t1, ror #14          /* v105 = v101 ^ (v104 ror 14) */
    and.w   \t0, \x3, #0x77777777           /* v83 = x7_1 & 0x77777777 */
    and.w   \t1, \x3, #0x88888888           /* v84 = x7_1 & 0x88888888 */
    eor.w   \t1, \t0, \t1, ror #4           /* v85 = v83 ^ (v84 ror 4) */
    eor.w   \x3, \x3, \t1, ror #7           /* v86 = x7_1 ^ (v85 ror 7) */
    and.w   \t0, \x3, #0x33333333           /* v161 = v86 & 0x33333333 */
    eor.w   \t3, \x3, \t3, ror #7           /* v91 = v86 ^ (v89 ror 7) */
    eor.w   \t3, \t3, \x0, ror #14          /* v95 = v91 ^ (v94 ror 14) */
    eor.w   \x0, \t3, \t4                   /* v96 = v95 ^ key0_1 */
    eor.w   \x6, \x6, \x3                   /* v127 = v126 ^ v86 */
    eor.w   \t3, \x1, \x3                   /* v106 = v105 ^ v86 */
    eor.w   \t2, \x3, \t2                   /* v138 = v86 ^ v137 */
    and.w   \t4, \x7, #0x88888888           /* v151 = x6_1 & 0x88888888 */
    and.w   \x1, \x7, #0x77777777           /* v150 = x6_1 & 0x77777777 */
    eor.w   \x1, \x1, \t4, ror #4           /* v152 = v150 ^ (v151 ror 4) */
    eor.w   \x7, \x7, \x1, ror #7           /* v153 = x6_1 ^ (v152 ror 7) */
    and.w   \t4, \x7, #0x33333333           /* v155 = v153 & 0x33333333 */
    eor.w   \t1, \x7, \t1, ror #7           /* v160 = v153 ^ (v85 ror 7) */
    and.w   \x7, \x7, #0xcccccccc           /* v156 = v153 & 0xcccccccc */
    eor.w   \x4, \x4, \x1, ror #7           /* v154 = v143 ^ (v152 ror 7) */
    and.w   \x1, \x3, #0xcccccccc           /* v162 = v86 & 0xcccccccc */
    eor.w   \x7, \t4, \x7, ror #4           /* v157 = v155 ^ (v156 ror 4) */
    eor.w   \t4, \x4, \x7, ror #14          /* v158 = v154 ^ (v157 ror 14) */
    eor.w   \x4, \t0, \x1, ror #4           /* v163 = v161 ^ (v162 ror 4) */
    eor.w   \x1, \t1, \x4, ror #14          /* v164 = v160 ^ (v163 ror 14) */
    ldr.w   \x4, [\base, #\key + 60]        /* load key7_1 */
    ldr.w   \t1, [\base, #\key + 48]        /* load key4_1 */
    ldr.w   \x3, [\base, #\key + 44]        /* load key3_1 */
    ldr.w   \x7, [\base, #\key + 56]        /* load key6_1 */
    ldr.w   \t0, [\base, #\key + 36]        /* load key1_1 */
    eor.w   \x3, \x3, \x6                   /* v128 = key3_1 ^ v127 */
    eor.w   \x6, \x7, \t4                   /* v159 = key6_1 ^ v158 */
    eor.w   \x7, \x4, \x1                   /* v165 = key7_1 ^ v164 */
    eor.w   \x1, \t0, \t3                   /* v107 = key1_1 ^ v106 */
    eor.w   \x4, \t2, \t1                   /* v139 = v138 ^ key4_1 */
.endm
