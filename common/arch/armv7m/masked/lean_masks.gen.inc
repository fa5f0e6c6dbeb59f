/* LEAN_MASKS: fills the table from 8 random words and the key's mask.
 * Derived from the 103-gate circuit of the NIST Circuit Complexity team.
 * The table takes 432 bytes.
 * Generated from lean_masks.slp by `allaes schedule lean_masks.toml`. Do not edit.
 * 618 instructions: 400 gates, 21 copies, 65 loads, 132 stores; 619 cycles.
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
 * #\table + 380] [sp, #\table + 384] [sp, #\table + 388] [sp, #\table + 392] [sp, #\table + 396] [sp, #\table + 400]
 * [sp, #\table + 404] [sp, #\table + 408] [sp, #\table + 412] [sp, #\table + 416] [sp, #\table + 420] [sp, #\table +
 * 424] [sp, #\table + 428] [sp, #\table + 64] [sp, #\table + 68] [sp, #\table + 72] [sp, #\table + 76] [sp, #\table +
 * 80] [sp, #\table + 84] [sp, #\table + 88] [sp, #\table + 92] [sp, #\table + 96] [sp, #\table + 100] [sp, #\table +
 * 104] [sp, #\table + 108] [sp, #\table + 112] [sp, #\table + 116] [sp, #\table + 120] [sp, #\table + 124] [sp,
 * #\table + 128] [sp, #\table + 132] [sp, #\table + 136] [sp, #\table + 140] [sp, #\table + 144] [sp, #\table + 148]
 * [sp, #\table + 152] [sp, #\table + 156] [sp, #\table + 160] [sp, #\table + 164] [sp, #\table + 168] [sp, #\table +
 * 172] [sp, #\table + 176] [sp, #\table + 180] [sp, #\table + 184] [sp, #\table + 188]
 * Destroys its other registers, and LEAN_MASKS_SPILL bytes of stack from sp + spill. */
.equ LEAN_MASKS_SPILL, 52
.macro LEAN_MASKS x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, table, key_mask, base, random, spill=0
    ldr.w   \x0, [\base, #\random + 12]     /* load random3 */
    ldr.w   \x1, [\base, #\random + 8]      /* load random2 */
    ldr.w   \x2, [sp, #\key_mask + 20]      /* load k5_1 */
    ldr.w   \x3, [\base, #\random + 4]      /* load random1 */
    ldr.w   \x4, [sp, #\key_mask + 24]      /* load k6_1 */
    ldr.w   \x5, [\base, #\random + 16]     /* load random4 */
    ldr.w   \x6, [sp, #\key_mask + 12]      /* load k3_1 */
    ldr.w   \x7, [\base, #\random + 20]     /* load random5 */
    ldr.w   \t0, [sp, #\key_mask + 4]       /* load k1_1 */
    ldr.w   \t1, [sp, #\key_mask + 0]       /* load k0_1 */
    ldr.w   \t2, [\base, #\random + 0]      /* load random0 */
    eor.w   \t2, \t2, \t1                   /* x0_1 = random0 ^ k0_1 */
    eor.w   \x3, \x3, \t0                   /* x1_1 = random1 ^ k1_1 */
    mov.w   \t0, \x3, ror #4                /* blind14 = (x1_1 ror 4) */
    str.w   \x3, [sp, #\table + 4]          /* store x1_1 */
    mov.w   \t1, \x3, ror #8                /* blind1 = (x1_1 ror 8) */
    ldr.w   \t3, [sp, #\key_mask + 8]       /* load k2_1 */
    str.w   \t0, [sp, #\spill + 0]          /* store blind14 */
    eor.w   \x7, \x7, \x2                   /* x5_1 = random5 ^ k5_1 */
    ldr.w   \x2, [\base, #\random + 28]     /* load random7 */
    ldr.w   \t0, [sp, #\key_mask + 16]      /* load k4_1 */
    str.w   \t2, [sp, #\table + 0]          /* store x0_1 */
    eor.w   \x0, \x0, \x6                   /* x3_1 = random3 ^ k3_1 */
    ldr.w   \x6, [\base, #\random + 24]     /* load random6 */
    ldr.w   \t4, [sp, #\key_mask + 28]      /* load k7_1 */
    str.w   \t2, [sp, #\spill + 4]          /* store x0_1 */
    eor.w   \x1, \x1, \t3                   /* x2_1 = random2 ^ k2_1 */
    eor.w   \x5, \x5, \t0                   /* x4_1 = random4 ^ k4_1 */
    str.w   \x5, [sp, #\spill + 8]          /* store x4_1 */
    str.w   \x1, [sp, #\spill + 12]         /* store x2_1 */
    eor.w   \x6, \x6, \x4                   /* x6_1 = random6 ^ k6_1 */
    eor.w   \x2, \x2, \t4                   /* x7_1 = random7 ^ k7_1 */
    eor.w   \x4, \x0, \x6                   /* w1_1 = x3_1 ^ x6_1 */
    eor.w   \x4, \x1, \x4                   /* w2_1 = x2_1 ^ w1_1 */
    eor.w   \t0, \x3, \x4                   /* w3_1 = x1_1 ^ w2_1 */
    str.w   \t0, [sp, #\table + 260]        /* store w3_1 */
    eor.w   \x5, \x5, \t0                   /* w4_1 = x4_1 ^ w3_1 */
    eor.w   \x1, \x1, \x5                   /* w5_1 = x2_1 ^ w4_1 */
    str.w   \x1, [sp, #\spill + 16]         /* store w5_1 */
    mov.w   \x3, \x3, ror #16               /* blind9 = (x1_1 ror 16) */
    str.w   \x3, [sp, #\spill + 20]         /* store blind9 */
    mov.w   \x3, \t2, ror #8                /* blind0 = (x0_1 ror 8) */
    str.w   \x4, [sp, #\table + 196]        /* store w2_1 */
    and.w   \x4, \x4, \t2                   /* w13_p11 = w2_1 & x0_1 */
    eor.w   \t3, \x6, \x7                   /* w18_1 = x6_1 ^ x5_1 */
    str.w   \t3, [sp, #\spill + 24]         /* store w18_1 */
    str.w   \t3, [sp, #\table + 204]        /* store w18_1 */
    and.w   \t4, \x1, \t3                   /* w22_p11 = w5_1 & w18_1 */
    eor.w   \t4, \t4, \x3                   /* w22_s11 = w22_p11 ^ blind0 */
    str.w   \t4, [sp, #\table + 208]        /* store w22_s11 */
    eor.w   \x1, \x2, \x1                   /* w6_1 = x7_1 ^ w5_1 */
    and.w   \t4, \x1, \x7                   /* w7_p11 = w6_1 & x5_1 */
    eor.w   \t4, \x6, \t4                   /* w14_1 = x6_1 ^ w7_p11 */
    eor.w   \x4, \t4, \x4                   /* w16_1 = w14_1 ^ w13_p11 */
    str.w   \x6, [sp, #\spill + 28]         /* store x6_1 */
    str.w   \x1, [sp, #\table + 192]        /* store w6_1 */
    eor.w   \t4, \t4, \x3                   /* w23_1 = w14_1 ^ blind0 */
    eor.w   \x6, \x6, \x1                   /* w8_1 = x6_1 ^ w6_1 */
    eor.w   \x1, \t3, \x6                   /* w24_1 = w18_1 ^ w8_1 */
    eor.w   \x3, \x1, \t0                   /* w25_1 = w24_1 ^ w3_1 */
    str.w   \x3, [sp, #\table + 224]        /* store w25_1 */
    str.w   \x1, [sp, #\spill + 32]         /* store w24_1 */
    eor.w   \t2, \t2, \x6                   /* w9_1 = x0_1 ^ w8_1 */
    eor.w   \x1, \t2, \x0                   /* w10_1 = w9_1 ^ x3_1 */
    and.w   \x3, \x1, \x3                   /* w26_p11 = w10_1 & w25_1 */
    str.w   \t0, [sp, #\spill + 36]         /* store w3_1 */
    str.w   \x1, [sp, #\table + 228]        /* store w10_1 */
    str.w   \t2, [sp, #\table + 216]        /* store w9_1 */
    eor.w   \x3, \t3, \x3                   /* w28_1 = w18_1 ^ w26_p11 */
    eor.w   \x3, \x3, \t1                   /* w28_to_blind1 = w28_1 ^ blind1 */
    eor.w   \x1, \x1, \x5                   /* w11_1 = w10_1 ^ w4_1 */
    str.w   \x1, [sp, #\table + 220]        /* store w11_1 */
    and.w   \x5, \x1, \t2                   /* w12_p11 = w11_1 & w9_1 */
    str.w   \x0, [sp, #\spill + 40]         /* store x3_1 */
    str.w   \x3, [sp, #\table + 232]        /* store w28_to_blind1 */
    eor.w   \t2, \t0, \t2                   /* w15_1 = w3_1 ^ w9_1 */
    eor.w   \x4, \t2, \x4                   /* w17_1 = w15_1 ^ w16_1 */
    and.w   \x3, \x2, \x6                   /* w20_p11 = x7_1 & w8_1 */
    eor.w   \x3, \x4, \x3                   /* w21_1 = w17_1 ^ w20_p11 */
    eor.w   \x4, \x4, \x5                   /* w27_1 = w17_1 ^ w12_p11 */
    ldr.w   \x5, [sp, #\spill + 8]          /* load x4_1 */
    str.w   \x6, [sp, #\table + 200]        /* store w8_1 */
    str.w   \t2, [sp, #\spill + 44]         /* store w15_1 */
    str.w   \x5, [sp, #\table + 16]         /* store x4_1 */
    eor.w   \t3, \t3, \t2                   /* w32_1 = w18_1 ^ w15_1 */
    eor.w   \x6, \x5, \x7                   /* w19_1 = x4_1 ^ x5_1 */
    eor.w   \x1, \x1, \x6                   /* w39_1 = w11_1 ^ w19_1 */
    mov.w   \x5, \x5, ror #8                /* blind4 = (x4_1 ror 8) */
    and.w   \t0, \x1, \t0                   /* w40_p11 = w39_1 & w3_1 */
    mov.w   \x0, \x0, ror #8                /* blind3 = (x3_1 ror 8) */
    str.w   \x0, [sp, #\table + 276]        /* store blind3 */
    eor.w   \t0, \t0, \x5                   /* w40_s11 = w40_p11 ^ blind4 */
    str.w   \t0, [sp, #\table + 264]        /* store w40_s11 */
    eor.w   \x3, \x3, \x1                   /* w41_1 = w21_1 ^ w39_1 */
    eor.w   \x4, \t1, \x4                   /* w29_1 = blind1 ^ w27_1 */
    eor.w   \t1, \t4, \t1                   /* w33_1 = w23_1 ^ blind1 */
    ldr.w   \t0, [sp, #\spill + 16]         /* load w5_1 */
    str.w   \t3, [sp, #\table + 248]        /* store w32_1 */
    eor.w   \t1, \t1, \x2                   /* w36_1 = w33_1 ^ x7_1 */
    eor.w   \t0, \x6, \t0                   /* w34_1 = w19_1 ^ w5_1 */
    and.w   \t3, \t0, \t3                   /* w35_p11 = w34_1 & w32_1 */
    eor.w   \t1, \t1, \t3                   /* w37_1 = w36_1 ^ w35_p11 */
    eor.w   \t1, \t1, \x0                   /* w37_to_blind3 = w37_1 ^ blind3 */
    str.w   \t1, [sp, #\table + 256]        /* store w37_to_blind3 */
    ldr.w   \t1, [sp, #\spill + 12]         /* load x2_1 */
    str.w   \t2, [sp, #\table + 244]        /* store w15_1 */
    and.w   \t2, \t2, \x6                   /* w30_p11 = w15_1 & w19_1 */
    eor.w   \t4, \t4, \t2                   /* w31_1 = w23_1 ^ w30_p11 */
    ldr.w   \t2, [sp, #\spill + 28]         /* load x6_1 */
    str.w   \x2, [sp, #\table + 28]         /* store x7_1 */
    str.w   \x7, [sp, #\table + 20]         /* store x5_1 */
    mov.w   \t3, \t1, ror #8                /* blind2 = (x2_1 ror 8) */
    str.w   \t3, [sp, #\table + 272]        /* store blind2 */
    eor.w   \x4, \x4, \t3                   /* w29_to_blind2 = w29_1 ^ blind2 */
    str.w   \x4, [sp, #\table + 236]        /* store w29_to_blind2 */
    and.w   \x4, \x0, \t3                   /* w38_p11 = blind3 & blind2 */
    eor.w   \x5, \x5, \x4                   /* w42_1 = blind4 ^ w38_p11 */
    str.w   \x2, [sp, #\spill + 48]         /* store x7_1 */
    eor.w   \t4, \x5, \t4                   /* w44_1 = w42_1 ^ w31_1 */
    eor.w   \x5, \x5, \x3                   /* w43_1 = w42_1 ^ w41_1 */
    mov.w   \x3, \t2, ror #8                /* blind6 = (x6_1 ror 8) */
    eor.w   \t4, \t4, \x3                   /* w44_to_blind6 = w44_1 ^ blind6 */
    str.w   \t4, [sp, #\table + 284]        /* store w44_to_blind6 */
    mov.w   \x4, \x7, ror #8                /* blind5 = (x5_1 ror 8) */
    eor.w   \x5, \x5, \x4                   /* w43_to_blind5 = w43_1 ^ blind5 */
    str.w   \x5, [sp, #\table + 280]        /* store w43_to_blind5 */
    mov.w   \x5, \x2, ror #8                /* blind7 = (x7_1 ror 8) */
    str.w   \t2, [sp, #\table + 24]         /* store x6_1 */
    str.w   \t1, [sp, #\table + 8]          /* store x2_1 */
    mov.w   \x7, \x7, ror #4                /* blind11 = (x5_1 ror 4) */
    str.w   \x1, [sp, #\table + 268]        /* store w39_1 */
    str.w   \x3, [sp, #\table + 288]        /* store blind6 */
    and.w   \t2, \x4, \x3                   /* w46_p11 = blind5 & blind6 */
    eor.w   \x0, \x0, \t2                   /* w47_1 = blind3 ^ w46_p11 */
    str.w   \x5, [sp, #\table + 304]        /* store blind7 */
    eor.w   \x0, \x0, \x5                   /* w47_to_blind7 = w47_1 ^ blind7 */
    str.w   \x0, [sp, #\table + 296]        /* store w47_to_blind7 */
    ldr.w   \x0, [sp, #\spill + 4]          /* load x0_1 */
    str.w   \t0, [sp, #\table + 252]        /* store w34_1 */
    mov.w   \t2, \x0, ror #16               /* blind8 = (x0_1 ror 16) */
    eor.w   \t4, \x3, \t3                   /* w45_1 = blind6 ^ blind2 */
    str.w   \t2, [sp, #\table + 308]        /* store blind8 */
    and.w   \x3, \x5, \x3                   /* w48_p11 = blind7 & blind6 */
    eor.w   \x3, \x3, \t2                   /* w48_s11 = w48_p11 ^ blind8 */
    str.w   \x3, [sp, #\table + 300]        /* store w48_s11 */
    mov.w   \t1, \t1, ror #16               /* blind10 = (x2_1 ror 16) */
    ldr.w   \x3, [sp, #\spill + 20]         /* load blind9 */
    str.w   \x4, [sp, #\table + 292]        /* store blind5 */
    and.w   \t2, \t3, \t2                   /* w49_p11 = blind2 & blind8 */
    eor.w   \x4, \x4, \t2                   /* w50_1 = blind5 ^ w49_p11 */
    eor.w   \t2, \x5, \t4                   /* w55_1 = blind7 ^ w45_1 */
    and.w   \x5, \x5, \x3                   /* w51_p11 = blind7 & blind9 */
    eor.w   \t3, \t3, \x5                   /* w52_1 = blind2 ^ w51_p11 */
    eor.w   \t3, \t3, \t1                   /* w52_to_blind10 = w52_1 ^ blind10 */
    eor.w   \x4, \x4, \x3                   /* w50_to_blind9 = w50_1 ^ blind9 */
    str.w   \x4, [sp, #\table + 312]        /* store w50_to_blind9 */
    and.w   \t0, \x3, \t0                   /* w62_p11 = blind9 & w34_1 */
    eor.w   \x3, \x3, \t1                   /* w53_1 = blind9 ^ blind10 */
    and.w   \x4, \x3, \x6                   /* w59_p11 = w53_1 & w19_1 */
    str.w   \x3, [sp, #\spill + 4]          /* store w53_1 */
    eor.w   \x4, \x4, \x7                   /* w59_s11 = w59_p11 ^ blind11 */
    ldr.w   \x5, [sp, #\spill + 16]         /* load w5_1 */
    str.w   \t1, [sp, #\table + 332]        /* store blind10 */
    str.w   \x6, [sp, #\table + 240]        /* store w19_1 */
    eor.w   \x6, \x1, \x6                   /* w58_1 = w39_1 ^ w19_1 */
    str.w   \t3, [sp, #\table + 320]        /* store w52_to_blind10 */
    ldr.w   \t3, [sp, #\spill + 40]         /* load x3_1 */
    str.w   \t3, [sp, #\table + 12]         /* store x3_1 */
    str.w   \x5, [sp, #\table + 212]        /* store w5_1 */
    str.w   \x4, [sp, #\table + 324]        /* store w59_s11 */
    and.w   \x4, \t1, \t2                   /* w65_p11 = blind10 & w55_1 */
    str.w   \x6, [sp, #\table + 364]        /* store w58_1 */
    eor.w   \t4, \t4, \x4                   /* w66_1 = w45_1 ^ w65_p11 */
    eor.w   \t0, \x7, \t0                   /* w63_1 = blind11 ^ w62_p11 */
    and.w   \x4, \t1, \x5                   /* w56_p11 = blind10 & w5_1 */
    eor.w   \x7, \x7, \x4                   /* w60_1 = blind11 ^ w56_p11 */
    eor.w   \x5, \x5, \x2                   /* w61_1 = w5_1 ^ x7_1 */
    str.w   \x5, [sp, #\table + 360]        /* store w61_1 */
    mov.w   \t3, \t3, ror #16               /* blind12 = (x3_1 ror 16) */
    eor.w   \t4, \t4, \t3                   /* w66_to_blind12 = w66_1 ^ blind12 */
    str.w   \t4, [sp, #\table + 340]        /* store w66_to_blind12 */
    and.w   \x4, \t3, \x6                   /* w78_p11 = blind12 & w58_1 */
    eor.w   \x4, \t0, \x4                   /* w79_1 = w63_1 ^ w78_p11 */
    eor.w   \x6, \x6, \x2                   /* w77_1 = w58_1 ^ x7_1 */
    str.w   \x6, [sp, #\table + 372]        /* store w77_1 */
    mov.w   \x2, \x0, ror #4                /* blind13 = (x0_1 ror 4) */
    eor.w   \x3, \x3, \t3                   /* w67_1 = w53_1 ^ blind12 */
    and.w   \t4, \x3, \x1                   /* w71_p11 = w67_1 & w39_1 */
    eor.w   \t4, \t4, \x2                   /* w71_s11 = w71_p11 ^ blind13 */
    str.w   \t4, [sp, #\table + 344]        /* store w71_s11 */
    and.w   \t4, \t2, \x5                   /* w69_p11 = w55_1 & w61_1 */
    eor.w   \x1, \x1, \x5                   /* w64_1 = w39_1 ^ w61_1 */
    str.w   \x1, [sp, #\table + 356]        /* store w64_1 */
    eor.w   \t4, \x2, \t4                   /* w75_1 = blind13 ^ w69_p11 */
    eor.w   \x7, \t4, \x7                   /* w76_1 = w75_1 ^ w60_1 */
    eor.w   \x5, \t2, \x3                   /* w68_1 = w55_1 ^ w67_1 */
    and.w   \x1, \x1, \x5                   /* w70_p11 = w64_1 & w68_1 */
    eor.w   \x2, \x2, \x1                   /* w72_1 = blind13 ^ w70_p11 */
    eor.w   \t0, \t0, \x2                   /* w74_1 = w63_1 ^ w72_1 */
    ldr.w   \x1, [sp, #\spill + 20]         /* load blind9 */
    str.w   \x1, [sp, #\table + 316]        /* store blind9 */
    eor.w   \t4, \x4, \t4                   /* w80_1 = w79_1 ^ w75_1 */
    str.w   \x4, [sp, #\spill + 16]         /* store w79_1 */
    str.w   \x3, [sp, #\table + 348]        /* store w67_1 */
    eor.w   \x2, \x1, \x5                   /* w82_1 = blind9 ^ w68_1 */
    and.w   \x6, \x2, \x6                   /* w83_p11 = w82_1 & w77_1 */
    eor.w   \t4, \t4, \x6                   /* w84_1 = w80_1 ^ w83_p11 */
    ldr.w   \x4, [sp, #\spill + 36]         /* load w3_1 */
    ldr.w   \x6, [sp, #\spill + 32]         /* load w24_1 */
    str.w   \x5, [sp, #\table + 352]        /* store w68_1 */
    str.w   \t4, [sp, #\spill + 20]         /* store w84_1 */
    str.w   \x2, [sp, #\table + 376]        /* store w82_1 */
    eor.w   \t4, \x4, \x6                   /* w85_1 = w3_1 ^ w24_1 */
    and.w   \x5, \x5, \t4                   /* w86_p11 = w68_1 & w85_1 */
    and.w   \x3, \x3, \x4                   /* w88_p11 = w67_1 & w3_1 */
    str.w   \t4, [sp, #\table + 380]        /* store w85_1 */
    ldr.w   \x4, [sp, #\spill + 0]          /* load blind14 */
    str.w   \t2, [sp, #\table + 336]        /* store w55_1 */
    eor.w   \t4, \t4, \x0                   /* w91_1 = w85_1 ^ x0_1 */
    eor.w   \x3, \x4, \x3                   /* w90_1 = blind14 ^ w88_p11 */
    and.w   \t2, \x6, \t2                   /* w81_p11 = w24_1 & w55_1 */
    eor.w   \t2, \x4, \t2                   /* w87_1 = blind14 ^ w81_p11 */
    eor.w   \x5, \x5, \x4                   /* w86_s11 = w86_p11 ^ blind14 */
    str.w   \x5, [sp, #\table + 384]        /* store w86_s11 */
    str.w   \x6, [sp, #\table + 388]        /* store w24_1 */
    ldr.w   \x4, [sp, #\spill + 12]         /* load x2_1 */
    str.w   \t3, [sp, #\table + 368]        /* store blind12 */
    ldr.w   \x5, [sp, #\spill + 8]          /* load x4_1 */
    str.w   \t4, [sp, #\table + 392]        /* store w91_1 */
    mov.w   \x4, \x4, ror #4                /* blind15 = (x2_1 ror 4) */
    and.w   \x1, \x1, \t4                   /* w92_p11 = blind9 & w91_1 */
    eor.w   \x1, \x1, \x4                   /* w92_s11 = w92_p11 ^ blind15 */
    ldr.w   \t4, [sp, #\spill + 24]         /* load w18_1 */
    str.w   \x1, [sp, #\table + 396]        /* store w92_s11 */
    and.w   \t1, \t1, \t4                   /* w57_p11 = blind10 & w18_1 */
    eor.w   \x6, \x6, \t4                   /* w73_1 = w24_1 ^ w18_1 */
    eor.w   \x1, \x0, \x6                   /* w96_1 = x0_1 ^ w73_1 */
    str.w   \x1, [sp, #\table + 408]        /* store w96_1 */
    and.w   \x1, \x1, \t3                   /* w98_p11 = w96_1 & blind12 */
    and.w   \x0, \x2, \x0                   /* w99_p11 = w82_1 & x0_1 */
    eor.w   \t4, \x7, \x4                   /* w93_1 = w76_1 ^ blind15 */
    str.w   \x6, [sp, #\table + 412]        /* store w73_1 */
    eor.w   \t3, \t3, \x2                   /* w89_1 = blind12 ^ w82_1 */
    and.w   \x6, \t3, \x6                   /* w97_p11 = w89_1 & w73_1 */
    mov.w   \x2, \x5, ror #16               /* blind16 = (x4_1 ror 16) */
    str.w   \t3, [sp, #\table + 400]        /* store w89_1 */
    eor.w   \x1, \x1, \x2                   /* w98_s11 = w98_p11 ^ blind16 */
    eor.w   \x0, \x2, \x0                   /* w100_1 = blind16 ^ w99_p11 */
    eor.w   \t2, \x0, \t2                   /* w105_1 = w100_1 ^ w87_1 */
    eor.w   \x0, \x0, \t4                   /* w101_1 = w100_1 ^ w93_1 */
    eor.w   \x0, \x0, \t1                   /* w102_1 = w101_1 ^ w57_p11 */
    eor.w   \t0, \x0, \t0                   /* w111_1 = w102_1 ^ w74_1 */
    str.w   \x1, [sp, #\table + 404]        /* store w98_s11 */
    ldr.w   \x1, [sp, #\spill + 48]         /* load x7_1 */
    ldr.w   \t1, [sp, #\spill + 16]         /* load w79_1 */
    ldr.w   \t4, [sp, #\spill + 4]          /* load w53_1 */
    str.w   \t0, [sp, #\spill + 0]          /* store w111_1 */
    mov.w   \x5, \x5, ror #4                /* blind18 = (x4_1 ror 4) */
    and.w   \t3, \x1, \t3                   /* w94_p11 = x7_1 & w89_1 */
    eor.w   \t1, \t1, \t3                   /* w95_1 = w79_1 ^ w94_p11 */
    eor.w   \t1, \t1, \x0                   /* w103_1 = w95_1 ^ w102_1 */
    eor.w   \x3, \x3, \t1                   /* w104_1 = w90_1 ^ w103_1 */
    mov.w   \x1, \x1, ror #4                /* blind20 = (x7_1 ror 4) */
    and.w   \t0, \x1, #0x11111111           /* v200 = blind20 & 0x11111111 */
    and.w   \t3, \x1, #0xeeeeeeee           /* v201 = blind20 & 0xeeeeeeee */
    eor.w   \t0, \t0, \t3, ror #4           /* v202 = v200 ^ (v201 ror 4) */
    eor.w   \x2, \x3, \x2                   /* w108_1 = w104_1 ^ blind16 */
    eor.w   \x2, \x2, \x6                   /* w109_1 = w108_1 ^ w97_p11 */
    eor.w   \x2, \x2, \x5                   /* w109_to_blind18 = w109_1 ^ blind18 */
    str.w   \x2, [sp, #\table + 420]        /* store w109_to_blind18 */
    ldr.w   \x2, [sp, #\spill + 28]         /* load x6_1 */
    ldr.w   \x6, [sp, #\spill + 44]         /* load w15_1 */
    str.w   \t4, [sp, #\table + 328]        /* store w53_1 */
    and.w   \t4, \t4, \x6                   /* w54_p11 = w53_1 & w15_1 */
    eor.w   \x4, \x4, \t4                   /* w106_1 = blind15 ^ w54_p11 */
    eor.w   \x3, \x3, \x4                   /* w107_1 = w104_1 ^ w106_1 */
    str.w   \x3, [sp, #\spill + 4]          /* store w107_1 */
    and.w   \x4, \x3, #0xeeeeeeee           /* v197 = w107_1 & 0xeeeeeeee */
    mov.w   \x2, \x2, ror #4                /* blind19 = (x6_1 ror 4) */
    str.w   \x2, [sp, #\table + 36]         /* store blind19 */
    eor.w   \x6, \x3, \x3, ror #8           /* v161 = w107_1 ^ (w107_1 ror 8) */
    eor.w   \t3, \x1, \t0, ror #5           /* v203 = blind20 ^ (v202 ror 5) */
    and.w   \t4, \x3, #0x11111111           /* v196 = w107_1 & 0x11111111 */
    eor.w   \x7, \x7, \x2                   /* w76_to_blind19 = w76_1 ^ blind19 */
    eor.w   \t2, \x3, \t2                   /* w110_1 = w107_1 ^ w105_1 */
    eor.w   \x0, \x0, \x1                   /* w102_to_blind20 = w102_1 ^ blind20 */
    eor.w   \t4, \t4, \x4, ror #4           /* v198 = v196 ^ (v197 ror 4) */
    eor.w   \x3, \x3, \t4, ror #5           /* v199 = w107_1 ^ (v198 ror 5) */
    eor.w   \t0, \x3, \t0, ror #5           /* v204 = v199 ^ (v202 ror 5) */
    and.w   \x4, \t3, #0xcccccccc           /* v206 = v203 & 0xcccccccc */
    str.w   \x7, [sp, #\table + 424]        /* store w76_to_blind19 */
    and.w   \x7, \t3, #0x33333333           /* v205 = v203 & 0x33333333 */
    str.w   \x5, [sp, #\table + 44]         /* store blind18 */
    eor.w   \x7, \x7, \x4, ror #4           /* v207 = v205 ^ (v206 ror 4) */
    eor.w   \t0, \t0, \x7, ror #14          /* v208 = v204 ^ (v207 ror 14) */
    str.w   \x1, [sp, #\spill + 8]          /* store blind20 */
    ldr.w   \x4, [\base, #\random + 0]      /* load random0 */
    str.w   \x0, [sp, #\table + 428]        /* store w102_to_blind20 */
    eor.w   \x0, \x1, \x1, ror #8           /* v162 = blind20 ^ (blind20 ror 8) */
    str.w   \t2, [sp, #\spill + 12]         /* store w110_1 */
    eor.w   \x7, \x2, \x2, ror #8           /* v166 = blind19 ^ (blind19 ror 8) */
    and.w   \t2, \x2, #0xeeeeeeee           /* v211 = blind19 & 0xeeeeeeee */
    eor.w   \x1, \x6, \x1, ror #8           /* v163 = v161 ^ (blind20 ror 8) */
    eor.w   \x1, \x1, \x0, ror #16          /* v164 = v163 ^ (v162 ror 16) */
    eor.w   \x1, \x1, \x4                   /* v165 = v164 ^ random0 */
    eor.w   \t0, \t0, \x4                   /* v209 = v208 ^ random0 */
    str.w   \t0, [sp, #\table + 96]         /* store v209 */
    ldr.w   \x4, [\base, #\random + 4]      /* load random1 */
    str.w   \x2, [sp, #\spill + 16]         /* store blind19 */
    and.w   \t0, \x2, #0x11111111           /* v210 = blind19 & 0x11111111 */
    eor.w   \x0, \x0, \x2, ror #8           /* v167 = v162 ^ (blind19 ror 8) */
    eor.w   \x0, \x0, \x7, ror #16          /* v168 = v167 ^ (v166 ror 16) */
    eor.w   \t0, \t0, \t2, ror #4           /* v212 = v210 ^ (v211 ror 4) */
    eor.w   \t3, \t3, \t0, ror #5           /* v214 = v203 ^ (v212 ror 5) */
    str.w   \x1, [sp, #\table + 64]         /* store v165 */
    eor.w   \x2, \x2, \t0, ror #5           /* v213 = blind19 ^ (v212 ror 5) */
    and.w   \x1, \x2, #0x33333333           /* v215 = v213 & 0x33333333 */
    and.w   \t0, \x2, #0xcccccccc           /* v216 = v213 & 0xcccccccc */
    eor.w   \x1, \x1, \t0, ror #4           /* v217 = v215 ^ (v216 ror 4) */
    eor.w   \t3, \t3, \x1, ror #14          /* v218 = v214 ^ (v217 ror 14) */
    eor.w   \t3, \t3, \x3                   /* v219 = v218 ^ v199 */
    eor.w   \x0, \x0, \x6                   /* v169 = v168 ^ v161 */
    ldr.w   \x1, [\base, #\random + 8]      /* load random2 */
    ldr.w   \t0, [\base, #\random + 12]     /* load random3 */
    str.w   \x5, [sp, #\spill + 24]         /* store blind18 */
    eor.w   \x0, \x0, \x4                   /* v170 = v169 ^ random1 */
    ldr.w   \t2, [sp, #\spill + 20]         /* load w84_1 */
    str.w   \x0, [sp, #\table + 68]         /* store v170 */
    and.w   \x0, \t2, #0xeeeeeeee           /* v222 = w84_1 & 0xeeeeeeee */
    eor.w   \t3, \t3, \x4                   /* v220 = v219 ^ random1 */
    eor.w   \x4, \t2, \t2, ror #8           /* v171 = w84_1 ^ (w84_1 ror 8) */
    str.w   \t3, [sp, #\table + 100]        /* store v220 */
    and.w   \t3, \t2, #0x11111111           /* v221 = w84_1 & 0x11111111 */
    eor.w   \t3, \t3, \x0, ror #4           /* v223 = v221 ^ (v222 ror 4) */
    eor.w   \x0, \t2, \t3, ror #5           /* v224 = w84_1 ^ (v223 ror 5) */
    eor.w   \x7, \x7, \t2, ror #8           /* v172 = v166 ^ (w84_1 ror 8) */
    eor.w   \x7, \x7, \x4, ror #16          /* v173 = v172 ^ (v171 ror 16) */
    eor.w   \x7, \x7, \x1                   /* v174 = v173 ^ random2 */
    and.w   \t2, \x0, #0xcccccccc           /* v227 = v224 & 0xcccccccc */
    str.w   \x7, [sp, #\table + 72]         /* store v174 */
    and.w   \x7, \x0, #0x33333333           /* v226 = v224 & 0x33333333 */
    eor.w   \x2, \x2, \t3, ror #5           /* v225 = v213 ^ (v223 ror 5) */
    eor.w   \x7, \x7, \t2, ror #4           /* v228 = v226 ^ (v227 ror 4) */
    eor.w   \x2, \x2, \x7, ror #14          /* v229 = v225 ^ (v228 ror 14) */
    ldr.w   \x7, [sp, #\spill + 0]          /* load w111_1 */
    str.w   \x7, [sp, #\table + 52]         /* store w111_1 */
    and.w   \t2, \x5, #0x11111111           /* v231 = blind18 & 0x11111111 */
    eor.w   \x2, \x2, \x1                   /* v230 = v229 ^ random2 */
    str.w   \x2, [sp, #\table + 104]        /* store v230 */
    and.w   \x1, \x5, #0xeeeeeeee           /* v232 = blind18 & 0xeeeeeeee */
    eor.w   \t2, \t2, \x1, ror #4           /* v233 = v231 ^ (v232 ror 4) */
    eor.w   \x1, \x5, \t2, ror #5           /* v234 = blind18 ^ (v233 ror 5) */
    and.w   \x2, \x1, #0x33333333           /* v236 = v234 & 0x33333333 */
    eor.w   \x0, \x0, \t2, ror #5           /* v235 = v224 ^ (v233 ror 5) */
    and.w   \t2, \x1, #0xcccccccc           /* v237 = v234 & 0xcccccccc */
    eor.w   \x2, \x2, \t2, ror #4           /* v238 = v236 ^ (v237 ror 4) */
    eor.w   \x4, \x4, \x5, ror #8           /* v176 = v171 ^ (blind18 ror 8) */
    eor.w   \x5, \x5, \x5, ror #8           /* v175 = blind18 ^ (blind18 ror 8) */
    eor.w   \x4, \x4, \x5, ror #16          /* v177 = v176 ^ (v175 ror 16) */
    eor.w   \x4, \x4, \x6                   /* v178 = v177 ^ v161 */
    eor.w   \x0, \x0, \x2, ror #14          /* v239 = v235 ^ (v238 ror 14) */
    eor.w   \x0, \x0, \x3                   /* v240 = v239 ^ v199 */
    eor.w   \x0, \x0, \t0                   /* v241 = v240 ^ random3 */
    str.w   \x0, [sp, #\table + 108]        /* store v241 */
    eor.w   \x4, \x4, \t0                   /* v179 = v178 ^ random3 */
    ldr.w   \x0, [sp, #\spill + 40]         /* load x3_1 */
    ldr.w   \x2, [\base, #\random + 20]     /* load random5 */
    str.w   \x4, [sp, #\table + 76]         /* store v179 */
    mov.w   \x0, \x0, ror #4                /* blind17 = (x3_1 ror 4) */
    eor.w   \x4, \x0, \x0, ror #8           /* v180 = blind17 ^ (blind17 ror 8) */
    and.w   \t0, \x0, #0x11111111           /* v242 = blind17 & 0x11111111 */
    and.w   \t2, \x0, #0xeeeeeeee           /* v243 = blind17 & 0xeeeeeeee */
    eor.w   \t0, \t0, \t2, ror #4           /* v244 = v242 ^ (v243 ror 4) */
    eor.w   \x1, \x1, \t0, ror #5           /* v246 = v234 ^ (v244 ror 5) */
    eor.w   \t1, \t1, \x0                   /* w103_to_blind17 = w103_1 ^ blind17 */
    ldr.w   \t2, [\base, #\random + 16]     /* load random4 */
    str.w   \t1, [sp, #\table + 416]        /* store w103_to_blind17 */
    eor.w   \x5, \x5, \x0, ror #8           /* v181 = v175 ^ (blind17 ror 8) */
    eor.w   \t0, \x0, \t0, ror #5           /* v245 = blind17 ^ (v244 ror 5) */
    and.w   \t1, \t0, #0x33333333           /* v247 = v245 & 0x33333333 */
    and.w   \t3, \t0, #0xcccccccc           /* v248 = v245 & 0xcccccccc */
    str.w   \x0, [sp, #\spill + 28]         /* store blind17 */
    eor.w   \t1, \t1, \t3, ror #4           /* v249 = v247 ^ (v248 ror 4) */
    eor.w   \x1, \x1, \t1, ror #14          /* v250 = v246 ^ (v249 ror 14) */
    eor.w   \x1, \x1, \x3                   /* v251 = v250 ^ v199 */
    and.w   \t1, \x3, #0x33333333           /* v274 = v199 & 0x33333333 */
    eor.w   \x1, \x1, \t2                   /* v252 = v251 ^ random4 */
    and.w   \x3, \x3, #0xcccccccc           /* v275 = v199 & 0xcccccccc */
    eor.w   \t1, \t1, \x3, ror #4           /* v276 = v274 ^ (v275 ror 4) */
    eor.w   \x5, \x5, \x4, ror #16          /* v182 = v181 ^ (v180 ror 16) */
    eor.w   \x5, \x5, \x6                   /* v183 = v182 ^ v161 */
    eor.w   \x5, \x5, \t2                   /* v184 = v183 ^ random4 */
    and.w   \x3, \x0, #0x33333333           /* v313 = blind17 & 0x33333333 */
    str.w   \x5, [sp, #\table + 80]         /* store v184 */
    and.w   \x5, \x7, #0xeeeeeeee           /* v254 = w111_1 & 0xeeeeeeee */
    and.w   \t2, \x7, #0x11111111           /* v253 = w111_1 & 0x11111111 */
    ldr.w   \t3, [sp, #\spill + 12]         /* load w110_1 */
    str.w   \x1, [sp, #\table + 112]        /* store v252 */
    str.w   \t3, [sp, #\table + 56]         /* store w110_1 */
    and.w   \x1, \x0, #0xcccccccc           /* v314 = blind17 & 0xcccccccc */
    eor.w   \x3, \x3, \x1, ror #4           /* v315 = v313 ^ (v314 ror 4) */
    eor.w   \x0, \x0, \x3, ror #6           /* v316 = blind17 ^ (v315 ror 6) */
    eor.w   \t2, \t2, \x5, ror #4           /* v255 = v253 ^ (v254 ror 4) */
    eor.w   \t0, \t0, \t2, ror #5           /* v257 = v245 ^ (v255 ror 5) */
    eor.w   \t2, \x7, \t2, ror #5           /* v256 = w111_1 ^ (v255 ror 5) */
    and.w   \x1, \t2, #0xcccccccc           /* v259 = v256 & 0xcccccccc */
    and.w   \x5, \t2, #0x33333333           /* v258 = v256 & 0x33333333 */
    eor.w   \x5, \x5, \x1, ror #4           /* v260 = v258 ^ (v259 ror 4) */
    eor.w   \t0, \t0, \x5, ror #14          /* v261 = v257 ^ (v260 ror 14) */
    eor.w   \x1, \x7, \x7, ror #8           /* v185 = w111_1 ^ (w111_1 ror 8) */
    eor.w   \x4, \x4, \x7, ror #8           /* v186 = v180 ^ (w111_1 ror 8) */
    eor.w   \x4, \x4, \x1, ror #16          /* v187 = v186 ^ (v185 ror 16) */
    eor.w   \x4, \x4, \x2                   /* v188 = v187 ^ random5 */
    str.w   \x4, [sp, #\table + 84]         /* store v188 */
    eor.w   \t0, \t0, \x2                   /* v262 = v261 ^ random5 */
    str.w   \t0, [sp, #\table + 116]        /* store v262 */
    and.w   \x4, \t3, #0x11111111           /* v263 = w110_1 & 0x11111111 */
    ldr.w   \x5, [\base, #\random + 24]     /* load random6 */
    str.w   \x3, [sp, #\spill + 32]         /* store v315 */
    and.w   \x3, \t3, #0xeeeeeeee           /* v264 = w110_1 & 0xeeeeeeee */
    eor.w   \x4, \x4, \x3, ror #4           /* v265 = v263 ^ (v264 ror 4) */
    eor.w   \x3, \t3, \x4, ror #5           /* v266 = w110_1 ^ (v265 ror 5) */
    and.w   \t0, \x3, #0xcccccccc           /* v269 = v266 & 0xcccccccc */
    eor.w   \t4, \x3, \t4, ror #5           /* v273 = v266 ^ (v198 ror 5) */
    and.w   \x3, \x3, #0x33333333           /* v268 = v266 & 0x33333333 */
    eor.w   \x3, \x3, \t0, ror #4           /* v270 = v268 ^ (v269 ror 4) */
    eor.w   \t2, \t2, \x4, ror #5           /* v267 = v256 ^ (v265 ror 5) */
    and.w   \x4, \x7, #0x33333333           /* v321 = w111_1 & 0x33333333 */
    eor.w   \t4, \t4, \t1, ror #14          /* v277 = v273 ^ (v276 ror 14) */
    ldr.w   \t0, [sp, #\spill + 4]          /* load w107_1 */
    str.w   \t0, [sp, #\table + 60]         /* store w107_1 */
    eor.w   \t2, \t2, \x3, ror #14          /* v271 = v267 ^ (v270 ror 14) */
    and.w   \x3, \x7, #0xcccccccc           /* v322 = w111_1 & 0xcccccccc */
    and.w   \t1, \t3, #0xcccccccc           /* v329 = w110_1 & 0xcccccccc */
    eor.w   \x4, \x4, \x3, ror #4           /* v323 = v321 ^ (v322 ror 4) */
    eor.w   \x7, \x7, \x4, ror #6           /* v324 = w111_1 ^ (v323 ror 6) */
    eor.w   \x4, \x0, \x4, ror #6           /* v325 = v316 ^ (v323 ror 6) */
    eor.w   \x4, \x4, \x7, ror #16          /* v326 = v325 ^ (v324 ror 16) */
    eor.w   \x4, \x4, \x2                   /* v327 = v326 ^ random5 */
    eor.w   \t2, \t2, \x5                   /* v272 = v271 ^ random6 */
    ldr.w   \x2, [\base, #\random + 28]     /* load random7 */
    str.w   \t2, [sp, #\table + 120]        /* store v272 */
    eor.w   \x3, \t3, \t3, ror #8           /* v189 = w110_1 ^ (w110_1 ror 8) */
    eor.w   \t2, \x3, \t0, ror #8           /* v193 = v189 ^ (w107_1 ror 8) */
    eor.w   \t2, \t2, \x6, ror #16          /* v194 = v193 ^ (v161 ror 16) */
    eor.w   \x1, \x1, \t3, ror #8           /* v190 = v185 ^ (w110_1 ror 8) */
    eor.w   \x1, \x1, \x3, ror #16          /* v191 = v190 ^ (v189 ror 16) */
    ldr.w   \x3, [sp, #\spill + 8]          /* load blind20 */
    str.w   \x4, [sp, #\table + 148]        /* store v327 */
    and.w   \x4, \t3, #0x33333333           /* v328 = w110_1 & 0x33333333 */
    eor.w   \x4, \x4, \t1, ror #4           /* v330 = v328 ^ (v329 ror 4) */
    eor.w   \t3, \t3, \x4, ror #6           /* v331 = w110_1 ^ (v330 ror 6) */
    and.w   \x6, \t0, #0x33333333           /* v279 = w107_1 & 0x33333333 */
    and.w   \t1, \t0, #0xcccccccc           /* v280 = w107_1 & 0xcccccccc */
    eor.w   \x6, \x6, \t1, ror #4           /* v281 = v279 ^ (v280 ror 4) */
    eor.w   \t1, \t3, \x6, ror #6           /* v335 = v331 ^ (v281 ror 6) */
    eor.w   \x6, \t0, \x6, ror #6           /* v282 = w107_1 ^ (v281 ror 6) */
    eor.w   \t1, \t1, \x6, ror #16          /* v336 = v335 ^ (v282 ror 16) */
    eor.w   \x7, \x7, \x4, ror #6           /* v332 = v324 ^ (v330 ror 6) */
    and.w   \x4, \x3, #0xcccccccc           /* v284 = blind20 & 0xcccccccc */
    eor.w   \x7, \x7, \t3, ror #16          /* v333 = v332 ^ (v331 ror 16) */
    eor.w   \x7, \x7, \x5                   /* v334 = v333 ^ random6 */
    eor.w   \x1, \x1, \x5                   /* v192 = v191 ^ random6 */
    eor.w   \t2, \t2, \x2                   /* v195 = v194 ^ random7 */
    str.w   \x1, [sp, #\table + 88]         /* store v192 */
    and.w   \x1, \t0, #0x88888888           /* v339 = w107_1 & 0x88888888 */
    eor.w   \t4, \t4, \x2                   /* v278 = v277 ^ random7 */
    and.w   \x5, \x3, #0x33333333           /* v283 = blind20 & 0x33333333 */
    eor.w   \x5, \x5, \x4, ror #4           /* v285 = v283 ^ (v284 ror 4) */
    eor.w   \x4, \x6, \x5, ror #6           /* v287 = v282 ^ (v285 ror 6) */
    ldr.w   \t3, [sp, #\spill + 16]         /* load blind19 */
    str.w   \t4, [sp, #\table + 124]        /* store v278 */
    ldr.w   \t4, [\base, #\random + 0]      /* load random0 */
    str.w   \t2, [sp, #\table + 92]         /* store v195 */
    eor.w   \t1, \t1, \x2                   /* v337 = v336 ^ random7 */
    str.w   \t1, [sp, #\table + 156]        /* store v337 */
    and.w   \x2, \t0, #0x77777777           /* v338 = w107_1 & 0x77777777 */
    eor.w   \x2, \x2, \x1, ror #4           /* v340 = v338 ^ (v339 ror 4) */
    eor.w   \t0, \t0, \x2, ror #7           /* v341 = w107_1 ^ (v340 ror 7) */
    eor.w   \x5, \x3, \x5, ror #6           /* v286 = blind20 ^ (v285 ror 6) */
    str.w   \x3, [sp, #\table + 32]         /* store blind20 */
    eor.w   \x4, \x4, \x5, ror #16          /* v288 = v287 ^ (v286 ror 16) */
    and.w   \x1, \t3, #0x77777777           /* v352 = blind19 & 0x77777777 */
    and.w   \t1, \t3, #0x88888888           /* v353 = blind19 & 0x88888888 */
    eor.w   \x4, \x4, \t4                   /* v289 = v288 ^ random0 */
    str.w   \x7, [sp, #\table + 152]        /* store v334 */
    str.w   \x4, [sp, #\table + 128]        /* store v289 */
    eor.w   \x1, \x1, \t1, ror #4           /* v354 = v352 ^ (v353 ror 4) */
    eor.w   \x4, \t3, \x1, ror #7           /* v355 = blind19 ^ (v354 ror 7) */
    and.w   \x7, \x4, #0x33333333           /* v357 = v355 & 0x33333333 */
    and.w   \t1, \t3, #0x33333333           /* v290 = blind19 & 0x33333333 */
    and.w   \t2, \t3, #0xcccccccc           /* v291 = blind19 & 0xcccccccc */
    eor.w   \t1, \t1, \t2, ror #4           /* v292 = v290 ^ (v291 ror 4) */
    and.w   \t2, \x4, #0xcccccccc           /* v358 = v355 & 0xcccccccc */
    eor.w   \x7, \x7, \t2, ror #4           /* v359 = v357 ^ (v358 ror 4) */
    and.w   \t2, \x3, #0x77777777           /* v342 = blind20 & 0x77777777 */
    eor.w   \x5, \x5, \t1, ror #6           /* v294 = v286 ^ (v292 ror 6) */
    eor.w   \t3, \t3, \t1, ror #6           /* v293 = blind19 ^ (v292 ror 6) */
    and.w   \t1, \x3, #0x88888888           /* v343 = blind20 & 0x88888888 */
    eor.w   \t2, \t2, \t1, ror #4           /* v344 = v342 ^ (v343 ror 4) */
    eor.w   \x3, \x3, \t2, ror #7           /* v345 = blind20 ^ (v344 ror 7) */
    eor.w   \x1, \x3, \x1, ror #7           /* v356 = v345 ^ (v354 ror 7) */
    eor.w   \x5, \x5, \t3, ror #16          /* v295 = v294 ^ (v293 ror 16) */
    eor.w   \x5, \x5, \x6                   /* v296 = v295 ^ v282 */
    eor.w   \t2, \t0, \t2, ror #7           /* v346 = v341 ^ (v344 ror 7) */
    and.w   \t1, \x3, #0x33333333           /* v347 = v345 & 0x33333333 */
    and.w   \x3, \x3, #0xcccccccc           /* v348 = v345 & 0xcccccccc */
    eor.w   \t1, \t1, \x3, ror #4           /* v349 = v347 ^ (v348 ror 4) */
    eor.w   \t2, \t2, \t1, ror #14          /* v350 = v346 ^ (v349 ror 14) */
    eor.w   \t2, \t2, \t4                   /* v351 = v350 ^ random0 */
    str.w   \t2, [sp, #\table + 160]        /* store v351 */
    ldr.w   \x3, [\base, #\random + 4]      /* load random1 */
    ldr.w   \t1, [sp, #\spill + 20]         /* load w84_1 */
    ldr.w   \t2, [\base, #\random + 12]     /* load random3 */
    str.w   \t1, [sp, #\table + 40]         /* store w84_1 */
    eor.w   \x1, \x1, \x7, ror #14          /* v360 = v356 ^ (v359 ror 14) */
    and.w   \x7, \t1, #0xcccccccc           /* v299 = w84_1 & 0xcccccccc */
    and.w   \t4, \t1, #0x33333333           /* v298 = w84_1 & 0x33333333 */
    eor.w   \x1, \x1, \t0                   /* v361 = v360 ^ v341 */
    eor.w   \x1, \x1, \x3                   /* v362 = v361 ^ random1 */
    eor.w   \t4, \t4, \x7, ror #4           /* v300 = v298 ^ (v299 ror 4) */
    eor.w   \t3, \t3, \t4, ror #6           /* v302 = v293 ^ (v300 ror 6) */
    eor.w   \t4, \t1, \t4, ror #6           /* v301 = w84_1 ^ (v300 ror 6) */
    eor.w   \t3, \t3, \t4, ror #16          /* v303 = v302 ^ (v301 ror 16) */
    eor.w   \x5, \x5, \x3                   /* v297 = v296 ^ random1 */
    ldr.w   \x3, [\base, #\random + 8]      /* load random2 */
    str.w   \x1, [sp, #\table + 164]        /* store v362 */
    eor.w   \t3, \t3, \x3                   /* v304 = v303 ^ random2 */
    and.w   \x1, \t1, #0x88888888           /* v364 = w84_1 & 0x88888888 */
    and.w   \x7, \t1, #0x77777777           /* v363 = w84_1 & 0x77777777 */
    eor.w   \x7, \x7, \x1, ror #4           /* v365 = v363 ^ (v364 ror 4) */
    eor.w   \x4, \x4, \x7, ror #7           /* v367 = v355 ^ (v365 ror 7) */
    eor.w   \t1, \t1, \x7, ror #7           /* v366 = w84_1 ^ (v365 ror 7) */
    and.w   \x1, \t1, #0xcccccccc           /* v369 = v366 & 0xcccccccc */
    and.w   \x7, \t1, #0x33333333           /* v368 = v366 & 0x33333333 */
    eor.w   \x7, \x7, \x1, ror #4           /* v370 = v368 ^ (v369 ror 4) */
    eor.w   \x4, \x4, \x7, ror #14          /* v371 = v367 ^ (v370 ror 14) */
    eor.w   \x4, \x4, \x3                   /* v372 = v371 ^ random2 */
    str.w   \x4, [sp, #\table + 168]        /* store v372 */
    ldr.w   \x1, [sp, #\spill + 24]         /* load blind18 */
    ldr.w   \x3, [sp, #\spill + 32]         /* load v315 */
    str.w   \t3, [sp, #\table + 136]        /* store v304 */
    and.w   \x4, \x1, #0xcccccccc           /* v306 = blind18 & 0xcccccccc */
    and.w   \x7, \x1, #0x33333333           /* v305 = blind18 & 0x33333333 */
    eor.w   \x7, \x7, \x4, ror #4           /* v307 = v305 ^ (v306 ror 4) */
    and.w   \x4, \x1, #0x88888888           /* v374 = blind18 & 0x88888888 */
    and.w   \t3, \x1, #0x77777777           /* v373 = blind18 & 0x77777777 */
    eor.w   \t3, \t3, \x4, ror #4           /* v375 = v373 ^ (v374 ror 4) */
    eor.w   \t4, \t4, \x7, ror #6           /* v309 = v301 ^ (v307 ror 6) */
    eor.w   \t1, \t1, \t3, ror #7           /* v377 = v366 ^ (v375 ror 7) */
    eor.w   \x7, \x1, \x7, ror #6           /* v308 = blind18 ^ (v307 ror 6) */
    eor.w   \x1, \x1, \t3, ror #7           /* v376 = blind18 ^ (v375 ror 7) */
    and.w   \x4, \x1, #0x33333333           /* v378 = v376 & 0x33333333 */
    and.w   \t3, \x1, #0xcccccccc           /* v379 = v376 & 0xcccccccc */
    eor.w   \x4, \x4, \t3, ror #4           /* v380 = v378 ^ (v379 ror 4) */
    eor.w   \t1, \t1, \x4, ror #14          /* v381 = v377 ^ (v380 ror 14) */
    eor.w   \t1, \t1, \t0                   /* v382 = v381 ^ v341 */
    eor.w   \t1, \t1, \t2                   /* v383 = v382 ^ random3 */
    eor.w   \t4, \t4, \x7, ror #16          /* v310 = v309 ^ (v308 ror 16) */
    str.w   \t1, [sp, #\table + 172]        /* store v383 */
    ldr.w   \x4, [\base, #\random + 16]     /* load random4 */
    ldr.w   \t1, [sp, #\spill + 28]         /* load blind17 */
    str.w   \x5, [sp, #\table + 132]        /* store v297 */
    eor.w   \t4, \t4, \x6                   /* v311 = v310 ^ v282 */
    eor.w   \t4, \t4, \t2                   /* v312 = v311 ^ random3 */
    eor.w   \x7, \x7, \x3, ror #6           /* v317 = v308 ^ (v315 ror 6) */
    and.w   \x3, \t1, #0x77777777           /* v384 = blind17 & 0x77777777 */
    eor.w   \x7, \x7, \x0, ror #16          /* v318 = v317 ^ (v316 ror 16) */
    eor.w   \x7, \x7, \x6                   /* v319 = v318 ^ v282 */
    and.w   \x0, \t1, #0x88888888           /* v385 = blind17 & 0x88888888 */
    eor.w   \x3, \x3, \x0, ror #4           /* v386 = v384 ^ (v385 ror 4) */
    str.w   \t4, [sp, #\table + 140]        /* store v312 */
    eor.w   \x0, \t1, \x3, ror #7           /* v387 = blind17 ^ (v386 ror 7) */
    and.w   \x5, \x0, #0x33333333           /* v389 = v387 & 0x33333333 */
    and.w   \x6, \x0, #0xcccccccc           /* v390 = v387 & 0xcccccccc */
    eor.w   \x5, \x5, \x6, ror #4           /* v391 = v389 ^ (v390 ror 4) */
    eor.w   \x1, \x1, \x3, ror #7           /* v388 = v376 ^ (v386 ror 7) */
    eor.w   \x1, \x1, \x5, ror #14          /* v392 = v388 ^ (v391 ror 14) */
    eor.w   \x1, \x1, \t0                   /* v393 = v392 ^ v341 */
    eor.w   \x1, \x1, \x4                   /* v394 = v393 ^ random4 */
    eor.w   \x7, \x7, \x4                   /* v320 = v319 ^ random4 */
    ldr.w   \x3, [\base, #\random + 24]     /* load random6 */
    ldr.w   \x4, [sp, #\spill + 0]          /* load w111_1 */
    ldr.w   \x5, [sp, #\spill + 12]         /* load w110_1 */
    ldr.w   \x6, [\base, #\random + 28]     /* load random7 */
    ldr.w   \t2, [\base, #\random + 20]     /* load random5 */
    str.w   \t1, [sp, #\table + 48]         /* store blind17 */
    and.w   \t1, \x4, #0x77777777           /* v395 = w111_1 & 0x77777777 */
    and.w   \t3, \x4, #0x88888888           /* v396 = w111_1 & 0x88888888 */
    eor.w   \t1, \t1, \t3, ror #4           /* v397 = v395 ^ (v396 ror 4) */
    eor.w   \x4, \x4, \t1, ror #7           /* v398 = w111_1 ^ (v397 ror 7) */
    and.w   \t3, \x4, #0x33333333           /* v400 = v398 & 0x33333333 */
    and.w   \t4, \x4, #0xcccccccc           /* v401 = v398 & 0xcccccccc */
    str.w   \x1, [sp, #\table + 176]        /* store v394 */
    eor.w   \x0, \x0, \t1, ror #7           /* v399 = v387 ^ (v397 ror 7) */
    and.w   \x1, \t0, #0x33333333           /* v416 = v341 & 0x33333333 */
    and.w   \t0, \t0, #0xcccccccc           /* v417 = v341 & 0xcccccccc */
    and.w   \t1, \x5, #0x88888888           /* v406 = w110_1 & 0x88888888 */
    eor.w   \x1, \x1, \t0, ror #4           /* v418 = v416 ^ (v417 ror 4) */
    eor.w   \t3, \t3, \t4, ror #4           /* v402 = v400 ^ (v401 ror 4) */
    and.w   \t0, \x5, #0x77777777           /* v405 = w110_1 & 0x77777777 */
    eor.w   \t0, \t0, \t1, ror #4           /* v407 = v405 ^ (v406 ror 4) */
    str.w   \x7, [sp, #\table + 144]        /* store v320 */
    eor.w   \x0, \x0, \t3, ror #14          /* v403 = v399 ^ (v402 ror 14) */
    eor.w   \x5, \x5, \t0, ror #7           /* v408 = w110_1 ^ (v407 ror 7) */
    and.w   \x7, \x5, #0x33333333           /* v410 = v408 & 0x33333333 */
    eor.w   \x2, \x5, \x2, ror #7           /* v415 = v408 ^ (v340 ror 7) */
    eor.w   \x2, \x2, \x1, ror #14          /* v419 = v415 ^ (v418 ror 14) */
    eor.w   \x2, \x2, \x6                   /* v420 = v419 ^ random7 */
    eor.w   \x4, \x4, \t0, ror #7           /* v409 = v398 ^ (v407 ror 7) */
    eor.w   \x0, \x0, \t2                   /* v404 = v403 ^ random5 */
    str.w   \x0, [sp, #\table + 180]        /* store v404 */
    and.w   \x5, \x5, #0xcccccccc           /* v411 = v408 & 0xcccccccc */
    eor.w   \x7, \x7, \x5, ror #4           /* v412 = v410 ^ (v411 ror 4) */
    eor.w   \x4, \x4, \x7, ror #14          /* v413 = v409 ^ (v412 ror 14) */
    eor.w   \x4, \x4, \x3                   /* v414 = v413 ^ random6 */
    str.w   \x2, [sp, #\table + 188]        /* store v420 */
    str.w   \x4, [sp, #\table + 184]        /* store v414 */
.endm
