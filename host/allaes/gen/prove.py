"""Proves that allocated instructions compute a circuit, trusting nothing that the search or the allocator did."""

from collections.abc import Callable, Hashable, Sequence

from allaes.errors import AllaesError
from allaes.gen.circuit import Circuit, count_lanes
from allaes.gen.job import Instruction, Seam

MAX_EXHAUSTIVE_BITS = 16

_Binary = Callable[[int, int], int]


def truth_tables(inputs: int) -> list[int]:
    """Bit x of table i is input i of assignment x, where the first input is the most significant bit."""
    ones = (1 << (1 << inputs)) - 1
    return [ones // ((1 << (1 << bit)) + 1) << (1 << bit) for bit in reversed(range(inputs))]


class Algebra:
    """Values are integers, and equal integers are equal functions."""

    def __init__(self, inputs: list[int], conjoin: _Binary, true: int, modify: Callable[[str, int], int]) -> None:
        self.inputs = inputs
        self._modify = modify
        self._gates: dict[str, _Binary] = {
            "XOR": lambda a, b: a ^ b,
            "XNOR": lambda a, b: a ^ b ^ true,
            "AND": conjoin,
            "NAND": lambda a, b: conjoin(a, b) ^ true,
            "OR": lambda a, b: conjoin(a ^ true, b ^ true) ^ true,
            "NOR": lambda a, b: conjoin(a ^ true, b ^ true),
            "BIC": lambda a, b: conjoin(a, b ^ true),
            "ORN": lambda a, b: conjoin(a ^ true, b) ^ true,
            "NOT": lambda a, _: a ^ true,
            "SWAP": lambda a, _: modify("ror 16", a),
            "LOW": lambda a, _: modify("lsr 16", modify("lsl 16", a)),
        }

    @classmethod
    def tabulated(cls, columns: Sequence[int], rows: int, lanes: int) -> "Algebra":
        """A value is a truth table for each lane, the high lane above the low. Each input takes `lanes` columns."""
        low = (1 << rows) - 1

        def shift(modifier: str, value: int) -> int:
            up, down = (value & low) << rows, value >> rows
            return {"ror 16": up | down, "lsl 16": up, "lsr 16": down}[modifier]

        starts = range(0, len(columns), lanes)
        inputs = [sum(columns[start + lane] << lane * rows for lane in range(lanes)) for start in starts]
        return cls(inputs, int.__and__, (1 << lanes * rows) - 1, shift)

    @classmethod
    def exhaustive(cls, inputs: int, lanes: int = 1) -> "Algebra":
        return cls.tabulated(truth_tables(inputs * lanes), 1 << inputs * lanes, lanes)

    @classmethod
    def symbolic(cls, inputs: int) -> "Algebra":
        """A value is a set of terms to XOR, one a bit: the constant 1, the inputs, and each other distinct result."""
        terms: dict[Hashable, int] = {}

        def term(key: Hashable) -> int:
            return terms.setdefault(key, 2 << (inputs + len(terms)))

        def conjoin(a: int, b: int) -> int:
            product = term(frozenset((a & ~1, b & ~1)))
            return product ^ (a & 1) * (b & ~1) ^ (b & 1) * (a & ~1) ^ (a & b & 1)

        return cls([2 << index for index in range(inputs)], conjoin, 1, lambda *key: term(key))

    def apply(self, kind: str, values: Sequence[int], modifier: str) -> int:
        """Any kind that is not logic moves its operand."""
        if modifier.startswith("0x"):
            values = [*values, self._modify(modifier, 0)]
        elif modifier:
            values = [*values[:-1], self._modify(modifier, values[-1])]
        return self._gates[kind](values[0], values[-1]) if kind in self._gates else values[0]

    def wires(self, circuit: Circuit) -> dict[str, int]:
        values = dict(zip(circuit.inputs, self.inputs, strict=True))
        for gate in circuit.gates:
            values[gate.output] = self.apply(gate.kind, [values[wire] for wire in gate.inputs], gate.modifier)
        return values


def prove(code: Sequence[Instruction], circuit: Circuit, seam: Seam) -> str:
    """Returns how the proof was made, or raises."""
    circuit, count = circuit.without_dead_gates(), len(circuit.inputs)
    lanes = count_lanes([*(gate.modifier for gate in circuit.gates), *(each.modifier for each in code)])
    exhaustive = count * lanes <= MAX_EXHAUSTIVE_BITS
    algebra = Algebra.exhaustive(count, lanes) if exhaustive else Algebra.symbolic(count)
    expected = algebra.wires(circuit)
    state = dict(zip(seam.inputs, algebra.inputs, strict=True))
    for instruction in code:
        if instruction.text or any(source not in state for source in instruction.sources):
            state.pop(instruction.dest, None)
        else:
            values = [state[source] for source in instruction.sources]
            state[instruction.dest] = algebra.apply(instruction.op, values, instruction.modifier)
    for wire, place in zip(circuit.outputs, seam.outputs, strict=True):
        if state.get(place) != expected[wire]:
            raise AllaesError(f"the proof failed: {place} does not end as output `{wire}`; nothing was written")
    return f"on all {1 << count * lanes} inputs" if exhaustive else "symbolically"
