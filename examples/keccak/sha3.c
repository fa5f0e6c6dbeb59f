/* SHA-3 (FIPS 202) over the bit-interleaved permutation. A worked example, and no part of the library. */
#include <stddef.h>
#include <stdint.h>

void keccak_f1600(uint32_t state[50]);

/* The even bits of a byte, as a nibble. */
static uint32_t gather(uint32_t byte)
{
    byte &= 0x55;
    byte = (byte | byte >> 1) & 0x33;
    return (byte | byte >> 2) & 0x0f;
}

static uint32_t spread(uint32_t nibble)
{
    nibble &= 0x0f;
    nibble = (nibble | nibble << 2) & 0x33;
    return (nibble | nibble << 1) & 0x55;
}

static void absorb(uint32_t state[50], size_t index, uint32_t byte)
{
    uint32_t *lane = state + index / 8 * 2;
    lane[0] ^= gather(byte) << index % 8 * 4;
    lane[1] ^= gather(byte >> 1) << index % 8 * 4;
}

/* `digest_len` is 28, 32, 48 or 64. It goes a byte at a time, for clarity, and leaves the last state on the stack. */
void sha3(uint8_t *digest, size_t digest_len, const uint8_t *in, size_t len)
{
    uint32_t state[50] = {0};
    size_t rate = 200 - 2 * digest_len, used = 0;
    for (size_t i = 0; i < len; i++) {
        absorb(state, used++, in[i]);
        if (used == rate) {
            keccak_f1600(state);
            used = 0;
        }
    }
    absorb(state, used, 0x06);
    absorb(state, rate - 1, 0x80);
    keccak_f1600(state);
    for (size_t i = 0; i < digest_len; i++) {
        const uint32_t *lane = state + i / 8 * 2;
        digest[i] = (uint8_t)(spread(lane[0] >> i % 8 * 4) | spread(lane[1] >> i % 8 * 4) << 1);
    }
}
