/* INV_SBOX: x = InvS(x ^ 0x63) on bit planes, x0 the most significant.
 * Derived from the 105-gate circuit of the NIST Circuit Complexity team.
 * Generated from inv_sbox.slp by `allaes schedule inv_sbox.toml`. Do not edit.
 * 118 instructions: 112 gates, 0 copies, 3 loads, 3 stores; 119 cycles.
 * in:  x0 x1 x2 x3 x4 x5 x6 x7
 * out: x0 x1 x2 x3 x4 x5 x6 x7
 * Destroys its other registers, and INV_SBOX_SPILL bytes of stack from sp + spill. */
.equ INV_SBOX_SPILL, 12
.macro INV_SBOX x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, t5, spill=0
    eor.w   \t5, \x3, \x7                   /* w1 = x3 ^ x7 */
    eor.w   \t1, \t5, \x5                   /* w2 = w1 ^ x5 */
    str.w   \t5, [sp, #\spill + 0]          /* store w1 */
    eor.w   \x1, \x1, \x4                   /* w3 = x1 ^ x4 */
    eor.w   \t2, \x2, \x1                   /* w4 = x2 ^ w3 */
    eor.w   \x2, \x3, \x2                   /* w5 = x3 ^ x2 */
    eor.w   \t3, \x2, \x6                   /* w6 = w5 ^ x6 */
    eor.w   \t0, \x6, \x7                   /* w7 = x6 ^ x7 */
    eor.w   \x3, \x0, \t0                   /* w8 = x0 ^ w7 */
    bic.w   \t4, \t5, \x3                   /* w9 = w1 & ~w8 */
    bic.w   \t5, \t2, \t1                   /* w10 = w4 & ~w2 */
    eor.w   \t0, \x6, \t1                   /* w11 = x6 ^ w2 */
    eor.w   \t5, \x3, \t5                   /* w12 = w8 ^ w10 */
    eor.w   \t5, \x4, \t5                   /* w13 = x4 ^ w12 */
    str.w   \t0, [sp, #\spill + 4]          /* store w11 */
    eor.w   \x7, \x4, \t3                   /* w14 = x4 ^ w6 */
    eor.w   \x4, \x1, \t1                   /* w15 = w3 ^ w2 */
    eor.w   \x1, \x7, \x4                   /* w16 = w14 ^ w15 */
    bic.w   \t0, \t0, \x1                   /* w17 = w11 & ~w16 */
    eor.w   \x6, \x6, \x5                   /* w18 = x6 ^ x5 */
    eor.w   \x1, \x1, \x3                   /* w19 = w16 ^ w8 */
    bic.w   \x6, \x6, \x1                   /* w20 = w18 & ~w19 */
    eor.w   \x3, \x3, \t2                   /* w21 = w8 ^ w4 */
    and.w   \x3, \x3, \x5                   /* w22 = w21 & x5 */
    eor.w   \t2, \t2, \x7                   /* w23 = w4 ^ w14 */
    eor.w   \x1, \x1, \t2                   /* w24 = w19 ^ w23 */
    orr.w   \x0, \x1, \x0                   /* w25 = w24 | x0 */
    eor.w   \t0, \t0, \t5                   /* w26 = w17 ^ w13 */
    eor.w   \t4, \t4, \t0                   /* w27 = w9 ^ w26 */
    eor.w   \x6, \x1, \x6                   /* w28 = w24 ^ w20 */
    eor.w   \x6, \t0, \x6                   /* w29 = w26 ^ w28 */
    eor.w   \x6, \x5, \x6                   /* w30 = x5 ^ w29 */
    eor.w   \t0, \t5, \x3                   /* w31 = w13 ^ w22 */
    eor.w   \t5, \x0, \t0                   /* w32 = w25 ^ w31 */
    eor.w   \x3, \t4, \t5                   /* w33 = w27 ^ w32 */
    eor.w   \t5, \t1, \x2                   /* w34 = w2 ^ w5 */
    bic.w   \x0, \x4, \t3                   /* w35 = w15 & ~w6 */
    eor.w   \x0, \t0, \x0                   /* w36 = w31 ^ w35 */
    and.w   \t0, \t5, \x7                   /* w37 = w34 & w14 */
    eor.w   \t0, \t0, \x6                   /* w38 = w37 ^ w30 */
    eor.w   \x0, \x0, \x6                   /* w39 = w36 ^ w30 */
    and.w   \x6, \t0, \x0                   /* w40 = w38 & w39 */
    eor.w   \x3, \x6, \x3                   /* w41 = w40 ^ w33 */
    bic.w   \x6, \t2, \x2                   /* w42 = w23 & ~w5 */
    eor.w   \x6, \t4, \x6                   /* w43 = w27 ^ w42 */
    and.w   \t4, \x3, \x6                   /* w44 = w41 & w43 */
    eor.w   \t4, \t4, \x0                   /* w45 = w44 ^ w39 */
    and.w   \x0, \t0, \t4                   /* w46 = w38 & w45 */
    eor.w   \x0, \x0, \x6                   /* w47 = w46 ^ w43 */
    bic.w   \x6, \x6, \t4                   /* w48 = w43 & ~w45 */
    eor.w   \t0, \t0, \x6                   /* w49 = w38 ^ w48 */
    and.w   \x6, \t0, \x3                   /* w50 = w49 & w41 */
    eor.w   \x6, \t4, \x6                   /* w51 = w45 ^ w50 */
    and.w   \t4, \t0, \x0                   /* w52 = w49 & w47 */
    and.w   \t4, \x6, \t4                   /* w53 = w51 & w52 */
    eor.w   \t4, \x3, \t4                   /* w54 = w41 ^ w53 */
    and.w   \t5, \t5, \t4                   /* w55 = w34 & w54 */
    and.w   \x2, \x2, \x6                   /* w56 = w5 & w51 */
    eor.w   \x3, \x6, \t4                   /* w57 = w51 ^ w54 */
    and.w   \t1, \t1, \x3                   /* w58 = w2 & w57 */
    eor.w   \t5, \t5, \t1                   /* w59 = w55 ^ w58 */
    eor.w   \t1, \t1, \x2                   /* w60 = w58 ^ w56 */
    and.w   \t4, \t4, \x7                   /* w61 = w54 & w14 */
    eor.w   \x2, \x0, \t0                   /* w62 = w47 ^ w49 */
    str.w   \t5, [sp, #\spill + 8]          /* store w59 */
    eor.w   \t5, \x5, \t3                   /* w63 = x5 ^ w6 */
    and.w   \t5, \x2, \t5                   /* w64 = w62 & w63 */
    and.w   \x5, \t0, \x5                   /* w65 = w49 & x5 */
    eor.w   \t5, \x5, \t5                   /* w66 = w65 ^ w64 */
    and.w   \t3, \t3, \x0                   /* w67 = w6 & w47 */
    and.w   \x0, \x0, \x4                   /* w68 = w47 & w15 */
    eor.w   \x5, \x5, \t3                   /* w69 = w65 ^ w67 */
    eor.w   \t3, \x7, \x4                   /* w70 = w14 ^ w15 */
    and.w   \x4, \x2, \x1                   /* w71 = w62 & w24 */
    eor.w   \x2, \x2, \x6                   /* w72 = w62 ^ w51 */
    and.w   \x6, \x6, \t2                   /* w73 = w51 & w23 */
    eor.w   \x7, \x7, \t2                   /* w74 = w14 ^ w23 */
    eor.w   \t2, \t2, \x1                   /* w75 = w23 ^ w24 */
    eor.w   \t4, \x0, \t4                   /* w76 = w68 ^ w61 */
    eor.w   \x1, \t4, \x6                   /* w77 = w76 ^ w73 */
    and.w   \x6, \t2, \x2                   /* w78 = w75 & w72 */
    eor.w   \x6, \x6, \x0                   /* w79 = w78 ^ w68 */
    and.w   \x0, \x7, \x3                   /* w80 = w74 & w57 */
    eor.w   \t4, \t4, \x0                   /* w81 = w76 ^ w80 */
    eor.w   \x0, \x1, \x6                   /* w82 = w77 ^ w79 */
    eor.w   \x3, \x3, \t0                   /* w83 = w57 ^ w49 */
    eor.w   \t2, \t2, \t3                   /* w84 = w75 ^ w70 */
    eor.w   \x7, \t2, \x7                   /* w85 = w84 ^ w74 */
    and.w   \x7, \x7, \t0                   /* w86 = w85 & w49 */
    eor.w   \t0, \x7, \t4                   /* w87 = w86 ^ w81 */
    eor.w   \t4, \x2, \x3                   /* w88 = w72 ^ w83 */
    and.w   \t3, \t3, \t4                   /* w89 = w70 & w88 */
    eor.w   \t3, \x6, \t3                   /* w90 = w79 ^ w89 */
    eor.w   \t3, \x7, \t3                   /* w91 = w86 ^ w90 */
    eor.w   \x1, \x4, \x1                   /* w92 = w71 ^ w77 */
    and.w   \t2, \t2, \x3                   /* w93 = w84 & w83 */
    eor.w   \x4, \t2, \x0                   /* w94 = w93 ^ w82 */
    ldr.w   \x6, [sp, #\spill + 8]          /* load w59 */
    ldr.w   \x7, [sp, #\spill + 4]          /* load w11 */
    ldr.w   \x0, [sp, #\spill + 0]          /* load w1 */
    and.w   \x3, \x0, \x3                   /* w95 = w1 & w83 */
    eor.w   \t2, \x7, \x0                   /* w96 = w11 ^ w1 */
    eor.w   \x0, \t5, \t1                   /* w97 = w66 ^ w60 */
    and.w   \t1, \x7, \t4                   /* w98 = w11 & w88 */
    eor.w   \x1, \x5, \x1                   /* w99 = w69 ^ w92 */
    eor.w   \x7, \t1, \x1                   /* w100 = w98 ^ w99 */
    eor.w   \t5, \t5, \x7                   /* w101 = w66 ^ w100 */
    eor.w   \t4, \x3, \t5                   /* w102 = w95 ^ w101 */
    eor.w   \x3, \x6, \t4                   /* w103 = w59 ^ w102 */
    eor.w   \t1, \x6, \t3                   /* w104 = w59 ^ w91 */
    eor.w   \x1, \x1, \t1                   /* w105 = w99 ^ w104 */
    eor.w   \t4, \x5, \x4                   /* w106 = w69 ^ w94 */
    eor.w   \x6, \x0, \x1                   /* w107 = w97 ^ w105 */
    and.w   \t5, \t2, \x2                   /* w108 = w96 & w72 */
    eor.w   \x1, \t1, \t4                   /* w109 = w104 ^ w106 */
    eor.w   \x2, \t5, \x7                   /* w110 = w108 ^ w100 */
    eor.w   \x5, \x2, \t0                   /* w111 = w110 ^ w87 */
    eor.w   \x7, \t3, \x5                   /* w112 = w91 ^ w111 */
.endm
