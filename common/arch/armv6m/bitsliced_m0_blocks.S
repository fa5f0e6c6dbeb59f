/* Constant-time block encryption and decryption on Cortex-M0, two blocks at a time. */
#include "../asm.inc"
#ifdef ALLAES_HAS_ARMV6M_BITSLICED
#include "bitsliced_m0.inc"
#include "inv_sbox.gen.inc"

// Compares ROUND_KEY with another slot.
.macro COMPARE_KEY slot
    ldr     r0, [sp, #ROUND_KEY]
    ldr     r1, [sp, #\slot]
    cmp     r0, r1
.endm

/* Encrypts the columns in the homes, but for the outer keys and the swap of LATE_ROWS. */
FUNCTION allaes_m0_encrypt_pair
    SAVE_RETURN
    BEGIN_ROUNDS
1:  bl      allaes_m0_sub_bytes
    bl      allaes_m0_mix_phase1
    bl      allaes_m0_sub_bytes
    COMPARE_KEY LAST_KEY
    beq     2f
    bl      allaes_m0_mix_phase2
3:  bl      allaes_m0_sub_bytes
    bl      allaes_m0_mix_phase3
    bl      allaes_m0_sub_bytes
    COMPARE_KEY LAST_KEY
    beq     2f
    bl      allaes_m0_mix_phase0
    b       1b
2:  bl      allaes_m0_transpose
    RETURN_FROM_STEP

#ifdef ALLAES_PROFILE_FAST
/* The same from round 3, with ROUND_KEY set. */
    IN_FRAME 0
ENTRY_POINT allaes_m0_finish_pair
    SAVE_RETURN
    b       3b
END_FUNCTION allaes_m0_finish_pair
#endif
END_FUNCTION allaes_m0_encrypt_pair

/* InvSubBytes, without the constant. Turns ROUND_KEY back to the key before the one last added. */
FUNCTION allaes_m0_inv_sub_bytes
    SUBSTITUTE INV_SBOX
    ldr     r0, [sp, #ROUND_KEY]
    subs    r0, #2 * ROUND_KEY_SIZE
    str     r0, [sp, #ROUND_KEY]
    bx      lr
END_FUNCTION allaes_m0_inv_sub_bytes

nibbles .req r2                         // MASK_F0
sum6    .req r6
sum7    .req r7

// sum = (1 + R^2) plane, with R the move to the next row of each column. Destroys r0 and r1.
.macro ADD_OPPOSITE_ROW sum, plane, odd
    FETCH   r0, \plane
    .if \odd
        TURN_ROWS \sum, r0, 2, nibbles, r1, inverted=1
    .else
        movs    \sum, r0
    .endif
    rors    \sum, nibbles
    eors    \sum, r0
.endm

// Adds to a plane the sum of the one two below it, if any, and x^8 and x^9 reduced. Destroys r0, r1 and r3.
.macro ADD_QUADRUPLE plane, lower, odd
    .ifnb \lower
        ADD_OPPOSITE_ROW r3, \lower, \odd
    .endif
    FETCH   r0, \plane
    .ifnb \lower
        eors    r0, r3
    .endif
    .if 0x1b >> \plane & 1
        eors    r0, sum6
    .endif
    .if 0x36 >> \plane & 1
        eors    r0, sum7
    .endif
    KEEP    r0, \plane
.endm

/* Multiplies by 1 + 4 (1 + R^2), in an even or odd phase. MixColumns after it completes InvMixColumns. */
.irp odd, 0, 1
FUNCTION allaes_m0_prepare_inverse\odd
    ldr     nibbles, [sp, #MASK_F0]
    ADD_OPPOSITE_ROW sum7, 7, \odd
    ADD_OPPOSITE_ROW sum6, 6, \odd
    ADD_QUADRUPLE 7, 5, \odd
    ADD_QUADRUPLE 6, 4, \odd
    ADD_QUADRUPLE 5, 3, \odd
    ADD_QUADRUPLE 4, 2, \odd
    ADD_QUADRUPLE 3, 1, \odd
    ADD_QUADRUPLE 2, 0, \odd
    ADD_QUADRUPLE 1
    ADD_QUADRUPLE 0
    bx      lr
END_FUNCTION allaes_m0_prepare_inverse\odd
.endr

/* Undoes allaes_m0_encrypt_pair. */
FUNCTION allaes_m0_decrypt_pair
    SAVE_RETURN
    ldr     r0, [sp, #LAST_KEY]
    adds    r0, #ROUND_KEY_SIZE
    str     r0, [sp, #ROUND_KEY]
    bl      allaes_m0_transpose
    ldr     r0, [sp, #LATE_ROWS]
    cmp     r0, #0
    bne     2f
1:  bl      allaes_m0_inv_sub_bytes
    bl      allaes_m0_prepare_inverse1
    bl      allaes_m0_mix_phase3
    bl      allaes_m0_inv_sub_bytes
    bl      allaes_m0_prepare_inverse0
    bl      allaes_m0_mix_phase2
2:  bl      allaes_m0_inv_sub_bytes
    bl      allaes_m0_prepare_inverse1
    bl      allaes_m0_mix_phase1
    bl      allaes_m0_inv_sub_bytes
    COMPARE_KEY FIRST_KEY
    bmi     3f
    bl      allaes_m0_prepare_inverse0
    bl      allaes_m0_mix_phase0
    b       1b
3:  bl      allaes_m0_transpose
    RETURN_FROM_STEP
END_FUNCTION allaes_m0_decrypt_pair

// Swaps the late rows of the block in r4..r7.
.macro SWAP_LATE_ROWS
    ldr     r1, [sp, #LATE_ROWS]
    SWAP_ROWS r4, r6, r1, r0
    SWAP_ROWS r5, r7, r1, r0
.endm

.macro BEGIN_BLOCK way
    bl      allaes_m0_read_block
    .ifc \way, encrypt
        ADD_OUTER_KEY FIRST_KEY
    .else
        ADD_OUTER_KEY LAST_KEY
        SWAP_LATE_ROWS
    .endif
.endm

// Sets Z if it was the last.
.macro END_BLOCK way
    .ifc \way, encrypt
        SWAP_LATE_ROWS
        ADD_OUTER_KEY LAST_KEY
    .else
        ADD_OUTER_KEY FIRST_KEY
    .endif
    bl      allaes_m0_write_block
.endm

// Outside the fast profile, a last block with no partner fills both lanes.
.irp way, encrypt, decrypt
KERNEL_BODY allaes_m0_\way\()_blocks
    OPEN_FRAME FRAME
    bl      allaes_m0_fill_frame
1:  BEGIN_BLOCK \way
    ldr     r0, [sp, #BLOCKS]
    cmp     r0, #1
#ifdef ALLAES_PROFILE_FAST
    bne     2f
    bl      allaes_m0_\way\()_single
    b       3f
2:  EACH_COLUMN KEEP, 0
    BEGIN_BLOCK \way
#else
    EACH_COLUMN KEEP, 0
    beq     2f
    BEGIN_BLOCK \way
2:
#endif
    EACH_COLUMN KEEP, 1
    bl      allaes_m0_\way\()_pair
    EACH_COLUMN FETCH, 0
    END_BLOCK \way
    beq     4f
    EACH_COLUMN FETCH, 1
3:  END_BLOCK \way
    bne     1b
4:  CLOSE_FRAME FRAME
END_FUNCTION allaes_m0_\way\()_blocks
.endr

/* allaes{128,192,256}_encrypt_blocks: encrypt whole blocks.
 * args:    r0 blocks, r1 key[{464,560,656}] read, r2 out[16*blocks] write, r3 in[16*blocks] read
 * returns: 0
 * needs:   blocks >= 1; key word-aligned
 * overlap: out may equal in
 * secret:  key, in, out
 * timing:  constant
 * stack:   124 bytes; secrets erased on return */
KERNELS encrypt_blocks, allaes_m0_encrypt_blocks

/* allaes{128,192,256}_decrypt_blocks: decrypt whole blocks.
 * args:    r0 blocks, r1 key[{464,560,656}] read, r2 out[16*blocks] write, r3 in[16*blocks] read
 * returns: nothing
 * needs:   blocks >= 1; key word-aligned
 * overlap: out may equal in
 * secret:  key, in, out
 * timing:  constant
 * stack:   124 bytes; secrets erased on return */
KERNELS decrypt_blocks, allaes_m0_decrypt_blocks

#endif
