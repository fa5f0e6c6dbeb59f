/* The code hook. It is in C because a Python hook would be twenty times slower. */
#include "monitor.h"

#include <stdlib.h>
#include <string.h>

enum { PAGE_BITS = 16, PAGES = 1 << (32 - PAGE_BITS), PAGE_SLOTS = 1 << (PAGE_BITS - 1) };

typedef struct {
    instruction ops[PAGE_SLOTS];
    tally tallies[PAGE_SLOTS];
} page;

struct monitor {
    emulator unicorn;
    settings *core;
    progress *run;
    pipeline pipe;
    pipeline opposite;  /* as it would be had the last instruction's condition gone the other way */
    uint8_t *undecided; /* the hazards of that instruction; NULL if it had no condition */
    flash memory;
    const instruction *last; /* at run->pc; NULL when a run starts */
    uint8_t left_in_it_block;
    bool paused; /* by a limit, so that the next run carries on where this one ended */
    page *pages[PAGES];
};

enum { THUMB_SP = 13, THUMB_PC = 15 };

static void fail(monitor *m, enum fault fault, uint32_t address)
{
    m->run->fault = fault;
    m->run->fault_address = address;
    m->unicorn.emu_stop(m->unicorn.engine);
}

static uint32_t read_register(const monitor *m, uint8_t number)
{
    uint64_t value = 0;
    if (number != NO_REGISTER)
        m->unicorn.reg_read(m->unicorn.engine, m->unicorn.register_ids[number], &value);
    return (uint32_t)value;
}

static uint32_t slot_of(uint32_t pc) { return (pc >> 1) % PAGE_SLOTS; }

static const instruction *instruction_at(monitor *m, uint32_t pc)
{
    page **home = &m->pages[pc >> PAGE_BITS];
    if (!*home && !(*home = calloc(1, sizeof(page))))
        abort();
    instruction *op = &(*home)->ops[slot_of(pc)];
    if (op->size || m->unicorn.decode(pc, op))
        return op;
    m->run->pc = pc;
    fail(m, ILLEGAL, pc);
    return NULL;
}

static tally *tally_of(monitor *m, uint32_t pc) { return &m->pages[pc >> PAGE_BITS]->tallies[slot_of(pc)]; }

static void charge(monitor *m, uint32_t pc, const uint32_t cost[CAUSES])
{
    uint32_t total = 0;
    for (int cause = 0; cause < CAUSES; cause++)
        total += cost[cause];
    m->run->cycles += total;
    if (m->core->profiles)
        for (int cause = 0; cause < CAUSES; cause++)
            tally_of(m, pc)->cycles[cause] += cost[cause];
}

static bool same_time(const monitor *m, pipeline *a, const step *in_a, pipeline *b, const step *in_b)
{
    uint32_t cost_a[CAUSES] = {0}, cost_b[CAUSES] = {0};
    m->core->rules->issue(a, m->core, in_a, cost_a);
    m->core->rules->issue(b, m->core, in_b, cost_b);
    return !memcmp(cost_a, cost_b, sizeof cost_a);
}

/* Runs the rules on both outcomes of each `it` condition. If an instruction costs the same either way, and so does the
 * next whichever way that goes, and they leave the same state, then no combination of outcomes changes the time. */
static void compare_outcomes(monitor *m, const step *now)
{
    step other = *now;
    other.skipped ^= now->in_it_block;
    for (int i = 0, outcomes = now->in_it_block ? 2 : 1; m->undecided && i < outcomes; i++) {
        pipeline actual = m->pipe, opposite = m->opposite;
        const step *next = i ? &other : now;
        if (!same_time(m, &actual, next, &opposite, next) || memcmp(&actual, &opposite, sizeof actual))
            *m->undecided |= SKIP_SHOWS;
    }
    m->undecided = now->in_it_block ? now->hazards : NULL;
    if (m->undecided) {
        pipeline actual = m->opposite = m->pipe;
        if (!same_time(m, &actual, now, &m->opposite, &other))
            *m->undecided |= SKIP_SHOWS;
    }
}

static void issue(monitor *m, step *now)
{
    uint32_t cost[CAUSES] = {0};
    now->hazards = &m->pages[now->pc >> PAGE_BITS]->ops[slot_of(now->pc)].hazards;
    if (now->in_it_block || m->undecided)
        compare_outcomes(m, now);
    int start = m->core->rules->issue(&m->pipe, m->core, now, cost);
    if (m->core->flash_line)
        flash_issue(&m->memory, m->core, now, m->run->cycles + (uint64_t)start, cost);
    charge(m, now->pc, cost);
    m->run->instructions++;
    if (m->core->profiles)
        tally_of(m, now->pc)->runs++;
}

static void locate_access(const monitor *m, step *now)
{
    const instruction *op = now->op;
    if (op->base == THUMB_PC && m->core->sp == THUMB_SP) /* only a table branch has an index, and an unaligned pc */
        now->base = op->index == NO_REGISTER ? (now->pc + 4) & ~3u : now->pc + 4;
    else
        now->base = read_register(m, op->base);
    now->index = read_register(m, op->index);
    now->address = now->base + (now->index << op->shift) + (uint32_t)op->offset;
}

/* Unicorn does not report an instruction whose IT condition fails, but it takes time. Returns the next pc. */
static uint32_t issue_skipped(monitor *m, uint32_t next, uint32_t reported)
{
    for (; m->left_in_it_block && next != reported; m->left_in_it_block--) {
        step skipped = {.op = instruction_at(m, next), .pc = next, .in_it_block = true, .skipped = true};
        if (!skipped.op)
            break;
        locate_access(m, &skipped);
        issue(m, &skipped);
        next += skipped.op->size;
    }
    return next;
}

/* Only the next instruction shows whether the last one branched, and where it left sp. */
static void retire(monitor *m, step *now)
{
    const instruction *last = m->last;
    uint32_t next = issue_skipped(m, m->run->pc + last->size, now->pc);

    now->follows_jump = last->branches && (!last->conditional || next != now->pc);
    if (last->branches) {
        uint32_t cost[CAUSES] = {0};
        m->core->rules->branch(&m->pipe, &(step){.op = last, .pc = m->run->pc}, now, cost);
        charge(m, m->run->pc, cost);
    }
    if ((last->writes >> m->core->sp & 1) || (last->writes_back && last->base == m->core->sp)) {
        uint32_t sp = read_register(m, m->core->sp);
        if (sp < m->run->lowest_sp)
            m->run->lowest_sp = sp;
        if (sp < m->core->stack_limit)
            fail(m, STACK_OVERFLOW, sp);
    }
}

static enum fault check_access(const monitor *m, const step *now)
{
    const instruction *op = now->op;
    const settings *core = m->core;
    bool pushes = op->writes_back && op->base == core->sp;

    if (now->address & (op->alignment - 1u))
        return MISALIGNED;
    for (uint32_t i = 0; i < core->code_range_count; i++)
        if (now->address >= core->code_ranges[i][0] && now->address < core->code_ranges[i][1])
            return CODE_READ;
    if (core->guards_stack && !pushes && now->address >= core->stack_limit && now->address < read_register(m, core->sp))
        return BELOW_SP;
    return NO_FAULT;
}

static void hook(void *engine, uint64_t pc, uint32_t size, monitor *m)
{
    (void)engine, (void)size;
    if (m->run->fault) /* Unicorn runs on to the end of an IT block */
        return;
    step now = {.op = instruction_at(m, (uint32_t)pc), .pc = (uint32_t)pc};
    if (!now.op)
        return;
    if (m->last)
        retire(m, &now);
    else
        now.follows_jump = !m->paused;
    if (m->run->fault)
        return;

    enum fault fault = now.op->uses_fpu && !m->core->fpu_enabled ? FPU_OFF : NO_FAULT;
    if (now.op->base != NO_REGISTER)
        locate_access(m, &now);
    if (now.op->width && !fault)
        fault = check_access(m, &now);
    if (!m->left_in_it_block && m->run->instructions >= m->core->instruction_limit)
        fault = LIMIT;
    m->run->pc = now.pc;
    m->last = fault ? NULL : now.op;
    m->paused = fault == LIMIT && !now.follows_jump;
    if (fault) {
        fail(m, fault, now.address);
        return;
    }
    now.in_it_block = m->left_in_it_block;
    m->left_in_it_block = now.op->kind == IT ? now.op->count : m->left_in_it_block - (m->left_in_it_block > 0);
    issue(m, &now);
}

int monitor_attach(monitor *m, int hook_type)
{
    size_t handle;
    return m->unicorn.hook_add(m->unicorn.engine, &handle, hook_type, (void *)hook, m, 1, 0); /* everywhere */
}

int monitor_map_relay(monitor *m, relay *bus, uint64_t size)
{
    return m->unicorn.mmio_map(m->unicorn.engine, bus->start, size, (void *)bus_read, bus, (void *)bus_write, bus);
}

tally monitor_take_tally(monitor *m, uint32_t pc)
{
    tally taken = *tally_of(m, pc);
    *tally_of(m, pc) = (tally){0};
    return taken;
}

uint8_t monitor_hazards(monitor *m, uint32_t pc)
{
    const page *home = m->pages[pc >> PAGE_BITS];
    return home ? home->ops[slot_of(pc)].hazards : 0;
}

void monitor_restart(monitor *m)
{
    m->last = NULL;
    m->paused = false;
    m->left_in_it_block = 0;
    m->undecided = NULL;
    memset(&m->pipe, 0, sizeof m->pipe);
}

void monitor_finish(monitor *m, uint32_t pc)
{
    if (m->last)
        retire(m, &(step){.op = &(instruction){.size = 2}, .pc = pc});
    monitor_restart(m);
}

void monitor_reset_caches(monitor *m, bool code, bool data)
{
    if (code)
        memset(m->memory.code_cache, 0, sizeof m->memory.code_cache);
    if (data)
        memset(m->memory.data_cache, 0, sizeof m->memory.data_cache);
}

void monitor_forget(monitor *m, uint32_t pc) { m->pages[pc >> PAGE_BITS]->ops[slot_of(pc)].size = 0; }

monitor *monitor_new(const emulator *unicorn, settings *core, progress *run)
{
    monitor *m = calloc(1, sizeof(monitor));
    if (!m)
        abort();
    m->unicorn = *unicorn;
    m->core = core;
    m->run = run;
    return m;
}

void monitor_free(monitor *m)
{
    for (int i = 0; i < PAGES; i++)
        free(m->pages[i]);
    free(m);
}
