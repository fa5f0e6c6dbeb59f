/* Makes an engine of the steps that a researcher's main.c defines. The host defines KERNEL_NAME, KERNEL_KEY_BITS and
 * KERNEL_BLOCKS from its description, and has checked that the steps fit together. */
#include "kernel.h"

#include "../random.h"

#include <string.h>

#pragma weak kernel_setkey
#pragma weak kernel_dec_setkey
#pragma weak kernel_encrypt
#pragma weak kernel_decrypt
#pragma weak kernel_ctr

enum { UNIT = KERNEL_BLOCKS * HARNESS_BLOCK, MOST_STEPS = 5 };

/* While `is_on`, a TIMED call is watched and not timed. kernel_call knows this layout. */
volatile struct {
    uint32_t is_on, calls, changed, saved_registers[9];
} kernel_watch;

/* Uses no stack and leaves r0 to r3 alone, as harness_timed_call does. That one keeps its own state in r4 to r8, so a
 * kernel that changed them would get a wrong figure, and one that changed r9 to r11 an unfair one. */
__attribute__((naked)) void kernel_call(void)
{
    __asm__("ldr ip, =kernel_watch\n ldr ip, [ip]\n cmp ip, #0\n bne 1f\n b.w harness_timed_call\n"
            "1: ldr ip, =kernel_watch + 12\n stm ip, {r4-r11, lr}\n"
            ".irp n, 4, 5, 6, 7, 8, 9, 10, 11\n mov r\\n, #0x11111111 * \\n\n .endr\n"
            "ldr ip, =harness_timer\n ldr ip, [ip, #24]\n blx ip\n"
            "ldr ip, =kernel_watch\n ldrd r2, r3, [ip, #4]\n adds r2, #1\n"
            ".irp n, 4, 5, 6, 7, 8, 9, 10, 11\n cmp r\\n, #0x11111111 * \\n\n it ne\n movne r3, #1\n .endr\n"
            "strd r2, r3, [ip, #4]\n add ip, #12\n ldm ip, {r4-r11, pc}\n .ltorg");
}

typedef char kernel_call_finds_the_target[offsetof(harness_timer_state, target) == 24 ? 1 : -1];

/* The host checks a key schedule by one block of output, and the kernel may write no less than UNIT bytes. */
static void run_whole_unit(harness_step *step, const harness_job *job, const uint8_t *in)
{
    harness_job wide = *job;
    wide.in = in;
    wide.length = UNIT;
    step(&wide);
}

static const char *watch_every_step(const harness_job *job)
{
    harness_step *const steps[MOST_STEPS] = {kernel_setkey, kernel_encrypt, kernel_ctr, kernel_dec_setkey,
                                             kernel_decrypt};
    kernel_watch.is_on = 1;
    for (size_t index = 0; index < MOST_STEPS; index++) {
        if (!steps[index])
            continue;
        kernel_watch.calls = 0;
        run_whole_unit(steps[index], job, job->in);
        if (!kernel_watch.calls)
            return "a step of main.c makes no call through TIMED";
        if (kernel_watch.changed)
            return "the kernel does not restore all of r4 to r11";
    }
    kernel_watch.is_on = 0;
    return NULL;
}

/* Before the first job. A kernel that fails stays watched, so that it cannot harm the harness. */
static void require_manners(harness_job *job)
{
    static const char *fault;
    static int is_checked;
    if (!is_checked)
        fault = watch_every_step(job);
    is_checked = 1;
    if (fault)
        random_fault = fault; /* the one fault that reaches the host in its own words */
}

static void prepare_to_encrypt(harness_job *job)
{
    require_manners(job);
    kernel_setkey(job);
}

static void prepare_to_decrypt(harness_job *job)
{
    require_manners(job);
    (kernel_dec_setkey ? kernel_dec_setkey : kernel_setkey)(job);
}

static void one_block_of_ctr(harness_job *job)
{
    if (kernel_ctr) {
        run_whole_unit(kernel_ctr, job, job->in);
        return;
    }
    run_whole_unit(kernel_encrypt, job, memcpy(harness_scratch(), job->iv, HARNESS_BLOCK));
    for (size_t index = 0; index < HARNESS_BLOCK; index++)
        job->out[index] ^= job->in[index];
}

static void one_block_decrypted(harness_job *job) { run_whole_unit(kernel_decrypt, job, job->in); }

void kernel_run(size_t schedule_bytes)
{
    const harness_operation possible[MOST_STEPS] = {
        {"setkey", require_manners, kernel_setkey, one_block_of_ctr, HARNESS_BLOCK, HARNESS_BLOCK, 0},
        {"dec-setkey", require_manners, kernel_dec_setkey, one_block_decrypted, HARNESS_BLOCK, HARNESS_BLOCK, 0},
        {"encrypt", prepare_to_encrypt, kernel_encrypt, NULL, UNIT, UNIT, 0},
        {"decrypt", prepare_to_decrypt, kernel_decrypt, NULL, UNIT, UNIT, 0},
        {"ctr", prepare_to_encrypt, kernel_ctr, NULL, HARNESS_MAX_LENGTH, UNIT, 0},
    };
    harness_operation defined[MOST_STEPS + 1] = {{0}};
    for (size_t index = 0, count = 0; index < MOST_STEPS; index++)
        if (possible[index].run)
            defined[count++] = possible[index];
    const harness_engine engine = {.name = KERNEL_NAME,
                                   .key_bytes = KERNEL_KEY_BITS / 8,
                                   .schedule_bytes = schedule_bytes,
                                   .operations = {defined}};
    board_init();
    harness_run(&engine, 1);
}
