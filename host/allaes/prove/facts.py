"""Guesses about the numbers at a loop's head. An invariant keeps those that every arriving path makes true."""

import itertools
from collections.abc import Iterator, Sequence

from allaes.check.isa import operations as op
from allaes.prove.call import Call
from allaes.prove.control import LENGTH_BITS, Condition, implies
from allaes.prove.terms import TIMES, Sample, Term, Word, is_control, linear_parts

_SAMPLES = 3
_FEW_BLOCKS = 9


def candidates(call: Call, times: Sequence[Term], words: list[Word], tests: list[Word]) -> list[Word]:
    """Terms that are not zero where their guess holds. `times` count the blocks done now, and at earlier moments."""
    terms = call.terms
    moments: list[Word] = [*times, 0]

    def either_way(word: Word) -> Iterator[Word]:
        yield word
        yield terms.apply(op.BELOW, word, 1)

    def bits(word: Word, count: int) -> Iterator[Word]:
        for place in range(count):
            yield from either_way(terms.apply(op.AND, word, 1 << place))

    def order(a: Word, b: Word) -> Iterator[Word]:
        yield from either_way(terms.apply(op.BELOW, a, b))
        yield from either_way(terms.apply(op.BELOW, b, a))

    def guesses() -> Iterator[Word]:
        # The tightest come first, which keeps their conjunction small.
        for limit in sorted({(1 << power) + more for power in range(1, 9) for more in (0, 1)}):
            for later, earlier in itertools.combinations(moments, 2):
                yield terms.apply(op.BELOW, terms.subtract(later, earlier), limit)
        for later, earlier in itertools.combinations(moments, 2):
            yield from bits(terms.subtract(later, earlier), 8)
        for moment in moments:
            yield from bits(terms.add(call.counter, moment), 8)
            yield from bits(terms.subtract(call.blocks, moment), 1)
        for moment in moments:
            rest = terms.subtract(call.blocks, moment)
            for count in reversed(range(2, _FEW_BLOCKS)):
                yield from either_way(terms.apply(op.BELOW, rest, count))
            yield from order(moment, call.blocks)
        for later, earlier in itertools.combinations(moments, 2):
            yield from order(later, earlier)
            for low_bits, *steps in itertools.product((8, 16), (1, 0, -1), (0, 1)) if call.counter else ():
                a, b = (
                    terms.linear((call.counter, 1), (x, 1), (1, y))
                    for x, y in zip((later, earlier), steps, strict=True)
                )
                yield terms.apply(op.BELOW, terms.apply(op.XOR, a, b), 1 << low_bits)
        pointers = [buffer.pointer for buffer in call.memory.buffers.values() if buffer.size is None]
        yield from either_way(terms.apply(op.AND, terms.apply(op.OR, pointers[0], pointers[-1]), 3))
        for word in (*tests, *call.flags.values(), *(terms.apply(op.AND, pointer, 3) for pointer in pointers)):
            yield from either_way(word)
        markers = {buffer.marker for buffer in call.memory.buffers.values()} | {call.counter}
        counts = [
            word
            for word in dict.fromkeys(words)
            if isinstance(word, Term) and is_control(word) and not markers & {part for part, _ in linear_parts(word)[1]}
        ]
        for word in counts:
            yield from either_way(word)
            yield terms.apply(op.BELOW, word, 1 << LENGTH_BITS)
        for pair in itertools.combinations((word for word in counts if word.form is not op.REVERSE_BYTES), 2):
            yield from order(*pair)

    return [guess for guess in dict.fromkeys(guesses()) if isinstance(guess, Term)]


def surviving(
    call: Call, facts: list[Word], times: Sequence[Term], meanings: tuple[Word, ...], condition: Condition
) -> list[Word]:
    """Those that hold wherever `condition` does, once `times` have their `meanings`."""
    control, meaning = call.control, dict(zip(times, meanings, strict=False))
    meant = call.terms.replace(facts, lambda term: term.support & sum(TIMES), meaning.get, ("facts", *meanings))
    pairs = list(zip(facts, meant, strict=True))
    for _ in range(_SAMPLES):  # examples are cheaper than diagrams
        if not all(control.has_view(meant) for _, meant in pairs):
            values = Sample(control.example(condition)).values(meant for _, meant in pairs)
            pairs = list(itertools.compress(pairs, values))
    return [fact for fact, meant in pairs if implies(condition, control.holds(meant))]


def constant(word: Word, call: Call, condition: Condition, examples: list[Sample]) -> int | None:
    """The one value of `word` where `condition` holds, as it does in the examples, if it has one."""
    agree = len({example.values([word])[0] for example in examples}) == 1
    return call.control.only_value(word, condition) if agree else None
