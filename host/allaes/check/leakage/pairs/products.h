/* Sums over pairs of points. Python reads these declarations. */
#include <stddef.h>
#include <stdint.h>

/* Weights come in chunks, aligned to 64 bytes, with a row of STRIDE bytes for each point.
 * Traces beyond the last are zeros. */
enum { CHUNK = 4096, STRIDE = 4160 /* not a power of two, so that rows do not compete for a cache set */, BLOCK = 4 };

/* The rows of one side of a matrix of pairs. `count` is a multiple of BLOCK. */
typedef struct {
    const int32_t *rows;
    size_t count;
} side;

typedef struct {
    double mean[2], variance[2]; /* in the fixed class and the random one */
} moments;

enum vectors { PLAIN, AVX2, AVX512 }; /* the widest that may be used, if the host has them */

/* Adds `sign` times the sum of x y to each entry, modulo 2^32. `traces` is a multiple of 64. */
void add_products(uint32_t *matrix, const uint8_t *chunk, int traces, side left, side right, int sign,
                  enum vectors widest);

/* From the fixed class's sums less the random class's, of `traces` each, gives t squared as it is if the two points are
 * independent. */
void estimate_squared_t(float *t, const uint32_t *matrix, double traces, side left, side right, const moments *of_row);

/* For each pair of rows, adds the sums of x y, x x y, x y y and x x y y. */
void add_moments(uint64_t (*sums)[4], const uint8_t *chunk, int traces, const int32_t (*pairs)[2], size_t count);
