/* TUNED_PREPARE_ODD: PREPARE_INV_MIX_COLUMNS of bitsliced.inc, in phase 1 or 3.
 * Generated from tuned_prepare_odd.slp by `allaes schedule tuned_prepare_odd.toml`. Do not edit.
 * 38 instructions: 37 gates, 1 copies, 0 loads, 0 stores; 19.5 cycles on the M7; 38 cycles on the M33.
 * in:  x0 x1 x2 x3 x4 x5 x6 x7
 * out: x0 x1 x2 x3 x4 x5 x6 x7
 * Destroys its other registers, and TUNED_PREPARE_ODD_SPILL bytes of stack from sp + spill. */
.equ TUNED_PREPARE_ODD_SPILL, 0
.macro TUNED_PREPARE_ODD x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, spill=0
    eor.w   \t0, \x3, \x3, ror #18          /* a3 = x3 ^ (x3 ror 18) */
    eor.w   \t1, \x2, \x2, ror #18          /* a2 = x2 ^ (x2 ror 18) */
    and.w   \t0, \t0, #0x33333333           /* b3 = a3 & 0x33333333 */
    eor.w   \t2, \x0, \x0, ror #18          /* a0 = x0 ^ (x0 ror 18) */
    and.w   \t1, \t1, #0x33333333           /* b2 = a2 & 0x33333333 */
    eor.w   \t3, \x4, \x4, ror #18          /* a4 = x4 ^ (x4 ror 18) */
    and.w   \t2, \t2, #0x33333333           /* b0 = a0 & 0x33333333 */
    eor.w   \t1, \t1, \t1, ror #14          /* s2 = b2 ^ (b2 ror 14) */
    and.w   \t3, \t3, #0x33333333           /* b4 = a4 & 0x33333333 */
    eor.w   \t2, \t2, \t2, ror #14          /* s0 = b0 ^ (b0 ror 14) */
    eor.w   \x4, \x4, \t1                   /* p4 = x4 ^ s2 */
    eor.w   \t1, \x1, \x1, ror #18          /* a1 = x1 ^ (x1 ror 18) */
    eor.w   \x2, \x2, \t2                   /* p2 = x2 ^ s0 */
    eor.w   \t3, \t3, \t3, ror #14          /* s4 = b4 ^ (b4 ror 14) */
    and.w   \t1, \t1, #0x33333333           /* b1 = a1 & 0x33333333 */
    eor.w   \t2, \x6, \x6, ror #18          /* a6 = x6 ^ (x6 ror 18) */
    eor.w   \x6, \x6, \t3                   /* y6 = x6 ^ s4 */
    eor.w   \t0, \t0, \t0, ror #14          /* s3 = b3 ^ (b3 ror 14) */
    and.w   \t2, \t2, #0x33333333           /* b6 = a6 & 0x33333333 */
    eor.w   \t0, \x5, \t0                   /* p5 = x5 ^ s3 */
    eor.w   \t3, \x7, \x7, ror #18          /* a7 = x7 ^ (x7 ror 18) */
    eor.w   \x5, \x5, \x5, ror #18          /* a5 = x5 ^ (x5 ror 18) */
    and.w   \t3, \t3, #0x33333333           /* b7 = a7 & 0x33333333 */
    and.w   \x5, \x5, #0x33333333           /* b5 = a5 & 0x33333333 */
    eor.w   \t2, \t2, \t2, ror #14          /* s6 = b6 ^ (b6 ror 14) */
    eor.w   \t3, \t3, \t3, ror #14          /* s7 = b7 ^ (b7 ror 14) */
    eor.w   \x0, \x0, \t2                   /* y0 = x0 ^ s6 */
    eor.w   \t0, \t0, \t3                   /* y5 = p5 ^ s7 */
    eor.w   \x5, \x5, \x5, ror #14          /* s5 = b5 ^ (b5 ror 14) */
    eor.w   \t1, \t1, \t1, ror #14          /* s1 = b1 ^ (b1 ror 14) */
    eor.w   \x7, \x7, \x5                   /* y7 = x7 ^ s5 */
    eor.w   \x2, \x2, \t3                   /* y2 = p2 ^ s7 */
    eor.w   \x3, \x3, \t1                   /* p3 = x3 ^ s1 */
    eor.w   \x3, \x3, \t2                   /* y3 = p3 ^ s6 */
    eor.w   \t2, \t2, \t3                   /* c = s6 ^ s7 */
    eor.w   \x4, \x4, \t2                   /* y4 = p4 ^ c */
    eor.w   \x1, \x1, \t2                   /* y1 = x1 ^ c */
    mov.w   \x5, \t0                        /* copy y5 */
.endm
