/* SBOX: x = S(x) ^ 0x63 on bit planes, x0 the most significant.
 * Derived from the 103-gate circuit of the NIST Circuit Complexity team.
 * Generated from sbox.slp by `allaes schedule sbox.toml`. Do not edit.
 * 114 instructions: 108 gates, 0 copies, 3 loads, 3 stores; 115 cycles.
 * in:  x0 x1 x2 x3 x4 x5 x6 x7
 * out: x0 x1 x2 x3 x4 x5 x6 x7
 * r0 to r7 only: x4 x5 x6 x7 t0 t1 t2 t3. Destroys the flags.
 * 364 bytes. Start it on a word boundary.
 * Destroys its other registers, and SBOX_SPILL bytes of stack from sp + spill. */
.equ SBOX_SPILL, 12
.macro SBOX x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, t5, spill=0
    eor.w   \t5, \x3, \x2                   /* w1 = x3 ^ x2 */
    eor.w   \t4, \x5, \t5                   /* w2 = x5 ^ w1 */
    eor.w   \t2, \x0, \t4                   /* w3 = x0 ^ w2 */
    eor.w   \t1, \x4, \x1                   /* w4 = x4 ^ x1 */
    eors.n  \x5, \t1                        /* w5 = x5 ^ w4 */
    eor.w   \t4, \x7, \t2                   /* w6 = x7 ^ w3 */
    eor.w   \x4, \t4, \t1                   /* w7 = w6 ^ w4 */
    eors.n  \x6, \x5                        /* w8 = x6 ^ w5 */
    eor.w   \t3, \t2, \x6                   /* w9 = w3 ^ w8 */
    str.w   \t3, [sp, #\spill + 0]          /* store w9 */
    eor.w   \x1, \x1, \x2                   /* w10 = x1 ^ x2 */
    eor.w   \t3, \t3, \x2                   /* w11 = w9 ^ x2 */
    bic.w   \x2, \t3, \x2                   /* w12 = w11 & ~x2 */
    eor.w   \t1, \x4, \t3                   /* w13 = w7 ^ w11 */
    str.n   \x6, [sp, #\spill + 4]          /* store w8 */
    ands.n  \t2, \t1                        /* w14 = w3 & w13 */
    eor.w   \t1, \x0, \x2                   /* w15 = x0 ^ w12 */
    eor.w   \x2, \x4, \t5                   /* w16 = w7 ^ w1 */
    ands.n  \x4, \x6                        /* w17 = w7 & w8 */
    eors.n  \t1, \t2                        /* w18 = w15 ^ w14 */
    eor.w   \x3, \x0, \t3                   /* w19 = x0 ^ w11 */
    orr.w   \t0, \x3, \x1                   /* w20 = w19 | w10 */
    eors.n  \t0, \t1                        /* w21 = w20 ^ w18 */
    eor.w   \x3, \x3, \t5                   /* w22 = w19 ^ w1 */
    bic.w   \t3, \x3, \t4                   /* w23 = w22 & ~w6 */
    eors.n  \t3, \t0                        /* w24 = w23 ^ w21 */
    eors.n  \t3, \x6                        /* w25 = w24 ^ w8 */
    eors.n  \x4, \x5                        /* w26 = w17 ^ w5 */
    eors.n  \t2, \x4                        /* w27 = w14 ^ w26 */
    eor.w   \x1, \x1, \t4                   /* w28 = w10 ^ w6 */
    bic.w   \x5, \x7, \x5                   /* w29 = x7 & ~w5 */
    eor.w   \x4, \x6, \x1                   /* w30 = w8 ^ w28 */
    bic.w   \x6, \x4, \x2                   /* w31 = w30 & ~w16 */
    eors.n  \x5, \x6                        /* w32 = w29 ^ w31 */
    eors.n  \x5, \t1                        /* w33 = w32 ^ w18 */
    bic.w   \t1, \t5, \x1                   /* w34 = w1 & ~w28 */
    eors.n  \t1, \t0                        /* w35 = w34 ^ w21 */
    eors.n  \t1, \t2                        /* w36 = w35 ^ w27 */
    bic.w   \t0, \x5, \t1                   /* w37 = w33 & ~w36 */
    eors.n  \x6, \t0                        /* w38 = w31 ^ w37 */
    eors.n  \x6, \t2                        /* w39 = w38 ^ w27 */
    eor.w   \t0, \x7, \x4                   /* w40 = x7 ^ w30 */
    and.w   \t2, \x0, \t0                   /* w41 = x0 & w40 */
    eors.n  \t2, \x6                        /* w42 = w41 ^ w39 */
    bic.w   \x6, \t3, \t2                   /* w43 = w25 & ~w42 */
    eors.n  \x5, \t2                        /* w44 = w33 ^ w42 */
    eors.n  \x6, \t1                        /* w45 = w43 ^ w36 */
    and.w   \t1, \x5, \x6                   /* w46 = w44 & w45 */
    eors.n  \t1, \t3                        /* w47 = w46 ^ w25 */
    bic.w   \t3, \x5, \t1                   /* w48 = w44 & ~w47 */
    eors.n  \t2, \t3                        /* w49 = w42 ^ w48 */
    and.w   \t3, \t2, \x6                   /* w50 = w49 & w45 */
    eors.n  \t1, \t3                        /* w51 = w47 ^ w50 */
    ands.n  \x4, \t1                        /* w52 = w30 & w51 */
    ands.n  \t0, \x6                        /* w53 = w40 & w45 */
    eors.n  \t0, \x4                        /* w54 = w53 ^ w52 */
    str.n   \t0, [sp, #\spill + 8]          /* store w54 */
    ands.n  \t3, \t1                        /* w55 = w50 & w51 */
    eor.w   \t0, \x6, \t1                   /* w56 = w45 ^ w51 */
    ands.n  \x7, \t0                        /* w57 = x7 & w56 */
    eors.n  \x4, \x7                        /* w58 = w52 ^ w57 */
    eor.w   \x7, \t4, \x1                   /* w59 = w6 ^ w28 */
    and.w   \t1, \t1, \x2                   /* w60 = w51 & w16 */
    ands.n  \x7, \t2                        /* w61 = w59 & w49 */
    eors.n  \x7, \x4                        /* w62 = w61 ^ w58 */
    eor.w   \x2, \x2, \x0                   /* w63 = w16 ^ x0 */
    eors.n  \x5, \t3                        /* w64 = w44 ^ w55 */
    eor.w   \t3, \t2, \x5                   /* w65 = w49 ^ w64 */
    and.w   \x1, \x1, \t3                   /* w66 = w28 & w65 */
    and.w   \t4, \t4, \x5                   /* w67 = w6 & w64 */
    eor.w   \x7, \x7, \t4                   /* w68 = w62 ^ w67 */
    eor.w   \t4, \t4, \x1                   /* w69 = w67 ^ w66 */
    eor.w   \x1, \t0, \x5                   /* w70 = w56 ^ w64 */
    and.w   \t0, \t0, \x2                   /* w71 = w56 & w63 */
    eor.w   \x2, \x2, \x3                   /* w72 = w63 ^ w22 */
    and.w   \x5, \x5, \x3                   /* w73 = w64 & w22 */
    and.w   \t3, \t3, \t5                   /* w74 = w65 & w1 */
    eor.w   \x3, \x3, \t5                   /* w75 = w22 ^ w1 */
    and.w   \t5, \t2, \x3                   /* w76 = w49 & w75 */
    eors.n  \x5, \t1                        /* w77 = w73 ^ w60 */
    eor.w   \t5, \t5, \x5                   /* w78 = w76 ^ w77 */
    eors.n  \t3, \x5                        /* w79 = w74 ^ w77 */
    eor.w   \x3, \x3, \x0                   /* w80 = w75 ^ x0 */
    eors.n  \t2, \x6                        /* w81 = w49 ^ w45 */
    and.w   \x5, \x3, \t2                   /* w82 = w80 & w81 */
    eor.w   \x3, \x3, \x2                   /* w83 = w80 ^ w72 */
    and.w   \x6, \x6, \x0                   /* w84 = w45 & x0 */
    and.w   \x2, \x2, \x1                   /* w85 = w72 & w70 */
    eor.w   \x0, \x1, \t2                   /* w86 = w70 ^ w81 */
    eor.w   \x2, \x2, \t1                   /* w87 = w85 ^ w60 */
    and.w   \t1, \x3, \x0                   /* w88 = w83 & w86 */
    eors.n  \t1, \t3                        /* w89 = w88 ^ w79 */
    eors.n  \x5, \t1                        /* w90 = w82 ^ w89 */
    eor.w   \x3, \x6, \t3                   /* w91 = w84 ^ w79 */
    eor.w   \x6, \x5, \t5                   /* w92 = w90 ^ w78 */
    eors.n  \x7, \x6                        /* w93 = w68 ^ w92 */
    eors.n  \x5, \t0                        /* w94 = w90 ^ w71 */
    ldr.w   \t0, [sp, #\spill + 0]          /* load w9 */
    ldr.w   \t5, [sp, #\spill + 8]          /* load w54 */
    ldr.w   \t3, [sp, #\spill + 4]          /* load w8 */
    and.w   \x0, \x0, \t3                   /* w95 = w86 & w8 */
    ands.n  \t2, \t0                        /* w96 = w81 & w9 */
    eors.n  \t1, \x7                        /* w97 = w89 ^ w93 */
    eors.n  \t0, \t3                        /* w98 = w9 ^ w8 */
    eor.w   \x3, \x3, \x7                   /* w99 = w91 ^ w93 */
    eor.w   \t3, \x0, \x3                   /* w100 = w95 ^ w99 */
    eors.n  \t2, \t3                        /* w101 = w96 ^ w100 */
    eors.n  \x4, \t2                        /* w102 = w58 ^ w101 */
    and.w   \t2, \t0, \x1                   /* w103 = w98 & w70 */
    eors.n  \t2, \t3                        /* w104 = w103 ^ w100 */
    eor.w   \x1, \t4, \x4                   /* w105 = w69 ^ w102 */
    eor.w   \x0, \t2, \t4                   /* w106 = w104 ^ w69 */
    eor.w   \x4, \t5, \t2                   /* w107 = w54 ^ w104 */
    eor.w   \x2, \x2, \t1                   /* w108 = w87 ^ w97 */
.endm
