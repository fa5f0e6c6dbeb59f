/* LEAN_MASKS: fills the table from 8 random words and the key's mask.
 * Derived from the 103-gate circuit of the NIST Circuit Complexity team.
 * Generated from lean_masks.slp by `allaes schedule lean_masks.toml`. Do not edit.
 * 495 instructions: 310 gates, 18 copies, 49 loads, 118 stores; 496 cycles.
 * in:  [\base, #\random + 0] [sp, #\key_mask + 0] [\base, #\random + 4] [sp, #\key_mask + 4] [\base, #\random + 8]
 * [sp, #\key_mask + 8] [\base, #\random + 12] [sp, #\key_mask + 12] [\base, #\random + 16] [sp, #\key_mask + 16]
 * [\base, #\random + 20] [sp, #\key_mask + 20] [\base, #\random + 24] [sp, #\key_mask + 24] [\base, #\random + 28]
 * [sp, #\key_mask + 28]
 * out: [sp, #\table + 0] [sp, #\table + 4] [sp, #\table + 8] [sp, #\table + 12] [sp, #\table + 16] [sp, #\table + 20]
 * [sp, #\table + 24] [sp, #\table + 28] [sp, #\table + 32] [sp, #\table + 36] [sp, #\table + 40] [sp, #\table + 44]
 * [sp, #\table + 48] [sp, #\table + 52] [sp, #\table + 56] [sp, #\table + 60] [sp, #\table + 192] [sp, #\table + 196]
 * [sp, #\table + 200] [sp, #\table + 204] [sp, #\table + 208] [sp, #\table + 212] [sp, #\table + 216] [sp, #\table +
 * 220] [sp, #\table + 224] [sp, #\table + 228] [sp, #\table + 232] [sp, #\table + 236] [sp, #\table + 240] [sp,
 * #\table + 244] [sp, #\table + 248] [sp, #\table + 252] [sp, #\table + 256] [sp, #\table + 260] [sp, #\table + 264]
 * [sp, #\table + 268] [sp, #\table + 272] [sp, #\table + 276] [sp, #\table + 280] [sp, #\table + 284] [sp, #\table +
 * 288] [sp, #\table + 292] [sp, #\table + 296] [sp, #\table + 300] [sp, #\table + 304] [sp, #\table + 308] [sp,
 * #\table + 312] [sp, #\table + 316] [sp, #\table + 320] [sp, #\table + 324] [sp, #\table + 328] [sp, #\table + 332]
 * [sp, #\table + 336] [sp, #\table + 340] [sp, #\table + 344] [sp, #\table + 348] [sp, #\table + 352] [sp, #\table +
 * 356] [sp, #\table + 360] [sp, #\table + 364] [sp, #\table + 368] [sp, #\table + 372] [sp, #\table + 376] [sp,
 * #\table + 380] [sp, #\table + 384] [sp, #\table + 388] [sp, #\table + 392] [sp, #\table + 396] [sp, #\table + 64]
 * [sp, #\table + 96] [sp, #\table + 128] [sp, #\table + 160] [sp, #\table + 68] [sp, #\table + 100] [sp, #\table +
 * 132] [sp, #\table + 164] [sp, #\table + 72] [sp, #\table + 104] [sp, #\table + 136] [sp, #\table + 168] [sp, #\table
 * + 76] [sp, #\table + 108] [sp, #\table + 140] [sp, #\table + 172] [sp, #\table + 80] [sp, #\table + 112] [sp,
 * #\table + 144] [sp, #\table + 176] [sp, #\table + 84] [sp, #\table + 116] [sp, #\table + 148] [sp, #\table + 180]
 * [sp, #\table + 88] [sp, #\table + 120] [sp, #\table + 152] [sp, #\table + 184] [sp, #\table + 92] [sp, #\table +
 * 124] [sp, #\table + 156] [sp, #\table + 188]
 * Destroys its other registers, and LEAN_MASKS_SPILL bytes of stack from sp + spill. */
.equ LEAN_MASKS_SPILL, 64
.equ LEAN_MASKS_TABLE, 400
.macro LEAN_MASKS x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, table, key_mask, base, random, spill=0
    ldr.w   \x0, [sp, #\key_mask + 16]      /* load k4_1 */
    ldr.w   \x1, [\base, #\random + 28]     /* load random7 */
    ldr.w   \x2, [\base, #\random + 0]      /* load random0 */
    ldr.w   \x3, [sp, #\key_mask + 4]       /* load k1_1 */
    ldr.w   \x4, [\base, #\random + 20]     /* load random5 */
    ldr.w   \x5, [sp, #\key_mask + 28]      /* load k7_1 */
    ldr.w   \x6, [sp, #\key_mask + 24]      /* load k6_1 */
    ldr.w   \x7, [sp, #\key_mask + 12]      /* load k3_1 */
    ldr.w   \t0, [\base, #\random + 16]     /* load random4 */
    ldr.w   \t1, [sp, #\key_mask + 0]       /* load k0_1 */
    ldr.w   \t2, [sp, #\key_mask + 20]      /* load k5_1 */
    ldr.w   \t3, [\base, #\random + 12]     /* load random3 */
    eor.w   \x1, \x1, \x5                   /* x7_1 = random7 ^ k7_1 */
    ldr.w   \x5, [\base, #\random + 24]     /* load random6 */
    str.w   \x1, [sp, #\spill + 0]          /* store x7_1 */
    eor.w   \x4, \x4, \t2                   /* x5_1 = random5 ^ k5_1 */
    ldr.w   \t2, [\base, #\random + 4]      /* load random1 */
    str.w   \x4, [sp, #\spill + 4]          /* store x5_1 */
    eor.w   \x5, \x5, \x6                   /* x6_1 = random6 ^ k6_1 */
    str.w   \x4, [sp, #\table + 20]         /* store x5_1 */
    eor.w   \x2, \x2, \t1                   /* x0_1 = random0 ^ k0_1 */
    eor.w   \t3, \t3, \x7                   /* x3_1 = random3 ^ k3_1 */
    eor.w   \x6, \t3, \x5                   /* w1_1 = x3_1 ^ x6_1 */
    eor.w   \t2, \t2, \x3                   /* x1_1 = random1 ^ k1_1 */
    eor.w   \t0, \t0, \x0                   /* x4_1 = random4 ^ k4_1 */
    eor.w   \x0, \t2, \t0                   /* w4_1 = x1_1 ^ x4_1 */
    eor.w   \x0, \x6, \x0                   /* w5_1 = w1_1 ^ w4_1 */
    eor.w   \x3, \x0, \x1                   /* w6_1 = w5_1 ^ x7_1 */
    mov.w   \x7, \x4, ror #8                /* blind5 = (x5_1 ror 8) */
    str.w   \t3, [sp, #\spill + 8]          /* store x3_1 */
    str.w   \x0, [sp, #\spill + 12]         /* store w5_1 */
    str.w   \x3, [sp, #\spill + 16]         /* store w6_1 */
    ldr.w   \t1, [\base, #\random + 8]      /* load random2 */
    str.w   \x2, [sp, #\spill + 20]         /* store x0_1 */
    str.w   \t0, [sp, #\spill + 24]         /* store x4_1 */
    and.w   \t3, \x4, \x3                   /* w18_p11 = x5_1 & w6_1 */
    str.w   \x7, [sp, #\spill + 28]         /* store blind5 */
    eor.w   \x7, \x5, \x3                   /* w7_1 = x6_1 ^ w6_1 */
    str.w   \x7, [sp, #\spill + 32]         /* store w7_1 */
    ldr.w   \t4, [sp, #\key_mask + 8]       /* load k2_1 */
    str.w   \t0, [sp, #\table + 16]         /* store x4_1 */
    str.w   \x5, [sp, #\spill + 36]         /* store x6_1 */
    eor.w   \t1, \t1, \t4                   /* x2_1 = random2 ^ k2_1 */
    eor.w   \t0, \t0, \x4                   /* w9_1 = x4_1 ^ x5_1 */
    eor.w   \x4, \t1, \x6                   /* w2_1 = x2_1 ^ w1_1 */
    str.w   \t0, [sp, #\table + 208]        /* store w9_1 */
    str.w   \x5, [sp, #\table + 24]         /* store x6_1 */
    eor.w   \x1, \x1, \t1                   /* w11_1 = x7_1 ^ x2_1 */
    eor.w   \x5, \x1, \t0                   /* w14_1 = w11_1 ^ w9_1 */
    str.w   \x0, [sp, #\table + 232]        /* store w5_1 */
    str.w   \x4, [sp, #\table + 192]        /* store w2_1 */
    eor.w   \x7, \x2, \x7                   /* w12_1 = x0_1 ^ w7_1 */
    str.w   \x4, [sp, #\spill + 40]         /* store w2_1 */
    and.w   \t4, \x4, \x2                   /* w10_p11 = w2_1 & x0_1 */
    eor.w   \x4, \x4, \t2                   /* w3_1 = w2_1 ^ x1_1 */
    eor.w   \x1, \x1, \t4                   /* w13_1 = w11_1 ^ w10_p11 */
    str.w   \t2, [sp, #\spill + 44]         /* store x1_1 */
    str.w   \x3, [sp, #\table + 204]        /* store w6_1 */
    eor.w   \t4, \x5, \x2                   /* w15_1 = w14_1 ^ x0_1 */
    eor.w   \x6, \t4, \x6                   /* w16_1 = w15_1 ^ w1_1 */
    str.w   \x5, [sp, #\spill + 48]         /* store w14_1 */
    str.w   \x7, [sp, #\table + 216]        /* store w12_1 */
    str.w   \x4, [sp, #\table + 248]        /* store w3_1 */
    str.w   \t1, [sp, #\spill + 52]         /* store x2_1 */
    str.w   \t2, [sp, #\table + 4]          /* store x1_1 */
    str.w   \x5, [sp, #\table + 200]        /* store w14_1 */
    str.w   \x2, [sp, #\table + 0]          /* store x0_1 */
    eor.w   \x3, \x3, \x6                   /* w17_1 = w6_1 ^ w16_1 */
    and.w   \x5, \x5, \x3                   /* w19_p11 = w14_1 & w17_1 */
    eor.w   \t1, \t1, \x5                   /* w20_1 = x2_1 ^ w19_p11 */
    str.w   \x3, [sp, #\table + 196]        /* store w17_1 */
    mov.w   \t2, \t2, ror #8                /* blind1 = (x1_1 ror 8) */
    eor.w   \x3, \x4, \x7                   /* w21_1 = w3_1 ^ w12_1 */
    eor.w   \x5, \t4, \x3                   /* w22_1 = w15_1 ^ w21_1 */
    mov.w   \x2, \x2, ror #8                /* blind0 = (x0_1 ror 8) */
    str.w   \x5, [sp, #\table + 236]        /* store w22_1 */
    eor.w   \x1, \x1, \x2                   /* w29_1 = w13_1 ^ blind0 */
    eor.w   \t1, \x5, \t1                   /* w23_1 = w22_1 ^ w20_1 */
    eor.w   \t3, \t1, \t3                   /* w25_1 = w23_1 ^ w18_p11 */
    eor.w   \t3, \x1, \t3                   /* w30_1 = w29_1 ^ w25_1 */
    eor.w   \t3, \t3, \t2                   /* w30_to_blind1 = w30_1 ^ blind1 */
    str.w   \t3, [sp, #\table + 228]        /* store w30_to_blind1 */
    and.w   \t3, \x5, \x0                   /* w31_p11 = w22_1 & w5_1 */
    eor.w   \x1, \x1, \t3                   /* w32_1 = w29_1 ^ w31_p11 */
    str.w   \x5, [sp, #\spill + 56]         /* store w22_1 */
    str.w   \x3, [sp, #\table + 212]        /* store w21_1 */
    and.w   \x5, \x4, \x6                   /* w35_p11 = w3_1 & w16_1 */
    eor.w   \t1, \t1, \x5                   /* w36_1 = w23_1 ^ w35_p11 */
    eor.w   \x5, \t0, \x0                   /* w38_1 = w9_1 ^ w5_1 */
    and.w   \t3, \x5, \t4                   /* w39_p11 = w38_1 & w15_1 */
    and.w   \x3, \x3, \t0                   /* w26_p11 = w21_1 & w9_1 */
    eor.w   \x0, \x0, \x3                   /* w27_1 = w5_1 ^ w26_p11 */
    eor.w   \t3, \x1, \t3                   /* w40_1 = w32_1 ^ w39_p11 */
    str.w   \x5, [sp, #\spill + 60]         /* store w38_1 */
    str.w   \x5, [sp, #\table + 256]        /* store w38_1 */
    eor.w   \x3, \t0, \x6                   /* w24_1 = w9_1 ^ w16_1 */
    and.w   \x5, \x3, \x7                   /* w28_p11 = w24_1 & w12_1 */
    eor.w   \x5, \x5, \x2                   /* w28_s11 = w28_p11 ^ blind0 */
    str.w   \x5, [sp, #\table + 220]        /* store w28_s11 */
    str.w   \x3, [sp, #\table + 224]        /* store w24_1 */
    eor.w   \x1, \x1, \x0                   /* w33_1 = w32_1 ^ w27_1 */
    eor.w   \t1, \x1, \t1                   /* w37_1 = w33_1 ^ w36_1 */
    ldr.w   \x0, [sp, #\spill + 24]         /* load x4_1 */
    ldr.w   \x3, [sp, #\spill + 0]          /* load x7_1 */
    str.w   \x3, [sp, #\table + 28]         /* store x7_1 */
    mov.w   \x0, \x0, ror #8                /* blind4 = (x4_1 ror 8) */
    ldr.w   \x5, [sp, #\spill + 32]         /* load w7_1 */
    str.w   \x5, [sp, #\table + 240]        /* store w7_1 */
    str.w   \t4, [sp, #\table + 252]        /* store w15_1 */
    and.w   \x5, \x3, \x5                   /* w8_p11 = x7_1 & w7_1 */
    eor.w   \x1, \x1, \x5                   /* w34_1 = w33_1 ^ w8_p11 */
    eor.w   \x1, \x1, \x0                   /* w34_to_blind4 = w34_1 ^ blind4 */
    eor.w   \x0, \x0, \x2                   /* w42_1 = blind4 ^ blind0 */
    ldr.w   \x2, [sp, #\spill + 36]         /* load x6_1 */
    ldr.w   \x5, [sp, #\spill + 8]          /* load x3_1 */
    str.w   \x5, [sp, #\table + 12]         /* store x3_1 */
    str.w   \x1, [sp, #\table + 276]        /* store w34_to_blind4 */
    ldr.w   \x1, [sp, #\spill + 52]         /* load x2_1 */
    str.w   \x1, [sp, #\table + 8]          /* store x2_1 */
    mov.w   \x1, \x1, ror #8                /* blind2 = (x2_1 ror 8) */
    eor.w   \t3, \t3, \x1                   /* w40_to_blind2 = w40_1 ^ blind2 */
    mov.w   \x3, \x3, ror #8                /* blind7 = (x7_1 ror 8) */
    mov.w   \x5, \x5, ror #8                /* blind3 = (x3_1 ror 8) */
    str.w   \t3, [sp, #\table + 260]        /* store w40_to_blind2 */
    and.w   \t3, \t2, \x1                   /* w41_p11 = blind1 & blind2 */
    eor.w   \t3, \t3, \x5                   /* w41_s11 = w41_p11 ^ blind3 */
    eor.w   \t1, \t1, \x5                   /* w43_1 = w37_1 ^ blind3 */
    mov.w   \x2, \x2, ror #8                /* blind6 = (x6_1 ror 8) */
    str.w   \x3, [sp, #\table + 312]        /* store blind7 */
    str.w   \t3, [sp, #\table + 268]        /* store w41_s11 */
    eor.w   \x5, \x5, \x2                   /* w45_1 = blind3 ^ blind6 */
    str.w   \x0, [sp, #\table + 292]        /* store w42_1 */
    ldr.w   \t3, [sp, #\spill + 28]         /* load blind5 */
    str.w   \t3, [sp, #\table + 284]        /* store blind5 */
    str.w   \x1, [sp, #\table + 264]        /* store blind2 */
    eor.w   \t1, \t1, \t3                   /* w43_to_blind5 = w43_1 ^ blind5 */
    str.w   \t1, [sp, #\table + 280]        /* store w43_to_blind5 */
    and.w   \t1, \x0, \t3                   /* w44_p11 = w42_1 & blind5 */
    str.w   \x5, [sp, #\table + 296]        /* store w45_1 */
    eor.w   \t3, \t2, \t3                   /* w46_1 = blind1 ^ blind5 */
    and.w   \x5, \t3, \x5                   /* w47_p11 = w46_1 & w45_1 */
    eor.w   \x0, \x0, \x5                   /* w48_1 = w42_1 ^ w47_p11 */
    eor.w   \x5, \t0, \x6                   /* w62_1 = w9_1 ^ w16_1 */
    eor.w   \x0, \x0, \x3                   /* w48_to_blind7 = w48_1 ^ blind7 */
    eor.w   \t1, \t1, \x2                   /* w44_s11 = w44_p11 ^ blind6 */
    eor.w   \x2, \x2, \x1                   /* w49_1 = blind6 ^ blind2 */
    str.w   \x0, [sp, #\table + 304]        /* store w48_to_blind7 */
    eor.w   \x0, \x2, \t3                   /* w50_1 = w49_1 ^ w46_1 */
    str.w   \t1, [sp, #\table + 288]        /* store w44_s11 */
    ldr.w   \x1, [sp, #\spill + 20]         /* load x0_1 */
    str.w   \t2, [sp, #\table + 272]        /* store blind1 */
    mov.w   \t1, \x1, ror #4                /* blind10 = (x0_1 ror 4) */
    str.w   \t3, [sp, #\table + 300]        /* store w46_1 */
    ldr.w   \t3, [sp, #\spill + 44]         /* load x1_1 */
    str.w   \x0, [sp, #\table + 308]        /* store w50_1 */
    str.w   \x5, [sp, #\spill + 28]         /* store w62_1 */
    and.w   \x5, \x3, \x0                   /* w51_p11 = blind7 & w50_1 */
    mov.w   \x1, \x1, ror #16               /* blind8 = (x0_1 ror 16) */
    eor.w   \t2, \t2, \x5                   /* w52_1 = blind1 ^ w51_p11 */
    eor.w   \x5, \x4, \x7                   /* w63_1 = w3_1 ^ w12_1 */
    and.w   \t4, \x3, \t4                   /* w58_p11 = blind7 & w15_1 */
    eor.w   \t2, \t2, \x1                   /* w52_to_blind8 = w52_1 ^ blind8 */
    str.w   \t2, [sp, #\table + 316]        /* store w52_to_blind8 */
    and.w   \t2, \x5, \x1                   /* w64_p11 = w63_1 & blind8 */
    eor.w   \t4, \t1, \t4                   /* w65_1 = blind10 ^ w58_p11 */
    eor.w   \t2, \t4, \t2                   /* w66_1 = w65_1 ^ w64_p11 */
    str.w   \t2, [sp, #\spill + 44]         /* store w66_1 */
    mov.w   \t2, \t3, ror #16               /* blind9 = (x1_1 ror 16) */
    and.w   \x7, \t2, \x7                   /* w57_p11 = blind9 & w12_1 */
    eor.w   \x7, \x7, \t1                   /* w57_s11 = w57_p11 ^ blind10 */
    str.w   \x7, [sp, #\table + 332]        /* store w57_s11 */
    str.w   \x5, [sp, #\table + 344]        /* store w63_1 */
    and.w   \t0, \x1, \t0                   /* w59_p11 = blind8 & w9_1 */
    eor.w   \x5, \x1, \x3                   /* w54_1 = blind8 ^ blind7 */
    and.w   \x7, \x5, \x2                   /* w55_p11 = w54_1 & w49_1 */
    eor.w   \x0, \x0, \x7                   /* w56_1 = w50_1 ^ w55_p11 */
    str.w   \x1, [sp, #\table + 340]        /* store blind8 */
    mov.w   \t3, \t3, ror #4                /* blind11 = (x1_1 ror 4) */
    eor.w   \x1, \x1, \t2                   /* w69_1 = blind8 ^ blind9 */
    and.w   \x4, \x4, \x1                   /* w70_p11 = w3_1 & w69_1 */
    eor.w   \t0, \t3, \t0                   /* w72_1 = blind11 ^ w59_p11 */
    and.w   \x7, \x6, \x1                   /* w71_p11 = w16_1 & w69_1 */
    eor.w   \x7, \x7, \t3                   /* w71_s11 = w71_p11 ^ blind11 */
    eor.w   \x0, \x0, \t2                   /* w56_to_blind9 = w56_1 ^ blind9 */
    str.w   \x0, [sp, #\table + 328]        /* store w56_to_blind9 */
    ldr.w   \x0, [sp, #\spill + 60]         /* load w38_1 */
    str.w   \x7, [sp, #\table + 352]        /* store w71_s11 */
    and.w   \x0, \x0, \x3                   /* w53_p11 = w38_1 & blind7 */
    eor.w   \x0, \t0, \x0                   /* w73_1 = w72_1 ^ w53_p11 */
    ldr.w   \x3, [sp, #\spill + 56]         /* load w22_1 */
    ldr.w   \x7, [sp, #\spill + 12]         /* load w5_1 */
    str.w   \x1, [sp, #\table + 348]        /* store w69_1 */
    and.w   \x7, \x7, \x5                   /* w60_p11 = w5_1 & w54_1 */
    eor.w   \t0, \t0, \x7                   /* w76_1 = w72_1 ^ w60_p11 */
    eor.w   \x1, \x2, \x1                   /* w77_1 = w49_1 ^ w69_1 */
    str.w   \x6, [sp, #\table + 244]        /* store w16_1 */
    ldr.w   \x7, [sp, #\spill + 48]         /* load w14_1 */
    str.w   \x5, [sp, #\table + 324]        /* store w54_1 */
    and.w   \x7, \x7, \x1                   /* w78_p11 = w14_1 & w77_1 */
    eor.w   \t1, \t1, \x7                   /* w79_1 = blind10 ^ w78_p11 */
    ldr.w   \x7, [sp, #\spill + 16]         /* load w6_1 */
    str.w   \x1, [sp, #\table + 356]        /* store w77_1 */
    and.w   \x3, \x5, \x3                   /* w61_p11 = w54_1 & w22_1 */
    eor.w   \x5, \x2, \x5                   /* w68_1 = w49_1 ^ w54_1 */
    eor.w   \t4, \t4, \x3                   /* w67_1 = w65_1 ^ w61_p11 */
    eor.w   \x6, \x7, \x6                   /* w86_1 = w6_1 ^ w16_1 */
    and.w   \x1, \x1, \x6                   /* w87_p11 = w77_1 & w86_1 */
    ldr.w   \x3, [sp, #\spill + 24]         /* load x4_1 */
    str.w   \x6, [sp, #\table + 376]        /* store w86_1 */
    mov.w   \x3, \x3, ror #4                /* blind12 = (x4_1 ror 4) */
    eor.w   \x6, \t0, \x3                   /* w85_1 = w76_1 ^ blind12 */
    eor.w   \x4, \t1, \x4                   /* w80_1 = w79_1 ^ w70_p11 */
    str.w   \x5, [sp, #\table + 368]        /* store w68_1 */
    and.w   \x7, \x7, \x2                   /* w84_p11 = w6_1 & w49_1 */
    eor.w   \x7, \x7, \x3                   /* w84_s11 = w84_p11 ^ blind12 */
    eor.w   \t4, \t4, \t0                   /* w83_1 = w67_1 ^ w76_1 */
    ldr.w   \t0, [sp, #\spill + 4]          /* load x5_1 */
    str.w   \x7, [sp, #\table + 360]        /* store w84_s11 */
    ldr.w   \x7, [sp, #\spill + 20]         /* load x0_1 */
    str.w   \x2, [sp, #\table + 320]        /* store w49_1 */
    and.w   \x2, \t0, \x2                   /* w81_p11 = x5_1 & w49_1 */
    eor.w   \t1, \t1, \x2                   /* w82_1 = w79_1 ^ w81_p11 */
    eor.w   \x2, \x5, \t2                   /* w75_1 = w68_1 ^ blind9 */
    and.w   \x7, \x2, \x7                   /* w88_p11 = w75_1 & x0_1 */
    eor.w   \x3, \x3, \x7                   /* w89_1 = blind12 ^ w88_p11 */
    str.w   \t2, [sp, #\table + 336]        /* store blind9 */
    ldr.w   \x7, [sp, #\spill + 28]         /* load w62_1 */
    str.w   \x7, [sp, #\table + 372]        /* store w62_1 */
    and.w   \t2, \t2, \x7                   /* w74_p11 = blind9 & w62_1 */
    ldr.w   \x7, [sp, #\spill + 40]         /* load w2_1 */
    str.w   \x2, [sp, #\table + 364]        /* store w75_1 */
    and.w   \x7, \x7, \x2                   /* w90_p11 = w2_1 & w75_1 */
    eor.w   \x2, \t4, \x3                   /* w93_1 = w83_1 ^ w89_1 */
    eor.w   \x0, \x2, \x0                   /* w94_1 = w93_1 ^ w73_1 */
    eor.w   \t2, \x0, \t2                   /* w95_1 = w94_1 ^ w74_p11 */
    eor.w   \t4, \t2, \t4                   /* w101_1 = w95_1 ^ w83_1 */
    eor.w   \x0, \x0, \x1                   /* w103_1 = w94_1 ^ w87_p11 */
    eor.w   \t4, \t4, \x7                   /* w105_1 = w101_1 ^ w90_p11 */
    mov.w   \t0, \t0, ror #4                /* blind15 = (x5_1 ror 4) */
    eor.w   \t4, \t4, \t0                   /* w105_to_blind15 = w105_1 ^ blind15 */
    ldr.w   \x1, [sp, #\spill + 0]          /* load x7_1 */
    ldr.w   \x7, [\base, #\random + 0]      /* load random0 */
    str.w   \t4, [sp, #\table + 388]        /* store w105_to_blind15 */
    and.w   \t4, \x5, \x1                   /* w91_p11 = w68_1 & x7_1 */
    eor.w   \t3, \t3, \t4                   /* w92_1 = blind11 ^ w91_p11 */
    mov.w   \x1, \x1, ror #4                /* blind17 = (x7_1 ror 4) */
    eor.w   \t2, \t2, \t3                   /* w96_1 = w95_1 ^ w92_1 */
    eor.w   \x4, \x4, \t2                   /* w97_1 = w80_1 ^ w96_1 */
    ldr.w   \t3, [sp, #\spill + 52]         /* load x2_1 */
    str.w   \x1, [sp, #\table + 32]         /* store blind17 */
    eor.w   \x2, \x2, \x1                   /* w93_to_blind17 = w93_1 ^ blind17 */
    str.w   \x2, [sp, #\table + 396]        /* store w93_to_blind17 */
    mov.w   \t3, \t3, ror #4                /* blind13 = (x2_1 ror 4) */
    eor.w   \x0, \x0, \t3                   /* w103_to_blind13 = w103_1 ^ blind13 */
    ldr.w   \x2, [sp, #\spill + 32]         /* load w7_1 */
    ldr.w   \t4, [sp, #\spill + 44]         /* load w66_1 */
    str.w   \x0, [sp, #\table + 380]        /* store w103_to_blind13 */
    and.w   \x5, \x5, \x2                   /* w99_p11 = w68_1 & w7_1 */
    eor.w   \x5, \x4, \x5                   /* w100_1 = w97_1 ^ w99_p11 */
    eor.w   \x4, \x4, \t4                   /* w98_1 = w97_1 ^ w66_1 */
    eor.w   \x0, \x4, \x1, ror #16          /* v149 = w98_1 ^ (blind17 ror 16) */
    eor.w   \x2, \x0, \x7                   /* v151 = v149 ^ random0 */
    eor.w   \x0, \x0, \x1                   /* v150 = v149 ^ blind17 */
    eor.w   \t4, \x2, \x0, ror #8           /* v152 = v151 ^ (v150 ror 8) */
    str.w   \t4, [sp, #\table + 64]         /* store v152 */
    and.w   \t4, \x0, #0x33333333           /* v153 = v150 & 0x33333333 */
    eor.w   \x2, \x2, \t4, ror #6           /* v154 = v151 ^ (v153 ror 6) */
    and.w   \t4, \x1, #0x33333333           /* v157 = blind17 & 0x33333333 */
    eor.w   \t4, \x4, \t4, ror #14          /* v158 = w98_1 ^ (v157 ror 14) */
    and.w   \x0, \x0, #0xcccccccc           /* v155 = v150 & 0xcccccccc */
    eor.w   \x2, \x2, \x0, ror #10          /* v156 = v154 ^ (v155 ror 10) */
    str.w   \x2, [sp, #\table + 128]        /* store v156 */
    eor.w   \x0, \x1, \x4                   /* v171 = blind17 ^ w98_1 */
    and.w   \x2, \x1, #0xcccccccc           /* v159 = blind17 & 0xcccccccc */
    eor.w   \t4, \t4, \x2, ror #18          /* v160 = v158 ^ (v159 ror 18) */
    eor.w   \x7, \t4, \x7                   /* v162 = v160 ^ random0 */
    eor.w   \t4, \t4, \x1                   /* v161 = v160 ^ blind17 */
    and.w   \x1, \t4, #0xeeeeeeee           /* v165 = v161 & 0xeeeeeeee */
    eor.w   \x3, \x4, \x3                   /* w102_1 = w98_1 ^ w89_1 */
    and.w   \x2, \t4, #0x88888888           /* v169 = v161 & 0x88888888 */
    eor.w   \t1, \t1, \x3                   /* w104_1 = w82_1 ^ w102_1 */
    and.w   \x3, \t4, #0x11111111           /* v163 = v161 & 0x11111111 */
    eor.w   \x3, \x7, \x3, ror #5           /* v164 = v162 ^ (v163 ror 5) */
    eor.w   \x3, \x3, \x1, ror #9           /* v166 = v164 ^ (v165 ror 9) */
    ldr.w   \x1, [sp, #\spill + 36]         /* load x6_1 */
    str.w   \x3, [sp, #\table + 96]         /* store v166 */
    mov.w   \x1, \x1, ror #4                /* blind16 = (x6_1 ror 4) */
    and.w   \t4, \t4, #0x77777777           /* v167 = v161 & 0x77777777 */
    eor.w   \x7, \x7, \t4, ror #7           /* v168 = v162 ^ (v167 ror 7) */
    eor.w   \x7, \x7, \x2, ror #11          /* v170 = v168 ^ (v169 ror 11) */
    and.w   \x2, \x1, #0xcccccccc           /* v182 = blind16 & 0xcccccccc */
    ldr.w   \x3, [sp, #\spill + 8]          /* load x3_1 */
    str.w   \x7, [sp, #\table + 160]        /* store v170 */
    eor.w   \x6, \x6, \x1                   /* w85_to_blind16 = w85_1 ^ blind16 */
    mov.w   \x3, \x3, ror #4                /* blind14 = (x3_1 ror 4) */
    eor.w   \t2, \t2, \x3                   /* w96_to_blind14 = w96_1 ^ blind14 */
    and.w   \x7, \x1, #0x33333333           /* v180 = blind16 & 0x33333333 */
    str.w   \t2, [sp, #\table + 384]        /* store w96_to_blind14 */
    ldr.w   \t2, [\base, #\random + 4]      /* load random1 */
    str.w   \x6, [sp, #\table + 392]        /* store w85_to_blind16 */
    eor.w   \x7, \x0, \x7, ror #14          /* v181 = v171 ^ (v180 ror 14) */
    eor.w   \x7, \x7, \x2, ror #18          /* v183 = v181 ^ (v182 ror 18) */
    eor.w   \x2, \x7, \t2                   /* v185 = v183 ^ random1 */
    eor.w   \x7, \x7, \x1                   /* v184 = v183 ^ blind16 */
    and.w   \x6, \x7, #0x11111111           /* v186 = v184 & 0x11111111 */
    eor.w   \x6, \x2, \x6, ror #5           /* v187 = v185 ^ (v186 ror 5) */
    and.w   \t4, \x7, #0xeeeeeeee           /* v188 = v184 & 0xeeeeeeee */
    eor.w   \x6, \x6, \t4, ror #9           /* v189 = v187 ^ (v188 ror 9) */
    eor.w   \x0, \x0, \x1, ror #16          /* v172 = v171 ^ (blind16 ror 16) */
    eor.w   \t2, \x0, \t2                   /* v174 = v172 ^ random1 */
    str.w   \x1, [sp, #\table + 36]         /* store blind16 */
    eor.w   \x0, \x0, \x1                   /* v173 = v172 ^ blind16 */
    and.w   \t4, \x7, #0x77777777           /* v190 = v184 & 0x77777777 */
    eor.w   \x2, \x2, \t4, ror #7           /* v191 = v185 ^ (v190 ror 7) */
    and.w   \x7, \x7, #0x88888888           /* v192 = v184 & 0x88888888 */
    eor.w   \x2, \x2, \x7, ror #11          /* v193 = v191 ^ (v192 ror 11) */
    str.w   \x6, [sp, #\table + 100]        /* store v189 */
    and.w   \x6, \x0, #0x33333333           /* v176 = v173 & 0x33333333 */
    eor.w   \x6, \t2, \x6, ror #6           /* v177 = v174 ^ (v176 ror 6) */
    ldr.w   \x7, [\base, #\random + 8]      /* load random2 */
    str.w   \x2, [sp, #\table + 164]        /* store v193 */
    and.w   \x2, \x0, #0xcccccccc           /* v178 = v173 & 0xcccccccc */
    eor.w   \x6, \x6, \x2, ror #10          /* v179 = v177 ^ (v178 ror 10) */
    and.w   \x2, \t0, #0x33333333           /* v202 = blind15 & 0x33333333 */
    eor.w   \t2, \t2, \x0, ror #8           /* v175 = v174 ^ (v173 ror 8) */
    eor.w   \x2, \x1, \x2, ror #14          /* v203 = blind16 ^ (v202 ror 14) */
    and.w   \x0, \t0, #0xcccccccc           /* v204 = blind15 & 0xcccccccc */
    eor.w   \x2, \x2, \x0, ror #18          /* v205 = v203 ^ (v204 ror 18) */
    str.w   \t2, [sp, #\table + 68]         /* store v175 */
    eor.w   \x0, \x2, \t0                   /* v206 = v205 ^ blind15 */
    and.w   \t2, \x0, #0x88888888           /* v214 = v206 & 0x88888888 */
    str.w   \x6, [sp, #\table + 132]        /* store v179 */
    eor.w   \x1, \x1, \t0, ror #16          /* v194 = blind16 ^ (blind15 ror 16) */
    eor.w   \x2, \x2, \x7                   /* v207 = v205 ^ random2 */
    and.w   \x6, \x0, #0x77777777           /* v212 = v206 & 0x77777777 */
    eor.w   \x7, \x1, \x7                   /* v196 = v194 ^ random2 */
    eor.w   \x1, \x1, \t0                   /* v195 = v194 ^ blind15 */
    eor.w   \t4, \x7, \x1, ror #8           /* v197 = v196 ^ (v195 ror 8) */
    str.w   \t4, [sp, #\table + 72]         /* store v197 */
    eor.w   \x6, \x2, \x6, ror #7           /* v213 = v207 ^ (v212 ror 7) */
    eor.w   \x6, \x6, \t2, ror #11          /* v215 = v213 ^ (v214 ror 11) */
    str.w   \x6, [sp, #\table + 168]        /* store v215 */
    and.w   \x6, \x5, #0x33333333           /* v225 = w100_1 & 0x33333333 */
    and.w   \t2, \x5, #0xcccccccc           /* v227 = w100_1 & 0xcccccccc */
    eor.w   \t4, \t0, \x4                   /* v216 = blind15 ^ w98_1 */
    eor.w   \x6, \t4, \x6, ror #14          /* v226 = v216 ^ (v225 ror 14) */
    eor.w   \x6, \x6, \t2, ror #18          /* v228 = v226 ^ (v227 ror 18) */
    str.w   \t0, [sp, #\table + 40]         /* store blind15 */
    and.w   \t0, \x1, #0xcccccccc           /* v200 = v195 & 0xcccccccc */
    and.w   \t2, \x0, #0x11111111           /* v208 = v206 & 0x11111111 */
    and.w   \x1, \x1, #0x33333333           /* v198 = v195 & 0x33333333 */
    eor.w   \x7, \x7, \x1, ror #6           /* v199 = v196 ^ (v198 ror 6) */
    and.w   \x0, \x0, #0xeeeeeeee           /* v210 = v206 & 0xeeeeeeee */
    eor.w   \x7, \x7, \t0, ror #10          /* v201 = v199 ^ (v200 ror 10) */
    ldr.w   \x1, [\base, #\random + 12]     /* load random3 */
    str.w   \x7, [sp, #\table + 136]        /* store v201 */
    eor.w   \t4, \t4, \x5, ror #16          /* v217 = v216 ^ (w100_1 ror 16) */
    eor.w   \x7, \t4, \x5                   /* v218 = v217 ^ w100_1 */
    eor.w   \x2, \x2, \t2, ror #5           /* v209 = v207 ^ (v208 ror 5) */
    eor.w   \t0, \x6, \x1                   /* v230 = v228 ^ random3 */
    eor.w   \t4, \t4, \x1                   /* v219 = v217 ^ random3 */
    eor.w   \x1, \x3, \t3, ror #16          /* v262 = blind14 ^ (blind13 ror 16) */
    eor.w   \t2, \t4, \x7, ror #8           /* v220 = v219 ^ (v218 ror 8) */
    str.w   \t2, [sp, #\table + 76]         /* store v220 */
    and.w   \t2, \x7, #0xcccccccc           /* v223 = v218 & 0xcccccccc */
    and.w   \x7, \x7, #0x33333333           /* v221 = v218 & 0x33333333 */
    eor.w   \t4, \t4, \x7, ror #6           /* v222 = v219 ^ (v221 ror 6) */
    eor.w   \x7, \x5, \x4                   /* v239 = w100_1 ^ w98_1 */
    eor.w   \t4, \t4, \t2, ror #10          /* v224 = v222 ^ (v223 ror 10) */
    str.w   \t4, [sp, #\table + 140]        /* store v224 */
    eor.w   \x2, \x2, \x0, ror #9           /* v211 = v209 ^ (v210 ror 9) */
    ldr.w   \x0, [\base, #\random + 16]     /* load random4 */
    str.w   \x2, [sp, #\table + 104]        /* store v211 */
    eor.w   \x6, \x6, \x5                   /* v229 = v228 ^ w100_1 */
    and.w   \x2, \x6, #0x88888888           /* v237 = v229 & 0x88888888 */
    and.w   \t2, \x6, #0x11111111           /* v231 = v229 & 0x11111111 */
    eor.w   \t2, \t0, \t2, ror #5           /* v232 = v230 ^ (v231 ror 5) */
    str.w   \x5, [sp, #\table + 44]         /* store w100_1 */
    and.w   \x5, \x6, #0xeeeeeeee           /* v233 = v229 & 0xeeeeeeee */
    and.w   \t4, \x3, #0x33333333           /* v248 = blind14 & 0x33333333 */
    eor.w   \t2, \t2, \x5, ror #9           /* v234 = v232 ^ (v233 ror 9) */
    and.w   \x6, \x6, #0x77777777           /* v235 = v229 & 0x77777777 */
    eor.w   \t4, \x7, \t4, ror #14          /* v249 = v239 ^ (v248 ror 14) */
    str.w   \t2, [sp, #\table + 108]        /* store v234 */
    eor.w   \x7, \x7, \x3, ror #16          /* v240 = v239 ^ (blind14 ror 16) */
    eor.w   \t0, \t0, \x6, ror #7           /* v236 = v230 ^ (v235 ror 7) */
    eor.w   \x5, \x7, \x3                   /* v241 = v240 ^ blind14 */
    and.w   \x6, \x5, #0xcccccccc           /* v246 = v241 & 0xcccccccc */
    eor.w   \x7, \x7, \x0                   /* v242 = v240 ^ random4 */
    and.w   \t2, \x3, #0xcccccccc           /* v250 = blind14 & 0xcccccccc */
    eor.w   \t4, \t4, \t2, ror #18          /* v251 = v249 ^ (v250 ror 18) */
    str.w   \x4, [sp, #\table + 60]         /* store w98_1 */
    eor.w   \t0, \t0, \x2, ror #11          /* v238 = v236 ^ (v237 ror 11) */
    str.w   \t0, [sp, #\table + 172]        /* store v238 */
    and.w   \x2, \x5, #0x33333333           /* v244 = v241 & 0x33333333 */
    eor.w   \x2, \x7, \x2, ror #6           /* v245 = v242 ^ (v244 ror 6) */
    str.w   \t3, [sp, #\table + 52]         /* store blind13 */
    eor.w   \x2, \x2, \x6, ror #10          /* v247 = v245 ^ (v246 ror 10) */
    eor.w   \x6, \t4, \x3                   /* v252 = v251 ^ blind14 */
    and.w   \t0, \x6, #0x77777777           /* v258 = v252 & 0x77777777 */
    eor.w   \x7, \x7, \x5, ror #8           /* v243 = v242 ^ (v241 ror 8) */
    and.w   \x5, \t3, #0xcccccccc           /* v272 = blind13 & 0xcccccccc */
    eor.w   \t4, \t4, \x0                   /* v253 = v251 ^ random4 */
    str.w   \x2, [sp, #\table + 144]        /* store v247 */
    and.w   \x0, \x6, #0x11111111           /* v254 = v252 & 0x11111111 */
    eor.w   \x0, \t4, \x0, ror #5           /* v255 = v253 ^ (v254 ror 5) */
    and.w   \x2, \x6, #0x88888888           /* v260 = v252 & 0x88888888 */
    ldr.w   \t2, [\base, #\random + 20]     /* load random5 */
    str.w   \x3, [sp, #\table + 48]         /* store blind14 */
    str.w   \x7, [sp, #\table + 80]         /* store v243 */
    and.w   \x6, \x6, #0xeeeeeeee           /* v256 = v252 & 0xeeeeeeee */
    eor.w   \x7, \x1, \t2                   /* v264 = v262 ^ random5 */
    eor.w   \t4, \t4, \t0, ror #7           /* v259 = v253 ^ (v258 ror 7) */
    eor.w   \t4, \t4, \x2, ror #11          /* v261 = v259 ^ (v260 ror 11) */
    str.w   \t4, [sp, #\table + 176]        /* store v261 */
    and.w   \x2, \t3, #0x33333333           /* v270 = blind13 & 0x33333333 */
    eor.w   \x1, \x1, \t3                   /* v263 = v262 ^ blind13 */
    and.w   \t0, \x1, #0x33333333           /* v266 = v263 & 0x33333333 */
    eor.w   \t0, \x7, \t0, ror #6           /* v267 = v264 ^ (v266 ror 6) */
    eor.w   \x3, \x3, \x2, ror #14          /* v271 = blind14 ^ (v270 ror 14) */
    eor.w   \x3, \x3, \x5, ror #18          /* v273 = v271 ^ (v272 ror 18) */
    eor.w   \x7, \x7, \x1, ror #8           /* v265 = v264 ^ (v263 ror 8) */
    eor.w   \x2, \x3, \t3                   /* v274 = v273 ^ blind13 */
    and.w   \x5, \x2, #0x77777777           /* v280 = v274 & 0x77777777 */
    and.w   \t4, \x2, #0x88888888           /* v282 = v274 & 0x88888888 */
    eor.w   \x3, \x3, \t2                   /* v275 = v273 ^ random5 */
    and.w   \t2, \x4, #0x33333333           /* v314 = w98_1 & 0x33333333 */
    eor.w   \x5, \x3, \x5, ror #7           /* v281 = v275 ^ (v280 ror 7) */
    eor.w   \x5, \x5, \t4, ror #11          /* v283 = v281 ^ (v282 ror 11) */
    eor.w   \x0, \x0, \x6, ror #9           /* v257 = v255 ^ (v256 ror 9) */
    str.w   \x5, [sp, #\table + 180]        /* store v283 */
    str.w   \x0, [sp, #\table + 112]        /* store v257 */
    and.w   \x1, \x1, #0xcccccccc           /* v268 = v263 & 0xcccccccc */
    eor.w   \x0, \t3, \t1, ror #16          /* v284 = blind13 ^ (w104_1 ror 16) */
    and.w   \x5, \t1, #0x33333333           /* v292 = w104_1 & 0x33333333 */
    and.w   \x6, \x2, #0xeeeeeeee           /* v278 = v274 & 0xeeeeeeee */
    eor.w   \t2, \t1, \t2, ror #14          /* v315 = w104_1 ^ (v314 ror 14) */
    and.w   \t4, \t1, #0xcccccccc           /* v294 = w104_1 & 0xcccccccc */
    eor.w   \t3, \t3, \x5, ror #14          /* v293 = blind13 ^ (v292 ror 14) */
    eor.w   \t3, \t3, \t4, ror #18          /* v295 = v293 ^ (v294 ror 18) */
    eor.w   \x5, \t3, \t1                   /* v296 = v295 ^ w104_1 */
    and.w   \x2, \x2, #0x11111111           /* v276 = v274 & 0x11111111 */
    eor.w   \x3, \x3, \x2, ror #5           /* v277 = v275 ^ (v276 ror 5) */
    and.w   \x2, \x4, #0xcccccccc           /* v316 = w98_1 & 0xcccccccc */
    eor.w   \t0, \t0, \x1, ror #10          /* v269 = v267 ^ (v268 ror 10) */
    ldr.w   \x1, [\base, #\random + 28]     /* load random7 */
    str.w   \t0, [sp, #\table + 148]        /* store v269 */
    eor.w   \t0, \t1, \x4, ror #16          /* v306 = w104_1 ^ (w98_1 ror 16) */
    eor.w   \t2, \t2, \x2, ror #18          /* v317 = v315 ^ (v316 ror 18) */
    eor.w   \x2, \x0, \t1                   /* v285 = v284 ^ w104_1 */
    eor.w   \t4, \t2, \x1                   /* v319 = v317 ^ random7 */
    str.w   \t1, [sp, #\table + 56]         /* store w104_1 */
    eor.w   \x1, \t0, \x1                   /* v308 = v306 ^ random7 */
    eor.w   \t0, \t0, \x4                   /* v307 = v306 ^ w98_1 */
    and.w   \t1, \t0, #0x33333333           /* v310 = v307 & 0x33333333 */
    eor.w   \t2, \t2, \x4                   /* v318 = v317 ^ w98_1 */
    and.w   \x4, \t2, #0x77777777           /* v324 = v318 & 0x77777777 */
    eor.w   \t1, \x1, \t1, ror #6           /* v311 = v308 ^ (v310 ror 6) */
    eor.w   \x3, \x3, \x6, ror #9           /* v279 = v277 ^ (v278 ror 9) */
    and.w   \x6, \t0, #0xcccccccc           /* v312 = v307 & 0xcccccccc */
    eor.w   \t1, \t1, \x6, ror #10          /* v313 = v311 ^ (v312 ror 10) */
    eor.w   \x1, \x1, \t0, ror #8           /* v309 = v308 ^ (v307 ror 8) */
    str.w   \x7, [sp, #\table + 84]         /* store v265 */
    and.w   \x6, \x5, #0x77777777           /* v302 = v296 & 0x77777777 */
    and.w   \x7, \x5, #0x11111111           /* v298 = v296 & 0x11111111 */
    ldr.w   \t0, [\base, #\random + 24]     /* load random6 */
    str.w   \x1, [sp, #\table + 92]         /* store v309 */
    eor.w   \t3, \t3, \t0                   /* v297 = v295 ^ random6 */
    eor.w   \x0, \x0, \t0                   /* v286 = v284 ^ random6 */
    eor.w   \x6, \t3, \x6, ror #7           /* v303 = v297 ^ (v302 ror 7) */
    and.w   \x1, \x5, #0x88888888           /* v304 = v296 & 0x88888888 */
    eor.w   \x6, \x6, \x1, ror #11          /* v305 = v303 ^ (v304 ror 11) */
    str.w   \x6, [sp, #\table + 184]        /* store v305 */
    and.w   \x1, \x2, #0x33333333           /* v288 = v285 & 0x33333333 */
    eor.w   \x1, \x0, \x1, ror #6           /* v289 = v286 ^ (v288 ror 6) */
    str.w   \t1, [sp, #\table + 156]        /* store v313 */
    and.w   \x6, \x2, #0xcccccccc           /* v290 = v285 & 0xcccccccc */
    eor.w   \x1, \x1, \x6, ror #10          /* v291 = v289 ^ (v290 ror 10) */
    str.w   \x1, [sp, #\table + 152]        /* store v291 */
    eor.w   \x0, \x0, \x2, ror #8           /* v287 = v286 ^ (v285 ror 8) */
    eor.w   \t3, \t3, \x7, ror #5           /* v299 = v297 ^ (v298 ror 5) */
    and.w   \x1, \t2, #0xeeeeeeee           /* v322 = v318 & 0xeeeeeeee */
    and.w   \x2, \t2, #0x11111111           /* v320 = v318 & 0x11111111 */
    str.w   \x3, [sp, #\table + 116]        /* store v279 */
    eor.w   \x2, \t4, \x2, ror #5           /* v321 = v319 ^ (v320 ror 5) */
    eor.w   \x2, \x2, \x1, ror #9           /* v323 = v321 ^ (v322 ror 9) */
    str.w   \x0, [sp, #\table + 88]         /* store v287 */
    str.w   \x2, [sp, #\table + 124]        /* store v323 */
    and.w   \x5, \x5, #0xeeeeeeee           /* v300 = v296 & 0xeeeeeeee */
    and.w   \t2, \t2, #0x88888888           /* v326 = v318 & 0x88888888 */
    eor.w   \t4, \t4, \x4, ror #7           /* v325 = v319 ^ (v324 ror 7) */
    eor.w   \t4, \t4, \t2, ror #11          /* v327 = v325 ^ (v326 ror 11) */
    str.w   \t4, [sp, #\table + 188]        /* store v327 */
    eor.w   \t3, \t3, \x5, ror #9           /* v301 = v299 ^ (v300 ror 9) */
    str.w   \t3, [sp, #\table + 120]        /* store v301 */
.endm
