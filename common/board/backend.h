/* Single register operations, implemented once on bare registers (builtin/) and once on libopencm3 (opencm3/).
 * None of them waits. Order, waits and checks are in the files beside this one, so both back ends share them. */
#ifndef BOARD_BACKEND_H
#define BOARD_BACKEND_H

#include "board.h"
#include "facts.gen.h"

/* In the order of the STM32F4's SW field, which lacks MSI. */
typedef enum { CLOCK_HSI, CLOCK_HSE, CLOCK_PLL, CLOCK_MSI } clock_source;

void backend_set_peripheral_clocks(bool on); /* the USART, its pins and the RNG; PWR and the CCM only go on */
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

/* The generator's loop reads these in line: a call for each word would count as time spent on randomness. */
typedef struct {
    volatile uint32_t control, status, data;
} rng_registers;

void backend_set_rng(bool on);
rng_registers *backend_rng(void);

/* STM32L1 and L4. */
bool backend_voltage_settled(void);

/* STM32L1 only. */
void backend_enable_64_bit_flash(void);
bool backend_64_bit_flash_enabled(void);
void backend_set_msi_4_mhz(void);
void backend_set_pll_hsi_doubled(void); /* x6, then /3 */

/* All but the STM32L1. The PLL multiplies by n, and divides by p for the core and by q for the generator. */
typedef struct {
    uint32_t n, p, q;
} pll_factors;

void backend_set_pll(clock_source input, uint32_t m, pll_factors factors);
void backend_set_bus_divisors(uint32_t ahb, uint32_t apb1, uint32_t apb2); /* AHB's is 1 or 2, and the others up to 4 */
void backend_restart_caches(void);

/* STM32F4 and F7. The values are PWR's bits ODEN and ODSWEN, and their ready flags. */
typedef enum { OVERDRIVE_OFF = 0, OVERDRIVE_READY = 1, OVERDRIVE_IN_USE = 3 } overdrive_step;

void backend_bypass_hse(void);
void backend_set_overdrive(overdrive_step step);
overdrive_step backend_overdrive(void);

/* STM32L4 only. */
void backend_set_boost(bool on);

#endif
