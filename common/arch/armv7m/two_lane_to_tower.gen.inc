/* TWO_LANE_TO_TOWER: from the plain basis to the tower one. Two bit planes a word.
 * Generated from two_lane_to_tower.slp by `allaes schedule two_lane_to_tower.toml`. Do not edit.
 * 12 instructions: 12 gates, 0 copies, 0 loads, 0 stores; 12 cycles.
 * in:  x0 x1 x2 x3
 * out: x0 x1 x2 x3
 * r0 to r7 only: x0 x1 x2 x3 t0 t1 t2 t3. Destroys the flags.
 * 44 bytes. Start it on a word boundary.
 * Destroys its other registers, and TWO_LANE_TO_TOWER_SPILL bytes of stack from sp + spill. */
.equ TWO_LANE_TO_TOWER_SPILL, 0
.macro TWO_LANE_TO_TOWER x0, x1, x2, x3, t0, t1, t2, t3, spill=0
    eor.w   \t3, \x2, \x0                   /* w1 = x2 ^ x0 */
    eor.w   \t2, \x1, \t3, ror #16          /* w2 = x1 ^ (w1 ror 16) */
    eor.w   \x3, \x3, \t2, ror #16          /* w3 = x3 ^ (w2 ror 16) */
    eor.w   \t1, \x3, \x2, ror #16          /* w4 = w3 ^ (x2 ror 16) */
    eor.w   \t0, \t1, \t2, lsr #16          /* w5 = w4 ^ (w2 lsr 16) */
    eor.w   \t2, \t0, \x3, ror #16          /* w6 = w5 ^ (w3 ror 16) */
    eor.w   \x3, \t2, \x1, ror #16          /* w7 = w6 ^ (x1 ror 16) */
    eor.w   \t3, \t1, \x3, lsr #16          /* w8 = w4 ^ (w7 lsr 16) */
    eors.n  \x0, \t0                        /* w9 = x0 ^ w5 */
    eor.w   \x2, \t2, \t2, lsr #16          /* w10 = w6 ^ (w6 lsr 16) */
    eor.w   \x1, \t3, \t0, lsl #16          /* w11 = w8 ^ (w5 lsl 16) */
    eors.n  \x3, \t3                        /* w12 = w7 ^ w8 */
.endm
