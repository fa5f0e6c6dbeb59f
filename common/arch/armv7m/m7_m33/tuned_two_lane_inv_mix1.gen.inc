/* TUNED_TWO_LANE_INV_MIX1: the four words at base + key, and then InvMixColumns of round 1 of bitsliced_one.inc.
 * Generated from tuned_two_lane_inv_mix1.slp by `allaes schedule tuned_two_lane_inv_mix1.toml`. Do not edit.
 * 67 instructions: 55 gates, 8 copies, 4 loads, 0 stores; 41.5 cycles on the M7; 67 cycles on the M33.
 * in:  x0 x1 x2 x3 [\base, #\key + 0] [\base, #\key + 4] [\base, #\key + 8] [\base, #\key + 12]
 * out: x0 x1 x2 x3
 * Destroys its other registers, and TUNED_TWO_LANE_INV_MIX1_SPILL bytes of stack from sp + spill. */
.equ TUNED_TWO_LANE_INV_MIX1_SPILL, 0
.macro TUNED_TWO_LANE_INV_MIX1 x0, x1, x2, x3, t0, t1, t2, t3, t4, t5, t6, base, key, spill=0
    ldr.w   \t0, [\base, #\key + 0]         /* load k0 */
    ldr.w   \t6, [\base, #\key + 12]        /* load k3 */
    eor.w   \t4, \x0, \t0                   /* w1 = x0 ^ k0 */
    ldr.w   \t0, [\base, #\key + 4]         /* load k1 */
    eor.w   \t5, \x3, \t6                   /* w4 = x3 ^ k3 */
    ldr.w   \t6, [\base, #\key + 8]         /* load k2 */
    eor.w   \x3, \x1, \t0                   /* w2 = x1 ^ k1 */
    rev16.w \t0, \t4                        /* w5 = rev16(w1) */
    eor.w   \t2, \x2, \t6                   /* w3 = x2 ^ k2 */
    rev16.w \x2, \t5                        /* w11 = rev16(w4) */
    eor.w   \t0, \t0, \t4                   /* w6 = w5 ^ w1 */
    rev16.w \t1, \x3                        /* w7 = rev16(w2) */
    eor.w   \t6, \x2, \t5                   /* w12 = w11 ^ w4 */
    eor.w   \x2, \t0, \t6                   /* w13 = w6 ^ w12 */
    eor.w   \t1, \t1, \x3                   /* w8 = w7 ^ w2 */
    rev16.w \t3, \t2                        /* w9 = rev16(w3) */
    eor.w   \x2, \x2, \t1                   /* w14 = w13 ^ w8 */
    eor.w   \t3, \t3, \t2                   /* w10 = w9 ^ w3 */
    eor.w   \t1, \t1, \x2, lsr #16          /* w15 = w8 ^ (w14 lsr 16) */
    eor.w   \t2, \t6, \t2, ror #16          /* w21 = w12 ^ (w3 ror 16) */
    eor.w   \x0, \t1, \t3                   /* w16 = w15 ^ w10 */
    eor.w   \t6, \x2, \x0                   /* w17 = w14 ^ w16 */
    eor.w   \t1, \x0, \t1, lsl #16          /* w23 = w16 ^ (w15 lsl 16) */
    eor.w   \x1, \x0, \x0, lsr #16          /* w19 = w16 ^ (w16 lsr 16) */
    eor.w   \x0, \t4, \t6, ror #16          /* w18 = w1 ^ (w17 ror 16) */
    eor.w   \t4, \x3, \x1, ror #16          /* w20 = w2 ^ (w19 ror 16) */
    eor.w   \x3, \t0, \t1                   /* w25 = w6 ^ w23 */
    eor.w   \x2, \x0, \x0, ror #16          /* w28 = w18 ^ (w18 ror 16) */
    eor.w   \t6, \t6, \t2, ror #16          /* w22 = w17 ^ (w21 ror 16) */
    and.w   \x2, \x2, #0x000f000f           /* w29 = w28 & 0x000f000f */
    eor.w   \t0, \x3, \x3, lsl #16          /* w26 = w25 ^ (w25 lsl 16) */
    eor.w   \t3, \t4, \t4, ror #16          /* w34 = w20 ^ (w20 ror 16) */
    eor.w   \t2, \x2, \x0                   /* w30 = w29 ^ w18 */
    and.w   \t3, \t3, #0x000f000f           /* w35 = w34 & 0x000f000f */
    eor.w   \x1, \t5, \t0, ror #16          /* w27 = w4 ^ (w26 ror 16) */
    eor.w   \x2, \x0, \t2, ror #4           /* w31 = w18 ^ (w30 ror 4) */
    eor.w   \t3, \t3, \t4                   /* w36 = w35 ^ w20 */
    eor.w   \x3, \t6, \t1, ror #16          /* w24 = w22 ^ (w23 ror 16) */
    eor.w   \t5, \x1, \x1, ror #16          /* w46 = w27 ^ (w27 ror 16) */
    eor.w   \x0, \t4, \t3, ror #4           /* w37 = w20 ^ (w36 ror 4) */
    and.w   \t6, \t5, #0x000f000f           /* w47 = w46 & 0x000f000f */
    eor.w   \t0, \x3, \x3, ror #16          /* w40 = w24 ^ (w24 ror 16) */
    rev16.w \t5, \x0                        /* w38 = rev16(w37) */
    eor.w   \t4, \t6, \x1                   /* w48 = w47 ^ w27 */
    eor.w   \t3, \t5, \t3, ror #4           /* w39 = w38 ^ (w36 ror 4) */
    eor.w   \t5, \x1, \t4, ror #4           /* w49 = w27 ^ (w48 ror 4) */
    eor.w   \t1, \x0, \x2                   /* w52 = w37 ^ w31 */
    eor.w   \x1, \t1, \x2, lsr #16          /* w53 = w52 ^ (w31 lsr 16) */
    and.w   \t0, \t0, #0x000f000f           /* w41 = w40 & 0x000f000f */
    eor.w   \t6, \t0, \x3                   /* w42 = w41 ^ w24 */
    eor.w   \t0, \x1, \t5, ror #16          /* w54 = w53 ^ (w49 ror 16) */
    rev16.w \x1, \x2                        /* w32 = rev16(w31) */
    eor.w   \x1, \x1, \t2, ror #4           /* w33 = w32 ^ (w30 ror 4) */
    eor.w   \x2, \x2, \t0                   /* w55 = w31 ^ w54 */
    eor.w   \t0, \t0, \t1, lsr #16          /* w58 = w54 ^ (w52 lsr 16) */
    rev16.w \t2, \t5                        /* w50 = rev16(w49) */
    eor.w   \x3, \x3, \t6, ror #4           /* w43 = w24 ^ (w42 ror 4) */
    eor.w   \t5, \x1, \x2, ror #16          /* w56 = w33 ^ (w55 ror 16) */
    eor.w   \t0, \x3, \t0, ror #16          /* w59 = w43 ^ (w58 ror 16) */
    eor.w   \x0, \t5, \x0                   /* w57 = w56 ^ w37 */
    rev16.w \t5, \x3                        /* w44 = rev16(w43) */
    eor.w   \x1, \t3, \t0                   /* w60 = w39 ^ w59 */
    eor.w   \x1, \x1, \t1                   /* w61 = w60 ^ w52 */
    eor.w   \x3, \t2, \t4, ror #4           /* w51 = w50 ^ (w48 ror 4) */
    eor.w   \t3, \t5, \t6, ror #4           /* w45 = w44 ^ (w42 ror 4) */
    eor.w   \x3, \x3, \t0                   /* w63 = w51 ^ w59 */
    eor.w   \x2, \t3, \x2, ror #16          /* w62 = w45 ^ (w55 ror 16) */
.endm
