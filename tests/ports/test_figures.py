"""The library on each bare core, against the recorded figures."""

import dataclasses
import functools

import pytest

from allaes.bench import recorded
from allaes.bench.case import Case
from allaes.bench.challenge import WrongResultError
from allaes.bench.recorded import PortKey, Record
from allaes.record import changes, cores
from support.build import Build, archive

RECORD, PLAN = recorded.load(), cores.plan()
# Between them they have every port's small kernels.
ALWAYS = ("cortex-m0", "rv32i", "rv32ec", "portable")


def library(port, profile):
    core, flags = cores.core_and_flags(port)
    return archive(Build(core, profile, cflags=flags))


@functools.cache
def measured(port, profile):
    return cores.measure(port, profile, PLAN[port, profile], library(port, profile))


@pytest.mark.parametrize(
    ("port", "profile"),
    [
        pytest.param(port, profile, marks=[pytest.mark.exhaustive] * (profile != "fast" and port not in ALWAYS))
        for port, profile in PLAN
    ],
)
def test_no_figure_is_worse_than_recorded(port, profile):
    old = Record([], {key: figure for key, figure in RECORD.ports.items() if key[:2] == (port, profile)})
    now = Record([], measured(port, profile))
    assert changes.worse(old, now) == [], "If this is meant, run `make results ACCEPT=1`."
    assert changes.unrecorded(old, now) == changes.unrecorded(now, old) == [], "Run `make results`."


@pytest.mark.parametrize("name", ["cost", "stack", "flash", "tables"])
def test_a_planted_regression_is_caught(name):
    key = PortKey("cortex-m0", "fast", Case.long_ctr("allaes128"))
    risen = dataclasses.replace(RECORD.ports[key], **{name: getattr(RECORD.ports[key], name) + 1})
    (found,) = changes.worse(Record([], RECORD.ports), Record([], {key: risen}))
    assert f"on cortex-m0, profile fast, in cycles: {name} " in found


def test_a_wrong_output_gives_no_figure():
    with pytest.raises(WrongResultError):
        cores.measure("cortex-m0", "fast", [Case("allaes128", "encrypt", 32)], library("cortex-m0", "fast"))


@pytest.mark.parametrize("profile", ["fast", "small"])
@pytest.mark.parametrize("engine", cores.ENGINES)
def test_rv32ec_leaves_most_of_2_kb_to_the_program(profile, engine):
    cases = [case for case in cores.row_cases(engine).values() if case.engine == engine]
    figures = [measured("rv32ec", profile)[PortKey("rv32ec", profile, case)] for case in cases]
    assert figures[0].tables + max(figure.stack for figure in figures) <= 512
