/* MASKED_LAST_KEY: state = state ^ key, with its first share in x.
 * Generated from masked_last_key_order2.slp by `allaes schedule masked_last_key.toml`. Do not edit.
 * 123 instructions: 27 gates, 0 copies, 78 loads, 18 stores; 127 cycles.
 * in:  [sp, #\mask + 0] [sp, #\mask + 32] [sp, #\mask + 64] [sp, #\mask + 4] [sp, #\mask + 36] [sp, #\mask + 68] [sp,
 * #\mask + 8] [sp, #\mask + 40] [sp, #\mask + 72] [sp, #\mask + 12] [sp, #\mask + 44] [sp, #\mask + 76] [sp, #\mask +
 * 16] [sp, #\mask + 48] [sp, #\mask + 80] [sp, #\mask + 20] [sp, #\mask + 52] [sp, #\mask + 84] [sp, #\mask + 24] [sp,
 * #\mask + 56] [sp, #\mask + 88] [sp, #\mask + 28] [sp, #\mask + 60] [sp, #\mask + 92] [\base, #\key + 0] [\base,
 * #\key_mask + 0] [\base, #\key_mask + 32] [\base, #\key + 4] [\base, #\key_mask + 4] [\base, #\key_mask + 36] [\base,
 * #\key + 8] [\base, #\key_mask + 8] [\base, #\key_mask + 40] [\base, #\key + 12] [\base, #\key_mask + 12] [\base,
 * #\key_mask + 44] [\base, #\key + 16] [\base, #\key_mask + 16] [\base, #\key_mask + 48] [\base, #\key + 20] [\base,
 * #\key_mask + 20] [\base, #\key_mask + 52] [\base, #\key + 24] [\base, #\key_mask + 24] [\base, #\key_mask + 56]
 * [\base, #\key + 28] [\base, #\key_mask + 28] [\base, #\key_mask + 60]
 * out: [sp, #\mask + 64] [sp, #\mask + 68] [sp, #\mask + 72] [sp, #\mask + 76] [sp, #\mask + 80] [sp, #\mask + 84]
 * [sp, #\mask + 88] [sp, #\mask + 92] [sp, #\mask + 32] [sp, #\mask + 36] [sp, #\mask + 40] [sp, #\mask + 44] [sp,
 * #\mask + 48] [sp, #\mask + 52] [sp, #\mask + 56] [sp, #\mask + 60] x0 x1 x2 x3 x4 x5 x6 x7
 * Destroys its other registers, and MASKED_LAST_KEY_SPILL bytes of stack from sp + spill. */
.equ MASKED_LAST_KEY_SPILL, 0
.macro MASKED_LAST_KEY x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, mask, base, key, key_mask, blank, spill=0
    ldr.w   \x6, [sp, #\blank]              /* filler */
    ldr.w   \x6, [\base, #\key_mask + 48]   /* load k4_2 */
    ldr.w   \x7, [sp, #\blank]              /* filler */
    ldr.w   \x7, [\base, #\key_mask + 36]   /* load k1_2 */
    ldr.w   \t1, [sp, #\blank]              /* filler */
    ldr.w   \t1, [\base, #\key_mask + 60]   /* load k7_2 */
    ldr.w   \x1, [sp, #\blank]              /* filler */
    ldr.w   \x1, [sp, #\mask + 68]          /* load x1_2 */
    ldr.w   \x3, [sp, #\blank]              /* filler */
    ldr.w   \x3, [sp, #\mask + 64]          /* load x0_2 */
    ldr.w   \x0, [sp, #\blank]              /* filler */
    ldr.w   \x0, [\base, #\key_mask + 56]   /* load k6_2 */
    ldr.w   \t2, [sp, #\blank]              /* filler */
    ldr.w   \t2, [sp, #\mask + 76]          /* load x3_2 */
    ldr.w   \x5, [sp, #\blank]              /* filler */
    ldr.w   \x5, [sp, #\mask + 84]          /* load x5_2 */
    eor.w   \x2, \base, \base, ror #1       /* filler */
    eor.w   \x1, \x7, \x1                   /* v1 = k1_2 ^ x1_2 */
    ldr.w   \x4, [sp, #\blank]              /* filler */
    ldr.w   \x4, [sp, #\mask + 88]          /* load x6_2 */
    ldr.w   \x2, [\base, #\key_mask + 52]   /* load k5_2 */
    ldr.w   \x7, [sp, #\mask + 72]          /* load x2_2 */
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [\base, #\key_mask + 32]   /* load k0_2 */
    str.w   sp, [sp, #\mask + 68]           /* filler */
    str.w   \x1, [sp, #\mask + 68]          /* store v1 */
    eor.w   \x1, \x4, \x0                   /* v6 = x6_2 ^ k6_2 */
    ldr.w   \x0, [\base, #\key_mask + 40]   /* load k2_2 */
    str.w   \x1, [sp, #\mask + 88]          /* store v6 */
    eor.w   \x4, \x7, \x0                   /* v2 = x2_2 ^ k2_2 */
    ldr.w   \x1, [sp, #\mask + 92]          /* load x7_2 */
    str.w   \x4, [sp, #\mask + 72]          /* store v2 */
    eor.w   \x0, \t1, \x1                   /* v7 = k7_2 ^ x7_2 */
    ldr.w   \x1, [\base, #\key_mask + 44]   /* load k3_2 */
    str.w   \x0, [sp, #\mask + 92]          /* store v7 */
    eor.w   \t2, \t2, \x1                   /* v3 = x3_2 ^ k3_2 */
    str.w   \t2, [sp, #\mask + 76]          /* store v3 */
    eor.w   \x3, \x3, \t0                   /* v0 = x0_2 ^ k0_2 */
    eor.w   \t0, \x2, \x5                   /* v5 = k5_2 ^ x5_2 */
    ldr.w   \x7, [sp, #\mask + 80]          /* load x4_2 */
    str.w   \t0, [sp, #\mask + 84]          /* store v5 */
    eor.w   \x6, \x6, \x7                   /* v4 = k4_2 ^ x4_2 */
    str.w   \x6, [sp, #\mask + 80]          /* store v4 */
    str.w   \x3, [sp, #\mask + 64]          /* store v0 */
    ldr.w   \t1, [sp, #\blank]              /* filler */
    ldr.w   \t1, [sp, #\mask + 40]          /* load x2_1 */
    ldr.w   \x5, [sp, #\blank]              /* filler */
    ldr.w   \x5, [\base, #\key_mask + 0]    /* load k0_1 */
    ldr.w   \x1, [sp, #\blank]              /* filler */
    ldr.w   \x1, [\base, #\key_mask + 8]    /* load k2_1 */
    ldr.w   \t2, [sp, #\blank]              /* filler */
    ldr.w   \t2, [sp, #\mask + 48]          /* load x4_1 */
    ldr.w   \x0, [sp, #\blank]              /* filler */
    ldr.w   \x0, [\base, #\key_mask + 28]   /* load k7_1 */
    ldr.w   \x6, [sp, #\blank]              /* filler */
    ldr.w   \x6, [\base, #\key_mask + 20]   /* load k5_1 */
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [sp, #\mask + 36]          /* load x1_1 */
    ldr.w   \x3, [sp, #\blank]              /* filler */
    ldr.w   \x3, [sp, #\mask + 60]          /* load x7_1 */
    ldr.w   \x4, [sp, #\blank]              /* filler */
    ldr.w   \x4, [\base, #\key_mask + 16]   /* load k4_1 */
    ldr.w   \x7, [sp, #\blank]              /* filler */
    ldr.w   \x7, [\base, #\key_mask + 4]    /* load k1_1 */
    eor.w   \x2, \base, \base, ror #1       /* filler */
    eor.w   \t0, \t0, \x7                   /* v9 = x1_1 ^ k1_1 */
    eor.w   \t1, \t1, \x1                   /* v10 = x2_1 ^ k2_1 */
    ldr.w   \x7, [sp, #\mask + 32]          /* load x0_1 */
    ldr.w   \x1, [sp, #\mask + 44]          /* load x3_1 */
    str.w   sp, [sp, #\mask + 36]           /* filler */
    str.w   \t0, [sp, #\mask + 36]          /* store v9 */
    eor.w   \x5, \x5, \x7                   /* v8 = k0_1 ^ x0_1 */
    ldr.w   \x7, [sp, #\mask + 52]          /* load x5_1 */
    ldr.w   \t0, [sp, #\mask + 56]          /* load x6_1 */
    str.w   \t1, [sp, #\mask + 40]          /* store v10 */
    eor.w   \x0, \x0, \x3                   /* v15 = k7_1 ^ x7_1 */
    ldr.w   \x3, [\base, #\key_mask + 24]   /* load k6_1 */
    ldr.w   \t1, [\base, #\key_mask + 12]   /* load k3_1 */
    str.w   \x0, [sp, #\mask + 60]          /* store v15 */
    eor.w   \x0, \x4, \t2                   /* v12 = k4_1 ^ x4_1 */
    str.w   \x5, [sp, #\mask + 32]          /* store v8 */
    eor.w   \t2, \t0, \x3                   /* v14 = x6_1 ^ k6_1 */
    eor.w   \x6, \x6, \x7                   /* v13 = k5_1 ^ x5_1 */
    str.w   \x6, [sp, #\mask + 52]          /* store v13 */
    str.w   \x0, [sp, #\mask + 48]          /* store v12 */
    eor.w   \x1, \t1, \x1                   /* v11 = k3_1 ^ x3_1 */
    str.w   \x1, [sp, #\mask + 44]          /* store v11 */
    str.w   \t2, [sp, #\mask + 56]          /* store v14 */
    ldr.w   \x6, [sp, #\blank]              /* filler */
    ldr.w   \x6, [\base, #\key + 24]        /* load k6_0 */
    ldr.w   \x4, [sp, #\blank]              /* filler */
    ldr.w   \x4, [sp, #\mask + 20]          /* load x5_0 */
    ldr.w   \x0, [sp, #\blank]              /* filler */
    ldr.w   \x0, [sp, #\mask + 8]           /* load x2_0 */
    ldr.w   \x7, [sp, #\blank]              /* filler */
    ldr.w   \x7, [\base, #\key + 16]        /* load k4_0 */
    ldr.w   \x3, [sp, #\blank]              /* filler */
    ldr.w   \x3, [sp, #\mask + 0]           /* load x0_0 */
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [\base, #\key + 4]         /* load k1_0 */
    ldr.w   \t1, [sp, #\blank]              /* filler */
    ldr.w   \t1, [sp, #\mask + 24]          /* load x6_0 */
    ldr.w   \x1, [sp, #\blank]              /* filler */
    ldr.w   \x1, [\base, #\key + 8]         /* load k2_0 */
    ldr.w   \t2, [sp, #\blank]              /* filler */
    ldr.w   \t2, [sp, #\mask + 4]           /* load x1_0 */
    ldr.w   \x2, [sp, #\mask + 16]          /* load x4_0 */
    ldr.w   \x5, [sp, #\blank]              /* filler */
    ldr.w   \x5, [\base, #\key + 20]        /* load k5_0 */
    orr.w   \base, \base, \base             /* filler */
    eor.w   \x5, \x4, \x5                   /* v21 = x5_0 ^ k5_0 */
    eor.w   \x4, \x7, \x2                   /* v20 = k4_0 ^ x4_0 */
    eor.w   \x2, \x0, \x1                   /* v18 = x2_0 ^ k2_0 */
    eor.w   \x1, \t2, \t0                   /* v17 = x1_0 ^ k1_0 */
    eor.w   \x6, \x6, \t1                   /* v22 = k6_0 ^ x6_0 */
    ldr.w   \t0, [sp, #\mask + 12]          /* load x3_0 */
    ldr.w   \t2, [sp, #\mask + 28]          /* load x7_0 */
    ldr.w   \x0, [\base, #\key + 0]         /* load k0_0 */
    ldr.w   \t1, [\base, #\key + 12]        /* load k3_0 */
    ldr.w   \x7, [\base, #\key + 28]        /* load k7_0 */
    eor.w   \x0, \x3, \x0                   /* v16 = x0_0 ^ k0_0 */
    eor.w   \x7, \x7, \t2                   /* v23 = k7_0 ^ x7_0 */
    eor.w   \x3, \t0, \t1                   /* v19 = x3_0 ^ k3_0 */
.endm
