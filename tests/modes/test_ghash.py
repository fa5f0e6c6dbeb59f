"""GHASH against its definition, on the operands that bring its integer sums closest to overflowing."""

import itertools
import random

import pytest

from support.build import Build
from support.library import Library
from support.matrix import ENGINES
from support.mode_reference import field_product

BUILDS = list(dict.fromkeys(build for build, _ in ENGINES))
ONES = 2**32 - 1
DENSE = [ONES << 32 * word for word in range(4)] + [2**128 - 1]
KEY_SIZE, POWERS = 208, 144


def plain_key(stored):
    """Thumb-2 stores H times x in the reflected field. This is the H for which it stores `stored`."""
    return field_product(stored, 1 << 126)


def hashed(library, key, blocks, offset=0):
    state, data = library.buffer(bytes(16)), b"".join(block.to_bytes(16) for block in blocks)
    library.call("allaes_ghash", state, key, library.buffer(data, offset), len(blocks))
    return int.from_bytes(state.read())


@pytest.mark.parametrize("build", BUILDS, ids=str)
def test_dense_operands(build):
    """Each of the nine Karatsuba operands is all ones in some pair, on both sides at once."""
    library, choice = Library(build), random.Random(1)
    pairs = [*((plain_key(value), value) for value in DENSE), *itertools.product([0, 1, 2**127, DENSE[-1]], DENSE[-1:])]
    for count, (h, block) in enumerate([*pairs, (choice.getrandbits(128), choice.getrandbits(128))], start=1):
        key, wanted = library.buffer(KEY_SIZE), 0
        library.call("allaes_ghash_setkey", key, library.buffer(h.to_bytes(16)))
        for _ in range(count):
            wanted = field_product(wanted ^ block, h)
        assert hashed(library, key, [block] * count, choice.randrange(4)) == wanted


@pytest.mark.parametrize("core", ["cortex-m3", "cortex-m4"])
def test_four_dense_blocks_that_share_their_sums(core):
    """No real key has four dense powers, so they are planted. A missing bit changes the parity that a sum carries."""
    library, choice = Library(Build(core)), random.Random(1)
    for dense in DENSE * 20:
        values = [dense ^ choice.getrandbits(1) << choice.randrange(128) for _ in range(8)]
        powers, blocks, wanted = values[:4], values[4:], 0
        for power, block in zip(powers, blocks, strict=True):
            wanted ^= field_product(block, plain_key(power))
        key = library.buffer(bytes(POWERS) + b"".join(power.to_bytes(16, "little") for power in powers))
        assert hashed(library, key, blocks) == wanted
        library.machine.free_all()
