/* TUNED_TWO_LANE_SBOX: the function of two_lane_sbox.gen.inc.
 * Generated from tuned_two_lane_sbox.slp by `allaes schedule tuned_two_lane_sbox.toml`. Do not edit.
 * 61 instructions: 61 gates, 0 copies, 0 loads, 0 stores; 33.5 cycles on the M7; 61 cycles on the M33.
 * in:  x0 x1 x2 x3
 * out: x0 x1 x2 x3
 * Destroys its other registers, and TUNED_TWO_LANE_SBOX_SPILL bytes of stack from sp + spill. */
.equ TUNED_TWO_LANE_SBOX_SPILL, 0
.macro TUNED_TWO_LANE_SBOX x0, x1, x2, x3, t0, t1, t2, t3, t4, t5, t6, spill=0
    eor.w   \t0, \x0, \x1                   /* w1 = x0 ^ x1 */
    eor.w   \t5, \x3, \x2                   /* w2 = x3 ^ x2 */
    orr.w   \t1, \x2, \x0                   /* w3 = x2 | x0 */
    bic.w   \t2, \x3, \x1, ror #16          /* w4 = x3 & ~(x1 ror 16) */
    orr.w   \t3, \t0, \t5                   /* w5 = w1 | w2 */
    bic.w   \t6, \x2, \x0, ror #16          /* w6 = x2 & ~(x0 ror 16) */
    bic.w   \t4, \t5, \t0, ror #16          /* w7 = w2 & ~(w1 ror 16) */
    eor.w   \t2, \t6, \t2                   /* w8 = w6 ^ w4 */
    eor.w   \x3, \t2, \x3, lsl #16          /* w9 = w8 ^ (x3 lsl 16) */
    eor.w   \t4, \t4, \t6                   /* w10 = w7 ^ w6 */
    eor.w   \t6, \t4, \x2, lsr #16          /* w11 = w10 ^ (x2 lsr 16) */
    eor.w   \t2, \t2, \t3                   /* w12 = w8 ^ w5 */
    eor.w   \t3, \t2, \x3, ror #16          /* w13 = w12 ^ (w9 ror 16) */
    eor.w   \t4, \t4, \t1                   /* w14 = w10 ^ w3 */
    eor.w   \t2, \t4, \t6, ror #16          /* w15 = w14 ^ (w11 ror 16) */
    eor.w   \t6, \t5, \t3                   /* w16 = w2 ^ w13 */
    eor.w   \t1, \t2, \t6                   /* w17 = w15 ^ w16 */
    eor.w   \t4, \t5, \x2                   /* w18 = w2 ^ x2 */
    bic.w   \t2, \x1, \t4                   /* w19 = x1 & ~w18 */
    eor.w   \t3, \t2, \t6                   /* w20 = w19 ^ w16 */
    bic.w   \x3, \t1, \t1, ror #16          /* w21 = w17 & ~(w17 ror 16) */
    eor.w   \t2, \t3, \t1                   /* w22 = w20 ^ w17 */
    eor.w   \t6, \x3, \t3                   /* w23 = w21 ^ w20 */
    bic.w   \t6, \t3, \t6, ror #16          /* w24 = w20 & ~(w23 ror 16) */
    bic.w   \t2, \t2, \x3                   /* w25 = w22 & ~w21 */
    eor.w   \t1, \t6, \t1                   /* w26 = w24 ^ w17 */
    orr.w   \x3, \t6, \t2                   /* w27 = w24 | w25 */
    eor.w   \t3, \x3, \t1                   /* w28 = w27 ^ w26 */
    eor.w   \t2, \t1, \t1, ror #16          /* w29 = w26 ^ (w26 ror 16) */
    and.w   \t6, \x2, \t3, ror #16          /* w30 = x2 & (w28 ror 16) */
    eor.w   \t1, \t1, \t2                   /* w31 = w26 ^ w29 */
    and.w   \x2, \t2, \x2, ror #16          /* w32 = w29 & (x2 ror 16) */
    and.w   \t3, \x0, \t3, ror #16          /* w33 = x0 & (w28 ror 16) */
    and.w   \x0, \t2, \x0                   /* w34 = w29 & x0 */
    eor.w   \t6, \t6, \x2                   /* w35 = w30 ^ w32 */
    eor.w   \x2, \x3, \x3, ror #16          /* w36 = w27 ^ (w27 ror 16) */
    eor.w   \t3, \t3, \x0, ror #16          /* w37 = w33 ^ (w34 ror 16) */
    eor.w   \x0, \t2, \x2                   /* w38 = w29 ^ w36 */
    and.w   \t2, \x2, \x1, ror #16          /* w39 = w36 & (x1 ror 16) */
    and.w   \x1, \t1, \x1                   /* w40 = w31 & x1 */
    eor.w   \t2, \t2, \x1                   /* w41 = w39 ^ w40 */
    and.w   \x1, \t0, \x3, ror #16          /* w42 = w1 & (w27 ror 16) */
    and.w   \t0, \x0, \t0, ror #16          /* w43 = w38 & (w1 ror 16) */
    eor.w   \t3, \t3, \t2                   /* w44 = w37 ^ w41 */
    eor.w   \t6, \t6, \t3                   /* w45 = w35 ^ w44 */
    and.w   \x0, \x0, \t5, ror #16          /* w46 = w38 & (w2 ror 16) */
    and.w   \x3, \t5, \x3, ror #16          /* w47 = w2 & (w27 ror 16) */
    eor.w   \t5, \t0, \x1                   /* w48 = w43 ^ w42 */
    eor.w   \t5, \t5, \t2                   /* w49 = w48 ^ w41 */
    eor.w   \x0, \t6, \x0                   /* w50 = w45 ^ w46 */
    and.w   \t2, \x2, \t4, ror #16          /* w51 = w36 & (w18 ror 16) */
    eor.w   \x3, \x3, \x0                   /* w52 = w47 ^ w50 */
    eor.w   \x2, \x3, \t5                   /* w53 = w52 ^ w49 */
    and.w   \x1, \t4, \t1                   /* w54 = w18 & w31 */
    eor.w   \t1, \t2, \t6                   /* w55 = w51 ^ w45 */
    eor.w   \t6, \t3, \x3, ror #16          /* w56 = w44 ^ (w52 ror 16) */
    eor.w   \t3, \x2, \x2, lsl #16          /* w57 = w53 ^ (w53 lsl 16) */
    eor.w   \t1, \x1, \t1                   /* w58 = w54 ^ w55 */
    eor.w   \x0, \t6, \t5, lsl #16          /* w59 = w56 ^ (w49 lsl 16) */
    eor.w   \x1, \t3, \t1                   /* w60 = w57 ^ w58 */
    eor.w   \x2, \t3, \t6, lsl #16          /* w61 = w57 ^ (w56 lsl 16) */
.endm
