/* TWO_LANE_INV_SBOX_FIRST: x = S^-1(x ^ 0x63), from the plain basis to the tower one. Two bit planes a word.
 * Generated from two_lane_inv_sbox_first.slp by `allaes schedule two_lane_inv_sbox_first.toml`. Do not edit.
 * 63 instructions: 63 gates, 0 copies, 0 loads, 0 stores; 63 cycles.
 * in:  x0 x1 x2 x3
 * out: x0 x1 x2 x3
 * r0 to r7 only: x0 x1 x2 x3 t0 t1 t2 t3. Destroys the flags.
 * 208 bytes. Start it on a word boundary.
 * Destroys its other registers, and TWO_LANE_INV_SBOX_FIRST_SPILL bytes of stack from sp + spill. */
.equ TWO_LANE_INV_SBOX_FIRST_SPILL, 0
.macro TWO_LANE_INV_SBOX_FIRST x0, x1, x2, x3, t0, t1, t2, t3, t4, t5, t6, t7, spill=0
    eor.w   \t5, \x3, \x2, lsr #16          /* w1 = x3 ^ (x2 lsr 16) */
    eor.w   \t3, \t5, \x3, lsl #16          /* w2 = w1 ^ (x3 lsl 16) */
    eors.n  \x1, \t3                        /* w3 = x1 ^ w2 */
    eor.w   \t2, \x0, \x2, lsl #16          /* w4 = x0 ^ (x2 lsl 16) */
    eors.n  \t2, \x1                        /* w5 = w4 ^ w3 */
    eors.n  \x2, \t2                        /* w6 = x2 ^ w5 */
    eor.w   \t0, \t3, \t3, lsr #16          /* w7 = w2 ^ (w2 lsr 16) */
    eors.n  \t0, \t2                        /* w8 = w7 ^ w5 */
    eor.w   \t7, \x0, \x3, lsr #16          /* w9 = x0 ^ (x3 lsr 16) */
    eor.w   \t1, \t7, \x0, lsl #16          /* w10 = w9 ^ (x0 lsl 16) */
    eor.w   \t7, \x1, \t1, ror #16          /* w11 = w3 ^ (w10 ror 16) */
    eor.w   \x0, \t7, \x2, ror #16          /* w12 = w11 ^ (w6 ror 16) */
    eor.w   \x3, \t0, \x0, lsl #16          /* w13 = w8 ^ (w12 lsl 16) */
    bic.w   \t5, \t7, \t3, ror #16          /* w14 = w11 & ~(w2 ror 16) */
    eor.w   \t6, \t3, \x3, ror #16          /* w15 = w2 ^ (w13 ror 16) */
    orr.w   \x1, \x2, \t6                   /* w16 = w6 | w15 */
    bic.w   \t1, \t6, \x2, ror #16          /* w17 = w15 & ~(w6 ror 16) */
    bic.w   \t2, \t3, \t7                   /* w18 = w2 & ~w11 */
    eors.n  \x1, \t2                        /* w19 = w16 ^ w18 */
    eor.w   \t4, \t2, \t6, lsr #16          /* w20 = w18 ^ (w15 lsr 16) */
    bic.w   \t2, \x0, \x3                   /* w21 = w12 & ~w13 */
    eor.w   \x1, \x1, \t4, ror #16          /* w22 = w19 ^ (w20 ror 16) */
    eor.w   \t4, \x1, \x3, lsr #16          /* w23 = w22 ^ (w13 lsr 16) */
    eors.n  \x1, \t1                        /* w24 = w22 ^ w17 */
    eor.w   \t1, \t1, \x1, ror #16          /* w25 = w17 ^ (w24 ror 16) */
    eor.w   \t4, \t5, \t4, ror #16          /* w26 = w14 ^ (w23 ror 16) */
    bic.w   \x1, \t0, \x0, ror #16          /* w27 = w8 & ~(w12 ror 16) */
    eor.w   \t0, \t4, \x1, ror #16          /* w28 = w26 ^ (w27 ror 16) */
    eors.n  \t0, \x1                        /* w29 = w28 ^ w27 */
    eors.n  \t1, \t2                        /* w30 = w25 ^ w21 */
    and.w   \t5, \t1, \t0, ror #16          /* w31 = w30 & (w29 ror 16) */
    bic.w   \t2, \t0, \t5                   /* w32 = w29 & ~w31 */
    eors.n  \t0, \t1                        /* w33 = w29 ^ w30 */
    eor.w   \x1, \t5, \t0, ror #16          /* w34 = w31 ^ (w33 ror 16) */
    ands.n  \x1, \t0                        /* w35 = w34 & w33 */
    orrs.n  \t2, \x1                        /* w36 = w32 | w35 */
    eors.n  \t1, \x1                        /* w37 = w30 ^ w35 */
    eor.w   \t4, \t1, \t1, ror #16          /* w38 = w37 ^ (w37 ror 16) */
    and.w   \x1, \t4, \x2, ror #16          /* w39 = w38 & (w6 ror 16) */
    ands.n  \x2, \t2                        /* w40 = w6 & w36 */
    eors.n  \x1, \x2                        /* w41 = w39 ^ w40 */
    and.w   \t5, \t1, \x0, ror #16          /* w42 = w37 & (w12 ror 16) */
    and.w   \t0, \x3, \t1, ror #16          /* w43 = w13 & (w37 ror 16) */
    eors.n  \t1, \t2                        /* w44 = w37 ^ w36 */
    eor.w   \x2, \t1, \t1, ror #16          /* w45 = w44 ^ (w44 ror 16) */
    ands.n  \x0, \x2                        /* w46 = w12 & w45 */
    and.w   \x3, \x2, \x3, ror #16          /* w47 = w45 & (w13 ror 16) */
    eor.w   \x2, \x2, \t4                   /* w48 = w45 ^ w38 */
    eors.n  \x3, \t0                        /* w49 = w47 ^ w43 */
    and.w   \t0, \t1, \t7, ror #16          /* w50 = w44 & (w11 ror 16) */
    and.w   \t4, \t4, \t6                   /* w51 = w38 & w15 */
    ands.n  \t1, \t3                        /* w52 = w44 & w2 */
    ands.n  \t3, \x2                        /* w53 = w2 & w48 */
    eors.n  \t3, \x3                        /* w54 = w53 ^ w49 */
    eor.w   \x0, \x0, \t5                   /* w55 = w46 ^ w42 */
    eors.n  \x1, \x0                        /* w56 = w41 ^ w55 */
    and.w   \x2, \x2, \t7                   /* w57 = w48 & w11 */
    eors.n  \x0, \x2                        /* w58 = w55 ^ w57 */
    eor.w   \x0, \x0, \t0                   /* w59 = w58 ^ w50 */
    eor.w   \x2, \t1, \t3, ror #16          /* w60 = w52 ^ (w54 ror 16) */
    and.w   \t5, \t6, \t2                   /* w61 = w15 & w36 */
    eor.w   \t4, \t4, \x3                   /* w62 = w51 ^ w49 */
    eor.w   \x3, \t5, \t4, ror #16          /* w63 = w61 ^ (w62 ror 16) */
.endm
