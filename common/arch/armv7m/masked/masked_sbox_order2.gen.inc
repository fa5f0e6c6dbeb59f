/* MASKED_SBOX: state = S(state) ^ 0x63, from MASKED_SBOX_WORDS random words. t5 must be public.
 * Derived from the 103-gate circuit of the NIST Circuit Complexity team.
 * Generated from masked_sbox_order2.slp by `allaes schedule masked_sbox.toml`. Do not edit.
 * 1432 instructions: 929 gates, 16 copies, 337 loads, 150 stores; 1467 cycles.
 * in:  [sp, #\mask + 0] [sp, #\mask + 32] [sp, #\mask + 64] [sp, #\mask + 4] [sp, #\mask + 36] [sp, #\mask + 68] [sp,
 * #\mask + 8] [sp, #\mask + 40] [sp, #\mask + 72] [sp, #\mask + 12] [sp, #\mask + 44] [sp, #\mask + 76] [sp, #\mask +
 * 16] [sp, #\mask + 48] [sp, #\mask + 80] [sp, #\mask + 20] [sp, #\mask + 52] [sp, #\mask + 84] [sp, #\mask + 24] [sp,
 * #\mask + 56] [sp, #\mask + 88] [sp, #\mask + 28] [sp, #\mask + 60] [sp, #\mask + 92] [sp, #\random + 0] [sp,
 * #\random + 128] [sp, #\random + 256] [sp, #\random + 4] [sp, #\random + 132] [sp, #\random + 260] [sp, #\random + 8]
 * [sp, #\random + 136] [sp, #\random + 264] [sp, #\random + 12] [sp, #\random + 140] [sp, #\random + 268] [sp,
 * #\random + 16] [sp, #\random + 144] [sp, #\random + 272] [sp, #\random + 20] [sp, #\random + 148] [sp, #\random +
 * 276] [sp, #\random + 24] [sp, #\random + 152] [sp, #\random + 280] [sp, #\random + 28] [sp, #\random + 156] [sp,
 * #\random + 284] [sp, #\random + 32] [sp, #\random + 160] [sp, #\random + 288] [sp, #\random + 36] [sp, #\random +
 * 164] [sp, #\random + 292] [sp, #\random + 40] [sp, #\random + 168] [sp, #\random + 296] [sp, #\random + 44] [sp,
 * #\random + 172] [sp, #\random + 300] [sp, #\random + 48] [sp, #\random + 176] [sp, #\random + 304] [sp, #\random +
 * 52] [sp, #\random + 180] [sp, #\random + 308] [sp, #\random + 56] [sp, #\random + 184] [sp, #\random + 312] [sp,
 * #\random + 60] [sp, #\random + 188] [sp, #\random + 316] [sp, #\random + 64] [sp, #\random + 192] [sp, #\random +
 * 320] [sp, #\random + 68] [sp, #\random + 196] [sp, #\random + 324] [sp, #\random + 72] [sp, #\random + 200] [sp,
 * #\random + 328] [sp, #\random + 76] [sp, #\random + 204] [sp, #\random + 332] [sp, #\random + 80] [sp, #\random +
 * 208] [sp, #\random + 336] [sp, #\random + 84] [sp, #\random + 212] [sp, #\random + 340] [sp, #\random + 88] [sp,
 * #\random + 216] [sp, #\random + 344] [sp, #\random + 92] [sp, #\random + 220] [sp, #\random + 348] [sp, #\random +
 * 96] [sp, #\random + 224] [sp, #\random + 352] [sp, #\random + 100] [sp, #\random + 228] [sp, #\random + 356] [sp,
 * #\random + 104] [sp, #\random + 232] [sp, #\random + 360] [sp, #\random + 108] [sp, #\random + 236] [sp, #\random +
 * 364] [sp, #\random + 112] [sp, #\random + 240] [sp, #\random + 368] [sp, #\random + 116] [sp, #\random + 244] [sp,
 * #\random + 372] [sp, #\random + 120] [sp, #\random + 248] [sp, #\random + 376] [sp, #\random + 124] [sp, #\random +
 * 252] [sp, #\random + 380]
 * out: [sp, #\mask + 0] [sp, #\mask + 32] [sp, #\mask + 64] [sp, #\mask + 4] [sp, #\mask + 36] [sp, #\mask + 68] [sp,
 * #\mask + 8] [sp, #\mask + 40] [sp, #\mask + 72] [sp, #\mask + 12] [sp, #\mask + 44] [sp, #\mask + 76] [sp, #\mask +
 * 16] [sp, #\mask + 48] [sp, #\mask + 80] [sp, #\mask + 20] [sp, #\mask + 52] [sp, #\mask + 84] [sp, #\mask + 24] [sp,
 * #\mask + 56] [sp, #\mask + 88] [sp, #\mask + 28] [sp, #\mask + 60] [sp, #\mask + 92]
 * Destroys its other registers, and MASKED_SBOX_SPILL bytes of stack from sp + spill. */
.equ MASKED_SBOX_SPILL, 212
.equ MASKED_SBOX_WORDS, 96
.macro MASKED_SBOX x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, t5, mask, random, blank, spill=0
    ldr.w   \x1, [sp, #\blank]              /* filler */
    ldr.w   \x1, [sp, #\mask + 88]          /* load x6_2 */
    ldr.w   \x7, [sp, #\blank]              /* filler */
    ldr.w   \x7, [sp, #\mask + 48]          /* load x4_1 */
    ldr.w   \x5, [sp, #\blank]              /* filler */
    ldr.w   \x5, [sp, #\mask + 56]          /* load x6_1 */
    ldr.w   \x2, [sp, #\blank]              /* filler */
    ldr.w   \x2, [sp, #\mask + 44]          /* load x3_1 */
    ldr.w   \t1, [sp, #\blank]              /* filler */
    ldr.w   \t1, [sp, #\mask + 40]          /* load x2_1 */
    ldr.w   \x0, [sp, #\blank]              /* filler */
    ldr.w   \x0, [sp, #\mask + 28]          /* load x7_0 */
    ldr.w   \x3, [sp, #\blank]              /* filler */
    ldr.w   \x3, [sp, #\mask + 36]          /* load x1_1 */
    ldr.w   \t3, [sp, #\blank]              /* filler */
    ldr.w   \t3, [sp, #\mask + 76]          /* load x3_2 */
    ldr.w   \t5, [sp, #\mask + 60]          /* load x7_1 */
    mov.w   \t4, #0                         /* filler */
    eor.w   \t4, \t4, \t4, ror #1           /* filler */
    eor.w   \t4, \t5, \t1                   /* w8_1 = x7_1 ^ x2_1 */
    mov.w   \x4, #0                         /* filler */
    eor.w   \x4, \x5, \x2                   /* w2_1 = x6_1 ^ x3_1 */
    mov.w   \t0, #0                         /* filler */
    eor.w   \t0, \t1, \x4                   /* w3_1 = x2_1 ^ w2_1 */
    str.w   sp, [sp, #\spill + 0]           /* filler */
    str.w   \t0, [sp, #\spill + 0]          /* store w3_1 */
    eor.w   \x2, \x3, \t0                   /* w4_1 = x1_1 ^ w3_1 */
    ldr.w   \x3, [sp, #\mask + 52]          /* load x5_1 */
    ldr.w   \x6, [sp, #\blank]              /* filler */
    ldr.w   \x6, [sp, #\mask + 24]          /* load x6_0 */
    ldr.w   \t0, [sp, #\mask + 72]          /* load x2_2 */
    ldr.w   \t2, [sp, #\blank]              /* filler */
    ldr.w   \t2, [sp, #\mask + 92]          /* load x7_2 */
    str.w   \x4, [sp, #\spill + 4]          /* store w2_1 */
    eor.w   \x4, \x7, \x2                   /* w5_1 = x4_1 ^ w4_1 */
    eor.w   \x4, \x4, \t1                   /* w6_1 = w5_1 ^ x2_1 */
    eor.w   \x7, \x7, \x3                   /* w7_1 = x4_1 ^ x5_1 */
    eor.w   \t1, \x4, \t5                   /* w9_1 = w6_1 ^ x7_1 */
    eor.w   \t5, \x1, \t3                   /* w2_2 = x6_2 ^ x3_2 */
    str.w   \x7, [sp, #\spill + 8]          /* store w7_1 */
    eor.w   \t3, \t2, \t0                   /* w8_2 = x7_2 ^ x2_2 */
    str.w   \x4, [sp, #\spill + 12]         /* store w6_1 */
    eor.w   \x4, \t0, \t5                   /* w3_2 = x2_2 ^ w2_2 */
    str.w   \t5, [sp, #\spill + 16]         /* store w2_2 */
    str.w   \t4, [sp, #\spill + 20]         /* store w8_1 */
    str.w   \x2, [sp, #\spill + 24]         /* store w4_1 */
    ldr.w   \t4, [sp, #\mask + 84]          /* load x5_2 */
    str.w   \t3, [sp, #\spill + 28]         /* store w8_2 */
    ldr.w   \t3, [sp, #\mask + 80]          /* load x4_2 */
    str.w   \x4, [sp, #\spill + 32]         /* store w3_2 */
    eor.w   \t5, \t4, \x1                   /* w1_2 = x5_2 ^ x6_2 */
    eor.w   \x1, \t4, \t3                   /* w7_2 = x5_2 ^ x4_2 */
    ldr.w   \x7, [sp, #\mask + 68]          /* load x1_2 */
    str.w   \t5, [sp, #\spill + 36]         /* store w1_2 */
    str.w   \x1, [sp, #\spill + 40]         /* store w7_2 */
    eor.w   \x1, \x7, \x4                   /* w4_2 = x1_2 ^ w3_2 */
    eor.w   \t5, \x1, \t3                   /* w5_2 = w4_2 ^ x4_2 */
    str.w   \x1, [sp, #\spill + 44]         /* store w4_2 */
    eor.w   \t5, \t0, \t5                   /* w6_2 = x2_2 ^ w5_2 */
    eor.w   \t2, \t2, \t5                   /* w9_2 = x7_2 ^ w6_2 */
    eor.w   \x4, \x3, \x5                   /* w1_1 = x5_1 ^ x6_1 */
    str.w   \x4, [sp, #\spill + 48]         /* store w1_1 */
    ldr.w   \t0, [sp, #\mask + 12]          /* load x3_0 */
    ldr.w   \x1, [sp, #\mask + 8]           /* load x2_0 */
    ldr.w   \x2, [sp, #\mask + 16]          /* load x4_0 */
    ldr.w   \t3, [sp, #\mask + 4]           /* load x1_0 */
    str.w   \t5, [sp, #\spill + 52]         /* store w6_2 */
    eor.w   \x7, \x6, \t0                   /* w2_0 = x6_0 ^ x3_0 */
    eor.w   \x5, \x7, \x1                   /* w3_0 = w2_0 ^ x2_0 */
    eor.w   \t5, \x0, \x1                   /* w8_0 = x7_0 ^ x2_0 */
    eor.w   \t3, \t3, \x5                   /* w4_0 = x1_0 ^ w3_0 */
    eor.w   \x4, \x2, \t3                   /* w5_0 = x4_0 ^ w4_0 */
    eor.w   \x1, \x1, \x4                   /* w6_0 = x2_0 ^ w5_0 */
    ldr.w   \x4, [sp, #\mask + 20]          /* load x5_0 */
    str.w   \t3, [sp, #\spill + 56]         /* store w4_0 */
    eor.w   \x6, \x6, \x4                   /* w1_0 = x6_0 ^ x5_0 */
    str.w   \x6, [sp, #\spill + 60]         /* store w1_0 */
    ldr.w   \t3, [sp, #\random + 0]         /* load w10_r01 */
    ldr.w   \x6, [sp, #\random + 128]       /* load w10_r02 */
    str.w   \x1, [sp, #\spill + 64]         /* store w6_0 */
    eor.w   \x0, \x1, \x0                   /* w9_0 = w6_0 ^ x7_0 */
    and.w   \x1, \x0, \x4                   /* w10_p00 = w9_0 & x5_0 */
    eor.w   \x1, \t3, \x1                   /* w10_s01 = w10_r01 ^ w10_p00 */
    eor.w   \x1, \x1, \x6                   /* w10_s02 = w10_s01 ^ w10_r02 */
    eor.w   \x1, \t0, \x1                   /* w11_0 = x3_0 ^ w10_s02 */
    and.w   \t0, \t1, \x4                   /* w10_p01 = w9_1 & x5_0 */
    eor.w   \t0, \t0, \t3                   /* w10_z01 = w10_p01 ^ w10_r01 */
    eor.w   \t3, \x4, \x2                   /* w7_0 = x5_0 ^ x4_0 */
    and.w   \x2, \x0, \x3                   /* w10_p10 = w9_0 & x5_1 */
    eor.w   \t0, \t0, \x2                   /* w10_z10 = w10_z01 ^ w10_p10 */
    str.w   \x1, [sp, #\spill + 68]         /* store w11_0 */
    and.w   \x1, \t1, \x3                   /* w10_p11 = w9_1 & x5_1 */
    eor.w   \x2, \t0, \x1                   /* w10_s10 = w10_z10 ^ w10_p11 */
    ldr.w   \t0, [sp, #\mask + 44]          /* load x3_1 */
    ldr.w   \x1, [sp, #\random + 256]       /* load w10_r12 */
    str.w   \t3, [sp, #\spill + 72]         /* store w7_0 */
    eor.w   \x2, \x2, \x1                   /* w10_s12 = w10_s10 ^ w10_r12 */
    and.w   \x4, \x4, \t2                   /* w10_p02 = x5_0 & w9_2 */
    eor.w   \x6, \x6, \x4                   /* w10_z02 = w10_r02 ^ w10_p02 */
    eor.w   \x4, \t3, \t5                   /* w14_0 = w7_0 ^ w8_0 */
    eor.w   \t0, \x2, \t0                   /* w11_1 = w10_s12 ^ x3_1 */
    and.w   \x3, \x3, \t2                   /* w10_p12 = x5_1 & w9_2 */
    eor.w   \x3, \x1, \x3                   /* w10_z12 = w10_r12 ^ w10_p12 */
    ldr.w   \x1, [sp, #\mask + 0]           /* load x0_0 */
    str.w   \t2, [sp, #\spill + 76]         /* store w9_2 */
    str.w   \t0, [sp, #\spill + 80]         /* store w11_1 */
    eor.w   \x2, \x1, \x4                   /* w15_0 = x0_0 ^ w14_0 */
    eor.w   \t0, \x4, \x2                   /* w21_0 = w14_0 ^ w15_0 */
    str.w   \t0, [sp, #\spill + 84]         /* store w21_0 */
    eor.w   \x7, \x7, \x2                   /* w16_0 = w2_0 ^ w15_0 */
    eor.w   \t3, \x7, \t3                   /* w17_0 = w16_0 ^ w7_0 */
    orr.w   \x0, \x0, \x0                   /* filler */
    and.w   \t0, \x0, \t4                   /* w10_p20 = w9_0 & x5_2 */
    eor.w   \x6, \x6, \t0                   /* w10_z20 = w10_z02 ^ w10_p20 */
    eor.w   \t0, \x7, \x0                   /* w18_0 = w16_0 ^ w9_0 */
    and.w   \t2, \t2, \t4                   /* w10_p22 = w9_2 & x5_2 */
    eor.w   \x6, \t2, \x6                   /* w10_s20 = w10_p22 ^ w10_z20 */
    str.w   \x7, [sp, #\spill + 88]         /* store w16_0 */
    ldr.w   \t2, [sp, #\random + 4]         /* load w12_r01 */
    str.w   \x2, [sp, #\spill + 92]         /* store w15_0 */
    and.w   \x2, \x5, \x1                   /* w12_p00 = w3_0 & x0_0 */
    eor.w   \x0, \t2, \x2                   /* w12_s01 = w12_r01 ^ w12_p00 */
    str.w   \t3, [sp, #\spill + 96]         /* store w17_0 */
    ldr.w   \x7, [sp, #\spill + 0]          /* load w3_1 */
    ldr.w   \t3, [sp, #\mask + 76]          /* load x3_2 */
    ldr.w   \x2, [sp, #\random + 132]       /* load w12_r02 */
    str.w   \t0, [sp, #\spill + 100]        /* store w18_0 */
    eor.w   \x0, \x0, \x2                   /* w12_s02 = w12_s01 ^ w12_r02 */
    and.w   \t4, \t1, \t4                   /* w10_p21 = w9_1 & x5_2 */
    eor.w   \x3, \t4, \x3                   /* w10_z21 = w10_p21 ^ w10_z12 */
    eor.w   \t4, \x3, \x6                   /* w10_s21 = w10_z21 ^ w10_s20 */
    eor.w   \t3, \t4, \t3                   /* w11_2 = w10_s21 ^ x3_2 */
    ldr.w   \x3, [sp, #\spill + 20]         /* load w8_1 */
    ldr.w   \t4, [sp, #\spill + 8]          /* load w7_1 */
    ldr.w   \x6, [sp, #\spill + 32]         /* load w3_2 */
    str.w   \t3, [sp, #\spill + 20]         /* store w11_2 */
    and.w   \t3, \x6, \x1                   /* w12_p02 = w3_2 & x0_0 */
    eor.w   \x2, \x2, \t3                   /* w12_z02 = w12_r02 ^ w12_p02 */
    eor.w   \t3, \t5, \x0                   /* w13_0 = w8_0 ^ w12_s02 */
    and.w   \x1, \x1, \x7                   /* w12_p01 = x0_0 & w3_1 */
    eor.w   \x1, \t2, \x1                   /* w12_z01 = w12_r01 ^ w12_p01 */
    ldr.w   \t2, [sp, #\mask + 32]          /* load x0_1 */
    ldr.w   \x0, [sp, #\random + 260]       /* load w12_r12 */
    str.w   \t3, [sp, #\spill + 104]        /* store w13_0 */
    eor.w   \t5, \t4, \x3                   /* w14_1 = w7_1 ^ w8_1 */
    and.w   \t3, \t2, \x5                   /* w12_p10 = x0_1 & w3_0 */
    eor.w   \t3, \x1, \t3                   /* w12_z10 = w12_z01 ^ w12_p10 */
    and.w   \x1, \x7, \t2                   /* w12_p11 = w3_1 & x0_1 */
    eor.w   \t3, \t3, \x1                   /* w12_s10 = w12_z10 ^ w12_p11 */
    eor.w   \x1, \t3, \x0                   /* w12_s12 = w12_s10 ^ w12_r12 */
    eor.w   \x1, \x1, \x3                   /* w13_1 = w12_s12 ^ w8_1 */
    and.w   \x3, \x6, \t2                   /* w12_p12 = w3_2 & x0_1 */
    eor.w   \x3, \x3, \x0                   /* w12_z12 = w12_p12 ^ w12_r12 */
    eor.w   \x0, \t2, \t5                   /* w15_1 = x0_1 ^ w14_1 */
    ldr.w   \t2, [sp, #\spill + 4]          /* load w2_1 */
    str.w   \x0, [sp, #\spill + 4]          /* store w15_1 */
    eor.w   \x0, \t2, \x0                   /* w16_1 = w2_1 ^ w15_1 */
    ldr.w   \t3, [sp, #\random + 8]         /* load w19_r01 */
    ldr.w   \t2, [sp, #\mask + 64]          /* load x0_2 */
    str.w   \x1, [sp, #\spill + 108]        /* store w13_1 */
    and.w   \x1, \t2, \x5                   /* w12_p20 = x0_2 & w3_0 */
    eor.w   \x1, \x2, \x1                   /* w12_z20 = w12_z02 ^ w12_p20 */
    and.w   \x2, \t5, \t0                   /* w19_p01 = w14_1 & w18_0 */
    eor.w   \x2, \x2, \t3                   /* w19_z01 = w19_p01 ^ w19_r01 */
    eor.w   \t4, \x0, \t4                   /* w17_1 = w16_1 ^ w7_1 */
    and.w   \x6, \t2, \x6                   /* w12_p22 = x0_2 & w3_2 */
    eor.w   \x6, \x6, \x1                   /* w12_s20 = w12_p22 ^ w12_z20 */
    and.w   \x1, \t0, \x4                   /* w19_p00 = w18_0 & w14_0 */
    eor.w   \x1, \t3, \x1                   /* w19_s01 = w19_r01 ^ w19_p00 */
    str.w   \t4, [sp, #\spill + 112]        /* store w17_1 */
    ldr.w   \t4, [sp, #\random + 136]       /* load w19_r02 */
    str.w   \x5, [sp, #\spill + 116]        /* store w3_0 */
    eor.w   \t3, \t4, \x1                   /* w19_s02 = w19_r02 ^ w19_s01 */
    eor.w   \x1, \x5, \t3                   /* w20_0 = w3_0 ^ w19_s02 */
    eor.w   \t3, \x0, \t1                   /* w18_1 = w16_1 ^ w9_1 */
    and.w   \x5, \t3, \x4                   /* w19_p10 = w18_1 & w14_0 */
    eor.w   \x2, \x2, \x5                   /* w19_z10 = w19_z01 ^ w19_p10 */
    mov.w   \x5, #0                         /* filler */
    and.w   \x5, \x7, \t2                   /* w12_p21 = w3_1 & x0_2 */
    eor.w   \t1, \x5, \x3                   /* w12_z21 = w12_p21 ^ w12_z12 */
    eor.w   \x6, \t1, \x6                   /* w12_s21 = w12_z21 ^ w12_s20 */
    ldr.w   \t1, [sp, #\spill + 28]         /* load w8_2 */
    and.w   \x3, \t5, \t3                   /* w19_p11 = w14_1 & w18_1 */
    eor.w   \x3, \x2, \x3                   /* w19_s10 = w19_z10 ^ w19_p11 */
    eor.w   \x5, \t1, \x6                   /* w13_2 = w8_2 ^ w12_s21 */
    str.w   \x1, [sp, #\spill + 28]         /* store w20_0 */
    str.w   \x5, [sp, #\spill + 120]        /* store w13_2 */
    ldr.w   \x6, [sp, #\spill + 40]         /* load w7_2 */
    ldr.w   \x5, [sp, #\random + 264]       /* load w19_r12 */
    str.w   \t3, [sp, #\spill + 124]        /* store w18_1 */
    eor.w   \t1, \x6, \t1                   /* w14_2 = w7_2 ^ w8_2 */
    ldr.w   \x2, [sp, #\spill + 76]         /* load w9_2 */
    ldr.w   \x6, [sp, #\spill + 56]         /* load w4_0 */
    str.w   \t1, [sp, #\spill + 76]         /* store w14_2 */
    and.w   \t0, \t1, \t0                   /* w19_p02 = w14_2 & w18_0 */
    eor.w   \t4, \t0, \t4                   /* w19_z02 = w19_p02 ^ w19_r02 */
    eor.w   \t0, \t2, \t1                   /* w15_2 = x0_2 ^ w14_2 */
    eor.w   \x3, \x3, \x5                   /* w19_s12 = w19_s10 ^ w19_r12 */
    eor.w   \x3, \x3, \x7                   /* w20_1 = w19_s12 ^ w3_1 */
    ldr.w   \x7, [sp, #\spill + 16]         /* load w2_2 */
    str.w   \x3, [sp, #\spill + 16]         /* store w20_1 */
    and.w   \t3, \t3, \t1                   /* w19_p12 = w18_1 & w14_2 */
    eor.w   \t2, \t3, \x5                   /* w19_z12 = w19_p12 ^ w19_r12 */
    eor.w   \x5, \x7, \t0                   /* w16_2 = w2_2 ^ w15_2 */
    eor.w   \x2, \x5, \x2                   /* w18_2 = w16_2 ^ w9_2 */
    ldr.w   \t3, [sp, #\spill + 88]         /* load w16_0 */
    str.w   \x2, [sp, #\spill + 128]        /* store w18_2 */
    and.w   \x7, \x4, \x2                   /* w19_p20 = w14_0 & w18_2 */
    eor.w   \x7, \x7, \t4                   /* w19_z20 = w19_p20 ^ w19_z02 */
    and.w   \t4, \x2, \t1                   /* w19_p22 = w18_2 & w14_2 */
    eor.w   \t4, \x7, \t4                   /* w19_s20 = w19_z20 ^ w19_p22 */
    eor.w   \x7, \t1, \t0                   /* w21_2 = w14_2 ^ w15_2 */
    orr.w   \x1, \x1, \x1                   /* filler */
    and.w   \x2, \x2, \t5                   /* w19_p21 = w18_2 & w14_1 */
    eor.w   \t1, \x2, \t2                   /* w19_z21 = w19_p21 ^ w19_z12 */
    eor.w   \t1, \t1, \t4                   /* w19_s21 = w19_z21 ^ w19_s20 */
    ldr.w   \x2, [sp, #\spill + 24]         /* load w4_1 */
    str.w   \x7, [sp, #\spill + 132]        /* store w21_2 */
    ldr.w   \t2, [sp, #\random + 12]        /* load w23_r01 */
    ldr.w   \t4, [sp, #\spill + 92]         /* load w15_0 */
    ldr.w   \x7, [sp, #\random + 140]       /* load w23_r02 */
    str.w   \x4, [sp, #\spill + 136]        /* store w14_0 */
    and.w   \x4, \t3, \x6                   /* w23_p00 = w16_0 & w4_0 */
    eor.w   \x4, \t2, \x4                   /* w23_s01 = w23_r01 ^ w23_p00 */
    eor.w   \x4, \x7, \x4                   /* w23_s02 = w23_r02 ^ w23_s01 */
    eor.w   \x1, \x1, \x4                   /* w24_0 = w20_0 ^ w23_s02 */
    str.w   \t0, [sp, #\spill + 140]        /* store w15_2 */
    and.w   \x4, \x0, \x6                   /* w23_p01 = w16_1 & w4_0 */
    eor.w   \t2, \t2, \x4                   /* w23_z01 = w23_r01 ^ w23_p01 */
    ldr.w   \x4, [sp, #\spill + 60]         /* load w1_0 */
    str.w   \x1, [sp, #\spill + 144]        /* store w24_0 */
    eor.w   \x4, \x4, \t4                   /* w22_0 = w1_0 ^ w15_0 */
    and.w   \x1, \t3, \x2                   /* w23_p10 = w16_0 & w4_1 */
    eor.w   \x1, \t2, \x1                   /* w23_z10 = w23_z01 ^ w23_p10 */
    ldr.w   \t4, [sp, #\spill + 44]         /* load w4_2 */
    ldr.w   \t2, [sp, #\spill + 36]         /* load w1_2 */
    str.w   \x4, [sp, #\spill + 148]        /* store w22_0 */
    eor.w   \t0, \t0, \t2                   /* w22_2 = w15_2 ^ w1_2 */
    ldr.w   \t2, [sp, #\spill + 32]         /* load w3_2 */
    str.w   \t5, [sp, #\spill + 152]        /* store w14_1 */
    and.w   \t3, \t3, \t4                   /* w23_p20 = w16_0 & w4_2 */
    eor.w   \t1, \t1, \t2                   /* w20_2 = w19_s21 ^ w3_2 */
    str.w   \x5, [sp, #\spill + 156]        /* store w16_2 */
    and.w   \t2, \x0, \x2                   /* w23_p11 = w16_1 & w4_1 */
    eor.w   \t2, \t2, \x1                   /* w23_s10 = w23_p11 ^ w23_z10 */
    ldr.w   \x1, [sp, #\random + 268]       /* load w23_r12 */
    str.w   \t0, [sp, #\spill + 160]        /* store w22_2 */
    eor.w   \t2, \x1, \t2                   /* w23_s12 = w23_r12 ^ w23_s10 */
    eor.w   \t2, \x3, \t2                   /* w24_1 = w20_1 ^ w23_s12 */
    eor.w   \x4, \x6, \x4                   /* w25_0 = w4_0 ^ w22_0 */
    and.w   \x3, \x5, \x6                   /* w23_p02 = w16_2 & w4_0 */
    eor.w   \x6, \x7, \x3                   /* w23_z02 = w23_r02 ^ w23_p02 */
    eor.w   \x3, \t3, \x6                   /* w23_z20 = w23_p20 ^ w23_z02 */
    str.w   \t2, [sp, #\spill + 164]        /* store w24_1 */
    eor.w   \t3, \t0, \t4                   /* w25_2 = w22_2 ^ w4_2 */
    ldr.w   \x7, [sp, #\spill + 96]         /* load w17_0 */
    ldr.w   \t2, [sp, #\random + 144]       /* load w26_r02 */
    str.w   \x0, [sp, #\spill + 168]        /* store w16_1 */
    and.w   \x0, \x0, \t4                   /* w23_p21 = w16_1 & w4_2 */
    bic.w   \x6, \t3, \x7                   /* w26_p20 = w25_2 & ~w17_0 */
    and.w   \t0, \x2, \x5                   /* w23_p12 = w4_1 & w16_2 */
    eor.w   \t0, \x1, \t0                   /* w23_z12 = w23_r12 ^ w23_p12 */
    eor.w   \x0, \x0, \t0                   /* w23_z21 = w23_p21 ^ w23_z12 */
    and.w   \t0, \t4, \x5                   /* w23_p22 = w4_2 & w16_2 */
    eor.w   \t0, \x3, \t0                   /* w23_s20 = w23_z20 ^ w23_p22 */
    eor.w   \x0, \x0, \t0                   /* w23_s21 = w23_z21 ^ w23_s20 */
    eor.w   \x3, \x0, \t1                   /* w24_2 = w23_s21 ^ w20_2 */
    ldr.w   \t0, [sp, #\spill + 120]        /* load w13_2 */
    ldr.w   \x1, [sp, #\spill + 40]         /* load w7_2 */
    ldr.w   \t4, [sp, #\random + 272]       /* load w26_r12 */
    ldr.w   \x0, [sp, #\spill + 4]          /* load w15_1 */
    str.w   \x4, [sp, #\spill + 120]        /* store w25_0 */
    eor.w   \t5, \t5, \x0                   /* w21_1 = w14_1 ^ w15_1 */
    eor.w   \x1, \x1, \x5                   /* w17_2 = w7_2 ^ w16_2 */
    str.w   \x1, [sp, #\spill + 172]        /* store w17_2 */
    and.w   \x5, \x1, \x4                   /* w26_p02 = w17_2 & w25_0 */
    eor.w   \x5, \t2, \x5                   /* w26_z02 = w26_r02 ^ w26_p02 */
    eor.w   \x6, \x6, \x5                   /* w26_z20 = w26_p20 ^ w26_z02 */
    and.w   \x5, \t3, \x1                   /* w26_p22 = w25_2 & w17_2 */
    eor.w   \x5, \x5, \x6                   /* w26_s20 = w26_p22 ^ w26_z20 */
    eor.w   \t0, \t3, \t0                   /* w27_2 = w25_2 ^ w13_2 */
    ldr.w   \x6, [sp, #\spill + 48]         /* load w1_1 */
    str.w   \x3, [sp, #\spill + 176]        /* store w24_2 */
    eor.w   \x0, \x6, \x0                   /* w22_1 = w1_1 ^ w15_1 */
    eor.w   \x3, \x0, \x2                   /* w25_1 = w22_1 ^ w4_1 */
    and.w   \x1, \x3, \x1                   /* w26_p12 = w25_1 & w17_2 */
    eor.w   \x1, \t4, \x1                   /* w26_z12 = w26_r12 ^ w26_p12 */
    eor.w   \t5, \x3, \t5                   /* w28_1 = w25_1 ^ w21_1 */
    ldr.w   \x2, [sp, #\spill + 112]        /* load w17_1 */
    str.w   \x0, [sp, #\spill + 180]        /* store w22_1 */
    and.w   \x0, \x2, \t3                   /* w26_p21 = w17_1 & w25_2 */
    eor.w   \x0, \x0, \x1                   /* w26_z21 = w26_p21 ^ w26_z12 */
    eor.w   \x5, \x0, \x5                   /* w26_s21 = w26_z21 ^ w26_s20 */
    eor.w   \t0, \x5, \t0                   /* w29_2 = w26_s21 ^ w27_2 */
    bic.w   \x1, \x3, \x7                   /* w26_p10 = w25_1 & ~w17_0 */
    ldr.w   \x0, [sp, #\spill + 132]        /* load w21_2 */
    str.w   \t3, [sp, #\spill + 132]        /* store w25_2 */
    eor.w   \x0, \x0, \t3                   /* w28_2 = w21_2 ^ w25_2 */
    ldr.w   \t3, [sp, #\spill + 20]         /* load w11_2 */
    str.w   \t0, [sp, #\spill + 20]         /* store w29_2 */
    eor.w   \t0, \t0, \t1                   /* w30_2 = w29_2 ^ w20_2 */
    bic.w   \x7, \x4, \x7                   /* w26_p00 = w25_0 & ~w17_0 */
    ldr.w   \t1, [sp, #\random + 16]        /* load w26_r01 */
    eor.w   \x7, \t1, \x7                   /* w26_s01 = w26_r01 ^ w26_p00 */
    eor.w   \t2, \x7, \t2                   /* w26_s02 = w26_s01 ^ w26_r02 */
    eor.w   \t0, \t0, \t3                   /* w31_2 = w30_2 ^ w11_2 */
    and.w   \x7, \x2, \x4                   /* w26_p01 = w17_1 & w25_0 */
    eor.w   \t3, \x7, \t1                   /* w26_z01 = w26_p01 ^ w26_r01 */
    eor.w   \t3, \t3, \x1                   /* w26_z10 = w26_z01 ^ w26_p10 */
    and.w   \x2, \x2, \x3                   /* w26_p11 = w17_1 & w25_1 */
    eor.w   \x1, \x2, \t3                   /* w26_s10 = w26_p11 ^ w26_z10 */
    orr.w   \x0, \x0, \x0                   /* filler */
    eor.w   \x1, \t4, \x1                   /* w26_s12 = w26_r12 ^ w26_s10 */
    ldr.w   \t4, [sp, #\random + 148]       /* load w32_r02 */
    ldr.w   \t3, [sp, #\mask + 28]          /* load x7_0 */
    ldr.w   \x2, [sp, #\random + 20]        /* load w32_r01 */
    ldr.w   \t1, [sp, #\spill + 84]         /* load w21_0 */
    str.w   \t0, [sp, #\spill + 84]         /* store w31_2 */
    mov.w   \x7, #0                         /* filler */
    and.w   \x7, \x0, \t3                   /* w32_p02 = w28_2 & x7_0 */
    eor.w   \x7, \x7, \t4                   /* w32_z02 = w32_p02 ^ w32_r02 */
    orr.w   \x1, \x1, \x1                   /* filler */
    eor.w   \t1, \t1, \x4                   /* w28_0 = w21_0 ^ w25_0 */
    and.w   \t0, \t3, \t1                   /* w32_p00 = x7_0 & w28_0 */
    eor.w   \t0, \x2, \t0                   /* w32_s01 = w32_r01 ^ w32_p00 */
    eor.w   \t0, \t0, \t4                   /* w32_s02 = w32_s01 ^ w32_r02 */
    and.w   \t3, \t5, \t3                   /* w32_p01 = w28_1 & x7_0 */
    eor.w   \t3, \t3, \x2                   /* w32_z01 = w32_p01 ^ w32_r01 */
    eor.w   \t0, \t0, \t2                   /* w33_0 = w32_s02 ^ w26_s02 */
    str.w   \t0, [sp, #\spill + 184]        /* store w33_0 */
    ldr.w   \x2, [sp, #\mask + 60]          /* load x7_1 */
    ldr.w   \t4, [sp, #\spill + 104]        /* load w13_0 */
    ldr.w   \t0, [sp, #\random + 276]       /* load w32_r12 */
    str.w   \x0, [sp, #\spill + 104]        /* store w28_2 */
    orr.w   \x2, \x2, \x2                   /* filler */
    eor.w   \x4, \t4, \x4                   /* w27_0 = w13_0 ^ w25_0 */
    and.w   \t4, \x2, \t1                   /* w32_p10 = x7_1 & w28_0 */
    eor.w   \t2, \t2, \x4                   /* w29_0 = w26_s02 ^ w27_0 */
    and.w   \x4, \x0, \x2                   /* w32_p12 = w28_2 & x7_1 */
    eor.w   \x4, \t0, \x4                   /* w32_z12 = w32_r12 ^ w32_p12 */
    and.w   \x2, \t5, \x2                   /* w32_p11 = w28_1 & x7_1 */
    eor.w   \t3, \t3, \t4                   /* w32_z10 = w32_z01 ^ w32_p10 */
    eor.w   \t3, \x2, \t3                   /* w32_s10 = w32_p11 ^ w32_z10 */
    eor.w   \x2, \t0, \t3                   /* w32_s12 = w32_r12 ^ w32_s10 */
    ldr.w   \t4, [sp, #\spill + 108]        /* load w13_1 */
    ldr.w   \t0, [sp, #\mask + 92]          /* load x7_2 */
    ldr.w   \t3, [sp, #\spill + 16]         /* load w20_1 */
    str.w   \x3, [sp, #\spill + 16]         /* store w25_1 */
    eor.w   \t4, \t4, \x3                   /* w27_1 = w13_1 ^ w25_1 */
    eor.w   \x3, \x1, \t4                   /* w29_1 = w26_s12 ^ w27_1 */
    and.w   \t4, \t5, \t0                   /* w32_p21 = w28_1 & x7_2 */
    eor.w   \t4, \t4, \x4                   /* w32_z21 = w32_p21 ^ w32_z12 */
    eor.w   \x4, \x2, \x1                   /* w33_1 = w32_s12 ^ w26_s12 */
    and.w   \x2, \t1, \t0                   /* w32_p20 = w28_0 & x7_2 */
    eor.w   \x7, \x2, \x7                   /* w32_z20 = w32_p20 ^ w32_z02 */
    and.w   \x1, \t0, \x0                   /* w32_p22 = x7_2 & w28_2 */
    eor.w   \t0, \x7, \x1                   /* w32_s20 = w32_z20 ^ w32_p22 */
    eor.w   \x2, \t0, \t4                   /* w32_s21 = w32_s20 ^ w32_z21 */
    eor.w   \x1, \x5, \x2                   /* w33_2 = w26_s21 ^ w32_s21 */
    ldr.w   \t0, [sp, #\spill + 68]         /* load w11_0 */
    ldr.w   \x2, [sp, #\random + 280]       /* load w34_r12 */
    ldr.w   \x7, [sp, #\spill + 12]         /* load w6_1 */
    ldr.w   \t4, [sp, #\spill + 28]         /* load w20_0 */
    ldr.w   \x5, [sp, #\random + 152]       /* load w34_r02 */
    ldr.w   \x0, [sp, #\spill + 8]          /* load w7_1 */
    str.w   \t5, [sp, #\spill + 28]         /* store w28_1 */
    str.w   \x1, [sp, #\spill + 68]         /* store w33_2 */
    eor.w   \t4, \t2, \t4                   /* w30_0 = w29_0 ^ w20_0 */
    str.w   \t1, [sp, #\spill + 108]        /* store w28_0 */
    eor.w   \x1, \t0, \t4                   /* w31_0 = w11_0 ^ w30_0 */
    ldr.w   \t5, [sp, #\spill + 64]         /* load w6_0 */
    ldr.w   \t1, [sp, #\spill + 60]         /* load w1_0 */
    ldr.w   \t4, [sp, #\random + 24]        /* load w34_r01 */
    str.w   \x1, [sp, #\spill + 188]        /* store w31_0 */
    and.w   \t0, \x6, \t5                   /* w34_p01 = w1_1 & w6_0 */
    eor.w   \t0, \t0, \t4                   /* w34_z01 = w34_p01 ^ w34_r01 */
    and.w   \x1, \t5, \t1                   /* w34_p00 = w6_0 & w1_0 */
    eor.w   \t4, \x1, \t4                   /* w34_s01 = w34_p00 ^ w34_r01 */
    eor.w   \x1, \t4, \x5                   /* w34_s02 = w34_s01 ^ w34_r02 */
    eor.w   \t4, \t2, \x1                   /* w35_0 = w29_0 ^ w34_s02 */
    and.w   \x1, \t1, \x7                   /* w34_p10 = w1_0 & w6_1 */
    eor.w   \x1, \x1, \t0                   /* w34_z10 = w34_p10 ^ w34_z01 */
    eor.w   \t2, \t3, \x3                   /* w30_1 = w20_1 ^ w29_1 */
    and.w   \t3, \x7, \x6                   /* w34_p11 = w6_1 & w1_1 */
    eor.w   \x1, \t3, \x1                   /* w34_s10 = w34_p11 ^ w34_z10 */
    eor.w   \x1, \x2, \x1                   /* w34_s12 = w34_r12 ^ w34_s10 */
    eor.w   \x3, \x3, \x1                   /* w35_1 = w29_1 ^ w34_s12 */
    ldr.w   \t3, [sp, #\spill + 80]         /* load w11_1 */
    ldr.w   \x1, [sp, #\spill + 180]        /* load w22_1 */
    ldr.w   \t0, [sp, #\spill + 52]         /* load w6_2 */
    str.w   \t4, [sp, #\spill + 80]         /* store w35_0 */
    and.w   \t1, \t0, \t1                   /* w34_p20 = w6_2 & w1_0 */
    eor.w   \t4, \t2, \t3                   /* w31_1 = w30_1 ^ w11_1 */
    ldr.w   \t3, [sp, #\spill + 36]         /* load w1_2 */
    str.w   \t4, [sp, #\spill + 192]        /* store w31_1 */
    and.w   \t4, \t3, \t5                   /* w34_p02 = w1_2 & w6_0 */
    eor.w   \x5, \x5, \t4                   /* w34_z02 = w34_r02 ^ w34_p02 */
    eor.w   \x5, \t1, \x5                   /* w34_z20 = w34_p20 ^ w34_z02 */
    and.w   \t2, \t0, \t3                   /* w34_p22 = w6_2 & w1_2 */
    eor.w   \t1, \t2, \x5                   /* w34_s20 = w34_p22 ^ w34_z20 */
    ldr.w   \x5, [sp, #\random + 28]        /* load w36_r01 */
    ldr.w   \t2, [sp, #\spill + 148]        /* load w22_0 */
    ldr.w   \t4, [sp, #\spill + 72]         /* load w7_0 */
    eor.w   \t5, \t4, \t5                   /* w37_0 = w7_0 ^ w6_0 */
    orr.w   \x1, \x1, \x1                   /* filler */
    and.w   \t3, \x7, \t3                   /* w34_p12 = w6_1 & w1_2 */
    eor.w   \x2, \x2, \t3                   /* w34_z12 = w34_r12 ^ w34_p12 */
    bic.w   \t3, \x1, \t4                   /* w36_p10 = w22_1 & ~w7_0 */
    and.w   \x6, \x6, \t0                   /* w34_p21 = w1_1 & w6_2 */
    eor.w   \x6, \x2, \x6                   /* w34_z21 = w34_z12 ^ w34_p21 */
    bic.w   \x2, \x0, \t2                   /* w36_p01 = w7_1 & ~w22_0 */
    eor.w   \x2, \x2, \x5                   /* w36_z01 = w36_p01 ^ w36_r01 */
    eor.w   \t3, \x2, \t3                   /* w36_z10 = w36_z01 ^ w36_p10 */
    and.w   \x2, \x0, \x1                   /* w36_p11 = w7_1 & w22_1 */
    eor.w   \x2, \x2, \t3                   /* w36_s10 = w36_p11 ^ w36_z10 */
    eor.w   \t1, \t1, \x6                   /* w34_s21 = w34_s20 ^ w34_z21 */
    orr.w   \x6, \t4, \t2                   /* w36_p00 = w7_0 | w22_0 */
    eor.w   \x5, \x6, \x5                   /* w36_s01 = w36_p00 ^ w36_r01 */
    ldr.w   \x6, [sp, #\spill + 164]        /* load w24_1 */
    str.w   \t5, [sp, #\spill + 164]        /* store w37_0 */
    eor.w   \x7, \x7, \x0                   /* w37_1 = w6_1 ^ w7_1 */
    ldr.w   \t3, [sp, #\spill + 16]         /* load w25_1 */
    ldr.w   \t5, [sp, #\random + 284]       /* load w36_r12 */
    eor.w   \x2, \x2, \t5                   /* w36_s12 = w36_s10 ^ w36_r12 */
    eor.w   \x2, \x2, \x7                   /* w38_1 = w36_s12 ^ w37_1 */
    eor.w   \t3, \x2, \t3                   /* w39_1 = w38_1 ^ w25_1 */
    eor.w   \x2, \t3, \x3                   /* w40_1 = w39_1 ^ w35_1 */
    eor.w   \t3, \x2, \x6                   /* w41_1 = w40_1 ^ w24_1 */
    str.w   \t3, [sp, #\spill + 196]        /* store w41_1 */
    eor.w   \x2, \x2, \x4                   /* w42_1 = w40_1 ^ w33_1 */
    ldr.w   \x6, [sp, #\spill + 40]         /* load w7_2 */
    ldr.w   \x4, [sp, #\spill + 92]         /* load w15_0 */
    ldr.w   \t3, [sp, #\random + 156]       /* load w36_r02 */
    str.w   \x7, [sp, #\spill + 200]        /* store w37_1 */
    and.w   \x1, \x6, \x1                   /* w36_p12 = w7_2 & w22_1 */
    eor.w   \x1, \x1, \t5                   /* w36_z12 = w36_p12 ^ w36_r12 */
    ldr.w   \t5, [sp, #\spill + 160]        /* load w22_2 */
    str.w   \x2, [sp, #\spill + 204]        /* store w42_1 */
    and.w   \x2, \x4, \x7                   /* w43_p10 = w15_0 & w37_1 */
    and.w   \x0, \t5, \x0                   /* w36_p21 = w22_2 & w7_1 */
    eor.w   \x1, \x1, \x0                   /* w36_z21 = w36_z12 ^ w36_p21 */
    mov.w   \x0, #0                         /* filler */
    eor.w   \x0, \x6, \t0                   /* w37_2 = w7_2 ^ w6_2 */
    bic.w   \t2, \x6, \t2                   /* w36_p02 = w7_2 & ~w22_0 */
    eor.w   \t2, \t2, \t3                   /* w36_z02 = w36_p02 ^ w36_r02 */
    orr.w   \x3, \x3, \x3                   /* filler */
    bic.w   \t0, \t5, \t4                   /* w36_p20 = w22_2 & ~w7_0 */
    eor.w   \t0, \t0, \t2                   /* w36_z20 = w36_p20 ^ w36_z02 */
    and.w   \t5, \t5, \x6                   /* w36_p22 = w22_2 & w7_2 */
    eor.w   \t0, \t5, \t0                   /* w36_s20 = w36_p22 ^ w36_z20 */
    ldr.w   \x6, [sp, #\blank]              /* filler */
    ldr.w   \x6, [sp, #\spill + 4]          /* load w15_1 */
    ldr.w   \t5, [sp, #\random + 288]       /* load w43_r12 */
    ldr.w   \t2, [sp, #\random + 32]        /* load w43_r01 */
    ldr.w   \t4, [sp, #\spill + 164]        /* load w37_0 */
    eor.w   \t0, \t0, \x1                   /* w36_s21 = w36_s20 ^ w36_z21 */
    and.w   \x1, \t4, \x6                   /* w43_p01 = w37_0 & w15_1 */
    eor.w   \x1, \x1, \t2                   /* w43_z01 = w43_p01 ^ w43_r01 */
    eor.w   \x2, \x1, \x2                   /* w43_z10 = w43_z01 ^ w43_p10 */
    and.w   \x1, \x6, \x7                   /* w43_p11 = w15_1 & w37_1 */
    eor.w   \x1, \x2, \x1                   /* w43_s10 = w43_z10 ^ w43_p11 */
    eor.w   \x2, \x1, \t5                   /* w43_s12 = w43_s10 ^ w43_r12 */
    mov.w   \x1, #0                         /* filler */
    and.w   \x1, \x4, \x0                   /* w43_p20 = w15_0 & w37_2 */
    eor.w   \x5, \t3, \x5                   /* w36_s02 = w36_r02 ^ w36_s01 */
    eor.w   \t3, \t4, \x5                   /* w38_0 = w37_0 ^ w36_s02 */
    and.w   \x4, \x4, \t4                   /* w43_p00 = w15_0 & w37_0 */
    eor.w   \t2, \t2, \x4                   /* w43_s01 = w43_r01 ^ w43_p00 */
    ldr.w   \x4, [sp, #\random + 160]       /* load w43_r02 */
    ldr.w   \x5, [sp, #\spill + 140]        /* load w15_2 */
    eor.w   \t2, \t2, \x4                   /* w43_s02 = w43_s01 ^ w43_r02 */
    and.w   \t4, \t4, \x5                   /* w43_p02 = w37_0 & w15_2 */
    eor.w   \x4, \t4, \x4                   /* w43_z02 = w43_p02 ^ w43_r02 */
    eor.w   \t4, \x2, \x3                   /* w44_1 = w43_s12 ^ w35_1 */
    and.w   \x7, \x7, \x5                   /* w43_p12 = w37_1 & w15_2 */
    eor.w   \x3, \t5, \x7                   /* w43_z12 = w43_r12 ^ w43_p12 */
    and.w   \t5, \x0, \x5                   /* w43_p22 = w37_2 & w15_2 */
    eor.w   \x1, \x1, \x4                   /* w43_z20 = w43_p20 ^ w43_z02 */
    eor.w   \x5, \x1, \t5                   /* w43_s20 = w43_z20 ^ w43_p22 */
    ldr.w   \x1, [sp, #\spill + 132]        /* load w25_2 */
    str.w   \x0, [sp, #\spill + 208]        /* store w37_2 */
    mov.w   \x7, #0                         /* filler */
    eor.w   \x7, \x0, \t0                   /* w38_2 = w37_2 ^ w36_s21 */
    eor.w   \x2, \x1, \x7                   /* w39_2 = w25_2 ^ w38_2 */
    and.w   \x0, \x6, \x0                   /* w43_p21 = w15_1 & w37_2 */
    eor.w   \x6, \x0, \x3                   /* w43_z21 = w43_p21 ^ w43_z12 */
    eor.w   \x0, \x6, \x5                   /* w43_s21 = w43_z21 ^ w43_s20 */
    ldr.w   \x4, [sp, #\random + 292]       /* load w45_r12 */
    ldr.w   \x1, [sp, #\spill + 80]         /* load w35_0 */
    ldr.w   \x3, [sp, #\random + 36]        /* load w45_r01 */
    ldr.w   \t5, [sp, #\random + 164]       /* load w45_r02 */
    ldr.w   \x5, [sp, #\spill + 20]         /* load w29_2 */
    ldr.w   \x7, [sp, #\spill + 192]        /* load w31_1 */
    ldr.w   \x6, [sp, #\spill + 120]        /* load w25_0 */
    ldr.w   \t0, [sp, #\spill + 188]        /* load w31_0 */
    eor.w   \t2, \t2, \x1                   /* w44_0 = w43_s02 ^ w35_0 */
    eor.w   \x5, \x5, \t1                   /* w35_2 = w29_2 ^ w34_s21 */
    eor.w   \x0, \x0, \x5                   /* w44_2 = w43_s21 ^ w35_2 */
    and.w   \t1, \x7, \x0                   /* w45_p12 = w31_1 & w44_2 */
    eor.w   \t1, \t1, \x4                   /* w45_z12 = w45_p12 ^ w45_r12 */
    eor.w   \t3, \t3, \x6                   /* w39_0 = w38_0 ^ w25_0 */
    eor.w   \x6, \x2, \x5                   /* w40_2 = w39_2 ^ w35_2 */
    and.w   \x5, \t0, \x0                   /* w45_p02 = w31_0 & w44_2 */
    eor.w   \x5, \x5, \t5                   /* w45_z02 = w45_p02 ^ w45_r02 */
    eor.w   \x2, \x1, \t3                   /* w40_0 = w35_0 ^ w39_0 */
    and.w   \t3, \t4, \t0                   /* w45_p01 = w44_1 & w31_0 */
    eor.w   \t3, \x3, \t3                   /* w45_z01 = w45_r01 ^ w45_p01 */
    and.w   \x1, \t2, \t0                   /* w45_p00 = w44_0 & w31_0 */
    eor.w   \x1, \x1, \x3                   /* w45_s01 = w45_p00 ^ w45_r01 */
    eor.w   \t5, \t5, \x1                   /* w45_s02 = w45_r02 ^ w45_s01 */
    and.w   \x1, \t2, \x7                   /* w45_p10 = w44_0 & w31_1 */
    eor.w   \t3, \t3, \x1                   /* w45_z10 = w45_z01 ^ w45_p10 */
    and.w   \x3, \t4, \x7                   /* w45_p11 = w44_1 & w31_1 */
    eor.w   \x1, \x3, \t3                   /* w45_s10 = w45_p11 ^ w45_z10 */
    eor.w   \x3, \x1, \x4                   /* w45_s12 = w45_s10 ^ w45_r12 */
    ldr.w   \x1, [sp, #\spill + 184]        /* load w33_0 */
    ldr.w   \t3, [sp, #\spill + 144]        /* load w24_0 */
    ldr.w   \x4, [sp, #\spill + 84]         /* load w31_2 */
    str.w   \x0, [sp, #\spill + 20]         /* store w44_2 */
    eor.w   \x7, \x2, \x1                   /* w42_0 = w40_0 ^ w33_0 */
    and.w   \x1, \t2, \x4                   /* w45_p20 = w44_0 & w31_2 */
    eor.w   \x1, \x1, \x5                   /* w45_z20 = w45_p20 ^ w45_z02 */
    eor.w   \t3, \t3, \x2                   /* w41_0 = w24_0 ^ w40_0 */
    eor.w   \x5, \t5, \t3                   /* w46_0 = w45_s02 ^ w41_0 */
    and.w   \t3, \t4, \x4                   /* w45_p21 = w44_1 & w31_2 */
    eor.w   \t1, \t1, \t3                   /* w45_z21 = w45_z12 ^ w45_p21 */
    and.w   \x0, \x0, \x4                   /* w45_p22 = w44_2 & w31_2 */
    eor.w   \x0, \x0, \x1                   /* w45_s20 = w45_p22 ^ w45_z20 */
    eor.w   \x4, \t1, \x0                   /* w45_s21 = w45_z21 ^ w45_s20 */
    ldr.w   \x2, [sp, #\random + 168]       /* load w48_r02 */
    ldr.w   \x1, [sp, #\spill + 176]        /* load w24_2 */
    ldr.w   \t1, [sp, #\random + 40]        /* load w48_r01 */
    ldr.w   \x0, [sp, #\spill + 68]         /* load w33_2 */
    eor.w   \t3, \x0, \x6                   /* w42_2 = w33_2 ^ w40_2 */
    and.w   \x0, \t3, \x5                   /* w48_p02 = w42_2 & w46_0 */
    eor.w   \x6, \x1, \x6                   /* w41_2 = w24_2 ^ w40_2 */
    eor.w   \x0, \x2, \x0                   /* w48_z02 = w48_r02 ^ w48_p02 */
    and.w   \x1, \x7, \x5                   /* w48_p00 = w42_0 & w46_0 */
    eor.w   \x1, \t1, \x1                   /* w48_s01 = w48_r01 ^ w48_p00 */
    eor.w   \x1, \x2, \x1                   /* w48_s02 = w48_r02 ^ w48_s01 */
    eor.w   \x2, \t2, \x1                   /* w53_0 = w44_0 ^ w48_s02 */
    eor.w   \x6, \x6, \x4                   /* w46_2 = w41_2 ^ w45_s21 */
    and.w   \t2, \x6, \x7                   /* w48_p20 = w46_2 & w42_0 */
    eor.w   \t2, \x0, \t2                   /* w48_z20 = w48_z02 ^ w48_p20 */
    str.w   \x2, [sp, #\spill + 68]         /* store w53_0 */
    eor.w   \x2, \t5, \x1                   /* w49_0 = w45_s02 ^ w48_s02 */
    and.w   \x0, \x6, \t3                   /* w48_p22 = w46_2 & w42_2 */
    eor.w   \x0, \x0, \t2                   /* w48_s20 = w48_p22 ^ w48_z20 */
    ldr.w   \t2, [sp, #\random + 296]       /* load w48_r12 */
    ldr.w   \x1, [sp, #\spill + 196]        /* load w41_1 */
    ldr.w   \t5, [sp, #\spill + 204]        /* load w42_1 */
    eor.w   \t0, \t0, \x5                   /* w47_0 = w31_0 ^ w46_0 */
    and.w   \x5, \x5, \t5                   /* w48_p01 = w46_0 & w42_1 */
    eor.w   \x5, \x5, \t1                   /* w48_z01 = w48_p01 ^ w48_r01 */
    eor.w   \t1, \x3, \x1                   /* w46_1 = w45_s12 ^ w41_1 */
    and.w   \x1, \x7, \t1                   /* w48_p10 = w42_0 & w46_1 */
    eor.w   \x1, \x5, \x1                   /* w48_z10 = w48_z01 ^ w48_p10 */
    and.w   \x5, \t5, \t1                   /* w48_p11 = w42_1 & w46_1 */
    eor.w   \x1, \x5, \x1                   /* w48_s10 = w48_p11 ^ w48_z10 */
    eor.w   \x5, \x1, \t2                   /* w48_s12 = w48_s10 ^ w48_r12 */
    eor.w   \x1, \x5, \t4                   /* w53_1 = w48_s12 ^ w44_1 */
    and.w   \t4, \t3, \t1                   /* w48_p12 = w42_2 & w46_1 */
    eor.w   \t2, \t2, \t4                   /* w48_z12 = w48_r12 ^ w48_p12 */
    orr.w   \x1, \x1, \x1                   /* filler */
    eor.w   \t4, \x5, \x3                   /* w49_1 = w48_s12 ^ w45_s12 */
    and.w   \x3, \t5, \x6                   /* w48_p21 = w42_1 & w46_2 */
    bic.w   \x5, \t4, \t0                   /* w50_p10 = w49_1 & ~w47_0 */
    orr.w   \x1, \x1, \x1                   /* filler */
    eor.w   \t2, \x3, \t2                   /* w48_z21 = w48_p21 ^ w48_z12 */
    eor.w   \t2, \t2, \x0                   /* w48_s21 = w48_z21 ^ w48_s20 */
    ldr.w   \x3, [sp, #\random + 44]        /* load w50_r01 */
    ldr.w   \x0, [sp, #\spill + 192]        /* load w31_1 */
    str.w   sp, [sp, #\spill + 80]          /* filler */
    str.w   \x1, [sp, #\spill + 80]         /* store w53_1 */
    eor.w   \x0, \t1, \x0                   /* w47_1 = w46_1 ^ w31_1 */
    bic.w   \x1, \x0, \x2                   /* w50_p01 = w47_1 & ~w49_0 */
    eor.w   \x1, \x1, \x3                   /* w50_z01 = w50_p01 ^ w50_r01 */
    eor.w   \x5, \x1, \x5                   /* w50_z10 = w50_z01 ^ w50_p10 */
    and.w   \t1, \x0, \t4                   /* w50_p11 = w47_1 & w49_1 */
    eor.w   \t1, \x5, \t1                   /* w50_s10 = w50_z10 ^ w50_p11 */
    ldr.w   \x1, [sp, #\random + 300]       /* load w50_r12 */
    ldr.w   \x5, [sp, #\blank]              /* filler */
    ldr.w   \x5, [sp, #\spill + 84]         /* load w31_2 */
    eor.w   \t1, \t1, \x1                   /* w50_s12 = w50_s10 ^ w50_r12 */
    orr.w   \x1, \x1, \x1                   /* filler */
    eor.w   \x5, \x6, \x5                   /* w47_2 = w46_2 ^ w31_2 */
    and.w   \t4, \x5, \t4                   /* w50_p12 = w47_2 & w49_1 */
    eor.w   \x6, \x1, \t4                   /* w50_z12 = w50_r12 ^ w50_p12 */
    eor.w   \x4, \t2, \x4                   /* w49_2 = w48_s21 ^ w45_s21 */
    and.w   \x1, \x4, \x0                   /* w50_p21 = w49_2 & w47_1 */
    eor.w   \x6, \x1, \x6                   /* w50_z21 = w50_p21 ^ w50_z12 */
    orr.w   \x0, \x0, \x0                   /* filler */
    eor.w   \x1, \t1, \t5                   /* w51_1 = w50_s12 ^ w42_1 */
    ldr.w   \t4, [sp, #\spill + 164]        /* load w37_0 */
    ldr.w   \t1, [sp, #\random + 172]       /* load w50_r02 */
    orr.w   \t5, \t0, \x2                   /* w50_p00 = w47_0 | w49_0 */
    eor.w   \t5, \x3, \t5                   /* w50_s01 = w50_r01 ^ w50_p00 */
    eor.w   \x3, \t1, \t5                   /* w50_s02 = w50_r02 ^ w50_s01 */
    eor.w   \t5, \x7, \x3                   /* w51_0 = w42_0 ^ w50_s02 */
    bic.w   \x7, \x5, \x2                   /* w50_p02 = w47_2 & ~w49_0 */
    eor.w   \t1, \t1, \x7                   /* w50_z02 = w50_r02 ^ w50_p02 */
    and.w   \x7, \t5, \t4                   /* w52_p00 = w51_0 & w37_0 */
    bic.w   \x3, \x4, \t0                   /* w50_p20 = w49_2 & ~w47_0 */
    eor.w   \x3, \x3, \t1                   /* w50_z20 = w50_p20 ^ w50_z02 */
    and.w   \t1, \x4, \x5                   /* w50_p22 = w49_2 & w47_2 */
    eor.w   \x2, \x3, \t1                   /* w50_s20 = w50_z20 ^ w50_p22 */
    eor.w   \x6, \x6, \x2                   /* w50_s21 = w50_z21 ^ w50_s20 */
    and.w   \t1, \t4, \x1                   /* w52_p10 = w37_0 & w51_1 */
    ldr.w   \x2, [sp, #\random + 176]       /* load w52_r02 */
    ldr.w   \x3, [sp, #\random + 48]        /* load w52_r01 */
    ldr.w   \x4, [sp, #\spill + 20]         /* load w44_2 */
    str.w   \x5, [sp, #\spill + 20]         /* store w47_2 */
    eor.w   \x4, \x4, \t2                   /* w53_2 = w44_2 ^ w48_s21 */
    eor.w   \x7, \x3, \x7                   /* w52_s01 = w52_r01 ^ w52_p00 */
    eor.w   \x7, \x7, \x2                   /* w52_s02 = w52_s01 ^ w52_r02 */
    ldr.w   \t2, [sp, #\spill + 208]        /* load w37_2 */
    str.w   \x7, [sp, #\spill + 144]        /* store w52_s02 */
    and.w   \x7, \t5, \t2                   /* w52_p02 = w51_0 & w37_2 */
    eor.w   \x7, \x2, \x7                   /* w52_z02 = w52_r02 ^ w52_p02 */
    orr.w   \x0, \x0, \x0                   /* filler */
    eor.w   \x2, \x6, \t3                   /* w51_2 = w50_s21 ^ w42_2 */
    and.w   \t3, \t4, \x2                   /* w52_p20 = w37_0 & w51_2 */
    eor.w   \t4, \t3, \x7                   /* w52_z20 = w52_p20 ^ w52_z02 */
    and.w   \x7, \x2, \t2                   /* w52_p22 = w51_2 & w37_2 */
    eor.w   \t3, \t4, \x7                   /* w52_s20 = w52_z20 ^ w52_p22 */
    eor.w   \t4, \x4, \x5                   /* w54_2 = w53_2 ^ w47_2 */
    ldr.w   \x7, [sp, #\random + 304]       /* load w52_r12 */
    ldr.w   \x5, [sp, #\spill + 200]        /* load w37_1 */
    str.w   \x4, [sp, #\spill + 164]        /* store w53_2 */
    and.w   \x6, \t4, \t5                   /* w55_p20 = w54_2 & w51_0 */
    and.w   \x4, \t5, \x5                   /* w52_p01 = w51_0 & w37_1 */
    eor.w   \x4, \x4, \x3                   /* w52_z01 = w52_p01 ^ w52_r01 */
    eor.w   \t1, \x4, \t1                   /* w52_z10 = w52_z01 ^ w52_p10 */
    and.w   \x4, \x5, \x1                   /* w52_p11 = w37_1 & w51_1 */
    eor.w   \x4, \t1, \x4                   /* w52_s10 = w52_z10 ^ w52_p11 */
    eor.w   \x4, \x7, \x4                   /* w52_s12 = w52_r12 ^ w52_s10 */
    and.w   \t2, \t2, \x1                   /* w52_p12 = w37_2 & w51_1 */
    eor.w   \t1, \t2, \x7                   /* w52_z12 = w52_p12 ^ w52_r12 */
    orr.w   \x0, \x0, \x0                   /* filler */
    and.w   \x7, \x5, \x2                   /* w52_p21 = w37_1 & w51_2 */
    eor.w   \x7, \x7, \t1                   /* w52_z21 = w52_p21 ^ w52_z12 */
    mov.w   \x3, #0                         /* filler */
    eor.w   \x3, \x7, \t3                   /* w52_s21 = w52_z21 ^ w52_s20 */
    ldr.w   \x5, [sp, #\random + 180]       /* load w55_r02 */
    ldr.w   \t1, [sp, #\spill + 188]        /* load w31_0 */
    ldr.w   \t2, [sp, #\spill + 68]         /* load w53_0 */
    ldr.w   \x7, [sp, #\random + 52]        /* load w55_r01 */
    str.w   sp, [sp, #\spill + 176]         /* filler */
    str.w   \x4, [sp, #\spill + 176]        /* store w52_s12 */
    eor.w   \t3, \t2, \t0                   /* w54_0 = w53_0 ^ w47_0 */
    and.w   \x4, \t3, \x2                   /* w55_p02 = w54_0 & w51_2 */
    eor.w   \x4, \x5, \x4                   /* w55_z02 = w55_r02 ^ w55_p02 */
    eor.w   \x6, \x6, \x4                   /* w55_z20 = w55_p20 ^ w55_z02 */
    and.w   \x4, \t5, \t3                   /* w55_p00 = w51_0 & w54_0 */
    eor.w   \x4, \x4, \x7                   /* w55_s01 = w55_p00 ^ w55_r01 */
    eor.w   \x4, \x5, \x4                   /* w55_s02 = w55_r02 ^ w55_s01 */
    eor.w   \x4, \x4, \t1                   /* w56_0 = w55_s02 ^ w31_0 */
    str.w   \x4, [sp, #\spill + 184]        /* store w56_0 */
    and.w   \t3, \t3, \x1                   /* w55_p01 = w54_0 & w51_1 */
    ldr.w   \x5, [sp, #\spill + 80]         /* load w53_1 */
    ldr.w   \t1, [sp, #\random + 308]       /* load w55_r12 */
    str.w   \x3, [sp, #\spill + 188]        /* store w52_s21 */
    eor.w   \t3, \t3, \x7                   /* w55_z01 = w55_p01 ^ w55_r01 */
    eor.w   \x3, \x0, \x5                   /* w54_1 = w47_1 ^ w53_1 */
    and.w   \x7, \x3, \t5                   /* w55_p10 = w54_1 & w51_0 */
    eor.w   \x7, \x7, \t3                   /* w55_z10 = w55_p10 ^ w55_z01 */
    and.w   \t3, \x3, \x1                   /* w55_p11 = w54_1 & w51_1 */
    eor.w   \t3, \t3, \x7                   /* w55_s10 = w55_p11 ^ w55_z10 */
    eor.w   \t3, \t1, \t3                   /* w55_s12 = w55_r12 ^ w55_s10 */
    and.w   \x3, \x2, \x3                   /* w55_p12 = w51_2 & w54_1 */
    eor.w   \x7, \t1, \x3                   /* w55_z12 = w55_r12 ^ w55_p12 */
    and.w   \t1, \t4, \x2                   /* w55_p22 = w54_2 & w51_2 */
    eor.w   \t1, \t1, \x6                   /* w55_s20 = w55_p22 ^ w55_z20 */
    and.w   \x3, \x4, \x5                   /* w57_p10 = w56_0 & w53_1 */
    orr.w   \x0, \x0, \x0                   /* filler */
    and.w   \t4, \x1, \t4                   /* w55_p21 = w51_1 & w54_2 */
    eor.w   \x7, \t4, \x7                   /* w55_z21 = w55_p21 ^ w55_z12 */
    eor.w   \x6, \x7, \t1                   /* w55_s21 = w55_z21 ^ w55_s20 */
    ldr.w   \x7, [sp, #\random + 56]        /* load w57_r01 */
    ldr.w   \t1, [sp, #\spill + 192]        /* load w31_1 */
    eor.w   \t4, \t1, \t3                   /* w56_1 = w31_1 ^ w55_s12 */
    and.w   \t3, \t4, \t2                   /* w57_p01 = w56_1 & w53_0 */
    eor.w   \t3, \x7, \t3                   /* w57_z01 = w57_r01 ^ w57_p01 */
    eor.w   \t1, \x3, \t3                   /* w57_z10 = w57_p10 ^ w57_z01 */
    and.w   \t3, \x5, \t4                   /* w57_p11 = w53_1 & w56_1 */
    eor.w   \x3, \t1, \t3                   /* w57_s10 = w57_z10 ^ w57_p11 */
    ldr.w   \t1, [sp, #\random + 184]       /* load w57_r02 */
    ldr.w   \t3, [sp, #\blank]              /* filler */
    ldr.w   \t3, [sp, #\random + 312]       /* load w57_r12 */
    eor.w   \x3, \x3, \t3                   /* w57_s12 = w57_s10 ^ w57_r12 */
    eor.w   \x3, \x0, \x3                   /* w58_1 = w47_1 ^ w57_s12 */
    and.w   \x0, \t2, \x4                   /* w57_p00 = w53_0 & w56_0 */
    eor.w   \x7, \x0, \x7                   /* w57_s01 = w57_p00 ^ w57_r01 */
    eor.w   \x7, \t1, \x7                   /* w57_s02 = w57_r02 ^ w57_s01 */
    eor.w   \x0, \x7, \t0                   /* w58_0 = w57_s02 ^ w47_0 */
    str.w   \t4, [sp, #\spill + 192]        /* store w56_1 */
    ldr.w   \x7, [sp, #\spill + 84]         /* load w31_2 */
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [sp, #\spill + 164]        /* load w53_2 */
    str.w   \x3, [sp, #\spill + 84]         /* store w58_1 */
    eor.w   \x7, \x6, \x7                   /* w56_2 = w55_s21 ^ w31_2 */
    and.w   \t2, \x7, \t2                   /* w57_p02 = w56_2 & w53_0 */
    eor.w   \x6, \x7, \x2                   /* w63_2 = w56_2 ^ w51_2 */
    eor.w   \t1, \t1, \t2                   /* w57_z02 = w57_r02 ^ w57_p02 */
    eor.w   \t2, \x3, \x1                   /* w59_1 = w58_1 ^ w51_1 */
    and.w   \x3, \x7, \x5                   /* w57_p12 = w56_2 & w53_1 */
    eor.w   \x3, \x3, \t3                   /* w57_z12 = w57_p12 ^ w57_r12 */
    str.w   \x7, [sp, #\spill + 196]        /* store w56_2 */
    and.w   \x7, \x7, \t0                   /* w57_p22 = w56_2 & w53_2 */
    orr.w   \x0, \x0, \x0                   /* filler */
    and.w   \t3, \t0, \t4                   /* w57_p21 = w53_2 & w56_1 */
    eor.w   \t3, \x3, \t3                   /* w57_z21 = w57_z12 ^ w57_p21 */
    eor.w   \t4, \t4, \x1                   /* w63_1 = w56_1 ^ w51_1 */
    orr.w   \x0, \x0, \x0                   /* filler */
    and.w   \x4, \t0, \x4                   /* w57_p20 = w53_2 & w56_0 */
    ldr.w   \x3, [sp, #\spill + 92]         /* load w15_0 */
    ldr.w   \t0, [sp, #\random + 60]        /* load w60_r01 */
    str.w   \x6, [sp, #\spill + 92]         /* store w63_2 */
    and.w   \x6, \x1, \x3                   /* w60_p01 = w51_1 & w15_0 */
    eor.w   \x4, \t1, \x4                   /* w57_z20 = w57_z02 ^ w57_p20 */
    eor.w   \x4, \x7, \x4                   /* w57_s20 = w57_p22 ^ w57_z20 */
    eor.w   \x7, \t3, \x4                   /* w57_s21 = w57_z21 ^ w57_s20 */
    ldr.w   \x4, [sp, #\random + 188]       /* load w60_r02 */
    ldr.w   \t1, [sp, #\spill + 20]         /* load w47_2 */
    str.w   \x0, [sp, #\spill + 20]         /* store w58_0 */
    and.w   \t3, \x2, \x3                   /* w60_p02 = w51_2 & w15_0 */
    eor.w   \t3, \x4, \t3                   /* w60_z02 = w60_r02 ^ w60_p02 */
    and.w   \x3, \t5, \x3                   /* w60_p00 = w51_0 & w15_0 */
    eor.w   \x3, \t0, \x3                   /* w60_s01 = w60_r01 ^ w60_p00 */
    eor.w   \x4, \x4, \x3                   /* w60_s02 = w60_r02 ^ w60_s01 */
    str.w   \x4, [sp, #\spill + 200]        /* store w60_s02 */
    eor.w   \x3, \x0, \t5                   /* w59_0 = w58_0 ^ w51_0 */
    eor.w   \x4, \x5, \t2                   /* w64_1 = w53_1 ^ w59_1 */
    ldr.w   \x5, [sp, #\spill + 4]          /* load w15_1 */
    ldr.w   \x0, [sp, #\random + 316]       /* load w60_r12 */
    str.w   \t4, [sp, #\spill + 4]          /* store w63_1 */
    eor.w   \x6, \t0, \x6                   /* w60_z01 = w60_r01 ^ w60_p01 */
    eor.w   \t4, \x4, \t4                   /* w65_1 = w64_1 ^ w63_1 */
    orr.w   \x3, \x3, \x3                   /* filler */
    and.w   \t0, \x5, \t5                   /* w60_p10 = w15_1 & w51_0 */
    eor.w   \t0, \x6, \t0                   /* w60_z10 = w60_z01 ^ w60_p10 */
    and.w   \x6, \x1, \x5                   /* w60_p11 = w51_1 & w15_1 */
    eor.w   \x6, \t0, \x6                   /* w60_s10 = w60_z10 ^ w60_p11 */
    eor.w   \x4, \x0, \x6                   /* w60_s12 = w60_r12 ^ w60_s10 */
    and.w   \x5, \x2, \x5                   /* w60_p12 = w51_2 & w15_1 */
    eor.w   \t0, \x0, \x5                   /* w60_z12 = w60_r12 ^ w60_p12 */
    eor.w   \x5, \t1, \x7                   /* w58_2 = w47_2 ^ w57_s21 */
    ldr.w   \x6, [sp, #\random + 320]       /* load w61_r12 */
    ldr.w   \t1, [sp, #\spill + 152]        /* load w14_1 */
    ldr.w   \x0, [sp, #\blank]              /* filler */
    ldr.w   \x0, [sp, #\spill + 140]        /* load w15_2 */
    str.w   \x5, [sp, #\spill + 140]        /* store w58_2 */
    and.w   \x7, \x0, \t5                   /* w60_p20 = w15_2 & w51_0 */
    eor.w   \t3, \t3, \x7                   /* w60_z20 = w60_z02 ^ w60_p20 */
    eor.w   \x5, \x2, \x5                   /* w59_2 = w51_2 ^ w58_2 */
    mov.w   \x7, #0                         /* filler */
    and.w   \x7, \t1, \x5                   /* w61_p12 = w14_1 & w59_2 */
    eor.w   \x7, \x7, \x6                   /* w61_z12 = w61_p12 ^ w61_r12 */
    orr.w   \x4, \x4, \x4                   /* filler */
    and.w   \x1, \x0, \x1                   /* w60_p21 = w15_2 & w51_1 */
    eor.w   \x1, \x1, \t0                   /* w60_z21 = w60_p21 ^ w60_z12 */
    and.w   \t0, \x0, \x2                   /* w60_p22 = w15_2 & w51_2 */
    eor.w   \t0, \t3, \t0                   /* w60_s20 = w60_z20 ^ w60_p22 */
    ldr.w   \t3, [sp, #\random + 64]        /* load w61_r01 */
    ldr.w   \x2, [sp, #\spill + 136]        /* load w14_0 */
    str.w   \x4, [sp, #\spill + 136]        /* store w60_s12 */
    mov.w   \x0, #0                         /* filler */
    eor.w   \x0, \x0, \x0, ror #1           /* filler */
    and.w   \x0, \x3, \t1                   /* w61_p10 = w59_0 & w14_1 */
    eor.w   \t0, \t0, \x1                   /* w60_s21 = w60_s20 ^ w60_z21 */
    and.w   \x1, \x2, \t2                   /* w61_p01 = w14_0 & w59_1 */
    eor.w   \x1, \t3, \x1                   /* w61_z01 = w61_r01 ^ w61_p01 */
    eor.w   \x4, \x0, \x1                   /* w61_z10 = w61_p10 ^ w61_z01 */
    and.w   \x1, \t1, \t2                   /* w61_p11 = w14_1 & w59_1 */
    eor.w   \t1, \x1, \x4                   /* w61_s10 = w61_p11 ^ w61_z10 */
    eor.w   \x0, \x6, \t1                   /* w61_s12 = w61_r12 ^ w61_s10 */
    ldr.w   \x4, [sp, #\random + 192]       /* load w61_r02 */
    ldr.w   \x1, [sp, #\random + 68]        /* load w62_r01 */
    ldr.w   \t1, [sp, #\spill + 100]        /* load w18_0 */
    str.w   \x0, [sp, #\spill + 100]        /* store w61_s12 */
    and.w   \x0, \x5, \x2                   /* w61_p02 = w59_2 & w14_0 */
    eor.w   \x0, \x4, \x0                   /* w61_z02 = w61_r02 ^ w61_p02 */
    and.w   \x2, \x3, \x2                   /* w61_p00 = w59_0 & w14_0 */
    mov.w   \x6, #0                         /* filler */
    and.w   \x6, \t1, \x3                   /* w62_p00 = w18_0 & w59_0 */
    eor.w   \x2, \x2, \t3                   /* w61_s01 = w61_p00 ^ w61_r01 */
    eor.w   \x6, \x1, \x6                   /* w62_s01 = w62_r01 ^ w62_p00 */
    ldr.w   \t3, [sp, #\random + 196]       /* load w62_r02 */
    eor.w   \x6, \t3, \x6                   /* w62_s02 = w62_r02 ^ w62_s01 */
    str.w   \x6, [sp, #\spill + 152]        /* store w62_s02 */
    eor.w   \x6, \x4, \x2                   /* w61_s02 = w61_r02 ^ w61_s01 */
    ldr.w   \x4, [sp, #\spill + 76]         /* load w14_2 */
    ldr.w   \x2, [sp, #\spill + 124]        /* load w18_1 */
    str.w   \t0, [sp, #\spill + 76]         /* store w60_s21 */
    and.w   \t0, \x2, \x3                   /* w62_p01 = w18_1 & w59_0 */
    eor.w   \x1, \x1, \t0                   /* w62_z01 = w62_r01 ^ w62_p01 */
    and.w   \t0, \x4, \x3                   /* w61_p20 = w14_2 & w59_0 */
    eor.w   \t0, \t0, \x0                   /* w61_z20 = w61_p20 ^ w61_z02 */
    and.w   \x0, \x4, \x5                   /* w61_p22 = w14_2 & w59_2 */
    orr.w   \x2, \x2, \x2                   /* filler */
    and.w   \x4, \t2, \x4                   /* w61_p21 = w59_1 & w14_2 */
    eor.w   \x7, \x4, \x7                   /* w61_z21 = w61_p21 ^ w61_z12 */
    and.w   \x4, \t2, \t1                   /* w62_p10 = w59_1 & w18_0 */
    eor.w   \x1, \x4, \x1                   /* w62_z10 = w62_p10 ^ w62_z01 */
    mov.w   \x4, #0                         /* filler */
    eor.w   \x4, \x4, \x4, ror #1           /* filler */
    eor.w   \x4, \t0, \x0                   /* w61_s20 = w61_z20 ^ w61_p22 */
    eor.w   \x0, \x7, \x4                   /* w61_s21 = w61_z21 ^ w61_s20 */
    ldr.w   \x7, [sp, #\random + 324]       /* load w62_r12 */
    ldr.w   \x4, [sp, #\spill + 128]        /* load w18_2 */
    mov.w   \t0, #0                         /* filler */
    and.w   \t0, \t2, \x4                   /* w62_p12 = w59_1 & w18_2 */
    eor.w   \t0, \t0, \x7                   /* w62_z12 = w62_p12 ^ w62_r12 */
    and.w   \t2, \t2, \x2                   /* w62_p11 = w59_1 & w18_1 */
    eor.w   \t2, \x1, \t2                   /* w62_s10 = w62_z10 ^ w62_p11 */
    eor.w   \t2, \t2, \x7                   /* w62_s12 = w62_s10 ^ w62_r12 */
    ldr.w   \x7, [sp, #\spill + 184]        /* load w56_0 */
    ldr.w   \x1, [sp, #\spill + 132]        /* load w25_2 */
    str.w   \t2, [sp, #\spill + 124]        /* store w62_s12 */
    and.w   \t2, \x3, \x4                   /* w62_p02 = w59_0 & w18_2 */
    eor.w   \t3, \t2, \t3                   /* w62_z02 = w62_p02 ^ w62_r02 */
    eor.w   \t5, \x7, \t5                   /* w63_0 = w56_0 ^ w51_0 */
    and.w   \t1, \t1, \x5                   /* w62_p20 = w18_0 & w59_2 */
    eor.w   \t3, \t3, \t1                   /* w62_z20 = w62_z02 ^ w62_p20 */
    ldr.w   \t1, [sp, #\spill + 92]         /* load w63_2 */
    ldr.w   \t2, [sp, #\spill + 164]        /* load w53_2 */
    eor.w   \t2, \x5, \t2                   /* w64_2 = w59_2 ^ w53_2 */
    eor.w   \t1, \t1, \t2                   /* w65_2 = w63_2 ^ w64_2 */
    str.w   \t1, [sp, #\spill + 128]        /* store w65_2 */
    and.w   \x2, \x2, \x5                   /* w62_p21 = w18_1 & w59_2 */
    eor.w   \x2, \x2, \t0                   /* w62_z21 = w62_p21 ^ w62_z12 */
    and.w   \t2, \x5, \x4                   /* w62_p22 = w59_2 & w18_2 */
    eor.w   \x5, \t2, \t3                   /* w62_s20 = w62_p22 ^ w62_z20 */
    eor.w   \t3, \x5, \x2                   /* w62_s21 = w62_s20 ^ w62_z21 */
    ldr.w   \t2, [sp, #\random + 200]       /* load w66_r02 */
    ldr.w   \t0, [sp, #\spill + 200]        /* load w60_s02 */
    ldr.w   \x5, [sp, #\random + 72]        /* load w66_r01 */
    ldr.w   \x2, [sp, #\spill + 120]        /* load w25_0 */
    ldr.w   \x4, [sp, #\spill + 68]         /* load w53_0 */
    str.w   \t3, [sp, #\spill + 120]        /* store w62_s21 */
    and.w   \t3, \t1, \x2                   /* w66_p02 = w65_2 & w25_0 */
    eor.w   \t3, \t2, \t3                   /* w66_z02 = w66_r02 ^ w66_p02 */
    eor.w   \x4, \x4, \x3                   /* w64_0 = w53_0 ^ w59_0 */
    eor.w   \x4, \x4, \t5                   /* w65_0 = w64_0 ^ w63_0 */
    and.w   \x3, \x1, \x4                   /* w66_p20 = w25_2 & w65_0 */
    eor.w   \x3, \t3, \x3                   /* w66_z20 = w66_z02 ^ w66_p20 */
    and.w   \t3, \x2, \x4                   /* w66_p00 = w25_0 & w65_0 */
    eor.w   \t3, \x5, \t3                   /* w66_s01 = w66_r01 ^ w66_p00 */
    eor.w   \t2, \t2, \t3                   /* w66_s02 = w66_r02 ^ w66_s01 */
    and.w   \t3, \x2, \t4                   /* w66_p01 = w25_0 & w65_1 */
    eor.w   \t3, \x5, \t3                   /* w66_z01 = w66_r01 ^ w66_p01 */
    eor.w   \x2, \x6, \t2                   /* w68_0 = w61_s02 ^ w66_s02 */
    str.w   \x2, [sp, #\spill + 132]        /* store w68_0 */
    eor.w   \t2, \t2, \t0                   /* w67_0 = w66_s02 ^ w60_s02 */
    ldr.w   \x2, [sp, #\random + 328]       /* load w66_r12 */
    ldr.w   \x5, [sp, #\spill + 16]         /* load w25_1 */
    str.w   \x4, [sp, #\spill + 16]         /* store w65_0 */
    and.w   \x6, \x5, \x4                   /* w66_p10 = w25_1 & w65_0 */
    eor.w   \x6, \x6, \t3                   /* w66_z10 = w66_p10 ^ w66_z01 */
    and.w   \t3, \x5, \t4                   /* w66_p11 = w25_1 & w65_1 */
    eor.w   \t0, \x6, \t3                   /* w66_s10 = w66_z10 ^ w66_p11 */
    eor.w   \t3, \x2, \t0                   /* w66_s12 = w66_r12 ^ w66_s10 */
    and.w   \x5, \t1, \x5                   /* w66_p12 = w65_2 & w25_1 */
    eor.w   \x6, \x2, \x5                   /* w66_z12 = w66_r12 ^ w66_p12 */
    and.w   \t1, \x1, \t1                   /* w66_p22 = w25_2 & w65_2 */
    eor.w   \x3, \t1, \x3                   /* w66_s20 = w66_p22 ^ w66_z20 */
    ldr.w   \x2, [sp, #\spill + 48]         /* load w1_1 */
    ldr.w   \t0, [sp, #\random + 76]        /* load w69_r01 */
    ldr.w   \t1, [sp, #\spill + 192]        /* load w56_1 */
    ldr.w   \x4, [sp, #\spill + 60]         /* load w1_0 */
    and.w   \x5, \x7, \x4                   /* w69_p00 = w56_0 & w1_0 */
    orr.w   \x0, \x0, \x0                   /* filler */
    and.w   \x1, \t4, \x1                   /* w66_p21 = w65_1 & w25_2 */
    eor.w   \x6, \x1, \x6                   /* w66_z21 = w66_p21 ^ w66_z12 */
    and.w   \x1, \x4, \t1                   /* w69_p01 = w1_0 & w56_1 */
    eor.w   \x1, \x1, \t0                   /* w69_z01 = w69_p01 ^ w69_r01 */
    eor.w   \x3, \x6, \x3                   /* w66_s21 = w66_z21 ^ w66_s20 */
    eor.w   \x5, \x5, \t0                   /* w69_s01 = w69_p00 ^ w69_r01 */
    and.w   \t0, \x7, \x2                   /* w69_p10 = w56_0 & w1_1 */
    eor.w   \t0, \t0, \x1                   /* w69_z10 = w69_p10 ^ w69_z01 */
    and.w   \x1, \x2, \t1                   /* w69_p11 = w1_1 & w56_1 */
    eor.w   \x1, \t0, \x1                   /* w69_s10 = w69_z10 ^ w69_p11 */
    eor.w   \t0, \x0, \x3                   /* w68_2 = w61_s21 ^ w66_s21 */
    ldr.w   \x0, [sp, #\random + 204]       /* load w69_r02 */
    ldr.w   \x6, [sp, #\spill + 196]        /* load w56_2 */
    str.w   \t0, [sp, #\spill + 48]         /* store w68_2 */
    eor.w   \x5, \x5, \x0                   /* w69_s02 = w69_s01 ^ w69_r02 */
    and.w   \x4, \x4, \x6                   /* w69_p02 = w1_0 & w56_2 */
    eor.w   \x0, \x0, \x4                   /* w69_z02 = w69_r02 ^ w69_p02 */
    eor.w   \x5, \t2, \x5                   /* w70_0 = w67_0 ^ w69_s02 */
    ldr.w   \x4, [sp, #\spill + 136]        /* load w60_s12 */
    ldr.w   \t0, [sp, #\random + 332]       /* load w69_r12 */
    str.w   \x5, [sp, #\spill + 60]         /* store w70_0 */
    and.w   \x2, \x6, \x2                   /* w69_p12 = w56_2 & w1_1 */
    ldr.w   \x5, [sp, #\spill + 36]         /* load w1_2 */
    str.w   \t4, [sp, #\spill + 36]         /* store w65_1 */
    eor.w   \x1, \t0, \x1                   /* w69_s12 = w69_r12 ^ w69_s10 */
    eor.w   \x4, \t3, \x4                   /* w67_1 = w66_s12 ^ w60_s12 */
    and.w   \x7, \x5, \x7                   /* w69_p20 = w1_2 & w56_0 */
    eor.w   \x0, \x7, \x0                   /* w69_z20 = w69_p20 ^ w69_z02 */
    and.w   \x6, \x5, \x6                   /* w69_p22 = w1_2 & w56_2 */
    eor.w   \x7, \x6, \x0                   /* w69_s20 = w69_p22 ^ w69_z20 */
    eor.w   \x0, \x1, \x4                   /* w70_1 = w69_s12 ^ w67_1 */
    and.w   \x1, \t1, \x5                   /* w69_p21 = w56_1 & w1_2 */
    ldr.w   \x5, [sp, #\random + 80]        /* load w71_r01 */
    ldr.w   \x6, [sp, #\random + 208]       /* load w71_r02 */
    ldr.w   \t1, [sp, #\spill + 148]        /* load w22_0 */
    str.w   \x0, [sp, #\spill + 136]        /* store w70_1 */
    orr.w   \x0, \x0, \x0                   /* filler */
    and.w   \x0, \t5, \t1                   /* w71_p00 = w63_0 & w22_0 */
    eor.w   \x2, \t0, \x2                   /* w69_z12 = w69_r12 ^ w69_p12 */
    eor.w   \x2, \x1, \x2                   /* w69_z21 = w69_p21 ^ w69_z12 */
    ldr.w   \x1, [sp, #\blank]              /* filler */
    ldr.w   \x1, [sp, #\spill + 180]        /* load w22_1 */
    ldr.w   \t0, [sp, #\spill + 76]         /* load w60_s21 */
    str.w   \t5, [sp, #\spill + 76]         /* store w63_0 */
    orr.w   \x2, \x2, \x2                   /* filler */
    eor.w   \x0, \x0, \x5                   /* w71_s01 = w71_p00 ^ w71_r01 */
    eor.w   \x0, \x6, \x0                   /* w71_s02 = w71_r02 ^ w71_s01 */
    eor.w   \t2, \x0, \t2                   /* w73_0 = w71_s02 ^ w67_0 */
    str.w   \t2, [sp, #\spill + 148]        /* store w73_0 */
    and.w   \t2, \t5, \x1                   /* w71_p01 = w63_0 & w22_1 */
    eor.w   \x3, \x3, \t0                   /* w67_2 = w66_s21 ^ w60_s21 */
    eor.w   \t0, \t2, \x5                   /* w71_z01 = w71_p01 ^ w71_r01 */
    eor.w   \t2, \x2, \x7                   /* w69_s21 = w69_z21 ^ w69_s20 */
    eor.w   \x5, \x3, \t2                   /* w70_2 = w67_2 ^ w69_s21 */
    ldr.w   \x2, [sp, #\spill + 128]        /* load w65_2 */
    ldr.w   \t2, [sp, #\spill + 4]          /* load w63_1 */
    ldr.w   \x0, [sp, #\random + 336]       /* load w71_r12 */
    str.w   \x5, [sp, #\spill + 180]        /* store w70_2 */
    and.w   \x5, \t2, \t1                   /* w71_p10 = w63_1 & w22_0 */
    eor.w   \x7, \t0, \x5                   /* w71_z10 = w71_z01 ^ w71_p10 */
    and.w   \t0, \x1, \t2                   /* w71_p11 = w22_1 & w63_1 */
    eor.w   \x7, \t0, \x7                   /* w71_s10 = w71_p11 ^ w71_z10 */
    eor.w   \x5, \x0, \x7                   /* w71_s12 = w71_r12 ^ w71_s10 */
    eor.w   \x7, \x5, \x4                   /* w73_1 = w71_s12 ^ w67_1 */
    ldr.w   \t0, [sp, #\random + 340]       /* load w74_r12 */
    ldr.w   \x4, [sp, #\spill + 92]         /* load w63_2 */
    ldr.w   \x5, [sp, #\spill + 160]        /* load w22_2 */
    and.w   \x1, \x1, \x4                   /* w71_p21 = w22_1 & w63_2 */
    eor.w   \t4, \t2, \t4                   /* w72_1 = w63_1 ^ w65_1 */
    and.w   \t2, \x5, \t2                   /* w71_p12 = w22_2 & w63_1 */
    eor.w   \x0, \t2, \x0                   /* w71_z12 = w71_p12 ^ w71_r12 */
    eor.w   \x1, \x0, \x1                   /* w71_z21 = w71_z12 ^ w71_p21 */
    eor.w   \x0, \x2, \x4                   /* w72_2 = w65_2 ^ w63_2 */
    ldr.w   \t2, [sp, #\spill + 100]        /* load w61_s12 */
    ldr.w   \x2, [sp, #\spill + 56]         /* load w4_0 */
    and.w   \t1, \t1, \x4                   /* w71_p20 = w22_0 & w63_2 */
    eor.w   \t2, \t3, \t2                   /* w68_1 = w66_s12 ^ w61_s12 */
    and.w   \t3, \t5, \x5                   /* w71_p02 = w63_0 & w22_2 */
    eor.w   \t3, \t3, \x6                   /* w71_z02 = w71_p02 ^ w71_r02 */
    eor.w   \t1, \t3, \t1                   /* w71_z20 = w71_z02 ^ w71_p20 */
    and.w   \x6, \x5, \x4                   /* w71_p22 = w22_2 & w63_2 */
    eor.w   \x6, \x6, \t1                   /* w71_s20 = w71_p22 ^ w71_z20 */
    eor.w   \x5, \x6, \x1                   /* w71_s21 = w71_s20 ^ w71_z21 */
    ldr.w   \x1, [sp, #\spill + 68]         /* load w53_0 */
    ldr.w   \t3, [sp, #\spill + 24]         /* load w4_1 */
    ldr.w   \x6, [sp, #\spill + 16]         /* load w65_0 */
    ldr.w   \x4, [sp, #\random + 84]        /* load w74_r01 */
    ldr.w   \t1, [sp, #\random + 88]        /* load w76_r01 */
    str.w   \x7, [sp, #\spill + 24]         /* store w73_1 */
    and.w   \x7, \t4, \x2                   /* w74_p01 = w72_1 & w4_0 */
    eor.w   \x7, \x4, \x7                   /* w74_z01 = w74_r01 ^ w74_p01 */
    orr.w   \x1, \x1, \x1                   /* filler */
    eor.w   \x6, \x6, \t5                   /* w72_0 = w65_0 ^ w63_0 */
    and.w   \t5, \x6, \t3                   /* w74_p10 = w72_0 & w4_1 */
    eor.w   \t5, \x7, \t5                   /* w74_z10 = w74_z01 ^ w74_p10 */
    and.w   \x7, \t4, \t3                   /* w74_p11 = w72_1 & w4_1 */
    eor.w   \x7, \t5, \x7                   /* w74_s10 = w74_z10 ^ w74_p11 */
    eor.w   \t5, \x7, \t0                   /* w74_s12 = w74_s10 ^ w74_r12 */
    eor.w   \x7, \t2, \t5                   /* w75_1 = w68_1 ^ w74_s12 */
    ldr.w   \t5, [sp, #\mask + 20]          /* load x5_0 */
    str.w   \x7, [sp, #\spill + 56]         /* store w75_1 */
    and.w   \t3, \x0, \t3                   /* w74_p12 = w72_2 & w4_1 */
    eor.w   \t0, \t3, \t0                   /* w74_z12 = w74_p12 ^ w74_r12 */
    eor.w   \x5, \x3, \x5                   /* w73_2 = w67_2 ^ w71_s21 */
    ldr.w   \x3, [sp, #\spill + 44]         /* load w4_2 */
    ldr.w   \t3, [sp, #\spill + 80]         /* load w53_1 */
    ldr.w   \x7, [sp, #\random + 212]       /* load w74_r02 */
    str.w   \x5, [sp, #\spill + 44]         /* store w73_2 */
    and.w   \x5, \x0, \x2                   /* w74_p02 = w72_2 & w4_0 */
    eor.w   \x5, \x5, \x7                   /* w74_z02 = w74_p02 ^ w74_r02 */
    and.w   \x2, \x2, \x6                   /* w74_p00 = w4_0 & w72_0 */
    eor.w   \x4, \x4, \x2                   /* w74_s01 = w74_r01 ^ w74_p00 */
    eor.w   \x2, \x4, \x7                   /* w74_s02 = w74_s01 ^ w74_r02 */
    and.w   \x7, \x6, \x3                   /* w74_p20 = w72_0 & w4_2 */
    eor.w   \x7, \x5, \x7                   /* w74_z20 = w74_z02 ^ w74_p20 */
    and.w   \x5, \x0, \x3                   /* w74_p22 = w72_2 & w4_2 */
    and.w   \x4, \t3, \t5                   /* w76_p01 = w53_1 & x5_0 */
    and.w   \x3, \t4, \x3                   /* w74_p21 = w72_1 & w4_2 */
    eor.w   \t0, \t0, \x3                   /* w74_z21 = w74_z12 ^ w74_p21 */
    eor.w   \x4, \x4, \t1                   /* w76_z01 = w76_p01 ^ w76_r01 */
    eor.w   \x5, \x5, \x7                   /* w74_s20 = w74_p22 ^ w74_z20 */
    eor.w   \x7, \x5, \t0                   /* w74_s21 = w74_s20 ^ w74_z21 */
    and.w   \t0, \t5, \x1                   /* w76_p00 = x5_0 & w53_0 */
    eor.w   \t0, \t0, \t1                   /* w76_s01 = w76_p00 ^ w76_r01 */
    ldr.w   \x3, [sp, #\random + 216]       /* load w76_r02 */
    ldr.w   \t1, [sp, #\spill + 132]        /* load w68_0 */
    ldr.w   \x5, [sp, #\spill + 164]        /* load w53_2 */
    eor.w   \t0, \t0, \x3                   /* w76_s02 = w76_s01 ^ w76_r02 */
    eor.w   \t0, \t0, \t1                   /* w77_0 = w76_s02 ^ w68_0 */
    and.w   \t5, \t5, \x5                   /* w76_p02 = x5_0 & w53_2 */
    eor.w   \t5, \t5, \x3                   /* w76_z02 = w76_p02 ^ w76_r02 */
    eor.w   \x3, \x2, \t1                   /* w75_0 = w74_s02 ^ w68_0 */
    ldr.w   \x2, [sp, #\mask + 52]          /* load x5_1 */
    ldr.w   \t1, [sp, #\random + 344]       /* load w76_r12 */
    str.w   \t0, [sp, #\spill + 100]        /* store w77_0 */
    and.w   \t0, \x1, \x2                   /* w76_p10 = w53_0 & x5_1 */
    eor.w   \t0, \x4, \t0                   /* w76_z10 = w76_z01 ^ w76_p10 */
    and.w   \x4, \t3, \x2                   /* w76_p11 = w53_1 & x5_1 */
    eor.w   \x4, \x4, \t0                   /* w76_s10 = w76_p11 ^ w76_z10 */
    eor.w   \t0, \t1, \x4                   /* w76_s12 = w76_r12 ^ w76_s10 */
    ldr.w   \x4, [sp, #\blank]              /* filler */
    ldr.w   \x4, [sp, #\mask + 84]          /* load x5_2 */
    str.w   \x3, [sp, #\spill + 132]        /* store w75_0 */
    and.w   \x3, \x5, \x2                   /* w76_p12 = w53_2 & x5_1 */
    eor.w   \x2, \t1, \x3                   /* w76_z12 = w76_r12 ^ w76_p12 */
    eor.w   \t1, \t0, \t2                   /* w77_1 = w76_s12 ^ w68_1 */
    ldr.w   \x3, [sp, #\blank]              /* filler */
    ldr.w   \x3, [sp, #\spill + 72]         /* load w7_0 */
    str.w   \t1, [sp, #\spill + 72]         /* store w77_1 */
    and.w   \t0, \x4, \x1                   /* w76_p20 = x5_2 & w53_0 */
    eor.w   \t5, \t5, \t0                   /* w76_z20 = w76_z02 ^ w76_p20 */
    ldr.w   \x1, [sp, #\spill + 48]         /* load w68_2 */
    ldr.w   \t2, [sp, #\spill + 8]          /* load w7_1 */
    eor.w   \t0, \x7, \x1                   /* w75_2 = w74_s21 ^ w68_2 */
    and.w   \x7, \x4, \t3                   /* w76_p21 = x5_2 & w53_1 */
    eor.w   \x7, \x7, \x2                   /* w76_z21 = w76_p21 ^ w76_z12 */
    and.w   \x2, \x4, \x5                   /* w76_p22 = x5_2 & w53_2 */
    ldr.w   \t1, [sp, #\random + 224]       /* load w79_r02 */
    ldr.w   \x4, [sp, #\random + 96]        /* load w79_r01 */
    ldr.w   \t3, [sp, #\spill + 4]          /* load w63_1 */
    ldr.w   \x5, [sp, #\spill + 88]         /* load w16_0 */
    str.w   \t0, [sp, #\spill + 4]          /* store w75_2 */
    and.w   \t0, \x5, \x0                   /* w79_p02 = w16_0 & w72_2 */
    eor.w   \t0, \t0, \t1                   /* w79_z02 = w79_p02 ^ w79_r02 */
    eor.w   \x2, \x2, \t5                   /* w76_s20 = w76_p22 ^ w76_z20 */
    eor.w   \x2, \x2, \x7                   /* w76_s21 = w76_s20 ^ w76_z21 */
    eor.w   \x2, \x1, \x2                   /* w77_2 = w68_2 ^ w76_s21 */
    and.w   \x7, \x6, \x5                   /* w79_p00 = w72_0 & w16_0 */
    eor.w   \x1, \x7, \x4                   /* w79_s01 = w79_p00 ^ w79_r01 */
    eor.w   \x1, \t1, \x1                   /* w79_s02 = w79_r02 ^ w79_s01 */
    ldr.w   \t5, [sp, #\random + 92]        /* load w78_r01 */
    ldr.w   \t1, [sp, #\spill + 76]         /* load w63_0 */
    str.w   \x2, [sp, #\spill + 8]          /* store w77_2 */
    and.w   \x7, \t3, \x3                   /* w78_p01 = w63_1 & w7_0 */
    eor.w   \x7, \t5, \x7                   /* w78_z01 = w78_r01 ^ w78_p01 */
    and.w   \x2, \x5, \t4                   /* w79_p01 = w16_0 & w72_1 */
    orr.w   \x1, \x1, \x1                   /* filler */
    and.w   \x5, \t2, \t1                   /* w78_p10 = w7_1 & w63_0 */
    eor.w   \x7, \x7, \x5                   /* w78_z10 = w78_z01 ^ w78_p10 */
    eor.w   \x5, \x2, \x4                   /* w79_z01 = w79_p01 ^ w79_r01 */
    mov.w   \x2, #0                         /* filler */
    and.w   \x2, \x3, \t1                   /* w78_p00 = w7_0 & w63_0 */
    eor.w   \x2, \t5, \x2                   /* w78_s01 = w78_r01 ^ w78_p00 */
    ldr.w   \t5, [sp, #\random + 220]       /* load w78_r02 */
    ldr.w   \x4, [sp, #\spill + 92]         /* load w63_2 */
    str.w   \x1, [sp, #\spill + 48]         /* store w79_s02 */
    eor.w   \x2, \t5, \x2                   /* w78_s02 = w78_r02 ^ w78_s01 */
    and.w   \x3, \x4, \x3                   /* w78_p02 = w63_2 & w7_0 */
    eor.w   \x3, \t5, \x3                   /* w78_z02 = w78_r02 ^ w78_p02 */
    eor.w   \t5, \x2, \x1                   /* w81_0 = w78_s02 ^ w79_s02 */
    ldr.w   \x2, [sp, #\spill + 168]        /* load w16_1 */
    ldr.w   \x1, [sp, #\spill + 40]         /* load w7_2 */
    str.w   \t5, [sp, #\spill + 40]         /* store w81_0 */
    and.w   \t1, \x1, \t1                   /* w78_p20 = w7_2 & w63_0 */
    eor.w   \t1, \t1, \x3                   /* w78_z20 = w78_p20 ^ w78_z02 */
    and.w   \x3, \x1, \x4                   /* w78_p22 = w7_2 & w63_2 */
    eor.w   \x3, \t1, \x3                   /* w78_s20 = w78_z20 ^ w78_p22 */
    and.w   \t1, \x2, \x6                   /* w79_p10 = w16_1 & w72_0 */
    eor.w   \x5, \t1, \x5                   /* w79_z10 = w79_p10 ^ w79_z01 */
    and.w   \t1, \t3, \x1                   /* w78_p21 = w63_1 & w7_2 */
    and.w   \x1, \x2, \t4                   /* w79_p11 = w16_1 & w72_1 */
    eor.w   \x5, \x5, \x1                   /* w79_s10 = w79_z10 ^ w79_p11 */
    and.w   \t3, \t2, \t3                   /* w78_p11 = w7_1 & w63_1 */
    eor.w   \x7, \x7, \t3                   /* w78_s10 = w78_z10 ^ w78_p11 */
    ldr.w   \x1, [sp, #\random + 352]       /* load w79_r12 */
    ldr.w   \t3, [sp, #\random + 348]       /* load w78_r12 */
    and.w   \x2, \x2, \x0                   /* w79_p12 = w16_1 & w72_2 */
    eor.w   \x2, \x2, \x1                   /* w79_z12 = w79_p12 ^ w79_r12 */
    and.w   \t2, \t2, \x4                   /* w78_p12 = w7_1 & w63_2 */
    eor.w   \t2, \t3, \t2                   /* w78_z12 = w78_r12 ^ w78_p12 */
    eor.w   \x4, \t1, \t2                   /* w78_z21 = w78_p21 ^ w78_z12 */
    eor.w   \x5, \x1, \x5                   /* w79_s12 = w79_r12 ^ w79_s10 */
    eor.w   \t3, \x7, \t3                   /* w78_s12 = w78_s10 ^ w78_r12 */
    ldr.w   \t1, [sp, #\blank]              /* filler */
    ldr.w   \t1, [sp, #\spill + 196]        /* load w56_2 */
    ldr.w   \x1, [sp, #\random + 228]       /* load w80_r02 */
    ldr.w   \x7, [sp, #\spill + 64]         /* load w6_0 */
    ldr.w   \t2, [sp, #\spill + 156]        /* load w16_2 */
    and.w   \t4, \t2, \t4                   /* w79_p21 = w16_2 & w72_1 */
    eor.w   \t4, \x2, \t4                   /* w79_z21 = w79_z12 ^ w79_p21 */
    eor.w   \t3, \t3, \x5                   /* w81_1 = w78_s12 ^ w79_s12 */
    and.w   \x6, \t2, \x6                   /* w79_p20 = w16_2 & w72_0 */
    eor.w   \t0, \x6, \t0                   /* w79_z20 = w79_p20 ^ w79_z02 */
    and.w   \x2, \t2, \x0                   /* w79_p22 = w16_2 & w72_2 */
    eor.w   \t2, \x2, \t0                   /* w79_s20 = w79_p22 ^ w79_z20 */
    eor.w   \t2, \t4, \t2                   /* w79_s21 = w79_z21 ^ w79_s20 */
    and.w   \t0, \x7, \t1                   /* w80_p02 = w6_0 & w56_2 */
    eor.w   \t0, \t0, \x1                   /* w80_z02 = w80_p02 ^ w80_r02 */
    eor.w   \x4, \x4, \x3                   /* w78_s21 = w78_z21 ^ w78_s20 */
    eor.w   \x6, \t2, \x4                   /* w81_2 = w79_s21 ^ w78_s21 */
    ldr.w   \x0, [sp, #\spill + 184]        /* load w56_0 */
    ldr.w   \x3, [sp, #\random + 100]       /* load w80_r01 */
    ldr.w   \x4, [sp, #\mask + 92]          /* load x7_2 */
    ldr.w   \t4, [sp, #\spill + 192]        /* load w56_1 */
    str.w   \x5, [sp, #\spill + 64]         /* store w79_s12 */
    and.w   \x5, \x0, \x7                   /* w80_p00 = w56_0 & w6_0 */
    eor.w   \x5, \x3, \x5                   /* w80_s01 = w80_r01 ^ w80_p00 */
    eor.w   \x1, \x1, \x5                   /* w80_s02 = w80_r02 ^ w80_s01 */
    ldr.w   \x2, [sp, #\spill + 12]         /* load w6_1 */
    str.w   \t3, [sp, #\spill + 12]         /* store w81_1 */
    and.w   \x5, \x7, \t4                   /* w80_p01 = w6_0 & w56_1 */
    eor.w   \x5, \x5, \x3                   /* w80_z01 = w80_p01 ^ w80_r01 */
    eor.w   \x3, \t5, \x1                   /* w84_0 = w81_0 ^ w80_s02 */
    and.w   \x1, \x2, \x0                   /* w80_p10 = w6_1 & w56_0 */
    eor.w   \x1, \x5, \x1                   /* w80_z10 = w80_z01 ^ w80_p10 */
    and.w   \x5, \t4, \x2                   /* w80_p11 = w56_1 & w6_1 */
    eor.w   \x1, \x1, \x5                   /* w80_s10 = w80_z10 ^ w80_p11 */
    ldr.w   \x5, [sp, #\random + 356]       /* load w80_r12 */
    ldr.w   \t5, [sp, #\spill + 52]         /* load w6_2 */
    str.w   \t2, [sp, #\spill + 52]         /* store w79_s21 */
    eor.w   \x1, \x5, \x1                   /* w80_s12 = w80_r12 ^ w80_s10 */
    and.w   \t2, \t1, \x2                   /* w80_p12 = w56_2 & w6_1 */
    eor.w   \x5, \x5, \t2                   /* w80_z12 = w80_r12 ^ w80_p12 */
    orr.w   \x2, \x2, \x2                   /* filler */
    eor.w   \t2, \x1, \t3                   /* w84_1 = w80_s12 ^ w81_1 */
    and.w   \x1, \x0, \t5                   /* w80_p20 = w56_0 & w6_2 */
    eor.w   \x1, \t0, \x1                   /* w80_z20 = w80_z02 ^ w80_p20 */
    eor.w   \t0, \t5, \x4                   /* w82_2 = w6_2 ^ x7_2 */
    and.w   \t3, \t4, \t5                   /* w80_p21 = w56_1 & w6_2 */
    eor.w   \t3, \x5, \t3                   /* w80_z21 = w80_z12 ^ w80_p21 */
    and.w   \x5, \t1, \t5                   /* w80_p22 = w56_2 & w6_2 */
    eor.w   \t5, \x5, \x1                   /* w80_s20 = w80_p22 ^ w80_z20 */
    eor.w   \t4, \t3, \t5                   /* w80_s21 = w80_z21 ^ w80_s20 */
    ldr.w   \x0, [sp, #\random + 232]       /* load w83_r02 */
    ldr.w   \t1, [sp, #\spill + 68]         /* load w53_0 */
    ldr.w   \t3, [sp, #\random + 104]       /* load w83_r01 */
    ldr.w   \t5, [sp, #\mask + 60]          /* load x7_1 */
    ldr.w   \x5, [sp, #\spill + 80]         /* load w53_1 */
    ldr.w   \x1, [sp, #\mask + 28]          /* load x7_0 */
    and.w   \x4, \t1, \t0                   /* w83_p02 = w53_0 & w82_2 */
    eor.w   \x4, \x4, \x0                   /* w83_z02 = w83_p02 ^ w83_r02 */
    eor.w   \t4, \t4, \x6                   /* w84_2 = w80_s21 ^ w81_2 */
    eor.w   \x2, \x2, \t5                   /* w82_1 = w6_1 ^ x7_1 */
    and.w   \t5, \x2, \t1                   /* w83_p01 = w82_1 & w53_0 */
    eor.w   \t5, \t3, \t5                   /* w83_z01 = w83_r01 ^ w83_p01 */
    eor.w   \x1, \x1, \x7                   /* w82_0 = x7_0 ^ w6_0 */
    and.w   \x7, \x5, \x1                   /* w83_p10 = w53_1 & w82_0 */
    eor.w   \x7, \t5, \x7                   /* w83_z10 = w83_z01 ^ w83_p10 */
    and.w   \t1, \t1, \x1                   /* w83_p00 = w53_0 & w82_0 */
    eor.w   \t3, \t3, \t1                   /* w83_s01 = w83_r01 ^ w83_p00 */
    eor.w   \t3, \t3, \x0                   /* w83_s02 = w83_s01 ^ w83_r02 */
    eor.w   \x0, \t3, \x3                   /* w85_0 = w83_s02 ^ w84_0 */
    str.w   \x0, [sp, #\mask + 4]           /* store w85_0 */
    ldr.w   \t1, [sp, #\spill + 180]        /* load w70_2 */
    ldr.w   \t5, [sp, #\random + 360]       /* load w83_r12 */
    ldr.w   \x0, [sp, #\spill + 164]        /* load w53_2 */
    str.w   \x6, [sp, #\spill + 68]         /* store w81_2 */
    and.w   \x6, \t0, \x5                   /* w83_p12 = w82_2 & w53_1 */
    eor.w   \x6, \x6, \t5                   /* w83_z12 = w83_p12 ^ w83_r12 */
    and.w   \x5, \x5, \x2                   /* w83_p11 = w53_1 & w82_1 */
    eor.w   \x7, \x7, \x5                   /* w83_s10 = w83_z10 ^ w83_p11 */
    eor.w   \x7, \x7, \t5                   /* w83_s12 = w83_s10 ^ w83_r12 */
    eor.w   \x5, \t1, \t4                   /* w86_2 = w70_2 ^ w84_2 */
    and.w   \x2, \x0, \x2                   /* w83_p21 = w53_2 & w82_1 */
    eor.w   \t1, \x6, \x2                   /* w83_z21 = w83_z12 ^ w83_p21 */
    orr.w   \x0, \x0, \x0                   /* filler */
    and.w   \x1, \x1, \x0                   /* w83_p20 = w82_0 & w53_2 */
    eor.w   \x6, \x1, \x4                   /* w83_z20 = w83_p20 ^ w83_z02 */
    and.w   \x4, \x0, \t0                   /* w83_p22 = w53_2 & w82_2 */
    eor.w   \x6, \x4, \x6                   /* w83_s20 = w83_p22 ^ w83_z20 */
    str.w   \x5, [sp, #\spill + 76]         /* store w86_2 */
    ldr.w   \x5, [sp, #\spill + 144]        /* load w52_s02 */
    ldr.w   \t0, [sp, #\spill + 40]         /* load w81_0 */
    ldr.w   \x1, [sp, #\spill + 60]         /* load w70_0 */
    ldr.w   \x2, [sp, #\spill + 20]         /* load w58_0 */
    ldr.w   \x0, [sp, #\random + 236]       /* load w87_r02 */
    ldr.w   \x4, [sp, #\mask + 0]           /* load x0_0 */
    ldr.w   \t5, [sp, #\random + 108]       /* load w87_r01 */
    eor.w   \x3, \x1, \x3                   /* w86_0 = w70_0 ^ w84_0 */
    and.w   \x1, \x2, \x4                   /* w87_p00 = w58_0 & x0_0 */
    eor.w   \x1, \t5, \x1                   /* w87_s01 = w87_r01 ^ w87_p00 */
    eor.w   \x1, \x1, \x0                   /* w87_s02 = w87_s01 ^ w87_r02 */
    eor.w   \t3, \t3, \x1                   /* w88_0 = w83_s02 ^ w87_s02 */
    eor.w   \x1, \t3, \x3                   /* w90_0 = w88_0 ^ w86_0 */
    eor.w   \t0, \t0, \x5                   /* w92_0 = w81_0 ^ w52_s02 */
    eor.w   \x5, \x1, \t0                   /* w94_0 = w90_0 ^ w92_0 */
    eor.w   \x6, \x6, \t1                   /* w83_s21 = w83_s20 ^ w83_z21 */
    ldr.w   \t1, [sp, #\spill + 100]        /* load w77_0 */
    ldr.w   \t0, [sp, #\mask + 32]          /* load x0_1 */
    str.w   \x1, [sp, #\mask + 0]           /* store w90_0 */
    eor.w   \x1, \t1, \t3                   /* w89_0 = w77_0 ^ w88_0 */
    ldr.w   \t1, [sp, #\spill + 84]         /* load w58_1 */
    ldr.w   \t3, [sp, #\random + 364]       /* load w87_r12 */
    str.w   \x5, [sp, #\spill + 20]         /* store w94_0 */
    and.w   \x5, \t0, \x2                   /* w87_p01 = x0_1 & w58_0 */
    eor.w   \x5, \x5, \t5                   /* w87_z01 = w87_p01 ^ w87_r01 */
    eor.w   \t5, \t4, \x6                   /* w85_2 = w84_2 ^ w83_s21 */
    str.w   \t5, [sp, #\mask + 68]          /* store w85_2 */
    and.w   \t5, \x4, \t1                   /* w87_p10 = x0_0 & w58_1 */
    eor.w   \t5, \x5, \t5                   /* w87_z10 = w87_z01 ^ w87_p10 */
    and.w   \x5, \t0, \t1                   /* w87_p11 = x0_1 & w58_1 */
    eor.w   \x5, \t5, \x5                   /* w87_s10 = w87_z10 ^ w87_p11 */
    eor.w   \t5, \t3, \x5                   /* w87_s12 = w87_r12 ^ w87_s10 */
    ldr.w   \t4, [sp, #\mask + 64]          /* load x0_2 */
    str.w   \x1, [sp, #\spill + 40]         /* store w89_0 */
    and.w   \x1, \t4, \t1                   /* w87_p12 = x0_2 & w58_1 */
    eor.w   \x5, \x1, \t3                   /* w87_z12 = w87_p12 ^ w87_r12 */
    eor.w   \x1, \x7, \t5                   /* w88_1 = w83_s12 ^ w87_s12 */
    and.w   \t5, \x2, \t4                   /* w87_p02 = w58_0 & x0_2 */
    eor.w   \t5, \t5, \x0                   /* w87_z02 = w87_p02 ^ w87_r02 */
    ldr.w   \x0, [sp, #\spill + 140]        /* load w58_2 */
    and.w   \t3, \t4, \x0                   /* w87_p22 = x0_2 & w58_2 */
    eor.w   \t4, \t2, \x7                   /* w85_1 = w84_1 ^ w83_s12 */
    and.w   \x4, \x4, \x0                   /* w87_p20 = x0_0 & w58_2 */
    eor.w   \x4, \x4, \t5                   /* w87_z20 = w87_p20 ^ w87_z02 */
    eor.w   \x4, \x4, \t3                   /* w87_s20 = w87_z20 ^ w87_p22 */
    str.w   \t4, [sp, #\mask + 36]          /* store w85_1 */
    ldr.w   \t4, [sp, #\spill + 0]          /* load w3_1 */
    ldr.w   \x7, [sp, #\spill + 136]        /* load w70_1 */
    ldr.w   \t3, [sp, #\spill + 72]         /* load w77_1 */
    eor.w   \t5, \t3, \x1                   /* w89_1 = w77_1 ^ w88_1 */
    eor.w   \t2, \t2, \x7                   /* w86_1 = w84_1 ^ w70_1 */
    and.w   \x7, \x0, \t0                   /* w87_p21 = w58_2 & x0_1 */
    eor.w   \x7, \x5, \x7                   /* w87_z21 = w87_z12 ^ w87_p21 */
    eor.w   \x4, \x4, \x7                   /* w87_s21 = w87_s20 ^ w87_z21 */
    eor.w   \x5, \x4, \x6                   /* w88_2 = w87_s21 ^ w83_s21 */
    ldr.w   \t0, [sp, #\random + 368]       /* load w91_r12 */
    ldr.w   \x7, [sp, #\random + 112]       /* load w91_r01 */
    ldr.w   \x4, [sp, #\spill + 116]        /* load w3_0 */
    ldr.w   \x6, [sp, #\random + 240]       /* load w91_r02 */
    str.w   \t5, [sp, #\spill + 0]          /* store w89_1 */
    and.w   \t5, \x4, \x2                   /* w91_p00 = w3_0 & w58_0 */
    eor.w   \t5, \x7, \t5                   /* w91_s01 = w91_r01 ^ w91_p00 */
    eor.w   \t3, \t5, \x6                   /* w91_s02 = w91_s01 ^ w91_r02 */
    and.w   \t5, \t4, \x2                   /* w91_p01 = w3_1 & w58_0 */
    eor.w   \t5, \t5, \x7                   /* w91_z01 = w91_p01 ^ w91_r01 */
    eor.w   \x7, \x3, \t3                   /* w93_0 = w86_0 ^ w91_s02 */
    and.w   \t3, \x4, \t1                   /* w91_p10 = w3_0 & w58_1 */
    eor.w   \t5, \t3, \t5                   /* w91_z10 = w91_p10 ^ w91_z01 */
    and.w   \x3, \t1, \t4                   /* w91_p11 = w58_1 & w3_1 */
    str.w   \x7, [sp, #\spill + 60]         /* store w93_0 */
    eor.w   \x7, \t5, \x3                   /* w91_s10 = w91_z10 ^ w91_p11 */
    eor.w   \t3, \t0, \x7                   /* w91_s12 = w91_r12 ^ w91_s10 */
    eor.w   \x7, \t3, \t2                   /* w93_1 = w91_s12 ^ w86_1 */
    ldr.w   \t3, [sp, #\blank]              /* filler */
    ldr.w   \t3, [sp, #\spill + 32]         /* load w3_2 */
    ldr.w   \t5, [sp, #\spill + 176]        /* load w52_s12 */
    ldr.w   \x3, [sp, #\spill + 12]         /* load w81_1 */
    and.w   \t1, \t1, \t3                   /* w91_p12 = w58_1 & w3_2 */
    eor.w   \t1, \t0, \t1                   /* w91_z12 = w91_r12 ^ w91_p12 */
    eor.w   \t0, \x3, \t5                   /* w92_1 = w81_1 ^ w52_s12 */
    and.w   \t5, \x0, \x4                   /* w91_p20 = w58_2 & w3_0 */
    eor.w   \t2, \t2, \x1                   /* w90_1 = w86_1 ^ w88_1 */
    ldr.w   \x4, [sp, #\spill + 36]         /* load w65_1 */
    str.w   \t2, [sp, #\mask + 32]          /* store w90_1 */
    and.w   \t4, \x0, \t4                   /* w91_p21 = w58_2 & w3_1 */
    eor.w   \x1, \t4, \t1                   /* w91_z21 = w91_p21 ^ w91_z12 */
    and.w   \t1, \x0, \t3                   /* w91_p22 = w58_2 & w3_2 */
    eor.w   \t4, \t2, \t0                   /* w94_1 = w90_1 ^ w92_1 */
    and.w   \x3, \t3, \x2                   /* w91_p02 = w3_2 & w58_0 */
    eor.w   \x6, \x3, \x6                   /* w91_z02 = w91_p02 ^ w91_r02 */
    eor.w   \t3, \x6, \t5                   /* w91_z20 = w91_z02 ^ w91_p20 */
    eor.w   \x3, \t1, \t3                   /* w91_s20 = w91_p22 ^ w91_z20 */
    ldr.w   \t0, [sp, #\spill + 96]         /* load w17_0 */
    ldr.w   \x6, [sp, #\spill + 16]         /* load w65_0 */
    ldr.w   \t3, [sp, #\spill + 112]        /* load w17_1 */
    ldr.w   \t1, [sp, #\random + 116]       /* load w96_r01 */
    ldr.w   \t5, [sp, #\random + 372]       /* load w96_r12 */
    str.w   \t4, [sp, #\spill + 12]         /* store w94_1 */
    and.w   \t2, \t0, \x4                   /* w96_p01 = w17_0 & w65_1 */
    eor.w   \t2, \t2, \t1                   /* w96_z01 = w96_p01 ^ w96_r01 */
    eor.w   \x3, \x3, \x1                   /* w91_s21 = w91_s20 ^ w91_z21 */
    and.w   \x1, \t3, \x6                   /* w96_p10 = w17_1 & w65_0 */
    eor.w   \x1, \t2, \x1                   /* w96_z10 = w96_z01 ^ w96_p10 */
    and.w   \t2, \x4, \t3                   /* w96_p11 = w65_1 & w17_1 */
    eor.w   \x1, \x1, \t2                   /* w96_s10 = w96_z10 ^ w96_p11 */
    eor.w   \t2, \t5, \x1                   /* w96_s12 = w96_r12 ^ w96_s10 */
    eor.w   \t2, \t2, \t4                   /* w97_1 = w96_s12 ^ w94_1 */
    eor.w   \x7, \t2, \x7                   /* w101_1 = w97_1 ^ w93_1 */
    ldr.w   \x1, [sp, #\spill + 8]          /* load w77_2 */
    str.w   \x7, [sp, #\mask + 40]          /* store w101_1 */
    eor.w   \x7, \x1, \x5                   /* w89_2 = w77_2 ^ w88_2 */
    ldr.w   \t4, [sp, #\random + 244]       /* load w96_r02 */
    str.w   \x7, [sp, #\spill + 8]          /* store w89_2 */
    and.w   \x1, \t0, \x6                   /* w96_p00 = w17_0 & w65_0 */
    eor.w   \x1, \x1, \t1                   /* w96_s01 = w96_p00 ^ w96_r01 */
    eor.w   \t1, \t4, \x1                   /* w96_s02 = w96_r02 ^ w96_s01 */
    ldr.w   \x7, [sp, #\spill + 128]        /* load w65_2 */
    ldr.w   \x1, [sp, #\spill + 76]         /* load w86_2 */
    eor.w   \x3, \x3, \x1                   /* w93_2 = w91_s21 ^ w86_2 */
    and.w   \t0, \t0, \x7                   /* w96_p02 = w17_0 & w65_2 */
    eor.w   \t0, \t4, \t0                   /* w96_z02 = w96_r02 ^ w96_p02 */
    eor.w   \x1, \x1, \x5                   /* w90_2 = w86_2 ^ w88_2 */
    eor.w   \t4, \x0, \x7                   /* w95_2 = w58_2 ^ w65_2 */
    and.w   \x0, \x7, \t3                   /* w96_p12 = w65_2 & w17_1 */
    eor.w   \x0, \x0, \t5                   /* w96_z12 = w96_p12 ^ w96_r12 */
    ldr.w   \t5, [sp, #\spill + 188]        /* load w52_s21 */
    ldr.w   \x5, [sp, #\spill + 172]        /* load w17_2 */
    ldr.w   \t3, [sp, #\spill + 68]         /* load w81_2 */
    eor.w   \t5, \t3, \t5                   /* w92_2 = w81_2 ^ w52_s21 */
    eor.w   \t3, \x1, \t5                   /* w94_2 = w90_2 ^ w92_2 */
    and.w   \t5, \x6, \x5                   /* w96_p20 = w65_0 & w17_2 */
    eor.w   \t5, \t0, \t5                   /* w96_z20 = w96_z02 ^ w96_p20 */
    and.w   \t0, \x7, \x5                   /* w96_p22 = w65_2 & w17_2 */
    eor.w   \x7, \t5, \t0                   /* w96_s20 = w96_z20 ^ w96_p22 */
    eor.w   \t0, \x6, \x2                   /* w95_0 = w65_0 ^ w58_0 */
    orr.w   \x0, \x0, \x0                   /* filler */
    and.w   \x5, \x4, \x5                   /* w96_p21 = w65_1 & w17_2 */
    eor.w   \x2, \x0, \x5                   /* w96_z21 = w96_z12 ^ w96_p21 */
    eor.w   \x7, \x7, \x2                   /* w96_s21 = w96_s20 ^ w96_z21 */
    eor.w   \x6, \x7, \t3                   /* w97_2 = w96_s21 ^ w94_2 */
    eor.w   \x5, \x6, \x3                   /* w101_2 = w97_2 ^ w93_2 */
    ldr.w   \x0, [sp, #\spill + 64]         /* load w79_s12 */
    ldr.w   \x7, [sp, #\random + 120]       /* load w98_r01 */
    ldr.w   \x2, [sp, #\mask + 28]          /* load x7_0 */
    ldr.w   \t5, [sp, #\spill + 120]        /* load w62_s21 */
    ldr.w   \x3, [sp, #\mask + 60]          /* load x7_1 */
    eor.w   \t3, \t3, \t5                   /* w103_2 = w94_2 ^ w62_s21 */
    ldr.w   \t5, [sp, #\random + 376]       /* load w98_r12 */
    str.w   \t3, [sp, #\mask + 84]          /* store w103_2 */
    and.w   \t3, \x3, \t0                   /* w98_p01 = x7_1 & w95_0 */
    eor.w   \t3, \t3, \x7                   /* w98_z01 = w98_p01 ^ w98_r01 */
    str.w   \x5, [sp, #\mask + 72]          /* store w101_2 */
    ldr.w   \x5, [sp, #\spill + 84]         /* load w58_1 */
    str.w   \x1, [sp, #\mask + 64]          /* store w90_2 */
    eor.w   \x4, \x5, \x4                   /* w95_1 = w58_1 ^ w65_1 */
    and.w   \x1, \x4, \x2                   /* w98_p10 = w95_1 & x7_0 */
    eor.w   \x1, \t3, \x1                   /* w98_z10 = w98_z01 ^ w98_p10 */
    and.w   \x5, \x3, \x4                   /* w98_p11 = x7_1 & w95_1 */
    eor.w   \x1, \x5, \x1                   /* w98_s10 = w98_p11 ^ w98_z10 */
    eor.w   \x1, \x1, \t5                   /* w98_s12 = w98_s10 ^ w98_r12 */
    and.w   \t3, \x2, \t4                   /* w98_p20 = x7_0 & w95_2 */
    eor.w   \x5, \x1, \x0                   /* w99_1 = w98_s12 ^ w79_s12 */
    eor.w   \t2, \x5, \t2                   /* w100_1 = w99_1 ^ w97_1 */
    ldr.w   \x0, [sp, #\mask + 92]          /* load x7_2 */
    ldr.w   \x1, [sp, #\spill + 20]         /* load w94_0 */
    ldr.w   \x5, [sp, #\random + 248]       /* load w98_r02 */
    and.w   \x2, \t0, \x2                   /* w98_p00 = w95_0 & x7_0 */
    eor.w   \x2, \x2, \x7                   /* w98_s01 = w98_p00 ^ w98_r01 */
    eor.w   \x7, \x2, \x5                   /* w98_s02 = w98_s01 ^ w98_r02 */
    mov.w   \x2, #0                         /* filler */
    and.w   \x2, \t0, \x0                   /* w98_p02 = w95_0 & x7_2 */
    eor.w   \x2, \x2, \x5                   /* w98_z02 = w98_p02 ^ w98_r02 */
    eor.w   \x2, \x2, \t3                   /* w98_z20 = w98_z02 ^ w98_p20 */
    ldr.w   \t3, [sp, #\spill + 48]         /* load w79_s02 */
    ldr.w   \x5, [sp, #\spill + 152]        /* load w62_s02 */
    eor.w   \x5, \x1, \x5                   /* w103_0 = w94_0 ^ w62_s02 */
    eor.w   \t3, \x7, \t3                   /* w99_0 = w98_s02 ^ w79_s02 */
    ldr.w   \x7, [sp, #\spill + 40]         /* load w89_0 */
    str.w   \x5, [sp, #\mask + 20]          /* store w103_0 */
    and.w   \x5, \t4, \x3                   /* w98_p21 = w95_2 & x7_1 */
    eor.w   \t1, \t1, \x1                   /* w97_0 = w96_s02 ^ w94_0 */
    and.w   \x1, \x0, \t4                   /* w98_p22 = x7_2 & w95_2 */
    eor.w   \x2, \x1, \x2                   /* w98_s20 = w98_p22 ^ w98_z20 */
    eor.w   \x1, \t3, \t1                   /* w100_0 = w99_0 ^ w97_0 */
    and.w   \t3, \x0, \x4                   /* w98_p12 = x7_2 & w95_1 */
    eor.w   \x3, \t3, \t5                   /* w98_z12 = w98_p12 ^ w98_r12 */
    eor.w   \x0, \x3, \x5                   /* w98_z21 = w98_z12 ^ w98_p21 */
    ldr.w   \t5, [sp, #\spill + 60]         /* load w93_0 */
    ldr.w   \x5, [sp, #\spill + 108]        /* load w28_0 */
    ldr.w   \t3, [sp, #\spill + 132]        /* load w75_0 */
    str.w   \t2, [sp, #\mask + 48]          /* store w100_1 */
    eor.w   \t5, \t1, \t5                   /* w101_0 = w97_0 ^ w93_0 */
    str.w   \t5, [sp, #\mask + 8]           /* store w101_0 */
    ldr.w   \x3, [sp, #\spill + 148]        /* load w73_0 */
    eor.w   \t1, \x0, \x2                   /* w98_s21 = w98_z21 ^ w98_s20 */
    ldr.w   \x0, [sp, #\spill + 52]         /* load w79_s21 */
    ldr.w   \x2, [sp, #\random + 124]       /* load w102_r01 */
    str.w   \x1, [sp, #\mask + 16]          /* store w100_0 */
    and.w   \t5, \x4, \x5                   /* w102_p01 = w95_1 & w28_0 */
    eor.w   \t5, \t5, \x2                   /* w102_z01 = w102_p01 ^ w102_r01 */
    eor.w   \x0, \t1, \x0                   /* w99_2 = w98_s21 ^ w79_s21 */
    eor.w   \x1, \x1, \t3                   /* w104_0 = w100_0 ^ w75_0 */
    orr.w   \x0, \x0, \x0                   /* filler */
    eor.w   \t3, \x6, \x0                   /* w100_2 = w97_2 ^ w99_2 */
    eor.w   \x6, \x3, \x1                   /* w105_0 = w73_0 ^ w104_0 */
    ldr.w   \x0, [sp, #\random + 252]       /* load w102_r02 */
    ldr.w   \x3, [sp, #\spill + 8]          /* load w89_2 */
    ldr.w   \t1, [sp, #\spill + 28]         /* load w28_1 */
    str.w   \x6, [sp, #\mask + 28]          /* store w105_0 */
    eor.w   \x7, \x7, \x6                   /* w107_0 = w89_0 ^ w105_0 */
    and.w   \x6, \x5, \t0                   /* w102_p00 = w28_0 & w95_0 */
    eor.w   \x2, \x2, \x6                   /* w102_s01 = w102_r01 ^ w102_p00 */
    eor.w   \x2, \x0, \x2                   /* w102_s02 = w102_r02 ^ w102_s01 */
    eor.w   \x2, \x1, \x2                   /* w106_0 = w104_0 ^ w102_s02 */
    ldr.w   \x1, [sp, #\spill + 12]         /* load w94_1 */
    ldr.w   \x6, [sp, #\spill + 56]         /* load w75_1 */
    str.w   \x2, [sp, #\mask + 12]          /* store w106_0 */
    orr.w   \x0, \x0, \x0                   /* filler */
    eor.w   \x2, \t2, \x6                   /* w104_1 = w100_1 ^ w75_1 */
    and.w   \x6, \t4, \x5                   /* w102_p02 = w95_2 & w28_0 */
    eor.w   \x5, \x0, \x6                   /* w102_z02 = w102_r02 ^ w102_p02 */
    ldr.w   \x0, [sp, #\spill + 24]         /* load w73_1 */
    ldr.w   \t2, [sp, #\random + 380]       /* load w102_r12 */
    ldr.w   \x6, [sp, #\spill + 124]        /* load w62_s12 */
    str.w   \x7, [sp, #\mask + 24]          /* store w107_0 */
    eor.w   \x0, \x2, \x0                   /* w105_1 = w104_1 ^ w73_1 */
    and.w   \x7, \t1, \t0                   /* w102_p10 = w28_1 & w95_0 */
    eor.w   \x7, \t5, \x7                   /* w102_z10 = w102_z01 ^ w102_p10 */
    and.w   \t5, \x4, \t1                   /* w102_p11 = w95_1 & w28_1 */
    eor.w   \x7, \x7, \t5                   /* w102_s10 = w102_z10 ^ w102_p11 */
    eor.w   \t5, \t2, \x7                   /* w102_s12 = w102_r12 ^ w102_s10 */
    eor.w   \t5, \t5, \x2                   /* w106_1 = w102_s12 ^ w104_1 */
    str.w   \t3, [sp, #\mask + 80]          /* store w100_2 */
    ldr.w   \x2, [sp, #\spill + 104]        /* load w28_2 */
    str.w   \t5, [sp, #\mask + 44]          /* store w106_1 */
    and.w   \t1, \t4, \t1                   /* w102_p12 = w95_2 & w28_1 */
    eor.w   \t5, \t1, \t2                   /* w102_z12 = w102_p12 ^ w102_r12 */
    eor.w   \x6, \x1, \x6                   /* w103_1 = w94_1 ^ w62_s12 */
    ldr.w   \t2, [sp, #\spill + 4]          /* load w75_2 */
    ldr.w   \x7, [sp, #\spill + 0]          /* load w89_1 */
    ldr.w   \t1, [sp, #\spill + 44]         /* load w73_2 */
    str.w   \x6, [sp, #\mask + 52]          /* store w103_1 */
    and.w   \x6, \x2, \t0                   /* w102_p20 = w28_2 & w95_0 */
    eor.w   \x6, \x6, \x5                   /* w102_z20 = w102_p20 ^ w102_z02 */
    eor.w   \t2, \t2, \t3                   /* w104_2 = w75_2 ^ w100_2 */
    eor.w   \t3, \t1, \t2                   /* w105_2 = w73_2 ^ w104_2 */
    str.w   \t3, [sp, #\mask + 92]          /* store w105_2 */
    eor.w   \x5, \t3, \x3                   /* w107_2 = w105_2 ^ w89_2 */
    str.w   \x5, [sp, #\mask + 88]          /* store w107_2 */
    and.w   \x5, \t4, \x2                   /* w102_p22 = w95_2 & w28_2 */
    eor.w   \x3, \x5, \x6                   /* w102_s20 = w102_p22 ^ w102_z20 */
    str.w   \x0, [sp, #\mask + 60]          /* store w105_1 */
    eor.w   \x6, \x0, \x7                   /* w107_1 = w105_1 ^ w89_1 */
    str.w   \x6, [sp, #\mask + 56]          /* store w107_1 */
    and.w   \x0, \x2, \x4                   /* w102_p21 = w28_2 & w95_1 */
    eor.w   \x7, \t5, \x0                   /* w102_z21 = w102_z12 ^ w102_p21 */
    eor.w   \x4, \x3, \x7                   /* w102_s21 = w102_s20 ^ w102_z21 */
    eor.w   \x4, \x4, \t2                   /* w106_2 = w102_s21 ^ w104_2 */
    str.w   \x4, [sp, #\mask + 76]          /* store w106_2 */
.endm
