"""A decoded instruction, whatever the instruction set. `sim` gives it a time, and `check` a meaning."""

import enum
from dataclasses import dataclass

from allaes.errors import AllaesError
from allaes.target.facts import Isa

NO_REGISTER = 0xFF

# Instructions of one kind are timed alike. SHIFT is by a register, on RV32; RETURN is `bx lr`.
Kind = enum.Enum(
    "Kind",
    "ALU IT SHIFT MULTIPLY MULTIPLY_ADD LONG_MULTIPLY LONG_MULTIPLY_ADD DIVIDE LOAD STORE LOAD_MULTIPLE STORE_MULTIPLE "
    "BRANCH CALL RETURN INDIRECT_BRANCH COMPARE_BRANCH SYSTEM BARRIER FLOAT_PAIR_MOVE FLOAT_MULTIPLY_ADD FLOAT_DIVIDE",
)


@dataclass(eq=False, slots=True)
class Instruction:
    """Holds no address, so that one decoding serves every copy. Only its decoder may change it.

    A memory access covers `count` items of `width` bytes from base + (index << shift) + offset.
    """

    isa: Isa
    code: bytes
    text: str
    name: str  # the mnemonic, whatever the size of the opcode; on RV32, that of the instruction behind an alias
    operands: tuple[str, ...]
    kind: Kind = Kind.ALU
    writes: int = 0  # one bit an integer register, not counting write-back
    timed: tuple[int, ...] = ()  # the registers on whose values some core's time depends; the two factors come last
    data: tuple[int, ...] = ()  # the registers that are loaded or stored
    base: int = NO_REGISTER
    index: int = NO_REGISTER
    shift: int = 0
    offset: int = 0
    width: int = 0
    count: int = 0  # for IT, the instructions in its block
    alignment: int = 1  # that the address must have
    writes_back: bool = False
    stride: int = 0  # what write-back adds to the base
    branches: bool = False  # may change pc
    conditional: bool = False  # a branch with its own condition
    distance: int | None = None  # from a direct branch to its destination
    is_signed: bool = False  # of a load, a long multiply or a division
    uses_fpu: bool = False

    @property
    def size(self) -> int:
        return len(self.code)

    def text_at(self, address: int) -> str:
        if self.distance is None:
            return self.text
        return f"{self.text.rstrip('-x0123456789abcdef')}{address + self.distance & 0xFFFF_FFFF:#x}"


class IllegalInstructionError(AllaesError):
    """The core does not have this instruction, or it stops the program."""
