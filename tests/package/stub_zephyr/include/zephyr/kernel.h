/* As much of Zephyr as the sample uses, on newlib's semihosting. */
#include <stdio.h>

#define printk printf
