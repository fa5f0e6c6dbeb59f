"""No mode leaves a secret on the dead stack or in a scratch register, whatever the compiler chose to spill.

Each call runs twice, on different keys and data, and must leave the same behind.
"""

import random

import pytest

from support.build import Build
from support.library import key_length
from support.matrix import ENGINES, over
from support.mode_calls import every_call
from support.modes import Modes
from support.residue import left_behind

OTHER_COMPILATIONS = [
    *(Build("cortex-m4", cflags=flags) for flags in ("-O0", "-Og", "-O3 -mfloat-abi=hard -mfpu=fpv4-sp-d16")),
    *(Build("cortex-m4", toolchain="clang", cflags=flags) for flags in ("", "-O0", "-Oz")),
]


def traces(build, engine, seed):
    modes, secrets = Modes(build, engine), random.Random(seed)
    modes.use_key(secrets.randbytes(key_length(engine)))
    for call in every_call(modes, secrets):
        yield call[0], left_behind(modes.library.machine, lambda call=call: modes.call(*call))


def check_residue(build, engine):
    first, second = list(traces(build, engine, 1)), list(traces(build, engine, 2))
    assert [name for (name, one), (_, other) in zip(first, second, strict=True) if one != other] == []


@over([(build, engine) for build, engine in ENGINES if key_length(engine) == 16])
def test_nothing_left_depends_on_a_secret(build, engine):
    check_residue(build, engine)


@pytest.mark.parametrize("build", OTHER_COMPILATIONS, ids=str)
def test_other_compilers_and_levels(build):
    check_residue(build, "allaes128_table")


@pytest.mark.exhaustive
@pytest.mark.parametrize("level", ["-O0", "-Og", "-O1", "-O3", "-Os"])
@pytest.mark.parametrize("toolchain", ["gcc", "clang"])
@pytest.mark.parametrize("core", ["cortex-m3", "cortex-m0", "rv32i"])
def test_every_level_on_every_instruction_set(core, toolchain, level):
    """The small profile has the most C."""
    check_residue(Build(core, "small", toolchain, level), "allaes128")
