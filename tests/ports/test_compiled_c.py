"""The C engines as compilers really compile them: nothing depends on a secret, and no secret is left behind."""

import pytest

from allaes.check.calls import Scenario, parse_call
from allaes.check.constant_time import check
from check.test_library_timing import faults, mode_calls
from support.build import Build
from support.library import whole_library

PORTABLE = "-DALLAES_PORTABLE"
TOOLCHAINS = ("gcc", "clang")

# The fast profile is -O2, and the small one -Os. clang 14 has no RV32E.
USUAL = [
    *(Build("cortex-m4", profile, toolchain, PORTABLE) for profile in ("fast", "small") for toolchain in TOOLCHAINS),
    *(Build("rv32i", profile, toolchain) for profile in ("fast", "small") for toolchain in TOOLCHAINS),
    *(Build(core, profile) for core in ("rv32ec", "rv32imc") for profile in ("fast", "small")),
    Build("cortex-m0", "tiny"),
]
OTHERS = [
    Build(core, profile, toolchain, f"{flags} {level}".strip())
    for core, flags in (
        ("cortex-m0", PORTABLE),
        ("cortex-m3", PORTABLE),
        ("cortex-m4", f"{PORTABLE} -mfloat-abi=hard -mfpu=fpv4-sp-d16"),
        ("rv32i", ""),
        ("rv32ec", ""),
    )
    for toolchain in TOOLCHAINS
    for profile, level in (("small", ""), *(("fast", f"-O{level}") for level in "0g123s"))
    if (core, toolchain) != ("rv32ec", "clang")
]


def calls(bits):
    """Up to two blocks the counter is secret too, as GCM's can be. The long call starts 2 blocks before a run ends."""
    engine, late_counter = f"allaes{bits}", f"hex:{'00' * 15}fe"
    yield f"{engine}_setkey key=buf:512 secret:{bits // 8}"
    yield f"{engine}_dec_setkey dec_key=buf:512 secret:{bits // 8}"
    yield f"{engine}_encrypt_blocks 3 key buf:48 secret:48"
    yield f"{engine}_decrypt_blocks 3 dec_key buf:48 secret:48"
    yield f"{engine}_ctr32 key secret:16 buf:32 secret:32 2 0"
    yield f"{engine}_ctr32 key {late_counter} out=buf:209 secret:208 13 0"
    yield f"{engine}_ctr32 key buf:16 out+1 secret:112 7 secret:16"


def check_engine(build, bits):
    for verdict in check(Scenario(whole_library(build), build.core, tuple(map(parse_call, calls(bits))))):
        assert (verdict.findings, verdict.residue) == ([], []), verdict.call.function


@pytest.mark.parametrize("build", USUAL, ids=str)
def test_usual_builds(build):
    check_engine(build, 256)


@pytest.mark.exhaustive
@pytest.mark.parametrize("build", list(dict.fromkeys(USUAL + OTHERS)), ids=str)
def test_every_optimisation_level_and_key_size(build):
    for bits in (128, 192, 256):
        check_engine(build, bits)


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "build",
    [
        build
        for build in OTHERS
        if build.core in ("cortex-m0", "rv32i") and build.cflags.endswith(("-O0", "-O1", "-O3"))
    ],
    ids=str,
)
def test_the_modes_at_the_levels_that_no_profile_uses(build):
    """These cores have no conditional instructions, so a mask that the compiler sees through becomes a branch."""
    assert faults(build, mode_calls("allaes128")) == []
