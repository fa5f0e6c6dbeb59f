/* TWO_LANE_ADD_TIMES2: y += 2x, in the tower basis. Two bit planes a word.
 * Generated from two_lane_add_times2.slp by `allaes schedule two_lane_add_times2.toml`. Do not edit.
 * 12 instructions: 12 gates, 0 copies, 0 loads, 0 stores; 12 cycles.
 * in:  x0 x1 x2 x3 y0 y1 y2 y3
 * out: y0 y1 y2 y3
 * r0 to r7 only: x0 x1 x2 x3 y0 y1 y2 y3. Destroys the flags.
 * 40 bytes. Start it on a word boundary.
 * Destroys its other registers, and TWO_LANE_ADD_TIMES2_SPILL bytes of stack from sp + spill. */
.equ TWO_LANE_ADD_TIMES2_SPILL, 0
.macro TWO_LANE_ADD_TIMES2 x0, x1, x2, x3, y0, y1, y2, y3, t0, t1, spill=0
    eor.w   \t0, \x1, \x0                   /* w0 = x1 ^ x0 */
    eor.w   \t1, \t0, \x0, lsr #16          /* w1 = w0 ^ (x0 lsr 16) */
    eor.w   \x3, \t1, \x3, ror #16          /* w2 = w1 ^ (x3 ror 16) */
    eors.n  \x0, \x3                        /* w3 = x0 ^ w2 */
    eor.w   \y0, \y0, \x0, ror #16          /* w4 = x4 ^ (w3 ror 16) */
    eors.n  \y0, \x1                        /* w5 = w4 ^ x1 */
    eor.w   \x1, \x3, \t0, lsr #16          /* w6 = w2 ^ (w0 lsr 16) */
    eor.w   \x1, \x2, \x1, ror #16          /* w7 = x2 ^ (w6 ror 16) */
    eors.n  \y1, \x1                        /* w8 = x5 ^ w7 */
    eor.w   \y1, \y1, \t0                   /* w9 = w8 ^ w0 */
    eor.w   \y2, \y2, \x0, ror #16          /* w10 = x6 ^ (w3 ror 16) */
    eors.n  \y3, \x1                        /* w11 = x7 ^ w7 */
.endm
