/* Bits that may hold masks, or the operands of GHASH, which are treated alike.
 *
 * The masks of an AND's operands are written over a basis of the operands met so far, and multiplied out, with an atom
 * for each product of two factors. So the cross terms of a masked gate cancel, whatever the number of shares, and what
 * is left is the gate on the plain values. */
#include "sums.h"

#define PLAIN(bit) ((Form)(bit))
#define MASK(bit) ((Form)((bit) >> 32))
#define BIT(plain, mask) ((Bit)(mask) << 32 | (plain))

/* plain ^ mask is the XOR of `factors`, which is a sum whose atoms are places in the list of factors. */
typedef struct {
    Form plain, mask, factors;
} Relation;

static ARRAY(Bit) factors;
static ARRAY(Relation) relations;
static Map relations_by_pivot, relations_by_mask, plain_factors, product_groups, replacements;

static bool secrets_are_spread;
static unsigned lane;
static uint32_t next_place[32]; /* each lane fills groups of its own, so that its products pack densely */

void bits_new_basis(int spread_secrets)
{
    map_clear(&relations_by_pivot);
    map_clear(&relations_by_mask);
    secrets_are_spread = spread_secrets;
    memset(next_place, 0, sizeof next_place);
}

void bits_reset(void)
{
    sums_reset();
    boxes_reset();
    factors.count = relations.count = 0;
    APPEND(relations, (Relation){0}); /* so that 0 can mean none */
    bits_new_basis(false);
    map_clear(&plain_factors);
    map_clear(&product_groups);
    map_clear(&replacements);
    bridge_reset();
}

size_t bits_memory(void) { return chunks.count * sizeof(Chunk) + nodes.count * 3 * sizeof(Node); }

void bits_set_tag(uint32_t tag) { current_tag = tag; }

Bit bit_unknown(void) { return unknown_form(0); }

void bits_symbols(void *out, size_t count, int are_masks)
{
    for (uint32_t i = 0, group = 0; i < count; i++) {
        group = i % 32 ? group : new_group();
        groups.at[group].kind = DRAWN;
        ((Bit *)out)[i] = (Bit)sum_of_atoms(group, 1u << i % 32) << (are_masks ? 32 : 0);
    }
}

/* The same mask, without the atoms that have been replaced. */
static Form renamed(Form mask)
{
    static Chunks total;
    bool has_changed = false;
    for (size_t i = replacements.count ? NODE(mask).b : 0; i--;) {
        Chunk chunk = has_changed ? total.at[i] : CHUNKS(mask)[i];
        if (!(chunk.atoms &= groups.at[chunk.group].replaced))
            continue;
        if (!has_changed) {
            total.count = 0;
            accumulate(&total, mask);
        }
        accumulate(&total, map_get(&replacements, top_atom(chunk)));
        has_changed = true;
        i = total.count;
    }
    return has_changed ? sum_of(total.at, total.count) : mask;
}

static Form named(Form mask)
{
    Chunk drawn = {0};
    bool has_products = false;
    for (size_t i = 0; i < NODE(mask).b; i++) {
        has_products |= groups.at[CHUNKS(mask)[i].group].kind == PRODUCTS;
        drawn = groups.at[CHUNKS(mask)[i].group].kind == DRAWN ? CHUNKS(mask)[i] : drawn;
    }
    if (!has_products || !drawn.atoms)
        return mask;
    Form name = sum_of_atoms(new_group(), 1);
    groups.at[drawn.group].replaced |= 1u << top_atom(drawn) % 32;
    map_put(&replacements, top_atom(drawn), sum_xor(mask, name)); /* which is zero */
    return name;
}

static Form new_factor(Bit value)
{
    if (next_place[lane] % 32 == 0) {
        RESERVE(factors, 32);
        next_place[lane] = factors.count;
        factors.count += 32;
    }
    uint32_t place = next_place[lane]++;
    factors.at[place] = value;
    return sum_of_atoms(place / 32, 1u << place % 32);
}

static Form plain_factor(Form plain)
{
    if (plain && !map_get(&plain_factors, plain))
        map_put(&plain_factors, plain, new_factor(plain));
    return map_get(&plain_factors, plain);
}

/* A relation with the mask of `bit`. */
static Relation relation_for(Bit bit)
{
    uint64_t basis = secrets_are_spread ? (uint64_t)lane << 56 : 0;
    uint32_t known = map_get(&relations_by_mask, basis | MASK(bit));
    if (known || !MASK(bit))
        return relations.at[known];
    static Chunks rest, used;
    Form plain = 0;
    rest.count = used.count = 0;
    accumulate(&rest, MASK(bit));
    for (uint32_t row; rest.count && (row = map_get(&relations_by_pivot, basis | top_atom(rest.at[rest.count - 1])));) {
        accumulate(&rest, relations.at[row].mask);
        accumulate(&used, relations.at[row].factors);
        plain = sum_xor(plain, relations.at[row].plain);
    }
    Relation found = {plain, MASK(bit), sum_of(used.at, used.count)};
    if (rest.count) {
        Form spread = secrets_are_spread ? form_as_short_sum(PLAIN(bit)) : 0;
        spread = is_box_input(spread) ? 0 : spread;
        Form factor = new_factor(BIT(spread, MASK(bit)));
        Relation row = {sum_xor(plain, spread), sum_of(rest.at, rest.count), sum_xor(found.factors, factor)};
        map_put(&relations_by_pivot, basis | top_atom(rest.at[rest.count - 1]), APPEND(relations, row));
        found = (Relation){spread, MASK(bit), factor};
    }
    map_put(&relations_by_mask, basis | MASK(bit), APPEND(relations, found));
    return found;
}

/* Lists the products of each factor in `a` with the earlier factors in `b`. */
static void list_products(Chunks *list, Form a, Form b)
{
    for (size_t i = 0; i < NODE(a).b; i++)
        for (uint32_t left = CHUNKS(a)[i].atoms; left; left &= left - 1) {
            uint64_t factor = 32 * CHUNKS(a)[i].group + __builtin_ctz(left);
            for (size_t j = 0; j < NODE(b).b && CHUNKS(b)[j].group <= factor / 32; j++) {
                Chunk others = CHUNKS(b)[j];
                uint64_t key = factor << 32 | others.group;
                if (!map_get(&product_groups, key)) {
                    map_put(&product_groups, key, new_group());
                    groups.at[groups.count - 1].kind = PRODUCTS;
                }
                uint32_t earlier = others.group < factor / 32 ? ~0u : (1u << factor % 32) - 1;
                APPEND(*list, (Chunk){map_get(&product_groups, key), others.atoms & earlier});
            }
        }
}

static int by_group(const void *a, const void *b)
{
    uint32_t first = ((const Chunk *)a)->group, second = ((const Chunk *)b)->group;
    return (first > second) - (first < second);
}

static Bit multiply_out(Form a, Form b)
{
    static Chunks list;
    if (!a || !b)
        return 0;
    list.count = 0;
    list_products(&list, a, b);
    list_products(&list, b, a);
    qsort(list.at, list.count, sizeof(Chunk), by_group);
    for (size_t i = 1; i < list.count; i++)
        if (list.at[i].group == list.at[i - 1].group) {
            list.at[i].atoms ^= list.at[i - 1].atoms;
            list.at[i - 1].atoms = 0;
        }
    Bit product = BIT(0, sum_of(list.at, list.count));
    for (size_t i = 0; i < NODE(a).b; i++) /* a factor times itself is itself */
        for (uint32_t left = CHUNKS(a)[i].atoms; left; left &= left - 1) {
            uint32_t factor = 32 * CHUNKS(a)[i].group + __builtin_ctz(left);
            if (sum_has(b, factor))
                product = bit_xor(product, factors.at[factor]);
        }
    return product;
}

Bit bit_xor(Bit a, Bit b) { return BIT(form_xor(PLAIN(a), PLAIN(b)), renamed(sum_xor(MASK(a), MASK(b)))); }

Bit bit_and(Bit a, Bit b)
{
    if (a < 2 || b < 2)
        return a == 1 ? b : b == 1 ? a : 0;
    if ((a ^ b) < 2)
        return a == b ? a : 0;
    if (!MASK(a) && !MASK(b))
        return form_and(PLAIN(a), PLAIN(b));
    a = BIT(PLAIN(a), renamed(MASK(a)));
    b = BIT(PLAIN(b), renamed(MASK(b)));
    Relation x = relation_for(a), y = relation_for(b); /* a = x.factors ^ u, and b = y.factors ^ v */
    Form u = form_xor(PLAIN(a), x.plain), v = form_xor(PLAIN(b), y.plain);
    Bit product = multiply_out(x.factors, sum_xor(y.factors, plain_factor(v & ~1u)));
    product = bit_xor(product, multiply_out(y.factors, plain_factor(u & ~1u)));
    product = bit_xor(product, v & 1 ? BIT(x.plain, x.mask) : 0);
    product = bit_xor(product, u & 1 ? BIT(y.plain, y.mask) : 0);
    return bit_xor(product, form_and(u, v));
}

static Bit bit_at(const void *bits, size_t i)
{
    Bit bit;
    memcpy(&bit, (const char *)bits + i * sizeof bit, sizeof bit);
    return bit;
}

void bits_xor(void *out, const void *a, const void *b, size_t count)
{
    for (size_t i = 0; i < count; i++)
        ((Bit *)out)[i] = bit_xor(bit_at(a, i), bit_at(b, i));
}

void bits_name_masks(void *out, const void *bits, size_t count)
{
    for (size_t i = 0; i < count; i++)
        ((Bit *)out)[i] = BIT(PLAIN(bit_at(bits, i)), named(renamed(MASK(bit_at(bits, i)))));
}

void bits_and(void *out, const void *a, const void *b, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        lane = count == 32 ? i : 0;
        ((Bit *)out)[i] = bit_and(bit_at(a, i), bit_at(b, i));
    }
    lane = 0;
}

int bits_equal(const void *a, const void *b, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        Bit x = bit_at(a, i), y = bit_at(b, i);
        if (renamed(sum_xor(MASK(x), MASK(y))) || form_as_sum(PLAIN(x)) != form_as_sum(PLAIN(y)))
            return false;
    }
    return true;
}

uint32_t bits_blame(const void *bits, size_t count)
{
    uint32_t first = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t culprit = culprit_of(form_as_sum(PLAIN(bit_at(bits, i))));
        if (culprit && (!first || culprit < first))
            first = culprit;
    }
    return first ? groups.at[first].tag : 0;
}
