/* TUNED_TWO_LANE_INV_SBOX_FIRST: the function of two_lane_inv_sbox_first.gen.inc.
 * Generated from tuned_two_lane_inv_sbox_first.slp by `allaes schedule tuned_two_lane_inv_sbox_first.toml`. Do not
 * edit.
 * 66 instructions: 66 gates, 0 copies, 0 loads, 0 stores; 37 cycles on the M7; 66 cycles on the M33.
 * in:  x0 x1 x2 x3
 * out: x0 x1 x2 x3
 * Destroys its other registers, and TUNED_TWO_LANE_INV_SBOX_FIRST_SPILL bytes of stack from sp + spill. */
.equ TUNED_TWO_LANE_INV_SBOX_FIRST_SPILL, 0
.macro TUNED_TWO_LANE_INV_SBOX_FIRST x0, x1, x2, x3, t0, t1, t2, t3, t4, t5, t6, spill=0
    eor.w   \t3, \x0, \x2, lsl #16          /* w1 = x0 ^ (x2 lsl 16) */
    eor.w   \t1, \x3, \x2, lsr #16          /* w2 = x3 ^ (x2 lsr 16) */
    eor.w   \t5, \x3, \t3                   /* w3 = x3 ^ w1 */
    eor.w   \t2, \t1, \x3, lsl #16          /* w4 = w2 ^ (x3 lsl 16) */
    eor.w   \t0, \t3, \x1                   /* w5 = w1 ^ x1 */
    eor.w   \t1, \t2, \t0                   /* w6 = w4 ^ w5 */
    eor.w   \t0, \x0, \t5, lsr #16          /* w7 = x0 ^ (w3 lsr 16) */
    eor.w   \t6, \x2, \t1                   /* w8 = x2 ^ w6 */
    eor.w   \t4, \t1, \t0, ror #16          /* w9 = w6 ^ (w7 ror 16) */
    eor.w   \x3, \t2, \t1                   /* w10 = w4 ^ w6 */
    eor.w   \x2, \t4, \t6, ror #16          /* w11 = w9 ^ (w8 ror 16) */
    bic.w   \t5, \t4, \t2, ror #16          /* w12 = w9 & ~(w4 ror 16) */
    eor.w   \t1, \x3, \x2, lsl #16          /* w13 = w10 ^ (w11 lsl 16) */
    bic.w   \x0, \t2, \t4                   /* w14 = w4 & ~w9 */
    eor.w   \t3, \t1, \t2, lsr #16          /* w15 = w13 ^ (w4 lsr 16) */
    eor.w   \t5, \t5, \t1                   /* w16 = w12 ^ w13 */
    bic.w   \x1, \t3, \x2, ror #16          /* w17 = w15 & ~(w11 ror 16) */
    eor.w   \t1, \t2, \t3, ror #16          /* w18 = w4 ^ (w15 ror 16) */
    orr.w   \t2, \t3, \x2                   /* w19 = w15 | w11 */
    orr.w   \x3, \t6, \t1                   /* w20 = w8 | w18 */
    bic.w   \t0, \t1, \t6, ror #16          /* w21 = w18 & ~(w8 ror 16) */
    eor.w   \x1, \x1, \x1, ror #16          /* w22 = w17 ^ (w17 ror 16) */
    eor.w   \t2, \t2, \t0                   /* w23 = w19 ^ w21 */
    eor.w   \t2, \t2, \t0, ror #16          /* w24 = w23 ^ (w21 ror 16) */
    eor.w   \t0, \x1, \t5                   /* w25 = w22 ^ w16 */
    eor.w   \x1, \t0, \x3, ror #16          /* w26 = w25 ^ (w20 ror 16) */
    eor.w   \x3, \t2, \t0                   /* w27 = w24 ^ w25 */
    eor.w   \t5, \t3, \x3                   /* w28 = w15 ^ w27 */
    eor.w   \x1, \x1, \x0, ror #16          /* w29 = w26 ^ (w14 ror 16) */
    eor.w   \t2, \t5, \t1, lsr #16          /* w30 = w28 ^ (w18 lsr 16) */
    eor.w   \t0, \x0, \x1                   /* w31 = w14 ^ w29 */
    eor.w   \x1, \t2, \t0                   /* w32 = w30 ^ w31 */
    and.w   \t5, \x1, \t0, ror #16          /* w33 = w32 & (w31 ror 16) */
    eor.w   \x0, \x1, \t2                   /* w34 = w32 ^ w30 */
    eor.w   \t0, \t5, \t2, ror #16          /* w35 = w33 ^ (w30 ror 16) */
    bic.w   \x3, \x0, \t5                   /* w36 = w34 & ~w33 */
    and.w   \x0, \t2, \t0                   /* w37 = w30 & w35 */
    eor.w   \x1, \x1, \x0                   /* w38 = w32 ^ w37 */
    orr.w   \t0, \x0, \x3                   /* w39 = w37 | w36 */
    and.w   \x3, \x1, \t3, ror #16          /* w40 = w38 & (w15 ror 16) */
    eor.w   \t2, \t0, \t0, ror #16          /* w41 = w39 ^ (w39 ror 16) */
    eor.w   \x0, \t0, \x1                   /* w42 = w39 ^ w38 */
    and.w   \t5, \x0, \t4, ror #16          /* w43 = w42 & (w9 ror 16) */
    and.w   \t4, \t4, \t2                   /* w44 = w9 & w41 */
    eor.w   \t5, \t5, \t4                   /* w45 = w43 ^ w44 */
    eor.w   \t4, \x0, \x0, ror #16          /* w46 = w42 ^ (w42 ror 16) */
    and.w   \x1, \x1, \x2, ror #16          /* w47 = w38 & (w11 ror 16) */
    and.w   \x2, \t4, \x2                   /* w48 = w46 & w11 */
    eor.w   \x1, \x1, \x2                   /* w49 = w47 ^ w48 */
    eor.w   \x2, \t1, \t3, ror #16          /* w50 = w18 ^ (w15 ror 16) */
    and.w   \t3, \t3, \t4                   /* w51 = w15 & w46 */
    and.w   \x0, \x2, \x0                   /* w52 = w50 & w42 */
    eor.w   \x3, \x3, \t3                   /* w53 = w40 ^ w51 */
    eor.w   \t4, \t4, \t2                   /* w54 = w46 ^ w41 */
    and.w   \t3, \t0, \t1                   /* w55 = w39 & w18 */
    and.w   \t2, \t2, \x2, ror #16          /* w56 = w41 & (w50 ror 16) */
    and.w   \x2, \t4, \t6, ror #16          /* w57 = w54 & (w8 ror 16) */
    and.w   \t6, \t6, \t0                   /* w58 = w8 & w39 */
    eor.w   \t0, \t6, \x2                   /* w59 = w58 ^ w57 */
    eor.w   \x2, \x0, \t2                   /* w60 = w52 ^ w56 */
    eor.w   \x0, \t5, \x1                   /* w61 = w45 ^ w49 */
    and.w   \t1, \t4, \t1, ror #16          /* w62 = w54 & (w18 ror 16) */
    eor.w   \t2, \x3, \t3                   /* w63 = w53 ^ w55 */
    eor.w   \x2, \x3, \x2                   /* w64 = w53 ^ w60 */
    eor.w   \x1, \x1, \t0                   /* w65 = w49 ^ w59 */
    eor.w   \x3, \t1, \t2                   /* w66 = w62 ^ w63 */
.endm
