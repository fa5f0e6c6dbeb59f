/* M0_TWO_LANE_ADD_TIMES2: x = 2x + y, in the tower basis. Two bit planes a word.
 * Generated from m0_two_lane_add_times2.slp by `allaes schedule m0_two_lane_add_times2.toml`. Do not edit.
 * 26 instructions: 20 gates, 6 copies, 0 loads, 0 stores; 26 cycles.
 * in:  x0 x1 x2 x3 y0 y1 y2 y3
 * out: x0 x1 x2 x3
 * r0 to r7 only: x0 x1 x2 x3 t0 t1 t2 t3. Destroys the flags.
 * Destroys its other registers, and M0_TWO_LANE_ADD_TIMES2_SPILL bytes of stack from sp + spill. */
.equ M0_TWO_LANE_ADD_TIMES2_SPILL, 0
.macro M0_TWO_LANE_ADD_TIMES2 x0, x1, x2, x3, t0, t1, t2, t3, y0, y1, y2, y3, spill=0
    mov     \t2, \x1                        /* copy x1 */
    eors    \t2, \x0                        /* w0 = x1 ^ x0 */
    rev     \t3, \x0                        /* w1 = lanes of x0, swapped */
    uxth    \t3, \t3                        /* w1 = low lane of w1 */
    eors    \t3, \t2                        /* w1 = w1 ^ w0 */
    rev     \x3, \x3                        /* w2 = lanes of x3, swapped */
    eors    \x3, \t3                        /* w2 = w2 ^ w1 */
    mov     \t1, \x0                        /* copy x0 */
    eors    \t1, \x3                        /* w3 = x0 ^ w2 */
    mov     \t0, \y0                        /* copy x4 */
    rev     \x0, \t1                        /* w4 = lanes of w3, swapped */
    eors    \x0, \t0                        /* w4 = w4 ^ x4 */
    eors    \x0, \x1                        /* w5 = w4 ^ x1 */
    rev     \x1, \t2                        /* w6 = lanes of w0, swapped */
    uxth    \x1, \x1                        /* w6 = low lane of w6 */
    eors    \x1, \x3                        /* w6 = w6 ^ w2 */
    rev     \x3, \x1                        /* w7 = lanes of w6, swapped */
    eors    \x3, \x2                        /* w7 = w7 ^ x2 */
    mov     \x1, \y1                        /* copy x5 */
    eors    \x1, \x3                        /* w8 = x5 ^ w7 */
    eors    \x1, \t2                        /* w9 = w8 ^ w0 */
    mov     \t2, \y2                        /* copy x6 */
    rev     \x2, \t1                        /* w10 = lanes of w3, swapped */
    eors    \x2, \t2                        /* w10 = w10 ^ x6 */
    mov     \t2, \y3                        /* copy x7 */
    eors    \x3, \t2                        /* w11 = w7 ^ x7 */
.endm
