/* TUNED_INV_SBOX: INV_SBOX of inv_sbox.gen.inc, which credits the circuit.
 * Generated from tuned_inv_sbox.slp by `allaes schedule tuned_inv_sbox.toml`. Do not edit.
 * 120 instructions: 114 gates, 0 copies, 3 loads, 3 stores; 60 cycles on the M7; 120 cycles on the M33.
 * in:  x0 x1 x2 x3 x4 x5 x6 x7
 * out: x0 x1 x2 x3 x4 x5 x6 x7
 * Destroys its other registers, and TUNED_INV_SBOX_SPILL bytes of stack from sp + spill. */
.equ TUNED_INV_SBOX_SPILL, 12
.macro TUNED_INV_SBOX x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, t5, spill=0
    eor.w   \t1, \x6, \x5                   /* w1 = x6 ^ x5 */
    eor.w   \t0, \x3, \x7                   /* w2 = x3 ^ x7 */
    eor.w   \t3, \x1, \x2                   /* w3 = x1 ^ x2 */
    eor.w   \x3, \x3, \x2                   /* w4 = x3 ^ x2 */
    eor.w   \t5, \t0, \t1                   /* w5 = w2 ^ w1 */
    eor.w   \t2, \x6, \x3                   /* w6 = x6 ^ w4 */
    eor.w   \x2, \t2, \t3                   /* w7 = w6 ^ w3 */
    eor.w   \x6, \x0, \x6                   /* w8 = x0 ^ x6 */
    eor.w   \t4, \x7, \x6                   /* w9 = x7 ^ w8 */
    eor.w   \x7, \x3, \x1                   /* w10 = w4 ^ x1 */
    str.w   \t0, [sp, #\spill + 0]          /* store w2 */
    eor.w   \x6, \t3, \x6                   /* w11 = w3 ^ w8 */
    and.w   \t1, \t1, \x6                   /* w12 = w1 & w11 */
    bic.w   \x6, \t0, \t4                   /* w13 = w2 & ~w9 */
    and.w   \x1, \x7, \t5                   /* w14 = w10 & w5 */
    eor.w   \x7, \x4, \t3                   /* w15 = x4 ^ w3 */
    eor.w   \x1, \x6, \x1                   /* w16 = w13 ^ w14 */
    eor.w   \t4, \t4, \x7                   /* w17 = w9 ^ w15 */
    eor.w   \t3, \t4, \x1                   /* w18 = w17 ^ w16 */
    eor.w   \t1, \t1, \x6                   /* w19 = w12 ^ w13 */
    eor.w   \x1, \x0, \t1                   /* w20 = x0 ^ w19 */
    bic.w   \t1, \x2, \x3                   /* w21 = w7 & ~w4 */
    eor.w   \x6, \t5, \t2                   /* w22 = w5 ^ w6 */
    str.w   \t5, [sp, #\spill + 4]          /* store w5 */
    eor.w   \t0, \x5, \t0                   /* w23 = x5 ^ w2 */
    eor.w   \x3, \x4, \t1                   /* w24 = x4 ^ w21 */
    eor.w   \t1, \x1, \x3                   /* w25 = w20 ^ w24 */
    bic.w   \t5, \t4, \x5                   /* w26 = w17 & ~x5 */
    eor.w   \t5, \t5, \t3                   /* w27 = w26 ^ w18 */
    eor.w   \x5, \t2, \x5                   /* w28 = w6 ^ x5 */
    eor.w   \x0, \x0, \x5                   /* w29 = x0 ^ w28 */
    and.w   \x7, \x7, \t0                   /* w30 = w15 & w23 */
    eor.w   \x4, \x4, \t2                   /* w31 = x4 ^ w6 */
    eor.w   \t3, \x7, \t3                   /* w32 = w30 ^ w18 */
    eor.w   \x1, \x1, \t5                   /* w33 = w20 ^ w27 */
    orr.w   \x7, \x5, \x0                   /* w34 = w28 | w29 */
    eor.w   \t3, \x3, \t3                   /* w35 = w24 ^ w32 */
    bic.w   \x3, \x4, \x6                   /* w36 = w31 & ~w22 */
    eor.w   \x0, \x0, \t4                   /* w37 = w29 ^ w17 */
    eor.w   \x3, \t1, \x3                   /* w38 = w25 ^ w36 */
    eor.w   \x7, \t5, \x7                   /* w39 = w27 ^ w34 */
    orr.w   \t1, \x0, \t2                   /* w40 = w37 | w6 */
    eor.w   \t1, \x1, \t1                   /* w41 = w33 ^ w40 */
    eor.w   \x1, \x7, \x3                   /* w42 = w39 ^ w38 */
    and.w   \t5, \t3, \t1                   /* w43 = w35 & w41 */
    and.w   \x3, \x3, \t1                   /* w44 = w38 & w41 */
    eor.w   \x1, \x3, \x1                   /* w45 = w44 ^ w42 */
    orr.w   \x7, \x7, \x3                   /* w46 = w39 | w44 */
    and.w   \x3, \x3, \x1                   /* w47 = w44 & w45 */
    eor.w   \x7, \x7, \t5                   /* w48 = w46 ^ w43 */
    and.w   \t5, \x7, \x6                   /* w49 = w48 & w22 */
    eor.w   \x3, \x3, \t3                   /* w50 = w47 ^ w35 */
    eor.w   \t3, \x6, \t0                   /* w51 = w22 ^ w23 */
    bic.w   \x6, \x7, \x3                   /* w52 = w48 & ~w50 */
    eor.w   \x6, \x1, \x6                   /* w53 = w45 ^ w52 */
    and.w   \x1, \x1, \x7                   /* w54 = w45 & w48 */
    eor.w   \x1, \t1, \x1                   /* w55 = w41 ^ w54 */
    and.w   \t1, \x7, \x4                   /* w56 = w48 & w31 */
    and.w   \t0, \t0, \x1                   /* w57 = w23 & w55 */
    eor.w   \x7, \x1, \x7                   /* w58 = w55 ^ w48 */
    and.w   \t3, \t3, \x7                   /* w59 = w51 & w58 */
    eor.w   \t5, \t0, \t5                   /* w60 = w57 ^ w49 */
    eor.w   \t3, \t0, \t3                   /* w61 = w57 ^ w59 */
    str.w   \t3, [sp, #\spill + 8]          /* store w61 */
    and.w   \t3, \x6, \x1                   /* w62 = w53 & w55 */
    eor.w   \t0, \t2, \x5                   /* w63 = w6 ^ w28 */
    and.w   \t0, \x6, \t0                   /* w64 = w53 & w63 */
    eor.w   \x3, \x3, \t3                   /* w65 = w50 ^ w62 */
    eor.w   \t3, \x0, \t4                   /* w66 = w37 ^ w17 */
    and.w   \x0, \x3, \x0                   /* w67 = w65 & w37 */
    and.w   \t2, \x3, \t2                   /* w68 = w65 & w6 */
    eor.w   \x3, \x6, \x3                   /* w69 = w53 ^ w65 */
    eor.w   \t2, \t0, \t2                   /* w70 = w64 ^ w68 */
    and.w   \x5, \x5, \x3                   /* w71 = w28 & w69 */
    eor.w   \x5, \t0, \x5                   /* w72 = w64 ^ w71 */
    eor.w   \t0, \t1, \x0                   /* w73 = w56 ^ w67 */
    eor.w   \x0, \x2, \t3                   /* w74 = w7 ^ w66 */
    and.w   \t3, \x3, \t3                   /* w75 = w69 & w66 */
    eor.w   \x3, \x3, \x7                   /* w76 = w69 ^ w58 */
    eor.w   \x4, \x4, \x2                   /* w77 = w31 ^ w7 */
    and.w   \x2, \x7, \x2                   /* w78 = w58 & w7 */
    and.w   \x7, \x3, \x0                   /* w79 = w76 & w74 */
    eor.w   \t1, \t1, \x7                   /* w80 = w56 ^ w79 */
    and.w   \x7, \t4, \x6                   /* w81 = w17 & w53 */
    eor.w   \t4, \x4, \t4                   /* w82 = w77 ^ w17 */
    eor.w   \x7, \t0, \x7                   /* w83 = w73 ^ w81 */
    eor.w   \t0, \t0, \x2                   /* w84 = w73 ^ w78 */
    eor.w   \x6, \x1, \x6                   /* w85 = w55 ^ w53 */
    and.w   \x1, \x4, \x1                   /* w86 = w77 & w55 */
    eor.w   \t3, \t3, \t0                   /* w87 = w75 ^ w84 */
    eor.w   \t0, \x6, \x3                   /* w88 = w85 ^ w76 */
    and.w   \x4, \x6, \t4                   /* w89 = w85 & w82 */
    eor.w   \x4, \x2, \x4                   /* w90 = w78 ^ w89 */
    ldr.w   \x2, [sp, #\spill + 0]          /* load w2 */
    eor.w   \t2, \t2, \t3                   /* w91 = w70 ^ w87 */
    eor.w   \t4, \t4, \x0                   /* w92 = w82 ^ w74 */
    eor.w   \x4, \t1, \x4                   /* w93 = w80 ^ w90 */
    ldr.w   \x0, [sp, #\spill + 4]          /* load w5 */
    eor.w   \t3, \x4, \t3                   /* w94 = w93 ^ w87 */
    and.w   \t4, \t4, \t0                   /* w95 = w92 & w88 */
    and.w   \x6, \x2, \x6                   /* w96 = w2 & w85 */
    and.w   \t0, \x0, \t0                   /* w97 = w5 & w88 */
    eor.w   \t1, \x7, \t1                   /* w98 = w83 ^ w80 */
    eor.w   \t2, \t2, \t0                   /* w99 = w91 ^ w97 */
    eor.w   \x7, \x1, \x7                   /* w100 = w86 ^ w83 */
    eor.w   \t5, \t2, \t5                   /* w101 = w99 ^ w60 */
    eor.w   \x1, \x6, \t5                   /* w102 = w96 ^ w101 */
    ldr.w   \x6, [sp, #\spill + 8]          /* load w61 */
    eor.w   \x0, \x2, \x0                   /* w103 = w2 ^ w5 */
    eor.w   \t5, \t0, \t5                   /* w104 = w97 ^ w101 */
    eor.w   \t1, \t4, \t1                   /* w105 = w95 ^ w98 */
    and.w   \x0, \x3, \x0                   /* w106 = w76 & w103 */
    eor.w   \x2, \x0, \t2                   /* w107 = w106 ^ w99 */
    eor.w   \x0, \x6, \x5                   /* w108 = w61 ^ w72 */
    eor.w   \x3, \x5, \x1                   /* w109 = w72 ^ w102 */
    eor.w   \x5, \x2, \x7                   /* w110 = w107 ^ w100 */
    eor.w   \x7, \x5, \t1                   /* w111 = w110 ^ w105 */
    eor.w   \t2, \t5, \t1                   /* w112 = w104 ^ w105 */
    eor.w   \x1, \t3, \t2                   /* w113 = w94 ^ w112 */
    eor.w   \x6, \t2, \x0                   /* w114 = w112 ^ w108 */
.endm
