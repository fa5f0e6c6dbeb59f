/* All the start-up code that QEMU's mps2-an386 needs before newlib's own: a stack and a reset vector. */
extern void _start(void);

__attribute__((section(".vectors"), used)) static const struct {
    unsigned long stack;
    void (*reset)(void);
} vectors = {0x20400000, _start};
