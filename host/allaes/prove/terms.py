"""Symbolic words: what running the code builds, and the two algebras then give a value."""

import enum
import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from operator import mul
from typing import Any

from allaes.check.isa import operations as op
from allaes.check.isa.operations import ONES, Operation

# What a word may depend on. Lengths, counters, pointers and flags are control, and all else is data.
CONTROL, DATA, RANDOM, INPUT, STATE, FORGOTTEN = (1 << place for place in range(6))
TIMES = tuple(1 << place for place in range(6, 13))  # how many blocks are done now, and at earlier moments
FIRST_REGISTER = 13  # from this place on, a register that a loop's invariant leaves out
ANY_DATA = DATA | RANDOM


class Form(enum.Enum):
    LEAF = enum.auto()  # `detail` names it
    LINEAR = enum.auto()  # `detail` is a constant, then a factor for each operand
    LOOK_UP = enum.auto()  # `detail` is a Table, and the operand its index


class Term:
    """Each is made once. The bits outside `unknown` are those of `value`."""

    __slots__ = ("address", "detail", "form", "operands", "serial", "support", "unknown", "value")

    form: Operation | Form
    operands: tuple["Word", ...]
    detail: Any
    value: int
    unknown: int
    support: int
    serial: int
    address: int  # of the instruction that first made it


Word = int | Term


@dataclass(frozen=True, eq=False)
class Table:
    places: tuple[int, ...]  # the index's unknown bits
    entries: tuple[Word, ...]  # one for each value of those

    def entry(self, index: int) -> Word:
        return self.entries[sum((index >> place & 1) << bit for bit, place in enumerate(self.places))]


def support(word: Word) -> int:
    return word.support if isinstance(word, Term) else 0


def is_control(word: Word) -> bool:
    return not support(word) & ANY_DATA


def known(word: Word) -> tuple[int, int]:
    return (word.value, word.unknown) if isinstance(word, Term) else (word, 0)


def linear_parts(word: Word) -> tuple[int, Iterable[tuple[Term, int]]]:
    if isinstance(word, int):
        return word, ()
    if word.form is Form.LINEAR:
        return word.detail[0], zip(word.operands, word.detail[1:], strict=True)  # type: ignore[arg-type]
    if word.form is op.XOR and word.operands[1] == ONES:
        constant, parts = linear_parts(word.operands[0])
        return ~constant, ((term, -factor) for term, factor in parts)
    return 0, ((word, 1),)


def in_order(roots: Iterable[Word], enters: Callable[[Term], object]) -> Iterator[Term]:
    """The terms that `enters` accepts, reached from `roots` through such terms alone. Operands come first."""
    found: dict[int, Term] = {}
    stack = list(roots)
    while stack:
        term = stack.pop()
        if type(term) is Term and term.serial not in found and enters(term):
            found[term.serial] = term
            stack += term.operands
    return (found[serial] for serial in sorted(found))


def _known_result(operation: Operation, x: tuple[int, int], y: tuple[int, int], z: tuple[int, int]) -> tuple[int, int]:
    unknown = operation.taint(x[0], y[0], z[0], x[1], y[1], z[1]) if x[1] or y[1] or z[1] else 0
    return operation.compute(x[0], y[0], z[0]) & ~unknown, unknown


class Terms:
    def __init__(self) -> None:
        self.address = 0
        self.count = 0
        self._replacements: dict[object, dict[Word, Word]] = {}
        self.results: dict[tuple[Any, ...], Word] = {}

    def _new(self, form: Operation | Form, operands: tuple[Word, ...], detail: Any, bits: tuple[int, int]) -> Word:
        if not bits[1]:
            return bits[0]
        term = Term()
        term.form, term.operands, term.detail = form, operands, detail
        term.value, term.unknown = bits
        term.support = 0
        for operand in operands:
            if type(operand) is Term:
                term.support |= operand.support
        self.count += 1
        term.serial, term.address = self.count, self.address
        return term

    def leaf(self, name: tuple[str, int], depends_on: int, unknown: int = ONES) -> Term:
        term = self.results.get(name)
        if term is None:
            term = self.results[name] = self._new(Form.LEAF, (), name, (0, unknown))
        assert isinstance(term, Term)
        term.support = depends_on
        return term

    def look_up(self, table: Table, index: Word) -> Word:
        if isinstance(index, int):
            return table.entry(index)
        if (table, index) not in self.results:
            if (table,) not in self.results:
                unknown = 0
                for entry in table.entries:
                    unknown |= known(entry)[0] | known(entry)[1]
                self.results[table,] = unknown
            bits = 0, known(self.results[table,])[0]
            self.results[table, index] = self._new(Form.LOOK_UP, (index,), table, bits)
        return self.results[table, index]

    def linear(self, *scaled: tuple[Word, int]) -> Word:
        """The sum of words times factors, modulo 2^32, in a form that is the same however it was reached."""
        constant, factors = 0, dict[Term, int]()
        for word, scale in scaled:
            part, terms = linear_parts(word)
            constant += part * scale
            for term, factor in terms:
                factors[term] = factors.get(term, 0) + factor * scale & ONES
        operands = tuple(sorted(filter(factors.get, factors), key=lambda term: term.serial))
        detail = constant & ONES, *map(factors.__getitem__, operands)
        if detail == (0, 1):
            return operands[0]
        if (operands, detail) not in self.results:
            bits = detail[0], 0
            for term in operands:
                factor = factors[term]
                scaling = (op.MULTIPLY, factor) if factor & factor - 1 else (op.SHIFT_LEFT, factor.bit_length() - 1)
                part_bits = _known_result(scaling[0], known(term), (scaling[1], 0), (0, 0))
                bits = _known_result(op.ADD, bits, part_bits, (0, 0))
            self.results[operands, detail] = self._new(Form.LINEAR, operands, detail, bits)
        return self.results[operands, detail]

    def add(self, a: Word, b: Word) -> Word:
        return self.linear((a, 1), (b, 1))

    def subtract(self, a: Word, b: Word) -> Word:
        return self.linear((a, 1), (b, -1))

    def apply(self, operation: Operation, x: Word, y: Word = 0, z: Word = 0) -> Word:
        if type(x) is int and type(y) is int and type(z) is int:
            return operation.compute(x, y, z)
        key = operation, x, y, z
        result = self.results.get(key)
        if result is None:
            result = self._simpler(operation, x, y, z)
            if result is None:
                result = self._new(operation, (x, y, z), None, _known_result(operation, known(x), known(y), known(z)))
            self.results[key] = result
        return result

    def _simpler(self, operation: Operation, x: Word, y: Word, z: Word) -> Word | None:
        if operation is op.XOR:
            return 0 if x is y else x if y == 0 else y if x == 0 else None
        if operation is op.AND:
            return x if type(x) is Term and type(y) is int and not (x.value | x.unknown) & ~y else None
        if operation is op.OR:
            if type(x) is Term and type(y) is Term and x.form is op.AND and y.form is op.AND_NOT:
                (chosen, mask, _), (other, other_mask, _) = x.operands, y.operands
                if type(mask) is Term and mask is other_mask:  # linear, if the two differ by a constant
                    return self.apply(op.XOR, other, self.apply(op.AND, self.apply(op.XOR, chosen, other), mask))
            return x if y == 0 else y if x == 0 else None
        if operation is op.SELECT:
            return (y if x else z) if type(x) is int else None
        if operation is op.REVERSE_BYTES:
            return x.operands[0] if type(x) is Term and x.form is operation else None
        if operation in (op.SHIFT_LEFT, op.SHIFT_RIGHT, op.SHIFT_SIGNED, op.ROTATE) and y == 0:
            return x
        if operation is op.SHIFT_LEFT:
            return self.linear((x, 1 << min(y, 32))) if type(y) is int and is_control(x) else None
        if operation is op.ADD and x is y and z == 0:
            return self.apply(op.SHIFT_LEFT, x, 1)
        if operation is op.ADD or operation is op.SUBTRACT:
            total = self.linear((x, 1), (y, 1), (z, 1)) if operation is op.ADD else self.subtract(x, y)
            data_factors = [factor for term, factor in linear_parts(total)[1] if not is_control(term)]
            return total if data_factors in ([], [1]) else None
        return None

    def rebuilt(self, term: Term, operands: list[Word]) -> Word:
        if isinstance(term.form, Operation):
            return self.apply(term.form, *operands)
        if term.form is Form.LINEAR:
            return self.linear((term.detail[0], 1), *zip(operands, term.detail[1:], strict=True))
        return self.look_up(term.detail, operands[0]) if operands else term

    def replace(
        self,
        words: list[Word],
        affected: Callable[[Term], object],
        replacement: Callable[[Term], Word | None],
        name: object = None,
    ) -> list[Word]:
        """Replaces terms all at once. Only those that are `affected` can change, or hold one that does. Calls that
        give one `name` must mean the same replacement, and share their work."""
        new = self._replacements.setdefault(name, {}) if name else {}

        def enters(term: Term) -> bool:
            if term in new or not affected(term):
                return False
            if (other := replacement(term)) is not None:
                new[term] = other
            return other is None

        for term in in_order(words, enters):
            self.address = term.address
            new[term] = self.rebuilt(term, [new.get(operand, operand) for operand in term.operands])
        return [new.get(word, word) for word in words]


class Sample:
    """One value for every term. The leaves that are not given get arbitrary but repeatable ones."""

    def __init__(self, given: dict[Term, int]) -> None:
        self._values: dict[Word, Any] = {**given}  # type: ignore[dict-item]

    def values(self, words: Iterable[Word]) -> list[int]:
        values, words = self._values, list(words)
        for term in in_order(words, lambda term: term not in values):
            operands = [values.get(operand, operand) for operand in term.operands]
            if isinstance(term.form, Operation):
                values[term] = term.form.compute(*operands)
            elif term.form is Form.LINEAR:
                values[term] = term.detail[0] + sum(map(mul, operands, term.detail[1:])) & ONES
            elif term.form is Form.LOOK_UP:
                values[term] = self.values([term.detail.entry(operands[0])])[0]
            else:
                values[term] = random.Random(repr(term.detail)).getrandbits(32) & term.unknown
        return [values.get(word, word) for word in words]
