/* STM32F4 and F7 clock and power registers. */
#include "registers.h"

#define RCC_PLLCFGR RCC(0x04)
#define RCC_AHB1ENR RCC(0x30)
#define RCC_AHB2ENR RCC(0x34)
#define RCC_APB1ENR RCC(0x40)
#define PWR_CR PWR(0x00)
#define PWR_CSR PWR(0x04)

enum { AHB1_CCM_BIT = 20, AHB2_RNG_BIT = 6, CR_HSEBYP = 1 << 18, VOS_SHIFT = 14, OVERDRIVE_SHIFT = 16 };
enum { PLLN_SHIFT = 6, PLLP_SHIFT = 16, PLLSRC_SHIFT = 22, PLLQ_SHIFT = 24, PLLR_AS_AT_RESET = 0x20000000 };
enum { HPRE_SHIFT = 4, PPRE1_SHIFT = 10, PPRE2_SHIFT = 13 };

const oscillator_bits family_oscillators[] = {
    [CLOCK_HSI] = {0, 1, 0}, [CLOCK_HSE] = {16, 17, 1}, [CLOCK_PLL] = {24, 25, 2}};

void backend_set_peripheral_clocks(bool on)
{
    set_clock_gate(&RCC_APB1ENR, RCC_APB1_PWR_BIT, true);
    if (BOARD_HAS_CCM)
        set_clock_gate(&RCC_AHB1ENR, AHB1_CCM_BIT, true);
    if (BOARD_HAS_RNG)
        set_clock_gate(&RCC_AHB2ENR, AHB2_RNG_BIT, on);
    set_clock_gate(&BOARD_GPIO_ENABLE, BOARD_GPIO_PORT, on);
    set_clock_gate(&BOARD_USART_ENABLE, BOARD_USART_ENABLE_BIT, on);
}

/* Scale 1 is all ones, in a field of one bit or two. */
void backend_select_highest_voltage(void) { PWR_CR |= (BOARD_VOLTAGE_RANGES == 2 ? 1u : 3u) << VOS_SHIFT; }

void backend_set_overdrive(overdrive_step step) { set_field(&PWR_CR, OVERDRIVE_SHIFT, 2, step); }

overdrive_step backend_overdrive(void) { return (overdrive_step)get_field(PWR_CSR, OVERDRIVE_SHIFT, 2); }

void backend_bypass_hse(void) { RCC_CR |= CR_HSEBYP; }

void backend_set_pll(clock_source input, uint32_t m, pll_factors factors)
{
    RCC_PLLCFGR = PLLR_AS_AT_RESET | (uint32_t)(input == CLOCK_HSE) << PLLSRC_SHIFT | m | factors.n << PLLN_SHIFT |
                  (factors.p / 2 - 1) << PLLP_SHIFT | factors.q << PLLQ_SHIFT;
}

void backend_set_bus_divisors(uint32_t ahb, uint32_t apb1, uint32_t apb2)
{
    set_field(&RCC_CFGR, HPRE_SHIFT, 4, ahb_code(ahb));
    set_field(&RCC_CFGR, PPRE1_SHIFT, 3, apb_code(apb1));
    set_field(&RCC_CFGR, PPRE2_SHIFT, 3, apb_code(apb2));
}
