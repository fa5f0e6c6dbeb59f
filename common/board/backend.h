/* Single register operations, implemented once on bare registers (builtin/) and once on libopencm3 (opencm3/).
 * None of them waits. Order, waits and checks are in the files beside this one, so both back ends share them. */
#ifndef BOARD_BACKEND_H
#define BOARD_BACKEND_H

#include "board.h"

/* In the order of the STM32F4's SW field, which lacks MSI. */
typedef enum { CLOCK_HSI, CLOCK_HSE, CLOCK_PLL, CLOCK_MSI } clock_source;

void backend_enable_peripheral_clocks(void); /* PWR, GPIOA, USART2, and RNG and CCM where they exist */
void backend_select_highest_voltage(void);
void backend_set_oscillator(clock_source source, bool on);
bool backend_oscillator_ready(clock_source source);
void backend_select_clock(clock_source source);
bool backend_clock_selected(clock_source source);
void backend_set_wait_states(uint32_t wait_states);
void backend_enable_prefetch(void);
board_flash_state backend_flash_state(void);

void backend_start_cycle_counter(void);

/* Pulls both pins up, so that the line idles while the USART is off or no adapter is attached. */
void backend_serial_configure(uint32_t apb1_hz, uint32_t baud);
bool backend_serial_can_send(void);
bool backend_serial_idle(void);
bool backend_serial_has_byte(void);
void backend_serial_send(uint8_t byte);
uint8_t backend_serial_receive(void);

/* STM32L1 only. */
bool backend_voltage_settled(void);
void backend_enable_64_bit_flash(void);
bool backend_64_bit_flash_enabled(void);
void backend_set_msi_4_mhz(void);
void backend_set_pll_hsi_doubled(void); /* x6, then /3 */

/* STM32F4 only. */
typedef struct {
    uint32_t n, p, q;
} pll_factors;

/* The generator's loop reads these in line: a call for each word would count as time spent on randomness. */
typedef struct {
    volatile uint32_t control, status, data;
} rng_registers;

void backend_set_pll(clock_source input, uint32_t m, pll_factors factors);
void backend_set_apb_dividers(uint32_t apb1_log2, uint32_t apb2_log2);
void backend_restart_caches(void);
void backend_set_rng(bool on);
rng_registers *backend_rng(void);

#endif
