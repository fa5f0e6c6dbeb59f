/* MASKED_FIRST_KEY: state = x ^ key, where x is public.
 * Generated from masked_first_key_order2.slp by `allaes schedule masked_first_key.toml`. Do not edit.
 * 89 instructions: 27 gates, 0 copies, 35 loads, 27 stores; 92 cycles.
 * in:  [\base, #\key + 0] [\base, #\key_mask + 0] [\base, #\key_mask + 32] [\base, #\key + 4] [\base, #\key_mask + 4]
 * [\base, #\key_mask + 36] [\base, #\key + 8] [\base, #\key_mask + 8] [\base, #\key_mask + 40] [\base, #\key + 12]
 * [\base, #\key_mask + 12] [\base, #\key_mask + 44] [\base, #\key + 16] [\base, #\key_mask + 16] [\base, #\key_mask +
 * 48] [\base, #\key + 20] [\base, #\key_mask + 20] [\base, #\key_mask + 52] [\base, #\key + 24] [\base, #\key_mask +
 * 24] [\base, #\key_mask + 56] [\base, #\key + 28] [\base, #\key_mask + 28] [\base, #\key_mask + 60] x0 x1 x2 x3 x4 x5
 * x6 x7
 * out: [sp, #\mask + 0] [sp, #\mask + 4] [sp, #\mask + 8] [sp, #\mask + 12] [sp, #\mask + 16] [sp, #\mask + 20] [sp,
 * #\mask + 24] [sp, #\mask + 28] [sp, #\mask + 32] [sp, #\mask + 36] [sp, #\mask + 40] [sp, #\mask + 44] [sp, #\mask +
 * 48] [sp, #\mask + 52] [sp, #\mask + 56] [sp, #\mask + 60] [sp, #\mask + 64] [sp, #\mask + 68] [sp, #\mask + 72] [sp,
 * #\mask + 76] [sp, #\mask + 80] [sp, #\mask + 84] [sp, #\mask + 88] [sp, #\mask + 92]
 * Destroys its other registers, and MASKED_FIRST_KEY_SPILL bytes of stack from sp + spill. */
.equ MASKED_FIRST_KEY_SPILL, 0
.macro MASKED_FIRST_KEY x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, mask, base, key, key_mask, blank, spill=0
    ldr.w   \t2, [sp, #\blank]              /* filler */
    ldr.w   \t2, [\base, #\key + 16]        /* load k4_0 */
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [\base, #\key + 8]         /* load k2_0 */
    ldr.w   \t1, [sp, #\blank]              /* filler */
    ldr.w   \t1, [\base, #\key + 0]         /* load k0_0 */
    orr.w   \base, \base, \base             /* filler */
    eor.w   \t1, \t1, \x0                   /* v0 = k0_0 ^ x0 */
    ldr.w   \x0, [\base, #\key + 24]        /* load k6_0 */
    str.w   sp, [sp, #\mask + 0]            /* filler */
    str.w   \t1, [sp, #\mask + 0]           /* store v0 */
    eor.w   \t2, \x4, \t2                   /* v4 = x4 ^ k4_0 */
    eor.w   \t1, \x6, \x0                   /* v6 = x6 ^ k6_0 */
    str.w   \t1, [sp, #\mask + 24]          /* store v6 */
    ldr.w   \x0, [\base, #\key + 20]        /* load k5_0 */
    ldr.w   \x6, [\base, #\key + 28]        /* load k7_0 */
    ldr.w   \x4, [\base, #\key + 12]        /* load k3_0 */
    ldr.w   \t1, [\base, #\key + 4]         /* load k1_0 */
    str.w   \t2, [sp, #\mask + 16]          /* store v4 */
    eor.w   \x6, \x7, \x6                   /* v7 = x7 ^ k7_0 */
    eor.w   \t1, \t1, \x1                   /* v1 = k1_0 ^ x1 */
    str.w   \t1, [sp, #\mask + 4]           /* store v1 */
    str.w   \x6, [sp, #\mask + 28]          /* store v7 */
    eor.w   \t2, \x4, \x3                   /* v3 = k3_0 ^ x3 */
    str.w   \t2, [sp, #\mask + 12]          /* store v3 */
    eor.w   \t0, \x2, \t0                   /* v2 = x2 ^ k2_0 */
    eor.w   \t2, \x0, \x5                   /* v5 = k5_0 ^ x5 */
    str.w   \t2, [sp, #\mask + 20]          /* store v5 */
    str.w   \t0, [sp, #\mask + 8]           /* store v2 */
    ldr.w   \x6, [sp, #\blank]              /* filler */
    ldr.w   \x6, [\base, #\key_mask + 24]   /* load k6_1 */
    ldr.w   \x0, [sp, #\blank]              /* filler */
    ldr.w   \x0, [\base, #\key_mask + 8]    /* load k2_1 */
    ldr.w   \x1, [\base, #\key_mask + 4]    /* load k1_1 */
    ldr.w   \x7, [\base, #\key_mask + 0]    /* load k0_1 */
    ldr.w   \x4, [sp, #\blank]              /* filler */
    ldr.w   \x4, [\base, #\key_mask + 28]   /* load k7_1 */
    eor.w   \x2, \base, \base, ror #1       /* filler */
    orr.w   \x4, \x4, \x4                   /* v15 = k7_1 | k7_1 */
    ldr.w   \x3, [\base, #\key_mask + 12]   /* load k3_1 */
    ldr.w   \x2, [\base, #\key_mask + 16]   /* load k4_1 */
    str.w   sp, [sp, #\mask + 60]           /* filler */
    str.w   \x4, [sp, #\mask + 60]          /* store v15 */
    orr.w   \x3, \x3, \x3                   /* v11 = k3_1 | k3_1 */
    orr.w   \x4, \x2, \x2                   /* v12 = k4_1 | k4_1 */
    orr.w   \x6, \x6, \x6                   /* v14 = k6_1 | k6_1 */
    ldr.w   \x2, [\base, #\key_mask + 20]   /* load k5_1 */
    str.w   \x4, [sp, #\mask + 48]          /* store v12 */
    str.w   \x6, [sp, #\mask + 56]          /* store v14 */
    orr.w   \x4, \x2, \x2                   /* v13 = k5_1 | k5_1 */
    orr.w   \x0, \x0, \x0                   /* v10 = k2_1 | k2_1 */
    orr.w   \x2, \x7, \x7                   /* v8 = k0_1 | k0_1 */
    str.w   \x2, [sp, #\mask + 32]          /* store v8 */
    str.w   \x3, [sp, #\mask + 44]          /* store v11 */
    orr.w   \x2, \x1, \x1                   /* v9 = k1_1 | k1_1 */
    str.w   \x4, [sp, #\mask + 52]          /* store v13 */
    str.w   \x2, [sp, #\mask + 36]          /* store v9 */
    str.w   \x0, [sp, #\mask + 40]          /* store v10 */
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [\base, #\key_mask + 32]   /* load k0_2 */
    ldr.w   \x5, [\base, #\key_mask + 40]   /* load k2_2 */
    ldr.w   \x2, [sp, #\blank]              /* filler */
    ldr.w   \x2, [\base, #\key_mask + 36]   /* load k1_2 */
    ldr.w   \x0, [sp, #\blank]              /* filler */
    ldr.w   \x0, [\base, #\key_mask + 48]   /* load k4_2 */
    ldr.w   \x7, [sp, #\blank]              /* filler */
    ldr.w   \x7, [\base, #\key_mask + 44]   /* load k3_2 */
    ldr.w   \t2, [sp, #\blank]              /* filler */
    ldr.w   \t2, [\base, #\key_mask + 56]   /* load k6_2 */
    eor.w   \x1, \base, \base, ror #1       /* filler */
    orr.w   \t2, \t2, \t2                   /* v22 = k6_2 | k6_2 */
    orr.w   \x2, \x2, \x2                   /* v17 = k1_2 | k1_2 */
    str.w   sp, [sp, #\mask + 88]           /* filler */
    str.w   \t2, [sp, #\mask + 88]          /* store v22 */
    orr.w   \t2, \t0, \t0                   /* v16 = k0_2 | k0_2 */
    orr.w   \t0, \x7, \x7                   /* v19 = k3_2 | k3_2 */
    orr.w   \x7, \x0, \x0                   /* v20 = k4_2 | k4_2 */
    ldr.w   \x0, [\base, #\key_mask + 60]   /* load k7_2 */
    str.w   \x7, [sp, #\mask + 80]          /* store v20 */
    orr.w   \x0, \x0, \x0                   /* v23 = k7_2 | k7_2 */
    ldr.w   \x7, [\base, #\key_mask + 52]   /* load k5_2 */
    str.w   \t0, [sp, #\mask + 76]          /* store v19 */
    orr.w   \x7, \x7, \x7                   /* v21 = k5_2 | k5_2 */
    str.w   \x7, [sp, #\mask + 84]          /* store v21 */
    str.w   \t2, [sp, #\mask + 64]          /* store v16 */
    orr.w   \x5, \x5, \x5                   /* v18 = k2_2 | k2_2 */
    str.w   \x5, [sp, #\mask + 72]          /* store v18 */
    str.w   \x0, [sp, #\mask + 92]          /* store v23 */
    str.w   \x2, [sp, #\mask + 68]          /* store v17 */
.endm
