/* TUNED_TWO_LANE_MIX3: MixColumns of round 3 of bitsliced_one.inc, and then the four words at base + key.
 * Generated from tuned_two_lane_mix3.slp by `allaes schedule tuned_two_lane_mix3.toml`. Do not edit.
 * 56 instructions: 48 gates, 4 copies, 4 loads, 0 stores; 30 cycles on the M7; 56 cycles on the M33.
 * in:  x0 x1 x2 x3 [\base, #\key + 0] [\base, #\key + 4] [\base, #\key + 8] [\base, #\key + 12]
 * out: x0 x1 x2 x3
 * Destroys its other registers, and TUNED_TWO_LANE_MIX3_SPILL bytes of stack from sp + spill. */
.equ TUNED_TWO_LANE_MIX3_SPILL, 0
.macro TUNED_TWO_LANE_MIX3 x0, x1, x2, x3, t0, t1, t2, t3, t4, t5, t6, base, key, spill=0
    eor.w   \t2, \x1, \x1, ror #16          /* w10 = x1 ^ (x1 ror 16) */
    eor.w   \t4, \x3, \x3, ror #16          /* w28 = x3 ^ (x3 ror 16) */
    and.w   \t0, \t2, #0xf000f000           /* w11 = w10 & 0xf000f000 */
    eor.w   \t3, \t0, \x1                   /* w12 = w11 ^ x1 */
    and.w   \t2, \t4, #0xf000f000           /* w29 = w28 & 0xf000f000 */
    eor.w   \t0, \x0, \x0, ror #16          /* w1 = x0 ^ (x0 ror 16) */
    eor.w   \t4, \t2, \x3                   /* w30 = w29 ^ x3 */
    eor.w   \t6, \x2, \x2, ror #16          /* w19 = x2 ^ (x2 ror 16) */
    and.w   \t0, \t0, #0xf000f000           /* w2 = w1 & 0xf000f000 */
    eor.w   \t1, \t3, \t3, ror #28          /* w13 = w12 ^ (w12 ror 28) */
    eor.w   \t0, \t0, \x0                   /* w3 = w2 ^ x0 */
    and.w   \t6, \t6, #0xf000f000           /* w20 = w19 & 0xf000f000 */
    and.w   \t2, \t1, #0x33333333           /* w14 = w13 & 0x33333333 */
    eor.w   \t2, \t2, \t3                   /* w15 = w14 ^ w12 */
    eor.w   \t3, \t4, \t4, ror #28          /* w31 = w30 ^ (w30 ror 28) */
    eor.w   \t5, \t0, \t0, ror #28          /* w4 = w3 ^ (w3 ror 28) */
    eor.w   \t1, \t6, \x2                   /* w21 = w20 ^ x2 */
    eor.w   \x1, \x1, \t2, ror #30          /* w16 = x1 ^ (w15 ror 30) */
    and.w   \t6, \t5, #0x33333333           /* w5 = w4 & 0x33333333 */
    eor.w   \t5, \t6, \t0                   /* w6 = w5 ^ w3 */
    eor.w   \t6, \t1, \t1, ror #28          /* w22 = w21 ^ (w21 ror 28) */
    rev16.w \t0, \x1                        /* w17 = rev16(w16) */
    and.w   \t3, \t3, #0x33333333           /* w32 = w31 & 0x33333333 */
    eor.w   \t3, \t3, \t4                   /* w33 = w32 ^ w30 */
    eor.w   \x0, \x0, \t5, ror #30          /* w7 = x0 ^ (w6 ror 30) */
    eor.w   \t0, \t0, \t2, ror #30          /* w18 = w17 ^ (w15 ror 30) */
    eor.w   \x3, \x3, \t3, ror #30          /* w34 = x3 ^ (w33 ror 30) */
    eor.w   \t4, \x1, \x0                   /* w37 = w16 ^ w7 */
    eor.w   \t2, \t4, \x0, lsr #16          /* w38 = w37 ^ (w7 lsr 16) */
    and.w   \t6, \t6, #0x33333333           /* w23 = w22 & 0x33333333 */
    eor.w   \t2, \t2, \x3, ror #16          /* w39 = w38 ^ (w34 ror 16) */
    eor.w   \t1, \t6, \t1                   /* w24 = w23 ^ w21 */
    eor.w   \t6, \t2, \t4, lsr #16          /* w43 = w39 ^ (w37 lsr 16) */
    eor.w   \x2, \x2, \t1, ror #30          /* w25 = x2 ^ (w24 ror 30) */
    eor.w   \t2, \x0, \t2                   /* w40 = w7 ^ w39 */
    eor.w   \t6, \x2, \t6, ror #16          /* w44 = w25 ^ (w43 ror 16) */
    rev16.w \x0, \x0                        /* w8 = rev16(w7) */
    eor.w   \t0, \t0, \t6                   /* w45 = w18 ^ w44 */
    eor.w   \t0, \t0, \t4                   /* w46 = w45 ^ w37 */
    eor.w   \x0, \x0, \t5, ror #30          /* w9 = w8 ^ (w6 ror 30) */
    rev16.w \x3, \x3                        /* w35 = rev16(w34) */
    ldr.w   \t4, [\base, #\key + 12]        /* load k3 */
    eor.w   \x3, \x3, \t3, ror #30          /* w36 = w35 ^ (w33 ror 30) */
    ldr.w   \t3, [\base, #\key + 0]         /* load k0 */
    eor.w   \x0, \x0, \t2, ror #16          /* w41 = w9 ^ (w40 ror 16) */
    ldr.w   \t5, [\base, #\key + 4]         /* load k1 */
    rev16.w \x2, \x2                        /* w26 = rev16(w25) */
    eor.w   \x0, \x0, \x1                   /* w42 = w41 ^ w16 */
    eor.w   \x1, \t0, \t5                   /* w50 = w46 ^ k1 */
    eor.w   \x2, \x2, \t1, ror #30          /* w27 = w26 ^ (w24 ror 30) */
    eor.w   \x0, \x0, \t3                   /* w49 = w42 ^ k0 */
    eor.w   \x2, \x2, \t2, ror #16          /* w47 = w27 ^ (w40 ror 16) */
    eor.w   \t2, \x3, \t6                   /* w48 = w36 ^ w44 */
    ldr.w   \t0, [\base, #\key + 8]         /* load k2 */
    eor.w   \x3, \t2, \t4                   /* w52 = w48 ^ k3 */
    eor.w   \x2, \x2, \t0                   /* w51 = w47 ^ k2 */
.endm
