/* What Python calls and fills in. It reads these declarations. */
#include <stdint.h>

/* The five after COPY are gates that are only moved, never rewritten. */
enum op {
    XOR,
    AND,
    OR,
    BIC,
    NOT,
    COPY,
    WITH_CONSTANT,
    WITH_ROTATED_CONSTANT,
    WITH_SHIFT,
    SHIFT,
    REVERSE,
    LOAD,
    STORE,
    PARK,
    UNPARK,
    OP_COUNT
};
enum bank { REGISTER, PARKING, STACK, CALLER, BANK_COUNT }; /* CALLER: inputs and outputs in memory */

/* In the two-lane form, an op also tells how its second source is shifted by half a word. */
enum shift { UNSHIFTED = 0, ROR = 16, LSL = 32, LSR = 48 };

/* A slot is one value in one bank: value * BANK_COUNT + bank. */
typedef struct {
    uint16_t op, dest, a, b; /* slots; b equals a if there is one source */
} step;

typedef struct {
    step *steps;
    int count;
    int cost;   /* in the units of `price` */
    int excess; /* registers beyond those there are, summed over the steps */
} program;

typedef struct {
    int price[OP_COUNT];
    int pipelined;  /* saved by a load or store straight after a load */
    int copy_price; /* paid by a gate that cannot overwrite its first source */
    int clash_price;
    int m7_price, m33_price; /* of an issue slot that is left empty on that core */
    int two_address;
    int has_bic;
    int lanes; /* 2 lets rewrites shift; each half of a word of `tables` is then one lane */
    int registers, parking;
    int values;      /* rewrites number theirs from here */
    int table_words; /* 0 forbids rewrites */
    int window;      /* if not 0, most moves look at only so many steps; not with rewrites */
    int arrival_count, departure_count;
    const uint16_t *arrivals, *departures;
    const int32_t *overwrites; /* for each value: the input slot whose cell it is output to, or -1 */
    const uint64_t *tables;    /* truth tables with shuffled rows, so that word 0 is a fair sample */
    const uint8_t *clashes;    /* values x values, or NULL */
} problem;

typedef struct search search;

/* Returns NULL if memory runs out, or if the steps do not compute the outputs within the registers. */
search *search_new(const problem *p, const step *steps, int count, uint64_t seed);

/* A move that costs `temperature` more is taken half the time. Each excess register costs `penalty` at each step.
 * Both are in 256ths of the unit of price. Returns the excess that is left. */
int search_run(search *s, int64_t moves, int temperature, int penalty);

const program *search_best(const search *s);
void search_free(search *s);

/* The issue slots that those steps leave empty. `ready` has an entry for each slot, and 0 for one that is at hand. */
int lost_on_m7(const step *steps, int count, int *ready);
int lost_on_m33(const step *steps, int count);

/* One stay of a value in one register. Lives are in order of start; an input's is negative. */
typedef struct {
    int start, end, value;
    int place, wanted;     /* wanted is -1 unless this is an output */
    int first_peer, peers; /* the places of its bank */
    int a, b;              /* the lives that it may overwrite in a two-address opcode, or -1 if it needs none */
    int reads[2];          /* the lives that its step reads from registers, or -1 */
    int stores;
} life;

typedef struct {
    int count, two_address, narrow, values;
    life *lives;
    const uint8_t *low, *clashes;
} allocation;

/* Writes the best places found to `best`. */
void recolour(allocation *plan, int tries, int *best);
