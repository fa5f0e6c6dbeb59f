#include "measure.h"

#include "conditions.h"
#include "line.h"
#include "random.h"

#include <string.h>

enum { MAX_OFFSET = 3 };

/* A direct call of an empty function: `bl` and `bx lr`, two cycles each. That much is left in every figure. */
enum { CALL_AND_RETURN = 4 };

const option_rule option_rules[OPTION_COUNT] = {
    [OPTION_LENGTH] = {"length", 0, 1, HARNESS_MAX_LENGTH},
    [OPTION_PIECE] = {"piece", 0, 0, HARNESS_MAX_LENGTH},
    [OPTION_OFFSET] = {"offset", 0, 0, MAX_OFFSET},
    [OPTION_AAD] = {"aad", 0, 0, HARNESS_MAX_AAD},
    [OPTION_ANY_COUNTER] = {"any_counter", 0, 0, 1},
    [OPTION_FIXED_INPUT] = {"fixed_input", 0, 0, 1},
    [OPTION_TAG] = {"tag", 0, 0, HARNESS_BLOCK},
    [OPTION_RUNS] = {"runs", 10, 1, 1000000},
    [OPTION_SEED] = {"seed", 1, 0, UINT32_MAX},
    [OPTION_ID] = {"id", 0, 0, UINT32_MAX},
};

harness_timer_state harness_timer;

static uint32_t input[(MAX_OFFSET + HARNESS_MAX_LENGTH + 3) / 4];
static uint32_t output[(MAX_OFFSET + HARNESS_MAX_LENGTH + HARNESS_BLOCK + 3) / 4];

typedef char input_holds_a_gcm_table[sizeof input >= sizeof(allaes_gcm_table) ? 1 : -1];

typedef struct {
    uint64_t cycles, randomness;
    uint32_t min, max, stack;
} totals;

const harness_operation *find_operation(const harness_engine *engine, const char *name)
{
    for (size_t group = 0; group < HARNESS_OPERATION_GROUPS && engine->operations[group]; group++)
        for (const harness_operation *operation = engine->operations[group]; operation->name; operation++)
            if (!strcmp(operation->name, name))
                return operation;
    return NULL;
}

uint8_t *aim_job(harness_job *job, uint32_t offset)
{
    job->in = (uint8_t *)input + offset;
    job->out = (uint8_t *)output + offset;
    return (uint8_t *)input + offset;
}

void *harness_scratch(void) { return (uint8_t *)input + HARNESS_MAX_SECTOR + HARNESS_BLOCK; }

void *harness_borrow_input(harness_job *job)
{
    job->in = memcpy(job->out, job->in, job->length);
    return input;
}

const uint8_t *harness_frame(const harness_job *job)
{
    uint8_t *frame = harness_scratch();
    memcpy(frame, job->aad, job->aad_length);
    memcpy(frame + job->aad_length, job->out, job->length);
    return frame;
}

static void reset_timer(void) { harness_timer.cycles = harness_timer.stack = harness_timer.randomness = 0; }

static void calibrate_timer(void)
{
    board_start_cycle_counter(); /* run_job() reports a counter that stands still */
    harness_timer.own_cost = 0;
    for (int pass = 0; pass < 2; pass++) { /* the first fills the flash cache */
        reset_timer();
        TIMED(harness_empty_call)();
    }
    harness_timer.own_cost = harness_timer.cycles - CALL_AND_RETURN;
}

const char *run_job(const harness_operation *operation, harness_job *job, harness_timer_state *timing)
{
    random_fault = NULL;
    job->status = 0;
    job->produced = job->length;
    if (operation->prepare)
        operation->prepare(job);
    if (!board_start_cycle_counter())
        return "the cycle counter does not advance";
    reset_timer();
    operation->run(job);
    *timing = harness_timer;
    if (operation->finish)
        operation->finish(job);
    if (random_fault)
        return random_fault;
    return job->status ? "the library returned an error" : NULL;
}

static void draw_inputs(harness_job *job, const uint32_t options[OPTION_COUNT], uint32_t run)
{
    random_seed(options[OPTION_SEED] + run);
    random_bytes(job->key, sizeof job->key);
    if (options[OPTION_FIXED_INPUT])
        random_seed(0);
    random_bytes(job->iv, sizeof job->iv);
    random_bytes(job->aad, job->aad_length > HARNESS_BLOCK ? sizeof job->aad : HARNESS_BLOCK);
    random_bytes(aim_job(job, options[OPTION_OFFSET]), job->length);
    if (!options[OPTION_ANY_COUNTER])
        memset(job->iv + HARNESS_BLOCK - 4, 0, 4);
}

static void report(const harness_operation *operation, const harness_job *job, const uint32_t options[OPTION_COUNT],
                   const totals *sum)
{
    reply_begin("time");
    reply_text("engine", job->engine->name);
    reply_text("operation", operation->name);
    reply_number("length", job->length);
    for (measure_option option = OPTION_PIECE; option < OPTION_ID; option++)
        if (options[option] || option == OPTION_SEED)
            reply_number(option_rules[option].name, options[option]);
    reply_mean("mean", sum->cycles, options[OPTION_RUNS]);
    reply_number("min", sum->min);
    reply_number("max", sum->max);
    reply_mean("randomness", sum->randomness, options[OPTION_RUNS]);
    reply_number("stack", sum->stack);
    reply_number("state", job->engine->schedule_bytes + job->second_key_bytes + operation->context_bytes);
    reply_bytes("out", job->out, job->produced < HARNESS_BLOCK ? job->produced : HARNESS_BLOCK);
    reply_word("crc", line_crc32(0, job->out, job->produced));
    reply_image_and_clock();
    reply_end();
}

const char *measure(const harness_engine *engine, const harness_operation *operation,
                    const uint32_t options[OPTION_COUNT])
{
    harness_job job = {.engine = engine};
    job.length = options[OPTION_LENGTH] ? options[OPTION_LENGTH] : operation->max_length;
    job.piece = options[OPTION_PIECE] ? options[OPTION_PIECE] : job.length;
    job.aad_length = options[OPTION_AAD];
    job.tag_length = options[OPTION_TAG] ? options[OPTION_TAG] : HARNESS_BLOCK;
    if (job.length > operation->max_length || job.length % operation->length_unit)
        return "the operation does not take that length";

    totals sum = {.min = UINT32_MAX};
    calibrate_timer();
    for (uint32_t run = 0; run < options[OPTION_RUNS]; run++) {
        harness_timer_state timing;
        draw_inputs(&job, options, run);
        const char *fault = run_job(operation, &job, &timing);
        if (fault)
            return fault;
        sum.cycles += timing.cycles;
        sum.randomness += timing.randomness;
        sum.min = timing.cycles < sum.min ? timing.cycles : sum.min;
        sum.max = timing.cycles > sum.max ? timing.cycles : sum.max;
        sum.stack = timing.stack > sum.stack ? timing.stack : sum.stack;
    }
    report(operation, &job, options, &sum);
    return NULL;
}
