/* Addresses that the STM32L1 (RM0038) and the STM32F4 (RM0090) share. */
#ifndef BUILTIN_REGISTERS_H
#define BUILTIN_REGISTERS_H

#include "../backend.h"

#define REGISTER(address) (*(volatile uint32_t *)(address))

#define RCC(offset) REGISTER(0x40023800u + (offset))
#define RCC_CR RCC(0x00)
#define RCC_CFGR RCC(0x08)
#define FLASH_ACR REGISTER(0x40023C00u)
#define PWR_CR REGISTER(0x40007000u)
#define PWR_CSR REGISTER(0x40007004u)

#define RCC_AHB_GPIOA (1u << 0)
#define RCC_APB1_USART2 (1u << 17)
#define RCC_APB1_PWR (1u << 28)

static inline void set_field(volatile uint32_t *reg, uint32_t shift, uint32_t width, uint32_t value)
{
    *reg = (*reg & ~(((1u << width) - 1) << shift)) | value << shift;
}

static inline uint32_t get_field(uint32_t word, uint32_t shift, uint32_t width)
{
    return word >> shift & ((1u << width) - 1);
}

/* The family's code for a source in RCC_CFGR's SW and SWS fields. */
uint32_t clock_switch_code(clock_source source);

#endif
