"""Vectors of symbolic bits, over the C in `native`."""

import struct
from collections.abc import Iterable, Sequence
from pathlib import Path

from allaes import native

ffi, lib = native.bind(Path(__file__).parent / "native" / "prove.h")

_SIZE = 8  # of one bit
_LONGEST = 256
_out = ffi.new("Bit[]", _LONGEST)
_results = ffi.buffer(_out)


class Bits(bytes):
    """Up to 256 bits. A byte string's come in order, and each byte's from the least significant."""

    __slots__ = ()

    @staticmethod
    def of(bits: Sequence[int]) -> "Bits":
        return Bits(struct.pack(f"{len(bits)}Q", *bits))

    @staticmethod
    def number(value: int, count: int) -> "Bits":
        return Bits.of([value >> place & 1 for place in range(count)])

    @staticmethod
    def constant(data: bytes) -> "Bits":
        return Bits.number(int.from_bytes(data, "little"), 8 * len(data))

    @staticmethod
    def symbols(count: int, *, masks: bool = False) -> "Bits":
        assert count <= _LONGEST
        lib.bits_symbols(_out, count, masks)
        return _result(count)

    @staticmethod
    def joined(parts: Iterable[bytes]) -> "Bits":
        return Bits(b"".join(parts))

    @property
    def width(self) -> int:
        return len(self) // _SIZE

    def each(self) -> tuple[int, ...]:
        return struct.unpack(f"{self.width}Q", self)

    def part(self, start: int, stop: int) -> "Bits":
        return Bits(self[_SIZE * start : _SIZE * stop])

    def pieces(self, width: int) -> list["Bits"]:
        return [self.part(start, start + width) for start in range(0, self.width, width)]

    def value(self) -> int | None:
        bits = self.each()
        return sum(bit << place for place, bit in enumerate(bits)) if max(bits) < 2 else None

    def __xor__(self, other: "Bits") -> "Bits":
        assert len(self) == len(other) <= _SIZE * _LONGEST
        lib.bits_xor(_out, self, other, len(self) // _SIZE)
        return Bits(_results[: len(self)])

    def __and__(self, other: "Bits") -> "Bits":
        assert len(self) == len(other) <= _SIZE * _LONGEST
        lib.bits_and(_out, self, other, len(self) // _SIZE)
        return Bits(_results[: len(self)])

    def equals(self, other: "Bits") -> bool:
        """For every value of the symbols. False may also mean that the rules do not show it."""
        return len(self) == len(other) and bool(lib.bits_equal(self, other, self.width))

    def with_short_masks(self) -> "Bits":
        lib.bits_name_masks(_out, self, self.width)
        return _result(self.width)

    def substituted(self, table: bytes) -> "Bits":
        """table[self], for a byte."""
        assert self.width == 8
        if (value := self.value()) is not None:
            return Bits.number(table[value], 8)
        lib.bits_substitute(_out, self, table)
        return _result(8)

    def looked_up(self, entries: object, table: bytes) -> "Bits":
        """entries[self], from a C array of 256 words."""
        assert self.width == 8
        lib.bits_look_up(_out, self, entries, table)
        return _result(32)


def _result(count: int) -> Bits:
    return Bits(_results[: _SIZE * count])
