"""Gives each copy of each wire a register or stack cell.

A program that fits can always be coloured in one pass. What is left to choose is which free register each value takes,
so that outputs land where the seam wants them, two-address opcodes need no copy, and no clashing wire is overwritten.
"""

from collections import Counter
from dataclasses import dataclass

from allaes.errors import AllaesError
from allaes.gen.circuit import MOVES, Bank, Circuit, Gate
from allaes.gen.job import Instruction, Job, Seam
from allaes.gen.search.binding import bound, clash_matrix

_TRIES_PER_LIFE = 3000
_MANY_CELLS = 256  # from here on, wiping a cell is better than taking another
_MAX_WORK = 100_000_000  # tries times lives, since a try takes longer in a longer program


@dataclass(eq=False)
class _Life:
    """One stay of a wire in one place. Step i reads at time 2i and writes at 2i + 1."""

    wire: str
    bank: Bank
    start: int
    end: int
    place: str = ""
    wanted: str = ""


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


def allocate(program: Circuit, job: Job) -> list[Instruction]:
    lives, steps = _trace(program, job)
    _colour(lives, steps, job)
    _improve(lives, steps, job)
    code = [part for step in steps for part in _encode(step, job.seam)]
    return code + _final_moves([life for life in lives if life.wanted], job.seam)


def _trace(program: Circuit, job: Job) -> tuple[list[_Life], list[_Step]]:
    if (len(program.inputs), len(program.outputs)) != (len(job.seam.inputs), len(job.seam.outputs)):
        raise AllaesError("the program has another number of inputs or outputs")
    if alien := [gate for gate in program.gates if gate.kind not in MOVES and gate.kind not in job.seam.isa.templates]:
        raise AllaesError(f"{job.seam.isa.name} has no instruction for `{alien[0]}`")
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
    for key, place in departures.items():
        life = find(*key)
        life.end, life.wanted = 2 * len(steps), place
    for step in steps if job.seam.isa.two_address else ():
        if step.gate.modifier and len(step.sources) == 2:  # `rev d, b; eors d, a` needs a until after d is written
            step.sources[0].end = max(step.sources[0].end, step.dest.start)
        elif step.gate.kind == "BIC" and step.sources[0] is not step.sources[1]:  # and `mov d, a; bics d, b` needs b
            step.sources[1].end = max(step.sources[1].end, step.dest.start)
    return lives, steps


def _colour(lives: list[_Life], steps: list[_Step], job: Job) -> None:
    sources = {step.dest: step.sources for step in steps}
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
                if job.clashes and len(bank) < _MANY_CELLS:
                    free = [place for place in free if not job.clashes.between(bank[place][-1].wire, life.wire)]
                free.append(stack_cell(seam, len(bank)))
            if not free:
                raise AllaesError(f"too few registers: the program has no room for `{life.wire}`")
            liked = [*(source.place for source in sources[life]), life.wanted]
            life.place = next((place for place in liked if place in free), free[0])
        bank.setdefault(life.place, []).append(life)


def stack_cell(seam: Seam, index: int) -> str:
    return seam.isa.stack_cell.format(offset=4 * index, index=index)


def _improve(lives: list[_Life], steps: list[_Step], job: Job) -> None:
    """Hands the registers to search/recolour.c."""
    seam = job.seam
    places = [*seam.registers, *seam.parking]
    peers = {Bank.REGISTER: (0, len(seam.registers)), Bank.PARKING: (len(seam.registers), len(seam.parking))}
    index = {life: number for number, life in enumerate(life for life in lives if life.bank in peers)}
    makers = {step.dest: step for step in steps}
    stores = Counter(step.sources[0] for step in steps if step.dest.bank is Bank.STACK)
    values = {wire: number for number, wire in enumerate(dict.fromkeys(life.wire for life in index))}
    rows = []
    for life in index:
        sources = makers[life].sources if life in makers else []
        shifted = bool((seam.low or seam.isa.two_address) and sources and makers[life].gate.modifier)
        candidates = [] if len(sources) < 2 or shifted else sources if makers[life].gate.commutes else sources[:1]
        spent = [index[source] for source in candidates if source.end < life.start] or [-1]
        reads = [index.get(source, -1) for source in sources] * (1 + shifted) + [-1, -1]  # two and none spent: wide
        rows.append(
            {
                "start": life.start,
                "end": life.end,
                "value": values[life.wire],
                "place": places.index(life.place),
                "wanted": places.index(life.wanted) if life.wanted else -1,
                "first_peer": peers[life.bank][0],
                "peers": peers[life.bank][1],
                "a": spent[0],
                "b": spent[-1],
                "reads": reads[:2],
                "stores": stores[life],
            }
        )
    ffi, lib = bound()
    plan = {
        "count": len(index),
        "two_address": seam.isa.two_address,
        "narrow": bool(seam.low),
        "values": len(values),
        "lives": ffi.new("life[]", rows),
        "low": ffi.new("uint8_t[]", [place in seam.low for place in places]),
        "clashes": clash_matrix(list(values), job),
    }
    best = ffi.new("int[]", [places.index(life.place) for life in index])
    lib.recolour(ffi.new("allocation *", plan), min(_TRIES_PER_LIFE * len(index), _MAX_WORK // len(index)), best)
    for life, place in zip(index, best, strict=True):
        life.place = places[place]


def _encode(step: _Step, seam: Seam) -> list[Instruction]:
    made = step.instruction()
    if made.op == "COPY" and not made.modifier and made.sources == (made.dest,):
        return []
    if made.modifier and seam.isa.two_address:
        return _shift_apart(made)
    if len(made.sources) == 1 or made.modifier or not (seam.isa.two_address or seam.low):
        return [made]
    (a, b), wires = made.sources, made.operands
    if step.gate.commutes and b == made.dest:
        a, b, wires = b, a, wires[::-1]
    if a == made.dest or not seam.isa.two_address:
        return [Instruction(made.op, made.dest, (a, b), made.wire, wires)]
    return [_copy(made.dest, a, wires[0]), Instruction(made.op, made.dest, (made.dest, b), made.wire, wires)]


def _shift_apart(gate: Instruction) -> list[Instruction]:
    """A two-lane gate in Thumb-1: the shifted operand is made in the destination, and the other one joins it."""
    ops = {"ror 16": ["SWAP"], "lsl 16": ["LOW", "SWAP"], "lsr 16": ["SWAP", "LOW"]}[gate.modifier]
    if gate.op in ("BIC", "NOT"):
        ops.append("NOT")
    code, place, wire = [], gate.sources[-1], gate.operands[-1]
    for op in ops:
        code.append(Instruction(op, gate.dest, (place,), gate.wire, (wire,)))
        place, wire = gate.dest, gate.wire
    if len(gate.sources) == 2:
        op = "AND" if gate.op == "BIC" else gate.op
        code.append(Instruction(op, place, (place, gate.sources[0]), wire, (wire, gate.operands[0])))
    return code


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
