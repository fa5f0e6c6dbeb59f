"""The first-order masking passes: each turns a circuit of XOR, AND, OR and BIC gates into one on two shares."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from allaes.gen.circuit import Circuit, Gate
from allaes.gen.lower import AND_FORMS
from allaes.gen.masking.builder import Builder, Shares, Tracker, xor_words
from allaes.gen.masking.forms import MASKS, leaks

# Which share of each operand goes into a partial product. Neighbours have a factor in common, and so can follow each
# other through one ALU input.
_ALL_PRODUCTS = ((0, 1), (0, 0), (1, 0), (1, 1))
_LIVE_PRODUCTS = _ALL_PRODUCTS[:3]


def partial_product(builder: Builder, gate: Gate, factors: Sequence[Shares], which: tuple[int, int]) -> str:
    """To invert a shared value is to invert its share 0."""
    a, b = (shares[share] for shares, share in zip(factors, which, strict=True))
    not_a, not_b = (flip and share == 0 for flip, share in zip(AND_FORMS[gate.kind], which, strict=False))
    kind = "OR" if not_a and not_b else "BIC" if not_a or not_b else "AND"
    operands = (b, a) if not_a and not not_b else (a, b)
    return builder.gate(kind, *operands, name=f"{gate.output}_p{which[0]}{which[1]}")


def _partial_product(tracker: Tracker, gate: Gate, shares: dict[str, Shares], which: tuple[int, int]) -> str:
    return partial_product(tracker, gate, [shares[wire] for wire in gate.inputs], which)


def _accumulate(
    tracker: Tracker, total: str, gate: Gate, shares: dict[str, Shares], order: Iterable[tuple[int, int]]
) -> list[str]:
    """Adds partial products to `total` one at a time, and returns the sums."""
    sums = [total]
    for which in order:
        term = _partial_product(tracker, gate, shares, which)
        sums.append(tracker.xor(term, sums[-1], name=f"{gate.output}_s{which[0]}{which[1]}"))
    return sums[1:]


def _share_xor(tracker: Tracker, gate: Gate, shares: dict[str, Shares]) -> Shares:
    a, b = (shares[wire] for wire in gate.inputs)
    return tracker.xor(a[0], b[0], name=f"{gate.output}_0"), tracker.xor(a[1], b[1], name=f"{gate.output}_1")


def trichina(tracker: Tracker, circuit: Circuit, inputs: Sequence[Shares], cell: Callable[[int], str]) -> list[Shares]:
    """Two shares, and a fresh word for each AND, from `cell(0)` on. The word comes first in the gate's sum."""
    shares = dict(zip(circuit.inputs, inputs, strict=True))
    drawn = 0
    for gate in circuit.gates:
        if gate.kind == "XOR":
            shares[gate.output] = _share_xor(tracker, gate, shares)
            continue
        fresh = tracker.take(f"{gate.output}_1", cell(drawn), tracker.new_mask())
        drawn += 1
        masked = _accumulate(tracker, fresh, gate, shares, _ALL_PRODUCTS)[-1]
        tracker.restate(masked, xor_words(tracker.new_secret(), tracker.word(fresh)))
        shares[gate.output] = masked, fresh
    return [shares[wire] for wire in circuit.outputs]


class LeanPass:
    """One live share. Whatever depends on masks alone can be computed beforehand, once for many runs of the circuit.

    An AND adds its three live products to a word that is already masked: the other operand of the XOR that it feeds,
    where that is safe, and otherwise a blinding word. The fourth product, of two masks, goes to the mask's side.
    """

    def __init__(self, tracker: Tracker, circuit: Circuit, inputs: Sequence[Shares]) -> None:
        self._tracker = tracker
        self._shares = dict(zip(circuit.inputs, inputs, strict=True))
        self._waiting: dict[str, Gate] = {}
        self.blinds: list[str] = []  # inputs that this pass adds: uniform, and independent within a lane
        self.live = {masked for masked, _ in inputs}

        readers = Counter(wire for gate in circuit.gates for wire in gate.inputs)
        self._factors = {wire for gate in circuit.gates if gate.kind != "XOR" for wire in gate.inputs}
        for gate in circuit.gates:
            if gate.kind == "XOR":
                self._xor(gate)
                if gate.output in self._factors and tracker.word(self._shares[gate.output][1])[0].products:
                    self._remask(gate.output)  # keeps every wire's degree at two, where the verdicts are exact
            elif readers[gate.output] == 1 and gate.output not in (*self._factors, *circuit.outputs):
                self._waiting[gate.output] = gate
            else:
                self._blinded_and(gate)
        # Blinds that alone make the outputs' masks jointly uniform, whatever the other masks are.
        self.output_blinds = self._cover(circuit.outputs)
        self.outputs = [self._shares[wire] for wire in circuit.outputs]
        for made in tracker.gates:
            if self.live.intersection(made.inputs):
                self.live.add(made.output)

    def _new_blind(self) -> str:
        self.blinds.append(self._tracker.take(f"blind{len(self.blinds)}", "", self._tracker.new_mask()))
        return self.blinds[-1]

    def _xor(self, gate: Gate) -> None:
        a, b = gate.inputs
        if a in self._waiting and b in self._waiting:
            self._blinded_and(self._waiting.pop(a))
        for term, other in ((a, b), (b, a)):
            if term in self._waiting:
                product = self._waiting.pop(term)
                if fused := self._fused_and(product, self._shares[other], gate.output):
                    self._shares[gate.output] = fused
                    return
                self._blinded_and(product)
        if any(map(leaks, xor_words(*(self._tracker.word(self._shares[wire][0]) for wire in (a, b))))):
            self._remask(b if a in self._factors else a)  # the two masks would cancel
        self._shares[gate.output] = _share_xor(self._tracker, gate, self._shares)

    def _fused_and(self, gate: Gate, total: Shares, name: str) -> Shares | None:
        tracker, before = self._tracker, len(self._tracker.gates)
        sums = _accumulate(tracker, total[0], gate, self._shares, _LIVE_PRODUCTS)
        mask_product = _partial_product(tracker, gate, self._shares, (1, 1))
        if any(map(tracker.leaks, sums)):
            del tracker.gates[before:]
            return None
        masked_product = xor_words(tracker.new_secret(), tracker.word(mask_product))
        tracker.restate(sums[-1], xor_words(tracker.word(total[0]), masked_product))
        return sums[-1], tracker.xor(total[1], mask_product, name=f"{name}_1")

    def _blinded_and(self, gate: Gate) -> None:
        tracker, blind = self._tracker, self._new_blind()
        start = tracker.xor(_partial_product(tracker, gate, self._shares, (1, 1)), blind, name=f"{gate.output}_s11")
        masked = _accumulate(tracker, start, gate, self._shares, _LIVE_PRODUCTS)[-1]
        tracker.restate(masked, xor_words(tracker.new_secret(), tracker.word(blind)))
        self._shares[gate.output] = masked, blind

    def _remask(self, wire: str) -> None:
        (masked, mask), blind = self._shares[wire], self._new_blind()
        change = self._tracker.xor(mask, blind, name=f"{wire}_to_{blind}")
        self._shares[wire] = self._tracker.xor(masked, change, name=f"{wire}_by_{blind}"), blind

    def _cover(self, outputs: Sequence[str]) -> list[str]:
        """Gaussian elimination over the blinds that enter no product. An output with no pivot gets a new blind."""

        def mask_of(wire: str) -> int:
            return self._tracker.word(self._shares[wire][1])[0].affine & MASKS

        usable = {self._tracker.word(blind)[0].affine: blind for blind in self.blinds}
        usable = {bit: blind for bit, blind in usable.items() if not any(mask_of(wire) & bit for wire in self._factors)}
        rows: dict[int, int] = {}
        cover = []
        for wire in outputs:
            row = mask_of(wire) & sum(usable)
            for pivot, other in rows.items():
                row ^= other if row & pivot else 0
            if row:
                rows[row & -row] = row
                cover.append(usable[row & -row])
            else:
                self._remask(wire)
                cover.append(self.blinds[-1])
        return cover
