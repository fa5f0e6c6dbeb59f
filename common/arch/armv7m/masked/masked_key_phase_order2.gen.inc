/* MASKED_KEY_PHASE: moves one plane of a round key to the next phase, and adds the public x0.
 * Generated from masked_key_phase_order2.slp by `allaes schedule masked_key_phase.toml`. Do not edit.
 * 59 instructions: 47 gates, 0 copies, 6 loads, 6 stores; 62 cycles.
 * in:  [\key, #0] [\key, #32] [\key, #64] x0
 * out: [\key, #0] [\key, #32] [\key, #64]
 * Destroys its other registers, and MASKED_KEY_PHASE_SPILL bytes of stack from sp + spill. */
.equ MASKED_KEY_PHASE_SPILL, 0
.macro MASKED_KEY_PHASE x0, t0, t1, t2, t3, key, blank, spill=0
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [\key, #0]                 /* load key_0 */
    eor.w   \t1, \key, \key, ror #1         /* filler */
    and.w   \t1, \t0, #0x000000ff           /* v0 = key_0 & 0x000000ff */
    eor.w   \t2, \key, \key, ror #1         /* filler */
    and.w   \t2, \t0, #0x00007700           /* v1 = key_0 & 0x00007700 */
    eor.w   \t1, \t1, \t2, ror #31          /* v2 = v0 ^ (v1 ror 31) */
    and.w   \t2, \t0, #0x00008800           /* v3 = key_0 & 0x00008800 */
    eor.w   \t1, \t1, \t2, ror #3           /* v4 = v2 ^ (v3 ror 3) */
    and.w   \t2, \t0, #0x00330000           /* v5 = key_0 & 0x00330000 */
    eor.w   \t1, \t1, \t2, ror #30          /* v6 = v4 ^ (v5 ror 30) */
    and.w   \t2, \t0, #0x00cc0000           /* v7 = key_0 & 0x00cc0000 */
    eor.w   \t1, \t1, \t2, ror #2           /* v8 = v6 ^ (v7 ror 2) */
    and.w   \t2, \t0, #0x11000000           /* v9 = key_0 & 0x11000000 */
    eor.w   \t1, \t1, \t2, ror #29          /* v10 = v8 ^ (v9 ror 29) */
    and.w   \t0, \t0, #0xee000000           /* v11 = key_0 & 0xee000000 */
    eor.w   \t1, \t1, \t0, ror #1           /* v12 = v10 ^ (v11 ror 1) */
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [\key, #32]                /* load key_1 */
    eor.w   \t2, \key, \key, ror #1         /* filler */
    and.w   \t2, \t0, #0x000000ff           /* v13 = key_1 & 0x000000ff */
    eor.w   \t3, \key, \key, ror #1         /* filler */
    and.w   \t3, \t0, #0x00007700           /* v14 = key_1 & 0x00007700 */
    eor.w   \t2, \t2, \t3, ror #31          /* v15 = v13 ^ (v14 ror 31) */
    and.w   \t3, \t0, #0x00008800           /* v16 = key_1 & 0x00008800 */
    eor.w   \t2, \t2, \t3, ror #3           /* v17 = v15 ^ (v16 ror 3) */
    and.w   \t3, \t0, #0x00330000           /* v18 = key_1 & 0x00330000 */
    eor.w   \t2, \t2, \t3, ror #30          /* v19 = v17 ^ (v18 ror 30) */
    and.w   \t3, \t0, #0x00cc0000           /* v20 = key_1 & 0x00cc0000 */
    eor.w   \t2, \t2, \t3, ror #2           /* v21 = v19 ^ (v20 ror 2) */
    and.w   \t3, \t0, #0x11000000           /* v22 = key_1 & 0x11000000 */
    eor.w   \t2, \t2, \t3, ror #29          /* v23 = v21 ^ (v22 ror 29) */
    and.w   \t0, \t0, #0xee000000           /* v24 = key_1 & 0xee000000 */
    eor.w   \t2, \t2, \t0, ror #1           /* v25 = v23 ^ (v24 ror 1) */
    str.w   sp, [\key, #32]                 /* filler */
    str.w   \t2, [\key, #32]                /* store v25 */
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [\key, #64]                /* load key_2 */
    eor.w   \t2, \key, \key, ror #1         /* filler */
    and.w   \t2, \t0, #0x000000ff           /* v26 = key_2 & 0x000000ff */
    eor.w   \t3, \key, \key, ror #1         /* filler */
    and.w   \t3, \t0, #0x00007700           /* v27 = key_2 & 0x00007700 */
    eor.w   \t2, \t2, \t3, ror #31          /* v28 = v26 ^ (v27 ror 31) */
    and.w   \t3, \t0, #0x00008800           /* v29 = key_2 & 0x00008800 */
    eor.w   \t2, \t2, \t3, ror #3           /* v30 = v28 ^ (v29 ror 3) */
    and.w   \t3, \t0, #0x00330000           /* v31 = key_2 & 0x00330000 */
    eor.w   \t2, \t2, \t3, ror #30          /* v32 = v30 ^ (v31 ror 30) */
    and.w   \t3, \t0, #0x00cc0000           /* v33 = key_2 & 0x00cc0000 */
    eor.w   \t2, \t2, \t3, ror #2           /* v34 = v32 ^ (v33 ror 2) */
    and.w   \t3, \t0, #0x11000000           /* v35 = key_2 & 0x11000000 */
    eor.w   \t2, \t2, \t3, ror #29          /* v36 = v34 ^ (v35 ror 29) */
    and.w   \t0, \t0, #0xee000000           /* v37 = key_2 & 0xee000000 */
    eor.w   \t2, \t2, \t0, ror #1           /* v38 = v36 ^ (v37 ror 1) */
    str.w   sp, [\key, #64]                 /* filler */
    str.w   \t2, [\key, #64]                /* store v38 */
    eor.w   \t0, \key, \key, ror #1         /* filler */
    eor.w   \t1, \t1, \x0                   /* v39 = v12 ^ constant */
    str.w   sp, [\key, #0]                  /* filler */
    str.w   \t1, [\key, #0]                 /* store v39 */
.endm
