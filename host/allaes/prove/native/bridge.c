/* Names diagrams by sums of atoms, so that diagrams whose XOR is constant on the domain get sums whose XOR is that
 * constant. A new atom is always a true name, and any other is checked on the diagrams.
 *
 * It is Gaussian elimination in two steps. Values at sample points settle nearly every diagram, without the large XORs
 * that exact elimination would build. What is zero at all of those, such as a long carry, is then eliminated exactly.
 */
#include "sums.h"

enum { ATOMS = 1024, SAMPLES = 8 * sizeof(Truth) };

/* An XOR of `originals`, which is true at the sample `pivot`, and false at the pivots of the rows before it. */
typedef struct {
    Truth values, members;
    unsigned pivot;
} SampledRow;

/* True at its own point of the domain, and false at those of the rows before it. */
typedef struct {
    Bdd function;
    Form form;
    uint8_t point[BDD_LEVELS];
} ExactRow;

static struct {
    Bdd function;
    Form form;
} originals[SAMPLES];
static SampledRow sampled_rows[SAMPLES];
static ExactRow exact_rows[ATOMS];
static unsigned sampled_count, exact_count;

static Bdd domain;
static Truth variables[BDD_LEVELS];
static ARRAY(Truth) node_values;
static Map values_by_node, bridged;
static uint32_t first_group;

void bridge_reset(void)
{
    first_group = groups.count;
    for (unsigned i = 0; i < ATOMS / 32; i++)
        new_group();
}

static void take_samples(void)
{
    memset(variables, 0, sizeof variables);
    for (unsigned sample = 0; sample < SAMPLES; sample++) {
        uint8_t point[BDD_LEVELS];
        for (unsigned word = 0; word < BDD_LEVELS / 64; word++) {
            uint64_t random = mix(BDD_LEVELS * sample + word);
            for (unsigned bit = 0; bit < 64; bit++)
                point[64 * word + bit] = random >> bit & 1;
        }
        bdd_satisfy(domain, point);
        for (unsigned level = 0; level < BDD_LEVELS; level++)
            truth_set(&variables[level], sample, point[level]);
    }
}

static Truth sampled(Bdd f)
{
    Truth values = {0};
    uint32_t known = f < 2 ? 0 : map_get(&values_by_node, f / 2);
    if (known) {
        values = node_values.at[known - 1];
    } else if (f > 1) {
        uint32_t level = bdd_level(f);
        Truth low = sampled(bdd_branch(f & ~1u, level, 0)), high = sampled(bdd_branch(f & ~1u, level, 1));
        for (int i = 0; i < 4; i++)
            values.words[i] = low.words[i] ^ (variables[level].words[i] & (low.words[i] ^ high.words[i]));
        map_put(&values_by_node, f / 2, APPEND(node_values, values) + 1);
    }
    truth_negate_if(&values, f & 1);
    return values;
}

static Form add_original(Bdd f, Form form, SampledRow row)
{
    for (row.pivot = 0; !truth_at(&row.values, row.pivot);)
        row.pivot++;
    truth_set(&row.members, sampled_count, true);
    originals[sampled_count].function = f;
    originals[sampled_count].form = form;
    sampled_rows[sampled_count++] = row;
    return form;
}

void bridge_start(Bdd new_domain)
{
    domain = new_domain;
    map_clear(&bridged);
    map_clear(&values_by_node);
    node_values.count = sampled_count = exact_count = 0;
}

static Form name(Bdd f)
{
    if (!sampled_count) {
        take_samples();
        add_original(1, 1, (SampledRow){.values = sampled(1)});
    }
    unsigned used = sampled_count + exact_count;
    if (used == ATOMS)
        return unknown_form(0);
    Form atom = sum_of_atoms(first_group + used / 32, 1u << used % 32), form = 0;
    SampledRow row = {.values = sampled(f)};
    for (unsigned i = 0; i < sampled_count; i++)
        if (truth_at(&row.values, sampled_rows[i].pivot)) {
            truth_xor(&row.values, &sampled_rows[i].values);
            truth_xor(&row.members, &sampled_rows[i].members);
        }
    if (!truth_is_zero(&row.values))
        return add_original(f, atom, row);
    Bdd rest = f;
    for (unsigned i = 0; i < sampled_count; i++)
        if (truth_at(&row.members, i)) {
            rest = bdd_xor(rest, originals[i].function);
            form = sum_xor(form, originals[i].form);
        }
    for (unsigned i = 0; i < exact_count && rest; i++)
        if (bdd_evaluate(rest, exact_rows[i].point)) {
            rest = bdd_xor(rest, exact_rows[i].function);
            form = sum_xor(form, exact_rows[i].form);
        }
    if (bdd_implies(domain, rest ^ 1))
        return form;
    exact_rows[exact_count] = (ExactRow){.function = rest, .form = sum_xor(form, atom)};
    bdd_separate(domain, rest ^ 1, exact_rows[exact_count++].point);
    return atom;
}

Bit bridge(Bdd f)
{
    if (f > 1 && !map_get(&bridged, f))
        map_put(&bridged, f, name(f) + 1);
    return f < 2 ? f : map_get(&bridged, f) - 1;
}
