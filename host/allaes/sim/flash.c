/* Stalls for the flash memory of an STM32: wait states, the prefetch buffer, the caches, and reads of data that compete
 * with reads of code. With no wait states and no data in flash there are none, which leaves the rules of pipeline.c.
 *
 * A time here is the first cycle in which the core could execute a word that the bus delivers then. */
#include "monitor.h"

#include <string.h>

enum {
    FLASH_END = 0x10000000,
    FETCH_LATENCY = 3, /* from the instruction that frees a place in the queue to the word that fills it */
    DATA_LATENCY = 3,  /* from a load to its turn at the flash array */
};

/* Line 0 stands for none. */
static uint32_t line_of(const settings *core, uint32_t address) { return address / core->flash_line + 1; }

static uint64_t later(uint64_t a, uint64_t b) { return a > b ? a : b; }

static uint32_t find(const uint32_t *cache, uint32_t size, uint32_t line)
{
    uint32_t at = 0;
    while (at < size && cache[at] != line)
        at++;
    return at;
}

/* Puts `line` first, dropping the least recently used if it is new. Tells whether it was there. */
static bool touch(uint32_t *cache, uint32_t size, uint32_t line)
{
    uint32_t at = find(cache, size, line);
    memmove(cache + 1, cache, (at < size ? at : size - 1) * sizeof *cache);
    cache[0] = line;
    return at < size;
}

/* The array reads one line at a time. */
static uint64_t read_array(flash *state, const settings *core, uint64_t asked)
{
    uint64_t ready = later(asked, state->array_free) + core->wait_states;
    state->array_free = ready + 1;
    return ready;
}

static void prefetch(flash *state, const settings *core, uint32_t line, uint64_t asked)
{
    if (core->code_lines && find(state->code_cache, core->code_lines, line) < core->code_lines)
        return;
    state->prefetched_line = line;
    state->prefetched_ready = read_array(state, core, asked);
}

static uint64_t read_code(flash *state, const settings *core, uint32_t address, uint64_t asked)
{
    uint32_t line = line_of(core, address);
    if (line == state->current_line)
        return asked;
    state->current_line = line;

    uint64_t ready = asked;
    if (!(core->code_lines && touch(state->code_cache, core->code_lines, line)))
        ready = line == state->prefetched_line ? later(asked, state->prefetched_ready) : read_array(state, core, asked);
    state->prefetched_line = 0;
    if (core->prefetch)
        prefetch(state, core, line + 1, asked);
    return ready;
}

/* The core asks for one word at a time, in order, while its queue has room. */
static void fill_queue(flash *state, const settings *core, uint64_t asked)
{
    while (state->next_word < state->oldest_word + QUEUE_WORDS) {
        uint64_t ready = read_code(state, core, state->next_word * 4, later(asked, state->bus_free));
        state->word_ready[state->next_word++ % QUEUE_WORDS] = ready;
        state->bus_free = ready + 1;
    }
}

/* After a jump, only a read that has already begun still holds the array. */
static void redirect(flash *state, const settings *core, const step *now, uint64_t cycle)
{
    bool straddles = now->op->size == 4 && (now->pc & 2); /* cortex_m3.c has charged for the second word */
    uint64_t asked = cycle - straddles;

    if (state->array_free > asked + core->wait_states) {
        state->array_free = asked + core->wait_states;
        state->prefetched_line = 0;
    }
    state->oldest_word = state->next_word = now->pc / 4;
    state->bus_free = asked;
    fill_queue(state, core, asked);
    if (straddles) { /* its first half has left the queue by now */
        uint64_t taken = state->word_ready[state->oldest_word++ % QUEUE_WORDS];
        fill_queue(state, core, taken + FETCH_LATENCY);
    }
}

static uint32_t read_data(flash *state, const settings *core, uint32_t address, uint64_t asked)
{
    if (core->data_lines && touch(state->data_cache, core->data_lines, line_of(core, address)))
        return 0;

    /* Data go ahead of a prefetch that has not begun. */
    bool overtakes = state->prefetched_line && state->prefetched_ready + 1 == state->array_free &&
                     state->prefetched_ready >= asked + core->wait_states;
    if (overtakes)
        state->array_free = state->prefetched_ready - core->wait_states;
    uint64_t ready = read_array(state, core, asked);
    if (overtakes)
        state->prefetched_ready = read_array(state, core, asked);
    return (uint32_t)(ready - asked);
}

void flash_issue(flash *state, const settings *core, const step *now, uint64_t cycle, uint32_t cost[CAUSES])
{
    const instruction *op = now->op;
    bool runs_from_flash = now->pc < FLASH_END;
    uint32_t last_word = (now->pc + op->size - 1) / 4;

    if (runs_from_flash && now->follows_jump)
        redirect(state, core, now, cycle);
    bool takes_word = runs_from_flash && last_word >= state->oldest_word; /* or else the decoder holds its half */
    if (takes_word) {
        uint64_t start = later(cycle, state->word_ready[last_word % QUEUE_WORDS]);
        cost[FLASH_FETCH] += (uint32_t)(start - cycle);
        cycle = start;
    }
    if (op->width && !now->skipped && now->address < FLASH_END)
        for (uint32_t i = 0; i < op->count; i++)
            cost[FLASH_DATA] +=
                read_data(state, core, now->address + 4 * i, cycle + DATA_LATENCY + i + cost[FLASH_DATA]);
    if (takes_word) {
        state->oldest_word = last_word + 1;
        fill_queue(state, core, cycle + FETCH_LATENCY);
    }
}
