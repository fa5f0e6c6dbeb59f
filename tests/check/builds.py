"""The builds of the library that the checkers run on."""

import pytest

from allaes.target.facts import CORES
from support.build import Build

EVERY_BUILD = [Build(core, profile) for core in CORES for profile in ("fast", "small", "tiny")]
CLANG_BUILDS = [Build(core, profile, "clang") for core in CORES if core != "rv32ec" for profile in ("fast", "small")]

# The table engine has kernels of its own for these cores.
OPTED_IN = [
    Build(core, profile, cflags="-DALLAES_TABLE_OPT_IN")
    for core in ("cortex-m7", "cortex-m33")
    for profile in ("fast", "small", "tiny")
]

# Between them, these hold every assembly kernel.
DISTINCT_BUILDS = [
    *(Build("cortex-m4"), Build("cortex-m4", "small"), Build("cortex-m4", "tiny")),
    *(Build("cortex-m3"), Build("rv32i"), Build("rv32ec")),
    *(Build("cortex-m0"), Build("cortex-m0", "small"), Build("cortex-m0", "tiny")),
]


def over_builds(builds, quick):
    """Runs a test with each build, though `make test` takes only those in `quick`."""
    cases = [pytest.param(build, marks=[] if build in quick else pytest.mark.exhaustive) for build in builds]
    return pytest.mark.parametrize("build", cases, ids=str)
