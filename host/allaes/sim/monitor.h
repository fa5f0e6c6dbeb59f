/* The monitor sees each instruction before Unicorn runs it, checks its memory access and counts its cycles.
 * monitor.py mirrors `instruction`, `settings` and `progress`. */
#ifndef MONITOR_H
#define MONITOR_H

#include <stdbool.h>
#include <stdint.h>

enum { NO_REGISTER = 0xff };

/* As Kind in instruction.py, up to the last that C tells apart. */
enum kind {
    ALU,
    IT,
    MULTIPLY,
    MULTIPLY_ADD,
    LONG_MULTIPLY,
    LONG_MULTIPLY_ADD,
    DIVIDE,
    LOAD,
    STORE,
    LOAD_MULTIPLE,
    STORE_MULTIPLE,
    BRANCH,
    CALL,
};

/* As Cause in timing.py. */
enum cause {
    EXECUTE,
    UNPIPELINED,
    ADDRESS,
    TAKEN_BRANCH,
    STRADDLE,
    UNALIGNED,
    MEMORY_BLOCK,
    FLASH_FETCH,
    FLASH_DATA,
    CAUSES,
};

typedef struct {
    uint32_t writes;
    int32_t offset;
    uint8_t size; /* 0 until decoded */
    uint8_t kind, base, index, shift, width, count, alignment;
    bool writes_back, branches, conditional, is_signed, uses_fpu;
    uint8_t cycles, taken_cycles;
} instruction;

/* One run of an instruction. */
typedef struct {
    const instruction *op;
    uint32_t pc;
    uint32_t base, index; /* the values of those registers */
    uint32_t address;     /* of its memory access */
    bool follows_jump;
} step;

typedef struct {
    uint64_t instruction_limit;
    const uint32_t (*code_ranges)[2]; /* start and end; a data read from one is a fault */
    uint32_t code_range_count;
    uint32_t stack_limit; /* the lowest address that the stack may reach */
    uint32_t sram2_start; /* 0 if the chip has one block of SRAM */
    uint8_t sp;           /* its register number */
    uint8_t flash_line;   /* bytes in one read of the flash array; 0 for ideal memory */
    uint8_t wait_states;
    bool prefetch, instruction_cache, data_cache;
    bool pipelines_loads, early_multiply, fpu_enabled, guards_stack, profiles;
} settings;

typedef struct {
    uint64_t cycles, instructions;
    uint32_t pc, lowest_sp;
    uint32_t fault, fault_address;
} progress;

/* What the rules remember of the instructions just before. */
typedef struct {
    uint32_t computed; /* registers written by data processing */
    uint32_t loaded;   /* registers written by a load that the next transfer can overlap */
    uint32_t loaded_block;
    bool chain_open, after_transfer, folds_it;
    uint8_t straddles;
} pipeline;

/* Adds the cycles of `now` to `cost`, by cause, except those of a taken branch.
 * Returns the cycle in which it starts, counted from the end of the instruction before. */
int pipeline_issue(pipeline *state, const settings *core, const step *now, uint32_t cost[CAUSES]);

/* Adds the cycles that `branch` takes to reach `target`. */
void pipeline_branch(pipeline *state, const settings *core, const instruction *branch, const step *target,
                     uint32_t cost[CAUSES]);

enum { QUEUE_WORDS = 3, CODE_CACHE_LINES = 64, DATA_CACHE_LINES = 8 };

typedef struct {
    uint32_t oldest_word, next_word; /* the fetch queue holds this range of word numbers */
    uint64_t word_ready[QUEUE_WORDS];
    uint64_t bus_free, array_free;
    uint32_t current_line, prefetched_line;
    uint64_t prefetched_ready;
    uint32_t code_cache[CODE_CACHE_LINES], data_cache[DATA_CACHE_LINES]; /* most recently used first */
} flash;

/* Adds to `cost` the cycles that `now`, which is due at `cycle`, waits for the flash. */
void flash_issue(flash *state, const settings *core, const step *now, uint64_t cycle, uint32_t cost[CAUSES]);

#endif
