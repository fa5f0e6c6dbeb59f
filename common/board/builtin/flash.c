/* FLASH_ACR and the caches of every family but the STM32L1, which has none. */
#include "registers.h"

#ifndef STM32L1

enum { LATENCY_BITS = 4, ACR_PRFTEN = 1 << 8 };

void backend_enable_prefetch(void) { FLASH_ACR |= ACR_PRFTEN; }

void backend_set_wait_states(uint32_t wait_states) { set_field(&FLASH_ACR, 0, LATENCY_BITS, wait_states); }

#ifdef STM32F7

/* The flash's own cache does not serve the address that the image runs from. The core's do. */
#include "../core_caches.h"

#define INSTRUCTION_CACHE_IS_ON (CORE_CCR & CORE_INSTRUCTION_CACHE)
#define DATA_CACHE_IS_ON (CORE_CCR & CORE_DATA_CACHE)

void backend_restart_caches(void) { core_restart_caches(); }

#else

enum { ACR_ICEN = 1 << 9, ACR_DCEN = 1 << 10, ACR_ICRST = 1 << 11, ACR_DCRST = 1 << 12 };
#define INSTRUCTION_CACHE_IS_ON (FLASH_ACR & ACR_ICEN)
#define DATA_CACHE_IS_ON (FLASH_ACR & ACR_DCEN)

/* A cache may be reset only while it is off. */
void backend_restart_caches(void)
{
    FLASH_ACR &= ~(uint32_t)(ACR_ICEN | ACR_DCEN);
    FLASH_ACR |= ACR_ICRST | ACR_DCRST;
    FLASH_ACR &= ~(uint32_t)(ACR_ICRST | ACR_DCRST);
    FLASH_ACR |= ACR_ICEN | ACR_DCEN;
}

#endif

board_flash_state backend_flash_state(void)
{
    const uint32_t acr = FLASH_ACR;
    return (board_flash_state){.acr = acr,
                               .wait_states = get_field(acr, 0, LATENCY_BITS),
                               .prefetch = acr & ACR_PRFTEN,
                               .instruction_cache = INSTRUCTION_CACHE_IS_ON,
                               .data_cache = DATA_CACHE_IS_ON};
}

#endif
