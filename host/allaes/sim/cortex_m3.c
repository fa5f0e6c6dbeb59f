/* The Cortex-M3 and M4: cycles that depend on an instruction's neighbours, address and operands. */
#include "monitor.h"

static uint32_t bit(uint8_t reg) { return reg == NO_REGISTER ? 0 : 1u << reg; }

static bool straddles(const step *now) { return now->op->size == 4 && (now->pc & 2); }

/* The Cortex-M3 multiplies 16 bits at a time, and skips the halves that are zero. */
static uint32_t long_multiply_cycles(const step *now)
{
    bool accumulates = now->op->kind == LONG_MULTIPLY_ADD;
    bool a_high = now->base >> 16, a_low = now->base & 0xffff, b_high = now->index >> 16, b_low = now->index & 0xffff;
    bool low = a_low && b_low, high = a_high && b_high, cross = (a_high && b_low) || (a_low && b_high);

    if (accumulates)
        return high && cross ? 3u + low : 2u * (high || cross);
    return (uint32_t)cross + (low && high);
}

/* Transfers overlap only while they stay with one slave of the bus matrix. */
static uint32_t memory_block(const settings *core, uint32_t address)
{
    if (!core->flash_line)
        return 0;
    return (address >> 28) * 2 + (core->sram2_start && address >= core->sram2_start);
}

/* Tells whether the transfer starts in the last cycle of the load before it. */
static bool issue_single_transfer(const cortex_m3_state *state, const settings *core, const step *now,
                                  uint32_t cost[CAUSES])
{
    const instruction *op = now->op;
    bool overlaps = state->chain_open && !(state->loaded & (bit(op->base) | bit(op->index)));
    bool same_block = memory_block(core, now->address) == state->loaded_block;

    cost[EXECUTE] += op->kind == STORE && op->index != NO_REGISTER;
    cost[UNALIGNED] += unaligned_cycles(now);
    if (overlaps) {
        cost[EXECUTE]--;
        cost[MEMORY_BLOCK] += !same_block;
    } else if (op->kind == LOAD) {
        cost[EXECUTE]--;
        cost[UNPIPELINED]++;
    }
    return overlaps && same_block;
}

/* A transfer holds up instruction fetch, and opcodes that straddle words then drain the fetch queue. */
static uint32_t straddle_cycles(cortex_m3_state *state, const step *now)
{
    bool is_transfer = now->op->width != 0;
    bool stalls = false;

    if (state->after_transfer && straddles(now)) {
        stalls = ++state->straddles == 3;
        if (!stalls)
            return 0;
    }
    state->straddles = 0;
    state->after_transfer = is_transfer;
    return stalls;
}

static int issue(pipeline *pipe, const settings *core, const step *now, uint32_t cost[CAUSES])
{
    if (now->skipped) {
        instruction nothing = {.size = now->op->size, .kind = ALU, .cycles = 1};
        return issue(pipe, core, &(step){.op = &nothing, .pc = now->pc}, cost);
    }
    cortex_m3_state *state = &pipe->cortex_m3;
    const instruction *op = now->op;

    cost[EXECUTE] += op->cycles;
    bool overlaps = false;
    if (op->kind == LOAD || op->kind == STORE)
        overlaps = issue_single_transfer(state, core, now, cost);
    else if (op->kind == IT && state->folds_it)
        cost[EXECUTE]--;
    else if (op->varies)
        cost[EXECUTE] += op->kind == DIVIDE ? divide_cycles(now, 4) : long_multiply_cycles(now);
    if (op->width && (state->computed & (bit(op->base) | bit(op->index))))
        cost[ADDRESS]++;
    cost[STRADDLE] += straddle_cycles(state, now);

    state->folds_it = op->size == 2 && op->kind == ALU;
    state->computed = op->width ? 0 : op->writes;
    state->chain_open = op->kind == LOAD && !op->writes_back;
    if (state->chain_open) {
        state->loaded = op->writes;
        state->loaded_block = memory_block(core, now->address);
    }
    return (int)(cost[ADDRESS] + cost[STRADDLE]) - overlaps;
}

static void branch(pipeline *pipe, const step *from, const step *to, uint32_t cost[CAUSES])
{
    if (to->follows_jump) {
        cost[BRANCH] += from->op->taken_cycles;
        cost[STRADDLE] += straddles(to);
        pipe->cortex_m3 = (cortex_m3_state){0};
    }
}

struct rules cortex_m3_rules = {issue, branch};
