/* Bits are jointly independent of the secrets exactly if the mean of the XOR of each subset is. So a new probe is tried
 * with every choice of up to order - 1 others. Most sums have a mask that stands alone, outside every product. Such a
 * sum is uniform, and stays so until a probe with that mask joins it, which prunes the search. */
#include "probing.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_IDENTITIES = 8, SUM_PRODUCTS = 48 };

typedef struct {
    affine linear;
    int products, identities;
    bool overflowed; /* too long to judge, so it counts as a leak */
    int identity[MAX_IDENTITIES];
    affine factors[SUM_PRODUCTS][2];
} sum;

typedef struct {
    uint64_t alone[MASK_WORDS], anywhere[MASK_WORDS];
} outline;

typedef struct {
    int first, second;
    int excluded; /* by the level of the search that has tried it already, or 0 */
} probe;

struct probes {
    const bit *bits;
    int order, count, capacity;
    probe *members;
    outline *outlines;
};

#define EACH_WORD(from) for (int w = from; w < WORDS; w++)

static inline void add_affine(affine *to, const affine *term) { EACH_WORD(0) to->word[w] ^= term->word[w]; }

static inline bool equal(const affine *a, const affine *b)
{
    uint64_t difference = 0;
    EACH_WORD(0) difference |= a->word[w] ^ b->word[w];
    return !difference;
}

static inline bool has_masks(const affine *a)
{
    uint64_t any = 0;
    EACH_WORD(1) any |= a->word[w];
    return any;
}

static inline bool is_number(const affine *a) { return a->word[0] <= 1 && !has_masks(a); }

/* Drops each product with a factor of 0 or 1. */
static void tidy(sum *f)
{
    for (int i = f->products; i--;) {
        const int side = is_number(&f->factors[i][1]);
        if (!is_number(&f->factors[i][side]))
            continue;
        if (f->factors[i][side].word[0])
            add_affine(&f->linear, &f->factors[i][!side]);
        memmove(f->factors[i], f->factors[--f->products], sizeof f->factors[i]);
    }
}

static void add_product(sum *f, const affine factors[2])
{
    for (int i = 0; i < f->products; i++)
        for (int sides = 0; sides < 4; sides++)
            if (equal(&f->factors[i][sides / 2], &factors[sides % 2])) {
                add_affine(&f->factors[i][!(sides / 2)], &factors[!(sides % 2)]);
                return;
            }
    if (f->products == SUM_PRODUCTS)
        f->overflowed = true;
    else
        memcpy(f->factors[f->products++], factors, sizeof f->factors[0]);
}

static void add_bit(sum *f, const bit *term)
{
    add_affine(&f->linear, &term->linear);
    for (int i = 0; i < term->products; i++)
        add_product(f, term->factors[i]);
    tidy(f);
    bool known = term->identity < 0;
    for (int i = 0; i < f->identities; i++)
        known |= f->identity[i] == term->identity;
    if (!known && f->identities < MAX_IDENTITIES)
        f->identity[f->identities++] = term->identity;
}

static inline void copy_sum(sum *to, const sum *from)
{
    memcpy(to, from, (size_t)((const char *)from->factors[from->products] - (const char *)from));
}

static inline affine in_products(const sum *f)
{
    affine support = {{0}};
    for (int i = 0; i < f->products; i++)
        EACH_WORD(0) support.word[w] |= f->factors[i][0].word[w] | f->factors[i][1].word[w];
    return support;
}

static outline outline_of(const sum *f)
{
    const affine support = in_products(f);
    outline result;
    EACH_WORD(1) result.alone[w - 1] = f->linear.word[w] & ~support.word[w];
    EACH_WORD(1) result.anywhere[w - 1] = f->linear.word[w] | support.word[w];
    return result;
}

/* For a sum without masks. */
static bool is_constant(const sum *f)
{
    uint64_t rows[64] = {f->linear.word[0]};
    for (int i = 0; i < f->products; i++)
        for (uint64_t rest = f->factors[i][0].word[0]; rest; rest &= rest - 1)
            rows[__builtin_ctzll(rest)] ^= f->factors[i][1].word[0];
    for (int i = 1; i < 64; i++) {
        if ((rows[i] >> i ^ rows[i] ^ rows[0] >> i) & 1)
            return false;
        for (int j = 1; j < i; j++)
            if ((rows[i] >> j ^ rows[j] >> i) & 1)
                return false;
    }
    return true;
}

typedef struct {
    int word;
    uint64_t bit; /* 0 if there is none */
} variable;

/* The last mask, or else the last secret. */
static inline variable last_variable(const affine *a)
{
    int w = WORDS - 1;
    while (w && !a->word[w])
        w--;
    return (variable){w, w || a->word[0] > 1 ? UINT64_C(1) << (63 - __builtin_clzll(a->word[w])) : 0};
}

static inline bool has(const affine *a, variable v) { return a->word[v.word] & v.bit; }

static inline void substitute(affine *a, variable pivot, const affine *zero, variable gone)
{
    if (has(a, pivot))
        add_affine(a, zero);
    a->word[gone.word] &= ~gone.bit;
}

/* Whether the mean depends on the secrets, by the method of forms.py. Destroys the sum. */
static bool depends_on_secrets(sum *f)
{
    bool needs_secrets = false;
    for (;;) {
        const affine support = in_products(f);
        uint64_t alone = 0;
        EACH_WORD(1) alone |= f->linear.word[w] & ~support.word[w];
        if (alone || (!needs_secrets && (support.word[0] | f->linear.word[0]) <= 1))
            return false;
        if (!has_masks(&support))
            return needs_secrets || !is_constant(f);

        const variable mask = last_variable(&support);
        affine coefficient = {{has(&f->linear, mask)}};
        for (int i = 0; i < f->products; i++) {
            const bool left = has(&f->factors[i][0], mask), right = has(&f->factors[i][1], mask);
            if (left)
                add_affine(&coefficient, &f->factors[i][1]);
            if (right)
                add_affine(&coefficient, &f->factors[i][0]);
            coefficient.word[0] ^= left && right;
        }
        const variable pivot = last_variable(&coefficient);
        if (!pivot.bit && coefficient.word[0])
            return false;
        needs_secrets |= pivot.bit && !pivot.word;
        substitute(&f->linear, pivot, &coefficient, mask);
        for (int i = 0; i < 2 * f->products; i++)
            substitute(&f->factors[i / 2][i % 2], pivot, &coefficient, mask);
        tidy(f);
    }
}

/* Secrets are taken to be free of one another, so one form of the sum that does not leak settles it. */
static bool leaks(const probes *set, const sum *f)
{
    for (int chosen = 0; chosen < 1 << f->identities; chosen++) {
        sum form;
        copy_sum(&form, f);
        for (int i = 0; i < f->identities; i++)
            if (chosen >> i & 1)
                add_bit(&form, &set->bits[f->identity[i]]);
        if (!form.overflowed && !depends_on_secrets(&form))
            return false;
    }
    return true;
}

/* Whether the sum leaks, as it is or with up to `more` further probes. */
static bool can_leak(probes *set, const sum *f, int more)
{
    if (leaks(set, f))
        return true;
    if (!more)
        return false;
    const outline own = outline_of(f);
    outline needed = own; /* the last probe must bring every lone mask, and any other one of them */
    for (int w = MASK_WORDS, found = 0; more > 1 && w--;) {
        needed.alone[w] = found || !own.alone[w] ? 0 : UINT64_C(1) << (63 - __builtin_clzll(own.alone[w]));
        found |= own.alone[w] != 0;
    }

    bool found = false;
    for (int i = 0; i < set->count && !found; i++) {
        const outline *other = &set->outlines[i];
        uint64_t missing = 0;
        for (int w = 0; w < MASK_WORDS; w++)
            missing |= (needed.alone[w] & ~other->anywhere[w]) | (more > 1 ? 0 : other->alone[w] & ~own.anywhere[w]);
        probe *next = &set->members[i];
        if (missing || next->excluded)
            continue;
        sum longer;
        copy_sum(&longer, f);
        add_bit(&longer, &set->bits[next->first]);
        add_bit(&longer, &set->bits[next->second]);
        next->excluded = more > 1 ? more : 0;
        found = can_leak(set, &longer, more - 1);
    }
    for (int i = 0; i < set->count && more > 1; i++)
        if (set->members[i].excluded == more)
            set->members[i].excluded = 0;
    return found;
}

int probes_admit(probes *set, int first, int second)
{
    sum f;
    memset(&f, 0, sizeof f);
    add_bit(&f, &set->bits[first]);
    add_bit(&f, &set->bits[second]);
    if (set->count == set->capacity || can_leak(set, &f, set->order - 1))
        return 0;
    set->members[set->count] = (probe){first, second, 0};
    set->outlines[set->count++] = outline_of(&f);
    return 1;
}

void probes_keep(probes *set, int count) { set->count = count; }

void probes_free(probes *set)
{
    free(set->members);
    free(set->outlines);
    free(set);
}

probes *probes_new(const bit *bits, int order, int capacity)
{
    probes *set = malloc(sizeof *set);
    if (!set)
        return NULL;
    *set = (probes){bits, order, 0, capacity, calloc((size_t)capacity, sizeof(probe)), NULL};
    set->outlines = calloc((size_t)capacity, sizeof(outline));
    if (set->members && set->outlines)
        return set;
    probes_free(set);
    return NULL;
}
