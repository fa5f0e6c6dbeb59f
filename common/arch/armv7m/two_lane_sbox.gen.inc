/* TWO_LANE_SBOX: x = S(x) ^ 0x63, from the tower basis to the tower basis. Two bit planes a word.
 * Generated from two_lane_sbox.slp by `allaes schedule two_lane_sbox.toml`. Do not edit.
 * 58 instructions: 58 gates, 0 copies, 0 loads, 0 stores; 58 cycles.
 * in:  x0 x1 x2 x3
 * out: x0 x1 x2 x3
 * r0 to r7 only: x0 x1 x2 x3 t0 t1 t2 t3. Destroys the flags.
 * 192 bytes. Start it on a word boundary.
 * Destroys its other registers, and TWO_LANE_SBOX_SPILL bytes of stack from sp + spill. */
.equ TWO_LANE_SBOX_SPILL, 0
.macro TWO_LANE_SBOX x0, x1, x2, x3, t0, t1, t2, t3, t4, t5, t6, spill=0
    eor.w   \t5, \x3, \x2                   /* w1 = x3 ^ x2 */
    eor.w   \t4, \x0, \x1                   /* w2 = x0 ^ x1 */
    bic.w   \t2, \t4, \t5                   /* w3 = w2 & ~w1 */
    bic.w   \t3, \x3, \x1, ror #16          /* w4 = x3 & ~(x1 ror 16) */
    bic.w   \t1, \x2, \x0, ror #16          /* w5 = x2 & ~(x0 ror 16) */
    eors.n  \t3, \t1                        /* w6 = w4 ^ w5 */
    eor.w   \t0, \t3, \x3, lsl #16          /* w7 = w6 ^ (x3 lsl 16) */
    eor.w   \t0, \t0, \t2, ror #16          /* w8 = w7 ^ (w3 ror 16) */
    eor.w   \t3, \t3, \t0, ror #16          /* w9 = w6 ^ (w8 ror 16) */
    bic.w   \t2, \t5, \t4, ror #16          /* w10 = w1 & ~(w2 ror 16) */
    eors.n  \t1, \t2                        /* w11 = w5 ^ w10 */
    eor.w   \t6, \t1, \x2, lsr #16          /* w12 = w11 ^ (x2 lsr 16) */
    eor.w   \t1, \t1, \t6, ror #16          /* w13 = w11 ^ (w12 ror 16) */
    eors.n  \t1, \t3                        /* w14 = w13 ^ w9 */
    bic.w   \t0, \x1, \x3                   /* w15 = x1 & ~x3 */
    orr.w   \t2, \x0, \x2                   /* w16 = x0 | x2 */
    eors.n  \t1, \t2                        /* w17 = w14 ^ w16 */
    bic.w   \t2, \t1, \t1, ror #16          /* w18 = w17 & ~(w17 ror 16) */
    eors.n  \t3, \t0                        /* w19 = w9 ^ w15 */
    eors.n  \t2, \t3                        /* w20 = w18 ^ w19 */
    bic.w   \t0, \t3, \t2, ror #16          /* w21 = w19 & ~(w20 ror 16) */
    orrs.n  \t3, \t2                        /* w22 = w19 | w20 */
    eors.n  \t1, \t0                        /* w23 = w17 ^ w21 */
    eor.w   \t6, \t1, \t1, ror #16          /* w24 = w23 ^ (w23 ror 16) */
    and.w   \t2, \t6, \x0, ror #16          /* w25 = w24 & (x0 ror 16) */
    ands.n  \t0, \t1                        /* w26 = w21 & w23 */
    eors.n  \t3, \t0                        /* w27 = w22 ^ w26 */
    and.w   \t0, \x2, \t3, ror #16          /* w28 = x2 & (w27 ror 16) */
    and.w   \x0, \x0, \t3, ror #16          /* w29 = x0 & (w27 ror 16) */
    and.w   \x2, \t6, \x2, ror #16          /* w30 = w24 & (x2 ror 16) */
    eors.n  \t0, \x2                        /* w31 = w28 ^ w30 */
    eor.w   \x2, \t3, \t3, ror #16          /* w32 = w27 ^ (w27 ror 16) */
    eor.w   \t6, \t6, \x2                   /* w33 = w24 ^ w32 */
    eors.n  \t2, \x0                        /* w34 = w25 ^ w29 */
    eors.n  \t3, \t1                        /* w35 = w27 ^ w23 */
    and.w   \x0, \t3, \t5, ror #16          /* w36 = w35 & (w1 ror 16) */
    and.w   \t5, \x2, \t5, ror #16          /* w37 = w32 & (w1 ror 16) */
    eor.w   \t5, \t5, \x0, ror #16          /* w38 = w37 ^ (w36 ror 16) */
    and.w   \x0, \t6, \x1, ror #16          /* w39 = w33 & (x1 ror 16) */
    and.w   \x1, \x1, \t1, ror #16          /* w40 = x1 & (w23 ror 16) */
    eors.n  \x1, \x0                        /* w41 = w40 ^ w39 */
    eors.n  \t2, \x1                        /* w42 = w34 ^ w41 */
    eors.n  \t0, \t2                        /* w43 = w31 ^ w42 */
    and.w   \x0, \x3, \t1, ror #16          /* w44 = x3 & (w23 ror 16) */
    and.w   \t3, \t4, \t3, ror #16          /* w45 = w2 & (w35 ror 16) */
    and.w   \t1, \t6, \x3, ror #16          /* w46 = w33 & (x3 ror 16) */
    eors.n  \t1, \x0                        /* w47 = w46 ^ w44 */
    eors.n  \t1, \t0                        /* w48 = w47 ^ w43 */
    and.w   \x3, \x2, \t4                   /* w49 = w32 & w2 */
    eor.w   \t6, \x3, \x1, ror #16          /* w50 = w49 ^ (w41 ror 16) */
    eor.w   \x1, \t3, \t6, ror #16          /* w51 = w45 ^ (w50 ror 16) */
    eor.w   \x3, \t0, \t5                   /* w52 = w43 ^ w38 */
    eor.w   \x2, \t2, \x3, ror #16          /* w53 = w42 ^ (w52 ror 16) */
    eor.w   \x0, \x2, \x1, lsl #16          /* w54 = w53 ^ (w51 lsl 16) */
    eors.n  \x1, \x3                        /* w55 = w51 ^ w52 */
    eor.w   \x1, \x1, \x1, lsl #16          /* w56 = w55 ^ (w55 lsl 16) */
    eor.w   \x2, \x1, \x2, lsl #16          /* w57 = w56 ^ (w53 lsl 16) */
    eors.n  \x1, \t1                        /* w58 = w56 ^ w48 */
.endm
