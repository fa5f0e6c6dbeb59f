/* MASKED_LAST_KEY: state = state ^ key, with its first share in x.
 * Generated from masked_last_key.slp by `allaes schedule masked_last_key.toml`. Do not edit.
 * 36 instructions: 17 gates, 0 copies, 19 loads, 0 stores; 42 cycles.
 * in:  x0 x1 x2 x3 x4 x5 x6 x7 [\base, #\key + 0] [\base, #\key_mask + 0] [\base, #\key + 4] [\base, #\key_mask + 4]
 * [\base, #\key + 8] [\base, #\key_mask + 8] [\base, #\key + 12] [\base, #\key_mask + 12] [\base, #\key + 16] [\base,
 * #\key_mask + 16] [\base, #\key + 20] [\base, #\key_mask + 20] [\base, #\key + 24] [\base, #\key_mask + 24] [\base,
 * #\key + 28] [\base, #\key_mask + 28]
 * out: x0 x1 x2 x3 x4 x5 x6 x7
 * Destroys its other registers, and MASKED_LAST_KEY_SPILL bytes of stack from sp + spill. */
.equ MASKED_LAST_KEY_SPILL, 0
.macro MASKED_LAST_KEY x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, mask, base, key, key_mask, blank, spill=0
    ldr.w   \t1, [sp, #\blank]              /* filler */
    ldr.w   \t1, [\base, #\key + 8]         /* load k2_0 */
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [\base, #\key + 20]        /* load k5_0 */
    ldr.w   \t2, [sp, #\blank]              /* filler */
    ldr.w   \t2, [\base, #\key + 24]        /* load k6_0 */
    orr.w   \base, \base, \base             /* filler */
    eor.w   \x2, \t1, \x2                   /* v4 = k2_0 ^ x2_0 */
    eor.w   \x5, \t0, \x5                   /* v10 = k5_0 ^ x5_0 */
    eor.w   \t0, \t2, \x6                   /* v12 = k6_0 ^ x6_0 */
    ldr.w   \t2, [\base, #\key + 0]         /* load k0_0 */
    ldr.w   \t1, [\base, #\key_mask + 24]   /* load k6_1 */
    ldr.w   \x6, [\base, #\key + 16]        /* load k4_0 */
    eor.w   \x4, \x4, \x6                   /* v8 = x4_0 ^ k4_0 */
    eor.w   \x6, \t1, \t0                   /* v13 = k6_1 ^ v12 */
    eor.w   \x0, \t2, \x0                   /* v0 = k0_0 ^ x0_0 */
    ldr.w   \t0, [\base, #\key_mask + 8]    /* load k2_1 */
    ldr.w   \t2, [\base, #\key + 28]        /* load k7_0 */
    ldr.w   \t1, [\base, #\key + 4]         /* load k1_0 */
    eor.w   \x1, \t1, \x1                   /* v2 = k1_0 ^ x1_0 */
    eor.w   \x2, \x2, \t0                   /* v5 = v4 ^ k2_1 */
    eor.w   \x7, \t2, \x7                   /* v14 = k7_0 ^ x7_0 */
    ldr.w   \t1, [\base, #\key_mask + 0]    /* load k0_1 */
    ldr.w   \t2, [\base, #\key + 12]        /* load k3_0 */
    ldr.w   \t0, [\base, #\key_mask + 28]   /* load k7_1 */
    eor.w   \x7, \x7, \t0                   /* v15 = v14 ^ k7_1 */
    eor.w   \t0, \t2, \x3                   /* v6 = k3_0 ^ x3_0 */
    eor.w   \x0, \t1, \x0                   /* v1 = k0_1 ^ v0 */
    ldr.w   \t2, [\base, #\key_mask + 16]   /* load k4_1 */
    ldr.w   \t1, [\base, #\key_mask + 20]   /* load k5_1 */
    ldr.w   \x3, [\base, #\key_mask + 4]    /* load k1_1 */
    eor.w   \x1, \x1, \x3                   /* v3 = v2 ^ k1_1 */
    ldr.w   \x3, [\base, #\key_mask + 12]   /* load k3_1 */
    eor.w   \x4, \x4, \t2                   /* v9 = v8 ^ k4_1 */
    eor.w   \x5, \x5, \t1                   /* v11 = v10 ^ k5_1 */
    eor.w   \x3, \x3, \t0                   /* v7 = k3_1 ^ v6 */
.endm
