/* STM32F4 and F7: both clocks come from the PLL, which runs from HSE if that starts. */
#include "family.h"

static const clock_plan plans[] = {[BOARD_CLOCK_ZERO_WAIT] = BOARD_PLAN_ZERO_WAIT, [BOARD_CLOCK_MAX] = BOARD_PLAN_MAX};

board_clock_state family_clock = {.oscillator = "hsi", .core_hz = BOARD_HSI_HZ, .apb1_hz = BOARD_HSI_HZ};

static bool step_overdrive(overdrive_step step)
{
    backend_set_overdrive(step);
    BOARD_WAIT_FOR(backend_overdrive() == step);
    return backend_overdrive() == step;
}

/* The core must be on HSI, and no peripheral may have its clock. Starting the serial port gives it back. */
static const char *set_overdrive(bool on)
{
    if (!BOARD_HAS_BOOST || backend_overdrive() == (on ? OVERDRIVE_IN_USE : OVERDRIVE_OFF))
        return NULL;
    board_set_peripheral_clocks(false);
    if (on ? step_overdrive(OVERDRIVE_READY) && step_overdrive(OVERDRIVE_IN_USE) : step_overdrive(OVERDRIVE_OFF))
        return NULL;
    return "the voltage regulator did not settle";
}

static bool start_hse(void)
{
    if (BOARD_HSE_BYPASS)
        backend_bypass_hse();
    const bool runs = BOARD_HSE_MHZ && board_start_oscillator(CLOCK_HSE);
    backend_set_oscillator(CLOCK_HSE, runs);
    return runs;
}

const char *family_set_clock(board_clock clock)
{
    const clock_plan *plan = &plans[clock];

    const char *fault = board_run_from_hsi();
    backend_set_bus_divisors(1, plan->apb1, plan->apb2);
    family_clock.apb1_hz = family_clock.core_hz / plan->apb1;
    if (fault || (fault = set_overdrive(false)) || (fault = board_stop_pll()))
        return fault;
    backend_select_highest_voltage(); /* most chips take it only while the PLL is off */

    /* At 16 MHz any number of wait states is safe. */
    backend_restart_caches();
    backend_enable_prefetch();
    if (!board_set_wait_states(plan->wait_states))
        return "FLASH_ACR did not take its settings";

    /* Without the external clock, HSI gives the same frequencies, to 1%. */
    const bool external = start_hse();
    const uint32_t source_mhz = external ? BOARD_HSE_MHZ : BOARD_HSI_MHZ;
    backend_set_pll(external ? CLOCK_HSE : CLOCK_HSI, source_mhz / plan->input_mhz, plan->pll);
    if (!board_start_oscillator(CLOCK_PLL))
        return "the PLL did not lock";
    if ((fault = set_overdrive(plan->boost)))
        return fault;
    if (!board_switch_to(CLOCK_PLL))
        return "the PLL did not lock";
    family_clock.oscillator = external ? "hse" : "hsi";
    family_clock.core_hz = plan->mhz * BOARD_MHZ;
    family_clock.apb1_hz = family_clock.core_hz / plan->apb1;
    return NULL;
}
