"""Decides exactly whether a bit, or the difference of two, depends on secrets when averaged over the masks.

A bit is a polynomial of degree two at most. An affine form is an integer whose bit 0 is the constant term, whose odd
bits are uniform independent masks, and whose other bits are secrets. Secrets are taken to be free of one another,
which can only make a verdict stricter.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

ONE = 1
_MAX_VARIABLES = 1024  # of each kind; as many secrets again are kept for `with_other_secrets`
MASKS = int("10" * (2 * _MAX_VARIABLES + 1), 2)
_SECRETS = (MASKS >> 1) ^ ONE


class Form(NamedTuple):
    affine: int = 0
    products: frozenset[tuple[int, int]] = frozenset()

    def __xor__(self, other: "Form") -> "Form":
        return Form(self.affine ^ other.affine, self.products ^ other.products)


def product(a: Form, b: Form) -> Form:
    if a.products or b.products:
        raise ValueError("the degree would pass two")
    return Form(0, frozenset({(min(a.affine, b.affine), max(a.affine, b.affine))}))


def with_other_secrets(form: Form) -> Form:
    """The same bit in another run of the circuit under the same masks."""

    def rename(affine: int) -> int:
        return affine & ~_SECRETS | (affine & _SECRETS) << 2 * _MAX_VARIABLES

    return Form(rename(form.affine), frozenset((rename(a), rename(b)) for a, b in form.products))


class Variables:
    def __init__(self) -> None:
        self._masks = (Form(2 << 2 * index) for index in range(_MAX_VARIABLES))
        self._secrets = (Form(4 << 2 * index) for index in range(_MAX_VARIABLES))

    def mask(self) -> Form:
        return next(self._masks)

    def secret(self) -> Form:
        return next(self._secrets)


def leaks(form: Form) -> bool:
    """Sums the masks out one by one: over m, (-1)^(m * c + rest) sums to zero unless c = 0, which fixes a variable."""
    affine, products = form.affine, list(form.products)
    factors = _support(products)
    if not (affine | factors) & _SECRETS:
        return False
    needs_secrets = False  # some values of the secrets make the bit uniform
    while factors & MASKS and not affine & MASKS & ~factors:
        mask = _lowest(factors & MASKS)
        coefficient = ONE if affine & mask else 0
        for a, b in products:
            coefficient ^= (b if a & mask else 0) ^ (a if b & mask else 0) ^ (ONE if a & b & mask else 0)
        if coefficient == ONE:
            return False
        needs_secrets |= coefficient != 0 and not coefficient & MASKS
        pivot = _lowest(coefficient & MASKS or coefficient & _SECRETS)
        affine = (affine ^ coefficient if affine & pivot else affine) & ~mask
        products = [
            ((a ^ coefficient if a & pivot else a) & ~mask, (b ^ coefficient if b & pivot else b) & ~mask)
            for a, b in products
        ]
        for a, b in products:
            if min(a, b) == ONE:
                affine ^= max(a, b)
        products = [pair for pair in products if min(pair) > ONE]
        factors = _support(products)
    if affine & MASKS:
        return False
    return needs_secrets or not _is_constant(affine, products)


def _support(products: Iterable[tuple[int, int]]) -> int:
    support = 0
    for a, b in products:
        support |= a | b
    return support


def _lowest(bits: int) -> int:
    return bits & -bits


def _terms(affine: int) -> Iterator[int]:
    while affine:
        yield _lowest(affine)
        affine &= affine - 1


def _is_constant(affine: int, products: Iterable[tuple[int, int]]) -> bool:
    present: defaultdict[int, bool] = defaultdict(bool)
    for a, b in (*products, (affine, ONE)):
        for left in _terms(a):
            for right in _terms(b):
                present[(left | right) & ~ONE] ^= True
    return not any(there for monomial, there in present.items() if monomial)
