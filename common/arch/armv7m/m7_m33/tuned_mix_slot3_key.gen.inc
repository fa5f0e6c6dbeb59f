/* TUNED_MIX_SLOT3_KEY: MIX_COLUMNS 0, 9, 18 of bitsliced.inc, and then the eight planes at base + key.
 * Generated from tuned_mix_slot3_key.slp by `allaes schedule tuned_mix_slot3_key.toml`. Do not edit.
 * 43 instructions: 35 gates, 0 copies, 8 loads, 0 stores; 25 cycles on the M7; 43 cycles on the M33.
 * in:  x0 x1 x2 x3 x4 x5 x6 x7 [\base, #\key + 0] [\base, #\key + 4] [\base, #\key + 8] [\base, #\key + 12] [\base,
 * #\key + 16] [\base, #\key + 20] [\base, #\key + 24] [\base, #\key + 28]
 * out: x0 x1 x2 x3 x4 x5 x6 x7
 * Destroys its other registers, and TUNED_MIX_SLOT3_KEY_SPILL bytes of stack from sp + spill. */
.equ TUNED_MIX_SLOT3_KEY_SPILL, 0
.macro TUNED_MIX_SLOT3_KEY x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, base, key, spill=0
    ldr.w   \t4, [\base, #\key + 20]        /* load k5 */
    eor.w   \t0, \x5, \x5, ror #9           /* s5 = x5 ^ (x5 ror 9) */
    eor.w   \t2, \x3, \x3, ror #9           /* s3 = x3 ^ (x3 ror 9) */
    eor.w   \t3, \x4, \x4, ror #9           /* s4 = x4 ^ (x4 ror 9) */
    eor.w   \t1, \x2, \x2, ror #9           /* s2 = x2 ^ (x2 ror 9) */
    eor.w   \x5, \x5, \t0, ror #9           /* p5 = x5 ^ (s5 ror 9) */
    eor.w   \x4, \x4, \t3, ror #9           /* p4 = x4 ^ (s4 ror 9) */
    eor.w   \x3, \x3, \t2, ror #9           /* p3 = x3 ^ (s3 ror 9) */
    eor.w   \t3, \t3, \x5, ror #9           /* q5 = s4 ^ (p5 ror 9) */
    eor.w   \x2, \x2, \t1, ror #9           /* p2 = x2 ^ (s2 ror 9) */
    eor.w   \x5, \t3, \t4                   /* y5 = q5 ^ k5 */
    ldr.w   \t4, [\base, #\key + 12]        /* load k3 */
    eor.w   \x3, \t1, \x3, ror #9           /* q3 = s2 ^ (p3 ror 9) */
    eor.w   \t3, \x7, \x7, ror #9           /* s7 = x7 ^ (x7 ror 9) */
    ldr.w   \t1, [\base, #\key + 16]        /* load k4 */
    eor.w   \x4, \t2, \x4, ror #9           /* q4 = s3 ^ (p4 ror 9) */
    eor.w   \x3, \x3, \t3                   /* r3 = q3 ^ s7 */
    eor.w   \t2, \x1, \x1, ror #9           /* s1 = x1 ^ (x1 ror 9) */
    eor.w   \x3, \x3, \t4                   /* y3 = r3 ^ k3 */
    eor.w   \t4, \x6, \x6, ror #9           /* s6 = x6 ^ (x6 ror 9) */
    eor.w   \x4, \x4, \t3                   /* r4 = q4 ^ s7 */
    eor.w   \x4, \x4, \t1                   /* y4 = r4 ^ k4 */
    eor.w   \t1, \x7, \t3, ror #9           /* p7 = x7 ^ (s7 ror 9) */
    ldr.w   \x7, [\base, #\key + 28]        /* load k7 */
    eor.w   \x6, \x6, \t4, ror #9           /* p6 = x6 ^ (s6 ror 9) */
    eor.w   \t4, \t4, \t1, ror #9           /* q7 = s6 ^ (p7 ror 9) */
    ldr.w   \t1, [\base, #\key + 24]        /* load k6 */
    eor.w   \x7, \t4, \x7                   /* y7 = q7 ^ k7 */
    eor.w   \t0, \t0, \x6, ror #9           /* q6 = s5 ^ (p6 ror 9) */
    ldr.w   \x6, [\base, #\key + 8]         /* load k2 */
    eor.w   \x2, \t2, \x2, ror #9           /* q2 = s1 ^ (p2 ror 9) */
    eor.w   \t4, \x0, \x0, ror #9           /* s0 = x0 ^ (x0 ror 9) */
    eor.w   \x2, \x2, \x6                   /* y2 = q2 ^ k2 */
    eor.w   \x6, \t0, \t1                   /* y6 = q6 ^ k6 */
    eor.w   \x1, \x1, \t2, ror #9           /* p1 = x1 ^ (s1 ror 9) */
    ldr.w   \t1, [\base, #\key + 0]         /* load k0 */
    eor.w   \t2, \x0, \t4, ror #9           /* p0 = x0 ^ (s0 ror 9) */
    ldr.w   \t0, [\base, #\key + 4]         /* load k1 */
    eor.w   \t4, \t4, \x1, ror #9           /* q1 = s0 ^ (p1 ror 9) */
    eor.w   \x0, \t3, \t2, ror #9           /* q0 = s7 ^ (p0 ror 9) */
    eor.w   \t2, \t4, \t3                   /* r1 = q1 ^ s7 */
    eor.w   \x1, \t2, \t0                   /* y1 = r1 ^ k1 */
    eor.w   \x0, \x0, \t1                   /* y0 = q0 ^ k0 */
.endm
