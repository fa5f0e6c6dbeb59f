/* The table engine's key expansion on Thumb-2, as one loop for all key sizes: half the size of the C. */
#include "../asm.inc"
#include "../table_select.h"
#if defined(ALLAES_HAS_ARMV7M_TABLE) && !defined(ALLAES_PROFILE_FAST)

earlier .req r0                         // the word that is one key length before the next
rcon    .req r1
length  .req r2                         // the key's, in bytes
word    .req r3                         // the latest
column  .req r6                         // bytes since the last round constant
table   .req r7
stop    .req r12

FUNCTION allaes_table_expand
    PUSH_REGS r4-r7, lr
    movs    column, #0
1:  LOAD_WORD_ADVANCE word, r1, 4, r4
    str     word, [earlier, column]
    adds    column, #4
    cmp     column, length
    bne     1b
    LOAD_ADDRESS table, allaes_encrypt_table
    add     r4, length, length, lsl #1  // the schedule has 4 * length + 112 bytes
    adds    r4, #112
    add     stop, earlier, r4
    movs    rcon, #1
.Lround_constant:
    bl      .Lsub_word
    eor     word, rcon, word, ror #8
    lsls    rcon, #1
    cmp     rcon, #0xff
    it      hi
    movhi   rcon, #0x1b
    movs    column, #0
.Lword:
    ldr     r4, [earlier]
    eors    word, r4
    str     word, [earlier, length]
    adds    earlier, #4
    cmp     earlier, stop
    beq     .Ldone
    adds    column, #4
    cmp     column, length
    beq     .Lround_constant
    adds    r4, column, length
    cmp     r4, #16 + 32                // only halfway through a 256-bit key
    bne     .Lword
    bl      .Lsub_word
    b       .Lword
.Ldone:
    movs    word, #0
    pop     {r4-r7, pc}

.Lsub_word:                             // destroys r4 and r5
    movs    r5, #4
2:  uxtb    r4, word
#ifdef ALLAES_TABLE_BYTES
    ldrb    r4, [table, r4]
#else
    ldrb    r4, [table, r4, lsl #2]
#endif
    lsls    r4, #24
    orr     word, r4, word, lsr #8
    subs    r5, #1
    bne     2b
    bx      lr
END_FUNCTION allaes_table_expand

/* allaes{128,192,256}_table_setkey: expands a key for encryption.
 * args:    r0 key[{176,208,240}] write, r1 bytes[{16,24,32}] read
 * returns: nothing
 * needs:   key word-aligned
 * overlap: none
 * secret:  key, bytes
 * timing:  table (load addresses depend on secrets; branches do not)
 * stack:   20 bytes; secrets erased on return */
.irp bits, 128, 192, 256
FUNCTION allaes\bits\()_table_setkey
    movs    length, #\bits / 8
    b       allaes_table_expand
END_FUNCTION allaes\bits\()_table_setkey
.endr

#endif
