"""The word operations as circuits, over any kind of bit for which 0 and 1 are the constants."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from allaes.check.isa import operations as op
from allaes.check.isa.operations import Operation

Vector = Sequence[int]  # from the least significant bit
SHIFTS = (op.SHIFT_LEFT, op.SHIFT_RIGHT, op.SHIFT_SIGNED, op.ROTATE)


def number(value: int) -> list[int]:
    return [value >> place & 1 for place in range(32)]


def moved(operation: Operation, a: Vector, amount: int) -> list[int]:
    """A shift, a rotation or a reversal."""
    if operation is op.REVERSE_BITS:
        return list(reversed(a))
    if operation is op.REVERSE_BYTES:
        return [a[place ^ 24] for place in range(32)]
    if operation is op.ROTATE:
        return [*a[amount % 32 :], *a[: amount % 32]]
    amount = min(amount, 32)
    if operation is op.SHIFT_LEFT:
        return [*[0] * amount, *a[: 32 - amount]]
    return [*a[amount:], *[a[31] if operation is op.SHIFT_SIGNED else 0] * amount]


@dataclass(frozen=True)
class Logic:
    xor: Callable[[int, int], int]
    both: Callable[[int, int], int]
    unknown: Callable[[], int]

    def either(self, a: int, b: int) -> int:
        return self.xor(self.both(self.xor(a, 1), self.xor(b, 1)), 1)

    def select(self, condition: int, a: Vector, b: Vector) -> list[int]:
        if condition in (0, 1):
            return list(a if condition else b)
        return [self.xor(y, self.both(condition, self.xor(x, y))) for x, y in zip(a, b, strict=True)]

    def add(self, a: Vector, b: Vector, carry: int = 0) -> list[int]:
        """One bit longer than `a`."""
        total = []
        for x, y in zip(a, b, strict=True):
            differ = self.xor(x, y)
            total.append(self.xor(differ, carry))
            if y == carry in (0, 1):
                continue
            if x != carry or x not in (0, 1):
                carry = self.xor(x, self.both(differ, self.xor(x, carry)))
        return [*total, carry]

    def subtract(self, a: Vector, b: Vector) -> list[int]:
        """The extra bit is 0 if `a` is below `b`."""
        return self.add(a, [self.xor(bit, 1) for bit in b], 1)

    def multiply(self, a: Vector, b: Vector) -> list[int]:
        total = number(0)
        for place, bit in enumerate(b):
            if bit:
                total = self.add(total, [self.both(bit, x) for x in moved(op.SHIFT_LEFT, a, place)])[:32]
        return total

    def any(self, bits: Vector) -> int:
        none = 1
        for bit in bits:
            none = self.both(self.xor(bit, 1), none) if bit else none
        return self.xor(none, 1)

    def operate(self, operation: Operation, a: Vector, b: Vector, c: Vector) -> list[int]:
        xor, zeros = self.xor, [0] * 31
        if operation in (op.AND_NOT, op.OR_NOT):
            b = [xor(bit, 1) for bit in b]
        gates = {op.XOR: xor, op.AND: self.both, op.AND_NOT: self.both, op.OR: self.either, op.OR_NOT: self.either}
        if operation in gates:
            return list(map(gates[operation], a, b))
        if operation in SHIFTS:
            for place, bit in enumerate(b):
                a = self.select(bit, moved(operation, a, 1 << place), a) if bit else a
            return list(a)
        if operation in (op.REVERSE_BITS, op.REVERSE_BYTES):
            return moved(operation, a, 0)
        if operation is op.SELECT:
            return self.select(self.any(a), b, c)
        if operation is op.SUBTRACT:
            return self.subtract(a, b)[:32]
        if operation is op.BELOW:
            return [xor(self.any(a) if list(b) == number(1) else self.subtract(a, b)[32], 1), *zeros]
        if operation is op.MULTIPLY:
            return self.multiply(a, b)
        if operation in (op.ADD, op.CARRY, op.OVERFLOW) and not any(c[1:]):
            total = self.add(a, b, c[0])
            if operation is op.OVERFLOW:
                return [self.both(xor(xor(a[31], b[31]), 1), xor(a[31], total[31])), *zeros]
            return total[:32] if operation is op.ADD else [total[32], *zeros]
        return [self.unknown() for _ in range(32)]
