"""What the simulator needs to know of an instruction, whatever the instruction set and the core."""

import enum
from dataclasses import dataclass

from allaes.errors import AllaesError

NO_REGISTER = 0xFF


class Kind(enum.IntEnum):
    """Instructions of one kind are timed alike. monitor.h lists the same values."""

    ALU = 0
    IT = enum.auto()
    MULTIPLY = enum.auto()
    MULTIPLY_ADD = enum.auto()
    LONG_MULTIPLY = enum.auto()
    LONG_MULTIPLY_ADD = enum.auto()
    DIVIDE = enum.auto()
    LOAD = enum.auto()
    STORE = enum.auto()
    LOAD_MULTIPLE = enum.auto()
    STORE_MULTIPLE = enum.auto()
    BRANCH = enum.auto()
    CALL = enum.auto()
    RETURN = enum.auto()  # bx lr
    INDIRECT_BRANCH = enum.auto()
    COMPARE_BRANCH = enum.auto()
    SYSTEM = enum.auto()
    BARRIER = enum.auto()
    FLOAT_PAIR_MOVE = enum.auto()
    FLOAT_MULTIPLY_ADD = enum.auto()
    FLOAT_DIVIDE = enum.auto()


@dataclass(frozen=True, eq=False)
class Instruction:
    """A memory access covers `count` items of `width` bytes from base + (index << shift) + offset.

    For long multiplies and divisions, whose time depends on their operands, `base` and `index` name those.
    """

    text: str
    size: int
    kind: Kind = Kind.ALU
    writes: int = 0  # one bit a register, not counting write-back
    base: int = NO_REGISTER
    index: int = NO_REGISTER
    shift: int = 0
    offset: int = 0
    width: int = 0
    count: int = 0  # for IT, the instructions in its block
    alignment: int = 1  # that the address must have
    writes_back: bool = False
    branches: bool = False  # may change pc
    conditional: bool = False  # a branch with its own condition
    signed: bool = False  # of a long multiply or a division
    uses_fpu: bool = False


class IllegalInstructionError(AllaesError):
    """The core does not have this instruction, or it stops the program."""
