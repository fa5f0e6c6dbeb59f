/* Four blocks of Salsa20: three on NEON, and one in the integer registers beside them, so that a core which issues two
 * instructions a cycle keeps both units busy. The idea is Bernstein and Schwabe's ("NEON crypto", CHES 2012).
 *
 * A block is four diagonals: a = words 0, 5, 10, 15; b = 4, 9, 14, 3; c = 8, 13, 2, 7; d = 12, 1, 6, 11. On NEON each is a
 * vector, whose lanes do a round's four quarters at once. Turning b, c and d then lines the next round up, with b and d
 * exchanged. The integer block keeps b, c and d in r0 to r11, and a on the stack: each round needs each of its words once. */
    .syntax unified
    .thumb

sum     .req r12
corner  .req lr                         // the word of a that is in use
odd_lanes .req q15

.equ INTEGER_BLOCK, 0
.equ ROUNDS_LEFT, 64
.equ OUT, 68                            // from here on, the pushed arguments

// x ^= (y + z) rotated left, on each vector block; and between those instructions, a quarter round of the integer one.
.macro STEP bits, x0, y0, z0, x1, y1, z1, x2, y2, z2, lane, b, c, d
    vadd.i32 q12, \y0, \z0 ;            ldr     corner, [sp, #INTEGER_BLOCK + 4 * \lane]
    vadd.i32 q13, \y1, \z1 ;            add     sum, corner, \d
    vadd.i32 q14, \y2, \z2 ;            eor     \b, \b, sum, ror #32 - 7
    vshl.i32 q15, q12, #\bits ;         add     sum, \b, corner
    vsri.32 q15, q12, #32 - \bits ;     eor     \c, \c, sum, ror #32 - 9
    vshl.i32 q12, q13, #\bits ;         add     sum, \c, \b
    vsri.32 q12, q13, #32 - \bits ;     eor     \d, \d, sum, ror #32 - 13
    vshl.i32 q13, q14, #\bits ;         add     sum, \d, \c
    vsri.32 q13, q14, #32 - \bits ;     eor     corner, corner, sum, ror #32 - 18
    veor    \x0, \x0, q15 ;             str     corner, [sp, #INTEGER_BLOCK + 4 * \lane]
    veor    \x1, \x1, q12
    veor    \x2, \x2, q13
.endm

.macro TURN bytes, vectors:vararg
  .irp vector, \vectors
    vext.8  \vector, \vector, \vector, #\bytes
  .endr
.endm

// Adds a block's input at r2, puts its words in order, and XORs them into the text. The three pointers move on.
.macro FINISH a, b, c, d, a_high, b_high, c_high, d_high
    vld1.32 {q12, q13}, [r2]!
    vadd.i32 \a, q12
    vadd.i32 \b, q13
    vld1.32 {q12, q13}, [r2]!
    vadd.i32 \c, q12
    vadd.i32 \d, q13
    vmov    q14, \a
    vbit    \a, \d, odd_lanes           // words 0, 1, 10, 11
    vbit    \d, \c, odd_lanes           // 12, 13, 6, 7
    vbit    \c, \b, odd_lanes           // 8, 9, 2, 3
    vbit    \b, q14, odd_lanes          // 4, 5, 14, 15
    vswp    \a_high, \c_high
    vswp    \b_high, \d_high
    XOR_TEXT \a, \b
    XOR_TEXT \c, \d
.endm

.macro XOR_TEXT first, second
    vld1.8  {q12, q13}, [r1]!
    veor    q12, \first
    veor    q13, \second
    vst1.8  {q12, q13}, [r0]!
.endm

// void salsa20_four_blocks(uint8_t out[256], const uint8_t in[256], uint32_t inputs[4][16])
    .text
    .global salsa20_four_blocks
    .type salsa20_four_blocks, %function
salsa20_four_blocks:
    push    {r4-r11, lr}
    vpush   {q4-q7}
    push    {r0-r2}
    sub     sp, #OUT
    vldm    r2!, {q0-q7}
    vldm    r2!, {q8-q11}
    vld1.32 {q12}, [r2]!
    vst1.32 {q12}, [sp]
    ldm     r2, {r0-r11}
    mov     sum, #20

1:  str     sum, [sp, #ROUNDS_LEFT]
    //       the vector blocks' x, y and z           the integer block's lane of a, and its b, c and d
    STEP 7,  q1, q0, q3,  q5, q4, q7,  q9, q8, q11,    0, r0, r4, r8
    STEP 9,  q2, q1, q0,  q6, q5, q4,  q10, q9, q8,    1, r1, r5, r9
    STEP 13, q3, q2, q1,  q7, q6, q5,  q11, q10, q9,   2, r2, r6, r10
    TURN 12, q1, q5, q9
    STEP 18, q0, q3, q2,  q4, q7, q6,  q8, q11, q10,   3, r3, r7, r11
    TURN 4,  q3, q7, q11
    TURN 8,  q2, q6, q10

    STEP 7,  q3, q0, q1,  q7, q4, q5,  q11, q8, q9,    0, r9, r6, r3
    STEP 9,  q2, q3, q0,  q6, q7, q4,  q10, q11, q8,   1, r10, r7, r0
    STEP 13, q1, q2, q3,  q5, q6, q7,  q9, q10, q11,   2, r11, r4, r1
    TURN 12, q3, q7, q11
    STEP 18, q0, q1, q2,  q4, q5, q6,  q8, q9, q10,    3, r8, r5, r2
    TURN 4,  q1, q5, q9
    TURN 8,  q2, q6, q10
    ldr     sum, [sp, #ROUNDS_LEFT]
    subs    sum, #2
    bne     1b

    add     sum, sp, #INTEGER_BLOCK + 16
    stm     sum, {r0-r11}
    add     r0, sp, #OUT
    ldm     r0, {r0-r2}
    vmov.i64 odd_lanes, #0xffffffff00000000
    FINISH  q0, q1, q2, q3, d1, d3, d5, d7
    FINISH  q4, q5, q6, q7, d9, d11, d13, d15
    FINISH  q8, q9, q10, q11, d17, d19, d21, d23
    vldm    sp, {q0-q3}
    FINISH  q0, q1, q2, q3, d1, d3, d5, d7
    add     sp, #OUT + 12
    vpop    {q4-q7}
    pop     {r4-r11, pc}
    .size salsa20_four_blocks, . - salsa20_four_blocks
