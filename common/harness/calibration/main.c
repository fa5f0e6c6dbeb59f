/* Short sequences whose time no published figure checks, so that a run on a board settles them for the simulator.
 * The host finds them by their symbols. */
#include "../../board/facts.gen.h"
#include "../harness.h"

#include <string.h>

/* Instructions of four bytes. */
#ifdef STM32F7
#define BEYOND_CACHES 5000
#else
#define BEYOND_CACHES 500
#endif

/* Name, repeats and instructions. r0 points to the memory under test, r1 to SRAM and r2 to flash.
 * r3 to r6 start with no zero byte, and r7 is 3. */
#define SEQUENCES(X)                                                                                                   \
    X(empty, 0, "")                                                                                                    \
    X(logic, 100, "eor r3, r3, r4, ror #8; eor.w r5, r5, r6")                                                          \
    X(loads, 100, "ldr r3, [r0]; ldr r4, [r0, #4]")                                                                    \
    X(load_then_use, 100, "ldr r3, [r0]; eors r4, r3")                                                                 \
    X(stores, 100, "str r3, [r0]; str r4, [r0, #4]")                                                                   \
    X(store_then_logic, 100, "str r3, [r0]; eors r4, r5")                                                              \
    X(load_after_store, 100, "str r3, [r0]; ldr r4, [r0, #4]; eors r5, r6; eors r6, r7")                               \
    X(load_of_stored_word, 100, "str r3, [r0]; ldr r4, [r0]; eors r5, r6; eors r6, r7")                                \
    X(multiples, 100, "stm.w r0, {r3-r6}; ldm.w r0, {r3-r6}")                                                          \
    X(byte_stores, 100, "strb r3, [r0]; strb r4, [r0, #1]")                                                            \
    X(unaligned, 100, "ldr.w r3, [r0, #1]; str.w r4, [r0, #9]")                                                        \
    X(loads_beside_sram, 100, "ldr r3, [r0]; ldr r4, [r1, #4]")                                                        \
    X(long_multiply, 100, "umull r3, r4, r5, r6")                                                                      \
    X(long_multiply_small, 100, "umull r3, r4, r7, r7")                                                                \
    X(long_multiply_add, 100, "umlal r3, r4, r5, r6")                                                                  \
    X(long_multiply_then_use, 100, "umull r3, r4, r5, r6; eor.w ip, r3, r4")                                           \
    X(divide, 100, "udiv r3, r5, r7")                                                                                  \
    X(branches, 100, "b 1f; nop; 1:")                                                                                  \
    X(flash_loads_near, 100, "ldr r3, [r2]; eors r4, r3")                                                              \
    X(flash_loads_apart, 100, "ldr r3, [r2], #32")                                                                     \
    X(code_beyond_caches, BEYOND_CACHES, "eor.w r3, r3, r4")

enum { SCRATCH_BYTES = 16, FLASH_BYTES = 100 * 32 };

/* From the board's linker map. Nothing else uses the SRAM just below it. */
extern uint8_t board_probe_block[];

static const uint32_t in_flash[FLASH_BYTES / 4] __attribute__((aligned(32))) = {1};
static uint32_t in_data[SCRATCH_BYTES / 4] __attribute__((aligned(8)));

static void run(harness_job *job, void (*sequence)(void *, void *, const void *))
{
    void *in_sram = (void *)((uintptr_t)board_probe_block - SCRATCH_BYTES);
    TIMED(sequence)(strchr(job->engine->name, '_') ? in_sram : in_data, in_sram, in_flash);
    job->produced = 0;
}

#define UNUSED __attribute__((unused))
#define TEXT(number) #number
#define DEFINE(name, repeats, instructions)                                                                            \
    __attribute__((naked, aligned(32))) static void sequence_##name(UNUSED void *r0, UNUSED void *r1,                  \
                                                                    UNUSED const void *r2)                             \
    {                                                                                                                  \
        __asm__(".syntax unified; push {r4-r7}; movs r7, #3; mov r3, #0x93939393; mov r4, #0xA5A5A5A5;"                \
                "mov r5, #0xC6C6C6C6; mov r6, #0xE1E1E1E1; .rept " TEXT(repeats) ";" instructions "; .endr;"           \
                                                                                 "pop {r4-r7}; bx lr");                \
    }                                                                                                                  \
    static void run_##name(harness_job *job) { run(job, sequence_##name); }

/* It also runs untimed first, to fill the caches. */
#define OPERATION(name, repeats, instructions) {#name, run_##name, run_##name, NULL, HARNESS_BLOCK, HARNESS_BLOCK, 0},

SEQUENCES(DEFINE)

static const harness_operation operations[] = {SEQUENCES(OPERATION){0}};

int main(void)
{
    /* The first works where the image's data are. */
    static const harness_engine engines[] = {{.name = "calibration", .key_bytes = 16, .operations = {operations}},
                                             {.name = "calibration_sram", .key_bytes = 16, .operations = {operations}}};
    board_init();
    harness_run(engines, 1 + BOARD_HAS_CCM);
}
