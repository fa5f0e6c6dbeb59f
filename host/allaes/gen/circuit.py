"""Boolean circuits on words, and programs, which are circuits in machine order with their data moves written out."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum


class Bank(Enum):
    """Where a copy of a wire lives."""

    REGISTER = 0
    PARKING = 1  # registers that hold a word but cannot compute, as r8 to r12 in Thumb-1
    STACK = 2
    INPUT = 3  # the caller's memory
    OUTPUT = 4


# The number of inputs of each gate. BIC a b is a AND NOT b; ORN a b is a OR NOT b.
ARITY = {"XOR": 2, "XNOR": 2, "AND": 2, "NAND": 2, "OR": 2, "NOR": 2, "BIC": 2, "ORN": 2, "NOT": 1, "COPY": 1}
COMMUTATIVE = frozenset({"XOR", "AND", "OR"})

# A move copies a wire from one bank to another, and keeps its name.
MOVES = {
    "STORE": (Bank.REGISTER, Bank.STACK),
    "LOAD": (Bank.STACK, Bank.REGISTER),
    "PARK": (Bank.REGISTER, Bank.PARKING),
    "UNPARK": (Bank.PARKING, Bank.REGISTER),
    "GET": (Bank.INPUT, Bank.REGISTER),
    "PUT": (Bank.REGISTER, Bank.OUTPUT),
}

# These only exchange or clear the halves of a word, which then holds two bit planes: the two-lane form.
HALF_SHIFTS = ("ror 16", "lsl 16", "lsr 16")
SWAP_BYTES = "rev16"  # those of each half; only COPY takes it


def count_lanes(modifiers: Iterable[str]) -> int:
    """How many bits of each word a truth table must follow, to describe gates with these modifiers."""
    used = set(modifiers) - {""}
    return 1 if not used else 2 if used.issubset(HALF_SHIFTS) else 32


@dataclass(frozen=True)
class Gate:
    kind: str
    output: str
    inputs: tuple[str, ...]
    # Thumb-2's flexible operand, for layers that mix the bits of a word: "ror 8" shifts the last input, and
    # "0x0f0f0f0f" stands in for it. Such gates are ordered and spilled, and rewritten only in the two-lane form.
    modifier: str = ""

    @classmethod
    def move(cls, kind: str, wire: str) -> "Gate":
        return cls(kind, wire, (wire,))

    @property
    def banks(self) -> tuple[Bank, Bank]:
        """The bank that it reads and the bank that it writes."""
        return MOVES.get(self.kind, (Bank.REGISTER, Bank.REGISTER))

    @property
    def commutes(self) -> bool:
        return self.kind in COMMUTATIVE and not self.modifier

    def __str__(self) -> str:
        return " ".join((self.kind, self.output, *(() if self.kind in MOVES else self.inputs), self.modifier)).strip()


@dataclass(frozen=True)
class Circuit:
    """Each wire is set once, before its first use."""

    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    gates: tuple[Gate, ...]
    lines: Mapping[str, int] = field(default_factory=dict, compare=False)  # where a file began each of the three

    def without_moves(self) -> "Circuit":
        return Circuit(self.inputs, self.outputs, tuple(gate for gate in self.gates if gate.kind not in MOVES))

    def without_dead_gates(self) -> "Circuit":
        wanted = set(self.outputs)
        for gate in reversed(self.gates):
            if gate.output in wanted:
                wanted.update(gate.inputs)
        return Circuit(self.inputs, self.outputs, tuple(gate for gate in self.gates if gate.output in wanted))

    def with_constants(self, input_xor: int, output_xor: int) -> "Circuit":
        """The circuit of f(x ^ input_xor) ^ output_xor. The first wire is the most significant bit."""
        if not input_xor | output_xor:
            return self.without_moves()
        primes = "'" * (1 + max(wire.count("'") for wire in (*self.inputs, *(gate.output for gate in self.gates))))
        before = {wire: wire + primes for bit, wire in enumerate(reversed(self.inputs)) if input_xor >> bit & 1}
        outputs = [before.get(wire, wire) for wire in self.outputs]
        after = []
        for bit, index in enumerate(reversed(range(len(outputs)))):
            if output_xor >> bit & 1:
                after.append(Gate("NOT", f"not{index}{primes * 2}", (outputs[index],)))
                outputs[index] = after[-1].output
        gates = (
            *(Gate("NOT", name, (wire,)) for wire, name in before.items()),
            *(replace(g, inputs=tuple(before.get(w, w) for w in g.inputs)) for g in self.without_moves().gates),
            *after,
        )
        return Circuit(self.inputs, tuple(outputs), gates)
