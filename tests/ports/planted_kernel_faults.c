/* Faults for the fuzzer to find, linked in front of one kernel with --wrap. */
#include <allaes.h>

allaes_ctr_kernel_ __real_allaes192_ctr32;

allaes_status __wrap_allaes192_ctr32(const void *key, const uint32_t counter[4], uint8_t *out, const uint8_t *in,
                                     size_t blocks, uint32_t spare[4])
{
    allaes_status status = __real_allaes192_ctr32(key, counter, out, in, blocks, spare);
#if defined(WRONG_BIT)
    out[0] ^= blocks == 3;
#elif defined(READ_PAST_END)
    (void)((const volatile uint8_t *)in)[16 * blocks];
#elif defined(MISALIGNED_WORD)
    volatile uint32_t word = *(const uint32_t *)in;
    (void)word;
#endif
    return status;
}
