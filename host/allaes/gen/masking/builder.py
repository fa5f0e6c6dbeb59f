"""Builds circuits on shares, and keeps track of what each wire says about the secrets."""

from itertools import combinations

import numpy as np

from allaes.gen.circuit import Circuit, Gate
from allaes.gen.job import Clashes
from allaes.gen.lower import AND_FORMS
from allaes.gen.masking.forms import ONE, Form, Variables, leaks, product, with_other_secrets

Word = tuple[Form, ...]  # bit 0 first
Shares = tuple[str, ...]  # of two, the masked word and then its mask
Value = tuple[str, str]  # a wire, and what the shifter did to it
EARLIER_RUN = "earlier"  # under the same masks, with other secrets


def xor_words(a: Word, b: Word) -> Word:
    return tuple(x ^ y for x, y in zip(a, b, strict=True))


class Builder:
    """A circuit, and where its inputs and outputs are."""

    is_pairwise = True  # as a judge: a verdict on two wires does not depend on earlier ones

    def __init__(self) -> None:
        self.gates: list[Gate] = []
        self.inputs: dict[str, str] = {}  # wire: place
        self.outputs: dict[str, str] = {}

    def gate(self, kind: str, *inputs: str, modifier: str = "", name: str = "") -> str:
        gate = Gate(kind, name or f"v{len(self.gates)}", inputs, modifier)
        self.gates.append(gate)
        return gate.output

    def xor(self, a: str, b: str, ror: int = 0, name: str = "") -> str:
        return self.gate("XOR", a, b, modifier=f"ror {ror % 32}" if ror % 32 else "", name=name)

    def keep(self, wire: str, bits: int) -> str:
        return self.gate("AND", wire, modifier=f"{bits:#010x}")

    def rotate(self, wire: str, ror: int, name: str = "") -> str:
        return self.gate("COPY", wire, modifier=f"ror {ror % 32}", name=name)

    def give(self, wire: str, place: str) -> None:
        """Each output needs a gate of its own, and one with two sources leaves no doubt about the ALU's inputs."""
        self.outputs[self.gate("OR", wire, wire) if wire in self.inputs or wire in self.outputs else wire] = place

    def circuit(self) -> Circuit:
        """Without the gates that no output needs."""
        needed = set(self.outputs)
        for gate in reversed(self.gates):
            if gate.output in needed:
                needed.update(gate.inputs)
        inputs = tuple(wire for wire in self.inputs if wire in needed)
        return Circuit(inputs, tuple(self.outputs), tuple(gate for gate in self.gates if gate.output in needed))

    def mark(self) -> int:
        return 0

    def rewind(self, mark: int | None = None) -> None:
        pass


class Tracker(Builder):
    """Two shares. One lane stands for all 32 in a circuit that never moves a bit to another lane."""

    order = 1

    def __init__(self, lanes: int) -> None:
        super().__init__()
        self._lanes = lanes
        self._variables = Variables()
        self._views: dict[str, list[Word]] = {}  # equal ways to write each wire; later gates build on the first

    def word(self, wire: str) -> Word:
        return self._views[wire][0]

    def new_mask(self) -> Word:
        return tuple(self._variables.mask() for _ in range(self._lanes))

    def new_secret(self) -> Word:
        return tuple(self._variables.secret() for _ in range(self._lanes))

    def take(self, wire: str, place: str, word: Word | None = None) -> str:
        """Adds an input, which is public unless `word` says what it is."""
        self.inputs[wire] = place
        self._views[wire] = [word or (Form(),) * self._lanes]
        return wire

    def take_masked(self, wire: str, place: str, mask: Word) -> str:
        return self.take(wire, place, xor_words(self.new_secret(), mask))

    def take_shares(self, name: str, *places: str) -> Shares:
        (masked_place, mask_place), mask = places, self.new_mask()
        return self.take_masked(f"{name}_0", masked_place, mask), self.take(f"{name}_1", mask_place, mask)

    def restate(self, wire: str, word: Word) -> None:
        """`word` equals the wire, with a new secret for a product of secrets. That keeps the degree down."""
        self._views[wire].insert(0, word)

    def gate(self, kind: str, *inputs: str, modifier: str = "", name: str = "") -> str:
        wire = super().gate(kind, *inputs, modifier=modifier, name=name)
        self._views[wire] = [self._evaluate(self.gates[-1])]
        return wire

    def views(self, wire: str, modifier: str = "") -> list[Word]:
        """Of the wire as it leaves the shifter, or as it was in an EARLIER_RUN."""
        if not modifier:
            return self._views[wire]
        if modifier == EARLIER_RUN:
            return [tuple(map(with_other_secrets, word)) for word in self._views[wire]]
        kind, amount = modifier.split()
        assert kind == "ror"
        assert self._lanes == 32
        return [word[int(amount) :] + word[: int(amount)] for word in self._views[wire]]

    def leaks(self, wire: str) -> bool:
        return all(any(map(leaks, word)) for word in self.views(wire))

    def allows(self, old: Value, new: Value) -> bool:
        return not self.clash(self.views(*old), self.views(*new))

    def clash(self, a: list[Word], b: list[Word]) -> bool:
        """Whether the Hamming distance between two words depends on a secret."""
        if self._lanes == 1:
            return all(leaks(x[0] ^ y[0]) for x in a for y in b)
        return all(any(p.affine != q.affine and leaks(p ^ q) for p, q in zip(x, y, strict=True)) for x in a for y in b)

    def clashes(self, circuit: Circuit) -> Clashes:
        wires = (*circuit.inputs, *(gate.output for gate in circuit.gates))
        matrix = np.zeros((len(wires), len(wires)), bool)
        for (row, a), (column, b) in combinations(enumerate(map(self.views, wires)), 2):
            matrix[row, column] = self.clash(a, b)
        return Clashes(wires, matrix)

    def _evaluate(self, gate: Gate) -> Word:
        a = self.word(gate.inputs[0])
        if gate.modifier.startswith("0x"):
            kept = int(gate.modifier, 16) ^ -(gate.kind == "BIC")
            return tuple(form if kept >> lane & 1 else Form() for lane, form in enumerate(a))
        if gate.kind == "OR" and gate.inputs[0] == gate.inputs[1]:
            return a
        b = self.views(gate.inputs[-1], gate.modifier)[0]
        if gate.kind in ("XOR", "COPY"):
            return xor_words(a, b) if gate.kind == "XOR" else b
        not_a, not_b, inverted = (Form(ONE * flip) for flip in AND_FORMS[gate.kind])
        return tuple(product(x ^ not_a, y ^ not_b) ^ inverted for x, y in zip(a, b, strict=True))
