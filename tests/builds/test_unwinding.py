"""A debugger gets a backtrace, and the caller's registers, from every instruction of every kernel."""

from pathlib import Path

import pytest

from allaes.sim.machine import Machine
from allaes.target.image import Image
from builds.unwinding import Unwinder
from builds.watching import assembly_functions, exercise
from check.builds import DISTINCT_BUILDS
from support.build import Build, link
from support.library import whole_library

PLANTED = Path(__file__).with_name("planted_faults.S")
OTHER_BUILDS = [
    *(Build("cortex-m4", cflags="-fPIC -mno-unaligned-access"), Build("cortex-m4", toolchain="clang")),
    *(Build(core, cflags="-DALLAES_TABLE_OPT_IN") for core in ("cortex-m7", "cortex-m33")),
]


def unwound(build, engines=None):
    unwinder = Unwinder(whole_library(build), assembly_functions(build))
    exercise(build, unwinder.watch, engines)
    assert unwinder.judged
    return unwinder


@pytest.mark.parametrize(
    ("core", "engine"), [("cortex-m4", "allaes128_table"), ("cortex-m0", "allaes192"), ("rv32i", "allaes192")]
)
def test_one_engine_of_each_port(core, engine):
    assert unwound(Build(core), [engine]).faults == {}


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "build", dict.fromkeys([*(b for b in DISTINCT_BUILDS if b.core != "rv32ec"), *OTHER_BUILDS]), ids=str
)
def test_every_kernel(build):
    unwinder = unwound(build)
    assert unwinder.faults == {}
    assert [symbol.name for symbol in assembly_functions(build) if not unwinder.rule_at(symbol.address)] == []


@pytest.mark.parametrize(
    ("function", "fault"),
    [
        ("described", ""),
        ("hides_its_frame", "the caller's sp is lost"),
        ("hides_a_saved_register", "the caller's r4 is lost"),
        ("hides_its_return_address", "no backtrace"),
    ],
)
def test_a_planted_fault_is_found(function, fault):
    image = Image.load(link(Build("cortex-m4"), PLANTED, with_library=False))
    machine, unwinder = Machine(image, "cortex-m4"), Unwinder(image, [image.symbols[function]])
    with unwinder.watch(machine):
        machine.call(function, 0, 0)
    assert unwinder.faults.get(function, "").partition(" at ")[0].partition(" from ")[0] == fault
