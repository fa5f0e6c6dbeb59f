/* M0_TWO_LANE_TO_TOWER: from the plain basis to the tower one. Two bit planes a word.
 * Generated from m0_two_lane_to_tower.slp by `allaes schedule m0_two_lane_to_tower.toml`. Do not edit.
 * 26 instructions: 25 gates, 1 copies, 0 loads, 0 stores; 26 cycles.
 * in:  x0 x1 x2 x3
 * out: x0 x1 x2 x3
 * r0 to r7 only: x0 x1 x2 x3 t0 t1 t2 t3. Destroys the flags.
 * Destroys its other registers, and M0_TWO_LANE_TO_TOWER_SPILL bytes of stack from sp + spill. */
.equ M0_TWO_LANE_TO_TOWER_SPILL, 0
.macro M0_TWO_LANE_TO_TOWER x0, x1, x2, x3, t0, t1, t2, t3, spill=0
    eors    \x3, \x1                        /* w1 = x3 ^ x1 */
    rev     \t1, \x2                        /* w2 = lanes of x2, swapped */
    eors    \t1, \x1                        /* w2 = w2 ^ x1 */
    rev     \x2, \x0                        /* w3 = lanes of x0, swapped */
    eors    \x2, \t1                        /* w3 = w3 ^ w2 */
    uxth    \t3, \x2                        /* w4 = low lane of w3 */
    rev     \t3, \t3                        /* w4 = lanes of w4, swapped */
    eors    \t3, \x3                        /* w4 = w4 ^ w1 */
    eors    \t3, \t1                        /* w5 = w4 ^ w2 */
    rev     \t2, \x3                        /* w6 = lanes of w1, swapped */
    eors    \t2, \t3                        /* w6 = w6 ^ w5 */
    rev     \x3, \t2                        /* w7 = lanes of w6, swapped */
    uxth    \x3, \x3                        /* w7 = low lane of w7 */
    eors    \x3, \t3                        /* w7 = w7 ^ w5 */
    eors    \x0, \t3                        /* w8 = x0 ^ w5 */
    uxth    \t0, \t3                        /* w9 = low lane of w5 */
    rev     \t0, \t0                        /* w9 = lanes of w9, swapped */
    eors    \t0, \x3                        /* w9 = w9 ^ w7 */
    eors    \x2, \t2                        /* w10 = w3 ^ w6 */
    eors    \x3, \x2                        /* w11 = w7 ^ w10 */
    rev     \t3, \x1                        /* w12 = lanes of x1, swapped */
    eors    \t3, \x2                        /* w12 = w12 ^ w10 */
    rev     \x2, \t3                        /* w13 = lanes of w12, swapped */
    uxth    \x2, \x2                        /* w13 = low lane of w13 */
    eors    \x2, \t3                        /* w13 = w13 ^ w12 */
    mov     \x1, \t0                        /* copy w9 */
.endm
