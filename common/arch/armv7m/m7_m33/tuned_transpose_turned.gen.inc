/* TUNED_TRANSPOSE_TURNED: TRANSPOSE of bitsliced.inc, with each block's words moved two registers on.
 * Generated from tuned_transpose_turned.slp by `allaes schedule tuned_transpose_turned.toml`. Do not edit.
 * 48 instructions: 48 gates, 0 copies, 0 loads, 0 stores; 24.5 cycles on the M7; 48 cycles on the M33.
 * in:  x0 x1 x2 x3 x4 x5 x6 x7
 * out: x2 x3 x0 x1 x6 x7 x4 x5
 * Destroys its other registers, and TUNED_TRANSPOSE_TURNED_SPILL bytes of stack from sp + spill. */
.equ TUNED_TRANSPOSE_TURNED_SPILL, 0
.macro TUNED_TRANSPOSE_TURNED x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, spill=0
    eor.w   \t0, \x5, \x4, lsr #1           /* a3 = x5 ^ (x4 lsr 1) */
    eor.w   \t1, \x1, \x0, lsr #1           /* a1 = x1 ^ (x0 lsr 1) */
    and.w   \t3, \t0, #0x55555555           /* b3 = a3 & 0x55555555 */
    eor.w   \t0, \x7, \x6, lsr #1           /* a4 = x7 ^ (x6 lsr 1) */
    and.w   \t1, \t1, #0x55555555           /* b1 = a1 & 0x55555555 */
    eor.w   \t2, \x5, \t3                   /* l3 = x5 ^ b3 */
    eor.w   \x5, \x3, \x2, lsr #1           /* a2 = x3 ^ (x2 lsr 1) */
    eor.w   \x0, \x0, \t1, lsl #1           /* h1 = x0 ^ (b1 lsl 1) */
    and.w   \t0, \t0, #0x55555555           /* b4 = a4 & 0x55555555 */
    and.w   \x5, \x5, #0x55555555           /* b2 = a2 & 0x55555555 */
    eor.w   \x4, \x4, \t3, lsl #1           /* h3 = x4 ^ (b3 lsl 1) */
    eor.w   \t3, \x1, \t1                   /* l1 = x1 ^ b1 */
    eor.w   \t1, \x6, \t0, lsl #1           /* h4 = x6 ^ (b4 lsl 1) */
    eor.w   \x1, \x2, \x5, lsl #1           /* h2 = x2 ^ (b2 lsl 1) */
    eor.w   \t0, \x7, \t0                   /* l4 = x7 ^ b4 */
    eor.w   \x6, \x3, \x5                   /* l2 = x3 ^ b2 */
    eor.w   \x5, \t0, \t2, lsr #2           /* a8 = l4 ^ (l3 lsr 2) */
    eor.w   \x2, \x1, \x0, lsr #2           /* a5 = h2 ^ (h1 lsr 2) */
    and.w   \x7, \x5, #0x33333333           /* b8 = a8 & 0x33333333 */
    eor.w   \x5, \t0, \x7                   /* l8 = l4 ^ b8 */
    eor.w   \x3, \x6, \t3, lsr #2           /* a6 = l2 ^ (l1 lsr 2) */
    eor.w   \x7, \t2, \x7, lsl #2           /* h8 = l3 ^ (b8 lsl 2) */
    and.w   \t2, \x3, #0x33333333           /* b6 = a6 & 0x33333333 */
    and.w   \x2, \x2, #0x33333333           /* b5 = a5 & 0x33333333 */
    eor.w   \t0, \t1, \x4, lsr #2           /* a7 = h4 ^ (h3 lsr 2) */
    eor.w   \x3, \t3, \t2, lsl #2           /* h6 = l1 ^ (b6 lsl 2) */
    eor.w   \t3, \x6, \t2                   /* l6 = l2 ^ b6 */
    and.w   \x6, \t0, #0x33333333           /* b7 = a7 & 0x33333333 */
    eor.w   \t2, \x0, \x2, lsl #2           /* h5 = h1 ^ (b5 lsl 2) */
    eor.w   \x0, \x7, \x3, lsr #4           /* a10 = h8 ^ (h6 lsr 4) */
    eor.w   \t0, \t1, \x6                   /* l7 = h4 ^ b7 */
    eor.w   \x2, \x1, \x2                   /* l5 = h2 ^ b5 */
    eor.w   \x1, \x5, \t3, lsr #4           /* a12 = l8 ^ (l6 lsr 4) */
    and.w   \t1, \x0, #0x0f0f0f0f           /* b10 = a10 & 0x0f0f0f0f */
    eor.w   \x6, \x4, \x6, lsl #2           /* h7 = h3 ^ (b7 lsl 2) */
    eor.w   \x7, \x7, \t1                   /* y5 = h8 ^ b10 */
    eor.w   \x0, \t0, \x2, lsr #4           /* a11 = l7 ^ (l5 lsr 4) */
    and.w   \x1, \x1, #0x0f0f0f0f           /* b12 = a12 & 0x0f0f0f0f */
    eor.w   \x3, \x3, \t1, lsl #4           /* y1 = h6 ^ (b10 lsl 4) */
    eor.w   \x5, \x5, \x1                   /* y7 = l8 ^ b12 */
    and.w   \x0, \x0, #0x0f0f0f0f           /* b11 = a11 & 0x0f0f0f0f */
    eor.w   \x4, \t0, \x0                   /* y6 = l7 ^ b11 */
    eor.w   \t1, \x6, \t2, lsr #4           /* a9 = h7 ^ (h5 lsr 4) */
    eor.w   \x1, \t3, \x1, lsl #4           /* y3 = l6 ^ (b12 lsl 4) */
    and.w   \t1, \t1, #0x0f0f0f0f           /* b9 = a9 & 0x0f0f0f0f */
    eor.w   \x6, \x6, \t1                   /* y4 = h7 ^ b9 */
    eor.w   \x0, \x2, \x0, lsl #4           /* y2 = l5 ^ (b11 lsl 4) */
    eor.w   \x2, \t2, \t1, lsl #4           /* y0 = h5 ^ (b9 lsl 4) */
.endm
