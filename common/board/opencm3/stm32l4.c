/* STM32L4 and L4+ clocks and power, through libopencm3. */
#include "../backend.h"

#include <libopencm3/stm32/pwr.h>
#include <libopencm3/stm32/rcc.h>

/* libopencm3 does not know the L4+'s boost mode. */
#define BOOST_CONTROL MMIO32(POWER_CONTROL_BASE + 0x80)
enum { R1MODE_NORMAL = 1 << 8 };

static const uint8_t switch_codes[] = {[CLOCK_MSI] = RCC_CFGR_SW_MSI,
                                       [CLOCK_HSI] = RCC_CFGR_SW_HSI16,
                                       [CLOCK_HSE] = RCC_CFGR_SW_HSE,
                                       [CLOCK_PLL] = RCC_CFGR_SW_PLL};

void backend_select_clock(clock_source source) { rcc_set_sysclk_source(switch_codes[source]); }

bool backend_clock_selected(clock_source source) { return rcc_system_clock_source() == switch_codes[source]; }

bool backend_voltage_settled(void) { return !(PWR_SR2 & PWR_SR2_VOSF); }

void backend_set_boost(bool on) { BOOST_CONTROL = on ? 0 : R1MODE_NORMAL; }

/* The output that this family calls R serves the core. */
void backend_set_pll(clock_source input, uint32_t m, pll_factors factors)
{
    const uint32_t source = input == CLOCK_HSE ? RCC_PLLCFGR_PLLSRC_HSE : RCC_PLLCFGR_PLLSRC_HSI16;
    rcc_set_main_pll(source, m, factors.n, 0, factors.q / 2 - 1, factors.p / 2 - 1);
    rcc_pll_output_enable(RCC_PLLCFGR_PLLQEN);
    rcc_set_clock48_source(RCC_CCIPR_CLK48SEL_PLL);
}
