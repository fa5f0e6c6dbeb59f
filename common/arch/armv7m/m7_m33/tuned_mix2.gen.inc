/* TUNED_MIX2: MIX_COLUMNS 2 of bitsliced.inc.
 * Generated from tuned_mix2.slp by `allaes schedule tuned_mix2.toml`. Do not edit.
 * 52 instructions: 51 gates, 1 copies, 0 loads, 0 stores; 34 cycles on the M7; 52 cycles on the M33.
 * in:  x0 x1 x2 x3 x4 x5 x6 x7
 * out: x0 x1 x2 x3 x4 x5 x6 x7
 * Destroys its other registers, and TUNED_MIX2_SPILL bytes of stack from sp + spill. */
.equ TUNED_MIX2_SPILL, 0
.macro TUNED_MIX2 x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, spill=0
    and.w   \t3, \x4, #0x33333333           /* b4 = x4 & 0x33333333 */
    and.w   \t0, \x2, #0x33333333           /* b2 = x2 & 0x33333333 */
    and.w   \t2, \x3, #0x33333333           /* b3 = x3 & 0x33333333 */
    bic.w   \t1, \x4, #0x33333333           /* a4 = x4 & ~0x33333333 */
    eor.w   \t1, \t1, \t3, ror #28          /* c4 = a4 ^ (b4 ror 28) */
    bic.w   \t3, \x3, #0x33333333           /* a3 = x3 & ~0x33333333 */
    eor.w   \t2, \t3, \t2, ror #28          /* c3 = a3 ^ (b3 ror 28) */
    eor.w   \t3, \x4, \t1, ror #10          /* s4 = x4 ^ (c4 ror 10) */
    bic.w   \x4, \x2, #0x33333333           /* a2 = x2 & ~0x33333333 */
    eor.w   \t0, \x4, \t0, ror #28          /* c2 = a2 ^ (b2 ror 28) */
    eor.w   \x4, \t1, \t3, ror #6           /* p4 = c4 ^ (s4 ror 6) */
    eor.w   \x3, \x3, \t2, ror #10          /* s3 = x3 ^ (c3 ror 10) */
    eor.w   \t1, \x2, \t0, ror #10          /* s2 = x2 ^ (c2 ror 10) */
    eor.w   \x2, \t2, \x3, ror #6           /* p3 = c3 ^ (s3 ror 6) */
    and.w   \t2, \x1, #0x33333333           /* b1 = x1 & 0x33333333 */
    eor.w   \t0, \t0, \t1, ror #6           /* p2 = c2 ^ (s2 ror 6) */
    eor.w   \x4, \x3, \x4, ror #10          /* q4 = s3 ^ (p4 ror 10) */
    bic.w   \x3, \x1, #0x33333333           /* a1 = x1 & ~0x33333333 */
    eor.w   \t2, \x3, \t2, ror #28          /* c1 = a1 ^ (b1 ror 28) */
    eor.w   \x3, \t1, \x2, ror #10          /* q3 = s2 ^ (p3 ror 10) */
    and.w   \x2, \x5, #0x33333333           /* b5 = x5 & 0x33333333 */
    eor.w   \x1, \x1, \t2, ror #10          /* s1 = x1 ^ (c1 ror 10) */
    bic.w   \t1, \x5, #0x33333333           /* a5 = x5 & ~0x33333333 */
    eor.w   \t1, \t1, \x2, ror #28          /* c5 = a5 ^ (b5 ror 28) */
    eor.w   \x2, \x1, \t0, ror #10          /* y2 = s1 ^ (p2 ror 10) */
    and.w   \t0, \x0, #0x33333333           /* b0 = x0 & 0x33333333 */
    eor.w   \x1, \t2, \x1, ror #6           /* p1 = c1 ^ (s1 ror 6) */
    bic.w   \t2, \x0, #0x33333333           /* a0 = x0 & ~0x33333333 */
    eor.w   \t0, \t2, \t0, ror #28          /* c0 = a0 ^ (b0 ror 28) */
    and.w   \t2, \x7, #0x33333333           /* b7 = x7 & 0x33333333 */
    eor.w   \x5, \x5, \t1, ror #10          /* s5 = x5 ^ (c5 ror 10) */
    eor.w   \x0, \x0, \t0, ror #10          /* s0 = x0 ^ (c0 ror 10) */
    eor.w   \t1, \t1, \x5, ror #6           /* p5 = c5 ^ (s5 ror 6) */
    eor.w   \t0, \t0, \x0, ror #6           /* p0 = c0 ^ (s0 ror 6) */
    eor.w   \t3, \t3, \t1, ror #10          /* y5 = s4 ^ (p5 ror 10) */
    bic.w   \t1, \x7, #0x33333333           /* a7 = x7 & ~0x33333333 */
    eor.w   \t1, \t1, \t2, ror #28          /* c7 = a7 ^ (b7 ror 28) */
    and.w   \t2, \x6, #0x33333333           /* b6 = x6 & 0x33333333 */
    eor.w   \x1, \x0, \x1, ror #10          /* q1 = s0 ^ (p1 ror 10) */
    bic.w   \x0, \x6, #0x33333333           /* a6 = x6 & ~0x33333333 */
    eor.w   \x0, \x0, \t2, ror #28          /* c6 = a6 ^ (b6 ror 28) */
    eor.w   \t2, \x7, \t1, ror #10          /* s7 = x7 ^ (c7 ror 10) */
    eor.w   \x7, \x6, \x0, ror #10          /* s6 = x6 ^ (c6 ror 10) */
    eor.w   \x6, \t1, \t2, ror #6           /* p7 = c7 ^ (s7 ror 6) */
    eor.w   \x1, \x1, \t2                   /* y1 = q1 ^ s7 */
    eor.w   \t1, \x0, \x7, ror #6           /* p6 = c6 ^ (s6 ror 6) */
    eor.w   \x4, \x4, \t2                   /* y4 = q4 ^ s7 */
    eor.w   \x0, \t2, \t0, ror #10          /* y0 = s7 ^ (p0 ror 10) */
    eor.w   \x7, \x7, \x6, ror #10          /* y7 = s6 ^ (p7 ror 10) */
    eor.w   \x3, \x3, \t2                   /* y3 = q3 ^ s7 */
    eor.w   \x6, \x5, \t1, ror #10          /* y6 = s5 ^ (p6 ror 10) */
    mov.w   \x5, \t3                        /* copy y5 */
.endm
