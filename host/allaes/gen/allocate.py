"""Gives each copy of each wire a register or stack cell.

A program that fits can always be coloured in one pass. What is left to choose is which free register each value takes,
so that outputs land where the seam wants them, two-address opcodes need no copy, and no clashing wire is overwritten.
"""

import math
import random
from dataclasses import dataclass, field
from itertools import pairwise

from allaes.errors import AllaesError
from allaes.gen.circuit import MOVES, Bank, Circuit, Gate
from allaes.gen.job import Instruction, Job, Seam

_INSTRUCTION = 8  # the cost of one more instruction, against 1 for a wide opcode
_TRIES_PER_STEP = 300
_MAX_WORK = 70_000_000  # tries times steps, since a try takes longer in a longer program


@dataclass(eq=False)
class _Life:
    """One stay of a wire in one place. Step i reads at time 2i and writes at 2i + 1."""

    wire: str
    bank: Bank
    start: int
    end: int
    place: str = ""
    wanted: str = ""
    steps: list["_Step"] = field(default_factory=list)


@dataclass(eq=False)
class _Step:
    gate: Gate
    dest: _Life
    sources: list[_Life]

    def instruction(self) -> Instruction:
        reads, writes = self.gate.banks
        op = "COPY" if self.gate.kind in MOVES else self.gate.kind
        op = "LOAD" if reads in (Bank.STACK, Bank.INPUT) else "STORE" if writes in (Bank.STACK, Bank.OUTPUT) else op
        places = tuple(source.place for source in self.sources)
        return Instruction(op, self.dest.place, places, self.dest.wire, self.gate.inputs, self.gate.modifier)

    def in_place(self) -> bool:
        sources = self.sources if self.gate.commutes else self.sources[:1]
        return any(source.place == self.dest.place for source in sources)


def allocate(program: Circuit, job: Job) -> list[Instruction]:
    lives, steps = _trace(program, job)
    tracks = _colour(lives, job)
    _improve(tracks, steps, job)
    code = [part for step in steps for part in _encode(step, job.seam)]
    return code + _final_moves([life for life in lives if life.wanted], job.seam)


def _trace(program: Circuit, job: Job) -> tuple[list[_Life], list[_Step]]:
    current = {key: _Life(*key, -1, -1, place) for key, place in job.arrivals(program).items()}
    lives, steps = list(current.values()), []
    departures = job.departures(program)

    def find(wire: str, bank: Bank) -> _Life:
        if (wire, bank) not in current:
            raise AllaesError(f"the program expects `{wire}` in the {bank.name.lower()} bank, where it is not")
        return current[wire, bank]

    for index, gate in enumerate(program.gates):
        reads, writes = gate.banks
        sources = [find(wire, reads) for wire in gate.inputs]
        for source in sources:
            source.end = 2 * index
        dest = current[gate.output, writes] = _Life(gate.output, writes, 2 * index + 1, 2 * index + 1)
        if writes is Bank.OUTPUT:
            dest.place = departures.get((gate.output, writes), "")
        lives.append(dest)
        steps.append(_Step(gate, dest, sources))
        for life in (dest, *sources):
            life.steps.append(steps[-1])
    for key, place in departures.items():
        life = find(*key)
        life.end, life.wanted = 2 * len(steps), place
    for step in steps:  # `mov d, a; bics d, b` needs b until after d is written
        if job.seam.isa.two_address and step.gate.kind == "BIC" and step.sources[0] is not step.sources[1]:
            step.sources[1].end = max(step.sources[1].end, step.dest.start)
    return lives, steps


def _colour(lives: list[_Life], job: Job) -> dict[Bank, dict[str, list[_Life]]]:
    """Returns the successive tenants of each place."""
    seam = job.seam
    tracks: dict[Bank, dict[str, list[_Life]]] = {
        Bank.REGISTER: {name: [] for name in seam.registers},
        Bank.PARKING: {name: [] for name in seam.parking},
        Bank.STACK: {},
    }
    for life in (life for life in lives if life.bank in tracks):
        bank = tracks[life.bank]
        if not life.place:
            free = [place for place, track in bank.items() if not track or track[-1].end < life.start]
            if life.bank is Bank.STACK:
                free = [place for place in free if frozenset((bank[place][-1].wire, life.wire)) not in job.clashes]
                free.append(stack_cell(seam, len(bank)))
            if not free:
                raise AllaesError(f"too few registers: the program has no room for `{life.wire}`")
            liked = [*(source.place for source in life.steps[0].sources), life.wanted]
            life.place = next((place for place in liked if place in free), free[0])
        bank.setdefault(life.place, []).append(life)
    del tracks[Bank.STACK]
    return tracks


def stack_cell(seam: Seam, index: int) -> str:
    return seam.isa.stack_cell.format(offset=4 * index, index=index)


def _improve(banks: dict[Bank, dict[str, list[_Life]]], steps: list[_Step], job: Job) -> None:
    """Anneals by exchanging the tenants of two registers between two moments at which both are free."""
    tracks = {place: track for bank in banks.values() for place, track in bank.items()}
    movable = [life for track in tracks.values() for life in track if life.start >= 0]
    peers = {bank: list(places) for bank, places in banks.items()}
    shaped = job.seam.isa.two_address or bool(job.seam.low)

    def cost(places: list[str], moved: list[_Life]) -> int:
        total = sum(_INSTRUCTION for life in moved if life.wanted not in ("", life.place))
        if job.clashes:
            pairs = (frozenset((old.wire, new.wire)) for place in places for old, new in pairwise(tracks[place]))
            total += _INSTRUCTION * sum(pair in job.clashes for pair in pairs)
        if shaped:
            total += sum(_shape_cost(step, job.seam) for step in {step for life in moved for step in life.steps})
        return total

    def exchange(places: list[str], moved: list[_Life]) -> None:
        for life in moved:
            life.place = places[life.place == places[0]]
        both = sorted(tracks[places[0]] + tracks[places[1]], key=lambda life: life.start)
        for place in places:
            tracks[place] = [life for life in both if life.place == place]

    rng = random.Random(0)  # only random() is promised to repeat across versions of Python
    tries = min(_TRIES_PER_STEP * len(steps), _MAX_WORK // len(steps))
    now = least = cost(list(tracks), movable)
    best = [life.place for life in movable]
    floor = sum(_shape_floor(step, job.seam) for step in steps)
    for attempt in range(tries):
        if least == floor:
            break
        first = movable[int(rng.random() * len(movable))]
        places = [first.place, peers[first.bank][int(rng.random() * len(peers[first.bank]))]]
        if places[0] == places[1]:
            continue
        moved = _stretch(first, tracks[places[0]], tracks[places[1]], to_end=rng.random() < 0.5)
        if not moved:
            continue
        before = cost(places, moved)
        exchange(places, moved)
        change = cost(places, moved) - before
        if change > -(0.1 + 1.5 * (1 - attempt / tries) ** 2) * math.log(1 - rng.random()):
            exchange(places, moved)
            continue
        now += change
        if now < least:
            least, best = now, [life.place for life in movable]
    for life, place in zip(movable, best, strict=True):
        life.place = place


def _stretch(first: _Life, own: list[_Life], other: list[_Life], to_end: bool) -> list[_Life]:
    """The lives that must change places if `first` does; none if that would move an input."""
    group: list[_Life] = []
    end = -2
    for life in sorted(own + other, key=lambda life: life.start):
        if life.start > end:
            if end < first.start:
                group = []
            elif not to_end:
                break
        group.append(life)
        end = max(end, life.end)
    return group if group[0].start >= 0 else []


def _shape_cost(step: _Step, seam: Seam) -> int:
    if seam.isa.two_address:
        return _INSTRUCTION * (len(step.sources) == 2 and not step.in_place())
    low = all(life.place in seam.low for life in (step.dest, *step.sources) if life.bank is Bank.REGISTER)
    return not (low and (len(step.sources) == 1 or step.in_place()))


def _shape_floor(step: _Step, seam: Seam) -> int:
    """What a step costs under any colouring, because its sources outlive it."""
    if len(step.sources) == 1 or any(source.end < step.dest.start for source in step.sources):
        return 0
    return _INSTRUCTION if seam.isa.two_address else bool(seam.low)


def _encode(step: _Step, seam: Seam) -> list[Instruction]:
    made = step.instruction()
    if made.op == "COPY" and not made.modifier and made.sources == (made.dest,):
        return []
    if len(made.sources) == 1 or made.modifier or not (seam.isa.two_address or seam.low):
        return [made]
    (a, b), wires = made.sources, made.operands
    if step.gate.commutes and b == made.dest:
        a, b, wires = b, a, wires[::-1]
    if a == made.dest or not seam.isa.two_address:
        return [Instruction(made.op, made.dest, (a, b), made.wire, wires)]
    return [_copy(made.dest, a, wires[0]), Instruction(made.op, made.dest, (made.dest, b), made.wire, wires)]


def _copy(dest: str, source: str, wire: str) -> Instruction:
    return Instruction("COPY", dest, (source,), wire, (wire,))


def _final_moves(outputs: list[_Life], seam: Seam) -> list[Instruction]:
    """Moves outputs that landed elsewhere. A cycle is broken through a free register, or else the stack."""
    code: list[Instruction] = []
    while astray := [life for life in outputs if life.place != life.wanted]:
        occupied = {life.place for life in outputs}
        life = next((life for life in astray if life.wanted not in occupied), astray[0])
        free = [place for place in (life.wanted, *seam.registers, *seam.parking) if place not in occupied]
        if free:
            op = "LOAD" if life.place == stack_cell(seam, 0) else "COPY"
            target = free[0]
        elif life.place in seam.registers:
            op, target = "STORE", stack_cell(seam, 0)
        else:
            raise AllaesError("too few registers: the outputs fill them all, and none is left to sort them with")
        code.append(Instruction(op, target, (life.place,), life.wire, (life.wire,)))
        life.place = target
    return code
