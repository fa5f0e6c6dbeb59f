/* A box is one use of an S-box: eight sums go in, and eight new atoms come out.
 *
 * A gate whose operands are functions of one box's inputs is worked out on truth tables, and becomes a sum again when
 * it is an XOR of that box's inputs and outputs. Any other AND becomes an unknown atom, which can only lose a proof. */
#include "sums.h"

enum { SIDE = 8, GENERATORS = 2 * SIDE + 1, GROUPS_OF_A_BOX = 9 };

/* An S-box. Its generators are the inputs, the outputs and the constant 1, and its rows a basis of their XORs. */
typedef struct {
    uint8_t table[256];
    Truth generators[GENERATORS], rows[GENERATORS];
    uint32_t recipes[GENERATORS], pivots[GENERATORS], row_count;
} Shape;

/* The outputs are the atoms of `group`. The next eight groups hold an atom for each value of the input, true for that
 * value alone, so that any function of the input is a sum. The rows are the inputs in reduced echelon form. */
typedef struct {
    uint32_t shape, group, row_count;
    Form inputs[SIDE], rows[SIDE];
    uint64_t pivots[SIDE];
    Truth truths[SIDE];
} Box;

typedef struct {
    uint32_t box, next;
} User;

static ARRAY(Shape) shapes;
static ARRAY(Box) boxes;
static ARRAY(User) users;
static ARRAY(Truth) truths;
static Map boxes_by_input, gates_by_truth;

void boxes_reset(void)
{
    boxes.count = users.count = truths.count = 0;
    map_clear(&boxes_by_input);
    map_clear(&gates_by_truth);
    APPEND(boxes, (Box){0}); /* so that 0 can mean none */
    APPEND(users, (User){0});
}

uint32_t bits_boxes(void) { return boxes.count; }

/* Takes an XOR of generators out of `f`, and says which. What is left is zero if `f` was such an XOR. */
static uint32_t take_generators(const Shape *shape, Truth *f)
{
    uint32_t recipe = 0;
    for (unsigned i = 0; i < shape->row_count; i++)
        if (truth_at(f, shape->pivots[i])) {
            truth_xor(f, &shape->rows[i]);
            recipe ^= shape->recipes[i];
        }
    return recipe;
}

static uint32_t shape_of(const uint8_t *table)
{
    for (size_t i = 0; i < shapes.count; i++)
        if (!memcmp(shapes.at[i].table, table, 256))
            return i;
    Shape shape = {0};
    memcpy(shape.table, table, 256);
    for (unsigned i = 0; i < GENERATORS; i++) {
        for (unsigned x = 0; x < 256; x++)
            truth_set(&shape.generators[i], x, (x | table[x] << SIDE | 1 << 2 * SIDE) >> i & 1);
        Truth row = shape.generators[i];
        uint32_t recipe = take_generators(&shape, &row) ^ 1u << i, pivot = 0;
        if (truth_is_zero(&row))
            continue;
        while (!truth_at(&row, pivot))
            pivot++;
        shape.rows[shape.row_count] = row;
        shape.recipes[shape.row_count] = recipe;
        shape.pivots[shape.row_count++] = pivot;
    }
    return APPEND(shapes, shape);
}

static void add_user(uint32_t group, uint32_t box)
{
    if (users.at[groups.at[group].first_user].box != box)
        groups.at[group].first_user = APPEND(users, (User){box, groups.at[group].first_user});
}

static void add_row(Box *box, Form row, Truth truth)
{
    truth_negate_if(&truth, row & 1);
    row &= ~1u;
    for (unsigned i = 0; i < box->row_count; i++)
        if (sum_has(row, box->pivots[i])) {
            row = sum_xor(row, box->rows[i]);
            truth_xor(&truth, &box->truths[i]);
        }
    if (!row)
        return;
    uint64_t pivot = top_atom(CHUNKS(row)[NODE(row).b - 1]);
    for (unsigned i = 0; i < box->row_count; i++)
        if (sum_has(box->rows[i], pivot)) {
            box->rows[i] = sum_xor(box->rows[i], row);
            truth_xor(&box->truths[i], &truth);
        }
    box->rows[box->row_count] = row;
    box->pivots[box->row_count] = pivot;
    box->truths[box->row_count++] = truth;
}

static uint32_t box_of(const Form *inputs, const uint8_t *table)
{
    Box box = {.shape = shape_of(table)};
    uint64_t key = box.shape;
    for (unsigned i = 0; i < SIDE; i++)
        key = mix(key) ^ (box.inputs[i] = form_as_sum(inputs[i]));
    for (uint32_t old; (old = map_get(&boxes_by_input, key)); key++)
        if (boxes.at[old].shape == box.shape && !memcmp(boxes.at[old].inputs, box.inputs, sizeof box.inputs))
            return old;
    uint32_t index = boxes.count;
    box.group = groups.count;
    for (unsigned i = 0; i < GROUPS_OF_A_BOX; i++)
        add_user(new_group(), index);
    for (unsigned i = 0; i < SIDE; i++)
        add_row(&box, box.inputs[i], shapes.at[box.shape].generators[i]);
    for (unsigned i = 0; i < box.row_count; i++)
        add_user(box.pivots[i] / 32, index);
    map_put(&boxes_by_input, key, index);
    return APPEND(boxes, box);
}

static void remember(Form form, uint32_t box, Truth truth)
{
    truth_negate_if(&truth, form & 1);
    if (!NODE(form).box)
        NODE(form).truth = APPEND(truths, truth);
    NODE(form).box = box;
    truths.at[NODE(form).truth] = truth;
}

static bool view_sum(Form sum, const Box *box, Truth *f)
{
    Chunk own[GROUPS_OF_A_BOX];
    unsigned own_count = 0, rows = 0;
    *f = (Truth){0};
    for (size_t i = NODE(sum).b; i-- && CHUNKS(sum)[i].group >= box->group;) {
        Chunk chunk = CHUNKS(sum)[i];
        uint32_t place = chunk.group - box->group;
        if (place >= GROUPS_OF_A_BOX)
            return false;
        own[GROUPS_OF_A_BOX - ++own_count] = chunk;
        if (place)
            f->words[(place - 1) / 2] ^= (uint64_t)chunk.atoms << (place - 1) % 2 * 32;
        for (unsigned bit = 0; !place && bit < SIDE; bit++)
            if (chunk.atoms >> bit & 1)
                truth_xor(f, &shapes.at[box->shape].generators[SIDE + bit]);
    }
    Form found = sum_of(own + GROUPS_OF_A_BOX - own_count, own_count);
    uint64_t hash = NODE(found).hash;
    for (unsigned i = 0; i < box->row_count; i++)
        if (sum_has(sum, box->pivots[i])) {
            rows |= 1u << i;
            hash ^= NODE(box->rows[i]).hash;
        }
    if (hash != NODE(sum).hash)
        return false;
    static Chunks rest;
    rest.count = 0;
    accumulate(&rest, sum);
    accumulate(&rest, found);
    for (unsigned i = 0; i < box->row_count; i++)
        if (rows >> i & 1) {
            accumulate(&rest, box->rows[i]);
            truth_xor(f, &box->truths[i]);
        }
    return !rest.count;
}

/* Finds `form` as a function of the box's inputs. Boxes can share inputs, so a gate may belong to several. */
static bool view(Form form, uint32_t box, Truth *f)
{
    Node node = NODE(form);
    if (form < 2) {
        *f = (Truth){0};
    } else if (node.box == box) {
        *f = truths.at[node.truth];
    } else {
        Truth other;
        if (node.kind == SUM) {
            if (!view_sum(form, &boxes.at[box], f))
                return false;
        } else if (node.kind == ENTRY || !view(node.a, box, f) || !view(node.b, box, &other)) {
            return false;
        } else {
            for (int i = 0; i < 4; i++)
                f->words[i] = node.kind == AND_GATE ? f->words[i] & other.words[i] : f->words[i] ^ other.words[i];
        }
        remember(form & ~1u, box, *f);
    }
    truth_negate_if(f, form & 1);
    return true;
}

/* The list of the boxes that may hold `form`, which is not a constant. */
static uint32_t candidates(Form form)
{
    while (NODE(form).kind == XOR_GATE || NODE(form).kind == AND_GATE)
        form = NODE(form).a;
    uint32_t group = NODE(form).kind == SUM ? CHUNKS(form)[NODE(form).b - 1].group : boxes.at[NODE(form).box].group;
    return groups.at[group].first_user;
}

static bool view_all(const Form *forms, unsigned count, uint32_t box, Truth *fs)
{
    for (unsigned i = 0; i < count; i++)
        if (!box || !view(forms[i], box, &fs[i]))
            return false;
    return true;
}

/* A box that holds all of `forms`, or 0. */
static uint32_t common_box(const Form *forms, unsigned count, Truth *fs)
{
    Form any = 0;
    for (unsigned i = 0; i < count; i++) {
        uint32_t box = NODE(forms[i]).box;
        if (view_all(forms, count, box, fs))
            return box;
        any = forms[i] < 2 ? any : forms[i];
    }
    for (uint32_t user = any ? candidates(any) : 0; user; user = users.at[user].next)
        if (view_all(forms, count, users.at[user].box, fs))
            return users.at[user].box;
    return 0;
}

bool is_box_input(Form sum)
{
    uint32_t box = sum < 2 ? 0 : common_box(&sum, 1, &(Truth){0});
    return box && CHUNKS(sum)[NODE(sum).b - 1].group < boxes.at[box].group;
}

/* Sets `sum` to `f`. Unless `at_any_length`, fails where that takes more than the box's inputs and outputs. */
static bool write_as_sum(uint32_t index, Truth f, bool at_any_length, Form *sum)
{
    const Box *box = &boxes.at[index];
    Truth rest = f;
    uint32_t recipe = take_generators(&shapes.at[box->shape], &rest);
    if (!at_any_length && !truth_is_zero(&rest))
        return false;
    Chunk own[GROUPS_OF_A_BOX] = {{box->group, recipe >> SIDE & 0xff}};
    for (unsigned i = 0; i + 1 < GROUPS_OF_A_BOX; i++) {
        own[i + 1] = (Chunk){box->group + i + 1, (uint32_t)(rest.words[i / 2] >> i % 2 * 32)};
        Group *group = &groups.at[box->group + i + 1];
        if (own[i + 1].atoms && !group->culprit) {
            group->culprit = box->group + i + 1;
            group->tag = current_tag;
        }
    }
    *sum = sum_of(own, GROUPS_OF_A_BOX) | recipe >> 2 * SIDE;
    for (unsigned i = 0; i < SIDE; i++)
        if (recipe >> i & 1)
            *sum = sum_xor(*sum, box->inputs[i]);
    if (*sum > 1)
        remember(*sum, index, f);
    return true;
}

Form form_as_short_sum(Form form)
{
    Form gate = form & ~1u, sum;
    Truth f;
    for (uint32_t user = NODE(gate).kind == SUM || NODE(gate).sum ? 0 : candidates(gate); user;
         user = users.at[user].next)
        if (view(gate, users.at[user].box, &f) && write_as_sum(users.at[user].box, f, false, &sum)) {
            NODE(gate).sum = sum;
            break;
        }
    return NODE(form).kind == SUM ? form : NODE(form).sum ? NODE(form).sum ^ (form & 1) : 0;
}

Form form_as_sum(Form form)
{
    uint32_t home = NODE(form).box;
    Truth at_home = home ? truths.at[NODE(form).truth] : (Truth){0};
    Form sum = form_as_short_sum(form);
    if (sum || NODE(form).kind == SUM)
        return sum;
    uint32_t tag = current_tag;
    current_tag = (uint32_t)NODE(form).hash; /* the gate is to blame, and not whatever needs its sum */
    write_as_sum(home, at_home, true, &sum);
    current_tag = tag;
    return sum ^ (form & 1);
}

static Form gate(Node node, uint32_t box, Truth f)
{
    Form form;
    if (write_as_sum(box, f, false, &form))
        return form;
    uint64_t key = box;
    for (int i = 0; i < 4; i++)
        key = mix(key) ^ f.words[i] ^ -(f.words[0] & 1);
    for (Truth old; (form = map_get(&gates_by_truth, key)); key++)
        if (view(form, box, &old)) {
            bool negated = (old.words[0] ^ f.words[0]) & 1;
            truth_negate_if(&old, negated);
            if (!memcmp(&old, &f, sizeof f))
                return form ^ negated;
        }
    node.hash = current_tag;
    form = 2 * APPEND(nodes, node);
    remember(form, box, f);
    map_put(&gates_by_truth, key, form);
    return form;
}

Form form_xor(Form a, Form b)
{
    if (a < 2 || b < 2 || (a ^ b) < 2)
        return a ^ b;
    Truth fs[2];
    uint32_t box = NODE(a).box;
    if (NODE(a).kind == SUM && NODE(b).kind == SUM) {
        Form sum = sum_xor(a, b);
        if (box && box == NODE(b).box && view_all((Form[]){a, b}, 2, box, fs)) {
            truth_xor(&fs[0], &fs[1]);
            remember(sum, box, fs[0]);
        }
        return sum;
    }
    if (!(box = common_box((Form[]){a, b}, 2, fs)))
        return sum_xor(form_as_sum(a), form_as_sum(b));
    truth_xor(&fs[0], &fs[1]);
    return gate((Node){.kind = XOR_GATE, .a = a, .b = b}, box, fs[0]);
}

Form form_and(Form a, Form b)
{
    if (a < 2 || b < 2)
        return a == 1 ? b : b == 1 ? a : 0;
    if ((a ^ b) < 2)
        return a == b ? a : 0;
    Truth fs[2];
    uint32_t box = common_box((Form[]){a, b}, 2, fs);
    if (!box) {
        uint32_t first = culprit_of(a), second = culprit_of(b);
        return unknown_form(first && (!second || first < second) ? first : second);
    }
    for (int i = 0; i < 4; i++)
        fs[0].words[i] &= fs[1].words[i];
    return gate((Node){.kind = AND_GATE, .a = a, .b = b}, box, fs[0]);
}

/* Fails if a bit holds a mask. */
static bool read_byte(const void *in, Form *forms)
{
    Bit bits[SIDE], all = 0;
    memcpy(bits, in, sizeof bits);
    for (unsigned i = 0; i < SIDE; i++) {
        forms[i] = (Form)bits[i];
        all |= bits[i];
    }
    return !(all >> 32);
}

void bits_substitute(void *out, const void *in, const uint8_t *table)
{
    Form inputs[SIDE];
    uint32_t box = read_byte(in, inputs) ? box_of(inputs, table) : 0;
    for (unsigned i = 0; i < SIDE; i++)
        ((Bit *)out)[i] = box ? sum_of_atoms(boxes.at[box].group, 1u << i) : unknown_form(0);
}

/* Whether the box holds the index. `is_plain` says if every bit of the entries is an XOR of its inputs and outputs. */
static bool view_entries(const Form *index, const uint32_t *entries, uint32_t box, Truth *results, bool *is_plain)
{
    Truth fs[SIDE];
    if (!view_all(index, SIDE, box, fs))
        return false;
    memset(results, 0, 32 * sizeof *results);
    for (unsigned x = 0; x < 256; x++) {
        unsigned place = 0;
        for (unsigned i = 0; i < SIDE; i++)
            place |= truth_at(&fs[i], x) << i;
        for (uint32_t left = entries[place]; left; left &= left - 1)
            truth_set(&results[__builtin_ctz(left)], x, true);
    }
    *is_plain = true;
    for (unsigned bit = 0; bit < 32; bit++) {
        Truth rest = results[bit];
        take_generators(&shapes.at[boxes.at[box].shape], &rest);
        *is_plain &= truth_is_zero(&rest);
    }
    return true;
}

void bits_look_up(void *out, const void *index, const uint32_t *entries, const uint8_t *table)
{
    Form forms[SIDE], any = 0;
    Truth results[32];
    bool known = read_byte(index, forms), is_plain = false;
    uint32_t culprit = 0, box = 0;
    for (unsigned i = 0; i < SIDE; i++) {
        any = forms[i] < 2 ? any : forms[i];
        culprit = culprit ? culprit : culprit_of(forms[i]);
    }
    for (uint32_t user = known && any ? candidates(any) : 0; user && !is_plain; user = users.at[user].next)
        if (view_entries(forms, entries, users.at[user].box, results, &is_plain))
            box = users.at[user].box;
    if (!box && known && !culprit && !view_entries(forms, entries, box = box_of(forms, table), results, &is_plain))
        box = 0;
    for (unsigned bit = 0; bit < 32; bit++)
        ((Bit *)out)[bit] = box ? gate((Node){.kind = ENTRY}, box, results[bit]) : unknown_form(culprit);
}
