/* STM32L1 clock, power and flash registers. */
#include "registers.h"

#define RCC_ICSCR RCC(0x04)
#define RCC_AHBENR RCC(0x1C)
#define RCC_APB1ENR RCC(0x24)
#define PWR_CR PWR(0x00)
#define PWR_CSR PWR(0x04)

enum { ACR_LATENCY = 1 << 0, ACR_PRFTEN = 1 << 1, ACR_ACC64 = 1 << 2 };
enum { VOS_SHIFT = 11, VOS_RANGE_1 = 1, CSR_VOSF = 1 << 4 };
enum { MSIRANGE_SHIFT = 13, MSIRANGE_4_MHZ = 6 };
enum { PLLSRC_SHIFT = 16, PLLSRC_HSI = 0, PLLMUL_SHIFT = 18, PLLMUL_6 = 2, PLLDIV_SHIFT = 22, PLLDIV_3 = 2 };

const oscillator_bits family_oscillators[] = {
    [CLOCK_MSI] = {8, 9, 0}, [CLOCK_HSI] = {0, 1, 1}, [CLOCK_HSE] = {16, 17, 2}, [CLOCK_PLL] = {24, 25, 3}};

void backend_set_peripheral_clocks(bool on)
{
    set_clock_gate(&RCC_APB1ENR, RCC_APB1_PWR_BIT, true);
    set_clock_gate(&BOARD_GPIO_ENABLE, BOARD_GPIO_PORT, on);
    set_clock_gate(&BOARD_USART_ENABLE, BOARD_USART_ENABLE_BIT, on);
}

void backend_select_highest_voltage(void) { set_field(&PWR_CR, VOS_SHIFT, 2, VOS_RANGE_1); }

bool backend_voltage_settled(void) { return !(PWR_CSR & CSR_VOSF); }

void backend_set_msi_4_mhz(void) { set_field(&RCC_ICSCR, MSIRANGE_SHIFT, 3, MSIRANGE_4_MHZ); }

void backend_set_pll_hsi_doubled(void)
{
    set_field(&RCC_CFGR, PLLSRC_SHIFT, 1, PLLSRC_HSI);
    set_field(&RCC_CFGR, PLLMUL_SHIFT, 4, PLLMUL_6);
    set_field(&RCC_CFGR, PLLDIV_SHIFT, 2, PLLDIV_3);
}

void backend_enable_64_bit_flash(void) { FLASH_ACR |= ACR_ACC64; }

bool backend_64_bit_flash_enabled(void) { return FLASH_ACR & ACR_ACC64; }

void backend_enable_prefetch(void) { FLASH_ACR |= ACR_PRFTEN; }

void backend_set_wait_states(uint32_t wait_states) { set_field(&FLASH_ACR, 0, 1, wait_states); }

board_flash_state backend_flash_state(void)
{
    const uint32_t acr = FLASH_ACR;
    return (board_flash_state){.acr = acr, .wait_states = acr & ACR_LATENCY, .prefetch = acr & ACR_PRFTEN};
}
