/* M0_TWO_LANE_FROM_TOWER: from the tower basis to the plain one. Two bit planes a word.
 * Generated from m0_two_lane_from_tower.slp by `allaes schedule m0_two_lane_from_tower.toml`. Do not edit.
 * 27 instructions: 27 gates, 0 copies, 0 loads, 0 stores; 27 cycles.
 * in:  x0 x1 x2 x3
 * out: x0 x1 x2 x3
 * r0 to r7 only: x0 x1 x2 x3 t0 t1 t2 t3. Destroys the flags.
 * Destroys its other registers, and M0_TWO_LANE_FROM_TOWER_SPILL bytes of stack from sp + spill. */
.equ M0_TWO_LANE_FROM_TOWER_SPILL, 0
.macro M0_TWO_LANE_FROM_TOWER x0, x1, x2, x3, t0, t1, t2, t3, spill=0
    rev     \t3, \x3                        /* w1 = lanes of x3, swapped */
    uxth    \t3, \t3                        /* w1 = low lane of w1 */
    eors    \t3, \x1                        /* w1 = w1 ^ x1 */
    rev     \t1, \x3                        /* w2 = lanes of x3, swapped */
    eors    \t1, \x3                        /* w2 = w2 ^ x3 */
    uxth    \t2, \x0                        /* w3 = low lane of x0 */
    rev     \t2, \t2                        /* w3 = lanes of w3, swapped */
    eors    \t2, \t3                        /* w3 = w3 ^ w1 */
    rev     \t2, \t2                        /* w4 = lanes of w3, swapped */
    eors    \t2, \x1                        /* w4 = w4 ^ x1 */
    uxth    \x3, \t2                        /* w5 = low lane of w4 */
    rev     \x3, \x3                        /* w5 = lanes of w5, swapped */
    eors    \x3, \x0                        /* w5 = w5 ^ x0 */
    rev     \x0, \x3                        /* w6 = lanes of w5, swapped */
    eors    \x0, \x1                        /* w6 = w6 ^ x1 */
    uxth    \x0, \x0                        /* w7 = low lane of w6 */
    rev     \x0, \x0                        /* w7 = lanes of w7, swapped */
    eors    \x0, \t1                        /* w7 = w7 ^ w2 */
    rev     \x1, \x2                        /* w8 = lanes of x2, swapped */
    uxth    \x1, \x1                        /* w8 = low lane of w8 */
    eors    \x1, \x2                        /* w8 = w8 ^ x2 */
    rev     \x2, \t3                        /* w9 = lanes of w1, swapped */
    eors    \x2, \x1                        /* w9 = w9 ^ w8 */
    rev     \x1, \x2                        /* w10 = lanes of w9, swapped */
    eors    \x1, \t1                        /* w10 = w10 ^ w2 */
    eors    \x3, \x1                        /* w11 = w5 ^ w10 */
    eors    \x1, \t2                        /* w12 = w10 ^ w4 */
.endm
