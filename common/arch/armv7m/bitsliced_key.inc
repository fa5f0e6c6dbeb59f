/* The constant-time engine's key, which serves both kernels and both directions. With n rounds, it holds:
 *
 *     round key  0          1 ... n - 1        n          n - 1 ... 1        0
 *     as         columns,   four words for     columns    eight planes for   columns
 *                turned     the one-block                 the two-block
 *                           kernel                        kernel
 *
 * So the kernels encrypt from either end towards the middle. Round keys 1 to n carry the S-box's constant 0x63, which
 * the circuits leave out. */
#ifndef ALLAES_BITSLICED_KEY_INC
#define ALLAES_BITSLICED_KEY_INC

.equ COLUMN_KEY_SIZE, 16                // and that of a round key for the one-block kernel
.equ PLANE_KEY_SIZE, 32

.irp bits, 128, 192, 256
    .equ ROUNDS_\bits, \bits / 32 + 6
    .equ LAST_KEY_\bits, ROUNDS_\bits * COLUMN_KEY_SIZE
    .equ LAST_KEY_END_\bits, LAST_KEY_\bits + COLUMN_KEY_SIZE
    .equ KEY_SIZE_\bits, ROUNDS_\bits * (COLUMN_KEY_SIZE + PLANE_KEY_SIZE)
    .equ FIRST_KEY_\bits, KEY_SIZE_\bits - COLUMN_KEY_SIZE     // the two-block kernel has it at the end
.endr

#endif
