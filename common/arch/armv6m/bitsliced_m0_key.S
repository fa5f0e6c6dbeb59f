/* The constant-time key schedules on Cortex-M0. They expand the key as FIPS 197 does, at the start of the caller's
 * space, and then move each round key to its place and form, the last one first. */
#include "../asm.inc"
#ifdef ALLAES_HAS_ARMV6M_BITSLICED
#include "bitsliced_m0.inc"

.equ ROUND, BLOCKS                      // the number of rounds, and then that of the key being moved
.equ NEXT_WORD, OUT
.equ KEY_BYTES, IN_END
.equ ROUND_CONSTANT, SPARE

// reg = 0x63636363, which the S-box leaves out. Destroys `scratch`.
.macro SBOX_CONSTANT reg, scratch
    ldr     \reg, [sp, #MASK_03]
    lsls    \scratch, \reg, #5
    orrs    \reg, \scratch
.endm

// reg = the address of the key of ROUND, as it is expanded. Destroys `scratch`.
.macro EXPANDED_KEY reg, scratch
    ldr     \reg, [sp, #ROUND]
    ldr     \scratch, [sp, #FIRST_KEY]
    lsls    \reg, #4
    adds    \reg, \scratch
.endm

// r7 = SubWord(r7). Only the lowest bit of each row of a plane is in use.
.macro SUB_WORD
    KEEP    r7, 0
    .irp plane, 1, 2, 3, 4, 5, 6, 7
        lsrs    r7, #1
        KEEP    r7, \plane
    .endr
    bl      allaes_m0_sub_bytes
    SBOX_CONSTANT r7, r0
    lsrs    r1, r7, #1
    ands    r1, r7
    ldr     r0, [sp, #MASK_03]
    ands    r1, r0                      // 0x01010101
    .irp plane, 0, 1, 2, 3, 4, 5, 6, 7
        FETCH   r0, \plane
        ands    r0, r1
        .if \plane
            lsls    r0, #\plane
        .endif
        eors    r7, r0
    .endr
.endm

/* KeyExpansion, from the key in r0, its bytes in r1 and the rounds in r4. Fills the frame. AES-192 gets two words too
 * many, where a round key will go. */
FUNCTION allaes_m0_expand_key
    movs    r3, r1
    movs    r1, r0
    SAVE_RETURN
    movs    r2, r1
    movs    r0, r4
    bl      allaes_m0_fill_frame
    ldr     r2, [sp, #FIRST_KEY]
    ldr     r3, [sp, #IN]
    ldr     r0, [sp, #ROUND]
    subs    r0, #6
    lsls    r0, #2
    str     r0, [sp, #KEY_BYTES]
    adds    r6, r2, r0
    subs    r0, #1
1:  ldrb    r1, [r3, r0]
    strb    r1, [r2, r0]
    subs    r0, #1
    bpl     1b
    subs    r0, r6, #4
    ldr     r7, [r0]
    movs    r0, #1
    str     r0, [sp, #ROUND_CONSTANT]

.Lexpand:                               // r7 is the last word, and r6 the address of the next
    str     r6, [sp, #NEXT_WORD]
    SUB_WORD
    ldr     r6, [sp, #NEXT_WORD]
    ldr     r5, [sp, #KEY_BYTES]
    ldr     r0, [sp, #FIRST_KEY]
    subs    r0, r6, r0
    lsls    r0, #1
    ands    r0, r5
    lsls    r0, #27                     // halfway through 32 bytes, the word is only substituted
    bcs     2f
    movs    r0, #8
    rors    r7, r0
    ldr     r0, [sp, #ROUND_CONSTANT]
    eors    r7, r0
    adds    r0, r0
    cmp     r0, #0x80
    bls     1f
    movs    r0, #0x1b
1:  str     r0, [sp, #ROUND_CONSTANT]
2:  subs    r4, r6, r5
    ldm     r4!, {r0-r3}
    eors    r0, r7
    eors    r1, r0
    eors    r2, r1
    eors    r3, r2
    stm     r6!, {r0-r3}
    movs    r7, r3
    cmp     r5, #24
    bne     1f
    ldm     r4!, {r0, r1}
    eors    r0, r7
    eors    r1, r0
    stm     r6!, {r0, r1}
    movs    r7, r1
1:  EXPANDED_KEY r0, r1
    adds    r0, #16
    cmp     r6, r0
    blo     .Lexpand
    RETURN_FROM_STEP
END_FUNCTION allaes_m0_expand_key

/* InvMixColumns on the expanded inner keys, for the equivalent inverse cipher. */
FUNCTION allaes_m0_invert_keys
    EXPANDED_KEY r7, r6
    mov     r8, r7
    adds    r6, #16
    movs    r0, #0x80
    SPREAD_BYTE r0, r1
    mov     r9, r0
    movs    r5, #0x1b
    SPREAD_BYTE r5, r1
    movs    r7, #8
1:  ldr     r4, [r6]
    rev16   r0, r4
    rev     r0, r0
    eors    r0, r4
    DOUBLE_BYTES r0, r9, r5, r1, r2
    DOUBLE_BYTES r0, r9, r5, r1, r2
    eors    r4, r0                      // MixColumns after this completes it
    movs    r0, r4
    rors    r4, r7
    eors    r0, r4
    rev16   r1, r0
    rev     r1, r1
    eors    r4, r1
    DOUBLE_BYTES r0, r9, r5, r1, r2
    eors    r4, r0
    stm     r6!, {r4}
    cmp     r6, r8
    bne     1b
    bx      lr
END_FUNCTION allaes_m0_invert_keys

// r4..r7 = the key of ROUND, with the S-box's constant.
.macro TAKE_KEY
    EXPANDED_KEY r4, r0
    ldm     r4, {r4-r7}
    SBOX_CONSTANT r0, r1
    .irp column, r4, r5, r6, r7
        eors    \column, r0
    .endr
.endm

// Gives the columns in r4..r7 the slant of ROUND's phase.
.macro SLANT
    movs    r1, #0xff
    lsls    r2, r1, #16
    orrs    r1, r2
    lsls    r1, #8                      // rows 1 and 3
    ldr     r3, [sp, #ROUND]
    lsrs    r3, #1
    bcc     2f
    SWAP_ROWS r7, r6, r1, r0
    SWAP_ROWS r6, r5, r1, r0
    SWAP_ROWS r5, r4, r1, r0
    asrs    r2, r1, #8
    orrs    r2, r1
    lsls    r2, #16                     // rows 2 and 3
    SWAP_ROWS r4, r6, r2, r0
    SWAP_ROWS r5, r7, r2, r0
2:  lsrs    r3, #1
    bcc     3f
    SWAP_ROWS r4, r6, r1, r0
    SWAP_ROWS r5, r7, r1, r0
3:
.endm

// Writes the columns in r4..r7 as planes, for both blocks, at r3, which moves on.
.macro STORE_PLANES
    ldr     r1, [sp, #MASK_33]
    SWAP_BITS r4, r5, r1, 2
    SWAP_BITS r6, r7, r1, 2
    ldr     r1, [sp, #MASK_F0]
    lsrs    r1, #4
    SWAP_BITS r4, r6, r1, 4
    SWAP_BITS r5, r7, r1, 4
    ldr     r1, [sp, #MASK_55]
    .irp two_planes, r4, r5, r6, r7
        lsrs    r0, \two_planes, #1     // where the two differ, each takes the other's place
        eors    r0, \two_planes
        ands    r0, r1
        lsls    r2, r0, #1
        eors    r2, \two_planes
        eors    \two_planes, r0
        stm     r3!, {r2, \two_planes}
    .endr
.endm

/* Moves the expanded round keys to their places and forms. */
FUNCTION allaes_m0_place_keys
    SAVE_RETURN
    TAKE_KEY
    ldr     r3, [sp, #LAST_KEY]
    str     r3, [sp, #ROUND_KEY]
    stm     r3!, {r4-r7}
1:  ldr     r0, [sp, #ROUND]
    subs    r0, #1
    bne     2f
    RETURN_FROM_STEP
2:  str     r0, [sp, #ROUND]
    TAKE_KEY
    SLANT
    ldr     r3, [sp, #ROUND_KEY]
    subs    r3, #ROUND_KEY_SIZE
    str     r3, [sp, #ROUND_KEY]
#ifdef ALLAES_PROFILE_FAST
    mov     r8, r4
    mov     r9, r5
    mov     r10, r6
    mov     r11, r7
    STORE_PLANES
    mov     r12, r3
    mov     r4, r8
    mov     r5, r9
    mov     r6, r10
    mov     r7, r11
    bl      allaes_m0_pack_single
    mov     r3, r12
    stm     r3!, {r4-r7}
#else
    STORE_PLANES
#endif
    b       1b
END_FUNCTION allaes_m0_place_keys

KERNEL_BODY allaes_m0_setkey
    OPEN_FRAME FRAME
    bl      allaes_m0_expand_key
    bl      allaes_m0_place_keys
    CLOSE_FRAME FRAME
END_FUNCTION allaes_m0_setkey

KERNEL_BODY allaes_m0_dec_setkey
    OPEN_FRAME FRAME
    bl      allaes_m0_expand_key
    bl      allaes_m0_invert_keys
    bl      allaes_m0_place_keys
    CLOSE_FRAME FRAME
END_FUNCTION allaes_m0_dec_setkey

#ifdef ALLAES_PROFILE_FAST
/* allaes{128,192,256}_setkey: expand a key.
 * args:    r0 key[{464,560,656}] write, r1 bytes[{16,24,32}] read
 * returns: nothing
 * needs:   key word-aligned
 * overlap: none
 * secret:  key, bytes
 * timing:  constant
 * stack:   124 bytes; secrets erased on return */

/* allaes{128,192,256}_dec_setkey: expand a key for decryption.
 * args:    r0 key[{464,560,656}] write, r1 bytes[{16,24,32}] read
 * returns: nothing
 * needs:   key word-aligned
 * overlap: none
 * secret:  key, bytes
 * timing:  constant
 * stack:   124 bytes; secrets erased on return */
#else
/* allaes{128,192,256}_setkey: expand a key.
 * args:    r0 key[{320,384,448}] write, r1 bytes[{16,24,32}] read
 * returns: nothing
 * needs:   key word-aligned
 * overlap: none
 * secret:  key, bytes
 * timing:  constant
 * stack:   124 bytes; secrets erased on return */

/* allaes{128,192,256}_dec_setkey: expand a key for decryption.
 * args:    r0 key[{320,384,448}] write, r1 bytes[{16,24,32}] read
 * returns: nothing
 * needs:   key word-aligned
 * overlap: none
 * secret:  key, bytes
 * timing:  constant
 * stack:   124 bytes; secrets erased on return */
#endif
KERNELS setkey, allaes_m0_setkey
KERNELS dec_setkey, allaes_m0_dec_setkey

#endif
