/* SBOX: x = S(x) ^ 0x63 on bit planes, the most significant first.
 * Derived from the 103-gate circuit of the NIST Circuit Complexity team.
 * Generated from m0_sbox.slp by `allaes schedule m0_sbox.toml`. Do not edit.
 * 171 instructions: 114 gates, 39 copies, 10 loads, 8 stores; 189 cycles.
 * in:  x0 x1 x2 x3 x4 [sp, #PLANE2] [sp, #PLANE1] [sp, #PLANE0]
 * out: x0 x1 x2 x3 x4 [sp, #PLANE2] [sp, #PLANE1] [sp, #PLANE0]
 * r0 to r7 only: t0 t1 t2 t3 t4 t5 t6 t7. Destroys the flags.
 * Destroys its other registers, and SBOX_SPILL bytes of stack from sp + spill. */
.equ SBOX_SPILL, 20
.macro SBOX t0, t1, t2, t3, t4, t5, t6, t7, x0, x1, x2, x3, x4, spill=0
    mov     \t0, \x1                        /* copy x1 */
    mov     \t1, \x2                        /* copy x2 */
    mov     \t2, \x3                        /* copy x3 */
    ldr     \t3, [sp, #PLANE0]              /* load x7 */
    mov     \t4, \x4                        /* copy x4 */
    eors    \t4, \t0                        /* w1 = x4 ^ x1 */
    ldr     \t5, [sp, #PLANE1]              /* load x6 */
    eors    \t0, \t1                        /* w2 = x1 ^ x2 */
    mov     \t6, \x0                        /* copy x0 */
    eors    \t5, \t4                        /* w3 = x6 ^ w1 */
    ldr     \t7, [sp, #PLANE2]              /* load x5 */
    eors    \t7, \t5                        /* w4 = x5 ^ w3 */
    eors    \t5, \t1                        /* w5 = w3 ^ x2 */
    mov     \x1, \t7                        /* copy w4 */
    eors    \t2, \t1                        /* w6 = x3 ^ x2 */
    mov     \x2, \t2                        /* copy w6 */
    eors    \t2, \t5                        /* w7 = w6 ^ w5 */
    eors    \t6, \t2                        /* w8 = x0 ^ w7 */
    eors    \t1, \t6                        /* w9 = x2 ^ w8 */
    mov     \x3, \t1                        /* copy w9 */
    eors    \t7, \t1                        /* w10 = w4 ^ w9 */
    eors    \t3, \t7                        /* w11 = x7 ^ w10 */
    eors    \t4, \t3                        /* w12 = w1 ^ w11 */
    ands    \t1, \t6                        /* w13 = w9 & w8 */
    orrs    \t2, \t0                        /* w14 = w7 | w2 */
    eors    \t0, \t3                        /* w15 = w2 ^ w11 */
    eors    \t6, \t4                        /* w16 = w8 ^ w12 */
    ands    \t7, \t6                        /* w17 = w10 & w16 */
    mov     \x4, \t5                        /* copy w5 */
    eors    \t2, \t1                        /* w18 = w14 ^ w13 */
    bics    \t5, \t3                        /* w19 = w5 & ~w11 */
    eors    \t5, \t2                        /* w20 = w19 ^ w18 */
    mov     \t3, \x1                        /* copy w4 */
    eors    \t3, \t0                        /* w21 = w4 ^ w15 */
    mov     \t6, \x2                        /* copy w6 */
    ands    \t0, \t6                        /* w22 = w15 & w6 */
    eors    \t0, \t4                        /* w23 = w22 ^ w12 */
    eors    \t2, \t0                        /* w24 = w18 ^ w23 */
    mov     \t0, \x0                        /* copy x0 */
    eors    \t6, \t4                        /* w25 = w6 ^ w12 */
    eors    \t0, \t6                        /* w26 = x0 ^ w25 */
    orrs    \t6, \t3                        /* w27 = w25 | w21 */
    str     \t0, [sp, #\spill + 0]          /* store w26 */
    eors    \t5, \t7                        /* w28 = w20 ^ w17 */
    eors    \t7, \t6                        /* w29 = w17 ^ w27 */
    ldr     \t6, [sp, #PLANE0]              /* load x7 */
    bics    \t0, \t6                        /* w30 = w26 & ~x7 */
    eors    \t1, \t0                        /* w31 = w13 ^ w30 */
    eors    \t1, \t7                        /* w32 = w31 ^ w29 */
    mov     \t0, \x1                        /* copy w4 */
    ands    \t4, \t0                        /* w33 = w12 & w4 */
    eors    \t4, \t6                        /* w34 = w33 ^ x7 */
    eors    \t2, \t4                        /* w35 = w24 ^ w34 */
    eors    \t7, \t4                        /* w36 = w29 ^ w34 */
    eors    \t6, \t3                        /* w37 = x7 ^ w21 */
    mov     \t4, \t1                        /* copy w32 */
    bics    \t4, \t2                        /* w38 = w32 & ~w35 */
    eors    \t7, \t4                        /* w39 = w36 ^ w38 */
    mov     \t4, \x0                        /* copy x0 */
    eors    \t5, \t4                        /* w40 = w28 ^ x0 */
    eors    \t5, \t0                        /* w41 = w40 ^ w4 */
    bics    \t4, \t6                        /* w42 = x0 & ~w37 */
    eors    \t0, \t3                        /* w43 = w4 ^ w21 */
    eors    \t7, \t4                        /* w44 = w39 ^ w42 */
    mov     \t4, \t5                        /* copy w41 */
    bics    \t4, \t7                        /* w45 = w41 & ~w44 */
    eors    \t2, \t4                        /* w46 = w35 ^ w45 */
    eors    \t7, \t1                        /* w47 = w44 ^ w32 */
    mov     \t4, \t2                        /* copy w46 */
    ands    \t4, \t7                        /* w48 = w46 & w47 */
    eors    \t5, \t4                        /* w49 = w41 ^ w48 */
    mov     \t4, \t5                        /* copy w49 */
    ands    \t4, \t7                        /* w50 = w49 & w47 */
    eors    \t1, \t4                        /* w51 = w32 ^ w50 */
    mov     \t4, \t1                        /* copy w51 */
    ands    \t4, \t2                        /* w52 = w51 & w46 */
    eors    \t5, \t4                        /* w53 = w49 ^ w52 */
    str     \t5, [sp, #\spill + 4]          /* store w53 */
    ands    \t4, \t5                        /* w54 = w52 & w53 */
    eors    \t7, \t4                        /* w55 = w47 ^ w54 */
    mov     \t4, \x3                        /* copy w9 */
    eors    \t4, \t6                        /* w56 = w9 ^ w37 */
    ands    \t6, \t2                        /* w57 = w37 & w46 */
    ands    \t3, \t5                        /* w58 = w21 & w53 */
    eors    \t2, \t5                        /* w59 = w46 ^ w53 */
    eors    \t6, \t3                        /* w60 = w57 ^ w58 */
    str     \t6, [sp, #\spill + 8]          /* store w60 */
    ldr     \t6, [sp, #PLANE0]              /* load x7 */
    ands    \t6, \t2                        /* w61 = x7 & w59 */
    eors    \t3, \t6                        /* w62 = w58 ^ w61 */
    str     \t3, [sp, #\spill + 12]         /* store w62 */
    mov     \t6, \t0                        /* copy w43 */
    eors    \t6, \t4                        /* w63 = w43 ^ w56 */
    ands    \t6, \t7                        /* w64 = w63 & w55 */
    eors    \t3, \t6                        /* w65 = w62 ^ w64 */
    ands    \t4, \t1                        /* w66 = w56 & w51 */
    mov     \t6, \x4                        /* copy w5 */
    eors    \t4, \t3                        /* w67 = w66 ^ w65 */
    mov     \x4, \t4                        /* copy w67 */
    mov     \t4, \t7                        /* copy w55 */
    eors    \t4, \t1                        /* w68 = w55 ^ w51 */
    ands    \t0, \t4                        /* w69 = w43 & w68 */
    eors    \t3, \t0                        /* w70 = w65 ^ w69 */
    str     \t3, [sp, #\spill + 16]         /* store w70 */
    mov     \t3, \x0                        /* copy x0 */
    orrs    \t0, \t4                        /* w71 = w69 | w68 */
    eors    \t0, \t5                        /* w72 = w71 ^ w53 */
    mov     \x0, \t0                        /* copy w72 */
    eors    \t5, \t2                        /* w73 = w53 ^ w59 */
    mov     \t0, \x2                        /* copy w6 */
    ands    \t4, \t0                        /* w74 = w68 & w6 */
    eors    \t0, \t6                        /* w75 = w6 ^ w5 */
    ands    \t0, \t1                        /* w76 = w75 & w51 */
    ands    \t7, \t6                        /* w77 = w55 & w5 */
    eors    \t7, \t0                        /* w78 = w77 ^ w76 */
    eors    \t4, \t0                        /* w79 = w74 ^ w76 */
    ldr     \t0, [sp, #\spill + 0]          /* load w26 */
    ands    \t2, \t0                        /* w80 = w59 & w26 */
    eors    \t6, \t0                        /* w81 = w5 ^ w26 */
    eors    \t1, \t5                        /* w82 = w51 ^ w73 */
    ands    \t5, \t3                        /* w83 = w73 & x0 */
    eors    \t3, \t0                        /* w84 = x0 ^ w26 */
    eors    \t5, \t4                        /* w85 = w83 ^ w79 */
    ldr     \t0, [sp, #\spill + 4]          /* load w53 */
    ands    \t0, \t3                        /* w86 = w53 & w84 */
    eors    \t0, \t7                        /* w87 = w86 ^ w78 */
    eors    \t5, \t0                        /* w88 = w85 ^ w87 */
    eors    \t0, \t2                        /* w89 = w87 ^ w80 */
    mov     \t2, \x2                        /* copy w6 */
    eors    \t3, \t2                        /* w90 = w84 ^ w6 */
    mov     \t2, \x0                        /* copy w72 */
    ands    \t2, \t3                        /* w91 = w72 & w90 */
    eors    \t4, \t2                        /* w92 = w79 ^ w91 */
    eors    \t3, \t6                        /* w93 = w90 ^ w81 */
    ands    \t3, \t1                        /* w94 = w93 & w82 */
    eors    \t3, \t4                        /* w95 = w94 ^ w92 */
    eors    \t0, \t3                        /* w96 = w89 ^ w95 */
    str     \t3, [sp, #PLANE1]              /* store w95 */
    str     \t0, [sp, #PLANE2]              /* store w96 */
    mov     \t0, \x0                        /* copy w72 */
    mov     \t2, \t1                        /* copy w82 */
    eors    \t2, \t0                        /* w97 = w82 ^ w72 */
    ands    \t6, \t2                        /* w98 = w81 & w97 */
    eors    \t4, \t6                        /* w99 = w92 ^ w98 */
    eors    \t7, \t4                        /* w100 = w78 ^ w99 */
    mov     \t4, \x4                        /* copy w67 */
    eors    \t4, \t3                        /* w101 = w67 ^ w95 */
    eors    \t7, \t4                        /* w102 = w100 ^ w101 */
    mov     \t3, \x3                        /* copy w9 */
    ands    \t1, \t3                        /* w103 = w82 & w9 */
    mov     \t6, \x1                        /* copy w4 */
    eors    \t3, \t6                        /* w104 = w9 ^ w4 */
    ands    \t6, \t0                        /* w105 = w4 & w72 */
    ldr     \t0, [sp, #\spill + 12]         /* load w62 */
    ands    \t3, \t2                        /* w106 = w104 & w97 */
    ldr     \t2, [sp, #\spill + 16]         /* load w70 */
    eors    \t6, \t3                        /* w107 = w105 ^ w106 */
    eors    \t5, \t4                        /* w108 = w88 ^ w101 */
    eors    \t6, \t5                        /* w109 = w107 ^ w108 */
    eors    \t2, \t6                        /* w110 = w70 ^ w109 */
    eors    \t1, \t3                        /* w111 = w103 ^ w106 */
    eors    \t1, \t2                        /* w112 = w111 ^ w110 */
    eors    \t2, \t0                        /* w113 = w110 ^ w62 */
    ldr     \t0, [sp, #\spill + 8]          /* load w60 */
    mov     \x0, \t2                        /* copy w113 */
    eors    \t6, \t0                        /* w114 = w109 ^ w60 */
    mov     \x2, \t7                        /* copy w102 */
    mov     \x4, \t6                        /* copy w114 */
    mov     \x3, \t5                        /* copy w108 */
    mov     \x1, \t1                        /* copy w112 */
    str     \t4, [sp, #PLANE0]              /* store w101 */
.endm
