"""Follows every wire of a masked circuit as a polynomial, and lets a transition stand if no choice of probes leaks.

The variables are changed so that no degree passes two. For each gadget, all its output shares but the last become
variables in place of as many of its random words. The last is then their sum and a new secret. That change is
one-to-one, so it loses nothing, and the check needs no theorem about how gadgets compose.
"""

import functools
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations

import numpy as np

from allaes.errors import AllaesError
from allaes.gen.circuit import Circuit, Gate
from allaes.gen.job import Clashes
from allaes.gen.lower import AND_FORMS
from allaes.gen.masking.builder import Value
from allaes.gen.masking.domains import Domains, Gadget
from allaes.gen.masking.forms import ONE, Form, product
from allaes.gen.masking.probing.binding import MASK_BITS, SECRET_BITS, Probes

_MAX_TUPLES = 100_000_000  # of gates; there are some ten probes to a gate, but most tuples are pruned
_ZERO = 0  # the number of the bit that is 0


def is_affordable(masked: Domains) -> bool:
    secrets = len(masked.sharings) + len(masked.gadgets)
    masks = masked.order * len(masked.sharings) + sum(len(gadget.randoms) for gadget in masked.gadgets)
    small = len(masked.gates) ** masked.order <= _MAX_TUPLES and secrets <= len(SECRET_BITS) and masks <= len(MASK_BITS)
    return small and not any(gate.modifier for gate in masked.gates)


def _total(forms: Iterable[Form]) -> Form:
    return functools.reduce(Form.__xor__, forms, Form())


class ProbingJudge:
    """`others` are further probes, each the XOR of some wires, that the code around this circuit offers."""

    is_pairwise = False

    def __init__(self, masked: Domains, others: Iterable[Sequence[str]] = ()) -> None:
        self.gates, self._masked = masked.gates, masked
        self._masks, self._secrets = ((Form(1 << bit) for bit in bits) for bits in (MASK_BITS, SECRET_BITS))
        self._forms: dict[str, Form] = {}
        self._bits, self._identities, self._numbers = [Form()], [-1], dict[str, int]()
        self._follow()
        for wires in others:
            self._add_bit(_total(self._forms[wire] for wire in wires))
        self._probes = Probes(self._bits, self._identities, masked.order)
        self._admitted: dict[Form, None] = {}
        self._refused: set[Form] = set()
        names = {number: f"`{wire}`" for wire, number in self._numbers.items()}
        for number in sorted(set(range(1, len(self._bits))) - set(self._identities)):
            if not self._admit(number, _ZERO):
                raise AllaesError(f"{names.get(number, 'a port')} is not masked at order {masked.order}")
        self._values = self.mark()

    def _add_bit(self, form: Form, identity: int = -1) -> int:
        self._bits.append(form)
        self._identities.append(identity)
        return len(self._bits) - 1

    def _follow(self) -> None:
        forms, identities = self._forms, dict[str, int]()
        for *firsts, last in self._masked.sharings:
            forms |= {wire: next(self._masks) for wire in firsts}
            forms[last] = _total(forms[wire] for wire in firsts) ^ next(self._secrets)
        done = 0
        for gadget in self._masked.gadgets:
            self._evaluate(self.gates[done : gadget.gates.start])
            done = gadget.gates.stop
            if (identity := self._follow_gadget(gadget)) is not None:
                identities |= dict.fromkeys(self._wires_of(gadget), identity)
        self._evaluate(self.gates[done:])
        self._numbers = {wire: self._add_bit(form, identities.get(wire, -1)) for wire, form in forms.items()}

    def _follow_gadget(self, gadget: Gadget) -> int | None:
        """Returns the number of the bit that says what the new secret is."""
        forms, gates, (*firsts, last) = self._forms, self.gates[gadget.gates], gadget.outputs
        replaced = [gadget.randoms[share, len(firsts)] for share in range(len(firsts))]
        forms |= {wire: Form() if wire in replaced else next(self._masks) for wire in gadget.randoms.values()}
        self._evaluate(gates)
        forms |= {wire: forms[output] ^ next(self._masks) for wire, output in zip(replaced, firsts, strict=True)}
        self._evaluate(gates)
        if not forms[last].products:
            return None
        in_full, forms[last] = forms[last], _total(forms[wire] for wire in firsts) ^ next(self._secrets)
        return self._add_bit(in_full ^ forms[last])

    def _evaluate(self, gates: Iterable[Gate]) -> None:
        for gate in gates:
            a, b = self._forms[gate.inputs[0]], self._forms[gate.inputs[-1]]
            if gate.kind == "XOR":
                form = a ^ b
            elif gate.kind == "NOT":
                form = a ^ Form(ONE)
            elif gate.kind != "BIC" and gate.inputs[0] == gate.inputs[-1]:
                form = a
            else:
                not_a, not_b, inverted = (Form(ONE * flip) for flip in AND_FORMS[gate.kind])
                form = product(a ^ not_a, b ^ not_b) ^ inverted
            self._forms[gate.output] = form

    def _wires_of(self, gadget: Gadget) -> list[str]:
        return [*gadget.randoms.values(), *(gate.output for gate in self.gates[gadget.gates])]

    def _admit(self, first: int, second: int) -> bool:
        form = self._bits[first] ^ self._bits[second]
        if form not in self._admitted and form not in self._refused:
            if self._probes.admit(first, second):
                self._admitted[form] = None
            else:
                self._refused.add(form)
        return form in self._admitted

    def leaks(self, wire: str) -> bool:
        return False  # each was admitted at the start

    def allows(self, old: Value, new: Value) -> bool:
        """If so, later verdicts allow for this transition too."""
        return self._admit(self._numbers[old[0]], self._numbers[new[0]])

    def mark(self) -> int:
        return len(self._admitted)

    def rewind(self, mark: int | None = None) -> None:
        """Forgets the transitions since a mark, or all."""
        if mark is None:
            mark, self._refused = self._values, set()
        while len(self._admitted) > mark:
            self._admitted.popitem()
        self._probes.keep(mark)

    def clashes(self, circuit: Circuit) -> Clashes:
        """Steers the search, so it may be incomplete: only pairs that have a shared value in common are tried."""
        wires = (*circuit.inputs, *(gate.output for gate in circuit.gates))
        index, matrix = {wire: number for number, wire in enumerate(wires)}, np.zeros((len(wires),) * 2, bool)
        self.rewind()
        for a, b in {pair for group in self._groups() for pair in combinations(sorted(group & index.keys()), 2)}:
            matrix[index[a], index[b]] = not self.allows((a, ""), (b, ""))
            self.rewind(self._values)
        return Clashes(wires, matrix)

    def _groups(self) -> list[set[str]]:
        """Each gadget with its operands, and each shared value with the products that it enters."""
        masked = self._masked
        secrets = {wire: _total(self._forms[each] for each in shares) for shares in masked.values for wire in shares}
        groups: defaultdict[object, set[str]] = defaultdict(set)
        for wire, secret in secrets.items():
            groups[secret.affine & ~ONE].add(wire)
        for gadget in masked.gadgets:
            groups[gadget.outputs].update(self._wires_of(gadget))
            for gate in self.gates[gadget.gates]:
                for operand in filter(secrets.__contains__, gate.inputs):
                    groups[gadget.outputs].add(operand)
                    groups[secrets[operand].affine & ~ONE].add(gate.output)
        return list(groups.values())
