"""Each symbolic reading of a word operation, against the operation itself."""

import random

from allaes.check.isa import operations as op
from allaes.prove import circuits
from allaes.prove.algebra import Bits, lib
from allaes.prove.cancelling import known_after_cancelling
from allaes.prove.columns import Columns
from allaes.prove.control import ALWAYS, FROM_DATA, Control, both
from allaes.prove.standard import SBOX
from allaes.prove.terms import DATA, Sample, Term, Terms

EDGES = (0, 1, 2, 8, 31, 32, 33, 0xFF, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF)
OPERATIONS = list(op.BY_NAME.values())


def word(rng):
    return rng.choice([rng.choice(EDGES), rng.getrandbits(32)])


def test_circuits_compute_their_operations():
    rng, logic = random.Random(0), circuits.Logic(int.__xor__, int.__and__, lambda: None)
    exact = set()
    for _ in range(3000):
        operation, operands = rng.choice(OPERATIONS), (word(rng), word(rng), rng.getrandbits(1))
        found = logic.operate(operation, *map(circuits.number, operands))
        if None not in found:
            assert found == circuits.number(operation.compute(*operands))
            exact.add(operation)
    assert len(exact) == 18


def test_simplified_terms_and_their_diagrams_keep_their_values():
    rng, compared = random.Random(0), 0
    for _ in range(60):
        terms = Terms()
        control = Control(terms)
        variables = [control.number(name, 5) for name in "ab"]
        point = control.example(ALWAYS) | {each: rng.getrandbits(5) for each in variables}
        condition = both(*(control.equal(each, point[each]) for each in variables))
        pool = [(each, point[each]) for each in variables] + [(value, value) for value in (word(rng), 1, 8, op.ONES)]
        for _ in range(30):
            operation, (a, b) = rng.choice(OPERATIONS), rng.choices(pool, k=2)
            c = rng.choice(pool) if operation is op.SELECT else (rng.getrandbits(1),) * 2
            term, value = terms.apply(operation, a[0], b[0], c[0]), operation.compute(a[1], b[1], c[1])
            assert Sample(point).values([term]) == [value]
            if FROM_DATA not in control.view(term):
                assert control.only_value(term, condition) == value
                pool.append((term, value))
                compared += 1
    assert compared > 1000


def test_bits_said_to_cancel_have_that_value():
    rng, gained = random.Random(0), 0
    for _ in range(100):
        terms = Terms()
        leaves = [terms.leaf((name, 0), DATA, 0xFF) for name in "ab"]
        pool = [*leaves, 1, 7, 0x11B]
        for _ in range(12):
            operation = rng.choice([op.XOR, op.XOR, rng.choice(OPERATIONS)])
            pool.append(terms.apply(operation, *rng.choices(pool, k=2), rng.getrandbits(1)))
        samples = [Sample({leaf: rng.getrandbits(8) for leaf in leaves}) for _ in range(8)]
        for term in (each for each in pool if isinstance(each, Term)):
            value, unknown = known_after_cancelling(term)
            assert {sample.values([term])[0] & ~unknown for sample in samples} == {value}
            gained += unknown != term.unknown
    assert gained > 20


def test_named_diagrams_cancel_exactly_where_the_diagrams_do():
    """The long carries are false at every sample point, so only exact elimination tells them apart."""
    rng, cancelled = random.Random(0), 0
    lib.bits_reset()
    terms = Terms()
    control = Control(terms)
    a, b = (control.number(name, 24) for name in "ab")
    domain = control.equal(terms.apply(op.AND, terms.add(a, b), 3), 0)
    lib.bridge_start(domain)
    for _ in range(400):
        place = rng.choice([0, 1, 20, 23])
        words = [a, b, terms.add(a, 1), terms.add(b, 1), terms.add(a, b), terms.apply(op.XOR, a, b)]
        total, name = 0, Bits.of([0])
        for each in rng.sample(words, rng.randint(1, 4)):
            bit = control.view(each)[place]
            total, name = lib.partial_xor(total, bit), name ^ Bits.of([lib.bridge(bit)])
        expected = 0 if not both(domain, total) else 1 if not both(domain, total ^ 1) else None
        assert name.value() == expected
        cancelled += expected is not None
    assert 20 < cancelled < 380


def test_gates_within_a_box_are_exact():
    lib.bits_reset()
    inputs = Bits.symbols(8)
    outputs, one = inputs.substituted(SBOX), Bits.of([1])

    def by_minterms(table):
        total = Bits.of([0])
        for x in (x for x in range(256) if table[x] & 1):
            product = one
            for place, bit in enumerate(inputs.pieces(1)):
                product &= bit if x >> place & 1 else bit ^ one
            total ^= product
        return total

    assert by_minterms(SBOX).equals(outputs.part(0, 1))
    assert not by_minterms(SBOX[:200] + bytes([SBOX[200] ^ 1]) + SBOX[201:]).equals(outputs.part(0, 1))


def test_a_column_that_a_carry_may_reach_is_not_exact():
    lib.bits_reset()
    a, b, c = (Bits.symbols(32, masks=True) & Bits.number(0x11111111, 32) for _ in range(3))

    def is_exact(columns):
        return columns.word(32)[0].each()[0] == columns.parities[32]

    assert is_exact(Columns.product(a, b))
    assert not is_exact(Columns.product(a, b) + Columns.product(a, c))  # sixteen terms meet in column 28
