/* A byte stream through the debug probe: two ring buffers in RAM, laid out as OpenOCD's RTT expects. */
#ifndef BOARD_PROBE_H
#define BOARD_PROBE_H

#include <stdbool.h>
#include <stdint.h>

/* Empties the buffers, unless it has been called since the reset. */
void probe_start(void);

/* Neither waits: each returns false if it moved no byte. */
bool probe_put(uint8_t byte);
bool probe_get(uint8_t *byte);

#endif
