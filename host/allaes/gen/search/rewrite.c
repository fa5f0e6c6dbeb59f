/* Computes a value anew, in one or two gates, from others that are at hand.
 *
 * This one move reassociates XORs, switches among AND, BIC and OR, factors and expands products, and recomputes a
 * value in place of keeping it. Candidates are matched on 64 rows of the truth table, then checked on all. */
#include "search.h"

enum { MAX_POOL = 48, MAX_LOOK_BACK = 32, MAX_READERS = 3, NONE = UINT16_MAX };
#define ALL_ROWS (~(uint64_t)0)

typedef struct {
    int count;
    uint16_t slot[MAX_POOL]; /* the copy that is live, if any is */
    uint64_t sample[MAX_POOL];
} pool;

static inline uint64_t shifted(int shift, uint64_t rows)
{
    return shift == UNSHIFTED ? rows : (shift == LSR ? 0 : rows << 32) | (shift == LSL ? 0 : rows >> 32);
}

static inline int random_shift(search *s) { return s->problem->lanes == 2 ? ROR * random_below(&s->random, 4) : 0; }

static inline uint64_t apply(int op, uint64_t a, uint64_t b)
{
    b = shifted(SHIFT_OF(op), b);
    op = PLAIN_OP(op);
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
    const int at = random_below(&s->random, known->count + 1), last = known->count++;
    known->slot[last] = known->slot[at];
    known->sample[last] = known->sample[at];
    known->slot[at] = slot;
    known->sample[at] = *table(s, slot);
}

/* Gathers the values that are live before step `at` or were lately, all but `target` and `banned`. */
static void gather(search *s, pool *known, int at, uint16_t target, uint16_t banned)
{
    const problem *p = s->problem;
    const step *steps = s->trial.steps;
    const uint32_t used = empty_marks(s);
    const int look_back = random_below(&s->random, MAX_LOOK_BACK);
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
        if (VALUE(found[i]) != VALUE(target) && VALUE(found[i]) != VALUE(banned) &&
            (BANK(found[i]) != CALLER || VALUE(found[i]) < p->arrival_count))
            offer(s, known, found[i]);
}

/* Finds a gate on the pool that gives `want` on the rows in `care`. */
static inline bool find_shifted_gate(search *s, const pool *known, int shift, uint64_t want, uint64_t care, step *gate)
{
    const int first_op = random_below(&s->random, 4);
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
            for (int j = op == BIC || shift ? 0 : i + 1; j < known->count; j++) {
                if (((shifted(shift, known->sample[j]) ^ b_want) & b_care) == 0) {
                    *gate = (step){(uint16_t)(op + shift), 0, known->slot[i], known->slot[j]};
                    return true;
                }
            }
        }
    }
    return false;
}

static bool find_gate(search *s, const pool *known, uint64_t want, uint64_t care, step *gate)
{
    if (s->problem->lanes == 1)
        return find_shifted_gate(s, known, UNSHIFTED, want, care, gate);
    const int first = random_shift(s);
    for (int turn = 0; turn < 4; turn++)
        if (find_shifted_gate(s, known, (first + turn * ROR) % (4 * ROR), want, care, gate))
            return true;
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

/* Gives a gate a new value as its result. */
static void define(search *s, step *gate)
{
    gate->dest = new_value(s);
    for (int i = 0; i < s->problem->table_words; i++)
        table(s, gate->dest)[i] = apply(gate->op, table(s, gate->a)[i], table(s, gate->b)[i]);
}

/* Finds target = outer(other, inner) or outer(inner, other), where inner is a new gate on the pool. */
static bool find_two_gates(search *s, const pool *known, uint16_t target, uint16_t other, step *inner, step *outer)
{
    const uint64_t want = *table(s, target), a = *table(s, other);
    const bool has_bic = s->problem->has_bic;
    uint64_t inner_want = want ^ a, care = ALL_ROWS;
    *outer = (step){XOR, target, other, other};
    bool inner_first = false;
    const int shift = random_shift(s);
    if (shift) {
        const int back = shift == ROR ? ROR : LSL + LSR - shift;
        outer->op = (uint16_t)(XOR + shift);
        inner_first = random_below(&s->random, 2);
        inner_want = inner_first ? want ^ shifted(shift, a) : shifted(back, want ^ a);
        care = inner_first ? ALL_ROWS : shifted(back, ALL_ROWS);
    } else if (random_below(&s->random, 2)) {
        if (!(want & ~a)) {
            outer->op = has_bic && random_below(&s->random, 2) ? BIC : AND;
            inner_want = outer->op == BIC ? ~want : want;
            care = a;
        } else if (!(a & ~want) || (has_bic && !(a & want))) {
            inner_first = a & ~want;
            outer->op = inner_first ? BIC : OR;
            inner_want = want;
            care = ~a;
        }
    }
    if (!find_gate(s, known, inner_want, care, inner))
        return false;
    define(s, inner);
    *(inner_first ? &outer->a : &outer->b) = inner->dest;
    return true;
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

/* Computes `target` before step `at`, in one gate or two, without `banned` and with `fresh` at hand.
 * Returns the last slot that it brought in, or NONE if it failed. A step that made `target` there is replaced. */
static uint16_t recompute(search *s, int at, uint16_t target, uint16_t banned, uint16_t fresh, int gates)
{
    program *trial = &s->trial;
    const step old = trial->steps[at];
    step inner, outer;
    pool known;
    gather(s, &known, at, target, banned);
    if (fresh != NONE && gates == 1)
        offer(s, &known, fresh);
    if (known.count == 0)
        return NONE;

    bool found = gates == 1 && find_gate(s, &known, *table(s, target), ALL_ROWS, &outer);
    for (int tries = fresh == NONE ? 4 : 1; gates == 2 && !found && tries > 0; tries--) {
        const uint16_t other = fresh == NONE ? known.slot[random_below(&s->random, known.count)] : fresh;
        found = find_two_gates(s, &known, target, other, &inner, &outer);
    }
    outer.dest = target;
    if (!found || !holds(s, outer))
        return NONE;
    if (old.dest == target) {
        if (outer.op == old.op && outer.a + outer.b == old.a + old.b && (outer.a == old.a || outer.a == old.b))
            return NONE;
        remove_step(trial, at);
    }
    if (gates == 2)
        at = place(trial, at, inner);
    place(trial, at, outer);
    return gates == 2 ? inner.dest : target;
}

bool move_recompute(search *s)
{
    const int at = random_below(&s->random, s->trial.count);
    const step old = s->trial.steps[at];
    const uint16_t target = random_below(&s->random, 4) ? old.dest : random_below(&s->random, 2) ? old.a : old.b;
    return BANK(target) == REGISTER && recompute(s, at, target, NONE, NONE, 1 + random_below(&s->random, 2)) != NONE;
}

/* Does without a value: its readers are recomputed around one new value, or around a sibling of its own gate.
 * Taken one at a time, these changes would first make the program longer. */
bool move_eliminate(search *s)
{
    program *trial = &s->trial;
    int at = random_below(&s->random, trial->count), readers = 0;
    const step old = trial->steps[at];
    if (PLAIN_OP(old.op) > BIC)
        return false;
    for (int i = at + 1; i < trial->count; i++)
        if (trial->steps[i].a == old.dest || trial->steps[i].b == old.dest)
            readers += PLAIN_OP(trial->steps[i].op) > BIC ? MAX_READERS + 1 : 1;
    if (readers == 0 || readers > MAX_READERS)
        return false;

    uint16_t fresh = NONE;
    if (old.op != XOR && old.op <= BIC && random_below(&s->random, 2)) {
        const bool swap = random_below(&s->random, 2);
        step sibling = {(uint16_t)(AND + random_below(&s->random, 2 + s->problem->has_bic)), 0, swap ? old.b : old.a,
                        swap ? old.a : old.b};
        if (sibling.op == old.op && (sibling.op != BIC || !swap))
            return false;
        define(s, &sibling);
        insert_step(trial, at++, sibling);
        fresh = sibling.dest;
    }
    for (int gates = fresh != NONE || readers > 1 || random_below(&s->random, 2) ? 2 : 1; readers > 0;
         readers--, gates = 1) {
        do
            at++;
        while (trial->steps[at].a != old.dest && trial->steps[at].b != old.dest);
        const uint16_t target = trial->steps[at].dest;
        uint16_t made = fresh != NONE && gates == 2 ? recompute(s, at, target, old.dest, fresh, 1) : NONE;
        if (made == NONE)
            made = recompute(s, at, target, old.dest, fresh, gates);
        if (made == NONE)
            return false;
        if (fresh == NONE && gates == 2)
            fresh = made;
    }
    return true;
}
