/* Runs one operation on random inputs, and reports its cycles, its stack and the output of the last run. */
#ifndef HARNESS_MEASURE_H
#define HARNESS_MEASURE_H

#include "harness.h"

/* What a request may set with name=value. The reply repeats the length, the seed, and others that are set. */
typedef enum {
    OPTION_LENGTH,      /* 0: the operation's longest */
    OPTION_PIECE,       /* 0: the whole message in one call */
    OPTION_OFFSET,      /* of input and output from a word boundary */
    OPTION_AAD,         /* bytes */
    OPTION_ANY_COUNTER, /* 0: the last 32 bits of the IV start at zero */
    OPTION_FIXED_INPUT, /* 1: only the key changes between runs */
    OPTION_TAG,         /* bytes; 0: a whole block */
    OPTION_RUNS,
    OPTION_SEED,
    OPTION_ID,
    OPTION_COUNT
} measure_option;

typedef struct {
    const char *name;
    uint32_t initial, min, max;
} option_rule;

extern const option_rule option_rules[OPTION_COUNT];

const harness_operation *find_operation(const harness_engine *engine, const char *name);

/* Points the job at the harness's buffers, and returns its input, to be filled. */
uint8_t *aim_job(harness_job *job, uint32_t offset);

/* Each of these returns NULL, or what went wrong. */
const char *run_job(const harness_operation *operation, harness_job *job, harness_timer_state *timing);
const char *measure(const harness_engine *engine, const harness_operation *operation,
                    const uint32_t options[OPTION_COUNT]);

/* Runs the FIPS 197 and SP 800-38A vectors that the engine's operations allow, and counts them. */
const char *check_vectors(const harness_engine *engine, uint32_t *passed);

#endif
