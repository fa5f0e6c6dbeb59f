"""The last masking pass: follows every latch through allocated code, and separates whatever still clashes.

A stretch trusts nothing that it finds on entry, in a latch or in a register other than its inputs. Stretches can
therefore follow one another, and any other code, in any order.
"""

import enum
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Protocol

from allaes.errors import AllaesError
from allaes.gen.allocate import stack_cell
from allaes.gen.circuit import Circuit, Gate
from allaes.gen.job import Clashes, Instruction, Seam
from allaes.gen.masking.builder import EARLIER_RUN, Value

_PUBLIC: Value = ("<public>", "")
_UNKNOWN: Value = ("<unknown>", "")
_FILLER = "filler"

# It is not known which ALU input a lone source takes, nor whether store data passes the second, so each way of
# guessing has latches of its own.
_GUESSES = tuple(product(("lone on A", "lone on B", "lone on neither"), ("stores on B", "stores apart")))


class Judge(Protocol):
    """Says which words may follow each other in one place."""

    gates: list[Gate]
    is_pairwise: bool

    def leaks(self, wire: str) -> bool: ...

    def allows(self, old: Value, new: Value) -> bool: ...

    def mark(self) -> int: ...

    def rewind(self, mark: int | None = None) -> None: ...

    def clashes(self, circuit: Circuit) -> Clashes | None: ...


class Spills(enum.Enum):
    """What a stretch finds in its spill cells."""

    UNKNOWN = enum.auto()
    INDEPENDENT = enum.auto()  # of its masks
    OWN = enum.auto()  # what it left there, perhaps under the same masks, or else something independent


def _passes(step: Instruction) -> Iterator[tuple[str, Value]]:
    """Each latch, register or cell that the instruction writes, and with what."""
    made = step.wire, ""
    yield step.dest, made
    if step.op in ("LOAD", "STORE"):
        yield "bus", made
        yield f"bus, {step.op}", made
        for lone, stores in _GUESSES:
            if step.op == "STORE" and stores == "stores on B":
                yield f"B, {lone}, {stores}", made
                yield f"shifted B, {lone}, {stores}", made
        return
    if not step.operands:
        return  # mov of an immediate, which may or may not reach the result latch
    both, immediate = len(step.operands) == 2, step.modifier.startswith("0x")
    first, last = (step.operands[0], ""), (step.operands[-1], "")
    shifted = step.operands[-1], step.modifier
    if step.modifier and not immediate:
        yield "shifter", shifted
    for lone, stores in _GUESSES:
        if both or lone == "lone on A" or (immediate and lone == "lone on B"):
            yield f"A, {lone}", first
        if both or (lone == "lone on B" and not immediate):
            yield f"B, {lone}, {stores}", last
            yield f"shifted B, {lone}, {stores}", shifted
        if both or lone != "lone on neither":
            yield f"result, {lone}", made


class Separator:
    """The registers in `clean` must arrive with words that are independent of the stretch's masks, and so must the
    cell of each output, unless it holds an input. A `standalone` macro wipes those cells first, and keeps a public word
    for its fillers among its spills; any other has one at sp + `blank`."""

    def __init__(
        self,
        judge: Judge,
        seam: Seam,
        arrivals: Mapping[str, str],
        clean: Sequence[str],
        spills: Spills,
        standalone: bool = False,
    ) -> None:
        self._judge, self._seam, self._spills, self._standalone = judge, seam, spills, standalone
        self._blank = "[sp, #\\blank]"
        self._registers = tuple(dict.fromkeys((*seam.registers, *clean, *filter(None, [seam.spare]))))
        self._start = dict.fromkeys(seam.outputs, _UNKNOWN if standalone else _PUBLIC)
        self._start |= dict.fromkeys(self._registers, _UNKNOWN) | dict.fromkeys(clean, _PUBLIC)
        self._start |= {place: (wire, "") for place, wire in arrivals.items()}

    def __call__(self, code: list[Instruction]) -> list[Instruction]:
        """Clears the ALU's latches where they are first used, or else at the start, while a register is still free."""
        self._check_gates(code)
        if self._spills is Spills.OWN:
            code = self._with_free_wipes(code)
        dead = self._dead_registers(code)
        openings: list[Sequence[Instruction]] = [(), *((_zero(spare), _flush(spare, spare)) for spare in dead[0][:1])]
        if self._standalone:
            cells = {step.dest for step in code if step.op == "STORE"} - set(self._seam.outputs)
            self._blank = stack_cell(self._seam, len(cells))
            openings = [(self._public_transfer("STORE", self._blank),)]
        results = []
        for opening in openings:
            if result := self._separate(code, dead, opening):
                results.append(result)
                if not self._judge.is_pairwise:  # a second try would take as long again
                    break
        if not results:
            raise AllaesError("no filler can keep this program's shares apart: search again with another seed")
        return min(results, key=len)

    def _with_free_wipes(self, code: Sequence[Instruction]) -> list[Instruction]:
        """Wipes each cell whose last word would clash with the next run's first. A store after a load is free."""
        code = list(code)
        for cell in dict.fromkeys(step.dest for step in code if step.op == "STORE"):
            tenants = [step.wire for step in code if step.dest == cell]
            if self._clash((tenants[-1], EARLIER_RUN), (tenants[0], "")):
                spent = max(index for index, step in enumerate(code) if cell in (step.dest, *step.sources))
                for index in range(spent + 1, len(code)):
                    if code[index - 1].op == "LOAD" and code[index].op not in ("LOAD", "STORE"):
                        code.insert(index, self._public_transfer("STORE", cell))
                        break
        return code

    def _separate(
        self, code: Sequence[Instruction], dead: Sequence[Sequence[str]], opening: Sequence[Instruction]
    ) -> list[Instruction] | None:
        stored = {step.dest: step.wire for step in code if step.op == "STORE"}
        left = {
            Spills.UNKNOWN: dict.fromkeys(stored, _UNKNOWN),
            Spills.INDEPENDENT: dict.fromkeys(stored, _PUBLIC),
            Spills.OWN: {cell: (wire, EARLIER_RUN) for cell, wire in stored.items()},
        }[self._spills]
        self._judge.rewind()
        for step in code:  # no filler can part a result from the source that it overwrites, so these come first
            overwritten = [wire for place, wire in zip(step.sources, step.operands, strict=True) if place == step.dest]
            if overwritten and self._clash((overwritten[0], ""), (step.wire, "")):
                return None
        held, result = left | self._start, list(map(_spelt_out, opening))
        held |= self._run(held, opening) or {}
        for step, spare in zip(code, dead, strict=True):
            for fillers in self._choices(step, held, spare):
                if (changes := self._run(held, (*fillers, step))) is not None:
                    break
            else:
                return None
            held |= changes
            result += [*map(_spelt_out, fillers), _spelt_out(step) if step.wire == _PUBLIC[0] else step]
        return result

    def _check_gates(self, code: Sequence[Instruction]) -> None:
        """The verdicts are about the pass's own wires, so an equivalent program will not do."""
        made = {gate.output: gate for gate in self._judge.gates}
        for step in code:
            if step.operands != (step.wire,):
                gate = made.get(step.wire)
                found = step.op, sorted(step.operands), step.modifier
                if not gate or (gate.kind, sorted(gate.inputs), gate.modifier) != found:
                    raise AllaesError(f"the saved program's `{step.wire}` is not the masking pass's: search afresh")
            if self._judge.leaks(step.wire):
                raise AllaesError(f"`{step.wire}` is not masked")

    def _dead_registers(self, code: Sequence[Instruction]) -> list[list[str]]:
        """Before each step, with the step's own destination first."""
        live, dead = set(self._seam.outputs), []
        for step in reversed(code):
            live = (live - {step.dest} | set(step.sources)).intersection(self._seam.registers)
            spare = [register for register in self._seam.registers if register not in live]
            dead.append([*sorted(spare, key=step.dest.__ne__), *filter(None, [self._seam.spare])])
        return dead[::-1]

    def _run(self, before: Mapping[str, Value], steps: Sequence[Instruction]) -> dict[str, Value] | None:
        """What changes, or None if anything clashes on the way."""
        changes, mark = dict[str, Value](), self._judge.mark()
        for step in steps:
            for place, new in _passes(step):
                if self._clash(changes.get(place) or before.get(place, _UNKNOWN), new):
                    self._judge.rewind(mark)
                    return None
                changes[place] = new
        return changes

    def _clash(self, old: Value, new: Value) -> bool:
        if _PUBLIC[0] in (old[0], new[0]) or old == new:
            return False
        return old == _UNKNOWN or not self._judge.allows(old, new)

    def _choices(
        self, step: Instruction, held: Mapping[str, Value], dead: Sequence[str]
    ) -> Iterator[tuple[Instruction, ...]]:
        """Runs of fillers, shortest first."""
        yield ()
        if step.op in ("LOAD", "STORE"):
            yield (self._public_transfer(step.op, step.dest),)
            return
        known = [register for register in self._registers if held[register] != _UNKNOWN]
        single = [
            *(_flush(spare, source) for spare in dead[:1] for source in known if held[source] == _PUBLIC),
            *(_zero(spare) for spare in dead[:1]),
            *(_repeat(register, held[register][0]) for register in known),
        ]
        yield from ((filler,) for filler in single)
        yield from ((_zero(spare), _flush(spare, spare)) for spare in dead[:1])
        yield from product(single, repeat=2)

    def _public_transfer(self, op: str, dest: str) -> Instruction:
        return Instruction(op, dest, (self._blank if op == "LOAD" else "sp",), _PUBLIC[0], (_PUBLIC[0],))


def _zero(register: str) -> Instruction:
    return Instruction("COPY", register, (), _PUBLIC[0], ())


def _flush(register: str, public: str) -> Instruction:
    """Two public sources and a shift reach every latch of the ALU."""
    return Instruction("XOR", register, (public, public), _PUBLIC[0], (_PUBLIC[0], _PUBLIC[0]), "ror 1")


def _repeat(register: str, wire: str) -> Instruction:
    """Puts an unrelated word through the ALU, and needs no spare register."""
    return Instruction("OR", register, (register, register), wire, (wire, wire))


def _spelt_out(filler: Instruction) -> Instruction:
    dest, *sources = (
        place if place[0] == "[" or place == "sp" else f"\\{place}" for place in (filler.dest, *filler.sources)
    )
    text = {
        "LOAD": "ldr.w {0}, {1}",
        "STORE": "str.w {1}, {0}",
        "COPY": "mov.w {0}, #0",
        "XOR": "eor.w {0}, {1}, {2}, ror #1",
        "OR": "orr.w {0}, {1}, {2}",
    }[filler.op].format(dest, *sources)
    destroyed = "" if filler.op == "OR" else filler.dest
    return Instruction(filler.op, destroyed, (), _FILLER, (), text=text)
