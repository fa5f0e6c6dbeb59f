"""Lengths, counters and pointers, as binary decision diagrams of their bits."""

import random
from typing import Any, NewType

from allaes.check.isa import operations as op
from allaes.check.isa.operations import ONES, Operation
from allaes.prove.algebra import ffi, lib
from allaes.prove.circuits import Logic, Vector, moved, number
from allaes.prove.terms import CONTROL, TIMES, Form, Term, Terms, Word, in_order, is_control, known, linear_parts

Condition = NewType("Condition", int)
NEVER, ALWAYS = Condition(0), Condition(1)
FROM_DATA = -1  # stands for a bit that control does not decide
LENGTH_BITS = 26  # so that a buffer is less than 1 GiB, and three of them fit

# Bits of equal weight lie together, so that sums and comparisons stay small. The lightest are at the top: conditions
# differ most in those, and share what lies below.
_FLAG_LEVELS, _NUMBERS = 32, len(TIMES) + 2


def both(a: int, b: int) -> Condition:
    return Condition(lib.bdd_and(a, b))


def either(a: int, b: int) -> Condition:
    return Condition(lib.bdd_and(a ^ 1, b ^ 1) ^ 1)


def negated(a: int) -> Condition:
    return Condition(a ^ 1)


def implies(a: int, b: int) -> bool:
    return bool(lib.bdd_implies(a, b))


_LOGIC = Logic(lib.partial_xor, lib.partial_and, lambda: FROM_DATA)


class Control:
    def __init__(self, terms: Terms) -> None:
        lib.bdd_reset()
        self.terms = terms
        self._views: dict[Word, Vector] = {}
        self._nonzero: dict[Word, Condition | None] = {}
        self._levels: dict[Term, list[int]] = {}
        self._derived: dict[Term, tuple[Term, Term]] = {}  # each is the first less the second
        self._flag_levels = self._numbers = 0
        self._random = random.Random(0)

    def _variable(self, name: str, depends_on: int, levels: list[int]) -> Term:
        term = self.terms.leaf((name, len(self._levels)), depends_on, (1 << len(levels)) - 1)
        self._levels[term] = levels
        self._views[term] = [*map(lib.bdd_variable, levels), *[0] * (32 - len(levels))]
        return term

    def flag(self, name: str, width: int = 1) -> Term:
        self._flag_levels += width
        assert self._flag_levels <= _FLAG_LEVELS
        return self._variable(name, CONTROL, list(range(self._flag_levels - width, self._flag_levels)))

    def number(self, name: str, width: int, time: int = 0) -> Term:
        self._numbers += 1
        assert self._numbers <= _NUMBERS
        levels = [_FLAG_LEVELS + place * _NUMBERS + self._numbers for place in range(width)]
        return self._variable(name, CONTROL | time, levels)

    def moments(self) -> list[Term]:
        """The blocks done now, and at earlier moments. The variables are the ages of those, which are small."""
        now, *ages = (self.number("done", LENGTH_BITS, time) for time in TIMES)
        moments = [self.terms.leaf(("then", at), age.support) for at, age in enumerate(ages)]
        for moment, age in zip(moments, ages, strict=True):
            self._views[moment] = _LOGIC.subtract(self._views[now], self._views[age])[:32]
            self._derived[moment] = now, age
        return [now, *moments]

    def view(self, word: Word) -> Vector:
        """Each bit of `word`: a diagram, or FROM_DATA."""
        if word not in self._views:
            for term in in_order([word], lambda term: term not in self._views and self._is_open(term)):
                self._views[term] = self._compute(term)
            if word not in self._views:
                value, unknown = known(word)
                self._views[word] = [FROM_DATA if unknown >> at & 1 else value >> at & 1 for at in range(32)]
        return self._views[word]

    def has_view(self, word: Word) -> bool:
        return isinstance(word, int) or word in self._views

    @staticmethod
    def _is_open(term: Term) -> bool:
        return bool(term.support & CONTROL) and term.form is not Form.LOOK_UP

    def _compute(self, term: Term) -> Vector:
        if isinstance(term.form, Operation):
            return _LOGIC.operate(term.form, *map(self.view, term.operands))
        constant, parts = linear_parts(term)
        if constant and is_control(term):  # words that differ only in this share the rest of the work
            return _LOGIC.add(self.view(self.terms.subtract(term, constant)), number(constant))[:32]
        total = number(constant)
        # Data goes last, where it spoils the fewest carries.
        for part, factor in sorted(parts, key=lambda each: not is_control(each[0])):
            size = min(factor, -factor & ONES)
            view = self.view(part)
            scaled = _LOGIC.multiply(view, number(size)) if size & size - 1 else None
            scaled = scaled or moved(op.SHIFT_LEFT, view, size.bit_length() - 1)
            total = (_LOGIC.add if size == factor else _LOGIC.subtract)(total, scaled)[:32]
        return total

    def nonzero(self, word: Word) -> Condition | None:
        """None if data has a say."""
        if word not in self._nonzero:
            found = _LOGIC.any(self.view(word))
            self._nonzero[word] = None if found < 0 else Condition(found)
        return self._nonzero[word]

    def holds(self, word: Word) -> Condition:
        condition = self.nonzero(word)
        assert condition is not None
        return condition

    def below(self, a: Word, b: Word) -> Condition:
        return self.holds(self.terms.apply(op.BELOW, a, b))

    def equal(self, a: Word, b: Word) -> Condition:
        difference = self.terms.subtract(a, b)
        constant = linear_parts(difference)[0] & ONES
        return negated(
            self.holds(self.terms.apply(op.XOR, self.terms.subtract(difference, constant), -constant & ONES))
        )

    def _point(self, condition: Condition, start: bytes = bytes(lib.BDD_LEVELS)) -> Any:
        point = ffi.new("uint8_t[]", start)
        lib.bdd_satisfy(condition, point)
        return point

    def example(self, condition: Condition, *, least: bool = False) -> dict[Term, int]:
        """Values of the variables that meet `condition`."""
        if least:
            for level in reversed(range(lib.BDD_LEVELS)):
                condition = both(condition, negated(lib.bdd_variable(level))) or condition
        point = self._point(condition, self._random.randbytes(lib.BDD_LEVELS).translate(b"\0\1" * 128))
        values = {term: sum(point[at] << bit for bit, at in enumerate(ats)) for term, ats in self._levels.items()}
        return values | {term: values[a] - values[b] & ONES for term, (a, b) in self._derived.items()}

    @staticmethod
    def _read(view: Vector, point: object) -> int:
        return sum(lib.bdd_evaluate(bit, point) << place for place, bit in enumerate(view) if bit)

    def some_value(self, word: Word, condition: Condition) -> int | None:
        constant = linear_parts(word)[0] & ONES
        view = self.view(self.terms.subtract(word, constant))
        return None if FROM_DATA in view else self._read(view, self._point(condition)) + constant & ONES

    def only_value(self, word: Word, condition: Condition) -> int | None:
        """The one value that `word` has wherever `condition` holds, if there is one."""
        value = word if isinstance(word, int) else self.some_value(word, condition)
        return value if value is not None and implies(condition, self.equal(word, value)) else None
