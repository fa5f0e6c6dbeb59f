/* The board's USART, in its older or its newer layout, and its two pins. */
#include "registers.h"

#define GPIO_MODER REGISTER(BOARD_GPIO_ADDRESS + 0x00)
#define GPIO_PUPDR REGISTER(BOARD_GPIO_ADDRESS + 0x0C)
#define GPIO_AFR(pin) REGISTER(BOARD_GPIO_ADDRESS + 0x20 + (pin) / 8 * 4)
#define USART(offset) REGISTER(BOARD_USART_ADDRESS + (offset))

#if BOARD_USART_IS_NEWER
enum { CR1 = 0x00, CR2 = 0x04, CR3 = 0x08, BRR = 0x0C, STATUS = 0x1C, RECEIVED = 0x24, TO_SEND = 0x28 };
/* OVRDIS: an overrun would otherwise hold up reception until it was cleared. The checksum finds a lost byte. */
enum { CR1_UE = 1 << 0, CR3_SETTING = 1 << 12 };
#else
/* Reading the status and then the data clears an overrun, and noise and framing errors. */
enum { STATUS = 0x00, RECEIVED = 0x04, TO_SEND = 0x04, BRR = 0x08, CR1 = 0x0C, CR2 = 0x10, CR3 = 0x14 };
enum { CR1_UE = 1 << 13, CR3_SETTING = 0 };
#endif

enum { RXNE = 1 << 5, TC = 1 << 6, TXE = 1 << 7, CR1_RE = 1 << 2, CR1_TE = 1 << 3 };
enum { MODE_ALTERNATE = 2, PULL_UP = 1 };

static void connect_pin(uint32_t pin)
{
    set_field(&GPIO_PUPDR, 2 * pin, 2, PULL_UP);
    set_field(&GPIO_AFR(pin), pin % 8 * 4, 4, BOARD_PIN_FUNCTION);
    set_field(&GPIO_MODER, 2 * pin, 2, MODE_ALTERNATE);
}

void backend_serial_configure(uint32_t apb1_hz, uint32_t baud)
{
    const uint64_t scaled_hz = (uint64_t)apb1_hz * (BOARD_USART_IS_LOW_POWER ? 256 : 1);
    USART(CR1) = 0;
    connect_pin(BOARD_TX_PIN);
    connect_pin(BOARD_RX_PIN);
    USART(BRR) = (uint32_t)((scaled_hz + baud / 2) / baud);
    USART(CR2) = 0;
    USART(CR3) = CR3_SETTING;
    USART(CR1) = CR1_UE | CR1_TE | CR1_RE;
}

bool backend_serial_can_send(void) { return USART(STATUS) & TXE; }

bool backend_serial_idle(void) { return USART(STATUS) & TC; }

bool backend_serial_has_byte(void) { return USART(STATUS) & RXNE; }

void backend_serial_send(uint8_t byte) { USART(TO_SEND) = byte; }

uint8_t backend_serial_receive(void) { return (uint8_t)USART(RECEIVED); }
