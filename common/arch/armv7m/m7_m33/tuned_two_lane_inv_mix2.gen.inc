/* TUNED_TWO_LANE_INV_MIX2: the four words at base + key, and then InvMixColumns of round 2 of bitsliced_one.inc.
 * Generated from tuned_two_lane_inv_mix2.slp by `allaes schedule tuned_two_lane_inv_mix2.toml`. Do not edit.
 * 83 instructions: 75 gates, 4 copies, 4 loads, 0 stores; 49 cycles on the M7; 83 cycles on the M33.
 * in:  x0 x1 x2 x3 [\base, #\key + 0] [\base, #\key + 4] [\base, #\key + 8] [\base, #\key + 12]
 * out: x0 x1 x2 x3
 * Destroys its other registers, and TUNED_TWO_LANE_INV_MIX2_SPILL bytes of stack from sp + spill. */
.equ TUNED_TWO_LANE_INV_MIX2_SPILL, 0
.macro TUNED_TWO_LANE_INV_MIX2 x0, x1, x2, x3, t0, t1, t2, t3, t4, t5, t6, base, key, spill=0
    ldr.w   \t1, [\base, #\key + 8]         /* load k2 */
    ldr.w   \t2, [\base, #\key + 0]         /* load k0 */
    ldr.w   \t4, [\base, #\key + 12]        /* load k3 */
    eor.w   \t0, \x0, \t2                   /* w1 = x0 ^ k0 */
    eor.w   \x3, \x3, \t4                   /* w4 = x3 ^ k3 */
    ldr.w   \t6, [\base, #\key + 4]         /* load k1 */
    eor.w   \t4, \x2, \t1                   /* w3 = x2 ^ k2 */
    eor.w   \x2, \t0, \t0, lsr #2           /* w5 = w1 ^ (w1 lsr 2) */
    eor.w   \t6, \x1, \t6                   /* w2 = x1 ^ k1 */
    eor.w   \x0, \x3, \x3, lsr #2           /* w14 = w4 ^ (w4 lsr 2) */
    eor.w   \t1, \t4, \t4, lsr #2           /* w11 = w3 ^ (w3 lsr 2) */
    and.w   \x1, \x0, #0x33333333           /* w15 = w14 & 0x33333333 */
    eor.w   \t2, \t6, \t6, lsr #2           /* w8 = w2 ^ (w2 lsr 2) */
    and.w   \t3, \x2, #0x33333333           /* w6 = w5 & 0x33333333 */
    and.w   \x2, \t2, #0x33333333           /* w9 = w8 & 0x33333333 */
    orr.w   \x1, \x1, \x1, lsl #2           /* w16 = w15 | (w15 lsl 2) */
    orr.w   \t5, \t3, \t3, lsl #2           /* w7 = w6 | (w6 lsl 2) */
    and.w   \t3, \t1, #0x33333333           /* w12 = w11 & 0x33333333 */
    orr.w   \x0, \x2, \x2, lsl #2           /* w10 = w9 | (w9 lsl 2) */
    eor.w   \x2, \t5, \x1                   /* w17 = w7 ^ w16 */
    eor.w   \t2, \x2, \x0                   /* w18 = w17 ^ w10 */
    orr.w   \t1, \t3, \t3, lsl #2           /* w13 = w12 | (w12 lsl 2) */
    eor.w   \x2, \x0, \t2, lsr #16          /* w19 = w10 ^ (w18 lsr 16) */
    eor.w   \x1, \x1, \t4, ror #16          /* w25 = w16 ^ (w3 ror 16) */
    eor.w   \t4, \x2, \t1                   /* w20 = w19 ^ w13 */
    eor.w   \x0, \t4, \x2, lsl #16          /* w27 = w20 ^ (w19 lsl 16) */
    eor.w   \t1, \t4, \t4, lsr #16          /* w23 = w20 ^ (w20 lsr 16) */
    eor.w   \x2, \t2, \t4                   /* w21 = w18 ^ w20 */
    eor.w   \t4, \x2, \x1, ror #16          /* w26 = w21 ^ (w25 ror 16) */
    eor.w   \x1, \t6, \t1, ror #16          /* w24 = w2 ^ (w23 ror 16) */
    eor.w   \t1, \t0, \x2, ror #16          /* w22 = w1 ^ (w21 ror 16) */
    eor.w   \t2, \t4, \x0, ror #16          /* w28 = w26 ^ (w27 ror 16) */
    eor.w   \t4, \t5, \x0                   /* w29 = w7 ^ w27 */
    rev16.w \t0, \t1                        /* w32 = rev16(w22) */
    eor.w   \t5, \t4, \t4, lsl #16          /* w30 = w29 ^ (w29 lsl 16) */
    eor.w   \t3, \t0, \t0, ror #28          /* w33 = w32 ^ (w32 ror 28) */
    rev16.w \x2, \x1                        /* w41 = rev16(w24) */
    and.w   \t6, \t3, #0x11111111           /* w34 = w33 & 0x11111111 */
    eor.w   \t4, \x3, \t5, ror #16          /* w31 = w4 ^ (w30 ror 16) */
    eor.w   \x3, \x2, \x2, ror #28          /* w42 = w41 ^ (w41 ror 28) */
    rev16.w \t3, \t2                        /* w50 = rev16(w28) */
    and.w   \x0, \x3, #0x11111111           /* w43 = w42 & 0x11111111 */
    rev16.w \x3, \t4                        /* w59 = rev16(w31) */
    eor.w   \x0, \x0, \x2                   /* w44 = w43 ^ w41 */
    eor.w   \t6, \t6, \t0                   /* w35 = w34 ^ w32 */
    eor.w   \t5, \t3, \t3, ror #28          /* w51 = w50 ^ (w50 ror 28) */
    eor.w   \x2, \x3, \x3, ror #28          /* w60 = w59 ^ (w59 ror 28) */
    and.w   \t0, \t5, #0x11111111           /* w52 = w51 & 0x11111111 */
    and.w   \x2, \x2, #0x11111111           /* w61 = w60 & 0x11111111 */
    eor.w   \t6, \t1, \t6, ror #1           /* w36 = w22 ^ (w35 ror 1) */
    eor.w   \t5, \x1, \x0, ror #1           /* w45 = w24 ^ (w44 ror 1) */
    eor.w   \x2, \x2, \x3                   /* w62 = w61 ^ w59 */
    eor.w   \t0, \t0, \t3                   /* w53 = w52 ^ w50 */
    eor.w   \x0, \t6, \t6, lsr #2           /* w37 = w36 ^ (w36 lsr 2) */
    eor.w   \x3, \t4, \x2, ror #1           /* w63 = w31 ^ (w62 ror 1) */
    eor.w   \x2, \t5, \t6                   /* w68 = w45 ^ w36 */
    eor.w   \t3, \x2, \t6, lsr #16          /* w69 = w68 ^ (w36 lsr 16) */
    and.w   \x0, \x0, #0x33333333           /* w38 = w37 & 0x33333333 */
    eor.w   \t3, \t3, \x3, ror #16          /* w70 = w69 ^ (w63 ror 16) */
    eor.w   \x3, \x3, \x3, lsr #2           /* w64 = w63 ^ (w63 lsr 2) */
    eor.w   \t1, \t1, \x0                   /* w39 = w22 ^ w38 */
    eor.w   \t6, \t6, \t3                   /* w71 = w36 ^ w70 */
    eor.w   \t0, \t2, \t0, ror #1           /* w54 = w28 ^ (w53 ror 1) */
    and.w   \x3, \x3, #0x33333333           /* w65 = w64 & 0x33333333 */
    eor.w   \x0, \t1, \x0, lsl #2           /* w40 = w39 ^ (w38 lsl 2) */
    eor.w   \t1, \t0, \t0, lsr #2           /* w55 = w54 ^ (w54 lsr 2) */
    eor.w   \t4, \t4, \x3                   /* w66 = w31 ^ w65 */
    eor.w   \x0, \x0, \t6, ror #16          /* w72 = w40 ^ (w71 ror 16) */
    and.w   \t1, \t1, #0x33333333           /* w56 = w55 & 0x33333333 */
    eor.w   \t3, \t3, \x2, lsr #16          /* w74 = w70 ^ (w68 lsr 16) */
    eor.w   \x0, \x0, \t5                   /* w73 = w72 ^ w45 */
    eor.w   \t2, \t2, \t1                   /* w57 = w28 ^ w56 */
    eor.w   \t5, \t5, \t5, lsr #2           /* w46 = w45 ^ (w45 lsr 2) */
    eor.w   \x3, \t4, \x3, lsl #2           /* w67 = w66 ^ (w65 lsl 2) */
    and.w   \t5, \t5, #0x33333333           /* w47 = w46 & 0x33333333 */
    eor.w   \t4, \x1, \t5                   /* w48 = w24 ^ w47 */
    eor.w   \x1, \t0, \t3, ror #16          /* w75 = w54 ^ (w74 ror 16) */
    eor.w   \t3, \t4, \t5, lsl #2           /* w49 = w48 ^ (w47 lsl 2) */
    eor.w   \x3, \x3, \x1                   /* w79 = w67 ^ w75 */
    eor.w   \t1, \t2, \t1, lsl #2           /* w58 = w57 ^ (w56 lsl 2) */
    eor.w   \t3, \t3, \x1                   /* w76 = w49 ^ w75 */
    eor.w   \x1, \t3, \x2                   /* w77 = w76 ^ w68 */
    eor.w   \x2, \t1, \t6, ror #16          /* w78 = w58 ^ (w71 ror 16) */
.endm
