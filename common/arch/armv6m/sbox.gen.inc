/* SBOX: x = S(x) ^ 0x63 on bit planes, the most significant first.
 * Derived from the 103-gate circuit of the NIST Circuit Complexity team.
 * Generated from m0_sbox.slp by `allaes schedule m0_sbox.toml`. Do not edit.
 * 174 instructions: 114 gates, 42 copies, 10 loads, 8 stores; 192 cycles.
 * in:  x0 x1 x2 x3 x4 [sp, #PLANE2] [sp, #PLANE1] [sp, #PLANE0]
 * out: x0 x1 x2 x3 x4 [sp, #PLANE2] [sp, #PLANE1] [sp, #PLANE0]
 * r0 to r7 only: t0 t1 t2 t3 t4 t5 t6 t7. Destroys the flags.
 * Destroys its other registers, and SBOX_SPILL bytes of stack from sp + spill. */
.equ SBOX_SPILL, 20
.macro SBOX t0, t1, t2, t3, t4, t5, t6, t7, x0, x1, x2, x3, x4, spill=0
    mov     \t4, \x3                        /* copy x3 */
    ldr     \t0, [sp, #PLANE0]              /* load x7 */
    mov     \t1, \x2                        /* copy x2 */
    eors    \t4, \t1                        /* w1 = x3 ^ x2 */
    mov     \x3, \t4                        /* copy w1 */
    mov     \t6, \x0                        /* copy x0 */
    eors    \t6, \t4                        /* w2 = x0 ^ w1 */
    ldr     \t2, [sp, #PLANE1]              /* load x6 */
    mov     \t7, \x4                        /* copy x4 */
    mov     \t3, \x1                        /* copy x1 */
    eors    \t3, \t1                        /* w3 = x1 ^ x2 */
    eors    \t2, \t3                        /* w4 = x6 ^ w3 */
    eors    \t2, \t7                        /* w5 = w4 ^ x4 */
    eors    \t4, \t2                        /* w6 = w1 ^ w5 */
    orrs    \t4, \t3                        /* w7 = w6 | w3 */
    mov     \x4, \t2                        /* copy w5 */
    ldr     \t5, [sp, #PLANE2]              /* load x5 */
    eors    \t5, \t6                        /* w8 = x5 ^ w2 */
    eors    \t0, \t5                        /* w9 = x7 ^ w8 */
    eors    \t3, \t0                        /* w10 = w3 ^ w9 */
    eors    \t7, \t3                        /* w11 = x4 ^ w10 */
    eors    \t1, \t7                        /* w12 = x2 ^ w11 */
    eors    \t6, \t1                        /* w13 = w2 ^ w12 */
    mov     \x1, \t6                        /* copy w13 */
    eors    \t6, \t2                        /* w14 = w13 ^ w5 */
    bics    \t2, \t0                        /* w15 = w5 & ~w9 */
    eors    \t7, \t6                        /* w16 = w11 ^ w14 */
    eors    \t2, \t4                        /* w17 = w15 ^ w7 */
    mov     \t0, \x3                        /* copy w1 */
    ands    \t0, \t3                        /* w18 = w1 & w10 */
    eors    \t4, \t0                        /* w19 = w7 ^ w18 */
    eors    \t4, \t1                        /* w20 = w19 ^ w12 */
    ands    \t6, \t5                        /* w21 = w14 & w8 */
    eors    \t5, \t7                        /* w22 = w8 ^ w16 */
    mov     \t0, \x2                        /* copy x2 */
    mov     \x2, \t7                        /* copy w16 */
    bics    \t7, \t0                        /* w23 = w16 & ~x2 */
    eors    \t6, \t7                        /* w24 = w21 ^ w23 */
    ands    \t1, \t5                        /* w25 = w12 & w22 */
    eors    \t7, \t1                        /* w26 = w23 ^ w25 */
    mov     \t1, \x0                        /* copy x0 */
    eors    \t2, \t5                        /* w27 = w17 ^ w22 */
    mov     \t0, \x1                        /* copy w13 */
    eors    \t3, \t5                        /* w28 = w10 ^ w22 */
    eors    \t1, \t0                        /* w29 = x0 ^ w13 */
    orrs    \t1, \t3                        /* w30 = w29 | w28 */
    eors    \t2, \t6                        /* w31 = w27 ^ w24 */
    str     \t5, [sp, #\spill + 0]          /* store w22 */
    eors    \t1, \t6                        /* w32 = w30 ^ w24 */
    eors    \t7, \t4                        /* w33 = w26 ^ w20 */
    ldr     \t6, [sp, #PLANE0]              /* load x7 */
    eors    \t7, \t6                        /* w34 = w33 ^ x7 */
    bics    \t0, \t6                        /* w35 = w13 & ~x7 */
    eors    \t1, \t0                        /* w36 = w32 ^ w35 */
    eors    \t0, \t4                        /* w37 = w35 ^ w20 */
    mov     \t4, \x0                        /* copy x0 */
    eors    \t3, \t6                        /* w38 = w28 ^ x7 */
    eors    \t2, \t4                        /* w39 = w31 ^ x0 */
    bics    \t4, \t3                        /* w40 = x0 & ~w38 */
    eors    \t0, \t4                        /* w41 = w37 ^ w40 */
    mov     \t4, \t1                        /* copy w36 */
    ands    \t4, \t2                        /* w42 = w36 & w39 */
    eors    \t4, \t7                        /* w43 = w42 ^ w34 */
    orrs    \t7, \t1                        /* w44 = w34 | w36 */
    eors    \t0, \t7                        /* w45 = w41 ^ w44 */
    mov     \t7, \t2                        /* copy w39 */
    bics    \t7, \t0                        /* w46 = w39 & ~w45 */
    eors    \t7, \t4                        /* w47 = w46 ^ w43 */
    eors    \t2, \t7                        /* w48 = w39 ^ w47 */
    ands    \t2, \t0                        /* w49 = w48 & w45 */
    eors    \t1, \t2                        /* w50 = w36 ^ w49 */
    eors    \t4, \t2                        /* w51 = w43 ^ w49 */
    mov     \t2, \t7                        /* copy w47 */
    ands    \t2, \t1                        /* w52 = w47 & w50 */
    eors    \t2, \t4                        /* w53 = w52 ^ w51 */
    bics    \t4, \t2                        /* w54 = w51 & ~w53 */
    eors    \t4, \t0                        /* w55 = w54 ^ w45 */
    mov     \t0, \t7                        /* copy w47 */
    eors    \t0, \t2                        /* w56 = w47 ^ w53 */
    ands    \t2, \t6                        /* w57 = w53 & x7 */
    eors    \t6, \t3                        /* w58 = x7 ^ w38 */
    eors    \t5, \t6                        /* w59 = w22 ^ w58 */
    ands    \t6, \t0                        /* w60 = w58 & w56 */
    eors    \t2, \t6                        /* w61 = w57 ^ w60 */
    str     \t2, [sp, #\spill + 4]          /* store w61 */
    mov     \t2, \x2                        /* copy w16 */
    eors    \t2, \t3                        /* w62 = w16 ^ w38 */
    ands    \t3, \t7                        /* w63 = w38 & w47 */
    str     \t0, [sp, #\spill + 8]          /* store w56 */
    eors    \t3, \t6                        /* w64 = w63 ^ w60 */
    str     \t3, [sp, #\spill + 12]         /* store w64 */
    mov     \t3, \t5                        /* copy w59 */
    eors    \t3, \t2                        /* w65 = w59 ^ w62 */
    ands    \t3, \t4                        /* w66 = w65 & w55 */
    ldr     \t6, [sp, #\spill + 4]          /* load w61 */
    eors    \t6, \t3                        /* w67 = w61 ^ w66 */
    ands    \t2, \t1                        /* w68 = w62 & w50 */
    eors    \t2, \t6                        /* w69 = w68 ^ w67 */
    str     \t2, [sp, #\spill + 16]         /* store w69 */
    eors    \t0, \t7                        /* w70 = w56 ^ w47 */
    mov     \t6, \t4                        /* copy w55 */
    eors    \t6, \t1                        /* w71 = w55 ^ w50 */
    ands    \t5, \t6                        /* w72 = w59 & w71 */
    eors    \t3, \t5                        /* w73 = w66 ^ w72 */
    mov     \t5, \x4                        /* copy w5 */
    mov     \x4, \t3                        /* copy w73 */
    mov     \t3, \x3                        /* copy w1 */
    ands    \t6, \t3                        /* w74 = w71 & w1 */
    eors    \t3, \t5                        /* w75 = w1 ^ w5 */
    ands    \t5, \t4                        /* w76 = w5 & w55 */
    eors    \t2, \t5                        /* w77 = w69 ^ w76 */
    mov     \t5, \t1                        /* copy w50 */
    ands    \t5, \t3                        /* w78 = w50 & w75 */
    eors    \t6, \t5                        /* w79 = w74 ^ w78 */
    eors    \t2, \t5                        /* w80 = w77 ^ w78 */
    eors    \t1, \t7                        /* w81 = w50 ^ w47 */
    mov     \t5, \x0                        /* copy x0 */
    mov     \x0, \t6                        /* copy w79 */
    eors    \t4, \t0                        /* w82 = w55 ^ w70 */
    mov     \t6, \x1                        /* copy w13 */
    ands    \t0, \t6                        /* w83 = w70 & w13 */
    ands    \t7, \t5                        /* w84 = w47 & x0 */
    eors    \t6, \t5                        /* w85 = w13 ^ x0 */
    eors    \t3, \t5                        /* w86 = w75 ^ x0 */
    ldr     \t5, [sp, #\spill + 8]          /* load w56 */
    ands    \t5, \t6                        /* w87 = w56 & w85 */
    eors    \t5, \t2                        /* w88 = w87 ^ w80 */
    eors    \t7, \t5                        /* w89 = w84 ^ w88 */
    eors    \t0, \t5                        /* w90 = w83 ^ w88 */
    mov     \t5, \x3                        /* copy w1 */
    eors    \t5, \t6                        /* w91 = w1 ^ w85 */
    mov     \t6, \t1                        /* copy w81 */
    ands    \t6, \t3                        /* w92 = w81 & w86 */
    eors    \t3, \t5                        /* w93 = w86 ^ w91 */
    ands    \t3, \t4                        /* w94 = w93 & w82 */
    eors    \t3, \t2                        /* w95 = w94 ^ w80 */
    eors    \t3, \t6                        /* w96 = w95 ^ w92 */
    mov     \x1, \t3                        /* copy w96 */
    ldr     \t2, [sp, #\spill + 0]          /* load w22 */
    mov     \t3, \t4                        /* copy w82 */
    eors    \t3, \t1                        /* w97 = w82 ^ w81 */
    ands    \t5, \t3                        /* w98 = w91 & w97 */
    eors    \t5, \t6                        /* w99 = w98 ^ w92 */
    eors    \t7, \t5                        /* w100 = w89 ^ w99 */
    ands    \t3, \t2                        /* w101 = w97 & w22 */
    eors    \t3, \t7                        /* w102 = w101 ^ w100 */
    mov     \t6, \x2                        /* copy w16 */
    eors    \t2, \t6                        /* w103 = w22 ^ w16 */
    ands    \t2, \t4                        /* w104 = w103 & w82 */
    eors    \t3, \t2                        /* w105 = w102 ^ w104 */
    mov     \t4, \x4                        /* copy w73 */
    mov     \x3, \t7                        /* copy w100 */
    mov     \t7, \x0                        /* copy w79 */
    ands    \t6, \t1                        /* w106 = w16 & w81 */
    eors    \t4, \t3                        /* w107 = w73 ^ w105 */
    ldr     \t1, [sp, #\spill + 4]          /* load w61 */
    eors    \t1, \t4                        /* w108 = w61 ^ w107 */
    eors    \t1, \t2                        /* w109 = w108 ^ w104 */
    eors    \t6, \t1                        /* w110 = w106 ^ w109 */
    eors    \t7, \t5                        /* w111 = w79 ^ w99 */
    mov     \x0, \t4                        /* copy w107 */
    mov     \x2, \t6                        /* copy w110 */
    ldr     \t4, [sp, #\spill + 16]         /* load w69 */
    eors    \t4, \t7                        /* w112 = w69 ^ w111 */
    str     \t4, [sp, #PLANE0]              /* store w112 */
    ldr     \t6, [sp, #\spill + 12]         /* load w64 */
    eors    \t6, \t3                        /* w113 = w64 ^ w105 */
    mov     \x4, \t6                        /* copy w113 */
    eors    \t4, \t0                        /* w114 = w112 ^ w90 */
    str     \t4, [sp, #PLANE2]              /* store w114 */
    str     \t7, [sp, #PLANE1]              /* store w111 */
    mov     \t0, \x1                        /* copy w96 */
    mov     \x1, \x2                        /* copy w110 */
    mov     \x2, \t0                        /* copy w96 */
.endm
