/* The part of board.h that is the same on every chip. */
#include "family.h"
#include "probe.h"

#define BAUD 115200u
#define DBGMCU_IDCODE (*(volatile uint32_t *)0xE0042000u)

static bool host_is_on_probe;

bool board_start_oscillator(clock_source source)
{
    backend_set_oscillator(source, true);
    BOARD_WAIT_FOR(backend_oscillator_ready(source));
    return backend_oscillator_ready(source);
}

bool board_switch_to(clock_source source)
{
    if (!board_start_oscillator(source))
        return false;
    backend_select_clock(source);
    BOARD_WAIT_FOR(backend_clock_selected(source));
    return backend_clock_selected(source);
}

bool board_set_wait_states(uint32_t wait_states)
{
    backend_set_wait_states(wait_states);
    BOARD_WAIT_FOR(backend_flash_state().wait_states == wait_states);
    return backend_flash_state().wait_states == wait_states;
}

void board_settle(void)
{
    for (volatile uint32_t turns = 0; turns < 32; turns++) {
    }
}

const char *board_run_from_hsi(void)
{
    if (!board_switch_to(CLOCK_HSI))
        return "the HSI oscillator did not start";
    family_clock.oscillator = "hsi";
    family_clock.core_hz = family_clock.apb1_hz = BOARD_HSI_HZ;
    return NULL;
}

const char *board_stop_pll(void)
{
    backend_set_oscillator(CLOCK_PLL, false);
    BOARD_WAIT_FOR(!backend_oscillator_ready(CLOCK_PLL));
    return backend_oscillator_ready(CLOCK_PLL) ? "the PLL did not stop" : NULL;
}

void board_set_peripheral_clocks(bool on)
{
    backend_set_peripheral_clocks(on);
    /* A peripheral ignores accesses just after its clock starts. The back end has read the enable bits back. */
    __asm__ volatile("dsb" ::: "memory");
}

void board_serial_start(void)
{
    probe_start();
    board_set_peripheral_clocks(true);
    backend_serial_configure(family_clock.apb1_hz, BAUD);
}

static void set_clock(board_clock clock)
{
    board_rng_stop();
    family_clock.clock = clock;
    family_clock.fault = family_set_clock(clock);
    board_serial_start();
}

void board_init(void)
{
    probe_start(); /* first, since until then the block is an earlier image's */
    board_set_peripheral_clocks(true);
    set_clock(BOARD_CLOCK_ZERO_WAIT);
}

void board_set_clock(board_clock clock)
{
    BOARD_WAIT_FOR(backend_serial_idle()); /* a byte still on the line would change speed halfway */
    set_clock(clock);
}

const board_clock_state *board_get_clock(void) { return &family_clock; }

board_flash_state board_get_flash(void) { return backend_flash_state(); }

uint32_t board_chip_id(void) { return DBGMCU_IDCODE; }

bool board_start_cycle_counter(void)
{
    backend_start_cycle_counter();
    const uint32_t start = BOARD_CYCLES;
    __asm__ volatile("dsb; isb" ::: "memory"); /* takes some cycles */
    return BOARD_CYCLES != start;
}

void board_serial_put(char character)
{
    /* The probe may stay away for as long as it likes, unless someone else wants the board. */
    while (host_is_on_probe && !probe_put((uint8_t)character))
        host_is_on_probe = !backend_serial_has_byte();
    if (host_is_on_probe)
        return;
    BOARD_WAIT_FOR(backend_serial_can_send());
    backend_serial_send((uint8_t)character);
}

char board_serial_get(void)
{
    for (;;) {
        uint8_t byte;
        host_is_on_probe = probe_get(&byte);
        if (host_is_on_probe)
            return (char)byte;
        if (backend_serial_has_byte())
            return (char)backend_serial_receive();
    }
}
