"""What is particular to the Cortex-M0 constant-time engine: its counter cache, which works in runs between carries."""

import itertools
import random

import pytest

from engines.test_bitsliced import SIZES, run_kernel
from support.build import Build
from support.library import Library

M0 = Build("cortex-m0")


def run_from(engine, last_bytes_and_blocks):
    """The first carry out of the last byte runs on through two more."""
    library, choice = Library(M0), random.Random(1)
    for last, blocks in last_bytes_and_blocks:
        run_kernel(library, engine, choice, choice.randbytes(12) + bytes([7, 255, 255, last]), blocks)


@pytest.mark.parametrize("engine", SIZES)
def test_a_run_of_any_short_length_before_or_after_a_carry(engine):
    run_from(engine, ((last, 20) for last in range(234, 256)))


def test_a_message_may_end_at_any_edge_of_the_cache():
    lengths = (edge + extra for edge in (6, 8, 32, 256) for extra in (-1, 0, 1, 2))
    run_from("allaes128", itertools.product((0, 101), lengths))


@pytest.mark.exhaustive
@pytest.mark.parametrize("engine", SIZES)
def test_every_carry(engine):
    run_from(engine, ((last, 259) for last in range(256)))


def test_no_message_is_slower_than_a_longer_one():
    """Holds only if the cache is used just where it repays its set-up."""
    library = Library(M0)
    cycles = [run_kernel(library, "allaes128", random.Random(2), bytes(16), blocks).cycles for blocks in range(1, 12)]
    assert cycles == sorted(cycles)
    assert cycles[7] < 2 * cycles[3]


def test_the_slow_multiplier_costs_nothing():
    libraries = (Library(M0, slow_multiplier=slow) for slow in (False, True))
    assert len({run_kernel(each, "allaes128", random.Random(3), bytes(16), 40).cycles for each in libraries}) == 1
