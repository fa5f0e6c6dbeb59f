/* What run_jobs.c needs of runtime.h, for QEMU's Arm user mode, which has Linux's system calls and no timer. */
#include "runtime.h"

enum { EXIT = 1, WRITE = 4 };

__attribute__((naked)) static void system_call(uintptr_t first __attribute__((unused)),
                                               const void *second __attribute__((unused)),
                                               size_t third __attribute__((unused)), int number __attribute__((unused)))
{
    __asm__("push {r7, lr}\n mov r7, r3\n svc 0\n pop {r7, pc}");
}

void print_hex(const void *bytes, size_t len)
{
    static const char digits[] = "0123456789abcdef";
    for (const uint8_t *byte = bytes; len--; byte++) {
        system_call(1, &digits[*byte >> 4], 1, WRITE);
        system_call(1, &digits[*byte & 15], 1, WRITE);
    }
    system_call(1, "\n", 1, WRITE);
}

void start_interrupts(void) {}

void _start(void) { system_call(main(), NULL, 0, EXIT); }
