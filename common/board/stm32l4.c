/* STM32L4 and L4+: both clocks come from HSI through the PLL, which also serves the random generator. */
#include "family.h"

#define MSI_RESET_HZ 4000000u

static const clock_plan plans[] = {[BOARD_CLOCK_ZERO_WAIT] = BOARD_PLAN_ZERO_WAIT, [BOARD_CLOCK_MAX] = BOARD_PLAN_MAX};

board_clock_state family_clock = {.oscillator = "msi", .core_hz = MSI_RESET_HZ, .apb1_hz = MSI_RESET_HZ};

/* The way to and from a boosted clock leads through half of it, for a microsecond, to spare the regulator. */
static const char *leave_pll(void)
{
    if (BOARD_HAS_BOOST) {
        backend_set_bus_divisors(2, 1, 1);
        board_settle();
    }
    const char *fault = board_run_from_hsi();
    backend_set_bus_divisors(1, 1, 1);
    return fault ? fault : board_stop_pll();
}

static bool enter_pll(const clock_plan *plan)
{
    backend_set_bus_divisors(plan->boost ? 2 : 1, plan->apb1, plan->apb2);
    if (BOARD_HAS_BOOST)
        backend_set_boost(plan->boost);
    const bool is_locked = board_switch_to(CLOCK_PLL);
    board_settle();
    backend_set_bus_divisors(1, plan->apb1, plan->apb2);
    return is_locked;
}

const char *family_set_clock(board_clock clock)
{
    const clock_plan *plan = &plans[clock];

    backend_select_highest_voltage();
    BOARD_WAIT_FOR(backend_voltage_settled());
    if (!backend_voltage_settled())
        return "the voltage regulator did not settle";
    const char *fault = leave_pll();
    if (fault)
        return fault;

    /* At 16 MHz in range 1, any number of wait states is safe. */
    backend_restart_caches();
    backend_enable_prefetch();
    if (!board_set_wait_states(plan->wait_states))
        return "FLASH_ACR did not take its settings";

    backend_set_pll(CLOCK_HSI, BOARD_HSI_MHZ / plan->input_mhz, plan->pll);
    if (enter_pll(plan))
        family_clock.core_hz = plan->mhz * BOARD_MHZ;
    else
        fault = "the PLL did not lock";
    family_clock.apb1_hz = family_clock.core_hz / plan->apb1;
    return fault;
}
