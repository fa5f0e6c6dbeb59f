/* The constant-time engine's key schedule, for both directions and all three sizes. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#include "bitsliced_rounds.inc"

.equ KEY_BYTES, SHARED_FRAME
.equ RCON, KEY_BYTES + 4
.equ KEY, RCON + 4
.equ FRAME, KEY + 4

/* allaes{128,192,256}_setkey: expand a key, with no table.
 * args:    r0 key[{320,384,448}] write, r1 bytes[{16,24,32}] read
 * needs:   key word-aligned
 * secret:  key, bytes
 * timing:  constant
 * stack:   76 bytes; secrets erased on return */
/* allaes{128,192,256}_dec_setkey: the same function under another name.
 * args:    r0 key[{320,384,448}] write, r1 bytes[{16,24,32}] read
 * needs:   key word-aligned
 * secret:  key, bytes
 * timing:  constant
 * stack:   76 bytes; secrets erased on return */
.irp bits, 128, 192, 256
FUNCTION allaes\bits\()_setkey
ENTRY allaes\bits\()_dec_setkey
    movs    r2, #\bits / 8
    b.w     allaes_bitsliced_setkey
END_FUNCTION allaes\bits\()_setkey
END_FUNCTION allaes\bits\()_dec_setkey
.endr

/* r0 key, r1 bytes, r2 their number. Expands as FIPS 197 does into the start of the key, then slices the round keys in
 * place from the last down, since each ends up at or above where it was: round key t moves from 16 t to 32 t - 16. */
FUNCTION allaes_bitsliced_setkey
    push    {r4-r11, lr}
    sub     sp, #FRAME
    movs    work3, #1
    str     r0, [sp, #KEY]
    str     r2, [sp, #KEY_BYTES]
    str     work3, [sp, #RCON]
1:  ldr     plane3, [r1], #4
    stm     cursor!, {plane3}
    subs    r2, #4
    bne     1b

.Lrotate_word:                          // plane3 is the newest word
    ror     plane0, plane3, #8
.Lsub_word:                             // only bit 0 of each byte matters in the planes
    lsrs    plane1, plane0, #1
    lsrs    plane2, plane0, #2
    lsrs    plane3, plane0, #3
    .irp bit, 4, 5, 6, 7
        lsr     plane\bit, plane0, #\bit
    .endr
    bl      allaes_bitsliced_sub_bytes
    mov     work1, #0x01010101
    ands    plane0, work1
    .irp bit, 1, 2, 3
        ands    plane\bit, work1
        orr     plane0, plane0, plane\bit, lsl #\bit
    .endr
    .irp bit, 4, 5, 6, 7
        and     plane\bit, plane\bit, work1
        orr     plane0, plane0, plane\bit, lsl #\bit
    .endr
    eor     work4, plane0, #0x63636363

    ldr     work1, [sp, #KEY_BYTES]
    ldr     work2, [sp, #RCON]
    ldr     work3, [sp, #KEY]
    sub     lr, cursor, work1
    subs    work3, cursor, work3        // bytes made so far
    and     plane4, work3, work1, lsr #1
    cmp     plane4, #16                 // equal only half-way through a 256-bit step, which takes no constant
    beq     2f
    eor     work4, work4, work2
    lsls    work2, #1
    cmp     work2, #0x100
    it      eq
    moveq   work2, #0x1b
    str     work2, [sp, #RCON]
2:  ldm     lr!, {plane0, plane1, plane2, plane3}
    eor     plane0, plane0, work4
    eors    plane1, plane0
    eors    plane2, plane1
    eors    plane3, plane2
    stm     cursor!, {plane0, plane1, plane2, plane3}
    sub     work3, work3, work1, lsl #2
    cmp     work3, #96                  // the last round key is 4 * key bytes + 96 from the start
    beq     .Llast_key
    cmp     work1, #24
    blo     .Lrotate_word
    beq     3f
    cmp     plane4, #16
    beq     .Lrotate_word
    mov     plane0, plane3
    b       .Lsub_word
3:  ldm     lr, {plane1, plane2}        // a 192-bit step has two more words
    eors    plane1, plane3
    eor     plane3, plane1, plane2
    stm     cursor!, {plane1, plane3}
    b       .Lrotate_word

.Llast_key:                             // it is in plane0..3
    ldr     work2, [sp, #KEY]
    subs    cursor, #COLUMN_KEY_SIZE
    subs    work2, cursor, work2
    add     work2, cursor
    mov     work1, #0x63636363
    eor     plane4, plane0, work1
    eor     plane5, plane1, work1
    eors    plane2, work1
    eors    plane3, work1
    stmdb   work2, {plane2, plane3, plane4, plane5}
    PREPARE_SHIFT_ROWS work1

.Lmiddle_key:                           // `cursor` is just past round key t, which wants phase t - 1
    ldr     work1, [sp, #KEY]
    subs    work1, cursor, work1
    lsls    work1, #27                  // N if that phase is odd; C if it is 0 or 1
    ldmdb   cursor!, {plane0, plane1, plane2, plane3}
    bmi     .Lodd_phase
    mov     work1, plane0               // to phase 0
    mov     plane0, plane1
    mov     plane1, plane2
    mov     plane2, plane3
    mov     plane3, work1
#ifdef ALLAES_PROFILE_FAST
    bcs     .Lslice
    b       .Ltwo_phases_on
.Lodd_phase:
    SHIFT_ROWS plane0, plane1, plane2, plane3   // to phase 3
    bcc     .Lslice
#else
    b       .Lslice
.Lodd_phase:
    bl      allaes_bitsliced_shift_rows
#endif
.Ltwo_phases_on:
    SWAP_BITS plane0, plane2, 0xff00ff00, 0
    SWAP_BITS plane1, plane3, 0xff00ff00, 0
.Lslice:
    mov     work1, #0x63636363
    eors    plane0, work1
    eors    plane1, work1
    eors    plane2, work1
    eors    plane3, work1
#ifdef ALLAES_PROFILE_FAST
    TRANSPOSE_BLOCK
    SPLIT_PLANES plane0, plane4
    SPLIT_PLANES plane1, plane5
    SPLIT_PLANES plane2, plane6
    SPLIT_PLANES plane3, plane7
#else
    mov     plane4, plane0
    mov     plane5, plane1
    mov     plane6, plane2
    mov     plane7, plane3
    bl      allaes_bitsliced_transpose
#endif
    ldr     work2, [sp, #KEY]
    subs    work3, cursor, work2
    adds    work2, cursor, work3
    subs    work2, #COLUMN_KEY_SIZE
    stm     work2, {plane0, plane1, plane2, plane3, plane4, plane5, plane6, plane7}
    cmp     work3, #COLUMN_KEY_SIZE
    bne     .Lmiddle_key
    RETURN_ERASED FRAME
END_FUNCTION allaes_bitsliced_setkey

#endif
