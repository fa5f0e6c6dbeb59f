/* LEAN_ROUND2: x = MixColumns(x) ^ key in phase 2, from the table's output masks to its input masks.
 * Generated from lean_round2.slp by `allaes schedule lean_round2.toml`. Do not edit.
 * 90 instructions: 68 gates, 5 copies, 17 loads, 0 stores; 94 cycles.
 * in:  x0 x1 x2 x3 x4 x5 x6 x7 [\base, #\key + 0] [\base, #\key + 4] [\base, #\key + 8] [\base, #\key + 12] [\base,
 * #\key + 16] [\base, #\key + 20] [\base, #\key + 24] [\base, #\key + 28] [sp, #\table + 128] [sp, #\table + 132] [sp,
 * #\table + 136] [sp, #\table + 140] [sp, #\table + 144] [sp, #\table + 148] [sp, #\table + 152] [sp, #\table + 156]
 * out: x0 x1 x2 x3 x4 x5 x6 x7
 * Destroys its other registers, and LEAN_ROUND2_SPILL bytes of stack from sp + spill. */
.equ LEAN_ROUND2_SPILL, 0
.macro LEAN_ROUND2 x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, table, base, key, blank, spill=0
    mov.w   \t3, #0                         /* filler */
    eor.w   \t3, \t3, \t3, ror #1           /* filler */
    and.w   \t3, \x7, #0x33333333           /* v51 = x7_0 & 0x33333333 */
    mov.w   \t4, #0                         /* filler */
    and.w   \t4, \x0, #0x33333333           /* v55 = x0_0 & 0x33333333 */
    mov.w   \t1, #0                         /* filler */
    and.w   \t1, \x7, #0xcccccccc           /* v52 = x7_0 & 0xcccccccc */
    mov.w   \t0, #0                         /* filler */
    eor.w   \t0, \t3, \t1, ror #4           /* v53 = v51 ^ (v52 ror 4) */
    eor.w   \t1, \x7, \t0, ror #6           /* v54 = x7_0 ^ (v53 ror 6) */
    and.w   \x7, \x2, #0x33333333           /* v72 = x2_0 & 0x33333333 */
    mov.w   \t2, #0                         /* filler */
    and.w   \t2, \x1, #0xcccccccc           /* v64 = x1_0 & 0xcccccccc */
    and.w   \t3, \x0, #0xcccccccc           /* v56 = x0_0 & 0xcccccccc */
    eor.w   \t4, \t4, \t3, ror #4           /* v57 = v55 ^ (v56 ror 4) */
    eor.w   \x0, \x0, \t4, ror #6           /* v58 = x0_0 ^ (v57 ror 6) */
    and.w   \t3, \x1, #0x33333333           /* v63 = x1_0 & 0x33333333 */
    eor.w   \t3, \t3, \t2, ror #4           /* v65 = v63 ^ (v64 ror 4) */
    eor.w   \t2, \x1, \t3, ror #6           /* v66 = x1_0 ^ (v65 ror 6) */
    and.w   \x1, \x2, #0xcccccccc           /* v73 = x2_0 & 0xcccccccc */
    eor.w   \x7, \x7, \x1, ror #4           /* v74 = v72 ^ (v73 ror 4) */
    eor.w   \x1, \x0, \t3, ror #6           /* v67 = v58 ^ (v65 ror 6) */
    eor.w   \x1, \x1, \t2, ror #16          /* v68 = v67 ^ (v66 ror 16) */
    eor.w   \t3, \t1, \t4, ror #6           /* v59 = v54 ^ (v57 ror 6) */
    eor.w   \t2, \t2, \x7, ror #6           /* v76 = v66 ^ (v74 ror 6) */
    eor.w   \t4, \t3, \x0, ror #16          /* v60 = v59 ^ (v58 ror 16) */
    and.w   \t3, \x3, #0xcccccccc           /* v81 = x3_0 & 0xcccccccc */
    eor.w   \x7, \x2, \x7, ror #6           /* v75 = x2_0 ^ (v74 ror 6) */
    eor.w   \x2, \t2, \x7, ror #16          /* v77 = v76 ^ (v75 ror 16) */
    and.w   \t2, \x3, #0x33333333           /* v80 = x3_0 & 0x33333333 */
    eor.w   \t3, \t2, \t3, ror #4           /* v82 = v80 ^ (v81 ror 4) */
    eor.w   \t2, \x3, \t3, ror #6           /* v83 = x3_0 ^ (v82 ror 6) */
    and.w   \x0, \x4, #0x33333333           /* v89 = x4_0 & 0x33333333 */
    and.w   \x3, \x4, #0xcccccccc           /* v90 = x4_0 & 0xcccccccc */
    eor.w   \x0, \x0, \x3, ror #4           /* v91 = v89 ^ (v90 ror 4) */
    eor.w   \x3, \t2, \x0, ror #6           /* v93 = v83 ^ (v91 ror 6) */
    eor.w   \x0, \x4, \x0, ror #6           /* v92 = x4_0 ^ (v91 ror 6) */
    eor.w   \x3, \x3, \x0, ror #16          /* v94 = v93 ^ (v92 ror 16) */
    eor.w   \t3, \x7, \t3, ror #6           /* v84 = v75 ^ (v82 ror 6) */
    eor.w   \x4, \t3, \t2, ror #16          /* v85 = v84 ^ (v83 ror 16) */
    eor.w   \x7, \x4, \t1                   /* v86 = v85 ^ v54 */
    and.w   \t2, \x6, #0xcccccccc           /* v107 = x6_0 & 0xcccccccc */
    and.w   \x4, \x6, #0x33333333           /* v106 = x6_0 & 0x33333333 */
    eor.w   \t3, \x4, \t2, ror #4           /* v108 = v106 ^ (v107 ror 4) */
    eor.w   \x6, \x6, \t3, ror #6           /* v109 = x6_0 ^ (v108 ror 6) */
    and.w   \t2, \x5, #0xcccccccc           /* v99 = x5_0 & 0xcccccccc */
    and.w   \x4, \x5, #0x33333333           /* v98 = x5_0 & 0x33333333 */
    eor.w   \t2, \x4, \t2, ror #4           /* v100 = v98 ^ (v99 ror 4) */
    eor.w   \x4, \x0, \t2, ror #6           /* v102 = v92 ^ (v100 ror 6) */
    eor.w   \t2, \x5, \t2, ror #6           /* v101 = x5_0 ^ (v100 ror 6) */
    eor.w   \x5, \x4, \t2, ror #16          /* v103 = v102 ^ (v101 ror 16) */
    eor.w   \x0, \x3, \t1                   /* v95 = v94 ^ v54 */
    eor.w   \x3, \t2, \t3, ror #6           /* v110 = v101 ^ (v108 ror 6) */
    eor.w   \t0, \x6, \t0, ror #6           /* v114 = v109 ^ (v53 ror 6) */
    eor.w   \x4, \x3, \x6, ror #16          /* v111 = v110 ^ (v109 ror 16) */
    eor.w   \t0, \t0, \t1, ror #16          /* v115 = v114 ^ (v54 ror 16) */
    eor.w   \x3, \x1, \t1                   /* v69 = v68 ^ v54 */
    ldr.w   \x6, [sp, #\blank]              /* filler */
    ldr.w   \x6, [\base, #\key + 20]        /* load k5_0 */
    ldr.w   \t3, [\base, #\key + 12]        /* load k3_0 */
    ldr.w   \t2, [sp, #\table + 136]        /* load change2 */
    ldr.w   \x1, [\base, #\key + 0]         /* load k0_0 */
    ldr.w   \t1, [\base, #\key + 16]        /* load k4_0 */
    eor.w   \t1, \x0, \t1                   /* v96 = v95 ^ k4_0 */
    eor.w   \x0, \t4, \x1                   /* v61 = v60 ^ k0_0 */
    eor.w   \x7, \x7, \t3                   /* v87 = v86 ^ k3_0 */
    ldr.w   \x1, [\base, #\key + 8]         /* load k2_0 */
    ldr.w   \t3, [sp, #\table + 128]        /* load change0 */
    ldr.w   \t4, [\base, #\key + 28]        /* load k7_0 */
    eor.w   \t0, \t0, \t4                   /* v116 = v115 ^ k7_0 */
    eor.w   \x5, \x5, \x6                   /* v104 = v103 ^ k5_0 */
    eor.w   \x0, \x0, \t3                   /* v62 = v61 ^ change0 */
    eor.w   \t4, \x2, \x1                   /* v78 = v77 ^ k2_0 */
    eor.w   \x2, \t4, \t2                   /* v79 = v78 ^ change2 */
    ldr.w   \t2, [\base, #\key + 4]         /* load k1_0 */
    ldr.w   \t3, [sp, #\table + 140]        /* load change3 */
    ldr.w   \t4, [sp, #\table + 132]        /* load change1 */
    eor.w   \x1, \x3, \t2                   /* v70 = v69 ^ k1_0 */
    eor.w   \x3, \x7, \t3                   /* v88 = v87 ^ change3 */
    eor.w   \x1, \x1, \t4                   /* v71 = v70 ^ change1 */
    ldr.w   \t3, [\base, #\key + 24]        /* load k6_0 */
    ldr.w   \x6, [sp, #\table + 152]        /* load change6 */
    ldr.w   \t2, [sp, #\table + 148]        /* load change5 */
    ldr.w   \x7, [sp, #\table + 156]        /* load change7 */
    ldr.w   \t4, [sp, #\table + 144]        /* load change4 */
    eor.w   \x5, \x5, \t2                   /* v105 = v104 ^ change5 */
    eor.w   \x7, \t0, \x7                   /* v117 = v116 ^ change7 */
    eor.w   \t2, \x4, \t3                   /* v112 = v111 ^ k6_0 */
    eor.w   \x6, \t2, \x6                   /* v113 = v112 ^ change6 */
    eor.w   \x4, \t1, \t4                   /* v97 = v96 ^ change4 */
.endm
