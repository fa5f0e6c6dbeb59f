/* What the table engine's CTR kernels share, in every profile. */
#include "table_round.inc"
#ifdef ALLAES_HAS_ARMV7M_TABLE

.equ SPARE_DONE, 6                      // ALLAES_SPARE_DONE_

// The block at r2 = the state XOR the block at r3. Destroys x1.
.macro XOR_TEXT
    LOAD_WORD.W y1, r3, 0, x1
    LOAD_WORD.W y2, r3, 4, x1
    LOAD_WORD.W y3, r3, 8, x1
    LOAD_WORD.W part2, r3, 12, x1
    ADD_KEY
    STORE_WORD col0, r2, 0
    STORE_WORD col1, r2, 4
    STORE_WORD col2, r2, 8
    STORE_WORD col3, r2, 12
.endm

// After the last block, with the argument `spare` in r0. If that is a pointer, the status takes its place in the
// frame. So the next time, or if it is null, r0 is what to return at `done`. Destroys r3.
.macro TAKE_SPARE spare, done
    cmp     r0, #SPARE_DONE
    bls     \done
    movs    r3, #SPARE_DONE
    str     r3, [sp, #\spare]
.endm

#endif
