/* MASKED_SBOX: state = S(state) ^ 0x63 by Trichina gates, from 32 random words. t5 must be public.
 * Derived from the 103-gate circuit of the NIST Circuit Complexity team.
 * Generated from masked_sbox.slp by `allaes schedule masked_sbox.toml`. Do not edit.
 * 598 instructions: 435 gates, 3 copies, 114 loads, 46 stores; 609 cycles.
 * in:  x0 [sp, #\mask + 0] x1 [sp, #\mask + 4] x2 [sp, #\mask + 8] x3 [sp, #\mask + 12] x4 [sp, #\mask + 16] x5 [sp,
 * #\mask + 20] x6 [sp, #\mask + 24] x7 [sp, #\mask + 28] [sp, #\random + 0] [sp, #\random + 4] [sp, #\random + 8] [sp,
 * #\random + 12] [sp, #\random + 16] [sp, #\random + 20] [sp, #\random + 24] [sp, #\random + 28] [sp, #\random + 32]
 * [sp, #\random + 36] [sp, #\random + 40] [sp, #\random + 44] [sp, #\random + 48] [sp, #\random + 52] [sp, #\random +
 * 56] [sp, #\random + 60] [sp, #\random + 64] [sp, #\random + 68] [sp, #\random + 72] [sp, #\random + 76] [sp,
 * #\random + 80] [sp, #\random + 84] [sp, #\random + 88] [sp, #\random + 92] [sp, #\random + 96] [sp, #\random + 100]
 * [sp, #\random + 104] [sp, #\random + 108] [sp, #\random + 112] [sp, #\random + 116] [sp, #\random + 120] [sp,
 * #\random + 124] [sp, #\random + 128]
 * out: x0 [sp, #\mask + 0] x1 [sp, #\mask + 4] x2 [sp, #\mask + 8] x3 [sp, #\mask + 12] x4 [sp, #\mask + 16] x5 [sp,
 * #\mask + 20] x6 [sp, #\mask + 24] x7 [sp, #\mask + 28]
 * Destroys its other registers, and MASKED_SBOX_SPILL bytes of stack from sp + spill. */
.equ MASKED_SBOX_SPILL, 80
.macro MASKED_SBOX x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, t5, mask, random, blank, spill=0
    str.w   sp, [sp, #\spill + 0]           /* filler */
    str.w   \x7, [sp, #\spill + 0]          /* store x7_0 */
    eor.w   \t5, \t5, \t5, ror #1           /* filler */
    eor.w   \t5, \x6, \x2                   /* w3_0 = x6_0 ^ x2_0 */
    mov.w   \t2, #0                         /* filler */
    eor.w   \t2, \x0, \t5                   /* w7_0 = x0_0 ^ w3_0 */
    mov.w   \t1, #0                         /* filler */
    eor.w   \t1, \x3, \t2                   /* w10_0 = x3_0 ^ w7_0 */
    eor.w   \x4, \x7, \x4                   /* w2_0 = x7_0 ^ x4_0 */
    eor.w   \x3, \x3, \x1                   /* w1_0 = x3_0 ^ x1_0 */
    mov.w   \t0, #0                         /* filler */
    eor.w   \t0, \x3, \x4                   /* w4_0 = w1_0 ^ w2_0 */
    eor.w   \x6, \x6, \t0                   /* w5_0 = x6_0 ^ w4_0 */
    eor.w   \x5, \x6, \x5                   /* w9_0 = w5_0 ^ x5_0 */
    eor.w   \x7, \x4, \x5                   /* w12_0 = w2_0 ^ w9_0 */
    str.w   \x7, [sp, #\spill + 4]          /* store w12_0 */
    eor.w   \x2, \t1, \x7                   /* w13_0 = w10_0 ^ w12_0 */
    str.w   \t1, [sp, #\spill + 8]          /* store w10_0 */
    ldr.w   \x7, [sp, #\blank]              /* filler */
    ldr.w   \x7, [sp, #\mask + 0]           /* load x0_1 */
    ldr.w   \t1, [sp, #\mask + 16]          /* load x4_1 */
    ldr.w   \t3, [sp, #\blank]              /* filler */
    ldr.w   \t3, [sp, #\mask + 24]          /* load x6_1 */
    ldr.w   \x1, [sp, #\mask + 12]          /* load x3_1 */
    ldr.w   \t4, [sp, #\blank]              /* filler */
    ldr.w   \t4, [sp, #\mask + 4]           /* load x1_1 */
    str.w   \t0, [sp, #\spill + 12]         /* store w4_0 */
    eor.w   \t5, \t5, \x3                   /* w6_0 = w3_0 ^ w1_0 */
    ldr.w   \x3, [sp, #\mask + 8]           /* load x2_1 */
    str.w   \x0, [sp, #\spill + 16]         /* store x0_0 */
    eor.w   \x3, \x3, \t3                   /* w3_1 = x2_1 ^ x6_1 */
    eor.w   \x0, \x4, \t2                   /* w8_0 = w2_0 ^ w7_0 */
    eor.w   \t4, \x1, \t4                   /* w1_1 = x3_1 ^ x1_1 */
    eor.w   \x4, \x7, \x3                   /* w7_1 = x0_1 ^ w3_1 */
    eor.w   \x7, \x1, \x4                   /* w10_1 = x3_1 ^ w7_1 */
    eor.w   \x3, \t4, \x3                   /* w6_1 = w1_1 ^ w3_1 */
    str.w   \x0, [sp, #\spill + 20]         /* store w8_0 */
    eor.w   \x1, \t0, \x5                   /* w24_0 = w4_0 ^ w9_0 */
    ldr.w   \t0, [sp, #\mask + 20]          /* load x5_1 */
    ldr.w   \t2, [sp, #\mask + 28]          /* load x7_1 */
    ldr.w   \x0, [sp, #\random + 4]         /* load w16_1 */
    str.w   \x7, [sp, #\spill + 24]         /* store w10_1 */
    eor.w   \t2, \t1, \t2                   /* w2_1 = x4_1 ^ x7_1 */
    eor.w   \t4, \t2, \t4                   /* w4_1 = w2_1 ^ w1_1 */
    eor.w   \x4, \t2, \x4                   /* w8_1 = w2_1 ^ w7_1 */
    eor.w   \t3, \t3, \t4                   /* w5_1 = x6_1 ^ w4_1 */
    eor.w   \t0, \t0, \t3                   /* w9_1 = x5_1 ^ w5_1 */
    eor.w   \t1, \t0, \t2                   /* w12_1 = w9_1 ^ w2_1 */
    eor.w   \x7, \x7, \t1                   /* w13_1 = w10_1 ^ w12_1 */
    str.w   \t3, [sp, #\spill + 28]         /* store w5_1 */
    eor.w   \t3, \t3, \x7                   /* w15_1 = w5_1 ^ w13_1 */
    and.w   \t2, \x3, \t3                   /* w16_p11 = w6_1 & w15_1 */
    str.w   \t1, [sp, #\spill + 32]         /* store w12_1 */
    eor.w   \t1, \x5, \t5                   /* w11_0 = w9_0 ^ w6_0 */
    and.w   \t3, \t5, \t3                   /* w16_p01 = w6_0 & w15_1 */
    eor.w   \t3, \t3, \x0                   /* w16_s01 = w16_p01 ^ w16_1 */
    eor.w   \x0, \x6, \x2                   /* w15_0 = w5_0 ^ w13_0 */
    bic.w   \t5, \t5, \x0                   /* w16_p00 = w6_0 & ~w15_0 */
    eor.w   \t5, \t5, \t3                   /* w16_s00 = w16_p00 ^ w16_s01 */
    and.w   \t3, \x7, \t1                   /* w14_p01 = w13_1 & w11_0 */
    bic.w   \x0, \x3, \x0                   /* w16_p10 = w6_1 & ~w15_0 */
    eor.w   \x3, \x3, \t0                   /* w11_1 = w6_1 ^ w9_1 */
    eor.w   \t5, \x0, \t5                   /* w16_s10 = w16_p10 ^ w16_s00 */
    ldr.w   \x0, [sp, #\random + 0]         /* load w14_1 */
    str.w   \t4, [sp, #\spill + 36]         /* store w4_1 */
    eor.w   \t3, \t3, \x0                   /* w14_s01 = w14_p01 ^ w14_1 */
    bic.w   \t1, \t1, \x2                   /* w14_p00 = w11_0 & ~w13_0 */
    eor.w   \t1, \t3, \t1                   /* w14_s00 = w14_s01 ^ w14_p00 */
    bic.w   \x2, \x3, \x2                   /* w14_p10 = w11_1 & ~w13_0 */
    eor.w   \t4, \t0, \t4                   /* w24_1 = w9_1 ^ w4_1 */
    and.w   \x7, \x7, \x3                   /* w14_p11 = w13_1 & w11_1 */
    ldr.w   \t3, [sp, #\random + 8]         /* load w17_1 */
    ldr.w   \x3, [sp, #\spill + 28]         /* load w5_1 */
    str.w   \x4, [sp, #\spill + 40]         /* store w8_1 */
    eor.w   \t1, \t1, \x2                   /* w14_s10 = w14_s00 ^ w14_p10 */
    and.w   \x2, \x5, \x3                   /* w17_p01 = w9_0 & w5_1 */
    eor.w   \x2, \x2, \t3                   /* w17_s01 = w17_p01 ^ w17_1 */
    eor.w   \x0, \x0, \t3                   /* w19_1 = w14_1 ^ w17_1 */
    bic.w   \x5, \x5, \x6                   /* w17_p00 = w9_0 & ~w5_0 */
    eor.w   \x5, \x2, \x5                   /* w17_s00 = w17_s01 ^ w17_p00 */
    bic.w   \x2, \t0, \x6                   /* w17_p10 = w9_1 & ~w5_0 */
    eor.w   \x2, \x2, \x5                   /* w17_s10 = w17_p10 ^ w17_s00 */
    eor.w   \x0, \x4, \x0                   /* w20_1 = w8_1 ^ w19_1 */
    and.w   \x5, \x3, \t0                   /* w17_p11 = w5_1 & w9_1 */
    eor.w   \t0, \x2, \x5                   /* w17_s11 = w17_s10 ^ w17_p11 */
    eor.w   \x5, \t5, \t2                   /* w16_s11 = w16_s10 ^ w16_p11 */
    eor.w   \t5, \x5, \t0                   /* w18_0 = w16_s11 ^ w17_s11 */
    eor.w   \t2, \t1, \x7                   /* w14_s11 = w14_s10 ^ w14_p11 */
    eor.w   \x5, \t2, \t0                   /* w19_0 = w14_s11 ^ w17_s11 */
    ldr.w   \t0, [sp, #\spill + 32]         /* load w12_1 */
    ldr.w   \t1, [sp, #\random + 4]         /* load w16_1 */
    ldr.w   \x7, [sp, #\spill + 0]          /* load x7_0 */
    ldr.w   \x2, [sp, #\random + 12]        /* load w25_1 */
    ldr.w   \t2, [sp, #\mask + 28]          /* load x7_1 */
    str.w   \x6, [sp, #\spill + 44]         /* store w5_0 */
    eor.w   \x7, \x7, \x6                   /* w22_0 = x7_0 ^ w5_0 */
    and.w   \x6, \x7, \t4                   /* w25_p01 = w22_0 & w24_1 */
    eor.w   \x6, \x2, \x6                   /* w25_s01 = w25_1 ^ w25_p01 */
    eor.w   \x2, \t2, \x0                   /* w21_1 = x7_1 ^ w20_1 */
    bic.w   \x0, \x7, \x1                   /* w25_p00 = w22_0 & ~w24_0 */
    eor.w   \x0, \x0, \x6                   /* w25_s00 = w25_p00 ^ w25_s01 */
    eor.w   \x6, \t2, \x3                   /* w22_1 = x7_1 ^ w5_1 */
    eor.w   \x3, \x6, \t0                   /* w23_1 = w22_1 ^ w12_1 */
    bic.w   \t2, \x6, \x1                   /* w25_p10 = w22_1 & ~w24_0 */
    eor.w   \x0, \x0, \t2                   /* w25_s10 = w25_s00 ^ w25_p10 */
    and.w   \x6, \t4, \x6                   /* w25_p11 = w24_1 & w22_1 */
    eor.w   \x0, \x6, \x0                   /* w25_s11 = w25_p11 ^ w25_s10 */
    eor.w   \t2, \t1, \t3                   /* w18_1 = w16_1 ^ w17_1 */
    ldr.w   \t1, [sp, #\random + 16]        /* load w26_1 */
    ldr.w   \t3, [sp, #\spill + 4]          /* load w12_0 */
    ldr.w   \x6, [sp, #\spill + 20]         /* load w8_0 */
    eor.w   \x7, \t3, \x7                   /* w23_0 = w12_0 ^ w22_0 */
    eor.w   \x1, \x1, \x6                   /* w27_0 = w24_0 ^ w8_0 */
    bic.w   \t3, \x3, \x6                   /* w26_p01 = w23_1 & ~w8_0 */
    eor.w   \t3, \t3, \t1                   /* w26_s01 = w26_p01 ^ w26_1 */
    eor.w   \x5, \x6, \x5                   /* w20_0 = w8_0 ^ w19_0 */
    orr.w   \x6, \x6, \x7                   /* w26_p00 = w8_0 | w23_0 */
    eor.w   \x6, \t3, \x6                   /* w26_s00 = w26_s01 ^ w26_p00 */
    bic.w   \t3, \x4, \x7                   /* w26_p10 = w8_1 & ~w23_0 */
    eor.w   \x6, \x6, \t3                   /* w26_s10 = w26_s00 ^ w26_p10 */
    and.w   \x3, \x3, \x4                   /* w26_p11 = w23_1 & w8_1 */
    eor.w   \x3, \x3, \x6                   /* w26_s11 = w26_p11 ^ w26_s10 */
    eor.w   \x3, \x0, \x3                   /* w31_0 = w25_s11 ^ w26_s11 */
    eor.w   \t4, \t4, \x4                   /* w27_1 = w24_1 ^ w8_1 */
    and.w   \t3, \t4, \t0                   /* w28_p11 = w27_1 & w12_1 */
    ldr.w   \x7, [sp, #\spill + 0]          /* load x7_0 */
    ldr.w   \x6, [sp, #\random + 20]        /* load w28_1 */
    ldr.w   \x4, [sp, #\spill + 4]          /* load w12_0 */
    str.w   \x1, [sp, #\spill + 48]         /* store w27_0 */
    eor.w   \t5, \x3, \t5                   /* w32_0 = w31_0 ^ w18_0 */
    bic.w   \t0, \t0, \x1                   /* w28_p01 = w12_1 & ~w27_0 */
    eor.w   \x3, \x1, \x3                   /* w33_0 = w27_0 ^ w31_0 */
    eor.w   \t0, \x6, \t0                   /* w28_s01 = w28_1 ^ w28_p01 */
    eor.w   \x5, \x7, \x5                   /* w21_0 = x7_0 ^ w20_0 */
    orr.w   \x1, \x4, \x1                   /* w28_p00 = w12_0 | w27_0 */
    eor.w   \t0, \t0, \x1                   /* w28_s00 = w28_s01 ^ w28_p00 */
    bic.w   \x4, \t4, \x4                   /* w28_p10 = w27_1 & ~w12_0 */
    eor.w   \x4, \t0, \x4                   /* w28_s10 = w28_s00 ^ w28_p10 */
    eor.w   \t3, \t3, \x4                   /* w28_s11 = w28_p11 ^ w28_s10 */
    eor.w   \t0, \x5, \t3                   /* w29_0 = w21_0 ^ w28_s11 */
    eor.w   \x1, \t0, \x0                   /* w30_0 = w29_0 ^ w25_s11 */
    ldr.w   \t3, [sp, #\mask + 0]           /* load x0_1 */
    ldr.w   \t0, [sp, #\spill + 8]          /* load w10_0 */
    ldr.w   \x0, [sp, #\random + 24]        /* load w34_1 */
    ldr.w   \x4, [sp, #\random + 12]        /* load w25_1 */
    str.w   \t5, [sp, #\spill + 52]         /* store w32_0 */
    eor.w   \t5, \x2, \x6                   /* w29_1 = w21_1 ^ w28_1 */
    and.w   \x6, \t3, \t0                   /* w34_p01 = x0_1 & w10_0 */
    eor.w   \t5, \x4, \t5                   /* w30_1 = w25_1 ^ w29_1 */
    eor.w   \x2, \x2, \x0                   /* w36_1 = w21_1 ^ w34_1 */
    eor.w   \t1, \x4, \t1                   /* w31_1 = w25_1 ^ w26_1 */
    eor.w   \x4, \t1, \t4                   /* w33_1 = w31_1 ^ w27_1 */
    eor.w   \t2, \t2, \t1                   /* w32_1 = w18_1 ^ w31_1 */
    eor.w   \t1, \x4, \x0                   /* w35_1 = w33_1 ^ w34_1 */
    eor.w   \x6, \x6, \x0                   /* w34_s01 = w34_p01 ^ w34_1 */
    ldr.w   \x4, [sp, #\spill + 24]         /* load w10_1 */
    ldr.w   \x0, [sp, #\spill + 16]         /* load x0_0 */
    str.w   \t4, [sp, #\spill + 56]         /* store w27_1 */
    and.w   \t4, \t0, \x0                   /* w34_p00 = w10_0 & x0_0 */
    eor.w   \t4, \t4, \x6                   /* w34_s00 = w34_p00 ^ w34_s01 */
    and.w   \x6, \x0, \x4                   /* w34_p10 = x0_0 & w10_1 */
    eor.w   \x6, \t4, \x6                   /* w34_s10 = w34_s00 ^ w34_p10 */
    and.w   \t4, \t3, \x4                   /* w34_p11 = x0_1 & w10_1 */
    eor.w   \t3, \t4, \x6                   /* w34_s11 = w34_p11 ^ w34_s10 */
    eor.w   \x6, \t3, \x5                   /* w36_0 = w34_s11 ^ w21_0 */
    eor.w   \t3, \t3, \x3                   /* w35_0 = w34_s11 ^ w33_0 */
    ldr.w   \x5, [sp, #\mask + 28]          /* load x7_1 */
    ldr.w   \t4, [sp, #\spill + 12]         /* load w4_0 */
    ldr.w   \x3, [sp, #\random + 28]        /* load w39_1 */
    str.w   \x6, [sp, #\spill + 60]         /* store w36_0 */
    and.w   \x6, \x5, \t4                   /* w39_p01 = x7_1 & w4_0 */
    eor.w   \x6, \x6, \x3                   /* w39_s01 = w39_p01 ^ w39_1 */
    eor.w   \t0, \t0, \x7                   /* w37_0 = w10_0 ^ x7_0 */
    eor.w   \x3, \x3, \t1                   /* w40_1 = w39_1 ^ w35_1 */
    eor.w   \x0, \x0, \t4                   /* w41_0 = x0_0 ^ w4_0 */
    and.w   \t4, \x7, \t4                   /* w39_p00 = x7_0 & w4_0 */
    eor.w   \t4, \t4, \x6                   /* w39_s00 = w39_p00 ^ w39_s01 */
    ldr.w   \t1, [sp, #\spill + 36]         /* load w4_1 */
    ldr.w   \x6, [sp, #\mask + 0]           /* load x0_1 */
    and.w   \x7, \x7, \t1                   /* w39_p10 = x7_0 & w4_1 */
    eor.w   \x7, \x7, \t4                   /* w39_s10 = w39_p10 ^ w39_s00 */
    and.w   \t4, \t1, \x5                   /* w39_p11 = w4_1 & x7_1 */
    eor.w   \x7, \x7, \t4                   /* w39_s11 = w39_s10 ^ w39_p11 */
    eor.w   \t4, \x7, \t3                   /* w40_0 = w39_s11 ^ w35_0 */
    eor.w   \t1, \x6, \t1                   /* w41_1 = x0_1 ^ w4_1 */
    eor.w   \x4, \x5, \x4                   /* w37_1 = x7_1 ^ w10_1 */
    and.w   \t3, \x4, \t1                   /* w42_p11 = w37_1 & w41_1 */
    ldr.w   \x7, [sp, #\random + 32]        /* load w42_1 */
    ldr.w   \x5, [sp, #\random + 36]        /* load w44_1 */
    ldr.w   \x6, [sp, #\spill + 60]         /* load w36_0 */
    str.w   \t1, [sp, #\spill + 60]         /* store w41_1 */
    eor.w   \x2, \x2, \x7                   /* w43_1 = w36_1 ^ w42_1 */
    and.w   \t1, \t1, \t0                   /* w42_p01 = w41_1 & w37_0 */
    eor.w   \t1, \t1, \x7                   /* w42_s01 = w42_p01 ^ w42_1 */
    and.w   \x7, \t0, \x0                   /* w42_p00 = w37_0 & w41_0 */
    eor.w   \x7, \x7, \t1                   /* w42_s00 = w42_p00 ^ w42_s01 */
    and.w   \t1, \x0, \x4                   /* w42_p10 = w41_0 & w37_1 */
    eor.w   \x7, \x7, \t1                   /* w42_s10 = w42_s00 ^ w42_p10 */
    eor.w   \t3, \t3, \x7                   /* w42_s11 = w42_p11 ^ w42_s10 */
    eor.w   \x6, \x6, \t3                   /* w43_0 = w36_0 ^ w42_s11 */
    and.w   \x7, \t5, \x6                   /* w44_p01 = w30_1 & w43_0 */
    eor.w   \x7, \x5, \x7                   /* w44_s01 = w44_1 ^ w44_p01 */
    and.w   \t1, \x1, \x6                   /* w44_p00 = w30_0 & w43_0 */
    eor.w   \x7, \x7, \t1                   /* w44_s00 = w44_s01 ^ w44_p00 */
    and.w   \t3, \x2, \x1                   /* w44_p10 = w43_1 & w30_0 */
    eor.w   \t3, \t3, \x7                   /* w44_s10 = w44_p10 ^ w44_s00 */
    and.w   \x7, \x2, \t5                   /* w44_p11 = w43_1 & w30_1 */
    eor.w   \x4, \x4, \t2                   /* w38_1 = w37_1 ^ w32_1 */
    eor.w   \t1, \x5, \x4                   /* w45_1 = w44_1 ^ w38_1 */
    eor.w   \t2, \x7, \t3                   /* w44_s11 = w44_p11 ^ w44_s10 */
    ldr.w   \x4, [sp, #\random + 44]        /* load w48_1 */
    ldr.w   \t3, [sp, #\random + 48]        /* load w50_1 */
    ldr.w   \x7, [sp, #\random + 40]        /* load w46_1 */
    ldr.w   \x5, [sp, #\spill + 52]         /* load w32_0 */
    eor.w   \x5, \t0, \x5                   /* w38_0 = w37_0 ^ w32_0 */
    eor.w   \x5, \t2, \x5                   /* w45_0 = w44_s11 ^ w38_0 */
    and.w   \t0, \x3, \x5                   /* w46_p01 = w40_1 & w45_0 */
    eor.w   \t0, \t0, \x7                   /* w46_s01 = w46_p01 ^ w46_1 */
    bic.w   \t2, \x5, \t4                   /* w46_p00 = w45_0 & ~w40_0 */
    eor.w   \t2, \t0, \t2                   /* w46_s00 = w46_s01 ^ w46_p00 */
    bic.w   \t0, \t1, \t4                   /* w46_p10 = w45_1 & ~w40_0 */
    eor.w   \x2, \t1, \x2                   /* w49_1 = w45_1 ^ w43_1 */
    eor.w   \t2, \t2, \t0                   /* w46_s10 = w46_s00 ^ w46_p10 */
    eor.w   \t0, \t5, \x7                   /* w47_1 = w30_1 ^ w46_1 */
    and.w   \t5, \x5, \t0                   /* w48_p01 = w45_0 & w47_1 */
    eor.w   \t5, \x4, \t5                   /* w48_s01 = w48_1 ^ w48_p01 */
    and.w   \x7, \t1, \x3                   /* w46_p11 = w45_1 & w40_1 */
    eor.w   \t2, \t2, \x7                   /* w46_s11 = w46_s10 ^ w46_p11 */
    eor.w   \t2, \t2, \x1                   /* w47_0 = w46_s11 ^ w30_0 */
    eor.w   \x6, \x5, \x6                   /* w49_0 = w45_0 ^ w43_0 */
    bic.w   \x7, \x4, \x6                   /* w50_p10 = w48_1 & ~w49_0 */
    eor.w   \x1, \x3, \t3                   /* w51_1 = w40_1 ^ w50_1 */
    and.w   \x3, \t2, \x5                   /* w48_p00 = w47_0 & w45_0 */
    eor.w   \x3, \t5, \x3                   /* w48_s00 = w48_s01 ^ w48_p00 */
    and.w   \t5, \t1, \t2                   /* w48_p10 = w45_1 & w47_0 */
    eor.w   \t5, \x3, \t5                   /* w48_s10 = w48_s00 ^ w48_p10 */
    and.w   \x3, \t0, \t1                   /* w48_p11 = w47_1 & w45_1 */
    eor.w   \t5, \x3, \t5                   /* w48_s11 = w48_p11 ^ w48_s10 */
    bic.w   \x3, \x2, \t5                   /* w50_p01 = w49_1 & ~w48_s11 */
    eor.w   \x3, \t3, \x3                   /* w50_s01 = w50_1 ^ w50_p01 */
    orr.w   \t5, \x6, \t5                   /* w50_p00 = w49_0 | w48_s11 */
    eor.w   \t5, \x3, \t5                   /* w50_s00 = w50_s01 ^ w50_p00 */
    and.w   \t3, \t0, \x1                   /* w52_p11 = w47_1 & w51_1 */
    and.w   \x4, \x2, \x4                   /* w50_p11 = w49_1 & w48_1 */
    and.w   \x3, \t2, \x1                   /* w52_p01 = w47_0 & w51_1 */
    eor.w   \x7, \t5, \x7                   /* w50_s10 = w50_s00 ^ w50_p10 */
    eor.w   \x7, \x4, \x7                   /* w50_s11 = w50_p11 ^ w50_s10 */
    eor.w   \t5, \x7, \t4                   /* w51_0 = w50_s11 ^ w40_0 */
    bic.w   \t4, \t2, \t5                   /* w52_p00 = w47_0 & ~w51_0 */
    ldr.w   \x4, [sp, #\random + 52]        /* load w52_1 */
    ldr.w   \x7, [sp, #\random + 56]        /* load w55_1 */
    str.w   \t5, [sp, #\spill + 52]         /* store w51_0 */
    eor.w   \t2, \t2, \x6                   /* w53_0 = w47_0 ^ w49_0 */
    eor.w   \x3, \x4, \x3                   /* w52_s01 = w52_1 ^ w52_p01 */
    eor.w   \t4, \t4, \x3                   /* w52_s00 = w52_p00 ^ w52_s01 */
    eor.w   \t1, \x4, \t1                   /* w54_1 = w52_1 ^ w45_1 */
    and.w   \x3, \t2, \t1                   /* w55_p01 = w53_0 & w54_1 */
    eor.w   \x3, \x3, \x7                   /* w55_s01 = w55_p01 ^ w55_1 */
    eor.w   \x4, \t0, \x2                   /* w53_1 = w47_1 ^ w49_1 */
    bic.w   \t0, \t0, \t5                   /* w52_p10 = w47_1 & ~w51_0 */
    eor.w   \t0, \t4, \t0                   /* w52_s10 = w52_s00 ^ w52_p10 */
    eor.w   \t3, \t3, \t0                   /* w52_s11 = w52_p11 ^ w52_s10 */
    eor.w   \t0, \x5, \t3                   /* w54_0 = w45_0 ^ w52_s11 */
    bic.w   \x5, \t2, \t0                   /* w55_p00 = w53_0 & ~w54_0 */
    eor.w   \x5, \x3, \x5                   /* w55_s00 = w55_s01 ^ w55_p00 */
    str.w   \t0, [sp, #\spill + 64]         /* store w54_0 */
    bic.w   \t3, \x4, \t0                   /* w55_p10 = w53_1 & ~w54_0 */
    eor.w   \t4, \t3, \x5                   /* w55_s10 = w55_p10 ^ w55_s00 */
    and.w   \x5, \x4, \t1                   /* w55_p11 = w53_1 & w54_1 */
    eor.w   \t4, \t4, \x5                   /* w55_s11 = w55_s10 ^ w55_p11 */
    eor.w   \t4, \t4, \x6                   /* w56_0 = w55_s11 ^ w49_0 */
    ldr.w   \x5, [sp, #\random + 60]        /* load w59_1 */
    ldr.w   \x6, [sp, #\spill + 36]         /* load w4_1 */
    ldr.w   \x3, [sp, #\mask + 0]           /* load x0_1 */
    ldr.w   \t3, [sp, #\spill + 12]         /* load w4_0 */
    str.w   \x4, [sp, #\spill + 12]         /* store w53_1 */
    and.w   \x4, \t1, \t3                   /* w59_p10 = w54_1 & w4_0 */
    eor.w   \x2, \x2, \x7                   /* w56_1 = w49_1 ^ w55_1 */
    and.w   \x7, \t3, \t0                   /* w59_p00 = w4_0 & w54_0 */
    eor.w   \t3, \t4, \t0                   /* w57_0 = w56_0 ^ w54_0 */
    and.w   \t0, \t0, \x6                   /* w59_p01 = w54_0 & w4_1 */
    eor.w   \t0, \x5, \t0                   /* w59_s01 = w59_1 ^ w59_p01 */
    eor.w   \t0, \x7, \t0                   /* w59_s00 = w59_p00 ^ w59_s01 */
    eor.w   \x4, \t0, \x4                   /* w59_s10 = w59_s00 ^ w59_p10 */
    eor.w   \t5, \t4, \t5                   /* w58_0 = w56_0 ^ w51_0 */
    and.w   \x6, \x6, \t1                   /* w59_p11 = w4_1 & w54_1 */
    eor.w   \x7, \x6, \x4                   /* w59_s11 = w59_p11 ^ w59_s10 */
    ldr.w   \x6, [sp, #\random + 64]        /* load w60_1 */
    ldr.w   \t0, [sp, #\spill + 16]         /* load x0_0 */
    str.w   \x1, [sp, #\spill + 16]         /* store w51_1 */
    and.w   \x4, \t4, \x3                   /* w60_p01 = w56_0 & x0_1 */
    eor.w   \x4, \x6, \x4                   /* w60_s01 = w60_1 ^ w60_p01 */
    and.w   \t4, \t0, \t4                   /* w60_p00 = x0_0 & w56_0 */
    eor.w   \t4, \t4, \x4                   /* w60_s00 = w60_p00 ^ w60_s01 */
    and.w   \x4, \t0, \x2                   /* w60_p10 = x0_0 & w56_1 */
    eor.w   \t4, \x4, \t4                   /* w60_s10 = w60_p10 ^ w60_s00 */
    eor.w   \x5, \x6, \x5                   /* w63_1 = w60_1 ^ w59_1 */
    and.w   \x3, \x2, \x3                   /* w60_p11 = w56_1 & x0_1 */
    eor.w   \x4, \t4, \x3                   /* w60_s11 = w60_s10 ^ w60_p11 */
    eor.w   \x1, \x1, \x2                   /* w58_1 = w51_1 ^ w56_1 */
    ldr.w   \t4, [sp, #\random + 68]        /* load w61_1 */
    ldr.w   \x3, [sp, #\spill + 60]         /* load w41_1 */
    str.w   \t1, [sp, #\spill + 36]         /* store w54_1 */
    eor.w   \x2, \t1, \x2                   /* w57_1 = w54_1 ^ w56_1 */
    and.w   \t1, \x0, \x2                   /* w61_p01 = w41_0 & w57_1 */
    eor.w   \x6, \x6, \t4                   /* w62_1 = w60_1 ^ w61_1 */
    eor.w   \x7, \x7, \x4                   /* w63_0 = w59_s11 ^ w60_s11 */
    eor.w   \t1, \t1, \t4                   /* w61_s01 = w61_p01 ^ w61_1 */
    and.w   \t4, \x0, \t3                   /* w61_p00 = w41_0 & w57_0 */
    eor.w   \t1, \t1, \t4                   /* w61_s00 = w61_s01 ^ w61_p00 */
    and.w   \t3, \x3, \t3                   /* w61_p10 = w41_1 & w57_0 */
    eor.w   \t1, \t3, \t1                   /* w61_s10 = w61_p10 ^ w61_s00 */
    and.w   \x2, \x3, \x2                   /* w61_p11 = w41_1 & w57_1 */
    eor.w   \t1, \t1, \x2                   /* w61_s11 = w61_s10 ^ w61_p11 */
    eor.w   \x2, \x4, \t1                   /* w62_0 = w60_s11 ^ w61_s11 */
    ldr.w   \t4, [sp, #\spill + 20]         /* load w8_0 */
    ldr.w   \t1, [sp, #\random + 72]        /* load w67_1 */
    ldr.w   \x4, [sp, #\random + 80]        /* load w71_1 */
    ldr.w   \t3, [sp, #\spill + 48]         /* load w27_0 */
    str.w   \x6, [sp, #\spill + 60]         /* store w62_1 */
    eor.w   \t3, \t3, \t0                   /* w64_0 = w27_0 ^ x0_0 */
    and.w   \t0, \t3, \t5                   /* w67_p00 = w64_0 & w58_0 */
    eor.w   \t4, \t4, \x0                   /* w65_0 = w8_0 ^ w41_0 */
    eor.w   \x6, \t1, \x6                   /* w69_1 = w67_1 ^ w62_1 */
    and.w   \x0, \t3, \x1                   /* w67_p01 = w64_0 & w58_1 */
    eor.w   \t1, \x0, \t1                   /* w67_s01 = w67_p01 ^ w67_1 */
    eor.w   \x0, \x4, \x5                   /* w72_1 = w71_1 ^ w63_1 */
    eor.w   \x0, \x6, \x0                   /* w74_1 = w69_1 ^ w72_1 */
    eor.w   \t1, \t0, \t1                   /* w67_s00 = w67_p00 ^ w67_s01 */
    ldr.w   \t0, [sp, #\spill + 40]         /* load w8_1 */
    str.w   \x0, [sp, #\spill + 68]         /* store w74_1 */
    eor.w   \x0, \t4, \t3                   /* w66_0 = w65_0 ^ w64_0 */
    eor.w   \t3, \t2, \t5                   /* w70_0 = w53_0 ^ w58_0 */
    eor.w   \t0, \t0, \x3                   /* w65_1 = w8_1 ^ w41_1 */
    and.w   \x3, \t3, \t0                   /* w71_p01 = w70_0 & w65_1 */
    eor.w   \x3, \x3, \x4                   /* w71_s01 = w71_p01 ^ w71_1 */
    and.w   \x4, \t3, \t4                   /* w71_p00 = w70_0 & w65_0 */
    eor.w   \x3, \x4, \x3                   /* w71_s00 = w71_p00 ^ w71_s01 */
    ldr.w   \x4, [sp, #\random + 76]        /* load w68_1 */
    str.w   \t3, [sp, #\spill + 72]         /* store w70_0 */
    eor.w   \t3, \x6, \x4                   /* w73_1 = w69_1 ^ w68_1 */
    str.w   \t3, [sp, #\spill + 76]         /* store w73_1 */
    ldr.w   \t3, [sp, #\mask + 0]           /* load x0_1 */
    ldr.w   \x6, [sp, #\spill + 56]         /* load w27_1 */
    eor.w   \t3, \x6, \t3                   /* w64_1 = w27_1 ^ x0_1 */
    and.w   \t5, \t5, \t3                   /* w67_p10 = w58_0 & w64_1 */
    eor.w   \t5, \t1, \t5                   /* w67_s10 = w67_s00 ^ w67_p10 */
    eor.w   \t1, \t3, \t0                   /* w66_1 = w64_1 ^ w65_1 */
    and.w   \t3, \t3, \x1                   /* w67_p11 = w64_1 & w58_1 */
    eor.w   \t3, \t3, \t5                   /* w67_s11 = w67_p11 ^ w67_s10 */
    ldr.w   \t5, [sp, #\spill + 12]         /* load w53_1 */
    eor.w   \x1, \x1, \t5                   /* w70_1 = w58_1 ^ w53_1 */
    and.w   \t4, \x1, \t4                   /* w71_p10 = w70_1 & w65_0 */
    eor.w   \t4, \x3, \t4                   /* w71_s10 = w71_s00 ^ w71_p10 */
    and.w   \x3, \t5, \t1                   /* w68_p11 = w53_1 & w66_1 */
    and.w   \t0, \x1, \t0                   /* w71_p11 = w70_1 & w65_1 */
    eor.w   \t4, \t0, \t4                   /* w71_s11 = w71_p11 ^ w71_s10 */
    and.w   \t1, \t2, \t1                   /* w68_p01 = w53_0 & w66_1 */
    eor.w   \t1, \t1, \x4                   /* w68_s01 = w68_p01 ^ w68_1 */
    and.w   \x4, \t2, \x0                   /* w68_p00 = w53_0 & w66_0 */
    eor.w   \t0, \t1, \x4                   /* w68_s00 = w68_s01 ^ w68_p00 */
    and.w   \t1, \t5, \x0                   /* w68_p10 = w53_1 & w66_0 */
    eor.w   \x4, \t1, \t0                   /* w68_s10 = w68_p10 ^ w68_s00 */
    eor.w   \t3, \t3, \x2                   /* w69_0 = w67_s11 ^ w62_0 */
    eor.w   \t1, \x7, \t4                   /* w72_0 = w63_0 ^ w71_s11 */
    eor.w   \x0, \t3, \t1                   /* w74_0 = w69_0 ^ w72_0 */
    str.w   \x0, [sp, #\spill + 12]         /* store w74_0 */
    eor.w   \x3, \x4, \x3                   /* w68_s11 = w68_s10 ^ w68_p11 */
    eor.w   \x0, \x3, \t3                   /* w73_0 = w68_s11 ^ w69_0 */
    ldr.w   \t4, [sp, #\random + 88]        /* load w80_1 */
    ldr.w   \t3, [sp, #\spill + 48]         /* load w27_0 */
    ldr.w   \x3, [sp, #\spill + 52]         /* load w51_0 */
    ldr.w   \t0, [sp, #\random + 84]        /* load w75_1 */
    ldr.w   \x4, [sp, #\spill + 60]         /* load w62_1 */
    ldr.w   \t1, [sp, #\spill + 16]         /* load w51_1 */
    str.w   \x1, [sp, #\spill + 48]         /* store w70_1 */
    eor.w   \x1, \x4, \t0                   /* w77_1 = w62_1 ^ w75_1 */
    eor.w   \x4, \x1, \t4                   /* w81_1 = w77_1 ^ w80_1 */
    eor.w   \x5, \x5, \x4                   /* w84_1 = w63_1 ^ w81_1 */
    and.w   \x4, \x3, \x6                   /* w75_p01 = w51_0 & w27_1 */
    eor.w   \x4, \x4, \t0                   /* w75_s01 = w75_p01 ^ w75_1 */
    and.w   \t0, \x3, \t3                   /* w75_p00 = w51_0 & w27_0 */
    eor.w   \t0, \x4, \t0                   /* w75_s00 = w75_s01 ^ w75_p00 */
    and.w   \x4, \t1, \t3                   /* w75_p10 = w51_1 & w27_0 */
    eor.w   \x4, \x4, \t0                   /* w75_s10 = w75_p10 ^ w75_s00 */
    and.w   \t0, \t1, \x6                   /* w75_p11 = w51_1 & w27_1 */
    eor.w   \t0, \x4, \t0                   /* w75_s11 = w75_s10 ^ w75_p11 */
    eor.w   \x2, \t0, \x2                   /* w77_0 = w75_s11 ^ w62_0 */
    ldr.w   \t0, [sp, #\spill + 36]         /* load w54_1 */
    ldr.w   \x4, [sp, #\random + 92]        /* load w82_1 */
    str.w   \x0, [sp, #\spill + 56]         /* store w73_0 */
    eor.w   \x0, \x4, \x1                   /* w83_1 = w82_1 ^ w77_1 */
    str.w   \x0, [sp, #\spill + 60]         /* store w83_1 */
    ldr.w   \x0, [sp, #\spill + 20]         /* load w8_0 */
    ldr.w   \x1, [sp, #\spill + 64]         /* load w54_0 */
    str.w   \x5, [sp, #\spill + 20]         /* store w84_1 */
    eor.w   \x5, \t5, \t0                   /* w78_1 = w53_1 ^ w54_1 */
    eor.w   \t0, \x5, \t1                   /* w79_1 = w78_1 ^ w51_1 */
    and.w   \t1, \x0, \t0                   /* w80_p01 = w8_0 & w79_1 */
    eor.w   \t4, \t1, \t4                   /* w80_s01 = w80_p01 ^ w80_1 */
    eor.w   \t1, \t3, \x0                   /* w76_0 = w27_0 ^ w8_0 */
    and.w   \t3, \t1, \x5                   /* w82_p01 = w76_0 & w78_1 */
    eor.w   \x4, \x4, \t3                   /* w82_s01 = w82_1 ^ w82_p01 */
    eor.w   \x1, \x1, \t2                   /* w78_0 = w54_0 ^ w53_0 */
    eor.w   \x3, \x3, \x1                   /* w79_0 = w51_0 ^ w78_0 */
    and.w   \x0, \x3, \x0                   /* w80_p00 = w79_0 & w8_0 */
    eor.w   \x0, \x0, \t4                   /* w80_s00 = w80_p00 ^ w80_s01 */
    ldr.w   \t4, [sp, #\spill + 40]         /* load w8_1 */
    and.w   \t3, \x3, \t4                   /* w80_p10 = w79_0 & w8_1 */
    eor.w   \x0, \x0, \t3                   /* w80_s10 = w80_s00 ^ w80_p10 */
    and.w   \t3, \x1, \t1                   /* w82_p00 = w78_0 & w76_0 */
    eor.w   \t3, \x4, \t3                   /* w82_s00 = w82_s01 ^ w82_p00 */
    eor.w   \x6, \x6, \t4                   /* w76_1 = w27_1 ^ w8_1 */
    and.w   \x4, \x1, \x6                   /* w82_p10 = w78_0 & w76_1 */
    eor.w   \t3, \t3, \x4                   /* w82_s10 = w82_s00 ^ w82_p10 */
    and.w   \x6, \x5, \x6                   /* w82_p11 = w78_1 & w76_1 */
    eor.w   \x4, \t3, \x6                   /* w82_s11 = w82_s10 ^ w82_p11 */
    eor.w   \x4, \x2, \x4                   /* w83_0 = w77_0 ^ w82_s11 */
    str.w   \x4, [sp, #\spill + 40]         /* store w83_0 */
    and.w   \x6, \t0, \t4                   /* w80_p11 = w79_1 & w8_1 */
    eor.w   \x4, \x0, \x6                   /* w80_s11 = w80_s10 ^ w80_p11 */
    eor.w   \x2, \x4, \x2                   /* w81_0 = w80_s11 ^ w77_0 */
    eor.w   \t4, \x7, \x2                   /* w84_0 = w63_0 ^ w81_0 */
    ldr.w   \x7, [sp, #\spill + 44]         /* load w5_0 */
    ldr.w   \t3, [sp, #\spill + 0]          /* load x7_0 */
    ldr.w   \x4, [sp, #\random + 96]        /* load w85_1 */
    ldr.w   \t1, [sp, #\spill + 28]         /* load w5_1 */
    ldr.w   \x2, [sp, #\random + 100]       /* load w88_1 */
    ldr.w   \x6, [sp, #\mask + 28]          /* load x7_1 */
    str.w   \t4, [sp, #\spill + 0]          /* store w84_0 */
    and.w   \x0, \x7, \t5                   /* w85_p01 = w5_0 & w53_1 */
    eor.w   \x0, \x4, \x0                   /* w85_s01 = w85_1 ^ w85_p01 */
    and.w   \t4, \t2, \x7                   /* w85_p00 = w53_0 & w5_0 */
    eor.w   \t4, \t4, \x0                   /* w85_s00 = w85_p00 ^ w85_s01 */
    and.w   \x0, \t2, \t1                   /* w85_p10 = w53_0 & w5_1 */
    eor.w   \t2, \t4, \x0                   /* w85_s10 = w85_s00 ^ w85_p10 */
    eor.w   \x6, \x6, \t1                   /* w86_1 = x7_1 ^ w5_1 */
    and.w   \x0, \x6, \x1                   /* w88_p01 = w86_1 & w78_0 */
    eor.w   \x0, \x0, \x2                   /* w88_s01 = w88_p01 ^ w88_1 */
    eor.w   \x7, \x7, \t3                   /* w86_0 = w5_0 ^ x7_0 */
    and.w   \t4, \x7, \x1                   /* w88_p00 = w86_0 & w78_0 */
    eor.w   \x1, \x0, \t4                   /* w88_s00 = w88_s01 ^ w88_p00 */
    and.w   \x0, \x5, \x7                   /* w88_p10 = w78_1 & w86_0 */
    and.w   \t1, \t5, \t1                   /* w85_p11 = w53_1 & w5_1 */
    eor.w   \x0, \x1, \x0                   /* w88_s10 = w88_s00 ^ w88_p10 */
    and.w   \x5, \x6, \x5                   /* w88_p11 = w86_1 & w78_1 */
    eor.w   \t4, \x5, \x0                   /* w88_s11 = w88_p11 ^ w88_s10 */
    eor.w   \x1, \t2, \t1                   /* w85_s11 = w85_s10 ^ w85_p11 */
    ldr.w   \t5, [sp, #\random + 104]       /* load w89_1 */
    ldr.w   \x0, [sp, #\spill + 4]          /* load w12_0 */
    ldr.w   \x5, [sp, #\spill + 48]         /* load w70_1 */
    ldr.w   \t2, [sp, #\random + 108]       /* load w92_1 */
    ldr.w   \t1, [sp, #\spill + 32]         /* load w12_1 */
    eor.w   \t1, \x6, \t1                   /* w87_1 = w86_1 ^ w12_1 */
    and.w   \x6, \t1, \x3                   /* w89_p01 = w87_1 & w79_0 */
    eor.w   \x6, \t5, \x6                   /* w89_s01 = w89_1 ^ w89_p01 */
    eor.w   \x7, \x0, \x7                   /* w87_0 = w12_0 ^ w86_0 */
    and.w   \x0, \x3, \x7                   /* w89_p00 = w79_0 & w87_0 */
    eor.w   \x0, \x0, \x6                   /* w89_s00 = w89_p00 ^ w89_s01 */
    and.w   \x6, \x7, \t0                   /* w89_p10 = w87_0 & w79_1 */
    eor.w   \t5, \t5, \t2                   /* w93_1 = w89_1 ^ w92_1 */
    str.w   \t5, [sp, #\spill + 28]         /* store w93_1 */
    eor.w   \t5, \x4, \t5                   /* w94_1 = w85_1 ^ w93_1 */
    eor.w   \x4, \t5, \x2                   /* w95_1 = w94_1 ^ w88_1 */
    ldr.w   \x2, [sp, #\spill + 8]          /* load w10_0 */
    str.w   \x4, [sp, #\spill + 8]          /* store w95_1 */
    eor.w   \x6, \x6, \x0                   /* w89_s10 = w89_p10 ^ w89_s00 */
    and.w   \x0, \t0, \t1                   /* w89_p11 = w79_1 & w87_1 */
    eor.w   \x6, \x6, \x0                   /* w89_s11 = w89_s10 ^ w89_p11 */
    eor.w   \x0, \x2, \t3                   /* w90_0 = w10_0 ^ x7_0 */
    eor.w   \t3, \x0, \x7                   /* w91_0 = w90_0 ^ w87_0 */
    ldr.w   \x7, [sp, #\spill + 72]         /* load w70_0 */
    str.w   \x4, [sp, #\mask + 4]           /* store w95_1 */
    and.w   \x4, \x5, \t3                   /* w92_p01 = w70_1 & w91_0 */
    eor.w   \t2, \x4, \t2                   /* w92_s01 = w92_p01 ^ w92_1 */
    eor.w   \x4, \t0, \x5                   /* w96_1 = w79_1 ^ w70_1 */
    and.w   \t0, \x7, \t3                   /* w92_p00 = w70_0 & w91_0 */
    eor.w   \t0, \t2, \t0                   /* w92_s00 = w92_s01 ^ w92_p00 */
    ldr.w   \t2, [sp, #\mask + 28]          /* load x7_1 */
    ldr.w   \t3, [sp, #\spill + 24]         /* load w10_1 */
    eor.w   \t2, \t2, \t3                   /* w90_1 = x7_1 ^ w10_1 */
    eor.w   \t1, \t2, \t1                   /* w91_1 = w90_1 ^ w87_1 */
    eor.w   \x3, \x7, \x3                   /* w96_0 = w70_0 ^ w79_0 */
    and.w   \x7, \t1, \x7                   /* w92_p10 = w91_1 & w70_0 */
    eor.w   \t0, \x7, \t0                   /* w92_s10 = w92_p10 ^ w92_s00 */
    and.w   \x5, \t1, \x5                   /* w92_p11 = w91_1 & w70_1 */
    eor.w   \t1, \t0, \x5                   /* w92_s11 = w92_s10 ^ w92_p11 */
    eor.w   \x5, \x6, \t1                   /* w93_0 = w89_s11 ^ w92_s11 */
    str.w   \x5, [sp, #\spill + 24]         /* store w93_0 */
    eor.w   \x7, \x1, \x5                   /* w94_0 = w85_s11 ^ w93_0 */
    eor.w   \t0, \x7, \t4                   /* w95_0 = w94_0 ^ w88_s11 */
    ldr.w   \x5, [sp, #\spill + 36]         /* load w54_1 */
    ldr.w   \t1, [sp, #\random + 112]       /* load w98_1 */
    ldr.w   \x1, [sp, #\spill + 64]         /* load w54_0 */
    str.w   \t0, [sp, #\spill + 36]         /* store w95_0 */
    eor.w   \t4, \x0, \x2                   /* w97_0 = w90_0 ^ w10_0 */
    and.w   \t0, \x5, \t4                   /* w98_p01 = w54_1 & w97_0 */
    eor.w   \t0, \t0, \t1                   /* w98_s01 = w98_p01 ^ w98_1 */
    and.w   \t4, \t4, \x1                   /* w98_p00 = w97_0 & w54_0 */
    eor.w   \t4, \t4, \t0                   /* w98_s00 = w98_p00 ^ w98_s01 */
    eor.w   \t1, \t2, \t3                   /* w97_1 = w90_1 ^ w10_1 */
    and.w   \t0, \x1, \t1                   /* w98_p10 = w54_0 & w97_1 */
    eor.w   \t0, \t4, \t0                   /* w98_s10 = w98_s00 ^ w98_p10 */
    and.w   \t4, \x0, \x4                   /* w99_p10 = w90_0 & w96_1 */
    and.w   \t1, \t1, \x5                   /* w98_p11 = w97_1 & w54_1 */
    and.w   \x0, \x0, \x3                   /* w99_p00 = w90_0 & w96_0 */
    eor.w   \t1, \t0, \t1                   /* w98_s11 = w98_s10 ^ w98_p11 */
    and.w   \t0, \x3, \t2                   /* w99_p01 = w96_0 & w90_1 */
    eor.w   \x1, \x3, \x1                   /* w100_0 = w96_0 ^ w54_0 */
    and.w   \t2, \t2, \x4                   /* w99_p11 = w90_1 & w96_1 */
    and.w   \x3, \t3, \x1                   /* w101_p10 = w10_1 & w100_0 */
    eor.w   \t1, \x6, \t1                   /* w103_0 = w89_s11 ^ w98_s11 */
    eor.w   \x5, \x5, \x4                   /* w100_1 = w54_1 ^ w96_1 */
    ldr.w   \x4, [sp, #\random + 120]       /* load w101_1 */
    eor.w   \t5, \x4, \t5                   /* w102_1 = w101_1 ^ w94_1 */
    and.w   \x6, \x5, \x2                   /* w101_p01 = w100_1 & w10_0 */
    eor.w   \x6, \x4, \x6                   /* w101_s01 = w101_1 ^ w101_p01 */
    and.w   \x4, \x1, \x2                   /* w101_p00 = w100_0 & w10_0 */
    eor.w   \x4, \x6, \x4                   /* w101_s00 = w101_s01 ^ w101_p00 */
    eor.w   \x3, \x3, \x4                   /* w101_s10 = w101_p10 ^ w101_s00 */
    and.w   \x6, \t3, \x5                   /* w101_p11 = w10_1 & w100_1 */
    eor.w   \x6, \x3, \x6                   /* w101_s11 = w101_s10 ^ w101_p11 */
    eor.w   \x6, \x6, \x7                   /* w102_0 = w101_s11 ^ w94_0 */
    ldr.w   \x7, [sp, #\random + 112]       /* load w98_1 */
    ldr.w   \x4, [sp, #\random + 128]       /* load w107_1 */
    ldr.w   \x3, [sp, #\random + 116]       /* load w99_1 */
    eor.w   \t0, \t0, \x3                   /* w99_s01 = w99_p01 ^ w99_1 */
    eor.w   \x3, \x3, \x4                   /* w108_1 = w99_1 ^ w107_1 */
    eor.w   \x0, \x0, \t0                   /* w99_s00 = w99_p00 ^ w99_s01 */
    eor.w   \x0, \x0, \t4                   /* w99_s10 = w99_s00 ^ w99_p10 */
    eor.w   \t0, \t5, \x3                   /* w110_1 = w102_1 ^ w108_1 */
    eor.w   \t5, \t2, \x0                   /* w99_s11 = w99_p11 ^ w99_s10 */
    ldr.w   \t4, [sp, #\random + 104]       /* load w89_1 */
    str.w   \t0, [sp, #\mask + 8]           /* store w110_1 */
    eor.w   \x0, \x7, \t4                   /* w103_1 = w98_1 ^ w89_1 */
    eor.w   \t4, \x0, \x3                   /* w109_1 = w103_1 ^ w108_1 */
    ldr.w   \t2, [sp, #\spill + 52]         /* load w51_0 */
    ldr.w   \x7, [sp, #\spill + 8]          /* load w95_1 */
    ldr.w   \x3, [sp, #\spill + 4]          /* load w12_0 */
    ldr.w   \t0, [sp, #\spill + 60]         /* load w83_1 */
    ldr.w   \x0, [sp, #\spill + 32]         /* load w12_1 */
    eor.w   \x1, \x1, \t2                   /* w105_0 = w100_0 ^ w51_0 */
    eor.w   \x7, \x7, \t0                   /* w113_1 = w95_1 ^ w83_1 */
    eor.w   \t0, \t4, \x7                   /* w114_1 = w109_1 ^ w113_1 */
    and.w   \t4, \x0, \t2                   /* w107_p01 = w12_1 & w51_0 */
    eor.w   \t3, \x0, \t3                   /* w104_1 = w12_1 ^ w10_1 */
    and.w   \t2, \t2, \x3                   /* w107_p00 = w51_0 & w12_0 */
    eor.w   \t4, \t4, \x4                   /* w107_s01 = w107_p01 ^ w107_1 */
    eor.w   \t2, \t4, \t2                   /* w107_s00 = w107_s01 ^ w107_p00 */
    eor.w   \t4, \x3, \x2                   /* w104_0 = w12_0 ^ w10_0 */
    ldr.w   \x2, [sp, #\spill + 16]         /* load w51_1 */
    str.w   \x7, [sp, #\mask + 0]           /* store w113_1 */
    and.w   \x3, \x3, \x2                   /* w107_p10 = w12_0 & w51_1 */
    eor.w   \x3, \t2, \x3                   /* w107_s10 = w107_s00 ^ w107_p10 */
    and.w   \t2, \x0, \x2                   /* w107_p11 = w12_1 & w51_1 */
    eor.w   \t2, \x3, \t2                   /* w107_s11 = w107_s10 ^ w107_p11 */
    eor.w   \x0, \x5, \x2                   /* w105_1 = w100_1 ^ w51_1 */
    ldr.w   \x2, [sp, #\spill + 68]         /* load w74_1 */
    str.w   \t0, [sp, #\mask + 16]          /* store w114_1 */
    eor.w   \x3, \x2, \t0                   /* w115_1 = w74_1 ^ w114_1 */
    eor.w   \x2, \t5, \t2                   /* w108_0 = w99_s11 ^ w107_s11 */
    eor.w   \t0, \x2, \t1                   /* w109_0 = w108_0 ^ w103_0 */
    ldr.w   \x5, [sp, #\random + 124]       /* load w106_1 */
    ldr.w   \t1, [sp, #\spill + 20]         /* load w84_1 */
    str.w   \x3, [sp, #\mask + 12]          /* store w115_1 */
    and.w   \t5, \t3, \x0                   /* w106_p11 = w104_1 & w105_1 */
    eor.w   \x3, \t1, \x3                   /* w116_1 = w84_1 ^ w115_1 */
    and.w   \t1, \t3, \x1                   /* w106_p01 = w104_1 & w105_0 */
    eor.w   \x4, \x4, \x5                   /* w111_1 = w107_1 ^ w106_1 */
    eor.w   \t3, \x5, \t1                   /* w106_s01 = w106_1 ^ w106_p01 */
    and.w   \x5, \t4, \x1                   /* w106_p00 = w104_0 & w105_0 */
    eor.w   \t1, \t3, \x5                   /* w106_s00 = w106_s01 ^ w106_p00 */
    ldr.w   \x5, [sp, #\spill + 24]         /* load w93_0 */
    ldr.w   \x1, [sp, #\spill + 36]         /* load w95_0 */
    ldr.w   \t3, [sp, #\spill + 76]         /* load w73_1 */
    str.w   \x3, [sp, #\mask + 28]          /* store w116_1 */
    eor.w   \x3, \t3, \x3                   /* w117_1 = w73_1 ^ w116_1 */
    and.w   \t4, \t4, \x0                   /* w106_p10 = w104_0 & w105_1 */
    eor.w   \x0, \t1, \t4                   /* w106_s10 = w106_s00 ^ w106_p10 */
    eor.w   \x2, \x2, \x6                   /* w110_0 = w108_0 ^ w102_0 */
    eor.w   \t4, \t5, \x0                   /* w106_s11 = w106_p11 ^ w106_s10 */
    ldr.w   \t1, [sp, #\spill + 40]         /* load w83_0 */
    ldr.w   \t5, [sp, #\spill + 56]         /* load w73_0 */
    ldr.w   \t3, [sp, #\spill + 12]         /* load w74_0 */
    ldr.w   \x0, [sp, #\spill + 28]         /* load w93_1 */
    ldr.w   \x6, [sp, #\spill + 0]          /* load w84_0 */
    str.w   \x3, [sp, #\mask + 24]          /* store w117_1 */
    eor.w   \x0, \x4, \x0                   /* w112_1 = w111_1 ^ w93_1 */
    eor.w   \x4, \x0, \x7                   /* w118_1 = w112_1 ^ w113_1 */
    str.w   \x4, [sp, #\mask + 20]          /* store w118_1 */
    eor.w   \x0, \x1, \t1                   /* w113_0 = w95_0 ^ w83_0 */
    eor.w   \t2, \t2, \t4                   /* w111_0 = w107_s11 ^ w106_s11 */
    eor.w   \x5, \x5, \t2                   /* w112_0 = w93_0 ^ w111_0 */
    eor.w   \x4, \t0, \x0                   /* w114_0 = w109_0 ^ w113_0 */
    eor.w   \x5, \x5, \x0                   /* w118_0 = w112_0 ^ w113_0 */
    eor.w   \x3, \t3, \x4                   /* w115_0 = w74_0 ^ w114_0 */
    eor.w   \x7, \x3, \x6                   /* w116_0 = w115_0 ^ w84_0 */
    eor.w   \x6, \t5, \x7                   /* w117_0 = w73_0 ^ w116_0 */
.endm
