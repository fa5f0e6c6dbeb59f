"""The rules of docs/architecture.md that a change could break unnoticed."""

import collections
import subprocess

import pytest

from allaes.paths import SOURCE_ROOT
from support.build import Build, archive, run


def test_library_basenames_are_unique():
    members = run("ar", "t", archive(Build("cortex-m4"))).split()
    assert members
    assert [name for name, count in collections.Counter(m.split(".")[0] for m in members).items() if count > 1] == []


def test_the_checkers_do_not_import_the_generator():
    sources = [path for name in ("check", "prove") for path in (SOURCE_ROOT / "host" / "allaes" / name).rglob("*.py")]
    assert sources
    assert [path for path in sources if "allaes.gen" in path.read_text(encoding="utf-8")] == []


@pytest.mark.parametrize("core", ["cortex-m0", "cortex-m4", "rv32i", "rv32ec"])
def test_every_global_symbol_has_the_prefix(core):
    build = Build(core)
    symbols = run(build.tool("nm"), "--extern-only", "--format=just-symbols", archive(build)).split()
    assert symbols
    assert {name for name in symbols if not name.startswith("allaes")} == set()


@pytest.mark.parametrize(
    ("setting", "choice"), [("CORE=cortex-m5", "cortex-m4"), ("PROFILE=quick", "small"), ("TOOLCHAIN=", "clang")]
)
def test_make_names_the_choices_for_a_wrong_setting(setting, choice):
    done = subprocess.run(["make", "-C", SOURCE_ROOT, "lib", setting], capture_output=True, text=True)
    assert done.returncode != 0
    assert f"{setting} is not one of" in done.stderr
    assert choice in done.stderr
