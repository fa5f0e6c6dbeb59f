"""Gives terms their value as vectors of bits, on the paths where some condition holds."""

import functools
from collections.abc import Callable
from typing import Any

from allaes.check.isa import operations as op
from allaes.check.isa.operations import ONES, Operation
from allaes.prove import circuits
from allaes.prove.algebra import Bits, ffi, lib
from allaes.prove.columns import Columns
from allaes.prove.control import FROM_DATA, Condition, Control
from allaes.prove.standard import SBOX
from allaes.prove.terms import ANY_DATA, CONTROL, RANDOM, Form, Table, Term, Word, in_order, is_control, linear_parts

_LOGIC = circuits.Logic(lib.bit_xor, lib.bit_and, lib.bit_unknown)
_MOVES = (*circuits.SHIFTS, op.REVERSE_BITS, op.REVERSE_BYTES)
_PRODUCTS = (op.MULTIPLY, op.MULTIPLY_HIGH)


@functools.cache
def _word(value: int) -> Bits:
    return Bits.number(value, 32)


_GATES: dict[Operation, Callable[[Bits, Bits], Bits]] = {
    op.AND: lambda a, b: a & b,
    op.AND_NOT: lambda a, b: a & (b ^ _word(ONES)),
    op.OR: lambda a, b: (a ^ _word(ONES)) & (b ^ _word(ONES)) ^ _word(ONES),
    op.OR_NOT: lambda a, b: (a ^ _word(ONES)) & b ^ _word(ONES),
}


class Values:
    """Run the specification before asking for the code's words, whose gates are understood through its S-boxes."""

    def __init__(
        self, control: Control, *, all_masks: bool, fresh_masks: bool, spread: bool, check_limits: Callable[[], None]
    ) -> None:
        lib.bits_reset()
        self._control, self._all_masks, self._check_limits = control, all_masks, check_limits
        self._fresh_masks = fresh_masks
        self._spread = spread  # the masked caches leave terms of a secret in several shares
        self._lasting: dict[Word, Bits] = {}
        self._current: dict[Word, Bits] = {}
        self._linear_results: dict[tuple[Any, ...], Bits] = {}
        self._other_results: dict[tuple[Any, ...], Bits] = {}  # another box may improve on these
        self._boxes = 0
        self._tables: dict[Table, Any] = {}
        self._sums: dict[Bits, Columns] = {}  # what some words are known to be the sum of
        self._wide: dict[tuple[Any, ...], tuple[Columns, Bits, Bits]] = {}
        self._halves: dict[tuple[Bits, Bits], Columns] = {}

    def assume(self, condition: Condition) -> None:
        self._current = dict(self._lasting)
        lib.bridge_start(condition)

    def keep(self, words: list[Word]) -> None:
        """For words that do not depend on control, such as the key's."""
        self._lasting.update(zip(words, self.words(words), strict=True))

    def define(self, leaf: Term, bits: Bits) -> None:
        self._lasting[leaf] = self._current[leaf] = bits

    def words(self, words: list[Word]) -> list[Bits]:
        if self._boxes != lib.bits_boxes():
            self._other_results.clear()
        current = self._current
        for term in in_order(words, lambda term: term not in current and term.support & ANY_DATA):
            current[term] = self._compute(term)
        self._boxes = lib.bits_boxes()
        return [self._value(word) for word in words]

    def block(self, words: list[Word]) -> Bits:
        return Bits.joined(self.words(words))

    def _value(self, word: Word) -> Bits:
        if type(word) is int:
            return _word(word)
        if word not in self._current:  # then it is all control
            view = self._control.view(word)
            self._current[word] = Bits.of([lib.bit_unknown() if bit < 0 else lib.bridge(bit) for bit in view])
        return self._current[word]

    def _compute(self, term: Term) -> Bits:
        form = term.form
        if form is Form.LEAF:
            if self._spread and term.support & RANDOM:
                lib.bits_new_basis(True)
            self._lasting[term] = Bits.symbols(32, masks=self._all_masks or term.detail[0] == "random")
            return self._lasting[term]
        if form is Form.LINEAR:
            return self._linear(term)
        a = self._value(term.operands[0])
        b: Any = term.detail if form is Form.LOOK_UP else term.operands[1]
        is_move = type(b) is int and form in _MOVES
        is_linear = is_move or form is op.XOR or (type(b) is int and form in _GATES)
        if not (is_move or form is Form.LOOK_UP):
            b = self._value(b)
        key: tuple[Any, ...] = form, a, b
        if not is_linear and form is not Form.LOOK_UP:
            key = *key, self._value(term.operands[2])
        results = self._linear_results if is_linear else self._other_results
        if key not in results:
            self._check_limits()
            lib.bits_set_tag(term.address | 1)
            results[key] = self._operate(term, *key[1:])
        return results[key]

    def _operate(self, term: Term, a: Bits, b: Any, c: Bits | None = None) -> Bits:
        form = term.form
        if not isinstance(form, Operation):
            return self._look_up(b, a)
        if form is op.XOR:
            return a ^ Bits(b)
        if c is None and self._fresh_masks:  # the linear layer starts, and would multiply what the gates have left
            a = a.with_short_masks()
        if form in _GATES:
            return _GATES[form](a, b)
        if c is None:
            return Bits.of(circuits.moved(form, a.each(), b))
        if form in _PRODUCTS:
            _, low, high = self._split((a, b), lambda: Columns.product(a, b))
            return low if form is op.MULTIPLY else high
        if form is op.CARRY and (a in self._sums or b in self._sums):
            return Bits.of([lib.bit_unknown(), *[0] * 31])
        if form is op.ADD and (wide := self._wide_sum(term, a, b)):
            return wide
        return Bits.of(_LOGIC.operate(form, a.each(), b.each(), c.each()))

    def _linear(self, term: Term) -> Bits:
        """Data plus control. Where the data reaches only some bits, the rest come from the diagrams."""
        lib.bits_set_tag(term.address | 1)
        parts = [(part, factor) for part, factor in linear_parts(term)[1] if not is_control(part)]
        total = self._value(self._control.terms.linear((term, 1), *((part, -factor) for part, factor in parts))).each()
        for part, factor in parts:
            scaled = _LOGIC.multiply(self._value(part).each(), circuits.number(factor))
            total = tuple(_LOGIC.add(total, scaled)[:32])
        view = self._control.view(term) if term.support & CONTROL else [FROM_DATA] * 32
        return Bits.of([bit if f == FROM_DATA else lib.bridge(f) for bit, f in zip(total, view, strict=True)])

    def _look_up(self, table: Table, index: Bits) -> Bits:
        bits = [index.each()[place] for place in table.places]
        if table not in self._tables:
            self._tables[table] = self._prepare(table)
        prepared = self._tables[table]
        if prepared is None:
            return Bits.of([lib.bit_unknown() for _ in range(32)])
        if not isinstance(prepared, list):
            return Bits.of([*bits, *[0] * (8 - len(bits))]).looked_up(prepared, SBOX)
        total: Bits = prepared[0]
        for bit, step in zip(bits, prepared[1:], strict=True):
            total ^= step & Bits.of([bit] * 32)
        return total

    def _prepare(self, table: Table) -> Any:
        """For an affine table, its first entry and what each index bit adds. Else a C array, or None for symbols."""
        entries = self.words(list(table.entries))
        steps = [entries[1 << bit] ^ entries[0] for bit in range(len(table.places))]
        if all(
            entries[at].equals(entries[at & at - 1] ^ steps[(at & -at).bit_length() - 1])
            for at in range(1, len(entries))
        ):
            return [entries[0], *steps]
        numbers = [entry for entry in table.entries if isinstance(entry, int)]
        return ffi.new("uint32_t[256]", numbers) if len(numbers) == len(entries) else None

    def _split(self, key: tuple[Any, ...], make: Callable[[], Columns]) -> tuple[Columns, Bits, Bits]:
        """A sum of 64 columns, and its two words."""
        if key not in self._wide:
            columns = make()
            (low, self._sums[low]), (high, self._sums[high]) = columns.word(0), columns.word(32)
            self._wide[key], self._halves[low, high] = (columns, low, high), columns
        return self._wide[key]

    def _columns(self, word: Bits) -> Columns:
        return self._sums.get(word) or Columns.of(word)

    def _wide_sum(self, term: Term, a: Bits, b: Bits) -> Bits | None:
        """Either word of a sum with a product in it. The high word's carry says which low words go with it."""
        carry = term.operands[2]
        if a not in self._sums and b not in self._sums:
            return None
        if carry == 0:
            low, self._sums[low] = (self._columns(a) + self._columns(b)).word(0)
            return low
        if not isinstance(carry, Term) or carry.form is not op.CARRY or carry.operands[2] != 0:
            return None
        pairs = list(zip(map(self._value, carry.operands[:2]), (a, b), strict=True))
        x, y = (self._halves.get(pair) or self._columns(pair[0]).followed_by(self._columns(pair[1])) for pair in pairs)
        return self._split((*pairs,), lambda: x + y)[2]
