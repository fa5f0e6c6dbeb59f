/* STM32L1 clock, power and flash, through libopencm3. */
#include "../backend.h"

#include <libopencm3/stm32/flash.h>
#include <libopencm3/stm32/pwr.h>
#include <libopencm3/stm32/rcc.h>

static const uint8_t switch_codes[] = {[CLOCK_MSI] = RCC_CFGR_SW_SYSCLKSEL_MSICLK,
                                       [CLOCK_HSI] = RCC_CFGR_SW_SYSCLKSEL_HSICLK,
                                       [CLOCK_HSE] = RCC_CFGR_SW_SYSCLKSEL_HSECLK,
                                       [CLOCK_PLL] = RCC_CFGR_SW_SYSCLKSEL_PLLCLK};

void backend_select_clock(clock_source source) { rcc_set_sysclk_source(switch_codes[source]); }

bool backend_clock_selected(clock_source source) { return rcc_system_clock_source() == switch_codes[source]; }

bool backend_voltage_settled(void) { return !(PWR_CSR & PWR_CSR_VOSF); }

void backend_set_msi_4_mhz(void) { rcc_set_msi_range(RCC_ICSCR_MSIRANGE_4MHZ); }

void backend_set_pll_hsi_doubled(void)
{
    rcc_set_pll_configuration(RCC_CFGR_PLLSRC_HSI_CLK, RCC_CFGR_PLLMUL_MUL6, RCC_CFGR_PLLDIV_DIV3);
}

void backend_enable_64_bit_flash(void) { flash_64bit_enable(); }

bool backend_64_bit_flash_enabled(void) { return FLASH_ACR & FLASH_ACR_ACC64; }

board_flash_state backend_flash_state(void)
{
    const uint32_t acr = FLASH_ACR;
    return (board_flash_state){
        .acr = acr, .wait_states = acr & FLASH_ACR_LATENCY_MASK, .prefetch = acr & FLASH_ACR_PRFTEN};
}
