"""Circuits on any number of shares, whose wires know which share they belong to.

A wire that depends on share i alone is in domain i, and so is the difference of two such wires. No `order` probes of
that kind reach all the shares. A gadget's inner wires are in no domain.
"""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from allaes.gen.circuit import Circuit
from allaes.gen.job import Clashes
from allaes.gen.masking.builder import Builder, Shares, Value

_EVERY_DOMAIN = -1
_MAX_SEARCHED_WIRES = 6000  # the search keeps a table of all pairs


@dataclass(frozen=True)
class Gadget:
    gates: slice
    randoms: dict[tuple[int, int], str]  # for each pair of shares
    outputs: Shares


class Domains(Builder):
    """As a judge, it allows only the transitions that are as good as one value, of this circuit or of one with more
    XORs. The circuit's own security, by the test of tightness.py, then carries over to the code."""

    def __init__(self, order: int) -> None:
        super().__init__()
        self.order = order
        self.sharings: list[Shares] = []  # of the inputs
        self.values: list[Shares] = []  # those, and every later value in shares that a pass has named
        self.gadgets: list[Gadget] = []
        self._domains: dict[str, int] = {}  # a bit for each that the wire may be counted in
        self._neighbours: set[frozenset[str]] = set()  # their difference is a wire, or no more than a product's factors

    def take(self, wire: str, place: str, domains: tuple[int, ...] | None = None) -> str:
        """Adds an input, which is public unless `domains` is given."""
        self.inputs[wire] = place
        self._domains[wire] = _EVERY_DOMAIN if domains is None else sum(1 << domain for domain in domains)
        return wire

    def take_shares(self, name: str, *places: str) -> Shares:
        shares = tuple(self.take(f"{name}_{share}", place, (share,)) for share, place in enumerate(places))
        self.sharings.append(shares)
        self.values.append(shares)
        return shares

    def gate(self, kind: str, *inputs: str, modifier: str = "", name: str = "") -> str:
        wire = super().gate(kind, *inputs, modifier=modifier, name=name)
        self._domains[wire] = self._domains[inputs[0]] & self._domains[inputs[-1]]
        return wire

    def close_gadget(self, first_gate: int, randoms: dict[tuple[int, int], str], outputs: Shares) -> Shares:
        """Declares that the gates from that one on are a gadget, whose outputs are as good as fresh shares."""
        self.gadgets.append(Gadget(slice(first_gate, len(self.gates)), randoms, outputs))
        for gate in self.gates[first_gate:]:
            self._domains[gate.output] = 0
            self._neighbours.update(map(frozenset, combinations((gate.output, *gate.inputs), 2)))
        self._domains |= {wire: 1 << share for share, wire in enumerate(outputs)}
        return outputs

    def leaks(self, wire: str) -> bool:
        return not self._domains[wire] and not self.gadgets

    def allows(self, old: Value, new: Value) -> bool:
        a, b = self._domains[old[0]], self._domains[new[0]]
        return bool(a & b) or _EVERY_DOMAIN in (a, b) or frozenset((old[0], new[0])) in self._neighbours

    def clashes(self, circuit: Circuit) -> Clashes | None:
        wires = (*circuit.inputs, *(gate.output for gate in circuit.gates))
        if len(wires) > _MAX_SEARCHED_WIRES:
            return None
        domains = np.array([self._domains[wire] for wire in wires], np.int16)
        matrix = domains[:, None] & domains == 0
        np.fill_diagonal(matrix, False)
        index = {wire: number for number, wire in enumerate(wires)}
        for pair in self._neighbours:
            a, b = index.get(min(pair)), index.get(max(pair))
            if a is not None and b is not None:
                matrix[a, b] = matrix[b, a] = False
        return Clashes(wires, matrix)
