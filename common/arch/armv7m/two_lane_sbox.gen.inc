/* TWO_LANE_SBOX: x = S(x) ^ 0x63, from the tower basis to the tower basis. Two bit planes a word.
 * Generated from two_lane_sbox.slp by `allaes schedule two_lane_sbox.toml`. Do not edit.
 * 58 instructions: 58 gates, 0 copies, 0 loads, 0 stores; 58 cycles.
 * in:  x0 x1 x2 x3
 * out: x0 x1 x2 x3
 * r0 to r7 only: x0 x1 x2 x3 t0 t1 t2 t3. Destroys the flags.
 * 184 bytes. Start it on a word boundary.
 * Destroys its other registers, and TWO_LANE_SBOX_SPILL bytes of stack from sp + spill. */
.equ TWO_LANE_SBOX_SPILL, 0
.macro TWO_LANE_SBOX x0, x1, x2, x3, t0, t1, t2, t3, t4, t5, t6, spill=0
    eor.w   \t4, \x0, \x1                   /* w1 = x0 ^ x1 */
    eor.w   \t5, \x2, \x3                   /* w2 = x2 ^ x3 */
    bic.w   \t1, \t4, \t5                   /* w3 = w1 & ~w2 */
    bic.w   \t3, \x3, \x1, ror #16          /* w4 = x3 & ~(x1 ror 16) */
    bic.w   \t2, \x2, \x0, ror #16          /* w5 = x2 & ~(x0 ror 16) */
    eors.n  \t3, \t2                        /* w6 = w4 ^ w5 */
    bic.w   \t0, \t5, \t4, ror #16          /* w7 = w2 & ~(w1 ror 16) */
    eors.n  \t0, \t2                        /* w8 = w7 ^ w5 */
    eor.w   \t2, \t0, \x2, lsr #16          /* w9 = w8 ^ (x2 lsr 16) */
    orr.w   \t6, \x2, \x0                   /* w10 = x2 | x0 */
    eor.w   \t2, \t6, \t2, ror #16          /* w11 = w10 ^ (w9 ror 16) */
    eor.w   \t6, \t3, \x3, lsl #16          /* w12 = w6 ^ (x3 lsl 16) */
    eor.w   \t3, \t3, \t6, ror #16          /* w13 = w6 ^ (w12 ror 16) */
    eors.n  \t3, \t1                        /* w14 = w13 ^ w3 */
    eors.n  \t2, \t3                        /* w15 = w11 ^ w14 */
    eors.n  \t2, \t0                        /* w16 = w15 ^ w8 */
    bic.w   \t0, \t2, \t2, ror #16          /* w17 = w16 & ~(w16 ror 16) */
    bic.w   \t1, \x1, \x3                   /* w18 = x1 & ~x3 */
    eors.n  \t3, \t1                        /* w19 = w14 ^ w18 */
    eors.n  \t0, \t3                        /* w20 = w17 ^ w19 */
    bic.w   \t1, \t3, \t0, ror #16          /* w21 = w19 & ~(w20 ror 16) */
    eors.n  \t2, \t1                        /* w22 = w16 ^ w21 */
    orrs.n  \t0, \t3                        /* w23 = w20 | w19 */
    ands.n  \t1, \t2                        /* w24 = w21 & w22 */
    eors.n  \t1, \t0                        /* w25 = w24 ^ w23 */
    and.w   \t0, \x2, \t1, ror #16          /* w26 = x2 & (w25 ror 16) */
    eor.w   \t6, \t1, \t1, ror #16          /* w27 = w25 ^ (w25 ror 16) */
    eor.w   \t3, \t2, \t2, ror #16          /* w28 = w22 ^ (w22 ror 16) */
    ands.n  \x2, \t3                        /* w29 = x2 & w28 */
    eor.w   \t0, \t0, \x2, ror #16          /* w30 = w26 ^ (w29 ror 16) */
    and.w   \x2, \x0, \t1, ror #16          /* w31 = x0 & (w25 ror 16) */
    and.w   \x0, \t3, \x0, ror #16          /* w32 = w28 & (x0 ror 16) */
    eors.n  \x0, \x2                        /* w33 = w32 ^ w31 */
    and.w   \x2, \x1, \t2, ror #16          /* w34 = x1 & (w22 ror 16) */
    eor.w   \t3, \t3, \t6                   /* w35 = w28 ^ w27 */
    eors.n  \t1, \t2                        /* w36 = w25 ^ w22 */
    and.w   \x1, \t3, \x1, ror #16          /* w37 = w35 & (x1 ror 16) */
    eors.n  \x2, \x1                        /* w38 = w34 ^ w37 */
    and.w   \x1, \t5, \t1, ror #16          /* w39 = w2 & (w36 ror 16) */
    ands.n  \t3, \x3                        /* w40 = w35 & x3 */
    eors.n  \x0, \x2                        /* w41 = w33 ^ w38 */
    eors.n  \t0, \x0                        /* w42 = w30 ^ w41 */
    and.w   \t1, \t4, \t1, ror #16          /* w43 = w1 & (w36 ror 16) */
    and.w   \t2, \x3, \t2, ror #16          /* w44 = x3 & (w22 ror 16) */
    eors.n  \x2, \t1                        /* w45 = w38 ^ w43 */
    and.w   \x3, \t6, \t5, ror #16          /* w46 = w27 & (w2 ror 16) */
    and.w   \t1, \t6, \t4, ror #16          /* w47 = w27 & (w1 ror 16) */
    eors.n  \x3, \x1                        /* w48 = w46 ^ w39 */
    eors.n  \x3, \t0                        /* w49 = w48 ^ w42 */
    eors.n  \t1, \x3                        /* w50 = w47 ^ w49 */
    eors.n  \t1, \x2                        /* w51 = w50 ^ w45 */
    eor.w   \x2, \t1, \t1, lsl #16          /* w52 = w51 ^ (w51 lsl 16) */
    eors.n  \t2, \x2                        /* w53 = w44 ^ w52 */
    eor.w   \t6, \t3, \t2, ror #16          /* w54 = w40 ^ (w53 ror 16) */
    eor.w   \x1, \t0, \t6, ror #16          /* w55 = w42 ^ (w54 ror 16) */
    eor.w   \t6, \x0, \x3, lsr #16          /* w56 = w41 ^ (w49 lsr 16) */
    eor.w   \x0, \t6, \t1, lsl #16          /* w57 = w56 ^ (w51 lsl 16) */
    eor.w   \x2, \x2, \t6, lsl #16          /* w58 = w52 ^ (w56 lsl 16) */
.endm
