/* Moves that keep every gate as it is. */
#include "search.h"

enum { MAX_SHIFT = 64 };

/* Moves a step up or down, and with it the steps on the way that it must not pass. */
bool move_shift(search *s)
{
    step *steps = s->trial.steps, carried[MAX_SHIFT + 1];
    const int from = random_below(&s->random, s->trial.count), way = random_below(&s->random, 2) ? 1 : -1;
    const int distance = 1 + random_below(&s->random, MAX_SHIFT >> random_below(&s->random, 5));
    const int may_carry = random_below(&s->random, 2) ? 1 : 2 + random_below(&s->random, 8);
    const uint32_t tied = empty_marks(s);
    int count = 0, hole = from;

    for (int at = from; at >= 0 && at < s->trial.count && (at - from) * way <= distance; at += way) {
        const step now = steps[at];
        const bool follows = way > 0 ? s->marks[now.a] == tied || s->marks[now.b] == tied : s->marks[now.dest] == tied;
        if (at != from && !follows) {
            steps[hole] = now;
            hole += way;
            continue;
        }
        if (count == may_carry)
            break;
        carried[count++] = now;
        if (way > 0)
            s->marks[now.dest] = tied;
        else
            s->marks[now.a] = s->marks[now.b] = tied;
    }
    for (int i = 0; i < count; i++)
        steps[hole + i * way] = carried[i];
    return hole != from;
}

static bool arrives(const problem *p, uint16_t slot)
{
    for (int i = 0; i < p->arrival_count; i++)
        if (p->arrivals[i] == slot)
            return true;
    return false;
}

/* Reloads a source just before a step, or an output at the end, and saves it earlier if need be. */
bool move_spill(search *s)
{
    const problem *p = s->problem;
    program *trial = &s->trial;
    int at = random_below(&s->random, trial->count + p->departure_count / 2);
    uint16_t slot;
    if (at < trial->count) {
        slot = random_below(&s->random, 2) ? trial->steps[at].a : trial->steps[at].b;
    } else {
        at = trial->count;
        slot = p->departures[random_below(&s->random, p->departure_count)];
    }
    if (BANK(slot) != REGISTER)
        return false;

    const int value = VALUE(slot);
    enum bank bank = p->parking && random_below(&s->random, 3) ? PARKING : STACK;
    if (bank == STACK && arrives(p, SLOT(value, CALLER)) && random_below(&s->random, 8))
        bank = CALLER;
    const uint16_t saved = SLOT(value, bank);
    int made = -1, last_use = -1, last_load = -1;
    bool is_saved = arrives(p, saved);
    for (int i = 0; i < at; i++) {
        const step now = trial->steps[i];
        is_saved |= now.dest == saved;
        if (now.dest == slot && made < 0 && last_use < 0)
            made = i;
        if (now.a == slot || now.b == slot || now.dest == slot)
            last_use = i;
        if (now.op == LOAD)
            last_load = i;
    }
    if (p->pipelined && last_load > last_use && random_below(&s->random, 2))
        at = last_load;
    insert_step(trial, at, reload_step(value, bank));
    if (!is_saved) {
        const int after =
            random_below(&s->random, 2) ? made : last_use - (last_use > made && random_below(&s->random, 2));
        insert_step(trial, after + 1, (step){bank == PARKING ? PARK : STORE, saved, slot, slot});
    }
    return true;
}

/* Drops a step whose result was there before, which then stays where it was. */
bool move_remove(search *s)
{
    program *trial = &s->trial;
    const int start = random_below(&s->random, trial->count);
    const uint32_t seen = empty_marks(s);
    for (int i = 0; i < s->problem->arrival_count; i++)
        s->marks[s->problem->arrivals[i]] = seen;
    for (int i = 0; i < trial->count && i < start + 8; i++) {
        if (i >= start && s->marks[trial->steps[i].dest] == seen) {
            remove_step(trial, i);
            return true;
        }
        s->marks[trial->steps[i].dest] = seen;
    }
    return false;
}

bool move_swap_sources(search *s)
{
    step *at = &s->trial.steps[random_below(&s->random, s->trial.count)];
    *at = (step){at->op, at->dest, at->b, at->a};
    return at->op < BIC;
}
