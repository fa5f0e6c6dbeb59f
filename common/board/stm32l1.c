/* STM32L1: 16 MHz straight from HSI with no wait state, or 32 MHz from the PLL with one. */
#include "family.h"

#define MSI_RESET_HZ 2097152u

board_clock_state family_clock = {.oscillator = "msi", .core_hz = MSI_RESET_HZ, .apb1_hz = MSI_RESET_HZ};

static bool select_voltage_range_1(void)
{
    BOARD_WAIT_FOR(backend_voltage_settled());
    if (!backend_voltage_settled())
        return false; /* the range must not change meanwhile */
    backend_select_highest_voltage();
    BOARD_WAIT_FOR(backend_voltage_settled());
    return backend_voltage_settled();
}

/* Prefetch and the wait state can be written only once 64-bit access reads back as on. */
static bool prepare_flash(void)
{
    backend_enable_64_bit_flash();
    BOARD_WAIT_FOR(backend_64_bit_flash_enabled());
    backend_enable_prefetch();
    return board_set_wait_states(1) && backend_flash_state().prefetch;
}

const char *family_set_clock(board_clock clock)
{
    if (!select_voltage_range_1())
        return "the voltage regulator did not settle";
    if (!prepare_flash())
        return "FLASH_ACR did not take its settings";

    /* The clock may rise at most fourfold at a time, and rises must be 5 us apart. */
    if (backend_clock_selected(CLOCK_MSI)) {
        backend_set_msi_4_mhz();
        family_clock.core_hz = family_clock.apb1_hz = 2 * MSI_RESET_HZ;
        board_settle();
    }
    const char *fault = board_run_from_hsi();
    if (fault || (fault = board_stop_pll()))
        return fault;
    if (clock == BOARD_CLOCK_ZERO_WAIT)
        return board_set_wait_states(0) ? NULL : "FLASH_ACR did not take its settings";

    board_settle();
    backend_set_pll_hsi_doubled();
    if (!board_switch_to(CLOCK_PLL))
        return "the PLL did not lock";
    family_clock.core_hz = family_clock.apb1_hz = 2 * BOARD_HSI_HZ;
    return NULL;
}
