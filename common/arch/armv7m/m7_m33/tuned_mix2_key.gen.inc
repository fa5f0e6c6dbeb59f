/* TUNED_MIX2_KEY: MIX_COLUMNS 2 of bitsliced.inc, and then the eight planes at base + key.
 * Generated from tuned_mix2_key.slp by `allaes schedule tuned_mix2_key.toml`. Do not edit.
 * 67 instructions: 59 gates, 0 copies, 8 loads, 0 stores; 35.5 cycles on the M7; 67 cycles on the M33.
 * in:  x0 x1 x2 x3 x4 x5 x6 x7 [\base, #\key + 0] [\base, #\key + 4] [\base, #\key + 8] [\base, #\key + 12] [\base,
 * #\key + 16] [\base, #\key + 20] [\base, #\key + 24] [\base, #\key + 28]
 * out: x0 x1 x2 x3 x4 x5 x6 x7
 * Destroys its other registers, and TUNED_MIX2_KEY_SPILL bytes of stack from sp + spill. */
.equ TUNED_MIX2_KEY_SPILL, 0
.macro TUNED_MIX2_KEY x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, t5, base, key, spill=0
    and.w   \t1, \x4, #0x33333333           /* b4 = x4 & 0x33333333 */
    and.w   \t0, \x3, #0x33333333           /* b3 = x3 & 0x33333333 */
    bic.w   \t3, \x4, #0x33333333           /* a4 = x4 & ~0x33333333 */
    and.w   \t4, \x1, #0x33333333           /* b1 = x1 & 0x33333333 */
    bic.w   \t2, \x3, #0x33333333           /* a3 = x3 & ~0x33333333 */
    eor.w   \t1, \t3, \t1, ror #28          /* c4 = a4 ^ (b4 ror 28) */
    eor.w   \t0, \t2, \t0, ror #28          /* c3 = a3 ^ (b3 ror 28) */
    bic.w   \t2, \x7, #0x33333333           /* a7 = x7 & ~0x33333333 */
    eor.w   \t3, \x4, \t1, ror #10          /* s4 = x4 ^ (c4 ror 10) */
    eor.w   \x3, \x3, \t0, ror #10          /* s3 = x3 ^ (c3 ror 10) */
    and.w   \t5, \x7, #0x33333333           /* b7 = x7 & 0x33333333 */
    eor.w   \x4, \t1, \t3, ror #6           /* p4 = c4 ^ (s4 ror 6) */
    eor.w   \t0, \t0, \x3, ror #6           /* p3 = c3 ^ (s3 ror 6) */
    and.w   \t1, \x2, #0x33333333           /* b2 = x2 & 0x33333333 */
    eor.w   \t5, \t2, \t5, ror #28          /* c7 = a7 ^ (b7 ror 28) */
    bic.w   \t2, \x2, #0x33333333           /* a2 = x2 & ~0x33333333 */
    eor.w   \t2, \t2, \t1, ror #28          /* c2 = a2 ^ (b2 ror 28) */
    eor.w   \t1, \x7, \t5, ror #10          /* s7 = x7 ^ (c7 ror 10) */
    bic.w   \x7, \x1, #0x33333333           /* a1 = x1 & ~0x33333333 */
    eor.w   \x7, \x7, \t4, ror #28          /* c1 = a1 ^ (b1 ror 28) */
    eor.w   \x3, \x3, \x4, ror #10          /* q4 = s3 ^ (p4 ror 10) */
    and.w   \x4, \x0, #0x33333333           /* b0 = x0 & 0x33333333 */
    eor.w   \x2, \x2, \t2, ror #10          /* s2 = x2 ^ (c2 ror 10) */
    bic.w   \t4, \x0, #0x33333333           /* a0 = x0 & ~0x33333333 */
    eor.w   \t4, \t4, \x4, ror #28          /* c0 = a0 ^ (b0 ror 28) */
    eor.w   \x4, \x3, \t1                   /* r4 = q4 ^ s7 */
    eor.w   \x3, \x2, \t0, ror #10          /* q3 = s2 ^ (p3 ror 10) */
    ldr.w   \t0, [\base, #\key + 12]        /* load k3 */
    eor.w   \x3, \x3, \t1                   /* r3 = q3 ^ s7 */
    eor.w   \x2, \t2, \x2, ror #6           /* p2 = c2 ^ (s2 ror 6) */
    eor.w   \t5, \t5, \t1, ror #6           /* p7 = c7 ^ (s7 ror 6) */
    eor.w   \x3, \x3, \t0                   /* y3 = r3 ^ k3 */
    eor.w   \x1, \x1, \x7, ror #10          /* s1 = x1 ^ (c1 ror 10) */
    and.w   \t0, \x6, #0x33333333           /* b6 = x6 & 0x33333333 */
    eor.w   \x2, \x1, \x2, ror #10          /* q2 = s1 ^ (p2 ror 10) */
    ldr.w   \t2, [\base, #\key + 16]        /* load k4 */
    eor.w   \x7, \x7, \x1, ror #6           /* p1 = c1 ^ (s1 ror 6) */
    bic.w   \x1, \x6, #0x33333333           /* a6 = x6 & ~0x33333333 */
    eor.w   \t0, \x1, \t0, ror #28          /* c6 = a6 ^ (b6 ror 28) */
    eor.w   \x4, \x4, \t2                   /* y4 = r4 ^ k4 */
    eor.w   \t2, \x0, \t4, ror #10          /* s0 = x0 ^ (c0 ror 10) */
    and.w   \x0, \x5, #0x33333333           /* b5 = x5 & 0x33333333 */
    eor.w   \x7, \t2, \x7, ror #10          /* q1 = s0 ^ (p1 ror 10) */
    bic.w   \x1, \x5, #0x33333333           /* a5 = x5 & ~0x33333333 */
    eor.w   \x7, \x7, \t1                   /* r1 = q1 ^ s7 */
    eor.w   \x0, \x1, \x0, ror #28          /* c5 = a5 ^ (b5 ror 28) */
    ldr.w   \x1, [\base, #\key + 4]         /* load k1 */
    eor.w   \x6, \x6, \t0, ror #10          /* s6 = x6 ^ (c6 ror 10) */
    eor.w   \x1, \x7, \x1                   /* y1 = r1 ^ k1 */
    eor.w   \x5, \x5, \x0, ror #10          /* s5 = x5 ^ (c5 ror 10) */
    ldr.w   \x7, [\base, #\key + 8]         /* load k2 */
    eor.w   \t5, \x6, \t5, ror #10          /* q7 = s6 ^ (p7 ror 10) */
    eor.w   \t0, \t0, \x6, ror #6           /* p6 = c6 ^ (s6 ror 6) */
    ldr.w   \x6, [\base, #\key + 24]        /* load k6 */
    eor.w   \t4, \t4, \t2, ror #6           /* p0 = c0 ^ (s0 ror 6) */
    ldr.w   \t2, [\base, #\key + 0]         /* load k0 */
    eor.w   \x0, \x0, \x5, ror #6           /* p5 = c5 ^ (s5 ror 6) */
    eor.w   \x2, \x2, \x7                   /* y2 = q2 ^ k2 */
    ldr.w   \x7, [\base, #\key + 28]        /* load k7 */
    eor.w   \x5, \x5, \t0, ror #10          /* q6 = s5 ^ (p6 ror 10) */
    ldr.w   \t0, [\base, #\key + 20]        /* load k5 */
    eor.w   \t4, \t1, \t4, ror #10          /* q0 = s7 ^ (p0 ror 10) */
    eor.w   \x0, \t3, \x0, ror #10          /* q5 = s4 ^ (p5 ror 10) */
    eor.w   \x6, \x5, \x6                   /* y6 = q6 ^ k6 */
    eor.w   \x5, \x0, \t0                   /* y5 = q5 ^ k5 */
    eor.w   \x0, \t4, \t2                   /* y0 = q0 ^ k0 */
    eor.w   \x7, \t5, \x7                   /* y7 = q7 ^ k7 */
.endm
