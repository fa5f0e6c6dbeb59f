/* TWO_LANE_INV_SBOX: x = S^-1(x ^ 0x63), from the tower basis to the tower basis. Two bit planes a word.
 * Generated from two_lane_inv_sbox.slp by `allaes schedule two_lane_inv_sbox.toml`. Do not edit.
 * 58 instructions: 58 gates, 0 copies, 0 loads, 0 stores; 58 cycles.
 * in:  x0 x1 x2 x3
 * out: x0 x1 x2 x3
 * r0 to r7 only: x0 x1 x2 x3 t0 t1 t2 t3. Destroys the flags.
 * 188 bytes. Start it on a word boundary.
 * Destroys its other registers, and TWO_LANE_INV_SBOX_SPILL bytes of stack from sp + spill. */
.equ TWO_LANE_INV_SBOX_SPILL, 0
.macro TWO_LANE_INV_SBOX x0, x1, x2, x3, t0, t1, t2, t3, t4, t5, t6, spill=0
    eor.w   \t2, \x3, \x0, lsl #16          /* w1 = x3 ^ (x0 lsl 16) */
    eors.n  \t2, \x2                        /* w2 = w1 ^ x2 */
    eor.w   \t6, \t2, \x2, lsl #16          /* w3 = w2 ^ (x2 lsl 16) */
    eors.n  \x0, \t2                        /* w4 = x0 ^ w2 */
    eor.w   \t5, \x0, \x3, lsr #16          /* w5 = w4 ^ (x3 lsr 16) */
    eor.w   \t3, \t6, \t5                   /* w6 = w3 ^ w5 */
    eor.w   \t4, \x3, \t3                   /* w7 = x3 ^ w6 */
    bic.w   \t0, \t5, \t4                   /* w8 = w5 & ~w7 */
    eors.n  \x1, \t2                        /* w9 = x1 ^ w2 */
    bic.w   \x3, \x1, \t6, ror #16          /* w10 = w9 & ~(w3 ror 16) */
    eor.w   \x2, \x1, \t4                   /* w11 = w9 ^ w7 */
    bic.w   \t1, \x2, \t3, ror #16          /* w12 = w11 & ~(w6 ror 16) */
    eor.w   \x0, \t1, \t1, ror #16          /* w13 = w12 ^ (w12 ror 16) */
    eor.w   \x0, \x0, \t0, ror #16          /* w14 = w13 ^ (w8 ror 16) */
    bic.w   \t1, \t4, \t5, ror #16          /* w15 = w7 & ~(w5 ror 16) */
    bic.w   \t2, \t3, \x2                   /* w16 = w6 & ~w11 */
    orr.w   \t0, \x1, \t6                   /* w17 = w9 | w3 */
    eors.n  \t0, \t1                        /* w18 = w17 ^ w15 */
    eors.n  \t2, \x3                        /* w19 = w16 ^ w10 */
    eor.w   \t2, \x3, \t2, ror #16          /* w20 = w10 ^ (w19 ror 16) */
    eor.w   \x3, \t2, \x2, lsl #16          /* w21 = w20 ^ (w11 lsl 16) */
    eors.n  \x0, \x3                        /* w22 = w14 ^ w21 */
    eor.w   \t2, \t2, \x1, lsr #16          /* w23 = w20 ^ (w9 lsr 16) */
    eor.w   \t2, \t2, \t0, ror #16          /* w24 = w23 ^ (w18 ror 16) */
    eors.n  \t2, \t1                        /* w25 = w24 ^ w15 */
    eor.w   \x3, \x0, \t2                   /* w26 = w22 ^ w25 */
    and.w   \t0, \t2, \x3, ror #16          /* w27 = w25 & (w26 ror 16) */
    bics.n  \x3, \t0                        /* w28 = w26 & ~w27 */
    eor.w   \t1, \t0, \x0, ror #16          /* w29 = w27 ^ (w22 ror 16) */
    ands.n  \t1, \x0                        /* w30 = w29 & w22 */
    eors.n  \t2, \t1                        /* w31 = w25 ^ w30 */
    eor.w   \x0, \t2, \t2, ror #16          /* w32 = w31 ^ (w31 ror 16) */
    and.w   \t0, \t6, \x0                   /* w33 = w3 & w32 */
    orrs.n  \t1, \x3                        /* w34 = w30 | w28 */
    and.w   \x3, \x0, \x1, ror #16          /* w35 = w32 & (w9 ror 16) */
    ands.n  \x1, \t1                        /* w36 = w9 & w34 */
    eors.n  \x3, \x1                        /* w37 = w35 ^ w36 */
    and.w   \t6, \t6, \t1                   /* w38 = w3 & w34 */
    eors.n  \t1, \t2                        /* w39 = w34 ^ w31 */
    eor.w   \t6, \t6, \t0, ror #16          /* w40 = w38 ^ (w33 ror 16) */
    eor.w   \x1, \t1, \t1, ror #16          /* w41 = w39 ^ (w39 ror 16) */
    and.w   \t0, \x1, \t3, ror #16          /* w42 = w41 & (w6 ror 16) */
    eors.n  \x0, \x1                        /* w43 = w32 ^ w41 */
    ands.n  \t3, \t2                        /* w44 = w6 & w31 */
    eors.n  \t0, \t3                        /* w45 = w42 ^ w44 */
    and.w   \t3, \x0, \t4, ror #16          /* w46 = w43 & (w7 ror 16) */
    ands.n  \x1, \x2                        /* w47 = w41 & w11 */
    and.w   \x0, \x0, \t5                   /* w48 = w43 & w5 */
    and.w   \t5, \t5, \t1                   /* w49 = w5 & w39 */
    eor.w   \x0, \t5, \x0, ror #16          /* w50 = w49 ^ (w48 ror 16) */
    and.w   \t1, \t1, \t4                   /* w51 = w39 & w7 */
    eors.n  \t3, \t1                        /* w52 = w46 ^ w51 */
    ands.n  \x2, \t2                        /* w53 = w11 & w31 */
    eor.w   \x2, \x2, \x1, ror #16          /* w54 = w53 ^ (w47 ror 16) */
    eor.w   \x1, \t6, \t0                   /* w55 = w40 ^ w45 */
    eors.n  \x0, \t0                        /* w56 = w50 ^ w45 */
    eors.n  \x3, \x2                        /* w57 = w37 ^ w54 */
    eor.w   \x2, \x2, \t3                   /* w58 = w54 ^ w52 */
.endm
