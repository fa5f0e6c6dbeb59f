"""What the Thumb translations share: operands as Capstone prints them, the barrel shifter and the flags."""

from collections.abc import Callable

from allaes.check.isa import operations as op
from allaes.check.isa.meaning import CARRY_FLAG, NZ, ONE, OVERFLOW_FLAG, ZERO, Builder, UnsupportedError, constant
from allaes.target.instruction import Instruction
from allaes.target.thumb import REGISTERS

SHIFTS = {"lsl": op.SHIFT_LEFT, "lsr": op.SHIFT_RIGHT, "asr": op.SHIFT_SIGNED, "ror": op.ROTATE}


class ThumbBuilder(Builder):
    def __init__(self, instruction: Instruction, condition: int | None) -> None:
        super().__init__(instruction)
        self.code, self.operands = instruction.code, list(instruction.operands)
        # The decoder sees the instruction alone, but a narrow one sets no flags inside an IT block.
        self.sets_flags = instruction.name[3:] == "s" and (instruction.size == 4 or condition is None)
        if condition is not None:
            self.only_if(self.holds(condition))

    def register(self, name: str) -> int:
        if name not in REGISTERS:
            raise UnsupportedError
        return REGISTERS[name]

    def registers(self) -> list[int]:
        """The operands that are plain registers."""
        return [REGISTERS[name] for name in self.operands if name in REGISTERS]

    def immediates(self) -> list[int]:
        return [int(text[1:], 0) for text in self.operands if text[0] == "#"]

    def source(self, text: str) -> int:
        if text[0] == "#":
            return constant(int(text[1:], 0))
        return self.relative(4) if text == "pc" else self.register(text)

    def aligned_pc(self) -> int:
        return self.compute(op.AND_NOT, self.relative(4), constant(3))

    def split_shift(self) -> tuple[str, int] | None:
        """Removes a trailing shift from the operands, and returns its kind and amount."""
        kind, _, amount = self.operands[-1].partition(" ")
        if kind not in (*SHIFTS, "rrx"):
            return None
        self.operands.pop()
        return kind, self.source(amount) if amount else ONE

    def shift(self, word: int, kind: str, amount: int, *, sets_carry: bool = False) -> int:
        if kind == "rrx":
            result = self.insert(self.compute(op.SHIFT_RIGHT, word, ONE), CARRY_FLAG, 31, 1)
        else:
            result = self.compute(SHIFTS[kind], word, amount)
        if sets_carry:
            all_but_last = self.compute(SHIFTS.get(kind, op.SHIFT_RIGHT), word, self.compute(op.SUBTRACT, amount, ONE))
            last_out = self.field(all_but_last, 31 if kind == "lsl" else 0, 1)
            self.compute(op.SELECT, amount, last_out, CARRY_FLAG, into=CARRY_FLAG)
        return result

    def add_with_carry(self, a: int, b: int, carry: int = ZERO) -> int:
        result = self.compute(op.ADD, a, b, carry)
        if self.sets_flags:
            self.compute(op.OVERFLOW, a, b, carry, into=OVERFLOW_FLAG)
            self.compute(op.CARRY, a, b, carry, into=CARRY_FLAG)
        return result

    def add_wide(self, a: tuple[int, int], b: tuple[int, int]) -> tuple[int, int]:
        """Adds two 64-bit numbers, each given as its low and high words."""
        return self.compute(op.ADD, a[0], b[0]), self.compute(op.ADD, a[1], b[1], self.compute(op.CARRY, a[0], b[0]))

    def product(self, a: int, b: int, *, signed: bool) -> tuple[int, int]:
        high = op.MULTIPLY_HIGH_SIGNED if signed else op.MULTIPLY_HIGH
        return self.compute(op.MULTIPLY, a, b), self.compute(high, a, b)

    def holds(self, condition: int) -> int:
        """1 if the flags meet the condition with that number, else 0."""

        def negative() -> int:
            return self.compute(op.SHIFT_RIGHT, NZ, constant(31))

        def at_least() -> int:
            return self.is_zero(self.compute(op.XOR, negative(), OVERFLOW_FLAG))

        tests: tuple[Callable[[], int], ...] = (
            lambda: self.is_zero(NZ),
            lambda: CARRY_FLAG,
            negative,
            lambda: OVERFLOW_FLAG,
            lambda: self.compute(op.AND_NOT, CARRY_FLAG, self.is_zero(NZ)),
            at_least,
            lambda: self.compute(op.AND_NOT, at_least(), self.is_zero(NZ)),
            lambda: ONE,
        )
        met = tests[condition >> 1]()
        return self.compute(op.XOR, met, ONE) if condition & 1 else met


# Maps a pattern of mnemonics to a function that takes the builder, then the pattern's groups.
Translations = dict[str, Callable[..., None]]
