"""No call takes more stack than docs/integration.md says."""

import itertools
import random
import re

import pytest

from allaes.paths import SOURCE_ROOT
from support.build import Build
from support.mode_calls import every_call
from support.modes import Modes

ROUNDING = 96  # a stated bound is no further than this above the truth


def stated_bounds():
    page = (SOURCE_ROOT / "docs" / "integration.md").read_text()
    rows = re.findall(r"^\| (`.*`) \| (`allaes.*`) \| (\d+) \| (\d+) \|$", page, re.MULTILINE)
    assert rows
    for cores, engines, fast, small in rows:
        for core, engine in itertools.product(*(re.findall(r"`(.*?)`", cell) for cell in (cores, engines))):
            yield Build(core), engine, int(fast)
            for profile in ("small", "tiny"):
                yield pytest.param(Build(core, profile), engine, int(small), marks=pytest.mark.exhaustive)


@pytest.mark.parametrize(("build", "engine", "bound"), list(stated_bounds()), ids=str)
def test_deepest_call(build, engine, bound):
    modes = Modes(build, engine)
    assert bound - ROUNDING < max(modes.call(*call).stack for call in every_call(modes, random.Random(1))) <= bound
