/* What the harness needs from a board. Every wait is bounded, except those for the host. */
#ifndef BOARD_H
#define BOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The core's cycle counter, DWT_CYCCNT. It is read in line, so that no back end adds to a timing. */
#define BOARD_CYCLES (*(volatile uint32_t *)0xE0001004u)

typedef enum { BOARD_CLOCK_ZERO_WAIT, BOARD_CLOCK_MAX } board_clock;

typedef struct {
    const char *fault; /* why the clock could not be set, or NULL */
    board_clock clock;
    const char *oscillator;
    uint32_t core_hz;
    uint32_t apb1_hz;
} board_clock_state;

typedef struct {
    uint32_t acr; /* FLASH_ACR, read back from the chip */
    uint32_t wait_states;
    bool prefetch, instruction_cache, data_cache;
} board_flash_state;

/* Sets the zero-wait-state clock and starts the peripherals. The serial port works even if the clock failed. */
void board_init(void);

/* Changes the clock, from any state, and keeps the serial port at its baud rate. */
void board_set_clock(board_clock clock);

const board_clock_state *board_get_clock(void);
board_flash_state board_get_flash(void);
uint32_t board_chip_id(void); /* DBGMCU_IDCODE */
const char *board_backend_name(void);

/* Starts the cycle counter, which a debug probe may have stopped. False if it does not advance. */
bool board_start_cycle_counter(void);

/* The board's USART at 115200 8N1, and the debug probe: output goes to whichever gave the last byte of input.
 * A fault handler may start them before board_init() has. */
void board_serial_start(void);
void board_serial_put(char character);
char board_serial_get(void);

bool board_has_rng(void);

/* Fills `words` from the hardware generator. Returns NULL, or why it could not. */
const char *board_rng_fill(uint32_t *words, size_t count);

/* The harness defines this; both back ends' vector tables name it. */
void hard_fault_handler(void);

#endif
