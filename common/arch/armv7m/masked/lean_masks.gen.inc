/* LEAN_MASKS: fills the table from 8 random words and the key's mask.
 * Derived from the 103-gate circuit of the NIST Circuit Complexity team.
 * Generated from lean_masks.slp by `allaes schedule lean_masks.toml`. Do not edit.
 * 492 instructions: 310 gates, 18 copies, 47 loads, 117 stores; 493 cycles.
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
    ldr.w   \x0, [\base, #\random + 24]     /* load random6 */
    ldr.w   \x1, [sp, #\key_mask + 24]      /* load k6_1 */
    ldr.w   \x2, [\base, #\random + 4]      /* load random1 */
    ldr.w   \x3, [\base, #\random + 8]      /* load random2 */
    ldr.w   \x4, [\base, #\random + 16]     /* load random4 */
    ldr.w   \x5, [sp, #\key_mask + 28]      /* load k7_1 */
    ldr.w   \x6, [\base, #\random + 28]     /* load random7 */
    ldr.w   \x7, [sp, #\key_mask + 0]       /* load k0_1 */
    ldr.w   \t0, [sp, #\key_mask + 20]      /* load k5_1 */
    ldr.w   \t1, [sp, #\key_mask + 4]       /* load k1_1 */
    ldr.w   \t2, [sp, #\key_mask + 16]      /* load k4_1 */
    ldr.w   \t3, [sp, #\key_mask + 12]      /* load k3_1 */
    ldr.w   \t4, [\base, #\random + 12]     /* load random3 */
    eor.w   \x0, \x0, \x1                   /* x6_1 = random6 ^ k6_1 */
    eor.w   \x4, \x4, \t2                   /* x4_1 = random4 ^ k4_1 */
    eor.w   \t4, \t4, \t3                   /* x3_1 = random3 ^ k3_1 */
    str.w   \x0, [sp, #\spill + 0]          /* store x6_1 */
    eor.w   \x1, \t4, \x0                   /* w1_1 = x3_1 ^ x6_1 */
    ldr.w   \t2, [\base, #\random + 0]      /* load random0 */
    ldr.w   \t3, [\base, #\random + 20]     /* load random5 */
    str.w   \x0, [sp, #\table + 24]         /* store x6_1 */
    eor.w   \t2, \t2, \x7                   /* x0_1 = random0 ^ k0_1 */
    ldr.w   \x7, [sp, #\key_mask + 8]       /* load k2_1 */
    str.w   \t4, [sp, #\spill + 4]          /* store x3_1 */
    str.w   \t2, [sp, #\spill + 8]          /* store x0_1 */
    eor.w   \x6, \x6, \x5                   /* x7_1 = random7 ^ k7_1 */
    eor.w   \t3, \t3, \t0                   /* x5_1 = random5 ^ k5_1 */
    eor.w   \x3, \x3, \x7                   /* x2_1 = random2 ^ k2_1 */
    eor.w   \x2, \x2, \t1                   /* x1_1 = random1 ^ k1_1 */
    str.w   \x2, [sp, #\spill + 12]         /* store x1_1 */
    eor.w   \x5, \x3, \x1                   /* w2_1 = x2_1 ^ w1_1 */
    eor.w   \x7, \x2, \x4                   /* w4_1 = x1_1 ^ x4_1 */
    str.w   \x5, [sp, #\spill + 16]         /* store w2_1 */
    and.w   \t0, \x5, \t2                   /* w10_p11 = w2_1 & x0_1 */
    str.w   \x4, [sp, #\spill + 20]         /* store x4_1 */
    eor.w   \t1, \x6, \x3                   /* w11_1 = x7_1 ^ x2_1 */
    str.w   \x3, [sp, #\spill + 24]         /* store x2_1 */
    str.w   \x5, [sp, #\table + 192]        /* store w2_1 */
    eor.w   \x4, \x4, \t3                   /* w9_1 = x4_1 ^ x5_1 */
    eor.w   \t4, \t1, \x4                   /* w14_1 = w11_1 ^ w9_1 */
    str.w   \t4, [sp, #\spill + 28]         /* store w14_1 */
    str.w   \t4, [sp, #\table + 200]        /* store w14_1 */
    str.w   \t3, [sp, #\spill + 32]         /* store x5_1 */
    eor.w   \x5, \x5, \x2                   /* w3_1 = w2_1 ^ x1_1 */
    eor.w   \x2, \t4, \t2                   /* w15_1 = w14_1 ^ x0_1 */
    eor.w   \t1, \t1, \t0                   /* w13_1 = w11_1 ^ w10_p11 */
    eor.w   \x7, \x1, \x7                   /* w5_1 = w1_1 ^ w4_1 */
    eor.w   \x1, \x2, \x1                   /* w16_1 = w15_1 ^ w1_1 */
    str.w   \x5, [sp, #\spill + 36]         /* store w3_1 */
    eor.w   \t0, \x7, \x6                   /* w6_1 = w5_1 ^ x7_1 */
    str.w   \t0, [sp, #\spill + 40]         /* store w6_1 */
    str.w   \t0, [sp, #\table + 204]        /* store w6_1 */
    eor.w   \x0, \x0, \t0                   /* w7_1 = x6_1 ^ w6_1 */
    str.w   \x0, [sp, #\table + 240]        /* store w7_1 */
    and.w   \t3, \t3, \t0                   /* w18_p11 = x5_1 & w6_1 */
    eor.w   \t0, \t0, \x1                   /* w17_1 = w6_1 ^ w16_1 */
    and.w   \t4, \t4, \t0                   /* w19_p11 = w14_1 & w17_1 */
    eor.w   \x3, \x3, \t4                   /* w20_1 = x2_1 ^ w19_p11 */
    str.w   \t0, [sp, #\table + 196]        /* store w17_1 */
    str.w   \x1, [sp, #\spill + 44]         /* store w16_1 */
    str.w   \x6, [sp, #\spill + 48]         /* store x7_1 */
    and.w   \t0, \x5, \x1                   /* w35_p11 = w3_1 & w16_1 */
    mov.w   \t4, \t2, ror #8                /* blind0 = (x0_1 ror 8) */
    eor.w   \t2, \t2, \x0                   /* w12_1 = x0_1 ^ w7_1 */
    str.w   \t2, [sp, #\spill + 52]         /* store w12_1 */
    eor.w   \x1, \x4, \x1                   /* w24_1 = w9_1 ^ w16_1 */
    str.w   \x0, [sp, #\spill + 56]         /* store w7_1 */
    str.w   \x1, [sp, #\table + 224]        /* store w24_1 */
    and.w   \x1, \x1, \t2                   /* w28_p11 = w24_1 & w12_1 */
    str.w   \x2, [sp, #\table + 252]        /* store w15_1 */
    eor.w   \x5, \x5, \t2                   /* w21_1 = w3_1 ^ w12_1 */
    and.w   \t2, \x5, \x4                   /* w26_p11 = w21_1 & w9_1 */
    eor.w   \t2, \x7, \t2                   /* w27_1 = w5_1 ^ w26_p11 */
    str.w   \x5, [sp, #\table + 212]        /* store w21_1 */
    eor.w   \x5, \x2, \x5                   /* w22_1 = w15_1 ^ w21_1 */
    str.w   \x5, [sp, #\spill + 60]         /* store w22_1 */
    and.w   \x0, \x6, \x0                   /* w8_p11 = x7_1 & w7_1 */
    eor.w   \x3, \x5, \x3                   /* w23_1 = w22_1 ^ w20_1 */
    eor.w   \t0, \x3, \t0                   /* w36_1 = w23_1 ^ w35_p11 */
    eor.w   \x1, \x1, \t4                   /* w28_s11 = w28_p11 ^ blind0 */
    and.w   \x5, \x5, \x7                   /* w31_p11 = w22_1 & w5_1 */
    eor.w   \x3, \x3, \t3                   /* w25_1 = w23_1 ^ w18_p11 */
    str.w   \x1, [sp, #\table + 220]        /* store w28_s11 */
    eor.w   \t1, \t1, \t4                   /* w29_1 = w13_1 ^ blind0 */
    eor.w   \x5, \t1, \x5                   /* w32_1 = w29_1 ^ w31_p11 */
    eor.w   \t2, \x5, \t2                   /* w33_1 = w32_1 ^ w27_1 */
    ldr.w   \x1, [sp, #\spill + 20]         /* load x4_1 */
    str.w   \x6, [sp, #\table + 28]         /* store x7_1 */
    mov.w   \x6, \x6, ror #8                /* blind7 = (x7_1 ror 8) */
    eor.w   \t3, \x4, \x7                   /* w38_1 = w9_1 ^ w5_1 */
    eor.w   \t1, \t1, \x3                   /* w30_1 = w29_1 ^ w25_1 */
    and.w   \x3, \t3, \x2                   /* w39_p11 = w38_1 & w15_1 */
    eor.w   \x0, \t2, \x0                   /* w34_1 = w33_1 ^ w8_p11 */
    str.w   \x1, [sp, #\table + 16]         /* store x4_1 */
    mov.w   \x1, \x1, ror #8                /* blind4 = (x4_1 ror 8) */
    eor.w   \x0, \x0, \x1                   /* w34_to_blind4 = w34_1 ^ blind4 */
    eor.w   \x1, \x1, \t4                   /* w42_1 = blind4 ^ blind0 */
    str.w   \x0, [sp, #\table + 276]        /* store w34_to_blind4 */
    eor.w   \t2, \t2, \t0                   /* w37_1 = w33_1 ^ w36_1 */
    ldr.w   \x0, [sp, #\spill + 0]          /* load x6_1 */
    ldr.w   \t0, [sp, #\spill + 12]         /* load x1_1 */
    str.w   \t0, [sp, #\table + 4]          /* store x1_1 */
    eor.w   \x5, \x5, \x3                   /* w40_1 = w32_1 ^ w39_p11 */
    and.w   \x3, \t3, \x6                   /* w53_p11 = w38_1 & blind7 */
    mov.w   \t4, \t0, ror #8                /* blind1 = (x1_1 ror 8) */
    eor.w   \t1, \t1, \t4                   /* w30_to_blind1 = w30_1 ^ blind1 */
    str.w   \t3, [sp, #\table + 256]        /* store w38_1 */
    str.w   \t1, [sp, #\table + 228]        /* store w30_to_blind1 */
    ldr.w   \t1, [sp, #\spill + 4]          /* load x3_1 */
    str.w   \t1, [sp, #\table + 12]         /* store x3_1 */
    str.w   \x1, [sp, #\table + 292]        /* store w42_1 */
    mov.w   \t1, \t1, ror #8                /* blind3 = (x3_1 ror 8) */
    eor.w   \t2, \t2, \t1                   /* w43_1 = w37_1 ^ blind3 */
    ldr.w   \t3, [sp, #\spill + 32]         /* load x5_1 */
    str.w   \t3, [sp, #\table + 20]         /* store x5_1 */
    str.w   \x6, [sp, #\table + 312]        /* store blind7 */
    mov.w   \t3, \t3, ror #8                /* blind5 = (x5_1 ror 8) */
    eor.w   \t2, \t2, \t3                   /* w43_to_blind5 = w43_1 ^ blind5 */
    str.w   \t2, [sp, #\table + 280]        /* store w43_to_blind5 */
    ldr.w   \t2, [sp, #\spill + 24]         /* load x2_1 */
    str.w   \t2, [sp, #\table + 8]          /* store x2_1 */
    mov.w   \t2, \t2, ror #8                /* blind2 = (x2_1 ror 8) */
    eor.w   \x5, \x5, \t2                   /* w40_to_blind2 = w40_1 ^ blind2 */
    str.w   \x5, [sp, #\table + 260]        /* store w40_to_blind2 */
    and.w   \x5, \t4, \t2                   /* w41_p11 = blind1 & blind2 */
    eor.w   \x5, \x5, \t1                   /* w41_s11 = w41_p11 ^ blind3 */
    str.w   \x5, [sp, #\table + 268]        /* store w41_s11 */
    mov.w   \x0, \x0, ror #8                /* blind6 = (x6_1 ror 8) */
    and.w   \x5, \x1, \t3                   /* w44_p11 = w42_1 & blind5 */
    eor.w   \x5, \x5, \x0                   /* w44_s11 = w44_p11 ^ blind6 */
    str.w   \x5, [sp, #\table + 288]        /* store w44_s11 */
    str.w   \t3, [sp, #\table + 284]        /* store blind5 */
    eor.w   \t3, \t4, \t3                   /* w46_1 = blind1 ^ blind5 */
    str.w   \t3, [sp, #\table + 300]        /* store w46_1 */
    eor.w   \t1, \t1, \x0                   /* w45_1 = blind3 ^ blind6 */
    str.w   \t1, [sp, #\table + 296]        /* store w45_1 */
    ldr.w   \x5, [sp, #\spill + 8]          /* load x0_1 */
    str.w   \t2, [sp, #\table + 264]        /* store blind2 */
    and.w   \t1, \t3, \t1                   /* w47_p11 = w46_1 & w45_1 */
    str.w   \t4, [sp, #\table + 272]        /* store blind1 */
    eor.w   \x1, \x1, \t1                   /* w48_1 = w42_1 ^ w47_p11 */
    eor.w   \x0, \x0, \t2                   /* w49_1 = blind6 ^ blind2 */
    eor.w   \t3, \x0, \t3                   /* w50_1 = w49_1 ^ w46_1 */
    mov.w   \t1, \x5, ror #16               /* blind8 = (x0_1 ror 16) */
    str.w   \x7, [sp, #\table + 232]        /* store w5_1 */
    and.w   \x2, \x6, \x2                   /* w58_p11 = blind7 & w15_1 */
    str.w   \x4, [sp, #\table + 208]        /* store w9_1 */
    eor.w   \x1, \x1, \x6                   /* w48_to_blind7 = w48_1 ^ blind7 */
    mov.w   \x5, \x5, ror #4                /* blind10 = (x0_1 ror 4) */
    str.w   \x1, [sp, #\table + 304]        /* store w48_to_blind7 */
    str.w   \t3, [sp, #\table + 308]        /* store w50_1 */
    and.w   \x1, \x6, \t3                   /* w51_p11 = blind7 & w50_1 */
    eor.w   \t4, \t4, \x1                   /* w52_1 = blind1 ^ w51_p11 */
    eor.w   \t4, \t4, \t1                   /* w52_to_blind8 = w52_1 ^ blind8 */
    str.w   \t4, [sp, #\table + 316]        /* store w52_to_blind8 */
    and.w   \x1, \t1, \x4                   /* w59_p11 = blind8 & w9_1 */
    eor.w   \x6, \t1, \x6                   /* w54_1 = blind8 ^ blind7 */
    and.w   \x7, \x7, \x6                   /* w60_p11 = w5_1 & w54_1 */
    eor.w   \x2, \x5, \x2                   /* w65_1 = blind10 ^ w58_p11 */
    str.w   \t1, [sp, #\table + 340]        /* store blind8 */
    and.w   \t2, \x6, \x0                   /* w55_p11 = w54_1 & w49_1 */
    eor.w   \t3, \t3, \t2                   /* w56_1 = w50_1 ^ w55_p11 */
    mov.w   \t2, \t0, ror #4                /* blind11 = (x1_1 ror 4) */
    mov.w   \t0, \t0, ror #16               /* blind9 = (x1_1 ror 16) */
    ldr.w   \t4, [sp, #\spill + 52]         /* load w12_1 */
    str.w   \t4, [sp, #\table + 216]        /* store w12_1 */
    eor.w   \x1, \t2, \x1                   /* w72_1 = blind11 ^ w59_p11 */
    eor.w   \x7, \x1, \x7                   /* w76_1 = w72_1 ^ w60_p11 */
    eor.w   \t3, \t3, \t0                   /* w56_to_blind9 = w56_1 ^ blind9 */
    eor.w   \x1, \x1, \x3                   /* w73_1 = w72_1 ^ w53_p11 */
    eor.w   \x3, \t1, \t0                   /* w69_1 = blind8 ^ blind9 */
    str.w   \x3, [sp, #\table + 348]        /* store w69_1 */
    str.w   \t3, [sp, #\table + 328]        /* store w56_to_blind9 */
    and.w   \t3, \t0, \t4                   /* w57_p11 = blind9 & w12_1 */
    eor.w   \t3, \t3, \x5                   /* w57_s11 = w57_p11 ^ blind10 */
    str.w   \t3, [sp, #\table + 332]        /* store w57_s11 */
    str.w   \x6, [sp, #\table + 324]        /* store w54_1 */
    ldr.w   \t3, [sp, #\spill + 36]         /* load w3_1 */
    str.w   \t3, [sp, #\table + 248]        /* store w3_1 */
    eor.w   \t4, \t3, \t4                   /* w63_1 = w3_1 ^ w12_1 */
    and.w   \t1, \t4, \t1                   /* w64_p11 = w63_1 & blind8 */
    eor.w   \t1, \x2, \t1                   /* w66_1 = w65_1 ^ w64_p11 */
    and.w   \t3, \t3, \x3                   /* w70_p11 = w3_1 & w69_1 */
    str.w   \t3, [sp, #\spill + 12]         /* store w70_p11 */
    ldr.w   \t3, [sp, #\spill + 28]         /* load w14_1 */
    str.w   \t4, [sp, #\table + 344]        /* store w63_1 */
    eor.w   \t4, \x0, \x3                   /* w77_1 = w49_1 ^ w69_1 */
    str.w   \t4, [sp, #\table + 356]        /* store w77_1 */
    and.w   \t3, \t3, \t4                   /* w78_p11 = w14_1 & w77_1 */
    eor.w   \x5, \x5, \t3                   /* w79_1 = blind10 ^ w78_p11 */
    ldr.w   \t3, [sp, #\spill + 44]         /* load w16_1 */
    str.w   \t3, [sp, #\table + 244]        /* store w16_1 */
    and.w   \x3, \t3, \x3                   /* w71_p11 = w16_1 & w69_1 */
    eor.w   \x3, \x3, \t2                   /* w71_s11 = w71_p11 ^ blind11 */
    eor.w   \x4, \x4, \t3                   /* w62_1 = w9_1 ^ w16_1 */
    str.w   \x4, [sp, #\table + 372]        /* store w62_1 */
    str.w   \x3, [sp, #\table + 352]        /* store w71_s11 */
    ldr.w   \x3, [sp, #\spill + 40]         /* load w6_1 */
    str.w   \x0, [sp, #\table + 320]        /* store w49_1 */
    eor.w   \t3, \x3, \t3                   /* w86_1 = w6_1 ^ w16_1 */
    str.w   \t3, [sp, #\table + 376]        /* store w86_1 */
    and.w   \t4, \t4, \t3                   /* w87_p11 = w77_1 & w86_1 */
    ldr.w   \t3, [sp, #\spill + 20]         /* load x4_1 */
    str.w   \t0, [sp, #\table + 336]        /* store blind9 */
    and.w   \x4, \t0, \x4                   /* w74_p11 = blind9 & w62_1 */
    mov.w   \t3, \t3, ror #4                /* blind12 = (x4_1 ror 4) */
    and.w   \x3, \x3, \x0                   /* w84_p11 = w6_1 & w49_1 */
    eor.w   \x3, \x3, \t3                   /* w84_s11 = w84_p11 ^ blind12 */
    str.w   \x3, [sp, #\table + 360]        /* store w84_s11 */
    ldr.w   \x3, [sp, #\spill + 60]         /* load w22_1 */
    str.w   \x3, [sp, #\table + 236]        /* store w22_1 */
    and.w   \x3, \x6, \x3                   /* w61_p11 = w54_1 & w22_1 */
    eor.w   \x2, \x2, \x3                   /* w67_1 = w65_1 ^ w61_p11 */
    eor.w   \x6, \x0, \x6                   /* w68_1 = w49_1 ^ w54_1 */
    eor.w   \t0, \x6, \t0                   /* w75_1 = w68_1 ^ blind9 */
    ldr.w   \x3, [sp, #\spill + 8]          /* load x0_1 */
    str.w   \x3, [sp, #\table + 0]          /* store x0_1 */
    eor.w   \x2, \x2, \x7                   /* w83_1 = w67_1 ^ w76_1 */
    and.w   \x3, \t0, \x3                   /* w88_p11 = w75_1 & x0_1 */
    eor.w   \x7, \x7, \t3                   /* w85_1 = w76_1 ^ blind12 */
    eor.w   \t3, \t3, \x3                   /* w89_1 = blind12 ^ w88_p11 */
    ldr.w   \x3, [sp, #\spill + 16]         /* load w2_1 */
    str.w   \t0, [sp, #\table + 364]        /* store w75_1 */
    and.w   \x3, \x3, \t0                   /* w90_p11 = w2_1 & w75_1 */
    eor.w   \t0, \x2, \t3                   /* w93_1 = w83_1 ^ w89_1 */
    eor.w   \x1, \t0, \x1                   /* w94_1 = w93_1 ^ w73_1 */
    eor.w   \x4, \x1, \x4                   /* w95_1 = w94_1 ^ w74_p11 */
    eor.w   \x2, \x4, \x2                   /* w101_1 = w95_1 ^ w83_1 */
    eor.w   \x2, \x2, \x3                   /* w105_1 = w101_1 ^ w90_p11 */
    ldr.w   \x3, [sp, #\spill + 32]         /* load x5_1 */
    str.w   \x6, [sp, #\table + 368]        /* store w68_1 */
    eor.w   \x1, \x1, \t4                   /* w103_1 = w94_1 ^ w87_p11 */
    mov.w   \t4, \x3, ror #4                /* blind15 = (x5_1 ror 4) */
    and.w   \x3, \x3, \x0                   /* w81_p11 = x5_1 & w49_1 */
    eor.w   \x2, \x2, \t4                   /* w105_to_blind15 = w105_1 ^ blind15 */
    ldr.w   \x0, [sp, #\spill + 48]         /* load x7_1 */
    str.w   \x2, [sp, #\table + 388]        /* store w105_to_blind15 */
    mov.w   \x2, \x0, ror #4                /* blind17 = (x7_1 ror 4) */
    eor.w   \x3, \x5, \x3                   /* w82_1 = w79_1 ^ w81_p11 */
    and.w   \x0, \x6, \x0                   /* w91_p11 = w68_1 & x7_1 */
    eor.w   \t2, \t2, \x0                   /* w92_1 = blind11 ^ w91_p11 */
    eor.w   \x4, \x4, \t2                   /* w96_1 = w95_1 ^ w92_1 */
    ldr.w   \x0, [sp, #\spill + 12]         /* load w70_p11 */
    ldr.w   \t2, [sp, #\spill + 56]         /* load w7_1 */
    str.w   \t4, [sp, #\table + 40]         /* store blind15 */
    eor.w   \x5, \x5, \x0                   /* w80_1 = w79_1 ^ w70_p11 */
    ldr.w   \x0, [\base, #\random + 0]      /* load random0 */
    str.w   \x2, [sp, #\table + 32]         /* store blind17 */
    eor.w   \x5, \x5, \x4                   /* w97_1 = w80_1 ^ w96_1 */
    eor.w   \t1, \x5, \t1                   /* w98_1 = w97_1 ^ w66_1 */
    eor.w   \t3, \t1, \t3                   /* w102_1 = w98_1 ^ w89_1 */
    eor.w   \x3, \x3, \t3                   /* w104_1 = w82_1 ^ w102_1 */
    and.w   \x6, \x6, \t2                   /* w99_p11 = w68_1 & w7_1 */
    eor.w   \t2, \t1, \x2, ror #16          /* v149 = w98_1 ^ (blind17 ror 16) */
    eor.w   \t3, \t2, \x2                   /* v150 = v149 ^ blind17 */
    eor.w   \t0, \t0, \x2                   /* w93_to_blind17 = w93_1 ^ blind17 */
    str.w   \t0, [sp, #\table + 396]        /* store w93_to_blind17 */
    eor.w   \t2, \t2, \x0                   /* v151 = v149 ^ random0 */
    and.w   \t0, \x2, #0xcccccccc           /* v158 = blind17 & 0xcccccccc */
    eor.w   \x5, \x5, \x6                   /* w100_1 = w97_1 ^ w99_p11 */
    eor.w   \x6, \t2, \t3, ror #8           /* v152 = v151 ^ (v150 ror 8) */
    str.w   \x6, [sp, #\table + 64]         /* store v152 */
    and.w   \x6, \x2, #0x33333333           /* v157 = blind17 & 0x33333333 */
    eor.w   \x6, \x6, \t0, ror #4           /* v159 = v157 ^ (v158 ror 4) */
    eor.w   \x6, \t1, \x6, ror #14          /* v160 = w98_1 ^ (v159 ror 14) */
    and.w   \t0, \t3, #0x33333333           /* v153 = v150 & 0x33333333 */
    and.w   \t3, \t3, #0xcccccccc           /* v154 = v150 & 0xcccccccc */
    eor.w   \t0, \t0, \t3, ror #4           /* v155 = v153 ^ (v154 ror 4) */
    eor.w   \t2, \t2, \t0, ror #6           /* v156 = v151 ^ (v155 ror 6) */
    str.w   \t2, [sp, #\table + 128]        /* store v156 */
    eor.w   \t0, \x6, \x2                   /* v161 = v160 ^ blind17 */
    and.w   \t2, \t0, #0x77777777           /* v167 = v161 & 0x77777777 */
    and.w   \t3, \t0, #0x88888888           /* v168 = v161 & 0x88888888 */
    eor.w   \t2, \t2, \t3, ror #4           /* v169 = v167 ^ (v168 ror 4) */
    eor.w   \x6, \x6, \x0                   /* v162 = v160 ^ random0 */
    eor.w   \t2, \x6, \t2, ror #7           /* v170 = v162 ^ (v169 ror 7) */
    str.w   \t2, [sp, #\table + 160]        /* store v170 */
    and.w   \x0, \t0, #0xeeeeeeee           /* v164 = v161 & 0xeeeeeeee */
    and.w   \t0, \t0, #0x11111111           /* v163 = v161 & 0x11111111 */
    eor.w   \t0, \t0, \x0, ror #4           /* v165 = v163 ^ (v164 ror 4) */
    eor.w   \x6, \x6, \t0, ror #5           /* v166 = v162 ^ (v165 ror 5) */
    ldr.w   \x0, [\base, #\random + 4]      /* load random1 */
    ldr.w   \t0, [sp, #\spill + 0]          /* load x6_1 */
    str.w   \x6, [sp, #\table + 96]         /* store v166 */
    str.w   \x3, [sp, #\table + 56]         /* store w104_1 */
    mov.w   \t0, \t0, ror #4                /* blind16 = (x6_1 ror 4) */
    and.w   \x6, \t0, #0x33333333           /* v180 = blind16 & 0x33333333 */
    and.w   \t2, \t0, #0xcccccccc           /* v181 = blind16 & 0xcccccccc */
    eor.w   \x6, \x6, \t2, ror #4           /* v182 = v180 ^ (v181 ror 4) */
    eor.w   \x2, \x2, \t1                   /* v171 = blind17 ^ w98_1 */
    eor.w   \x6, \x2, \x6, ror #14          /* v183 = v171 ^ (v182 ror 14) */
    eor.w   \x7, \x7, \t0                   /* w85_to_blind16 = w85_1 ^ blind16 */
    str.w   \x7, [sp, #\table + 392]        /* store w85_to_blind16 */
    eor.w   \x7, \x6, \t0                   /* v184 = v183 ^ blind16 */
    and.w   \t2, \x7, #0x77777777           /* v190 = v184 & 0x77777777 */
    and.w   \t3, \x7, #0x88888888           /* v191 = v184 & 0x88888888 */
    eor.w   \x2, \x2, \t0, ror #16          /* v172 = v171 ^ (blind16 ror 16) */
    eor.w   \t2, \t2, \t3, ror #4           /* v192 = v190 ^ (v191 ror 4) */
    and.w   \t3, \x7, #0xeeeeeeee           /* v187 = v184 & 0xeeeeeeee */
    and.w   \x7, \x7, #0x11111111           /* v186 = v184 & 0x11111111 */
    eor.w   \x7, \x7, \t3, ror #4           /* v188 = v186 ^ (v187 ror 4) */
    eor.w   \x6, \x6, \x0                   /* v185 = v183 ^ random1 */
    eor.w   \t2, \x6, \t2, ror #7           /* v193 = v185 ^ (v192 ror 7) */
    and.w   \t3, \x5, #0xcccccccc           /* v226 = w100_1 & 0xcccccccc */
    eor.w   \x6, \x6, \x7, ror #5           /* v189 = v185 ^ (v188 ror 5) */
    str.w   \x6, [sp, #\table + 100]        /* store v189 */
    str.w   \x5, [sp, #\table + 44]         /* store w100_1 */
    and.w   \x6, \x5, #0x33333333           /* v225 = w100_1 & 0x33333333 */
    eor.w   \x0, \x2, \x0                   /* v174 = v172 ^ random1 */
    eor.w   \x6, \x6, \t3, ror #4           /* v227 = v225 ^ (v226 ror 4) */
    str.w   \t2, [sp, #\table + 164]        /* store v193 */
    eor.w   \x2, \x2, \t0                   /* v173 = v172 ^ blind16 */
    eor.w   \x7, \t0, \t4, ror #16          /* v194 = blind16 ^ (blind15 ror 16) */
    eor.w   \t2, \x0, \x2, ror #8           /* v175 = v174 ^ (v173 ror 8) */
    str.w   \t2, [sp, #\table + 68]         /* store v175 */
    and.w   \t2, \x2, #0xcccccccc           /* v177 = v173 & 0xcccccccc */
    and.w   \x2, \x2, #0x33333333           /* v176 = v173 & 0x33333333 */
    eor.w   \x2, \x2, \t2, ror #4           /* v178 = v176 ^ (v177 ror 4) */
    eor.w   \t2, \x7, \t4                   /* v195 = v194 ^ blind15 */
    and.w   \t3, \t2, #0xcccccccc           /* v199 = v195 & 0xcccccccc */
    eor.w   \x0, \x0, \x2, ror #6           /* v179 = v174 ^ (v178 ror 6) */
    ldr.w   \x2, [\base, #\random + 8]      /* load random2 */
    str.w   \x0, [sp, #\table + 132]        /* store v179 */
    and.w   \x0, \t2, #0x33333333           /* v198 = v195 & 0x33333333 */
    eor.w   \x7, \x7, \x2                   /* v196 = v194 ^ random2 */
    eor.w   \t2, \x7, \t2, ror #8           /* v197 = v196 ^ (v195 ror 8) */
    str.w   \t2, [sp, #\table + 72]         /* store v197 */
    and.w   \t2, \t4, #0xcccccccc           /* v203 = blind15 & 0xcccccccc */
    eor.w   \x0, \x0, \t3, ror #4           /* v200 = v198 ^ (v199 ror 4) */
    and.w   \t3, \t4, #0x33333333           /* v202 = blind15 & 0x33333333 */
    eor.w   \x7, \x7, \x0, ror #6           /* v201 = v196 ^ (v200 ror 6) */
    str.w   \x7, [sp, #\table + 136]        /* store v201 */
    eor.w   \t3, \t3, \t2, ror #4           /* v204 = v202 ^ (v203 ror 4) */
    eor.w   \t3, \t0, \t3, ror #14          /* v205 = blind16 ^ (v204 ror 14) */
    eor.w   \x2, \t3, \x2                   /* v207 = v205 ^ random2 */
    eor.w   \x0, \t4, \t1                   /* v216 = blind15 ^ w98_1 */
    eor.w   \x6, \x0, \x6, ror #14          /* v228 = v216 ^ (v227 ror 14) */
    eor.w   \t3, \t3, \t4                   /* v206 = v205 ^ blind15 */
    and.w   \x7, \t3, #0xeeeeeeee           /* v209 = v206 & 0xeeeeeeee */
    and.w   \t2, \t3, #0x77777777           /* v212 = v206 & 0x77777777 */
    and.w   \t4, \t3, #0x88888888           /* v213 = v206 & 0x88888888 */
    eor.w   \t2, \t2, \t4, ror #4           /* v214 = v212 ^ (v213 ror 4) */
    eor.w   \t2, \x2, \t2, ror #7           /* v215 = v207 ^ (v214 ror 7) */
    str.w   \t2, [sp, #\table + 168]        /* store v215 */
    and.w   \t3, \t3, #0x11111111           /* v208 = v206 & 0x11111111 */
    eor.w   \t3, \t3, \x7, ror #4           /* v210 = v208 ^ (v209 ror 4) */
    ldr.w   \x7, [sp, #\spill + 24]         /* load x2_1 */
    ldr.w   \t2, [\base, #\random + 12]     /* load random3 */
    str.w   \t0, [sp, #\table + 36]         /* store blind16 */
    mov.w   \x7, \x7, ror #4                /* blind13 = (x2_1 ror 4) */
    eor.w   \x1, \x1, \x7                   /* w103_to_blind13 = w103_1 ^ blind13 */
    str.w   \x1, [sp, #\table + 380]        /* store w103_to_blind13 */
    eor.w   \x1, \x6, \x5                   /* v229 = v228 ^ w100_1 */
    and.w   \t0, \x1, #0xeeeeeeee           /* v232 = v229 & 0xeeeeeeee */
    eor.w   \x2, \x2, \t3, ror #5           /* v211 = v207 ^ (v210 ror 5) */
    and.w   \t3, \x1, #0x88888888           /* v236 = v229 & 0x88888888 */
    and.w   \t4, \x1, #0x11111111           /* v231 = v229 & 0x11111111 */
    eor.w   \x6, \x6, \t2                   /* v230 = v228 ^ random3 */
    and.w   \x1, \x1, #0x77777777           /* v235 = v229 & 0x77777777 */
    eor.w   \x1, \x1, \t3, ror #4           /* v237 = v235 ^ (v236 ror 4) */
    eor.w   \x1, \x6, \x1, ror #7           /* v238 = v230 ^ (v237 ror 7) */
    str.w   \t1, [sp, #\table + 60]         /* store w98_1 */
    eor.w   \x0, \x0, \x5, ror #16          /* v217 = v216 ^ (w100_1 ror 16) */
    eor.w   \t2, \x0, \t2                   /* v219 = v217 ^ random3 */
    eor.w   \x0, \x0, \x5                   /* v218 = v217 ^ w100_1 */
    and.w   \t3, \x0, #0x33333333           /* v221 = v218 & 0x33333333 */
    eor.w   \t4, \t4, \t0, ror #4           /* v233 = v231 ^ (v232 ror 4) */
    eor.w   \x6, \x6, \t4, ror #5           /* v234 = v230 ^ (v233 ror 5) */
    and.w   \t0, \x3, #0x33333333           /* v292 = w104_1 & 0x33333333 */
    and.w   \t4, \x0, #0xcccccccc           /* v222 = v218 & 0xcccccccc */
    eor.w   \x5, \x5, \t1                   /* v239 = w100_1 ^ w98_1 */
    eor.w   \t3, \t3, \t4, ror #4           /* v223 = v221 ^ (v222 ror 4) */
    eor.w   \t3, \t2, \t3, ror #6           /* v224 = v219 ^ (v223 ror 6) */
    str.w   \x1, [sp, #\table + 172]        /* store v238 */
    ldr.w   \x1, [\base, #\random + 24]     /* load random6 */
    str.w   \x2, [sp, #\table + 104]        /* store v211 */
    eor.w   \t2, \t2, \x0, ror #8           /* v220 = v219 ^ (v218 ror 8) */
    str.w   \t2, [sp, #\table + 76]         /* store v220 */
    eor.w   \x0, \x7, \x3, ror #16          /* v284 = blind13 ^ (w104_1 ror 16) */
    eor.w   \x2, \x0, \x3                   /* v285 = v284 ^ w104_1 */
    str.w   \x6, [sp, #\table + 108]        /* store v234 */
    and.w   \x6, \t1, #0xcccccccc           /* v315 = w98_1 & 0xcccccccc */
    str.w   \t3, [sp, #\table + 140]        /* store v224 */
    and.w   \t2, \t1, #0x33333333           /* v314 = w98_1 & 0x33333333 */
    eor.w   \t2, \t2, \x6, ror #4           /* v316 = v314 ^ (v315 ror 4) */
    eor.w   \x0, \x0, \x1                   /* v286 = v284 ^ random6 */
    and.w   \x6, \x3, #0xcccccccc           /* v293 = w104_1 & 0xcccccccc */
    eor.w   \t0, \t0, \x6, ror #4           /* v294 = v292 ^ (v293 ror 4) */
    and.w   \x6, \x2, #0xcccccccc           /* v289 = v285 & 0xcccccccc */
    and.w   \t3, \x2, #0x33333333           /* v288 = v285 & 0x33333333 */
    eor.w   \t3, \t3, \x6, ror #4           /* v290 = v288 ^ (v289 ror 4) */
    eor.w   \t2, \x3, \t2, ror #14          /* v317 = w104_1 ^ (v316 ror 14) */
    eor.w   \x6, \t2, \t1                   /* v318 = v317 ^ w98_1 */
    eor.w   \t3, \x0, \t3, ror #6           /* v291 = v286 ^ (v290 ror 6) */
    str.w   \t3, [sp, #\table + 152]        /* store v291 */
    eor.w   \t0, \x7, \t0, ror #14          /* v295 = blind13 ^ (v294 ror 14) */
    eor.w   \t3, \t0, \x3                   /* v296 = v295 ^ w104_1 */
    str.w   \x7, [sp, #\table + 52]         /* store blind13 */
    and.w   \t4, \t3, #0x88888888           /* v303 = v296 & 0x88888888 */
    eor.w   \t0, \t0, \x1                   /* v297 = v295 ^ random6 */
    and.w   \x1, \t3, #0x77777777           /* v302 = v296 & 0x77777777 */
    eor.w   \x1, \x1, \t4, ror #4           /* v304 = v302 ^ (v303 ror 4) */
    eor.w   \x3, \x3, \t1, ror #16          /* v306 = w104_1 ^ (w98_1 ror 16) */
    eor.w   \t1, \x3, \t1                   /* v307 = v306 ^ w98_1 */
    and.w   \t4, \t1, #0x33333333           /* v310 = v307 & 0x33333333 */
    eor.w   \x1, \t0, \x1, ror #7           /* v305 = v297 ^ (v304 ror 7) */
    eor.w   \x0, \x0, \x2, ror #8           /* v287 = v286 ^ (v285 ror 8) */
    and.w   \x2, \t3, #0xeeeeeeee           /* v299 = v296 & 0xeeeeeeee */
    and.w   \t3, \t3, #0x11111111           /* v298 = v296 & 0x11111111 */
    eor.w   \t3, \t3, \x2, ror #4           /* v300 = v298 ^ (v299 ror 4) */
    eor.w   \t0, \t0, \t3, ror #5           /* v301 = v297 ^ (v300 ror 5) */
    str.w   \x1, [sp, #\table + 184]        /* store v305 */
    ldr.w   \x1, [sp, #\spill + 4]          /* load x3_1 */
    ldr.w   \x2, [\base, #\random + 28]     /* load random7 */
    str.w   \x0, [sp, #\table + 88]         /* store v287 */
    mov.w   \x1, \x1, ror #4                /* blind14 = (x3_1 ror 4) */
    str.w   \t0, [sp, #\table + 120]        /* store v301 */
    and.w   \x0, \x6, #0x11111111           /* v320 = v318 & 0x11111111 */
    and.w   \t0, \x6, #0xeeeeeeee           /* v321 = v318 & 0xeeeeeeee */
    and.w   \t3, \t1, #0xcccccccc           /* v311 = v307 & 0xcccccccc */
    eor.w   \t4, \t4, \t3, ror #4           /* v312 = v310 ^ (v311 ror 4) */
    str.w   \x1, [sp, #\table + 48]         /* store blind14 */
    eor.w   \x0, \x0, \t0, ror #4           /* v322 = v320 ^ (v321 ror 4) */
    and.w   \t0, \x6, #0x77777777           /* v324 = v318 & 0x77777777 */
    and.w   \t3, \x1, #0x33333333           /* v248 = blind14 & 0x33333333 */
    eor.w   \x3, \x3, \x2                   /* v308 = v306 ^ random7 */
    eor.w   \t4, \x3, \t4, ror #6           /* v313 = v308 ^ (v312 ror 6) */
    and.w   \x6, \x6, #0x88888888           /* v325 = v318 & 0x88888888 */
    eor.w   \t0, \t0, \x6, ror #4           /* v326 = v324 ^ (v325 ror 4) */
    and.w   \x6, \x1, #0xcccccccc           /* v249 = blind14 & 0xcccccccc */
    eor.w   \t2, \t2, \x2                   /* v319 = v317 ^ random7 */
    eor.w   \x0, \t2, \x0, ror #5           /* v323 = v319 ^ (v322 ror 5) */
    str.w   \x0, [sp, #\table + 124]        /* store v323 */
    eor.w   \x4, \x4, \x1                   /* w96_to_blind14 = w96_1 ^ blind14 */
    eor.w   \t2, \t2, \t0, ror #7           /* v327 = v319 ^ (v326 ror 7) */
    eor.w   \x0, \x1, \x7, ror #16          /* v262 = blind14 ^ (blind13 ror 16) */
    and.w   \x2, \x7, #0xcccccccc           /* v271 = blind13 & 0xcccccccc */
    and.w   \t0, \x7, #0x33333333           /* v270 = blind13 & 0x33333333 */
    eor.w   \t3, \t3, \x6, ror #4           /* v250 = v248 ^ (v249 ror 4) */
    eor.w   \t3, \x5, \t3, ror #14          /* v251 = v239 ^ (v250 ror 14) */
    eor.w   \t0, \t0, \x2, ror #4           /* v272 = v270 ^ (v271 ror 4) */
    eor.w   \t0, \x1, \t0, ror #14          /* v273 = blind14 ^ (v272 ror 14) */
    eor.w   \x2, \t0, \x7                   /* v274 = v273 ^ blind13 */
    str.w   \t2, [sp, #\table + 188]        /* store v327 */
    ldr.w   \x6, [\base, #\random + 20]     /* load random5 */
    str.w   \x4, [sp, #\table + 384]        /* store w96_to_blind14 */
    eor.w   \t0, \t0, \x6                   /* v275 = v273 ^ random5 */
    eor.w   \x5, \x5, \x1, ror #16          /* v240 = v239 ^ (blind14 ror 16) */
    eor.w   \x4, \x5, \x1                   /* v241 = v240 ^ blind14 */
    eor.w   \x7, \x0, \x7                   /* v263 = v262 ^ blind13 */
    and.w   \t2, \x7, #0xcccccccc           /* v267 = v263 & 0xcccccccc */
    eor.w   \x3, \x3, \t1, ror #8           /* v309 = v308 ^ (v307 ror 8) */
    eor.w   \x0, \x0, \x6                   /* v264 = v262 ^ random5 */
    and.w   \x6, \x7, #0x33333333           /* v266 = v263 & 0x33333333 */
    eor.w   \x7, \x0, \x7, ror #8           /* v265 = v264 ^ (v263 ror 8) */
    str.w   \x7, [sp, #\table + 84]         /* store v265 */
    eor.w   \x1, \t3, \x1                   /* v252 = v251 ^ blind14 */
    eor.w   \x6, \x6, \t2, ror #4           /* v268 = v266 ^ (v267 ror 4) */
    and.w   \x7, \x2, #0x11111111           /* v276 = v274 & 0x11111111 */
    eor.w   \x0, \x0, \x6, ror #6           /* v269 = v264 ^ (v268 ror 6) */
    str.w   \x0, [sp, #\table + 148]        /* store v269 */
    ldr.w   \x0, [\base, #\random + 16]     /* load random4 */
    str.w   \t4, [sp, #\table + 156]        /* store v313 */
    and.w   \x6, \x2, #0x77777777           /* v280 = v274 & 0x77777777 */
    and.w   \t1, \x1, #0xeeeeeeee           /* v255 = v252 & 0xeeeeeeee */
    eor.w   \t3, \t3, \x0                   /* v253 = v251 ^ random4 */
    and.w   \t2, \x1, #0x11111111           /* v254 = v252 & 0x11111111 */
    eor.w   \t2, \t2, \t1, ror #4           /* v256 = v254 ^ (v255 ror 4) */
    and.w   \t1, \x1, #0x77777777           /* v258 = v252 & 0x77777777 */
    and.w   \t4, \x4, #0x33333333           /* v244 = v241 & 0x33333333 */
    and.w   \x1, \x1, #0x88888888           /* v259 = v252 & 0x88888888 */
    eor.w   \t1, \t1, \x1, ror #4           /* v260 = v258 ^ (v259 ror 4) */
    eor.w   \t1, \t3, \t1, ror #7           /* v261 = v253 ^ (v260 ror 7) */
    str.w   \x3, [sp, #\table + 92]         /* store v309 */
    eor.w   \x5, \x5, \x0                   /* v242 = v240 ^ random4 */
    eor.w   \x0, \x5, \x4, ror #8           /* v243 = v242 ^ (v241 ror 8) */
    and.w   \x4, \x4, #0xcccccccc           /* v245 = v241 & 0xcccccccc */
    and.w   \x1, \x2, #0x88888888           /* v281 = v274 & 0x88888888 */
    str.w   \x0, [sp, #\table + 80]         /* store v243 */
    eor.w   \x6, \x6, \x1, ror #4           /* v282 = v280 ^ (v281 ror 4) */
    eor.w   \x6, \t0, \x6, ror #7           /* v283 = v275 ^ (v282 ror 7) */
    str.w   \x6, [sp, #\table + 180]        /* store v283 */
    eor.w   \t3, \t3, \t2, ror #5           /* v257 = v253 ^ (v256 ror 5) */
    str.w   \t3, [sp, #\table + 112]        /* store v257 */
    str.w   \t1, [sp, #\table + 176]        /* store v261 */
    eor.w   \t4, \t4, \x4, ror #4           /* v246 = v244 ^ (v245 ror 4) */
    and.w   \x2, \x2, #0xeeeeeeee           /* v277 = v274 & 0xeeeeeeee */
    eor.w   \x7, \x7, \x2, ror #4           /* v278 = v276 ^ (v277 ror 4) */
    eor.w   \t0, \t0, \x7, ror #5           /* v279 = v275 ^ (v278 ror 5) */
    str.w   \t0, [sp, #\table + 116]        /* store v279 */
    eor.w   \x5, \x5, \t4, ror #6           /* v247 = v242 ^ (v246 ror 6) */
    str.w   \x5, [sp, #\table + 144]        /* store v247 */
.endm
