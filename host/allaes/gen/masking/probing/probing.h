/* A set of probes of which no `order` together tell anything about the secrets. Python reads these declarations. */
#include <stdint.h>

enum { MASK_WORDS = 4, WORDS = 5, MAX_PRODUCTS = 12 };

/* A sum of variables. Bit 0 of word 0 is the constant term, the rest of that word are secrets, and the other words are
 * uniform independent masks. */
typedef struct {
    uint64_t word[WORDS];
} affine;

/* A bit, as a polynomial of degree two. */
typedef struct {
    affine linear;
    int products;
    affine factors[MAX_PRODUCTS][2];
    int identity; /* the number of a bit that is always 0, and whose addition may show this one in a better form; or -1
                   */
} bit;

typedef struct probes probes;

/* `bits` must outlive the set. Returns NULL if memory runs out. */
probes *probes_new(const bit *bits, int order, int capacity);
void probes_free(probes *set);

/* Adds the XOR of two bits and returns 1, unless that leaks with some of the others or the set is full. */
int probes_admit(probes *set, int first, int second);

/* Forgets all but the first `count`. */
void probes_keep(probes *set, int count);
