"""Finds the bits of a word that cancel, such as the ninth of a byte that is doubled and then reduced."""

import itertools
from operator import xor

from allaes.check.isa.operations import Operation
from allaes.prove.circuits import Logic, Vector, number
from allaes.prove.terms import Term, Word, in_order, known


def known_after_cancelling(word: Term) -> tuple[int, int]:
    """As `known`. Each bit is worked out as an XOR of atoms, one for each place of an integer; place 0 is 1."""
    places = itertools.count(1)

    def atom() -> int:
        return 1 << next(places)

    def both(a: int, b: int) -> int:
        return a * b if a < 2 or b < 2 else a if a == b else 0 if a == b ^ 1 else atom()

    def vector(each: Word) -> Vector:
        if each not in vectors:
            value, unknown = known(each)
            vectors[each] = [atom() if unknown >> at & 1 else bit for at, bit in enumerate(number(value))]
        return vectors[each]

    logic, vectors = Logic(xor, both, atom), dict[Word, Vector]()
    for term in in_order([word], lambda term: isinstance(term.form, Operation)):
        assert isinstance(term.form, Operation)
        vectors[term] = logic.operate(term.form, *map(vector, term.operands))
    bits = vector(word)
    value = sum(1 << at for at, bit in enumerate(bits) if bit == 1)
    return value | word.value, sum(1 << at for at, bit in enumerate(bits) if bit > 1) & word.unknown
