/* A generator for timing the masked engines on a bare core. It protects nothing. */
#include <stddef.h>
#include <stdint.h>

int xorshift_fill(uint32_t *state, uint32_t *words, size_t count)
{
    uint32_t x = *state;
    while (count--) {
        x ^= x << 13; /* Marsaglia's xorshift32 */
        x ^= x >> 17;
        x ^= x << 5;
        *words++ = x;
    }
    *state = x;
    return 0;
}
