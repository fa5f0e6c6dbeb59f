/* INV_SBOX: x = InvS(x ^ 0x63) on bit planes, x0 the most significant.
 * Derived from the 105-gate circuit of the NIST Circuit Complexity team.
 * Generated from inv_sbox.slp by `allaes schedule inv_sbox.toml`. Do not edit.
 * 118 instructions: 112 gates, 0 copies, 3 loads, 3 stores; 119 cycles.
 * in:  x0 x1 x2 x3 x4 x5 x6 x7
 * out: x0 x1 x2 x3 x4 x5 x6 x7
 * r0 to r7 only: x4 x5 x6 x7 t0 t1 t2 t3. Destroys the flags.
 * 368 bytes. Start it on a word boundary.
 * Destroys its other registers, and INV_SBOX_SPILL bytes of stack from sp + spill. */
.equ INV_SBOX_SPILL, 12
.macro INV_SBOX x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, t5, spill=0
    eor.w   \t1, \x3, \x7                   /* w1 = x3 ^ x7 */
    eor.w   \t4, \t1, \x5                   /* w2 = w1 ^ x5 */
    str.w   \t1, [sp, #\spill + 0]          /* store w1 */
    eor.w   \t5, \x1, \x4                   /* w3 = x1 ^ x4 */
    eor.w   \x1, \x2, \t5                   /* w4 = x2 ^ w3 */
    eor.w   \x3, \x3, \x2                   /* w5 = x3 ^ x2 */
    eor.w   \x2, \x3, \x6                   /* w6 = w5 ^ x6 */
    eors.n  \x7, \x6                        /* w7 = x7 ^ x6 */
    eor.w   \x7, \x7, \x0                   /* w8 = w7 ^ x0 */
    bics.n  \t1, \x7                        /* w9 = w1 & ~w8 */
    bic.w   \t0, \x1, \t4                   /* w10 = w4 & ~w2 */
    eor.w   \t3, \x6, \t4                   /* w11 = x6 ^ w2 */
    eors.n  \t0, \x7                        /* w12 = w10 ^ w8 */
    eors.n  \t0, \x4                        /* w13 = w12 ^ x4 */
    str.w   \t3, [sp, #\spill + 4]          /* store w11 */
    eor.w   \t2, \x4, \x2                   /* w14 = x4 ^ w6 */
    eor.w   \t5, \t5, \t4                   /* w15 = w3 ^ w2 */
    eor.w   \x4, \t2, \t5                   /* w16 = w14 ^ w15 */
    bics.n  \t3, \x4                        /* w17 = w11 & ~w16 */
    eors.n  \x6, \x5                        /* w18 = x6 ^ x5 */
    eors.n  \x4, \x7                        /* w19 = w16 ^ w8 */
    bics.n  \x6, \x4                        /* w20 = w18 & ~w19 */
    eor.w   \x7, \x7, \x1                   /* w21 = w8 ^ w4 */
    ands.n  \x7, \x5                        /* w22 = w21 & x5 */
    eor.w   \x1, \x1, \t2                   /* w23 = w4 ^ w14 */
    eor.w   \x4, \x4, \x1                   /* w24 = w19 ^ w23 */
    orr.w   \x0, \x0, \x4                   /* w25 = x0 | w24 */
    eors.n  \t3, \t0                        /* w26 = w17 ^ w13 */
    eors.n  \t1, \t3                        /* w27 = w9 ^ w26 */
    eors.n  \x6, \x4                        /* w28 = w20 ^ w24 */
    eors.n  \t3, \x6                        /* w29 = w26 ^ w28 */
    eors.n  \t3, \x5                        /* w30 = w29 ^ x5 */
    eors.n  \x7, \t0                        /* w31 = w22 ^ w13 */
    eor.w   \x6, \x0, \x7                   /* w32 = w25 ^ w31 */
    eors.n  \x6, \t1                        /* w33 = w32 ^ w27 */
    eor.w   \x0, \t4, \x3                   /* w34 = w2 ^ w5 */
    bic.w   \t0, \t5, \x2                   /* w35 = w15 & ~w6 */
    eors.n  \t0, \x7                        /* w36 = w35 ^ w31 */
    and.w   \x7, \x0, \t2                   /* w37 = w34 & w14 */
    eors.n  \x7, \t3                        /* w38 = w37 ^ w30 */
    eors.n  \t0, \t3                        /* w39 = w36 ^ w30 */
    and.w   \t3, \x7, \t0                   /* w40 = w38 & w39 */
    eors.n  \x6, \t3                        /* w41 = w33 ^ w40 */
    bic.w   \t3, \x1, \x3                   /* w42 = w23 & ~w5 */
    eors.n  \t1, \t3                        /* w43 = w27 ^ w42 */
    and.w   \t3, \x6, \t1                   /* w44 = w41 & w43 */
    eors.n  \t0, \t3                        /* w45 = w39 ^ w44 */
    and.w   \t3, \x7, \t0                   /* w46 = w38 & w45 */
    eors.n  \t3, \t1                        /* w47 = w46 ^ w43 */
    bics.n  \t1, \t0                        /* w48 = w43 & ~w45 */
    eors.n  \x7, \t1                        /* w49 = w38 ^ w48 */
    and.w   \t1, \x7, \x6                   /* w50 = w49 & w41 */
    eors.n  \t0, \t1                        /* w51 = w45 ^ w50 */
    and.w   \t1, \x7, \t3                   /* w52 = w49 & w47 */
    ands.n  \t1, \t0                        /* w53 = w52 & w51 */
    eors.n  \x6, \t1                        /* w54 = w41 ^ w53 */
    and.w   \t1, \x0, \x6                   /* w55 = w34 & w54 */
    and.w   \x0, \x3, \t0                   /* w56 = w5 & w51 */
    eor.w   \x3, \t0, \x6                   /* w57 = w51 ^ w54 */
    and.w   \t4, \t4, \x3                   /* w58 = w2 & w57 */
    eor.w   \t1, \t1, \t4                   /* w59 = w55 ^ w58 */
    eor.w   \x0, \x0, \t4                   /* w60 = w56 ^ w58 */
    ands.n  \x6, \t2                        /* w61 = w54 & w14 */
    eor.w   \t4, \t3, \x7                   /* w62 = w47 ^ w49 */
    str.n   \t1, [sp, #\spill + 8]          /* store w59 */
    eor.w   \t1, \x5, \x2                   /* w63 = x5 ^ w6 */
    and.w   \t1, \t1, \t4                   /* w64 = w63 & w62 */
    ands.n  \x5, \x7                        /* w65 = x5 & w49 */
    eors.n  \t1, \x5                        /* w66 = w64 ^ w65 */
    and.w   \x2, \x2, \t3                   /* w67 = w6 & w47 */
    and.w   \t3, \t3, \t5                   /* w68 = w47 & w15 */
    eor.w   \x2, \x2, \x5                   /* w69 = w67 ^ w65 */
    eor.w   \x5, \t2, \t5                   /* w70 = w14 ^ w15 */
    and.w   \t5, \t4, \x4                   /* w71 = w62 & w24 */
    eor.w   \t4, \t4, \t0                   /* w72 = w62 ^ w51 */
    and.w   \t0, \t0, \x1                   /* w73 = w51 & w23 */
    eor.w   \t2, \t2, \x1                   /* w74 = w14 ^ w23 */
    eor.w   \x4, \x4, \x1                   /* w75 = w24 ^ w23 */
    eors.n  \x6, \t3                        /* w76 = w61 ^ w68 */
    eor.w   \x1, \x6, \t0                   /* w77 = w76 ^ w73 */
    and.w   \t0, \x4, \t4                   /* w78 = w75 & w72 */
    eors.n  \t0, \t3                        /* w79 = w78 ^ w68 */
    and.w   \t3, \t2, \x3                   /* w80 = w74 & w57 */
    eors.n  \t3, \x6                        /* w81 = w80 ^ w76 */
    eor.w   \x6, \x1, \t0                   /* w82 = w77 ^ w79 */
    eor.w   \x3, \x3, \x7                   /* w83 = w57 ^ w49 */
    eors.n  \x4, \x5                        /* w84 = w75 ^ w70 */
    eors.n  \t2, \x4                        /* w85 = w74 ^ w84 */
    ands.n  \t2, \x7                        /* w86 = w85 & w49 */
    eors.n  \t3, \t2                        /* w87 = w81 ^ w86 */
    eor.w   \x7, \t4, \x3                   /* w88 = w72 ^ w83 */
    ands.n  \x5, \x7                        /* w89 = w70 & w88 */
    eors.n  \x5, \t0                        /* w90 = w89 ^ w79 */
    eors.n  \t2, \x5                        /* w91 = w86 ^ w90 */
    eor.w   \x1, \x1, \t5                   /* w92 = w77 ^ w71 */
    and.w   \x4, \x4, \x3                   /* w93 = w84 & w83 */
    eors.n  \x4, \x6                        /* w94 = w93 ^ w82 */
    ldr.n   \x5, [sp, #\spill + 8]          /* load w59 */
    ldr.n   \x6, [sp, #\spill + 4]          /* load w11 */
    ldr.n   \t0, [sp, #\spill + 0]          /* load w1 */
    and.w   \t5, \t0, \x3                   /* w95 = w1 & w83 */
    eors.n  \t0, \x6                        /* w96 = w1 ^ w11 */
    eor.w   \x0, \x0, \t1                   /* w97 = w60 ^ w66 */
    ands.n  \x7, \x6                        /* w98 = w88 & w11 */
    eor.w   \x6, \x2, \x1                   /* w99 = w69 ^ w92 */
    eors.n  \x7, \x6                        /* w100 = w98 ^ w99 */
    eors.n  \t1, \x7                        /* w101 = w66 ^ w100 */
    eor.w   \t5, \t5, \t1                   /* w102 = w95 ^ w101 */
    eor.w   \x3, \x5, \t5                   /* w103 = w59 ^ w102 */
    eors.n  \x5, \t2                        /* w104 = w59 ^ w91 */
    eors.n  \x6, \x5                        /* w105 = w99 ^ w104 */
    eor.w   \t5, \x2, \x4                   /* w106 = w69 ^ w94 */
    eor.w   \x6, \x6, \x0                   /* w107 = w105 ^ w97 */
    and.w   \t0, \t0, \t4                   /* w108 = w96 & w72 */
    eor.w   \x1, \x5, \t5                   /* w109 = w104 ^ w106 */
    eor.w   \x2, \t0, \x7                   /* w110 = w108 ^ w100 */
    eor.w   \x5, \x2, \t3                   /* w111 = w110 ^ w87 */
    eor.w   \x7, \t2, \x5                   /* w112 = w91 ^ w111 */
.endm
