/* The prover's two algebras. Every rule in them is an identity: hashes only find candidates, which are then compared
 * in full. Both keep their state in globals, so a process works on one proof at a time. */
#include <stddef.h>
#include <stdint.h>

/* ---- Functions of the lengths, counters and pointers: ordered binary decision diagrams ---- */

typedef uint32_t Bdd; /* 0 is false, 1 is true, and f ^ 1 is the negation of f */
enum { BDD_LEVELS = 512 };

void bdd_reset(void);
int bdd_overflowed(void); /* if so, no result since the reset means anything */
Bdd bdd_variable(uint32_t level);
Bdd bdd_and(Bdd a, Bdd b);
Bdd bdd_xor(Bdd a, Bdd b);
/* XOR and AND, where -1 stands for a bit of which nothing is known. */
int32_t partial_xor(int32_t a, int32_t b);
int32_t partial_and(int32_t a, int32_t b);
int bdd_implies(Bdd a, Bdd b);
/* Changes as few of `values` as it must, from the top level down, to make `f` true. `f` is not 0. */
void bdd_satisfy(Bdd f, uint8_t *values);
int bdd_evaluate(Bdd f, const uint8_t *values);

/* ---- Functions of the key and the data: XORs of atoms ---- */

/* The low half is a function of S-box inputs, and the high half a polynomial in masks. 0 and 1 are the constants.
 * Vectors of them are passed as bytes. */
typedef uint64_t Bit;

void bits_reset(void);
/* Starts a new basis of masks. With `spread_secrets`, a factor is a whole share, and each bit of a word has a basis of
 * its own. That suits code that leaves a secret's terms in several shares, and never uses a mask twice. */
void bits_new_basis(int spread_secrets);
size_t bits_memory(void);
uint32_t bits_boxes(void);
void bits_symbols(void *out, size_t count, int are_masks);
void bits_xor(void *out, const void *a, const void *b, size_t count);
void bits_and(void *out, const void *a, const void *b, size_t count);
/* The same bits, where a mask that holds products has become one new atom. One of its random atoms is from then on
 * written as that atom XOR the rest, so the shares still cancel. */
void bits_name_masks(void *out, const void *bits, size_t count);
Bit bit_xor(Bit a, Bit b);
Bit bit_and(Bit a, Bit b);
int bits_equal(const void *a, const void *b, size_t count);
/* Eight atoms for table[in], the same ones whenever `in` is the same. */
void bits_substitute(void *out, const void *in, const uint8_t *table);
/* The 32 bits of entries[index], for an index of eight bits. A box of `table` is made if none holds the index. */
void bits_look_up(void *out, const void *index, const uint32_t *entries, const uint8_t *table);

/* A bit that no rule describes becomes a new atom, which remembers the tag that was set when its first such ancestor
 * was made. */
void bits_set_tag(uint32_t tag);
Bit bit_unknown(void);
uint32_t bits_blame(const void *bits, size_t count); /* 0 if none of them holds such an atom */

/* Names functions of the first algebra in the second, keeping every XOR relation that holds wherever `domain` does. */
void bridge_start(Bdd domain);
Bit bridge(Bdd f);
