/* AES by vector permutes (Hamburg, CHES 2009). `vtbl` looks sixteen nibbles up in a table that is held in registers, so
 * no address depends on them. host/allaes/gen/vector_permute.py has the algebra and derives the tables.
 *
 * Between the first round and the last, bytes stay in the tower form, and ShiftRows is left out, as in fixslicing. The
 * round keys are stored to match, each with the permutation that brings a byte the next row of its column. With the
 * columns in the order 0, 2, 1, 3, the row after next is always one `vrev` away.
 *
 * The macros work on .Llanes blocks, 1 or 2, whose instructions alternate. Each block has the vectors x, y, z and w. The
 * including file names `reciprocal`, `a_over` and `nibbles`, which lie in that order. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_NEON
#include "neon_tables.gen.inc"

.macro NAME_VECTOR name, whole, low, high
\name           .req \whole
\name\()_low    .req \low
\name\()_high   .req \high
.endm

NAME_VECTOR a_w, q0, d0, d1
NAME_VECTOR b_y, q1, d2, d3
NAME_VECTOR b_z, q2, d4, d5
NAME_VECTOR b_w, q3, d6, d7
NAME_VECTOR a_x, q4, d8, d9             // while the state is elsewhere, the round key
NAME_VECTOR b_x, q5, d10, d11           // and its permutation
NAME_VECTOR a_y, q6, d12, d13
NAME_VECTOR a_z, q7, d14, d15
NAME_VECTOR table0, q8, d16, d17
NAME_VECTOR table1, q9, d18, d19
NAME_VECTOR table2, q10, d20, d21
NAME_VECTOR table3, q11, d22, d23

cursor      .req r4                     // in the key
last_key    .req r5
tables      .req r6

.equ FIRST_KEY_BYTES, 16
.equ ROUND_KEY_BYTES, 32

.macro PERMUTE to, from, indices
    vtbl.8  \to\()_low, {\from\()_low, \from\()_high}, \indices\()_low
    vtbl.8  \to\()_high, {\from\()_low, \from\()_high}, \indices\()_high
.endm

.macro LOOK_UP to, table, indices
    PERMUTE a_\to, \table, a_\indices
  .if .Llanes == 2
    PERMUTE b_\to, \table, b_\indices
  .endif
.endm

// to = from, in the order that came with the round key.
.macro REORDER to, from
    PERMUTE a_\to, a_\from, b_x
  .if .Llanes == 2
    PERMUTE b_\to, b_\from, b_x
  .endif
.endm

.macro EACH op, to, from
    \op     a_\to, a_\from
  .if .Llanes == 2
    \op     b_\to, b_\from
  .endif
.endm

.macro EACH_WITH op, to, from, shared
    \op     a_\to, a_\from, \shared
  .if .Llanes == 2
    \op     b_\to, b_\from, \shared
  .endif
.endm

.macro ADD_TO to, term
    veor    a_\to, a_\to, a_\term
  .if .Llanes == 2
    veor    b_\to, b_\to, b_\term
  .endif
.endm

.macro SPLIT_NIBBLES                    // y = the high ones of x, and x = the low ones
    EACH_WITH vshr.u8, y, x, #4
    EACH_WITH vand, x, x, nibbles
.endm

// x = a linear function of x, by table0 and table1.
.macro MAP_BYTES
    SPLIT_NIBBLES
    LOOK_UP y, table1, y
    LOOK_UP x, table0, x
    ADD_TO  x, y
.endm

// w and x = the u and v of the inverse of x.
.macro INVERT
    SPLIT_NIBBLES                       // i and k
    LOOK_UP z, a_over, x
    LOOK_UP w, reciprocal, y
    ADD_TO  x, y                        // j
  .if .Llanes == 1                      // a fifth vector lets the two chains overlap
    PERMUTE b_x, reciprocal, a_x
    ADD_TO  w, z
    veor    a_z, b_x
    LOOK_UP w, reciprocal, w
    LOOK_UP z, reciprocal, z
    ADD_TO  w, x
    veor    a_x, a_y, a_z
  .else
    ADD_TO  w, z
    LOOK_UP w, reciprocal, w
    ADD_TO  w, x
    LOOK_UP x, reciprocal, x
    ADD_TO  x, z
    LOOK_UP x, reciprocal, x
    ADD_TO  x, y
  .endif
.endm

// to = the function of the inverse whose tables are these two. Destroys `scratch`. Either may be w and x in turn.
.macro OF_INVERSE to, by_u, by_v, scratch
    LOOK_UP \to, \by_u, w
    LOOK_UP \scratch, \by_v, x
    ADD_TO  \to, \scratch
.endm

.macro LOAD_ROUND_KEY
    vld1.32 {a_x_low, a_x_high, b_x_low, b_x_high}, [cursor]!
.endm

// x = w + the round key + y from the next row.
.macro END_ROUND
    EACH_WITH veor, w, w, a_x
    REORDER z, y
    veor    a_x, a_w, a_z
  .if .Llanes == 2
    veor    b_x, b_w, b_z
  .endif
.endm

// y = x through all rounds. r1 is the key. `mix` is a macro that ends a round, given its `vrev`; it needs the tables
// in `middle`. Destroys r12.
.macro CIPHER lanes, mix, middle
    .set .Llanes, \lanes
    mov     cursor, r1
    mov     r12, tables
    vld1.32 {a_y_low, a_y_high}, [cursor]!
    vldm    r12!, {d16-d19}
    EACH_WITH veor, x, x, a_y
    vtrn.32 a_x_low, a_x_high
  .if \lanes == 2
    vtrn.32 b_x_low, b_x_high
  .endif
    MAP_BYTES
    vldm    r12!, {\middle}
    b       2f
1:  \mix    vrev32.16
2:  INVERT
    \mix    vrev64.16
    INVERT
    cmp     cursor, last_key
    bne     1b
    vldm    r12, {d16-d19}
    OF_INVERSE w, table0, table1, x
    LOAD_ROUND_KEY
    EACH_WITH veor, w, w, a_x
    REORDER y, w
.endm

// A kernel for one key size, which goes on to `shared` with r12 = the offset of its last round key.
.macro SIZED_KERNEL name, bits, shared
FUNCTION \name
    mov     r12, #FIRST_KEY_BYTES + ROUND_KEY_BYTES * (\bits / 32 + 5)
    b.w     \shared
END_FUNCTION \name
.endm

.equ SAVED_BYTES, 88

// Saves registers, loads the `constants` that start the tables at `symbol`, and sets last_key from r1 and r12.
.macro OPEN_KERNEL symbol, constants
    PUSH_REGS r4-r8, lr
    vpush   {d8-d15}
    STACK_GREW 64
    LOAD_ADDRESS tables, \symbol
    add     last_key, r1, r12
    vldm    tables!, {\constants}
.endm

// Returns r0. Restoring d8 to d15 erases half of the secrets.
.macro CLOSE_KERNEL
  .irp vector, q0, q1, q2, q3
    vmov.i8 \vector, #0
  .endr
    vpop    {d8-d15}
    STACK_GREW (-64)
    POP_REGS r4-r8, pc
.endm

.macro TABLES name, bytes:vararg
    .section .rodata.\name, "a", %progbits
    .balign 16
    .global \name
    .hidden \name
    .type \name, %object
\name:
    .byte   NEON_RECIPROCALS
    .fill   16, 1, 0x0f
    .byte   \bytes
    .size \name, . - \name
.endm

#endif
