"""The portable build on this machine, under ASan and UBSan, fuzzed against OpenSSL."""

import re
import subprocess
from pathlib import Path

import pytest

from support.build import INCLUDE, Build, archive, run

HERE = Path(__file__).parent
SANITIZERS = "-fsanitize=address,undefined -fno-sanitize-recover=all"
# Comparisons are not traced: they include addresses, which would make each run different.
COVERAGE = "-fsanitize-coverage=inline-8bit-counters,pc-table"
NOT_PORTABLE = "allaes_table_", "allaes_prg_"


def sanitized(profile):
    return Build("host", profile, "clang", f"{SANITIZERS} {COVERAGE} -DALLAES_TABLE_OPT_IN")


@pytest.fixture(scope="module")
def target(tmp_path_factory):
    folder = tmp_path_factory.mktemp("target")
    flags = ["-g", "-Wall", "-Wextra", "-Werror", f"-I{INCLUDE}", *SANITIZERS.split(), COVERAGE]
    for source in HERE.glob("fuzz_*.c"):
        run("clang", *flags, "-c", source, "-o", folder / f"{source.stem}.o")
    return sorted(folder.glob("*.o"))


def fuzz(folder, target, profile, runs, *planted):
    """Returns libFuzzer's exit status and log."""
    options = ["-fsanitize=fuzzer", *SANITIZERS.split(), f"-I{INCLUDE}", "-fuse-ld=lld", "-lcrypto"]
    run("clang", *target, *planted, archive(sanitized(profile)), *options, "-o", folder / "fuzzer")
    command = [folder / "fuzzer", "-seed=1", f"-runs={runs}", "-max_len=128", "-len_control=0", "-print_coverage=1"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, env={"ASAN_OPTIONS": "detect_leaks=0"})
    return done.returncode, done.stderr


@pytest.mark.parametrize(
    ("profile", "runs"),
    [
        ("fast", 20_000),
        pytest.param("fast", 500_000, marks=pytest.mark.exhaustive),
        pytest.param("small", 100_000, marks=pytest.mark.exhaustive),
    ],
)
def test_every_mode_agrees_with_openssl(tmp_path, target, profile, runs):
    status, log = fuzz(tmp_path, target, profile, runs)
    assert status == 0, log
    assert f"Done {runs} runs" in log
    reached = set(re.findall(r"^COVERED_FUNC: .* (allaes\w+) ", log, re.MULTILINE))
    declared = set(re.findall(r"^\w.* (allaes_\w+[a-z])\(", (INCLUDE / "allaes.h").read_text(), re.MULTILINE))
    assert declared
    assert {name for name in declared - reached if not name.startswith(NOT_PORTABLE)} == set()


@pytest.mark.parametrize(
    ("fault", "report"),
    [("WRONG_BIT", "failed: memcmp"), ("READ_PAST_END", "AddressSanitizer"), ("MISALIGNED_WORD", "misaligned address")],
)
def test_a_planted_fault_is_found(tmp_path, target, fault, report):
    planted = HERE / "planted_kernel_faults.c", f"-D{fault}", "-Wl,--wrap=allaes192_ctr32"
    status, log = fuzz(tmp_path, target, "fast", 10_000, *planted)
    assert status != 0
    assert report in log
