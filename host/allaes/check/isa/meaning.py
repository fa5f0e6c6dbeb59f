"""What an instruction means, as a list of steps over numbered slots, and the builder that the translations fill."""

import enum
from dataclasses import dataclass

from allaes.check.isa import operations as op
from allaes.check.isa.operations import Operation
from allaes.target.instruction import NO_REGISTER, Instruction

# Slots below REGISTERS are the core's registers. A negative slot is a constant.
REGISTERS = 48
FLAGS = range(REGISTERS, REGISTERS + 4)
NZ, CARRY_FLAG, OVERFLOW_FLAG, GE_FLAGS = FLAGS  # NZ holds the last flag-setting result
HERE = FLAGS.stop  # the address of the instruction
FIRST_TEMPORARY = HERE + 1


def constant(value: int) -> int:
    return ~(value & op.ONES)


ZERO, ONE, ALL_ONES = constant(0), constant(1), constant(-1)


class Action(enum.Enum):
    """The steps that are not arithmetic. The comments use the names of Step's fields."""

    MOVE = enum.auto()  # target = a
    LOAD = enum.auto()  # target = the c bytes at a + b
    STORE = enum.auto()  # the c bytes at a + b = target
    JUMP = enum.auto()  # to a
    TIMED = enum.auto()  # the instruction's duration may depend on a and b
    TOUCH = enum.auto()  # the address a + b is preloaded
    DRIVE = enum.auto()  # a passes through the data path; target is a Port


class Port(enum.IntEnum):
    """The roles in which a word crosses the data path."""

    FIRST = enum.auto()  # the first source register
    SECOND = enum.auto()  # the second one, before any shift
    ONLY = enum.auto()  # the source of an instruction that has no other
    SHIFTED = enum.auto()  # an operand after its shift or rotation
    UNSHIFTED = enum.auto()  # an operand that could have had one
    STORED = enum.auto()
    RESULT = enum.auto()
    SIDE_RESULT = enum.auto()  # of a comparison, or the move of an immediate


Step = tuple[Operation | Action, int, int, int, int]  # what, target, a, b, c


@dataclass(frozen=True, slots=True)
class Meaning:
    instruction: Instruction
    size: int
    test: tuple[Step, ...]  # computes `condition`
    condition: int  # the slot that is not zero if `steps` run
    steps: tuple[Step, ...]
    steps_with_ports: tuple[Step, ...]
    arithmetic: bool  # it touches no memory and does not jump, so its condition can select its results
    conditions_ahead: tuple[int, ...]  # of the instructions that an `it` governs

    @property
    def jumps(self) -> bool:
        return self.instruction.branches


class UnsupportedError(Exception):
    """The checkers do not interpret an instruction."""


class Builder:
    """Collects the steps of one instruction. Methods take and return slots."""

    def __init__(self, instruction: Instruction) -> None:
        self.instruction = instruction
        self.steps: list[Step] = []
        self.conditions_ahead: tuple[int, ...] = ()
        self._test: list[Step] = []
        self._condition = ONE
        self._next_temporary = FIRST_TEMPORARY

    def temporary(self) -> int:
        self._next_temporary += 1
        return self._next_temporary - 1

    def compute(self, operation: Operation, a: int, b: int = ZERO, c: int = ZERO, *, into: int | None = None) -> int:
        if a == b and operation in (op.XOR, op.SUBTRACT, op.AND_NOT):  # clears a register, whatever it held
            a = b = ZERO
        if max(a, b, c) < 0 and into is None:
            return constant(operation.compute(~a, ~b, ~c))
        target = self.temporary() if into is None else into
        self.steps.append((operation, target, a, b, c))
        return target

    def act(self, action: Action, target: int, a: int, b: int = ZERO, c: int = ZERO) -> int:
        self.steps.append((action, target, a, b, c))
        return target

    def move(self, target: int, source: int) -> int:
        return self.act(Action.MOVE, target, source)

    def jump(self, address: int) -> None:
        self.act(Action.JUMP, 0, address)

    def relative(self, offset: int) -> int:
        return self.compute(op.ADD, HERE, constant(offset))

    def drive(self, port: Port, slot: int) -> int:
        """Immediates are not driven: an input holds its word across them."""
        if slot >= 0 or port is Port.SIDE_RESULT:
            self.act(Action.DRIVE, port, slot)
        return slot

    def drive_sources(self, first: int, second: int) -> None:
        self.drive(Port.FIRST, first)
        self.drive(Port.SECOND, second)
        self.drive(Port.UNSHIFTED, second)

    def write_result(self, target: int, source: int) -> None:
        self.drive(Port.RESULT, self.move(target, source))

    def load(self, target: int, base: int, offset: int, size: int, *, signed: bool = False) -> int:
        if not signed:
            return self.act(Action.LOAD, target, base, offset, constant(size))
        return self.move(target, self.field(self.load(self.temporary(), base, offset, size), 0, 8 * size, signed=True))

    def store(self, source: int, base: int, offset: int, size: int) -> None:
        self.act(Action.STORE, self.drive(Port.STORED, source), base, offset, constant(size))

    def field(self, word: int, low: int, width: int, *, signed: bool = False) -> int:
        top_aligned = self.compute(op.SHIFT_LEFT, word, constant(32 - low - width))
        return self.compute(op.SHIFT_SIGNED if signed else op.SHIFT_RIGHT, top_aligned, constant(32 - width))

    def insert(self, word: int, bits: int, low: int, width: int) -> int:
        mask = constant((1 << width) - 1 << low)
        placed = self.compute(op.AND, self.compute(op.SHIFT_LEFT, bits, constant(low)), mask)
        return self.compute(op.OR, self.compute(op.AND_NOT, word, mask), placed)

    def is_zero(self, word: int) -> int:
        return self.compute(op.BELOW, word, ONE)

    def less_signed(self, a: int, b: int) -> int:
        sign = constant(op.SIGN)
        return self.compute(op.BELOW, self.compute(op.XOR, a, sign), self.compute(op.XOR, b, sign))

    def only_if(self, condition: int) -> None:
        """Makes the steps so far the test, and those to come conditional."""
        self._condition = condition if self.steps else self.move(self.temporary(), condition)
        self._test, self.steps = self.steps, []

    def finish(self) -> Meaning:
        it = self.instruction
        timed = [(Action.TIMED, 0, a, b, ZERO) for a, b in zip(it.timed[::2], (*it.timed[1::2], ZERO), strict=False)]
        steps = (*timed, *self.steps)
        plain = tuple(step for step in steps if step[0] is not Action.DRIVE)
        arithmetic = it.base == NO_REGISTER and not it.branches
        return Meaning(it, it.size, tuple(self._test), self._condition, plain, steps, arithmetic, self.conditions_ahead)
