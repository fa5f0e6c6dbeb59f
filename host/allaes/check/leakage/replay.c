#include "replay.h"

#include <stdlib.h>

#if defined(__x86_64__) && defined(__gnu_linux__)
#include <immintrin.h>
#define MAY_HAVE_AVX2
#endif

/* clang 14 exports a cloned function under another name. */
#if defined(MAY_HAVE_AVX2) && !defined(__clang__)
#define VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define VECTORISED
#endif

size_t allocate(step *steps, size_t *count, const int32_t *numbers)
{
    uint32_t *buffer_of = calloc(*count, sizeof *buffer_of); /* 0: not needed; buffer 0 takes unused targets */
    uint32_t *spare = calloc(*count, sizeof *spare);
    size_t buffers = 0, spares = 0, kept = *count;

    if (buffer_of && spare) {
        buffers = 1;
        for (size_t i = *count; i-- > 0;) {
            step s = steps[i];
            if (s.operation < GUARD && !buffer_of[i])
                continue;
            if (numbers && (s.operation == GUARD || (s.operation == WEIGH && numbers[s.literal] < 0)))
                continue;
            if (numbers && s.operation == WEIGH)
                s.literal = (uint32_t)numbers[s.literal];
            uint32_t *sources[] = {&s.a, &s.b, &s.c};
            for (int n = 0; n < 3 && s.operation != CONSTANT && s.operation != INPUT; n++) {
                if (!buffer_of[*sources[n]])
                    buffer_of[*sources[n]] = spares ? spare[--spares] : (uint32_t)buffers++;
                *sources[n] = buffer_of[*sources[n]];
            }
            s.target = buffer_of[i];
            if (s.target) /* freed after the sources are placed, so that it is none of them */
                spare[spares++] = s.target;
            steps[--kept] = s;
        }
        *count -= kept;
    }
    free(buffer_of);
    free(spare);
    return buffers;
}

static inline uint32_t weight(uint32_t x)
{
    x -= x >> 1 & 0x55555555;
    x = (x & 0x33333333) + (x >> 2 & 0x33333333);
    x = (x + (x >> 4)) & 0x0f0f0f0f;
    x += x >> 16; /* with a multiply here, compilers fall back on the scalar instruction */
    return (x + (x >> 8)) & 0x3f;
}

#ifdef MAY_HAVE_AVX2
/* Most of the time goes here. Compilers do not find the table lookup, which halves it. */
__attribute__((target("avx2"))) static void weigh_whole_batch(const uint32_t *a, const uint32_t *b, uint64_t sums[2])
{
    const __m256i table = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const __m256i nibble = _mm256_set1_epi8(15), ones = _mm256_set1_epi8(1);
    __m256i sum = _mm256_setzero_si256(), squares = sum;

    for (int i = 0; i < LANES; i += 16) {
        __m256i halves[2]; /* the weights of halfwords */
        for (int n = 0; n < 2; n++) {
            const __m256i x = *(const __m256i *)&a[i + 8 * n] ^ *(const __m256i *)&b[i + 8 * n];
            const __m256i low = _mm256_shuffle_epi8(table, x & nibble);
            const __m256i high = _mm256_shuffle_epi8(table, _mm256_srli_epi16(x, 4) & nibble);
            halves[n] = _mm256_maddubs_epi16(_mm256_add_epi8(low, high), ones);
        }
        const __m256i weights = _mm256_maddubs_epi16(_mm256_packus_epi16(halves[0], halves[1]), ones);
        sum = _mm256_add_epi16(sum, weights);
        squares = _mm256_add_epi32(squares, _mm256_madd_epi16(weights, weights));
    }
    __m256i both = _mm256_hadd_epi32(_mm256_madd_epi16(sum, _mm256_set1_epi16(1)), squares);
    both = _mm256_hadd_epi32(both, both);
    const __m128i totals = _mm_add_epi32(_mm256_castsi256_si128(both), _mm256_extracti128_si256(both, 1));
    sums[0] += (uint32_t)_mm_extract_epi32(totals, 0);
    sums[1] += (uint32_t)_mm_extract_epi32(totals, 1);
}
#endif

static inline void weigh(const uint32_t *a, const uint32_t *b, int traces, uint64_t sums[2])
{
#ifdef MAY_HAVE_AVX2
    if (traces == LANES && __builtin_cpu_supports("avx2")) {
        weigh_whole_batch(a, b, sums);
        return;
    }
#endif
    uint32_t sum = 0, squares = 0;
    for (int i = 0; i < traces; i++) {
        const uint32_t w = weight(a[i] ^ b[i]);
        sum += w;
        squares += w * w;
    }
    sums[0] += sum;
    sums[1] += squares;
}

static inline uint32_t reverse_bits(uint32_t x)
{
    x = (x & 0x55555555) << 1 | (x >> 1 & 0x55555555);
    x = (x & 0x33333333) << 2 | (x >> 2 & 0x33333333);
    return __builtin_bswap32((x & 0x0f0f0f0f) << 4 | (x >> 4 & 0x0f0f0f0f));
}

static inline uint32_t little_endian(const uint8_t *p)
{
    return p[0] | (uint32_t)p[1] << 8 | (uint32_t)p[2] << 16 | (uint32_t)p[3] << 24;
}

static inline int64_t wide(uint32_t x) { return (int32_t)x; }

#define EACH(code, result)                                                                                             \
    case code:                                                                                                         \
        for (int i = 0; i < LANES; i++)                                                                                \
            out[i] = (uint32_t)(result);                                                                               \
        break

VECTORISED void replay(const step *steps, size_t count, const uint8_t *tables, int traces, buffer *buffers,
                       const buffer *inputs, uint64_t (*sums)[2], uint64_t *strays, uint8_t (*weights)[LANES])
{
    for (const step *s = steps; s < steps + count; s++) {
        const uint32_t *restrict a = buffers[s->a], *restrict b = buffers[s->b], *restrict c = buffers[s->c];
        uint32_t *restrict out = buffers[s->target];
        const uint32_t literal = s->literal;

        switch ((enum operation)s->operation) {
            EACH(XOR, a[i] ^ b[i]);
            EACH(AND, a[i] & b[i]);
            EACH(OR, a[i] | b[i]);
            EACH(AND_NOT, a[i] & ~b[i]);
            EACH(OR_NOT, a[i] | ~b[i]);
            EACH(ADD, a[i] + b[i] + c[i]);
            EACH(SUBTRACT, a[i] - b[i]);
            EACH(CARRY, ((uint64_t)a[i] + b[i] + c[i]) >> 32);
            EACH(OVERFLOW, (~(a[i] ^ b[i]) & (a[i] ^ (a[i] + b[i] + c[i]))) >> 31);
            EACH(SHIFT_LEFT, b[i] < 32 ? a[i] << b[i] : 0);
            EACH(SHIFT_RIGHT, b[i] < 32 ? a[i] >> b[i] : 0);
            EACH(SHIFT_SIGNED, (int32_t)a[i] >> (b[i] < 32 ? b[i] : 31));
            EACH(ROTATE, a[i] >> (b[i] & 31) | a[i] << (-b[i] & 31));
            EACH(REVERSE_BYTES, __builtin_bswap32(a[i]));
            EACH(REVERSE_BITS, reverse_bits(a[i]));
            EACH(LEADING_ZEROS, a[i] ? __builtin_clz(a[i]) : 32);
            EACH(MULTIPLY, a[i] * b[i]);
            EACH(MULTIPLY_HIGH, (uint64_t)a[i] * b[i] >> 32);
            EACH(MULTIPLY_HIGH_SIGNED, wide(a[i]) * wide(b[i]) >> 32);
            EACH(DIVIDE, b[i] ? a[i] / b[i] : 0);
            EACH(DIVIDE_SIGNED, b[i] ? wide(a[i]) / wide(b[i]) : 0);
            EACH(BELOW, a[i] < b[i]);
            EACH(SELECT, a[i] ? b[i] : c[i]);
            EACH(CONSTANT, literal);
            EACH(INPUT, inputs[literal][i]);
            EACH(LOOKUP, a[i] <= literal ? little_endian(tables + a[i]) : 0);
        case GUARD: {
            uint32_t different = 0;
            for (int i = 0; i < traces; i++)
                different += a[i] != b[i];
            strays[literal] += different;
            break;
        }
        case WEIGH:
            weigh(a, b, traces, sums[literal]);
            for (int i = 0; weights && i < traces; i++)
                weights[literal][i] = (uint8_t)weight(a[i] ^ b[i]);
            break;
        }
    }
}
