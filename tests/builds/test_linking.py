"""The library beside other people's objects."""

from pathlib import Path

import pytest

from package.consumer import CONSUMER, expected_lines
from support.build import Build, archive, run
from support.mbedtls_source import SUITES, SourceUnavailableError, mbedtls_source
from support.qemu import run_program

HARD_FLOAT = ("-mfloat-abi=hard", "-mfpu=fpv4-sp-d16")


@pytest.mark.parametrize("toolchain", ["gcc", pytest.param("clang", marks=pytest.mark.exhaustive)])
def test_the_plain_archive_serves_hard_float_firmware(toolchain):
    assert run_program(Build("cortex-m4", toolchain=toolchain), CONSUMER, flags=HARD_FLOAT) == expected_lines()


def test_a_soft_float_object_of_any_other_kind_is_still_refused(tmp_path):
    build, other = Build("cortex-m4"), tmp_path / "other.o"
    run(build.tool("gcc"), *build.core_flags, "-xc", "-c", "-", "-o", other, input="float f(float x) { return x; }")
    with pytest.raises(AssertionError, match="VFP register arguments"):
        run_program(build, CONSUMER, other, flags=HARD_FLOAT)


@pytest.mark.parametrize("version", SUITES)
def test_no_object_is_named_like_one_of_mbed_tls(version):
    """STM32CubeMX's Makefiles put every object in one folder, under its source's basename."""
    try:
        theirs = {path.stem for path in mbedtls_source(version).glob("library/*.c")}
    except SourceUnavailableError as error:
        pytest.skip(str(error))
    ours = {Path(Path(member).stem).stem for member in run("ar", "t", archive(Build("cortex-m4"))).split()}
    assert "gcm" in theirs
    assert "allaes_gcm" in ours
    assert ours & theirs == set()
