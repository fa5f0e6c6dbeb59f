"""Integer products, as GHASH uses them: only the parity of a column matters, so long as no carry can reach it."""

from dataclasses import dataclass

from allaes.prove.algebra import Bits, lib


@dataclass(frozen=True)
class Columns:
    """The sum of count[k] * 2^k. Of each count, the parity and an upper bound are known."""

    parities: list[int]
    bounds: list[int]

    @staticmethod
    def of(word: Bits) -> "Columns":
        bits = word.each()
        return Columns(list(bits), [int(bit != 0) for bit in bits])

    @staticmethod
    def product(a: Bits, b: Bits) -> "Columns":
        parities, bounds = [0] * 64, [0] * 64
        others = [(j, y) for j, y in enumerate(b.each()) if y]
        for i, x in enumerate(a.each()):
            for j, y in others if x else ():
                parities[i + j] = lib.bit_xor(parities[i + j], lib.bit_and(x, y))
                bounds[i + j] += 1
        return Columns(parities, bounds)

    def __add__(self, other: "Columns") -> "Columns":
        parities = [
            lib.bit_xor(a, b) if a and b else a or b for a, b in zip(self.parities, other.parities, strict=True)
        ]
        return Columns(parities, [a + b for a, b in zip(self.bounds, other.bounds, strict=True)])

    def followed_by(self, other: "Columns") -> "Columns":
        return Columns(self.parities + other.parities, self.bounds + other.bounds)

    def _carries(self) -> list[int]:
        """The most that can be carried into each column, and out of the last."""
        carries = [0]
        for bound in self.bounds:
            carries.append((carries[-1] + bound) // 2)
        return carries

    def word(self, start: int) -> tuple[Bits, "Columns"]:
        """The 32 bits from `start` on, and columns whose sum is exactly that word."""
        places, carries = range(start, start + 32), self._carries()
        bits = [lib.bit_unknown() if carries[k] else self.parities[k] for k in places]
        cuts = [k for k in range(start, start + 33) if not carries[k]] or [0]
        # Between two cuts the columns stand alone. Outside them, only the word's own bits do.
        whole = range(cuts[0], cuts[-1])
        parities = [self.parities[k] if k in whole else bits[k - start] for k in places]
        return Bits.of(bits), Columns(parities, [self.bounds[k] if k in whole else 1 for k in places])
