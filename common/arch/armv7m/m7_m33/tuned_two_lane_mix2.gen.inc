/* TUNED_TWO_LANE_MIX2: MixColumns of round 2 of bitsliced_one.inc, and then the four words at base + key.
 * Generated from tuned_two_lane_mix2.slp by `allaes schedule tuned_two_lane_mix2.toml`. Do not edit.
 * 56 instructions: 48 gates, 4 copies, 4 loads, 0 stores; 30 cycles on the M7; 56 cycles on the M33.
 * in:  x0 x1 x2 x3 [\base, #\key + 0] [\base, #\key + 4] [\base, #\key + 8] [\base, #\key + 12]
 * out: x0 x1 x2 x3
 * Destroys its other registers, and TUNED_TWO_LANE_MIX2_SPILL bytes of stack from sp + spill. */
.equ TUNED_TWO_LANE_MIX2_SPILL, 0
.macro TUNED_TWO_LANE_MIX2 x0, x1, x2, x3, t0, t1, t2, t3, t4, t5, t6, base, key, spill=0
    rev16.w \t0, \x0                        /* w1 = rev16(x0) */
    rev16.w \t1, \x2                        /* w19 = rev16(x2) */
    eor.w   \t2, \t0, \t0, ror #28          /* w2 = w1 ^ (w1 ror 28) */
    rev16.w \t3, \x1                        /* w10 = rev16(x1) */
    and.w   \t2, \t2, #0x11111111           /* w3 = w2 & 0x11111111 */
    eor.w   \t2, \t2, \t0                   /* w4 = w3 ^ w1 */
    eor.w   \t0, \t1, \t1, ror #28          /* w20 = w19 ^ (w19 ror 28) */
    eor.w   \t4, \t3, \t3, ror #28          /* w11 = w10 ^ (w10 ror 28) */
    and.w   \t0, \t0, #0x11111111           /* w21 = w20 & 0x11111111 */
    rev16.w \t5, \x3                        /* w28 = rev16(x3) */
    eor.w   \t2, \x0, \t2, ror #1           /* w5 = x0 ^ (w4 ror 1) */
    eor.w   \t0, \t0, \t1                   /* w22 = w21 ^ w19 */
    and.w   \t4, \t4, #0x11111111           /* w12 = w11 & 0x11111111 */
    eor.w   \t1, \t5, \t5, ror #28          /* w29 = w28 ^ (w28 ror 28) */
    eor.w   \t4, \t4, \t3                   /* w13 = w12 ^ w10 */
    eor.w   \t0, \x2, \t0, ror #1           /* w23 = x2 ^ (w22 ror 1) */
    and.w   \t1, \t1, #0x11111111           /* w30 = w29 & 0x11111111 */
    eor.w   \t3, \t2, \t2, lsr #2           /* w6 = w5 ^ (w5 lsr 2) */
    eor.w   \t1, \t1, \t5                   /* w31 = w30 ^ w28 */
    eor.w   \t5, \t0, \t0, lsr #2           /* w24 = w23 ^ (w23 lsr 2) */
    and.w   \t3, \t3, #0x33333333           /* w7 = w6 & 0x33333333 */
    eor.w   \t4, \x1, \t4, ror #1           /* w14 = x1 ^ (w13 ror 1) */
    eor.w   \t1, \x3, \t1, ror #1           /* w32 = x3 ^ (w31 ror 1) */
    and.w   \t5, \t5, #0x33333333           /* w25 = w24 & 0x33333333 */
    eor.w   \t6, \t4, \t4, lsr #2           /* w15 = w14 ^ (w14 lsr 2) */
    eor.w   \x0, \x0, \t3                   /* w8 = x0 ^ w7 */
    eor.w   \x0, \x0, \t3, lsl #2           /* w9 = w8 ^ (w7 lsl 2) */
    eor.w   \x2, \x2, \t5                   /* w26 = x2 ^ w25 */
    eor.w   \x2, \x2, \t5, lsl #2           /* w27 = w26 ^ (w25 lsl 2) */
    and.w   \t6, \t6, #0x33333333           /* w16 = w15 & 0x33333333 */
    eor.w   \t3, \t1, \t1, lsr #2           /* w33 = w32 ^ (w32 lsr 2) */
    eor.w   \x1, \x1, \t6                   /* w17 = x1 ^ w16 */
    eor.w   \x1, \x1, \t6, lsl #2           /* w18 = w17 ^ (w16 lsl 2) */
    eor.w   \t5, \t4, \t2                   /* w37 = w14 ^ w5 */
    eor.w   \t6, \t5, \t2, lsr #16          /* w38 = w37 ^ (w5 lsr 16) */
    and.w   \t3, \t3, #0x33333333           /* w34 = w33 & 0x33333333 */
    eor.w   \t6, \t6, \t1, ror #16          /* w39 = w38 ^ (w32 ror 16) */
    eor.w   \x3, \x3, \t3                   /* w35 = x3 ^ w34 */
    eor.w   \x3, \x3, \t3, lsl #2           /* w36 = w35 ^ (w34 lsl 2) */
    eor.w   \t2, \t2, \t6                   /* w40 = w5 ^ w39 */
    eor.w   \t6, \t6, \t5, lsr #16          /* w43 = w39 ^ (w37 lsr 16) */
    ldr.w   \t1, [\base, #\key + 0]         /* load k0 */
    eor.w   \x0, \x0, \t2, ror #16          /* w41 = w9 ^ (w40 ror 16) */
    ldr.w   \t3, [\base, #\key + 12]        /* load k3 */
    eor.w   \t0, \t0, \t6, ror #16          /* w44 = w23 ^ (w43 ror 16) */
    ldr.w   \t6, [\base, #\key + 4]         /* load k1 */
    eor.w   \x3, \x3, \t0                   /* w48 = w36 ^ w44 */
    eor.w   \x1, \x1, \t0                   /* w45 = w18 ^ w44 */
    ldr.w   \t0, [\base, #\key + 8]         /* load k2 */
    eor.w   \x2, \x2, \t2, ror #16          /* w47 = w27 ^ (w40 ror 16) */
    eor.w   \x0, \x0, \t4                   /* w42 = w41 ^ w14 */
    eor.w   \x3, \x3, \t3                   /* w52 = w48 ^ k3 */
    eor.w   \x1, \x1, \t5                   /* w46 = w45 ^ w37 */
    eor.w   \x0, \x0, \t1                   /* w49 = w42 ^ k0 */
    eor.w   \x2, \x2, \t0                   /* w51 = w47 ^ k2 */
    eor.w   \x1, \x1, \t6                   /* w50 = w46 ^ k1 */
.endm
