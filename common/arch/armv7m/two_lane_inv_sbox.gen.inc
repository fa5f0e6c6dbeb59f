/* TWO_LANE_INV_SBOX: x = S^-1(x ^ 0x63), from the tower basis to the tower basis. Two bit planes a word.
 * Generated from two_lane_inv_sbox.slp by `allaes schedule two_lane_inv_sbox.toml`. Do not edit.
 * 58 instructions: 58 gates, 0 copies, 0 loads, 0 stores; 58 cycles.
 * in:  x0 x1 x2 x3
 * out: x0 x1 x2 x3
 * r0 to r7 only: x0 x1 x2 x3 t0 t1 t2 t3. Destroys the flags.
 * 192 bytes. Start it on a word boundary.
 * Destroys its other registers, and TWO_LANE_INV_SBOX_SPILL bytes of stack from sp + spill. */
.equ TWO_LANE_INV_SBOX_SPILL, 0
.macro TWO_LANE_INV_SBOX x0, x1, x2, x3, t0, t1, t2, t3, t4, t5, t6, t7, spill=0
    eor.w   \t2, \x2, \x0, lsl #16          /* w1 = x2 ^ (x0 lsl 16) */
    eors.n  \t2, \x3                        /* w2 = w1 ^ x3 */
    eors.n  \x0, \t2                        /* w3 = x0 ^ w2 */
    eor.w   \t6, \x0, \x3, lsr #16          /* w4 = w3 ^ (x3 lsr 16) */
    eor.w   \t0, \t2, \x2, lsl #16          /* w5 = w2 ^ (x2 lsl 16) */
    eor.w   \t1, \t6, \t0                   /* w6 = w4 ^ w5 */
    eor.w   \t7, \x3, \t1                   /* w7 = x3 ^ w6 */
    eors.n  \t2, \x1                        /* w8 = w2 ^ x1 */
    orr.w   \x0, \t0, \t2                   /* w9 = w5 | w8 */
    bic.w   \x2, \t7, \t6, ror #16          /* w10 = w7 & ~(w4 ror 16) */
    eors.n  \x0, \x2                        /* w11 = w9 ^ w10 */
    eor.w   \x3, \t2, \t7                   /* w12 = w8 ^ w7 */
    eor.w   \t3, \x2, \x0, ror #16          /* w13 = w10 ^ (w11 ror 16) */
    bic.w   \x0, \t6, \t7                   /* w14 = w4 & ~w7 */
    bic.w   \t5, \x3, \t1, ror #16          /* w15 = w12 & ~(w6 ror 16) */
    bic.w   \x2, \t2, \t0, ror #16          /* w16 = w8 & ~(w5 ror 16) */
    bic.w   \x1, \t1, \x3                   /* w17 = w6 & ~w12 */
    eors.n  \x1, \x2                        /* w18 = w17 ^ w16 */
    eor.w   \t3, \t3, \t2, lsr #16          /* w19 = w13 ^ (w8 lsr 16) */
    eor.w   \t4, \t3, \x0, ror #16          /* w20 = w19 ^ (w14 ror 16) */
    eor.w   \t4, \t4, \x3, lsl #16          /* w21 = w20 ^ (w12 lsl 16) */
    eor.w   \x0, \t5, \t4, ror #16          /* w22 = w15 ^ (w21 ror 16) */
    eor.w   \t4, \t5, \x0, ror #16          /* w23 = w15 ^ (w22 ror 16) */
    eor.w   \x1, \t3, \x1, ror #16          /* w24 = w19 ^ (w18 ror 16) */
    eors.n  \x2, \x1                        /* w25 = w16 ^ w24 */
    eor.w   \t3, \x2, \t4                   /* w26 = w25 ^ w23 */
    and.w   \x1, \x2, \t4, ror #16          /* w27 = w25 & (w23 ror 16) */
    eor.w   \x0, \x1, \t3, ror #16          /* w28 = w27 ^ (w26 ror 16) */
    ands.n  \t3, \x0                        /* w29 = w26 & w28 */
    orr.w   \t5, \t3, \t4, ror #16          /* w30 = w29 | (w23 ror 16) */
    eors.n  \x2, \t3                        /* w31 = w25 ^ w29 */
    eor.w   \t3, \x1, \t5, ror #16          /* w32 = w27 ^ (w30 ror 16) */
    eor.w   \t5, \x2, \t3                   /* w33 = w31 ^ w32 */
    eor.w   \x0, \t5, \t5, ror #16          /* w34 = w33 ^ (w33 ror 16) */
    and.w   \t4, \x0, \x3, ror #16          /* w35 = w34 & (w12 ror 16) */
    ands.n  \x3, \x2                        /* w36 = w12 & w31 */
    eor.w   \x1, \x2, \x2, ror #16          /* w37 = w31 ^ (w31 ror 16) */
    eor.w   \x3, \x3, \t4                   /* w38 = w36 ^ w35 */
    and.w   \t4, \x1, \t2, ror #16          /* w39 = w37 & (w8 ror 16) */
    ands.n  \t2, \t3                        /* w40 = w8 & w32 */
    ands.n  \x2, \t1                        /* w41 = w31 & w6 */
    ands.n  \t1, \x0                        /* w42 = w6 & w34 */
    eor.w   \t1, \x2, \t1, ror #16          /* w43 = w41 ^ (w42 ror 16) */
    ands.n  \t3, \t0                        /* w44 = w32 & w5 */
    eors.n  \t3, \t1                        /* w45 = w44 ^ w43 */
    eors.n  \x0, \x1                        /* w46 = w34 ^ w37 */
    and.w   \x2, \x0, \t7, ror #16          /* w47 = w46 & (w7 ror 16) */
    and.w   \x0, \x0, \t6                   /* w48 = w46 & w4 */
    ands.n  \x1, \t0                        /* w49 = w37 & w5 */
    and.w   \t0, \t5, \t6                   /* w50 = w33 & w4 */
    eor.w   \x1, \t3, \x1, ror #16          /* w51 = w45 ^ (w49 ror 16) */
    and.w   \t3, \t5, \t7                   /* w52 = w33 & w7 */
    eors.n  \t3, \x3                        /* w53 = w52 ^ w38 */
    eors.n  \x2, \t3                        /* w54 = w47 ^ w53 */
    eors.n  \t0, \t1                        /* w55 = w50 ^ w43 */
    eor.w   \x0, \t0, \x0, ror #16          /* w56 = w55 ^ (w48 ror 16) */
    eors.n  \t2, \x3                        /* w57 = w40 ^ w38 */
    eor.w   \x3, \t4, \t2                   /* w58 = w39 ^ w57 */
.endm
