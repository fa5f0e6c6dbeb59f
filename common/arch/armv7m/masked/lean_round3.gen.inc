/* LEAN_ROUND3: x = MixColumns(x) ^ key in phase 3, from the table's output masks to its input masks.
 * Generated from lean_round3.slp by `allaes schedule lean_round3.toml`. Do not edit.
 * 114 instructions: 92 gates, 5 copies, 17 loads, 0 stores; 118 cycles.
 * in:  x0 x1 x2 x3 x4 x5 x6 x7 [\base, #\key + 0] [\base, #\key + 4] [\base, #\key + 8] [\base, #\key + 12] [\base,
 * #\key + 16] [\base, #\key + 20] [\base, #\key + 24] [\base, #\key + 28] [sp, #\table + 160] [sp, #\table + 164] [sp,
 * #\table + 168] [sp, #\table + 172] [sp, #\table + 176] [sp, #\table + 180] [sp, #\table + 184] [sp, #\table + 188]
 * out: x0 x1 x2 x3 x4 x5 x6 x7
 * Destroys its other registers, and LEAN_ROUND3_SPILL bytes of stack from sp + spill. */
.equ LEAN_ROUND3_SPILL, 0
.macro LEAN_ROUND3 x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, table, base, key, blank, spill=0
    mov.w   \t1, #0                         /* filler */
    eor.w   \t1, \t1, \t1, ror #1           /* filler */
    and.w   \t1, \x0, #0x88888888           /* v80 = x0_0 & 0x88888888 */
    mov.w   \t0, #0                         /* filler */
    and.w   \t0, \x0, #0x77777777           /* v79 = x0_0 & 0x77777777 */
    eor.w   \t0, \t0, \t1, ror #4           /* v81 = v79 ^ (v80 ror 4) */
    mov.w   \t2, #0                         /* filler */
    eor.w   \t2, \x0, \t0, ror #7           /* v82 = x0_0 ^ (v81 ror 7) */
    mov.w   \t4, #0                         /* filler */
    and.w   \t4, \t2, #0xcccccccc           /* v85 = v82 & 0xcccccccc */
    mov.w   \t3, #0                         /* filler */
    and.w   \t3, \x1, #0x88888888           /* v91 = x1_0 & 0x88888888 */
    and.w   \t1, \x1, #0x77777777           /* v90 = x1_0 & 0x77777777 */
    eor.w   \t1, \t1, \t3, ror #4           /* v92 = v90 ^ (v91 ror 4) */
    eor.w   \x0, \x1, \t1, ror #7           /* v93 = x1_0 ^ (v92 ror 7) */
    and.w   \x1, \x0, #0x33333333           /* v95 = v93 & 0x33333333 */
    and.w   \t3, \x0, #0xcccccccc           /* v96 = v93 & 0xcccccccc */
    eor.w   \t3, \x1, \t3, ror #4           /* v97 = v95 ^ (v96 ror 4) */
    and.w   \x1, \t2, #0x33333333           /* v84 = v82 & 0x33333333 */
    eor.w   \t4, \x1, \t4, ror #4           /* v86 = v84 ^ (v85 ror 4) */
    eor.w   \t2, \t2, \t1, ror #7           /* v94 = v82 ^ (v92 ror 7) */
    eor.w   \x1, \t2, \t3, ror #14          /* v98 = v94 ^ (v97 ror 14) */
    and.w   \t1, \x2, #0x77777777           /* v102 = x2_0 & 0x77777777 */
    and.w   \t3, \x2, #0x88888888           /* v103 = x2_0 & 0x88888888 */
    eor.w   \t1, \t1, \t3, ror #4           /* v104 = v102 ^ (v103 ror 4) */
    eor.w   \t3, \x2, \t1, ror #7           /* v105 = x2_0 ^ (v104 ror 7) */
    and.w   \x2, \t3, #0x33333333           /* v107 = v105 & 0x33333333 */
    and.w   \t2, \x4, #0x88888888           /* v126 = x4_0 & 0x88888888 */
    eor.w   \t1, \x0, \t1, ror #7           /* v106 = v93 ^ (v104 ror 7) */
    and.w   \x0, \t3, #0xcccccccc           /* v108 = v105 & 0xcccccccc */
    eor.w   \x2, \x2, \x0, ror #4           /* v109 = v107 ^ (v108 ror 4) */
    and.w   \x0, \x3, #0x77777777           /* v113 = x3_0 & 0x77777777 */
    eor.w   \x2, \t1, \x2, ror #14          /* v110 = v106 ^ (v109 ror 14) */
    and.w   \t1, \x4, #0x77777777           /* v125 = x4_0 & 0x77777777 */
    eor.w   \t1, \t1, \t2, ror #4           /* v127 = v125 ^ (v126 ror 4) */
    and.w   \t2, \x3, #0x88888888           /* v114 = x3_0 & 0x88888888 */
    eor.w   \x0, \x0, \t2, ror #4           /* v115 = v113 ^ (v114 ror 4) */
    eor.w   \x3, \x3, \x0, ror #7           /* v116 = x3_0 ^ (v115 ror 7) */
    eor.w   \t2, \x3, \t1, ror #7           /* v129 = v116 ^ (v127 ror 7) */
    eor.w   \t3, \t3, \x0, ror #7           /* v117 = v105 ^ (v115 ror 7) */
    and.w   \x0, \x3, #0xcccccccc           /* v119 = v116 & 0xcccccccc */
    and.w   \x3, \x3, #0x33333333           /* v118 = v116 & 0x33333333 */
    eor.w   \x0, \x3, \x0, ror #4           /* v120 = v118 ^ (v119 ror 4) */
    eor.w   \x0, \t3, \x0, ror #14          /* v121 = v117 ^ (v120 ror 14) */
    and.w   \t3, \x7, #0x88888888           /* v76 = x7_0 & 0x88888888 */
    and.w   \x3, \x7, #0x77777777           /* v75 = x7_0 & 0x77777777 */
    eor.w   \x3, \x3, \t3, ror #4           /* v77 = v75 ^ (v76 ror 4) */
    eor.w   \t3, \x7, \x3, ror #7           /* v78 = x7_0 ^ (v77 ror 7) */
    eor.w   \t0, \t3, \t0, ror #7           /* v83 = v78 ^ (v81 ror 7) */
    eor.w   \x7, \t0, \t4, ror #14          /* v87 = v83 ^ (v86 ror 14) */
    eor.w   \t4, \x1, \t3                   /* v99 = v98 ^ v78 */
    eor.w   \t0, \x4, \t1, ror #7           /* v128 = x4_0 ^ (v127 ror 7) */
    and.w   \x4, \t0, #0xcccccccc           /* v131 = v128 & 0xcccccccc */
    and.w   \x1, \x5, #0x88888888           /* v138 = x5_0 & 0x88888888 */
    and.w   \t1, \x5, #0x77777777           /* v137 = x5_0 & 0x77777777 */
    eor.w   \t1, \t1, \x1, ror #4           /* v139 = v137 ^ (v138 ror 4) */
    eor.w   \x1, \t0, \t1, ror #7           /* v141 = v128 ^ (v139 ror 7) */
    and.w   \t0, \t0, #0x33333333           /* v130 = v128 & 0x33333333 */
    eor.w   \t0, \t0, \x4, ror #4           /* v132 = v130 ^ (v131 ror 4) */
    eor.w   \x4, \x0, \t3                   /* v122 = v121 ^ v78 */
    eor.w   \t2, \t2, \t0, ror #14          /* v133 = v129 ^ (v132 ror 14) */
    eor.w   \x0, \x5, \t1, ror #7           /* v140 = x5_0 ^ (v139 ror 7) */
    and.w   \t1, \x0, #0x33333333           /* v142 = v140 & 0x33333333 */
    and.w   \x5, \x6, #0x77777777           /* v148 = x6_0 & 0x77777777 */
    and.w   \t0, \x0, #0xcccccccc           /* v143 = v140 & 0xcccccccc */
    eor.w   \t1, \t1, \t0, ror #4           /* v144 = v142 ^ (v143 ror 4) */
    eor.w   \t0, \x1, \t1, ror #14          /* v145 = v141 ^ (v144 ror 14) */
    and.w   \x1, \x6, #0x88888888           /* v149 = x6_0 & 0x88888888 */
    eor.w   \x1, \x5, \x1, ror #4           /* v150 = v148 ^ (v149 ror 4) */
    eor.w   \t1, \x0, \x1, ror #7           /* v152 = v140 ^ (v150 ror 7) */
    eor.w   \t2, \t2, \t3                   /* v134 = v133 ^ v78 */
    and.w   \x0, \t3, #0x33333333           /* v160 = v78 & 0x33333333 */
    eor.w   \x5, \x6, \x1, ror #7           /* v151 = x6_0 ^ (v150 ror 7) */
    eor.w   \x6, \x5, \x3, ror #7           /* v159 = v151 ^ (v77 ror 7) */
    and.w   \x1, \t3, #0xcccccccc           /* v161 = v78 & 0xcccccccc */
    eor.w   \t3, \x0, \x1, ror #4           /* v162 = v160 ^ (v161 ror 4) */
    eor.w   \x1, \x6, \t3, ror #14          /* v163 = v159 ^ (v162 ror 14) */
    and.w   \t3, \x5, #0x33333333           /* v153 = v151 & 0x33333333 */
    and.w   \x0, \x5, #0xcccccccc           /* v154 = v151 & 0xcccccccc */
    eor.w   \x5, \t3, \x0, ror #4           /* v155 = v153 ^ (v154 ror 4) */
    eor.w   \x3, \t1, \x5, ror #14          /* v156 = v152 ^ (v155 ror 14) */
    ldr.w   \t1, [sp, #\blank]              /* filler */
    ldr.w   \t1, [\base, #\key + 0]         /* load k0_0 */
    ldr.w   \t3, [\base, #\key + 20]        /* load k5_0 */
    eor.w   \x5, \t0, \t3                   /* v146 = v145 ^ k5_0 */
    eor.w   \x0, \x7, \t1                   /* v88 = v87 ^ k0_0 */
    ldr.w   \t0, [\base, #\key + 4]         /* load k1_0 */
    ldr.w   \t3, [\base, #\key + 12]        /* load k3_0 */
    ldr.w   \x6, [sp, #\table + 168]        /* load change2 */
    ldr.w   \x7, [\base, #\key + 16]        /* load k4_0 */
    ldr.w   \t1, [\base, #\key + 8]         /* load k2_0 */
    eor.w   \x2, \x2, \t1                   /* v111 = v110 ^ k2_0 */
    eor.w   \x2, \x2, \x6                   /* v112 = v111 ^ change2 */
    eor.w   \t1, \t4, \t0                   /* v100 = v99 ^ k1_0 */
    eor.w   \x6, \t2, \x7                   /* v135 = v134 ^ k4_0 */
    eor.w   \t2, \x4, \t3                   /* v123 = v122 ^ k3_0 */
    ldr.w   \t3, [sp, #\table + 184]        /* load change6 */
    ldr.w   \t0, [sp, #\table + 160]        /* load change0 */
    ldr.w   \x4, [sp, #\table + 176]        /* load change4 */
    ldr.w   \t4, [sp, #\table + 172]        /* load change3 */
    ldr.w   \x7, [\base, #\key + 24]        /* load k6_0 */
    eor.w   \x4, \x6, \x4                   /* v136 = v135 ^ change4 */
    eor.w   \x0, \x0, \t0                   /* v89 = v88 ^ change0 */
    eor.w   \t0, \x3, \x7                   /* v157 = v156 ^ k6_0 */
    eor.w   \x3, \t2, \t4                   /* v124 = v123 ^ change3 */
    ldr.w   \t2, [sp, #\table + 188]        /* load change7 */
    ldr.w   \x6, [sp, #\table + 164]        /* load change1 */
    ldr.w   \t4, [sp, #\table + 180]        /* load change5 */
    ldr.w   \x7, [\base, #\key + 28]        /* load k7_0 */
    eor.w   \x7, \x1, \x7                   /* v164 = v163 ^ k7_0 */
    eor.w   \x7, \x7, \t2                   /* v165 = v164 ^ change7 */
    eor.w   \x1, \t1, \x6                   /* v101 = v100 ^ change1 */
    eor.w   \x6, \t0, \t3                   /* v158 = v157 ^ change6 */
    eor.w   \x5, \x5, \t4                   /* v147 = v146 ^ change5 */
.endm
