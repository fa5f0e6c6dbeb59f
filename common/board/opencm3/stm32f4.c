/* STM32F4 and F7 clocks and power, through libopencm3. */
#include "../backend.h"

#include <libopencm3/stm32/pwr.h>
#include <libopencm3/stm32/rcc.h>

/* libopencm3 has no over-drive for the F4, and its waits for the F7's have no bound. */
#define OVERDRIVE_CONTROL MMIO32(POWER_CONTROL_BASE + 0x00)
#define OVERDRIVE_STATUS MMIO32(POWER_CONTROL_BASE + 0x04)
enum { OVERDRIVE_SHIFT = 16, PLLR_AS_AT_RESET = 0x20000000 };

static const uint8_t switch_codes[] = {
    [CLOCK_HSI] = RCC_CFGR_SW_HSI, [CLOCK_HSE] = RCC_CFGR_SW_HSE, [CLOCK_PLL] = RCC_CFGR_SW_PLL};

void backend_select_clock(clock_source source) { rcc_set_sysclk_source(switch_codes[source]); }

bool backend_clock_selected(clock_source source) { return rcc_system_clock_source() == switch_codes[source]; }

void backend_bypass_hse(void) { rcc_osc_bypass_enable(RCC_HSE); }

void backend_set_pll(clock_source input, uint32_t m, pll_factors factors)
{
#ifdef STM32F7
    (input == CLOCK_HSE ? rcc_set_main_pll_hse : rcc_set_main_pll_hsi)(m, factors.n, factors.p, factors.q);
    RCC_PLLCFGR |= PLLR_AS_AT_RESET; /* libopencm3 leaves 0 there, which is not allowed */
#else
    (input == CLOCK_HSE ? rcc_set_main_pll_hse : rcc_set_main_pll_hsi)(m, factors.n, factors.p, factors.q, 0);
#endif
}

void backend_set_overdrive(overdrive_step step)
{
    OVERDRIVE_CONTROL = (OVERDRIVE_CONTROL & ~(3u << OVERDRIVE_SHIFT)) | (uint32_t)step << OVERDRIVE_SHIFT;
}

overdrive_step backend_overdrive(void) { return (overdrive_step)(OVERDRIVE_STATUS >> OVERDRIVE_SHIFT & 3); }
