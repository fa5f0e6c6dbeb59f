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

/* Encrypts the columns in the homes, leaving LATE_ROWS to be swapped. */
FUNCTION allaes_m0_encrypt_pair
    mov     r0, lr
    str     r0, [sp, #RETURN]
    BEGIN_ROUNDS FIRST_KEY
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
2:  bl      allaes_m0_add_key
    bl      allaes_m0_transpose
    ldr     r0, [sp, #RETURN]
    bx      r0

/* The same from round 3, with ROUND_KEY set. */
    .global allaes_m0_finish_pair
    .type   allaes_m0_finish_pair, %function
allaes_m0_finish_pair:
    mov     r0, lr
    str     r0, [sp, #RETURN]
    b       3b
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

/* Decrypts the columns in the homes, whose LATE_ROWS have been swapped. */
FUNCTION allaes_m0_decrypt_pair
    mov     r0, lr
    str     r0, [sp, #RETURN]
    BEGIN_ROUNDS LAST_KEY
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
    beq     3f
    bl      allaes_m0_prepare_inverse0
    bl      allaes_m0_mix_phase0
    b       1b
3:  bl      allaes_m0_add_key
    bl      allaes_m0_transpose
    ldr     r0, [sp, #RETURN]
    bx      r0
END_FUNCTION allaes_m0_decrypt_pair

// Swaps the late rows of the block in r4..r7.
.macro SWAP_LATE_ROWS
    ldr     r1, [sp, #LATE_ROWS]
    SWAP_ROWS r4, r6, r1, r0
    SWAP_ROWS r5, r7, r1, r0
.endm

// A last block with no partner leaves the other's homes as they are.
.macro PROCESS_BLOCKS pair, after_read, before_write
    OPEN_FRAME FRAME
    bl      allaes_m0_fill_frame
1:  bl      allaes_m0_read_block
    \after_read
    EACH_COLUMN KEEP, 0
    ldr     r0, [sp, #BLOCKS]
    cmp     r0, #1
    beq     2f
    bl      allaes_m0_read_block
    \after_read
    EACH_COLUMN KEEP, 1
2:  bl      \pair
    EACH_COLUMN FETCH, 0
    \before_write
    bl      allaes_m0_write_block
    beq     3f
    EACH_COLUMN FETCH, 1
    \before_write
    bl      allaes_m0_write_block
    bne     1b
3:  CLOSE_FRAME FRAME
.endm

FUNCTION allaes_m0_encrypt_blocks
    PROCESS_BLOCKS allaes_m0_encrypt_pair, before_write=SWAP_LATE_ROWS
END_FUNCTION allaes_m0_encrypt_blocks

FUNCTION allaes_m0_decrypt_blocks
    PROCESS_BLOCKS allaes_m0_decrypt_pair, after_read=SWAP_LATE_ROWS
END_FUNCTION allaes_m0_decrypt_blocks

/* allaes{128,192,256}_encrypt_blocks: encrypt whole blocks.
 * args:    r0 blocks, r1 key[{352,416,480}] read, r2 out[16*blocks] write, r3 in[16*blocks] read
 * needs:   blocks >= 1; key word-aligned
 * secret:  key, in, out
 * timing:  constant
 * stack:   116 bytes; secrets erased on return */
.irp bits, 128, 192, 256
    KERNEL  \bits, encrypt_blocks, allaes_m0_encrypt_blocks
.endr

/* allaes{128,192,256}_decrypt_blocks: decrypt whole blocks.
 * args:    r0 blocks, r1 key[{352,416,480}] read, r2 out[16*blocks] write, r3 in[16*blocks] read
 * needs:   blocks >= 1; key word-aligned
 * secret:  key, in, out
 * timing:  constant
 * stack:   116 bytes; secrets erased on return */
.irp bits, 128, 192, 256
    KERNEL  \bits, decrypt_blocks, allaes_m0_decrypt_blocks
.endr

#endif
