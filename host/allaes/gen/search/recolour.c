/* Improves a register allocation by annealing. A move exchanges the tenants of two registers between two moments at
 * which both are free, so every state is a valid allocation. */
#include "search.h"

enum { MAX_PLACES = 128, INSTRUCTION = 8 /* the cost of one more, against 1 for a wide opcode */ };

static inline bool is_low(const allocation *plan, int index)
{
    return index < 0 || plan->low[plan->lives[index].place];
}

static int cost_of(const allocation *plan)
{
    const life *lives = plan->lives;
    int tenant[MAX_PLACES], cost = 0;
    if (plan->clashes)
        memset(tenant, -1, sizeof tenant);
    for (int i = 0; i < plan->count; i++) {
        const life *now = &lives[i];
        const bool in_place = now->a < 0 || lives[now->a].place == now->place || lives[now->b].place == now->place;
        cost += INSTRUCTION * ((now->wanted >= 0 && now->wanted != now->place) + (plan->two_address && !in_place));
        if (plan->narrow) {
            const bool may_be_narrow = now->a >= 0 || now->reads[1] < 0;
            const bool sources_low = is_low(plan, now->reads[0]) && is_low(plan, now->reads[1]);
            cost += now->start >= 0 && may_be_narrow && !(in_place && sources_low && is_low(plan, i));
            cost += is_low(plan, i) ? 0 : now->stores;
        }
        if (plan->clashes) {
            if (tenant[now->place] >= 0)
                cost += INSTRUCTION * plan->clashes[tenant[now->place] * plan->values + now->value];
            tenant[now->place] = now->value;
        }
    }
    return cost;
}

/* Finds the stretch of lives that must change places if `seed` goes to `other`. Fails if an input would move. */
static bool find_stretch(const allocation *plan, int seed, int other, bool to_end, int *first, int *last)
{
    int end = INT32_MIN;
    for (int i = 0; i < plan->count; i++) {
        const life *now = &plan->lives[i];
        if (now->place != other && now->place != plan->lives[seed].place)
            continue;
        if (now->start > end && i <= seed)
            *first = i;
        else if (now->start > end && !to_end)
            break;
        *last = i;
        end = now->end > end ? now->end : end;
    }
    return plan->lives[*first].start >= 0;
}

static void exchange(life *first, life *last, int one, int other)
{
    for (life *now = first; now <= last; now++)
        now->place = now->place == one ? other : now->place == other ? one : now->place;
}

void recolour(allocation *plan, int tries, int *best)
{
    uint64_t random = 0;
    int now = cost_of(plan), least = now;
    for (int left = tries; left > 0 && least > 0; left--) {
        const int seed = random_below(&random, plan->count), one = plan->lives[seed].place;
        const int other = plan->lives[seed].first_peer + random_below(&random, plan->lives[seed].peers);
        int first = seed, last = seed;
        if (one == other || !find_stretch(plan, seed, other, random_below(&random, 2), &first, &last))
            continue;
        exchange(plan->lives + first, plan->lives + last, one, other);
        const int64_t heat = 256 * (int64_t)left / tries, temperature = 20 + 2 * heat * heat / 256;
        const int cost = cost_of(plan);
        if (65536 * (int64_t)(cost - now) > temperature * random_exponential(&random)) {
            exchange(plan->lives + first, plan->lives + last, one, other);
            continue;
        }
        now = cost;
        if (now < least) {
            least = now;
            for (int i = 0; i < plan->count; i++)
                best[i] = plan->lives[i].place;
        }
    }
}
