/* Reduced ordered binary decision diagrams (Bryant, 1986). Level 0 is at the top. Nothing is freed before a reset. */
#include "sums.h"

enum { MOST_NODES = 1 << 24, CACHE_SIZE = 1 << 18, FIRST_TABLE_SIZE = 1 << 14, IMPLICATION = MOST_NODES };

typedef struct {
    uint32_t level;
    Bdd low, high, next;
} Decision;

typedef struct {
    Bdd f, g, h, result;
} Memo;

static ARRAY(Decision) decisions;
static Bdd *table;
static size_t table_size;
static Memo cache[CACHE_SIZE];
static bool overflowed;

static Bdd *bucket(Decision d)
{
    return &table[mix((uint64_t)d.level << 48 ^ (uint64_t)d.low << 24 ^ d.high) % table_size];
}

static void rehash(size_t size)
{
    free(table);
    if (!(table = calloc(table_size = size, sizeof *table)))
        abort();
    for (Bdd f = 2; f < decisions.count; f++) {
        Bdd *first = bucket(decisions.at[f]);
        decisions.at[f].next = *first;
        *first = f;
    }
}

void bdd_reset(void)
{
    decisions.count = overflowed = 0;
    for (Bdd constant = 0; constant < 2; constant++)
        APPEND(decisions, (Decision){BDD_LEVELS, constant, constant, 0});
    rehash(FIRST_TABLE_SIZE);
    memset(cache, 0, sizeof cache);
}

int bdd_overflowed(void) { return overflowed; }

static Bdd decide(Decision d)
{
    if (d.low == d.high)
        return d.low;
    Bdd *first = bucket(d);
    for (Bdd f = *first; f; f = decisions.at[f].next)
        if (decisions.at[f].level == d.level && decisions.at[f].low == d.low && decisions.at[f].high == d.high)
            return f;
    if ((overflowed |= decisions.count == MOST_NODES))
        return 0;
    d.next = *first;
    Bdd f = *first = APPEND(decisions, d);
    if (decisions.count > table_size)
        rehash(4 * table_size);
    return f;
}

Bdd bdd_variable(uint32_t level) { return decide((Decision){level, 0, 1, 0}); }

static uint32_t higher(uint32_t level, Bdd f) { return decisions.at[f].level < level ? decisions.at[f].level : level; }

static Bdd branch(Bdd f, uint32_t level, bool value)
{
    return decisions.at[f].level != level ? f : value ? decisions.at[f].high : decisions.at[f].low;
}

static Memo *memo_for(Bdd f, Bdd g, Bdd h)
{
    return &cache[mix((uint64_t)f << 40 ^ (uint64_t)g << 20 ^ h) % CACHE_SIZE];
}

Bdd bdd_choose(Bdd f, Bdd g, Bdd h)
{
    g = g == f ? 1 : g;
    h = h == f ? 0 : h;
    if (f < 2 || g == h || overflowed)
        return f ? g : h;
    if (g == 1 && h == 0)
        return f;
    Memo *memo = memo_for(f, g, h);
    if (memo->f == f && memo->g == g && memo->h == h)
        return memo->result;
    uint32_t level = higher(higher(decisions.at[f].level, g), h);
    Bdd low = bdd_choose(branch(f, level, 0), branch(g, level, 0), branch(h, level, 0));
    Bdd high = bdd_choose(branch(f, level, 1), branch(g, level, 1), branch(h, level, 1));
    *memo = (Memo){f, g, h, decide((Decision){level, low, high, 0})};
    return memo->result;
}

Bdd bdd_xor(Bdd a, Bdd b) { return a == b ? 0 : bdd_choose(a, bdd_choose(b, 0, 1), b); }

int32_t partial_xor(int32_t a, int32_t b) { return a < 0 || b < 0 ? -1 : (int32_t)bdd_xor(a, b); }

int32_t partial_and(int32_t a, int32_t b) { return !a || !b ? 0 : a < 0 || b < 0 ? -1 : (int32_t)bdd_choose(a, b, 0); }

int bdd_implies(Bdd f, Bdd g)
{
    if (f < 2 || g < 2 || f == g)
        return f == 0 || g == 1 || f == g;
    Memo *memo = memo_for(f, g, IMPLICATION);
    if (memo->f != f || memo->g != g || memo->h != IMPLICATION) {
        uint32_t level = higher(decisions.at[f].level, g);
        bool holds = bdd_implies(branch(f, level, 0), branch(g, level, 0)) &&
                     bdd_implies(branch(f, level, 1), branch(g, level, 1));
        *memo = (Memo){f, g, IMPLICATION, holds};
    }
    return memo->result;
}

void bdd_satisfy(Bdd f, uint8_t *values)
{
    while (f > 1) {
        Decision d = decisions.at[f];
        values[d.level] = !d.low || (d.high && values[d.level]);
        f = values[d.level] ? d.high : d.low;
    }
}

void bdd_separate(Bdd f, Bdd g, uint8_t *values)
{
    while (f > 1 || g > 1) {
        uint32_t level = higher(decisions.at[f].level, g);
        values[level] = bdd_implies(branch(f, level, 0), branch(g, level, 0));
        f = branch(f, level, values[level]);
        g = branch(g, level, values[level]);
    }
}

int bdd_evaluate(Bdd f, const uint8_t *values)
{
    while (f > 1)
        f = values[decisions.at[f].level] ? decisions.at[f].high : decisions.at[f].low;
    return f;
}
