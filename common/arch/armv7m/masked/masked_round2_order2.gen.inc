/* MASKED_ROUND2: state = MixColumns(state) ^ key, in phase 2.
 * Generated from masked_round2_order2.slp by `allaes schedule masked_round2.toml`. Do not edit.
 * 291 instructions: 191 gates, 0 copies, 73 loads, 27 stores; 294 cycles.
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
 * Destroys its other registers, and MASKED_ROUND2_SPILL bytes of stack from sp + spill. */
.equ MASKED_ROUND2_SPILL, 0
.macro MASKED_ROUND2 x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, mask, next_mask, base, key, blank, spill=0
    ldr.w   \x0, [sp, #\blank]              /* filler */
    ldr.w   \x0, [\base, #\key + 16]        /* load key4_0 */
    ldr.w   \x1, [sp, #\blank]              /* filler */
    ldr.w   \x1, [sp, #\mask + 16]          /* load x4_0 */
    ldr.w   \x2, [sp, #\blank]              /* filler */
    ldr.w   \x2, [sp, #\mask + 12]          /* load x3_0 */
    ldr.w   \x3, [sp, #\blank]              /* filler */
    ldr.w   \x3, [sp, #\mask + 24]          /* load x6_0 */
    ldr.w   \x4, [sp, #\blank]              /* filler */
    ldr.w   \x4, [sp, #\mask + 0]           /* load x0_0 */
    ldr.w   \x5, [sp, #\blank]              /* filler */
    ldr.w   \x5, [sp, #\mask + 4]           /* load x1_0 */
    ldr.w   \x6, [sp, #\blank]              /* filler */
    ldr.w   \x6, [\base, #\key + 12]        /* load key3_0 */
    ldr.w   \x7, [sp, #\blank]              /* filler */
    ldr.w   \x7, [\base, #\key + 8]         /* load key2_0 */
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [sp, #\mask + 8]           /* load x2_0 */
    ldr.w   \t1, [sp, #\blank]              /* filler */
    ldr.w   \t1, [sp, #\mask + 28]          /* load x7_0 */
    eor.w   \t2, \base, \base, ror #1       /* filler */
    eor.w   \t2, \t0, \t1                   /* v22 = x2_0 ^ x7_0 */
    eor.w   \t2, \t2, \x2, ror #16          /* v23 = v22 ^ (x3_0 ror 16) */
    eor.w   \t3, \base, \base, ror #1       /* filler */
    eor.w   \t3, \t2, \x2                   /* v24 = v23 ^ x3_0 */
    eor.w   \t4, \base, \base, ror #1       /* filler */
    and.w   \t4, \t3, #0x33333333           /* v25 = v24 & 0x33333333 */
    eor.w   \t2, \t2, \t4, ror #6           /* v26 = v23 ^ (v25 ror 6) */
    and.w   \t3, \t3, #0xcccccccc           /* v27 = v24 & 0xcccccccc */
    eor.w   \t4, \x5, \t0, ror #16          /* v15 = x1_0 ^ (x2_0 ror 16) */
    eor.w   \t0, \t4, \t0                   /* v16 = v15 ^ x2_0 */
    eor.w   \t2, \t2, \t3, ror #10          /* v28 = v26 ^ (v27 ror 10) */
    eor.w   \t2, \t2, \x6                   /* v29 = v28 ^ key3_0 */
    str.w   sp, [sp, #\mask + 12]           /* filler */
    str.w   \t2, [sp, #\mask + 12]          /* store v29 */
    eor.w   \x2, \x2, \t1                   /* v30 = x3_0 ^ x7_0 */
    eor.w   \x2, \x2, \x1, ror #16          /* v31 = v30 ^ (x4_0 ror 16) */
    eor.w   \x6, \x1, \x2                   /* v32 = x4_0 ^ v31 */
    and.w   \t2, \x6, #0x33333333           /* v33 = v32 & 0x33333333 */
    eor.w   \x2, \x2, \t2, ror #6           /* v34 = v31 ^ (v33 ror 6) */
    and.w   \t2, \t0, #0xcccccccc           /* v19 = v16 & 0xcccccccc */
    and.w   \t0, \t0, #0x33333333           /* v17 = v16 & 0x33333333 */
    eor.w   \t4, \t4, \t0, ror #6           /* v18 = v15 ^ (v17 ror 6) */
    eor.w   \t4, \t4, \t2, ror #10          /* v20 = v18 ^ (v19 ror 10) */
    eor.w   \x7, \x7, \t4                   /* v21 = key2_0 ^ v20 */
    ldr.w   \t0, [sp, #\mask + 20]          /* load x5_0 */
    ldr.w   \t2, [\base, #\key + 28]        /* load key7_0 */
    str.w   \x7, [sp, #\mask + 8]           /* store v21 */
    eor.w   \x1, \x1, \t0, ror #16          /* v38 = x4_0 ^ (x5_0 ror 16) */
    eor.w   \x7, \t0, \x3, ror #16          /* v45 = x5_0 ^ (x6_0 ror 16) */
    eor.w   \t3, \x7, \x3                   /* v46 = v45 ^ x6_0 */
    eor.w   \t0, \t0, \x1                   /* v39 = x5_0 ^ v38 */
    and.w   \t4, \t0, #0x33333333           /* v40 = v39 & 0x33333333 */
    and.w   \t0, \t0, #0xcccccccc           /* v42 = v39 & 0xcccccccc */
    eor.w   \x3, \x3, \t1, ror #16          /* v52 = x6_0 ^ (x7_0 ror 16) */
    eor.w   \x1, \x1, \t4, ror #6           /* v41 = v38 ^ (v40 ror 6) */
    eor.w   \x1, \x1, \t0, ror #10          /* v43 = v41 ^ (v42 ror 10) */
    eor.w   \t0, \t1, \x3                   /* v53 = x7_0 ^ v52 */
    and.w   \t4, \t0, #0xcccccccc           /* v56 = v53 & 0xcccccccc */
    and.w   \t0, \t0, #0x33333333           /* v54 = v53 & 0x33333333 */
    eor.w   \x3, \x3, \t0, ror #6           /* v55 = v52 ^ (v54 ror 6) */
    eor.w   \x3, \x3, \t4, ror #10          /* v57 = v55 ^ (v56 ror 10) */
    and.w   \t0, \t3, #0x33333333           /* v47 = v46 & 0x33333333 */
    eor.w   \t4, \x4, \t1                   /* v7 = x0_0 ^ x7_0 */
    and.w   \t3, \t3, #0xcccccccc           /* v49 = v46 & 0xcccccccc */
    eor.w   \t4, \t4, \x5, ror #16          /* v8 = v7 ^ (x1_0 ror 16) */
    eor.w   \x5, \x5, \t4                   /* v9 = x1_0 ^ v8 */
    and.w   \x6, \x6, #0xcccccccc           /* v35 = v32 & 0xcccccccc */
    eor.w   \x7, \x7, \t0, ror #6           /* v48 = v45 ^ (v47 ror 6) */
    eor.w   \x7, \x7, \t3, ror #10          /* v50 = v48 ^ (v49 ror 10) */
    eor.w   \x3, \x3, \t2                   /* v58 = v57 ^ key7_0 */
    ldr.w   \t0, [\base, #\key + 24]        /* load key6_0 */
    ldr.w   \t2, [\base, #\key + 4]         /* load key1_0 */
    ldr.w   \t3, [\base, #\key + 0]         /* load key0_0 */
    str.w   \x3, [sp, #\mask + 28]          /* store v58 */
    and.w   \x3, \x5, #0x33333333           /* v10 = v9 & 0x33333333 */
    eor.w   \t4, \t4, \x3, ror #6           /* v11 = v8 ^ (v10 ror 6) */
    and.w   \x5, \x5, #0xcccccccc           /* v12 = v9 & 0xcccccccc */
    eor.w   \t1, \t1, \x4, ror #16          /* v0 = x7_0 ^ (x0_0 ror 16) */
    eor.w   \t4, \t4, \x5, ror #10          /* v13 = v11 ^ (v12 ror 10) */
    eor.w   \x4, \x4, \t1                   /* v1 = x0_0 ^ v0 */
    and.w   \x3, \x4, #0xcccccccc           /* v4 = v1 & 0xcccccccc */
    and.w   \x4, \x4, #0x33333333           /* v2 = v1 & 0x33333333 */
    eor.w   \t1, \t1, \x4, ror #6           /* v3 = v0 ^ (v2 ror 6) */
    eor.w   \t1, \t1, \x3, ror #10          /* v5 = v3 ^ (v4 ror 10) */
    eor.w   \t3, \t3, \t1                   /* v6 = key0_0 ^ v5 */
    ldr.w   \x3, [\base, #\key + 20]        /* load key5_0 */
    str.w   \t3, [sp, #\mask + 0]           /* store v6 */
    eor.w   \t2, \t2, \t4                   /* v14 = key1_0 ^ v13 */
    eor.w   \t0, \t0, \x7                   /* v51 = key6_0 ^ v50 */
    eor.w   \x2, \x2, \x6, ror #10          /* v36 = v34 ^ (v35 ror 10) */
    eor.w   \x1, \x1, \x3                   /* v44 = v43 ^ key5_0 */
    str.w   \x1, [sp, #\mask + 20]          /* store v44 */
    eor.w   \x0, \x0, \x2                   /* v37 = key4_0 ^ v36 */
    str.w   \x0, [sp, #\mask + 16]          /* store v37 */
    str.w   \t2, [sp, #\mask + 4]           /* store v14 */
    str.w   \t0, [sp, #\mask + 24]          /* store v51 */
    ldr.w   \x0, [sp, #\blank]              /* filler */
    ldr.w   \x0, [\base, #\key + 60]        /* load key7_1 */
    ldr.w   \x1, [sp, #\blank]              /* filler */
    ldr.w   \x1, [sp, #\mask + 60]          /* load x7_1 */
    ldr.w   \x2, [sp, #\blank]              /* filler */
    ldr.w   \x2, [\base, #\key + 32]        /* load key0_1 */
    ldr.w   \x3, [sp, #\blank]              /* filler */
    ldr.w   \x3, [\base, #\key + 56]        /* load key6_1 */
    ldr.w   \x4, [sp, #\blank]              /* filler */
    ldr.w   \x4, [sp, #\mask + 52]          /* load x5_1 */
    ldr.w   \x5, [sp, #\blank]              /* filler */
    ldr.w   \x5, [sp, #\mask + 56]          /* load x6_1 */
    ldr.w   \x6, [sp, #\blank]              /* filler */
    ldr.w   \x6, [sp, #\mask + 32]          /* load x0_1 */
    eor.w   \x7, \base, \base, ror #1       /* filler */
    eor.w   \x7, \x1, \x6, ror #16          /* v59 = x7_1 ^ (x0_1 ror 16) */
    eor.w   \t0, \base, \base, ror #1       /* filler */
    eor.w   \t0, \x6, \x7                   /* v60 = x0_1 ^ v59 */
    eor.w   \t1, \base, \base, ror #1       /* filler */
    eor.w   \t1, \x5, \x1, ror #16          /* v111 = x6_1 ^ (x7_1 ror 16) */
    eor.w   \t2, \base, \base, ror #1       /* filler */
    eor.w   \t2, \t1, \x1                   /* v112 = v111 ^ x7_1 */
    eor.w   \t3, \base, \base, ror #1       /* filler */
    and.w   \t3, \t2, #0x33333333           /* v113 = v112 & 0x33333333 */
    eor.w   \t1, \t1, \t3, ror #6           /* v114 = v111 ^ (v113 ror 6) */
    and.w   \t2, \t2, #0xcccccccc           /* v115 = v112 & 0xcccccccc */
    and.w   \t3, \t0, #0x33333333           /* v61 = v60 & 0x33333333 */
    eor.w   \t1, \t1, \t2, ror #10          /* v116 = v114 ^ (v115 ror 10) */
    eor.w   \x7, \x7, \t3, ror #6           /* v62 = v59 ^ (v61 ror 6) */
    and.w   \t0, \t0, #0xcccccccc           /* v63 = v60 & 0xcccccccc */
    eor.w   \x7, \x7, \t0, ror #10          /* v64 = v62 ^ (v63 ror 10) */
    eor.w   \x2, \x2, \x7                   /* v65 = key0_1 ^ v64 */
    eor.w   \x7, \x4, \x5, ror #16          /* v104 = x5_1 ^ (x6_1 ror 16) */
    eor.w   \x5, \x5, \x7                   /* v105 = x6_1 ^ v104 */
    and.w   \t0, \x5, #0x33333333           /* v106 = v105 & 0x33333333 */
    and.w   \x5, \x5, #0xcccccccc           /* v108 = v105 & 0xcccccccc */
    eor.w   \x7, \x7, \t0, ror #6           /* v107 = v104 ^ (v106 ror 6) */
    eor.w   \x7, \x7, \x5, ror #10          /* v109 = v107 ^ (v108 ror 10) */
    eor.w   \x3, \x3, \x7                   /* v110 = key6_1 ^ v109 */
    eor.w   \x0, \x0, \t1                   /* v117 = key7_1 ^ v116 */
    str.w   sp, [sp, #\mask + 56]           /* filler */
    str.w   \x3, [sp, #\mask + 56]          /* store v110 */
    ldr.w   \x3, [sp, #\mask + 48]          /* load x4_1 */
    ldr.w   \x5, [sp, #\mask + 36]          /* load x1_1 */
    ldr.w   \x7, [sp, #\mask + 40]          /* load x2_1 */
    ldr.w   \t0, [sp, #\mask + 44]          /* load x3_1 */
    ldr.w   \t1, [\base, #\key + 52]        /* load key5_1 */
    ldr.w   \t2, [\base, #\key + 36]        /* load key1_1 */
    str.w   \x2, [sp, #\mask + 32]          /* store v65 */
    eor.w   \x2, \x3, \x4, ror #16          /* v97 = x4_1 ^ (x5_1 ror 16) */
    eor.w   \t3, \t0, \x1                   /* v89 = x3_1 ^ x7_1 */
    eor.w   \t3, \t3, \x3, ror #16          /* v90 = v89 ^ (x4_1 ror 16) */
    eor.w   \x3, \t3, \x3                   /* v91 = v90 ^ x4_1 */
    eor.w   \t4, \base, \base, ror #1       /* filler */
    and.w   \t4, \x3, #0xcccccccc           /* v94 = v91 & 0xcccccccc */
    str.w   \x0, [sp, #\mask + 60]          /* store v117 */
    eor.w   \x4, \x2, \x4                   /* v98 = v97 ^ x5_1 */
    eor.w   \x6, \x1, \x6                   /* v66 = x7_1 ^ x0_1 */
    and.w   \x0, \x4, #0xcccccccc           /* v101 = v98 & 0xcccccccc */
    and.w   \x3, \x3, #0x33333333           /* v92 = v91 & 0x33333333 */
    and.w   \x4, \x4, #0x33333333           /* v99 = v98 & 0x33333333 */
    eor.w   \x2, \x2, \x4, ror #6           /* v100 = v97 ^ (v99 ror 6) */
    eor.w   \x2, \x2, \x0, ror #10          /* v102 = v100 ^ (v101 ror 10) */
    eor.w   \x0, \x5, \x7, ror #16          /* v74 = x1_1 ^ (x2_1 ror 16) */
    eor.w   \x2, \x2, \t1                   /* v103 = v102 ^ key5_1 */
    eor.w   \x6, \x6, \x5, ror #16          /* v67 = v66 ^ (x1_1 ror 16) */
    eor.w   \x5, \x5, \x6                   /* v68 = x1_1 ^ v67 */
    eor.w   \x1, \x7, \x1                   /* v81 = x2_1 ^ x7_1 */
    eor.w   \x7, \x7, \x0                   /* v75 = x2_1 ^ v74 */
    and.w   \x4, \x7, #0x33333333           /* v76 = v75 & 0x33333333 */
    and.w   \x7, \x7, #0xcccccccc           /* v78 = v75 & 0xcccccccc */
    eor.w   \x0, \x0, \x4, ror #6           /* v77 = v74 ^ (v76 ror 6) */
    eor.w   \x0, \x0, \x7, ror #10          /* v79 = v77 ^ (v78 ror 10) */
    ldr.w   \x4, [\base, #\key + 48]        /* load key4_1 */
    ldr.w   \x7, [\base, #\key + 44]        /* load key3_1 */
    ldr.w   \t1, [\base, #\key + 40]        /* load key2_1 */
    str.w   \x2, [sp, #\mask + 52]          /* store v103 */
    eor.w   \x1, \x1, \t0, ror #16          /* v82 = v81 ^ (x3_1 ror 16) */
    eor.w   \t0, \x1, \t0                   /* v83 = v82 ^ x3_1 */
    eor.w   \t3, \t3, \x3, ror #6           /* v93 = v90 ^ (v92 ror 6) */
    eor.w   \t3, \t3, \t4, ror #10          /* v95 = v93 ^ (v94 ror 10) */
    and.w   \x2, \x5, #0x33333333           /* v69 = v68 & 0x33333333 */
    eor.w   \x4, \x4, \t3                   /* v96 = key4_1 ^ v95 */
    str.w   \x4, [sp, #\mask + 48]          /* store v96 */
    eor.w   \x6, \x6, \x2, ror #6           /* v70 = v67 ^ (v69 ror 6) */
    and.w   \x2, \t0, #0x33333333           /* v84 = v83 & 0x33333333 */
    eor.w   \x1, \x1, \x2, ror #6           /* v85 = v82 ^ (v84 ror 6) */
    and.w   \t0, \t0, #0xcccccccc           /* v86 = v83 & 0xcccccccc */
    eor.w   \x1, \x1, \t0, ror #10          /* v87 = v85 ^ (v86 ror 10) */
    eor.w   \x1, \x1, \x7                   /* v88 = v87 ^ key3_1 */
    str.w   \x1, [sp, #\mask + 44]          /* store v88 */
    and.w   \x5, \x5, #0xcccccccc           /* v71 = v68 & 0xcccccccc */
    eor.w   \x6, \x6, \x5, ror #10          /* v72 = v70 ^ (v71 ror 10) */
    eor.w   \t2, \t2, \x6                   /* v73 = key1_1 ^ v72 */
    str.w   \t2, [sp, #\mask + 36]          /* store v73 */
    eor.w   \t1, \t1, \x0                   /* v80 = key2_1 ^ v79 */
    str.w   \t1, [sp, #\mask + 40]          /* store v80 */
    ldr.w   \x0, [sp, #\blank]              /* filler */
    ldr.w   \x0, [sp, #\mask + 68]          /* load x1_2 */
    ldr.w   \x1, [sp, #\blank]              /* filler */
    ldr.w   \x1, [\base, #\key + 84]        /* load key5_2 */
    ldr.w   \x2, [sp, #\blank]              /* filler */
    ldr.w   \x2, [\base, #\key + 88]        /* load key6_2 */
    ldr.w   \x3, [sp, #\blank]              /* filler */
    ldr.w   \x3, [sp, #\mask + 80]          /* load x4_2 */
    ldr.w   \x4, [sp, #\blank]              /* filler */
    ldr.w   \x4, [sp, #\mask + 76]          /* load x3_2 */
    ldr.w   \x5, [sp, #\blank]              /* filler */
    ldr.w   \x5, [sp, #\mask + 92]          /* load x7_2 */
    ldr.w   \x6, [sp, #\blank]              /* filler */
    ldr.w   \x6, [sp, #\mask + 84]          /* load x5_2 */
    ldr.w   \x7, [sp, #\blank]              /* filler */
    ldr.w   \x7, [sp, #\mask + 88]          /* load x6_2 */
    eor.w   \t0, \base, \base, ror #1       /* filler */
    eor.w   \t0, \x6, \x7, ror #16          /* v163 = x5_2 ^ (x6_2 ror 16) */
    eor.w   \t1, \base, \base, ror #1       /* filler */
    eor.w   \t1, \t0, \x7                   /* v164 = v163 ^ x6_2 */
    eor.w   \t2, \base, \base, ror #1       /* filler */
    and.w   \t2, \t1, #0xcccccccc           /* v167 = v164 & 0xcccccccc */
    and.w   \t1, \t1, #0x33333333           /* v165 = v164 & 0x33333333 */
    eor.w   \t0, \t0, \t1, ror #6           /* v166 = v163 ^ (v165 ror 6) */
    eor.w   \t0, \t0, \t2, ror #10          /* v168 = v166 ^ (v167 ror 10) */
    eor.w   \t0, \t0, \x2                   /* v169 = v168 ^ key6_2 */
    str.w   sp, [sp, #\mask + 88]           /* filler */
    str.w   \t0, [sp, #\mask + 88]          /* store v169 */
    eor.w   \x2, \x3, \x6, ror #16          /* v156 = x4_2 ^ (x5_2 ror 16) */
    eor.w   \t0, \x5, \x4                   /* v148 = x7_2 ^ x3_2 */
    eor.w   \t0, \t0, \x3, ror #16          /* v149 = v148 ^ (x4_2 ror 16) */
    eor.w   \x3, \x3, \t0                   /* v150 = x4_2 ^ v149 */
    and.w   \t1, \x3, #0x33333333           /* v151 = v150 & 0x33333333 */
    and.w   \x3, \x3, #0xcccccccc           /* v153 = v150 & 0xcccccccc */
    eor.w   \t0, \t0, \t1, ror #6           /* v152 = v149 ^ (v151 ror 6) */
    eor.w   \x6, \x2, \x6                   /* v157 = v156 ^ x5_2 */
    and.w   \t1, \x6, #0xcccccccc           /* v160 = v157 & 0xcccccccc */
    and.w   \x6, \x6, #0x33333333           /* v158 = v157 & 0x33333333 */
    eor.w   \x2, \x2, \x6, ror #6           /* v159 = v156 ^ (v158 ror 6) */
    eor.w   \x2, \x2, \t1, ror #10          /* v161 = v159 ^ (v160 ror 10) */
    eor.w   \x2, \x2, \x1                   /* v162 = v161 ^ key5_2 */
    eor.w   \t0, \t0, \x3, ror #10          /* v154 = v152 ^ (v153 ror 10) */
    ldr.w   \x1, [sp, #\mask + 72]          /* load x2_2 */
    ldr.w   \x3, [\base, #\key + 64]        /* load key0_2 */
    ldr.w   \x6, [\base, #\key + 72]        /* load key2_2 */
    ldr.w   \t1, [\base, #\key + 92]        /* load key7_2 */
    ldr.w   \t2, [sp, #\mask + 64]          /* load x0_2 */
    str.w   \x2, [sp, #\mask + 84]          /* store v162 */
    eor.w   \x7, \x7, \x5, ror #16          /* v170 = x6_2 ^ (x7_2 ror 16) */
    eor.w   \x2, \x5, \x7                   /* v171 = x7_2 ^ v170 */
    eor.w   \t3, \base, \base, ror #1       /* filler */
    and.w   \t3, \x2, #0x33333333           /* v172 = v171 & 0x33333333 */
    and.w   \x2, \x2, #0xcccccccc           /* v174 = v171 & 0xcccccccc */
    eor.w   \t4, \base, \base, ror #1       /* filler */
    eor.w   \t4, \x1, \x5                   /* v140 = x2_2 ^ x7_2 */
    eor.w   \x7, \x7, \t3, ror #6           /* v173 = v170 ^ (v172 ror 6) */
    eor.w   \t3, \x5, \t2                   /* v125 = x7_2 ^ x0_2 */
    eor.w   \x7, \x7, \x2, ror #10          /* v175 = v173 ^ (v174 ror 10) */
    eor.w   \x5, \x5, \t2, ror #16          /* v118 = x7_2 ^ (x0_2 ror 16) */
    eor.w   \t2, \t2, \x5                   /* v119 = x0_2 ^ v118 */
    eor.w   \x7, \x7, \t1                   /* v176 = v175 ^ key7_2 */
    and.w   \x2, \t2, #0x33333333           /* v120 = v119 & 0x33333333 */
    eor.w   \x5, \x5, \x2, ror #6           /* v121 = v118 ^ (v120 ror 6) */
    eor.w   \x2, \x0, \x1, ror #16          /* v133 = x1_2 ^ (x2_2 ror 16) */
    eor.w   \x1, \x1, \x2                   /* v134 = x2_2 ^ v133 */
    and.w   \t2, \t2, #0xcccccccc           /* v122 = v119 & 0xcccccccc */
    eor.w   \t3, \t3, \x0, ror #16          /* v126 = v125 ^ (x1_2 ror 16) */
    and.w   \t1, \x1, #0x33333333           /* v135 = v134 & 0x33333333 */
    and.w   \x1, \x1, #0xcccccccc           /* v137 = v134 & 0xcccccccc */
    eor.w   \x2, \x2, \t1, ror #6           /* v136 = v133 ^ (v135 ror 6) */
    eor.w   \x2, \x2, \x1, ror #10          /* v138 = v136 ^ (v137 ror 10) */
    eor.w   \x0, \t3, \x0                   /* v127 = v126 ^ x1_2 */
    eor.w   \x5, \x5, \t2, ror #10          /* v123 = v121 ^ (v122 ror 10) */
    ldr.w   \x1, [\base, #\key + 76]        /* load key3_2 */
    ldr.w   \t1, [\base, #\key + 80]        /* load key4_2 */
    str.w   \x7, [sp, #\mask + 92]          /* store v176 */
    eor.w   \x2, \x2, \x6                   /* v139 = v138 ^ key2_2 */
    ldr.w   \x6, [\base, #\key + 68]        /* load key1_2 */
    str.w   \x2, [sp, #\mask + 72]          /* store v139 */
    and.w   \x2, \x0, #0x33333333           /* v128 = v127 & 0x33333333 */
    and.w   \x0, \x0, #0xcccccccc           /* v130 = v127 & 0xcccccccc */
    eor.w   \t0, \t0, \t1                   /* v155 = v154 ^ key4_2 */
    str.w   \t0, [sp, #\mask + 80]          /* store v155 */
    eor.w   \t3, \t3, \x2, ror #6           /* v129 = v126 ^ (v128 ror 6) */
    eor.w   \t3, \t3, \x0, ror #10          /* v131 = v129 ^ (v130 ror 10) */
    eor.w   \t3, \t3, \x6                   /* v132 = v131 ^ key1_2 */
    eor.w   \t4, \t4, \x4, ror #16          /* v141 = v140 ^ (x3_2 ror 16) */
    eor.w   \x4, \x4, \t4                   /* v142 = x3_2 ^ v141 */
    and.w   \x0, \x4, #0x33333333           /* v143 = v142 & 0x33333333 */
    eor.w   \t4, \t4, \x0, ror #6           /* v144 = v141 ^ (v143 ror 6) */
    and.w   \x4, \x4, #0xcccccccc           /* v145 = v142 & 0xcccccccc */
    eor.w   \t4, \t4, \x4, ror #10          /* v146 = v144 ^ (v145 ror 10) */
    eor.w   \x1, \x1, \t4                   /* v147 = key3_2 ^ v146 */
    str.w   \x1, [sp, #\mask + 76]          /* store v147 */
    str.w   \t3, [sp, #\mask + 68]          /* store v132 */
    eor.w   \x5, \x5, \x3                   /* v124 = v123 ^ key0_2 */
    str.w   \x5, [sp, #\mask + 64]          /* store v124 */
.endm
