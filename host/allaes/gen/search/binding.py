"""Translates between programs and the C annealer of interface.h."""

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from allaes import native
from allaes.errors import AllaesError
from allaes.gen.circuit import HALF_SHIFTS, MOVES, SWAP_BYTES, Bank, Circuit, Gate, count_lanes
from allaes.gen.job import Instruction, Job
from allaes.gen.prove import Algebra

MAX_REWRITE_INPUTS = 12  # bits, so half as many words in the two-lane form
MAX_REWRITE_STEPS = 2000  # slots are 16 bits wide, and rewrites need spare values
CYCLE = 16  # in units of price; an instruction costs one more, so that the shorter of two equally fast programs wins

_SHIFTS = dict(zip(("", *HALF_SHIFTS), ("UNSHIFTED", "ROR", "LSL", "LSR"), strict=True))
_WINDOW = 96


def bound() -> tuple[Any, Any]:
    return native.bind(Path(__file__).with_name("interface.h"))


def clash_matrix(wires: Sequence[str], job: Job) -> Any:
    ffi, _ = bound()
    return ffi.from_buffer("uint8_t[]", job.clashes.among(wires)) if job.clashes else ffi.NULL


def _opaque(kind: str, modifier: str) -> str:
    """The `op` of a gate with a modifier."""
    if modifier == SWAP_BYTES:
        return "REVERSE"
    if not modifier.startswith("0x"):
        return "SHIFT" if kind == "COPY" else "WITH_SHIFT"
    word = int(modifier, 16)
    low, high = word & 0xFF, word >> 8 & 0xFF
    repeats = (low, low * 0x10001, low * 0x1010101, high * 0x1000100)
    return "WITH_CONSTANT" if word in repeats else "WITH_ROTATED_CONSTANT"


def lost_slots(code: Sequence[Instruction], core: str) -> int:
    """The issue slots that the code leaves empty on one of `Isa.pipelines`."""
    ffi, lib = bound()
    slots = {place: n for n, place in enumerate({place for each in code for place in (each.dest, *each.sources)})}
    steps = []
    for each in code:
        op = getattr(lib, _opaque(each.op, each.modifier) if each.modifier else each.op)
        steps.append((op, slots[each.dest], slots[each.sources[0]], slots[each.sources[-1]]))
    if core == "M33":
        return int(lib.lost_on_m33(steps, len(steps)))
    return int(lib.lost_on_m7(steps, len(steps), ffi.new("int[]", len(slots))))


def _lanes(program: Circuit, job: Job) -> int:
    return count_lanes(gate.modifier for gate in (*program.gates, *job.circuit.without_dead_gates().gates))


def can_rewrite(program: Circuit, job: Job) -> bool:
    small = len(program.inputs) * _lanes(program, job) <= MAX_REWRITE_INPUTS and len(program.gates) <= MAX_REWRITE_STEPS
    return job.rewrite and small and not job.clashes


def rewrites_shifts(program: Circuit, job: Job) -> bool:
    return can_rewrite(program, job) and _lanes(program, job) > 1


def window_for(program: Circuit, job: Job) -> int:
    """How many steps most moves look at, or 0 for all."""
    return _WINDOW if len(program.gates) > 2 * _WINDOW and not can_rewrite(program, job) else 0


class Annealer:
    """One run, from one program."""

    def __init__(self, start: Circuit, job: Job) -> None:
        self._start, self._job = start, job
        self._rewrites = can_rewrite(start, job)
        self._makers = {gate.output: gate for gate in start.without_moves().gates}
        self._wires = [*start.inputs, *self._makers]
        self._value = {wire: index for index, wire in enumerate(self._wires)}
        self._ffi, self._lib = bound()
        self._ops, self._banks = self._ffi.typeof("enum op").elements, int(self._lib.BANK_COUNT)
        self._handle = None

    @contextmanager
    def running(self, seed: int) -> Iterator["Annealer"]:
        fields = self._problem()  # the C side points into both until the run ends
        problem = self._ffi.new("problem *", fields)
        steps = [self._encode(gate) for gate in self._start.gates]
        self._handle = self._lib.search_new(problem, steps, len(steps), seed)
        if not self._handle:
            raise AllaesError("the program to start from does not fit the registers")
        try:
            yield self
        finally:
            self._lib.search_free(self._handle)

    def run(self, moves: int, temperature: float, penalty: float) -> bool:
        """Both are in cycles. Returns whether the current program fits the registers."""
        unit = 256 * CYCLE
        return not self._lib.search_run(self._handle, moves, round(unit * temperature), round(unit * penalty))

    @property
    def best_price(self) -> int:
        return int(self._lib.search_best(self._handle).cost)

    def best(self) -> Circuit:
        found = self._lib.search_best(self._handle)
        inputs = self._start.inputs
        fresh = (name for number in range(1, 1 << 16) if (name := f"w{number}") not in inputs)
        names = {(value, bank): wire for value, wire in enumerate(inputs) for bank in range(self._banks)}
        gates = []
        moves = {(self._bank(reads), self._bank(writes)): kind for kind, (reads, writes) in MOVES.items()}
        shifts = {getattr(self._lib, name): modifier for modifier, name in _SHIFTS.items()}
        for step in found.steps[0 : found.count]:
            dest, a, b = (divmod(slot, self._banks) for slot in (step.dest, step.a, step.b))
            if kind := moves.get((a[1], dest[1])):
                gate = Gate.move(kind, names[a])
            else:
                sources = (names[a], names[b])
                if self._rewrites:
                    kind, shift = self._ops[step.op % self._lib.ROR], shifts[step.op - step.op % self._lib.ROR]
                    gate = Gate(kind, next(fresh), sources[: 1 if kind in ("NOT", "COPY") else 2], shift)
                else:
                    gate = self._makers[self._wires[dest[0]]]
                    gate = replace(gate, inputs=sources[: len(gate.inputs)])
            names[dest] = gate.output
            gates.append(gate)
        outputs = (names[divmod(self._slot(*key), self._banks)] for key in self._job.departures(self._start))
        return Circuit(inputs, tuple(outputs), tuple(gates))

    def _bank(self, bank: Bank) -> int:
        return int(getattr(self._lib, bank.name, self._lib.CALLER))

    def _slot(self, wire: str, bank: Bank) -> int:
        return self._value[wire] * self._banks + self._bank(bank)

    def _encode(self, gate: Gate) -> dict[str, int]:
        reads, writes = gate.banks
        shift = getattr(self._lib, _SHIFTS[gate.modifier]) if self._rewrites else 0
        op = (
            _opaque(gate.kind, gate.modifier)
            if gate.modifier and not shift
            else {"GET": "LOAD", "PUT": "STORE"}.get(gate.kind, gate.kind)
        )
        a, b = self._slot(gate.inputs[0], reads), self._slot(gate.inputs[-1], reads)
        return {"op": getattr(self._lib, op) + shift, "dest": self._slot(gate.output, writes), "a": a, "b": b}

    def _problem(self) -> dict[str, Any]:
        seam, isa = self._job.seam, self._job.seam.isa
        arrivals = {place: self._slot(*key) for key, place in self._job.arrivals(self._start).items()}
        departures = {place: self._slot(*key) for key, place in self._job.departures(self._start).items()}
        overwrites = {slot // self._banks: arrivals.get(place, -1) for place, slot in departures.items()}
        tables = self._tables() if self._rewrites else []
        return {
            "price": [CYCLE * isa.cost(self._ops[op]) + 1 for op in range(self._lib.OP_COUNT)],
            "pipelined": CYCLE * isa.pipelined,
            "copy_price": CYCLE + 1 if isa.two_address else int(bool(seam.low)),
            "clash_price": CYCLE,
            "m7_price": CYCLE * ("M7" in isa.pipelines),
            "m33_price": CYCLE * ("M33" in isa.pipelines),
            "two_address": isa.two_address,
            "has_bic": "BIC" in isa.templates,
            "lanes": _lanes(self._start, self._job),
            "registers": len(seam.registers),
            "parking": len(seam.parking),
            "values": len(self._wires),
            "table_words": len(tables) // len(self._wires),
            "window": window_for(self._start, self._job),
            "arrival_count": len(arrivals),
            "departure_count": len(departures),
            "arrivals": self._ffi.new("uint16_t[]", list(arrivals.values())),
            "departures": self._ffi.new("uint16_t[]", list(departures.values())),
            "overwrites": self._ffi.new("int32_t[]", [overwrites.get(value, -1) for value in range(len(self._wires))]),
            "tables": self._ffi.new("uint64_t[]", tables),
            "clashes": clash_matrix(self._wires, self._job),
        }

    def _tables(self) -> list[int]:
        """Each 64-bit word holds the same rows of every lane."""
        lanes, rng = _lanes(self._start, self._job), random.Random(0)
        count, width = len(self._start.inputs) * lanes, 64 // lanes
        rows = sorted(range(max(64, 1 << count)), key=lambda _: rng.random())
        inputs = [sum((row >> bit & 1) << at for at, row in enumerate(rows)) for bit in range(count)]
        tables = Algebra.tabulated(inputs, len(rows), lanes).wires(self._start)
        return [
            sum((tables[wire] >> lane * len(rows) + at & (1 << width) - 1) << lane * width for lane in range(lanes))
            for wire in self._wires
            for at in range(0, len(rows), width)
        ]
