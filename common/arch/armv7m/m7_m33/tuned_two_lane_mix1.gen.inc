/* TUNED_TWO_LANE_MIX1: MixColumns of round 1 of bitsliced_one.inc, and then the four words at base + key.
 * Generated from tuned_two_lane_mix1.slp by `allaes schedule tuned_two_lane_mix1.toml`. Do not edit.
 * 44 instructions: 36 gates, 4 copies, 4 loads, 0 stores; 24.5 cycles on the M7; 44 cycles on the M33.
 * in:  x0 x1 x2 x3 [\base, #\key + 0] [\base, #\key + 4] [\base, #\key + 8] [\base, #\key + 12]
 * out: x0 x1 x2 x3
 * Destroys its other registers, and TUNED_TWO_LANE_MIX1_SPILL bytes of stack from sp + spill. */
.equ TUNED_TWO_LANE_MIX1_SPILL, 0
.macro TUNED_TWO_LANE_MIX1 x0, x1, x2, x3, t0, t1, t2, t3, t4, t5, t6, base, key, spill=0
    eor.w   \t1, \x3, \x3, ror #16          /* w19 = x3 ^ (x3 ror 16) */
    eor.w   \t0, \x0, \x0, ror #16          /* w1 = x0 ^ (x0 ror 16) */
    and.w   \t4, \t1, #0x000f000f           /* w20 = w19 & 0x000f000f */
    eor.w   \t6, \t4, \x3                   /* w21 = w20 ^ x3 */
    eor.w   \t3, \x1, \x1, ror #16          /* w7 = x1 ^ (x1 ror 16) */
    eor.w   \t1, \x2, \x2, ror #16          /* w13 = x2 ^ (x2 ror 16) */
    and.w   \t0, \t0, #0x000f000f           /* w2 = w1 & 0x000f000f */
    eor.w   \t0, \t0, \x0                   /* w3 = w2 ^ x0 */
    and.w   \t5, \t3, #0x000f000f           /* w8 = w7 & 0x000f000f */
    eor.w   \t2, \x3, \t6, ror #4           /* w22 = x3 ^ (w21 ror 4) */
    eor.w   \x3, \t5, \x1                   /* w9 = w8 ^ x1 */
    and.w   \t3, \t1, #0x000f000f           /* w14 = w13 & 0x000f000f */
    eor.w   \t5, \x0, \t0, ror #4           /* w4 = x0 ^ (w3 ror 4) */
    eor.w   \x0, \x1, \x3, ror #4           /* w10 = x1 ^ (w9 ror 4) */
    rev16.w \t4, \t5                        /* w5 = rev16(w4) */
    eor.w   \x1, \x0, \t5                   /* w25 = w10 ^ w4 */
    eor.w   \t1, \x1, \t5, lsr #16          /* w26 = w25 ^ (w4 lsr 16) */
    eor.w   \t3, \t3, \x2                   /* w15 = w14 ^ x2 */
    eor.w   \t1, \t1, \t2, ror #16          /* w27 = w26 ^ (w22 ror 16) */
    eor.w   \t4, \t4, \t0, ror #4           /* w6 = w5 ^ (w3 ror 4) */
    eor.w   \t0, \t5, \t1                   /* w28 = w4 ^ w27 */
    rev16.w \t5, \x0                        /* w11 = rev16(w10) */
    eor.w   \x3, \t5, \x3, ror #4           /* w12 = w11 ^ (w9 ror 4) */
    eor.w   \t5, \t4, \t0, ror #16          /* w29 = w6 ^ (w28 ror 16) */
    ldr.w   \t4, [\base, #\key + 0]         /* load k0 */
    eor.w   \t1, \t1, \x1, lsr #16          /* w31 = w27 ^ (w25 lsr 16) */
    eor.w   \t5, \t5, \x0                   /* w30 = w29 ^ w10 */
    eor.w   \x0, \t5, \t4                   /* w37 = w30 ^ k0 */
    eor.w   \x2, \x2, \t3, ror #4           /* w16 = x2 ^ (w15 ror 4) */
    ldr.w   \t5, [\base, #\key + 12]        /* load k3 */
    eor.w   \t1, \x2, \t1, ror #16          /* w32 = w16 ^ (w31 ror 16) */
    rev16.w \x2, \x2                        /* w17 = rev16(w16) */
    eor.w   \x3, \x3, \t1                   /* w33 = w12 ^ w32 */
    eor.w   \t4, \x2, \t3, ror #4           /* w18 = w17 ^ (w15 ror 4) */
    ldr.w   \x2, [\base, #\key + 8]         /* load k2 */
    rev16.w \t2, \t2                        /* w23 = rev16(w22) */
    ldr.w   \t3, [\base, #\key + 4]         /* load k1 */
    eor.w   \t0, \t4, \t0, ror #16          /* w35 = w18 ^ (w28 ror 16) */
    eor.w   \x1, \x3, \x1                   /* w34 = w33 ^ w25 */
    eor.w   \x2, \t0, \x2                   /* w39 = w35 ^ k2 */
    eor.w   \t2, \t2, \t6, ror #4           /* w24 = w23 ^ (w21 ror 4) */
    eor.w   \x1, \x1, \t3                   /* w38 = w34 ^ k1 */
    eor.w   \t2, \t2, \t1                   /* w36 = w24 ^ w32 */
    eor.w   \x3, \t2, \t5                   /* w40 = w36 ^ k3 */
.endm
