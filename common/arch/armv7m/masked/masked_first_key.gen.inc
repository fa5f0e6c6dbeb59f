/* MASKED_FIRST_KEY: state = x ^ key, where x is public.
 * Generated from masked_first_key.slp by `allaes schedule masked_first_key.toml`. Do not edit.
 * 45 instructions: 17 gates, 0 copies, 19 loads, 9 stores; 47 cycles.
 * in:  [\base, #\key + 0] [\base, #\key_mask + 0] [\base, #\key + 4] [\base, #\key_mask + 4] [\base, #\key + 8]
 * [\base, #\key_mask + 8] [\base, #\key + 12] [\base, #\key_mask + 12] [\base, #\key + 16] [\base, #\key_mask + 16]
 * [\base, #\key + 20] [\base, #\key_mask + 20] [\base, #\key + 24] [\base, #\key_mask + 24] [\base, #\key + 28]
 * [\base, #\key_mask + 28] x0 x1 x2 x3 x4 x5 x6 x7
 * out: x0 [sp, #\mask + 0] x1 [sp, #\mask + 4] x2 [sp, #\mask + 8] x3 [sp, #\mask + 12] x4 [sp, #\mask + 16] x5 [sp,
 * #\mask + 20] x6 [sp, #\mask + 24] x7 [sp, #\mask + 28]
 * Destroys its other registers, and MASKED_FIRST_KEY_SPILL bytes of stack from sp + spill. */
.equ MASKED_FIRST_KEY_SPILL, 0
.macro MASKED_FIRST_KEY x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, mask, base, key, key_mask, blank, spill=0
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [\base, #\key + 4]         /* load k1_0 */
    ldr.w   \t2, [sp, #\blank]              /* filler */
    ldr.w   \t2, [\base, #\key_mask + 28]   /* load k7_1 */
    ldr.w   \t1, [sp, #\blank]              /* filler */
    ldr.w   \t1, [\base, #\key + 0]         /* load k0_0 */
    orr.w   \base, \base, \base             /* filler */
    eor.w   \x1, \x1, \t0                   /* v2 = x1 ^ k1_0 */
    eor.w   \x0, \x0, \t1                   /* v0 = x0 ^ k0_0 */
    orr.w   \t1, \t2, \t2                   /* v15 = k7_1 | k7_1 */
    str.w   sp, [sp, #\mask + 28]           /* filler */
    str.w   \t1, [sp, #\mask + 28]          /* store v15 */
    ldr.w   \t2, [\base, #\key + 12]        /* load k3_0 */
    ldr.w   \t1, [\base, #\key_mask + 0]    /* load k0_1 */
    ldr.w   \t0, [\base, #\key + 28]        /* load k7_0 */
    orr.w   \t1, \t1, \t1                   /* v1 = k0_1 | k0_1 */
    eor.w   \x7, \t0, \x7                   /* v14 = k7_0 ^ x7 */
    eor.w   \x3, \t2, \x3                   /* v6 = k3_0 ^ x3 */
    ldr.w   \t2, [\base, #\key_mask + 8]    /* load k2_1 */
    ldr.w   \t0, [\base, #\key_mask + 16]   /* load k4_1 */
    str.w   \t1, [sp, #\mask + 0]           /* store v1 */
    orr.w   \t2, \t2, \t2                   /* v5 = k2_1 | k2_1 */
    ldr.w   \t1, [\base, #\key_mask + 24]   /* load k6_1 */
    str.w   \t2, [sp, #\mask + 8]           /* store v5 */
    orr.w   \t0, \t0, \t0                   /* v9 = k4_1 | k4_1 */
    orr.w   \t1, \t1, \t1                   /* v13 = k6_1 | k6_1 */
    str.w   \t1, [sp, #\mask + 24]          /* store v13 */
    ldr.w   \t2, [\base, #\key_mask + 20]   /* load k5_1 */
    ldr.w   \t1, [\base, #\key_mask + 12]   /* load k3_1 */
    str.w   \t0, [sp, #\mask + 16]          /* store v9 */
    orr.w   \t2, \t2, \t2                   /* v11 = k5_1 | k5_1 */
    orr.w   \t1, \t1, \t1                   /* v7 = k3_1 | k3_1 */
    ldr.w   \t0, [\base, #\key + 8]         /* load k2_0 */
    str.w   \t2, [sp, #\mask + 20]          /* store v11 */
    eor.w   \x2, \x2, \t0                   /* v4 = x2 ^ k2_0 */
    ldr.w   \t0, [\base, #\key + 16]        /* load k4_0 */
    ldr.w   \t2, [\base, #\key_mask + 4]    /* load k1_1 */
    str.w   \t1, [sp, #\mask + 12]          /* store v7 */
    eor.w   \x4, \x4, \t0                   /* v8 = x4 ^ k4_0 */
    orr.w   \t1, \t2, \t2                   /* v3 = k1_1 | k1_1 */
    ldr.w   \t0, [\base, #\key + 20]        /* load k5_0 */
    ldr.w   \t2, [\base, #\key + 24]        /* load k6_0 */
    str.w   \t1, [sp, #\mask + 4]           /* store v3 */
    eor.w   \x5, \t0, \x5                   /* v10 = k5_0 ^ x5 */
    eor.w   \x6, \x6, \t2                   /* v12 = x6 ^ k6_0 */
.endm
