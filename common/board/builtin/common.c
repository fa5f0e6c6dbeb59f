/* The registers that the families lay out alike: oscillators, the cycle counter and the random generator. */
#include "registers.h"

#define DEMCR REGISTER(0xE000EDFCu)
#define DWT_CTRL REGISTER(0xE0001000u)
#define DWT_LAR REGISTER(0xE0001FB0u)
#define RNG ((rng_registers *)0x50060800u)

#define DWT_KEY 0xC5ACCE55u

enum { DEMCR_TRCENA = 1 << 24, DWT_CYCCNTENA = 1 << 0, RNGEN_SHIFT = 2 };

const char *board_backend_name(void) { return "builtin"; }

void backend_set_oscillator(clock_source source, bool on)
{
    set_field(&RCC_CR, family_oscillators[source].on_bit, 1, on);
}

bool backend_oscillator_ready(clock_source source)
{
    return get_field(RCC_CR, family_oscillators[source].ready_bit, 1);
}

void backend_select_clock(clock_source source) { set_field(&RCC_CFGR, 0, 2, family_oscillators[source].switch_code); }

bool backend_clock_selected(clock_source source)
{
    return get_field(RCC_CFGR, 2, 2) == family_oscillators[source].switch_code;
}

void backend_start_cycle_counter(void)
{
    DEMCR |= DEMCR_TRCENA;
#ifdef STM32F7
    DWT_LAR = DWT_KEY; /* a Cortex-M7 may ignore the writes below without it */
#endif
    BOARD_CYCLES = 0;
    DWT_CTRL |= DWT_CYCCNTENA;
}

void backend_set_rng(bool on) { set_field(&RNG->control, RNGEN_SHIFT, 1, on); }

rng_registers *backend_rng(void) { return RNG; }
