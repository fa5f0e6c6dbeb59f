/* The monitor sees each instruction before Unicorn runs it, checks its memory access and counts its cycles.
 * Python reads these declarations. */
#ifndef MONITOR_H
#define MONITOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { NO_REGISTER = 0xff, FLAGS = 48, REGISTERS = 50 };

/* The members of Kind, in target/instruction.py, that C tells apart. */
enum kind {
    OTHER_KIND,
    ALU,
    IT,
    LONG_MULTIPLY_ADD,
    DIVIDE,
    LOAD,
    STORE,
    LOAD_MULTIPLE,
    STORE_MULTIPLE,
    COMPARE_BRANCH,
    FLOAT_PAIR_MOVE
};

/* Form, in target/thumb_usage.py. */
enum form {
    PLAIN,
    HINT,
    ADDITION,
    PURE_SHIFT,
    SHIFTED_REGISTER,
    SHIFTED_CONSTANT,
    EXTENSION,
    EXTEND_ADD,
    FIELD,
    REVERSAL,
    PACK,
    SIMD,
    SATURATING,
    PRODUCT,
    FLOAT_MOVE,
    FLOAT_ARITHMETIC,
    FORMS
};

/* Ways in which an instruction's time was open to influence, in some run of it. check-ct reads them. */
enum hazard {
    SKIP_SHOWS = 1,     /* the other outcome of its `it` condition would have changed the time */
    PAIRS_WITH_LOAD = 2 /* it issues with the load before it only if their addresses allow */
};

enum fault { NO_FAULT, ILLEGAL, MISALIGNED, CODE_READ, BELOW_SP, STACK_OVERFLOW, FPU_OFF, LIMIT };

/* Where cycles go. A profile prints these names. */
enum cause {
    EXECUTE,
    UNPIPELINED,
    ADDRESS,
    BRANCH,
    STRADDLE,
    UNALIGNED,
    MEMORY_BLOCK,
    LATENCY,
    UNPAIRED,
    BANK,
    FLASH_FETCH,
    FLASH_DATA,
    CAUSES
};

/* Filled, by name, from an Instruction, its Usage if the rules need that, and the core's timing. */
typedef struct {
    uint64_t early, sources, addends, results;
    uint32_t writes;
    int32_t offset;
    uint8_t size; /* 0 until decoded */
    uint8_t kind, base, index, shift, width, count, alignment;
    bool writes_back, branches, conditional, is_signed, uses_fpu;
    bool sets_flags;
    uint8_t form, cycles, taken_cycles, hazards;
    bool varies; /* its time depends on its two operands, which `base` and `index` then name */
} instruction;

/* One run of an instruction. */
typedef struct {
    const instruction *op;
    uint32_t pc;
    uint32_t base, index; /* the values of those registers */
    uint32_t address;     /* of its memory access */
    uint8_t *hazards;     /* of `op`, for the rules to add to */
    bool follows_jump, in_it_block, skipped;
} step;

typedef struct {
    const struct rules *rules;
    uint64_t instruction_limit;
    const uint32_t (*code_ranges)[2]; /* start and end; a data read from one is a fault */
    uint32_t code_range_count;
    uint32_t stack_limit; /* the lowest address that the stack may reach */
    uint32_t sram2_start; /* 0 if the chip has one block of SRAM */
    uint8_t sp;           /* its register number */
    uint8_t flash_line;   /* bytes in one read of the flash array; 0 for ideal memory */
    uint8_t wait_states;
    uint8_t code_lines, data_lines; /* in the flash's caches; 0 while one is off */
    bool prefetch;
    bool fpu_enabled, guards_stack, profiles;
} settings;

typedef struct {
    uint64_t cycles, instructions;
    uint32_t pc, lowest_sp;
    uint32_t fault, fault_address;
} progress;

typedef struct {
    uint32_t computed; /* registers written by data processing */
    uint32_t loaded;   /* registers written by a load that the next transfer can overlap */
    uint32_t loaded_block;
    bool chain_open, after_transfer, folds_it;
    uint8_t straddles;
} cortex_m3_state;

typedef struct {
    uint64_t late; /* results of the last instruction that the next must wait for */
    bool loaded, set_flags, may_pair, refill;
} cortex_m33_state;

typedef struct {
    uint32_t pc, destination;
    int counter;
} prediction;

enum { PREDICTIONS = 64 };

typedef struct {
    int64_t cycle;             /* in which the last instruction issued */
    int64_t ready[REGISTERS];  /* the cycle from which each can be read in the early stage */
    int64_t loaded[REGISTERS]; /* the same, for those that hold a loaded word */
    const instruction *older;  /* the last instruction, if the next may issue with it */
    uint32_t older_address;
    uint8_t older_units;
    prediction predictions[PREDICTIONS];
} cortex_m7_state;

/* What the rules remember of the instructions before. */
typedef union {
    cortex_m3_state cortex_m3;
    cortex_m33_state cortex_m33;
    cortex_m7_state cortex_m7;
} pipeline;

/* A core's pipeline, at zero wait states. A new one adds its state to `pipeline`, and its rules below. */
struct rules {
    /* Adds the cycles of `now` to `cost`, by cause, except those of a taken branch.
     * Returns the cycle in which it starts, counted from the end of the instruction before. */
    int (*issue)(pipeline *state, const settings *core, const step *now, uint32_t *cost);
    /* Adds the cycles between a branch, taken or not, and the next instruction. */
    void (*branch)(pipeline *state, const step *from, const step *to, uint32_t *cost);
};

extern struct rules plain_rules, cortex_m3_rules, cortex_m33_rules, cortex_m7_rules;

/* The cycles of a division beyond its least, with that many quotient bits a cycle once the operands are aligned. */
uint32_t divide_cycles(const step *now, uint32_t bits_a_cycle);
/* The further bus transfers of an unaligned access. */
uint32_t unaligned_cycles(const step *now);

enum { QUEUE_WORDS = 3, MOST_CACHE_LINES = 255 };

typedef struct {
    uint32_t oldest_word, next_word; /* the fetch queue holds this range of word numbers */
    uint64_t word_ready[QUEUE_WORDS];
    uint64_t bus_free, array_free;
    uint32_t current_line, prefetched_line;
    uint64_t prefetched_ready;
    uint32_t code_cache[MOST_CACHE_LINES], data_cache[MOST_CACHE_LINES]; /* most recently used first */
} flash;

/* Adds to `cost` the cycles that `now`, which is due at `cycle`, waits for the flash. */
void flash_issue(flash *state, const settings *core, const step *now, uint64_t cycle, uint32_t cost[CAUSES]);

typedef struct {
    uint64_t runs, cycles[CAUSES];
} tally;

typedef struct monitor monitor;

/* Unicorn's engine and functions, under their names without `uc_`. */
typedef struct {
    void *engine;
    int (*reg_read)(void *engine, int id, void *value);
    int (*emu_stop)(void *engine);
    int (*hook_add)(void *engine, size_t *hook, int type, void *callback, void *data, uint64_t from, uint64_t to, ...);
    int (*mmio_map)(void *engine, uint64_t start, uint64_t size, void *read, void *read_data, void *write, void *data);
    bool (*decode)(uint32_t pc, instruction *op);
    int register_ids[32];
} emulator;

monitor *monitor_new(const emulator *unicorn, settings *core, progress *run);
void monitor_free(monitor *m);
int monitor_attach(monitor *m, int hook_type);
void monitor_restart(monitor *m);
void monitor_finish(monitor *m, uint32_t pc);
void monitor_reset_caches(monitor *m, bool code, bool data);
void monitor_forget(monitor *m, uint32_t pc);
tally monitor_take_tally(monitor *m, uint32_t pc);
uint8_t monitor_hazards(monitor *m, uint32_t pc);

/* Takes the core's accesses to the peripherals. */
typedef struct {
    const progress *run;
    uint32_t (*read)(uint32_t address, uint32_t size);
    void (*write)(uint32_t address, uint32_t size, uint32_t value);
    uint64_t held_until;
    uint32_t start, held_address, held_size, held_value;
} relay;

int monitor_map_relay(monitor *m, relay *bus, uint64_t size);
uint64_t bus_read(void *engine, uint64_t offset, unsigned size, relay *bus);
void bus_write(void *engine, uint64_t offset, unsigned size, uint64_t value, relay *bus);

#endif
