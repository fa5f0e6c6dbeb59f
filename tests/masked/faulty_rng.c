/* A generator that works up to a chosen word, and then fails in a chosen way. generators.py mirrors the layout. */
#include <stddef.h>
#include <stdint.h>

enum fault { NONE, ERROR, CONSTANT, CYCLE, SILENT, SHORT, REPLAY, PAUSE };
enum { HISTORY = 256 };

struct faulty_rng {
    uint32_t fault, start, parameter;
    uint32_t state;
    uint32_t words; /* asked for so far */
    uint32_t history[HISTORY];
};

static uint32_t next_word(struct faulty_rng *rng)
{
    if (rng->words >= rng->start) {
        if (rng->fault == CONSTANT)
            return rng->parameter;
        if (rng->fault == PAUSE && rng->words - rng->start < rng->parameter)
            return 0;
        if (rng->fault == CYCLE && rng->words >= rng->parameter)
            return rng->history[(rng->words - rng->parameter) % HISTORY];
    }
    rng->state = rng->state * 1664525u + 1013904223u;
    return rng->state;
}

int faulty_fill(void *context, uint32_t *words, size_t count)
{
    struct faulty_rng *rng = context;
    const enum fault fault = rng->words + count > rng->start ? rng->fault : NONE;
    const size_t written = fault == SILENT ? 0 : fault == SHORT ? count / 4 : count;
    const uint32_t first = rng->words;

    for (size_t i = 0; i < count; i++) {
        /* A replay ends as the last call did, whatever the two lengths are. */
        const uint32_t word = fault == REPLAY ? rng->history[(first - count + i) % HISTORY] : next_word(rng);
        if (i < written)
            words[i] = word;
        if (fault != REPLAY)
            rng->history[rng->words % HISTORY] = word;
        rng->words++;
    }

    return fault == ERROR ? -1 : 0;
}
