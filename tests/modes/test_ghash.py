"""GHASH against its definition, on the operands that bring its integer sums closest to overflowing."""

import itertools
import random

import pytest

from support.library import Library
from support.matrix import ENGINES
from support.mode_reference import field_product

BUILDS = list(dict.fromkeys(build for build, _ in ENGINES))
ONES = 2**32 - 1


@pytest.mark.parametrize("build", BUILDS, ids=str)
def test_dense_operands(build):
    """Each of the nine Karatsuba operands is all ones in some pair, on both sides at once."""
    library, choice = Library(build), random.Random(1)
    dense = [ONES << 32 * word for word in range(4)] + [2**128 - 1]
    # The assembly's key is H times x in the reflected field, so these are the H that make *it* dense.
    dense_keys = [field_product(value, 1 << 126) for value in dense]
    pairs = [*zip(dense_keys, dense, strict=True), *itertools.product([0, 1, 2**127, 2**128 - 1], [2**128 - 1])]
    for h, block in [*pairs, (choice.getrandbits(128), choice.getrandbits(128))]:
        key, state = library.buffer(144), library.buffer(bytes(16))
        library.call("allaes_ghash_setkey", key, library.buffer(h.to_bytes(16)))
        library.call("allaes_ghash", state, key, library.buffer(2 * block.to_bytes(16), choice.randrange(4)), 2)
        assert int.from_bytes(state.read()) == field_product(field_product(block, h) ^ block, h)
