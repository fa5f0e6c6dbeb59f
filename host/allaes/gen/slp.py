"""Reads and writes the straight-line program format of NIST's circuit collection."""

import codecs
import re
from collections.abc import Iterable
from pathlib import Path

from allaes.errors import AllaesError
from allaes.gen.circuit import ARITY, MOVES, SWAP_BYTES, Circuit, Gate

MAX_GATES = 5000
MAX_PORTS = 512
MAX_BYTES = 2 << 20

_COMMENT = re.compile(r"#|%|//")
_FIELD = re.compile(r"([a-z][a-z ]*?)\s*:(.*)")
_ASSIGNMENT = re.compile(r"(\w+)\s*=\s*(\w+)\s*\((.*)\)")  # the collection's first notation: t1 = XOR(a,b)
_RANGE = re.compile(r"(\w*?)(\d+):\1(\d+)")
_WIRE = re.compile(r"[a-z_]\w*'*", re.ASCII)
_MODIFIER = re.compile(r" ((?:ror|lsl|lsr) (?:[12]?[0-9]|3[01])|0x[0-9a-f]{1,8})$")
_FLEXIBLE = ("XOR", "AND", "OR", "BIC", "COPY")
_ALIASES = {"NXOR": "XNOR", "INV": "NOT", "EQUAL": "COPY"}


def read_text(path: Path) -> str:
    """Decodes a file as editors save it. Only comments can hold more than ASCII, so their encoding does not matter."""
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise AllaesError(f"{path}: larger than the limit of {MAX_BYTES >> 20} MB")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return re.sub(r"\r\n?", "\n", data.decode("utf-16" if wide else "utf-8-sig", errors="replace"))


def read(path: Path) -> Circuit:
    return parse(read_text(path), str(path))


def parse(text: str, source: str) -> Circuit:
    """Wire names come back in lower case. A saved program keeps its moves."""
    reader = _Reader()
    for number, line in enumerate(text.split("\n"), 1):
        try:
            reader.take(_COMMENT.split(line, maxsplit=1)[0].strip().lower(), number)
        except ValueError as error:
            raise AllaesError(f"{source}:{number}: {error}") from None
    for name in ("inputs", "outputs"):
        if not reader.ports.get(name):
            raise AllaesError(f"{source}: no `{name.title()}:` line, so this is not a straight-line program")
    for wire in reader.ports["outputs"]:
        if wire not in reader.set_on:
            raise AllaesError(f"{source}:{reader.lines['outputs']}: output `{wire}` is never set")
    return Circuit(reader.ports["inputs"], reader.ports["outputs"], tuple(reader.gates), reader.lines)


def write(program: Circuit, comments: Iterable[str]) -> str:
    lines = ["# " + " ".join(comment.split()) for comment in comments]
    lines += [f"Inputs: {' '.join(program.inputs)}", f"Outputs: {' '.join(program.outputs)}"]
    return "\n".join([*lines, "begin SLP", *map(str, program.gates), "end SLP", ""])


class _Reader:
    def __init__(self) -> None:
        self.ports: dict[str, tuple[str, ...]] = {}
        self.lines: dict[str, int] = {}
        self.set_on: dict[str, int] = {}
        self.gates: list[Gate] = []
        self.logic_gates = 0

    def take(self, line: str, number: int) -> None:
        if call := _ASSIGNMENT.fullmatch(line):
            line = f"{call[2]} {call[1]} {call[3]}"
        words = line.replace(",", " ").split()
        if not words or words[0] in ("begin", "end"):
            return
        if field := _FIELD.fullmatch(line):
            self._take_field(field[1], field[2], number)
        else:
            self._take_gate(words[0].upper(), words[1:], number)

    def _take_field(self, name: str, value: str, number: int) -> None:
        if name == "gatesyntax" and value.split() != ["gatename", "output", "inputs"]:
            raise ValueError("the only gate syntax known is `GateName Output Inputs`")
        if name not in ("inputs", "outputs"):
            return
        if name in self.ports:
            raise ValueError(f"a second `{name.title()}:` line; a file holds one circuit")
        self.ports[name] = _expand(value)
        self.lines[name] = number
        if name == "inputs":
            for wire in self.ports[name]:
                self._set(wire, number)

    def _take_gate(self, kind: str, wires: list[str], number: int) -> None:
        kind = _ALIASES.get(kind, kind)
        if kind not in ARITY and kind not in MOVES:
            raise ValueError(f"unknown gate {kind[:40]!r}; the gates are {', '.join(ARITY)}")
        if "inputs" not in self.ports:
            raise ValueError("a gate before the `Inputs:` line")
        modifier = ""
        expected = 1 + ARITY.get(kind, 0)
        if kind in _FLEXIBLE and (tail := _MODIFIER.search(" ".join(wires))):
            modifier, wires = tail[1], wires[: -len(tail[1].split())]
            if modifier.startswith("0x"):
                _check_constant(kind, int(modifier, 16))
                expected -= 1
        elif kind == "COPY" and wires[2:] == [SWAP_BYTES]:
            modifier = wires.pop()
        if len(wires) != expected:
            raise ValueError(f"{kind} takes {expected} wires, the output first, and this line has {len(wires)}")
        gate = Gate.move(kind, wires[0]) if kind in MOVES else Gate(kind, wires[0], tuple(wires[1:]), modifier)
        for wire in gate.inputs:
            if wire not in self.set_on:
                raise ValueError(f"wire {wire[:40]!r} is undefined: no input or earlier gate sets it")
        if kind not in MOVES:
            self._set(gate.output, number)
            self.logic_gates += 1
            if self.logic_gates > MAX_GATES:
                raise ValueError(f"more than the limit of {MAX_GATES} gates")
        self.lines.setdefault("gates", number)
        self.gates.append(gate)

    def _set(self, wire: str, number: int) -> None:
        if not _WIRE.fullmatch(wire):
            raise ValueError(f"{wire[:40]!r} is not a wire name: use a letter, then letters, digits and _")
        if wire in self.set_on:
            raise ValueError(f"wire `{wire}` is set twice, first on line {self.set_on[wire]}")
        self.set_on[wire] = number


def _check_constant(kind: str, constant: int) -> None:
    if kind == "COPY":
        raise ValueError("COPY takes a wire, not a constant")
    # Assemblers exchange AND and BIC where only the complement fits.
    if not (_is_immediate(constant) or (kind in ("AND", "BIC") and _is_immediate(constant ^ 0xFFFF_FFFF))):
        raise ValueError(
            f"{constant:#x} fits no Thumb-2 opcode, which holds a shifted byte or a repeated one; make it an input"
        )


def _is_immediate(word: int) -> bool:
    """The values of ThumbExpandImm, in the Armv7-M Architecture Reference Manual."""
    repeated = (word & 0xFF) * 0x0001_0001, (word & 0xFF00) * 0x0001_0001, (word & 0xFF) * 0x0101_0101
    return word in repeated or word // (word & -word) <= 0xFF


def _expand(text: str) -> tuple[str, ...]:
    """Expands a list such as `a b x0:x7`."""
    wires: list[str] = []
    for word in re.sub(r"\s*:\s*", ":", re.sub("[,;]", " ", text)).split():
        if span := _RANGE.fullmatch(word):
            first, last = int(span[2]), int(span[3])
            step = 1 if first <= last else -1
            digits = min(len(span[2]), len(span[3]))
            wires += [f"{span[1]}{n:0{digits}}" for n in range(first, last + step, step)[: MAX_PORTS + 1]]
        else:
            wires.append(word)
        if len(wires) > MAX_PORTS:
            raise ValueError(f"more than the limit of {MAX_PORTS} inputs or outputs")
    return tuple(wires)
