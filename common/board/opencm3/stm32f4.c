/* STM32F4 clock, flash and random generator, through libopencm3. */
#include "../backend.h"

#include <libopencm3/stm32/flash.h>
#include <libopencm3/stm32/rcc.h>
#include <libopencm3/stm32/rng.h>

static const uint8_t switch_codes[] = {
    [CLOCK_HSI] = RCC_CFGR_SW_HSI, [CLOCK_HSE] = RCC_CFGR_SW_HSE, [CLOCK_PLL] = RCC_CFGR_SW_PLL};

void backend_select_clock(clock_source source) { rcc_set_sysclk_source(switch_codes[source]); }

bool backend_clock_selected(clock_source source) { return rcc_system_clock_source() == switch_codes[source]; }

void backend_enable_peripheral_clocks(void)
{
    rcc_periph_clock_enable(RCC_GPIOA);
    rcc_periph_clock_enable(RCC_CCMDATARAM);
    rcc_periph_clock_enable(RCC_RNG);
    rcc_periph_clock_enable(RCC_PWR);
    rcc_periph_clock_enable(RCC_USART2);
    (void)RCC_AHB1ENR;
    (void)RCC_AHB2ENR;
    (void)RCC_APB1ENR;
}

void backend_set_pll(clock_source input, uint32_t m, pll_factors factors)
{
    if (input == CLOCK_HSE)
        rcc_set_main_pll_hse(m, factors.n, factors.p, factors.q, 0);
    else
        rcc_set_main_pll_hsi(m, factors.n, factors.p, factors.q, 0);
}

void backend_set_apb_dividers(uint32_t apb1_log2, uint32_t apb2_log2)
{
    static const uint8_t codes[] = {RCC_CFGR_PPRE_NODIV, RCC_CFGR_PPRE_DIV2, RCC_CFGR_PPRE_DIV4};
    rcc_set_hpre(RCC_CFGR_HPRE_NODIV);
    rcc_set_ppre1(codes[apb1_log2]);
    rcc_set_ppre2(codes[apb2_log2]);
}

void backend_restart_caches(void)
{
    flash_icache_disable();
    flash_dcache_disable();
    flash_icache_reset();
    flash_dcache_reset();
    FLASH_ACR &= ~(FLASH_ACR_ICRST | FLASH_ACR_DCRST); /* libopencm3 leaves the caches held in reset */
    flash_icache_enable();
    flash_dcache_enable();
}

board_flash_state backend_flash_state(void)
{
    const uint32_t acr = FLASH_ACR;
    return (board_flash_state){.acr = acr,
                               .wait_states = acr & FLASH_ACR_LATENCY_MASK,
                               .prefetch = acr & FLASH_ACR_PRFTEN,
                               .instruction_cache = acr & FLASH_ACR_ICEN,
                               .data_cache = acr & FLASH_ACR_DCEN};
}

void backend_set_rng(bool on)
{
    if (on)
        rng_enable();
    else
        rng_disable();
}

rng_registers *backend_rng(void) { return (rng_registers *)RNG_BASE; }
