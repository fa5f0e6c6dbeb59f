/* LEAN_ROUND3: x = MixColumns(x) ^ key in phase 3, from the table's output masks to its input masks.
 * Generated from lean_round3.slp by `allaes schedule lean_round3.toml`. Do not edit.
 * 113 instructions: 96 gates, 0 copies, 17 loads, 0 stores; 117 cycles.
 * in:  x0 x1 x2 x3 x4 x5 x6 x7 [\base, #\key + 0] [\base, #\key + 4] [\base, #\key + 8] [\base, #\key + 12] [\base,
 * #\key + 16] [\base, #\key + 20] [\base, #\key + 24] [\base, #\key + 28] [sp, #\table + 160] [sp, #\table + 164] [sp,
 * #\table + 168] [sp, #\table + 172] [sp, #\table + 176] [sp, #\table + 180] [sp, #\table + 184] [sp, #\table + 188]
 * out: x0 x1 x2 x3 x4 x5 x6 x7
 * Destroys its other registers, and LEAN_ROUND3_SPILL bytes of stack from sp + spill. */
.equ LEAN_ROUND3_SPILL, 0
.macro LEAN_ROUND3 x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, table, base, key, blank, spill=0
    eor.w   \t3, \base, \base, ror #1       /* filler */
    eor.w   \t3, \x3, \x7                   /* v121 = x3_0 ^ x7_0 */
    eor.w   \t1, \base, \base, ror #1       /* filler */
    and.w   \t1, \x1, #0x33333333           /* v87 = x1_0 & 0x33333333 */
    eor.w   \t0, \base, \base, ror #1       /* filler */
    eor.w   \t0, \x0, \x7                   /* v86 = x0_0 ^ x7_0 */
    eor.w   \t0, \t0, \t1, ror #14          /* v88 = v86 ^ (v87 ror 14) */
    eor.w   \t4, \base, \base, ror #1       /* filler */
    and.w   \t4, \x4, #0x33333333           /* v122 = x4_0 & 0x33333333 */
    eor.w   \t2, \base, \base, ror #1       /* filler */
    and.w   \t2, \x3, #0x33333333           /* v110 = x3_0 & 0x33333333 */
    and.w   \t1, \x1, #0xcccccccc           /* v89 = x1_0 & 0xcccccccc */
    eor.w   \t0, \t0, \t1, ror #18          /* v90 = v88 ^ (v89 ror 18) */
    eor.w   \t3, \t3, \t4, ror #14          /* v123 = v121 ^ (v122 ror 14) */
    and.w   \t1, \x0, #0xcccccccc           /* v77 = x0_0 & 0xcccccccc */
    and.w   \t4, \x0, #0x33333333           /* v75 = x0_0 & 0x33333333 */
    eor.w   \t4, \x7, \t4, ror #14          /* v76 = x7_0 ^ (v75 ror 14) */
    eor.w   \t4, \t4, \t1, ror #18          /* v78 = v76 ^ (v77 ror 18) */
    eor.w   \t1, \t4, \x0                   /* v79 = v78 ^ x0_0 */
    and.w   \x0, \t1, #0x77777777           /* v80 = v79 & 0x77777777 */
    eor.w   \x0, \t4, \x0, ror #7           /* v81 = v78 ^ (v80 ror 7) */
    and.w   \t1, \t1, #0x88888888           /* v82 = v79 & 0x88888888 */
    eor.w   \t4, \x0, \t1, ror #11          /* v83 = v81 ^ (v82 ror 11) */
    eor.w   \x0, \x2, \x7                   /* v109 = x2_0 ^ x7_0 */
    eor.w   \x0, \x0, \t2, ror #14          /* v111 = v109 ^ (v110 ror 14) */
    and.w   \t2, \x4, #0xcccccccc           /* v124 = x4_0 & 0xcccccccc */
    eor.w   \t3, \t3, \t2, ror #18          /* v125 = v123 ^ (v124 ror 18) */
    and.w   \t1, \x3, #0xcccccccc           /* v112 = x3_0 & 0xcccccccc */
    and.w   \t2, \x7, #0x33333333           /* v155 = x7_0 & 0x33333333 */
    eor.w   \t2, \x6, \t2, ror #14          /* v156 = x6_0 ^ (v155 ror 14) */
    eor.w   \t1, \x0, \t1, ror #18          /* v113 = v111 ^ (v112 ror 18) */
    eor.w   \x3, \t1, \x3                   /* v114 = v113 ^ x3_0 */
    and.w   \x0, \x3, #0x77777777           /* v115 = v114 & 0x77777777 */
    eor.w   \x0, \t1, \x0, ror #7           /* v116 = v113 ^ (v115 ror 7) */
    and.w   \x3, \x3, #0x88888888           /* v117 = v114 & 0x88888888 */
    eor.w   \x3, \x0, \x3, ror #11          /* v118 = v116 ^ (v117 ror 11) */
    eor.w   \t1, \t3, \x4                   /* v126 = v125 ^ x4_0 */
    and.w   \x0, \t1, #0x88888888           /* v129 = v126 & 0x88888888 */
    and.w   \t1, \t1, #0x77777777           /* v127 = v126 & 0x77777777 */
    eor.w   \t3, \t3, \t1, ror #7           /* v128 = v125 ^ (v127 ror 7) */
    eor.w   \t1, \t3, \x0, ror #11          /* v130 = v128 ^ (v129 ror 11) */
    and.w   \x0, \x5, #0x33333333           /* v133 = x5_0 & 0x33333333 */
    eor.w   \x4, \x4, \x0, ror #14          /* v134 = x4_0 ^ (v133 ror 14) */
    and.w   \x0, \x7, #0xcccccccc           /* v157 = x7_0 & 0xcccccccc */
    eor.w   \t3, \t2, \x0, ror #18          /* v158 = v156 ^ (v157 ror 18) */
    and.w   \t2, \x6, #0x33333333           /* v144 = x6_0 & 0x33333333 */
    eor.w   \t2, \x5, \t2, ror #14          /* v145 = x5_0 ^ (v144 ror 14) */
    and.w   \x0, \x5, #0xcccccccc           /* v135 = x5_0 & 0xcccccccc */
    eor.w   \x0, \x4, \x0, ror #18          /* v136 = v134 ^ (v135 ror 18) */
    eor.w   \x5, \x0, \x5                   /* v137 = v136 ^ x5_0 */
    and.w   \x4, \x5, #0x77777777           /* v138 = v137 & 0x77777777 */
    eor.w   \x4, \x0, \x4, ror #7           /* v139 = v136 ^ (v138 ror 7) */
    eor.w   \x0, \t3, \x7                   /* v159 = v158 ^ x7_0 */
    and.w   \x7, \x0, #0x77777777           /* v160 = v159 & 0x77777777 */
    eor.w   \x7, \t3, \x7, ror #7           /* v161 = v158 ^ (v160 ror 7) */
    and.w   \x0, \x0, #0x88888888           /* v162 = v159 & 0x88888888 */
    eor.w   \t3, \x7, \x0, ror #11          /* v163 = v161 ^ (v162 ror 11) */
    and.w   \x7, \x2, #0x33333333           /* v98 = x2_0 & 0x33333333 */
    and.w   \x0, \x2, #0xcccccccc           /* v100 = x2_0 & 0xcccccccc */
    eor.w   \x7, \x1, \x7, ror #14          /* v99 = x1_0 ^ (v98 ror 14) */
    eor.w   \x0, \x7, \x0, ror #18          /* v101 = v99 ^ (v100 ror 18) */
    eor.w   \x7, \x0, \x2                   /* v102 = v101 ^ x2_0 */
    and.w   \x2, \x7, #0x88888888           /* v105 = v102 & 0x88888888 */
    and.w   \x7, \x7, #0x77777777           /* v103 = v102 & 0x77777777 */
    eor.w   \x7, \x0, \x7, ror #7           /* v104 = v101 ^ (v103 ror 7) */
    eor.w   \x0, \x7, \x2, ror #11          /* v106 = v104 ^ (v105 ror 11) */
    eor.w   \x1, \t0, \x1                   /* v91 = v90 ^ x1_0 */
    and.w   \x2, \x5, #0x88888888           /* v140 = v137 & 0x88888888 */
    eor.w   \x7, \x4, \x2, ror #11          /* v141 = v139 ^ (v140 ror 11) */
    and.w   \x4, \x1, #0x77777777           /* v92 = v91 & 0x77777777 */
    eor.w   \t0, \t0, \x4, ror #7           /* v93 = v90 ^ (v92 ror 7) */
    ldr.w   \x4, [sp, #\blank]              /* filler */
    ldr.w   \x4, [sp, #\table + 164]        /* load change1 */
    ldr.w   \x5, [\base, #\key + 0]         /* load k0_0 */
    ldr.w   \x2, [\base, #\key + 4]         /* load k1_0 */
    and.w   \x1, \x1, #0x88888888           /* v94 = v91 & 0x88888888 */
    eor.w   \t0, \t0, \x1, ror #11          /* v95 = v93 ^ (v94 ror 11) */
    eor.w   \t0, \t0, \x2                   /* v96 = v95 ^ k1_0 */
    eor.w   \x5, \t4, \x5                   /* v84 = v83 ^ k0_0 */
    and.w   \t4, \x6, #0xcccccccc           /* v146 = x6_0 & 0xcccccccc */
    eor.w   \x1, \t0, \x4                   /* v97 = v96 ^ change1 */
    eor.w   \x4, \t2, \t4, ror #18          /* v147 = v145 ^ (v146 ror 18) */
    eor.w   \x6, \x4, \x6                   /* v148 = v147 ^ x6_0 */
    and.w   \t4, \x6, #0x88888888           /* v151 = v148 & 0x88888888 */
    ldr.w   \t2, [sp, #\table + 184]        /* load change6 */
    ldr.w   \t0, [\base, #\key + 24]        /* load k6_0 */
    ldr.w   \x2, [\base, #\key + 28]        /* load k7_0 */
    and.w   \x6, \x6, #0x77777777           /* v149 = v148 & 0x77777777 */
    eor.w   \x4, \x4, \x6, ror #7           /* v150 = v147 ^ (v149 ror 7) */
    eor.w   \x6, \x4, \t4, ror #11          /* v152 = v150 ^ (v151 ror 11) */
    eor.w   \x4, \x6, \t0                   /* v153 = v152 ^ k6_0 */
    eor.w   \t3, \t3, \x2                   /* v164 = v163 ^ k7_0 */
    eor.w   \x6, \x4, \t2                   /* v154 = v153 ^ change6 */
    ldr.w   \x4, [sp, #\table + 176]        /* load change4 */
    ldr.w   \t0, [\base, #\key + 12]        /* load k3_0 */
    ldr.w   \t4, [sp, #\table + 160]        /* load change0 */
    ldr.w   \x2, [\base, #\key + 8]         /* load k2_0 */
    ldr.w   \t2, [\base, #\key + 16]        /* load k4_0 */
    eor.w   \t2, \t1, \t2                   /* v131 = v130 ^ k4_0 */
    eor.w   \x4, \t2, \x4                   /* v132 = v131 ^ change4 */
    eor.w   \x2, \x0, \x2                   /* v107 = v106 ^ k2_0 */
    eor.w   \x0, \x5, \t4                   /* v85 = v84 ^ change0 */
    eor.w   \t1, \x3, \t0                   /* v119 = v118 ^ k3_0 */
    ldr.w   \x3, [\base, #\key + 20]        /* load k5_0 */
    ldr.w   \t4, [sp, #\table + 172]        /* load change3 */
    ldr.w   \t0, [sp, #\table + 188]        /* load change7 */
    ldr.w   \x5, [sp, #\table + 168]        /* load change2 */
    ldr.w   \t2, [sp, #\table + 180]        /* load change5 */
    eor.w   \x7, \x7, \x3                   /* v142 = v141 ^ k5_0 */
    eor.w   \x2, \x2, \x5                   /* v108 = v107 ^ change2 */
    eor.w   \x5, \x7, \t2                   /* v143 = v142 ^ change5 */
    eor.w   \x3, \t1, \t4                   /* v120 = v119 ^ change3 */
    eor.w   \x7, \t3, \t0                   /* v165 = v164 ^ change7 */
.endm
