/* TUNED_TWO_LANE_SBOX_PLAIN: the function of two_lane_sbox_plain.gen.inc.
 * Generated from tuned_two_lane_sbox_plain.slp by `allaes schedule tuned_two_lane_sbox_plain.toml`. Do not edit.
 * 76 instructions: 76 gates, 0 copies, 0 loads, 0 stores; 46.5 cycles on the M7; 77 cycles on the M33.
 * in:  x0 x1 x2 x3
 * out: x0 x1 x2 x3
 * Destroys its other registers, and TUNED_TWO_LANE_SBOX_PLAIN_SPILL bytes of stack from sp + spill. */
.equ TUNED_TWO_LANE_SBOX_PLAIN_SPILL, 0
.macro TUNED_TWO_LANE_SBOX_PLAIN x0, x1, x2, x3, t0, t1, t2, t3, t4, t5, t6, spill=0
    eor.w   \t0, \x2, \x3, ror #16          /* w1 = x2 ^ (x3 ror 16) */
    eor.w   \t2, \t0, \x0, ror #16          /* w2 = w1 ^ (x0 ror 16) */
    eor.w   \t1, \x0, \t0                   /* w3 = x0 ^ w1 */
    eor.w   \t3, \t2, \x1, lsl #16          /* w4 = w2 ^ (x1 lsl 16) */
    eor.w   \t1, \t1, \t1, lsr #16          /* w5 = w3 ^ (w3 lsr 16) */
    eor.w   \x0, \x2, \t3, ror #16          /* w6 = x2 ^ (w4 ror 16) */
    eor.w   \x3, \t3, \x3, lsl #16          /* w7 = w4 ^ (x3 lsl 16) */
    eor.w   \t3, \x1, \x0, lsl #16          /* w8 = x1 ^ (w6 lsl 16) */
    bic.w   \t0, \t1, \x0                   /* w9 = w5 & ~w6 */
    eor.w   \t5, \x3, \t1, lsl #16          /* w10 = w7 ^ (w5 lsl 16) */
    orr.w   \t6, \t0, \t1                   /* w11 = w9 | w5 */
    eor.w   \x2, \t3, \x3, ror #16          /* w12 = w8 ^ (w7 ror 16) */
    eor.w   \t2, \t5, \t1                   /* w13 = w10 ^ w5 */
    eor.w   \x3, \x2, \x1, lsr #16          /* w14 = w12 ^ (x1 lsr 16) */
    bic.w   \x1, \x0, \t1, ror #16          /* w15 = w6 & ~(w5 ror 16) */
    orr.w   \t4, \t2, \x3                   /* w16 = w13 | w14 */
    eor.w   \t1, \x1, \t4                   /* w17 = w15 ^ w16 */
    eor.w   \t4, \x1, \x2, lsr #16          /* w18 = w15 ^ (w12 lsr 16) */
    bic.w   \x1, \x3, \t2, ror #16          /* w19 = w14 & ~(w13 ror 16) */
    eor.w   \t3, \x0, \x3                   /* w20 = w6 ^ w14 */
    bic.w   \x2, \t3, \t5, ror #16          /* w21 = w20 & ~(w10 ror 16) */
    eor.w   \t1, \t1, \t4, ror #16          /* w22 = w17 ^ (w18 ror 16) */
    eor.w   \t0, \t0, \x2                   /* w23 = w9 ^ w21 */
    eor.w   \t4, \x2, \t3, lsl #16          /* w24 = w21 ^ (w20 lsl 16) */
    bic.w   \x2, \t5, \t3                   /* w25 = w10 & ~w20 */
    eor.w   \x1, \x1, \x1, ror #16          /* w26 = w19 ^ (w19 ror 16) */
    eor.w   \t0, \t1, \t0                   /* w27 = w22 ^ w23 */
    eor.w   \t4, \t0, \t4, ror #16          /* w28 = w27 ^ (w24 ror 16) */
    eor.w   \x2, \x1, \x2                   /* w29 = w26 ^ w25 */
    eor.w   \t1, \t1, \x2                   /* w30 = w22 ^ w29 */
    and.w   \t0, \t1, \t4, ror #16          /* w31 = w30 & (w28 ror 16) */
    eor.w   \t4, \t4, \t1                   /* w32 = w28 ^ w30 */
    orr.w   \x1, \t4, \t0                   /* w33 = w32 | w31 */
    eor.w   \t0, \t0, \t4, ror #16          /* w34 = w31 ^ (w32 ror 16) */
    eor.w   \x1, \t1, \x1                   /* w35 = w30 ^ w33 */
    and.w   \x2, \t4, \t0                   /* w36 = w32 & w34 */
    orr.w   \t0, \x2, \x1                   /* w37 = w36 | w35 */
    eor.w   \t1, \t1, \x2                   /* w38 = w30 ^ w36 */
    eor.w   \t4, \t1, \t0                   /* w39 = w38 ^ w37 */
    and.w   \x1, \t0, \x3, ror #16          /* w40 = w37 & (w14 ror 16) */
    eor.w   \x2, \t1, \t1, ror #16          /* w41 = w38 ^ (w38 ror 16) */
    and.w   \t0, \t0, \t2, ror #16          /* w42 = w37 & (w13 ror 16) */
    and.w   \x3, \x3, \x2                   /* w43 = w14 & w41 */
    eor.w   \x1, \x1, \x3                   /* w44 = w40 ^ w43 */
    and.w   \x3, \t2, \x2                   /* w45 = w13 & w41 */
    eor.w   \t2, \t0, \x3                   /* w46 = w42 ^ w45 */
    eor.w   \t0, \t4, \t4, ror #16          /* w47 = w39 ^ (w39 ror 16) */
    and.w   \x3, \t4, \x0, ror #16          /* w48 = w39 & (w6 ror 16) */
    eor.w   \x2, \t0, \x2                   /* w49 = w47 ^ w41 */
    and.w   \t4, \t4, \t6, ror #16          /* w50 = w39 & (w11 ror 16) */
    and.w   \t6, \t6, \x2                   /* w51 = w11 & w49 */
    eor.w   \t6, \t4, \t6                   /* w52 = w50 ^ w51 */
    and.w   \t4, \t0, \t3, ror #16          /* w53 = w47 & (w20 ror 16) */
    and.w   \t3, \t3, \t1, ror #16          /* w54 = w20 & (w38 ror 16) */
    and.w   \x0, \x2, \x0                   /* w55 = w49 & w6 */
    eor.w   \t4, \t4, \t3                   /* w56 = w53 ^ w54 */
    eor.w   \x2, \t2, \t6                   /* w57 = w46 ^ w52 */
    and.w   \t3, \t1, \t5, ror #16          /* w58 = w38 & (w10 ror 16) */
    eor.w   \x3, \x3, \x0                   /* w59 = w48 ^ w55 */
    eor.w   \x3, \x3, \t4, ror #16          /* w60 = w59 ^ (w56 ror 16) */
    and.w   \t5, \t5, \t0                   /* w61 = w10 & w47 */
    eor.w   \t4, \t4, \x1, ror #16          /* w62 = w56 ^ (w44 ror 16) */
    eor.w   \t5, \t5, \t6                   /* w63 = w61 ^ w52 */
    eor.w   \t6, \t3, \t5                   /* w64 = w58 ^ w63 */
    eor.w   \x0, \x3, \x2, lsl #16          /* w65 = w60 ^ (w57 lsl 16) */
    eor.w   \t5, \t6, \t4, lsl #16          /* w66 = w64 ^ (w62 lsl 16) */
    eor.w   \t4, \x0, \t4                   /* w67 = w65 ^ w62 */
    eor.w   \t0, \t4, \x3, lsr #16          /* w68 = w67 ^ (w60 lsr 16) */
    eor.w   \t5, \t5, \t5, ror #16          /* w69 = w66 ^ (w66 ror 16) */
    eor.w   \t3, \x2, \t0                   /* w70 = w57 ^ w68 */
    eor.w   \x3, \x0, \t0, lsr #16          /* w71 = w65 ^ (w68 lsr 16) */
    eor.w   \x1, \t5, \t3, lsr #16          /* w72 = w69 ^ (w70 lsr 16) */
    eor.w   \t5, \t0, \t6, lsr #16          /* w73 = w68 ^ (w64 lsr 16) */
    eor.w   \t2, \t4, \x1, lsl #16          /* w74 = w67 ^ (w72 lsl 16) */
    eor.w   \x2, \t5, \t0, lsl #16          /* w75 = w73 ^ (w68 lsl 16) */
    eor.w   \x0, \x3, \t2, ror #16          /* w76 = w71 ^ (w74 ror 16) */
.endm
