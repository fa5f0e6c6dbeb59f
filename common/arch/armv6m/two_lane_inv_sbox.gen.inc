/* M0_TWO_LANE_INV_SBOX: x = S^-1(x ^ 0x63), from the tower basis to the tower basis. Two bit planes a word.
 * Generated from m0_two_lane_inv_sbox.slp by `allaes schedule m0_two_lane_inv_sbox.toml`. Do not edit.
 * 96 instructions: 88 gates, 8 copies, 0 loads, 0 stores; 96 cycles.
 * in:  x0 x1 x2 x3
 * out: x0 x1 x2 x3
 * r0 to r7 only: x0 x1 x2 x3 t0 t1 t2 t3. Destroys the flags.
 * Destroys its other registers, and M0_TWO_LANE_INV_SBOX_SPILL bytes of stack from sp + spill. */
.equ M0_TWO_LANE_INV_SBOX_SPILL, 0
.macro M0_TWO_LANE_INV_SBOX x0, x1, x2, x3, t0, t1, t2, t3, y0, y1, y2, y3, spill=0
    uxth    \t0, \x0                        /* w1 = low lane of x0 */
    rev     \t0, \t0                        /* w1 = lanes of w1, swapped */
    eors    \t0, \x3                        /* w1 = w1 ^ x3 */
    rev     \t3, \x3                        /* w2 = lanes of x3, swapped */
    uxth    \t3, \t3                        /* w2 = low lane of w2 */
    eors    \t3, \x0                        /* w2 = w2 ^ x0 */
    uxth    \t1, \x2                        /* w3 = low lane of x2 */
    rev     \t1, \t1                        /* w3 = lanes of w3, swapped */
    eors    \t1, \t3                        /* w3 = w3 ^ w2 */
    eors    \x3, \t1                        /* w4 = x3 ^ w3 */
    mov     \y1, \x3                        /* copy w4 */
    eors    \t0, \x2                        /* w5 = w1 ^ x2 */
    eors    \t3, \t0                        /* w6 = w2 ^ w5 */
    mov     \x0, \t3                        /* copy w6 */
    eors    \x0, \t1                        /* w7 = w6 ^ w3 */
    rev     \x2, \t3                        /* w8 = lanes of w6, swapped */
    mvns    \x2, \x2                        /* w8 = ~w8 */
    ands    \x2, \x3                        /* w8 = w8 & w4 */
    mov     \y0, \t3                        /* copy w6 */
    bics    \t3, \x3                        /* w9 = w6 & ~w4 */
    mov     \y3, \x0                        /* copy w7 */
    eors    \x1, \t0                        /* w10 = x1 ^ w5 */
    rev     \t0, \x1                        /* w11 = lanes of w10, swapped */
    uxth    \t0, \t0                        /* w11 = low lane of w11 */
    eors    \t0, \x2                        /* w11 = w11 ^ w8 */
    eors    \x3, \x1                        /* w12 = w4 ^ w10 */
    rev     \t0, \t0                        /* w13 = lanes of w11, swapped */
    eors    \t0, \x2                        /* w13 = w13 ^ w8 */
    rev     \x2, \x0                        /* w14 = lanes of w7, swapped */
    mvns    \x2, \x2                        /* w14 = ~w14 */
    ands    \x2, \x1                        /* w14 = w14 & w10 */
    orrs    \x0, \x1                        /* w15 = w7 | w10 */
    eors    \x0, \t0                        /* w16 = w15 ^ w13 */
    mov     \t0, \t1                        /* copy w3 */
    bics    \t0, \x3                        /* w17 = w3 & ~w12 */
    eors    \t0, \x0                        /* w18 = w17 ^ w16 */
    eors    \t0, \x2                        /* w19 = w18 ^ w14 */
    rev     \t0, \t0                        /* w20 = lanes of w19, swapped */
    eors    \t0, \x2                        /* w20 = w20 ^ w14 */
    rev     \x2, \t1                        /* w21 = lanes of w3, swapped */
    mvns    \x2, \x2                        /* w21 = ~w21 */
    ands    \x2, \x3                        /* w21 = w21 & w12 */
    eors    \x0, \x2                        /* w22 = w16 ^ w21 */
    eors    \x0, \t3                        /* w23 = w22 ^ w9 */
    rev     \t3, \x0                        /* w24 = lanes of w23, swapped */
    eors    \t3, \x2                        /* w24 = w24 ^ w21 */
    uxth    \x0, \x3                        /* w25 = low lane of w12 */
    rev     \x0, \x0                        /* w25 = lanes of w25, swapped */
    eors    \x0, \t3                        /* w25 = w25 ^ w24 */
    rev     \t2, \x0                        /* w26 = lanes of w25, swapped */
    ands    \t2, \t0                        /* w26 = w26 & w20 */
    eors    \x0, \t0                        /* w27 = w25 ^ w20 */
    rev     \t3, \x0                        /* w28 = lanes of w27, swapped */
    eors    \t3, \t2                        /* w28 = w28 ^ w26 */
    ands    \t3, \x0                        /* w29 = w28 & w27 */
    eors    \t0, \t3                        /* w30 = w20 ^ w29 */
    ands    \t3, \t0                        /* w31 = w29 & w30 */
    orrs    \t2, \x0                        /* w32 = w26 | w27 */
    bics    \t2, \t3                        /* w33 = w32 & ~w31 */
    rev     \t3, \t2                        /* w34 = lanes of w33, swapped */
    eors    \t3, \t2                        /* w34 = w34 ^ w33 */
    rev     \x0, \x3                        /* w35 = lanes of w12, swapped */
    ands    \x0, \t3                        /* w35 = w35 & w34 */
    ands    \x3, \t0                        /* w36 = w12 & w30 */
    eors    \x0, \x3                        /* w37 = w35 ^ w36 */
    rev     \x2, \t0                        /* w38 = lanes of w30, swapped */
    eors    \x2, \t0                        /* w38 = w38 ^ w30 */
    rev     \x3, \t1                        /* w39 = lanes of w3, swapped */
    ands    \x3, \t3                        /* w39 = w39 & w34 */
    ands    \t1, \t0                        /* w40 = w3 & w30 */
    eors    \t1, \x3                        /* w41 = w40 ^ w39 */
    rev     \x3, \x1                        /* w42 = lanes of w10, swapped */
    ands    \x3, \x2                        /* w42 = w42 & w38 */
    eors    \t0, \t2                        /* w43 = w30 ^ w33 */
    ands    \x1, \t0                        /* w44 = w10 & w43 */
    eors    \x3, \x1                        /* w45 = w42 ^ w44 */
    mov     \x1, \y3                        /* copy w7 */
    ands    \t0, \x1                        /* w46 = w43 & w7 */
    ands    \x1, \x2                        /* w47 = w7 & w38 */
    rev     \x1, \x1                        /* w48 = lanes of w47, swapped */
    eors    \x1, \t0                        /* w48 = w48 ^ w46 */
    mov     \t0, \y1                        /* copy w4 */
    eors    \t3, \x2                        /* w49 = w34 ^ w38 */
    rev     \x2, \t0                        /* w50 = lanes of w4, swapped */
    ands    \x2, \t3                        /* w50 = w50 & w49 */
    ands    \t0, \t2                        /* w51 = w4 & w33 */
    eors    \x3, \x0                        /* w52 = w45 ^ w37 */
    eors    \x0, \t0                        /* w53 = w37 ^ w51 */
    eors    \x2, \x0                        /* w54 = w50 ^ w53 */
    eors    \x1, \t1                        /* w55 = w48 ^ w41 */
    mov     \x0, \y0                        /* copy w6 */
    ands    \t2, \x0                        /* w56 = w33 & w6 */
    eors    \t1, \t2                        /* w57 = w41 ^ w56 */
    ands    \x0, \t3                        /* w58 = w6 & w49 */
    rev     \x0, \x0                        /* w59 = lanes of w58, swapped */
    eors    \x0, \t1                        /* w59 = w59 ^ w57 */
.endm
