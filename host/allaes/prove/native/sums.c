/* XORs of atoms. Each is stored once, so equal sums are equal numbers. */
#include "sums.h"

Nodes nodes;
Groups groups;
Chunks chunks;
uint32_t current_tag;
static Map sums_by_hash;

static struct MapEntry *map_find(const Map *map, uint64_t key)
{
    size_t at = mix(key) & (map->size - 1);
    while (map->entries[at].value && map->entries[at].key != key)
        at = (at + 1) & (map->size - 1);
    return &map->entries[at];
}

uint32_t map_get(const Map *map, uint64_t key) { return map->size ? map_find(map, key)->value : 0; }

void map_put(Map *map, uint64_t key, uint32_t value)
{
    if (2 * map->count >= map->size) {
        Map old = *map;
        map->size = old.size ? 4 * old.size : 1024;
        if (!(map->entries = calloc(map->size, sizeof *map->entries)))
            abort();
        for (size_t i = 0; i < old.size; i++)
            if (old.entries[i].value)
                *map_find(map, old.entries[i].key) = old.entries[i];
        free(old.entries);
    }
    *map_find(map, key) = (struct MapEntry){key, value};
    map->count++;
}

void map_clear(Map *map)
{
    free(map->entries);
    *map = (Map){0};
}

void sums_reset(void)
{
    nodes.count = groups.count = chunks.count = 0;
    map_clear(&sums_by_hash);
    APPEND(nodes, (Node){.kind = SUM});
    new_group(); /* so that 0 can mean none */
}

uint32_t new_group(void) { return APPEND(groups, (Group){.tag = current_tag}); }

/* The sum of the `count` chunks that lie just past the stored ones. */
static Form intern(size_t count, uint64_t hash)
{
    if (!count)
        return 0;
    uint64_t key = hash;
    for (Form old; (old = map_get(&sums_by_hash, key)); key++)
        if (NODE(old).b == count && !memcmp(CHUNKS(old), chunks.at + chunks.count, count * sizeof(Chunk)))
            return old;
    Form sum = 2 * APPEND(nodes, (Node){.kind = SUM, .a = chunks.count, .b = count, .hash = hash});
    chunks.count += count;
    map_put(&sums_by_hash, key, sum);
    return sum;
}

/* `list` must not lie among the stored chunks, which may move. */
Form sum_of(const Chunk *list, size_t count)
{
    uint64_t hash = 0;
    size_t kept = 0;
    RESERVE(chunks, count);
    for (size_t i = 0; i < count; i++) {
        if (list[i].atoms)
            chunks.at[chunks.count + kept++] = list[i];
        for (uint32_t left = list[i].atoms; left; left &= left - 1)
            hash ^= mix(32 * (uint64_t)list[i].group + __builtin_ctz(left));
    }
    return intern(kept, hash);
}

Form sum_of_atoms(uint32_t group, uint32_t atoms) { return sum_of(&(Chunk){group, atoms}, 1); }

static size_t merge(Chunk *out, const Chunk *a, size_t a_count, const Chunk *b, size_t b_count)
{
    size_t count = 0, i = 0, j = 0;
    while (i < a_count && j < b_count) {
        bool from_a = a[i].group <= b[j].group, from_b = b[j].group <= a[i].group;
        out[count] = (Chunk){from_a ? a[i].group : b[j].group, (from_a ? a[i].atoms : 0) ^ (from_b ? b[j].atoms : 0)};
        count += out[count].atoms != 0;
        i += from_a;
        j += from_b;
    }
    while (i < a_count)
        out[count++] = a[i++];
    while (j < b_count)
        out[count++] = b[j++];
    return count;
}

Form sum_xor(Form a, Form b)
{
    if (a < 2 || b < 2 || (a ^ b) < 2)
        return a ^ b;
    RESERVE(chunks, NODE(a).b + NODE(b).b);
    size_t count = merge(chunks.at + chunks.count, CHUNKS(a), NODE(a).b, CHUNKS(b), NODE(b).b);
    return intern(count, NODE(a).hash ^ NODE(b).hash) | ((a ^ b) & 1);
}

/* total ^= sum, storing nothing. */
void accumulate(Chunks *total, Form sum)
{
    static Chunks spare;
    spare.count = 0;
    RESERVE(spare, total->count + NODE(sum).b);
    spare.count = merge(spare.at, total->at, total->count, CHUNKS(sum), NODE(sum).b);
    Chunks old = *total;
    *total = spare;
    spare = old;
}

bool sum_has(Form sum, uint64_t atom)
{
    const Chunk *list = CHUNKS(sum);
    for (size_t i = NODE(sum).b; i-- && list[i].group >= atom / 32;)
        if (list[i].group == atom / 32)
            return list[i].atoms >> atom % 32 & 1;
    return false;
}

uint32_t culprit_of(Form sum)
{
    uint32_t first = 0;
    for (size_t i = 0; NODE(sum).kind == SUM && i < NODE(sum).b; i++) {
        uint32_t culprit = groups.at[CHUNKS(sum)[i].group].culprit;
        if (culprit && (!first || culprit < first))
            first = culprit;
    }
    return first;
}

Form unknown_form(uint32_t culprit)
{
    uint32_t group = new_group();
    groups.at[group].culprit = culprit ? culprit : group;
    return sum_of_atoms(group, 1);
}
