/* LEAN_ROUND0: x = MixColumns(x) ^ key in phase 0, from the table's output masks to its input masks.
 * Generated from lean_round0.slp by `allaes schedule lean_round0.toml`. Do not edit.
 * 65 instructions: 48 gates, 0 copies, 17 loads, 0 stores; 69 cycles.
 * in:  x0 x1 x2 x3 x4 x5 x6 x7 [\base, #\key + 0] [\base, #\key + 4] [\base, #\key + 8] [\base, #\key + 12] [\base,
 * #\key + 16] [\base, #\key + 20] [\base, #\key + 24] [\base, #\key + 28] [sp, #\table + 64] [sp, #\table + 68] [sp,
 * #\table + 72] [sp, #\table + 76] [sp, #\table + 80] [sp, #\table + 84] [sp, #\table + 88] [sp, #\table + 92]
 * out: x0 x1 x2 x3 x4 x5 x6 x7
 * Destroys its other registers, and LEAN_ROUND0_SPILL bytes of stack from sp + spill. */
.equ LEAN_ROUND0_SPILL, 0
.macro LEAN_ROUND0 x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, table, base, key, blank, spill=0
    eor.w   \t3, \base, \base, ror #1       /* filler */
    eor.w   \t3, \x4, \x5, ror #16          /* v55 = x4_0 ^ (x5_0 ror 16) */
    eor.w   \t0, \base, \base, ror #1       /* filler */
    eor.w   \t0, \x3, \x7                   /* v49 = x3_0 ^ x7_0 */
    eor.w   \t4, \base, \base, ror #1       /* filler */
    eor.w   \t4, \t0, \x4, ror #16          /* v50 = v49 ^ (x4_0 ror 16) */
    eor.w   \t1, \base, \base, ror #1       /* filler */
    eor.w   \t1, \t4, \x4                   /* v51 = v50 ^ x4_0 */
    eor.w   \t2, \base, \base, ror #1       /* filler */
    eor.w   \t2, \t4, \t1, ror #8           /* v52 = v50 ^ (v51 ror 8) */
    eor.w   \x4, \x7, \x0, ror #16          /* v27 = x7_0 ^ (x0_0 ror 16) */
    eor.w   \t4, \x0, \x7                   /* v32 = x0_0 ^ x7_0 */
    eor.w   \t0, \x2, \x7                   /* v43 = x2_0 ^ x7_0 */
    eor.w   \t1, \t0, \x3, ror #16          /* v44 = v43 ^ (x3_0 ror 16) */
    eor.w   \t0, \t1, \x3                   /* v45 = v44 ^ x3_0 */
    eor.w   \x3, \t4, \x1, ror #16          /* v33 = v32 ^ (x1_0 ror 16) */
    eor.w   \t1, \t1, \t0, ror #8           /* v46 = v44 ^ (v45 ror 8) */
    eor.w   \t0, \x6, \x7, ror #16          /* v65 = x6_0 ^ (x7_0 ror 16) */
    eor.w   \t4, \x3, \x1                   /* v34 = v33 ^ x1_0 */
    eor.w   \x7, \t0, \x7                   /* v66 = v65 ^ x7_0 */
    eor.w   \x3, \x3, \t4, ror #8           /* v35 = v33 ^ (v34 ror 8) */
    eor.w   \t4, \x4, \x0                   /* v28 = v27 ^ x0_0 */
    eor.w   \x0, \x4, \t4, ror #8           /* v29 = v27 ^ (v28 ror 8) */
    eor.w   \t4, \x1, \x2, ror #16          /* v38 = x1_0 ^ (x2_0 ror 16) */
    eor.w   \x2, \t4, \x2                   /* v39 = v38 ^ x2_0 */
    eor.w   \t4, \t4, \x2, ror #8           /* v40 = v38 ^ (v39 ror 8) */
    eor.w   \x2, \t3, \x5                   /* v56 = v55 ^ x5_0 */
    eor.w   \x2, \t3, \x2, ror #8           /* v57 = v55 ^ (v56 ror 8) */
    eor.w   \t0, \t0, \x7, ror #8           /* v67 = v65 ^ (v66 ror 8) */
    eor.w   \x7, \x5, \x6, ror #16          /* v60 = x5_0 ^ (x6_0 ror 16) */
    eor.w   \x1, \x7, \x6                   /* v61 = v60 ^ x6_0 */
    eor.w   \x6, \x7, \x1, ror #8           /* v62 = v60 ^ (v61 ror 8) */
    ldr.w   \x1, [sp, #\blank]              /* filler */
    ldr.w   \x1, [\base, #\key + 4]         /* load k1_0 */
    ldr.w   \t3, [\base, #\key + 8]         /* load k2_0 */
    ldr.w   \x5, [\base, #\key + 24]        /* load k6_0 */
    ldr.w   \x4, [\base, #\key + 16]        /* load k4_0 */
    ldr.w   \x7, [\base, #\key + 28]        /* load k7_0 */
    eor.w   \t2, \t2, \x4                   /* v53 = v52 ^ k4_0 */
    eor.w   \t4, \t4, \t3                   /* v41 = v40 ^ k2_0 */
    eor.w   \x6, \x6, \x5                   /* v63 = v62 ^ k6_0 */
    ldr.w   \x4, [sp, #\table + 80]         /* load change4 */
    ldr.w   \x5, [sp, #\table + 84]         /* load change5 */
    ldr.w   \t3, [\base, #\key + 20]        /* load k5_0 */
    eor.w   \x1, \x3, \x1                   /* v36 = v35 ^ k1_0 */
    eor.w   \x2, \x2, \t3                   /* v58 = v57 ^ k5_0 */
    eor.w   \x5, \x2, \x5                   /* v59 = v58 ^ change5 */
    ldr.w   \x2, [sp, #\table + 68]         /* load change1 */
    ldr.w   \t3, [\base, #\key + 0]         /* load k0_0 */
    ldr.w   \x3, [sp, #\table + 88]         /* load change6 */
    eor.w   \x6, \x6, \x3                   /* v64 = v63 ^ change6 */
    eor.w   \x4, \t2, \x4                   /* v54 = v53 ^ change4 */
    eor.w   \t0, \t0, \x7                   /* v68 = v67 ^ k7_0 */
    eor.w   \x0, \x0, \t3                   /* v30 = v29 ^ k0_0 */
    eor.w   \x1, \x1, \x2                   /* v37 = v36 ^ change1 */
    ldr.w   \t3, [\base, #\key + 12]        /* load k3_0 */
    ldr.w   \t2, [sp, #\table + 72]         /* load change2 */
    ldr.w   \x7, [sp, #\table + 92]         /* load change7 */
    ldr.w   \x3, [sp, #\table + 76]         /* load change3 */
    ldr.w   \x2, [sp, #\table + 64]         /* load change0 */
    eor.w   \x0, \x0, \x2                   /* v31 = v30 ^ change0 */
    eor.w   \t1, \t1, \t3                   /* v47 = v46 ^ k3_0 */
    eor.w   \x7, \t0, \x7                   /* v69 = v68 ^ change7 */
    eor.w   \x3, \t1, \x3                   /* v48 = v47 ^ change3 */
    eor.w   \x2, \t4, \t2                   /* v42 = v41 ^ change2 */
.endm
