/* The caches of a Cortex-M7, for both back ends: libopencm3 has no functions for them.
 * The data are in DTCM, which is never cached, so the data cache holds only constants from flash. */
#ifndef BOARD_CORE_CACHES_H
#define BOARD_CORE_CACHES_H

#include <stdint.h>

#define CORE_CCR (*(volatile uint32_t *)0xE000ED14u)
#define CORE_CCSIDR (*(volatile uint32_t *)0xE000ED80u)
#define CORE_CSSELR (*(volatile uint32_t *)0xE000ED84u)
#define CORE_ICIALLU (*(volatile uint32_t *)0xE000EF50u)
#define CORE_DCISW (*(volatile uint32_t *)0xE000EF60u)

enum { CORE_DATA_CACHE = 1 << 16, CORE_INSTRUCTION_CACHE = 1 << 17 };

static inline void core_barrier(void) { __asm__ volatile("dsb; isb" ::: "memory"); }

/* After a reset they hold rubbish, so each is emptied before it goes on. */
static inline void core_restart_caches(void)
{
    enum { WAYS = 4, WAY_SHIFT = 30, SET_SHIFT = 5 };
    CORE_CSSELR = 0; /* the data cache */
    core_barrier();
    const uint32_t last_set = CORE_CCSIDR >> 13 & 0x7FFF;
    for (uint32_t set = 0; set <= last_set; set++)
        for (uint32_t way = 0; way < WAYS; way++)
            CORE_DCISW = way << WAY_SHIFT | set << SET_SHIFT;
    CORE_ICIALLU = 0;
    core_barrier();
    CORE_CCR |= CORE_DATA_CACHE | CORE_INSTRUCTION_CACHE;
    core_barrier();
}

#endif
