/* Reduced ordered binary decision diagrams (Bryant, 1986), with negated edges (Brace, Rudell and Bryant, 1990).
 * Level 0 is at the top. Nothing is freed before a reset. */
#include "sums.h"

enum { MOST_NODES = 1 << 24, MOST_MEMOS = 1 << 20, FIRST_TABLE_SIZE = 1 << 12 };

/* A diagram is twice the index of one of these, plus 1 if it is negated. `low` is never negated. */
typedef struct {
    uint32_t level;
    Bdd low, high;
    uint32_t next;
} Decision;

typedef enum { AND = 1, XOR, MEET } Question;

typedef struct {
    Bdd f, g;
    Question question;
    Bdd result;
} Memo;

static ARRAY(Decision) decisions;
static uint32_t *table;
static Memo *memos;
static size_t table_size, memo_count;
static bool overflowed;

static size_t hash(uint32_t a, uint32_t b, uint32_t c)
{
    return (a * 0x9e3779b97f4a7c15 + b * 0xbf58476d1ce4e5b9 + c * 0x94d049bb133111eb) >> 36;
}

static uint32_t *bucket(Decision d) { return &table[hash(d.level, d.low, d.high) & (table_size - 1)]; }

static void rehash(size_t size)
{
    free(table);
    free(memos);
    table = calloc(table_size = size, sizeof *table);
    memos = calloc(memo_count = size < MOST_MEMOS ? size : MOST_MEMOS, sizeof *memos);
    if (!table || !memos)
        abort();
    for (uint32_t i = 1; i < decisions.count; i++) {
        uint32_t *first = bucket(decisions.at[i]);
        decisions.at[i].next = *first;
        *first = i;
    }
}

void bdd_reset(void)
{
    decisions.count = overflowed = 0;
    APPEND(decisions, (Decision){BDD_LEVELS, 0, 0, 0});
    rehash(FIRST_TABLE_SIZE);
}

int bdd_overflowed(void) { return overflowed; }

static Bdd decide(uint32_t level, Bdd low, Bdd high)
{
    if (low == high)
        return low;
    Bdd negated = low & 1;
    Decision d = {level, low ^ negated, high ^ negated, 0};
    uint32_t *first = bucket(d);
    for (uint32_t i = *first; i; i = decisions.at[i].next)
        if (decisions.at[i].level == d.level && decisions.at[i].low == d.low && decisions.at[i].high == d.high)
            return 2 * i ^ negated;
    if ((overflowed |= decisions.count == MOST_NODES))
        return 0;
    d.next = *first;
    uint32_t index = *first = APPEND(decisions, d);
    if (2 * decisions.count > table_size)
        rehash(4 * table_size);
    return 2 * index ^ negated;
}

Bdd bdd_variable(uint32_t level) { return decide(level, 0, 1); }

uint32_t bdd_level(Bdd f) { return decisions.at[f / 2].level; }

Bdd bdd_branch(Bdd f, uint32_t level, bool value)
{
    const Decision *d = &decisions.at[f / 2];
    return d->level != level ? f : (value ? d->high : d->low) ^ (f & 1);
}

static uint32_t top_level(Bdd f, Bdd g) { return bdd_level(f) < bdd_level(g) ? bdd_level(f) : bdd_level(g); }

static Memo *memo_for(Bdd f, Bdd g, Question question) { return &memos[hash(f, g, question) & (memo_count - 1)]; }

static bool is_about(const Memo *memo, Bdd f, Bdd g, Question question)
{
    return memo->f == f && memo->g == g && memo->question == question;
}

static Bdd by_branches(Bdd (*operation)(Bdd, Bdd), Question question, Bdd f, Bdd g)
{
    const Memo *memo = memo_for(f, g, question);
    if (is_about(memo, f, g, question) || overflowed)
        return memo->result;
    uint32_t level = top_level(f, g);
    Bdd low = operation(bdd_branch(f, level, 0), bdd_branch(g, level, 0));
    Bdd result = decide(level, low, operation(bdd_branch(f, level, 1), bdd_branch(g, level, 1)));
    *memo_for(f, g, question) = (Memo){f, g, question, result};
    return result;
}

Bdd bdd_and(Bdd a, Bdd b)
{
    Bdd f = a < b ? a : b, g = a < b ? b : a;
    if (f < 2 || (f ^ g) < 2)
        return f == 1 || f == g ? g : 0;
    return by_branches(bdd_and, AND, f, g);
}

Bdd bdd_xor(Bdd a, Bdd b)
{
    Bdd f = (a < b ? a : b) & ~1u, g = (a < b ? b : a) & ~1u;
    return (!f || f == g ? f ^ g : by_branches(bdd_xor, XOR, f, g)) ^ ((a ^ b) & 1);
}

int32_t partial_xor(int32_t a, int32_t b) { return a < 0 || b < 0 ? -1 : (int32_t)bdd_xor(a, b); }

int32_t partial_and(int32_t a, int32_t b) { return !a || !b ? 0 : a < 0 || b < 0 ? -1 : (int32_t)bdd_and(a, b); }

/* Whether both can be true at once. It makes no node. */
static bool meet(Bdd a, Bdd b)
{
    Bdd f = a < b ? a : b, g = a < b ? b : a;
    if (f < 2 || (f ^ g) < 2)
        return f == 1 || (f && f == g);
    Memo *memo = memo_for(f, g, MEET);
    if (!is_about(memo, f, g, MEET)) {
        uint32_t level = top_level(f, g);
        bool can = meet(bdd_branch(f, level, 0), bdd_branch(g, level, 0)) ||
                   meet(bdd_branch(f, level, 1), bdd_branch(g, level, 1));
        *memo = (Memo){f, g, MEET, can};
    }
    return memo->result;
}

int bdd_implies(Bdd f, Bdd g) { return !meet(f, g ^ 1); }

void bdd_satisfy(Bdd f, uint8_t *values)
{
    while (f > 1) {
        uint32_t level = bdd_level(f);
        values[level] = !bdd_branch(f, level, 0) || (bdd_branch(f, level, 1) && values[level]);
        f = bdd_branch(f, level, values[level]);
    }
}

void bdd_separate(Bdd f, Bdd g, uint8_t *values)
{
    while (f > 1 || g > 1) {
        uint32_t level = top_level(f, g);
        values[level] = bdd_implies(bdd_branch(f, level, 0), bdd_branch(g, level, 0));
        f = bdd_branch(f, level, values[level]);
        g = bdd_branch(g, level, values[level]);
    }
}

int bdd_evaluate(Bdd f, const uint8_t *values)
{
    while (f > 1)
        f = bdd_branch(f, bdd_level(f), values[bdd_level(f)]);
    return f;
}
