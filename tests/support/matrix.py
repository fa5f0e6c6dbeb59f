"""Every build and engine that the tests cover: the rows of matrix/*.toml.

A row has `cores`, `engines`, and optionally `profiles`, `toolchain` and `cflags`.
"""

import itertools
import tomllib
from pathlib import Path

import pytest

from support.build import Build
from support.library import is_masked


def _rows():
    for path in sorted(Path(__file__).with_suffix("").glob("*.toml")):
        for row in tomllib.loads(path.read_text())["row"]:
            for core, profile, engine in itertools.product(row["cores"], row.get("profiles", ["fast"]), row["engines"]):
                yield Build(core, profile, row.get("toolchain", "gcc"), row.get("cflags", "")), engine


ENGINES = list(dict.fromkeys(_rows()))
SIMULATED_ENGINES = [(build, engine) for build, engine in ENGINES if build.is_simulated]
BLOCK_ENGINES = [(build, engine) for build, engine in ENGINES if not is_masked(engine)]


def over(pairs):
    """Runs a test with each (build, engine)."""
    return pytest.mark.parametrize(("build", "engine"), pairs, ids=str)
