/* TWO_LANE_SBOX_LAST: x = S(x) ^ 0x63, from the tower basis to the plain one. Two bit planes a word.
 * Generated from two_lane_sbox_last.slp by `allaes schedule two_lane_sbox_last.toml`. Do not edit.
 * 64 instructions: 64 gates, 0 copies, 0 loads, 0 stores; 64 cycles.
 * in:  x0 x1 x2 x3
 * out: x0 x1 x2 x3
 * r0 to r7 only: x0 x1 x2 x3 t0 t1 t2 t3. Destroys the flags.
 * 232 bytes. Start it on a word boundary.
 * Destroys its other registers, and TWO_LANE_SBOX_LAST_SPILL bytes of stack from sp + spill. */
.equ TWO_LANE_SBOX_LAST_SPILL, 0
.macro TWO_LANE_SBOX_LAST x0, x1, x2, x3, t0, t1, t2, t3, t4, t5, t6, t7, spill=0
    eor.w   \t0, \x3, \x2                   /* w1 = x3 ^ x2 */
    eor.w   \t5, \x0, \x1                   /* w2 = x0 ^ x1 */
    and.w   \t3, \t5, \t0, ror #16          /* w3 = w2 & (w1 ror 16) */
    orr.w   \t2, \x0, \x2                   /* w4 = x0 | x2 */
    eors.n  \t2, \t3                        /* w5 = w4 ^ w3 */
    bic.w   \t7, \t5, \t0                   /* w6 = w2 & ~w1 */
    eor.w   \t3, \t3, \x2, lsl #16          /* w7 = w3 ^ (x2 lsl 16) */
    eor.w   \t3, \t3, \t2, ror #16          /* w8 = w7 ^ (w5 ror 16) */
    eors.n  \t3, \t0                        /* w9 = w8 ^ w1 */
    bic.w   \t2, \x3, \x1, ror #16          /* w10 = x3 & ~(x1 ror 16) */
    orr.w   \t4, \x1, \x3                   /* w11 = x1 | x3 */
    eor.w   \t1, \t3, \t2, ror #16          /* w12 = w9 ^ (w10 ror 16) */
    eor.w   \t6, \t1, \x3, lsr #16          /* w13 = w12 ^ (x3 lsr 16) */
    eor.w   \t7, \t7, \t6, ror #16          /* w14 = w6 ^ (w13 ror 16) */
    bic.w   \t1, \x2, \x0, ror #16          /* w15 = x2 & ~(x0 ror 16) */
    eor.w   \t7, \t7, \t2, ror #16          /* w16 = w14 ^ (w10 ror 16) */
    eor.w   \t2, \t3, \t4, ror #16          /* w17 = w9 ^ (w11 ror 16) */
    eors.n  \t2, \t1                        /* w18 = w17 ^ w15 */
    eor.w   \t6, \t2, \t1, ror #16          /* w19 = w18 ^ (w15 ror 16) */
    and.w   \t3, \t7, \t6                   /* w20 = w16 & w19 */
    eor.w   \t4, \t7, \t6, ror #16          /* w21 = w16 ^ (w19 ror 16) */
    eor.w   \t1, \t3, \t4                   /* w22 = w20 ^ w21 */
    and.w   \t4, \t4, \t1, ror #16          /* w23 = w21 & (w22 ror 16) */
    eor.w   \t6, \t4, \t6, ror #16          /* w24 = w23 ^ (w19 ror 16) */
    orr.w   \t1, \t4, \t7, ror #16          /* w25 = w23 | (w16 ror 16) */
    eors.n  \t3, \t1                        /* w26 = w20 ^ w25 */
    eor.w   \t1, \t6, \t3, ror #16          /* w27 = w24 ^ (w26 ror 16) */
    and.w   \t7, \t1, \t5, ror #16          /* w28 = w27 & (w2 ror 16) */
    eor.w   \t4, \t1, \t1, ror #16          /* w29 = w27 ^ (w27 ror 16) */
    and.w   \t2, \x3, \t4, ror #16          /* w30 = x3 & (w29 ror 16) */
    and.w   \t1, \t0, \t1, ror #16          /* w31 = w1 & (w27 ror 16) */
    and.w   \x3, \t6, \x3, ror #16          /* w32 = w24 & (x3 ror 16) */
    eors.n  \t2, \x3                        /* w33 = w30 ^ w32 */
    eor.w   \t1, \t2, \t1, ror #16          /* w34 = w33 ^ (w31 ror 16) */
    eor.w   \x3, \t3, \t3, ror #16          /* w35 = w26 ^ (w26 ror 16) */
    ands.n  \t0, \x3                        /* w36 = w1 & w35 */
    and.w   \t5, \x3, \t5, ror #16          /* w37 = w35 & (w2 ror 16) */
    eor.w   \t5, \t7, \t5, ror #16          /* w38 = w28 ^ (w37 ror 16) */
    eors.n  \t0, \t1                        /* w39 = w36 ^ w34 */
    eor.w   \x3, \t6, \t6, ror #16          /* w40 = w24 ^ (w24 ror 16) */
    and.w   \t1, \x3, \x0, ror #16          /* w41 = w40 & (x0 ror 16) */
    ands.n  \x0, \t3                        /* w42 = x0 & w26 */
    ands.n  \t3, \x2                        /* w43 = w26 & x2 */
    ands.n  \x2, \x3                        /* w44 = x2 & w40 */
    eors.n  \x0, \t1                        /* w45 = w42 ^ w41 */
    eor.w   \t1, \x2, \t3, ror #16          /* w46 = w44 ^ (w43 ror 16) */
    eors.n  \t2, \t1                        /* w47 = w33 ^ w46 */
    eor.w   \t1, \t5, \x0, ror #16          /* w48 = w38 ^ (w45 ror 16) */
    and.w   \x0, \t6, \x1, ror #16          /* w49 = w24 & (x1 ror 16) */
    eor.w   \x2, \t5, \t2, lsr #16          /* w50 = w38 ^ (w47 lsr 16) */
    eor.w   \t7, \t0, \t1, lsl #16          /* w51 = w39 ^ (w48 lsl 16) */
    and.w   \x3, \t4, \x1, ror #16          /* w52 = w29 & (x1 ror 16) */
    eor.w   \x0, \x0, \x2                   /* w53 = w49 ^ w50 */
    eor.w   \x2, \t7, \t2, ror #16          /* w54 = w51 ^ (w47 ror 16) */
    eor.w   \t3, \x0, \x3, ror #16          /* w55 = w53 ^ (w52 ror 16) */
    eor.w   \t5, \x2, \t0, lsr #16          /* w56 = w54 ^ (w39 lsr 16) */
    eor.w   \t6, \t5, \t3, lsr #16          /* w57 = w56 ^ (w55 lsr 16) */
    eor.w   \t4, \t3, \t3, ror #16          /* w58 = w55 ^ (w55 ror 16) */
    eor.w   \x3, \t4, \t1, lsr #16          /* w59 = w58 ^ (w48 lsr 16) */
    eor.w   \t1, \x2, \x3, lsl #16          /* w60 = w54 ^ (w59 lsl 16) */
    eor.w   \x1, \x3, \t5, lsr #16          /* w61 = w59 ^ (w56 lsr 16) */
    eor.w   \x0, \t7, \t1, ror #16          /* w62 = w51 ^ (w60 ror 16) */
    eor.w   \x2, \t6, \t5, lsl #16          /* w63 = w57 ^ (w56 lsl 16) */
    eor.w   \x3, \t7, \t5, lsr #16          /* w64 = w51 ^ (w56 lsr 16) */
.endm
