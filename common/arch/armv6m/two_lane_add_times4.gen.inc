/* M0_TWO_LANE_ADD_TIMES4: x = 4x + y, in the tower basis. Two bit planes a word.
 * Generated from m0_two_lane_add_times4.slp by `allaes schedule m0_two_lane_add_times4.toml`. Do not edit.
 * 35 instructions: 29 gates, 6 copies, 0 loads, 0 stores; 35 cycles.
 * in:  x0 x1 x2 x3 y0 y1 y2 y3
 * out: x0 x1 x2 x3
 * r0 to r7 only: x0 x1 x2 x3 t0 t1 t2 t3. Destroys the flags.
 * Destroys its other registers, and M0_TWO_LANE_ADD_TIMES4_SPILL bytes of stack from sp + spill. */
.equ M0_TWO_LANE_ADD_TIMES4_SPILL, 0
.macro M0_TWO_LANE_ADD_TIMES4 x0, x1, x2, x3, t0, t1, t2, t3, y0, y1, y2, y3, spill=0
    mov     \t3, \y0                        /* copy x4 */
    mov     \t2, \y2                        /* copy x6 */
    rev     \t0, \t2                        /* w8 = lanes of x6, swapped */
    eors    \t0, \x3                        /* w8 = w8 ^ x3 */
    eors    \x3, \x0                        /* w0 = x3 ^ x0 */
    eors    \x3, \x1                        /* w1 = w0 ^ x1 */
    rev     \t1, \x3                        /* w2 = lanes of w1, swapped */
    uxth    \t1, \t1                        /* w2 = low lane of w2 */
    eors    \t1, \x1                        /* w2 = w2 ^ x1 */
    eors    \x2, \t1                        /* w3 = x2 ^ w2 */
    eors    \x3, \x2                        /* w4 = w1 ^ w3 */
    uxth    \t2, \t1                        /* w10 = low lane of w2 */
    rev     \t2, \t2                        /* w10 = lanes of w10, swapped */
    eors    \t2, \x2                        /* w10 = w10 ^ w3 */
    eors    \x0, \t2                        /* w12 = x0 ^ w10 */
    rev     \t0, \t0                        /* w9 = lanes of w8, swapped */
    eors    \t0, \x3                        /* w9 = w9 ^ w4 */
    rev     \t2, \t2                        /* w11 = lanes of w10, swapped */
    eors    \t2, \t0                        /* w11 = w11 ^ w9 */
    mov     \t0, \y1                        /* copy x5 */
    rev     \x1, \x2                        /* w6 = lanes of w3, swapped */
    uxth    \x1, \x1                        /* w6 = low lane of w6 */
    eors    \x1, \x2                        /* w6 = w6 ^ w3 */
    mov     \x2, \y3                        /* copy x7 */
    rev     \x1, \x1                        /* w7 = lanes of w6, swapped */
    eors    \x1, \t0                        /* w7 = w7 ^ x5 */
    uxth    \t0, \x0                        /* w13 = low lane of w12 */
    rev     \t0, \t0                        /* w13 = lanes of w13, swapped */
    eors    \t0, \x0                        /* w13 = w13 ^ w12 */
    rev     \t0, \t0                        /* w14 = lanes of w13, swapped */
    eors    \t0, \x2                        /* w14 = w14 ^ x7 */
    rev     \x0, \x3                        /* w5 = lanes of w4, swapped */
    eors    \x0, \t3                        /* w5 = w5 ^ x4 */
    mov     \x2, \t2                        /* copy w11 */
    mov     \x3, \t0                        /* copy w14 */
.endm
