/* STM32L4 and L4+ clock and power registers. */
#include "registers.h"

#define RCC_PLLCFGR RCC(0x0C)
#define RCC_AHB2ENR RCC(0x4C)
#define RCC_APB1ENR1 RCC(0x58)
#define RCC_APB1ENR2 RCC(0x5C)
#define RCC_CCIPR RCC(0x88)
#define PWR_CR1 PWR(0x00)
#define PWR_CR2 PWR(0x04)
#define PWR_SR2 PWR(0x14)
#define PWR_CR5 PWR(0x80)

enum { AHB2_RNG_BIT = 18, PORT_G = 6, CLK48SEL_SHIFT = 26, CLK48SEL_PLL = 2 };
enum { VOS_SHIFT = 9, VOS_RANGE_1 = 1, CR2_IOSV = 1 << 9, SR2_VOSF = 1 << 10, R1MODE_SHIFT = 8 };
enum { PLLSRC_HSI = 2, PLLSRC_HSE = 3, PLLM_SHIFT = 4, PLLN_SHIFT = 8, PLLQ_SHIFT = 21, PLLR_SHIFT = 25 };
enum { PLLQEN = 1 << 20, PLLREN = 1 << 24 };
enum { HPRE_SHIFT = 4, PPRE1_SHIFT = 8, PPRE2_SHIFT = 11 };

const oscillator_bits family_oscillators[] = {
    [CLOCK_MSI] = {0, 1, 0}, [CLOCK_HSI] = {8, 10, 1}, [CLOCK_HSE] = {16, 17, 2}, [CLOCK_PLL] = {24, 25, 3}};

void backend_set_peripheral_clocks(bool on)
{
    set_clock_gate(&RCC_APB1ENR1, RCC_APB1_PWR_BIT, true);
    if (BOARD_HAS_RNG)
        set_clock_gate(&RCC_AHB2ENR, AHB2_RNG_BIT, on);
    set_clock_gate(&BOARD_GPIO_ENABLE, BOARD_GPIO_PORT, on);
    set_clock_gate(&BOARD_USART_ENABLE, BOARD_USART_ENABLE_BIT, on);
    if (BOARD_GPIO_PORT == PORT_G) /* it has a supply of its own, and is cut off until that is declared present */
        PWR_CR2 |= CR2_IOSV;
}

void backend_select_highest_voltage(void) { set_field(&PWR_CR1, VOS_SHIFT, 2, VOS_RANGE_1); }

bool backend_voltage_settled(void) { return !(PWR_SR2 & SR2_VOSF); }

void backend_set_boost(bool on) { set_field(&PWR_CR5, R1MODE_SHIFT, 1, !on); }

/* The output that this family calls R serves the core. */
void backend_set_pll(clock_source input, uint32_t m, pll_factors factors)
{
    RCC_PLLCFGR = (input == CLOCK_HSE ? PLLSRC_HSE : PLLSRC_HSI) | (m - 1) << PLLM_SHIFT | factors.n << PLLN_SHIFT |
                  PLLQEN | (factors.q / 2 - 1) << PLLQ_SHIFT | PLLREN | (factors.p / 2 - 1) << PLLR_SHIFT;
    set_field(&RCC_CCIPR, CLK48SEL_SHIFT, 2, CLK48SEL_PLL);
}

void backend_set_bus_divisors(uint32_t ahb, uint32_t apb1, uint32_t apb2)
{
    set_field(&RCC_CFGR, HPRE_SHIFT, 4, ahb_code(ahb));
    set_field(&RCC_CFGR, PPRE1_SHIFT, 3, apb_code(apb1));
    set_field(&RCC_CFGR, PPRE2_SHIFT, 3, apb_code(apb2));
}
