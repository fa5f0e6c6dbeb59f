/* TWO_LANE_ADD_TIMES4: y += 4x, in the tower basis. Two bit planes a word.
 * Generated from two_lane_add_times4.slp by `allaes schedule two_lane_add_times4.toml`. Do not edit.
 * 15 instructions: 15 gates, 0 copies, 0 loads, 0 stores; 15 cycles.
 * in:  x0 x1 x2 x3 y0 y1 y2 y3
 * out: y0 y1 y2 y3
 * r0 to r7 only: x0 x1 x2 x3 y0 y1 y2 y3. Destroys the flags.
 * 56 bytes. Start it on a word boundary.
 * Destroys its other registers, and TWO_LANE_ADD_TIMES4_SPILL bytes of stack from sp + spill. */
.equ TWO_LANE_ADD_TIMES4_SPILL, 0
.macro TWO_LANE_ADD_TIMES4 x0, x1, x2, x3, y0, y1, y2, y3, t0, t1, spill=0
    eor.w   \t0, \x0, \x3                   /* w0 = x0 ^ x3 */
    eor.w   \t0, \t0, \x1                   /* w1 = w0 ^ x1 */
    eor.w   \x1, \x1, \t0, lsr #16          /* w2 = x1 ^ (w1 lsr 16) */
    eors.n  \x2, \x1                        /* w3 = x2 ^ w2 */
    eor.w   \t1, \t0, \x2                   /* w4 = w1 ^ w3 */
    eor.w   \y0, \y0, \t1, ror #16          /* w5 = x4 ^ (w4 ror 16) */
    eor.w   \t0, \x2, \x2, lsr #16          /* w6 = w3 ^ (w3 lsr 16) */
    eor.w   \y1, \y1, \t0, ror #16          /* w7 = x5 ^ (w6 ror 16) */
    eor.w   \y2, \x3, \y2, ror #16          /* w8 = x3 ^ (x6 ror 16) */
    eor.w   \t0, \t1, \y2, ror #16          /* w9 = w4 ^ (w8 ror 16) */
    eor.w   \x2, \x2, \x1, lsl #16          /* w10 = w3 ^ (w2 lsl 16) */
    eor.w   \y2, \t0, \x2, ror #16          /* w11 = w9 ^ (w10 ror 16) */
    eors.n  \x2, \x0                        /* w12 = w10 ^ x0 */
    eor.w   \x0, \x2, \x2, lsl #16          /* w13 = w12 ^ (w12 lsl 16) */
    eor.w   \y3, \y3, \x0, ror #16          /* w14 = x7 ^ (w13 ror 16) */
.endm
