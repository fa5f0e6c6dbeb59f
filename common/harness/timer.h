/* Cycles and stack of single calls. */
#ifndef HARNESS_TIMER_H
#define HARNESS_TIMER_H

#include <stdint.h>

/* TIMED(function)(arguments) calls the function and adds the call to harness_timer. The clock runs from the branch
 * to the return, with the arguments already in place, so the figure does not depend on how the caller was compiled. */
#define TIMED(function)                                                                                                \
    (harness_timer.target = (void (*)(void))(function), (__typeof__(&*(function)))harness_timed_call)

/* timed_call.S knows this layout. */
typedef struct {
    uint32_t saved_registers[6];
    void (*target)(void);
    uint32_t own_cost;   /* taken off each call */
    uint32_t cycles;     /* sum over the calls */
    uint32_t stack;      /* bytes, of the deepest call */
    uint32_t randomness; /* the part of `cycles` spent in harness_rng() */
} harness_timer_state;

extern harness_timer_state harness_timer;

void harness_timed_call(void);
void harness_empty_call(void);

#endif
