/* M0_TWO_LANE_SBOX: x = S(x) ^ 0x63, from the tower basis to the tower basis. Two bit planes a word.
 * Generated from m0_two_lane_sbox.slp by `allaes schedule m0_two_lane_sbox.toml`. Do not edit.
 * 98 instructions: 91 gates, 7 copies, 0 loads, 0 stores; 98 cycles.
 * in:  x0 x1 x2 x3
 * out: x0 x1 x2 x3
 * r0 to r7 only: x0 x1 x2 x3 t0 t1 t2 t3. Destroys the flags.
 * Destroys its other registers, and M0_TWO_LANE_SBOX_SPILL bytes of stack from sp + spill. */
.equ M0_TWO_LANE_SBOX_SPILL, 0
.macro M0_TWO_LANE_SBOX x0, x1, x2, x3, t0, t1, t2, t3, y0, y1, y2, y3, spill=0
    rev     \t3, \x0                        /* w1 = lanes of x0, swapped */
    mvns    \t3, \t3                        /* w1 = ~w1 */
    ands    \t3, \x2                        /* w1 = w1 & x2 */
    rev     \t2, \x1                        /* w2 = lanes of x1, swapped */
    mvns    \t2, \t2                        /* w2 = ~w2 */
    ands    \t2, \x3                        /* w2 = w2 & x3 */
    eors    \t2, \t3                        /* w3 = w2 ^ w1 */
    uxth    \t0, \x3                        /* w4 = low lane of x3 */
    rev     \t0, \t0                        /* w4 = lanes of w4, swapped */
    eors    \t0, \t2                        /* w4 = w4 ^ w3 */
    rev     \t0, \t0                        /* w5 = lanes of w4, swapped */
    eors    \t0, \t2                        /* w5 = w5 ^ w3 */
    mov     \t1, \x1                        /* copy x1 */
    eors    \t1, \x0                        /* w6 = x1 ^ x0 */
    mov     \y1, \x3                        /* copy x3 */
    mov     \y0, \x1                        /* copy x1 */
    bics    \x1, \x3                        /* w7 = x1 & ~x3 */
    eors    \x3, \x2                        /* w8 = x3 ^ x2 */
    eors    \t3, \x3                        /* w9 = w1 ^ w8 */
    rev     \t2, \t1                        /* w10 = lanes of w6, swapped */
    ands    \t2, \x3                        /* w10 = w10 & w8 */
    eors    \t3, \t2                        /* w11 = w9 ^ w10 */
    mov     \t2, \t1                        /* copy w6 */
    bics    \t2, \x3                        /* w12 = w6 & ~w8 */
    eors    \t0, \t2                        /* w13 = w5 ^ w12 */
    mov     \t2, \x2                        /* copy x2 */
    orrs    \t2, \x0                        /* w14 = x2 | x0 */
    eors    \x1, \t0                        /* w15 = w7 ^ w13 */
    eors    \t2, \t3                        /* w16 = w14 ^ w11 */
    eors    \t0, \t2                        /* w17 = w13 ^ w16 */
    rev     \t2, \x2                        /* w18 = lanes of x2, swapped */
    uxth    \t2, \t2                        /* w18 = low lane of w18 */
    eors    \t2, \t3                        /* w18 = w18 ^ w11 */
    rev     \t0, \t0                        /* w19 = lanes of w17, swapped */
    eors    \t0, \t2                        /* w19 = w19 ^ w18 */
    rev     \t3, \t0                        /* w20 = lanes of w19, swapped */
    mvns    \t3, \t3                        /* w20 = ~w20 */
    ands    \t3, \t0                        /* w20 = w20 & w19 */
    rev     \t2, \x1                        /* w21 = lanes of w15, swapped */
    eors    \t2, \t3                        /* w21 = w21 ^ w20 */
    bics    \x1, \t2                        /* w22 = w15 & ~w21 */
    rev     \x1, \x1                        /* w23 = lanes of w22, swapped */
    eors    \x1, \t0                        /* w23 = w23 ^ w19 */
    ands    \t0, \x1                        /* w24 = w19 & w23 */
    eors    \t2, \x1                        /* w25 = w21 ^ w23 */
    eors    \t2, \t0                        /* w26 = w25 ^ w24 */
    orrs    \t3, \t2                        /* w27 = w20 | w26 */
    rev     \t2, \x1                        /* w28 = lanes of w23, swapped */
    eors    \t2, \x1                        /* w28 = w28 ^ w23 */
    rev     \t0, \x0                        /* w29 = lanes of x0, swapped */
    ands    \t0, \t2                        /* w29 = w29 & w28 */
    ands    \x0, \t3                        /* w30 = x0 & w27 */
    eors    \x0, \t0                        /* w31 = w30 ^ w29 */
    rev     \t0, \x2                        /* w32 = lanes of x2, swapped */
    ands    \t0, \t2                        /* w32 = w32 & w28 */
    ands    \x2, \t3                        /* w33 = x2 & w27 */
    rev     \t2, \t3                        /* w34 = lanes of w27, swapped */
    eors    \t2, \t3                        /* w34 = w34 ^ w27 */
    eors    \t0, \x2                        /* w35 = w32 ^ w33 */
    eors    \t3, \x1                        /* w36 = w27 ^ w23 */
    rev     \x2, \x3                        /* w37 = lanes of w8, swapped */
    ands    \x2, \t2                        /* w37 = w37 & w34 */
    ands    \x3, \t3                        /* w38 = w8 & w36 */
    eors    \x3, \x0                        /* w39 = w38 ^ w31 */
    eors    \x3, \x2                        /* w40 = w39 ^ w37 */
    rev     \x2, \t1                        /* w41 = lanes of w6, swapped */
    ands    \x2, \t2                        /* w41 = w41 & w34 */
    ands    \t1, \t3                        /* w42 = w6 & w36 */
    eors    \x3, \t0                        /* w43 = w40 ^ w35 */
    eors    \x2, \x3                        /* w44 = w41 ^ w43 */
    eors    \t1, \x2                        /* w45 = w42 ^ w44 */
    mov     \x2, \y0                        /* copy x1 */
    rev     \t2, \t3                        /* w46 = lanes of w36, swapped */
    eors    \t2, \t3                        /* w46 = w46 ^ w36 */
    rev     \t3, \x2                        /* w47 = lanes of x1, swapped */
    ands    \t3, \t2                        /* w47 = w47 & w46 */
    ands    \x2, \x1                        /* w48 = x1 & w23 */
    eors    \t3, \x2                        /* w49 = w47 ^ w48 */
    uxth    \x2, \t1                        /* w50 = low lane of w45 */
    rev     \x2, \x2                        /* w50 = lanes of w50, swapped */
    eors    \x2, \t3                        /* w50 = w50 ^ w49 */
    eors    \x2, \x0                        /* w51 = w50 ^ w31 */
    eors    \x3, \t3                        /* w52 = w43 ^ w49 */
    mov     \t3, \y1                        /* copy x3 */
    ands    \x1, \t3                        /* w53 = w23 & x3 */
    eors    \x2, \t1                        /* w54 = w51 ^ w45 */
    rev     \x0, \x3                        /* w55 = lanes of w52, swapped */
    uxth    \x0, \x0                        /* w55 = low lane of w55 */
    eors    \x0, \x2                        /* w55 = w55 ^ w54 */
    ands    \t2, \t3                        /* w56 = w46 & x3 */
    rev     \t3, \t2                        /* w57 = lanes of w56, swapped */
    eors    \t3, \t0                        /* w57 = w57 ^ w35 */
    eors    \x1, \t3                        /* w58 = w53 ^ w57 */
    eors    \x1, \x2                        /* w59 = w58 ^ w54 */
    uxth    \x2, \x0                        /* w60 = low lane of w55 */
    rev     \x2, \x2                        /* w60 = lanes of w60, swapped */
    eors    \x2, \t1                        /* w60 = w60 ^ w45 */
    eors    \x0, \t1                        /* w61 = w55 ^ w45 */
.endm
