/* FLASH_ACR and the caches of every family but the STM32L1, which has none. */
#include "../backend.h"

#include <libopencm3/stm32/flash.h>

#ifndef STM32L1

#ifdef STM32F7

/* The flash's own cache does not serve the address that the image runs from. The core's do. */
#include "../core_caches.h"

#define INSTRUCTION_CACHE_IS_ON (CORE_CCR & CORE_INSTRUCTION_CACHE)
#define DATA_CACHE_IS_ON (CORE_CCR & CORE_DATA_CACHE)

void backend_restart_caches(void) { core_restart_caches(); }

#else

#define INSTRUCTION_CACHE_IS_ON (FLASH_ACR & FLASH_ACR_ICEN)
#define DATA_CACHE_IS_ON (FLASH_ACR & FLASH_ACR_DCEN)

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

#endif

board_flash_state backend_flash_state(void)
{
    const uint32_t acr = FLASH_ACR;
    return (board_flash_state){.acr = acr,
                               .wait_states = acr & FLASH_ACR_LATENCY_MASK,
                               .prefetch = acr & FLASH_ACR_PRFTEN,
                               .instruction_cache = INSTRUCTION_CACHE_IS_ON,
                               .data_cache = DATA_CACHE_IS_ON};
}

#endif
