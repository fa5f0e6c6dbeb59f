/* STM32F4: 24 MHz with no wait state, or 168 MHz with five. Either way the random generator gets 48 MHz. */
#include "family.h"

#define HSE_HZ 8000000u
#define PLL_INPUT_HZ 1000000u

typedef struct {
    pll_factors pll;
    uint32_t apb1_log2, apb2_log2, wait_states;
} clock_plan;

static const clock_plan plans[] = {
    [BOARD_CLOCK_ZERO_WAIT] = {.pll = {.n = 192, .p = 8, .q = 4}, .apb1_log2 = 1, .apb2_log2 = 0, .wait_states = 0},
    [BOARD_CLOCK_MAX] = {.pll = {.n = 336, .p = 2, .q = 7}, .apb1_log2 = 2, .apb2_log2 = 1, .wait_states = 5},
};

board_clock_state family_clock = {.oscillator = "hsi", .core_hz = BOARD_HSI_HZ, .apb1_hz = BOARD_HSI_HZ};

static bool rng_running;
static uint32_t last_word;

const char *family_set_clock(board_clock clock)
{
    const clock_plan *plan = &plans[clock];

    backend_set_rng(false); /* it is about to lose its clock */
    rng_running = false;

    const char *fault = board_fall_back_to_hsi();
    backend_set_apb_dividers(plan->apb1_log2, plan->apb2_log2);
    family_clock.apb1_hz = family_clock.core_hz >> plan->apb1_log2;
    if (fault)
        return fault;
    backend_select_highest_voltage();

    /* At 16 MHz any number of wait states is safe. */
    backend_restart_caches();
    backend_enable_prefetch();
    if (!board_set_wait_states(plan->wait_states))
        return "FLASH_ACR did not take its settings";

    /* Without the crystal, HSI gives the same frequencies, to 1%. */
    const bool crystal = board_start_oscillator(CLOCK_HSE);
    backend_set_oscillator(CLOCK_HSE, crystal);
    backend_set_pll(crystal ? CLOCK_HSE : CLOCK_HSI, (crystal ? HSE_HZ : BOARD_HSI_HZ) / PLL_INPUT_HZ, plan->pll);
    if (!board_switch_to(CLOCK_PLL))
        return "the PLL did not lock";
    family_clock.oscillator = crystal ? "hse" : "hsi";
    family_clock.core_hz = PLL_INPUT_HZ * plan->pll.n / plan->pll.p;
    family_clock.apb1_hz = family_clock.core_hz >> plan->apb1_log2;
    return NULL;
}

/* RNG_SR. Each error has a bit for "now" and one that stays set until it is cleared. */
#define RNG_READY (1u << 0)
#define RNG_CLOCK_ERROR (1u << 1 | 1u << 5)
#define RNG_SEED_ERROR (1u << 2 | 1u << 6)

#define RNG_POLL_LIMIT 10000u /* a word is due within 140 core cycles, the first a little later */
#define RNG_ATTEMPTS 3

/* Stores words while all is well, and returns how many are still missing. */
static size_t read_words(rng_registers *rng, uint32_t *words, size_t count)
{
    uint32_t previous = last_word;
    for (; count; count--) {
        uint32_t polls = RNG_POLL_LIMIT;
        while (rng->status != RNG_READY)
            if (!--polls)
                goto stop;
        const uint32_t word = rng->data;
        if (word == previous)
            break;
        *words++ = previous = word;
    }
stop:
    last_word = previous;
    return count;
}

/* Also the recovery from a seed error. The first word only serves as the one to compare the second with. */
static void restart_rng(rng_registers *rng)
{
    if (rng->status & RNG_READY)
        (void)rng->data;
    rng->status = 0;
    backend_set_rng(false);
    backend_set_rng(true);
    for (uint32_t polls = 0; polls < RNG_POLL_LIMIT && !(rng->status & RNG_READY); polls++) {
    }
    rng_running = rng->status & RNG_READY;
    if (rng_running)
        last_word = rng->data;
}

static const char *rng_fault(uint32_t status)
{
    if (status & RNG_SEED_ERROR)
        return "the random generator keeps reporting a seed error";
    if (status & RNG_CLOCK_ERROR)
        return "the random generator keeps reporting a clock error";
    return rng_running ? "the random generator is stuck" : "the random generator is never ready";
}

bool board_has_rng(void) { return true; }

const char *board_rng_fill(uint32_t *words, size_t count)
{
    rng_registers *rng = backend_rng();
    size_t missing = rng_running ? read_words(rng, words, count) : count;

    /* A sound generator repeats a word by chance in about one benchmark of 10,000 runs in twelve, and has the odd
     * seed error. So the word is dropped and the generator restarted; only a fault that persists is reported. */
    for (int attempt = 0; missing; attempt++) {
        if (attempt == RNG_ATTEMPTS)
            return rng_fault(rng->status);
        restart_rng(rng);
        if (rng_running)
            missing = read_words(rng, words + count - missing, missing);
    }
    return NULL;
}
