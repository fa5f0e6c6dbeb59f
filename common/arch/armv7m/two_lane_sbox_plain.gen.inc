/* TWO_LANE_SBOX_PLAIN: x = S(x) ^ 0x63, from the plain basis to the plain one. Two bit planes a word.
 * Generated from two_lane_sbox_plain.slp by `allaes schedule two_lane_sbox_plain.toml`. Do not edit.
 * 75 instructions: 75 gates, 0 copies, 0 loads, 0 stores; 75 cycles.
 * in:  x0 x1 x2 x3
 * out: x0 x1 x2 x3
 * r0 to r7 only: x0 x1 x2 x3 t0 t1 t2 t3. Destroys the flags.
 * 252 bytes. Start it on a word boundary.
 * Destroys its other registers, and TWO_LANE_SBOX_PLAIN_SPILL bytes of stack from sp + spill. */
.equ TWO_LANE_SBOX_PLAIN_SPILL, 0
.macro TWO_LANE_SBOX_PLAIN x0, x1, x2, x3, t0, t1, t2, t3, t4, t5, t6, spill=0
    eor.w   \t3, \x3, \x2, ror #16          /* w1 = x3 ^ (x2 ror 16) */
    eor.w   \t6, \x0, \t3, ror #16          /* w2 = x0 ^ (w1 ror 16) */
    eor.w   \t4, \t6, \t6, lsr #16          /* w3 = w2 ^ (w2 lsr 16) */
    eor.w   \t0, \x3, \t6, ror #16          /* w4 = x3 ^ (w2 ror 16) */
    eor.w   \t1, \t0, \x1, lsl #16          /* w5 = w4 ^ (x1 lsl 16) */
    eor.w   \t1, \t3, \t1, ror #16          /* w6 = w1 ^ (w5 ror 16) */
    bic.w   \t2, \t4, \t1                   /* w7 = w3 & ~w6 */
    bic.w   \t6, \t1, \t4, ror #16          /* w8 = w6 & ~(w3 ror 16) */
    eor.w   \t6, \t6, \t6, ror #16          /* w9 = w8 ^ (w8 ror 16) */
    eors.n  \t0, \x1                        /* w10 = w4 ^ x1 */
    eor.w   \x2, \t3, \t0, lsl #16          /* w11 = w1 ^ (w10 lsl 16) */
    eors.n  \x0, \x2                        /* w12 = x0 ^ w11 */
    eors.n  \t0, \x2                        /* w13 = w10 ^ w11 */
    eor.w   \x2, \t6, \t1, lsl #16          /* w14 = w9 ^ (w6 lsl 16) */
    eor.w   \t6, \t0, \x3, ror #16          /* w15 = w13 ^ (x3 ror 16) */
    eor.w   \t0, \t6, \t6, lsr #16          /* w16 = w15 ^ (w15 lsr 16) */
    eor.w   \x3, \t0, \t1                   /* w17 = w16 ^ w6 */
    bic.w   \x1, \t0, \x0, ror #16          /* w18 = w16 & ~(w12 ror 16) */
    eor.w   \t6, \t4, \x0                   /* w19 = w3 ^ w12 */
    bic.w   \t3, \x0, \t0                   /* w20 = w12 & ~w16 */
    eor.w   \t5, \x2, \t3, ror #16          /* w21 = w14 ^ (w20 ror 16) */
    eor.w   \x2, \t5, \x3, lsr #16          /* w22 = w21 ^ (w17 lsr 16) */
    eors.n  \x2, \x1                        /* w23 = w22 ^ w18 */
    bic.w   \t3, \x3, \t6, ror #16          /* w24 = w17 & ~(w19 ror 16) */
    eor.w   \x2, \x1, \x2, ror #16          /* w25 = w18 ^ (w23 ror 16) */
    orr.w   \x1, \x3, \t6                   /* w26 = w17 | w19 */
    eors.n  \x1, \x2                        /* w27 = w26 ^ w25 */
    eor.w   \x2, \t2, \t5, ror #16          /* w28 = w7 ^ (w21 ror 16) */
    eor.w   \t2, \t3, \t3, ror #16          /* w29 = w24 ^ (w24 ror 16) */
    eors.n  \t2, \x2                        /* w30 = w29 ^ w28 */
    and.w   \x2, \x1, \t2, ror #16          /* w31 = w27 & (w30 ror 16) */
    eor.w   \t3, \t2, \x1                   /* w32 = w30 ^ w27 */
    bics.n  \t2, \x2                        /* w33 = w30 & ~w31 */
    eor.w   \x2, \x2, \t3, ror #16          /* w34 = w31 ^ (w32 ror 16) */
    ands.n  \t3, \x2                        /* w35 = w32 & w34 */
    orrs.n  \t2, \t3                        /* w36 = w33 | w35 */
    and.w   \x2, \t2, \t0, ror #16          /* w37 = w36 & (w16 ror 16) */
    eors.n  \t3, \x1                        /* w38 = w35 ^ w27 */
    eor.w   \x1, \t3, \t3, ror #16          /* w39 = w38 ^ (w38 ror 16) */
    ands.n  \t0, \x1                        /* w40 = w16 & w39 */
    eors.n  \x2, \t0                        /* w41 = w37 ^ w40 */
    and.w   \t0, \t2, \x0, ror #16          /* w42 = w36 & (w12 ror 16) */
    ands.n  \x0, \x1                        /* w43 = w12 & w39 */
    eors.n  \x0, \t0                        /* w44 = w43 ^ w42 */
    and.w   \t5, \t3, \x3, ror #16          /* w45 = w38 & (w17 ror 16) */
    eor.w   \t0, \t2, \t2, ror #16          /* w46 = w36 ^ (w36 ror 16) */
    eors.n  \x1, \t0                        /* w47 = w39 ^ w46 */
    ands.n  \x3, \x1                        /* w48 = w17 & w47 */
    eor.w   \x3, \x3, \t5                   /* w49 = w48 ^ w45 */
    eors.n  \t2, \t3                        /* w50 = w36 ^ w38 */
    and.w   \t5, \t1, \t2, ror #16          /* w51 = w6 & (w50 ror 16) */
    ands.n  \t1, \t0                        /* w52 = w6 & w46 */
    and.w   \t2, \t2, \t4, ror #16          /* w53 = w50 & (w3 ror 16) */
    and.w   \t3, \t3, \t6, ror #16          /* w54 = w38 & (w19 ror 16) */
    eors.n  \x2, \x3                        /* w55 = w41 ^ w49 */
    eor.w   \t3, \t3, \x2, lsr #16          /* w56 = w54 ^ (w55 lsr 16) */
    and.w   \t0, \t0, \t4                   /* w57 = w46 & w3 */
    eor.w   \x3, \x3, \t5, ror #16          /* w58 = w49 ^ (w51 ror 16) */
    eors.n  \t1, \x3                        /* w59 = w52 ^ w58 */
    and.w   \x3, \t6, \x1                   /* w60 = w19 & w47 */
    eors.n  \t3, \x3                        /* w61 = w56 ^ w60 */
    eors.n  \t2, \t0                        /* w62 = w53 ^ w57 */
    eors.n  \t3, \t2                        /* w63 = w61 ^ w62 */
    eors.n  \t2, \x0                        /* w64 = w62 ^ w44 */
    eor.w   \t0, \t1, \t2, lsl #16          /* w65 = w59 ^ (w64 lsl 16) */
    eor.w   \t5, \t0, \x2, ror #16          /* w66 = w65 ^ (w55 ror 16) */
    eor.w   \x1, \t3, \t3, ror #16          /* w67 = w63 ^ (w63 ror 16) */
    eor.w   \t1, \t5, \t1, lsr #16          /* w68 = w66 ^ (w59 lsr 16) */
    eor.w   \x0, \t1, \t1, lsl #16          /* w69 = w68 ^ (w68 lsl 16) */
    eor.w   \x3, \t0, \t1, lsr #16          /* w70 = w65 ^ (w68 lsr 16) */
    eor.w   \t6, \x1, \t2, lsr #16          /* w71 = w67 ^ (w64 lsr 16) */
    eor.w   \x2, \x0, \t3, lsr #16          /* w72 = w69 ^ (w63 lsr 16) */
    eor.w   \t1, \t5, \t6, lsl #16          /* w73 = w66 ^ (w71 lsl 16) */
    eor.w   \x1, \t6, \t5, lsr #16          /* w74 = w71 ^ (w66 lsr 16) */
    eor.w   \x0, \t0, \t1, ror #16          /* w75 = w65 ^ (w73 ror 16) */
.endm
