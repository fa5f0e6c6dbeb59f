/* Between board.c, which is the same on every chip, and the file of one chip family. */
#ifndef BOARD_FAMILY_H
#define BOARD_FAMILY_H

#include "backend.h"

/* At 10 cycles or more a poll, over 100 ms: the time that ST allows a crystal to start. It follows the clock, so that
 * a chip stuck at its reset clock names the fault while the host is still asking. */
#define BOARD_POLL_LIMIT (family_clock.core_hz / 80)

#define BOARD_HSI_HZ 16000000u

/* Polls until `condition` holds or the limit is reached. The caller then tests the condition. */
#define BOARD_WAIT_FOR(condition)                                                                                      \
    for (uint32_t polls = BOARD_POLL_LIMIT; polls && !(condition); polls--) {                                          \
    }

/* Starts at the reset clock, and follows each step, so that the baud rate is right wherever set-up stops. */
extern board_clock_state family_clock;

/* Returns NULL, or why the clock could not be set. */
const char *family_set_clock(board_clock clock);

bool board_start_oscillator(clock_source source);
bool board_switch_to(clock_source source);
bool board_set_wait_states(uint32_t wait_states);

/* Runs the core from HSI and stops the PLL, so that it can be reprogrammed. Returns NULL or a fault. */
const char *board_fall_back_to_hsi(void);

#endif
