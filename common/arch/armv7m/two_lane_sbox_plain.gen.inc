/* TWO_LANE_SBOX_PLAIN: x = S(x) ^ 0x63, from the plain basis to the plain one. Two bit planes a word.
 * Generated from two_lane_sbox_plain.slp by `allaes schedule two_lane_sbox_plain.toml`. Do not edit.
 * 74 instructions: 74 gates, 0 copies, 0 loads, 0 stores; 74 cycles.
 * in:  x0 x1 x2 x3
 * out: x0 x1 x2 x3
 * r0 to r7 only: x0 x1 x2 x3 t0 t1 t2 t3. Destroys the flags.
 * 248 bytes. Start it on a word boundary.
 * Destroys its other registers, and TWO_LANE_SBOX_PLAIN_SPILL bytes of stack from sp + spill. */
.equ TWO_LANE_SBOX_PLAIN_SPILL, 0
.macro TWO_LANE_SBOX_PLAIN x0, x1, x2, x3, t0, t1, t2, t3, t4, t5, t6, spill=0
    eor.w   \t3, \x2, \x3, ror #16          /* w1 = x2 ^ (x3 ror 16) */
    eor.w   \t6, \t3, \x1, lsl #16          /* w2 = w1 ^ (x1 lsl 16) */
    eor.w   \t0, \t6, \x0, ror #16          /* w3 = w2 ^ (x0 ror 16) */
    eor.w   \t6, \t0, \x3, lsl #16          /* w4 = w3 ^ (x3 lsl 16) */
    eor.w   \x3, \x1, \t6, ror #16          /* w5 = x1 ^ (w4 ror 16) */
    eors.n  \x0, \t3                        /* w6 = x0 ^ w1 */
    eor.w   \t1, \x0, \x0, lsr #16          /* w7 = w6 ^ (w6 lsr 16) */
    eor.w   \t2, \x2, \t0, ror #16          /* w8 = x2 ^ (w3 ror 16) */
    eor.w   \t3, \x3, \x1, lsr #16          /* w9 = w5 ^ (x1 lsr 16) */
    eor.w   \x0, \t3, \t2, lsl #16          /* w10 = w9 ^ (w8 lsl 16) */
    bic.w   \x2, \t2, \t1, ror #16          /* w11 = w8 & ~(w7 ror 16) */
    bic.w   \x1, \t1, \t2                   /* w12 = w7 & ~w8 */
    eor.w   \t5, \t6, \t1, lsl #16          /* w13 = w4 ^ (w7 lsl 16) */
    eor.w   \t6, \t5, \t1                   /* w14 = w13 ^ w7 */
    eor.w   \t4, \x0, \t2                   /* w15 = w10 ^ w8 */
    bic.w   \x3, \t5, \t4                   /* w16 = w13 & ~w15 */
    bic.w   \t3, \t4, \t5, ror #16          /* w17 = w15 & ~(w13 ror 16) */
    eor.w   \t0, \t3, \t4, lsl #16          /* w18 = w17 ^ (w15 lsl 16) */
    eor.w   \t0, \x1, \t0, ror #16          /* w19 = w12 ^ (w18 ror 16) */
    bic.w   \x1, \x0, \t6, ror #16          /* w20 = w10 & ~(w14 ror 16) */
    eor.w   \x1, \x1, \x1, ror #16          /* w21 = w20 ^ (w20 ror 16) */
    eors.n  \x1, \x3                        /* w22 = w21 ^ w16 */
    eors.n  \t3, \t0                        /* w23 = w17 ^ w19 */
    eor.w   \t0, \x2, \x0, lsr #16          /* w24 = w11 ^ (w10 lsr 16) */
    orr.w   \x3, \t6, \x0                   /* w25 = w14 | w10 */
    eor.w   \x3, \x3, \t0, ror #16          /* w26 = w25 ^ (w24 ror 16) */
    eors.n  \t3, \x1                        /* w27 = w23 ^ w22 */
    eors.n  \x2, \x3                        /* w28 = w11 ^ w26 */
    eors.n  \x1, \x2                        /* w29 = w22 ^ w28 */
    eor.w   \x2, \x1, \t3                   /* w30 = w29 ^ w27 */
    and.w   \x3, \x1, \x2, ror #16          /* w31 = w29 & (w30 ror 16) */
    eor.w   \t0, \x3, \t3, ror #16          /* w32 = w31 ^ (w27 ror 16) */
    ands.n  \t3, \t0                        /* w33 = w27 & w32 */
    orr.w   \t0, \x2, \t3, ror #16          /* w34 = w30 | (w33 ror 16) */
    eors.n  \t0, \x3                        /* w35 = w34 ^ w31 */
    eors.n  \t3, \x1                        /* w36 = w33 ^ w29 */
    and.w   \x2, \t0, \x0, ror #16          /* w37 = w35 & (w10 ror 16) */
    and.w   \x1, \t0, \t6, ror #16          /* w38 = w35 & (w14 ror 16) */
    eor.w   \x3, \t3, \t3, ror #16          /* w39 = w36 ^ (w36 ror 16) */
    ands.n  \x0, \x3                        /* w40 = w10 & w39 */
    eors.n  \t0, \t3                        /* w41 = w35 ^ w36 */
    eors.n  \x0, \x2                        /* w42 = w40 ^ w37 */
    and.w   \x2, \t6, \x3                   /* w43 = w14 & w39 */
    eors.n  \x2, \x1                        /* w44 = w43 ^ w38 */
    and.w   \t6, \t0, \t2, ror #16          /* w45 = w41 & (w8 ror 16) */
    and.w   \x1, \t0, \t1, ror #16          /* w46 = w41 & (w7 ror 16) */
    eor.w   \t0, \t0, \t0, ror #16          /* w47 = w41 ^ (w41 ror 16) */
    eors.n  \x3, \t0                        /* w48 = w39 ^ w47 */
    ands.n  \t1, \x3                        /* w49 = w7 & w48 */
    eors.n  \t1, \x1                        /* w50 = w49 ^ w46 */
    and.w   \x1, \t0, \t4, ror #16          /* w51 = w47 & (w15 ror 16) */
    ands.n  \x3, \t2                        /* w52 = w48 & w8 */
    and.w   \t2, \t3, \t5, ror #16          /* w53 = w36 & (w13 ror 16) */
    eors.n  \t2, \t1                        /* w54 = w53 ^ w50 */
    and.w   \t0, \t0, \t5                   /* w55 = w47 & w13 */
    eors.n  \t2, \t0                        /* w56 = w54 ^ w55 */
    and.w   \t3, \t4, \t3, ror #16          /* w57 = w15 & (w36 ror 16) */
    eors.n  \x1, \t3                        /* w58 = w51 ^ w57 */
    eor.w   \t0, \t6, \x1, ror #16          /* w59 = w45 ^ (w58 ror 16) */
    eors.n  \x3, \t0                        /* w60 = w52 ^ w59 */
    eors.n  \x2, \t1                        /* w61 = w44 ^ w50 */
    eor.w   \t1, \x3, \x2, lsl #16          /* w62 = w60 ^ (w61 lsl 16) */
    eor.w   \x0, \x1, \x0, ror #16          /* w63 = w58 ^ (w42 ror 16) */
    eor.w   \t3, \t2, \x0, lsl #16          /* w64 = w56 ^ (w63 lsl 16) */
    eors.n  \x0, \t1                        /* w65 = w63 ^ w62 */
    eor.w   \x1, \x0, \x3, lsr #16          /* w66 = w65 ^ (w60 lsr 16) */
    eor.w   \t0, \x1, \x1, lsl #16          /* w67 = w66 ^ (w66 lsl 16) */
    eor.w   \x3, \t1, \x0, lsr #16          /* w68 = w62 ^ (w65 lsr 16) */
    eors.n  \x2, \x1                        /* w69 = w61 ^ w66 */
    eor.w   \t4, \t3, \x2, lsr #16          /* w70 = w64 ^ (w69 lsr 16) */
    eor.w   \x1, \t4, \t3, ror #16          /* w71 = w70 ^ (w64 ror 16) */
    eor.w   \x2, \x0, \x1, lsl #16          /* w72 = w65 ^ (w71 lsl 16) */
    eor.w   \x0, \x3, \x2, ror #16          /* w73 = w68 ^ (w72 ror 16) */
    eor.w   \x2, \t0, \t2, lsr #16          /* w74 = w67 ^ (w56 lsr 16) */
.endm
