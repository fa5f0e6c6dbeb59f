/* Constant-time encryption of two blocks in registers: the step `pair` of steps.inc.
 *
 * Each `pair_rounds` is the same with the set-up of START_PAIR done, which other kernels do once for all pairs. */
#include "../asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#include "bitsliced_rounds.inc"

/* allaes{128,192,256}_encrypt_pair: encrypt two blocks in registers.
 * args:    r1 key[{480,576,672}] read, r4-r11 blocks update
 * returns: nothing; keeps only sp
 * needs:   key word-aligned
 * overlap: none
 * secret:  key, blocks
 * timing:  constant
 * stack:   0 bytes; borrows 28 bytes; the caller erases registers */
#ifdef ALLAES_PROFILE_FAST

.macro ADD_NEXT_PLANES_AND_SAVE_CURSOR
#ifdef ALLAES_HAS_TUNED_LAYERS
    ADD_NEXT_PLANES
    str.w   cursor, [sp, #CURSOR]
#else
    ldr     work2, [cursor, #4 - PLANE_KEY_SIZE]
    ldr     work3, [cursor, #8 - PLANE_KEY_SIZE]
    ldr     work4, [cursor, #12 - PLANE_KEY_SIZE]
    ldr     work1, [cursor, #-PLANE_KEY_SIZE]!
    ADD_WORK plane0, plane1, plane2, plane3
    ldr     work1, [cursor, #16]
    ldr     work2, [cursor, #20]
    ldr     work4, [cursor, #28]
    ldr     work3, [cursor, #24]
    str     cursor, [sp, #CURSOR]       // free after a single load, but not after `ldm`
    ADD_WORK plane4, plane5, plane6, plane7
#endif
.endm

/* Four rounds in line. Twelve rounds leave the loop at another place than ten or fourteen, so they have their own. */
.irp bits, 128, 192
FUNCTION allaes\bits\()_encrypt_pair
    START_PAIR KEY_SIZE_\bits, LAST_KEY_END_\bits
ENTRY_POINT allaes\bits\()_pair_rounds
    SAVE_RETURN OUTER_RETURN
    adr.w   lr, .Lbefore_phase_0_of_\bits + 1
    b.w     allaes_bitsliced_slice_pair // which returns into the loop
1:
    .irp place, 0, 1, 2, 3
        .set .Lphase, (ROUNDS_\bits + 3 + \place) % 4
        MIX_COLUMNS .Lphase
        ADD_NEXT_PLANES_AND_SAVE_CURSOR
        .if .Lphase == 3
.Lbefore_phase_0_of_\bits:
        .endif
        SUB_BYTES
        ldr.w   cursor, [sp, #CURSOR]
    .endr
    ldr     work1, [sp, #LAST_CURSOR]
    cmp     cursor, work1
    bne.w   1b
    UNSLICE_PAIR ROUNDS_\bits
    .irp number, 1, 2, 3, 4
        ldr     work\number, [cursor, #4 * \number - 20]
    .endr
    ldr.w   lr, [sp, #OUTER_RETURN]
    ADD_WORK plane0, plane1, plane2, plane3
    ADD_WORK plane4, plane5, plane6, plane7
    bx      lr
END_FUNCTION allaes\bits\()_encrypt_pair
.endr

FUNCTION allaes256_encrypt_pair
    START_PAIR KEY_SIZE_256, LAST_KEY_END_256
ENTRY_POINT allaes256_pair_rounds
    b.w     allaes128_pair_rounds
END_FUNCTION allaes256_encrypt_pair

#else

.irp bits, 128, 192, 256
FUNCTION allaes\bits\()_encrypt_pair
    START_PAIR KEY_SIZE_\bits, LAST_KEY_END_\bits
    b.w     allaes_bitsliced_pair_rounds
END_FUNCTION allaes\bits\()_encrypt_pair
.endr

#endif
#endif
