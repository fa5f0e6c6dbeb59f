/* SBOX: x = S(x) ^ 0x63 on bit planes, x0 the most significant.
 * Derived from the 103-gate circuit of the NIST Circuit Complexity team.
 * Generated from sbox.slp by `allaes schedule sbox.toml`. Do not edit.
 * 113 instructions: 107 gates, 0 copies, 3 loads, 3 stores; 114 cycles.
 * in:  x0 x1 x2 x3 x4 x5 x6 x7
 * out: x0 x1 x2 x3 x4 x5 x6 x7
 * r0 to r7 only: x4 x5 x6 x7 t0 t1 t2 t3. Destroys the flags.
 * 352 bytes. Start it on a word boundary.
 * Destroys its other registers, and SBOX_SPILL bytes of stack from sp + spill. */
.equ SBOX_SPILL, 12
.macro SBOX x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, t5, spill=0
    eor.w   \x4, \x4, \x1                   /* w1 = x4 ^ x1 */
    eor.w   \t0, \x5, \x4                   /* w2 = x5 ^ w1 */
    eors.n  \x6, \t0                        /* w3 = x6 ^ w2 */
    eor.w   \x3, \x3, \x2                   /* w4 = x3 ^ x2 */
    str.n   \x6, [sp, #\spill + 0]          /* store w3 */
    bic.w   \t3, \x7, \t0                   /* w5 = x7 & ~w2 */
    eor.w   \t1, \x1, \x2                   /* w6 = x1 ^ x2 */
    eor.w   \t5, \x6, \x2                   /* w7 = w3 ^ x2 */
    eor.w   \t4, \t5, \x5                   /* w8 = w7 ^ x5 */
    eor.w   \x5, \x3, \t4                   /* w9 = w4 ^ w8 */
    orrs.n  \t1, \x5                        /* w10 = w6 | w9 */
    eors.n  \t3, \t1                        /* w11 = w5 ^ w10 */
    eors.n  \t1, \x5                        /* w12 = w10 ^ w9 */
    eor.w   \x5, \x5, \x0                   /* w13 = w9 ^ x0 */
    and.w   \t2, \x5, \x2                   /* w14 = w13 & x2 */
    eors.n  \t1, \t2                        /* w15 = w12 ^ w14 */
    eor.w   \t2, \x5, \t5                   /* w16 = w13 ^ w7 */
    eor.w   \t5, \x5, \x1                   /* w17 = w13 ^ x1 */
    and.w   \x1, \x0, \t5                   /* w18 = x0 & w17 */
    eor.w   \x0, \t2, \x7                   /* w19 = w16 ^ x7 */
    eor.w   \x2, \x4, \x0                   /* w20 = w1 ^ w19 */
    and.w   \x4, \x2, \x6                   /* w21 = w20 & w3 */
    eors.n  \x4, \t0                        /* w22 = w21 ^ w2 */
    eors.n  \x4, \t1                        /* w23 = w22 ^ w15 */
    eor.w   \t0, \x4, \x1                   /* w24 = w23 ^ w18 */
    eors.n  \t0, \t3                        /* w25 = w24 ^ w11 */
    str.n   \t2, [sp, #\spill + 4]          /* store w16 */
    eor.w   \x1, \x2, \x5                   /* w26 = w20 ^ w13 */
    and.w   \x5, \x1, \t2                   /* w27 = w26 & w16 */
    eors.n  \t1, \x5                        /* w28 = w15 ^ w27 */
    eors.n  \t3, \t1                        /* w29 = w11 ^ w28 */
    bic.w   \t2, \t4, \x0                   /* w30 = w8 & ~w19 */
    eors.n  \t1, \t2                        /* w31 = w28 ^ w30 */
    eors.n  \t1, \x6                        /* w32 = w31 ^ w3 */
    eor.w   \x5, \x2, \x3                   /* w33 = w20 ^ w4 */
    eor.w   \t2, \t5, \x7                   /* w34 = w17 ^ x7 */
    eors.n  \x6, \t2                        /* w35 = w3 ^ w34 */
    bic.w   \x3, \x3, \x6                   /* w36 = w4 & ~w35 */
    eor.w   \x3, \x3, \x4                   /* w37 = w36 ^ w23 */
    bic.w   \x4, \t2, \x5                   /* w38 = w34 & ~w33 */
    eors.n  \t3, \x4                        /* w39 = w29 ^ w38 */
    bic.w   \x4, \t3, \x3                   /* w40 = w39 & ~w37 */
    eors.n  \x4, \t0                        /* w41 = w40 ^ w25 */
    and.w   \t0, \t1, \x4                   /* w42 = w32 & w41 */
    eors.n  \t3, \t0                        /* w43 = w39 ^ w42 */
    bic.w   \t0, \t1, \t3                   /* w44 = w32 & ~w43 */
    eor.w   \x3, \x3, \t0                   /* w45 = w37 ^ w44 */
    and.w   \t0, \x4, \x3                   /* w46 = w41 & w45 */
    eors.n  \t0, \t3                        /* w47 = w46 ^ w43 */
    and.w   \t5, \t5, \x3                   /* w48 = w17 & w45 */
    bic.w   \t3, \x3, \t3                   /* w49 = w45 & ~w43 */
    eors.n  \t3, \t1                        /* w50 = w49 ^ w32 */
    ands.n  \x7, \t3                        /* w51 = x7 & w50 */
    eor.w   \t1, \x3, \t3                   /* w52 = w45 ^ w50 */
    ands.n  \t2, \t1                        /* w53 = w34 & w52 */
    eors.n  \x7, \t2                        /* w54 = w51 ^ w53 */
    str.n   \x7, [sp, #\spill + 8]          /* store w54 */
    bic.w   \x7, \t1, \t3                   /* w55 = w52 & ~w50 */
    ands.n  \x7, \t0                        /* w56 = w55 & w47 */
    eors.n  \x4, \x7                        /* w57 = w41 ^ w56 */
    eor.w   \x7, \t4, \x1                   /* w58 = w8 ^ w26 */
    eor.w   \t5, \t5, \t2                   /* w59 = w48 ^ w53 */
    and.w   \t4, \t4, \x4                   /* w60 = w8 & w57 */
    eor.w   \t2, \x6, \x0                   /* w61 = w35 ^ w19 */
    ands.n  \t2, \t0                        /* w62 = w61 & w47 */
    and.w   \x0, \x0, \x4                   /* w63 = w19 & w57 */
    ands.n  \t3, \x7                        /* w64 = w50 & w58 */
    eor.w   \t2, \t2, \x0                   /* w65 = w62 ^ w63 */
    eors.n  \x4, \t0                        /* w66 = w57 ^ w47 */
    ands.n  \x6, \x4                        /* w67 = w35 & w66 */
    eor.w   \x0, \x0, \x6                   /* w68 = w63 ^ w67 */
    eor.w   \x6, \x2, \x5                   /* w69 = w20 ^ w33 */
    eors.n  \x7, \x5                        /* w70 = w58 ^ w33 */
    ands.n  \x5, \t1                        /* w71 = w33 & w52 */
    eors.n  \t1, \x4                        /* w72 = w52 ^ w66 */
    ands.n  \x6, \x4                        /* w73 = w69 & w66 */
    eor.w   \x4, \t0, \x3                   /* w74 = w47 ^ w45 */
    eor.w   \x5, \x5, \t4                   /* w75 = w71 ^ w60 */
    eors.n  \t3, \x5                        /* w76 = w64 ^ w75 */
    eors.n  \x5, \x6                        /* w77 = w75 ^ w73 */
    and.w   \x3, \x3, \x7                   /* w78 = w45 & w70 */
    eor.w   \x3, \x3, \x5                   /* w79 = w78 ^ w77 */
    eor.w   \x5, \x1, \x2                   /* w80 = w26 ^ w20 */
    eors.n  \x7, \x5                        /* w81 = w70 ^ w80 */
    ands.n  \x7, \t0                        /* w82 = w81 & w47 */
    and.w   \t0, \x2, \t1                   /* w83 = w20 & w72 */
    eors.n  \t0, \x6                        /* w84 = w83 ^ w73 */
    ands.n  \x5, \x4                        /* w85 = w80 & w74 */
    eors.n  \x5, \t0                        /* w86 = w85 ^ w84 */
    eor.w   \x6, \x7, \x5                   /* w87 = w82 ^ w86 */
    eor.w   \x7, \x6, \t2                   /* w88 = w87 ^ w65 */
    eor.w   \x2, \t0, \t4                   /* w89 = w84 ^ w60 */
    eors.n  \x5, \t3                        /* w90 = w86 ^ w76 */
    ldr.n   \t0, [sp, #\spill + 4]          /* load w16 */
    ldr.n   \t2, [sp, #\spill + 8]          /* load w54 */
    ldr.w   \t3, [sp, #\spill + 0]          /* load w3 */
    eor.w   \t4, \t1, \x4                   /* w91 = w72 ^ w74 */
    ands.n  \t1, \t3                        /* w92 = w72 & w3 */
    and.w   \x1, \x1, \t4                   /* w93 = w26 & w91 */
    eors.n  \t3, \t0                        /* w94 = w3 ^ w16 */
    eors.n  \x7, \t2                        /* w95 = w88 ^ w54 */
    eor.w   \x3, \x3, \x7                   /* w96 = w79 ^ w95 */
    eor.w   \x2, \x2, \x1                   /* w97 = w89 ^ w93 */
    and.w   \t0, \t0, \t4                   /* w98 = w16 & w91 */
    eor.w   \x2, \x2, \x7                   /* w99 = w97 ^ w95 */
    eor.w   \t2, \t2, \x0                   /* w100 = w54 ^ w68 */
    eor.w   \t1, \t1, \x3                   /* w101 = w92 ^ w96 */
    eors.n  \t0, \t1                        /* w102 = w98 ^ w101 */
    ands.n  \t3, \x4                        /* w103 = w94 & w74 */
    eors.n  \t1, \t2                        /* w104 = w101 ^ w100 */
    eor.w   \x1, \t3, \t1                   /* w105 = w103 ^ w104 */
    eor.w   \x4, \t5, \t0                   /* w106 = w59 ^ w102 */
    eor.w   \x0, \x0, \t0                   /* w107 = w68 ^ w102 */
.endm
