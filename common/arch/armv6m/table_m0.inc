/* What the table engine's Cortex-M0 kernels share: finding a table, and moving bytes. */
#ifndef ALLAES_TABLE_M0_INC
#define ALLAES_TABLE_M0_INC
#include "thumb1.inc"

// reg = the address of a table. Only where it cannot be helped is that read from the code: see TABLE_POOL.
.macro FIND_TABLE reg, symbol
#ifdef ALLAES_POSITION_INDEPENDENT
    ldr     \reg, 8f
7:  add     \reg, pc
#elif defined(__clang__) && __clang_major__ < 17
    ldr     \reg, 8f                    // its assembler lacks the relocations below
#else
    movs    \reg, #:upper8_15:\symbol
    lsls    \reg, #8
    adds    \reg, #:upper0_7:\symbol
    lsls    \reg, #8
    adds    \reg, #:lower8_15:\symbol
    lsls    \reg, #8
    adds    \reg, #:lower0_7:\symbol
#endif
.endm

// Follows each FIND_TABLE, within 1 KB and off the code's path.
.macro TABLE_POOL symbol
#ifdef ALLAES_POSITION_INDEPENDENT
    .balign 4
8:  .word   \symbol - (7b + 4)
#elif defined(__clang__) && __clang_major__ < 17
    .balign 4
8:  .word   \symbol
#endif
.endm

// reg = four bytes that lie `stride` apart, the first one lowest.
.macro LOAD_BYTES reg, base, offset, stride, scratch
    ldrb    \reg, [\base, #\offset]
    .irp byte, 1, 2, 3
    ldrb    \scratch, [\base, #\offset + \byte * \stride]
    lsls    \scratch, #8 * \byte
    orrs    \reg, \scratch
    .endr
.endm

// The reverse, which destroys `reg`. With `addend`, each byte is first XORed with the one at the same offset there.
.macro STORE_BYTES reg, base, offset, stride, addend, scratch
    .irp byte, 0, 1, 2, 3
    .ifb \addend
    strb    \reg, [\base, #\offset + \byte * \stride]
    .else
    ldrb    \scratch, [\addend, #\offset + \byte * \stride]
    eors    \scratch, \reg
    strb    \scratch, [\base, #\offset + \byte * \stride]
    .endif
    .if \byte < 3
    lsrs    \reg, #8
    .endif
    .endr
.endm

/* In a CTR kernel, after a block: goes to `again` for the next, which may be the spare one. Otherwise leaves the result
 * in r0. SPARE becomes that result once its block is under way. */
.macro COUNT_BLOCK again
    ldr     r0, [sp, #BLOCKS]
    subs    r0, #1
    str     r0, [sp, #BLOCKS]
    bne     \again
    ldr     r0, [sp, #SPARE]
    cmp     r0, #SPARE_DONE
    bls     9f
    str     r0, [sp, #INPUT]
    str     r0, [sp, #OUTPUT]
    movs    r0, #SPARE_DONE
    str     r0, [sp, #SPARE]
    movs    r0, #1
    str     r0, [sp, #BLOCKS]
    b       \again
9:
.endm

// Erases the first `secret` bytes of a frame, and r1 to r3 and the flags, and returns r0.
.macro LEAVE_CTR frame, secret
    movs    r1, #0
    movs    r2, #0
    subs    r3, r3
    .set .Loffset, 0
    .rept (\secret) / 4
    str     r1, [sp, #.Loffset]
    .set .Loffset, .Loffset + 4
    .endr
    SHRINK_STACK (\frame)
    RETURN_FROM_KERNEL
    STACK_GREW (\frame)
.endm

// Defines allaes<bits>_table_<name> for each key size. `body` gets the offset of the last round key in r4.
.macro KERNELS name, body
    KERNEL  allaes128_table_\name, 160, \body
    KERNEL  allaes192_table_\name, 192, \body
    KERNEL  allaes256_table_\name, 224, \body
.endm

#ifdef ALLAES_TABLE_BYTES
#include "table_m0_rows.inc"
#else
#include "table_m0_columns.inc"
#endif

#endif
