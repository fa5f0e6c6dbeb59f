/* Computes a value anew, in one or two gates, from others that are at hand.
 *
 * This one move reassociates XORs, switches among AND, BIC and OR, factors and expands products, and recomputes a
 * value in place of keeping it. Candidates are matched on 64 rows of the truth table, then checked on all. */
#include "search.h"

enum { MAX_POOL = 48, MAX_LOOK_BACK = 32 };

typedef struct {
    int count;
    uint16_t slot[MAX_POOL]; /* the copy that is live, if any is */
    uint64_t sample[MAX_POOL];
} pool;

static inline uint64_t apply(int op, uint64_t a, uint64_t b)
{
    return op == XOR ? a ^ b : op == AND ? a & b : op == OR ? a | b : a & ~b;
}

static inline uint64_t *table(const search *s, int slot) { return s->tables + VALUE(slot) * s->problem->table_words; }

static inline uint16_t in_register(int slot) { return SLOT(VALUE(slot), REGISTER); }

static bool holds(const search *s, step gate)
{
    const uint64_t *dest = table(s, gate.dest), *a = table(s, gate.a), *b = table(s, gate.b);
    for (int i = 0; i < s->problem->table_words; i++)
        if (apply(gate.op, a[i], b[i]) != dest[i])
            return false;
    return true;
}

/* Inserts at a random place, so that the first match in the pool is a fair one. */
static inline void offer(search *s, pool *known, uint16_t slot)
{
    if (known->count == MAX_POOL)
        return;
    const int at = random_below(s, known->count + 1), last = known->count++;
    known->slot[last] = known->slot[at];
    known->sample[last] = known->sample[at];
    known->slot[at] = slot;
    known->sample[at] = *table(s, slot);
}

/* Gathers the values that are live before step `at` or were lately, all but `target`. */
static void gather(search *s, pool *known, int at, uint16_t target)
{
    const problem *p = s->problem;
    const step *steps = s->trial.steps;
    const uint32_t used = empty_marks(s);
    const int look_back = random_below(s, MAX_LOOK_BACK);
    uint32_t *marks = s->marks;
    for (int i = 0; i < p->departure_count; i++)
        marks[p->departures[i]] = used;
    for (int i = s->trial.count; i-- > at;) {
        marks[steps[i].dest] = 0;
        marks[steps[i].a] = marks[steps[i].b] = used;
    }
    for (int i = at > look_back ? at - look_back : 0; i < at; i++)
        marks[steps[i].a] = marks[steps[i].b] = used;

    uint16_t found[MAX_POOL + 1];
    int count = 0;
    for (int i = at + p->arrival_count; i-- > 0 && count < MAX_POOL;) {
        const uint16_t slot = i < p->arrival_count ? p->arrivals[i] : steps[i - p->arrival_count].dest;
        found[count] = slot;
        count += marks[slot] == used;
        marks[slot] = 0;
    }
    known->count = 0;
    for (int i = 0; i < count; i++)
        if (VALUE(found[i]) != VALUE(target) && (BANK(found[i]) != CALLER || VALUE(found[i]) < p->arrival_count))
            offer(s, known, found[i]);
}

/* Finds a gate on the pool that gives `want` on the rows in `care`. */
static bool find_gate(search *s, const pool *known, uint64_t want, uint64_t care, step *gate)
{
    const int first_op = random_below(s, 4);
    for (int turn = 0; turn < 4; turn++) {
        const int op = (first_op + turn) % 4;
        if (op == BIC && !s->problem->has_bic)
            continue;
        for (int i = 0; i < known->count; i++) {
            const uint64_t a = known->sample[i];
            if (op != XOR && (op == OR ? a & ~want : want & ~a) & care)
                continue;
            const uint64_t b_want = op == XOR ? want ^ a : op == BIC ? ~want : want;
            const uint64_t b_care = care & (op == XOR ? care : op == OR ? ~a : a);
            for (int j = op == BIC ? 0 : i + 1; j < known->count; j++) {
                if (((known->sample[j] ^ b_want) & b_care) == 0) {
                    *gate = (step){(uint16_t)op, 0, known->slot[i], known->slot[j]};
                    return true;
                }
            }
        }
    }
    return false;
}

/* A value number that the program does not use. */
static uint16_t new_value(search *s)
{
    const uint32_t taken = empty_marks(s);
    for (int i = 0; i < s->trial.count; i++)
        s->marks[s->trial.steps[i].dest] = taken;
    do
        s->next_value = s->next_value + 1 < s->value_limit ? s->next_value + 1 : s->problem->values;
    while (s->marks[SLOT(s->next_value, REGISTER)] == taken);
    return SLOT(s->next_value, REGISTER);
}

/* Finds target = outer(known, inner) or outer(inner, known), where inner is a new gate on the pool. */
static bool find_two_gates(search *s, const pool *known, uint16_t target, step *inner, step *outer)
{
    const uint64_t want = *table(s, target);
    for (int tries = 0; tries < 3; tries++) {
        const int pick = random_below(s, known->count);
        const uint64_t a = known->sample[pick];
        uint64_t inner_want = want ^ a, care = ~(uint64_t)0;
        int op = XOR;
        bool inner_first = false;
        if (random_below(s, 2)) {
            const bool has_bic = s->problem->has_bic;
            if (!(want & ~a)) {
                op = has_bic && random_below(s, 2) ? BIC : AND;
                inner_want = op == BIC ? ~want : want;
                care = a;
            } else if (!(a & ~want) || (has_bic && !(a & want))) {
                inner_first = !(a & want);
                op = inner_first && has_bic ? BIC : OR;
                inner_want = want;
                care = ~a;
            }
        }
        if (!find_gate(s, known, inner_want, care, inner))
            continue;
        inner->dest = new_value(s);
        for (int i = 0; i < s->problem->table_words; i++)
            table(s, inner->dest)[i] = apply(inner->op, table(s, inner->a)[i], table(s, inner->b)[i]);
        const uint16_t other = known->slot[pick];
        *outer = inner_first ? (step){(uint16_t)op, target, inner->dest, other}
                             : (step){(uint16_t)op, target, other, inner->dest};
        return true;
    }
    return false;
}

/* Inserts a gate, after reloading those of its sources that the pool found outside the registers. */
static int place(program *trial, int at, step gate)
{
    if (BANK(gate.a) != REGISTER)
        insert_step(trial, at++, reload_step(VALUE(gate.a), BANK(gate.a)));
    if (BANK(gate.b) != REGISTER)
        insert_step(trial, at++, reload_step(VALUE(gate.b), BANK(gate.b)));
    insert_step(trial, at, (step){gate.op, gate.dest, in_register(gate.a), in_register(gate.b)});
    return at + 1;
}

bool move_rewrite(search *s)
{
    program *trial = &s->trial;
    int at = random_below(s, trial->count);
    const step old = trial->steps[at];
    const bool replaces = random_below(s, 4);
    const uint16_t target = replaces ? old.dest : random_below(s, 2) ? old.a : old.b;
    pool known;
    if (BANK(target) != REGISTER)
        return false;
    gather(s, &known, at, target);
    if (known.count == 0)
        return false;

    step inner, outer;
    const bool single = random_below(s, 2);
    if (single ? !find_gate(s, &known, *table(s, target), ~(uint64_t)0, &outer)
               : !find_two_gates(s, &known, target, &inner, &outer))
        return false;
    outer.dest = target;
    const bool same = outer.op == old.op && outer.dest == old.dest && (outer.a == old.a || outer.a == old.b) &&
                      (outer.b == old.a || outer.b == old.b);
    if (same || !holds(s, outer))
        return false;
    if (replaces)
        remove_step(trial, at);
    if (!single)
        at = place(trial, at, inner);
    place(trial, at, outer);
    return true;
}
