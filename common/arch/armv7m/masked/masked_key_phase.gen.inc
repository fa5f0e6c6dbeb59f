/* MASKED_KEY_PHASE: moves one plane of a round key to the next phase, and adds the public x0.
 * Generated from masked_key_phase.slp by `allaes schedule masked_key_phase.toml`. Do not edit.
 * 39 instructions: 31 gates, 0 copies, 4 loads, 4 stores; 40 cycles.
 * in:  [\key, #0] [\key, #32] x0
 * out: [\key, #0] [\key, #32]
 * Destroys its other registers, and MASKED_KEY_PHASE_SPILL bytes of stack from sp + spill. */
.equ MASKED_KEY_PHASE_SPILL, 0
.macro MASKED_KEY_PHASE x0, t0, t1, t2, t3, key, blank, spill=0
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [\key, #32]                /* load key_1 */
    ldr.w   \t1, [sp, #\blank]              /* filler */
    ldr.w   \t1, [\key, #0]                 /* load key_0 */
    eor.w   \t2, \key, \key, ror #1         /* filler */
    and.w   \t2, \t1, #0x000000ff           /* v0 = key_0 & 0x000000ff */
    eor.w   \t3, \key, \key, ror #1         /* filler */
    and.w   \t3, \t1, #0x00007700           /* v1 = key_0 & 0x00007700 */
    eor.w   \t2, \t2, \t3, ror #31          /* v2 = v0 ^ (v1 ror 31) */
    and.w   \t3, \t1, #0x00008800           /* v3 = key_0 & 0x00008800 */
    eor.w   \t2, \t2, \t3, ror #3           /* v4 = v2 ^ (v3 ror 3) */
    and.w   \t3, \t1, #0x00330000           /* v5 = key_0 & 0x00330000 */
    eor.w   \t2, \t2, \t3, ror #30          /* v6 = v4 ^ (v5 ror 30) */
    and.w   \t3, \t1, #0x00cc0000           /* v7 = key_0 & 0x00cc0000 */
    eor.w   \t2, \t2, \t3, ror #2           /* v8 = v6 ^ (v7 ror 2) */
    and.w   \t3, \t1, #0x11000000           /* v9 = key_0 & 0x11000000 */
    eor.w   \t2, \t2, \t3, ror #29          /* v10 = v8 ^ (v9 ror 29) */
    and.w   \t1, \t1, #0xee000000           /* v11 = key_0 & 0xee000000 */
    eor.w   \t2, \t2, \t1, ror #1           /* v12 = v10 ^ (v11 ror 1) */
    eor.w   \t2, \t2, \x0                   /* v26 = v12 ^ constant */
    eor.w   \x0, \key, \key, ror #1         /* filler */
    and.w   \x0, \t0, #0x00007700           /* v14 = key_1 & 0x00007700 */
    and.w   \t1, \t0, #0x000000ff           /* v13 = key_1 & 0x000000ff */
    eor.w   \t1, \t1, \x0, ror #31          /* v15 = v13 ^ (v14 ror 31) */
    and.w   \x0, \t0, #0xee000000           /* v24 = key_1 & 0xee000000 */
    and.w   \t3, \t0, #0x00008800           /* v16 = key_1 & 0x00008800 */
    eor.w   \t1, \t1, \t3, ror #3           /* v17 = v15 ^ (v16 ror 3) */
    and.w   \t3, \t0, #0x00330000           /* v18 = key_1 & 0x00330000 */
    eor.w   \t1, \t1, \t3, ror #30          /* v19 = v17 ^ (v18 ror 30) */
    and.w   \t3, \t0, #0x00cc0000           /* v20 = key_1 & 0x00cc0000 */
    eor.w   \t1, \t1, \t3, ror #2           /* v21 = v19 ^ (v20 ror 2) */
    and.w   \t0, \t0, #0x11000000           /* v22 = key_1 & 0x11000000 */
    eor.w   \t1, \t1, \t0, ror #29          /* v23 = v21 ^ (v22 ror 29) */
    str.w   sp, [\key, #0]                  /* filler */
    str.w   \t2, [\key, #0]                 /* store v26 */
    eor.w   \t0, \key, \key, ror #1         /* filler */
    eor.w   \t1, \t1, \x0, ror #1           /* v25 = v23 ^ (v24 ror 1) */
    str.w   sp, [\key, #32]                 /* filler */
    str.w   \t1, [\key, #32]                /* store v25 */
.endm
