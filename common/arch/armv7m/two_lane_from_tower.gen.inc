/* TWO_LANE_FROM_TOWER: from the tower basis to the plain one. Two bit planes a word.
 * Generated from two_lane_from_tower.slp by `allaes schedule two_lane_from_tower.toml`. Do not edit.
 * 12 instructions: 12 gates, 0 copies, 0 loads, 0 stores; 12 cycles.
 * in:  x0 x1 x2 x3
 * out: x0 x1 x2 x3
 * r0 to r7 only: x0 x1 x2 x3 t0 t1 t2 t3. Destroys the flags.
 * 48 bytes. Start it on a word boundary.
 * Destroys its other registers, and TWO_LANE_FROM_TOWER_SPILL bytes of stack from sp + spill. */
.equ TWO_LANE_FROM_TOWER_SPILL, 0
.macro TWO_LANE_FROM_TOWER x0, x1, x2, x3, t0, t1, t2, t3, spill=0
    eor.w   \t3, \x3, \x3, ror #16          /* w0 = x3 ^ (x3 ror 16) */
    eor.w   \t0, \x1, \x3, lsr #16          /* w1 = x1 ^ (x3 lsr 16) */
    eor.w   \x3, \t0, \x0, lsl #16          /* w2 = w1 ^ (x0 lsl 16) */
    eor.w   \t2, \x1, \x3, ror #16          /* w3 = x1 ^ (w2 ror 16) */
    eor.w   \t1, \x0, \t2, lsl #16          /* w4 = x0 ^ (w3 lsl 16) */
    eor.w   \x1, \x1, \t1, lsr #16          /* w5 = x1 ^ (w4 lsr 16) */
    eor.w   \x0, \t3, \x1, lsl #16          /* w6 = w0 ^ (w5 lsl 16) */
    eor.w   \x3, \x2, \t0, ror #16          /* w7 = x2 ^ (w1 ror 16) */
    eor.w   \x2, \x3, \x2, lsr #16          /* w8 = w7 ^ (x2 lsr 16) */
    eor.w   \t3, \t3, \x2                   /* w9 = w0 ^ w8 */
    eor.w   \x1, \t2, \t3, ror #16          /* w10 = w3 ^ (w9 ror 16) */
    eor.w   \x3, \t1, \t3, ror #16          /* w11 = w4 ^ (w9 ror 16) */
.endm
