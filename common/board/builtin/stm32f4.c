/* STM32F4 clock, power, flash and random generator registers (RM0090). */
#include "registers.h"

#define RCC_PLLCFGR RCC(0x04)
#define RCC_AHB1ENR RCC(0x30)
#define RCC_AHB2ENR RCC(0x34)
#define RCC_APB1ENR RCC(0x40)
#define RNG ((rng_registers *)0x50060800u)

enum { AHB1_CCM = 1 << 20, AHB2_RNG = 1 << 6, PWR_SCALE_1 = 1 << 14, RNGEN_SHIFT = 2 };
enum { ACR_PRFTEN = 1 << 8, ACR_ICEN = 1 << 9, ACR_DCEN = 1 << 10, ACR_ICRST = 1 << 11, ACR_DCRST = 1 << 12 };
enum { PLLN_SHIFT = 6, PLLP_SHIFT = 16, PLLSRC_SHIFT = 22, PLLQ_SHIFT = 24, PLLCFGR_RESERVED = 0x20000000 };
enum { HPRE_SHIFT = 4, PPRE1_SHIFT = 10, PPRE2_SHIFT = 13 };

uint32_t clock_switch_code(clock_source source) { return source; }

void backend_enable_peripheral_clocks(void)
{
    RCC_AHB1ENR |= RCC_AHB_GPIOA | AHB1_CCM;
    RCC_AHB2ENR |= AHB2_RNG;
    RCC_APB1ENR |= RCC_APB1_PWR | RCC_APB1_USART2;
    (void)RCC_AHB1ENR;
    (void)RCC_AHB2ENR;
    (void)RCC_APB1ENR;
}

void backend_select_highest_voltage(void) { PWR_CR |= PWR_SCALE_1; }

void backend_set_pll(clock_source input, uint32_t m, pll_factors factors)
{
    RCC_PLLCFGR = PLLCFGR_RESERVED | (uint32_t)(input == CLOCK_HSE) << PLLSRC_SHIFT | m | factors.n << PLLN_SHIFT |
                  (factors.p / 2 - 1) << PLLP_SHIFT | factors.q << PLLQ_SHIFT;
}

static uint32_t apb_divider_code(uint32_t log2) { return log2 ? 3 + log2 : 0; }

void backend_set_apb_dividers(uint32_t apb1_log2, uint32_t apb2_log2)
{
    set_field(&RCC_CFGR, HPRE_SHIFT, 4, 0);
    set_field(&RCC_CFGR, PPRE1_SHIFT, 3, apb_divider_code(apb1_log2));
    set_field(&RCC_CFGR, PPRE2_SHIFT, 3, apb_divider_code(apb2_log2));
}

/* A cache may be reset only while it is off. */
void backend_restart_caches(void)
{
    FLASH_ACR &= ~(uint32_t)(ACR_ICEN | ACR_DCEN);
    FLASH_ACR |= ACR_ICRST | ACR_DCRST;
    FLASH_ACR &= ~(uint32_t)(ACR_ICRST | ACR_DCRST);
    FLASH_ACR |= ACR_ICEN | ACR_DCEN;
}

void backend_enable_prefetch(void) { FLASH_ACR |= ACR_PRFTEN; }

void backend_set_wait_states(uint32_t wait_states) { set_field(&FLASH_ACR, 0, 3, wait_states); }

board_flash_state backend_flash_state(void)
{
    const uint32_t acr = FLASH_ACR;
    return (board_flash_state){.acr = acr,
                               .wait_states = get_field(acr, 0, 3),
                               .prefetch = acr & ACR_PRFTEN,
                               .instruction_cache = acr & ACR_ICEN,
                               .data_cache = acr & ACR_DCEN};
}

void backend_set_rng(bool on) { set_field(&RNG->control, RNGEN_SHIFT, 1, on); }

rng_registers *backend_rng(void) { return RNG; }
