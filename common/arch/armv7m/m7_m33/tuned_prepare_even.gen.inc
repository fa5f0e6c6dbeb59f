/* TUNED_PREPARE_EVEN: PREPARE_INV_MIX_COLUMNS of bitsliced.inc, in phase 0 or 2.
 * Generated from tuned_prepare_even.slp by `allaes schedule tuned_prepare_even.toml`. Do not edit.
 * 23 instructions: 21 gates, 2 copies, 0 loads, 0 stores; 12 cycles on the M7; 23 cycles on the M33.
 * in:  x0 x1 x2 x3 x4 x5 x6 x7
 * out: x0 x1 x2 x3 x4 x5 x6 x7
 * Destroys its other registers, and TUNED_PREPARE_EVEN_SPILL bytes of stack from sp + spill. */
.equ TUNED_PREPARE_EVEN_SPILL, 0
.macro TUNED_PREPARE_EVEN x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, spill=0
    eor.w   \t0, \x3, \x3, ror #16          /* s3 = x3 ^ (x3 ror 16) */
    eor.w   \t1, \x7, \x7, ror #16          /* s7 = x7 ^ (x7 ror 16) */
    eor.w   \t0, \x5, \t0                   /* p5 = x5 ^ s3 */
    eor.w   \t0, \t0, \t1                   /* y5 = p5 ^ s7 */
    eor.w   \x5, \x5, \x5, ror #16          /* s5 = x5 ^ (x5 ror 16) */
    eor.w   \t2, \x2, \x2, ror #16          /* s2 = x2 ^ (x2 ror 16) */
    eor.w   \x7, \x7, \x5                   /* y7 = x7 ^ s5 */
    eor.w   \x5, \x0, \x0, ror #16          /* s0 = x0 ^ (x0 ror 16) */
    eor.w   \t2, \x4, \t2                   /* p4 = x4 ^ s2 */
    eor.w   \x2, \x2, \x5                   /* p2 = x2 ^ s0 */
    eor.w   \x5, \x1, \x1, ror #16          /* s1 = x1 ^ (x1 ror 16) */
    eor.w   \x4, \x4, \x4, ror #16          /* s4 = x4 ^ (x4 ror 16) */
    eor.w   \x2, \x2, \t1                   /* y2 = p2 ^ s7 */
    eor.w   \t3, \x6, \x6, ror #16          /* s6 = x6 ^ (x6 ror 16) */
    eor.w   \x3, \x3, \x5                   /* p3 = x3 ^ s1 */
    eor.w   \t1, \t3, \t1                   /* c = s6 ^ s7 */
    eor.w   \x0, \x0, \t3                   /* y0 = x0 ^ s6 */
    eor.w   \t2, \t2, \t1                   /* y4 = p4 ^ c */
    eor.w   \x3, \x3, \t3                   /* y3 = p3 ^ s6 */
    eor.w   \x1, \x1, \t1                   /* y1 = x1 ^ c */
    eor.w   \x6, \x6, \x4                   /* y6 = x6 ^ s4 */
    mov.w   \x5, \t0                        /* copy y5 */
    mov.w   \x4, \t2                        /* copy y4 */
.endm
