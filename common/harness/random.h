/* The generator of keys and inputs. The host repeats it to check the output, so it is part of the protocol. */
#ifndef HARNESS_RANDOM_H
#define HARNESS_RANDOM_H

#include <stddef.h>
#include <stdint.h>

void random_seed(uint32_t seed);

/* Uses up whole words, and writes them little-endian: up to three bytes past `length`. */
void random_bytes(uint8_t *bytes, size_t length);

/* Why harness_rng() last failed, or NULL. */
extern const char *random_fault;

#endif
