/* What a program costs. */
#include "search.h"

enum { JUST_COMPUTED = 2 * 2 }; /* for lost_on_m7: the code before may have made any input in its last cycle */

/* The live slots of the four banks are counted in the 16-bit lanes of one word. */
static inline uint64_t lane(int slot) { return (uint64_t)1 << 16 * BANK(slot); }

static inline int beyond(uint64_t counts, enum bank bank, int limit)
{
    int over = (uint16_t)(counts >> 16 * bank) - limit;
    return over > 0 ? over : 0;
}

static inline __attribute__((always_inline)) bool evaluate_for(search *s, const problem p)
{
    const uint32_t live = empty_marks(s);
    uint32_t *restrict marks = s->marks;
    step *const first = s->trial.steps, *const end = first + s->trial.count, *kept = end;
    uint64_t counts = 0;
    int cost = 0, excess = 0, next_op = XOR;

    for (int i = 0; i < p.departure_count; i++) {
        marks[p.departures[i]] = live;
        counts += lane(p.departures[i]);
    }
    for (const step *at = end; at != first;) {
        const step now = *--at;
        if (marks[now.dest] != live)
            continue;
        if (BANK(now.dest) == CALLER && p.overwrites[VALUE(now.dest)] >= 0 &&
            marks[p.overwrites[VALUE(now.dest)]] == live)
            return false;
        *--kept = now;
        marks[now.dest] = 0;
        const bool a_dies = marks[now.a] != live;
        marks[now.a] = live;
        const bool b_dies = marks[now.b] != live;
        marks[now.b] = live;

        /* `mov d, a; bics d, b` holds b and d at once, and `rev d, b; eors d, a` a and d. Thumb-1 takes one more
         * opcode to clear a lane, or to invert it. */
        const bool shifts_apart = p.two_address & ((now.op >= ROR) | ((now.op > COPY) & (now.op < LOAD)));
        const bool is_lone = (PLAIN_OP(now.op) == COPY) | (now.op == SHIFT);
        const bool blocked = shifts_apart ? a_dies & !is_lone : (now.op == BIC) & !a_dies & b_dies;
        cost += p.copy_price * shifts_apart * ((now.op >= LSL) + (PLAIN_OP(now.op) == BIC));
        excess += beyond(counts + (blocked & p.two_address), REGISTER, p.registers);
        excess += p.two_address ? beyond(counts, PARKING, p.parking) : 0;
        counts += (a_dies + b_dies) * lane(now.a) - lane(now.dest);
        cost += p.price[PLAIN_OP(now.op)];
        cost += p.copy_price * (blocked | shifts_apart | (now.op >= ROR) | ((now.op <= BIC) & !a_dies & !b_dies));
        cost -= p.pipelined * ((now.op == LOAD) & ((next_op == LOAD) | (next_op == STORE)));
        next_op = now.op;
    }
    for (int i = 0; i < p.arrival_count; i++)
        counts -= (marks[p.arrivals[i]] == live) * lane(p.arrivals[i]);
    if (counts)
        return false;

    const int count = (int)(end - kept);
    if (kept != first)
        memmove(first, kept, (size_t)count * sizeof(step));
    if (p.clashes)
        cost += p.clash_price * count_clashes(first, count, p.clashes, p.values);
    if (p.m7_price) {
        for (int i = 0; i < p.arrival_count; i++)
            s->ready[p.arrivals[i]] = JUST_COMPUTED;
        cost += p.m7_price * lost_on_m7(first, count, s->ready);
    }
    if (p.m33_price)
        cost += p.m33_price * lost_on_m33(first, count);
    s->trial = (program){first, count, cost, excess};
    return true;
}

bool evaluate(search *s)
{
    problem p = *s->problem;
    if (p.copy_price)
        return evaluate_for(s, p);
    p.two_address = 0; /* already so, but knowing it lets the compiler drop a third of the loop */
    return evaluate_for(s, p);
}
