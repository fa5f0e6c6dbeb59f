/* The table engine's rounds for the Cortex-M7 and M33, where loads gain nothing from chains, and results come late.
 *
 * The columns of all rounds form one stream. Each step adds one column's look-ups to the four columns of the next
 * state while it extracts and looks up the bytes of the column after, so rounds overlap. The state moves between two
 * sets of registers: once a column's bytes are out, its register takes a key word, and starts the round after next.
 *
 * A step is 13 instructions, none of which needs the one before: 52 cycles a round on the M33. On the M7 they pair as
 * the lines below show, for 26 cycles, and no two loads are adjacent. The flags survive. */
#include "table_round.inc"
#ifdef ALLAES_TABLE_INTERLEAVED

// Columns go in this order, so that CTR's one uncached column, 0, is the last of its round.
state_a .req col1
state_b .req col2
state_c .req col3
state_d .req col0
other_a .req r8
other_b .req r9
other_c .req r10
other_d .req r11
row0    .req r0                         // a byte of the column in flight, and then its entry
row1    .req r2
row2    .req r3
row3    .req lr

/* A column is of one of three kinds. The last round of encryption has the S-box in bytes 0 and 3 of an entry, which
 * saves two of its four byte loads their extra cycle. That of decryption has it at `table` + 1024. */
.equ MIXED, 0
.equ LAST, 1
.equ LAST_INVERSE, 2

.macro LOOK_UP_ROW row, kind
  .if \kind == LAST_INVERSE
    ldrb.w  row\row, [table, row\row]
  .elseif \kind == LAST && (\row == 1 || \row == 2)
    ldrb.w  row\row, [table, row\row, lsl #2]
  .else
    ldr.w   row\row, [table, row\row, lsl #2]
  .endif
.endm

.macro ADD_ROW row, kind, column
  .if (\kind == MIXED && \row == 2) || (\kind == LAST_INVERSE && \row == 0)
    eor.w   \column, \column, row\row
  .elseif \kind == MIXED
    eor.w   \column, \column, row\row, ror #(16 - 8 * \row) & 31
  .elseif \row == 0
    eor.w   \column, \column, row\row, lsr #24
  .else
    eor.w   \column, \column, row\row, lsl #8 * \row
  .endif
.endm

// Between steps, rows 3 and 2 are looked up, and rows 1 and 0 extracted. This starts the stream, in a round that mixes.
.macro START_COLUMN column
    lsr.w   row3, \column, #24
    uxtb.w  row2, \column, ror #16
    uxtb.w  row1, \column, ror #8
    LOOK_UP_ROW 3, MIXED
    uxtb.w  row0, \column
    LOOK_UP_ROW 2, MIXED
.endm

/* A step adds rows 3 to 0 of a column of kind `old` to `to3`..`to0`, and starts `column`, of kind `new`. It has a slot
 * for one more load or store, `extra`. Since uxtb must be the first of a pair, the two forms take turns. `between` comes
 * after the last look-up of the old column. */
.macro EVEN_STEP column, to3, to2, to1, to0, extra, old=MIXED, new=MIXED, between
    ADD_ROW 3, \old, \to3 ;             LOOK_UP_ROW 1, \old
    lsr.w   row3, \column, #24 ;        LOOK_UP_ROW 0, \old
    \between
    ADD_ROW 2, \old, \to2 ;             \extra
    uxtb.w  row2, \column, ror #16 ;    ADD_ROW 1, \old, \to1
    uxtb.w  row1, \column, ror #8 ;     LOOK_UP_ROW 3, \new
    ADD_ROW 0, \old, \to0 ;             LOOK_UP_ROW 2, \new
    uxtb.w  row0, \column
.endm

.macro ODD_STEP column, to3, to2, to1, to0, extra, kind=MIXED
                                        ADD_ROW 3, \kind, \to3
    lsr.w   row3, \column, #24 ;        LOOK_UP_ROW 1, \kind
    ADD_ROW 2, \kind, \to2 ;            LOOK_UP_ROW 0, \kind
    uxtb.w  row2, \column, ror #16 ;    \extra
    ADD_ROW 1, \kind, \to1 ;            LOOK_UP_ROW 3, \kind
    uxtb.w  row1, \column, ror #8 ;     ADD_ROW 0, \kind, \to0
    uxtb.w  row0, \column ;             LOOK_UP_ROW 2, \kind
.endm

// A round from the registers `from`_a..d into `to`_a..d, which hold its key at `offset`, but for the first step's word.
// It starts with the step that ends the round before, unless `first`.
.macro INTERLEAVED_ROUND from, to, offset, way=1, first=0
  .if !\first
    EVEN_STEP \from\()_a, \from\()_a, \from\()_b, \from\()_c, \from\()_d, "LOAD_KEY_WORD \to\()_d, \offset, \way, 3"
  .endif
    ODD_STEP  \from\()_b, \to\()_b, \to\()_c, \to\()_d, \to\()_a, "LOAD_KEY_WORD \from\()_a, (\offset+16*\way), \way, 0"
    EVEN_STEP \from\()_c, \to\()_c, \to\()_d, \to\()_a, \to\()_b, "LOAD_KEY_WORD \from\()_b, (\offset+16*\way), \way, 1"
    ODD_STEP  \from\()_d, \to\()_d, \to\()_a, \to\()_b, \to\()_c, "LOAD_KEY_WORD \from\()_c, (\offset+16*\way), \way, 2"
.endm

.macro LOAD_KEY_WORD column, offset, way, place
    ldr.w   \column, [keys, #(\offset) + COLUMN(\way, \place + 1)]
.endm

// What a round that is entered from a column started by START_COLUMN needs of its key.
.macro LOAD_THREE_KEY_WORDS offset, way=1
    LOAD_KEY_WORD other_a, \offset, \way, 0
    LOAD_KEY_WORD other_b, \offset, \way, 1
    LOAD_KEY_WORD other_c, \offset, \way, 2
.endm

// All rounds of a block that has its first key, which is at `offset`. Sets the label `third` where round 3 starts.
.macro INTERLEAVED_ROUNDS rounds, offset, way, third
    .set .Lkey_at, \offset + 16 * \way
    LOAD_KEY_WORD other_a, .Lkey_at, \way, 0
    uxtb.w  row2, state_a, ror #16 ;    lsr.w   row3, state_a, #24
    LOAD_KEY_WORD other_b, .Lkey_at, \way, 1
    LOAD_KEY_WORD other_c, .Lkey_at, \way, 2
    uxtb.w  row1, state_a, ror #8 ;     LOAD_KEY_WORD other_d, .Lkey_at, \way, 3
    uxtb.w  row0, state_a ;             LOOK_UP_ROW 3, MIXED
    KEEP_LOADS_APART ;                  LOOK_UP_ROW 2, MIXED
    .set .Lround, 1
  .rept \rounds / 2
    .if .Lround == 3
\third:
    .endif
    INTERLEAVED_ROUND state, other, .Lkey_at, \way, (.Lround==1)
    .set .Lkey_at, .Lkey_at + 16 * \way
    .if .Lround < \rounds - 1
    INTERLEAVED_ROUND other, state, .Lkey_at, \way
    .set .Lkey_at, .Lkey_at + 16 * \way
    .endif
    .set .Lround, .Lround + 2
  .endr
  .if \way > 0
    EVEN_STEP other_a, other_a, other_b, other_c, other_d, "LOAD_KEY_WORD state_d, .Lkey_at, 1, 3", MIXED, LAST
    .set .Llast, LAST
  .else
    EVEN_STEP other_a, other_a, other_b, other_c, other_d, "LOAD_KEY_WORD state_d, .Lkey_at, -1, 3", MIXED, \
        LAST_INVERSE, "add.w table, table, #1024"
    .set .Llast, LAST_INVERSE
  .endif
    ODD_STEP  other_b, state_b, state_c, state_d, state_a, , .Llast
    EVEN_STEP other_c, state_c, state_d, state_a, state_b, , .Llast, .Llast
    ODD_STEP  other_d, state_d, state_a, state_b, state_c, , .Llast
    ADD_ROW 3, .Llast, state_a ;        LOOK_UP_ROW 1, .Llast
    KEEP_LOADS_APART ;                  LOOK_UP_ROW 0, .Llast
  .if \way < 0
    sub.w   table, table, #1024
  .endif
    ADD_ROW 2, .Llast, state_b
    ADD_ROW 1, .Llast, state_c
    ADD_ROW 0, .Llast, state_d
.endm

#endif
