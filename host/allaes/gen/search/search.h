/* Simulated annealing on straight-line programs.
 *
 * A step names what it reads and writes by value, not by register, and a read sees the latest write before it. So a
 * move only inserts, replaces, removes or reorders steps; one backward pass then drops what has become dead, counts
 * the registers in use, and finds any read that lost its write. All arithmetic is on integers, so runs repeat. */
#ifndef SEARCH_H
#define SEARCH_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "interface.h"

#define PLAIN_OP(op) ((op) % ROR)
#define SHIFT_OF(op) ((op)-PLAIN_OP(op))

#define SLOT(value, bank) ((uint16_t)((value)*BANK_COUNT + (bank)))
#define VALUE(slot) ((slot) / BANK_COUNT)
#define BANK(slot) ((slot) % BANK_COUNT)

struct search {
    const problem *problem;
    program current, trial, best;
    int capacity; /* steps in each */
    uint64_t random;
    uint32_t *marks, stamp; /* a set of slots: those whose mark equals the stamp */
    int *ready;             /* working space of lost_on_m7 */
    uint8_t *facts;         /* working space of describe_window, like the next */
    uint16_t *window_ports;
    uint64_t *tables;
    int value_limit, next_value;
};

static inline uint32_t random_word(uint64_t *state)
{
    *state = *state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(*state >> 32);
}

static inline int random_below(uint64_t *state, int limit)
{
    return (int)((uint64_t)random_word(state) * (uint32_t)limit >> 32);
}

/* 256 times -log2 of a uniform variate, linear between the powers of two. */
static inline int64_t random_exponential(uint64_t *state)
{
    const uint32_t word = random_word(state) | 1;
    const int zeros = __builtin_clz(word);
    return 256 * (zeros + 2) - (int64_t)(word << zeros >> 23);
}

static inline uint32_t empty_marks(search *s)
{
    if (++s->stamp == 0) {
        memset(s->marks, 0, (size_t)s->value_limit * BANK_COUNT * sizeof *s->marks);
        s->stamp = 1;
    }
    return s->stamp;
}

static inline void insert_step(program *p, int at, step new_step)
{
    memmove(p->steps + at + 1, p->steps + at, (size_t)(p->count++ - at) * sizeof(step));
    p->steps[at] = new_step;
}

static inline void remove_step(program *p, int at)
{
    memmove(p->steps + at, p->steps + at + 1, (size_t)(--p->count - at) * sizeof(step));
}

static inline step reload_step(int value, enum bank bank)
{
    return (step){bank == PARKING ? UNPARK : LOAD, SLOT(value, REGISTER), SLOT(value, bank), SLOT(value, bank)};
}

/* Each move edits s->trial, adds at most MAX_GROWTH steps, and returns false if it found nothing to do. */
enum { MAX_GROWTH = 16 };
bool move_shift(search *s);
bool move_spill(search *s);
bool move_remove(search *s);
bool move_swap_sources(search *s);
bool move_recompute(search *s);
bool move_eliminate(search *s);

/* Prunes and prices s->trial. Returns false if it does not compute the outputs. */
bool evaluate(search *s);

/* Makes a problem of `count` steps of s->current. */
void describe_window(const search *s, int first, int count, problem *part);

/* How often clashing values follow each other. */
int count_clashes(const step *steps, int count, const uint8_t *clashes, int values);

#endif
