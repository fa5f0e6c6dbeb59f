/* Counts the places where clashing values follow each other inside the core or on its bus. */
#include "search.h"

int count_clashes(const step *steps, int count, const uint8_t *clashes, int values)
{
    enum { INPUT_A, INPUT_B, INPUT_B_OR_STORE, RESULT, BUS, LOADED, STORED, LATCH_COUNT };
    int held[LATCH_COUNT], total = 0;
    for (int latch = 0; latch < LATCH_COUNT; latch++)
        held[latch] = -1;

#define PASS(latch, slot)                                                                                              \
    (total += held[latch] >= 0 && clashes[held[latch] * values + VALUE(slot)], held[latch] = VALUE(slot))

    for (const step *at = steps; at != steps + count; at++) {
        if (at->op == LOAD) {
            PASS(BUS, at->a);
            PASS(LOADED, at->a);
        } else if (at->op == STORE) {
            PASS(BUS, at->a);
            PASS(STORED, at->a);
            PASS(INPUT_B_OR_STORE, at->a);
        } else {
            if (at->a != at->b)
                PASS(INPUT_A, at->a);
            PASS(INPUT_B, at->b);
            PASS(INPUT_B_OR_STORE, at->b);
            PASS(RESULT, at->dest);
        }
    }
    return total;
}
