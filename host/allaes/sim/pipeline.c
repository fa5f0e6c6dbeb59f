/* The Cortex-M3 and M4: cycles that depend on an instruction's neighbours, address and operands. At the end are the
 * rules of a core where none do. */
#include "monitor.h"

static uint32_t bit(uint8_t reg) { return reg == NO_REGISTER ? 0 : 1u << reg; }

static bool straddles(const step *now) { return now->op->size == 4 && (now->pc & 2); }

static int significant_bits(uint32_t value) { return value ? 32 - __builtin_clz(value) : 0; }

static uint32_t magnitude(const instruction *op, uint32_t value)
{
    return op->is_signed && (value >> 31) ? 0 - value : value;
}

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

/* Four quotient bits a cycle, after the operands are aligned. */
static uint32_t divide_cycles(const step *now)
{
    int bits = significant_bits(magnitude(now->op, now->base)) - significant_bits(magnitude(now->op, now->index));
    if (now->base == 0 || now->index == 0)
        return 0;
    return bits < 0 ? 1 : 3 + (uint32_t)bits / 4;
}

static uint32_t unaligned_cycles(const step *now)
{
    uint32_t misalignment = now->address & (now->op->width - 1u);
    if (misalignment == 0)
        return 0;
    return now->op->width == 4 && (misalignment & 1) ? 2 : 1;
}

/* Transfers overlap only while they stay with one slave of the bus matrix. */
static uint32_t memory_block(const settings *core, uint32_t address)
{
    if (!core->flash_line)
        return 0;
    return (address >> 28) * 2 + (core->sram2_start && address >= core->sram2_start);
}

/* Tells whether the transfer starts in the last cycle of the load before it. */
static bool issue_single_transfer(const pipeline *state, const settings *core, const step *now, uint32_t cost[CAUSES])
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
static uint32_t straddle_cycles(pipeline *state, const step *now)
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

static int issue(pipeline *state, const settings *core, const step *now, uint32_t cost[CAUSES])
{
    const instruction *op = now->op;

    cost[EXECUTE] += op->cycles;
    bool overlaps = false;
    if (op->kind == LOAD || op->kind == STORE)
        overlaps = issue_single_transfer(state, core, now, cost);
    else if (op->kind == IT && state->folds_it)
        cost[EXECUTE]--;
    else if (op->varies)
        cost[EXECUTE] += op->kind == DIVIDE ? divide_cycles(now) : long_multiply_cycles(now);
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

static void branch(pipeline *state, const instruction *op, const step *target, uint32_t cost[CAUSES])
{
    cost[BRANCH] += op->taken_cycles;
    cost[STRADDLE] += straddles(target);
    *state = (pipeline){0};
}

static int issue_plain(pipeline *state, const settings *core, const step *now, uint32_t cost[CAUSES])
{
    (void)state, (void)core;
    cost[EXECUTE] += now->op->cycles;
    return 0;
}

static void branch_plain(pipeline *state, const instruction *op, const step *target, uint32_t cost[CAUSES])
{
    (void)state, (void)target;
    cost[BRANCH] += op->taken_cycles;
}

struct rules cortex_m3_rules = {issue, branch}, plain_rules = {issue_plain, branch_plain};
