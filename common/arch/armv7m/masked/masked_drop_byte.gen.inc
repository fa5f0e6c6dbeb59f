/* MASKED_DROP_BYTE: zeroes the counter's last byte in the state.
 * Generated from masked_drop_byte.slp by `allaes schedule masked_drop_byte.toml`. Do not edit.
 * 42 instructions: 31 gates, 1 copies, 10 loads, 0 stores; 46 cycles.
 * in:  x0 [sp, #\mask + 0] x1 [sp, #\mask + 4] x2 [sp, #\mask + 8] x3 [sp, #\mask + 12] x4 [sp, #\mask + 16] x5 [sp,
 * #\mask + 20] x6 [sp, #\mask + 24] x7 [sp, #\mask + 28]
 * out: x0 x1 x2 x3 x4 x5 x6 x7
 * Destroys its other registers, and MASKED_DROP_BYTE_SPILL bytes of stack from sp + spill. */
.equ MASKED_DROP_BYTE_SPILL, 0
.macro MASKED_DROP_BYTE x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, mask, blank, spill=0
    mov.w   \t1, #0                         /* filler */
    eor.w   \t1, \t1, \t1, ror #1           /* filler */
    bic.w   \t1, \x0, #0x88000000           /* v0 = x0_0 & ~0x88000000 */
    bic.w   \x7, \x7, #0x88000000           /* v21 = x7_0 & ~0x88000000 */
    bic.w   \x4, \x4, #0x88000000           /* v12 = x4_0 & ~0x88000000 */
    bic.w   \x1, \x1, #0x88000000           /* v3 = x1_0 & ~0x88000000 */
    ldr.w   \x0, [sp, #\blank]              /* filler */
    ldr.w   \x0, [sp, #\mask + 20]          /* load x5_1 */
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [sp, #\mask + 16]          /* load x4_1 */
    and.w   \x0, \x0, #0x88000000           /* v16 = x5_1 & 0x88000000 */
    bic.w   \x3, \x3, #0x88000000           /* v9 = x3_0 & ~0x88000000 */
    bic.w   \x2, \x2, #0x88000000           /* v6 = x2_0 & ~0x88000000 */
    bic.w   \x6, \x6, #0x88000000           /* v18 = x6_0 & ~0x88000000 */
    bic.w   \x5, \x5, #0x88000000           /* v15 = x5_0 & ~0x88000000 */
    orr.w   \x1, \x1, \x1                   /* filler */
    eor.w   \x5, \x0, \x5                   /* v17 = v16 ^ v15 */
    and.w   \t0, \t0, #0x88000000           /* v13 = x4_1 & 0x88000000 */
    orr.w   \x0, \x0, \x0                   /* filler */
    eor.w   \x4, \x4, \t0                   /* v14 = v12 ^ v13 */
    ldr.w   \x0, [sp, #\mask + 28]          /* load x7_1 */
    ldr.w   \t0, [sp, #\mask + 0]           /* load x0_1 */
    and.w   \t0, \t0, #0x88000000           /* v1 = x0_1 & 0x88000000 */
    and.w   \x0, \x0, #0x88000000           /* v22 = x7_1 & 0x88000000 */
    orr.w   \x0, \x0, \x0                   /* filler */
    eor.w   \x7, \x7, \x0                   /* v23 = v21 ^ v22 */
    eor.w   \x0, \t0, \t1                   /* v2 = v1 ^ v0 */
    ldr.w   \t0, [sp, #\mask + 8]           /* load x2_1 */
    ldr.w   \t1, [sp, #\mask + 12]          /* load x3_1 */
    and.w   \t1, \t1, #0x88000000           /* v10 = x3_1 & 0x88000000 */
    orr.w   \x0, \x0, \x0                   /* filler */
    eor.w   \x3, \x3, \t1                   /* v11 = v9 ^ v10 */
    and.w   \t1, \t0, #0x88000000           /* v7 = x2_1 & 0x88000000 */
    orr.w   \x0, \x0, \x0                   /* filler */
    eor.w   \x2, \x2, \t1                   /* v8 = v6 ^ v7 */
    ldr.w   \t1, [sp, #\mask + 24]          /* load x6_1 */
    ldr.w   \t0, [sp, #\mask + 4]           /* load x1_1 */
    and.w   \t0, \t0, #0x88000000           /* v4 = x1_1 & 0x88000000 */
    and.w   \t1, \t1, #0x88000000           /* v19 = x6_1 & 0x88000000 */
    orr.w   \x0, \x0, \x0                   /* filler */
    eor.w   \x6, \x6, \t1                   /* v20 = v18 ^ v19 */
    eor.w   \x1, \x1, \t0                   /* v5 = v3 ^ v4 */
.endm
