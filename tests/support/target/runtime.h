/* What a test program on QEMU can use. The program's `main` returns the emulator's exit status. */
#include <stddef.h>
#include <stdint.h>

int main(void);

/* Each prints one line. */
void print(const char *text);
void print_hex(const void *bytes, size_t len);

/* From now on a timer interrupts every few hundred instructions, and its handler overwrites what is below sp. */
void start_interrupts(void);
extern volatile uint32_t interrupt_count;
