/* What the main.c of your own kernel includes. docs/own-kernel.md explains the folder.
 *
 * Define the steps that kernel.toml lists. Only the calls that a step makes as TIMED(function)(arguments) count, so it
 * may convert its arguments for free. A step reads job->key, job->iv, job->in and job->length, and writes job->out.
 * All four buffers are word-aligned. A masked kernel draws from harness_rng(). */
#ifndef HARNESS_KERNEL_H
#define HARNESS_KERNEL_H

#include "../harness.h"

/* What TIMED calls here, so that kernel.c can first check the kernel's manners. */
void kernel_call(void);
#define harness_timed_call kernel_call

/* Expand job->key into storage of your own. Without kernel_dec_setkey, decryption uses kernel_setkey's. */
void kernel_setkey(harness_job *job);
void kernel_dec_setkey(harness_job *job);

/* As many blocks as kernel.toml says, each on its own. */
void kernel_encrypt(harness_job *job);
void kernel_decrypt(harness_job *job);

/* A multiple of that many blocks. job->iv is the first counter block, big-endian; only its last 16 bits need count. */
void kernel_ctr(harness_job *job);

/* Call it from main, with the bytes of RAM that the expanded key takes. */
__attribute__((noreturn)) void kernel_run(size_t schedule_bytes);

#endif
