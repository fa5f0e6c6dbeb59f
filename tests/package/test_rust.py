"""The Rust crate, under Cargo. Compiling Rust is slow, so `make test` only holds the crate to the library's names."""

import re
import tomllib

import pytest

from allaes.paths import SOURCE_ROOT
from package import rust
from package.consumer import symbols
from package.rust import CONTENDERS, CRATE, FIRMWARE, JOBS, OUTPUT, cross_cargo, rust_tool
from support.build import Build, archive, run
from support.mode_reference import cmac, sealed
from support.modes import Message
from support.reference import ctr, sequence

KEY = bytes([7] * 16)


def test_the_crate_has_the_librarys_version():
    def version(path, table):
        return tomllib.loads(path.read_text())[table]["version"]

    assert version(CRATE / "Cargo.toml", "package") == version(SOURCE_ROOT / "pyproject.toml", "project")


def test_every_c_name_that_the_crate_uses_exists(tmp_path):
    sources = CRATE / "src"
    run("arm-none-eabi-gcc", "-mcpu=cortex-m4", "-Wall", "-Werror", "-c", *sources.glob("*.c"), cwd=tmp_path)
    known = symbols(archive(Build("cortex-m4"))) | symbols(tmp_path / "movable.o")
    known |= {name.removeprefix("layout_of_") for name in symbols(tmp_path / "layouts.o")}
    used = {name for path in sources.glob("*.rs") for name in re.findall(r"\ballaes\d*_\w+", path.read_text())}
    assert len(used) > 50
    assert used - known == {"allaes_status"}


@pytest.mark.exhaustive
def test_against_rustcrypto_on_the_host():
    passed = re.findall(r"ok\. (\d+) passed", rust_tool("cargo", "test", "--locked"))
    assert sum(map(int, passed)) >= 15


@pytest.mark.exhaustive
def test_clippy_and_rustfmt():
    rust_tool("cargo", "clippy", "--locked", "--all-targets", "--all-features", "--", "--deny=warnings")
    for folder in (CRATE, FIRMWARE):
        rust_tool("cargo", "fmt", "--check", cwd=folder)


def expected(mode, text):
    if mode == "ctr":
        return ctr(KEY, bytes(16), text) + bytes(16)
    if mode == "cmac":
        return text + cmac(KEY, text)
    nonce_len, tag_len = {"gcm": (12, 16), "ccm": (13, 4)}[mode]
    return b"".join(sealed(mode, KEY, Message(bytes(nonce_len), bytes(13), text), tag_len)) + bytes(16 - tag_len)


@pytest.mark.exhaustive
@pytest.mark.parametrize("contender", CONTENDERS)
def test_on_a_cortex_m4(contender):
    for mode, length in JOBS.values():
        assert rust.do_job(mode, contender, length + 3, 1)[1] == expected(mode, sequence(length + 3))


@pytest.mark.exhaustive
def test_each_step_from_rustcrypto_is_faster():
    for title, (theirs, cipher, mode, table) in rust.cycles().items():
        assert theirs > cipher, title
        assert cipher > mode > table or title not in JOBS, title


@pytest.mark.exhaustive
@pytest.mark.parametrize(("cpu", "has_table"), [("cortex-m4", True), ("cortex-m7", False)])
def test_an_m7_gets_no_table_engine(tmp_path, cpu, has_table):
    """Runs the build script as Cargo would, since a new flag would make Cargo build `core` again."""
    cross_cargo("build", cwd=FIRMWARE)
    script = max((OUTPUT / "release" / "build").glob("allaes-*/build-script-build"), key=lambda p: p.stat().st_mtime)
    target = {"ARCH": "arm", "VENDOR": "unknown", "OS": "none", "ENV": "", "ABI": "eabihf"}
    settings = {f"CARGO_CFG_TARGET_{name}": value for name, value in target.items()}
    settings |= {"TARGET": rust.TARGET, "HOST": "x86_64-unknown-linux-gnu", "OPT_LEVEL": "0", "OUT_DIR": str(tmp_path)}
    printed = rust_tool(script, CARGO_ENCODED_RUSTFLAGS=f"-C\x1ftarget-cpu={cpu}", CARGO_FEATURE_SMALL="1", **settings)
    assert ("rustc-cfg=has_table_engine" in printed) == has_table
    assert ("allaes128_table_ctr32" in symbols(tmp_path / "liballaes.a")) == has_table
