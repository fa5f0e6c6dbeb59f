/* TWO_LANE_SBOX: x = S(x) ^ 0x63, from the tower basis to the tower basis. Two bit planes a word.
 * Generated from two_lane_sbox.slp by `allaes schedule two_lane_sbox.toml`. Do not edit.
 * 58 instructions: 58 gates, 0 copies, 0 loads, 0 stores; 58 cycles.
 * in:  x0 x1 x2 x3
 * out: x0 x1 x2 x3
 * r0 to r7 only: x0 x1 x2 x3 t0 t1 t2 t3. Destroys the flags.
 * 196 bytes. Start it on a word boundary.
 * Destroys its other registers, and TWO_LANE_SBOX_SPILL bytes of stack from sp + spill. */
.equ TWO_LANE_SBOX_SPILL, 0
.macro TWO_LANE_SBOX x0, x1, x2, x3, t0, t1, t2, t3, t4, t5, t6, t7, spill=0
    bic.w   \t2, \x3, \x1, ror #16          /* w1 = x3 & ~(x1 ror 16) */
    bic.w   \t1, \x2, \x0, ror #16          /* w2 = x2 & ~(x0 ror 16) */
    orr.w   \t0, \x0, \x2                   /* w3 = x0 | x2 */
    eor.w   \t4, \x0, \x1                   /* w4 = x0 ^ x1 */
    eor.w   \t5, \x2, \x3                   /* w5 = x2 ^ x3 */
    bic.w   \t7, \t5, \t4, ror #16          /* w6 = w5 & ~(w4 ror 16) */
    eor.w   \t3, \t1, \t7, ror #16          /* w7 = w2 ^ (w6 ror 16) */
    bic.w   \t7, \t4, \t5                   /* w8 = w4 & ~w5 */
    bic.w   \t6, \x1, \x3                   /* w9 = x1 & ~x3 */
    eors.n  \t1, \t2                        /* w10 = w2 ^ w1 */
    eor.w   \t2, \t1, \t7, ror #16          /* w11 = w10 ^ (w8 ror 16) */
    eor.w   \t7, \t2, \x3, lsl #16          /* w12 = w11 ^ (x3 lsl 16) */
    eor.w   \t7, \t7, \t1, ror #16          /* w13 = w12 ^ (w10 ror 16) */
    eor.w   \t2, \t7, \x2, lsr #16          /* w14 = w13 ^ (x2 lsr 16) */
    eors.n  \t2, \t3                        /* w15 = w14 ^ w7 */
    eor.w   \t3, \t3, \t2, ror #16          /* w16 = w7 ^ (w15 ror 16) */
    eors.n  \t0, \t3                        /* w17 = w3 ^ w16 */
    bic.w   \t3, \t0, \t0, ror #16          /* w18 = w17 & ~(w17 ror 16) */
    eor.w   \t2, \t6, \t7, ror #16          /* w19 = w9 ^ (w13 ror 16) */
    eors.n  \t3, \t2                        /* w20 = w18 ^ w19 */
    bic.w   \t1, \t2, \t3, ror #16          /* w21 = w19 & ~(w20 ror 16) */
    orrs.n  \t2, \t3                        /* w22 = w19 | w20 */
    eors.n  \t2, \t0                        /* w23 = w22 ^ w17 */
    orrs.n  \t2, \t1                        /* w24 = w23 | w21 */
    eors.n  \t0, \t1                        /* w25 = w17 ^ w21 */
    and.w   \t6, \x3, \t0, ror #16          /* w26 = x3 & (w25 ror 16) */
    eor.w   \t3, \t2, \t2, ror #16          /* w27 = w24 ^ (w24 ror 16) */
    and.w   \t7, \x1, \t0, ror #16          /* w28 = x1 & (w25 ror 16) */
    eor.w   \t1, \t0, \t0, ror #16          /* w29 = w25 ^ (w25 ror 16) */
    ands.n  \x1, \t3                        /* w30 = x1 & w27 */
    eor.w   \t7, \t7, \x1, ror #16          /* w31 = w28 ^ (w30 ror 16) */
    eors.n  \t0, \t2                        /* w32 = w25 ^ w24 */
    and.w   \x1, \t0, \x0, ror #16          /* w33 = w32 & (x0 ror 16) */
    eor.w   \x1, \t7, \x1, ror #16          /* w34 = w31 ^ (w33 ror 16) */
    and.w   \t0, \x2, \t0, ror #16          /* w35 = x2 & (w32 ror 16) */
    and.w   \x0, \t1, \x0, ror #16          /* w36 = w29 & (x0 ror 16) */
    and.w   \x2, \t1, \x2, ror #16          /* w37 = w29 & (x2 ror 16) */
    eors.n  \x2, \t0                        /* w38 = w37 ^ w35 */
    and.w   \t0, \t5, \t2, ror #16          /* w39 = w5 & (w24 ror 16) */
    eors.n  \t1, \t3                        /* w40 = w29 ^ w27 */
    and.w   \t5, \t1, \t5, ror #16          /* w41 = w40 & (w5 ror 16) */
    ands.n  \t3, \x3                        /* w42 = w27 & x3 */
    eors.n  \x1, \x0                        /* w43 = w34 ^ w36 */
    and.w   \x0, \t4, \t1, ror #16          /* w44 = w4 & (w40 ror 16) */
    eor.w   \x0, \t7, \x0, ror #16          /* w45 = w31 ^ (w44 ror 16) */
    and.w   \t2, \t4, \t2, ror #16          /* w46 = w4 & (w24 ror 16) */
    eors.n  \x2, \x1                        /* w47 = w38 ^ w43 */
    eor.w   \x3, \x2, \t5                   /* w48 = w47 ^ w41 */
    eors.n  \x3, \t0                        /* w49 = w48 ^ w39 */
    eor.w   \t1, \t6, \x2                   /* w50 = w26 ^ w47 */
    eor.w   \t5, \x1, \x3, lsr #16          /* w51 = w43 ^ (w49 lsr 16) */
    eors.n  \x0, \x3                        /* w52 = w45 ^ w49 */
    eors.n  \t2, \x0                        /* w53 = w46 ^ w52 */
    eor.w   \t0, \t2, \t2, lsl #16          /* w54 = w53 ^ (w53 lsl 16) */
    eor.w   \x1, \t1, \t3, ror #16          /* w55 = w50 ^ (w42 ror 16) */
    eor.w   \x1, \x1, \t0                   /* w56 = w55 ^ w54 */
    eor.w   \x0, \t5, \t2, lsl #16          /* w57 = w51 ^ (w53 lsl 16) */
    eor.w   \x2, \t0, \t5, lsl #16          /* w58 = w54 ^ (w51 lsl 16) */
.endm
