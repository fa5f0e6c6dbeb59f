/* SBOX: x = S(x) ^ 0x63 on bit planes, x0 the most significant.
 * Derived from the 103-gate circuit of the NIST Circuit Complexity team.
 * Generated from sbox.slp by `allaes schedule sbox.toml`. Do not edit.
 * 114 instructions: 108 gates, 0 copies, 3 loads, 3 stores; 115 cycles.
 * in:  x0 x1 x2 x3 x4 x5 x6 x7
 * out: x0 x1 x2 x3 x4 x5 x6 x7
 * Destroys its other registers, and SBOX_SPILL bytes of stack from sp + spill. */
.equ SBOX_SPILL, 12
.macro SBOX x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, t5, spill=0
    eor.w   \t2, \x3, \x2                   /* w1 = x3 ^ x2 */
    eor.w   \t1, \x5, \t2                   /* w2 = x5 ^ w1 */
    eor.w   \t3, \x0, \t1                   /* w3 = x0 ^ w2 */
    eor.w   \x4, \x4, \x1                   /* w4 = x4 ^ x1 */
    eor.w   \x3, \x5, \x4                   /* w5 = x5 ^ w4 */
    eor.w   \t4, \x7, \t3                   /* w6 = x7 ^ w3 */
    eor.w   \t5, \t4, \x4                   /* w7 = w6 ^ w4 */
    eor.w   \x4, \x3, \x6                   /* w8 = w5 ^ x6 */
    eor.w   \x5, \t3, \x4                   /* w9 = w3 ^ w8 */
    str.w   \x5, [sp, #\spill + 0]          /* store w9 */
    eor.w   \t0, \x2, \x1                   /* w10 = x2 ^ x1 */
    eor.w   \t1, \x2, \x5                   /* w11 = x2 ^ w9 */
    bic.w   \x1, \t1, \x2                   /* w12 = w11 & ~x2 */
    eor.w   \x6, \t5, \t1                   /* w13 = w7 ^ w11 */
    str.w   \x4, [sp, #\spill + 4]          /* store w8 */
    and.w   \x6, \x6, \t3                   /* w14 = w13 & w3 */
    eor.w   \t3, \x0, \x1                   /* w15 = x0 ^ w12 */
    eor.w   \x1, \t5, \t2                   /* w16 = w7 ^ w1 */
    and.w   \x5, \t5, \x4                   /* w17 = w7 & w8 */
    eor.w   \t3, \x6, \t3                   /* w18 = w14 ^ w15 */
    eor.w   \x2, \x0, \t1                   /* w19 = x0 ^ w11 */
    orr.w   \t5, \x2, \t0                   /* w20 = w19 | w10 */
    eor.w   \t5, \t5, \t3                   /* w21 = w20 ^ w18 */
    eor.w   \x2, \t2, \x2                   /* w22 = w1 ^ w19 */
    bic.w   \t1, \x2, \t4                   /* w23 = w22 & ~w6 */
    eor.w   \t1, \t1, \t5                   /* w24 = w23 ^ w21 */
    eor.w   \t1, \x4, \t1                   /* w25 = w8 ^ w24 */
    eor.w   \x5, \x5, \x3                   /* w26 = w17 ^ w5 */
    eor.w   \x6, \x6, \x5                   /* w27 = w14 ^ w26 */
    eor.w   \t0, \t4, \t0                   /* w28 = w6 ^ w10 */
    bic.w   \x5, \x7, \x3                   /* w29 = x7 & ~w5 */
    eor.w   \x4, \x4, \t0                   /* w30 = w8 ^ w28 */
    bic.w   \x3, \x4, \x1                   /* w31 = w30 & ~w16 */
    eor.w   \x5, \x3, \x5                   /* w32 = w31 ^ w29 */
    eor.w   \t3, \x5, \t3                   /* w33 = w32 ^ w18 */
    bic.w   \x5, \t2, \t0                   /* w34 = w1 & ~w28 */
    eor.w   \t5, \x5, \t5                   /* w35 = w34 ^ w21 */
    eor.w   \t5, \x6, \t5                   /* w36 = w27 ^ w35 */
    bic.w   \x5, \t3, \t5                   /* w37 = w33 & ~w36 */
    eor.w   \x3, \x3, \x5                   /* w38 = w31 ^ w37 */
    eor.w   \x6, \x6, \x3                   /* w39 = w27 ^ w38 */
    eor.w   \x3, \x7, \x4                   /* w40 = x7 ^ w30 */
    and.w   \x5, \x0, \x3                   /* w41 = x0 & w40 */
    eor.w   \x5, \x6, \x5                   /* w42 = w39 ^ w41 */
    bic.w   \x6, \t1, \x5                   /* w43 = w25 & ~w42 */
    eor.w   \t3, \x5, \t3                   /* w44 = w42 ^ w33 */
    eor.w   \x6, \x6, \t5                   /* w45 = w43 ^ w36 */
    and.w   \t5, \t3, \x6                   /* w46 = w44 & w45 */
    eor.w   \t1, \t1, \t5                   /* w47 = w25 ^ w46 */
    bic.w   \t5, \t3, \t1                   /* w48 = w44 & ~w47 */
    eor.w   \t5, \t5, \x5                   /* w49 = w48 ^ w42 */
    and.w   \x5, \t5, \x6                   /* w50 = w49 & w45 */
    eor.w   \t1, \t1, \x5                   /* w51 = w47 ^ w50 */
    and.w   \x4, \t1, \x4                   /* w52 = w51 & w30 */
    and.w   \x3, \x6, \x3                   /* w53 = w45 & w40 */
    eor.w   \x3, \x4, \x3                   /* w54 = w52 ^ w53 */
    str.w   \x3, [sp, #\spill + 8]          /* store w54 */
    and.w   \x3, \x5, \t1                   /* w55 = w50 & w51 */
    eor.w   \x5, \x6, \t1                   /* w56 = w45 ^ w51 */
    and.w   \x7, \x7, \x5                   /* w57 = x7 & w56 */
    eor.w   \x4, \x4, \x7                   /* w58 = w52 ^ w57 */
    eor.w   \x7, \t4, \t0                   /* w59 = w6 ^ w28 */
    and.w   \t1, \x1, \t1                   /* w60 = w16 & w51 */
    and.w   \x7, \x7, \t5                   /* w61 = w59 & w49 */
    eor.w   \x7, \x7, \x4                   /* w62 = w61 ^ w58 */
    eor.w   \x1, \x0, \x1                   /* w63 = x0 ^ w16 */
    eor.w   \t3, \t3, \x3                   /* w64 = w44 ^ w55 */
    eor.w   \x3, \t5, \t3                   /* w65 = w49 ^ w64 */
    and.w   \t0, \x3, \t0                   /* w66 = w65 & w28 */
    and.w   \t4, \t4, \t3                   /* w67 = w6 & w64 */
    eor.w   \x7, \t4, \x7                   /* w68 = w67 ^ w62 */
    eor.w   \t0, \t4, \t0                   /* w69 = w67 ^ w66 */
    eor.w   \t4, \x5, \t3                   /* w70 = w56 ^ w64 */
    and.w   \x5, \x1, \x5                   /* w71 = w63 & w56 */
    eor.w   \x1, \x2, \x1                   /* w72 = w22 ^ w63 */
    and.w   \t3, \t3, \x2                   /* w73 = w64 & w22 */
    and.w   \x3, \t2, \x3                   /* w74 = w1 & w65 */
    eor.w   \t2, \x2, \t2                   /* w75 = w22 ^ w1 */
    and.w   \x2, \t5, \t2                   /* w76 = w49 & w75 */
    eor.w   \t3, \t1, \t3                   /* w77 = w60 ^ w73 */
    eor.w   \x2, \x2, \t3                   /* w78 = w76 ^ w77 */
    eor.w   \t3, \x3, \t3                   /* w79 = w74 ^ w77 */
    eor.w   \t2, \x0, \t2                   /* w80 = x0 ^ w75 */
    eor.w   \t5, \x6, \t5                   /* w81 = w45 ^ w49 */
    and.w   \x3, \t2, \t5                   /* w82 = w80 & w81 */
    eor.w   \t2, \x1, \t2                   /* w83 = w72 ^ w80 */
    and.w   \x6, \x0, \x6                   /* w84 = x0 & w45 */
    and.w   \x0, \t4, \x1                   /* w85 = w70 & w72 */
    eor.w   \x1, \t4, \t5                   /* w86 = w70 ^ w81 */
    eor.w   \t1, \t1, \x0                   /* w87 = w60 ^ w85 */
    and.w   \t2, \t2, \x1                   /* w88 = w83 & w86 */
    eor.w   \t2, \t2, \t3                   /* w89 = w88 ^ w79 */
    eor.w   \x0, \t2, \x3                   /* w90 = w89 ^ w82 */
    eor.w   \t3, \x6, \t3                   /* w91 = w84 ^ w79 */
    eor.w   \x6, \x0, \x2                   /* w92 = w90 ^ w78 */
    eor.w   \x7, \x7, \x6                   /* w93 = w68 ^ w92 */
    eor.w   \x5, \x0, \x5                   /* w94 = w90 ^ w71 */
    ldr.w   \x0, [sp, #\spill + 0]          /* load w9 */
    ldr.w   \x2, [sp, #\spill + 8]          /* load w54 */
    ldr.w   \x3, [sp, #\spill + 4]          /* load w8 */
    and.w   \x1, \x3, \x1                   /* w95 = w8 & w86 */
    and.w   \t5, \t5, \x0                   /* w96 = w81 & w9 */
    eor.w   \t2, \x7, \t2                   /* w97 = w93 ^ w89 */
    eor.w   \x0, \x3, \x0                   /* w98 = w8 ^ w9 */
    eor.w   \x3, \x7, \t3                   /* w99 = w93 ^ w91 */
    eor.w   \t3, \x1, \x3                   /* w100 = w95 ^ w99 */
    eor.w   \t5, \t5, \t3                   /* w101 = w96 ^ w100 */
    eor.w   \x4, \x4, \t5                   /* w102 = w58 ^ w101 */
    and.w   \x0, \x0, \t4                   /* w103 = w98 & w70 */
    eor.w   \t3, \x0, \t3                   /* w104 = w103 ^ w100 */
    eor.w   \x1, \t0, \x4                   /* w105 = w69 ^ w102 */
    eor.w   \x0, \t3, \t0                   /* w106 = w104 ^ w69 */
    eor.w   \x4, \x2, \t3                   /* w107 = w54 ^ w104 */
    eor.w   \x2, \t1, \t2                   /* w108 = w87 ^ w97 */
.endm
