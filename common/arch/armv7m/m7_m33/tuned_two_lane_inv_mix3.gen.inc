/* TUNED_TWO_LANE_INV_MIX3: the four words at base + key, and then InvMixColumns of round 3 of bitsliced_one.inc.
 * Generated from tuned_two_lane_inv_mix3.slp by `allaes schedule tuned_two_lane_inv_mix3.toml`. Do not edit.
 * 79 instructions: 67 gates, 8 copies, 4 loads, 0 stores; 45.5 cycles on the M7; 79 cycles on the M33.
 * in:  x0 x1 x2 x3 [\base, #\key + 0] [\base, #\key + 4] [\base, #\key + 8] [\base, #\key + 12]
 * out: x0 x1 x2 x3
 * Destroys its other registers, and TUNED_TWO_LANE_INV_MIX3_SPILL bytes of stack from sp + spill. */
.equ TUNED_TWO_LANE_INV_MIX3_SPILL, 0
.macro TUNED_TWO_LANE_INV_MIX3 x0, x1, x2, x3, t0, t1, t2, t3, t4, t5, t6, base, key, spill=0
    ldr.w   \t5, [\base, #\key + 12]        /* load k3 */
    ldr.w   \t4, [\base, #\key + 0]         /* load k0 */
    eor.w   \t0, \x3, \t5                   /* w4 = x3 ^ k3 */
    ldr.w   \t2, [\base, #\key + 4]         /* load k1 */
    eor.w   \x3, \x0, \t4                   /* w1 = x0 ^ k0 */
    eor.w   \x1, \x1, \t2                   /* w2 = x1 ^ k1 */
    ldr.w   \t2, [\base, #\key + 8]         /* load k2 */
    rev16.w \x0, \x3                        /* w5 = rev16(w1) */
    eor.w   \t3, \x2, \t2                   /* w3 = x2 ^ k2 */
    rev16.w \x2, \t0                        /* w11 = rev16(w4) */
    eor.w   \x0, \x0, \x3                   /* w6 = w5 ^ w1 */
    rev16.w \t2, \x1                        /* w7 = rev16(w2) */
    eor.w   \t4, \x2, \t0                   /* w12 = w11 ^ w4 */
    eor.w   \t5, \x0, \t4                   /* w13 = w6 ^ w12 */
    eor.w   \x2, \t2, \x1                   /* w8 = w7 ^ w2 */
    rev16.w \t2, \t3                        /* w9 = rev16(w3) */
    eor.w   \t6, \t5, \x2                   /* w14 = w13 ^ w8 */
    eor.w   \x2, \x2, \t6, lsr #16          /* w15 = w8 ^ (w14 lsr 16) */
    eor.w   \t2, \t2, \t3                   /* w10 = w9 ^ w3 */
    eor.w   \t4, \t4, \t3, ror #16          /* w21 = w12 ^ (w3 ror 16) */
    eor.w   \t5, \x2, \t2                   /* w16 = w15 ^ w10 */
    eor.w   \t2, \t5, \x2, lsl #16          /* w23 = w16 ^ (w15 lsl 16) */
    eor.w   \x2, \t6, \t5                   /* w17 = w14 ^ w16 */
    eor.w   \t3, \t5, \t5, lsr #16          /* w19 = w16 ^ (w16 lsr 16) */
    eor.w   \t6, \x3, \x2, ror #16          /* w18 = w1 ^ (w17 ror 16) */
    eor.w   \t3, \x1, \t3, ror #16          /* w20 = w2 ^ (w19 ror 16) */
    eor.w   \t1, \x0, \t2                   /* w25 = w6 ^ w23 */
    eor.w   \x1, \t6, \t6, ror #16          /* w28 = w18 ^ (w18 ror 16) */
    eor.w   \t5, \t1, \t1, lsl #16          /* w26 = w25 ^ (w25 lsl 16) */
    and.w   \t1, \x1, #0xf000f000           /* w29 = w28 & 0xf000f000 */
    eor.w   \t1, \t1, \t6                   /* w30 = w29 ^ w18 */
    eor.w   \x1, \t3, \t3, ror #16          /* w37 = w20 ^ (w20 ror 16) */
    eor.w   \x3, \x2, \t4, ror #16          /* w22 = w17 ^ (w21 ror 16) */
    eor.w   \x2, \t1, \t1, ror #28          /* w31 = w30 ^ (w30 ror 28) */
    and.w   \x0, \x1, #0xf000f000           /* w38 = w37 & 0xf000f000 */
    eor.w   \t4, \x0, \t3                   /* w39 = w38 ^ w20 */
    eor.w   \x1, \t0, \t5, ror #16          /* w27 = w4 ^ (w26 ror 16) */
    and.w   \x2, \x2, #0x33333333           /* w32 = w31 & 0x33333333 */
    eor.w   \t5, \x3, \t2, ror #16          /* w24 = w22 ^ (w23 ror 16) */
    eor.w   \x0, \t4, \t4, ror #28          /* w40 = w39 ^ (w39 ror 28) */
    eor.w   \x3, \x2, \t1                   /* w33 = w32 ^ w30 */
    eor.w   \t0, \x1, \x1, ror #16          /* w55 = w27 ^ (w27 ror 16) */
    and.w   \t2, \x0, #0x33333333           /* w41 = w40 & 0x33333333 */
    eor.w   \t1, \t2, \t4                   /* w42 = w41 ^ w39 */
    eor.w   \x2, \t6, \x3, ror #30          /* w34 = w18 ^ (w33 ror 30) */
    and.w   \t6, \t0, #0xf000f000           /* w56 = w55 & 0xf000f000 */
    eor.w   \x0, \t5, \t5, ror #16          /* w46 = w24 ^ (w24 ror 16) */
    eor.w   \t2, \t6, \x1                   /* w57 = w56 ^ w27 */
    eor.w   \t0, \t3, \t1, ror #30          /* w43 = w20 ^ (w42 ror 30) */
    rev16.w \t3, \x2                        /* w35 = rev16(w34) */
    eor.w   \t6, \t2, \t2, ror #28          /* w58 = w57 ^ (w57 ror 28) */
    and.w   \x0, \x0, #0xf000f000           /* w47 = w46 & 0xf000f000 */
    rev16.w \t4, \t0                        /* w44 = rev16(w43) */
    eor.w   \x0, \x0, \t5                   /* w48 = w47 ^ w24 */
    eor.w   \t1, \t4, \t1, ror #30          /* w45 = w44 ^ (w42 ror 30) */
    and.w   \t4, \t6, #0x33333333           /* w59 = w58 & 0x33333333 */
    eor.w   \t4, \t4, \t2                   /* w60 = w59 ^ w57 */
    eor.w   \x3, \t3, \x3, ror #30          /* w36 = w35 ^ (w33 ror 30) */
    eor.w   \t3, \t0, \x2                   /* w64 = w43 ^ w34 */
    eor.w   \t2, \x0, \x0, ror #28          /* w49 = w48 ^ (w48 ror 28) */
    eor.w   \x1, \x1, \t4, ror #30          /* w61 = w27 ^ (w60 ror 30) */
    eor.w   \t6, \t3, \x2, lsr #16          /* w65 = w64 ^ (w34 lsr 16) */
    and.w   \t2, \t2, #0x33333333           /* w50 = w49 & 0x33333333 */
    eor.w   \t6, \t6, \x1, ror #16          /* w66 = w65 ^ (w61 ror 16) */
    eor.w   \t2, \t2, \x0                   /* w51 = w50 ^ w48 */
    eor.w   \x2, \x2, \t6                   /* w67 = w34 ^ w66 */
    eor.w   \x0, \t6, \t3, lsr #16          /* w70 = w66 ^ (w64 lsr 16) */
    eor.w   \t6, \t5, \t2, ror #30          /* w52 = w24 ^ (w51 ror 30) */
    eor.w   \t5, \x3, \x2, ror #16          /* w68 = w36 ^ (w67 ror 16) */
    eor.w   \x3, \t6, \x0, ror #16          /* w71 = w52 ^ (w70 ror 16) */
    eor.w   \x0, \t5, \t0                   /* w69 = w68 ^ w43 */
    rev16.w \t5, \x1                        /* w62 = rev16(w61) */
    eor.w   \t1, \t1, \x3                   /* w72 = w45 ^ w71 */
    eor.w   \x1, \t1, \t3                   /* w73 = w72 ^ w64 */
    eor.w   \t0, \t5, \t4, ror #30          /* w63 = w62 ^ (w60 ror 30) */
    rev16.w \t5, \t6                        /* w53 = rev16(w52) */
    eor.w   \t2, \t5, \t2, ror #30          /* w54 = w53 ^ (w51 ror 30) */
    eor.w   \x3, \t0, \x3                   /* w75 = w63 ^ w71 */
    eor.w   \x2, \t2, \x2, ror #16          /* w74 = w54 ^ (w67 ror 16) */
.endm
