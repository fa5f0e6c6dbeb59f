/* TUNED_MIX0: MIX_COLUMNS 0 of bitsliced.inc.
 * Generated from tuned_mix0.slp by `allaes schedule tuned_mix0.toml`. Do not edit.
 * 27 instructions: 27 gates, 0 copies, 0 loads, 0 stores; 23.5 cycles on the M7; 27 cycles on the M33.
 * in:  x0 x1 x2 x3 x4 x5 x6 x7
 * out: x0 x1 x2 x3 x4 x5 x6 x7
 * Destroys its other registers, and TUNED_MIX0_SPILL bytes of stack from sp + spill. */
.equ TUNED_MIX0_SPILL, 0
.macro TUNED_MIX0 x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, spill=0
    eor.w   \t3, \x7, \x7, ror #8           /* s7 = x7 ^ (x7 ror 8) */
    eor.w   \t0, \x4, \x4, ror #8           /* s4 = x4 ^ (x4 ror 8) */
    eor.w   \t2, \x3, \x3, ror #8           /* s3 = x3 ^ (x3 ror 8) */
    eor.w   \x4, \x4, \t0, ror #8           /* p4 = x4 ^ (s4 ror 8) */
    eor.w   \t1, \x2, \x2, ror #8           /* s2 = x2 ^ (x2 ror 8) */
    eor.w   \x3, \x3, \t2, ror #8           /* p3 = x3 ^ (s3 ror 8) */
    eor.w   \x4, \t2, \x4, ror #8           /* q4 = s3 ^ (p4 ror 8) */
    eor.w   \x2, \x2, \t1, ror #8           /* p2 = x2 ^ (s2 ror 8) */
    eor.w   \t2, \x1, \x1, ror #8           /* s1 = x1 ^ (x1 ror 8) */
    eor.w   \x7, \x7, \t3, ror #8           /* p7 = x7 ^ (s7 ror 8) */
    eor.w   \x3, \t1, \x3, ror #8           /* q3 = s2 ^ (p3 ror 8) */
    eor.w   \x1, \x1, \t2, ror #8           /* p1 = x1 ^ (s1 ror 8) */
    eor.w   \x2, \t2, \x2, ror #8           /* y2 = s1 ^ (p2 ror 8) */
    eor.w   \t2, \x0, \x0, ror #8           /* s0 = x0 ^ (x0 ror 8) */
    eor.w   \t1, \x6, \x6, ror #8           /* s6 = x6 ^ (x6 ror 8) */
    eor.w   \x4, \x4, \t3                   /* y4 = q4 ^ s7 */
    eor.w   \x3, \x3, \t3                   /* y3 = q3 ^ s7 */
    eor.w   \x1, \t2, \x1, ror #8           /* q1 = s0 ^ (p1 ror 8) */
    eor.w   \x0, \x0, \t2, ror #8           /* p0 = x0 ^ (s0 ror 8) */
    eor.w   \x6, \x6, \t1, ror #8           /* p6 = x6 ^ (s6 ror 8) */
    eor.w   \t2, \x5, \x5, ror #8           /* s5 = x5 ^ (x5 ror 8) */
    eor.w   \x0, \t3, \x0, ror #8           /* y0 = s7 ^ (p0 ror 8) */
    eor.w   \x5, \x5, \t2, ror #8           /* p5 = x5 ^ (s5 ror 8) */
    eor.w   \x1, \x1, \t3                   /* y1 = q1 ^ s7 */
    eor.w   \x7, \t1, \x7, ror #8           /* y7 = s6 ^ (p7 ror 8) */
    eor.w   \x5, \t0, \x5, ror #8           /* y5 = s4 ^ (p5 ror 8) */
    eor.w   \x6, \t2, \x6, ror #8           /* y6 = s5 ^ (p6 ror 8) */
.endm
