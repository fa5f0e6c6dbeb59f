/* allaes128_masked: two shares, and a fresh random word for every AND.
 *
 * The S-box has no register to spare for a pointer to its random words. They lie just above its window instead, and
 * after each round sp slides up over the words that were used. */
#include "../common/arch/asm.inc"
#ifdef ALLAES_ARCH_ARMV7M
#include "../common/arch/armv7m/masked.inc"
#include "../common/arch/armv7m/masked/masked_next_pair.gen.inc"
#include "../common/arch/armv7m/masked/masked_round0.gen.inc"
#include "../common/arch/armv7m/masked/masked_round1.gen.inc"
#include "../common/arch/armv7m/masked/masked_round2.gen.inc"
#include "../common/arch/armv7m/masked/masked_round3.gen.inc"

.equ SLIDE, 4 * TRICHINA_WORDS
.equ RANDOM, TRICHINA_RANDOM
.equ PARKED, RANDOM + 4 * SLIDE + WITNESS_SIZE      // the planes, while the generator runs
.equ ENGINE_FRAME, PARKED + SHARE_SIZE
.equ ROW_SIZE, SHARED_SIZE
.equ INPUT_MASK, MASK
.equ OUTPUT_MASK, MASK
#include "../common/arch/armv7m/masked_ctr.inc"

.macro START_RUN
    DRAW    (ROW_COUNT * SHARE_SIZE / 4), RANDOM, KEY, .Lfailed
    ldr     r4, [sp, #KEY]
    add     r5, sp, #RANDOM
    adds    r4, #KEY_ROWS
    add     r6, r4, #ROW_COUNT * ROW_SIZE
1:  bl      allaes_masked_remask
    bl      allaes_masked_remask
    adds    r5, #SHARE_SIZE
    cmp     r4, r6
    bne     1b
    .balign 4
    DRAW    (2 * TRICHINA_WORDS), RANDOM, KEY, .Lfailed
.endm

.macro START_PAIR
.endm

.macro DRAW_FOR sboxes
    DRAW    (\sboxes * TRICHINA_WORDS), RANDOM, KEY, .Lfailed
.endm

.macro DRAW_MIDWAY
    CLEAR_LATCHES work0, KEY
    addw    work0, sp, #PARKED
    stm     work0, {PLANES}
    DRAW    (4 * TRICHINA_WORDS), RANDOM, KEY, .Lfailed
    addw    work0, sp, #PARKED
    ldm     work0, {PLANES}
.endm

.macro KEY_MASK_OF row
    .set .Lkey_mask, KEY_ROWS + \row * ROW_SIZE + SHARE_SIZE
.endm

.macro ENTER
.endm

.macro NEXT_PAIR
    MASKED_NEXT_PAIR PLANES, WORK, lr, MASK, SUBBED2, BASE2, KEY, SPILL
.endm

.macro SUB_BYTES
    bl      allaes_masked_sbox
.endm

.macro END_ROUND phase, key, last=0
    .if SPILL + MASKED_ROUND\phase\()_SPILL > SLIDE
        .error "the round's spills reach the next window"
    .endif
    ldr.w   lr, [sp, #ROUND_KEYS - .Lslid]
    .if \last
        subw    sp, sp, #.Lslid
        MASKED_ROUND\phase PLANES, WORK, (.Lslid + MASK), MASK, lr, \key, KEY, (.Lslid + SPILL)
        .set .Lslid, 0
    .else
        MASKED_ROUND\phase PLANES, WORK, MASK, (SLIDE + MASK), lr, \key, RETURN, SPILL
        addw    sp, sp, #SLIDE
        .set .Lslid, .Lslid + SLIDE
    .endif
.endm

.macro END_DRAW
    subw    sp, sp, #.Lslid
    .set .Lslid, 0
.endm

/* allaes128_masked_ctr32: XOR whole blocks with the AES-128 keystream, and renew the key's shares.
 * args:    r0 key[784] update, r1 counter[16] read, r2 out[16*blocks] write, r3 in[16*blocks] read, [sp] blocks;
 *          returns a status
 * needs:   blocks >= 1; key and counter word-aligned; the low 32 counter bits do not wrap
 * secret:  key, in, out
 * timing:  constant (apart from the generator and its verdict)
 * stack:   1064 bytes; secrets erased on return */
FUNCTION allaes128_masked_ctr32
    MASKED_CTR32 allaes128_masked_ctr32
END_FUNCTION allaes128_masked_ctr32

/* allaes128_masked_setkey: split an AES-128 key, and expand it in shares.
 * args:    r0 key[784] write, r1 bytes[16] read, r2 fill, r3 context; returns a status
 * needs:   key word-aligned
 * secret:  key, bytes
 * timing:  constant (apart from the generator and its verdict)
 * stack:   448 bytes; secrets erased on return */
FUNCTION allaes128_masked_setkey
    push    {r0, lr}
    KEEP_GENERATOR
    mov     r2, r1
    add     r1, r0, #KEY_ROWS
    bl      allaes_masked_expand
    ldr     r1, [sp]
    VOID_KEY_IF_FAILED (KEY_ROWS + ROW_COUNT * ROW_SIZE)
    pop     {r1, pc}
END_FUNCTION allaes128_masked_setkey

#endif
