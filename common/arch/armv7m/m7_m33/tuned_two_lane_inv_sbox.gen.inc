/* TUNED_TWO_LANE_INV_SBOX: the function of two_lane_inv_sbox.gen.inc.
 * Generated from tuned_two_lane_inv_sbox.slp by `allaes schedule tuned_two_lane_inv_sbox.toml`. Do not edit.
 * 60 instructions: 60 gates, 0 copies, 0 loads, 0 stores; 33 cycles on the M7; 60 cycles on the M33.
 * in:  x0 x1 x2 x3
 * out: x0 x1 x2 x3
 * Destroys its other registers, and TUNED_TWO_LANE_INV_SBOX_SPILL bytes of stack from sp + spill. */
.equ TUNED_TWO_LANE_INV_SBOX_SPILL, 0
.macro TUNED_TWO_LANE_INV_SBOX x0, x1, x2, x3, t0, t1, t2, t3, t4, t5, t6, spill=0
    eor.w   \t3, \x2, \x0, lsl #16          /* w1 = x2 ^ (x0 lsl 16) */
    eor.w   \t5, \x0, \x3, lsr #16          /* w2 = x0 ^ (x3 lsr 16) */
    eor.w   \t4, \x3, \t3                   /* w3 = x3 ^ w1 */
    eor.w   \x2, \t4, \x2, lsl #16          /* w4 = w3 ^ (x2 lsl 16) */
    eor.w   \t2, \t5, \t4                   /* w5 = w2 ^ w3 */
    eor.w   \t5, \x2, \t2                   /* w6 = w4 ^ w5 */
    eor.w   \t0, \x1, \t4                   /* w7 = x1 ^ w3 */
    bic.w   \t6, \t0, \x2, ror #16          /* w8 = w7 & ~(w4 ror 16) */
    eor.w   \t1, \x3, \t5                   /* w9 = x3 ^ w6 */
    bic.w   \t4, \t1, \t2, ror #16          /* w10 = w9 & ~(w5 ror 16) */
    eor.w   \t3, \t1, \t0                   /* w11 = w9 ^ w7 */
    eor.w   \x1, \t6, \t6, ror #16          /* w12 = w8 ^ (w8 ror 16) */
    bic.w   \t6, \t5, \t3                   /* w13 = w6 & ~w11 */
    bic.w   \x0, \t3, \t5, ror #16          /* w14 = w11 & ~(w6 ror 16) */
    orr.w   \x3, \t0, \x2                   /* w15 = w7 | w4 */
    eor.w   \x1, \x1, \t6, ror #16          /* w16 = w12 ^ (w13 ror 16) */
    eor.w   \t6, \t4, \x3                   /* w17 = w10 ^ w15 */
    eor.w   \x3, \x0, \x0, ror #16          /* w18 = w14 ^ (w14 ror 16) */
    bic.w   \x0, \t2, \t1                   /* w19 = w5 & ~w9 */
    eor.w   \t6, \t4, \t6, ror #16          /* w20 = w10 ^ (w17 ror 16) */
    eor.w   \t4, \x1, \x3                   /* w21 = w16 ^ w18 */
    eor.w   \x1, \t6, \t4                   /* w22 = w20 ^ w21 */
    eor.w   \t6, \t4, \x0, ror #16          /* w23 = w21 ^ (w19 ror 16) */
    eor.w   \x1, \x1, \t0, lsr #16          /* w24 = w22 ^ (w7 lsr 16) */
    eor.w   \x0, \t6, \t3, lsl #16          /* w25 = w23 ^ (w11 lsl 16) */
    eor.w   \t6, \x3, \x1                   /* w26 = w18 ^ w24 */
    eor.w   \x1, \t6, \x0                   /* w27 = w26 ^ w25 */
    and.w   \x3, \t6, \x1, ror #16          /* w28 = w26 & (w27 ror 16) */
    eor.w   \t4, \x0, \t6                   /* w29 = w25 ^ w26 */
    eor.w   \x1, \x3, \x0, ror #16          /* w30 = w28 ^ (w25 ror 16) */
    bic.w   \x3, \t4, \x3                   /* w31 = w29 & ~w28 */
    and.w   \x0, \x1, \x0                   /* w32 = w30 & w25 */
    eor.w   \t4, \t6, \x0                   /* w33 = w26 ^ w32 */
    orr.w   \x0, \x0, \x3                   /* w34 = w32 | w31 */
    and.w   \x3, \t0, \x0                   /* w35 = w7 & w34 */
    and.w   \x1, \x0, \x2                   /* w36 = w34 & w4 */
    eor.w   \t6, \t4, \t4, ror #16          /* w37 = w33 ^ (w33 ror 16) */
    eor.w   \x0, \x0, \t4                   /* w38 = w34 ^ w33 */
    and.w   \x2, \t6, \x2, ror #16          /* w39 = w37 & (w4 ror 16) */
    and.w   \t0, \t6, \t0                   /* w40 = w37 & w7 */
    eor.w   \x1, \x1, \x2                   /* w41 = w36 ^ w39 */
    eor.w   \x2, \x0, \x0, ror #16          /* w42 = w38 ^ (w38 ror 16) */
    eor.w   \t0, \x3, \t0, ror #16          /* w43 = w35 ^ (w40 ror 16) */
    and.w   \x3, \t4, \t3                   /* w44 = w33 & w11 */
    and.w   \t3, \x2, \t3, ror #16          /* w45 = w42 & (w11 ror 16) */
    and.w   \t4, \t5, \t4                   /* w46 = w6 & w33 */
    and.w   \t5, \x2, \t5, ror #16          /* w47 = w42 & (w6 ror 16) */
    eor.w   \t6, \x2, \t6                   /* w48 = w42 ^ w37 */
    and.w   \x2, \t6, \t1, ror #16          /* w49 = w48 & (w9 ror 16) */
    eor.w   \t5, \t5, \t4                   /* w50 = w47 ^ w46 */
    and.w   \t4, \t2, \x0                   /* w51 = w5 & w38 */
    and.w   \t2, \t6, \t2, ror #16          /* w52 = w48 & (w5 ror 16) */
    and.w   \t6, \t1, \x0                   /* w53 = w9 & w38 */
    eor.w   \x0, \t3, \x3                   /* w54 = w45 ^ w44 */
    eor.w   \x3, \t0, \x0                   /* w55 = w43 ^ w54 */
    eor.w   \t0, \x0, \x2                   /* w56 = w54 ^ w49 */
    eor.w   \t4, \t5, \t4                   /* w57 = w50 ^ w51 */
    eor.w   \x2, \t6, \t0                   /* w58 = w53 ^ w56 */
    eor.w   \x0, \t2, \t4                   /* w59 = w52 ^ w57 */
    eor.w   \x1, \x1, \t5                   /* w60 = w41 ^ w50 */
.endm
