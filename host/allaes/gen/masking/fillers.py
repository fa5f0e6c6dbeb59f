"""The last masking pass: follows every latch through allocated code, and separates whatever still clashes.

A stretch trusts nothing that it finds on entry, in a latch or in a register other than its inputs. Stretches can
therefore follow one another, and any other code, in any order.
"""

import enum
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from allaes.errors import AllaesError
from allaes.gen.job import Instruction, Seam
from allaes.gen.masking.builder import EARLIER_RUN, Tracker

_Value = tuple[str, str]  # a wire, and what the shifter did to it
_PUBLIC: _Value = ("<public>", "")
_UNKNOWN: _Value = ("<unknown>", "")
_FILLER = "filler"

# It is not known which ALU input a lone source takes, nor whether store data passes the second, so each way of
# guessing has latches of its own.
_GUESSES = tuple(product(("lone on A", "lone on B", "lone on neither"), ("stores on B", "stores apart")))


class Spills(enum.Enum):
    """What a stretch finds in its spill cells."""

    UNKNOWN = enum.auto()
    INDEPENDENT = enum.auto()  # of its masks
    OWN = enum.auto()  # what it left there, perhaps under the same masks, or else something independent


def _passes(step: Instruction) -> Iterator[tuple[str, _Value]]:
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
    cell of each output, unless it holds an input."""

    def __init__(
        self, tracker: Tracker, seam: Seam, arrivals: Mapping[str, str], clean: Sequence[str], spills: Spills
    ) -> None:
        self._tracker, self._seam, self._spills = tracker, seam, spills
        self._start = dict.fromkeys(seam.outputs, _PUBLIC) | dict.fromkeys(seam.registers, _UNKNOWN)
        self._start |= dict.fromkeys(clean, _PUBLIC)
        self._start |= {place: (wire, "") for place, wire in arrivals.items()}

    def __call__(self, code: list[Instruction]) -> list[Instruction]:
        """Clears the ALU's latches where they are first used, or else at the start, while a register is still free."""
        self._check_gates(code)
        if self._spills is Spills.OWN:
            code = self._with_free_wipes(code)
        dead = self._dead_registers(code)
        openings = [(), *((_zero(register), _flush(register, register)) for register in dead[0][:1])]
        results = [result for opening in openings if (result := self._separate(code, dead, opening))]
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
                        code.insert(index, _public_transfer("STORE", cell))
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
        held, result = self._run(left | self._start, opening), list(map(_spelt_out, opening))
        for step, spare in zip(code, dead, strict=True):
            assert held is not None
            for fillers in self._choices(step, held, spare):
                if (after := self._run(held, (*fillers, step))) is not None:
                    break
            else:
                return None
            held = after
            result += [*map(_spelt_out, fillers), _spelt_out(step) if step.wire == _PUBLIC[0] else step]
        return result

    def _check_gates(self, code: Sequence[Instruction]) -> None:
        """The verdicts are about the pass's own wires, so an equivalent program will not do."""
        made = {gate.output: gate for gate in self._tracker.gates}
        for step in code:
            if step.operands != (step.wire,):
                gate = made.get(step.wire)
                found = step.op, sorted(step.operands), step.modifier
                if not gate or (gate.kind, sorted(gate.inputs), gate.modifier) != found:
                    raise AllaesError(f"the saved program's `{step.wire}` is not the masking pass's: search afresh")
            if self._tracker.leaks(step.wire):
                raise AllaesError(f"`{step.wire}` is not masked")

    def _dead_registers(self, code: Sequence[Instruction]) -> list[list[str]]:
        """Before each step, with the step's own destination first."""
        live, dead = set(self._seam.outputs), []
        for step in reversed(code):
            live = live - {step.dest} | set(step.sources)
            spare = [register for register in self._seam.registers if register not in live]
            dead.append(sorted(spare, key=step.dest.__ne__))
        return dead[::-1]

    def _run(self, before: Mapping[str, _Value], steps: Sequence[Instruction]) -> dict[str, _Value] | None:
        """The state afterwards, or None if anything clashes on the way."""
        held = dict(before)
        for step in steps:
            for place, new in _passes(step):
                if self._clash(held.get(place, _UNKNOWN), new):
                    return None
                held[place] = new
        return held

    def _clash(self, old: _Value, new: _Value) -> bool:
        if _PUBLIC[0] in (old[0], new[0]) or old == new:
            return False
        return old == _UNKNOWN or self._tracker.clash(self._tracker.views(*old), self._tracker.views(*new))

    def _choices(
        self, step: Instruction, held: Mapping[str, _Value], dead: Sequence[str]
    ) -> Iterator[tuple[Instruction, ...]]:
        """Runs of fillers, shortest first."""
        yield ()
        if step.op in ("LOAD", "STORE"):
            yield (_public_transfer(step.op, step.dest),)
            return
        known = [register for register in self._seam.registers if held[register] != _UNKNOWN]
        single = [
            *(_flush(spare, source) for spare in dead[:1] for source in known if held[source] == _PUBLIC),
            *(_zero(spare) for spare in dead[:1]),
            *(_repeat(register, held[register][0]) for register in known),
        ]
        yield from ((filler,) for filler in single)
        yield from ((_zero(spare), _flush(spare, spare)) for spare in dead[:1])
        yield from product(single, repeat=2)


def _public_transfer(op: str, dest: str) -> Instruction:
    return Instruction(op, dest, ("[sp, #\\blank]" if op == "LOAD" else "sp",), _PUBLIC[0], (_PUBLIC[0],))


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
