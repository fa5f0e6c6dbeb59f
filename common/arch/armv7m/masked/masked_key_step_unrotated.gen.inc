/* MASKED_KEY_STEP_UNROTATED: the key step without RotWord, for the odd round keys of AES-256.
 * Generated from masked_key_step_unrotated.slp by `allaes schedule masked_key_step_unrotated.toml`. Do not edit.
 * 34 instructions: 23 gates, 0 copies, 7 loads, 4 stores; 36 cycles.
 * in:  [\key, #0] [\key, #32] [\substituted, #0] [\substituted, #32] x0
 * out: [\next, #0] [\next, #32]
 * Destroys its other registers, and MASKED_KEY_STEP_UNROTATED_SPILL bytes of stack from sp + spill. */
.equ MASKED_KEY_STEP_UNROTATED_SPILL, 0
.macro MASKED_KEY_STEP_UNROTATED x0, t0, t1, t2, t3, next, key, substituted, blank, spill=0
    ldr.w   \t1, [sp, #\blank]              /* filler */
    ldr.w   \t1, [\key, #32]                /* load key_1 */
    ldr.w   \t3, [sp, #\blank]              /* filler */
    ldr.w   \t3, [\substituted, #32]        /* load substituted_1 */
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [\key, #0]                 /* load key_0 */
    eor.w   \t2, \key, \key, ror #1         /* filler */
    and.w   \t2, \t3, #0x44444444           /* v10 = substituted_1 & 0x44444444 */
    eor.w   \t1, \t1, \t2, ror #31          /* v11 = key_1 ^ (v10 ror 31) */
    and.w   \t2, \t1, #0x33333333           /* v14 = v11 & 0x33333333 */
    and.w   \t3, \t1, #0x88888888           /* v12 = v11 & 0x88888888 */
    eor.w   \t1, \t1, \t3, ror #3           /* v13 = v11 ^ (v12 ror 3) */
    eor.w   \t2, \t1, \t2, ror #31          /* v15 = v13 ^ (v14 ror 31) */
    and.w   \t1, \t2, #0x88888888           /* v16 = v15 & 0x88888888 */
    eor.w   \t1, \t2, \t1, ror #2           /* v17 = v15 ^ (v16 ror 2) */
    and.w   \t2, \t2, #0x11111111           /* v18 = v15 & 0x11111111 */
    eor.w   \t1, \t1, \t2, ror #30          /* v19 = v17 ^ (v18 ror 30) */
    str.w   sp, [\next, #32]                /* filler */
    str.w   \t1, [\next, #32]               /* store v19 */
    ldr.w   \t1, [\substituted, #0]         /* load substituted_0 */
    and.w   \t2, \t1, #0x44444444           /* v0 = substituted_0 & 0x44444444 */
    eor.w   \t1, \key, \key, ror #1         /* filler */
    eor.w   \t1, \t0, \t2, ror #31          /* v1 = key_0 ^ (v0 ror 31) */
    and.w   \t2, \t1, #0x33333333           /* v4 = v1 & 0x33333333 */
    and.w   \t0, \t1, #0x88888888           /* v2 = v1 & 0x88888888 */
    eor.w   \t1, \t1, \t0, ror #3           /* v3 = v1 ^ (v2 ror 3) */
    eor.w   \t1, \t1, \t2, ror #31          /* v5 = v3 ^ (v4 ror 31) */
    and.w   \t2, \t1, #0x88888888           /* v6 = v5 & 0x88888888 */
    eor.w   \t2, \t1, \t2, ror #2           /* v7 = v5 ^ (v6 ror 2) */
    and.w   \t1, \t1, #0x11111111           /* v8 = v5 & 0x11111111 */
    eor.w   \t2, \t2, \t1, ror #30          /* v9 = v7 ^ (v8 ror 30) */
    eor.w   \t0, \t2, \x0                   /* v20 = v9 ^ constant */
    str.w   sp, [\next, #0]                 /* filler */
    str.w   \t0, [\next, #0]                /* store v20 */
.endm
