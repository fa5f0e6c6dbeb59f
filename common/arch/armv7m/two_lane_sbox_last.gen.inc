/* TWO_LANE_SBOX_LAST: x = S(x) ^ 0x63, from the tower basis to the plain one. Two bit planes a word.
 * Generated from two_lane_sbox_last.slp by `allaes schedule two_lane_sbox_last.toml`. Do not edit.
 * 63 instructions: 63 gates, 0 copies, 0 loads, 0 stores; 63 cycles.
 * in:  x0 x1 x2 x3
 * out: x0 x1 x2 x3
 * r0 to r7 only: x0 x1 x2 x3 t0 t1 t2 t3. Destroys the flags.
 * 208 bytes. Start it on a word boundary.
 * Destroys its other registers, and TWO_LANE_SBOX_LAST_SPILL bytes of stack from sp + spill. */
.equ TWO_LANE_SBOX_LAST_SPILL, 0
.macro TWO_LANE_SBOX_LAST x0, x1, x2, x3, t0, t1, t2, t3, t4, t5, t6, spill=0
    eor.w   \t6, \x0, \x1                   /* w1 = x0 ^ x1 */
    bic.w   \t1, \x3, \x1, ror #16          /* w2 = x3 & ~(x1 ror 16) */
    bic.w   \t2, \x1, \x3                   /* w3 = x1 & ~x3 */
    eor.w   \t5, \x3, \x2                   /* w4 = x3 ^ x2 */
    bic.w   \t3, \t5, \t6, ror #16          /* w5 = w4 & ~(w1 ror 16) */
    bic.w   \t4, \t6, \t5                   /* w6 = w1 & ~w4 */
    bic.w   \t0, \x2, \x0, ror #16          /* w7 = x2 & ~(x0 ror 16) */
    eor.w   \t0, \t0, \t0, ror #16          /* w8 = w7 ^ (w7 ror 16) */
    eors.n  \t2, \t0                        /* w9 = w3 ^ w8 */
    eor.w   \t0, \t1, \x3, lsl #16          /* w10 = w2 ^ (x3 lsl 16) */
    eor.w   \t0, \t4, \t0, ror #16          /* w11 = w6 ^ (w10 ror 16) */
    eors.n  \t1, \t0                        /* w12 = w2 ^ w11 */
    eor.w   \t4, \t2, \t1                   /* w13 = w9 ^ w12 */
    orr.w   \t0, \x2, \x0                   /* w14 = x2 | x0 */
    eors.n  \t0, \t3                        /* w15 = w14 ^ w5 */
    eor.w   \t3, \t3, \x2, lsr #16          /* w16 = w5 ^ (x2 lsr 16) */
    eor.w   \t0, \t0, \t3, ror #16          /* w17 = w15 ^ (w16 ror 16) */
    eors.n  \t1, \t0                        /* w18 = w12 ^ w17 */
    eors.n  \t0, \t2                        /* w19 = w17 ^ w9 */
    and.w   \t2, \t0, \t1, ror #16          /* w20 = w19 & (w18 ror 16) */
    eor.w   \t3, \t2, \t4, ror #16          /* w21 = w20 ^ (w13 ror 16) */
    and.w   \t3, \t3, \t4                   /* w22 = w21 & w13 */
    eors.n  \t0, \t3                        /* w23 = w19 ^ w22 */
    and.w   \t4, \t0, \x1, ror #16          /* w24 = w23 & (x1 ror 16) */
    orr.w   \t1, \t1, \t3, ror #16          /* w25 = w18 | (w22 ror 16) */
    eors.n  \t1, \t2                        /* w26 = w25 ^ w20 */
    and.w   \t2, \t0, \x3, ror #16          /* w27 = w23 & (x3 ror 16) */
    eors.n  \t0, \t1                        /* w28 = w23 ^ w26 */
    eor.w   \t3, \t0, \t0, ror #16          /* w29 = w28 ^ (w28 ror 16) */
    ands.n  \x3, \t3                        /* w30 = x3 & w29 */
    eors.n  \t2, \x3                        /* w31 = w27 ^ w30 */
    ands.n  \x1, \t3                        /* w32 = x1 & w29 */
    and.w   \x3, \t1, \x2, ror #16          /* w33 = w26 & (x2 ror 16) */
    eor.w   \t4, \t4, \x1                   /* w34 = w24 ^ w32 */
    eors.n  \x3, \t2                        /* w35 = w33 ^ w31 */
    eor.w   \x1, \t1, \t1, ror #16          /* w36 = w26 ^ (w26 ror 16) */
    eors.n  \t3, \x1                        /* w37 = w29 ^ w36 */
    ands.n  \x2, \t3                        /* w38 = x2 & w37 */
    eors.n  \x3, \x2                        /* w39 = w35 ^ w38 */
    ands.n  \t3, \x0                        /* w40 = w37 & x0 */
    and.w   \x2, \t5, \x1, ror #16          /* w41 = w4 & (w36 ror 16) */
    and.w   \t1, \t1, \x0, ror #16          /* w42 = w26 & (x0 ror 16) */
    and.w   \x1, \x1, \t6                   /* w43 = w36 & w1 */
    eors.n  \x2, \t2                        /* w44 = w41 ^ w31 */
    and.w   \t2, \t0, \t6, ror #16          /* w45 = w28 & (w1 ror 16) */
    eors.n  \x1, \t2                        /* w46 = w43 ^ w45 */
    and.w   \x0, \t0, \t5, ror #16          /* w47 = w28 & (w4 ror 16) */
    eors.n  \t3, \x1                        /* w48 = w40 ^ w46 */
    eors.n  \t1, \t3                        /* w49 = w42 ^ w48 */
    eor.w   \t0, \t4, \x3, lsr #16          /* w50 = w34 ^ (w39 lsr 16) */
    eors.n  \t0, \x1                        /* w51 = w50 ^ w46 */
    eor.w   \t2, \t0, \t0, ror #16          /* w52 = w51 ^ (w51 ror 16) */
    eors.n  \x0, \x2                        /* w53 = w47 ^ w44 */
    eor.w   \x2, \x0, \t1, lsl #16          /* w54 = w53 ^ (w49 lsl 16) */
    eor.w   \t3, \x2, \x3, ror #16          /* w55 = w54 ^ (w39 ror 16) */
    eor.w   \t1, \t1, \t3                   /* w56 = w49 ^ w55 */
    eor.w   \t4, \t1, \t2, lsl #16          /* w57 = w56 ^ (w52 lsl 16) */
    eor.w   \t5, \t3, \x0, lsr #16          /* w58 = w55 ^ (w53 lsr 16) */
    eor.w   \x3, \x2, \t5, lsr #16          /* w59 = w54 ^ (w58 lsr 16) */
    eor.w   \t6, \t5, \t0, lsr #16          /* w60 = w58 ^ (w51 lsr 16) */
    eor.w   \x2, \t6, \t5, lsl #16          /* w61 = w60 ^ (w58 lsl 16) */
    eor.w   \x1, \t2, \t1, lsr #16          /* w62 = w52 ^ (w56 lsr 16) */
    eor.w   \x0, \x0, \t4, ror #16          /* w63 = w53 ^ (w57 ror 16) */
.endm
