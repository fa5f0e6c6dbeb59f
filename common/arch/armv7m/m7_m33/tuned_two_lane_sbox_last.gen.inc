/* TUNED_TWO_LANE_SBOX_LAST: the function of two_lane_sbox_last.gen.inc.
 * Generated from tuned_two_lane_sbox_last.slp by `allaes schedule tuned_two_lane_sbox_last.toml`. Do not edit.
 * 66 instructions: 66 gates, 0 copies, 0 loads, 0 stores; 36.5 cycles on the M7; 67 cycles on the M33.
 * in:  x0 x1 x2 x3
 * out: x0 x1 x2 x3
 * Destroys its other registers, and TUNED_TWO_LANE_SBOX_LAST_SPILL bytes of stack from sp + spill. */
.equ TUNED_TWO_LANE_SBOX_LAST_SPILL, 0
.macro TUNED_TWO_LANE_SBOX_LAST x0, x1, x2, x3, t0, t1, t2, t3, t4, t5, t6, spill=0
    eor.w   \t3, \x1, \x0                   /* w1 = x1 ^ x0 */
    eor.w   \t1, \x3, \x2                   /* w2 = x3 ^ x2 */
    bic.w   \t0, \x3, \x1, ror #16          /* w3 = x3 & ~(x1 ror 16) */
    bic.w   \t5, \t3, \t1                   /* w4 = w1 & ~w2 */
    eor.w   \t4, \t0, \t5                   /* w5 = w3 ^ w4 */
    bic.w   \t2, \t1, \t3, ror #16          /* w6 = w2 & ~(w1 ror 16) */
    orr.w   \t5, \x2, \x0                   /* w7 = x2 | x0 */
    eor.w   \t6, \t2, \x2, lsr #16          /* w8 = w6 ^ (x2 lsr 16) */
    bic.w   \x0, \x2, \x0, ror #16          /* w9 = x2 & ~(x0 ror 16) */
    eor.w   \t2, \t2, \t5                   /* w10 = w6 ^ w7 */
    eor.w   \t6, \t2, \t6, ror #16          /* w11 = w10 ^ (w8 ror 16) */
    bic.w   \t5, \x1, \x3                   /* w12 = x1 & ~x3 */
    eor.w   \t0, \t0, \x3, lsl #16          /* w13 = w3 ^ (x3 lsl 16) */
    eor.w   \t2, \x0, \t6                   /* w14 = w9 ^ w11 */
    eor.w   \t4, \t6, \t4                   /* w15 = w11 ^ w5 */
    eor.w   \t2, \t2, \x0, ror #16          /* w16 = w14 ^ (w9 ror 16) */
    eor.w   \x0, \t4, \t0, ror #16          /* w17 = w15 ^ (w13 ror 16) */
    eor.w   \t5, \t2, \t5                   /* w18 = w16 ^ w12 */
    eor.w   \t2, \x0, \t5                   /* w19 = w17 ^ w18 */
    and.w   \t0, \t5, \x0, ror #16          /* w20 = w18 & (w17 ror 16) */
    eor.w   \t6, \t3, \x1                   /* w21 = w1 ^ x1 */
    eor.w   \t4, \t0, \t2, ror #16          /* w22 = w20 ^ (w19 ror 16) */
    bic.w   \x0, \x0, \t0                   /* w23 = w17 & ~w20 */
    and.w   \t0, \t4, \t2                   /* w24 = w22 & w19 */
    eor.w   \t5, \t5, \t0                   /* w25 = w18 ^ w24 */
    orr.w   \t2, \t0, \x0                   /* w26 = w24 | w23 */
    and.w   \t4, \t2, \x2, ror #16          /* w27 = w26 & (x2 ror 16) */
    eor.w   \t0, \t5, \t5, ror #16          /* w28 = w25 ^ (w25 ror 16) */
    and.w   \x0, \t0, \t6                   /* w29 = w28 & w21 */
    and.w   \x2, \t0, \x2                   /* w30 = w28 & x2 */
    eor.w   \t4, \t4, \x2                   /* w31 = w27 ^ w30 */
    and.w   \t6, \t2, \t6, ror #16          /* w32 = w26 & (w21 ror 16) */
    eor.w   \x2, \t2, \t2, ror #16          /* w33 = w26 ^ (w26 ror 16) */
    eor.w   \x0, \t6, \x0                   /* w34 = w32 ^ w29 */
    eor.w   \t0, \t0, \x2                   /* w35 = w28 ^ w33 */
    and.w   \t6, \t5, \x3, ror #16          /* w36 = w25 & (x3 ror 16) */
    and.w   \x3, \x3, \t0                   /* w37 = x3 & w35 */
    and.w   \t0, \x1, \t0                   /* w38 = x1 & w35 */
    eor.w   \t6, \x3, \t6                   /* w39 = w37 ^ w36 */
    and.w   \x3, \t5, \x1, ror #16          /* w40 = w25 & (x1 ror 16) */
    eor.w   \t5, \t2, \t5                   /* w41 = w26 ^ w25 */
    eor.w   \x1, \t4, \t6                   /* w42 = w31 ^ w39 */
    and.w   \t4, \t5, \t3, ror #16          /* w43 = w41 & (w1 ror 16) */
    and.w   \t2, \t3, \x2                   /* w44 = w1 & w33 */
    and.w   \t3, \x2, \t1                   /* w45 = w33 & w2 */
    eor.w   \x2, \t4, \t2                   /* w46 = w43 ^ w44 */
    eor.w   \t4, \x2, \x1, lsr #16          /* w47 = w46 ^ (w42 lsr 16) */
    eor.w   \t0, \t0, \x3                   /* w48 = w38 ^ w40 */
    eor.w   \t2, \t4, \t0                   /* w49 = w47 ^ w48 */
    and.w   \x3, \t5, \t1, ror #16          /* w50 = w41 & (w2 ror 16) */
    eor.w   \t0, \t3, \x1, ror #16          /* w51 = w45 ^ (w42 ror 16) */
    eor.w   \x0, \x2, \x0                   /* w52 = w46 ^ w34 */
    eor.w   \x2, \t2, \t2, ror #16          /* w53 = w49 ^ (w49 ror 16) */
    eor.w   \t5, \x3, \t6                   /* w54 = w50 ^ w39 */
    eor.w   \t4, \t3, \t5                   /* w55 = w45 ^ w54 */
    eor.w   \x3, \t5, \x0, lsl #16          /* w56 = w54 ^ (w52 lsl 16) */
    eor.w   \t5, \t4, \x2, lsr #16          /* w57 = w55 ^ (w53 lsr 16) */
    eor.w   \t0, \t0, \x3                   /* w58 = w51 ^ w56 */
    eor.w   \t6, \t0, \t4, lsr #16          /* w59 = w58 ^ (w55 lsr 16) */
    eor.w   \t0, \t0, \x0                   /* w60 = w58 ^ w52 */
    eor.w   \t3, \x3, \t3                   /* w61 = w56 ^ w45 */
    eor.w   \t1, \t6, \t2, lsr #16          /* w62 = w59 ^ (w49 lsr 16) */
    eor.w   \x0, \t5, \t0, ror #16          /* w63 = w57 ^ (w60 ror 16) */
    eor.w   \x1, \x2, \t0, lsr #16          /* w64 = w53 ^ (w60 lsr 16) */
    eor.w   \x2, \t1, \t6, lsl #16          /* w65 = w62 ^ (w59 lsl 16) */
    eor.w   \x3, \t3, \t6, lsr #16          /* w66 = w61 ^ (w59 lsr 16) */
.endm
