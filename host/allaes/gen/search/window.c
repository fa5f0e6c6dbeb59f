/* Cuts a stretch out of a long program as a problem of its own, so that a move costs the same at any length. */
#include "search.h"

enum { LIVE_AFTER = 1, LIVE_BEFORE = 2, WRITTEN_BEFORE = 4, CONCERNED = 8 };

static void trace_back(uint8_t *facts, const step *from, const step *to, uint8_t live)
{
    while (from-- != to) {
        facts[from->dest] &= (uint8_t)~live;
        facts[from->a] |= live;
        facts[from->b] |= live;
    }
}

/* Memory slots of values that the stretch does not touch are left out: they cannot affect its cost. */
void describe_window(const search *s, int first, int count, problem *part)
{
    const problem *whole = s->problem;
    const step *steps = s->current.steps;
    const int slots = whole->values * BANK_COUNT;
    uint8_t *facts = memset(s->facts, 0, (size_t)slots);

    for (int i = 0; i < whole->departure_count; i++)
        facts[whole->departures[i]] = LIVE_AFTER | LIVE_BEFORE;
    trace_back(facts, steps + s->current.count, steps + first + count, LIVE_AFTER | LIVE_BEFORE);
    trace_back(facts, steps + first + count, steps + first, LIVE_BEFORE);
    for (int i = 0; i < whole->arrival_count; i++)
        facts[whole->arrivals[i]] |= WRITTEN_BEFORE;
    for (int i = 0; i < first; i++) {
        facts[steps[i].dest] |= WRITTEN_BEFORE;
        if (BANK(steps[i].dest) == CALLER)
            facts[steps[i].dest] = 0; /* an output is never read back */
    }
    for (const step *at = steps + first; at != steps + first + count; at++) {
        const int tenant = BANK(at->dest) == CALLER ? whole->overwrites[VALUE(at->dest)] : -1;
        const int concerned[] = {at->dest, at->a, at->b, tenant < 0 ? at->dest : tenant};
        for (int i = 0; i < 4; i++)
            facts[SLOT(VALUE(concerned[i]), REGISTER)] |= CONCERNED;
    }

    uint16_t *arrivals = s->window_ports, *departures = arrivals + slots;
    *part = *whole;
    part->arrivals = arrivals;
    part->departures = departures;
    part->arrival_count = part->departure_count = 0;
    for (int slot = 0; slot < slots; slot++) {
        const bool in_memory = BANK(slot) >= STACK;
        if (in_memory && !(facts[SLOT(VALUE(slot), REGISTER)] & CONCERNED))
            continue;
        if (facts[slot] & (in_memory ? WRITTEN_BEFORE : LIVE_BEFORE))
            arrivals[part->arrival_count++] = (uint16_t)slot;
        if (facts[slot] & LIVE_AFTER)
            departures[part->departure_count++] = (uint16_t)slot;
    }
}
