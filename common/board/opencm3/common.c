/* What libopencm3 offers alike for both families. Its own clock set-up is not used, as its waits have no bound. */
#include "../backend.h"

#include <libopencm3/cm3/dwt.h>
#include <libopencm3/stm32/flash.h>
#include <libopencm3/stm32/gpio.h>
#include <libopencm3/stm32/pwr.h>
#include <libopencm3/stm32/rcc.h>
#include <libopencm3/stm32/usart.h>

/* MSI is only ever left, never started. */
static const enum rcc_osc oscillators[] = {[CLOCK_HSI] = RCC_HSI, [CLOCK_HSE] = RCC_HSE, [CLOCK_PLL] = RCC_PLL};

const char *board_backend_name(void) { return "libopencm3"; }

void backend_select_highest_voltage(void) { pwr_set_vos_scale(PWR_SCALE1); }

void backend_set_oscillator(clock_source source, bool on)
{
    if (on)
        rcc_osc_on(oscillators[source]);
    else
        rcc_osc_off(oscillators[source]);
}

bool backend_oscillator_ready(clock_source source) { return rcc_is_osc_ready(oscillators[source]); }

void backend_set_wait_states(uint32_t wait_states) { flash_set_ws(wait_states); }

void backend_enable_prefetch(void) { flash_prefetch_enable(); }

void backend_start_cycle_counter(void) { dwt_enable_cycle_counter(); }

void backend_serial_configure(uint32_t apb1_hz, uint32_t baud)
{
    usart_disable(USART2);
    gpio_set_af(GPIOA, GPIO_AF7, GPIO2 | GPIO3);
    gpio_mode_setup(GPIOA, GPIO_MODE_AF, GPIO_PUPD_PULLUP, GPIO2 | GPIO3);
    rcc_apb1_frequency = apb1_hz;
    usart_set_baudrate(USART2, baud);
    usart_set_databits(USART2, 8);
    usart_set_parity(USART2, USART_PARITY_NONE);
    usart_set_stopbits(USART2, USART_STOPBITS_1);
    usart_set_flow_control(USART2, USART_FLOWCONTROL_NONE);
    usart_set_mode(USART2, USART_MODE_TX_RX);
    usart_enable(USART2);
}

bool backend_serial_can_send(void) { return usart_get_flag(USART2, USART_SR_TXE); }

bool backend_serial_idle(void) { return usart_get_flag(USART2, USART_SR_TC); }

bool backend_serial_has_byte(void) { return usart_get_flag(USART2, USART_SR_RXNE); }

void backend_serial_send(uint8_t byte) { usart_send(USART2, byte); }

uint8_t backend_serial_receive(void) { return (uint8_t)usart_recv(USART2); }
