"""The search for a cheaper program: rounds of simulated annealing."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from allaes.errors import AllaesError
from allaes.gen.allocate import allocate
from allaes.gen.circuit import Circuit
from allaes.gen.emit import Totals
from allaes.gen.job import Job
from allaes.gen.search.binding import CYCLE, Annealer, rewrites_shifts, window_for

# The budget is turned into a number of moves and the clock is never read, so that a seed always gives one result.
# A move costs about as much as visiting each step, and `_MOVE_OVERHEAD` more. The rate is that of a modest PC.
_STEPS_PER_SECOND = 120_000_000
_MOVE_OVERHEAD = 30
_CLASH_SLOWDOWN, _SHIFT_SLOWDOWN = 2, 4
_ROUND_MOVES_PER_STEP = 50_000
_STAGES = 100
_MOVES_AT_ONCE = 100_000
_UNUSABLE = 1 << 30
# A short round may end before every part of a long program fits the registers.
_MAX_REPAIRS, _REPAIR_MOVES_PER_STEP = 10, 20
# Some programs need copies to bring their outputs home. An equally good neighbour seldom does.
_MAX_POLISHES, _POLISH_MOVES = 5, 100_000

# In cycles. Registers are overbooked cheaply at first, so that the order can change before the spills settle.
_HOT, _COLD = 0.33, 0.16
_FIRST_PENALTY, _LAST_PENALTY = 0.07, 0.35
# How far into the cooling each round begins. At 0 it goes back to the first program, since a rewritten circuit seldom
# leaves the form that it has settled in; otherwise it refines the best so far.
_REHEATS = (0, 0, 0.4)
_LEAST_HEAT = 0.3
_SETTLED_MOVES_PER_STEP = 5_000  # a round shorter than this cannot recover from the full heat, or much overbooking


@dataclass(frozen=True)
class Progress:
    done: float  # from 0 to 1
    best: Circuit
    cost: int


def search(
    start: Circuit, job: Job, seconds: float, seed: int, stopped: Callable[[], bool] = lambda: False
) -> Iterator[Progress]:
    """Yields as it goes. The last program is the best, and no worse than `start`. It winds up soon once `stopped`."""
    size = len(start.gates)
    visited = 2 * window_for(start, job) or size  # a window's ports, and the moves on the whole, cost as much again
    slowdown = _CLASH_SLOWDOWN if job.clashes else _SHIFT_SLOWDOWN if rewrites_shifts(start, job) else 1
    moves = int(seconds * _STEPS_PER_SECOND / (visited + _MOVE_OVERHEAD) / slowdown)
    rounds = max(1, min(moves // (_ROUND_MOVES_PER_STEP * size), int(seconds)))
    moves = min(moves, 2 * rounds * _ROUND_MOVES_PER_STEP * size)  # a small circuit finishes early
    heat = min(1.0, max(_LEAST_HEAT, moves / (_SETTLED_MOVES_PER_STEP * size)))
    best, least = start, _price(start, job)
    for number in range(rounds):
        begin = _REHEATS[number % len(_REHEATS)]
        with Annealer(best if begin else start, job).running(seed << 32 | number) as annealer:
            for stage in range(_STAGES):
                climate = _climate(begin + (1 - begin) * stage / (_STAGES - 1), heat)
                for left in range(moves // (rounds * _STAGES), 0, -_MOVES_AT_ONCE):
                    if not stopped():
                        annealer.run(min(left, _MOVES_AT_ONCE), *climate)
                cost = min(least[0], annealer.best_price // (CYCLE + 1))
                yield Progress((number + stage / _STAGES) / rounds, best, cost)
            for _ in range(_MAX_REPAIRS):
                if annealer.run(_REPAIR_MOVES_PER_STEP * size, *_climate(1, _LEAST_HEAT)):
                    break
            found, estimate = annealer.best(), annealer.best_price
        for attempt in range(1 + min(_MAX_POLISHES, int(seconds / rounds / 3))):
            if attempt:
                with Annealer(found, job).running(seed << 32 | attempt) as annealer:
                    annealer.run(_POLISH_MOVES, *_climate(0.9, 1))
                    found = annealer.best()
            price = _price(found, job)
            if price <= least:
                best, least = found, price
            if job.clashes or stopped() or CYCLE * price[0] + price[1] <= estimate:
                break
        if stopped():
            break
    yield Progress(1, best, least[0])


def _climate(done: float, heat: float) -> tuple[float, float]:
    """The temperature and the penalty. The last tenth quenches, and squeezes out any overbooking that is left."""
    quench = max(0.0, 10 * done - 9)
    temperature = heat * (_HOT + (_COLD - _HOT) * done) * (1 - 0.6 * quench)
    penalty = _FIRST_PENALTY + (_LAST_PENALTY - _FIRST_PENALTY) * done * done + 6 * quench * quench
    return temperature, penalty / (heat * heat)


def _price(program: Circuit, job: Job) -> tuple[int, int, int]:
    """What the program costs once allocated, which the annealer can only estimate."""
    code = allocate(program, job)
    try:
        totals = Totals.of(job.finish(code) if job.finish else code, job.seam)
    except AllaesError:  # some orders of masked code leave no room for a filler
        return _UNUSABLE, 0, 0
    return totals.cost, totals.instructions, -totals.narrow
