/* TUNED_TWO_LANE_MIX4: MixColumns of round 4 of bitsliced_one.inc, and then the four words at base + key.
 * Generated from tuned_two_lane_mix4.slp by `allaes schedule tuned_two_lane_mix4.toml`. Do not edit.
 * 52 instructions: 48 gates, 0 copies, 4 loads, 0 stores; 27 cycles on the M7; 52 cycles on the M33.
 * in:  x0 x1 x2 x3 [\base, #\key + 0] [\base, #\key + 4] [\base, #\key + 8] [\base, #\key + 12]
 * out: x0 x1 x2 x3
 * Destroys its other registers, and TUNED_TWO_LANE_MIX4_SPILL bytes of stack from sp + spill. */
.equ TUNED_TWO_LANE_MIX4_SPILL, 0
.macro TUNED_TWO_LANE_MIX4 x0, x1, x2, x3, t0, t1, t2, t3, t4, t5, t6, base, key, spill=0
    ldr.w   \t0, [\base, #\key + 4]         /* load k1 */
    eor.w   \t1, \x3, \x3, ror #4           /* w25 = x3 ^ (x3 ror 4) */
    eor.w   \t2, \x0, \x0, ror #4           /* w1 = x0 ^ (x0 ror 4) */
    and.w   \t1, \t1, #0x88888888           /* w26 = w25 & 0x88888888 */
    and.w   \t2, \t2, #0x88888888           /* w2 = w1 & 0x88888888 */
    eor.w   \t1, \t1, \x3                   /* w27 = w26 ^ x3 */
    eor.w   \t2, \t2, \x0                   /* w3 = w2 ^ x0 */
    eor.w   \t3, \x1, \x1, ror #4           /* w9 = x1 ^ (x1 ror 4) */
    eor.w   \t1, \x3, \t1, ror #31          /* w28 = x3 ^ (w27 ror 31) */
    and.w   \t3, \t3, #0x88888888           /* w10 = w9 & 0x88888888 */
    eor.w   \t3, \t3, \x1                   /* w11 = w10 ^ x1 */
    eor.w   \t2, \x0, \t2, ror #31          /* w4 = x0 ^ (w3 ror 31) */
    eor.w   \t4, \t1, \t1, lsr #2           /* w29 = w28 ^ (w28 lsr 2) */
    eor.w   \t5, \x2, \x2, ror #4           /* w17 = x2 ^ (x2 ror 4) */
    and.w   \t4, \t4, #0x33333333           /* w30 = w29 & 0x33333333 */
    eor.w   \x3, \x3, \t4                   /* w31 = x3 ^ w30 */
    eor.w   \t6, \t2, \t2, lsr #2           /* w5 = w4 ^ (w4 lsr 2) */
    eor.w   \t3, \x1, \t3, ror #31          /* w12 = x1 ^ (w11 ror 31) */
    and.w   \t6, \t6, #0x33333333           /* w6 = w5 & 0x33333333 */
    eor.w   \x0, \x0, \t6                   /* w7 = x0 ^ w6 */
    eor.w   \x3, \x3, \t4, lsl #2           /* w32 = w31 ^ (w30 lsl 2) */
    eor.w   \t4, \t3, \t2                   /* w33 = w12 ^ w4 */
    eor.w   \x0, \x0, \t6, lsl #2           /* w8 = w7 ^ (w6 lsl 2) */
    eor.w   \t6, \t4, \t2, lsr #16          /* w34 = w33 ^ (w4 lsr 16) */
    and.w   \t5, \t5, #0x88888888           /* w18 = w17 & 0x88888888 */
    eor.w   \t5, \t5, \x2                   /* w19 = w18 ^ x2 */
    eor.w   \t6, \t6, \t1, ror #16          /* w35 = w34 ^ (w28 ror 16) */
    eor.w   \t1, \t3, \t3, lsr #2           /* w13 = w12 ^ (w12 lsr 2) */
    eor.w   \t2, \t2, \t6                   /* w36 = w4 ^ w35 */
    and.w   \t1, \t1, #0x33333333           /* w14 = w13 & 0x33333333 */
    eor.w   \t6, \t6, \t4, lsr #16          /* w39 = w35 ^ (w33 lsr 16) */
    eor.w   \t5, \x2, \t5, ror #31          /* w20 = x2 ^ (w19 ror 31) */
    eor.w   \x1, \x1, \t1                   /* w15 = x1 ^ w14 */
    eor.w   \t6, \t5, \t6, ror #16          /* w40 = w20 ^ (w39 ror 16) */
    eor.w   \x1, \x1, \t1, lsl #2           /* w16 = w15 ^ (w14 lsl 2) */
    eor.w   \x3, \x3, \t6                   /* w44 = w32 ^ w40 */
    eor.w   \x0, \x0, \t2, ror #16          /* w37 = w8 ^ (w36 ror 16) */
    ldr.w   \t1, [\base, #\key + 8]         /* load k2 */
    eor.w   \t5, \t5, \t5, lsr #2           /* w21 = w20 ^ (w20 lsr 2) */
    eor.w   \x1, \x1, \t6                   /* w41 = w16 ^ w40 */
    eor.w   \x1, \x1, \t4                   /* w42 = w41 ^ w33 */
    and.w   \t5, \t5, #0x33333333           /* w22 = w21 & 0x33333333 */
    ldr.w   \t4, [\base, #\key + 12]        /* load k3 */
    eor.w   \x2, \x2, \t5                   /* w23 = x2 ^ w22 */
    eor.w   \x2, \x2, \t5, lsl #2           /* w24 = w23 ^ (w22 lsl 2) */
    ldr.w   \t5, [\base, #\key + 0]         /* load k0 */
    eor.w   \x0, \x0, \t3                   /* w38 = w37 ^ w12 */
    eor.w   \x2, \x2, \t2, ror #16          /* w43 = w24 ^ (w36 ror 16) */
    eor.w   \x3, \x3, \t4                   /* w48 = w44 ^ k3 */
    eor.w   \x1, \x1, \t0                   /* w46 = w42 ^ k1 */
    eor.w   \x0, \x0, \t5                   /* w45 = w38 ^ k0 */
    eor.w   \x2, \x2, \t1                   /* w47 = w43 ^ k2 */
.endm
