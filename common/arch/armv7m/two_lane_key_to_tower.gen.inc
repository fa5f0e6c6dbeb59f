/* TWO_LANE_KEY_TO_TOWER: to the tower basis from a round key's, whose halves hold neighbouring bits.
 * Generated from two_lane_key_to_tower.slp by `allaes schedule two_lane_key_to_tower.toml`. Do not edit.
 * 11 instructions: 11 gates, 0 copies, 0 loads, 0 stores; 11 cycles.
 * in:  x0 x1 x2 x3
 * out: x0 x1 x2 x3
 * Destroys its other registers, and TWO_LANE_KEY_TO_TOWER_SPILL bytes of stack from sp + spill. */
.equ TWO_LANE_KEY_TO_TOWER_SPILL, 0
.macro TWO_LANE_KEY_TO_TOWER x0, x1, x2, x3, t0, t1, t2, spill=0
    eor.w   \t0, \x0, \x2, ror #16          /* w1 = x0 ^ (x2 ror 16) */
    eor.w   \t2, \t0, \x1, lsr #16          /* w2 = w1 ^ (x1 lsr 16) */
    eor.w   \t1, \t2, \x0, lsl #16          /* w3 = w2 ^ (x0 lsl 16) */
    eor.w   \x0, \x3, \x3, lsl #16          /* w4 = x3 ^ (x3 lsl 16) */
    eor.w   \x0, \x0, \t0                   /* w5 = w4 ^ w1 */
    eor.w   \x1, \x0, \x1, ror #16          /* w6 = w5 ^ (x1 ror 16) */
    eor.w   \x3, \t2, \t1, ror #16          /* w7 = w2 ^ (w3 ror 16) */
    eor.w   \x2, \x1, \x2, ror #16          /* w8 = w6 ^ (x2 ror 16) */
    eor.w   \x2, \x2, \t2, lsl #16          /* w9 = w8 ^ (w2 lsl 16) */
    eor.w   \t0, \x2, \t2                   /* w10 = w9 ^ w2 */
    eor.w   \x1, \x1, \t0, ror #16          /* w11 = w6 ^ (w10 ror 16) */
.endm
