/* TUNED_MIX3: MIX_COLUMNS 3 of bitsliced.inc.
 * Generated from tuned_mix3.slp by `allaes schedule tuned_mix3.toml`. Do not edit.
 * 75 instructions: 75 gates, 0 copies, 0 loads, 0 stores; 42.5 cycles on the M7; 75 cycles on the M33.
 * in:  x0 x1 x2 x3 x4 x5 x6 x7
 * out: x0 x1 x2 x3 x4 x5 x6 x7
 * Destroys its other registers, and TUNED_MIX3_SPILL bytes of stack from sp + spill. */
.equ TUNED_MIX3_SPILL, 0
.macro TUNED_MIX3 x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, spill=0
    and.w   \t1, \x3, #0x77777777           /* b3 = x3 & 0x77777777 */
    bic.w   \t3, \x3, #0x77777777           /* a3 = x3 & ~0x77777777 */
    and.w   \t2, \x2, #0x77777777           /* b2 = x2 & 0x77777777 */
    eor.w   \t1, \t3, \t1, ror #28          /* c3 = a3 ^ (b3 ror 28) */
    bic.w   \t0, \x2, #0x77777777           /* a2 = x2 & ~0x77777777 */
    eor.w   \t2, \t0, \t2, ror #28          /* c2 = a2 ^ (b2 ror 28) */
    and.w   \t3, \x1, #0x77777777           /* b1 = x1 & 0x77777777 */
    eor.w   \t1, \x3, \t1, ror #11          /* s3 = x3 ^ (c3 ror 11) */
    bic.w   \t0, \x1, #0x77777777           /* a1 = x1 & ~0x77777777 */
    eor.w   \t0, \t0, \t3, ror #28          /* c1 = a1 ^ (b1 ror 28) */
    eor.w   \t3, \t1, \t1, ror #18          /* d3 = s3 ^ (s3 ror 18) */
    eor.w   \t2, \x2, \t2, ror #11          /* s2 = x2 ^ (c2 ror 11) */
    and.w   \t3, \t3, #0x33333333           /* e3 = d3 & 0x33333333 */
    eor.w   \x3, \x3, \t3                   /* f3 = x3 ^ e3 */
    eor.w   \t0, \x1, \t0, ror #11          /* s1 = x1 ^ (c1 ror 11) */
    eor.w   \x3, \x3, \t3, ror #14          /* p3 = f3 ^ (e3 ror 14) */
    eor.w   \t3, \t2, \t2, ror #18          /* d2 = s2 ^ (s2 ror 18) */
    eor.w   \x3, \t2, \x3                   /* q3 = s2 ^ p3 */
    eor.w   \t2, \t0, \t0, ror #18          /* d1 = s1 ^ (s1 ror 18) */
    and.w   \t3, \t3, #0x33333333           /* e2 = d2 & 0x33333333 */
    and.w   \t2, \t2, #0x33333333           /* e1 = d1 & 0x33333333 */
    eor.w   \x2, \x2, \t3                   /* f2 = x2 ^ e2 */
    eor.w   \x2, \x2, \t3, ror #14          /* p2 = f2 ^ (e2 ror 14) */
    and.w   \t3, \x0, #0x77777777           /* b0 = x0 & 0x77777777 */
    eor.w   \x2, \t0, \x2                   /* y2 = s1 ^ p2 */
    bic.w   \t0, \x0, #0x77777777           /* a0 = x0 & ~0x77777777 */
    eor.w   \x1, \x1, \t2                   /* f1 = x1 ^ e1 */
    eor.w   \t3, \t0, \t3, ror #28          /* c0 = a0 ^ (b0 ror 28) */
    and.w   \t0, \x4, #0x77777777           /* b4 = x4 & 0x77777777 */
    eor.w   \x1, \x1, \t2, ror #14          /* p1 = f1 ^ (e1 ror 14) */
    eor.w   \t3, \x0, \t3, ror #11          /* s0 = x0 ^ (c0 ror 11) */
    bic.w   \t2, \x4, #0x77777777           /* a4 = x4 & ~0x77777777 */
    eor.w   \t2, \t2, \t0, ror #28          /* c4 = a4 ^ (b4 ror 28) */
    eor.w   \x1, \t3, \x1                   /* q1 = s0 ^ p1 */
    eor.w   \t3, \t3, \t3, ror #18          /* d0 = s0 ^ (s0 ror 18) */
    eor.w   \t2, \x4, \t2, ror #11          /* s4 = x4 ^ (c4 ror 11) */
    and.w   \t3, \t3, #0x33333333           /* e0 = d0 & 0x33333333 */
    and.w   \t0, \x7, #0x77777777           /* b7 = x7 & 0x77777777 */
    eor.w   \x0, \x0, \t3                   /* f0 = x0 ^ e0 */
    eor.w   \x0, \x0, \t3, ror #14          /* p0 = f0 ^ (e0 ror 14) */
    bic.w   \t3, \x7, #0x77777777           /* a7 = x7 & ~0x77777777 */
    eor.w   \t0, \t3, \t0, ror #28          /* c7 = a7 ^ (b7 ror 28) */
    eor.w   \t3, \t2, \t2, ror #18          /* d4 = s4 ^ (s4 ror 18) */
    eor.w   \t0, \x7, \t0, ror #11          /* s7 = x7 ^ (c7 ror 11) */
    and.w   \t3, \t3, #0x33333333           /* e4 = d4 & 0x33333333 */
    eor.w   \x4, \x4, \t3                   /* f4 = x4 ^ e4 */
    eor.w   \x1, \x1, \t0                   /* y1 = q1 ^ s7 */
    eor.w   \x0, \t0, \x0                   /* y0 = s7 ^ p0 */
    eor.w   \x4, \x4, \t3, ror #14          /* p4 = f4 ^ (e4 ror 14) */
    and.w   \t3, \x6, #0x77777777           /* b6 = x6 & 0x77777777 */
    eor.w   \x4, \t1, \x4                   /* q4 = s3 ^ p4 */
    eor.w   \x3, \x3, \t0                   /* y3 = q3 ^ s7 */
    eor.w   \x4, \x4, \t0                   /* y4 = q4 ^ s7 */
    eor.w   \t1, \t0, \t0, ror #18          /* d7 = s7 ^ (s7 ror 18) */
    bic.w   \t0, \x6, #0x77777777           /* a6 = x6 & ~0x77777777 */
    and.w   \t1, \t1, #0x33333333           /* e7 = d7 & 0x33333333 */
    eor.w   \t0, \t0, \t3, ror #28          /* c6 = a6 ^ (b6 ror 28) */
    eor.w   \x7, \x7, \t1                   /* f7 = x7 ^ e7 */
    and.w   \t3, \x5, #0x77777777           /* b5 = x5 & 0x77777777 */
    eor.w   \t1, \x7, \t1, ror #14          /* p7 = f7 ^ (e7 ror 14) */
    bic.w   \x7, \x5, #0x77777777           /* a5 = x5 & ~0x77777777 */
    eor.w   \x7, \x7, \t3, ror #28          /* c5 = a5 ^ (b5 ror 28) */
    eor.w   \t0, \x6, \t0, ror #11          /* s6 = x6 ^ (c6 ror 11) */
    eor.w   \t3, \x5, \x7, ror #11          /* s5 = x5 ^ (c5 ror 11) */
    eor.w   \x7, \t0, \t1                   /* y7 = s6 ^ p7 */
    eor.w   \t0, \t0, \t0, ror #18          /* d6 = s6 ^ (s6 ror 18) */
    eor.w   \t1, \t3, \t3, ror #18          /* d5 = s5 ^ (s5 ror 18) */
    and.w   \t0, \t0, #0x33333333           /* e6 = d6 & 0x33333333 */
    and.w   \t1, \t1, #0x33333333           /* e5 = d5 & 0x33333333 */
    eor.w   \x6, \x6, \t0                   /* f6 = x6 ^ e6 */
    eor.w   \x6, \x6, \t0, ror #14          /* p6 = f6 ^ (e6 ror 14) */
    eor.w   \x5, \x5, \t1                   /* f5 = x5 ^ e5 */
    eor.w   \x5, \x5, \t1, ror #14          /* p5 = f5 ^ (e5 ror 14) */
    eor.w   \x6, \t3, \x6                   /* y6 = s5 ^ p6 */
    eor.w   \x5, \t2, \x5                   /* y5 = s4 ^ p5 */
.endm
