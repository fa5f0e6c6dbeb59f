/* What the families lay out alike: STM32L1 (RM0038), F4 (RM0090), F7 (RM0410) and L4 (RM0351, RM0432). */
#ifndef BUILTIN_REGISTERS_H
#define BUILTIN_REGISTERS_H

#include "../backend.h"

#define REGISTER(address) (*(volatile uint32_t *)(address))

#ifdef STM32L4
#define RCC(offset) REGISTER(0x40021000u + (offset))
#define FLASH_ACR REGISTER(0x40022000u)
#else
#define RCC(offset) REGISTER(0x40023800u + (offset))
#define FLASH_ACR REGISTER(0x40023C00u)
#endif
#define RCC_CR RCC(0x00)
#define RCC_CFGR RCC(0x08)
#define PWR(offset) REGISTER(0x40007000u + (offset))

#define RCC_APB1_PWR_BIT 28

static inline void set_field(volatile uint32_t *reg, uint32_t shift, uint32_t width, uint32_t value)
{
    *reg = (*reg & ~(((1u << width) - 1) << shift)) | value << shift;
}

static inline uint32_t get_field(uint32_t word, uint32_t shift, uint32_t width)
{
    return word >> shift & ((1u << width) - 1);
}

/* The read makes the write take effect before the peripheral is used. */
static inline void set_clock_gate(volatile uint32_t *enable, uint32_t bit, bool on)
{
    set_field(enable, bit, 1, on);
    (void)*enable;
}

/* RCC_CFGR's codes for a divisor. */
static inline uint32_t ahb_code(uint32_t divisor) { return divisor == 1 ? 0 : 8; }

static inline uint32_t apb_code(uint32_t divisor) { return divisor == 1 ? 0 : 3 + divisor / 2; }

/* A source's bits in RCC_CR, and its code in RCC_CFGR's SW and SWS fields. The family's file has the table. */
typedef struct {
    uint8_t on_bit, ready_bit, switch_code;
} oscillator_bits;

extern const oscillator_bits family_oscillators[];

#endif
