/* MASKED_REMASK: adds 8 words to the 8 planes of one share.
 * Generated from masked_remask.slp by `allaes schedule masked_remask.toml`. Do not edit.
 * 38 instructions: 9 gates, 0 copies, 20 loads, 9 stores; 39 cycles.
 * in:  [\base, #\share + 0] [\changes, #0] [\base, #\share + 4] [\changes, #4] [\base, #\share + 8] [\changes, #8]
 * [\base, #\share + 12] [\changes, #12] [\base, #\share + 16] [\changes, #16] [\base, #\share + 20] [\changes, #20]
 * [\base, #\share + 24] [\changes, #24] [\base, #\share + 28] [\changes, #28]
 * out: [\base, #\share + 0] [\base, #\share + 4] [\base, #\share + 8] [\base, #\share + 12] [\base, #\share + 16]
 * [\base, #\share + 20] [\base, #\share + 24] [\base, #\share + 28]
 * Destroys its other registers, and MASKED_REMASK_SPILL bytes of stack from sp + spill. */
.equ MASKED_REMASK_SPILL, 0
.macro MASKED_REMASK t0, t1, t2, t3, base, share, changes, blank, spill=0
    ldr.w   \t0, [sp, #\blank]              /* filler */
    ldr.w   \t0, [\changes, #12]            /* load change3 */
    ldr.w   \t1, [sp, #\blank]              /* filler */
    ldr.w   \t1, [\changes, #4]             /* load change1 */
    ldr.w   \t2, [sp, #\blank]              /* filler */
    ldr.w   \t2, [\base, #\share + 16]      /* load share4 */
    ldr.w   \t3, [sp, #\blank]              /* filler */
    ldr.w   \t3, [\base, #\share + 4]       /* load share1 */
    orr.w   \base, \base, \base             /* filler */
    eor.w   \t3, \t3, \t1                   /* v1 = share1 ^ change1 */
    ldr.w   \t1, [\changes, #16]            /* load change4 */
    str.w   sp, [\base, #\share + 4]        /* filler */
    str.w   \t3, [\base, #\share + 4]       /* store v1 */
    eor.w   \t2, \t2, \t1                   /* v4 = share4 ^ change4 */
    ldr.w   \t1, [\base, #\share + 12]      /* load share3 */
    str.w   \t2, [\base, #\share + 16]      /* store v4 */
    eor.w   \t1, \t1, \t0                   /* v3 = share3 ^ change3 */
    ldr.w   \t0, [\base, #\share + 28]      /* load share7 */
    ldr.w   \t2, [\changes, #24]            /* load change6 */
    ldr.w   \t3, [\changes, #28]            /* load change7 */
    str.w   \t1, [\base, #\share + 12]      /* store v3 */
    eor.w   \t0, \t0, \t3                   /* v7 = share7 ^ change7 */
    ldr.w   \t1, [\base, #\share + 24]      /* load share6 */
    ldr.w   \t3, [\changes, #20]            /* load change5 */
    str.w   \t0, [\base, #\share + 28]      /* store v7 */
    eor.w   \t1, \t1, \t2                   /* v6 = share6 ^ change6 */
    ldr.w   \t0, [\changes, #8]             /* load change2 */
    ldr.w   \t2, [\base, #\share + 20]      /* load share5 */
    str.w   \t1, [\base, #\share + 24]      /* store v6 */
    eor.w   \t2, \t2, \t3                   /* v5 = share5 ^ change5 */
    ldr.w   \t1, [\base, #\share + 8]       /* load share2 */
    str.w   \t2, [\base, #\share + 20]      /* store v5 */
    eor.w   \t1, \t1, \t0                   /* v2 = share2 ^ change2 */
    ldr.w   \t0, [\base, #\share + 0]       /* load share0 */
    ldr.w   \t2, [\changes, #0]             /* load change0 */
    str.w   \t1, [\base, #\share + 8]       /* store v2 */
    eor.w   \t0, \t0, \t2                   /* v0 = share0 ^ change0 */
    str.w   \t0, [\base, #\share + 0]       /* store v0 */
.endm
