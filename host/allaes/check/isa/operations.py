"""The pure operations on 32-bit words, each with its value and with the bits of it that a secret can reach."""

from collections.abc import Callable
from dataclasses import dataclass

ONES = 0xFFFFFFFF
SIGN = 0x80000000

Compute = Callable[[int, int, int], int]
Taint = Callable[[int, int, int, int, int, int], int]


@dataclass(frozen=True, eq=False, slots=True)
class Operation:
    """`compute` takes three words. `taint` takes those, then the secret bits of each, of which some are set."""

    compute: Compute
    taint: Taint


def _signed(word: int) -> int:
    return word - ((word & SIGN) << 1)


def _rotate(a: int, b: int, _: int) -> int:
    return (a | a << 32) >> (b & 31) & ONES


def _divide_signed(a: int, b: int, _: int) -> int:
    quotient = abs(_signed(a)) // abs(_signed(b)) if b else 0
    return (-quotient if (a ^ b) & SIGN else quotient) & ONES


def _overflow(a: int, b: int, c: int) -> int:
    return (~(a ^ b) & (a ^ (a + b + c))) >> 31 & 1


def _all_bits(a: int, b: int, c: int, ta: int, tb: int, tc: int) -> int:
    return ONES


def _wide_sum_taint(a: int, b: int, c: int, ta: int, tb: int, tc: int) -> int:
    """A carry is secret where the least and the greatest possible sums differ."""
    least = (a & ~ta) + (b & ~tb) + (c & ~tc)
    greatest = (a | ta) + (b | tb) + (c | tc)
    return least ^ greatest | ta | tb | tc


def _difference_taint(a: int, b: int, c: int, ta: int, tb: int, tc: int) -> int:
    return _wide_sum_taint(a, b ^ ONES, 1, ta, tb, 0) & ONES


def _and_taint(a: int, b: int, c: int, ta: int, tb: int, tc: int) -> int:
    return (ta | tb) & (a | ta) & (b | tb)


def _or_taint(a: int, b: int, c: int, ta: int, tb: int, tc: int) -> int:
    return (ta | tb) & (~a | ta) & (~b | tb)


def _product_taint(a: int, b: int, c: int, ta: int, tb: int, tc: int) -> int:
    secret = ta | tb
    return (secret | -secret) & ONES if a | ta and b | tb else 0


def _below_taint(a: int, b: int, c: int, ta: int, tb: int, tc: int) -> int:
    return int(((a | ta) < (b & ~tb)) != ((a & ~ta) < (b | tb)))


def _select_taint(a: int, b: int, c: int, ta: int, tb: int, tc: int) -> int:
    if ta:
        return tb | tc | b ^ c
    return tb if a else tc


def _moving_bits(compute: Compute) -> Operation:
    """An operation that only moves the bits of its first word, as its second one directs."""
    return Operation(compute, lambda a, b, c, ta, tb, tc: ONES if tb else compute(ta, b, 0))


XOR = Operation(lambda a, b, c: a ^ b, lambda a, b, c, ta, tb, tc: ta | tb)
AND = Operation(lambda a, b, c: a & b, _and_taint)
OR = Operation(lambda a, b, c: a | b, _or_taint)
AND_NOT = Operation(lambda a, b, c: a & ~b, lambda a, b, c, ta, tb, tc: _and_taint(a, ~b, 0, ta, tb, 0))
OR_NOT = Operation(lambda a, b, c: a | b ^ ONES, lambda a, b, c, ta, tb, tc: _or_taint(a, ~b, 0, ta, tb, 0))
ADD = Operation(lambda a, b, c: a + b + c & ONES, lambda *words: _wide_sum_taint(*words) & ONES)
SUBTRACT = Operation(lambda a, b, c: a - b & ONES, _difference_taint)
CARRY = Operation(lambda a, b, c: a + b + c >> 32, lambda *words: _wide_sum_taint(*words) >> 32)
OVERFLOW = Operation(_overflow, lambda *words: int(_wide_sum_taint(*words) >= SIGN))
SHIFT_LEFT = _moving_bits(lambda a, b, c: a << b & ONES if b < 32 else 0)
SHIFT_RIGHT = _moving_bits(lambda a, b, c: a >> b)
SHIFT_SIGNED = _moving_bits(lambda a, b, c: _signed(a) >> b & ONES)
ROTATE = _moving_bits(_rotate)
REVERSE_BYTES = _moving_bits(lambda a, b, c: int.from_bytes(a.to_bytes(4, "little"), "big"))
REVERSE_BITS = _moving_bits(lambda a, b, c: int(f"{a:032b}"[::-1], 2))
LEADING_ZEROS = Operation(lambda a, b, c: 32 - a.bit_length(), lambda *words: 0x3F)
MULTIPLY = Operation(lambda a, b, c: a * b & ONES, _product_taint)
MULTIPLY_HIGH = Operation(lambda a, b, c: a * b >> 32, _all_bits)
MULTIPLY_HIGH_SIGNED = Operation(lambda a, b, c: _signed(a) * _signed(b) >> 32 & ONES, _all_bits)
DIVIDE = Operation(lambda a, b, c: a // b if b else 0, _all_bits)
DIVIDE_SIGNED = Operation(_divide_signed, _all_bits)
BELOW = Operation(lambda a, b, c: int(a < b), _below_taint)
SELECT = Operation(lambda a, b, c: b if a else c, _select_taint)

BY_NAME = {name: value for name, value in globals().items() if isinstance(value, Operation)}
