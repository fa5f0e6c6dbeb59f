/* allaes128_masked_lean: one live share, under masks that are renewed for each pair of blocks and shared by its rounds.
 * All that depends on masks alone is computed once a pair, into TABLE. */
#include "../common/arch/asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#define SHARES 2
#define LABEL(name) allaes128_masked_lean_##name
#include "../common/arch/armv7m/masked.inc"
#include "../common/arch/armv7m/masked/lean_enter.gen.inc"
#include "../common/arch/armv7m/masked/lean_masks.gen.inc"
#include "../common/arch/armv7m/masked/lean_next_pair.gen.inc"
#include "../common/arch/armv7m/masked/lean_round0.gen.inc"
#include "../common/arch/armv7m/masked/lean_round1.gen.inc"
#include "../common/arch/armv7m/masked/lean_round2.gen.inc"
#include "../common/arch/armv7m/masked/lean_round3.gen.inc"
#include "../common/arch/armv7m/masked/lean_sbox.gen.inc"
#include "../common/arch/armv7m/masked/masked_remask.gen.inc"

.equ SBOX_SPILL, SPILL + LEAN_MASKS_SPILL     // the S-box must find there only what it left
.equ TABLE, SBOX_SPILL + LEAN_SBOX_SPILL
.equ KEY_MASK, TABLE + LEAN_MASKS_TABLE
.equ RANDOM, KEY_MASK + SHARE_SIZE      // a share's worth for each pair of a group
.equ ENGINE_FRAME, RANDOM + 4 * SHARE_SIZE + WITNESS_SIZE
.equ ROW_SIZE, SHARE_SIZE
.equ INPUT_MASK, TABLE
.equ OUTPUT_MASK, TABLE + SHARE_SIZE
#include "../common/arch/armv7m/masked_frame.inc"

.equ ROW_COUNT, 12
.equ LEAN_KEY_MASK, KEY_ROWS + ROW_COUNT * ROW_SIZE     // the rows have one mask between them

.if LEAN_NEXT_PAIR_SPILL > LEAN_MASKS_SPILL || MASKED_NEXT_GROUP_SPILL > LEAN_MASKS_SPILL
    .error "a stretch's spills reach the S-box's"
.endif

.macro START_RUN
    DRAW    #(2*SHARE_SIZE/4), RANDOM, KEY, .Lreturn
    ldr     r4, [sp, #KEY]
    add     r5, sp, #RANDOM
    adds    r4, #KEY_ROWS
    add     r6, r4, #(ROW_COUNT + 1) * ROW_SIZE
1:  bl      allaes_masked_remask        // every row, and then their mask
    cmp     r4, r6
    bne     1b
    ldmdb   r4, {PLANES}                // the last call left nothing but masks anywhere
    add     work0, sp, #KEY_MASK
    stm     work0, {PLANES}
    add     work0, sp, #RANDOM + SHARE_SIZE
    bl      allaes_masked_lean_masks
    .balign 4
.endm

.macro START_PAIR
    UNLESS_STARTING GROUP, 1f
    DRAW    #(4*SHARE_SIZE/4), RANDOM, KEY, .Lreturn
    mov.w   work0, #0
1:  and.w   work0, work0, #GROUP - 1
    addw    work1, sp, #RANDOM
    add.w   work0, work1, work0, lsl #4
    bl      allaes_masked_lean_masks
.endm

.macro START_BATCH
.endm

.macro DRAW_FOR sboxes
.endm

.macro DRAW_MIDWAY
.endm

.macro KEY_MASK_OF row
    .set .Lkey_mask, LEAN_KEY_MASK
.endm

.macro ENTER
    LEAN_ENTER PLANES, work0, work1, work2, MASK, TABLE, KEY, SPILL
.endm

.macro NEXT_PAIR
    LEAN_NEXT_PAIR PLANES, WORK, lr, TABLE, SUBBED2, BASE2, KEY, SPILL
.endm

.macro SUB_BYTES
    bl      allaes_masked_lean_sbox
.endm

// Leaves [ROUND_KEYS] in lr.
.macro END_ROUND phase, key, last=0
    ldr.w   lr, [sp, #ROUND_KEYS]
    LEAN_ROUND\phase PLANES, WORK, TABLE, lr, \key, KEY, SPILL
.endm

/* allaes128_masked_lean_ctr32: XOR whole blocks with the AES-128 keystream, and renew the key's shares.
 * args:    r0 key[432] update, r1 counter[16] read, r2 out[16*blocks] write, r3 in[16*blocks] read,
 *          [sp] blocks, [sp+4] spare[16] update optional
 * returns: 0, or 6 if spare is written, or 4 if the generator fails
 * needs:   blocks >= 1; key, counter and spare word-aligned; the low 32 counter bits do not wrap
 * overlap: out may equal in
 * secret:  key, in, out, spare; counter if blocks <= 2
 * timing:  constant (apart from the generator and its verdict)
 * stack:   1080 bytes; secrets erased on return */
FUNCTION allaes128_masked_lean_ctr32
    mov     r12, #10
#include "../common/arch/armv7m/masked_cipher.inc"
END_FUNCTION allaes128_masked_lean_ctr32

/* Fills TABLE from the eight random words at work0. No register or latch may hold a word under the key's mask. */
FUNCTION allaes_masked_lean_masks
    str.w   lr, [sp, #RETURN]
    SAVED_AT lr, RETURN
    LEAN_MASKS PLANES, work1, work2, work3, work4, lr, TABLE, KEY_MASK, work0, 0, SPILL
    ldr.w   lr, [sp, #RETURN]
    bx      lr
END_FUNCTION allaes_masked_lean_masks

FUNCTION allaes_masked_lean_sbox
    str.w   lr, [sp, #RETURN]
    SAVED_AT lr, RETURN
    LEAN_SBOX PLANES, WORK, lr, TABLE, RETURN, SBOX_SPILL
    ldr.w   lr, [sp, #RETURN]
    bx      lr
END_FUNCTION allaes_masked_lean_sbox

/* Adds the eight words at r5 to the share at r4, and moves r4 past it. Destroys only work0..3. */
FUNCTION allaes_masked_remask
    str.w   lr, [sp, #RETURN]
    MASKED_REMASK work0, work1, work2, work3, r4, 0, r5, RETURN, SPILL
    adds    r4, #SHARE_SIZE
    bx      lr
END_FUNCTION allaes_masked_remask

.equ SETKEY_MASK, SPILL
.equ SETKEY_ROWS, SETKEY_MASK + 4 * LONGEST_CYCLE + WITNESS_SIZE
.equ SETKEY_KEY, SETKEY_ROWS + ROW_COUNT * SHARED_SIZE
SET_FRAME SETKEY_FRAME, SETKEY_KEY + 4

/* allaes128_masked_lean_setkey: split an AES-128 key, expand it in shares, and put the round keys under one mask.
 * args:    r0 key[432] write, r1 bytes[16] read, r2 fill, r3 context
 * returns: 0, or 4 if the generator fails
 * needs:   key word-aligned
 * overlap: none
 * secret:  key, bytes
 * timing:  constant (apart from the generator and its verdict)
 * stack:   1368 bytes; secrets erased on return */
FUNCTION allaes128_masked_lean_setkey
    PUSH_REGS r4-r11, lr
    GROW_STACK SETKEY_FRAME, subw
    str     r0, [sp, #SETKEY_KEY]
    KEEP_GENERATOR
    mov     r2, r1
    add     r1, sp, #SETKEY_ROWS
    movs    r3, #1
    bl      EXPAND
    cmp     r0, #0
    bne     .Lsetkey_done
    DRAW    #LONGEST_CYCLE, SETKEY_MASK, SETKEY_KEY, .Lsetkey_done

    ldr     r7, [sp, #SETKEY_KEY]
    adds    r7, #KEY_ROWS
    add     r8, r7, #ROW_COUNT * ROW_SIZE
    add     r6, sp, #SETKEY_ROWS
1:  mov     r4, r6
    add     r5, sp, #SETKEY_MASK
    bl      allaes_masked_remask        // the new mask goes on before the old one comes off
    mov     r5, r4
    mov     r4, r6
    bl      allaes_masked_remask
    bl      .Lcopy_share
    adds    r6, #SHARE_SIZE
    cmp     r7, r8
    bne     1b
    add     r6, sp, #SETKEY_MASK
    bl      .Lcopy_share
    movs    r0, #0
.Lsetkey_done:
    ldr     r1, [sp, #SETKEY_KEY]
    VOID_KEY_IF_FAILED (LEAN_KEY_MASK + SHARE_SIZE)
    RETURN_ERASED SETKEY_FRAME, SETKEY_FRAME

// Copies the share at r6 to r7, and moves both past it.
.Lcopy_share:
    CLEAR   work0, work1, work2
    CLEAR_LATCHES work3, SETKEY_KEY
    .rept 2
        ldm     r6!, {work0, work1, work2, work3}
        stm     r7!, {work0, work1, work2, work3}
    .endr
    bx      lr
END_FUNCTION allaes128_masked_lean_setkey

#endif
