/* The Cortex-M33: one instruction a cycle, some results a cycle late, and a few 16-bit pairs. */
#include "monitor.h"

static bool sets_flags(const step *now)
{
    const instruction *op = now->op;
    return op->sets_flags && (op->size == 4 || !now->in_it_block || !op->results);
}

static bool takes_two_stages(const instruction *op)
{
    switch (op->form) {
    case SHIFTED_REGISTER:
    case SHIFTED_CONSTANT:
    case EXTEND_ADD:
    case PACK:
    case SIMD:
    case SATURATING:
    case PRODUCT:
    case FLOAT_ARITHMETIC:
        return true;
    case FLOAT_MOVE:
        return op->writes;
    default:
        return op->kind == LOAD;
    }
}

/* Of a multiple, only the last register is late. */
static uint64_t late_results(const instruction *op)
{
    if (op->kind == LOAD_MULTIPLE && op->results && !op->uses_fpu)
        return (uint64_t)1 << (63 - __builtin_clzll(op->results));
    return takes_two_stages(op) ? op->results | (uint64_t)op->sets_flags << FLAGS : 0;
}

static int issue(pipeline *pipe, const settings *core, const step *now, uint32_t cost[CAUSES])
{
    cortex_m33_state *state = &pipe->cortex_m33;
    const instruction *op = now->op;
    bool narrow = op->size == 2, runs = !now->skipped;
    bool is_branch = op->branches && !op->width && runs;
    (void)core;

    /* The addend of uxtab and its like comes straight from the second stage, though not from memory. */
    uint64_t needs = op->early | (op->form == EXTEND_ADD && !state->loaded ? 0 : op->sources);
    needs |= (uint64_t)(op->conditional && op->kind != COMPARE_BRANCH) << FLAGS;
    bool stalls = runs && (needs & state->late);
    bool pairs = state->may_pair && narrow && !stalls && (is_branch || op->form == HINT);

    cost[EXECUTE] += pairs ? 0 : runs ? op->cycles : 1;
    cost[LATENCY] += stalls;
    state->refill = is_branch && pairs && state->set_flags;
    if (!pairs) {
        state->late = runs ? late_results(op) : 0;
        state->loaded = runs && op->width;
    }
    if (runs && sets_flags(now) && op->sources && (op->form == SHIFTED_CONSTANT || op->form == PRODUCT)) {
        cost[EXECUTE]++;
        state->late = 0;
    }
    if (runs && op->varies)
        cost[EXECUTE] += divide_cycles(now, 4);
    if (runs && (op->kind == LOAD || op->kind == STORE))
        cost[UNALIGNED] += unaligned_cycles(now);
    state->set_flags = runs && sets_flags(now);
    state->may_pair = narrow && !pairs && op->form != HINT && !op->branches;
    return 0;
}

static void branch(pipeline *pipe, const step *from, const step *to, uint32_t cost[CAUSES])
{
    if (to->follows_jump) {
        cost[BRANCH] += from->op->taken_cycles + pipe->cortex_m33.refill;
        pipe->cortex_m33.late = 0;
    }
}

struct rules cortex_m33_rules = {issue, branch};
