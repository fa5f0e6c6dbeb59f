"""The masking pass for any order: the AND of Ishai, Sahai and Wagner (CRYPTO 2003), and their refresh where needed."""

from collections.abc import Callable, Sequence
from itertools import combinations

from allaes.gen.circuit import Circuit, Gate
from allaes.gen.masking.builder import Shares
from allaes.gen.masking.domains import Domains
from allaes.gen.masking.gadgets import partial_product
from allaes.gen.masking.tightness import is_product, operands_to_refresh


class IswPass:
    """`circuit` has XOR, AND, OR, BIC, NOT and COPY. `cell(n)` is the place of random word n.

    A gadget's words lie as far apart as can be, because the difference of two of them, which a generator's stores put
    on the bus, would be a probe worth two.
    """

    def __init__(self, masked: Domains, circuit: Circuit, inputs: Sequence[Shares], cell: Callable[[int], str]) -> None:
        self._masked, self._cell = masked, cell
        self._pairs = list(combinations(range(masked.order + 1), 2))
        self.refreshed = operands_to_refresh(circuit)
        self._gadgets = sum(map(is_product, circuit.gates)) + len(self.refreshed)
        self.words = self._gadgets * len(self._pairs)
        shares = dict(zip(circuit.inputs, inputs, strict=True))
        for gate in circuit.gates:
            operands = [shares[wire] for wire in gate.inputs]
            shares[gate.output] = self._product(gate, operands) if is_product(gate) else self._linear(gate, operands)
        self.outputs = [shares[wire] for wire in circuit.outputs]

    def _linear(self, gate: Gate, operands: Sequence[Shares]) -> Shares:
        """A constant term goes to share 0 alone."""
        masked, constant = self._masked, gate.modifier.startswith("0x")
        result = []
        for share, wires in enumerate(zip(*operands, strict=True)):
            kind = "BIC" if share and gate.kind == "OR" else gate.kind
            if (kind == "COPY" and not gate.modifier) or (share and (kind == "NOT" or (kind == "XOR" and constant))):
                result.append(wires[0])
            else:
                result.append(masked.gate(kind, *wires, modifier=gate.modifier, name=f"{gate.output}_{share}"))
        masked.values.append(tuple(result))
        return tuple(result)

    def _product(self, gate: Gate, operands: list[Shares]) -> Shares:
        masked, name = self._masked, gate.output
        if gate.modifier:
            operands[1] = self._linear(Gate("COPY", f"{name}_shifted", (), gate.modifier), operands[1:])
        for side in 0, 1:
            if (name, side) in self.refreshed:
                operands[side] = self._gadget(f"{name}_fresh{side}", operands[side].__getitem__, lambda _, word: word)

        def term(i: int, j: int) -> str:
            return partial_product(masked, gate, operands, (i, j))

        def across(pair: tuple[int, int], word: str) -> str:
            for i, j in pair, pair[::-1]:
                word = masked.xor(term(i, j), word, name=f"{name}_z{i}{j}")
            return word

        return self._gadget(name, lambda share: term(share, share), across)

    def _gadget(self, name: str, start: Callable[[int], str], across: Callable[[tuple[int, int], str], str]) -> Shares:
        """For each pair of shares, adds a random word to the first, and what `across` makes of it to the second."""
        masked, first_gate = self._masked, len(self._masked.gates)
        sums: dict[int, str] = {}
        randoms = {}
        for number, (i, j) in enumerate(self._pairs):
            place = self._cell(number * self._gadgets + len(masked.gadgets))
            word = randoms[i, j] = masked.take(f"{name}_r{i}{j}", place, ())
            sums[i] = masked.xor(sums.get(i) or start(i), word, name=f"{name}_s{i}{j}")
            word = across((i, j), word)
            sums[j] = masked.xor(sums.get(j) or start(j), word, name=f"{name}_s{j}{i}")
        outputs = tuple(sums[share] for share in range(masked.order + 1))
        masked.values.append(outputs)
        return masked.close_gadget(first_gate, randoms, outputs)
