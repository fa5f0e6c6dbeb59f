/* LEAN_SBOX: x = S(x) ^ 0x63, from the table's input masks to its output masks. t5 must be public.
 * Derived from the 103-gate circuit of the NIST Circuit Complexity team.
 * Generated from lean_sbox.slp by `allaes schedule lean_sbox.toml`. Do not edit.
 * 375 instructions: 253 gates, 1 copies, 94 loads, 27 stores; 379 cycles.
 * in:  x0 [sp, #\table + 0] x1 x2 x3 x4 x5 [sp, #\table + 20] x6 x7 [sp, #\table + 28] [sp, #\table + 272] [sp,
 * #\table + 264] [sp, #\table + 284] [sp, #\table + 312] [sp, #\table + 340] [sp, #\table + 336] [sp, #\table + 192]
 * [sp, #\table + 196] [sp, #\table + 200] [sp, #\table + 204] [sp, #\table + 208] [sp, #\table + 212] [sp, #\table +
 * 216] [sp, #\table + 220] [sp, #\table + 224] [sp, #\table + 228] [sp, #\table + 232] [sp, #\table + 236] [sp,
 * #\table + 240] [sp, #\table + 244] [sp, #\table + 248] [sp, #\table + 252] [sp, #\table + 256] [sp, #\table + 260]
 * [sp, #\table + 268] [sp, #\table + 276] [sp, #\table + 280] [sp, #\table + 288] [sp, #\table + 292] [sp, #\table +
 * 296] [sp, #\table + 300] [sp, #\table + 304] [sp, #\table + 308] [sp, #\table + 316] [sp, #\table + 320] [sp,
 * #\table + 324] [sp, #\table + 328] [sp, #\table + 332] [sp, #\table + 344] [sp, #\table + 348] [sp, #\table + 352]
 * [sp, #\table + 356] [sp, #\table + 360] [sp, #\table + 364] [sp, #\table + 368] [sp, #\table + 372] [sp, #\table +
 * 376] [sp, #\table + 380] [sp, #\table + 384] [sp, #\table + 388] [sp, #\table + 392] [sp, #\table + 396]
 * out: x0 x1 x2 x3 x4 x5 x6 x7
 * Destroys its other registers, and LEAN_SBOX_SPILL bytes of stack from sp + spill. */
.equ LEAN_SBOX_SPILL, 52
.macro LEAN_SBOX x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, t5, table, blank, spill=0
    eor.w   \t3, \t5, \t5, ror #1           /* filler */
    eor.w   \t3, \x4, \x1                   /* w4_0 = x4_0 ^ x1_0 */
    str.w   sp, [sp, #\spill + 0]           /* filler */
    str.w   \x7, [sp, #\spill + 0]          /* store x7_0 */
    eor.w   \t0, \t5, \t5, ror #1           /* filler */
    eor.w   \t0, \x6, \x3                   /* w1_0 = x6_0 ^ x3_0 */
    eor.w   \t5, \x2, \t0                   /* w2_0 = x2_0 ^ w1_0 */
    eor.w   \x3, \x4, \x5                   /* w9_0 = x4_0 ^ x5_0 */
    str.w   \t5, [sp, #\spill + 4]          /* store w2_0 */
    eor.w   \x4, \t3, \t0                   /* w5_0 = w4_0 ^ w1_0 */
    mov.w   \t2, #0                         /* filler */
    eor.w   \t2, \x4, \x7                   /* w6_0 = w5_0 ^ x7_0 */
    ldr.w   \t1, [sp, #\blank]              /* filler */
    ldr.w   \t1, [sp, #\table + 0]          /* load x0_1 */
    ldr.w   \t4, [sp, #\blank]              /* filler */
    ldr.w   \t4, [sp, #\table + 192]        /* load w2_1 */
    ldr.w   \t3, [sp, #\table + 196]        /* load w17_1 */
    str.w   \x5, [sp, #\spill + 8]          /* store x5_0 */
    eor.w   \x7, \x2, \x7                   /* w11_0 = x2_0 ^ x7_0 */
    eor.w   \x1, \x1, \t5                   /* w3_0 = x1_0 ^ w2_0 */
    and.w   \t1, \t1, \t5                   /* w10_p01 = x0_1 & w2_0 */
    eor.w   \t1, \t1, \x7                   /* w10_s01 = w10_p01 ^ w11_0 */
    and.w   \t5, \t5, \x0                   /* w10_p00 = w2_0 & x0_0 */
    eor.w   \t5, \t5, \t1                   /* w10_s00 = w10_p00 ^ w10_s01 */
    eor.w   \t1, \x3, \x7                   /* w14_0 = w9_0 ^ w11_0 */
    str.w   \t2, [sp, #\spill + 12]         /* store w6_0 */
    and.w   \x7, \x0, \t4                   /* w10_p10 = x0_0 & w2_1 */
    eor.w   \t5, \x7, \t5                   /* w10_s10 = w10_p10 ^ w10_s00 */
    eor.w   \x7, \t1, \x0                   /* w15_0 = w14_0 ^ x0_0 */
    and.w   \t4, \t3, \t1                   /* w19_p01 = w17_1 & w14_0 */
    eor.w   \t4, \x2, \t4                   /* w19_s01 = x2_0 ^ w19_p01 */
    ldr.w   \t3, [sp, #\table + 200]        /* load w14_1 */
    str.w   \x1, [sp, #\spill + 16]         /* store w3_0 */
    eor.w   \t0, \x7, \t0                   /* w16_0 = w15_0 ^ w1_0 */
    eor.w   \x2, \t2, \x6                   /* w7_0 = w6_0 ^ x6_0 */
    eor.w   \x6, \t2, \t0                   /* w17_0 = w6_0 ^ w16_0 */
    str.w   \t1, [sp, #\spill + 20]         /* store w14_0 */
    and.w   \t1, \x6, \t1                   /* w19_p00 = w17_0 & w14_0 */
    eor.w   \t1, \t1, \t4                   /* w19_s00 = w19_p00 ^ w19_s01 */
    and.w   \x6, \x6, \t3                   /* w19_p10 = w17_0 & w14_1 */
    eor.w   \t3, \t1, \x6                   /* w19_s10 = w19_s00 ^ w19_p10 */
    bic.w   \t1, \x5, \t2                   /* w18_p00 = x5_0 & ~w6_0 */
    ldr.w   \t4, [sp, #\table + 20]         /* load x5_1 */
    ldr.w   \x6, [sp, #\table + 204]        /* load w6_1 */
    str.w   \x0, [sp, #\spill + 24]         /* store x0_0 */
    eor.w   \x0, \x2, \x0                   /* w12_0 = w7_0 ^ x0_0 */
    bic.w   \t2, \t4, \t2                   /* w18_p10 = x5_1 & ~w6_0 */
    eor.w   \t4, \x0, \x1                   /* w21_0 = w12_0 ^ w3_0 */
    and.w   \x5, \x6, \x5                   /* w18_p01 = w6_1 & x5_0 */
    eor.w   \x6, \x7, \t4                   /* w22_0 = w15_0 ^ w21_0 */
    eor.w   \t3, \t3, \x6                   /* w23_0 = w19_s10 ^ w22_0 */
    eor.w   \x5, \x5, \t3                   /* w18_s01 = w18_p01 ^ w23_0 */
    eor.w   \t1, \x5, \t1                   /* w18_s00 = w18_s01 ^ w18_p00 */
    eor.w   \t1, \t2, \t1                   /* w18_s10 = w18_p10 ^ w18_s00 */
    ldr.w   \x5, [sp, #\table + 208]        /* load w9_1 */
    ldr.w   \t2, [sp, #\table + 244]        /* load w16_1 */
    str.w   \x4, [sp, #\spill + 28]         /* store w5_0 */
    bic.w   \t2, \t2, \x1                   /* w35_p01 = w16_1 & ~w3_0 */
    eor.w   \t3, \t3, \t2                   /* w35_s01 = w23_0 ^ w35_p01 */
    and.w   \x5, \x5, \t4                   /* w26_p01 = w9_1 & w21_0 */
    eor.w   \t2, \x5, \x4                   /* w26_s01 = w26_p01 ^ w5_0 */
    orr.w   \x1, \x1, \t0                   /* w35_p00 = w3_0 | w16_0 */
    eor.w   \x5, \t3, \x1                   /* w35_s00 = w35_s01 ^ w35_p00 */
    bic.w   \x1, \t4, \x3                   /* w26_p00 = w21_0 & ~w9_0 */
    eor.w   \t2, \t2, \x1                   /* w26_s00 = w26_s01 ^ w26_p00 */
    ldr.w   \x1, [sp, #\table + 220]        /* load w28_s11 */
    ldr.w   \t3, [sp, #\table + 216]        /* load w12_1 */
    ldr.w   \t4, [sp, #\table + 248]        /* load w3_1 */
    str.w   \t0, [sp, #\spill + 32]         /* store w16_0 */
    bic.w   \t4, \t4, \t0                   /* w35_p10 = w3_1 & ~w16_0 */
    eor.w   \t4, \t4, \x5                   /* w35_s10 = w35_p10 ^ w35_s00 */
    eor.w   \x5, \t0, \x3                   /* w24_0 = w16_0 ^ w9_0 */
    and.w   \t0, \t3, \x5                   /* w28_p01 = w12_1 & w24_0 */
    eor.w   \x1, \x1, \t0                   /* w28_s01 = w28_s11 ^ w28_p01 */
    and.w   \x5, \x0, \x5                   /* w28_p00 = w12_0 & w24_0 */
    eor.w   \x5, \x1, \x5                   /* w28_s00 = w28_s01 ^ w28_p00 */
    ldr.w   \t0, [sp, #\table + 212]        /* load w21_1 */
    ldr.w   \t3, [sp, #\table + 224]        /* load w24_1 */
    ldr.w   \x1, [sp, #\table + 232]        /* load w5_1 */
    str.w   \x6, [sp, #\spill + 36]         /* store w22_0 */
    and.w   \t3, \t3, \x0                   /* w28_p10 = w24_1 & w12_0 */
    eor.w   \t3, \t3, \x5                   /* w28_s10 = w28_p10 ^ w28_s00 */
    eor.w   \t5, \t5, \t3                   /* w29_0 = w10_s10 ^ w28_s10 */
    and.w   \x1, \x1, \x6                   /* w31_p01 = w5_1 & w22_0 */
    eor.w   \x1, \x1, \t5                   /* w31_s01 = w31_p01 ^ w29_0 */
    and.w   \x5, \x6, \x4                   /* w31_p00 = w22_0 & w5_0 */
    bic.w   \t0, \t0, \x3                   /* w26_p10 = w21_1 & ~w9_0 */
    eor.w   \t2, \t0, \t2                   /* w26_s10 = w26_p10 ^ w26_s00 */
    eor.w   \t1, \t1, \t5                   /* w30_0 = w18_s10 ^ w29_0 */
    eor.w   \x1, \x1, \x5                   /* w31_s00 = w31_s01 ^ w31_p00 */
    ldr.w   \t0, [sp, #\table + 240]        /* load w7_1 */
    ldr.w   \x6, [sp, #\spill + 0]          /* load x7_0 */
    ldr.w   \t5, [sp, #\table + 236]        /* load w22_1 */
    str.w   \x3, [sp, #\spill + 40]         /* store w9_0 */
    eor.w   \x5, \x4, \x3                   /* w38_0 = w5_0 ^ w9_0 */
    and.w   \x3, \t5, \x4                   /* w31_p10 = w22_1 & w5_0 */
    eor.w   \x1, \x1, \x3                   /* w31_s10 = w31_s00 ^ w31_p10 */
    eor.w   \t5, \t2, \x1                   /* w33_0 = w26_s10 ^ w31_s10 */
    eor.w   \x4, \t4, \t5                   /* w37_0 = w35_s10 ^ w33_0 */
    and.w   \t4, \t0, \x6                   /* w8_p01 = w7_1 & x7_0 */
    eor.w   \t4, \t5, \t4                   /* w8_s01 = w33_0 ^ w8_p01 */
    and.w   \t2, \x2, \x6                   /* w8_p00 = w7_0 & x7_0 */
    eor.w   \t2, \t2, \t4                   /* w8_s00 = w8_p00 ^ w8_s01 */
    ldr.w   \t0, [sp, #\table + 28]         /* load x7_1 */
    ldr.w   \t5, [sp, #\table + 252]        /* load w15_1 */
    ldr.w   \x6, [sp, #\table + 228]        /* load w30_to_blind1 */
    ldr.w   \t4, [sp, #\table + 276]        /* load w34_to_blind4 */
    str.w   \x5, [sp, #\spill + 44]         /* store w38_0 */
    and.w   \x3, \t5, \x5                   /* w39_p01 = w15_1 & w38_0 */
    eor.w   \x6, \t1, \x6                   /* w30_by_blind1 = w30_0 ^ w30_to_blind1 */
    and.w   \t1, \t0, \x2                   /* w8_p10 = x7_1 & w7_0 */
    eor.w   \t0, \t1, \t2                   /* w8_s10 = w8_p10 ^ w8_s00 */
    eor.w   \t2, \t4, \t0                   /* w34_by_blind4 = w34_to_blind4 ^ w8_s10 */
    eor.w   \t4, \x1, \x3                   /* w39_s01 = w31_s10 ^ w39_p01 */
    eor.w   \t1, \t2, \t3                   /* w42_0 = w34_by_blind4 ^ w28_s10 */
    and.w   \x5, \x5, \x7                   /* w39_p00 = w38_0 & w15_0 */
    eor.w   \x5, \x5, \t4                   /* w39_s00 = w39_p00 ^ w39_s01 */
    ldr.w   \x3, [sp, #\table + 272]        /* load blind1 */
    ldr.w   \t0, [sp, #\table + 264]        /* load blind2 */
    ldr.w   \t4, [sp, #\table + 268]        /* load w41_s11 */
    ldr.w   \t2, [sp, #\table + 260]        /* load w40_to_blind2 */
    ldr.w   \t3, [sp, #\table + 280]        /* load w43_to_blind5 */
    ldr.w   \x1, [sp, #\table + 256]        /* load w38_1 */
    str.w   sp, [sp, #\spill + 48]          /* filler */
    str.w   \x2, [sp, #\spill + 48]         /* store w7_0 */
    and.w   \t0, \t0, \x6                   /* w41_p01 = blind2 & w30_by_blind1 */
    eor.w   \x2, \t0, \t4                   /* w41_s01 = w41_p01 ^ w41_s11 */
    and.w   \x1, \x1, \x7                   /* w39_p10 = w38_1 & w15_0 */
    eor.w   \x5, \x5, \x1                   /* w39_s10 = w39_s00 ^ w39_p10 */
    eor.w   \x1, \t2, \x5                   /* w40_by_blind2 = w40_to_blind2 ^ w39_s10 */
    and.w   \x5, \x6, \x1                   /* w41_p00 = w30_by_blind1 & w40_by_blind2 */
    eor.w   \x5, \x2, \x5                   /* w41_s00 = w41_s01 ^ w41_p00 */
    and.w   \t4, \x3, \x1                   /* w41_p10 = blind1 & w40_by_blind2 */
    eor.w   \t2, \x5, \t4                   /* w41_s10 = w41_s00 ^ w41_p10 */
    eor.w   \x4, \x4, \t2                   /* w43_0 = w37_0 ^ w41_s10 */
    eor.w   \x2, \x4, \t3                   /* w43_by_blind5 = w43_0 ^ w43_to_blind5 */
    ldr.w   \t4, [sp, #\table + 292]        /* load w42_1 */
    ldr.w   \x5, [sp, #\table + 300]        /* load w46_1 */
    ldr.w   \t3, [sp, #\table + 284]        /* load blind5 */
    ldr.w   \x3, [sp, #\table + 288]        /* load w44_s11 */
    ldr.w   \x4, [sp, #\table + 296]        /* load w45_1 */
    and.w   \t0, \t4, \x2                   /* w44_p10 = w42_1 & w43_by_blind5 */
    eor.w   \t4, \x2, \x6                   /* w46_0 = w43_by_blind5 ^ w30_by_blind1 */
    and.w   \t3, \t1, \t3                   /* w44_p01 = w42_0 & blind5 */
    bic.w   \x4, \x4, \t4                   /* w47_p01 = w45_1 & ~w46_0 */
    and.w   \x2, \t1, \x2                   /* w44_p00 = w42_0 & w43_by_blind5 */
    eor.w   \x3, \t3, \x3                   /* w44_s01 = w44_p01 ^ w44_s11 */
    eor.w   \t1, \t1, \x4                   /* w47_s01 = w42_0 ^ w47_p01 */
    eor.w   \x3, \x3, \x2                   /* w44_s00 = w44_s01 ^ w44_p00 */
    eor.w   \x3, \t0, \x3                   /* w44_s10 = w44_p10 ^ w44_s00 */
    eor.w   \t0, \t2, \x3                   /* w45_0 = w41_s10 ^ w44_s10 */
    orr.w   \t3, \t0, \t4                   /* w47_p00 = w45_0 | w46_0 */
    eor.w   \x4, \t1, \t3                   /* w47_s00 = w47_s01 ^ w47_p00 */
    bic.w   \x5, \x5, \t0                   /* w47_p10 = w46_1 & ~w45_0 */
    eor.w   \x4, \x4, \x5                   /* w47_s10 = w47_s00 ^ w47_p10 */
    eor.w   \t3, \x3, \x1                   /* w49_0 = w44_s10 ^ w40_by_blind2 */
    eor.w   \x3, \t3, \t4                   /* w50_0 = w49_0 ^ w46_0 */
    ldr.w   \t2, [sp, #\table + 308]        /* load w50_1 */
    ldr.w   \x5, [sp, #\table + 320]        /* load w49_1 */
    ldr.w   \t1, [sp, #\table + 312]        /* load blind7 */
    ldr.w   \t4, [sp, #\table + 324]        /* load w54_1 */
    ldr.w   \x1, [sp, #\table + 328]        /* load w56_to_blind9 */
    ldr.w   \x2, [sp, #\table + 316]        /* load w52_to_blind8 */
    ldr.w   \t0, [sp, #\table + 304]        /* load w48_to_blind7 */
    eor.w   \t0, \x4, \t0                   /* w48_by_blind7 = w47_s10 ^ w48_to_blind7 */
    and.w   \x4, \t0, \t2                   /* w51_p01 = w48_by_blind7 & w50_1 */
    eor.w   \x4, \x4, \x6                   /* w51_s01 = w51_p01 ^ w30_by_blind1 */
    bic.w   \x6, \t0, \x3                   /* w51_p00 = w48_by_blind7 & ~w50_0 */
    eor.w   \x6, \x4, \x6                   /* w51_s00 = w51_s01 ^ w51_p00 */
    bic.w   \x4, \t1, \x3                   /* w51_p10 = blind7 & ~w50_0 */
    eor.w   \x6, \x4, \x6                   /* w51_s10 = w51_p10 ^ w51_s00 */
    bic.w   \t4, \t4, \t3                   /* w55_p10 = w54_1 & ~w49_0 */
    and.w   \t2, \t0, \x7                   /* w58_p00 = w48_by_blind7 & w15_0 */
    eor.w   \x4, \x6, \x2                   /* w52_by_blind8 = w51_s10 ^ w52_to_blind8 */
    eor.w   \x6, \x4, \t0                   /* w54_0 = w52_by_blind8 ^ w48_by_blind7 */
    and.w   \x2, \x6, \x5                   /* w55_p01 = w54_0 & w49_1 */
    and.w   \x7, \t1, \x7                   /* w58_p10 = blind7 & w15_0 */
    bic.w   \t1, \x6, \t3                   /* w55_p00 = w54_0 & ~w49_0 */
    eor.w   \x3, \x2, \x3                   /* w55_s01 = w55_p01 ^ w50_0 */
    eor.w   \x2, \x3, \t1                   /* w55_s00 = w55_s01 ^ w55_p00 */
    eor.w   \t1, \t4, \x2                   /* w55_s10 = w55_p10 ^ w55_s00 */
    eor.w   \t4, \t1, \x1                   /* w56_by_blind9 = w55_s10 ^ w56_to_blind9 */
    and.w   \t1, \x0, \t4                   /* w57_p00 = w12_0 & w56_by_blind9 */
    ldr.w   \x3, [sp, #\table + 336]        /* load blind9 */
    ldr.w   \x1, [sp, #\table + 216]        /* load w12_1 */
    ldr.w   \x2, [sp, #\table + 332]        /* load w57_s11 */
    and.w   \t5, \t0, \t5                   /* w58_p01 = w48_by_blind7 & w15_1 */
    and.w   \x1, \t4, \x1                   /* w57_p01 = w56_by_blind9 & w12_1 */
    eor.w   \x1, \x2, \x1                   /* w57_s01 = w57_s11 ^ w57_p01 */
    eor.w   \x1, \t1, \x1                   /* w57_s00 = w57_p00 ^ w57_s01 */
    and.w   \x2, \x0, \x3                   /* w57_p10 = w12_0 & blind9 */
    eor.w   \x2, \x1, \x2                   /* w57_s10 = w57_s00 ^ w57_p10 */
    eor.w   \t5, \x2, \t5                   /* w58_s01 = w57_s10 ^ w58_p01 */
    eor.w   \t5, \t2, \t5                   /* w58_s00 = w58_p00 ^ w58_s01 */
    eor.w   \t2, \t5, \x7                   /* w58_s10 = w58_s00 ^ w58_p10 */
    ldr.w   \x3, [sp, #\table + 200]        /* load w14_1 */
    ldr.w   \t1, [sp, #\table + 20]         /* load x5_1 */
    ldr.w   \x7, [sp, #\spill + 20]         /* load w14_0 */
    ldr.w   \x1, [sp, #\spill + 8]          /* load x5_0 */
    ldr.w   \t5, [sp, #\table + 356]        /* load w77_1 */
    str.w   \t4, [sp, #\spill + 8]          /* store w56_by_blind9 */
    eor.w   \t4, \t4, \x4                   /* w69_0 = w56_by_blind9 ^ w52_by_blind8 */
    and.w   \t5, \x7, \t5                   /* w78_p01 = w14_0 & w77_1 */
    eor.w   \t5, \x2, \t5                   /* w78_s01 = w57_s10 ^ w78_p01 */
    eor.w   \x2, \t3, \t4                   /* w77_0 = w49_0 ^ w69_0 */
    and.w   \x7, \x7, \x2                   /* w78_p00 = w14_0 & w77_0 */
    eor.w   \x7, \x7, \t5                   /* w78_s00 = w78_p00 ^ w78_s01 */
    and.w   \t5, \x1, \t3                   /* w81_p00 = x5_0 & w49_0 */
    and.w   \x3, \x2, \x3                   /* w78_p10 = w77_0 & w14_1 */
    eor.w   \x3, \x7, \x3                   /* w78_s10 = w78_s00 ^ w78_p10 */
    and.w   \x7, \x1, \x5                   /* w81_p01 = x5_0 & w49_1 */
    eor.w   \x7, \x3, \x7                   /* w81_s01 = w78_s10 ^ w81_p01 */
    eor.w   \x1, \t5, \x7                   /* w81_s00 = w81_p00 ^ w81_s01 */
    and.w   \x7, \t3, \t1                   /* w81_p10 = w49_0 & x5_1 */
    eor.w   \x7, \x7, \x1                   /* w81_s10 = w81_p10 ^ w81_s00 */
    ldr.w   \t1, [sp, #\spill + 32]         /* load w16_0 */
    str.w   \x7, [sp, #\spill + 20]         /* store w81_s10 */
    ldr.w   \t5, [sp, #\spill + 16]         /* load w3_0 */
    ldr.w   \x7, [sp, #\table + 348]        /* load w69_1 */
    ldr.w   \x1, [sp, #\table + 352]        /* load w71_s11 */
    str.w   \x2, [sp, #\spill + 16]         /* store w77_0 */
    and.w   \x2, \t5, \x7                   /* w70_p01 = w3_0 & w69_1 */
    and.w   \x7, \x7, \t1                   /* w71_p01 = w69_1 & w16_0 */
    eor.w   \x0, \t5, \x0                   /* w63_0 = w3_0 ^ w12_0 */
    eor.w   \x2, \x2, \x3                   /* w70_s01 = w70_p01 ^ w78_s10 */
    and.w   \x3, \t1, \t4                   /* w71_p00 = w16_0 & w69_0 */
    eor.w   \x7, \x7, \x1                   /* w71_s01 = w71_p01 ^ w71_s11 */
    eor.w   \x3, \x7, \x3                   /* w71_s00 = w71_s01 ^ w71_p00 */
    and.w   \t5, \t4, \t5                   /* w70_p00 = w69_0 & w3_0 */
    ldr.w   \x7, [sp, #\table + 248]        /* load w3_1 */
    ldr.w   \x1, [sp, #\table + 244]        /* load w16_1 */
    and.w   \x1, \x1, \t4                   /* w71_p10 = w16_1 & w69_0 */
    eor.w   \x3, \x3, \x1                   /* w71_s10 = w71_s00 ^ w71_p10 */
    and.w   \t4, \x7, \t4                   /* w70_p10 = w3_1 & w69_0 */
    eor.w   \x7, \x2, \t5                   /* w70_s00 = w70_s01 ^ w70_p00 */
    eor.w   \x1, \t4, \x7                   /* w70_s10 = w70_p10 ^ w70_s00 */
    ldr.w   \x7, [sp, #\table + 208]        /* load w9_1 */
    ldr.w   \t5, [sp, #\table + 340]        /* load blind8 */
    ldr.w   \t4, [sp, #\spill + 40]         /* load w9_0 */
    ldr.w   \x2, [sp, #\table + 344]        /* load w63_1 */
    str.w   \x3, [sp, #\spill + 32]         /* store w71_s10 */
    and.w   \x7, \x4, \x7                   /* w59_p01 = w52_by_blind8 & w9_1 */
    eor.w   \x7, \x7, \x3                   /* w59_s01 = w59_p01 ^ w71_s10 */
    and.w   \x3, \x2, \x4                   /* w64_p10 = w63_1 & w52_by_blind8 */
    and.w   \x2, \x4, \t4                   /* w59_p00 = w52_by_blind8 & w9_0 */
    eor.w   \x2, \x2, \x7                   /* w59_s00 = w59_p00 ^ w59_s01 */
    and.w   \x7, \x0, \t5                   /* w64_p01 = w63_0 & blind8 */
    eor.w   \x7, \t2, \x7                   /* w64_s01 = w58_s10 ^ w64_p01 */
    and.w   \x4, \x4, \x0                   /* w64_p00 = w52_by_blind8 & w63_0 */
    eor.w   \x7, \x4, \x7                   /* w64_s00 = w64_p00 ^ w64_s01 */
    eor.w   \x7, \x7, \x3                   /* w64_s10 = w64_s00 ^ w64_p10 */
    and.w   \t5, \t5, \t4                   /* w59_p10 = blind8 & w9_0 */
    eor.w   \t5, \t5, \x2                   /* w59_s10 = w59_p10 ^ w59_s00 */
    ldr.w   \x4, [sp, #\table + 312]        /* load blind7 */
    ldr.w   \x2, [sp, #\spill + 44]         /* load w38_0 */
    ldr.w   \x0, [sp, #\table + 236]        /* load w22_1 */
    ldr.w   \x3, [sp, #\table + 256]        /* load w38_1 */
    str.w   \x1, [sp, #\spill + 40]         /* store w70_s10 */
    and.w   \x4, \x4, \x2                   /* w53_p01 = blind7 & w38_0 */
    eor.w   \x4, \t5, \x4                   /* w53_s01 = w59_s10 ^ w53_p01 */
    and.w   \x2, \t0, \x2                   /* w53_p00 = w48_by_blind7 & w38_0 */
    eor.w   \x4, \x4, \x2                   /* w53_s00 = w53_s01 ^ w53_p00 */
    and.w   \x0, \x6, \x0                   /* w61_p01 = w54_0 & w22_1 */
    and.w   \x1, \t0, \x3                   /* w53_p10 = w48_by_blind7 & w38_1 */
    eor.w   \x4, \x1, \x4                   /* w53_s10 = w53_p10 ^ w53_s00 */
    eor.w   \x2, \x0, \t2                   /* w61_s01 = w61_p01 ^ w58_s10 */
    eor.w   \t0, \t1, \t4                   /* w62_0 = w16_0 ^ w9_0 */
    ldr.w   \t2, [sp, #\spill + 36]         /* load w22_0 */
    ldr.w   \x3, [sp, #\table + 324]        /* load w54_1 */
    ldr.w   \x1, [sp, #\spill + 12]         /* load w6_0 */
    ldr.w   \t4, [sp, #\table + 360]        /* load w84_s11 */
    ldr.w   \x0, [sp, #\spill + 28]         /* load w5_0 */
    str.w   sp, [sp, #\spill + 12]          /* filler */
    and.w   \x5, \x5, \x1                   /* w84_p01 = w49_1 & w6_0 */
    eor.w   \t4, \t4, \x5                   /* w84_s01 = w84_s11 ^ w84_p01 */
    and.w   \x5, \t2, \x6                   /* w61_p00 = w22_0 & w54_0 */
    eor.w   \x2, \x5, \x2                   /* w61_s00 = w61_p00 ^ w61_s01 */
    and.w   \x5, \x0, \x6                   /* w60_p00 = w5_0 & w54_0 */
    eor.w   \t1, \x1, \t1                   /* w86_0 = w6_0 ^ w16_0 */
    and.w   \t2, \t2, \x3                   /* w61_p10 = w22_0 & w54_1 */
    eor.w   \x2, \t2, \x2                   /* w61_s10 = w61_p10 ^ w61_s00 */
    and.w   \x1, \x1, \t3                   /* w84_p00 = w6_0 & w49_0 */
    eor.w   \x1, \t4, \x1                   /* w84_s00 = w84_s01 ^ w84_p00 */
    and.w   \t2, \x0, \x3                   /* w60_p01 = w5_0 & w54_1 */
    eor.w   \t2, \t2, \t5                   /* w60_s01 = w60_p01 ^ w59_s10 */
    eor.w   \x5, \t2, \x5                   /* w60_s00 = w60_s01 ^ w60_p00 */
    ldr.w   \t2, [sp, #\spill + 24]         /* load x0_0 */
    ldr.w   \x0, [sp, #\spill + 8]          /* load w56_by_blind9 */
    ldr.w   \t4, [sp, #\table + 232]        /* load w5_1 */
    ldr.w   \t5, [sp, #\table + 204]        /* load w6_1 */
    ldr.w   \x3, [sp, #\table + 0]          /* load x0_1 */
    str.w   sp, [sp, #\spill + 24]          /* filler */
    and.w   \t5, \t5, \t3                   /* w84_p10 = w6_1 & w49_0 */
    eor.w   \t5, \x1, \t5                   /* w84_s10 = w84_s00 ^ w84_p10 */
    eor.w   \t3, \x6, \t3                   /* w68_0 = w54_0 ^ w49_0 */
    eor.w   \x1, \x0, \t3                   /* w75_0 = w56_by_blind9 ^ w68_0 */
    and.w   \x3, \x3, \x1                   /* w88_p01 = x0_1 & w75_0 */
    eor.w   \x3, \t5, \x3                   /* w88_s01 = w84_s10 ^ w88_p01 */
    and.w   \t4, \x6, \t4                   /* w60_p10 = w54_0 & w5_1 */
    eor.w   \x6, \t4, \x5                   /* w60_s10 = w60_p10 ^ w60_s00 */
    eor.w   \x2, \x6, \x2                   /* w83_0 = w60_s10 ^ w61_s10 */
    eor.w   \x6, \t5, \x6                   /* w85_0 = w84_s10 ^ w60_s10 */
    and.w   \t5, \x1, \t2                   /* w88_p00 = w75_0 & x0_0 */
    eor.w   \x3, \t5, \x3                   /* w88_s00 = w88_p00 ^ w88_s01 */
    ldr.w   \t4, [sp, #\table + 336]        /* load blind9 */
    ldr.w   \t5, [sp, #\table + 372]        /* load w62_1 */
    ldr.w   \x5, [sp, #\table + 364]        /* load w75_1 */
    str.w   sp, [sp, #\spill + 28]          /* filler */
    and.w   \t5, \t5, \x0                   /* w74_p01 = w62_1 & w56_by_blind9 */
    and.w   \t2, \t2, \x5                   /* w88_p10 = x0_0 & w75_1 */
    eor.w   \x3, \t2, \x3                   /* w88_s10 = w88_p10 ^ w88_s00 */
    and.w   \t2, \t0, \x0                   /* w74_p00 = w62_0 & w56_by_blind9 */
    eor.w   \x0, \x3, \x2                   /* w93_0 = w88_s10 ^ w83_0 */
    and.w   \t4, \t4, \t0                   /* w74_p10 = blind9 & w62_0 */
    eor.w   \t0, \x4, \x0                   /* w94_0 = w53_s10 ^ w93_0 */
    eor.w   \x4, \t0, \t5                   /* w74_s01 = w94_0 ^ w74_p01 */
    eor.w   \x4, \t2, \x4                   /* w74_s00 = w74_p00 ^ w74_s01 */
    eor.w   \x4, \x4, \t4                   /* w74_s10 = w74_s00 ^ w74_p10 */
    eor.w   \t5, \x4, \x2                   /* w101_0 = w74_s10 ^ w83_0 */
    ldr.w   \t4, [sp, #\spill + 16]         /* load w77_0 */
    ldr.w   \x2, [sp, #\table + 376]        /* load w86_1 */
    ldr.w   \t2, [sp, #\spill + 4]          /* load w2_0 */
    str.w   sp, [sp, #\spill + 4]           /* filler */
    and.w   \x5, \x5, \t2                   /* w90_p01 = w75_1 & w2_0 */
    eor.w   \x5, \x5, \t5                   /* w90_s01 = w90_p01 ^ w101_0 */
    and.w   \t5, \x2, \t4                   /* w87_p01 = w86_1 & w77_0 */
    eor.w   \t5, \t5, \t0                   /* w87_s01 = w87_p01 ^ w94_0 */
    and.w   \t2, \t2, \x1                   /* w90_p00 = w2_0 & w75_0 */
    eor.w   \x2, \t2, \x5                   /* w90_s00 = w90_p00 ^ w90_s01 */
    and.w   \t4, \t1, \t4                   /* w87_p00 = w86_0 & w77_0 */
    eor.w   \t4, \t5, \t4                   /* w87_s00 = w87_s01 ^ w87_p00 */
    ldr.w   \t5, [sp, #\table + 356]        /* load w77_1 */
    ldr.w   \t2, [sp, #\table + 388]        /* load w105_to_blind15 */
    ldr.w   \t0, [sp, #\table + 380]        /* load w103_to_blind13 */
    ldr.w   \x5, [sp, #\table + 192]        /* load w2_1 */
    str.w   sp, [sp, #\spill + 36]          /* filler */
    and.w   \x5, \x1, \x5                   /* w90_p10 = w75_0 & w2_1 */
    eor.w   \x5, \x2, \x5                   /* w90_s10 = w90_s00 ^ w90_p10 */
    eor.w   \x2, \x5, \t2                   /* w105_by_blind15 = w90_s10 ^ w105_to_blind15 */
    and.w   \x5, \t1, \t5                   /* w87_p10 = w86_0 & w77_1 */
    eor.w   \t1, \x5, \t4                   /* w87_s10 = w87_p10 ^ w87_s00 */
    eor.w   \x5, \t0, \t1                   /* w103_by_blind13 = w103_to_blind13 ^ w87_s10 */
    ldr.w   \t0, [sp, #\table + 392]        /* load w85_to_blind16 */
    ldr.w   \t1, [sp, #\table + 396]        /* load w93_to_blind17 */
    ldr.w   \x1, [sp, #\spill + 32]         /* load w71_s10 */
    ldr.w   \t4, [sp, #\spill + 0]          /* load x7_0 */
    ldr.w   \t2, [sp, #\table + 368]        /* load w68_1 */
    ldr.w   \t5, [sp, #\table + 28]         /* load x7_1 */
    str.w   sp, [sp, #\spill + 0]           /* filler */
    and.w   \t5, \t5, \t3                   /* w91_p01 = x7_1 & w68_0 */
    eor.w   \x0, \t1, \x0                   /* w93_by_blind17 = w93_to_blind17 ^ w93_0 */
    eor.w   \x1, \t5, \x1                   /* w91_s01 = w91_p01 ^ w71_s10 */
    and.w   \t1, \t3, \t4                   /* w91_p00 = w68_0 & x7_0 */
    eor.w   \t1, \x1, \t1                   /* w91_s00 = w91_s01 ^ w91_p00 */
    eor.w   \x1, \x6, \t0                   /* w85_by_blind16 = w85_0 ^ w85_to_blind16 */
    and.w   \t4, \t2, \t4                   /* w91_p10 = w68_1 & x7_0 */
    eor.w   \x6, \t4, \t1                   /* w91_s10 = w91_p10 ^ w91_s00 */
    eor.w   \x4, \x6, \x4                   /* w96_0 = w91_s10 ^ w74_s10 */
    ldr.w   \t5, [sp, #\spill + 48]         /* load w7_0 */
    ldr.w   \t0, [sp, #\spill + 20]         /* load w81_s10 */
    ldr.w   \x6, [sp, #\table + 240]        /* load w7_1 */
    ldr.w   \t1, [sp, #\spill + 40]         /* load w70_s10 */
    ldr.w   \t4, [sp, #\table + 384]        /* load w96_to_blind14 */
    str.w   sp, [sp, #\spill + 44]          /* filler */
    eor.w   \t1, \t1, \x4                   /* w97_0 = w70_s10 ^ w96_0 */
    and.w   \x6, \t3, \x6                   /* w99_p01 = w68_0 & w7_1 */
    eor.w   \x6, \t1, \x6                   /* w99_s01 = w97_0 ^ w99_p01 */
    eor.w   \x7, \t1, \x7                   /* w98_0 = w97_0 ^ w64_s10 */
    eor.w   \t1, \x3, \x7                   /* w102_0 = w88_s10 ^ w98_0 */
    eor.w   \x4, \x4, \t4                   /* w96_by_blind14 = w96_0 ^ w96_to_blind14 */
    and.w   \t3, \t3, \t5                   /* w99_p00 = w68_0 & w7_0 */
    eor.w   \t3, \t3, \x6                   /* w99_s00 = w99_p00 ^ w99_s01 */
    and.w   \t4, \t5, \t2                   /* w99_p10 = w7_0 & w68_1 */
    eor.w   \x3, \t4, \t3                   /* w99_s10 = w99_p10 ^ w99_s00 */
    eor.w   \x6, \t1, \t0                   /* w104_0 = w102_0 ^ w81_s10 */
.endm
