#include "seeded_rng.h"

int seeded_fill(void *context, uint32_t *words, size_t count)
{
    uint32_t *state = context, x = *state;
    while (count--) {
        x ^= x << 13; /* Marsaglia's xorshift32 */
        x ^= x >> 17;
        x ^= x << 5;
        *words++ = x;
    }
    *state = x;
    return 0;
}
