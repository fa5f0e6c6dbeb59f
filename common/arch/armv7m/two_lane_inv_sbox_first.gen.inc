/* TWO_LANE_INV_SBOX_FIRST: x = S^-1(x ^ 0x63), from the plain basis to the tower one. Two bit planes a word.
 * Generated from two_lane_inv_sbox_first.slp by `allaes schedule two_lane_inv_sbox_first.toml`. Do not edit.
 * 62 instructions: 62 gates, 0 copies, 0 loads, 0 stores; 62 cycles.
 * in:  x0 x1 x2 x3
 * out: x0 x1 x2 x3
 * r0 to r7 only: x0 x1 x2 x3 t0 t1 t2 t3. Destroys the flags.
 * 200 bytes. Start it on a word boundary.
 * Destroys its other registers, and TWO_LANE_INV_SBOX_FIRST_SPILL bytes of stack from sp + spill. */
.equ TWO_LANE_INV_SBOX_FIRST_SPILL, 0
.macro TWO_LANE_INV_SBOX_FIRST x0, x1, x2, x3, t0, t1, t2, t3, t4, t5, t6, spill=0
    eor.w   \t2, \x0, \x2, lsl #16          /* w1 = x0 ^ (x2 lsl 16) */
    eors.n  \x1, \t2                        /* w2 = x1 ^ w1 */
    eor.w   \t3, \x3, \x3, lsl #16          /* w3 = x3 ^ (x3 lsl 16) */
    eor.w   \t4, \t3, \x2, lsr #16          /* w4 = w3 ^ (x2 lsr 16) */
    eors.n  \t2, \x3                        /* w5 = w1 ^ x3 */
    eor.w   \x0, \x0, \t2, lsr #16          /* w6 = x0 ^ (w5 lsr 16) */
    eor.w   \x3, \x1, \t4                   /* w7 = w2 ^ w4 */
    eor.w   \t5, \x3, \x0, ror #16          /* w8 = w7 ^ (w6 ror 16) */
    bic.w   \t1, \t5, \t4, ror #16          /* w9 = w8 & ~(w4 ror 16) */
    eors.n  \x2, \x3                        /* w10 = x2 ^ w7 */
    eor.w   \x0, \t5, \x2, ror #16          /* w11 = w8 ^ (w10 ror 16) */
    eor.w   \t3, \x1, \x0, lsl #16          /* w12 = w2 ^ (w11 lsl 16) */
    eor.w   \x3, \t3, \t4, lsr #16          /* w13 = w12 ^ (w4 lsr 16) */
    bic.w   \t2, \x3, \x0, ror #16          /* w14 = w13 & ~(w11 ror 16) */
    bic.w   \t0, \t4, \t5                   /* w15 = w4 & ~w8 */
    bic.w   \x1, \x0, \x3                   /* w16 = w11 & ~w13 */
    eor.w   \t6, \t4, \x3, ror #16          /* w17 = w4 ^ (w13 ror 16) */
    eor.w   \t3, \t3, \t2, ror #16          /* w18 = w12 ^ (w14 ror 16) */
    eors.n  \t1, \t3                        /* w19 = w9 ^ w18 */
    orr.w   \t3, \t6, \x2                   /* w20 = w17 | w10 */
    eors.n  \t3, \t0                        /* w21 = w20 ^ w15 */
    eor.w   \t0, \t0, \t3, ror #16          /* w22 = w15 ^ (w21 ror 16) */
    eor.w   \t3, \t0, \t6, lsr #16          /* w23 = w22 ^ (w17 lsr 16) */
    eors.n  \t0, \t2                        /* w24 = w22 ^ w14 */
    eors.n  \t1, \t0                        /* w25 = w19 ^ w24 */
    bic.w   \t0, \t6, \x2, ror #16          /* w26 = w17 & ~(w10 ror 16) */
    eor.w   \t0, \t0, \t0, ror #16          /* w27 = w26 ^ (w26 ror 16) */
    eors.n  \t0, \t3                        /* w28 = w27 ^ w23 */
    eors.n  \t0, \x1                        /* w29 = w28 ^ w16 */
    and.w   \x1, \t0, \t1, ror #16          /* w30 = w29 & (w25 ror 16) */
    eor.w   \t3, \t1, \t0                   /* w31 = w25 ^ w29 */
    eor.w   \t2, \x1, \t3, ror #16          /* w32 = w30 ^ (w31 ror 16) */
    ands.n  \t2, \t3                        /* w33 = w32 & w31 */
    eors.n  \t0, \t2                        /* w34 = w29 ^ w33 */
    and.w   \t3, \t0, \x3, ror #16          /* w35 = w34 & (w13 ror 16) */
    bics.n  \t1, \x1                        /* w36 = w25 & ~w30 */
    orrs.n  \t2, \t1                        /* w37 = w33 | w36 */
    and.w   \x1, \t0, \x0, ror #16          /* w38 = w34 & (w11 ror 16) */
    eors.n  \t0, \t2                        /* w39 = w34 ^ w37 */
    eor.w   \t1, \t0, \t0, ror #16          /* w40 = w39 ^ (w39 ror 16) */
    ands.n  \x0, \t1                        /* w41 = w11 & w40 */
    eors.n  \x1, \x0                        /* w42 = w38 ^ w41 */
    and.w   \x0, \t0, \t5, ror #16          /* w43 = w39 & (w8 ror 16) */
    eors.n  \x0, \x1                        /* w44 = w43 ^ w42 */
    ands.n  \x3, \t1                        /* w45 = w13 & w40 */
    eors.n  \x3, \t3                        /* w46 = w45 ^ w35 */
    eor.w   \t3, \t2, \t2, ror #16          /* w47 = w37 ^ (w37 ror 16) */
    and.w   \t5, \t5, \t3                   /* w48 = w8 & w47 */
    eor.w   \x0, \x0, \t5                   /* w49 = w44 ^ w48 */
    eors.n  \t1, \t3                        /* w50 = w40 ^ w47 */
    and.w   \t5, \t1, \x2, ror #16          /* w51 = w50 & (w10 ror 16) */
    ands.n  \x2, \t2                        /* w52 = w10 & w37 */
    eors.n  \x2, \x1                        /* w53 = w52 ^ w42 */
    and.w   \t2, \t2, \t6                   /* w54 = w37 & w17 */
    eor.w   \x1, \t5, \x2                   /* w55 = w51 ^ w53 */
    and.w   \x2, \t0, \t4                   /* w56 = w39 & w4 */
    and.w   \t3, \t3, \t4, ror #16          /* w57 = w47 & (w4 ror 16) */
    and.w   \t4, \t6, \t1                   /* w58 = w17 & w50 */
    eors.n  \t3, \x3                        /* w59 = w57 ^ w46 */
    eor.w   \t1, \t2, \t4, ror #16          /* w60 = w54 ^ (w58 ror 16) */
    eors.n  \x3, \t1                        /* w61 = w46 ^ w60 */
    eor.w   \x2, \x2, \t3                   /* w62 = w56 ^ w59 */
.endm
