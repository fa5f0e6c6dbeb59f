/* INV_SBOX: x = InvS(x ^ 0x63) on bit planes, x0 the most significant.
 * Derived from the 105-gate circuit of the NIST Circuit Complexity team.
 * Generated from inv_sbox.slp by `allaes schedule inv_sbox.toml`. Do not edit.
 * 122 instructions: 116 gates, 0 copies, 3 loads, 3 stores; 124 cycles.
 * in:  x0 x1 x2 x3 x4 x5 x6 x7
 * out: x0 x1 x2 x3 x4 x5 x6 x7
 * Destroys its other registers, and INV_SBOX_SPILL bytes of stack from sp + spill. */
.equ INV_SBOX_SPILL, 12
.macro INV_SBOX x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, t5, spill=0
    eor.w   \t4, \x2, \x3                   /* w1 = x2 ^ x3 */
    eor.w   \t3, \x6, \t4                   /* w2 = x6 ^ w1 */
    eor.w   \t2, \x5, \t3                   /* w3 = x5 ^ w2 */
    and.w   \x2, \t2, \x0                   /* w4 = w3 & x0 */
    eor.w   \t1, \x0, \x7                   /* w5 = x0 ^ x7 */
    eor.w   \x0, \t1, \x6                   /* w6 = w5 ^ x6 */
    eor.w   \t0, \x7, \x3                   /* w7 = x7 ^ x3 */
    eor.w   \x7, \t0, \x5                   /* w8 = w7 ^ x5 */
    eor.w   \t5, \t4, \x7                   /* w9 = w1 ^ w8 */
    str.w   \t4, [sp, #\spill + 0]          /* store w1 */
    str.w   \t2, [sp, #\spill + 4]          /* store w3 */
    eor.w   \x4, \x4, \t3                   /* w10 = x4 ^ w2 */
    orr.w   \t2, \t5, \x4                   /* w11 = w9 | w10 */
    eor.w   \t1, \t1, \x2                   /* w12 = w5 ^ w4 */
    eor.w   \x2, \x6, \x5                   /* w13 = x6 ^ x5 */
    eor.w   \x1, \x6, \x1                   /* w14 = x6 ^ x1 */
    eor.w   \x3, \x3, \x1                   /* w15 = x3 ^ w14 */
    eor.w   \x1, \x1, \t5                   /* w16 = w14 ^ w9 */
    eor.w   \t5, \x0, \x1                   /* w17 = w6 ^ w16 */
    bic.w   \t5, \x2, \t5                   /* w18 = w13 & ~w17 */
    eor.w   \x2, \t2, \t5                   /* w19 = w11 ^ w18 */
    eor.w   \t5, \x4, \x1                   /* w20 = w10 ^ w16 */
    and.w   \t3, \t3, \t5                   /* w21 = w2 & w20 */
    eor.w   \t3, \t3, \t2                   /* w22 = w21 ^ w11 */
    eor.w   \t2, \x7, \x6                   /* w23 = w8 ^ x6 */
    and.w   \x1, \t2, \x1                   /* w24 = w23 & w16 */
    eor.w   \t3, \t2, \t3                   /* w25 = w23 ^ w22 */
    eor.w   \x6, \t1, \t3                   /* w26 = w12 ^ w25 */
    eor.w   \t1, \x1, \x5                   /* w27 = w24 ^ x5 */
    bic.w   \t0, \x0, \t0                   /* w28 = w6 & ~w7 */
    bic.w   \x1, \t4, \x3                   /* w29 = w1 & ~w15 */
    eor.w   \t4, \t0, \t1                   /* w30 = w28 ^ w27 */
    eor.w   \x2, \x2, \t1                   /* w31 = w19 ^ w27 */
    eor.w   \t0, \x1, \x6                   /* w32 = w29 ^ w26 */
    eor.w   \t4, \x1, \t4                   /* w33 = w29 ^ w30 */
    eor.w   \x1, \x2, \t5                   /* w34 = w31 ^ w20 */
    eor.w   \x6, \x4, \x3                   /* w35 = w10 ^ w15 */
    eor.w   \t1, \x6, \x0                   /* w36 = w35 ^ w6 */
    bic.w   \x0, \t1, \x5                   /* w37 = w36 & ~x5 */
    eor.w   \x0, \x2, \x0                   /* w38 = w31 ^ w37 */
    and.w   \x2, \x6, \x7                   /* w39 = w35 & w8 */
    eor.w   \x1, \x2, \x1                   /* w40 = w39 ^ w34 */
    eor.w   \t4, \t4, \x2                   /* w41 = w33 ^ w39 */
    eor.w   \x0, \t3, \x0                   /* w42 = w25 ^ w38 */
    orr.w   \t3, \x1, \x0                   /* w43 = w40 | w42 */
    eor.w   \t0, \t0, \t3                   /* w44 = w32 ^ w43 */
    eor.w   \x2, \t0, \x0                   /* w45 = w44 ^ w42 */
    and.w   \x0, \t4, \x2                   /* w46 = w41 & w45 */
    eor.w   \x0, \x1, \x0                   /* w47 = w40 ^ w46 */
    and.w   \x1, \x2, \x0                   /* w48 = w45 & w47 */
    orr.w   \x1, \t0, \x1                   /* w49 = w44 | w48 */
    eor.w   \t0, \t0, \x0                   /* w50 = w44 ^ w47 */
    eor.w   \t3, \t4, \x1                   /* w51 = w41 ^ w49 */
    bic.w   \x1, \t0, \t3                   /* w52 = w50 & ~w51 */
    eor.w   \x2, \x2, \x1                   /* w53 = w45 ^ w52 */
    eor.w   \x1, \x0, \x2                   /* w54 = w47 ^ w53 */
    eor.w   \t4, \x1, \t3                   /* w55 = w54 ^ w51 */
    and.w   \t4, \t4, \x3                   /* w56 = w55 & w15 */
    and.w   \x3, \x0, \x2                   /* w57 = w47 & w53 */
    eor.w   \t0, \t0, \x3                   /* w58 = w50 ^ w57 */
    and.w   \x7, \x7, \x1                   /* w59 = w8 & w54 */
    and.w   \x3, \x1, \x6                   /* w60 = w54 & w35 */
    eor.w   \x6, \x6, \t1                   /* w61 = w35 ^ w36 */
    str.w   \x7, [sp, #\spill + 8]          /* store w59 */
    and.w   \x7, \x6, \x2                   /* w62 = w61 & w53 */
    eor.w   \x1, \t5, \x4                   /* w63 = w20 ^ w10 */
    eor.w   \x6, \x6, \x1                   /* w64 = w61 ^ w63 */
    and.w   \x4, \t3, \x4                   /* w65 = w51 & w10 */
    eor.w   \x3, \x4, \x3                   /* w66 = w65 ^ w60 */
    eor.w   \t4, \t4, \x4                   /* w67 = w56 ^ w65 */
    eor.w   \x2, \x2, \t0                   /* w68 = w53 ^ w58 */
    and.w   \x1, \t0, \x1                   /* w69 = w58 & w63 */
    and.w   \x4, \x6, \x2                   /* w70 = w64 & w68 */
    eor.w   \x6, \x4, \x1                   /* w71 = w70 ^ w69 */
    and.w   \x1, \x0, \t1                   /* w72 = w47 & w36 */
    eor.w   \x3, \x6, \x3                   /* w73 = w71 ^ w66 */
    eor.w   \x1, \x6, \x1                   /* w74 = w71 ^ w72 */
    eor.w   \x4, \t4, \x4                   /* w75 = w67 ^ w70 */
    eor.w   \x6, \t1, \t5                   /* w76 = w36 ^ w20 */
    eor.w   \x4, \x7, \x4                   /* w77 = w62 ^ w75 */
    and.w   \t1, \x5, \x0                   /* w78 = x5 & w47 */
    eor.w   \x7, \t0, \t3                   /* w79 = w58 ^ w51 */
    and.w   \t5, \t5, \x7                   /* w80 = w20 & w79 */
    eor.w   \x0, \x7, \x0                   /* w81 = w79 ^ w47 */
    and.w   \x6, \x6, \x0                   /* w82 = w76 & w81 */
    eor.w   \x6, \x6, \t4                   /* w83 = w82 ^ w67 */
    eor.w   \x6, \t5, \x6                   /* w84 = w80 ^ w83 */
    ldr.w   \t4, [sp, #\spill + 4]          /* load w3 */
    eor.w   \t5, \t5, \x1                   /* w85 = w80 ^ w74 */
    and.w   \x1, \t4, \x0                   /* w86 = w3 & w81 */
    eor.w   \x5, \x5, \t4                   /* w87 = x5 ^ w3 */
    and.w   \x7, \x5, \x7                   /* w88 = w87 & w79 */
    eor.w   \x1, \x7, \x1                   /* w89 = w88 ^ w86 */
    eor.w   \x5, \t2, \x5                   /* w90 = w23 ^ w87 */
    and.w   \t3, \t3, \x5                   /* w91 = w51 & w90 */
    eor.w   \x7, \x7, \t1                   /* w92 = w88 ^ w78 */
    ldr.w   \t1, [sp, #\spill + 8]          /* load w59 */
    ldr.w   \x5, [sp, #\spill + 0]          /* load w1 */
    eor.w   \t4, \x5, \t4                   /* w93 = w1 ^ w3 */
    eor.w   \t1, \t1, \x7                   /* w94 = w59 ^ w92 */
    eor.w   \x7, \x6, \x7                   /* w95 = w84 ^ w92 */
    eor.w   \x0, \x2, \x0                   /* w96 = w68 ^ w81 */
    eor.w   \t1, \t1, \x1                   /* w97 = w94 ^ w89 */
    eor.w   \t3, \t3, \t1                   /* w98 = w91 ^ w97 */
    and.w   \x5, \x5, \x0                   /* w99 = w1 & w96 */
    eor.w   \x0, \x5, \t1                   /* w100 = w99 ^ w97 */
    eor.w   \x1, \x1, \t5                   /* w101 = w89 ^ w85 */
    eor.w   \t1, \t0, \x2                   /* w102 = w58 ^ w68 */
    and.w   \x5, \x2, \t4                   /* w103 = w68 & w93 */
    eor.w   \x2, \x1, \t3                   /* w104 = w101 ^ w98 */
    eor.w   \x6, \x0, \x6                   /* w105 = w100 ^ w84 */
    eor.w   \x1, \x4, \x2                   /* w106 = w77 ^ w104 */
    eor.w   \x6, \x2, \x6                   /* w107 = w104 ^ w105 */
    eor.w   \x2, \t4, \t2                   /* w108 = w93 ^ w23 */
    and.w   \t4, \x2, \t1                   /* w109 = w108 & w102 */
    and.w   \x2, \t2, \t0                   /* w110 = w23 & w58 */
    eor.w   \t2, \x2, \x7                   /* w111 = w110 ^ w95 */
    eor.w   \x2, \t2, \x5                   /* w112 = w111 ^ w103 */
    eor.w   \x7, \x2, \x3                   /* w113 = w112 ^ w73 */
    eor.w   \x5, \x7, \t5                   /* w114 = w113 ^ w85 */
    eor.w   \t0, \t2, \t4                   /* w115 = w111 ^ w109 */
    eor.w   \x3, \t3, \t0                   /* w116 = w98 ^ w115 */
.endm
