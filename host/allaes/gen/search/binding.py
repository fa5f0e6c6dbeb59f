"""Translates between programs and the C annealer; search.h describes the layouts."""

import ctypes
import functools
import random
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from ctypes import POINTER, c_int, c_int32, c_int64, c_uint8, c_uint16, c_uint64, c_void_p
from dataclasses import replace
from pathlib import Path
from typing import Any

from allaes import native
from allaes.errors import AllaesError
from allaes.gen.circuit import HALF_SHIFTS, MOVES, Bank, Circuit, Gate, count_lanes
from allaes.gen.job import Job
from allaes.gen.prove import Algebra

MAX_REWRITE_INPUTS = 12  # bits, so half as many words in the two-lane form
MAX_REWRITE_STEPS = 2000  # slots are 16 bits wide, and rewrites need spare values
CYCLE = 16  # in units of price; an instruction costs one more, so that the shorter of two equally fast programs wins

_OPS = ("XOR", "AND", "OR", "BIC", "NOT", "COPY", "OPAQUE", "LOAD", "STORE", "PARK", "UNPARK")
_SHIFTS = ("", *HALF_SHIFTS)
_SHIFT_UNIT = 16
_BANKS = 4
_WINDOW = 96
_MOVE_BETWEEN = {(min(reads.value, 3), min(writes.value, 3)): kind for kind, (reads, writes) in MOVES.items()}
_SETTINGS = "pipelined copy_price clash_price two_address has_bic lanes registers parking values table_words window"


class _Problem(ctypes.Structure):
    _fields_ = (
        ("price", c_int * _SHIFT_UNIT),
        *((name, c_int) for name in (*_SETTINGS.split(), "arrival_count", "departure_count")),
        ("arrivals", POINTER(c_uint16)),
        ("departures", POINTER(c_uint16)),
        ("overwrites", POINTER(c_int32)),
        ("tables", POINTER(c_uint64)),
        ("clashes", POINTER(c_uint8)),
    )


class _Program(ctypes.Structure):
    _fields_ = (("steps", POINTER(c_uint16 * 4)), ("count", c_int), ("cost", c_int), ("excess", c_int))


@functools.cache
def library() -> ctypes.CDLL:
    loaded = native.load(*sorted(Path(__file__).parent.glob("*.c")))
    loaded.search_new.argtypes = (POINTER(_Problem), POINTER(c_uint16), c_int, c_uint64)
    loaded.search_new.restype = c_void_p
    loaded.search_run.argtypes = (c_void_p, c_int64, c_int, c_int)
    loaded.search_free.argtypes = (c_void_p,)
    loaded.search_best.argtypes, loaded.search_best.restype = (c_void_p,), POINTER(_Program)
    return loaded


def array(kind: Any, items: Sequence[int]) -> Any:
    return (kind * len(items))(*items)


def clash_matrix(values: Mapping[str, int], job: Job) -> Any:
    if not job.clashes:
        return None
    count = len(values)
    matrix = (c_uint8 * count**2)()
    for pair in job.clashes:
        a, b = values.get(min(pair)), values.get(max(pair))
        if a is not None and b is not None:
            matrix[a * count + b] = matrix[b * count + a] = 1
    return matrix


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
        self._handle = None

    @contextmanager
    def running(self, seed: int) -> Iterator["Annealer"]:
        problem = self._problem()  # the C side points into it until the run ends
        steps = [field for gate in self._start.gates for field in self._encode(gate)]
        self._handle = library().search_new(problem, array(c_uint16, steps), len(self._start.gates), seed)
        if not self._handle:
            raise AllaesError("the program to start from does not fit the registers")
        try:
            yield self
        finally:
            library().search_free(self._handle)

    def run(self, moves: int, temperature: float, penalty: float) -> bool:
        """Both are in cycles. Returns whether the current program fits the registers."""
        unit = 256 * CYCLE
        return not library().search_run(self._handle, moves, round(unit * temperature), round(unit * penalty))

    @property
    def best_price(self) -> int:
        return int(library().search_best(self._handle).contents.cost)

    def best(self) -> Circuit:
        found = library().search_best(self._handle).contents
        inputs = self._start.inputs
        fresh = (name for number in range(1, 1 << 16) if (name := f"w{number}") not in inputs)
        names = {(value, bank): wire for value, wire in enumerate(inputs) for bank in range(_BANKS)}
        gates = []
        for op, *slots in found.steps[: found.count]:
            dest, a, b = (divmod(slot, _BANKS) for slot in slots)
            if kind := _MOVE_BETWEEN.get((a[1], dest[1])):
                gate = Gate.move(kind, names[a])
            else:
                sources = (names[a], names[b])
                if self._rewrites:
                    kind, shift = _OPS[op % _SHIFT_UNIT], _SHIFTS[op // _SHIFT_UNIT]
                    gate = Gate(kind, next(fresh), sources[: 1 if kind in ("NOT", "COPY") else 2], shift)
                else:
                    gate = self._makers[self._wires[dest[0]]]
                    gate = replace(gate, inputs=sources[: len(gate.inputs)])
            names[dest] = gate.output
            gates.append(gate)
        outputs = (names[divmod(self._slot(*key), _BANKS)] for key in self._job.departures(self._start))
        return Circuit(inputs, tuple(outputs), tuple(gates))

    def _slot(self, wire: str, bank: Bank) -> int:
        return self._value[wire] * _BANKS + min(bank.value, _BANKS - 1)

    def _encode(self, gate: Gate) -> tuple[int, ...]:
        reads, writes = gate.banks
        shift = _SHIFTS.index(gate.modifier) if self._rewrites else 0
        op = "OPAQUE" if gate.modifier and not shift else {"GET": "LOAD", "PUT": "STORE"}.get(gate.kind, gate.kind)
        a, b = self._slot(gate.inputs[0], reads), self._slot(gate.inputs[-1], reads)
        return _OPS.index(op) + _SHIFT_UNIT * shift, self._slot(gate.output, writes), a, b

    def _problem(self) -> _Problem:
        seam, isa = self._job.seam, self._job.seam.isa
        arrivals = {place: self._slot(*key) for key, place in self._job.arrivals(self._start).items()}
        departures = {place: self._slot(*key) for key, place in self._job.departures(self._start).items()}
        overwrites = {slot // _BANKS: arrivals.get(place, -1) for place, slot in departures.items()}
        tables = self._tables() if self._rewrites else []
        return _Problem(
            price=(c_int * _SHIFT_UNIT)(*(CYCLE * isa.cost(op) + 1 for op in _OPS)),
            pipelined=CYCLE * isa.pipelined,
            copy_price=CYCLE + 1 if isa.two_address else int(bool(seam.low)),
            clash_price=CYCLE,
            two_address=isa.two_address,
            has_bic="BIC" in isa.templates,
            lanes=_lanes(self._start, self._job),
            registers=len(seam.registers),
            parking=len(seam.parking),
            values=len(self._wires),
            table_words=len(tables) // len(self._wires),
            window=window_for(self._start, self._job),
            arrival_count=len(arrivals),
            departure_count=len(departures),
            arrivals=array(c_uint16, list(arrivals.values())),
            departures=array(c_uint16, list(departures.values())),
            overwrites=array(c_int32, [overwrites.get(value, -1) for value in range(len(self._wires))]),
            tables=array(c_uint64, tables),
            clashes=clash_matrix(self._value, self._job),
        )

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
