"""GCM after allaes_gcm_init_with_table, and after the set-up for one message."""

import random

import pytest

from modes.test_mode_properties import ROUNDS, check_gcm
from support.build import Build
from support.library import ERR_STATE, whole_library
from support.mode_calls import gcm_calls
from support.modes import Message, Modes
from support.residue import left_behind

TABLE_SIZE = 4100
OPT_IN = "-DALLAES_TABLE_OPT_IN"
BUILDS = [*map(Build, ("cortex-m3", "cortex-m0", "rv32ec", "rv32i")), Build("cortex-m7", cflags=OPT_IN)]
MORE_BUILDS = [
    *(Build("cortex-m4", "tiny"), Build("cortex-m0plus", "small", "clang"), Build("rv32i", cflags=OPT_IN)),
    Build("rv32ec", cflags="-O0"),
    *(Build("cortex-m0", "small", toolchain, level) for toolchain in ("gcc", "clang") for level in ("-O0", "-O3")),
]
over_builds = pytest.mark.parametrize(
    "build", [*BUILDS, *(pytest.param(build, marks=pytest.mark.exhaustive) for build in MORE_BUILDS)], ids=str
)


class TableModes(Modes):
    def init(self):
        self.table = self.library.buffer(TABLE_SIZE)
        return "allaes_gcm_init_with_table", self.context(), self.view("ctr"), self.table

    def view(self, kind):
        if kind == "gcm" and kind not in self._views:
            call = self.init()
            self.call(*call)
            self._views[kind] = call[1]
        return super().view(kind)


class OneMessageModes(TableModes):
    def init(self):
        return "allaes_gcm_init_for_one_message", self.context(), self.view("ctr"), 0


@ROUNDS
@over_builds
def test_it_agrees_with_openssl(build, rounds):
    modes = TableModes(build, "allaes128")
    for _ in range(rounds):
        check_gcm(modes)
        modes.table.read()  # checks its guards


def calls_that_leave_a_secret(kind, build):
    def traces(seed):
        modes, secrets = kind(build, "allaes128"), random.Random(seed)
        modes.use_key(secrets.randbytes(16))
        calls = [modes.init(), *gcm_calls(modes, secrets)]
        return [(call[0], left_behind(modes.library.machine, lambda call=call: modes.call(*call))) for call in calls]

    return [name for (name, one), (_, other) in zip(traces(1), traces(2), strict=True) if one != other]


@over_builds
def test_nothing_left_depends_on_a_secret(build):
    assert calls_that_leave_a_secret(TableModes, build) == []


@pytest.mark.parametrize("build", [Build("cortex-m4"), Build("cortex-m4", toolchain="clang")], ids=str)
def test_a_context_for_one_short_message_serves_any(build):
    modes = OneMessageModes(build, "allaes128")
    for _ in range(4):
        check_gcm(modes)
    assert calls_that_leave_a_secret(OneMessageModes, build) == []


def test_wiping_the_table_closes_the_context_and_its_streams():
    modes = TableModes(Build("cortex-m4"), "allaes128")
    stream = modes.gcm_start(bytes(12))
    modes.call("allaes_wipe", modes.table, TABLE_SIZE)
    assert modes.gcm_text("decrypt", stream, b"text") == (ERR_STATE, b"\xcc" * 4)
    for nonce in bytes(12), bytes(16):
        assert modes.open("gcm", Message(nonce, b"", b"text"), bytes(16)) == (ERR_STATE, b"\xcc" * 4)


@pytest.mark.parametrize("core", ["cortex-m7", "cortex-m33"])
def test_a_cached_core_needs_the_opt_in(core):
    assert "allaes_gcm_init_with_table" not in whole_library(Build(core)).symbols
    assert "allaes_gcm_init_with_table" in whole_library(Build(core, cflags=OPT_IN)).symbols
