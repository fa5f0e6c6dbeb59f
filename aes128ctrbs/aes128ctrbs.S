/* The constant-time engine's CTR kernels, unrolled for each key size in the fast profile. bitsliced_ctr.inc describes
 * their cache. */
#include "../common/arch/asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#include "../common/arch/armv7m/bitsliced_ctr.inc"

// The unrolled kernel copies the round keys from the last down to the third here, since the S-box leaves no register
// to point at them.
.equ ROUND_KEYS, CACHED_FRAME
.equ GROUP_PAST_CARRY, SBOX_RETURN      // IN - BEFORE_CARRY at the start of the group; a pair calls no subroutine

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
#ifdef ALLAES_HAS_TUNED_LAYERS
    bl      allaes\bits\()_encrypt_one
#else
    bl      allaes\bits\()_looped_one   // 60 cycles slower, once a call, and a third of the size
#endif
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
    STORE_FIRST_BLOCKS_END
    bne     2f
    AIM_AT_SPARE
2:  LOAD_SECOND_BLOCK plane0
    XOR_AND_STORE_SECOND_BLOCK plane4, plane5, plane6, plane7
    mov.w   work2, #32                  // there are two pairs at most
    bne     1b
3:  RETURN_FROM_CTR UNCACHED_FRAME

    IN_FRAME 0, r4-r11, lr
    .balign 4
.Lcached_\bits:
    .set .Lframe, ROUND_KEYS + COLUMN_KEY_SIZE + (ROUNDS_\bits - 3) * PLANE_KEY_SIZE
    GROW_STACK .Lframe
    OPEN_FRAME
    lsls    work2, r4, #31
    it      ne
    blne    allaes\bits\()_ctr_lone_block

    ldr     cursor, [sp, #LAST_CURSOR]
    subs    cursor, #COLUMN_KEY_SIZE
    add     lr, sp, #ROUND_KEYS
    .balign 4
    .rept (.Lframe - ROUND_KEYS) / 48
        ldm     cursor!, {r1-r12}
        stm     lr!, {r1-r12}
    .endr
    .rept (.Lframe - ROUND_KEYS) % 48 / 16
        ldm     cursor!, {r1-r4}
        stm     lr!, {r1-r4}
    .endr
    movs    work2, #0

    .balign 4
.Lbatch_\bits:
    bl      allaes_bitsliced_start_batch
    mov     work3, sp
    b       .Lload_group_\bits
.Lgroup_\bits:
    ldr     work1, [sp, #IN_START]
    ldr     work2, [sp, #IN]
    subs    work2, work1
    POINT_AT_GROUP work3, work2
    lsls    work1, work2, #32 - BATCH_SHIFT
    beq.w   .Lbatch_\bits
.Lload_group_\bits:
    LOAD_GROUP work3
    MIX_AND_ADD_PLANES 0, BASE1
    SUB_BYTES

    .irp pair, 0, 1, 2, 3               // unrolled, since each takes its slot with a rotation of its own
        .if \pair == 0
            ldr     work1, [sp, #IN]
            ldr     work0, [sp, #BEFORE_CARRY]
            .irp bit, 0, 1, 2, 3, 4, 5, 6, 7
                str     plane\bit, [sp, #SUBBED2 + 4 * \bit]
            .endr
            subs    work0, work1, work0
            str     work0, [sp, #GROUP_PAST_CARRY]
        .else
            ldr.w   work0, [sp, #GROUP_PAST_CARRY]
            .irp bit, 0, 1, 2, 3, 4, 5, 6, 7
                ldr     plane\bit, [sp, #SUBBED2 + 4 * \bit]
            .endr
            add.w   work0, work0, #32 * \pair
        .endif
        CHOOSE_BASE2 work0, work0
        mov.w   work1, #0x88888888
        .irp bit, 0, 1, 2, 3, 4, 5, 6, 7
            and.w   plane\bit, work1, plane\bit, ror #SUBBED2_TURN + \pair
        .endr
        .if \pair < 3
            bl      .Lpair_\bits
        .else
            adr.w   lr, .Lgroup_\bits + 1   // a call by falling through
        .endif
    .endr

.Lpair_\bits:
    MIX_SLOT3_AND_ADD BASE2
    .set .Lround, 3
    .rept ROUNDS_\bits - 3
        SUB_BYTES
        MIX_AND_ADD_PLANES ((.Lround-1)%4), (.Lframe-(.Lround-2)*PLANE_KEY_SIZE)
        .set .Lround, .Lround + 1
    .endr
    SUB_BYTES
    UNSLICE_PAIR ROUNDS_\bits

    // The last round key and the data. Returns if there is another pair.
    .irp word, 0, 1, 2, 3
        ldr     work\word, [sp, #ROUND_KEYS + 4 * \word]
    .endr
    ldr.w   lr, [sp, #IN]
    ldr.w   work4, [sp, #IN_END]
    add.w   lr, lr, #32
    eors    plane0, work0
    eors    plane1, work1
    eors    plane2, work2
    eors    plane3, work3
    eor.w   plane4, plane4, work0
    eor.w   plane5, plane5, work1
    eor.w   plane6, plane6, work2
    eor.w   plane7, plane7, work3
    cmp.w   lr, work4
    XOR_FIRST_BLOCK
    beq.w   2f
    LOAD_SECOND_BLOCK plane0
    ldr.w   lr, [sp, #OUTER_RETURN]
    STORE_FIRST_BLOCKS_END
1:  XOR_AND_STORE_SECOND_BLOCK plane4, plane5, plane6, plane7
    bx      lr
    .balign 4
2:  STORE_FIRST_BLOCKS_END
    AIM_AT_SPARE
    LOAD_SECOND_BLOCK plane0
    bl      1b

    add     r0, sp, #BASE1              // erases the cache and the round keys
    .irp number, 1, 2, 3, 4, 5, 6, 7
        movs    r\number, #0
    .endr
    .rept (.Lframe - BASE1) / 28
        stm     r0!, {r1-r7}
    .endr
    .set .Lslot, 0
    .rept (.Lframe - BASE1) % 28 / 4
        str     r1, [r0, #.Lslot]
        .set .Lslot, .Lslot + 4
    .endr
    RETURN_FROM_CTR .Lframe
END_FUNCTION allaes\bits\()_ctr32

#else

FUNCTION allaes\bits\()_ctr32
    START_CTR \bits
    b.w     allaes_bitsliced_ctr32
END_FUNCTION allaes\bits\()_ctr32

#endif
.endr

#endif
