/* SBOX: x = S(x) ^ 0x63 on bit planes, x0 the most significant.
 * Derived from the 103-gate circuit of the NIST Circuit Complexity team.
 * Generated from sbox.slp by `allaes schedule sbox.toml`. Do not edit.
 * 119 instructions: 111 gates, 0 copies, 4 loads, 4 stores; 122 cycles.
 * in:  x0 x1 x2 x3 x4 x5 x6 x7
 * out: x0 x1 x2 x3 x4 x5 x6 x7
 * Destroys its other registers, and SBOX_SPILL bytes of stack from sp + spill. */
.equ SBOX_SPILL, 16
.macro SBOX x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, t5, spill=0
    eor.w   \t1, \x4, \x1                   /* w1 = x4 ^ x1 */
    eor.w   \t0, \x5, \t1                   /* w2 = x5 ^ w1 */
    eor.w   \t1, \x6, \t0                   /* w3 = x6 ^ w2 */
    eor.w   \x6, \x3, \t1                   /* w4 = x3 ^ w3 */
    eor.w   \t3, \x5, \x6                   /* w5 = x5 ^ w4 */
    eor.w   \t5, \x0, \t3                   /* w6 = x0 ^ w5 */
    and.w   \x5, \t5, \x2                   /* w7 = w6 & x2 */
    eor.w   \t4, \x1, \t5                   /* w8 = x1 ^ w6 */
    eor.w   \t2, \x7, \t4                   /* w9 = x7 ^ w8 */
    eor.w   \x4, \t2, \x4                   /* w10 = w9 ^ x4 */
    eor.w   \t5, \x4, \x6                   /* w11 = w10 ^ w4 */
    bic.w   \x6, \t5, \t2                   /* w12 = w11 & ~w9 */
    bic.w   \t0, \t0, \x7                   /* w13 = w2 & ~x7 */
    str.w   \t1, [sp, #\spill + 0]          /* store w3 */
    str.w   \x7, [sp, #\spill + 4]          /* store x7 */
    eor.w   \x5, \x1, \x5                   /* w14 = x1 ^ w7 */
    eor.w   \t2, \t1, \t2                   /* w15 = w3 ^ w9 */
    eor.w   \t0, \t0, \x5                   /* w16 = w13 ^ w14 */
    eor.w   \t0, \t2, \t0                   /* w17 = w15 ^ w16 */
    eor.w   \x1, \x1, \x2                   /* w18 = x1 ^ x2 */
    eor.w   \x2, \x3, \x2                   /* w19 = x3 ^ x2 */
    bic.w   \x7, \x0, \t4                   /* w20 = x0 & ~w8 */
    eor.w   \x3, \t0, \x7                   /* w21 = w17 ^ w20 */
    orr.w   \x7, \t3, \x1                   /* w22 = w5 | w18 */
    eor.w   \x5, \x5, \x7                   /* w23 = w14 ^ w22 */
    eor.w   \t4, \x1, \t4                   /* w24 = w18 ^ w8 */
    eor.w   \x7, \t4, \t1                   /* w25 = w24 ^ w3 */
    and.w   \x7, \x4, \x7                   /* w26 = w10 & w25 */
    eor.w   \x4, \x6, \t0                   /* w27 = w12 ^ w17 */
    eor.w   \t0, \x1, \x7                   /* w28 = w18 ^ w26 */
    eor.w   \x7, \t0, \x4                   /* w29 = w28 ^ w27 */
    bic.w   \x6, \t2, \x2                   /* w30 = w15 & ~w19 */
    eor.w   \x4, \x5, \x6                   /* w31 = w23 ^ w30 */
    eor.w   \x6, \x1, \t2                   /* w32 = w18 ^ w15 */
    eor.w   \x5, \x5, \t0                   /* w33 = w23 ^ w28 */
    eor.w   \t0, \x2, \t3                   /* w34 = w19 ^ w5 */
    bic.w   \x6, \t0, \x6                   /* w35 = w34 & ~w32 */
    eor.w   \x5, \x5, \x0                   /* w36 = w33 ^ x0 */
    eor.w   \x6, \x6, \x5                   /* w37 = w35 ^ w36 */
    and.w   \x5, \x6, \x7                   /* w38 = w37 & w29 */
    eor.w   \t5, \t5, \x2                   /* w39 = w11 ^ w19 */
    orr.w   \t1, \t5, \t1                   /* w40 = w39 | w3 */
    eor.w   \x3, \x3, \t5                   /* w41 = w21 ^ w39 */
    eor.w   \x5, \t1, \x5                   /* w42 = w40 ^ w38 */
    eor.w   \x3, \x5, \x3                   /* w43 = w42 ^ w41 */
    eor.w   \x5, \x5, \x4                   /* w44 = w42 ^ w31 */
    eor.w   \x4, \x5, \x7                   /* w45 = w44 ^ w29 */
    and.w   \t1, \x3, \x5                   /* w46 = w43 & w44 */
    eor.w   \x6, \x6, \t1                   /* w47 = w37 ^ w46 */
    and.w   \t1, \x6, \x5                   /* w48 = w47 & w44 */
    bic.w   \t1, \x7, \t1                   /* w49 = w29 & ~w48 */
    eor.w   \x3, \t1, \x3                   /* w50 = w49 ^ w43 */
    and.w   \x5, \x6, \x3                   /* w51 = w47 & w50 */
    eor.w   \x7, \x7, \x5                   /* w52 = w29 ^ w51 */
    eor.w   \t1, \x3, \x7                   /* w53 = w50 ^ w52 */
    and.w   \t2, \t1, \t2                   /* w54 = w53 & w15 */
    str.w   \t2, [sp, #\spill + 8]          /* store w54 */
    eor.w   \t2, \x6, \x4                   /* w55 = w47 ^ w45 */
    and.w   \x6, \x7, \t3                   /* w56 = w52 & w5 */
    and.w   \x5, \x7, \x1                   /* w57 = w52 & w18 */
    str.w   \x5, [sp, #\spill + 12]         /* store w57 */
    eor.w   \x5, \t5, \x2                   /* w58 = w39 ^ w19 */
    and.w   \x2, \t1, \x2                   /* w59 = w53 & w19 */
    eor.w   \x6, \x2, \x6                   /* w60 = w59 ^ w56 */
    eor.w   \t3, \t3, \x0                   /* w61 = w5 ^ x0 */
    and.w   \t0, \x3, \t0                   /* w62 = w50 & w34 */
    eor.w   \t0, \x2, \t0                   /* w63 = w59 ^ w62 */
    eor.w   \x2, \t5, \t3                   /* w64 = w39 ^ w61 */
    orr.w   \x7, \x7, \t2                   /* w65 = w52 | w55 */
    eor.w   \x4, \x4, \x7                   /* w66 = w45 ^ w65 */
    eor.w   \x7, \t1, \x4                   /* w67 = w53 ^ w66 */
    eor.w   \t1, \t2, \x7                   /* w68 = w55 ^ w67 */
    and.w   \t3, \t2, \t3                   /* w69 = w55 & w61 */
    and.w   \x2, \x2, \t1                   /* w70 = w64 & w68 */
    and.w   \t5, \x7, \t5                   /* w71 = w67 & w39 */
    eor.w   \x2, \t5, \x2                   /* w72 = w71 ^ w70 */
    eor.w   \x1, \t4, \x1                   /* w73 = w24 ^ w18 */
    eor.w   \x2, \t0, \x2                   /* w74 = w63 ^ w72 */
    eor.w   \t3, \t5, \t3                   /* w75 = w71 ^ w69 */
    eor.w   \x6, \t3, \x6                   /* w76 = w75 ^ w60 */
    eor.w   \t5, \x5, \x0                   /* w77 = w58 ^ x0 */
    and.w   \x5, \x4, \x5                   /* w78 = w66 & w58 */
    eor.w   \t0, \t0, \x5                   /* w79 = w63 ^ w78 */
    eor.w   \x5, \t0, \t3                   /* w80 = w79 ^ w75 */
    and.w   \t2, \t4, \t2                   /* w81 = w24 & w55 */
    eor.w   \t3, \x3, \t1                   /* w82 = w50 ^ w68 */
    and.w   \t5, \t3, \t5                   /* w83 = w82 & w77 */
    eor.w   \x5, \t5, \x5                   /* w84 = w83 ^ w80 */
    ldr.w   \t5, [sp, #\spill + 0]          /* load w3 */
    eor.w   \t4, \t5, \t4                   /* w85 = w3 ^ w24 */
    and.w   \t1, \t1, \t4                   /* w86 = w68 & w85 */
    eor.w   \t2, \t1, \t2                   /* w87 = w86 ^ w81 */
    and.w   \t5, \x7, \t5                   /* w88 = w67 & w3 */
    eor.w   \x7, \x4, \t3                   /* w89 = w66 ^ w82 */
    eor.w   \t1, \t5, \t1                   /* w90 = w88 ^ w86 */
    ldr.w   \t5, [sp, #\spill + 4]          /* load x7 */
    eor.w   \t4, \t4, \t5                   /* w91 = w85 ^ x7 */
    and.w   \t4, \x3, \t4                   /* w92 = w50 & w91 */
    eor.w   \x3, \x6, \t4                   /* w93 = w76 ^ w92 */
    and.w   \x0, \x0, \x7                   /* w94 = x0 & w89 */
    eor.w   \x0, \x0, \t0                   /* w95 = w94 ^ w79 */
    eor.w   \t0, \t5, \x1                   /* w96 = x7 ^ w73 */
    and.w   \x1, \x7, \x1                   /* w97 = w89 & w73 */
    and.w   \t0, \t0, \x4                   /* w98 = w96 & w66 */
    ldr.w   \x4, [sp, #\spill + 8]          /* load w54 */
    ldr.w   \x7, [sp, #\spill + 12]         /* load w57 */
    and.w   \t5, \t3, \t5                   /* w99 = w82 & x7 */
    eor.w   \t3, \t0, \t5                   /* w100 = w98 ^ w99 */
    eor.w   \x3, \t3, \x3                   /* w101 = w100 ^ w93 */
    eor.w   \x7, \x7, \x3                   /* w102 = w57 ^ w101 */
    eor.w   \x3, \x0, \x7                   /* w103 = w95 ^ w102 */
    eor.w   \t1, \t1, \x3                   /* w104 = w90 ^ w103 */
    eor.w   \t3, \t3, \t2                   /* w105 = w100 ^ w87 */
    eor.w   \x0, \t4, \x4                   /* w106 = w92 ^ w54 */
    eor.w   \x0, \t1, \x0                   /* w107 = w104 ^ w106 */
    eor.w   \t1, \t1, \t0                   /* w108 = w104 ^ w98 */
    eor.w   \x4, \x1, \t1                   /* w109 = w97 ^ w108 */
    eor.w   \x1, \x0, \t3                   /* w110 = w107 ^ w105 */
    eor.w   \x2, \x7, \x2                   /* w111 = w102 ^ w74 */
.endm
