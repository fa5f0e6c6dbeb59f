/* The Cortex-M7: two instructions a cycle, in order, with an early and a late ALU, and code and data in TCM. */
#include "monitor.h"

#include <stdlib.h>

/* The stages in which operands are read, counted from the cycle of issue. */
enum { EARLY_STAGE, LATE_STAGE, ADDEND_STAGE, STORE_STAGE };

/* What a pair of instructions has only one of. */
enum { SHIFTER = 1, LATE_SHIFTER = 2, MULTIPLIER = 4, STORE_PORT = 8, BRANCH_UNIT = 16, FLOAT_UNIT = 32 };

enum { MISS_CYCLES = 5, MISS_CYCLES_WITH_OLD_FLAGS = 3, OLD_FLAGS = 3 };

static const struct traits {
    uint8_t units, ready; /* the stage from which a result can be read by an instruction of the same cycle */
    bool older_only;
} TRAITS[FORMS] = {
    [PLAIN] = {0, ADDEND_STAGE},
    [ADDITION] = {0, ADDEND_STAGE},
    [PURE_SHIFT] = {0, ADDEND_STAGE},
    [SHIFTED_REGISTER] = {SHIFTER, ADDEND_STAGE},
    [SHIFTED_CONSTANT] = {SHIFTER, ADDEND_STAGE},
    [EXTENSION] = {0, ADDEND_STAGE, true},
    [EXTEND_ADD] = {SHIFTER, ADDEND_STAGE, true},
    [FIELD] = {SHIFTER, ADDEND_STAGE, true},
    [REVERSAL] = {SHIFTER, ADDEND_STAGE, true},
    [PACK] = {SHIFTER, ADDEND_STAGE, true},
    [SIMD] = {0, ADDEND_STAGE, true},
    [SATURATING] = {0, STORE_STAGE, true},
    [PRODUCT] = {MULTIPLIER | STORE_PORT, STORE_STAGE},
    [FLOAT_MOVE] = {0, ADDEND_STAGE},
    [FLOAT_ARITHMETIC] = {FLOAT_UNIT, STORE_STAGE + 1},
};

static int64_t later(int64_t a, int64_t b) { return a > b ? a : b; }

static int64_t latest(const int64_t times[REGISTERS], uint64_t registers)
{
    int64_t time = 0;
    for (; registers; registers &= registers - 1)
        time = later(time, times[__builtin_ctzll(registers)]);
    return time;
}

static void set_times(int64_t times[REGISTERS], uint64_t registers, int64_t time)
{
    for (; registers; registers &= registers - 1)
        times[__builtin_ctzll(registers)] = time;
}

static bool is_multiple(const instruction *op) { return op->kind == LOAD_MULTIPLE || op->kind == STORE_MULTIPLE; }

/* vldr and vstr of one register are single transfers here. */
static bool is_single(const instruction *op, enum kind single, enum kind multiple)
{
    return op->kind == single || (op->kind == multiple && op->count == 1 && op->uses_fpu);
}

static bool is_load(const instruction *op) { return is_single(op, LOAD, LOAD_MULTIPLE); }
static bool is_store(const instruction *op) { return is_single(op, STORE, STORE_MULTIPLE); }

static bool issues_alone(const instruction *op)
{
    return op->cycles > 1 || op->kind == FLOAT_PAIR_MOVE || (is_multiple(op) && !is_load(op) && !is_store(op));
}

/* What `op` takes if it issues in the current cycle, beside an instruction that has `taken` some. */
static uint8_t units(const cortex_m7_state *state, const instruction *op, uint8_t taken)
{
    if (op->form == PURE_SHIFT)
        return !(taken & SHIFTER) && latest(state->ready, op->sources) <= state->cycle ? SHIFTER : LATE_SHIFTER;
    return (uint8_t)(TRAITS[op->form].units | is_store(op) * STORE_PORT | op->branches * BRANCH_UNIT);
}

/* The first cycle in which all operands will come in time. */
static int64_t operands_ready(const cortex_m7_state *state, const step *now)
{
    const instruction *op = now->op;
    uint64_t sources = op->sources | (now->in_it_block && !op->branches ? (uint64_t)1 << FLAGS : 0);
    int64_t cycle = later(latest(state->ready, op->early), latest(state->ready, sources) - LATE_STAGE);

    /* A loaded word is forwarded to the late ALU only for an instruction that has no work before it. */
    if (op->early || op->form == PRODUCT)
        cycle = later(cycle, latest(state->loaded, op->sources));
    return later(cycle, latest(state->ready, op->addends) - (op->width ? STORE_STAGE : ADDEND_STAGE));
}

static uint32_t bank(uint32_t address) { return address >> 2 & 1; }

static bool may_pair(const cortex_m7_state *state, const instruction *op)
{
    if (!state->older || issues_alone(op) || TRAITS[op->form].older_only)
        return false;
    if (state->older->form == PURE_SHIFT && (TRAITS[op->form].units & SHIFTER)) /* whichever shifter that one took */
        return false;
    return !(state->older_units & units(state, op, state->older_units));
}

/* The cycles for which the instruction holds up the next one, beyond its first. */
static uint32_t further_cycles(const step *now, bool younger, uint32_t cost[CAUSES])
{
    const instruction *op = now->op;
    uint32_t own = op->cycles - 1u + (op->varies && !now->skipped ? divide_cycles(now, 2) : 0), unaligned = 0;

    if (is_multiple(op)) {
        own = (op->count - 1u) / 2;
        unaligned = op->kind == STORE_MULTIPLE && op->count % 2 == 0 && bank(now->address);
    } else if (op->kind == LOAD && unaligned_cycles(now)) {
        unaligned = 3u + younger;
    }
    cost[EXECUTE] += own;
    cost[UNALIGNED] += unaligned;
    return own + unaligned;
}

static void write_results(cortex_m7_state *state, const step *now, bool early)
{
    const instruction *op = now->op;
    int stage = early ? LATE_STAGE : op->width && op->width < 4 ? STORE_STAGE : TRAITS[op->form].ready;

    if (op->form == FLOAT_MOVE && !op->writes)
        stage = TRAITS[FLOAT_ARITHMETIC].ready;
    set_times(state->ready, op->results, state->cycle + stage);
    set_times(state->loaded, op->results, op->width == 4 ? state->cycle + stage : 0);
    if (op->writes_back)
        state->ready[op->base] = state->cycle + LATE_STAGE;
    if (op->sets_flags && (op->size == 4 || !now->in_it_block || !op->results))
        state->ready[FLAGS] = state->cycle + ADDEND_STAGE;
}

/* An instruction whose condition fails takes the time that it would have taken. */
static int issue(pipeline *pipe, const settings *core, const step *now, uint32_t cost[CAUSES])
{
    cortex_m7_state *state = &pipe->cortex_m7;
    const instruction *op = now->op;
    int64_t ready = operands_ready(state, now);
    bool younger = may_pair(state, op) && ready <= state->cycle;
    enum cause alone = state->older ? UNPAIRED : EXECUTE;
    (void)core;

    if (younger && is_load(op) && is_load(state->older)) {
        *now->hazards |= PAIRS_WITH_LOAD;
        if (bank(now->address) == bank(state->older_address))
            younger = false, alone = BANK;
    }
    if (!younger) {
        cost[alone]++;
        cost[LATENCY] += (uint32_t)later(ready - ++state->cycle, 0);
        state->cycle = later(state->cycle, ready);
    }

    state->older_units = units(state, op, younger ? state->older_units : 0);
    bool early = op->form == PURE_SHIFT && state->older_units == SHIFTER;
    early |= op->form == ADDITION && !younger && latest(state->ready, op->sources) <= state->cycle;
    uint32_t further = further_cycles(now, younger, cost);
    state->cycle += further;
    write_results(state, now, early);

    state->older = younger || further || issues_alone(op) ? NULL : op;
    state->older_address = now->address;
    return 0;
}

/* A two-bit counter and the last destination of each branch. The predictor is taken to be warm: a branch that it has
 * not met in this call, or that has lost its entry, is predicted correctly. */
static bool predicts(cortex_m7_state *state, const step *from, const step *to)
{
    prediction *entry = &state->predictions[(from->pc >> 1) % PREDICTIONS];
    bool taken = to->follows_jump;

    if (entry->pc != from->pc)
        *entry = (prediction){from->pc, to->pc, taken ? 3 : 0};
    bool right = (entry->counter >= 2) == taken && (!taken || entry->destination == to->pc);
    entry->counter += taken ? entry->counter < 3 : -(entry->counter > 0);
    if (taken)
        entry->destination = to->pc;
    return right;
}

static void branch(pipeline *pipe, const step *from, const step *to, uint32_t cost[CAUSES])
{
    cortex_m7_state *state = &pipe->cortex_m7;
    uint32_t cycles = to->follows_jump ? from->op->taken_cycles : 0;

    if (!predicts(state, from, to)) {
        bool old_flags = state->cycle - (state->ready[FLAGS] - ADDEND_STAGE) >= OLD_FLAGS;
        cycles = old_flags && from->op->conditional ? MISS_CYCLES_WITH_OLD_FLAGS : MISS_CYCLES;
    }
    cost[BRANCH] += cycles;
    state->cycle += cycles;
    if (cycles)
        state->older = NULL;
}

struct rules cortex_m7_rules = {issue, branch};
