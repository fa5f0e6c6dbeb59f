/* LEAN_ENTER: moves x from the mask at `mask` to the table's input masks.
 * Generated from lean_enter.slp by `allaes schedule lean_enter.toml`. Do not edit.
 * 37 instructions: 17 gates, 1 copies, 19 loads, 0 stores; 43 cycles.
 * in:  x0 [sp, #\mask + 0] x1 [sp, #\mask + 4] x2 [sp, #\mask + 8] x3 [sp, #\mask + 12] x4 [sp, #\mask + 16] x5 [sp,
 * #\mask + 20] x6 [sp, #\mask + 24] x7 [sp, #\mask + 28] [sp, #\table + 0] [sp, #\table + 4] [sp, #\table + 8] [sp,
 * #\table + 12] [sp, #\table + 16] [sp, #\table + 20] [sp, #\table + 24] [sp, #\table + 28]
 * out: x0 x1 x2 x3 x4 x5 x6 x7
 * Destroys its other registers, and LEAN_ENTER_SPILL bytes of stack from sp + spill. */
.equ LEAN_ENTER_SPILL, 0
.macro LEAN_ENTER x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, mask, table, blank, spill=0
    mov.w   \t1, #0                         /* filler */
    eor.w   \t1, \t1, \t1, ror #1           /* filler */
    ldr.w   \t1, [sp, #\blank]              /* filler */
    ldr.w   \t1, [sp, #\table + 16]         /* load wanted4 */
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [sp, #\mask + 16]          /* load x4_1 */
    ldr.w   \t2, [sp, #\blank]              /* filler */
    ldr.w   \t2, [sp, #\table + 0]          /* load wanted0 */
    eor.w   \x0, \x0, \t2                   /* v0 = x0_0 ^ wanted0 */
    eor.w   \x4, \x4, \t1                   /* v8 = x4_0 ^ wanted4 */
    eor.w   \x4, \x4, \t0                   /* v9 = v8 ^ x4_1 */
    ldr.w   \t2, [sp, #\table + 24]         /* load wanted6 */
    ldr.w   \t0, [sp, #\table + 8]          /* load wanted2 */
    ldr.w   \t1, [sp, #\table + 4]          /* load wanted1 */
    eor.w   \x1, \x1, \t1                   /* v2 = x1_0 ^ wanted1 */
    eor.w   \t1, \t0, \x2                   /* v4 = wanted2 ^ x2_0 */
    eor.w   \x6, \x6, \t2                   /* v12 = x6_0 ^ wanted6 */
    ldr.w   \t2, [sp, #\mask + 8]           /* load x2_1 */
    ldr.w   \t0, [sp, #\mask + 20]          /* load x5_1 */
    ldr.w   \x2, [sp, #\table + 20]         /* load wanted5 */
    eor.w   \x5, \x5, \x2                   /* v10 = x5_0 ^ wanted5 */
    eor.w   \x2, \t1, \t2                   /* v5 = v4 ^ x2_1 */
    eor.w   \x5, \x5, \t0                   /* v11 = v10 ^ x5_1 */
    ldr.w   \t2, [sp, #\mask + 0]           /* load x0_1 */
    ldr.w   \t0, [sp, #\table + 12]         /* load wanted3 */
    ldr.w   \t1, [sp, #\mask + 24]          /* load x6_1 */
    eor.w   \x6, \x6, \t1                   /* v13 = v12 ^ x6_1 */
    eor.w   \x3, \x3, \t0                   /* v6 = x3_0 ^ wanted3 */
    ldr.w   \t1, [sp, #\table + 28]         /* load wanted7 */
    ldr.w   \t0, [sp, #\mask + 4]           /* load x1_1 */
    eor.w   \x1, \t0, \x1                   /* v3 = x1_1 ^ v2 */
    eor.w   \x0, \x0, \t2                   /* v1 = v0 ^ x0_1 */
    ldr.w   \t0, [sp, #\mask + 12]          /* load x3_1 */
    ldr.w   \t2, [sp, #\mask + 28]          /* load x7_1 */
    eor.w   \x7, \x7, \t1                   /* v14 = x7_0 ^ wanted7 */
    eor.w   \x3, \x3, \t0                   /* v7 = v6 ^ x3_1 */
    eor.w   \x7, \x7, \t2                   /* v15 = v14 ^ x7_1 */
.endm
