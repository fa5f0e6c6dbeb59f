/* TUNED_TWO_LANE_INV_MIX4: the four words at base + key, and then InvMixColumns of round 4 of bitsliced_one.inc.
 * Generated from tuned_two_lane_inv_mix4.slp by `allaes schedule tuned_two_lane_inv_mix4.toml`. Do not edit.
 * 79 instructions: 75 gates, 0 copies, 4 loads, 0 stores; 45 cycles on the M7; 79 cycles on the M33.
 * in:  x0 x1 x2 x3 [\base, #\key + 0] [\base, #\key + 4] [\base, #\key + 8] [\base, #\key + 12]
 * out: x0 x1 x2 x3
 * Destroys its other registers, and TUNED_TWO_LANE_INV_MIX4_SPILL bytes of stack from sp + spill. */
.equ TUNED_TWO_LANE_INV_MIX4_SPILL, 0
.macro TUNED_TWO_LANE_INV_MIX4 x0, x1, x2, x3, t0, t1, t2, t3, t4, t5, t6, base, key, spill=0
    ldr.w   \t0, [\base, #\key + 0]         /* load k0 */
    ldr.w   \t1, [\base, #\key + 8]         /* load k2 */
    ldr.w   \t2, [\base, #\key + 4]         /* load k1 */
    eor.w   \t1, \x2, \t1                   /* w3 = x2 ^ k2 */
    ldr.w   \x2, [\base, #\key + 12]        /* load k3 */
    eor.w   \x0, \x0, \t0                   /* w1 = x0 ^ k0 */
    eor.w   \t6, \t1, \t1, lsr #2           /* w11 = w3 ^ (w3 lsr 2) */
    eor.w   \t3, \x3, \x2                   /* w4 = x3 ^ k3 */
    eor.w   \x2, \x0, \x0, lsr #2           /* w5 = w1 ^ (w1 lsr 2) */
    eor.w   \t4, \x1, \t2                   /* w2 = x1 ^ k1 */
    and.w   \x2, \x2, #0x33333333           /* w6 = w5 & 0x33333333 */
    eor.w   \t2, \t3, \t3, lsr #2           /* w14 = w4 ^ (w4 lsr 2) */
    eor.w   \x3, \t4, \t4, lsr #2           /* w8 = w2 ^ (w2 lsr 2) */
    and.w   \t2, \t2, #0x33333333           /* w15 = w14 & 0x33333333 */
    orr.w   \x1, \x2, \x2, lsl #2           /* w7 = w6 | (w6 lsl 2) */
    and.w   \x3, \x3, #0x33333333           /* w9 = w8 & 0x33333333 */
    orr.w   \t2, \t2, \t2, lsl #2           /* w16 = w15 | (w15 lsl 2) */
    and.w   \x2, \t6, #0x33333333           /* w12 = w11 & 0x33333333 */
    orr.w   \x3, \x3, \x3, lsl #2           /* w10 = w9 | (w9 lsl 2) */
    eor.w   \t0, \x1, \t2                   /* w17 = w7 ^ w16 */
    orr.w   \x2, \x2, \x2, lsl #2           /* w13 = w12 | (w12 lsl 2) */
    eor.w   \t0, \t0, \x3                   /* w18 = w17 ^ w10 */
    eor.w   \x3, \x3, \t0, lsr #16          /* w19 = w10 ^ (w18 lsr 16) */
    eor.w   \t2, \t2, \t1, ror #16          /* w25 = w16 ^ (w3 ror 16) */
    eor.w   \x2, \x3, \x2                   /* w20 = w19 ^ w13 */
    eor.w   \x3, \x2, \x3, lsl #16          /* w27 = w20 ^ (w19 lsl 16) */
    eor.w   \t0, \t0, \x2                   /* w21 = w18 ^ w20 */
    eor.w   \x2, \x2, \x2, lsr #16          /* w23 = w20 ^ (w20 lsr 16) */
    eor.w   \x0, \x0, \t0, ror #16          /* w22 = w1 ^ (w21 ror 16) */
    eor.w   \t4, \t4, \x2, ror #16          /* w24 = w2 ^ (w23 ror 16) */
    eor.w   \x2, \x0, \x0, ror #4           /* w32 = w22 ^ (w22 ror 4) */
    eor.w   \t1, \t4, \t4, ror #4           /* w40 = w24 ^ (w24 ror 4) */
    eor.w   \x1, \x1, \x3                   /* w29 = w7 ^ w27 */
    eor.w   \t0, \t0, \t2, ror #16          /* w26 = w21 ^ (w25 ror 16) */
    and.w   \t1, \t1, #0x88888888           /* w41 = w40 & 0x88888888 */
    eor.w   \x3, \t0, \x3, ror #16          /* w28 = w26 ^ (w27 ror 16) */
    and.w   \t0, \x2, #0x88888888           /* w33 = w32 & 0x88888888 */
    eor.w   \t1, \t1, \t4                   /* w42 = w41 ^ w24 */
    eor.w   \x1, \x1, \x1, lsl #16          /* w30 = w29 ^ (w29 lsl 16) */
    eor.w   \t2, \x3, \x3, ror #4           /* w48 = w28 ^ (w28 ror 4) */
    eor.w   \t0, \t0, \x0                   /* w34 = w33 ^ w22 */
    eor.w   \t1, \t4, \t1, ror #31          /* w43 = w24 ^ (w42 ror 31) */
    eor.w   \t3, \t3, \x1, ror #16          /* w31 = w4 ^ (w30 ror 16) */
    and.w   \t2, \t2, #0x88888888           /* w49 = w48 & 0x88888888 */
    eor.w   \t2, \t2, \x3                   /* w50 = w49 ^ w28 */
    eor.w   \x1, \t1, \t1, lsr #2           /* w44 = w43 ^ (w43 lsr 2) */
    eor.w   \x2, \t3, \t3, ror #4           /* w56 = w31 ^ (w31 ror 4) */
    eor.w   \t0, \x0, \t0, ror #31          /* w35 = w22 ^ (w34 ror 31) */
    and.w   \x2, \x2, #0x88888888           /* w57 = w56 & 0x88888888 */
    eor.w   \t5, \x2, \t3                   /* w58 = w57 ^ w31 */
    eor.w   \t2, \x3, \t2, ror #31          /* w51 = w28 ^ (w50 ror 31) */
    eor.w   \x2, \t0, \t0, lsr #2           /* w36 = w35 ^ (w35 lsr 2) */
    and.w   \x1, \x1, #0x33333333           /* w45 = w44 & 0x33333333 */
    eor.w   \t6, \t2, \t2, lsr #2           /* w52 = w51 ^ (w51 lsr 2) */
    eor.w   \t4, \t4, \x1                   /* w46 = w24 ^ w45 */
    eor.w   \x1, \t4, \x1, lsl #2           /* w47 = w46 ^ (w45 lsl 2) */
    and.w   \x2, \x2, #0x33333333           /* w37 = w36 & 0x33333333 */
    eor.w   \t5, \t3, \t5, ror #31          /* w59 = w31 ^ (w58 ror 31) */
    eor.w   \x0, \x0, \x2                   /* w38 = w22 ^ w37 */
    eor.w   \t4, \t1, \t0                   /* w64 = w43 ^ w35 */
    eor.w   \x0, \x0, \x2, lsl #2           /* w39 = w38 ^ (w37 lsl 2) */
    eor.w   \x2, \t4, \t0, lsr #16          /* w65 = w64 ^ (w35 lsr 16) */
    and.w   \t6, \t6, #0x33333333           /* w53 = w52 & 0x33333333 */
    eor.w   \x2, \x2, \t5, ror #16          /* w66 = w65 ^ (w59 ror 16) */
    eor.w   \x3, \x3, \t6                   /* w54 = w28 ^ w53 */
    eor.w   \t0, \t0, \x2                   /* w67 = w35 ^ w66 */
    eor.w   \t5, \t5, \t5, lsr #2           /* w60 = w59 ^ (w59 lsr 2) */
    eor.w   \x2, \x2, \t4, lsr #16          /* w70 = w66 ^ (w64 lsr 16) */
    and.w   \t5, \t5, #0x33333333           /* w61 = w60 & 0x33333333 */
    eor.w   \t3, \t3, \t5                   /* w62 = w31 ^ w61 */
    eor.w   \x0, \x0, \t0, ror #16          /* w68 = w39 ^ (w67 ror 16) */
    eor.w   \t2, \t2, \x2, ror #16          /* w71 = w51 ^ (w70 ror 16) */
    eor.w   \x0, \x0, \t1                   /* w69 = w68 ^ w43 */
    eor.w   \t3, \t3, \t5, lsl #2           /* w63 = w62 ^ (w61 lsl 2) */
    eor.w   \x1, \x1, \t2                   /* w72 = w47 ^ w71 */
    eor.w   \x2, \x3, \t6, lsl #2           /* w55 = w54 ^ (w53 lsl 2) */
    eor.w   \x3, \t3, \t2                   /* w75 = w63 ^ w71 */
    eor.w   \x2, \x2, \t0, ror #16          /* w74 = w55 ^ (w67 ror 16) */
    eor.w   \x1, \x1, \t4                   /* w73 = w72 ^ w64 */
.endm
