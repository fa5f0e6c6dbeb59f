/* The registers that both families lay out alike: oscillators, USART2 and the cycle counter. */
#include "registers.h"

#define GPIOA_MODER REGISTER(0x40020000u)
#define GPIOA_PUPDR REGISTER(0x4002000Cu)
#define GPIOA_AFRL REGISTER(0x40020020u)
#define USART2_SR REGISTER(0x40004400u)
#define USART2_DR REGISTER(0x40004404u)
#define USART2_BRR REGISTER(0x40004408u)
#define USART2_CR1 REGISTER(0x4000440Cu)
#define USART2_CR2 REGISTER(0x40004410u)
#define USART2_CR3 REGISTER(0x40004414u)
#define DEMCR REGISTER(0xE000EDFCu)
#define DWT_CTRL REGISTER(0xE0001000u)

enum { TX_PIN = 2, RX_PIN = 3, MODE_ALTERNATE = 2, PULL_UP = 1, FUNCTION_USART2 = 7 };
enum { SR_RXNE = 1 << 5, SR_TC = 1 << 6, SR_TXE = 1 << 7, CR1_RE = 1 << 2, CR1_TE = 1 << 3, CR1_UE = 1 << 13 };
enum { DEMCR_TRCENA = 1 << 24, DWT_CYCCNTENA = 1 << 0 };

/* In RCC_CR, each source's ready bit follows its enable bit. */
static const uint8_t enable_bit[] = {[CLOCK_HSI] = 0, [CLOCK_MSI] = 8, [CLOCK_HSE] = 16, [CLOCK_PLL] = 24};

const char *board_backend_name(void) { return "builtin"; }

void backend_set_oscillator(clock_source source, bool on) { set_field(&RCC_CR, enable_bit[source], 1, on); }

bool backend_oscillator_ready(clock_source source) { return get_field(RCC_CR, enable_bit[source] + 1u, 1); }

void backend_select_clock(clock_source source) { set_field(&RCC_CFGR, 0, 2, clock_switch_code(source)); }

bool backend_clock_selected(clock_source source) { return get_field(RCC_CFGR, 2, 2) == clock_switch_code(source); }

void backend_start_cycle_counter(void)
{
    DEMCR |= DEMCR_TRCENA;
    BOARD_CYCLES = 0;
    DWT_CTRL |= DWT_CYCCNTENA;
}

void backend_serial_configure(uint32_t apb1_hz, uint32_t baud)
{
    USART2_CR1 = 0;
    for (uint32_t pin = TX_PIN; pin <= RX_PIN; pin++) {
        set_field(&GPIOA_PUPDR, 2 * pin, 2, PULL_UP);
        set_field(&GPIOA_AFRL, 4 * pin, 4, FUNCTION_USART2);
        set_field(&GPIOA_MODER, 2 * pin, 2, MODE_ALTERNATE);
    }
    USART2_BRR = (apb1_hz + baud / 2) / baud;
    USART2_CR2 = 0;
    USART2_CR3 = 0;
    USART2_CR1 = CR1_UE | CR1_TE | CR1_RE;
}

bool backend_serial_can_send(void) { return USART2_SR & SR_TXE; }

bool backend_serial_idle(void) { return USART2_SR & SR_TC; }

bool backend_serial_has_byte(void) { return USART2_SR & SR_RXNE; }

void backend_serial_send(uint8_t byte) { USART2_DR = byte; }

uint8_t backend_serial_receive(void) { return (uint8_t)USART2_DR; }
