/* The constant-time engine's CTR kernels. */
#include "../common/arch/asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#include "../common/arch/armv7m/bitsliced_ctr_unrolled.inc"

/* allaes{128,192,256}_ctr32: XOR whole blocks with the keystream.
 * args:    r0 key[{480,576,672}] read, r1 counter[16] read, r2 out[16*blocks] write, r3 in[16*blocks] read,
 *          [sp] blocks, [sp+4] spare[16] update optional
 * returns: 0, or 6 if spare is written
 * needs:   blocks >= 1; key, counter and spare word-aligned; the low 32 counter bits do not wrap
 * overlap: out may equal in
 * secret:  key, in, out, spare; counter if blocks <= 5
 * timing:  constant (in longer calls the counter picks an address, on the stack)
 * stack:   {560,624,688} bytes; secrets erased on return */
.irp bits, 128, 192, 256
#ifdef ALLAES_PROFILE_FAST

/* Takes the last of an odd number of blocks off the call, and gives it to the one-block kernel. The registers are as
 * OPEN_FRAME leaves them. Returns IN_END in work3. */
FUNCTION allaes\bits\()_ctr_lone_block
    SAVE_RETURN OUTER_RETURN
    subs    work0, r4, #1
    ldm     r1, {plane0, plane1, plane2, plane3}
    ldr     r1, [sp, #KEY_END]
    rev     plane3, plane3
    add     plane3, work0
    rev     plane3, plane3
    subw    r1, r1, #KEY_SIZE_\bits
    bl      allaes\bits\()_encrypt_one
    ldr     lr, [sp, #IN_END]
    ldr     work4, [sp, #OUT_DISTANCE]
    sub     plane4, lr, #16
    add     work4, lr
    AIM_AT_SPARE
    LOAD_SECOND_BLOCK plane5
    str     plane4, [sp, #IN_END]
    XOR_AND_STORE_SECOND_BLOCK plane0, plane1, plane2, plane3
    movs    work0, #0
    mov     work3, plane4
    str     work0, [sp, #SPARE]
    RETURN_FROM OUTER_RETURN
END_FUNCTION allaes\bits\()_ctr_lone_block

FUNCTION allaes\bits\()_ctr32
    START_CTR \bits
    cmp     r4, #MOST_UNCACHED_BLOCKS
    bhi.w   .Lcached_\bits
    GROW_STACK UNCACHED_FRAME
    OPEN_FRAME
    lsls    work2, r4, #31
    beq     1f
    bl      allaes\bits\()_ctr_lone_block
    ldr     work2, [sp, #IN]
    cmp     work2, work3
    beq     3f
    movs    work2, #0
1:  LOAD_COUNTERS work2, 1
    .balign 4
    bl      allaes\bits\()_pair_rounds
    ADVANCE_INPUT
    XOR_FIRST_BLOCK
    bne     2f
    STORE_FIRST_BLOCKS_END
    AIM_AT_SPARE
    LOAD_SECOND_BLOCK plane0
    XOR_AND_STORE_SECOND_BLOCK plane4, plane5, plane6, plane7
3:  RETURN_FROM_CTR UNCACHED_FRAME

    IN_FRAME UNCACHED_FRAME, r4-r11, lr
    .balign 4
2:  LOAD_SECOND_BLOCK plane0
    STORE_FIRST_BLOCKS_END
    XOR_AND_STORE_SECOND_BLOCK plane4, plane5, plane6, plane7
    movs    work2, #32                  // there are two pairs at most
    b       1b

    IN_FRAME 0, r4-r11, lr
    .balign 4
.Lcached_\bits:
    .set .Lframe, ROUND_KEYS + COLUMN_KEY_SIZE + (ROUNDS_\bits - 3) * PLANE_KEY_SIZE
    GROW_STACK .Lframe
    OPEN_FRAME
    lsls    work2, r4, #31
    it      ne
    blne    allaes\bits\()_ctr_lone_block
    UNROLLED_CTR32 ROUNDS_\bits
END_FUNCTION allaes\bits\()_ctr32

#else

FUNCTION allaes\bits\()_ctr32
    START_CTR \bits
    b.w     allaes_bitsliced_ctr32
END_FUNCTION allaes\bits\()_ctr32

#endif
.endr

#endif
