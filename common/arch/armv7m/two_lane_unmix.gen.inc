/* TWO_LANE_UNMIX: y += 2x, and then x += 4y, in the tower basis. Two bit planes a word.
 * Generated from two_lane_unmix.slp by `allaes schedule two_lane_unmix.toml`. Do not edit.
 * 27 instructions: 27 gates, 0 copies, 0 loads, 0 stores; 27 cycles.
 * in:  x0 x1 x2 x3 y0 y1 y2 y3
 * out: x0 x1 x2 x3 y0 y1 y2 y3
 * r0 to r7 only: x0 x1 x2 x3 y0 y1 y2 y3. Destroys the flags.
 * 92 bytes. Start it on a word boundary.
 * Destroys its other registers, and TWO_LANE_UNMIX_SPILL bytes of stack from sp + spill. */
.equ TWO_LANE_UNMIX_SPILL, 0
.macro TWO_LANE_UNMIX x0, x1, x2, x3, y0, y1, y2, y3, t0, t1, t2, spill=0
    eor.w   \t1, \x1, \x3, ror #16          /* w1 = x1 ^ (x3 ror 16) */
    eor.w   \t0, \t1, \x1, lsl #16          /* w2 = w1 ^ (x1 lsl 16) */
    eors.n  \y1, \x0                        /* w3 = x5 ^ x0 */
    eors.n  \y3, \y1                        /* w4 = x7 ^ w3 */
    eor.w   \t2, \x0, \t0                   /* w5 = x0 ^ w2 */
    eor.w   \y1, \y1, \t2, ror #16          /* w6 = w3 ^ (w5 ror 16) */
    eors.n  \y1, \x2                        /* w7 = w6 ^ x2 */
    eor.w   \t0, \t1, \x0, lsr #16          /* w8 = w1 ^ (x0 lsr 16) */
    eor.w   \y0, \y0, \t0, ror #16          /* w9 = x4 ^ (w8 ror 16) */
    eors.n  \y3, \y0                        /* w10 = w4 ^ w9 */
    eor.w   \t2, \x2, \y3                   /* w11 = x2 ^ w10 */
    eor.w   \y2, \y2, \t0, ror #16          /* w12 = x6 ^ (w8 ror 16) */
    eors.n  \y0, \x1                        /* w13 = w9 ^ x1 */
    eor.w   \t0, \y2, \y0                   /* w14 = w12 ^ w13 */
    eor.w   \t1, \t0, \y3, lsr #16          /* w15 = w14 ^ (w10 lsr 16) */
    eor.w   \x2, \t1, \y1                   /* w16 = w15 ^ w7 */
    eor.w   \t0, \x2, \t0, lsl #16          /* w17 = w16 ^ (w14 lsl 16) */
    eors.n  \x2, \y0                        /* w18 = w16 ^ w13 */
    eors.n  \y3, \x2                        /* w19 = w10 ^ w18 */
    eor.w   \x0, \x0, \y3, ror #16          /* w20 = x0 ^ (w19 ror 16) */
    eor.w   \y3, \y3, \t1                   /* w21 = w19 ^ w15 */
    eor.w   \x2, \x2, \x2, lsr #16          /* w22 = w18 ^ (w18 lsr 16) */
    eor.w   \x1, \x1, \x2, ror #16          /* w23 = x1 ^ (w22 ror 16) */
    eors.n  \x2, \y3                        /* w24 = w22 ^ w21 */
    eor.w   \x2, \x2, \y2, lsl #16          /* w25 = w24 ^ (w12 lsl 16) */
    eor.w   \x2, \t2, \x2, ror #16          /* w26 = w11 ^ (w25 ror 16) */
    eor.w   \x3, \x3, \t0, ror #16          /* w27 = x3 ^ (w17 ror 16) */
.endm
