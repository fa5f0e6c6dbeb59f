/* SBOX: x = S(x) ^ 0x63 on bit planes, the most significant first.
 * Derived from the 103-gate circuit of the NIST Circuit Complexity team.
 * Generated from m0_sbox.slp by `allaes schedule m0_sbox.toml`. Do not edit.
 * 171 instructions: 115 gates, 41 copies, 8 loads, 7 stores; 186 cycles.
 * in:  x0 x1 x2 x3 x4 [sp, #PLANE2] [sp, #PLANE1] [sp, #PLANE0]
 * out: x0 x1 x2 x3 x4 [sp, #PLANE2] [sp, #PLANE1] [sp, #PLANE0]
 * r0 to r7 only: t0 t1 t2 t3 t4 t5 t6 t7. Destroys the flags.
 * Destroys its other registers, and SBOX_SPILL bytes of stack from sp + spill. */
.equ SBOX_SPILL, 16
.macro SBOX t0, t1, t2, t3, t4, t5, t6, t7, x0, x1, x2, x3, x4, spill=0
    ldr     \t0, [sp, #PLANE2]              /* load x5 */
    mov     \t1, \x3                        /* copy x3 */
    mov     \t2, \x2                        /* copy x2 */
    eors    \t1, \t2                        /* w1 = x3 ^ x2 */
    mov     \t3, \x0                        /* copy x0 */
    eors    \t3, \t1                        /* w2 = x0 ^ w1 */
    mov     \t4, \x4                        /* copy x4 */
    mov     \x2, \t1                        /* copy w1 */
    eors    \t3, \t0                        /* w3 = w2 ^ x5 */
    mov     \t5, \x1                        /* copy x1 */
    eors    \t5, \t2                        /* w4 = x1 ^ x2 */
    eors    \t4, \t5                        /* w5 = x4 ^ w4 */
    ldr     \t6, [sp, #PLANE1]              /* load x6 */
    eors    \t6, \t4                        /* w6 = x6 ^ w5 */
    eors    \t0, \t6                        /* w7 = x5 ^ w6 */
    eors    \t0, \t2                        /* w8 = w7 ^ x2 */
    mov     \x1, \t0                        /* copy w8 */
    eors    \t1, \t6                        /* w9 = w1 ^ w6 */
    eors    \t4, \t0                        /* w10 = w5 ^ w8 */
    eors    \t0, \t3                        /* w11 = w8 ^ w3 */
    ands    \t2, \t0                        /* w12 = x2 & w11 */
    bics    \t1, \t5                        /* w13 = w9 & ~w4 */
    eors    \t2, \t1                        /* w14 = w12 ^ w13 */
    mov     \x3, \t0                        /* copy w11 */
    mov     \x4, \t6                        /* copy w6 */
    ldr     \t7, [sp, #PLANE0]              /* load x7 */
    eors    \t4, \t7                        /* w15 = w10 ^ x7 */
    eors    \t6, \t4                        /* w16 = w6 ^ w15 */
    eors    \t0, \t5                        /* w17 = w11 ^ w4 */
    orrs    \t4, \t3                        /* w18 = w15 | w3 */
    eors    \t3, \t7                        /* w19 = w3 ^ x7 */
    ands    \t7, \t6                        /* w20 = x7 & w16 */
    eors    \t1, \t7                        /* w21 = w13 ^ w20 */
    mov     \t7, \x0                        /* copy x0 */
    eors    \t6, \t7                        /* w22 = w16 ^ x0 */
    eors    \t2, \t6                        /* w23 = w14 ^ w22 */
    ands    \t7, \t0                        /* w24 = x0 & w17 */
    eors    \t7, \t1                        /* w25 = w24 ^ w21 */
    mov     \t0, \x1                        /* copy w8 */
    eors    \t4, \t2                        /* w26 = w18 ^ w23 */
    eors    \t5, \t3                        /* w27 = w4 ^ w19 */
    eors    \t0, \t5                        /* w28 = w8 ^ w27 */
    ands    \t0, \t6                        /* w29 = w28 & w22 */
    eors    \t1, \t0                        /* w30 = w21 ^ w29 */
    str     \t6, [sp, #\spill + 0]          /* store w22 */
    mov     \t0, \x2                        /* copy w1 */
    eors    \t6, \t0                        /* w31 = w22 ^ w1 */
    orrs    \t0, \t5                        /* w32 = w1 | w27 */
    eors    \t7, \t0                        /* w33 = w25 ^ w32 */
    eors    \t2, \t0                        /* w34 = w23 ^ w32 */
    mov     \t0, \x1                        /* copy w8 */
    bics    \t0, \t6                        /* w35 = w8 & ~w31 */
    eors    \t4, \t5                        /* w36 = w26 ^ w27 */
    mov     \t6, \x4                        /* copy w6 */
    eors    \t4, \t6                        /* w37 = w36 ^ w6 */
    eors    \t1, \t4                        /* w38 = w30 ^ w37 */
    eors    \t2, \t0                        /* w39 = w34 ^ w35 */
    mov     \t0, \t1                        /* copy w38 */
    orrs    \t0, \t2                        /* w40 = w38 | w39 */
    orrs    \t6, \t3                        /* w41 = w6 | w19 */
    eors    \t0, \t7                        /* w42 = w40 ^ w33 */
    eors    \t0, \t3                        /* w43 = w42 ^ w19 */
    eors    \t4, \t6                        /* w44 = w37 ^ w41 */
    mov     \t6, \t4                        /* copy w44 */
    ands    \t6, \t0                        /* w45 = w44 & w43 */
    eors    \t6, \t1                        /* w46 = w45 ^ w38 */
    mov     \t1, \t4                        /* copy w44 */
    bics    \t1, \t6                        /* w47 = w44 & ~w46 */
    eors    \t1, \t2                        /* w48 = w47 ^ w39 */
    mov     \t7, \t0                        /* copy w43 */
    ands    \t7, \t1                        /* w49 = w43 & w48 */
    ands    \t2, \t6                        /* w50 = w39 & w46 */
    eors    \t4, \t2                        /* w51 = w44 ^ w50 */
    eors    \t2, \t7                        /* w52 = w50 ^ w49 */
    ands    \t2, \t4                        /* w53 = w52 & w51 */
    eors    \t0, \t2                        /* w54 = w43 ^ w53 */
    mov     \t2, \t3                        /* copy w19 */
    ands    \t2, \t0                        /* w55 = w19 & w54 */
    eors    \t6, \t7                        /* w56 = w46 ^ w49 */
    eors    \t0, \t6                        /* w57 = w54 ^ w56 */
    eors    \t3, \t5                        /* w58 = w19 ^ w27 */
    mov     \t7, \x1                        /* copy w8 */
    eors    \t7, \t5                        /* w59 = w8 ^ w27 */
    ands    \t5, \t0                        /* w60 = w27 & w57 */
    eors    \t5, \t2                        /* w61 = w60 ^ w55 */
    str     \t5, [sp, #\spill + 4]          /* store w61 */
    mov     \t5, \x3                        /* copy w11 */
    eors    \t5, \t3                        /* w62 = w11 ^ w58 */
    ands    \t3, \t6                        /* w63 = w58 & w56 */
    eors    \t2, \t3                        /* w64 = w55 ^ w63 */
    mov     \t3, \t7                        /* copy w59 */
    eors    \t3, \t5                        /* w65 = w59 ^ w62 */
    eors    \t1, \t4                        /* w66 = w48 ^ w51 */
    ands    \t3, \t1                        /* w67 = w65 & w66 */
    ands    \t7, \t4                        /* w68 = w59 & w51 */
    eors    \t3, \t7                        /* w69 = w67 ^ w68 */
    eors    \t2, \t3                        /* w70 = w64 ^ w69 */
    str     \t3, [sp, #\spill + 8]          /* store w69 */
    str     \t2, [sp, #\spill + 12]         /* store w70 */
    mov     \t2, \t4                        /* copy w51 */
    eors    \t2, \t1                        /* w71 = w51 ^ w66 */
    ands    \t5, \t2                        /* w72 = w62 & w71 */
    mov     \t3, \x0                        /* copy x0 */
    eors    \t5, \t7                        /* w73 = w72 ^ w68 */
    mov     \x0, \t5                        /* copy w73 */
    mov     \t5, \t3                        /* copy x0 */
    ands    \t5, \t2                        /* w74 = x0 & w71 */
    ldr     \t7, [sp, #\spill + 0]          /* load w22 */
    eors    \t3, \t7                        /* w75 = x0 ^ w22 */
    ands    \t1, \t3                        /* w76 = w66 & w75 */
    eors    \t2, \t6                        /* w77 = w71 ^ w56 */
    ands    \t7, \t4                        /* w78 = w22 & w51 */
    eors    \t5, \t7                        /* w79 = w74 ^ w78 */
    eors    \t7, \t1                        /* w80 = w78 ^ w76 */
    eors    \t4, \t0                        /* w81 = w51 ^ w57 */
    mov     \t1, \x4                        /* copy w6 */
    mov     \x4, \t5                        /* copy w79 */
    mov     \t5, \x2                        /* copy w1 */
    eors    \t5, \t1                        /* w82 = w1 ^ w6 */
    ands    \t5, \t6                        /* w83 = w82 & w56 */
    eors    \t6, \t0                        /* w84 = w56 ^ w57 */
    ands    \t6, \t1                        /* w85 = w84 & w6 */
    eors    \t5, \t6                        /* w86 = w83 ^ w85 */
    eors    \t3, \t1                        /* w87 = w75 ^ w6 */
    mov     \t1, \x2                        /* copy w1 */
    ands    \t0, \t1                        /* w88 = w57 & w1 */
    eors    \t6, \t0                        /* w89 = w85 ^ w88 */
    ldr     \t0, [sp, #\spill + 0]          /* load w22 */
    eors    \t0, \t1                        /* w90 = w22 ^ w1 */
    mov     \t1, \t0                        /* copy w90 */
    eors    \t1, \t3                        /* w91 = w90 ^ w87 */
    ands    \t0, \t4                        /* w92 = w90 & w81 */
    ands    \t1, \t2                        /* w93 = w91 & w77 */
    eors    \t1, \t6                        /* w94 = w93 ^ w89 */
    eors    \t1, \t0                        /* w95 = w94 ^ w92 */
    eors    \t7, \t1                        /* w96 = w80 ^ w95 */
    eors    \t5, \t1                        /* w97 = w86 ^ w95 */
    mov     \t1, \t4                        /* copy w81 */
    eors    \t1, \t2                        /* w98 = w81 ^ w77 */
    ands    \t3, \t1                        /* w99 = w87 & w98 */
    eors    \t3, \t0                        /* w100 = w99 ^ w92 */
    ldr     \t0, [sp, #\spill + 12]         /* load w70 */
    eors    \t0, \t5                        /* w101 = w70 ^ w97 */
    eors    \t6, \t0                        /* w102 = w89 ^ w101 */
    eors    \t3, \t6                        /* w103 = w100 ^ w102 */
    str     \t7, [sp, #PLANE2]              /* store w96 */
    mov     \t7, \x4                        /* copy w79 */
    mov     \x2, \t3                        /* copy w103 */
    eors    \t7, \t6                        /* w104 = w79 ^ w102 */
    mov     \t3, \x3                        /* copy w11 */
    ands    \t2, \t3                        /* w105 = w77 & w11 */
    mov     \t6, \x1                        /* copy w8 */
    ands    \t4, \t6                        /* w106 = w81 & w8 */
    eors    \t6, \t3                        /* w107 = w8 ^ w11 */
    ands    \t1, \t6                        /* w108 = w98 & w107 */
    mov     \t3, \x0                        /* copy w73 */
    ldr     \t6, [sp, #\spill + 4]          /* load w61 */
    eors    \t4, \t7                        /* w109 = w106 ^ w104 */
    eors    \t4, \t1                        /* w110 = w109 ^ w108 */
    eors    \t3, \t4                        /* w111 = w73 ^ w110 */
    eors    \t6, \t4                        /* w112 = w61 ^ w110 */
    eors    \t2, \t6                        /* w113 = w105 ^ w112 */
    mov     \x4, \t3                        /* copy w111 */
    str     \t0, [sp, #PLANE0]              /* store w101 */
    mov     \x3, \t7                        /* copy w104 */
    mov     \x0, \t6                        /* copy w112 */
    str     \t5, [sp, #PLANE1]              /* store w97 */
    ldr     \t0, [sp, #\spill + 8]          /* load w69 */
    eors    \t1, \t0                        /* w114 = w108 ^ w69 */
    eors    \t2, \t1                        /* w115 = w113 ^ w114 */
    mov     \x1, \t2                        /* copy w115 */
.endm
