/* With --wrap=main, runs a program as firmware that makes every unaligned access fault. */
#include <stdint.h>

#define CCR (*(volatile uint32_t *)0xe000ed14)
#define UNALIGN_TRP 8u

int __real_main(void);

int __wrap_main(void)
{
    CCR |= UNALIGN_TRP;
    __asm__ volatile("dsb\n isb");
    return __real_main();
}
