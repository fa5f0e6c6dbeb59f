/* LEAN_SBOX: x = S(x) ^ 0x63, from the table's input masks to its output masks. t5 must be public.
 * Derived from the 103-gate circuit of the NIST Circuit Complexity team.
 * Generated from lean_sbox.slp by `allaes schedule lean_sbox.toml`. Do not edit.
 * 383 instructions: 265 gates, 3 copies, 91 loads, 24 stores; 402 cycles.
 * in:  x0 [sp, #\table + 0] x1 x2 x3 x4 x5 [sp, #\table + 20] x6 x7 [sp, #\table + 28] [sp, #\table + 272] [sp,
 * #\table + 276] [sp, #\table + 292] [sp, #\table + 288] [sp, #\table + 304] [sp, #\table + 308] [sp, #\table + 316]
 * [sp, #\table + 332] [sp, #\table + 368] [sp, #\table + 192] [sp, #\table + 196] [sp, #\table + 200] [sp, #\table +
 * 204] [sp, #\table + 208] [sp, #\table + 212] [sp, #\table + 216] [sp, #\table + 220] [sp, #\table + 224] [sp,
 * #\table + 228] [sp, #\table + 232] [sp, #\table + 236] [sp, #\table + 240] [sp, #\table + 244] [sp, #\table + 248]
 * [sp, #\table + 252] [sp, #\table + 256] [sp, #\table + 260] [sp, #\table + 264] [sp, #\table + 268] [sp, #\table +
 * 280] [sp, #\table + 284] [sp, #\table + 296] [sp, #\table + 300] [sp, #\table + 312] [sp, #\table + 320] [sp,
 * #\table + 324] [sp, #\table + 328] [sp, #\table + 336] [sp, #\table + 340] [sp, #\table + 344] [sp, #\table + 348]
 * [sp, #\table + 352] [sp, #\table + 356] [sp, #\table + 360] [sp, #\table + 364] [sp, #\table + 372] [sp, #\table +
 * 376] [sp, #\table + 380] [sp, #\table + 384] [sp, #\table + 388] [sp, #\table + 392] [sp, #\table + 396] [sp,
 * #\table + 400] [sp, #\table + 404] [sp, #\table + 408] [sp, #\table + 412] [sp, #\table + 416] [sp, #\table + 420]
 * [sp, #\table + 424] [sp, #\table + 428]
 * out: x0 x1 x2 x3 x4 x5 x6 x7
 * Destroys its other registers, and LEAN_SBOX_SPILL bytes of stack from sp + spill. */
.equ LEAN_SBOX_SPILL, 40
.macro LEAN_SBOX x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, t5, table, blank, spill=0
    eor.w   \t0, \t5, \t5, ror #1           /* filler */
    eor.w   \t0, \x6, \x3                   /* w1_0 = x6_0 ^ x3_0 */
    eor.w   \t5, \x2, \t0                   /* w2_0 = x2_0 ^ w1_0 */
    mov.w   \t2, #0                         /* filler */
    eor.w   \t2, \x1, \t5                   /* w3_0 = x1_0 ^ w2_0 */
    mov.w   \t4, #0                         /* filler */
    eor.w   \t4, \x4, \t2                   /* w4_0 = x4_0 ^ w3_0 */
    ldr.w   \t3, [sp, #\blank]              /* filler */
    ldr.w   \t3, [sp, #\table + 192]        /* load w6_1 */
    ldr.w   \t0, [sp, #\table + 20]         /* load x5_1 */
    eor.w   \x1, \t4, \x2                   /* w5_0 = w4_0 ^ x2_0 */
    eor.w   \x2, \x1, \x7                   /* w6_0 = w5_0 ^ x7_0 */
    and.w   \t0, \t0, \x2                   /* w7_p01 = x5_1 & w6_0 */
    eor.w   \x4, \x4, \x5                   /* w19_0 = x4_0 ^ x5_0 */
    mov.w   \t1, #0                         /* filler */
    eor.w   \t1, \t0, \x6                   /* w7_s01 = w7_p01 ^ x6_0 */
    eor.w   \t0, \x2, \x6                   /* w8_0 = w6_0 ^ x6_0 */
    and.w   \x2, \x5, \x2                   /* w7_p00 = x5_0 & w6_0 */
    eor.w   \x6, \x6, \x5                   /* w18_0 = x6_0 ^ x5_0 */
    and.w   \t3, \t3, \x5                   /* w7_p10 = w6_1 & x5_0 */
    eor.w   \x2, \t1, \x2                   /* w7_s00 = w7_s01 ^ w7_p00 */
    eor.w   \t3, \t3, \x2                   /* w7_s10 = w7_p10 ^ w7_s00 */
    ldr.w   \x5, [sp, #\table + 196]        /* load w2_1 */
    ldr.w   \t1, [sp, #\table + 0]          /* load x0_1 */
    ldr.w   \x2, [sp, #\table + 204]        /* load w18_1 */
    str.w   sp, [sp, #\spill + 0]           /* filler */
    str.w   \x0, [sp, #\spill + 0]          /* store x0_0 */
    and.w   \t1, \t1, \t5                   /* w13_p01 = x0_1 & w2_0 */
    eor.w   \t1, \t1, \t3                   /* w13_s01 = w13_p01 ^ w7_s10 */
    bic.w   \t5, \t5, \x0                   /* w13_p00 = w2_0 & ~x0_0 */
    eor.w   \t1, \t5, \t1                   /* w13_s00 = w13_p00 ^ w13_s01 */
    eor.w   \t5, \t0, \x0                   /* w9_0 = w8_0 ^ x0_0 */
    bic.w   \x5, \x5, \x0                   /* w13_p10 = w2_1 & ~x0_0 */
    eor.w   \t1, \x5, \t1                   /* w13_s10 = w13_p10 ^ w13_s00 */
    eor.w   \x3, \x3, \t5                   /* w10_0 = x3_0 ^ w9_0 */
    bic.w   \x2, \x2, \x1                   /* w22_p01 = w18_1 & ~w5_0 */
    eor.w   \x0, \t4, \x3                   /* w11_0 = w4_0 ^ w10_0 */
    ldr.w   \t4, [sp, #\table + 208]        /* load w22_s11 */
    ldr.w   \x5, [sp, #\table + 212]        /* load w5_1 */
    str.w   sp, [sp, #\spill + 4]           /* filler */
    str.w   \t2, [sp, #\spill + 4]          /* store w3_0 */
    eor.w   \x2, \t4, \x2                   /* w22_s01 = w22_s11 ^ w22_p01 */
    orr.w   \t4, \x6, \x1                   /* w22_p00 = w18_0 | w5_0 */
    eor.w   \x2, \x2, \t4                   /* w22_s00 = w22_s01 ^ w22_p00 */
    bic.w   \x5, \x5, \x6                   /* w22_p10 = w5_1 & ~w18_0 */
    eor.w   \x2, \x2, \x5                   /* w22_s10 = w22_s00 ^ w22_p10 */
    eor.w   \x2, \t3, \x2                   /* w23_0 = w7_s10 ^ w22_s10 */
    eor.w   \x5, \t2, \t5                   /* w15_0 = w3_0 ^ w9_0 */
    eor.w   \t1, \t1, \x5                   /* w17_0 = w13_s10 ^ w15_0 */
    ldr.w   \t3, [sp, #\table + 216]        /* load w9_1 */
    ldr.w   \t4, [sp, #\table + 200]        /* load w8_1 */
    str.w   sp, [sp, #\spill + 8]           /* filler */
    str.w   \x7, [sp, #\spill + 8]          /* store x7_0 */
    and.w   \t3, \x0, \t3                   /* w12_p01 = w11_0 & w9_1 */
    and.w   \t4, \t4, \x7                   /* w20_p01 = w8_1 & x7_0 */
    eor.w   \t4, \t4, \t1                   /* w20_s01 = w20_p01 ^ w17_0 */
    eor.w   \t3, \t3, \t1                   /* w12_s01 = w12_p01 ^ w17_0 */
    bic.w   \t1, \x0, \t5                   /* w12_p00 = w11_0 & ~w9_0 */
    eor.w   \t1, \t1, \t3                   /* w12_s00 = w12_p00 ^ w12_s01 */
    bic.w   \t3, \x7, \t0                   /* w20_p00 = x7_0 & ~w8_0 */
    eor.w   \t4, \t4, \t3                   /* w20_s00 = w20_s01 ^ w20_p00 */
    ldr.w   \t3, [sp, #\table + 220]        /* load w11_1 */
    str.w   sp, [sp, #\spill + 12]          /* filler */
    str.w   \x1, [sp, #\spill + 12]         /* store w5_0 */
    bic.w   \t3, \t3, \t5                   /* w12_p10 = w11_1 & ~w9_0 */
    eor.w   \t5, \t1, \t3                   /* w12_s10 = w12_s00 ^ w12_p10 */
    ldr.w   \t1, [sp, #\table + 28]         /* load x7_1 */
    ldr.w   \t3, [sp, #\table + 228]        /* load w10_1 */
    str.w   sp, [sp, #\spill + 16]          /* filler */
    str.w   \x6, [sp, #\spill + 16]         /* store w18_0 */
    bic.w   \t1, \t1, \t0                   /* w20_p10 = x7_1 & ~w8_0 */
    eor.w   \t4, \t1, \t4                   /* w20_s10 = w20_p10 ^ w20_s00 */
    eor.w   \t1, \x6, \t0                   /* w24_0 = w18_0 ^ w8_0 */
    ldr.w   \t0, [sp, #\table + 224]        /* load w25_1 */
    str.w   sp, [sp, #\spill + 20]          /* filler */
    str.w   \t1, [sp, #\spill + 20]         /* store w24_0 */
    and.w   \t0, \x3, \t0                   /* w26_p01 = w10_0 & w25_1 */
    eor.w   \t0, \t0, \x6                   /* w26_s01 = w26_p01 ^ w18_0 */
    eor.w   \t1, \t2, \t1                   /* w25_0 = w3_0 ^ w24_0 */
    and.w   \x3, \t1, \x3                   /* w26_p00 = w25_0 & w10_0 */
    eor.w   \x3, \x3, \t0                   /* w26_s00 = w26_p00 ^ w26_s01 */
    eor.w   \x0, \x4, \x0                   /* w39_0 = w19_0 ^ w11_0 */
    and.w   \t1, \t1, \t3                   /* w26_p10 = w25_0 & w10_1 */
    eor.w   \t3, \t1, \x3                   /* w26_s10 = w26_p10 ^ w26_s00 */
    ldr.w   \t0, [sp, #\table + 240]        /* load w19_1 */
    ldr.w   \x3, [sp, #\table + 232]        /* load w28_to_blind1 */
    str.w   sp, [sp, #\spill + 24]          /* filler */
    str.w   \x5, [sp, #\spill + 24]         /* store w15_0 */
    and.w   \t1, \x5, \t0                   /* w30_p01 = w15_0 & w19_1 */
    eor.w   \x3, \t3, \x3                   /* w28_by_blind1 = w26_s10 ^ w28_to_blind1 */
    eor.w   \t3, \x2, \x3                   /* w33_0 = w23_0 ^ w28_by_blind1 */
    eor.w   \x1, \x4, \x1                   /* w34_0 = w19_0 ^ w5_0 */
    orr.w   \t0, \t2, \x0                   /* w40_p00 = w3_0 | w39_0 */
    eor.w   \t3, \t3, \x7                   /* w36_0 = w33_0 ^ x7_0 */
    eor.w   \t5, \x3, \t5                   /* w29_0 = w28_by_blind1 ^ w12_s10 */
    eor.w   \x7, \x5, \x6                   /* w32_0 = w15_0 ^ w18_0 */
    bic.w   \x6, \x1, \x7                   /* w35_p00 = w34_0 & ~w32_0 */
    bic.w   \x5, \x5, \x4                   /* w30_p00 = w15_0 & ~w19_0 */
    eor.w   \x2, \t1, \x2                   /* w30_s01 = w30_p01 ^ w23_0 */
    eor.w   \x3, \x2, \x5                   /* w30_s00 = w30_s01 ^ w30_p00 */
    ldr.w   \x2, [sp, #\table + 264]        /* load w40_s11 */
    ldr.w   \x5, [sp, #\table + 248]        /* load w32_1 */
    ldr.w   \t1, [sp, #\table + 260]        /* load w3_1 */
    bic.w   \t1, \t1, \x0                   /* w40_p01 = w3_1 & ~w39_0 */
    and.w   \x5, \x1, \x5                   /* w35_p01 = w34_0 & w32_1 */
    eor.w   \t3, \x5, \t3                   /* w35_s01 = w35_p01 ^ w36_0 */
    eor.w   \x2, \x2, \t1                   /* w40_s01 = w40_s11 ^ w40_p01 */
    eor.w   \t1, \t3, \x6                   /* w35_s00 = w35_s01 ^ w35_p00 */
    eor.w   \x6, \t0, \x2                   /* w40_s00 = w40_p00 ^ w40_s01 */
    ldr.w   \x5, [sp, #\table + 268]        /* load w39_1 */
    ldr.w   \x2, [sp, #\table + 236]        /* load w29_to_blind2 */
    ldr.w   \t0, [sp, #\table + 252]        /* load w34_1 */
    ldr.w   \t3, [sp, #\table + 244]        /* load w15_1 */
    bic.w   \t3, \t3, \x4                   /* w30_p10 = w15_1 & ~w19_0 */
    bic.w   \x7, \t0, \x7                   /* w35_p10 = w34_1 & ~w32_0 */
    eor.w   \t1, \t1, \x7                   /* w35_s10 = w35_s00 ^ w35_p10 */
    bic.w   \x7, \x5, \t2                   /* w40_p10 = w39_1 & ~w3_0 */
    eor.w   \x6, \x7, \x6                   /* w40_s10 = w40_p10 ^ w40_s00 */
    ldr.w   \t2, [sp, #\table + 272]        /* load blind2 */
    ldr.w   \x7, [sp, #\table + 256]        /* load w37_to_blind3 */
    eor.w   \t1, \x7, \t1                   /* w37_by_blind3 = w37_to_blind3 ^ w35_s10 */
    and.w   \x7, \t1, \t2                   /* w38_p01 = w37_by_blind3 & blind2 */
    eor.w   \x6, \x6, \x7                   /* w38_s01 = w40_s10 ^ w38_p01 */
    eor.w   \x7, \t3, \x3                   /* w30_s10 = w30_p10 ^ w30_s00 */
    eor.w   \x3, \t5, \x2                   /* w29_by_blind2 = w29_0 ^ w29_to_blind2 */
    and.w   \t3, \t1, \x3                   /* w38_p00 = w37_by_blind3 & w29_by_blind2 */
    eor.w   \t5, \t3, \x6                   /* w38_s00 = w38_p00 ^ w38_s01 */
    ldr.w   \x6, [sp, #\table + 288]        /* load blind6 */
    ldr.w   \x2, [sp, #\table + 276]        /* load blind3 */
    ldr.w   \t3, [sp, #\table + 280]        /* load w43_to_blind5 */
    eor.w   \t4, \t4, \x0                   /* w41_0 = w20_s10 ^ w39_0 */
    and.w   \x2, \x3, \x2                   /* w38_p10 = w29_by_blind2 & blind3 */
    eor.w   \t5, \t5, \x2                   /* w38_s10 = w38_s00 ^ w38_p10 */
    eor.w   \x2, \t5, \t4                   /* w43_0 = w38_s10 ^ w41_0 */
    eor.w   \t3, \x2, \t3                   /* w43_by_blind5 = w43_0 ^ w43_to_blind5 */
    and.w   \t4, \t3, \x6                   /* w46_p01 = w43_by_blind5 & blind6 */
    eor.w   \x2, \t1, \t4                   /* w46_s01 = w37_by_blind3 ^ w46_p01 */
    eor.w   \t1, \x7, \t5                   /* w44_0 = w30_s10 ^ w38_s10 */
    ldr.w   \t4, [sp, #\table + 296]        /* load w47_to_blind7 */
    ldr.w   \t5, [sp, #\table + 292]        /* load blind5 */
    ldr.w   \x7, [sp, #\table + 284]        /* load w44_to_blind6 */
    eor.w   \x7, \t1, \x7                   /* w44_by_blind6 = w44_0 ^ w44_to_blind6 */
    and.w   \t1, \x7, \t3                   /* w46_p00 = w44_by_blind6 & w43_by_blind5 */
    eor.w   \x2, \x2, \t1                   /* w46_s00 = w46_s01 ^ w46_p00 */
    and.w   \t5, \t5, \x7                   /* w46_p10 = blind5 & w44_by_blind6 */
    eor.w   \t1, \x2, \t5                   /* w46_s10 = w46_s00 ^ w46_p10 */
    eor.w   \t1, \t1, \t4                   /* w47_by_blind7 = w46_s10 ^ w47_to_blind7 */
    ldr.w   \t4, [sp, #\table + 300]        /* load w48_s11 */
    ldr.w   \t5, [sp, #\table + 304]        /* load blind7 */
    ldr.w   \x2, [sp, #\table + 308]        /* load blind8 */
    and.w   \x2, \x2, \x3                   /* w49_p01 = blind8 & w29_by_blind2 */
    and.w   \x6, \t1, \x6                   /* w48_p01 = w47_by_blind7 & blind6 */
    eor.w   \t4, \x6, \t4                   /* w48_s01 = w48_p01 ^ w48_s11 */
    eor.w   \x6, \x2, \t3                   /* w49_s01 = w49_p01 ^ w43_by_blind5 */
    and.w   \t3, \t1, \x7                   /* w48_p00 = w47_by_blind7 & w44_by_blind6 */
    eor.w   \t3, \t3, \t4                   /* w48_s00 = w48_p00 ^ w48_s01 */
    and.w   \x2, \x7, \t5                   /* w48_p10 = w44_by_blind6 & blind7 */
    eor.w   \t3, \x2, \t3                   /* w48_s10 = w48_p10 ^ w48_s00 */
    bic.w   \x2, \x3, \t3                   /* w49_p00 = w29_by_blind2 & ~w48_s10 */
    eor.w   \x6, \x6, \x2                   /* w49_s00 = w49_s01 ^ w49_p00 */
    bic.w   \t2, \t2, \t3                   /* w49_p10 = blind2 & ~w48_s10 */
    eor.w   \x2, \t2, \x6                   /* w49_s10 = w49_p10 ^ w49_s00 */
    ldr.w   \t3, [sp, #\table + 320]        /* load w52_to_blind10 */
    ldr.w   \x6, [sp, #\table + 316]        /* load blind9 */
    ldr.w   \t4, [sp, #\table + 312]        /* load w50_to_blind9 */
    and.w   \t2, \x6, \t1                   /* w51_p01 = blind9 & w47_by_blind7 */
    and.w   \x6, \x6, \x1                   /* w62_p10 = blind9 & w34_0 */
    eor.w   \t2, \x3, \t2                   /* w51_s01 = w29_by_blind2 ^ w51_p01 */
    eor.w   \t4, \x2, \t4                   /* w50_by_blind9 = w49_s10 ^ w50_to_blind9 */
    and.w   \x1, \t4, \x1                   /* w62_p00 = w50_by_blind9 & w34_0 */
    and.w   \x2, \t1, \t4                   /* w51_p00 = w47_by_blind7 & w50_by_blind9 */
    eor.w   \t2, \x2, \t2                   /* w51_s00 = w51_p00 ^ w51_s01 */
    eor.w   \x3, \x7, \x3                   /* w45_0 = w44_by_blind6 ^ w29_by_blind2 */
    and.w   \x7, \t4, \t5                   /* w51_p10 = w50_by_blind9 & blind7 */
    eor.w   \x7, \x7, \t2                   /* w51_s10 = w51_p10 ^ w51_s00 */
    eor.w   \x2, \x7, \t3                   /* w52_by_blind10 = w51_s10 ^ w52_to_blind10 */
    eor.w   \x7, \x2, \t4                   /* w53_0 = w52_by_blind10 ^ w50_by_blind9 */
    str.w   sp, [sp, #\spill + 28]          /* filler */
    str.w   \x7, [sp, #\spill + 28]         /* store w53_0 */
    and.w   \t2, \x7, \x4                   /* w59_p00 = w53_0 & w19_0 */
    and.w   \t3, \t4, \t0                   /* w62_p01 = w50_by_blind9 & w34_1 */
    eor.w   \t1, \x3, \t1                   /* w55_0 = w45_0 ^ w47_by_blind7 */
    ldr.w   \t0, [sp, #\table + 240]        /* load w19_1 */
    ldr.w   \t5, [sp, #\table + 324]        /* load w59_s11 */
    str.w   sp, [sp, #\spill + 32]          /* filler */
    str.w   \t4, [sp, #\spill + 32]         /* store w50_by_blind9 */
    and.w   \t0, \t0, \x7                   /* w59_p01 = w19_1 & w53_0 */
    eor.w   \t0, \t5, \t0                   /* w59_s01 = w59_s11 ^ w59_p01 */
    eor.w   \t0, \t2, \t0                   /* w59_s00 = w59_p00 ^ w59_s01 */
    ldr.w   \t4, [sp, #\table + 336]        /* load w55_1 */
    ldr.w   \t5, [sp, #\table + 328]        /* load w53_1 */
    ldr.w   \t2, [sp, #\table + 212]        /* load w5_1 */
    and.w   \t2, \x2, \t2                   /* w56_p01 = w52_by_blind10 & w5_1 */
    and.w   \t5, \x4, \t5                   /* w59_p10 = w19_0 & w53_1 */
    eor.w   \t5, \t5, \t0                   /* w59_s10 = w59_p10 ^ w59_s00 */
    eor.w   \t2, \t5, \t2                   /* w56_s01 = w59_s10 ^ w56_p01 */
    bic.w   \t0, \t4, \x2                   /* w65_p01 = w55_1 & ~w52_by_blind10 */
    eor.w   \t3, \t3, \t5                   /* w62_s01 = w62_p01 ^ w59_s10 */
    eor.w   \t5, \t0, \x3                   /* w65_s01 = w65_p01 ^ w45_0 */
    orr.w   \x3, \x2, \t1                   /* w65_p00 = w52_by_blind10 | w55_0 */
    eor.w   \x3, \t5, \x3                   /* w65_s00 = w65_s01 ^ w65_p00 */
    eor.w   \t0, \x4, \x0                   /* w58_0 = w19_0 ^ w39_0 */
    eor.w   \t5, \x1, \t3                   /* w62_s00 = w62_p00 ^ w62_s01 */
    eor.w   \x4, \t5, \x6                   /* w62_s10 = w62_s00 ^ w62_p10 */
    ldr.w   \t5, [sp, #\table + 344]        /* load w71_s11 */
    ldr.w   \x6, [sp, #\table + 332]        /* load blind10 */
    ldr.w   \x1, [sp, #\spill + 12]         /* load w5_0 */
    ldr.w   \t3, [sp, #\table + 340]        /* load w66_to_blind12 */
    str.w   \x2, [sp, #\spill + 12]         /* store w52_by_blind10 */
    and.w   \x2, \x2, \x1                   /* w56_p00 = w52_by_blind10 & w5_0 */
    eor.w   \x2, \t2, \x2                   /* w56_s00 = w56_s01 ^ w56_p00 */
    bic.w   \t2, \x6, \t1                   /* w65_p10 = blind10 & ~w55_0 */
    eor.w   \t2, \t2, \x3                   /* w65_s10 = w65_p10 ^ w65_s00 */
    eor.w   \t3, \t3, \t2                   /* w66_by_blind12 = w66_to_blind12 ^ w65_s10 */
    eor.w   \t2, \t3, \x7                   /* w67_0 = w66_by_blind12 ^ w53_0 */
    and.w   \x3, \x5, \t2                   /* w71_p01 = w39_1 & w67_0 */
    eor.w   \t5, \t5, \x3                   /* w71_s01 = w71_s11 ^ w71_p01 */
    and.w   \x5, \x1, \x6                   /* w56_p10 = w5_0 & blind10 */
    eor.w   \x3, \x2, \x5                   /* w56_s10 = w56_s00 ^ w56_p10 */
    ldr.w   \x6, [sp, #\table + 360]        /* load w61_1 */
    ldr.w   \x7, [sp, #\table + 348]        /* load w67_1 */
    ldr.w   \x5, [sp, #\table + 352]        /* load w68_1 */
    ldr.w   \x2, [sp, #\spill + 8]          /* load x7_0 */
    str.w   sp, [sp, #\spill + 36]          /* filler */
    str.w   \x3, [sp, #\spill + 36]         /* store w56_s10 */
    and.w   \x3, \t2, \x0                   /* w71_p00 = w67_0 & w39_0 */
    and.w   \x6, \t1, \x6                   /* w69_p01 = w55_0 & w61_1 */
    eor.w   \x3, \x3, \t5                   /* w71_s00 = w71_p00 ^ w71_s01 */
    and.w   \x7, \x0, \x7                   /* w71_p10 = w39_0 & w67_1 */
    eor.w   \x3, \x7, \x3                   /* w71_s10 = w71_p10 ^ w71_s00 */
    eor.w   \x7, \x6, \x3                   /* w69_s01 = w69_p01 ^ w71_s10 */
    eor.w   \x2, \x2, \x1                   /* w61_0 = x7_0 ^ w5_0 */
    and.w   \t5, \t1, \x2                   /* w69_p00 = w55_0 & w61_0 */
    eor.w   \x7, \x7, \t5                   /* w69_s00 = w69_s01 ^ w69_p00 */
    eor.w   \t5, \t1, \t2                   /* w68_0 = w55_0 ^ w67_0 */
    eor.w   \x0, \x0, \x2                   /* w64_0 = w39_0 ^ w61_0 */
    and.w   \x1, \x5, \x0                   /* w70_p01 = w68_1 & w64_0 */
    eor.w   \x3, \x3, \x1                   /* w70_s01 = w71_s10 ^ w70_p01 */
    and.w   \x0, \t5, \x0                   /* w70_p00 = w68_0 & w64_0 */
    eor.w   \x1, \x3, \x0                   /* w70_s00 = w70_s01 ^ w70_p00 */
    and.w   \x3, \t4, \x2                   /* w69_p10 = w55_1 & w61_0 */
    eor.w   \x2, \x7, \x3                   /* w69_s10 = w69_s00 ^ w69_p10 */
    ldr.w   \x6, [sp, #\table + 384]        /* load w86_s11 */
    ldr.w   \x7, [sp, #\table + 356]        /* load w64_1 */
    ldr.w   \x0, [sp, #\table + 380]        /* load w85_1 */
    and.w   \x7, \x7, \t5                   /* w70_p10 = w64_1 & w68_0 */
    eor.w   \x1, \x1, \x7                   /* w70_s10 = w70_s00 ^ w70_p10 */
    eor.w   \x3, \x1, \x4                   /* w74_0 = w70_s10 ^ w62_s10 */
    ldr.w   \x1, [sp, #\spill + 20]         /* load w24_0 */
    ldr.w   \x7, [sp, #\spill + 4]          /* load w3_0 */
    str.w   \x3, [sp, #\spill + 4]          /* store w74_0 */
    and.w   \x0, \x0, \t5                   /* w86_p01 = w85_1 & w68_0 */
    eor.w   \x0, \x6, \x0                   /* w86_s01 = w86_s11 ^ w86_p01 */
    eor.w   \x6, \x7, \x1                   /* w85_0 = w3_0 ^ w24_0 */
    and.w   \x3, \x6, \t5                   /* w86_p00 = w85_0 & w68_0 */
    and.w   \t4, \t4, \x1                   /* w81_p01 = w55_1 & w24_0 */
    and.w   \x5, \x6, \x5                   /* w86_p10 = w85_0 & w68_1 */
    eor.w   \x3, \x3, \x0                   /* w86_s00 = w86_p00 ^ w86_s01 */
    eor.w   \x5, \x3, \x5                   /* w86_s10 = w86_s00 ^ w86_p10 */
    eor.w   \t4, \x5, \t4                   /* w81_s01 = w86_s10 ^ w81_p01 */
    ldr.w   \x3, [sp, #\table + 364]        /* load w58_1 */
    ldr.w   \x0, [sp, #\table + 260]        /* load w3_1 */
    and.w   \x3, \t3, \x3                   /* w78_p01 = w66_by_blind12 & w58_1 */
    eor.w   \x3, \x4, \x3                   /* w78_s01 = w62_s10 ^ w78_p01 */
    and.w   \x4, \x0, \t2                   /* w88_p01 = w3_1 & w67_0 */
    eor.w   \x0, \x4, \x5                   /* w88_s01 = w88_p01 ^ w86_s10 */
    and.w   \x4, \t3, \t0                   /* w78_p00 = w66_by_blind12 & w58_0 */
    eor.w   \x4, \x3, \x4                   /* w78_s00 = w78_s01 ^ w78_p00 */
    and.w   \x5, \t2, \x7                   /* w88_p00 = w67_0 & w3_0 */
    eor.w   \t2, \x0, \x5                   /* w88_s00 = w88_s01 ^ w88_p00 */
    ldr.w   \x3, [sp, #\table + 348]        /* load w67_1 */
    ldr.w   \x0, [sp, #\table + 388]        /* load w24_1 */
    ldr.w   \x5, [sp, #\table + 368]        /* load blind12 */
    and.w   \x3, \x3, \x7                   /* w88_p10 = w67_1 & w3_0 */
    eor.w   \x7, \t2, \x3                   /* w88_s10 = w88_s00 ^ w88_p10 */
    ldr.w   \x3, [sp, #\spill + 0]          /* load x0_0 */
    ldr.w   \t2, [sp, #\spill + 16]         /* load w18_0 */
    str.w   \x7, [sp, #\spill + 0]          /* store w88_s10 */
    and.w   \x7, \x1, \t1                   /* w81_p00 = w24_0 & w55_0 */
    eor.w   \x6, \x6, \x3                   /* w91_0 = w85_0 ^ x0_0 */
    eor.w   \x7, \t4, \x7                   /* w81_s00 = w81_s01 ^ w81_p00 */
    and.w   \t4, \x0, \t1                   /* w81_p10 = w24_1 & w55_0 */
    eor.w   \x7, \t4, \x7                   /* w81_s10 = w81_p10 ^ w81_s00 */
    and.w   \t1, \x5, \t0                   /* w78_p10 = blind12 & w58_0 */
    eor.w   \t1, \x4, \t1                   /* w78_s10 = w78_s00 ^ w78_p10 */
    eor.w   \x4, \t2, \x1                   /* w73_0 = w18_0 ^ w24_0 */
    ldr.w   \t2, [sp, #\table + 404]        /* load w98_s11 */
    ldr.w   \t4, [sp, #\table + 316]        /* load blind9 */
    str.w   \x4, [sp, #\spill + 20]         /* store w73_0 */
    eor.w   \x0, \x3, \x4                   /* w96_0 = x0_0 ^ w73_0 */
    and.w   \x4, \x5, \x0                   /* w98_p01 = blind12 & w96_0 */
    eor.w   \x1, \x4, \t2                   /* w98_s01 = w98_p01 ^ w98_s11 */
    and.w   \x5, \x6, \t4                   /* w92_p10 = w91_0 & blind9 */
    and.w   \x0, \x0, \t3                   /* w98_p00 = w96_0 & w66_by_blind12 */
    eor.w   \x4, \x0, \x1                   /* w98_s00 = w98_p00 ^ w98_s01 */
    ldr.w   \t2, [sp, #\table + 396]        /* load w92_s11 */
    ldr.w   \t4, [sp, #\table + 392]        /* load w91_1 */
    ldr.w   \x0, [sp, #\spill + 32]         /* load w50_by_blind9 */
    ldr.w   \x1, [sp, #\table + 408]        /* load w96_1 */
    eor.w   \t5, \x0, \t5                   /* w82_0 = w50_by_blind9 ^ w68_0 */
    and.w   \t4, \x0, \t4                   /* w92_p01 = w50_by_blind9 & w91_1 */
    and.w   \x1, \x1, \t3                   /* w98_p10 = w96_1 & w66_by_blind12 */
    eor.w   \x4, \x4, \x1                   /* w98_s10 = w98_s00 ^ w98_p10 */
    eor.w   \t4, \t4, \t2                   /* w92_s01 = w92_p01 ^ w92_s11 */
    and.w   \x6, \x0, \x6                   /* w92_p00 = w50_by_blind9 & w91_0 */
    eor.w   \x0, \t4, \x6                   /* w92_s00 = w92_s01 ^ w92_p00 */
    eor.w   \x6, \x5, \x0                   /* w92_s10 = w92_p10 ^ w92_s00 */
    ldr.w   \t2, [sp, #\spill + 8]          /* load x7_0 */
    ldr.w   \x5, [sp, #\spill + 36]         /* load w56_s10 */
    ldr.w   \x1, [sp, #\table + 376]        /* load w82_1 */
    ldr.w   \t4, [sp, #\table + 0]          /* load x0_1 */
    ldr.w   \x0, [sp, #\table + 372]        /* load w77_1 */
    eor.w   \x5, \x5, \x2                   /* w76_0 = w56_s10 ^ w69_s10 */
    and.w   \t4, \t5, \t4                   /* w99_p01 = w82_0 & x0_1 */
    eor.w   \t0, \t0, \t2                   /* w77_0 = w58_0 ^ x7_0 */
    eor.w   \x2, \x2, \t1                   /* w80_0 = w69_s10 ^ w78_s10 */
    and.w   \x0, \x0, \t5                   /* w83_p01 = w77_1 & w82_0 */
    eor.w   \x0, \x2, \x0                   /* w83_s01 = w80_0 ^ w83_p01 */
    and.w   \x2, \t0, \t5                   /* w83_p00 = w77_0 & w82_0 */
    eor.w   \x0, \x2, \x0                   /* w83_s00 = w83_p00 ^ w83_s01 */
    and.w   \x2, \x3, \t5                   /* w99_p00 = x0_0 & w82_0 */
    eor.w   \t4, \x4, \t4                   /* w99_s01 = w98_s10 ^ w99_p01 */
    eor.w   \t4, \x2, \t4                   /* w99_s00 = w99_p00 ^ w99_s01 */
    and.w   \t0, \t0, \x1                   /* w83_p10 = w77_0 & w82_1 */
    eor.w   \x2, \t0, \x0                   /* w83_s10 = w83_p10 ^ w83_s00 */
    and.w   \x0, \x3, \x1                   /* w99_p10 = x0_0 & w82_1 */
    eor.w   \t0, \x6, \x5                   /* w93_0 = w92_s10 ^ w76_0 */
    eor.w   \t3, \t5, \t3                   /* w89_0 = w82_0 ^ w66_by_blind12 */
    ldr.w   \x3, [sp, #\spill + 28]         /* load w53_0 */
    ldr.w   \t5, [sp, #\table + 244]        /* load w15_1 */
    ldr.w   \x1, [sp, #\table + 424]        /* load w76_to_blind19 */
    and.w   \t5, \x3, \t5                   /* w54_p01 = w53_0 & w15_1 */
    eor.w   \x1, \x1, \x5                   /* w76_by_blind19 = w76_to_blind19 ^ w76_0 */
    eor.w   \x6, \t5, \x6                   /* w54_s01 = w54_p01 ^ w92_s10 */
    eor.w   \x5, \t4, \x0                   /* w99_s10 = w99_s00 ^ w99_p10 */
    eor.w   \t4, \t0, \x5                   /* w101_0 = w93_0 ^ w99_s10 */
    eor.w   \t5, \x5, \x7                   /* w105_0 = w99_s10 ^ w81_s10 */
    ldr.w   \x7, [sp, #\table + 328]        /* load w53_1 */
    ldr.w   \t0, [sp, #\spill + 24]         /* load w15_0 */
    ldr.w   \x0, [sp, #\table + 400]        /* load w89_1 */
    and.w   \x5, \t2, \x0                   /* w94_p01 = x7_0 & w89_1 */
    and.w   \x7, \t0, \x7                   /* w54_p10 = w15_0 & w53_1 */
    and.w   \t2, \t3, \t2                   /* w94_p00 = w89_0 & x7_0 */
    eor.w   \t1, \t1, \x5                   /* w94_s01 = w78_s10 ^ w94_p01 */
    eor.w   \t1, \t2, \t1                   /* w94_s00 = w94_p00 ^ w94_s01 */
    and.w   \x5, \t0, \x3                   /* w54_p00 = w15_0 & w53_0 */
    eor.w   \x6, \x6, \x5                   /* w54_s00 = w54_s01 ^ w54_p00 */
    ldr.w   \x5, [sp, #\table + 332]        /* load blind10 */
    ldr.w   \x3, [sp, #\table + 204]        /* load w18_1 */
    ldr.w   \t0, [sp, #\spill + 12]         /* load w52_by_blind10 */
    ldr.w   \t2, [sp, #\spill + 16]         /* load w18_0 */
    and.w   \x3, \x3, \t0                   /* w57_p01 = w18_1 & w52_by_blind10 */
    eor.w   \t4, \t4, \x3                   /* w57_s01 = w101_0 ^ w57_p01 */
    and.w   \t0, \t2, \t0                   /* w57_p00 = w18_0 & w52_by_blind10 */
    eor.w   \t4, \t4, \t0                   /* w57_s00 = w57_s01 ^ w57_p00 */
    eor.w   \x6, \x7, \x6                   /* w54_s10 = w54_p10 ^ w54_s00 */
    and.w   \t2, \x5, \t2                   /* w57_p10 = blind10 & w18_0 */
    eor.w   \t4, \t4, \t2                   /* w57_s10 = w57_s00 ^ w57_p10 */
    ldr.w   \x7, [sp, #\table + 28]         /* load x7_1 */
    ldr.w   \t0, [sp, #\table + 428]        /* load w102_to_blind20 */
    ldr.w   \t2, [sp, #\table + 412]        /* load w73_1 */
    ldr.w   \x3, [sp, #\spill + 0]          /* load w88_s10 */
    ldr.w   \x5, [sp, #\spill + 4]          /* load w74_0 */
    and.w   \x7, \t3, \x7                   /* w94_p10 = w89_0 & x7_1 */
    eor.w   \x5, \x5, \t4                   /* w111_0 = w74_0 ^ w57_s10 */
    and.w   \t2, \t2, \t3                   /* w97_p01 = w73_1 & w89_0 */
    eor.w   \t1, \t1, \x7                   /* w94_s10 = w94_s00 ^ w94_p10 */
    eor.w   \t1, \t1, \t4                   /* w103_0 = w94_s10 ^ w57_s10 */
    eor.w   \x3, \x3, \t1                   /* w104_0 = w88_s10 ^ w103_0 */
    eor.w   \x4, \x4, \x3                   /* w108_0 = w98_s10 ^ w104_0 */
    eor.w   \t2, \t2, \x4                   /* w97_s01 = w97_p01 ^ w108_0 */
    eor.w   \x7, \x3, \x6                   /* w107_0 = w104_0 ^ w54_s10 */
    ldr.w   \x6, [sp, #\table + 420]        /* load w109_to_blind18 */
    ldr.w   \x3, [sp, #\spill + 20]         /* load w73_0 */
    ldr.w   \x4, [sp, #\table + 416]        /* load w103_to_blind17 */
    and.w   \t3, \x3, \t3                   /* w97_p00 = w73_0 & w89_0 */
    eor.w   \t3, \t3, \t2                   /* w97_s00 = w97_p00 ^ w97_s01 */
    eor.w   \x4, \x4, \t1                   /* w103_by_blind17 = w103_to_blind17 ^ w103_0 */
    and.w   \t2, \x0, \x3                   /* w97_p10 = w89_1 & w73_0 */
    eor.w   \t1, \t2, \t3                   /* w97_s10 = w97_p10 ^ w97_s00 */
    eor.w   \x3, \x6, \t1                   /* w109_by_blind18 = w109_to_blind18 ^ w97_s10 */
    eor.w   \x0, \t4, \t0                   /* w102_by_blind20 = w57_s10 ^ w102_to_blind20 */
    eor.w   \x6, \x7, \t5                   /* w110_0 = w107_0 ^ w105_0 */
.endm
