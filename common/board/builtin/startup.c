/* The vector table and the reset handler. The harness enables no interrupt, so the table ends after the faults. */
#include "registers.h"

#include <string.h>

#define CPACR REGISTER(0xE000ED88u)
#define CPACR_FPU_ON 0x00F00000u

/* From ld/sections.ld, under the names that libopencm3's reset handler expects. */
extern char _stack[], _data_loadaddr[], _data[], _edata[], _ebss[];

int main(void);
void reset_handler(void);

void reset_handler(void)
{
#ifdef __ARM_FP
    CPACR |= CPACR_FPU_ON;
    __asm__ volatile("dsb; isb" ::: "memory");
#endif
    memcpy(_data, _data_loadaddr, (uintptr_t)_edata - (uintptr_t)_data);
    memset(_edata, 0, (uintptr_t)_ebss - (uintptr_t)_edata);
    main();
}

/* The other faults are disabled after reset, and so arrive as a hard fault. */
__attribute__((section(".vectors"), used)) const struct {
    char *stack_top;
    void (*reset)(void), (*nmi)(void), (*hard_fault)(void);
} vector_table = {_stack, reset_handler, hard_fault_handler, hard_fault_handler};
