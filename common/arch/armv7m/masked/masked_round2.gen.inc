/* MASKED_ROUND2: state = MixColumns(state) ^ key, in phase 2.
 * Generated from masked_round2.slp by `allaes schedule masked_round2.toml`. Do not edit.
 * 158 instructions: 119 gates, 5 copies, 25 loads, 9 stores; 161 cycles.
 * in:  x0 [sp, #\mask + 0] x1 [sp, #\mask + 4] x2 [sp, #\mask + 8] x3 [sp, #\mask + 12] x4 [sp, #\mask + 16] x5 [sp,
 * #\mask + 20] x6 [sp, #\mask + 24] x7 [sp, #\mask + 28] [\base, #\key + 0] [\base, #\key + 32] [\base, #\key + 4]
 * [\base, #\key + 36] [\base, #\key + 8] [\base, #\key + 40] [\base, #\key + 12] [\base, #\key + 44] [\base, #\key +
 * 16] [\base, #\key + 48] [\base, #\key + 20] [\base, #\key + 52] [\base, #\key + 24] [\base, #\key + 56] [\base,
 * #\key + 28] [\base, #\key + 60]
 * out: [sp, #\next_mask + 0] [sp, #\next_mask + 4] [sp, #\next_mask + 8] [sp, #\next_mask + 12] [sp, #\next_mask + 16]
 * [sp, #\next_mask + 20] [sp, #\next_mask + 24] [sp, #\next_mask + 28] x0 x1 x2 x3 x4 x5 x6 x7
 * Destroys its other registers, and MASKED_ROUND2_SPILL bytes of stack from sp + spill. */
.equ MASKED_ROUND2_SPILL, 0
.macro MASKED_ROUND2 x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, mask, next_mask, base, key, blank, spill=0
    mov.w   \t1, #0                         /* filler */
    eor.w   \t1, \t1, \t1, ror #1           /* filler */
    and.w   \t1, \x4, #0x33333333           /* v34 = x4_0 & 0x33333333 */
    mov.w   \t0, #0                         /* filler */
    and.w   \t0, \x3, #0x33333333           /* v26 = x3_0 & 0x33333333 */
    mov.w   \t2, #0                         /* filler */
    and.w   \t2, \x3, #0xcccccccc           /* v27 = x3_0 & 0xcccccccc */
    mov.w   \t3, #0                         /* filler */
    eor.w   \t3, \t0, \t2, ror #4           /* v28 = v26 ^ (v27 ror 4) */
    and.w   \t2, \x5, #0xcccccccc           /* v43 = x5_0 & 0xcccccccc */
    and.w   \t0, \x4, #0xcccccccc           /* v35 = x4_0 & 0xcccccccc */
    mov.w   \t4, #0                         /* filler */
    and.w   \t4, \x6, #0x33333333           /* v49 = x6_0 & 0x33333333 */
    eor.w   \t0, \t1, \t0, ror #4           /* v36 = v34 ^ (v35 ror 4) */
    eor.w   \t1, \x4, \t0, ror #6           /* v37 = x4_0 ^ (v36 ror 6) */
    and.w   \x4, \x5, #0x33333333           /* v42 = x5_0 & 0x33333333 */
    eor.w   \x4, \x4, \t2, ror #4           /* v44 = v42 ^ (v43 ror 4) */
    eor.w   \x3, \x3, \t3, ror #6           /* v29 = x3_0 ^ (v28 ror 6) */
    eor.w   \x5, \x5, \x4, ror #6           /* v45 = x5_0 ^ (v44 ror 6) */
    eor.w   \x4, \t1, \x4, ror #6           /* v46 = v37 ^ (v44 ror 6) */
    eor.w   \x4, \x4, \x5, ror #16          /* v47 = v46 ^ (v45 ror 16) */
    eor.w   \t2, \x3, \t0, ror #6           /* v38 = v29 ^ (v36 ror 6) */
    and.w   \t0, \x6, #0xcccccccc           /* v50 = x6_0 & 0xcccccccc */
    eor.w   \t4, \t4, \t0, ror #4           /* v51 = v49 ^ (v50 ror 4) */
    eor.w   \t0, \t2, \t1, ror #16          /* v39 = v38 ^ (v37 ror 16) */
    eor.w   \t1, \x5, \t4, ror #6           /* v53 = v45 ^ (v51 ror 6) */
    and.w   \x5, \x7, #0xcccccccc           /* v1 = x7_0 & 0xcccccccc */
    eor.w   \t2, \x6, \t4, ror #6           /* v52 = x6_0 ^ (v51 ror 6) */
    eor.w   \t4, \t1, \t2, ror #16          /* v54 = v53 ^ (v52 ror 16) */
    and.w   \x6, \x7, #0x33333333           /* v0 = x7_0 & 0x33333333 */
    eor.w   \x5, \x6, \x5, ror #4           /* v2 = v0 ^ (v1 ror 4) */
    eor.w   \t2, \t2, \x5, ror #6           /* v56 = v52 ^ (v2 ror 6) */
    ldr.w   \t1, [sp, #\blank]              /* filler */
    ldr.w   \t1, [\base, #\key + 16]        /* load key4_0 */
    ldr.w   \x6, [\base, #\key + 20]        /* load key5_0 */
    eor.w   \x6, \x4, \x6                   /* v48 = v47 ^ key5_0 */
    ldr.w   \x4, [\base, #\key + 24]        /* load key6_0 */
    str.w   sp, [sp, #\next_mask + 20]      /* filler */
    str.w   \x6, [sp, #\next_mask + 20]     /* store v48 */
    eor.w   \x7, \x7, \x5, ror #6           /* v3 = x7_0 ^ (v2 ror 6) */
    eor.w   \x6, \x7, \t0                   /* v40 = v3 ^ v39 */
    eor.w   \t0, \t1, \x6                   /* v41 = key4_0 ^ v40 */
    and.w   \x6, \x2, #0xcccccccc           /* v20 = x2_0 & 0xcccccccc */
    and.w   \t1, \x2, #0x33333333           /* v19 = x2_0 & 0x33333333 */
    eor.w   \t1, \t1, \x6, ror #4           /* v21 = v19 ^ (v20 ror 4) */
    eor.w   \x4, \x4, \t4                   /* v55 = key6_0 ^ v54 */
    and.w   \x5, \x1, #0x33333333           /* v11 = x1_0 & 0x33333333 */
    eor.w   \t4, \x2, \t1, ror #6           /* v22 = x2_0 ^ (v21 ror 6) */
    eor.w   \t3, \t4, \t3, ror #6           /* v30 = v22 ^ (v28 ror 6) */
    eor.w   \t2, \t2, \x7, ror #16          /* v57 = v56 ^ (v3 ror 16) */
    eor.w   \x3, \t3, \x3, ror #16          /* v31 = v30 ^ (v29 ror 16) */
    ldr.w   \t3, [\base, #\key + 4]         /* load key1_0 */
    ldr.w   \x2, [\base, #\key + 0]         /* load key0_0 */
    str.w   \x4, [sp, #\next_mask + 24]     /* store v55 */
    and.w   \x6, \x1, #0xcccccccc           /* v12 = x1_0 & 0xcccccccc */
    and.w   \x4, \x0, #0x33333333           /* v4 = x0_0 & 0x33333333 */
    eor.w   \x5, \x5, \x6, ror #4           /* v13 = v11 ^ (v12 ror 4) */
    eor.w   \x1, \x1, \x5, ror #6           /* v14 = x1_0 ^ (v13 ror 6) */
    and.w   \x6, \x0, #0xcccccccc           /* v5 = x0_0 & 0xcccccccc */
    eor.w   \x4, \x4, \x6, ror #4           /* v6 = v4 ^ (v5 ror 4) */
    eor.w   \x6, \x0, \x4, ror #6           /* v7 = x0_0 ^ (v6 ror 6) */
    eor.w   \x5, \x6, \x5, ror #6           /* v15 = v7 ^ (v13 ror 6) */
    eor.w   \x0, \x5, \x1, ror #16          /* v16 = v15 ^ (v14 ror 16) */
    eor.w   \x5, \x0, \x7                   /* v17 = v16 ^ v3 */
    eor.w   \x0, \x7, \x3                   /* v32 = v3 ^ v31 */
    eor.w   \x3, \x1, \t1, ror #6           /* v23 = v14 ^ (v21 ror 6) */
    eor.w   \x7, \x7, \x4, ror #6           /* v8 = v3 ^ (v6 ror 6) */
    eor.w   \x7, \x7, \x6, ror #16          /* v9 = v8 ^ (v7 ror 16) */
    eor.w   \x1, \x5, \t3                   /* v18 = v17 ^ key1_0 */
    eor.w   \x2, \x2, \x7                   /* v10 = key0_0 ^ v9 */
    str.w   \x1, [sp, #\next_mask + 4]      /* store v18 */
    ldr.w   \x4, [sp, #\mask + 12]          /* load x3_1 */
    ldr.w   \x6, [\base, #\key + 28]        /* load key7_0 */
    ldr.w   \x7, [sp, #\mask + 8]           /* load x2_1 */
    ldr.w   \x1, [sp, #\mask + 4]           /* load x1_1 */
    ldr.w   \x5, [\base, #\key + 8]         /* load key2_0 */
    ldr.w   \t3, [\base, #\key + 12]        /* load key3_0 */
    str.w   \x2, [sp, #\next_mask + 0]      /* store v10 */
    eor.w   \x2, \x6, \t2                   /* v58 = key7_0 ^ v57 */
    and.w   \t1, \x1, #0xcccccccc           /* v71 = x1_1 & 0xcccccccc */
    ldr.w   \t2, [sp, #\mask + 0]           /* load x0_1 */
    str.w   \t0, [sp, #\next_mask + 16]     /* store v41 */
    and.w   \x6, \x7, #0x33333333           /* v78 = x2_1 & 0x33333333 */
    str.w   \x2, [sp, #\next_mask + 28]     /* store v58 */
    and.w   \t0, \x1, #0x33333333           /* v70 = x1_1 & 0x33333333 */
    and.w   \x2, \x4, #0xcccccccc           /* v86 = x3_1 & 0xcccccccc */
    eor.w   \t1, \t0, \t1, ror #4           /* v72 = v70 ^ (v71 ror 4) */
    and.w   \t0, \x4, #0x33333333           /* v85 = x3_1 & 0x33333333 */
    eor.w   \t0, \t0, \x2, ror #4           /* v87 = v85 ^ (v86 ror 4) */
    and.w   \x2, \t2, #0x33333333           /* v63 = x0_1 & 0x33333333 */
    eor.w   \x1, \x1, \t1, ror #6           /* v73 = x1_1 ^ (v72 ror 6) */
    eor.w   \x3, \x3, \t4, ror #16          /* v24 = v23 ^ (v22 ror 16) */
    and.w   \t4, \x7, #0xcccccccc           /* v79 = x2_1 & 0xcccccccc */
    eor.w   \t4, \x6, \t4, ror #4           /* v80 = v78 ^ (v79 ror 4) */
    eor.w   \x6, \x7, \t4, ror #6           /* v81 = x2_1 ^ (v80 ror 6) */
    and.w   \x7, \t2, #0xcccccccc           /* v64 = x0_1 & 0xcccccccc */
    eor.w   \t3, \t3, \x0                   /* v33 = key3_0 ^ v32 */
    eor.w   \x0, \x2, \x7, ror #4           /* v65 = v63 ^ (v64 ror 4) */
    eor.w   \x7, \t2, \x0, ror #6           /* v66 = x0_1 ^ (v65 ror 6) */
    eor.w   \x2, \x7, \t1, ror #6           /* v74 = v66 ^ (v72 ror 6) */
    eor.w   \t2, \x2, \x1, ror #16          /* v75 = v74 ^ (v73 ror 16) */
    eor.w   \t4, \x1, \t4, ror #6           /* v82 = v73 ^ (v80 ror 6) */
    eor.w   \x2, \t4, \x6, ror #16          /* v83 = v82 ^ (v81 ror 16) */
    eor.w   \t4, \x6, \t0, ror #6           /* v89 = v81 ^ (v87 ror 6) */
    eor.w   \t1, \x5, \x3                   /* v25 = key2_0 ^ v24 */
    ldr.w   \x5, [sp, #\mask + 16]          /* load x4_1 */
    ldr.w   \x3, [\base, #\key + 44]        /* load key3_1 */
    ldr.w   \x6, [\base, #\key + 40]        /* load key2_1 */
    str.w   \t1, [sp, #\next_mask + 8]      /* store v25 */
    and.w   \x1, \x5, #0x33333333           /* v93 = x4_1 & 0x33333333 */
    and.w   \t1, \x5, #0xcccccccc           /* v94 = x4_1 & 0xcccccccc */
    eor.w   \t0, \x4, \t0, ror #6           /* v88 = x3_1 ^ (v87 ror 6) */
    eor.w   \x1, \x1, \t1, ror #4           /* v95 = v93 ^ (v94 ror 4) */
    eor.w   \t1, \x5, \x1, ror #6           /* v96 = x4_1 ^ (v95 ror 6) */
    eor.w   \x2, \x2, \x6                   /* v84 = v83 ^ key2_1 */
    eor.w   \x4, \t0, \x1, ror #6           /* v97 = v88 ^ (v95 ror 6) */
    eor.w   \x6, \t4, \t0, ror #16          /* v90 = v89 ^ (v88 ror 16) */
    ldr.w   \t4, [sp, #\mask + 20]          /* load x5_1 */
    ldr.w   \x5, [sp, #\mask + 28]          /* load x7_1 */
    str.w   \t3, [sp, #\next_mask + 12]     /* store v33 */
    eor.w   \t0, \x4, \t1, ror #16          /* v98 = v97 ^ (v96 ror 16) */
    and.w   \x4, \x5, #0xcccccccc           /* v60 = x7_1 & 0xcccccccc */
    and.w   \x1, \t4, #0x33333333           /* v101 = x5_1 & 0x33333333 */
    and.w   \t3, \t4, #0xcccccccc           /* v102 = x5_1 & 0xcccccccc */
    eor.w   \t3, \x1, \t3, ror #4           /* v103 = v101 ^ (v102 ror 4) */
    eor.w   \x1, \t4, \t3, ror #6           /* v104 = x5_1 ^ (v103 ror 6) */
    and.w   \t4, \x5, #0x33333333           /* v59 = x7_1 & 0x33333333 */
    eor.w   \x4, \t4, \x4, ror #4           /* v61 = v59 ^ (v60 ror 4) */
    eor.w   \x5, \x5, \x4, ror #6           /* v62 = x7_1 ^ (v61 ror 6) */
    eor.w   \x6, \x6, \x5                   /* v91 = v90 ^ v62 */
    eor.w   \x0, \x5, \x0, ror #6           /* v67 = v62 ^ (v65 ror 6) */
    eor.w   \t1, \t1, \t3, ror #6           /* v105 = v96 ^ (v103 ror 6) */
    eor.w   \t4, \t1, \x1, ror #16          /* v106 = v105 ^ (v104 ror 16) */
    eor.w   \t1, \x5, \t2                   /* v76 = v62 ^ v75 */
    eor.w   \x7, \x0, \x7, ror #16          /* v68 = v67 ^ (v66 ror 16) */
    ldr.w   \t2, [\base, #\key + 48]        /* load key4_1 */
    ldr.w   \x0, [\base, #\key + 32]        /* load key0_1 */
    ldr.w   \t3, [sp, #\mask + 24]          /* load x6_1 */
    eor.w   \x3, \x3, \x6                   /* v92 = key3_1 ^ v91 */
    eor.w   \x0, \x0, \x7                   /* v69 = key0_1 ^ v68 */
    and.w   \x6, \t3, #0x33333333           /* v108 = x6_1 & 0x33333333 */
    eor.w   \x7, \t0, \x5                   /* v99 = v98 ^ v62 */
    and.w   \t0, \t3, #0xcccccccc           /* v109 = x6_1 & 0xcccccccc */
    eor.w   \x6, \x6, \t0, ror #4           /* v110 = v108 ^ (v109 ror 4) */
    eor.w   \t0, \t3, \x6, ror #6           /* v111 = x6_1 ^ (v110 ror 6) */
    eor.w   \t3, \t0, \x4, ror #6           /* v115 = v111 ^ (v61 ror 6) */
    eor.w   \x4, \t2, \x7                   /* v100 = key4_1 ^ v99 */
    eor.w   \x6, \x1, \x6, ror #6           /* v112 = v104 ^ (v110 ror 6) */
    eor.w   \x7, \t3, \x5, ror #16          /* v116 = v115 ^ (v62 ror 16) */
    ldr.w   \x5, [\base, #\key + 56]        /* load key6_1 */
    ldr.w   \t3, [\base, #\key + 60]        /* load key7_1 */
    ldr.w   \t2, [\base, #\key + 52]        /* load key5_1 */
    ldr.w   \x1, [\base, #\key + 36]        /* load key1_1 */
    eor.w   \t0, \x6, \t0, ror #16          /* v113 = v112 ^ (v111 ror 16) */
    eor.w   \x1, \x1, \t1                   /* v77 = key1_1 ^ v76 */
    eor.w   \x6, \x5, \t0                   /* v114 = key6_1 ^ v113 */
    eor.w   \x5, \t4, \t2                   /* v107 = v106 ^ key5_1 */
    eor.w   \x7, \x7, \t3                   /* v117 = v116 ^ key7_1 */
.endm
