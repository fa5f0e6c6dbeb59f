/* The hardware random generator, which is the same on every chip that has one. */
#include "family.h"

bool board_has_rng(void) { return BOARD_HAS_RNG; }

#if BOARD_HAS_RNG

/* RNG_SR. Each error has a bit for "now" and one that stays set until it is cleared. */
#define RNG_READY (1u << 0)
#define RNG_CLOCK_ERROR (1u << 1 | 1u << 5)
#define RNG_SEED_ERROR (1u << 2 | 1u << 6)

#define RNG_POLL_LIMIT 10000u /* a word is due within 200 core cycles, the first a little later */
#define RNG_ATTEMPTS 3

static bool rng_running;
static uint32_t last_word;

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

void board_rng_stop(void)
{
    backend_set_rng(false);
    rng_running = false;
}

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

#else

void board_rng_stop(void) {}

const char *board_rng_fill(uint32_t *words, size_t count)
{
    (void)words;
    (void)count;
    return "this chip has no random generator";
}

#endif
