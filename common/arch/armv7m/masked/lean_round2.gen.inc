/* LEAN_ROUND2: x = MixColumns(x) ^ key in phase 2, from the table's output masks to its input masks.
 * Generated from lean_round2.slp by `allaes schedule lean_round2.toml`. Do not edit.
 * 89 instructions: 72 gates, 0 copies, 17 loads, 0 stores; 93 cycles.
 * in:  x0 x1 x2 x3 x4 x5 x6 x7 [\base, #\key + 0] [\base, #\key + 4] [\base, #\key + 8] [\base, #\key + 12] [\base,
 * #\key + 16] [\base, #\key + 20] [\base, #\key + 24] [\base, #\key + 28] [sp, #\table + 128] [sp, #\table + 132] [sp,
 * #\table + 136] [sp, #\table + 140] [sp, #\table + 144] [sp, #\table + 148] [sp, #\table + 152] [sp, #\table + 156]
 * out: x0 x1 x2 x3 x4 x5 x6 x7
 * Destroys its other registers, and LEAN_ROUND2_SPILL bytes of stack from sp + spill. */
.equ LEAN_ROUND2_SPILL, 0
.macro LEAN_ROUND2 x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, table, base, key, blank, spill=0
    eor.w   \t4, \base, \base, ror #1       /* filler */
    eor.w   \t4, \x5, \x6, ror #16          /* v102 = x5_0 ^ (x6_0 ror 16) */
    eor.w   \t0, \base, \base, ror #1       /* filler */
    eor.w   \t0, \t4, \x6                   /* v103 = v102 ^ x6_0 */
    eor.w   \t3, \base, \base, ror #1       /* filler */
    and.w   \t3, \t0, #0x33333333           /* v104 = v103 & 0x33333333 */
    eor.w   \t2, \base, \base, ror #1       /* filler */
    eor.w   \t2, \t4, \t3, ror #6           /* v105 = v102 ^ (v104 ror 6) */
    eor.w   \t3, \x7, \x0, ror #16          /* v51 = x7_0 ^ (x0_0 ror 16) */
    eor.w   \t1, \base, \base, ror #1       /* filler */
    eor.w   \t1, \t3, \x0                   /* v52 = v51 ^ x0_0 */
    and.w   \t4, \t1, #0x33333333           /* v53 = v52 & 0x33333333 */
    eor.w   \t4, \t3, \t4, ror #6           /* v54 = v51 ^ (v53 ror 6) */
    and.w   \t3, \t0, #0xcccccccc           /* v106 = v103 & 0xcccccccc */
    eor.w   \t3, \t2, \t3, ror #10          /* v107 = v105 ^ (v106 ror 10) */
    eor.w   \t0, \x0, \x7                   /* v59 = x0_0 ^ x7_0 */
    and.w   \t2, \t1, #0xcccccccc           /* v55 = v52 & 0xcccccccc */
    eor.w   \t1, \x6, \x7, ror #16          /* v110 = x6_0 ^ (x7_0 ror 16) */
    eor.w   \x6, \t1, \x7                   /* v111 = v110 ^ x7_0 */
    and.w   \x0, \x6, #0x33333333           /* v112 = v111 & 0x33333333 */
    eor.w   \x0, \t1, \x0, ror #6           /* v113 = v110 ^ (v112 ror 6) */
    eor.w   \t1, \x3, \x7                   /* v85 = x3_0 ^ x7_0 */
    eor.w   \t2, \t4, \t2, ror #10          /* v56 = v54 ^ (v55 ror 10) */
    eor.w   \x7, \x2, \x7                   /* v76 = x2_0 ^ x7_0 */
    eor.w   \x7, \x7, \x3, ror #16          /* v77 = v76 ^ (x3_0 ror 16) */
    eor.w   \t4, \x7, \x3                   /* v78 = v77 ^ x3_0 */
    and.w   \x3, \t4, #0xcccccccc           /* v81 = v78 & 0xcccccccc */
    and.w   \t4, \t4, #0x33333333           /* v79 = v78 & 0x33333333 */
    eor.w   \t4, \x7, \t4, ror #6           /* v80 = v77 ^ (v79 ror 6) */
    and.w   \x6, \x6, #0xcccccccc           /* v114 = v111 & 0xcccccccc */
    eor.w   \x7, \x0, \x6, ror #10          /* v115 = v113 ^ (v114 ror 10) */
    eor.w   \x6, \x4, \x5, ror #16          /* v94 = x4_0 ^ (x5_0 ror 16) */
    eor.w   \x5, \x6, \x5                   /* v95 = v94 ^ x5_0 */
    and.w   \x0, \x5, #0xcccccccc           /* v98 = v95 & 0xcccccccc */
    eor.w   \t1, \t1, \x4, ror #16          /* v86 = v85 ^ (x4_0 ror 16) */
    and.w   \x5, \x5, #0x33333333           /* v96 = v95 & 0x33333333 */
    eor.w   \t0, \t0, \x1, ror #16          /* v60 = v59 ^ (x1_0 ror 16) */
    eor.w   \x5, \x6, \x5, ror #6           /* v97 = v94 ^ (v96 ror 6) */
    eor.w   \x6, \x5, \x0, ror #10          /* v99 = v97 ^ (v98 ror 10) */
    eor.w   \x4, \t1, \x4                   /* v87 = v86 ^ x4_0 */
    and.w   \x5, \x4, #0x33333333           /* v88 = v87 & 0x33333333 */
    eor.w   \t1, \t1, \x5, ror #6           /* v89 = v86 ^ (v88 ror 6) */
    and.w   \x5, \x4, #0xcccccccc           /* v90 = v87 & 0xcccccccc */
    eor.w   \t1, \t1, \x5, ror #10          /* v91 = v89 ^ (v90 ror 10) */
    eor.w   \x0, \x1, \x2, ror #16          /* v68 = x1_0 ^ (x2_0 ror 16) */
    eor.w   \x5, \x0, \x2                   /* v69 = v68 ^ x2_0 */
    and.w   \x4, \x5, #0x33333333           /* v70 = v69 & 0x33333333 */
    and.w   \x5, \x5, #0xcccccccc           /* v72 = v69 & 0xcccccccc */
    eor.w   \x2, \t0, \x1                   /* v61 = v60 ^ x1_0 */
    and.w   \x1, \x2, #0x33333333           /* v62 = v61 & 0x33333333 */
    and.w   \x2, \x2, #0xcccccccc           /* v64 = v61 & 0xcccccccc */
    eor.w   \x1, \t0, \x1, ror #6           /* v63 = v60 ^ (v62 ror 6) */
    eor.w   \x1, \x1, \x2, ror #10          /* v65 = v63 ^ (v64 ror 10) */
    eor.w   \x2, \x0, \x4, ror #6           /* v71 = v68 ^ (v70 ror 6) */
    ldr.w   \x0, [sp, #\blank]              /* filler */
    ldr.w   \x0, [\base, #\key + 0]         /* load k0_0 */
    ldr.w   \t0, [\base, #\key + 12]        /* load k3_0 */
    eor.w   \x3, \t4, \x3, ror #10          /* v82 = v80 ^ (v81 ror 10) */
    eor.w   \x3, \x3, \t0                   /* v83 = v82 ^ k3_0 */
    eor.w   \t4, \x2, \x5, ror #10          /* v73 = v71 ^ (v72 ror 10) */
    ldr.w   \x4, [sp, #\table + 128]        /* load change0 */
    ldr.w   \x5, [\base, #\key + 20]        /* load k5_0 */
    ldr.w   \t0, [\base, #\key + 24]        /* load k6_0 */
    ldr.w   \x2, [\base, #\key + 28]        /* load k7_0 */
    eor.w   \x0, \t2, \x0                   /* v57 = v56 ^ k0_0 */
    eor.w   \x7, \x7, \x2                   /* v116 = v115 ^ k7_0 */
    eor.w   \x2, \t3, \t0                   /* v108 = v107 ^ k6_0 */
    eor.w   \x0, \x0, \x4                   /* v58 = v57 ^ change0 */
    eor.w   \x4, \x6, \x5                   /* v100 = v99 ^ k5_0 */
    ldr.w   \t0, [sp, #\table + 148]        /* load change5 */
    ldr.w   \x5, [sp, #\table + 152]        /* load change6 */
    ldr.w   \t3, [sp, #\table + 156]        /* load change7 */
    ldr.w   \t2, [\base, #\key + 4]         /* load k1_0 */
    ldr.w   \x6, [sp, #\table + 132]        /* load change1 */
    eor.w   \t2, \x1, \t2                   /* v66 = v65 ^ k1_0 */
    eor.w   \x1, \t2, \x6                   /* v67 = v66 ^ change1 */
    eor.w   \x6, \x2, \x5                   /* v109 = v108 ^ change6 */
    eor.w   \x7, \x7, \t3                   /* v117 = v116 ^ change7 */
    eor.w   \x5, \x4, \t0                   /* v101 = v100 ^ change5 */
    ldr.w   \t3, [sp, #\table + 136]        /* load change2 */
    ldr.w   \t0, [sp, #\table + 144]        /* load change4 */
    ldr.w   \t2, [sp, #\table + 140]        /* load change3 */
    ldr.w   \x4, [\base, #\key + 16]        /* load k4_0 */
    ldr.w   \x2, [\base, #\key + 8]         /* load k2_0 */
    eor.w   \t1, \t1, \x4                   /* v92 = v91 ^ k4_0 */
    eor.w   \x4, \t1, \t0                   /* v93 = v92 ^ change4 */
    eor.w   \t4, \t4, \x2                   /* v74 = v73 ^ k2_0 */
    eor.w   \x2, \t4, \t3                   /* v75 = v74 ^ change2 */
    eor.w   \x3, \x3, \t2                   /* v84 = v83 ^ change3 */
.endm
