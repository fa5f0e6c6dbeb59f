/* What libopencm3 offers alike for the families. Its own clock set-up is not used, as its waits have no bound. */
#include "../backend.h"

#include <libopencm3/cm3/dwt.h>
#include <libopencm3/cm3/scs.h>
#include <libopencm3/stm32/flash.h>
#include <libopencm3/stm32/gpio.h>
#include <libopencm3/stm32/pwr.h>
#include <libopencm3/stm32/rcc.h>
#include <libopencm3/stm32/usart.h>
#if BOARD_HAS_RNG
#include <libopencm3/stm32/rng.h>
#endif

#ifdef STM32L4
#define RCC_HSI RCC_HSI16
#endif

/* MSI is only ever left, never started. */
static const enum rcc_osc oscillators[] = {[CLOCK_HSI] = RCC_HSI, [CLOCK_HSE] = RCC_HSE, [CLOCK_PLL] = RCC_PLL};

const char *board_backend_name(void) { return "libopencm3"; }

/* The read makes the write take effect before the peripheral is used; libopencm3 leaves it out. */
static void set_clock_gate(enum rcc_periph_clken gate, bool on)
{
    if (on)
        rcc_periph_clock_enable(gate);
    else
        rcc_periph_clock_disable(gate);
    (void)MMIO32(RCC_BASE + (gate >> 5));
}

void backend_set_peripheral_clocks(bool on)
{
    set_clock_gate(RCC_PWR, true);
#if BOARD_HAS_CCM
    set_clock_gate(RCC_CCMDATARAM, true);
#endif
#if BOARD_HAS_RNG
    set_clock_gate(RCC_RNG, on);
#endif
    set_clock_gate(BOARD_GPIO_CLOCK, on);
    set_clock_gate(BOARD_USART_CLOCK, on);
#ifdef PWR_CR2_IOSV
    if (BOARD_GPIO == GPIOG) /* it has a supply of its own, and is cut off until that is declared present */
        PWR_CR2 |= PWR_CR2_IOSV;
#endif
}

void backend_select_highest_voltage(void) { pwr_set_vos_scale(PWR_SCALE1); }

void backend_set_oscillator(clock_source source, bool on)
{
    if (on)
        rcc_osc_on(oscillators[source]);
    else
        rcc_osc_off(oscillators[source]);
}

/* libopencm3 lacks rcc_is_osc_ready() for the F7. */
bool backend_oscillator_ready(clock_source source)
{
    static const uint32_t flags[] = {
        [CLOCK_HSI] = RCC_CR_HSIRDY, [CLOCK_HSE] = RCC_CR_HSERDY, [CLOCK_PLL] = RCC_CR_PLLRDY};
    return RCC_CR & flags[source];
}

#ifndef STM32L1
void backend_set_bus_divisors(uint32_t ahb, uint32_t apb1, uint32_t apb2)
{
    static const uint8_t codes[] = {[1] = RCC_CFGR_PPRE_NODIV, [2] = RCC_CFGR_PPRE_DIV2, [4] = RCC_CFGR_PPRE_DIV4};
    rcc_set_hpre(ahb == 1 ? RCC_CFGR_HPRE_NODIV : RCC_CFGR_HPRE_DIV2);
    rcc_set_ppre1(codes[apb1]);
    rcc_set_ppre2(codes[apb2]);
}
#endif

void backend_set_wait_states(uint32_t wait_states) { flash_set_ws(wait_states); }

void backend_enable_prefetch(void) { flash_prefetch_enable(); }

void backend_start_cycle_counter(void)
{
#ifdef STM32F7
    SCS_DEMCR |= SCS_DEMCR_TRCENA;
    DWT_LAR = CORESIGHT_LAR_KEY; /* a Cortex-M7 may ignore the writes that follow without it */
#endif
    dwt_enable_cycle_counter();
}

void backend_serial_configure(uint32_t apb1_hz, uint32_t baud)
{
    const uint16_t pins = 1 << BOARD_TX_PIN | 1 << BOARD_RX_PIN;
    usart_disable(BOARD_USART);
    gpio_set_af(BOARD_GPIO, BOARD_PIN_FUNCTION, pins);
    gpio_mode_setup(BOARD_GPIO, GPIO_MODE_AF, GPIO_PUPD_PULLUP, pins);
    rcc_apb1_frequency = apb1_hz;
    usart_set_baudrate(BOARD_USART, baud);
    usart_set_databits(BOARD_USART, 8);
    usart_set_parity(BOARD_USART, USART_PARITY_NONE);
    usart_set_stopbits(BOARD_USART, USART_STOPBITS_1);
    usart_set_flow_control(BOARD_USART, USART_FLOWCONTROL_NONE);
#if BOARD_USART_IS_NEWER
    USART_CR3(BOARD_USART) |= USART_CR3_OVRDIS; /* an overrun would hold up reception until it was cleared */
#endif
    usart_set_mode(BOARD_USART, USART_MODE_TX_RX);
    usart_enable(BOARD_USART);
}

bool backend_serial_can_send(void) { return usart_get_flag(BOARD_USART, USART_FLAG_TXE); }

bool backend_serial_idle(void) { return usart_get_flag(BOARD_USART, USART_FLAG_TC); }

bool backend_serial_has_byte(void) { return usart_get_flag(BOARD_USART, USART_FLAG_RXNE); }

void backend_serial_send(uint8_t byte) { usart_send(BOARD_USART, byte); }

uint8_t backend_serial_receive(void) { return (uint8_t)usart_recv(BOARD_USART); }

#if BOARD_HAS_RNG
void backend_set_rng(bool on)
{
    if (on)
        rng_enable();
    else
        rng_disable();
}

rng_registers *backend_rng(void) { return (rng_registers *)RNG_BASE; }
#endif
