/* Makes an engine of the steps that a researcher's main.c defines. The host defines KERNEL_NAME, KERNEL_KEY_BITS and
 * KERNEL_BLOCKS from its description, and has checked that the steps fit together. */
#include "kernel.h"

#include <string.h>

#pragma weak kernel_setkey
#pragma weak kernel_dec_setkey
#pragma weak kernel_encrypt
#pragma weak kernel_decrypt
#pragma weak kernel_ctr

enum { UNIT = KERNEL_BLOCKS * HARNESS_BLOCK, MOST_STEPS = 5 };

/* The host checks a key schedule by one block of output, and the kernel may write no less than UNIT bytes. */
static void run_whole_unit(harness_step *step, const harness_job *job, const uint8_t *in)
{
    harness_job wide = *job;
    wide.in = in;
    wide.length = UNIT;
    step(&wide);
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
        {"setkey", NULL, kernel_setkey, one_block_of_ctr, HARNESS_BLOCK, HARNESS_BLOCK, 0},
        {"dec-setkey", NULL, kernel_dec_setkey, one_block_decrypted, HARNESS_BLOCK, HARNESS_BLOCK, 0},
        {"encrypt", kernel_setkey, kernel_encrypt, NULL, UNIT, UNIT, 0},
        {"decrypt", kernel_dec_setkey ? kernel_dec_setkey : kernel_setkey, kernel_decrypt, NULL, UNIT, UNIT, 0},
        {"ctr", kernel_setkey, kernel_ctr, NULL, HARNESS_MAX_LENGTH, UNIT, 0},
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
