"""What the generator is asked for, and the instructions that it answers with."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from allaes.gen.circuit import Bank, Circuit
from allaes.gen.isa import Isa


@dataclass(frozen=True)
class Seam:
    """The contract between a generated macro and the kernel that uses it."""

    macro: str
    isa: Isa
    registers: tuple[str, ...]  # the macro's first arguments; all may be destroyed
    inputs: tuple[str, ...]  # for each input: one of `registers` or `parking`, or else a memory operand
    outputs: tuple[str, ...]  # likewise; may be where an input was
    parking: tuple[str, ...] = ()  # further arguments
    parameters: tuple[str, ...] = ()  # further arguments, for memory operands to mention as \name
    low: tuple[str, ...] = ()  # those of `registers` that will be r0 to r7; asks Thumb-2 for 16-bit opcodes
    sizes: tuple[tuple[str, int], ...] = ()  # defined as MACRO_NAME, like the spill size
    spare: str = ""  # one of `parameters`: a register that only ever gets public words, such as addresses
    ports: tuple[str, str] | None = None  # for the banner, in place of the lists of inputs and outputs

    def bank(self, location: str, memory: Bank) -> Bank:
        if location in self.registers:
            return Bank.REGISTER
        return Bank.PARKING if location in self.parking else memory


@dataclass(frozen=True)
class Instruction:
    op: str  # a key of Isa.templates
    dest: str  # a register or memory operand
    sources: tuple[str, ...]
    wire: str  # what it writes
    operands: tuple[str, ...]  # the wires that it reads
    modifier: str = ""  # as in Gate
    text: str = ""  # if set, emitted as it stands; the proof then takes `dest` to be destroyed


class Clashes:
    """Pairs of wires that should not follow each other on an ALU input or output, the bus, a register or a cell."""

    def __init__(self, wires: Sequence[str], matrix: NDArray[np.bool_]) -> None:
        self._numbers = {wire: number for number, wire in enumerate(wires)}
        self._matrix = np.pad(matrix | matrix.T, (0, 1))  # any other wire is number -1, and clashes with none

    def between(self, a: str, b: str) -> bool:
        return bool(self._matrix[self._numbers.get(a, -1), self._numbers.get(b, -1)])

    def among(self, wires: Sequence[str]) -> NDArray[np.bool_]:
        numbers = [self._numbers.get(wire, -1) for wire in wires]
        return self._matrix[np.ix_(numbers, numbers)]


@dataclass(frozen=True)
class Job:
    circuit: Circuit
    seam: Seam
    rewrite: bool = True
    clashes: Clashes | None = None
    finish: Callable[[list[Instruction]], list[Instruction]] | None = None  # a last pass before the proof
    notes: tuple[str, ...] = ()  # lines for the banner

    def arrivals(self, program: Circuit) -> dict[tuple[str, Bank], str]:
        """Where each input wire is at the start."""
        places = zip(program.inputs, self.seam.inputs, strict=True)
        return {(wire, self.seam.bank(place, Bank.INPUT)): place for wire, place in places}

    def departures(self, program: Circuit) -> dict[tuple[str, Bank], str]:
        """Where each output wire must be at the end."""
        places = zip(program.outputs, self.seam.outputs, strict=True)
        return {(wire, self.seam.bank(place, Bank.OUTPUT)): place for wire, place in places}
