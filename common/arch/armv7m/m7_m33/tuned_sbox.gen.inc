/* TUNED_SBOX: SBOX of sbox.gen.inc, which credits the circuit.
 * Generated from tuned_sbox.slp by `allaes schedule tuned_sbox.toml`. Do not edit.
 * 115 instructions: 109 gates, 0 copies, 3 loads, 3 stores; 57.5 cycles on the M7; 115 cycles on the M33.
 * in:  x0 x1 x2 x3 x4 x5 x6 x7
 * out: x0 x1 x2 x3 x4 x5 x6 x7
 * Destroys its other registers, and TUNED_SBOX_SPILL bytes of stack from sp + spill. */
.equ TUNED_SBOX_SPILL, 12
.macro TUNED_SBOX x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, t5, spill=0
    eor.w   \t1, \x4, \x6                   /* w1 = x4 ^ x6 */
    eor.w   \t4, \x2, \x1                   /* w2 = x2 ^ x1 */
    eor.w   \t3, \x3, \x2                   /* w3 = x3 ^ x2 */
    eor.w   \t1, \t1, \t4                   /* w4 = w1 ^ w2 */
    eor.w   \x5, \t1, \x5                   /* w5 = w4 ^ x5 */
    eor.w   \t0, \t3, \t1                   /* w6 = w3 ^ w4 */
    eor.w   \t5, \t0, \x0                   /* w7 = w6 ^ x0 */
    orr.w   \t0, \t4, \t0                   /* w8 = w2 | w6 */
    eor.w   \t2, \t5, \x5                   /* w9 = w7 ^ w5 */
    bic.w   \x3, \t5, \x2                   /* w10 = w7 & ~x2 */
    eor.w   \t5, \t5, \x1                   /* w11 = w7 ^ x1 */
    str.w   \t2, [sp, #\spill + 0]          /* store w9 */
    eor.w   \x1, \x7, \t5                   /* w12 = x7 ^ w11 */
    eor.w   \x3, \x0, \x3                   /* w13 = x0 ^ w10 */
    eor.w   \x4, \x4, \x1                   /* w14 = x4 ^ w12 */
    eor.w   \x2, \x5, \x2                   /* w15 = w5 ^ x2 */
    str.w   \x2, [sp, #\spill + 4]          /* store w15 */
    bic.w   \t2, \t2, \x4                   /* w16 = w9 & ~w14 */
    eor.w   \t2, \x3, \t2                   /* w17 = w13 ^ w16 */
    eor.w   \x5, \x4, \x5                   /* w18 = w14 ^ w5 */
    eor.w   \x3, \x6, \x3                   /* w19 = x6 ^ w13 */
    eor.w   \x4, \x1, \x2                   /* w20 = w12 ^ w15 */
    bic.w   \x6, \x2, \x5                   /* w21 = w15 & ~w18 */
    eor.w   \x5, \x5, \t3                   /* w22 = w18 ^ w3 */
    eor.w   \x6, \x6, \x3                   /* w23 = w21 ^ w19 */
    eor.w   \x3, \x4, \t4                   /* w24 = w20 ^ w2 */
    bic.w   \t4, \t3, \x4                   /* w25 = w3 & ~w20 */
    bic.w   \x1, \x1, \x5                   /* w26 = w12 & ~w22 */
    eor.w   \x1, \t2, \x1                   /* w27 = w17 ^ w26 */
    eor.w   \x2, \x2, \t0                   /* w28 = w15 ^ w8 */
    eor.w   \x2, \t2, \x2                   /* w29 = w17 ^ w28 */
    eor.w   \t2, \x5, \x0                   /* w30 = w22 ^ x0 */
    and.w   \t2, \t2, \x7                   /* w31 = w30 & x7 */
    eor.w   \t4, \t0, \t4                   /* w32 = w8 ^ w25 */
    eor.w   \t4, \x6, \t4                   /* w33 = w23 ^ w32 */
    and.w   \t0, \x0, \t5                   /* w34 = x0 & w11 */
    eor.w   \t2, \t2, \x1                   /* w35 = w31 ^ w27 */
    eor.w   \x1, \x1, \t0                   /* w36 = w27 ^ w34 */
    eor.w   \x6, \x1, \x6                   /* w37 = w36 ^ w23 */
    and.w   \t0, \t4, \t2                   /* w38 = w33 & w35 */
    eor.w   \x1, \x6, \t0                   /* w39 = w37 ^ w38 */
    bic.w   \x6, \t1, \x3                   /* w40 = w4 & ~w24 */
    eor.w   \t0, \x1, \t2                   /* w41 = w39 ^ w35 */
    eor.w   \x2, \x2, \x6                   /* w42 = w29 ^ w40 */
    bic.w   \x6, \x2, \t0                   /* w43 = w42 & ~w41 */
    orr.w   \t0, \t2, \x2                   /* w44 = w35 | w42 */
    eor.w   \t2, \t4, \x6                   /* w45 = w33 ^ w43 */
    bic.w   \x6, \t0, \x6                   /* w46 = w44 & ~w43 */
    and.w   \t0, \t4, \x6                   /* w47 = w33 & w46 */
    and.w   \t4, \x1, \t2                   /* w48 = w39 & w45 */
    eor.w   \t0, \t0, \x2                   /* w49 = w47 ^ w42 */
    eor.w   \x2, \x6, \t4                   /* w50 = w46 ^ w48 */
    and.w   \x6, \x2, \t0                   /* w51 = w50 & w49 */
    and.w   \t4, \t2, \x0                   /* w52 = w45 & x0 */
    str.w   \t4, [sp, #\spill + 8]          /* store w52 */
    and.w   \t4, \x6, \t2                   /* w53 = w51 & w45 */
    eor.w   \x1, \x1, \t4                   /* w54 = w39 ^ w53 */
    eor.w   \x6, \x4, \x3                   /* w55 = w20 ^ w24 */
    eor.w   \t4, \x2, \x1                   /* w56 = w50 ^ w54 */
    and.w   \x6, \x6, \x2                   /* w57 = w55 & w50 */
    and.w   \x4, \x4, \t4                   /* w58 = w20 & w56 */
    and.w   \x3, \x1, \x3                   /* w59 = w54 & w24 */
    eor.w   \x0, \x5, \x0                   /* w60 = w22 ^ x0 */
    eor.w   \x4, \x4, \x3                   /* w61 = w58 ^ w59 */
    eor.w   \x3, \x6, \x3                   /* w62 = w57 ^ w59 */
    eor.w   \x6, \t3, \t1                   /* w63 = w3 ^ w4 */
    and.w   \x6, \x2, \x6                   /* w64 = w50 & w63 */
    eor.w   \x2, \t2, \t0                   /* w65 = w45 ^ w49 */
    and.w   \t2, \t5, \t2                   /* w66 = w11 & w45 */
    eor.w   \t5, \t5, \x7                   /* w67 = w11 ^ x7 */
    and.w   \x7, \x2, \x7                   /* w68 = w65 & x7 */
    and.w   \t5, \t0, \t5                   /* w69 = w49 & w67 */
    eor.w   \t2, \t2, \t5                   /* w70 = w66 ^ w69 */
    eor.w   \t5, \x7, \t5                   /* w71 = w68 ^ w69 */
    eor.w   \x7, \t1, \x0                   /* w72 = w4 ^ w60 */
    and.w   \x0, \x2, \x0                   /* w73 = w65 & w60 */
    and.w   \t1, \x1, \t1                   /* w74 = w54 & w4 */
    eor.w   \x1, \x1, \x2                   /* w75 = w54 ^ w65 */
    eor.w   \x2, \x5, \t3                   /* w76 = w22 ^ w3 */
    and.w   \t3, \t4, \t3                   /* w77 = w56 & w3 */
    eor.w   \t1, \t1, \t3                   /* w78 = w74 ^ w77 */
    and.w   \x5, \x5, \t0                   /* w79 = w22 & w49 */
    eor.w   \x5, \x5, \t1                   /* w80 = w79 ^ w78 */
    eor.w   \x6, \x6, \t3                   /* w81 = w64 ^ w77 */
    and.w   \t3, \x7, \x1                   /* w82 = w72 & w75 */
    eor.w   \t4, \t4, \t0                   /* w83 = w56 ^ w49 */
    and.w   \t0, \t4, \x2                   /* w84 = w83 & w76 */
    eor.w   \x7, \x7, \x2                   /* w85 = w72 ^ w76 */
    eor.w   \x2, \t1, \t0                   /* w86 = w78 ^ w84 */
    eor.w   \t1, \x1, \t4                   /* w87 = w75 ^ w83 */
    and.w   \x7, \x7, \t1                   /* w88 = w85 & w87 */
    eor.w   \x3, \x3, \t5                   /* w89 = w62 ^ w71 */
    eor.w   \x2, \t3, \x2                   /* w90 = w82 ^ w86 */
    eor.w   \t0, \x7, \t0                   /* w91 = w88 ^ w84 */
    eor.w   \x6, \x6, \t0                   /* w92 = w81 ^ w91 */
    ldr.w   \t3, [sp, #\spill + 0]          /* load w9 */
    eor.w   \x7, \x6, \x3                   /* w93 = w92 ^ w89 */
    ldr.w   \x3, [sp, #\spill + 8]          /* load w52 */
    and.w   \x1, \t3, \x1                   /* w94 = w9 & w75 */
    eor.w   \x3, \x3, \x5                   /* w95 = w52 ^ w80 */
    eor.w   \t0, \t0, \x0                   /* w96 = w91 ^ w73 */
    ldr.w   \x0, [sp, #\spill + 4]          /* load w15 */
    eor.w   \x3, \x7, \x3                   /* w97 = w93 ^ w95 */
    eor.w   \x2, \x7, \x2                   /* w98 = w93 ^ w90 */
    and.w   \t4, \x0, \t4                   /* w99 = w15 & w83 */
    eor.w   \x5, \x5, \t0                   /* w100 = w80 ^ w96 */
    eor.w   \t0, \x4, \t4                   /* w101 = w61 ^ w99 */
    eor.w   \t4, \t3, \x0                   /* w102 = w9 ^ w15 */
    and.w   \t4, \t1, \t4                   /* w103 = w87 & w102 */
    eor.w   \x0, \x3, \t0                   /* w104 = w97 ^ w101 */
    eor.w   \t5, \t5, \x0                   /* w105 = w71 ^ w104 */
    eor.w   \x0, \x1, \x0                   /* w106 = w94 ^ w104 */
    eor.w   \t0, \t2, \x0                   /* w107 = w70 ^ w106 */
    eor.w   \x1, \t4, \t5                   /* w108 = w103 ^ w105 */
    eor.w   \x4, \x4, \t0                   /* w109 = w61 ^ w107 */
.endm
