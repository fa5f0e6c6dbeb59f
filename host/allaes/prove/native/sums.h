/* What the C files share: sets of atoms, growing arrays and a hash table. */
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "prove.h"

#define ARRAY(type)                                                                                                    \
    struct {                                                                                                           \
        type *at;                                                                                                      \
        size_t count, room;                                                                                            \
    }
#define RESERVE(array, more)                                                                                           \
    ((array).at = reserve((array).at, &(array).room, (array).count + (more), sizeof *(array).at))
#define APPEND(array, ...) (RESERVE(array, 1), (array).at[(array).count] = (__VA_ARGS__), (uint32_t)(array).count++)

static inline void *reserve(void *items, size_t *room, size_t wanted, size_t size)
{
    if (wanted <= *room)
        return items;
    void *moved = realloc(items, (*room = 2 * wanted + 64) * size);
    if (!moved)
        abort();
    return moved;
}

static inline uint64_t mix(uint64_t x)
{
    x = (x ^ x >> 31 ^ 0x2545f4914f6cdd1d) * 0x9e3779b97f4a7c15;
    x = (x ^ x >> 29) * 0xbf58476d1ce4e5b9;
    return x ^ x >> 32;
}

/* From 64-bit keys to values that are not 0. */
typedef struct {
    struct MapEntry {
        uint64_t key;
        uint32_t value;
    } * entries;
    size_t count, size;
} Map;

uint32_t map_get(const Map *map, uint64_t key);
void map_put(Map *map, uint64_t key, uint32_t value);
void map_clear(Map *map);

/* Atoms come in groups of up to 32. A sum is a list of chunks, in rising order of group. */
typedef struct {
    uint32_t group, atoms;
} Chunk;
typedef ARRAY(Chunk) Chunks;

/* A form is twice the index of a node, plus 1 if it is negated. Node 0 is the empty sum. */
typedef uint32_t Form;

/* A function of a box's eight inputs, or any other at 256 points. */
typedef struct {
    uint64_t words[4];
} Truth;

static inline bool truth_at(const Truth *f, unsigned x) { return f->words[x / 64] >> x % 64 & 1; }

static inline void truth_set(Truth *f, unsigned x, bool value) { f->words[x / 64] |= (uint64_t)value << x % 64; }

static inline bool truth_is_zero(const Truth *f) { return !(f->words[0] | f->words[1] | f->words[2] | f->words[3]); }

static inline void truth_xor(Truth *f, const Truth *g)
{
    for (int i = 0; i < 4; i++)
        f->words[i] ^= g->words[i];
}

static inline void truth_negate_if(Truth *f, bool negated)
{
    for (int i = 0; i < 4; i++)
        f->words[i] ^= -(uint64_t)negated;
}

typedef struct {
    enum { SUM, XOR_GATE, AND_GATE, ENTRY } kind; /* all but sums are functions of one box's inputs */
    uint32_t a, b;                                /* a sum's first chunk and their number, or a gate's operands */
    uint32_t box, truth;                          /* the last box found to hold it, or 0, and its function there */
    Form sum;                                     /* a gate's short sum, once it is found */
    uint64_t hash;                                /* a sum's is the XOR of its atoms'; a gate keeps its tag here */
} Node;

typedef struct {
    uint32_t first_user; /* of the boxes that may hold a sum which ends in this group */
    uint32_t culprit;    /* the group to blame for these atoms, or 0 */
    uint32_t tag;
    enum { OTHER, DRAWN, PRODUCTS } kind;
    uint32_t replaced; /* the atoms that have given way to a name */
} Group;

typedef ARRAY(Node) Nodes;
typedef ARRAY(Group) Groups;
extern Nodes nodes;
extern Groups groups;
extern Chunks chunks;
extern uint32_t current_tag;

#define NODE(form) (nodes.at[(form) >> 1])
#define CHUNKS(form) (chunks.at + NODE(form).a)

/* An atom is 32 times its group, plus its place there. */
static inline uint64_t top_atom(Chunk last) { return 32 * (uint64_t)last.group + 31 - __builtin_clz(last.atoms); }

uint32_t new_group(void);
Form sum_of(const Chunk *list, size_t count);
Form sum_of_atoms(uint32_t group, uint32_t atoms);
Form sum_xor(Form a, Form b);
bool sum_has(Form sum, uint64_t atom);
void accumulate(Chunks *total, Form sum);
uint32_t culprit_of(Form sum);
Form unknown_form(uint32_t culprit);
void sums_reset(void);

Form form_xor(Form a, Form b);
Form form_and(Form a, Form b);
Form form_as_sum(Form form);
Form form_as_short_sum(Form form); /* 0 for a gate that is no XOR of some box's inputs and outputs */
bool is_box_input(Form sum);       /* or an XOR of one box's inputs */
void boxes_reset(void);
void bridge_reset(void);

uint32_t bdd_level(Bdd f);
Bdd bdd_branch(Bdd f, uint32_t level, bool value); /* for a level that is not below f's */
/* Sets `values`, which start as zeros, to make `f` true and `g` false. `f` must not imply `g`. */
void bdd_separate(Bdd f, Bdd g, uint8_t *values);
