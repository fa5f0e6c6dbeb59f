#include "products.h"

#if defined(__x86_64__) && defined(__gnu_linux__)
#include <immintrin.h>
#define MAY_HAVE_VECTORS
#endif

enum { BAND = 32 * BLOCK }; /* rows that stay in the second-level cache */

typedef const uint8_t *rows[BLOCK];
typedef void multiplier(int32_t sums[BLOCK][BLOCK], rows x, rows y, int traces);

#define EACH_PAIR                                                                                                      \
    for (int a = 0; a < BLOCK; a++)                                                                                    \
        for (int b = 0; b < BLOCK; b++)

static void multiply(int32_t sums[BLOCK][BLOCK], rows x, rows y, int traces)
{
    EACH_PAIR
    {
        int32_t sum = 0;
        for (int trace = 0; trace < traces; trace++)
            sum += (int16_t)x[a][trace] * (int16_t)y[b][trace];
        sums[a][b] = sum;
    }
}

#ifdef MAY_HAVE_VECTORS
/* Nearly all the time goes here. These instructions take one factor as signed, and a weight is at most 32. */
__attribute__((target("avx512f,avx512vnni"))) static void multiply_with_vnni(int32_t sums[BLOCK][BLOCK], rows x, rows y,
                                                                             int traces)
{
    __m512i totals[BLOCK][BLOCK] = {{{0}}};
    for (int trace = 0; trace < traces; trace += 64)
        EACH_PAIR totals[a][b] =
            _mm512_dpbusd_epi32(totals[a][b], _mm512_load_si512(x[a] + trace), _mm512_load_si512(y[b] + trace));
    EACH_PAIR sums[a][b] = _mm512_reduce_add_epi32(totals[a][b]);
}

__attribute__((target("avx2"))) static void multiply_with_avx2(int32_t sums[BLOCK][BLOCK], rows x, rows y, int traces)
{
    enum { PART = 15 * 32 }; /* traces whose sums fit 16 bits */
    __v8si totals[BLOCK][BLOCK] = {{{0}}};
    for (int first = 0; first < traces; first += PART) {
        __v16hi parts[BLOCK][BLOCK] = {{{0}}};
        for (int trace = first; trace < traces && trace < first + PART; trace += 32)
            EACH_PAIR parts[a][b] +=
                (__v16hi)_mm256_maddubs_epi16(*(const __m256i *)(x[a] + trace), *(const __m256i *)(y[b] + trace));
        EACH_PAIR totals[a][b] += (__v8si)_mm256_madd_epi16((__m256i)parts[a][b], _mm256_set1_epi16(1));
    }
    EACH_PAIR
    {
        sums[a][b] = 0;
        for (int n = 0; n < 8; n++)
            sums[a][b] += totals[a][b][n];
    }
}
#endif

static multiplier *best_multiplier(enum vectors widest)
{
#ifdef MAY_HAVE_VECTORS
    if (widest >= AVX512 && __builtin_cpu_supports("avx512vnni"))
        return multiply_with_vnni;
    if (widest >= AVX2 && __builtin_cpu_supports("avx2"))
        return multiply_with_avx2;
#endif
    (void)widest;
    return multiply;
}

void add_products(uint32_t *matrix, const uint8_t *chunk, int traces, side left, side right, int sign,
                  enum vectors widest)
{
    multiplier *const multiply_block = best_multiplier(widest);
    for (size_t band = 0; band < left.count; band += BAND)
        for (size_t j = 0; j < right.count; j += BLOCK)
            for (size_t i = band; i < left.count && i < band + BAND; i += BLOCK) {
                rows x, y;
                int32_t sums[BLOCK][BLOCK];
                for (int n = 0; n < BLOCK; n++) {
                    x[n] = chunk + (size_t)left.rows[i + n] * STRIDE;
                    y[n] = chunk + (size_t)right.rows[j + n] * STRIDE;
                }
                multiply_block(sums, x, y, traces);
                EACH_PAIR matrix[(j + b) * left.count + i + a] += (uint32_t)(sign * sums[a][b]);
            }
}

void estimate_squared_t(float *restrict t, const uint32_t *restrict matrix, double traces, side left, side right,
                        const moments *of_row)
{
    for (size_t first = 0; first < left.count; first += BAND) {
        const size_t count = left.count - first < BAND ? left.count - first : BAND;
        double means[2][BAND], variances[2][BAND];
        for (size_t i = 0; i < 2 * count; i++) {
            means[i % 2][i / 2] = traces * of_row[left.rows[first + i / 2]].mean[i % 2];
            variances[i % 2][i / 2] = traces * of_row[left.rows[first + i / 2]].variance[i % 2];
        }
        for (size_t j = 0; j < right.count; j++) {
            const moments y = of_row[right.rows[j]];
            for (size_t i = 0, at = j * left.count + first; i < count; i++, at++) {
                const float difference =
                    (float)((int32_t)matrix[at] - means[0][i] * y.mean[0] + means[1][i] * y.mean[1]);
                const float variance = (float)(variances[0][i] * y.variance[0] + variances[1][i] * y.variance[1]);
                t[at] = difference * difference / (variance + 1e-3f); /* constants have none, and no difference */
            }
        }
    }
}

void add_moments(uint64_t (*sums)[4], const uint8_t *chunk, int traces, const int32_t (*pairs)[2], size_t count)
{
    enum { PART = 2048 }; /* traces whose sums fit 32 bits */
    for (size_t pair = 0; pair < count; pair++)
        for (int first = 0; first < traces; first += PART) {
            const uint8_t *x = chunk + (size_t)pairs[pair][0] * STRIDE, *y = chunk + (size_t)pairs[pair][1] * STRIDE;
            const int end = first + PART < traces ? first + PART : traces;
            uint32_t part[4] = {0};
            for (int trace = first; trace < end; trace++) {
                const int16_t a = x[trace], b = y[trace], product = (int16_t)(a * b);
                part[0] += (uint32_t)(a * b);
                part[1] += (uint32_t)(product * a);
                part[2] += (uint32_t)(product * b);
                part[3] += (uint32_t)(product * product);
            }
            for (int n = 0; n < 4; n++)
                sums[pair][n] += part[n];
        }
}
