/* What every form of GHASH on Thumb-2 shares. Blocks are read as big-endian integers, so x^0 is the top bit, and
 * multiplying by x is a shift to the right. Between blocks, r4..r7 hold the state, least significant word first. */
#ifndef ALLAES_GHASH_FIELD_INC
#define ALLAES_GHASH_FIELD_INC

.macro LOAD_STATE from
    ldr     r7, [\from]
    ldr     r6, [\from, #4]
    ldr     r5, [\from, #8]
    ldr     r4, [\from, #12]
  .irp word, r4, r5, r6, r7
    rev     \word, \word
  .endr
.endm

.macro STORE_STATE to                   // destroys r4..r7
  .irp word, r4, r5, r6, r7
    rev     \word, \word
  .endr
    str     r7, [\to]
    str     r6, [\to, #4]
    str     r5, [\to, #8]
    str     r4, [\to, #12]
.endm

// w0..w3 = a block of the message, least significant word first. May destroy r10.
.macro LOAD_BLOCK from, offset, w0, w1, w2, w3
    LOAD_WORD \w3, \from, \offset, r10, ldr.w
    LOAD_WORD \w2, \from, \offset + 4, r10, ldr.w
    LOAD_WORD \w1, \from, \offset + 8, r10, ldr.w
    LOAD_WORD \w0, \from, \offset + 12, r10, ldr.w
  .irp word, \w0, \w1, \w2, \w3
    rev     \word, \word
  .endr
.endm

// r4..r7 ^= w0..w3 * (1 + x + x^2 + x^7), which is x^128, less the bits that fall off the right. Destroys w0..w3 and
// the flags. A shift by one place takes one instruction a word, because `rrx` passes the bit on in the carry.
.macro FOLD w0, w1, w2, w3
    eor.w   r4, r4, \w0
    eor.w   r5, r5, \w1
    eor.w   r6, r6, \w2
    eor.w   r7, r7, \w3
    eor.w   r4, r4, \w0, lsr #7
    eor.w   r5, r5, \w1, lsr #7
    eor.w   r6, r6, \w2, lsr #7
    eor.w   r7, r7, \w3, lsr #7
    eor.w   r4, r4, \w1, lsl #25
    eor.w   r5, r5, \w2, lsl #25
    eor.w   r6, r6, \w3, lsl #25
    eors.w  \w3, \w3, \w3, lsr #1
    eors.w  \w2, \w2, \w2, rrx
    eors.w  \w1, \w1, \w1, rrx
    eor.w   \w0, \w0, \w0, rrx
    eors.w  r7, r7, \w3, lsr #1
    eors.w  r6, r6, \w2, rrx
    eors.w  r5, r5, \w1, rrx
    eor.w   r4, r4, \w0, rrx
.endm

// Stores a register of zeros over the first SECRET_BYTES of the frame.
.macro ERASE_SECRETS zeros
  .set .Loffset, 0
  .rept SECRET_BYTES / 4
    str     \zeros, [sp, #.Loffset]
  .set .Loffset, .Loffset + 4
  .endr
.endm

#endif
