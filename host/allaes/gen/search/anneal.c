/* The annealing loop, and the entry points that binding.py calls. */
#include <stdlib.h>

#include "search.h"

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
    free(s->tables);
    free(s);
}

/* Returns NULL if memory runs out, or if the steps do not compute the outputs within the registers. */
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
    s->tables = calloc((size_t)s->value_limit * (size_t)p->table_words + 1, sizeof *s->tables);
    if (s->current.steps && s->trial.steps && s->best.steps && s->marks && s->tables) {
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

/* A move that costs `temperature` more is taken half the time. Each excess register costs `penalty` at each step.
 * Both are in 256ths of the unit of price. */
void search_run(search *s, int64_t moves, int temperature, int penalty)
{
    while (moves-- > 0) {
        copy_program(&s->trial, &s->current);
        if (!propose(s) || !evaluate(s))
            continue;
        const int64_t change =
            256 * (int64_t)(s->trial.cost - s->current.cost) + (int64_t)penalty * (s->trial.excess - s->current.excess);
        if (change > 0 && 256 * change > temperature * random_exponential(&s->random))
            continue;
        const program accepted = s->trial;
        s->trial = s->current;
        s->current = accepted;
        if (accepted.excess == 0 && accepted.cost <= s->best.cost)
            copy_program(&s->best, &accepted);
    }
}

const program *search_best(const search *s) { return &s->best; }
