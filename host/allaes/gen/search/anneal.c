/* The annealing loop. */
#include <stdlib.h>

#include "search.h"

enum { MAX_WINDOW = 256, MOVES_IN_WINDOW = 1000 };

static void copy_program(program *to, const program *from)
{
    step *steps = memcpy(to->steps, from->steps, (size_t)from->count * sizeof(step));
    *to = *from;
    to->steps = steps;
}

void search_free(search *s)
{
    free(s->current.steps);
    free(s->trial.steps);
    free(s->best.steps);
    free(s->marks);
    free(s->ready);
    free(s->facts);
    free(s->window_ports);
    free(s->tables);
    free(s);
}

search *search_new(const problem *p, const step *steps, int count, uint64_t seed)
{
    search *s = calloc(1, sizeof *s);
    if (!s)
        return NULL;
    s->problem = p;
    s->random = seed;
    s->capacity = 2 * count + 64;
    s->next_value = p->values;
    s->value_limit = p->values + (p->table_words ? s->capacity + 1 : 0);
    s->current.steps = calloc((size_t)s->capacity, sizeof(step));
    s->trial.steps = calloc((size_t)s->capacity, sizeof(step));
    s->best.steps = calloc((size_t)s->capacity, sizeof(step));
    s->marks = calloc((size_t)s->value_limit * BANK_COUNT, sizeof *s->marks);
    s->ready = calloc((size_t)s->value_limit * BANK_COUNT, sizeof *s->ready);
    s->facts = calloc((size_t)p->values, BANK_COUNT);
    s->window_ports = calloc((size_t)p->values * BANK_COUNT, 2 * sizeof *s->window_ports);
    s->tables = calloc((size_t)s->value_limit * (size_t)p->table_words + 1, sizeof *s->tables);
    if (s->current.steps && s->trial.steps && s->best.steps && s->marks && s->ready && s->facts && s->window_ports &&
        s->tables) {
        memcpy(s->tables, p->tables, (size_t)p->values * (size_t)p->table_words * sizeof *s->tables);
        memcpy(s->trial.steps, steps, (size_t)count * sizeof(step));
        s->trial.count = count;
        if (evaluate(s) && s->trial.excess == 0) {
            copy_program(&s->current, &s->trial);
            copy_program(&s->best, &s->trial);
            return s;
        }
    }
    search_free(s);
    return NULL;
}

static bool propose(search *s)
{
    const int roll = random_below(&s->random, 100);
    if (s->trial.count + MAX_GROWTH > s->capacity || roll < 6)
        return move_remove(s);
    if (roll < 11)
        return move_spill(s);
    if (roll < 30 && s->problem->clashes)
        return move_swap_sources(s);
    if (roll < 65 && s->problem->table_words)
        return roll < 45 ? move_recompute(s) : move_eliminate(s);
    return move_shift(s);
}

/* Takes s->trial as the current program. */
static void accept(search *s, bool may_be_best)
{
    const program accepted = s->trial;
    s->trial = s->current;
    s->current = accepted;
    if (may_be_best && accepted.excess == 0 && accepted.cost <= s->best.cost)
        copy_program(&s->best, &accepted);
}

static void anneal(search *s, int64_t moves, int temperature, int penalty, bool is_whole)
{
    while (moves-- > 0) {
        copy_program(&s->trial, &s->current);
        if (!propose(s) || !evaluate(s))
            continue;
        const int64_t change =
            256 * (int64_t)(s->trial.cost - s->current.cost) + (int64_t)penalty * (s->trial.excess - s->current.excess);
        if (change <= 0 || 256 * change <= temperature * random_exponential(&s->random))
            accept(s, is_whole);
    }
}

static void anneal_window(search *s, int64_t moves, int temperature, int penalty)
{
    const int size = s->problem->window, total = s->current.count;
    const int from = random_below(&s->random, total + size / 2) - 3 * size / 4; /* overhangs, to be fair to the ends */
    const int first = from < 0 ? 0 : from, end = from + size < total ? from + size : total;
    step buffers[2][2 * MAX_WINDOW];
    problem part;
    describe_window(s, first, end - first, &part);

    search inner = *s;
    inner.problem = &part;
    inner.capacity = 2 * size;
    inner.current.steps = buffers[0];
    inner.trial.steps = buffers[1];
    copy_program(&inner.trial, &(program){.steps = s->current.steps + first, .count = end - first});
    const bool valid = evaluate(&inner);
    accept(&inner, false);
    anneal(&inner, valid ? moves : 0, temperature, penalty, false);
    s->random = inner.random;
    s->stamp = inner.stamp;

    const int count = inner.current.count;
    s->trial.count = first + count + total - end;
    if (s->trial.count > s->capacity)
        return;
    memcpy(s->trial.steps, s->current.steps, (size_t)first * sizeof(step));
    memcpy(s->trial.steps + first, inner.current.steps, (size_t)count * sizeof(step));
    memcpy(s->trial.steps + first + count, s->current.steps + end, (size_t)(total - end) * sizeof(step));
    if (evaluate(s))
        accept(s, true);
}

int search_run(search *s, int64_t moves, int temperature, int penalty)
{
    const int window = s->problem->window;
    if (!window)
        anneal(s, moves, temperature, penalty, true);
    for (; window && moves > 0; moves -= MOVES_IN_WINDOW) {
        const int64_t share = moves < MOVES_IN_WINDOW ? moves : MOVES_IN_WINDOW;
        anneal_window(s, share, temperature, penalty);
        anneal(s, share * window / (4 * s->current.count), temperature, penalty, true); /* for long-range spills */
    }
    return s->current.excess;
}

const program *search_best(const search *s) { return &s->best; }
