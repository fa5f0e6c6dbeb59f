/* runtime.h for the simulator: nothing is printed, and the count is of the results that would have been. */
#include "runtime.h"

volatile uint32_t interrupt_count;

void start_interrupts(void) {}

void print(const char *text) { (void)text; }

void print_hex(const void *bytes, size_t len)
{
    (void)bytes;
    (void)len;
    interrupt_count++;
}
