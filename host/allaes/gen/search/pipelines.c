/* The issue slots that a program leaves empty on the Cortex-M7 and M33. These are the simulator's rules, cut down to
 * what the generator emits so that they keep up with the annealer. A test holds the two together. */
#include "search.h"

/* What a pair of instructions has only one of. Loads have two ports, but their banks are not known yet. */
enum { SHIFTER = 1, LATE_SHIFTER = 2, LOAD_PORT = 4, STORE_PORT = 8 };

static inline int timed_as(int op) { return op < ROR ? op : PLAIN_OP(op) == COPY ? SHIFT : WITH_SHIFT; }

static inline int later(int a, int b) { return a > b ? a : b; }

/* `ready` is twice the cycle from which a slot can be shifted, plus 1 if it was loaded. Other uses need one less. */
int lost_on_m7(const step *steps, int count, int *ready)
{
    int cycle = 0, taken = 0, lost = 0;
    bool half_full = false;

    for (const step *now = steps; now != steps + count; now++) {
        const int op = timed_as(now->op), a = ready[now->a], b = ready[now->b];
        const bool is_transfer = op == LOAD || op == STORE;
        const bool reads_early = op == WITH_SHIFT || op == REVERSE;
        const int due = is_transfer ? 0 : reads_early ? later(b >> 1, ((a + 1) >> 1) - 1) : (later(a, b) >> 1) - 1;
        int needs = op == LOAD ? LOAD_PORT : op == STORE ? STORE_PORT : reads_early || op == WITH_ROTATED_CONSTANT;
        const bool shifts_early = !(taken & SHIFTER) && b >> 1 <= cycle;
        if (op == SHIFT)
            needs = shifts_early ? SHIFTER : LATE_SHIFTER;

        const int barred = op != SHIFT && (taken & LATE_SHIFTER) ? taken | SHIFTER : taken;
        const bool pairs = half_full && op != REVERSE && due <= cycle && !(needs & barred);
        if (!pairs) {
            lost += half_full + 2 * later(due - ++cycle, 0);
            cycle = later(cycle, due);
            taken = needs = op != SHIFT ? needs : b >> 1 <= cycle ? SHIFTER : LATE_SHIFTER;
        }
        half_full = !pairs;
        const bool early = op == SHIFT ? needs == SHIFTER : op == COPY && !pairs && b >> 1 <= cycle;
        ready[now->dest] = 2 * (cycle + 2 - early) + (op == LOAD);
    }
    return lost;
}

int lost_on_m33(const step *steps, int count)
{
    int lost = 0;
    for (int i = 1; i < count; i++) {
        const int op = timed_as(steps[i - 1].op), result = steps[i - 1].dest;
        const bool late = op == LOAD || op == WITH_SHIFT || op == WITH_ROTATED_CONSTANT;
        lost += late && steps[i].op != STORE && (steps[i].a == result || steps[i].b == result);
    }
    return lost;
}
