"""Writes a round of Keccak-f[1600] (FIPS 202) as a circuit on 32-bit words: circuit.py first|middle|last.
`circuit.py constants` writes the round constants, for the assembler.

A lane is two words, of its even bits and its odd ones, so rotating it rotates each word and may exchange them. No
rotation is a gate of its own. A word remembers that it owes one, and pays when it is the shifted operand of a gate.

Each round also makes the next one's theta terms, while the words that they need are in registers. So a middle round
takes and gives 60 words, which owe the same rotations before and after. The first takes a plain state, and the last
gives one.
"""

import sys
from typing import NamedTuple


class Word(NamedTuple):
    wire: str
    owes: int = 0  # its value is the wire rotated right by this


Lane = tuple[Word, Word]
CELLS = [(x, y) for y in range(5) for x in range(5)]


def rho_offsets() -> dict[tuple[int, int], int]:
    offsets, x, y = {(0, 0): 0}, 1, 0
    for step in range(24):
        offsets[x, y] = (step + 1) * (step + 2) // 2 % 64
        x, y = y, (2 * x + 3 * y) % 5
    return offsets


def rotated_left(lane: Lane, bits: int) -> Lane:
    even, odd = reversed(lane) if bits % 2 else lane
    return Word(even.wire, (even.owes - (bits + 1) // 2) % 32), Word(odd.wire, (odd.owes - bits // 2) % 32)


class Round:
    def __init__(self) -> None:
        self.gates: list[str] = []

    def gate(self, kind: str, plain: Word, shifted: Word) -> Word:
        """The result owes what `plain` does."""
        return self._add(kind, f"{plain.wire} {shifted.wire}", shifted.owes - plain.owes, plain.owes)

    def owing(self, word: Word, owes: int) -> Word:
        return word if word.owes == owes else self._add("COPY", word.wire, word.owes - owes, owes)

    def _add(self, kind: str, inputs: str, turn: int, owes: int) -> Word:
        wire = f"t{len(self.gates)}"
        self.gates.append(f"{kind} {wire} {inputs}" + f" ror {turn % 32}" * (turn % 32 != 0))
        return Word(wire, owes)

    def theta_terms(self, parities: list[Lane]) -> list[Lane]:
        pairs = [(parities[x - 1], rotated_left(parities[(x + 1) % 5], 1)) for x in range(5)]
        return [(self.gate("XOR", left[0], right[0]), self.gate("XOR", left[1], right[1])) for left, right in pairs]

    def parity(self, words: list[Word]) -> Word:
        total = words[0]
        for word in words[1:]:
            total = self.gate("XOR", total, word)
        return total

    def run(self, state: list[Lane], terms: list[Lane], last: bool) -> list[Lane]:
        """The next state, and unless `last` its theta terms. The even words come first, to need five parities only."""
        offsets, made = rho_offsets(), {}
        parities: dict[tuple[int, int], Word] = {}
        for half in (0, 1):
            for y in range(5):
                row = []
                for x in range(5):
                    source = ((x + 3 * y) % 5, x)  # by pi
                    lanes = terms[source[0]], state[CELLS.index(source)]
                    term, word = (rotated_left(lane, offsets[source])[half] for lane in lanes)
                    # Lane (0, 0) owes nothing, and what every other owes follows from that.
                    row.append(self.gate("XOR", word, term) if source == (0, 0) else self.gate("XOR", term, word))
                for x in range(5):
                    word = self.gate("XOR", row[x], self.gate("BIC", row[(x + 2) % 5], row[(x + 1) % 5]))
                    if (x, y) == (0, 0):
                        word = self.gate("XOR", word, Word(f"constant{half}"))
                    made[x, y, half] = self.owing(word, 0) if last else word
                    if not last:
                        parities[x, half] = self.gate("XOR", parities[x, half], word) if y else word
        result = [(made[x, y, 0], made[x, y, 1]) for x, y in CELLS]
        return result if last else result + self.theta_terms([(parities[x, 0], parities[x, 1]) for x in range(5)])


def inputs(owed: list[int]) -> list[Lane]:
    return [(Word(f"in{i}", owed[i]), Word(f"in{i + 1}", owed[i + 1])) for i in range(0, len(owed), 2)]


def steady_debts() -> list[int]:
    owed: list[int] = []
    result = [0] * 60
    while result != owed:
        owed = result
        lanes = inputs(owed)
        result = [word.owes for lane in Round().run(lanes[:25], lanes[25:], last=False) for word in lane]
    return owed


def circuit(place: str) -> str:
    owed, work = steady_debts(), Round()
    lanes = inputs([0] * 50 if place == "first" else owed)
    terms = lanes[25:]
    if place == "first":
        columns = [[[lanes[x + 5 * y][half] for y in range(5)] for half in (0, 1)] for x in range(5)]
        plain = work.theta_terms([(work.parity(even), work.parity(odd)) for even, odd in columns])
        debts = zip(plain, owed[50::2], owed[51::2], strict=True)
        terms = [(work.owing(even, first), work.owing(odd, second)) for (even, odd), first, second in debts]
    outputs = " ".join(word.wire for lane in work.run(lanes[:25], terms, place == "last") for word in lane)
    return "\n".join([f"Inputs: constant0 constant1 in0:in{2 * len(lanes) - 1}", f"Outputs: {outputs}", *work.gates])


def constants() -> str:
    lines, register = [], 1
    for _ in range(24):
        words = [0, 0]
        for bit in (2**power - 1 for power in range(7)):
            words[bit % 2] |= (register & 1) << bit // 2
            register = (register << 1) ^ (register >> 7) * 0x171
        lines.append(f"    .word {words[0]:#010x}, {words[1]:#010x}")
    return "\n".join(lines)


if __name__ == "__main__":
    if sys.argv[1:] not in (["first"], ["middle"], ["last"], ["constants"]):
        sys.exit("usage: circuit.py first|middle|last|constants")
    print(constants() if sys.argv[1] == "constants" else circuit(sys.argv[1]))
