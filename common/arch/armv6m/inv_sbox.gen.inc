/* INV_SBOX: x = InvS(x ^ 0x63) on bit planes, the most significant first.
 * Derived from the 105-gate circuit of the NIST Circuit Complexity team.
 * Generated from m0_inv_sbox.slp by `allaes schedule m0_inv_sbox.toml`. Do not edit.
 * 182 instructions: 121 gates, 47 copies, 8 loads, 6 stores; 196 cycles.
 * in:  x0 x1 x2 x3 x4 [sp, #PLANE2] [sp, #PLANE1] [sp, #PLANE0]
 * out: x0 x1 x2 x3 x4 [sp, #PLANE2] [sp, #PLANE1] [sp, #PLANE0]
 * r0 to r7 only: t0 t1 t2 t3 t4 t5 t6 t7. Destroys the flags.
 * Destroys its other registers, and INV_SBOX_SPILL bytes of stack from sp + spill. */
.equ INV_SBOX_SPILL, 12
.macro INV_SBOX t0, t1, t2, t3, t4, t5, t6, t7, x0, x1, x2, x3, x4, spill=0
    ldr     \t3, [sp, #PLANE1]              /* load x6 */
    ldr     \t1, [sp, #PLANE2]              /* load x5 */
    mov     \t5, \x2                        /* copy x2 */
    ldr     \t0, [sp, #PLANE0]              /* load x7 */
    mov     \t4, \x3                        /* copy x3 */
    eors    \t0, \t4                        /* w1 = x7 ^ x3 */
    mov     \t6, \x4                        /* copy x4 */
    eors    \t4, \t5                        /* w2 = x3 ^ x2 */
    eors    \t3, \t4                        /* w3 = x6 ^ w2 */
    mov     \x4, \t4                        /* copy w2 */
    str     \t3, [sp, #\spill + 0]          /* store w3 */
    mov     \t7, \x0                        /* copy x0 */
    eors    \t1, \t0                        /* w4 = x5 ^ w1 */
    eors    \t4, \t1                        /* w5 = w2 ^ w4 */
    mov     \x3, \t4                        /* copy w5 */
    mov     \t2, \x1                        /* copy x1 */
    eors    \t2, \t1                        /* w6 = x1 ^ w4 */
    eors    \t6, \t3                        /* w7 = x4 ^ w3 */
    mov     \x1, \t6                        /* copy w7 */
    eors    \t2, \t3                        /* w8 = w6 ^ w3 */
    eors    \t6, \t2                        /* w9 = w7 ^ w8 */
    eors    \t5, \t6                        /* w10 = x2 ^ w9 */
    bics    \t1, \t5                        /* w11 = w4 & ~w10 */
    mov     \x2, \t2                        /* copy w8 */
    eors    \t7, \t6                        /* w12 = x0 ^ w9 */
    eors    \t2, \t0                        /* w13 = w8 ^ w1 */
    eors    \t7, \t3                        /* w14 = w12 ^ w3 */
    eors    \t4, \t3                        /* w15 = w5 ^ w3 */
    eors    \t5, \t7                        /* w16 = w10 ^ w14 */
    eors    \t2, \t5                        /* w17 = w13 ^ w16 */
    bics    \t6, \t3                        /* w18 = w9 & ~w3 */
    ands    \t5, \t0                        /* w19 = w16 & w1 */
    mov     \t0, \x2                        /* copy w8 */
    orrs    \t4, \t0                        /* w20 = w15 | w8 */
    eors    \t1, \t4                        /* w21 = w11 ^ w20 */
    bics    \t4, \t0                        /* w22 = w20 & ~w8 */
    ldr     \t0, [sp, #PLANE2]              /* load x5 */
    eors    \t3, \t0                        /* w23 = w3 ^ x5 */
    ands    \t7, \t0                        /* w24 = w14 & x5 */
    eors    \t4, \t7                        /* w25 = w22 ^ w24 */
    mov     \t7, \t2                        /* copy w17 */
    eors    \t7, \t3                        /* w26 = w17 ^ w23 */
    eors    \t6, \t4                        /* w27 = w18 ^ w25 */
    eors    \t0, \t5                        /* w28 = x5 ^ w19 */
    eors    \t1, \t7                        /* w29 = w21 ^ w26 */
    mov     \t5, \x0                        /* copy x0 */
    orrs    \t3, \t5                        /* w30 = w23 | x0 */
    eors    \t5, \t7                        /* w31 = x0 ^ w26 */
    eors    \t3, \t4                        /* w32 = w30 ^ w25 */
    mov     \t4, \x4                        /* copy w2 */
    eors    \t7, \t4                        /* w33 = w26 ^ w2 */
    eors    \t3, \t0                        /* w34 = w32 ^ w28 */
    orrs    \t7, \t2                        /* w35 = w33 | w17 */
    ands    \t4, \t5                        /* w36 = w2 & w31 */
    eors    \t4, \t0                        /* w37 = w36 ^ w28 */
    eors    \t6, \t7                        /* w38 = w27 ^ w35 */
    mov     \t0, \x3                        /* copy w5 */
    eors    \t7, \t1                        /* w39 = w35 ^ w29 */
    eors    \t1, \t4                        /* w40 = w29 ^ w37 */
    mov     \t4, \x1                        /* copy w7 */
    ands    \t4, \t0                        /* w41 = w7 & w5 */
    eors    \t4, \t7                        /* w42 = w41 ^ w39 */
    eors    \t6, \t5                        /* w43 = w38 ^ w31 */
    mov     \t0, \t4                        /* copy w42 */
    ands    \t0, \t6                        /* w44 = w42 & w43 */
    eors    \t0, \t3                        /* w45 = w44 ^ w34 */
    mov     \t7, \t1                        /* copy w40 */
    ands    \t7, \t0                        /* w46 = w40 & w45 */
    eors    \t6, \t7                        /* w47 = w43 ^ w46 */
    mov     \t7, \t1                        /* copy w40 */
    bics    \t7, \t6                        /* w48 = w40 & ~w47 */
    eors    \t7, \t4                        /* w49 = w48 ^ w42 */
    ands    \t3, \t7                        /* w50 = w34 & w49 */
    ands    \t4, \t6                        /* w51 = w42 & w47 */
    eors    \t1, \t4                        /* w52 = w40 ^ w51 */
    ands    \t3, \t1                        /* w53 = w50 & w52 */
    mov     \x0, \t7                        /* copy w49 */
    eors    \t3, \t0                        /* w54 = w53 ^ w45 */
    ands    \t0, \t7                        /* w55 = w45 & w49 */
    eors    \t7, \t1                        /* w56 = w49 ^ w52 */
    eors    \t6, \t0                        /* w57 = w47 ^ w55 */
    mov     \t4, \x2                        /* copy w8 */
    mov     \t0, \x1                        /* copy w7 */
    eors    \t4, \t0                        /* w58 = w8 ^ w7 */
    ands    \t1, \t4                        /* w59 = w52 & w58 */
    ands    \t0, \t3                        /* w60 = w7 & w54 */
    eors    \t3, \t6                        /* w61 = w54 ^ w57 */
    mov     \x1, \t3                        /* copy w61 */
    mov     \t3, \t5                        /* copy w31 */
    eors    \t3, \t2                        /* w62 = w31 ^ w17 */
    eors    \t4, \t3                        /* w63 = w58 ^ w62 */
    ands    \t5, \t6                        /* w64 = w31 & w57 */
    eors    \t6, \t7                        /* w65 = w57 ^ w56 */
    eors    \t1, \t0                        /* w66 = w59 ^ w60 */
    ands    \t3, \t7                        /* w67 = w62 & w56 */
    eors    \t3, \t1                        /* w68 = w67 ^ w66 */
    eors    \t3, \t5                        /* w69 = w68 ^ w64 */
    str     \t3, [sp, #\spill + 4]          /* store w69 */
    mov     \t3, \x2                        /* copy w8 */
    eors    \t3, \t2                        /* w70 = w8 ^ w17 */
    ands    \t2, \t6                        /* w71 = w17 & w65 */
    eors    \t0, \t2                        /* w72 = w60 ^ w71 */
    mov     \t2, \x0                        /* copy w49 */
    ands    \t2, \t4                        /* w73 = w49 & w63 */
    eors    \t2, \t1                        /* w74 = w73 ^ w66 */
    eors    \t5, \t0                        /* w75 = w64 ^ w72 */
    eors    \t0, \t2                        /* w76 = w72 ^ w74 */
    mov     \t1, \x1                        /* copy w61 */
    eors    \t4, \t3                        /* w77 = w63 ^ w70 */
    ands    \t4, \t1                        /* w78 = w77 & w61 */
    eors    \t2, \t4                        /* w79 = w74 ^ w78 */
    mov     \t4, \x2                        /* copy w8 */
    mov     \x2, \t2                        /* copy w79 */
    mov     \t2, \x0                        /* copy w49 */
    eors    \t1, \t2                        /* w80 = w61 ^ w49 */
    str     \t7, [sp, #\spill + 8]          /* store w56 */
    ands    \t3, \t1                        /* w81 = w70 & w80 */
    eors    \t6, \t1                        /* w82 = w65 ^ w80 */
    ands    \t4, \t6                        /* w83 = w8 & w82 */
    eors    \t4, \t0                        /* w84 = w83 ^ w76 */
    eors    \t5, \t3                        /* w85 = w75 ^ w81 */
    mov     \x0, \t5                        /* copy w85 */
    mov     \t3, \t2                        /* copy w49 */
    eors    \t3, \t7                        /* w86 = w49 ^ w56 */
    ldr     \t0, [sp, #PLANE2]              /* load x5 */
    ldr     \t5, [sp, #\spill + 0]          /* load w3 */
    ands    \t2, \t0                        /* w87 = w49 & x5 */
    ands    \t3, \t5                        /* w88 = w86 & w3 */
    eors    \t0, \t5                        /* w89 = x5 ^ w3 */
    ands    \t7, \t0                        /* w90 = w56 & w89 */
    eors    \t7, \t2                        /* w91 = w90 ^ w87 */
    eors    \t2, \t3                        /* w92 = w87 ^ w88 */
    mov     \t3, \x4                        /* copy w2 */
    eors    \t3, \t0                        /* w93 = w2 ^ w89 */
    mov     \t0, \x3                        /* copy w5 */
    eors    \t0, \t5                        /* w94 = w5 ^ w3 */
    mov     \t5, \t0                        /* copy w94 */
    eors    \t5, \t3                        /* w95 = w94 ^ w93 */
    ands    \t5, \t1                        /* w96 = w95 & w80 */
    ands    \t0, \t6                        /* w97 = w94 & w82 */
    eors    \t6, \t1                        /* w98 = w82 ^ w80 */
    ldr     \t1, [sp, #\spill + 4]          /* load w69 */
    eors    \t2, \t1                        /* w99 = w92 ^ w69 */
    eors    \t0, \t2                        /* w100 = w97 ^ w99 */
    eors    \t2, \t4                        /* w101 = w99 ^ w84 */
    eors    \t5, \t0                        /* w102 = w96 ^ w100 */
    ands    \t3, \t6                        /* w103 = w93 & w98 */
    eors    \t3, \t0                        /* w104 = w103 ^ w100 */
    mov     \t0, \x2                        /* copy w79 */
    eors    \t0, \t3                        /* w105 = w79 ^ w104 */
    eors    \t4, \t0                        /* w106 = w84 ^ w105 */
    mov     \x2, \t3                        /* copy w104 */
    str     \t4, [sp, #PLANE0]              /* store w106 */
    ldr     \t4, [sp, #\spill + 8]          /* load w56 */
    eors    \t4, \t6                        /* w107 = w56 ^ w98 */
    mov     \t6, \x4                        /* copy w2 */
    mov     \t3, \t6                        /* copy w2 */
    ands    \t3, \t4                        /* w108 = w2 & w107 */
    eors    \t3, \t7                        /* w109 = w108 ^ w91 */
    eors    \t5, \t7                        /* w110 = w102 ^ w91 */
    str     \t0, [sp, #PLANE2]              /* store w105 */
    mov     \t0, \x3                        /* copy w5 */
    mov     \t7, \x0                        /* copy w85 */
    eors    \t7, \t1                        /* w111 = w85 ^ w69 */
    mov     \t1, \x1                        /* copy w61 */
    eors    \t6, \t0                        /* w112 = w2 ^ w5 */
    ands    \t6, \t1                        /* w113 = w112 & w61 */
    eors    \t4, \t1                        /* w114 = w107 ^ w61 */
    ands    \t4, \t0                        /* w115 = w114 & w5 */
    eors    \t4, \t6                        /* w116 = w115 ^ w113 */
    eors    \t2, \t4                        /* w117 = w101 ^ w116 */
    eors    \t7, \t2                        /* w118 = w111 ^ w117 */
    mov     \x1, \t7                        /* copy w118 */
    eors    \t3, \t6                        /* w119 = w109 ^ w113 */
    eors    \t4, \t5                        /* w120 = w116 ^ w110 */
    mov     \x4, \t3                        /* copy w119 */
    mov     \x3, \t4                        /* copy w120 */
    eors    \t2, \t3                        /* w121 = w117 ^ w119 */
    str     \t2, [sp, #PLANE1]              /* store w121 */
    mov     \t0, \x0                        /* copy w85 */
    mov     \x0, \x4                        /* copy w119 */
    mov     \x4, \t0                        /* copy w85 */
.endm
