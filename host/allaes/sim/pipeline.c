/* What the cores' rules share, and the rules of a core whose instructions do not affect each other. */
#include "monitor.h"

static int significant_bits(const instruction *op, uint32_t value)
{
    value = op->is_signed && (value >> 31) ? 0 - value : value;
    return value ? 32 - __builtin_clz(value) : 0;
}

uint32_t divide_cycles(const step *now, uint32_t bits_a_cycle)
{
    int bits = significant_bits(now->op, now->base) - significant_bits(now->op, now->index);
    if (now->base == 0 || now->index == 0)
        return 0;
    return bits < 0 ? 1 : 3 + (uint32_t)bits / bits_a_cycle;
}

uint32_t unaligned_cycles(const step *now)
{
    uint32_t misalignment = now->address & (now->op->width - 1u);
    if (misalignment == 0)
        return 0;
    return now->op->width == 4 && (misalignment & 1) ? 2 : 1;
}

static int issue(pipeline *state, const settings *core, const step *now, uint32_t cost[CAUSES])
{
    (void)state, (void)core;
    cost[EXECUTE] += now->skipped ? 1 : now->op->cycles;
    return 0;
}

static void branch(pipeline *state, const step *from, const step *to, uint32_t cost[CAUSES])
{
    (void)state;
    cost[BRANCH] += to->follows_jump ? from->op->taken_cycles : 0;
}

struct rules plain_rules = {issue, branch};
