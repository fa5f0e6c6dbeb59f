"""The NEON port, beyond what the engine and mode tests run under qemu-arm."""

import random
from pathlib import Path

import pytest

from allaes.gen import vector_permute
from allaes.paths import SOURCE_ROOT
from support.build import Build, archive, run
from support.cortex_a import Process, Tracer, link_for_calls
from support.library import KEY_SPACE, Library, key_length
from support.mode_calls import every_call
from support.modes import Modes
from support.reference import IV, KEY, ctr, sequence

A7 = Build("cortex-a7")


def test_the_tables_have_not_drifted():
    assert vector_permute.OUTPUT.read_text() == vector_permute.text()


def traces(build, engine, seed):
    """Where each public call fetches, loads and stores."""
    modes, secrets = Modes(build, engine, Tracer), random.Random(seed)
    key = modes.use_key(secrets.randbytes(key_length(engine)))
    calls = [
        (f"{engine}_{job}", modes.library.buffer(KEY_SPACE), modes.buffer(key)) for job in ("setkey", "dec_setkey")
    ]
    for call in (*calls, *every_call(modes, secrets)):
        result = modes.call(*call)
        yield call[0], result.steps, result.accesses


@pytest.mark.parametrize(
    ("build", "engine"),
    [
        (A7, "allaes128"),
        *(
            pytest.param(Build("cortex-a7", profile, toolchain), engine, marks=pytest.mark.exhaustive)
            for profile in ("fast", "small")
            for toolchain in ("gcc", "clang")
            for engine in ("allaes192", "allaes256")
        ),
    ],
    ids=str,
)
def test_no_branch_or_address_differs_between_secrets(build, engine):
    first, second = list(traces(build, engine, 1)), list(traces(build, engine, 2))
    assert [one[0] for one, other in zip(first, second, strict=True) if one != other] == []


def test_the_tracer_sees_planted_faults():
    tracer = Tracer(link_for_calls(A7, Path(__file__).with_name("planted_neon_faults.S")))
    table = tracer.alloc(bytes(256))
    assert tracer.call("branches", 0).steps != tracer.call("branches", 1).steps
    first, second = (tracer.call("looks_up", secret, table) for secret in (0, 1))
    assert first.steps == second.steps
    assert first.accesses != second.accesses
    with pytest.raises(AssertionError, match="below sp"):
        tracer.call("stores_below_sp")


@pytest.mark.parametrize("cpu", ["cortex-a8", "cortex-a9"])
def test_cores_without_division_or_vfpv4(cpu):
    library = Library(A7, lambda elf: Process(elf, cpu))
    stream = library.stream(library.view("allaes128", "ctr", KEY), IV)
    assert library.xor(stream, sequence(53)) == ctr(KEY, IV, sequence(53))


@pytest.mark.exhaustive
def test_a_linux_shared_library_has_no_relocation_in_its_text(tmp_path):
    """Nor does it need any other library, or a stack that can be run."""
    build = Build("cortex-a7", toolchain="clang", cflags="--target=armv7-linux-gnueabihf -fPIC")
    options = "-shared -z text --no-undefined --fatal-warnings --whole-archive"
    run("ld.lld", *options.split(), archive(build), "-o", tmp_path / "liballaes.so")
    assert "allaes_neon_ctr32" in run(A7.tool("nm"), tmp_path / "liballaes.so")


@pytest.mark.exhaustive
@pytest.mark.parametrize(("flags", "has_neon"), [("-mfpu=neon", True), ("-mfpu=vfpv3-d16", False)])
def test_cmake_chooses_it_when_the_compiler_has_neon(tmp_path, flags, has_neon):
    settings = {
        "SYSTEM_NAME": "Generic",
        "C_COMPILER": A7.tool("gcc"),
        "TRY_COMPILE_TARGET_TYPE": "STATIC_LIBRARY",
        "C_FLAGS": f"-mcpu=cortex-a9 -mfloat-abi=softfp {flags}",
    }
    run("cmake", "-S", SOURCE_ROOT, "-B", tmp_path, *(f"-DCMAKE_{name}={value}" for name, value in settings.items()))
    run("cmake", "--build", tmp_path)
    assert ("allaes_neon_ctr32" in run(A7.tool("nm"), tmp_path / "liballaes.a")) == has_neon


def counts(build, engine):
    library = Library(build, Tracer)
    key, text = sequence(key_length(engine)), library.buffer(4096)
    stream = library.stream(library.view(engine, "ctr", key), bytes(16))
    results = [
        *(
            library.call(f"allaes_{kind}rypt_block", library.view(engine, kind, key), text, text)
            for kind in ("enc", "dec")
        ),
        library.call(f"{engine}_setkey", library.buffer(KEY_SPACE), library.buffer(key)),
        library.call("allaes_ctr_xor", stream, text, text, 4096),
    ]
    *calls, whole = (len(result.steps) for result in results)
    return *calls, f"{whole / 256:.1f}"


@pytest.mark.parametrize(
    ("name", "build", "bits"),
    [
        *(("allaes, NEON", A7, bits) for bits in (128, 192, 256)),
        pytest.param(
            "allaes, portable C", Build("cortex-a7", cflags="-DALLAES_PORTABLE"), 128, marks=pytest.mark.exhaustive
        ),
    ],
    ids=str,
)
def test_the_manual_has_today_s_counts(name, build, bits):
    row = " | ".join(map(str, (name, bits, *counts(build, f"allaes{bits}"))))
    assert f"| {row} |" in (SOURCE_ROOT / "docs" / "cortex-a.md").read_text().splitlines()
