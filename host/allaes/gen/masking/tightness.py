"""Finds the operands that must be refreshed, so that a circuit of ISW gadgets is secure at every order.

The test is that of Belaïd, Goudarzi and Rivain, "Tight Private Circuits" (ASIACRYPT 2018). Each input and each AND's
result is an independent value, and each operand is a sum of those. A probe inside an AND gives one share of each
operand. So to attack the operand w, one gathers the partners of w, then the partners of whatever differs from w by a
sum of those gathered, and so on. The attack works exactly if w itself becomes such a sum.
"""

import random
from collections import defaultdict
from collections.abc import Iterable

from allaes.gen.circuit import SWAP_BYTES, Circuit, Gate

Operand = tuple[str, int]  # an AND's output, and which of its inputs
_Word = tuple[int, ...]  # a sum for each lane
_MAX_GATHERED = 48  # beyond which a refresh is cheaper than the test


def is_product(gate: Gate) -> bool:
    return gate.kind in ("AND", "OR", "BIC") and not gate.modifier.startswith("0x")


def operands_to_refresh(circuit: Circuit) -> set[Operand]:
    """`circuit` has XOR, AND, OR, BIC, NOT and COPY. In one with shifts or constants, every bit is followed."""
    lanes = 32 if any(gate.modifier for gate in circuit.gates) else 1
    choice = random.Random(0)

    def fresh() -> _Word:
        """Random vectors stand for independent ones. A chance relation among them could only add a refresh."""
        return tuple(choice.getrandbits(128) for _ in range(lanes))

    words = {wire: fresh() for wire in circuit.inputs}
    operands: dict[Operand, _Word] = {}
    for gate in circuit.gates:
        a, b = words[gate.inputs[0]], _shifted(words[gate.inputs[-1]], gate.modifier)
        if is_product(gate):
            operands[gate.output, 0], operands[gate.output, 1] = a, b
            words[gate.output] = fresh()
        elif gate.modifier.startswith("0x") and gate.kind != "XOR":
            kept = int(gate.modifier, 16) ^ -(gate.kind != "AND")
            words[gate.output] = tuple(bit * (kept >> lane & 1) for lane, bit in enumerate(a))
        else:
            words[gate.output] = tuple(map(int.__xor__, a, b)) if len(gate.inputs) == 2 else b

    uses: defaultdict[int, set[tuple[Operand, int]]] = defaultdict(set)

    def note(operand: Operand) -> None:
        for lane, bit in enumerate(operands[operand]):
            uses[bit].add((operand, lane))

    def partners(bit: int) -> Iterable[int]:
        return (operands[name, 1 - side][lane] for (name, side), lane in uses.get(bit, ()))

    def is_open_to_attack(target: int) -> bool:
        basis: list[int] = []
        reached = [target]
        while True:
            known = len(basis)
            for partner in [partner for bit in reached for partner in partners(bit)]:
                if rest := _reduced(partner, basis):
                    basis.append(rest)
                if len(basis) > _MAX_GATHERED:
                    return True
            if len(basis) == known or not _reduced(target, basis):
                return len(basis) > known
            if 1 << len(basis) > len(uses):
                reached = [bit for bit in uses if not _reduced(bit ^ target, basis)]
            else:
                reached = [target]
                for vector in basis:
                    reached += [bit ^ vector for bit in reached]

    for operand in operands:
        note(operand)
    refreshed: set[Operand] = set()
    cleared = {0}  # a later refresh cannot open an attack
    for operand in reversed(operands):
        if any(bit not in cleared and is_open_to_attack(bit) for bit in operands[operand]):
            for lane, bit in enumerate(operands[operand]):
                uses[bit].remove((operand, lane))
            operands[operand] = fresh()
            note(operand)
            refreshed.add(operand)
        cleared.update(operands[operand])
    return refreshed


def _shifted(word: _Word, modifier: str) -> _Word:
    if not modifier or modifier.startswith("0x"):
        return word
    if modifier == SWAP_BYTES:
        return word[8:16] + word[:8] + word[24:] + word[16:24]
    amount = int(modifier[4:])
    zeros = (0,) * amount
    return {"ror": word[amount:] + word[:amount], "lsr": word[amount:] + zeros, "lsl": (zeros + word)[:32]}[
        modifier[:3]
    ]


def _reduced(vector: int, basis: Iterable[int]) -> int:
    for pivot in basis:
        vector = min(vector, vector ^ pivot)
    return vector
