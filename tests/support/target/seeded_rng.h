/* A repeatable allaes_rng for tests of correctness. Its context is one non-zero word. */
#include <stddef.h>
#include <stdint.h>

int seeded_fill(void *context, uint32_t *words, size_t count);
