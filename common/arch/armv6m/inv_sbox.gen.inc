/* INV_SBOX: x = InvS(x ^ 0x63) on bit planes, the most significant first.
 * Derived from the 105-gate circuit of the NIST Circuit Complexity team.
 * Generated from m0_inv_sbox.slp by `allaes schedule m0_inv_sbox.toml`. Do not edit.
 * 183 instructions: 123 gates, 46 copies, 7 loads, 7 stores; 197 cycles.
 * in:  x0 x1 x2 x3 x4 [sp, #PLANE2] [sp, #PLANE1] [sp, #PLANE0]
 * out: x0 x1 x2 x3 x4 [sp, #PLANE2] [sp, #PLANE1] [sp, #PLANE0]
 * r0 to r7 only: t0 t1 t2 t3 t4 t5 t6 t7. Destroys the flags.
 * Destroys its other registers, and INV_SBOX_SPILL bytes of stack from sp + spill. */
.equ INV_SBOX_SPILL, 16
.macro INV_SBOX t0, t1, t2, t3, t4, t5, t6, t7, x0, x1, x2, x3, x4, spill=0
    ldr     \t1, [sp, #PLANE2]              /* load x5 */
    ldr     \t5, [sp, #PLANE0]              /* load x7 */
    mov     \t3, \x3                        /* copy x3 */
    ldr     \t0, [sp, #PLANE1]              /* load x6 */
    mov     \t7, \x1                        /* copy x1 */
    mov     \t6, \x4                        /* copy x4 */
    mov     \t2, \x2                        /* copy x2 */
    eors    \t5, \t3                        /* w1 = x7 ^ x3 */
    eors    \t2, \t3                        /* w2 = x2 ^ x3 */
    mov     \x2, \t2                        /* copy w2 */
    eors    \t2, \t0                        /* w3 = w2 ^ x6 */
    mov     \t4, \x0                        /* copy x0 */
    eors    \t4, \t2                        /* w4 = x0 ^ w3 */
    eors    \t4, \t1                        /* w5 = w4 ^ x5 */
    eors    \t6, \t2                        /* w6 = x4 ^ w3 */
    eors    \t7, \t0                        /* w7 = x1 ^ x6 */
    eors    \t3, \t7                        /* w8 = x3 ^ w7 */
    mov     \x4, \t4                        /* copy w5 */
    mov     \x1, \t5                        /* copy w1 */
    eors    \t0, \t1                        /* w9 = x6 ^ x5 */
    eors    \t4, \t3                        /* w10 = w5 ^ w8 */
    orrs    \t4, \t0                        /* w11 = w10 | w9 */
    eors    \t0, \t5                        /* w12 = w9 ^ w1 */
    mov     \t5, \t2                        /* copy w3 */
    eors    \t5, \t0                        /* w13 = w3 ^ w12 */
    eors    \t7, \t5                        /* w14 = w7 ^ w13 */
    ands    \t0, \t7                        /* w15 = w12 & w14 */
    mov     \x3, \t5                        /* copy w13 */
    ands    \t5, \t6                        /* w16 = w13 & w6 */
    eors    \t5, \t4                        /* w17 = w16 ^ w11 */
    eors    \t5, \t1                        /* w18 = w17 ^ x5 */
    str     \t2, [sp, #\spill + 0]          /* store w3 */
    eors    \t7, \t6                        /* w19 = w14 ^ w6 */
    orrs    \t2, \t7                        /* w20 = w3 | w19 */
    eors    \t2, \t3                        /* w21 = w20 ^ w8 */
    eors    \t2, \t4                        /* w22 = w21 ^ w11 */
    mov     \t4, \x4                        /* copy w5 */
    eors    \t7, \t4                        /* w23 = w19 ^ w5 */
    mov     \t4, \x0                        /* copy x0 */
    mov     \x0, \t7                        /* copy w23 */
    bics    \t1, \t7                        /* w24 = x5 & ~w23 */
    mov     \t7, \x4                        /* copy w5 */
    ands    \t7, \t4                        /* w25 = w5 & x0 */
    mov     \t4, \x3                        /* copy w13 */
    eors    \t0, \t4                        /* w26 = w15 ^ w13 */
    eors    \t7, \t2                        /* w27 = w25 ^ w22 */
    eors    \t2, \t0                        /* w28 = w22 ^ w26 */
    eors    \t1, \t2                        /* w29 = w24 ^ w28 */
    eors    \t6, \t3                        /* w30 = w6 ^ w8 */
    mov     \t2, \x2                        /* copy w2 */
    eors    \t4, \t2                        /* w31 = w13 ^ w2 */
    ands    \t4, \t6                        /* w32 = w31 & w30 */
    eors    \t4, \t0                        /* w33 = w32 ^ w26 */
    mov     \t0, \x0                        /* copy w23 */
    ands    \t2, \t3                        /* w34 = w2 & w8 */
    eors    \t0, \t6                        /* w35 = w23 ^ w30 */
    eors    \t4, \t0                        /* w36 = w33 ^ w35 */
    eors    \t2, \t4                        /* w37 = w34 ^ w36 */
    eors    \t4, \t1                        /* w38 = w36 ^ w29 */
    eors    \t4, \t5                        /* w39 = w38 ^ w18 */
    mov     \t5, \t1                        /* copy w29 */
    bics    \t5, \t4                        /* w40 = w29 & ~w39 */
    eors    \t7, \t2                        /* w41 = w27 ^ w37 */
    eors    \t5, \t7                        /* w42 = w40 ^ w41 */
    mov     \t7, \x1                        /* copy w1 */
    bics    \t7, \t0                        /* w43 = w1 & ~w35 */
    eors    \t2, \t7                        /* w44 = w37 ^ w43 */
    mov     \t7, \t5                        /* copy w42 */
    bics    \t7, \t2                        /* w45 = w42 & ~w44 */
    eors    \t4, \t7                        /* w46 = w39 ^ w45 */
    mov     \t7, \t1                        /* copy w29 */
    eors    \t7, \t5                        /* w47 = w29 ^ w42 */
    ands    \t5, \t4                        /* w48 = w42 & w46 */
    orrs    \t5, \t7                        /* w49 = w48 | w47 */
    eors    \t2, \t5                        /* w50 = w44 ^ w49 */
    mov     \t5, \t4                        /* copy w46 */
    bics    \t5, \t2                        /* w51 = w46 & ~w50 */
    eors    \t5, \t1                        /* w52 = w51 ^ w29 */
    eors    \t4, \t5                        /* w53 = w46 ^ w52 */
    eors    \t7, \t5                        /* w54 = w47 ^ w52 */
    mov     \t1, \t4                        /* copy w53 */
    bics    \t1, \t7                        /* w55 = w53 & ~w54 */
    eors    \t1, \t5                        /* w56 = w55 ^ w52 */
    mov     \x0, \t2                        /* copy w50 */
    str     \t1, [sp, #\spill + 4]          /* store w56 */
    mov     \t5, \t6                        /* copy w30 */
    eors    \t5, \t3                        /* w57 = w30 ^ w8 */
    ands    \t5, \t2                        /* w58 = w57 & w50 */
    eors    \t2, \t4                        /* w59 = w50 ^ w53 */
    str     \t2, [sp, #\spill + 8]          /* store w59 */
    ands    \t4, \t6                        /* w60 = w53 & w30 */
    ands    \t2, \t3                        /* w61 = w59 & w8 */
    eors    \t6, \t0                        /* w62 = w30 ^ w35 */
    eors    \t4, \t5                        /* w63 = w60 ^ w58 */
    eors    \t5, \t2                        /* w64 = w58 ^ w61 */
    mov     \t2, \x4                        /* copy w5 */
    eors    \t3, \t2                        /* w65 = w8 ^ w5 */
    mov     \t2, \t1                        /* copy w56 */
    eors    \t2, \t7                        /* w66 = w56 ^ w54 */
    ands    \t7, \t0                        /* w67 = w54 & w35 */
    eors    \t0, \t3                        /* w68 = w35 ^ w65 */
    ands    \t3, \t1                        /* w69 = w65 & w56 */
    ands    \t0, \t2                        /* w70 = w68 & w66 */
    eors    \t0, \t3                        /* w71 = w70 ^ w69 */
    eors    \t3, \t7                        /* w72 = w69 ^ w67 */
    eors    \t5, \t3                        /* w73 = w64 ^ w72 */
    eors    \t4, \t0                        /* w74 = w63 ^ w71 */
    str     \t4, [sp, #\spill + 12]         /* store w74 */
    ldr     \t7, [sp, #\spill + 8]          /* load w59 */
    mov     \t4, \x4                        /* copy w5 */
    mov     \x4, \t5                        /* copy w73 */
    eors    \t7, \t1                        /* w75 = w59 ^ w56 */
    mov     \t5, \t4                        /* copy w5 */
    ands    \t5, \t7                        /* w76 = w5 & w75 */
    eors    \t5, \t3                        /* w77 = w76 ^ w72 */
    mov     \t3, \x0                        /* copy w50 */
    eors    \t3, \t2                        /* w78 = w50 ^ w66 */
    eors    \t7, \t3                        /* w79 = w75 ^ w78 */
    eors    \t4, \t6                        /* w80 = w5 ^ w62 */
    ands    \t4, \t3                        /* w81 = w80 & w78 */
    ands    \t6, \t7                        /* w82 = w62 & w79 */
    eors    \t6, \t4                        /* w83 = w82 ^ w81 */
    eors    \t6, \t0                        /* w84 = w83 ^ w71 */
    eors    \t4, \t5                        /* w85 = w81 ^ w77 */
    ldr     \t0, [sp, #\spill + 0]          /* load w3 */
    mov     \t5, \x1                        /* copy w1 */
    eors    \t1, \t2                        /* w86 = w56 ^ w66 */
    ands    \t1, \t5                        /* w87 = w86 & w1 */
    mov     \x1, \t1                        /* copy w87 */
    mov     \t1, \x3                        /* copy w13 */
    eors    \t1, \t0                        /* w88 = w13 ^ w3 */
    eors    \t5, \t1                        /* w89 = w1 ^ w88 */
    ands    \t2, \t1                        /* w90 = w66 & w88 */
    mov     \t1, \x2                        /* copy w2 */
    eors    \t1, \t5                        /* w91 = w2 ^ w89 */
    eors    \t1, \t0                        /* w92 = w91 ^ w3 */
    ands    \t1, \t7                        /* w93 = w92 & w79 */
    eors    \t7, \t3                        /* w94 = w79 ^ w78 */
    ands    \t3, \t0                        /* w95 = w78 & w3 */
    mov     \t0, \x2                        /* copy w2 */
    eors    \t0, \t5                        /* w96 = w2 ^ w89 */
    ands    \t0, \t7                        /* w97 = w96 & w94 */
    eors    \t1, \t0                        /* w98 = w93 ^ w97 */
    eors    \t3, \t0                        /* w99 = w95 ^ w97 */
    mov     \t0, \x4                        /* copy w73 */
    eors    \t2, \t6                        /* w100 = w90 ^ w84 */
    eors    \t2, \t1                        /* w101 = w100 ^ w98 */
    eors    \t0, \t6                        /* w102 = w73 ^ w84 */
    eors    \t0, \t3                        /* w103 = w102 ^ w99 */
    ldr     \t3, [sp, #\spill + 4]          /* load w56 */
    ands    \t5, \t3                        /* w104 = w89 & w56 */
    eors    \t5, \t2                        /* w105 = w104 ^ w101 */
    eors    \t7, \t3                        /* w106 = w94 ^ w56 */
    ldr     \t3, [sp, #\spill + 12]         /* load w74 */
    eors    \t5, \t0                        /* w107 = w105 ^ w103 */
    eors    \t5, \t4                        /* w108 = w107 ^ w85 */
    eors    \t3, \t5                        /* w109 = w74 ^ w108 */
    eors    \t6, \t3                        /* w110 = w84 ^ w109 */
    str     \t6, [sp, #PLANE2]              /* store w110 */
    str     \t3, [sp, #PLANE0]              /* store w109 */
    mov     \t6, \x2                        /* copy w2 */
    mov     \t3, \x0                        /* copy w50 */
    eors    \t3, \t7                        /* w111 = w50 ^ w106 */
    mov     \x2, \t5                        /* copy w108 */
    ands    \t7, \t6                        /* w112 = w106 & w2 */
    mov     \t5, \x3                        /* copy w13 */
    eors    \t6, \t5                        /* w113 = w2 ^ w13 */
    ands    \t6, \t3                        /* w114 = w113 & w111 */
    eors    \t1, \t6                        /* w115 = w98 ^ w114 */
    eors    \t7, \t1                        /* w116 = w112 ^ w115 */
    mov     \t3, \x1                        /* copy w87 */
    mov     \t6, \x0                        /* copy w50 */
    ands    \t5, \t6                        /* w117 = w13 & w50 */
    eors    \t5, \t0                        /* w118 = w117 ^ w103 */
    eors    \t5, \t1                        /* w119 = w118 ^ w115 */
    eors    \t4, \t5                        /* w120 = w85 ^ w119 */
    mov     \x1, \t5                        /* copy w119 */
    eors    \t2, \t4                        /* w121 = w101 ^ w120 */
    eors    \t2, \t3                        /* w122 = w121 ^ w87 */
    eors    \t4, \t7                        /* w123 = w120 ^ w116 */
    str     \t4, [sp, #PLANE1]              /* store w123 */
    mov     \x3, \t2                        /* copy w122 */
    mov     \x0, \t7                        /* copy w116 */
.endm
