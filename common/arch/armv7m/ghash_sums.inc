/* A carry-less product as four integer sums, one for each class, on cores with the DSP extension. ghash.inc has the
 * method. It takes all 14 registers. */
#ifndef ALLAES_GHASH_SUMS_INC
#define ALLAES_GHASH_SUMS_INC
#include "ghash.inc"

low0    .req r8                         // the 64-bit sum of each class; the first pair is `low` and `high`
high0   .req r9
low1    .req r0
high1   .req r1
low2    .req r2
high2   .req r3
low3    .req r10
high3   .req r11

// Drops the carries of one sum. `highs` and `lows` have a bit for each sum in which that word needs it.
.macro DROP_CARRIES sum, highs, lows
  .if \highs >> \sum & 1
    and.w   high\sum, high\sum, #CLASS\sum
  .endif
  .if \lows >> \sum & 1
    and.w   low\sum, low\sum, #CLASS\sum
  .endif
.endm

/* Adds `piece`, times each class of the key, to the sums, drops their carries, and takes class `next` of `word` as the
 * piece. k0..k3 are the classes that land in sums 0..3.
 *
 * Each sum is masked two multiplications after its own, when the Cortex-M7 and M33 have the result, and the M7 can do
 * one of each in a cycle. So two sums are left owing, to the next ADD_CLASS or to MERGE_SUMS. */
.macro ADD_CLASS op, k0, k1, k2, k3, highs, lows, next
    \op     low0, high0, piece, \k0
    DROP_CARRIES 2, .Lowed_highs, .Lowed_lows
    \op     low1, high1, piece, \k1
    DROP_CARRIES 3, .Lowed_highs, .Lowed_lows
    \op     low2, high2, piece, \k2
    DROP_CARRIES 0, \highs, \lows
    \op     low3, high3, piece, \k3
  .ifnb \next
    and.w   piece, word, #CLASS\next
  .endif
    DROP_CARRIES 1, \highs, \lows
    .set .Lowed_highs, \highs
    .set .Lowed_lows, \lows
.endm

/* Adds word * key0..3 to the sums, or with `first` starts them. Takes class 0 of `word` in `piece`.
 *
 * A nibble counts to 15. One product adds 8 to the nibble at its peak, which is at bit 28 + i + j for classes i and j,
 * 7 to its neighbours, and less beyond. So with its own parity a nibble of a low word has room for two products, and
 * one near the peaks for a single one. Masking the high word alone makes room there, since every peak but that of
 * classes 0 and 0 reaches into it. Empty sums have room for two products whose peaks differ. */
.macro ADD_PRODUCT first
  .if \first
    .set .Lowed_highs, 0
    .set .Lowed_lows, 0
    ADD_CLASS umull, key0, key1, key2, key3, highs=0b1000, lows=0b0000, next=3
  .else
    ADD_CLASS umlal, key0, key1, key2, key3, highs=0b1111, lows=0b0001, next=3
  .endif
    ADD_CLASS umlal, key1, key2, key3, key0, highs=0b1111, lows=0b1111, next=1
    ADD_CLASS umlal, key3, key0, key1, key2, highs=0b1111, lows=0b0000, next=2
    ADD_CLASS umlal, key2, key3, key0, key1, highs=0b1111, lows=0b1111
.endm

// low, high = the carry-less sum of the products.
.macro MERGE_SUMS
  .irp sum, 1, 2, 3
    .if \sum > 1
    DROP_CARRIES \sum, .Lowed_highs, .Lowed_lows
    .endif
    orr.w   high, high, high\sum
    orr.w   low, low, low\sum
  .endr
.endm

#endif
