/* Start-up, output and a timer interrupt for QEMU's Cortex-M machines and its RISC-V `virt`. */
#include "runtime.h"

#define REGISTER(address) (*(volatile uint32_t *)(address))
#define FAULT_STATUS 99

extern uint32_t data_load[], data_start[], data_end[], bss_end[], stack_top[];
volatile uint32_t interrupt_count;
void start(void);

static void overwrite_stack(void)
{
    volatile uint32_t area[32];
    for (unsigned i = 0; i < sizeof area / sizeof *area; i++)
        area[i] = 0xdeadbeef;
    interrupt_count++;
}

#ifdef __arm__

static void semihost(uint32_t operation, const void *argument)
{
    register uint32_t r0 __asm__("r0") = operation;
    register const void *r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

static void put(char letter) { semihost(3, &letter); }

static void finish(int status)
{
    const uint32_t application_exit[2] = {0x20026, (uint32_t)status};
    semihost(0x20, application_exit);
}

static void fault(void)
{
    print("fault");
    finish(FAULT_STATUS);
}

/* The period keeps changing, so that the interrupts do not fall into step with a loop. */
static void systick(void)
{
    overwrite_stack();
    REGISTER(0xe000e014) = 7 + (interrupt_count & 7);
}

void start_interrupts(void)
{
    REGISTER(0xe000e014) = 7;
    REGISTER(0xe000e018) = 0;
    REGISTER(0xe000e010) = 7;
}

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*handlers[15])(void);
} vectors = {stack_top, {start, fault, fault, [14] = systick}};

#else

#define WITH_CSR(instruction) ".option push\n .option arch, +zicsr\n" instruction "\n .option pop"

static void put(char letter) { *(volatile char *)0x10000000 = letter; }

static void finish(int status) { REGISTER(0x100000) = (uint32_t)status << 16 | 0x3333; }

static void set_timer(void)
{
    REGISTER(0x2004000) = REGISTER(0x200bff8) + 4 + (interrupt_count & 3);
    REGISTER(0x2004004) = REGISTER(0x200bffc);
}

__attribute__((interrupt("machine"), aligned(4), used)) static void trap(void)
{
    int32_t cause;
    __asm__ volatile(WITH_CSR("csrr %0, mcause") : "=r"(cause));
    if (cause >= 0) {
        print("fault");
        finish(FAULT_STATUS);
    }
    overwrite_stack();
    set_timer();
}

void start_interrupts(void)
{
    set_timer();
    __asm__ volatile(WITH_CSR("csrs mie, %0\n csrsi mstatus, 8") : : "r"(0x80));
}

__attribute__((section(".vectors"), naked, used)) static void reset(void)
{
    __asm__(WITH_CSR("la sp, stack_top\n la t0, trap\n csrw mtvec, t0\n j start"));
}

#endif

void print(const char *text)
{
    while (*text)
        put(*text++);
    put('\n');
}

void print_hex(const void *bytes, size_t len)
{
    for (size_t i = 0; i < 2 * len; i++)
        put("0123456789abcdef"[((const uint8_t *)bytes)[i / 2] >> (i % 2 ? 0 : 4) & 15]);
    put('\n');
}

void start(void)
{
#ifdef __ARM_FP
    REGISTER(0xe000ed88) = 0x00f00000;
    __asm__ volatile("dsb\n isb");
#endif
    const uint32_t *from = data_load;
    for (volatile uint32_t *to = data_start; (uintptr_t)to != (uintptr_t)bss_end; to++)
        *to = (uintptr_t)to < (uintptr_t)data_end ? *from++ : 0;
    finish(main());
    for (;;) {
    }
}
