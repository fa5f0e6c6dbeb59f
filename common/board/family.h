/* Between board.c, which is the same on every chip, and the file of one chip family. */
#ifndef BOARD_FAMILY_H
#define BOARD_FAMILY_H

#include "backend.h"

/* At 10 cycles or more a poll, over 100 ms: the time that ST allows a crystal to start. It follows the clock, so that
 * a chip stuck at its reset clock names the fault while the host is still asking. */
#define BOARD_POLL_LIMIT (family_clock.core_hz / 80)

#define BOARD_MHZ 1000000u
#define BOARD_HSI_MHZ 16u
#define BOARD_HSI_HZ (BOARD_HSI_MHZ * BOARD_MHZ)

/* Polls until `condition` holds or the limit is reached. The caller then tests the condition. */
#define BOARD_WAIT_FOR(condition)                                                                                      \
    for (uint32_t polls = BOARD_POLL_LIMIT; polls && !(condition); polls--) {                                          \
    }

/* A clock that comes from the PLL. facts.gen.h has the board's two. */
typedef struct {
    uint32_t mhz, input_mhz;
    pll_factors pll;
    uint32_t apb1, apb2, wait_states;
    bool boost; /* beyond what the highest voltage range allows by itself */
} clock_plan;

/* Starts at the reset clock, and follows each step, so that the baud rate is right wherever set-up stops. */
extern board_clock_state family_clock;

/* Returns NULL, or why the clock could not be set. */
const char *family_set_clock(board_clock clock);

bool board_start_oscillator(clock_source source);
bool board_switch_to(clock_source source);
bool board_set_wait_states(uint32_t wait_states);

void board_set_peripheral_clocks(bool on);

/* Over 5 us at any clock up to 16 MHz, and over 1 us at any up to 120. */
void board_settle(void);

/* Each returns NULL or a fault. The PLL can be reprogrammed only while it is stopped. */
const char *board_run_from_hsi(void);
const char *board_stop_pll(void);

/* Stops the random generator, which is about to lose its clock. The next request starts it again. */
void board_rng_stop(void);

#endif
