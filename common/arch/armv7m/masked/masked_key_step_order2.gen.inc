/* MASKED_KEY_STEP: one plane of the next round key, plus the public x0, from the key and its S-box.
 * Generated from masked_key_step_order2.slp by `allaes schedule masked_key_step.toml`. Do not edit.
 * 52 instructions: 35 gates, 0 copies, 11 loads, 6 stores; 55 cycles.
 * in:  [\key, #0] [\key, #32] [\key, #64] [\substituted, #0] [\substituted, #32] [\substituted, #64] x0
 * out: [\next, #0] [\next, #32] [\next, #64]
 * Destroys its other registers, and MASKED_KEY_STEP_SPILL bytes of stack from sp + spill. */
.equ MASKED_KEY_STEP_SPILL, 0
.macro MASKED_KEY_STEP x0, t0, t1, t2, t3, next, key, substituted, blank, spill=0
    ldr.w   \t3, [sp, #\blank]              /* filler */
    ldr.w   \t3, [\key, #0]                 /* load key_0 */
    ldr.w   \t2, [sp, #\blank]              /* filler */
    ldr.w   \t2, [\substituted, #0]         /* load substituted_0 */
    eor.w   \t0, \key, \key, ror #1         /* filler */
    and.w   \t2, \t2, #0x44444444           /* v0 = substituted_0 & 0x44444444 */
    eor.w   \t0, \t3, \t2, ror #7           /* v1 = key_0 ^ (v0 ror 7) */
    and.w   \t3, \t0, #0x33333333           /* v4 = v1 & 0x33333333 */
    and.w   \t2, \t0, #0x88888888           /* v2 = v1 & 0x88888888 */
    eor.w   \t2, \t0, \t2, ror #3           /* v3 = v1 ^ (v2 ror 3) */
    eor.w   \t3, \t2, \t3, ror #31          /* v5 = v3 ^ (v4 ror 31) */
    and.w   \t2, \t3, #0x88888888           /* v6 = v5 & 0x88888888 */
    and.w   \t0, \t3, #0x11111111           /* v8 = v5 & 0x11111111 */
    eor.w   \t2, \t3, \t2, ror #2           /* v7 = v5 ^ (v6 ror 2) */
    eor.w   \t0, \t2, \t0, ror #30          /* v9 = v7 ^ (v8 ror 30) */
    eor.w   \t2, \x0, \t0                   /* v30 = constant ^ v9 */
    str.w   sp, [\next, #0]                 /* filler */
    str.w   \t2, [\next, #0]                /* store v30 */
    ldr.w   \t3, [sp, #\blank]              /* filler */
    ldr.w   \t3, [\key, #32]                /* load key_1 */
    ldr.w   \x0, [\substituted, #32]        /* load substituted_1 */
    eor.w   \t0, \key, \key, ror #1         /* filler */
    and.w   \x0, \x0, #0x44444444           /* v10 = substituted_1 & 0x44444444 */
    eor.w   \x0, \t3, \x0, ror #7           /* v11 = key_1 ^ (v10 ror 7) */
    and.w   \t3, \x0, #0x88888888           /* v12 = v11 & 0x88888888 */
    eor.w   \t3, \x0, \t3, ror #3           /* v13 = v11 ^ (v12 ror 3) */
    and.w   \x0, \x0, #0x33333333           /* v14 = v11 & 0x33333333 */
    eor.w   \t3, \t3, \x0, ror #31          /* v15 = v13 ^ (v14 ror 31) */
    and.w   \x0, \t3, #0x88888888           /* v16 = v15 & 0x88888888 */
    eor.w   \x0, \t3, \x0, ror #2           /* v17 = v15 ^ (v16 ror 2) */
    and.w   \t3, \t3, #0x11111111           /* v18 = v15 & 0x11111111 */
    eor.w   \t3, \x0, \t3, ror #30          /* v19 = v17 ^ (v18 ror 30) */
    str.w   sp, [\next, #32]                /* filler */
    str.w   \t3, [\next, #32]               /* store v19 */
    ldr.w   \t2, [sp, #\blank]              /* filler */
    ldr.w   \t2, [\key, #64]                /* load key_2 */
    ldr.w   \x0, [sp, #\blank]              /* filler */
    ldr.w   \x0, [\substituted, #64]        /* load substituted_2 */
    eor.w   \t0, \t0, \t0, ror #1           /* filler */
    and.w   \x0, \x0, #0x44444444           /* v20 = substituted_2 & 0x44444444 */
    eor.w   \t1, \t0, \t0, ror #1           /* filler */
    eor.w   \t1, \t2, \x0, ror #7           /* v21 = key_2 ^ (v20 ror 7) */
    and.w   \x0, \t1, #0x33333333           /* v24 = v21 & 0x33333333 */
    and.w   \t2, \t1, #0x88888888           /* v22 = v21 & 0x88888888 */
    eor.w   \t1, \t1, \t2, ror #3           /* v23 = v21 ^ (v22 ror 3) */
    eor.w   \t1, \t1, \x0, ror #31          /* v25 = v23 ^ (v24 ror 31) */
    and.w   \t2, \t1, #0x88888888           /* v26 = v25 & 0x88888888 */
    and.w   \x0, \t1, #0x11111111           /* v28 = v25 & 0x11111111 */
    eor.w   \t1, \t1, \t2, ror #2           /* v27 = v25 ^ (v26 ror 2) */
    eor.w   \x0, \t1, \x0, ror #30          /* v29 = v27 ^ (v28 ror 30) */
    str.w   sp, [\next, #64]                /* filler */
    str.w   \x0, [\next, #64]               /* store v29 */
.endm
