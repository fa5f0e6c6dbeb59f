/* Fills the counter cache of table_pair.inc, for any key size. */
#include "table_pair.inc"
#if defined(ALLAES_HAS_ARMV7M_TABLE) && defined(ALLAES_PROFILE_FAST)

// Takes a step's arguments, and keeps the key and the first block.
FUNCTION allaes_table_cache_counter
    str.w   lr, [sp, #POINTER]
    SAVED_AT lr, POINTER
    LOAD_ADDRESS table, allaes_encrypt_table
    ldr.n   x1, [keys]
    ldr.n   x2, [keys, #4]
    ldr.w   x3, [keys, #8]
    ldr.w   part3, [keys, #12]
    EACH_COLUMN str.n, HELD
    eor.w   col0, r8, x1
    eor.w   col1, r9, x2
    eor.w   col2, r10, x3
    eor.w   col3, r11, part3

    LOOK_UP col0, col1
    MIX_LEFT
    LOOK_UP col2, col3
    mov.w   y3, #0                      // byte 15's entry
    MIX_RIGHT
    LOAD_KEY 16
    ADD_KEY

    LOOK_UP_COLUMN col1
    str.w   col0, [sp, #ROUND1_COL0]
    ldr.w   col0, [keys, #32]           // round 2's key takes the place of column 0
    ldr.w   col1, [keys, #36]
    ldr.w   part2, [keys, #40]
    ldr.w   part3, [keys, #44]
    ADD_COLUMN col1, col0, part3, part2
    ror     col0, col0, #16             // as MIX_LEFT leaves them
    ror     col1, col1, #16
    LOOK_UP col2, col3
    MIX_RIGHT

    EACH_COLUMN str.n, ROUND2
    ldr.w   lr, [sp, #POINTER]
    EACH_COLUMN ldr.n, HELD
    bx      lr
END_FUNCTION allaes_table_cache_counter

#endif
