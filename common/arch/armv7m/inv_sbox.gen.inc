/* INV_SBOX: x = InvS(x ^ 0x63) on bit planes, x0 the most significant.
 * Derived from the 105-gate circuit of the NIST Circuit Complexity team.
 * Generated from inv_sbox.slp by `allaes schedule inv_sbox.toml`. Do not edit.
 * 118 instructions: 112 gates, 0 copies, 3 loads, 3 stores; 119 cycles.
 * in:  x0 x1 x2 x3 x4 x5 x6 x7
 * out: x0 x1 x2 x3 x4 x5 x6 x7
 * r0 to r7 only: x4 x5 x6 x7 t0 t1 t2 t3. Destroys the flags.
 * 364 bytes. Start it on a word boundary.
 * Destroys its other registers, and INV_SBOX_SPILL bytes of stack from sp + spill. */
.equ INV_SBOX_SPILL, 12
.macro INV_SBOX x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, t5, spill=0
    eor.w   \t0, \x3, \x7                   /* w1 = x3 ^ x7 */
    eor.w   \t4, \t0, \x5                   /* w2 = w1 ^ x5 */
    str.w   \t0, [sp, #\spill + 0]          /* store w1 */
    eor.w   \x1, \x1, \x4                   /* w3 = x1 ^ x4 */
    eor.w   \t3, \x2, \x1                   /* w4 = x2 ^ w3 */
    eor.w   \x3, \x3, \x2                   /* w5 = x3 ^ x2 */
    eor.w   \x2, \x3, \x6                   /* w6 = w5 ^ x6 */
    eors.n  \x7, \x6                        /* w7 = x7 ^ x6 */
    eor.w   \t2, \x0, \x7                   /* w8 = x0 ^ w7 */
    bics.n  \t0, \t2                        /* w9 = w1 & ~w8 */
    bic.w   \t1, \t3, \t4                   /* w10 = w4 & ~w2 */
    eor.w   \x7, \x6, \t4                   /* w11 = x6 ^ w2 */
    eors.n  \t1, \t2                        /* w12 = w10 ^ w8 */
    eors.n  \t1, \x4                        /* w13 = w12 ^ x4 */
    str.w   \x7, [sp, #\spill + 4]          /* store w11 */
    eor.w   \t5, \x4, \x2                   /* w14 = x4 ^ w6 */
    eor.w   \x1, \x1, \t4                   /* w15 = w3 ^ w2 */
    eor.w   \x4, \t5, \x1                   /* w16 = w14 ^ w15 */
    bics.n  \x7, \x4                        /* w17 = w11 & ~w16 */
    eors.n  \x6, \x5                        /* w18 = x6 ^ x5 */
    eors.n  \x4, \t2                        /* w19 = w16 ^ w8 */
    bics.n  \x6, \x4                        /* w20 = w18 & ~w19 */
    eors.n  \t2, \t3                        /* w21 = w8 ^ w4 */
    ands.n  \t2, \x5                        /* w22 = w21 & x5 */
    eor.w   \t3, \t3, \t5                   /* w23 = w4 ^ w14 */
    eors.n  \x4, \t3                        /* w24 = w19 ^ w23 */
    orr.w   \x0, \x0, \x4                   /* w25 = x0 | w24 */
    eors.n  \x7, \t1                        /* w26 = w17 ^ w13 */
    eors.n  \t0, \x7                        /* w27 = w9 ^ w26 */
    eors.n  \x6, \x4                        /* w28 = w20 ^ w24 */
    eors.n  \x7, \x6                        /* w29 = w26 ^ w28 */
    eors.n  \x7, \x5                        /* w30 = w29 ^ x5 */
    eors.n  \t1, \t2                        /* w31 = w13 ^ w22 */
    eor.w   \x6, \x0, \t1                   /* w32 = w25 ^ w31 */
    eors.n  \x6, \t0                        /* w33 = w32 ^ w27 */
    eor.w   \x0, \t4, \x3                   /* w34 = w2 ^ w5 */
    bic.w   \t2, \x1, \x2                   /* w35 = w15 & ~w6 */
    eors.n  \t1, \t2                        /* w36 = w31 ^ w35 */
    and.w   \t2, \x0, \t5                   /* w37 = w34 & w14 */
    eors.n  \t2, \x7                        /* w38 = w37 ^ w30 */
    eors.n  \x7, \t1                        /* w39 = w30 ^ w36 */
    and.w   \t1, \t2, \x7                   /* w40 = w38 & w39 */
    eors.n  \t1, \x6                        /* w41 = w40 ^ w33 */
    bic.w   \x6, \t3, \x3                   /* w42 = w23 & ~w5 */
    eors.n  \x6, \t0                        /* w43 = w42 ^ w27 */
    and.w   \t0, \t1, \x6                   /* w44 = w41 & w43 */
    eors.n  \x7, \t0                        /* w45 = w39 ^ w44 */
    and.w   \t0, \t2, \x7                   /* w46 = w38 & w45 */
    eors.n  \t0, \x6                        /* w47 = w46 ^ w43 */
    bics.n  \x6, \x7                        /* w48 = w43 & ~w45 */
    eors.n  \t2, \x6                        /* w49 = w38 ^ w48 */
    and.w   \x6, \t2, \t1                   /* w50 = w49 & w41 */
    eors.n  \x7, \x6                        /* w51 = w45 ^ w50 */
    and.w   \x6, \t2, \t0                   /* w52 = w49 & w47 */
    ands.n  \x6, \x7                        /* w53 = w52 & w51 */
    eors.n  \t1, \x6                        /* w54 = w41 ^ w53 */
    and.w   \x6, \x0, \t1                   /* w55 = w34 & w54 */
    and.w   \x0, \x3, \x7                   /* w56 = w5 & w51 */
    eor.w   \x3, \x7, \t1                   /* w57 = w51 ^ w54 */
    and.w   \t4, \t4, \x3                   /* w58 = w2 & w57 */
    eor.w   \x6, \x6, \t4                   /* w59 = w55 ^ w58 */
    eor.w   \x0, \x0, \t4                   /* w60 = w56 ^ w58 */
    and.w   \t4, \t1, \t5                   /* w61 = w54 & w14 */
    eor.w   \t1, \t0, \t2                   /* w62 = w47 ^ w49 */
    str.w   \x6, [sp, #\spill + 8]          /* store w59 */
    eor.w   \x6, \x5, \x2                   /* w63 = x5 ^ w6 */
    ands.n  \x6, \t1                        /* w64 = w63 & w62 */
    ands.n  \x5, \t2                        /* w65 = x5 & w49 */
    eors.n  \x6, \x5                        /* w66 = w64 ^ w65 */
    and.w   \x2, \x2, \t0                   /* w67 = w6 & w47 */
    and.w   \t0, \t0, \x1                   /* w68 = w47 & w15 */
    eor.w   \x2, \x2, \x5                   /* w69 = w67 ^ w65 */
    eor.w   \x5, \t5, \x1                   /* w70 = w14 ^ w15 */
    and.w   \x1, \t1, \x4                   /* w71 = w62 & w24 */
    eors.n  \t1, \x7                        /* w72 = w62 ^ w51 */
    ands.n  \x7, \t3                        /* w73 = w51 & w23 */
    eor.w   \t5, \t5, \t3                   /* w74 = w14 ^ w23 */
    eors.n  \t3, \x4                        /* w75 = w23 ^ w24 */
    eor.w   \x4, \t0, \t4                   /* w76 = w68 ^ w61 */
    eor.w   \t4, \x4, \x7                   /* w77 = w76 ^ w73 */
    and.w   \x7, \t3, \t1                   /* w78 = w75 & w72 */
    eors.n  \x7, \t0                        /* w79 = w78 ^ w68 */
    and.w   \t0, \t5, \x3                   /* w80 = w74 & w57 */
    eors.n  \t0, \x4                        /* w81 = w80 ^ w76 */
    eor.w   \x4, \t4, \x7                   /* w82 = w77 ^ w79 */
    eor.w   \x3, \x3, \t2                   /* w83 = w57 ^ w49 */
    eors.n  \t3, \x5                        /* w84 = w75 ^ w70 */
    eor.w   \t5, \t5, \t3                   /* w85 = w74 ^ w84 */
    and.w   \t2, \t2, \t5                   /* w86 = w49 & w85 */
    eor.w   \t5, \t2, \t0                   /* w87 = w86 ^ w81 */
    eor.w   \t0, \t1, \x3                   /* w88 = w72 ^ w83 */
    ands.n  \x5, \t0                        /* w89 = w70 & w88 */
    eors.n  \x7, \x5                        /* w90 = w79 ^ w89 */
    eors.n  \x7, \t2                        /* w91 = w90 ^ w86 */
    eor.w   \t4, \t4, \x1                   /* w92 = w77 ^ w71 */
    and.w   \x5, \t3, \x3                   /* w93 = w84 & w83 */
    eors.n  \x4, \x5                        /* w94 = w82 ^ w93 */
    ldr.n   \t2, [sp, #\spill + 8]          /* load w59 */
    ldr.n   \x5, [sp, #\spill + 4]          /* load w11 */
    ldr.n   \t3, [sp, #\spill + 0]          /* load w1 */
    and.w   \x1, \t3, \x3                   /* w95 = w1 & w83 */
    eors.n  \t3, \x5                        /* w96 = w1 ^ w11 */
    eor.w   \x0, \x0, \x6                   /* w97 = w60 ^ w66 */
    ands.n  \t0, \x5                        /* w98 = w88 & w11 */
    eor.w   \x5, \x2, \t4                   /* w99 = w69 ^ w92 */
    eors.n  \t0, \x5                        /* w100 = w98 ^ w99 */
    eors.n  \x6, \t0                        /* w101 = w66 ^ w100 */
    eor.w   \t4, \x1, \x6                   /* w102 = w95 ^ w101 */
    eor.w   \x3, \t2, \t4                   /* w103 = w59 ^ w102 */
    eors.n  \t2, \x7                        /* w104 = w59 ^ w91 */
    eors.n  \x5, \t2                        /* w105 = w99 ^ w104 */
    eor.w   \x2, \x2, \x4                   /* w106 = w69 ^ w94 */
    eor.w   \x6, \x0, \x5                   /* w107 = w97 ^ w105 */
    ands.n  \t1, \t3                        /* w108 = w72 & w96 */
    eor.w   \x1, \t2, \x2                   /* w109 = w104 ^ w106 */
    eor.w   \x2, \t1, \t0                   /* w110 = w108 ^ w100 */
    eor.w   \x5, \x2, \t5                   /* w111 = w110 ^ w87 */
    eors.n  \x7, \x5                        /* w112 = w91 ^ w111 */
.endm
