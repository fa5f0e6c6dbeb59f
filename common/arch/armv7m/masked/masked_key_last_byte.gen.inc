/* MASKED_KEY_LAST_BYTE: copies the last byte of one plane of a round key to all 32 lanes.
 * Generated from masked_key_last_byte.slp by `allaes schedule masked_key_last_byte.toml`. Do not edit.
 * 23 instructions: 14 gates, 1 copies, 4 loads, 4 stores; 24 cycles.
 * in:  [\key, #0] [\key, #32]
 * out: [\wide, #0] [\wide, #32]
 * Destroys its other registers, and MASKED_KEY_LAST_BYTE_SPILL bytes of stack from sp + spill. */
.equ MASKED_KEY_LAST_BYTE_SPILL, 0
.macro MASKED_KEY_LAST_BYTE t0, t1, t2, wide, key, blank, spill=0
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [\key, #0]                 /* load key_0 */
    ldr.w   \t1, [sp, #\blank]              /* filler */
    ldr.w   \t1, [\key, #32]                /* load key_1 */
    mov.w   \t2, #0                         /* filler */
    eor.w   \t2, \t2, \t2, ror #1           /* filler */
    and.w   \t1, \t1, #0x04000000           /* v6 = key_1 & 0x04000000 */
    eor.w   \t1, \t1, \t1, ror #1           /* v7 = v6 ^ (v6 ror 1) */
    eor.w   \t1, \t1, \t1, ror #2           /* v8 = v7 ^ (v7 ror 2) */
    eor.w   \t1, \t1, \t1, ror #4           /* v9 = v8 ^ (v8 ror 4) */
    eor.w   \t1, \t1, \t1, ror #8           /* v10 = v9 ^ (v9 ror 8) */
    eor.w   \t1, \t1, \t1, ror #16          /* v11 = v10 ^ (v10 ror 16) */
    str.w   sp, [\wide, #32]                /* filler */
    str.w   \t1, [\wide, #32]               /* store v11 */
    eor.w   \t1, \t2, \t2, ror #1           /* filler */
    and.w   \t0, \t0, #0x04000000           /* v0 = key_0 & 0x04000000 */
    eor.w   \t0, \t0, \t0, ror #1           /* v1 = v0 ^ (v0 ror 1) */
    eor.w   \t0, \t0, \t0, ror #2           /* v2 = v1 ^ (v1 ror 2) */
    eor.w   \t0, \t0, \t0, ror #4           /* v3 = v2 ^ (v2 ror 4) */
    eor.w   \t0, \t0, \t0, ror #8           /* v4 = v3 ^ (v3 ror 8) */
    eor.w   \t0, \t0, \t0, ror #16          /* v5 = v4 ^ (v4 ror 16) */
    str.w   sp, [\wide, #0]                 /* filler */
    str.w   \t0, [\wide, #0]                /* store v5 */
.endm
