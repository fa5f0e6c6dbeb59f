/* MASKED_SBOX: state = S(state) ^ 0x63, from MASKED_SBOX_WORDS random words. t5 must be public.
 * Derived from the 103-gate circuit of the NIST Circuit Complexity team.
 * Generated from masked_sbox.slp by `allaes schedule masked_sbox.toml`. Do not edit.
 * 589 instructions: 407 gates, 2 copies, 118 loads, 62 stores; 592 cycles.
 * in:  x0 [sp, #\mask + 0] x1 [sp, #\mask + 4] x2 [sp, #\mask + 8] x3 [sp, #\mask + 12] x4 [sp, #\mask + 16] x5 [sp,
 * #\mask + 20] x6 [sp, #\mask + 24] x7 [sp, #\mask + 28] [sp, #\random + 0] [sp, #\random + 4] [sp, #\random + 8] [sp,
 * #\random + 12] [sp, #\random + 16] [sp, #\random + 20] [sp, #\random + 24] [sp, #\random + 28] [sp, #\random + 32]
 * [sp, #\random + 36] [sp, #\random + 40] [sp, #\random + 44] [sp, #\random + 48] [sp, #\random + 52] [sp, #\random +
 * 56] [sp, #\random + 60] [sp, #\random + 64] [sp, #\random + 68] [sp, #\random + 72] [sp, #\random + 76] [sp,
 * #\random + 80] [sp, #\random + 84] [sp, #\random + 88] [sp, #\random + 92] [sp, #\random + 96] [sp, #\random + 100]
 * [sp, #\random + 104] [sp, #\random + 108] [sp, #\random + 112] [sp, #\random + 116] [sp, #\random + 120] [sp,
 * #\random + 124]
 * out: x0 [sp, #\mask + 0] x1 [sp, #\mask + 4] x2 [sp, #\mask + 8] x3 [sp, #\mask + 12] x4 [sp, #\mask + 16] x5 [sp,
 * #\mask + 20] x6 [sp, #\mask + 24] x7 [sp, #\mask + 28]
 * Destroys its other registers, and MASKED_SBOX_SPILL bytes of stack from sp + spill. */
.equ MASKED_SBOX_SPILL, 132
.equ MASKED_SBOX_WORDS, 32
.macro MASKED_SBOX x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, t5, mask, random, blank, spill=0
    eor.w   \t1, \t5, \t5, ror #1           /* filler */
    eor.w   \t1, \x5, \x6                   /* w1_0 = x5_0 ^ x6_0 */
    str.w   sp, [sp, #\spill + 0]           /* filler */
    str.w   \t1, [sp, #\spill + 0]          /* store w1_0 */
    eor.w   \t5, \x6, \x3                   /* w2_0 = x6_0 ^ x3_0 */
    mov.w   \t0, #0                         /* filler */
    eor.w   \t0, \x2, \t5                   /* w3_0 = x2_0 ^ w2_0 */
    str.w   \x7, [sp, #\spill + 4]          /* store x7_0 */
    eor.w   \x6, \t0, \x1                   /* w4_0 = w3_0 ^ x1_0 */
    ldr.w   \t2, [sp, #\blank]              /* filler */
    ldr.w   \t2, [sp, #\mask + 4]           /* load x1_1 */
    str.w   \x5, [sp, #\spill + 8]          /* store x5_0 */
    mov.w   \t4, #0                         /* filler */
    eor.w   \t4, \x4, \x6                   /* w5_0 = x4_0 ^ w4_0 */
    eor.w   \t1, \t4, \x2                   /* w6_0 = w5_0 ^ x2_0 */
    ldr.w   \t4, [sp, #\mask + 12]          /* load x3_1 */
    str.w   \t0, [sp, #\spill + 12]         /* store w3_0 */
    ldr.w   \t0, [sp, #\mask + 24]          /* load x6_1 */
    ldr.w   \x1, [sp, #\mask + 8]           /* load x2_1 */
    str.w   \x6, [sp, #\spill + 16]         /* store w4_0 */
    eor.w   \x4, \x5, \x4                   /* w7_0 = x5_0 ^ x4_0 */
    str.w   \x4, [sp, #\spill + 20]         /* store w7_0 */
    ldr.w   \x4, [sp, #\random + 0]         /* load w10_1 */
    str.w   \t1, [sp, #\spill + 24]         /* store w6_0 */
    eor.w   \x6, \t4, \x4                   /* w11_1 = x3_1 ^ w10_1 */
    ldr.w   \t3, [sp, #\blank]              /* filler */
    ldr.w   \t3, [sp, #\mask + 16]          /* load x4_1 */
    str.w   \x6, [sp, #\spill + 28]         /* store w11_1 */
    eor.w   \t4, \t4, \t0                   /* w2_1 = x3_1 ^ x6_1 */
    eor.w   \x6, \x1, \t4                   /* w3_1 = x2_1 ^ w2_1 */
    eor.w   \x2, \x7, \x2                   /* w8_0 = x7_0 ^ x2_0 */
    eor.w   \x7, \t1, \x7                   /* w9_0 = w6_0 ^ x7_0 */
    eor.w   \t1, \t2, \x6                   /* w4_1 = x1_1 ^ w3_1 */
    ldr.w   \t2, [sp, #\mask + 28]          /* load x7_1 */
    str.w   \t1, [sp, #\spill + 32]         /* store w4_1 */
    eor.w   \t1, \t1, \t3                   /* w5_1 = w4_1 ^ x4_1 */
    eor.w   \t1, \x1, \t1                   /* w6_1 = x2_1 ^ w5_1 */
    str.w   \t1, [sp, #\spill + 36]         /* store w6_1 */
    eor.w   \x1, \x1, \t2                   /* w8_1 = x2_1 ^ x7_1 */
    eor.w   \t2, \t2, \t1                   /* w9_1 = x7_1 ^ w6_1 */
    and.w   \t1, \t2, \x5                   /* w10_p01 = w9_1 & x5_0 */
    eor.w   \t1, \t1, \x4                   /* w10_s01 = w10_p01 ^ w10_1 */
    and.w   \x5, \x5, \x7                   /* w10_p00 = x5_0 & w9_0 */
    eor.w   \x5, \x5, \t1                   /* w10_s00 = w10_p00 ^ w10_s01 */
    ldr.w   \x4, [sp, #\mask + 20]          /* load x5_1 */
    str.w   \x6, [sp, #\spill + 40]         /* store w3_1 */
    and.w   \t1, \x7, \x4                   /* w10_p10 = w9_0 & x5_1 */
    eor.w   \t1, \t1, \x5                   /* w10_s10 = w10_p10 ^ w10_s00 */
    and.w   \x5, \x4, \t2                   /* w10_p11 = x5_1 & w9_1 */
    eor.w   \t1, \t1, \x5                   /* w10_s11 = w10_s10 ^ w10_p11 */
    eor.w   \x5, \x3, \t1                   /* w11_0 = x3_0 ^ w10_s11 */
    eor.w   \t1, \t3, \x4                   /* w7_1 = x4_1 ^ x5_1 */
    eor.w   \t3, \t1, \x1                   /* w14_1 = w7_1 ^ w8_1 */
    ldr.w   \x3, [sp, #\random + 4]         /* load w12_1 */
    str.w   \x5, [sp, #\spill + 44]         /* store w11_0 */
    eor.w   \x5, \x1, \x3                   /* w13_1 = w8_1 ^ w12_1 */
    str.w   \t3, [sp, #\spill + 48]         /* store w14_1 */
    and.w   \x1, \x6, \x0                   /* w12_p01 = w3_1 & x0_0 */
    eor.w   \x1, \x1, \x3                   /* w12_s01 = w12_p01 ^ w12_1 */
    eor.w   \x4, \t0, \x4                   /* w1_1 = x6_1 ^ x5_1 */
    ldr.w   \t0, [sp, #\mask + 0]           /* load x0_1 */
    ldr.w   \x3, [sp, #\spill + 12]         /* load w3_0 */
    str.w   \x5, [sp, #\spill + 52]         /* store w13_1 */
    and.w   \x5, \x3, \x0                   /* w12_p00 = w3_0 & x0_0 */
    eor.w   \x5, \x1, \x5                   /* w12_s00 = w12_s01 ^ w12_p00 */
    and.w   \x1, \t0, \x3                   /* w12_p10 = x0_1 & w3_0 */
    eor.w   \x1, \x1, \x5                   /* w12_s10 = w12_p10 ^ w12_s00 */
    and.w   \x5, \t0, \x6                   /* w12_p11 = x0_1 & w3_1 */
    eor.w   \x5, \x5, \x1                   /* w12_s11 = w12_p11 ^ w12_s10 */
    eor.w   \t0, \t3, \t0                   /* w15_1 = w14_1 ^ x0_1 */
    eor.w   \t4, \t4, \t0                   /* w16_1 = w2_1 ^ w15_1 */
    ldr.w   \x1, [sp, #\spill + 20]         /* load w7_0 */
    str.w   \x4, [sp, #\spill + 56]         /* store w1_1 */
    eor.w   \x5, \x2, \x5                   /* w13_0 = w8_0 ^ w12_s11 */
    eor.w   \x4, \x4, \t0                   /* w22_1 = w1_1 ^ w15_1 */
    eor.w   \x1, \x2, \x1                   /* w14_0 = w8_0 ^ w7_0 */
    ldr.w   \x2, [sp, #\random + 8]         /* load w19_1 */
    str.w   \x4, [sp, #\spill + 60]         /* store w22_1 */
    str.w   \x1, [sp, #\spill + 64]         /* store w14_0 */
    eor.w   \x6, \x2, \x6                   /* w20_1 = w19_1 ^ w3_1 */
    str.w   \x6, [sp, #\spill + 68]         /* store w20_1 */
    eor.w   \x6, \x1, \x0                   /* w15_0 = w14_0 ^ x0_0 */
    str.w   \x0, [sp, #\spill + 72]         /* store x0_0 */
    eor.w   \x0, \x6, \t5                   /* w16_0 = w15_0 ^ w2_0 */
    eor.w   \t5, \x0, \x7                   /* w18_0 = w16_0 ^ w9_0 */
    and.w   \x7, \t5, \t3                   /* w19_p01 = w18_0 & w14_1 */
    eor.w   \x7, \x7, \x2                   /* w19_s01 = w19_p01 ^ w19_1 */
    and.w   \x2, \t5, \x1                   /* w19_p00 = w18_0 & w14_0 */
    eor.w   \x2, \x7, \x2                   /* w19_s00 = w19_s01 ^ w19_p00 */
    str.w   \x0, [sp, #\spill + 76]         /* store w16_0 */
    eor.w   \x7, \t4, \t2                   /* w18_1 = w16_1 ^ w9_1 */
    and.w   \t2, \x1, \x7                   /* w19_p10 = w14_0 & w18_1 */
    eor.w   \t2, \x2, \t2                   /* w19_s10 = w19_s00 ^ w19_p10 */
    and.w   \x2, \t3, \x7                   /* w19_p11 = w14_1 & w18_1 */
    eor.w   \x2, \t2, \x2                   /* w19_s11 = w19_s10 ^ w19_p11 */
    eor.w   \x2, \x2, \x3                   /* w20_0 = w19_s11 ^ w3_0 */
    ldr.w   \x3, [sp, #\spill + 16]         /* load w4_0 */
    ldr.w   \t2, [sp, #\random + 12]        /* load w23_1 */
    str.w   \t5, [sp, #\spill + 80]         /* store w18_0 */
    str.w   \t0, [sp, #\spill + 84]         /* store w15_1 */
    and.w   \t5, \x3, \t4                   /* w23_p01 = w4_0 & w16_1 */
    eor.w   \t5, \t5, \t2                   /* w23_s01 = w23_p01 ^ w23_1 */
    ldr.w   \t2, [sp, #\spill + 32]         /* load w4_1 */
    str.w   \x7, [sp, #\spill + 88]         /* store w18_1 */
    and.w   \x7, \x3, \x0                   /* w23_p00 = w4_0 & w16_0 */
    eor.w   \t5, \x7, \t5                   /* w23_s00 = w23_p00 ^ w23_s01 */
    and.w   \x0, \x0, \t2                   /* w23_p10 = w16_0 & w4_1 */
    eor.w   \x0, \x0, \t5                   /* w23_s10 = w23_p10 ^ w23_s00 */
    and.w   \t5, \t2, \t4                   /* w23_p11 = w4_1 & w16_1 */
    eor.w   \x7, \x0, \t5                   /* w23_s11 = w23_s10 ^ w23_p11 */
    eor.w   \x7, \x7, \x2                   /* w24_0 = w23_s11 ^ w20_0 */
    ldr.w   \x0, [sp, #\spill + 20]         /* load w7_0 */
    ldr.w   \t5, [sp, #\spill + 0]          /* load w1_0 */
    str.w   \x7, [sp, #\spill + 92]         /* store w24_0 */
    eor.w   \x7, \x1, \x6                   /* w21_0 = w14_0 ^ w15_0 */
    str.w   \t4, [sp, #\spill + 96]         /* store w16_1 */
    eor.w   \t2, \t2, \x4                   /* w25_1 = w4_1 ^ w22_1 */
    str.w   \x6, [sp, #\spill + 100]        /* store w15_0 */
    eor.w   \t0, \t0, \t3                   /* w21_1 = w15_1 ^ w14_1 */
    eor.w   \t3, \t0, \t2                   /* w28_1 = w21_1 ^ w25_1 */
    ldr.w   \t0, [sp, #\random + 28]        /* load w36_1 */
    str.w   \t3, [sp, #\spill + 104]        /* store w28_1 */
    eor.w   \x6, \x6, \t5                   /* w22_0 = w15_0 ^ w1_0 */
    eor.w   \x3, \x3, \x6                   /* w25_0 = w4_0 ^ w22_0 */
    bic.w   \x1, \t1, \x6                   /* w36_p01 = w7_1 & ~w22_0 */
    eor.w   \x1, \t0, \x1                   /* w36_s01 = w36_1 ^ w36_p01 */
    orr.w   \t0, \x0, \x6                   /* w36_p00 = w7_0 | w22_0 */
    eor.w   \t0, \x1, \t0                   /* w36_s00 = w36_s01 ^ w36_p00 */
    bic.w   \x1, \x4, \x0                   /* w36_p10 = w22_1 & ~w7_0 */
    eor.w   \x1, \x1, \t0                   /* w36_s10 = w36_p10 ^ w36_s00 */
    eor.w   \t0, \t4, \t1                   /* w17_1 = w16_1 ^ w7_1 */
    and.w   \x4, \t1, \x4                   /* w36_p11 = w7_1 & w22_1 */
    eor.w   \x1, \x4, \x1                   /* w36_s11 = w36_p11 ^ w36_s10 */
    str.w   \t0, [sp, #\spill + 108]        /* store w17_1 */
    ldr.w   \t4, [sp, #\spill + 4]          /* load x7_0 */
    ldr.w   \x4, [sp, #\random + 20]        /* load w32_1 */
    str.w   \x6, [sp, #\spill + 112]        /* store w22_0 */
    and.w   \x6, \t4, \t3                   /* w32_p01 = x7_0 & w28_1 */
    eor.w   \x6, \x6, \x4                   /* w32_s01 = w32_p01 ^ w32_1 */
    eor.w   \x4, \x7, \x3                   /* w28_0 = w21_0 ^ w25_0 */
    and.w   \t4, \t4, \x4                   /* w32_p00 = x7_0 & w28_0 */
    eor.w   \x6, \x6, \t4                   /* w32_s00 = w32_s01 ^ w32_p00 */
    ldr.w   \x7, [sp, #\mask + 28]          /* load x7_1 */
    str.w   \x4, [sp, #\spill + 116]        /* store w28_0 */
    eor.w   \t4, \x3, \x5                   /* w27_0 = w25_0 ^ w13_0 */
    and.w   \x5, \x7, \x4                   /* w32_p10 = x7_1 & w28_0 */
    eor.w   \x6, \x6, \x5                   /* w32_s10 = w32_s00 ^ w32_p10 */
    and.w   \x7, \t3, \x7                   /* w32_p11 = w28_1 & x7_1 */
    and.w   \t3, \t0, \x3                   /* w26_p01 = w17_1 & w25_0 */
    eor.w   \x5, \x6, \x7                   /* w32_s11 = w32_s10 ^ w32_p11 */
    and.w   \t0, \t2, \t0                   /* w26_p11 = w25_1 & w17_1 */
    ldr.w   \x7, [sp, #\spill + 76]         /* load w16_0 */
    ldr.w   \x6, [sp, #\random + 16]        /* load w26_1 */
    str.w   \x3, [sp, #\spill + 120]        /* store w25_0 */
    eor.w   \t3, \x6, \t3                   /* w26_s01 = w26_1 ^ w26_p01 */
    eor.w   \x7, \x7, \x0                   /* w17_0 = w16_0 ^ w7_0 */
    bic.w   \x4, \x3, \x7                   /* w26_p00 = w25_0 & ~w17_0 */
    eor.w   \x4, \t3, \x4                   /* w26_s00 = w26_s01 ^ w26_p00 */
    bic.w   \t3, \t2, \x7                   /* w26_p10 = w25_1 & ~w17_0 */
    eor.w   \t3, \t3, \x4                   /* w26_s10 = w26_p10 ^ w26_s00 */
    eor.w   \t0, \t3, \t0                   /* w26_s11 = w26_s10 ^ w26_p11 */
    eor.w   \t3, \t0, \x5                   /* w33_0 = w26_s11 ^ w32_s11 */
    eor.w   \x5, \t4, \t0                   /* w29_0 = w27_0 ^ w26_s11 */
    ldr.w   \t4, [sp, #\random + 24]        /* load w34_1 */
    ldr.w   \t0, [sp, #\spill + 24]         /* load w6_0 */
    str.w   \x7, [sp, #\spill + 124]        /* store w17_0 */
    eor.w   \x4, \x5, \x2                   /* w30_0 = w29_0 ^ w20_0 */
    and.w   \x7, \t5, \t0                   /* w34_p00 = w1_0 & w6_0 */
    eor.w   \x0, \t0, \x0                   /* w37_0 = w6_0 ^ w7_0 */
    eor.w   \x2, \x1, \x0                   /* w38_0 = w36_s11 ^ w37_0 */
    eor.w   \x1, \x2, \x3                   /* w39_0 = w38_0 ^ w25_0 */
    ldr.w   \x3, [sp, #\spill + 56]         /* load w1_1 */
    ldr.w   \x2, [sp, #\spill + 36]         /* load w6_1 */
    str.w   \x0, [sp, #\spill + 128]        /* store w37_0 */
    and.w   \t0, \x3, \t0                   /* w34_p01 = w1_1 & w6_0 */
    eor.w   \t0, \t4, \t0                   /* w34_s01 = w34_1 ^ w34_p01 */
    eor.w   \x7, \x7, \t0                   /* w34_s00 = w34_p00 ^ w34_s01 */
    and.w   \t5, \t5, \x2                   /* w34_p10 = w1_0 & w6_1 */
    eor.w   \t5, \t5, \x7                   /* w34_s10 = w34_p10 ^ w34_s00 */
    and.w   \x3, \x2, \x3                   /* w34_p11 = w6_1 & w1_1 */
    eor.w   \t5, \t5, \x3                   /* w34_s11 = w34_s10 ^ w34_p11 */
    eor.w   \t0, \x5, \t5                   /* w35_0 = w29_0 ^ w34_s11 */
    eor.w   \x2, \x2, \t1                   /* w37_1 = w6_1 ^ w7_1 */
    eor.w   \x5, \t0, \x1                   /* w40_0 = w35_0 ^ w39_0 */
    eor.w   \t5, \t3, \x5                   /* w42_0 = w33_0 ^ w40_0 */
    ldr.w   \x7, [sp, #\random + 32]        /* load w43_1 */
    ldr.w   \x1, [sp, #\spill + 84]         /* load w15_1 */
    ldr.w   \x3, [sp, #\spill + 52]         /* load w13_1 */
    ldr.w   \t3, [sp, #\spill + 100]        /* load w15_0 */
    str.w   \t1, [sp, #\spill + 52]         /* store w7_1 */
    and.w   \t1, \x0, \x1                   /* w43_p01 = w37_0 & w15_1 */
    eor.w   \x3, \t2, \x3                   /* w27_1 = w25_1 ^ w13_1 */
    eor.w   \t1, \t1, \x7                   /* w43_s01 = w43_p01 ^ w43_1 */
    and.w   \x0, \x0, \t3                   /* w43_p00 = w37_0 & w15_0 */
    eor.w   \t1, \x0, \t1                   /* w43_s00 = w43_p00 ^ w43_s01 */
    and.w   \t3, \t3, \x2                   /* w43_p10 = w15_0 & w37_1 */
    eor.w   \t1, \t3, \t1                   /* w43_s10 = w43_p10 ^ w43_s00 */
    and.w   \x1, \x2, \x1                   /* w43_p11 = w37_1 & w15_1 */
    eor.w   \x1, \t1, \x1                   /* w43_s11 = w43_s10 ^ w43_p11 */
    eor.w   \x1, \t0, \x1                   /* w44_0 = w35_0 ^ w43_s11 */
    ldr.w   \t3, [sp, #\random + 20]        /* load w32_1 */
    ldr.w   \x0, [sp, #\random + 28]        /* load w36_1 */
    ldr.w   \t1, [sp, #\spill + 44]         /* load w11_0 */
    ldr.w   \t0, [sp, #\spill + 92]         /* load w24_0 */
    str.w   \t2, [sp, #\spill + 44]         /* store w25_1 */
    eor.w   \x0, \x2, \x0                   /* w38_1 = w37_1 ^ w36_1 */
    eor.w   \t2, \t2, \x0                   /* w39_1 = w25_1 ^ w38_1 */
    eor.w   \t3, \x6, \t3                   /* w33_1 = w26_1 ^ w32_1 */
    eor.w   \x0, \x6, \x3                   /* w29_1 = w26_1 ^ w27_1 */
    eor.w   \x6, \t4, \x0                   /* w35_1 = w34_1 ^ w29_1 */
    eor.w   \t4, \t2, \x6                   /* w40_1 = w39_1 ^ w35_1 */
    eor.w   \x3, \t3, \t4                   /* w42_1 = w33_1 ^ w40_1 */
    eor.w   \x4, \t1, \x4                   /* w31_0 = w11_0 ^ w30_0 */
    eor.w   \t3, \x5, \t0                   /* w41_0 = w40_0 ^ w24_0 */
    eor.w   \x6, \x7, \x6                   /* w44_1 = w43_1 ^ w35_1 */
    ldr.w   \t1, [sp, #\random + 12]        /* load w23_1 */
    ldr.w   \t0, [sp, #\random + 36]        /* load w45_1 */
    ldr.w   \x7, [sp, #\spill + 28]         /* load w11_1 */
    ldr.w   \x5, [sp, #\random + 40]        /* load w48_1 */
    ldr.w   \t2, [sp, #\spill + 68]         /* load w20_1 */
    eor.w   \t1, \t1, \t2                   /* w24_1 = w23_1 ^ w20_1 */
    eor.w   \t2, \t2, \x0                   /* w30_1 = w20_1 ^ w29_1 */
    and.w   \x0, \x4, \x6                   /* w45_p01 = w31_0 & w44_1 */
    eor.w   \x0, \t0, \x0                   /* w45_s01 = w45_1 ^ w45_p01 */
    eor.w   \t4, \t1, \t4                   /* w41_1 = w24_1 ^ w40_1 */
    and.w   \t1, \x4, \x1                   /* w45_p00 = w31_0 & w44_0 */
    eor.w   \t1, \x0, \t1                   /* w45_s00 = w45_s01 ^ w45_p00 */
    eor.w   \x0, \x7, \t2                   /* w31_1 = w11_1 ^ w30_1 */
    and.w   \x7, \x1, \x0                   /* w45_p10 = w44_0 & w31_1 */
    eor.w   \t2, \t1, \x7                   /* w45_s10 = w45_s00 ^ w45_p10 */
    eor.w   \t1, \t4, \t0                   /* w46_1 = w41_1 ^ w45_1 */
    and.w   \t4, \x0, \x6                   /* w45_p11 = w31_1 & w44_1 */
    eor.w   \t2, \t2, \t4                   /* w45_s11 = w45_s10 ^ w45_p11 */
    eor.w   \t4, \t3, \t2                   /* w46_0 = w41_0 ^ w45_s11 */
    and.w   \t3, \t4, \t5                   /* w48_p00 = w46_0 & w42_0 */
    eor.w   \x7, \t4, \x4                   /* w47_0 = w46_0 ^ w31_0 */
    and.w   \t4, \t4, \x3                   /* w48_p01 = w46_0 & w42_1 */
    eor.w   \t4, \x5, \t4                   /* w48_s01 = w48_1 ^ w48_p01 */
    eor.w   \t4, \t3, \t4                   /* w48_s00 = w48_p00 ^ w48_s01 */
    eor.w   \t3, \t0, \x5                   /* w49_1 = w45_1 ^ w48_1 */
    and.w   \t0, \t5, \t1                   /* w48_p10 = w42_0 & w46_1 */
    eor.w   \t0, \t4, \t0                   /* w48_s10 = w48_s00 ^ w48_p10 */
    eor.w   \x6, \x6, \x5                   /* w53_1 = w44_1 ^ w48_1 */
    and.w   \x5, \t1, \x3                   /* w48_p11 = w46_1 & w42_1 */
    eor.w   \t0, \t0, \x5                   /* w48_s11 = w48_s10 ^ w48_p11 */
    eor.w   \t4, \t2, \t0                   /* w49_0 = w45_s11 ^ w48_s11 */
    eor.w   \x1, \x1, \t0                   /* w53_0 = w44_0 ^ w48_s11 */
    eor.w   \t2, \t1, \x0                   /* w47_1 = w46_1 ^ w31_1 */
    bic.w   \x5, \t2, \t4                   /* w50_p01 = w47_1 & ~w49_0 */
    ldr.w   \t0, [sp, #\random + 44]        /* load w50_1 */
    ldr.w   \t1, [sp, #\random + 52]        /* load w55_1 */
    str.w   \x6, [sp, #\spill + 28]         /* store w53_1 */
    eor.w   \x5, \t0, \x5                   /* w50_s01 = w50_1 ^ w50_p01 */
    orr.w   \t4, \x7, \t4                   /* w50_p00 = w47_0 | w49_0 */
    eor.w   \x5, \t4, \x5                   /* w50_s00 = w50_p00 ^ w50_s01 */
    eor.w   \t0, \t0, \x3                   /* w51_1 = w50_1 ^ w42_1 */
    eor.w   \t4, \x0, \t1                   /* w56_1 = w31_1 ^ w55_1 */
    eor.w   \x0, \x7, \x1                   /* w54_0 = w47_0 ^ w53_0 */
    and.w   \x3, \t0, \x0                   /* w55_p01 = w51_1 & w54_0 */
    eor.w   \x3, \t1, \x3                   /* w55_s01 = w55_1 ^ w55_p01 */
    bic.w   \t1, \t3, \x7                   /* w50_p10 = w49_1 & ~w47_0 */
    eor.w   \x5, \t1, \x5                   /* w50_s10 = w50_p10 ^ w50_s00 */
    and.w   \t3, \t3, \t2                   /* w50_p11 = w49_1 & w47_1 */
    eor.w   \x5, \t3, \x5                   /* w50_s11 = w50_p11 ^ w50_s10 */
    eor.w   \t3, \t5, \x5                   /* w51_0 = w42_0 ^ w50_s11 */
    and.w   \t1, \t3, \x2                   /* w52_p01 = w51_0 & w37_1 */
    and.w   \x0, \x0, \t3                   /* w55_p00 = w54_0 & w51_0 */
    eor.w   \t5, \x3, \x0                   /* w55_s00 = w55_s01 ^ w55_p00 */
    eor.w   \x5, \x6, \t2                   /* w54_1 = w53_1 ^ w47_1 */
    and.w   \x3, \x5, \t3                   /* w55_p10 = w54_1 & w51_0 */
    eor.w   \x3, \x3, \t5                   /* w55_s10 = w55_p10 ^ w55_s00 */
    and.w   \t5, \x5, \t0                   /* w55_p11 = w54_1 & w51_1 */
    eor.w   \x5, \x3, \t5                   /* w55_s11 = w55_s10 ^ w55_p11 */
    eor.w   \x0, \x5, \x4                   /* w56_0 = w55_s11 ^ w31_0 */
    str.w   \t4, [sp, #\spill + 68]         /* store w56_1 */
    ldr.w   \x5, [sp, #\spill + 128]        /* load w37_0 */
    ldr.w   \x4, [sp, #\spill + 88]         /* load w18_1 */
    ldr.w   \t5, [sp, #\random + 48]        /* load w52_1 */
    ldr.w   \x3, [sp, #\random + 56]        /* load w57_1 */
    str.w   \x1, [sp, #\spill + 88]         /* store w53_0 */
    eor.w   \t1, \t1, \t5                   /* w52_s01 = w52_p01 ^ w52_1 */
    and.w   \t5, \x1, \t4                   /* w57_p01 = w53_0 & w56_1 */
    and.w   \x2, \t0, \x2                   /* w52_p11 = w51_1 & w37_1 */
    eor.w   \t5, \t5, \x3                   /* w57_s01 = w57_p01 ^ w57_1 */
    eor.w   \t2, \t2, \x3                   /* w58_1 = w47_1 ^ w57_1 */
    and.w   \x3, \x0, \x1                   /* w57_p00 = w56_0 & w53_0 */
    eor.w   \x3, \t5, \x3                   /* w57_s00 = w57_s01 ^ w57_p00 */
    and.w   \t5, \x5, \t3                   /* w52_p00 = w37_0 & w51_0 */
    eor.w   \t5, \t1, \t5                   /* w52_s00 = w52_s01 ^ w52_p00 */
    and.w   \t1, \x6, \x0                   /* w57_p10 = w53_1 & w56_0 */
    eor.w   \t1, \x3, \t1                   /* w57_s10 = w57_s00 ^ w57_p10 */
    and.w   \x3, \t4, \x6                   /* w57_p11 = w56_1 & w53_1 */
    eor.w   \x3, \x3, \t1                   /* w57_s11 = w57_p11 ^ w57_s10 */
    eor.w   \t1, \x7, \x3                   /* w58_0 = w47_0 ^ w57_s11 */
    eor.w   \x3, \t1, \t3                   /* w59_0 = w58_0 ^ w51_0 */
    and.w   \x7, \t0, \x5                   /* w52_p10 = w51_1 & w37_0 */
    eor.w   \t5, \t5, \x7                   /* w52_s10 = w52_s00 ^ w52_p10 */
    and.w   \x7, \x4, \x3                   /* w62_p01 = w18_1 & w59_0 */
    eor.w   \t5, \t5, \x2                   /* w52_s11 = w52_s10 ^ w52_p11 */
    ldr.w   \x2, [sp, #\random + 68]        /* load w62_1 */
    ldr.w   \x5, [sp, #\spill + 48]         /* load w14_1 */
    str.w   \t1, [sp, #\spill + 48]         /* store w58_0 */
    eor.w   \x2, \x2, \x7                   /* w62_s01 = w62_1 ^ w62_p01 */
    ldr.w   \t1, [sp, #\spill + 80]         /* load w18_0 */
    str.w   \t5, [sp, #\spill + 80]         /* store w52_s11 */
    and.w   \t5, \t1, \x3                   /* w62_p00 = w18_0 & w59_0 */
    eor.w   \x7, \x2, \t5                   /* w62_s00 = w62_s01 ^ w62_p00 */
    ldr.w   \t5, [sp, #\random + 64]        /* load w61_1 */
    ldr.w   \x2, [sp, #\spill + 64]         /* load w14_0 */
    str.w   \t2, [sp, #\spill + 64]         /* store w58_1 */
    eor.w   \x1, \x3, \x1                   /* w64_0 = w59_0 ^ w53_0 */
    eor.w   \t2, \t2, \t0                   /* w59_1 = w58_1 ^ w51_1 */
    and.w   \x4, \x4, \t2                   /* w62_p11 = w18_1 & w59_1 */
    eor.w   \x6, \x6, \t2                   /* w64_1 = w53_1 ^ w59_1 */
    and.w   \t1, \t2, \t1                   /* w62_p10 = w59_1 & w18_0 */
    eor.w   \t1, \t1, \x7                   /* w62_s10 = w62_p10 ^ w62_s00 */
    and.w   \x7, \x5, \t2                   /* w61_p11 = w14_1 & w59_1 */
    eor.w   \x4, \t1, \x4                   /* w62_s11 = w62_s10 ^ w62_p11 */
    and.w   \t1, \x2, \t2                   /* w61_p01 = w14_0 & w59_1 */
    eor.w   \t2, \t5, \t1                   /* w61_s01 = w61_1 ^ w61_p01 */
    and.w   \x2, \x3, \x2                   /* w61_p00 = w59_0 & w14_0 */
    eor.w   \t1, \t2, \x2                   /* w61_s00 = w61_s01 ^ w61_p00 */
    eor.w   \t4, \t4, \t0                   /* w63_1 = w56_1 ^ w51_1 */
    and.w   \x3, \x3, \x5                   /* w61_p10 = w59_0 & w14_1 */
    eor.w   \x3, \x3, \t1                   /* w61_s10 = w61_p10 ^ w61_s00 */
    eor.w   \x5, \x3, \x7                   /* w61_s11 = w61_s10 ^ w61_p11 */
    ldr.w   \t2, [sp, #\spill + 100]        /* load w15_0 */
    ldr.w   \x2, [sp, #\spill + 120]        /* load w25_0 */
    ldr.w   \t1, [sp, #\random + 60]        /* load w60_1 */
    ldr.w   \x7, [sp, #\random + 72]        /* load w66_1 */
    ldr.w   \x3, [sp, #\spill + 84]         /* load w15_1 */
    str.w   \x4, [sp, #\spill + 84]         /* store w62_s11 */
    and.w   \x4, \t2, \t3                   /* w60_p00 = w15_0 & w51_0 */
    eor.w   \x6, \x6, \t4                   /* w65_1 = w64_1 ^ w63_1 */
    and.w   \t2, \t0, \t2                   /* w60_p01 = w51_1 & w15_0 */
    eor.w   \t2, \t2, \t1                   /* w60_s01 = w60_p01 ^ w60_1 */
    eor.w   \x4, \t2, \x4                   /* w60_s00 = w60_s01 ^ w60_p00 */
    eor.w   \t2, \t1, \x7                   /* w67_1 = w60_1 ^ w66_1 */
    and.w   \t1, \x3, \t3                   /* w60_p10 = w15_1 & w51_0 */
    eor.w   \t3, \x0, \t3                   /* w63_0 = w56_0 ^ w51_0 */
    eor.w   \x1, \x1, \t3                   /* w65_0 = w64_0 ^ w63_0 */
    eor.w   \t1, \x4, \t1                   /* w60_s10 = w60_s00 ^ w60_p10 */
    eor.w   \x4, \t5, \x7                   /* w68_1 = w61_1 ^ w66_1 */
    and.w   \t5, \x6, \x2                   /* w66_p01 = w65_1 & w25_0 */
    eor.w   \x7, \t5, \x7                   /* w66_s01 = w66_p01 ^ w66_1 */
    and.w   \x3, \t0, \x3                   /* w60_p11 = w51_1 & w15_1 */
    and.w   \x2, \x1, \x2                   /* w66_p00 = w65_0 & w25_0 */
    eor.w   \t5, \x2, \x7                   /* w66_s00 = w66_p00 ^ w66_s01 */
    eor.w   \t0, \x3, \t1                   /* w60_s11 = w60_p11 ^ w60_s10 */
    ldr.w   \x2, [sp, #\spill + 60]         /* load w22_1 */
    ldr.w   \x7, [sp, #\random + 80]        /* load w71_1 */
    ldr.w   \x3, [sp, #\spill + 44]         /* load w25_1 */
    str.w   \x1, [sp, #\spill + 44]         /* store w65_0 */
    and.w   \t1, \x1, \x3                   /* w66_p10 = w65_0 & w25_1 */
    eor.w   \t1, \t1, \t5                   /* w66_s10 = w66_p10 ^ w66_s00 */
    and.w   \t5, \x3, \x6                   /* w66_p11 = w25_1 & w65_1 */
    eor.w   \t5, \t5, \t1                   /* w66_s11 = w66_p11 ^ w66_s10 */
    and.w   \t1, \x2, \t3                   /* w71_p01 = w22_1 & w63_0 */
    eor.w   \x5, \t5, \x5                   /* w68_0 = w66_s11 ^ w61_s11 */
    eor.w   \t1, \x7, \t1                   /* w71_s01 = w71_1 ^ w71_p01 */
    eor.w   \t0, \t5, \t0                   /* w67_0 = w66_s11 ^ w60_s11 */
    and.w   \t5, \x2, \t4                   /* w71_p11 = w22_1 & w63_1 */
    eor.w   \x2, \t2, \x7                   /* w73_1 = w67_1 ^ w71_1 */
    ldr.w   \x7, [sp, #\spill + 112]        /* load w22_0 */
    ldr.w   \x3, [sp, #\spill + 20]         /* load w7_0 */
    str.w   \x2, [sp, #\spill + 20]         /* store w73_1 */
    and.w   \x2, \x7, \t3                   /* w71_p00 = w22_0 & w63_0 */
    eor.w   \x1, \t3, \x1                   /* w72_0 = w63_0 ^ w65_0 */
    and.w   \x7, \x7, \t4                   /* w71_p10 = w22_0 & w63_1 */
    eor.w   \t1, \x2, \t1                   /* w71_s00 = w71_p00 ^ w71_s01 */
    eor.w   \x7, \t1, \x7                   /* w71_s10 = w71_s00 ^ w71_p10 */
    eor.w   \t1, \x6, \t4                   /* w72_1 = w65_1 ^ w63_1 */
    eor.w   \x2, \x7, \t5                   /* w71_s11 = w71_s10 ^ w71_p11 */
    ldr.w   \t5, [sp, #\random + 92]        /* load w78_1 */
    ldr.w   \x7, [sp, #\spill + 52]         /* load w7_1 */
    str.w   \x6, [sp, #\spill + 52]         /* store w65_1 */
    and.w   \x6, \t4, \x3                   /* w78_p01 = w63_1 & w7_0 */
    eor.w   \x6, \x6, \t5                   /* w78_s01 = w78_p01 ^ w78_1 */
    and.w   \x3, \x3, \t3                   /* w78_p00 = w7_0 & w63_0 */
    eor.w   \x6, \x6, \x3                   /* w78_s00 = w78_s01 ^ w78_p00 */
    and.w   \t3, \x7, \t3                   /* w78_p10 = w7_1 & w63_0 */
    eor.w   \x3, \x6, \t3                   /* w78_s10 = w78_s00 ^ w78_p10 */
    eor.w   \x6, \x2, \t0                   /* w73_0 = w71_s11 ^ w67_0 */
    and.w   \t4, \t4, \x7                   /* w78_p11 = w63_1 & w7_1 */
    ldr.w   \t3, [sp, #\spill + 16]         /* load w4_0 */
    ldr.w   \x2, [sp, #\random + 84]        /* load w74_1 */
    ldr.w   \x7, [sp, #\spill + 32]         /* load w4_1 */
    str.w   \x6, [sp, #\spill + 16]         /* store w73_0 */
    and.w   \x6, \t3, \t1                   /* w74_p01 = w4_0 & w72_1 */
    eor.w   \x6, \x2, \x6                   /* w74_s01 = w74_1 ^ w74_p01 */
    and.w   \t3, \x1, \t3                   /* w74_p00 = w72_0 & w4_0 */
    eor.w   \t3, \x6, \t3                   /* w74_s00 = w74_s01 ^ w74_p00 */
    and.w   \x6, \x7, \x1                   /* w74_p10 = w4_1 & w72_0 */
    eor.w   \x6, \t3, \x6                   /* w74_s10 = w74_s00 ^ w74_p10 */
    and.w   \x7, \t1, \x7                   /* w74_p11 = w72_1 & w4_1 */
    eor.w   \x6, \x6, \x7                   /* w74_s11 = w74_s10 ^ w74_p11 */
    eor.w   \x7, \x5, \x6                   /* w75_0 = w68_0 ^ w74_s11 */
    eor.w   \x3, \x3, \t4                   /* w78_s11 = w78_s10 ^ w78_p11 */
    ldr.w   \x6, [sp, #\spill + 76]         /* load w16_0 */
    ldr.w   \t3, [sp, #\random + 96]        /* load w79_1 */
    ldr.w   \t4, [sp, #\spill + 96]         /* load w16_1 */
    str.w   \x7, [sp, #\spill + 32]         /* store w75_0 */
    and.w   \x7, \t1, \x6                   /* w79_p01 = w72_1 & w16_0 */
    eor.w   \x2, \x4, \x2                   /* w75_1 = w68_1 ^ w74_1 */
    and.w   \x6, \x1, \x6                   /* w79_p00 = w72_0 & w16_0 */
    eor.w   \x7, \t3, \x7                   /* w79_s01 = w79_1 ^ w79_p01 */
    eor.w   \x6, \x6, \x7                   /* w79_s00 = w79_p00 ^ w79_s01 */
    eor.w   \t3, \t5, \t3                   /* w81_1 = w78_1 ^ w79_1 */
    and.w   \x7, \x1, \t4                   /* w79_p10 = w72_0 & w16_1 */
    eor.w   \x7, \x7, \x6                   /* w79_s10 = w79_p10 ^ w79_s00 */
    and.w   \x6, \t4, \t1                   /* w79_p11 = w16_1 & w72_1 */
    eor.w   \x7, \x7, \x6                   /* w79_s11 = w79_s10 ^ w79_p11 */
    eor.w   \x6, \x7, \x3                   /* w81_0 = w79_s11 ^ w78_s11 */
    str.w   \x6, [sp, #\spill + 60]         /* store w81_0 */
    ldr.w   \x3, [sp, #\random + 76]        /* load w69_1 */
    ldr.w   \t4, [sp, #\spill + 0]          /* load w1_0 */
    ldr.w   \x6, [sp, #\spill + 24]         /* load w6_0 */
    ldr.w   \x1, [sp, #\spill + 8]          /* load x5_0 */
    ldr.w   \t1, [sp, #\spill + 68]         /* load w56_1 */
    ldr.w   \t5, [sp, #\spill + 56]         /* load w1_1 */
    str.w   \x2, [sp, #\spill + 0]          /* store w75_1 */
    and.w   \x2, \t1, \t4                   /* w69_p01 = w56_1 & w1_0 */
    eor.w   \x2, \x2, \x3                   /* w69_s01 = w69_p01 ^ w69_1 */
    and.w   \t4, \t4, \x0                   /* w69_p00 = w1_0 & w56_0 */
    eor.w   \t4, \x2, \t4                   /* w69_s00 = w69_s01 ^ w69_p00 */
    eor.w   \x2, \t2, \x3                   /* w70_1 = w67_1 ^ w69_1 */
    and.w   \x3, \t5, \x0                   /* w69_p10 = w1_1 & w56_0 */
    eor.w   \t2, \x3, \t4                   /* w69_s10 = w69_p10 ^ w69_s00 */
    and.w   \t5, \t5, \t1                   /* w69_p11 = w1_1 & w56_1 */
    eor.w   \t2, \t2, \t5                   /* w69_s11 = w69_s10 ^ w69_p11 */
    ldr.w   \x3, [sp, #\spill + 36]         /* load w6_1 */
    ldr.w   \t5, [sp, #\random + 100]       /* load w80_1 */
    str.w   \x7, [sp, #\spill + 8]          /* store w79_s11 */
    and.w   \t4, \x6, \t1                   /* w80_p01 = w6_0 & w56_1 */
    eor.w   \t4, \t4, \t5                   /* w80_s01 = w80_p01 ^ w80_1 */
    and.w   \x7, \x6, \x0                   /* w80_p00 = w6_0 & w56_0 */
    eor.w   \x7, \t4, \x7                   /* w80_s00 = w80_s01 ^ w80_p00 */
    and.w   \t4, \x3, \x0                   /* w80_p10 = w6_1 & w56_0 */
    eor.w   \t2, \t0, \t2                   /* w70_0 = w67_0 ^ w69_s11 */
    eor.w   \t4, \t4, \x7                   /* w80_s10 = w80_p10 ^ w80_s00 */
    eor.w   \x0, \t5, \t3                   /* w84_1 = w80_1 ^ w81_1 */
    eor.w   \t5, \x2, \x0                   /* w86_1 = w70_1 ^ w84_1 */
    ldr.w   \t0, [sp, #\spill + 88]         /* load w53_0 */
    ldr.w   \x7, [sp, #\mask + 20]          /* load x5_1 */
    ldr.w   \x2, [sp, #\random + 88]        /* load w76_1 */
    str.w   \t2, [sp, #\spill + 24]         /* store w70_0 */
    and.w   \t1, \x3, \t1                   /* w80_p11 = w6_1 & w56_1 */
    eor.w   \t4, \t4, \t1                   /* w80_s11 = w80_s10 ^ w80_p11 */
    ldr.w   \t1, [sp, #\random + 104]       /* load w83_1 */
    ldr.w   \t2, [sp, #\spill + 28]         /* load w53_1 */
    str.w   \t4, [sp, #\spill + 28]         /* store w80_s11 */
    and.w   \t4, \t2, \x1                   /* w76_p01 = w53_1 & x5_0 */
    eor.w   \t4, \t4, \x2                   /* w76_s01 = w76_p01 ^ w76_1 */
    and.w   \x1, \x1, \t0                   /* w76_p00 = x5_0 & w53_0 */
    eor.w   \x0, \x0, \t1                   /* w85_1 = w84_1 ^ w83_1 */
    eor.w   \x4, \x4, \x2                   /* w77_1 = w68_1 ^ w76_1 */
    eor.w   \t4, \x1, \t4                   /* w76_s00 = w76_p00 ^ w76_s01 */
    and.w   \x2, \t0, \x7                   /* w76_p10 = w53_0 & x5_1 */
    eor.w   \t4, \x2, \t4                   /* w76_s10 = w76_p10 ^ w76_s00 */
    and.w   \x7, \x7, \t2                   /* w76_p11 = x5_1 & w53_1 */
    eor.w   \x7, \t4, \x7                   /* w76_s11 = w76_s10 ^ w76_p11 */
    eor.w   \x2, \x7, \x5                   /* w77_0 = w76_s11 ^ w68_0 */
    ldr.w   \x5, [sp, #\random + 68]        /* load w62_1 */
    ldr.w   \x7, [sp, #\spill + 4]          /* load x7_0 */
    ldr.w   \t4, [sp, #\random + 108]       /* load w87_1 */
    ldr.w   \x1, [sp, #\mask + 28]          /* load x7_1 */
    str.w   \x0, [sp, #\mask + 4]           /* store w85_1 */
    eor.w   \x0, \x1, \x3                   /* w82_1 = x7_1 ^ w6_1 */
    and.w   \x3, \x0, \t0                   /* w83_p01 = w82_1 & w53_0 */
    eor.w   \x3, \x3, \t1                   /* w83_s01 = w83_p01 ^ w83_1 */
    eor.w   \x6, \x7, \x6                   /* w82_0 = x7_0 ^ w6_0 */
    and.w   \t0, \x6, \t0                   /* w83_p00 = w82_0 & w53_0 */
    eor.w   \x3, \t0, \x3                   /* w83_s00 = w83_p00 ^ w83_s01 */
    eor.w   \t0, \t4, \t1                   /* w88_1 = w87_1 ^ w83_1 */
    and.w   \x0, \x0, \t2                   /* w83_p11 = w82_1 & w53_1 */
    eor.w   \t1, \t0, \x4                   /* w89_1 = w88_1 ^ w77_1 */
    str.w   \t1, [sp, #\spill + 4]          /* store w89_1 */
    eor.w   \t1, \t0, \t5                   /* w90_1 = w88_1 ^ w86_1 */
    and.w   \t2, \x6, \t2                   /* w83_p10 = w82_0 & w53_1 */
    eor.w   \x4, \x3, \t2                   /* w83_s10 = w83_s00 ^ w83_p10 */
    eor.w   \t2, \x0, \x4                   /* w83_s11 = w83_p11 ^ w83_s10 */
    ldr.w   \t0, [sp, #\spill + 64]         /* load w58_1 */
    ldr.w   \x3, [sp, #\mask + 0]           /* load x0_1 */
    ldr.w   \x4, [sp, #\spill + 48]         /* load w58_0 */
    ldr.w   \x6, [sp, #\spill + 72]         /* load x0_0 */
    ldr.w   \x0, [sp, #\random + 48]        /* load w52_1 */
    str.w   \t1, [sp, #\mask + 0]           /* store w90_1 */
    eor.w   \t3, \t3, \x0                   /* w92_1 = w81_1 ^ w52_1 */
    and.w   \x0, \x3, \x4                   /* w87_p01 = x0_1 & w58_0 */
    eor.w   \x0, \t4, \x0                   /* w87_s01 = w87_1 ^ w87_p01 */
    eor.w   \t3, \t3, \t1                   /* w94_1 = w92_1 ^ w90_1 */
    and.w   \x3, \x3, \t0                   /* w87_p11 = x0_1 & w58_1 */
    eor.w   \x5, \x5, \t3                   /* w103_1 = w62_1 ^ w94_1 */
    and.w   \t4, \x4, \x6                   /* w87_p00 = w58_0 & x0_0 */
    eor.w   \t4, \x0, \t4                   /* w87_s00 = w87_s01 ^ w87_p00 */
    and.w   \t1, \t0, \x6                   /* w87_p10 = w58_1 & x0_0 */
    eor.w   \t4, \t1, \t4                   /* w87_s10 = w87_p10 ^ w87_s00 */
    eor.w   \x3, \t4, \x3                   /* w87_s11 = w87_s10 ^ w87_p11 */
    ldr.w   \t1, [sp, #\spill + 12]         /* load w3_0 */
    ldr.w   \x0, [sp, #\random + 112]       /* load w91_1 */
    ldr.w   \t4, [sp, #\random + 116]       /* load w96_1 */
    ldr.w   \x6, [sp, #\spill + 40]         /* load w3_1 */
    str.w   \x5, [sp, #\mask + 20]          /* store w103_1 */
    eor.w   \t5, \t5, \x0                   /* w93_1 = w86_1 ^ w91_1 */
    and.w   \x5, \x4, \x6                   /* w91_p01 = w58_0 & w3_1 */
    eor.w   \x5, \x0, \x5                   /* w91_s01 = w91_1 ^ w91_p01 */
    and.w   \x0, \t1, \x4                   /* w91_p00 = w3_0 & w58_0 */
    eor.w   \x5, \x5, \x0                   /* w91_s00 = w91_s01 ^ w91_p00 */
    eor.w   \x0, \t2, \x3                   /* w88_0 = w83_s11 ^ w87_s11 */
    and.w   \x3, \t0, \t1                   /* w91_p10 = w58_1 & w3_0 */
    eor.w   \x3, \x5, \x3                   /* w91_s10 = w91_s00 ^ w91_p10 */
    eor.w   \t3, \t3, \t4                   /* w97_1 = w94_1 ^ w96_1 */
    eor.w   \t1, \t3, \t5                   /* w101_1 = w97_1 ^ w93_1 */
    and.w   \x6, \x6, \t0                   /* w91_p11 = w3_1 & w58_1 */
    eor.w   \x3, \x3, \x6                   /* w91_s11 = w91_s10 ^ w91_p11 */
    ldr.w   \x5, [sp, #\random + 120]       /* load w98_1 */
    ldr.w   \t5, [sp, #\spill + 44]         /* load w65_0 */
    ldr.w   \x6, [sp, #\random + 96]        /* load w79_1 */
    str.w   \t1, [sp, #\mask + 8]           /* store w101_1 */
    eor.w   \t1, \x4, \t5                   /* w95_0 = w58_0 ^ w65_0 */
    and.w   \x4, \t1, \x1                   /* w98_p01 = w95_0 & x7_1 */
    eor.w   \x4, \x5, \x4                   /* w98_s01 = w98_1 ^ w98_p01 */
    eor.w   \x5, \x5, \x6                   /* w99_1 = w98_1 ^ w79_1 */
    eor.w   \x6, \t3, \x5                   /* w100_1 = w97_1 ^ w99_1 */
    and.w   \x5, \x7, \t1                   /* w98_p00 = x7_0 & w95_0 */
    eor.w   \x5, \x4, \x5                   /* w98_s00 = w98_s01 ^ w98_p00 */
    ldr.w   \x4, [sp, #\spill + 124]        /* load w17_0 */
    ldr.w   \t3, [sp, #\spill + 52]         /* load w65_1 */
    eor.w   \t0, \t0, \t3                   /* w95_1 = w58_1 ^ w65_1 */
    and.w   \x7, \t0, \x7                   /* w98_p10 = w95_1 & x7_0 */
    eor.w   \x5, \x7, \x5                   /* w98_s10 = w98_p10 ^ w98_s00 */
    and.w   \x7, \x4, \t3                   /* w96_p01 = w17_0 & w65_1 */
    eor.w   \x7, \t4, \x7                   /* w96_s01 = w96_1 ^ w96_p01 */
    and.w   \t4, \t5, \x4                   /* w96_p00 = w65_0 & w17_0 */
    eor.w   \t4, \x7, \t4                   /* w96_s00 = w96_s01 ^ w96_p00 */
    and.w   \x1, \t0, \x1                   /* w98_p11 = w95_1 & x7_1 */
    eor.w   \x4, \x1, \x5                   /* w98_s11 = w98_p11 ^ w98_s10 */
    ldr.w   \x1, [sp, #\spill + 0]          /* load w75_1 */
    ldr.w   \x7, [sp, #\spill + 8]          /* load w79_s11 */
    ldr.w   \x5, [sp, #\spill + 108]        /* load w17_1 */
    and.w   \t3, \t3, \x5                   /* w96_p11 = w65_1 & w17_1 */
    eor.w   \x1, \x1, \x6                   /* w104_1 = w75_1 ^ w100_1 */
    eor.w   \x4, \x4, \x7                   /* w99_0 = w98_s11 ^ w79_s11 */
    and.w   \x7, \x5, \t5                   /* w96_p10 = w17_1 & w65_0 */
    eor.w   \x7, \x7, \t4                   /* w96_s10 = w96_p10 ^ w96_s00 */
    eor.w   \x7, \x7, \t3                   /* w96_s11 = w96_s10 ^ w96_p11 */
    ldr.w   \t5, [sp, #\spill + 116]        /* load w28_0 */
    ldr.w   \t3, [sp, #\spill + 20]         /* load w73_1 */
    ldr.w   \t4, [sp, #\spill + 104]        /* load w28_1 */
    ldr.w   \x5, [sp, #\random + 124]       /* load w102_1 */
    str.w   \x6, [sp, #\mask + 16]          /* store w100_1 */
    and.w   \x6, \t5, \t0                   /* w102_p01 = w28_0 & w95_1 */
    eor.w   \x6, \x5, \x6                   /* w102_s01 = w102_1 ^ w102_p01 */
    and.w   \t5, \t1, \t5                   /* w102_p00 = w95_0 & w28_0 */
    eor.w   \t5, \x6, \t5                   /* w102_s00 = w102_s01 ^ w102_p00 */
    eor.w   \t3, \t3, \x1                   /* w105_1 = w73_1 ^ w104_1 */
    and.w   \x6, \t0, \t4                   /* w102_p11 = w95_1 & w28_1 */
    eor.w   \x1, \x5, \x1                   /* w106_1 = w102_1 ^ w104_1 */
    and.w   \x5, \t4, \t1                   /* w102_p10 = w28_1 & w95_0 */
    eor.w   \t5, \x5, \t5                   /* w102_s10 = w102_p10 ^ w102_s00 */
    ldr.w   \t0, [sp, #\spill + 80]         /* load w52_s11 */
    ldr.w   \t1, [sp, #\spill + 28]         /* load w80_s11 */
    ldr.w   \x5, [sp, #\spill + 24]         /* load w70_0 */
    ldr.w   \t4, [sp, #\spill + 60]         /* load w81_0 */
    str.w   \x1, [sp, #\mask + 12]          /* store w106_1 */
    eor.w   \t1, \t4, \t1                   /* w84_0 = w81_0 ^ w80_s11 */
    eor.w   \x1, \t1, \t2                   /* w85_0 = w84_0 ^ w83_s11 */
    eor.w   \x5, \t1, \x5                   /* w86_0 = w84_0 ^ w70_0 */
    eor.w   \t1, \t5, \x6                   /* w102_s11 = w102_s10 ^ w102_p11 */
    eor.w   \t4, \t0, \t4                   /* w92_0 = w52_s11 ^ w81_0 */
    eor.w   \t5, \x0, \x2                   /* w89_0 = w88_0 ^ w77_0 */
    ldr.w   \x2, [sp, #\spill + 4]          /* load w89_1 */
    ldr.w   \t0, [sp, #\spill + 84]         /* load w62_s11 */
    str.w   \t3, [sp, #\mask + 28]          /* store w105_1 */
    eor.w   \x0, \x5, \x0                   /* w90_0 = w86_0 ^ w88_0 */
    eor.w   \x2, \t3, \x2                   /* w107_1 = w105_1 ^ w89_1 */
    eor.w   \t2, \x0, \t4                   /* w94_0 = w90_0 ^ w92_0 */
    eor.w   \x7, \t2, \x7                   /* w97_0 = w94_0 ^ w96_s11 */
    eor.w   \x4, \x7, \x4                   /* w100_0 = w97_0 ^ w99_0 */
    ldr.w   \t3, [sp, #\spill + 32]         /* load w75_0 */
    ldr.w   \x6, [sp, #\spill + 16]         /* load w73_0 */
    str.w   \x2, [sp, #\mask + 24]          /* store w107_1 */
    eor.w   \x3, \x3, \x5                   /* w93_0 = w91_s11 ^ w86_0 */
    eor.w   \x2, \x3, \x7                   /* w101_0 = w93_0 ^ w97_0 */
    eor.w   \x3, \t3, \x4                   /* w104_0 = w75_0 ^ w100_0 */
    eor.w   \x7, \x3, \x6                   /* w105_0 = w104_0 ^ w73_0 */
    eor.w   \x3, \t1, \x3                   /* w106_0 = w102_s11 ^ w104_0 */
    eor.w   \x6, \t5, \x7                   /* w107_0 = w89_0 ^ w105_0 */
    eor.w   \x5, \t0, \t2                   /* w103_0 = w62_s11 ^ w94_0 */
.endm
