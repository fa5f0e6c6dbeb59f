/* Binds compact.S to the benchmark: make bench KERNEL=examples/own_kernel */
#include "kernel.h"

void compact_setkey(uint32_t round_keys[44], const uint8_t key[16]);
void compact_encrypt(const uint32_t round_keys[44], uint8_t out[16], const uint8_t in[16]);

static uint32_t round_keys[44];

void kernel_setkey(harness_job *job) { TIMED(compact_setkey)(round_keys, job->key); }

void kernel_encrypt(harness_job *job) { TIMED(compact_encrypt)(round_keys, job->out, job->in); }

int main(void) { kernel_run(sizeof round_keys); }
