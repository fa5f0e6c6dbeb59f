/* Replays a recorded data flow on many traces at once. Python reads these declarations. */
#include <stddef.h>
#include <stdint.h>

enum { LANES = 256 }; /* a core's registers then fit the host's first-level cache */

/* The operations of isa/operations.py, by name, then those that only a recording has. */
enum operation {
    XOR,
    AND,
    OR,
    AND_NOT,
    OR_NOT,
    ADD,
    SUBTRACT,
    CARRY,
    OVERFLOW,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    SHIFT_SIGNED,
    ROTATE,
    REVERSE_BYTES,
    REVERSE_BITS,
    LEADING_ZEROS,
    MULTIPLY,
    MULTIPLY_HIGH,
    MULTIPLY_HIGH_SIGNED,
    DIVIDE,
    DIVIDE_SIGNED,
    BELOW,
    SELECT,
    CONSTANT, /* the literal */
    INPUT,    /* the input that the literal numbers */
    LOOKUP,   /* the word at byte offset a of the tables, where a <= literal */
    GUARD,    /* counts the traces in which a != b */
    WEIGH,    /* sums the weight of a ^ b, and its square */
};

/* a, b and c name earlier steps as recorded, and buffers once allocated. */
typedef struct {
    uint32_t operation, literal, a, b, c, target;
} step;

typedef uint32_t buffer[LANES];

/* Drops the steps that no point or guard needs, and gives each word a buffer until its last use.
 * If `numbers` is given, it renumbers the sums; those that it makes negative are dropped, and so are the guards.
 * Returns the number of buffers, or 0 if memory runs out. */
size_t allocate(step *steps, size_t *count, const int32_t *numbers);

/* Runs one batch, of which the first `traces` count. `buffers` is aligned to 64 bytes. `weights`, unless null, gets
 * a row of LANES for each sum. */
void replay(const step *steps, size_t count, const uint8_t *tables, int traces, buffer *buffers, const buffer *inputs,
            uint64_t (*sums)[2], uint64_t *strays, uint8_t (*weights)[LANES]);
