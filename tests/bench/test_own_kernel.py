"""`allaes bench --kernel`, and variants that no table has a row for."""

import json
import re
import shutil
import zlib
from pathlib import Path

import pytest

from allaes.bench import catalog, plan
from allaes.bench.case import Case
from allaes.bench.firmware import Firmware
from allaes.bench.own_kernel import Kernel
from allaes.paths import SOURCE_ROOT
from allaes.sim.machine import Machine
from allaes.target.image import Image
from support.board import F407, L100, allaes, image, serial_port, simulated_board
from support.build import run

EXAMPLE = SOURCE_ROOT / "examples" / "own_kernel"


@pytest.fixture
def folder(tmp_path, request):
    """The example, outside the checkout. Each test has a name of its own, as tests run side by side."""
    copy = shutil.copytree(EXAMPLE, tmp_path / "my kernel's (2nd) $try")
    edit(copy / "kernel.toml", '"compact"', f'"t{zlib.crc32(request.node.name.encode())}"')
    return copy


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def bench(folder, *options):
    return allaes("bench", "--kernel", folder, "--runs", 2, *options)


def own_case(folder, operation):
    return "--case", f"{Kernel.load(folder).engine} {operation}"


def test_the_example_gets_its_rows_beside_ours_through_make():
    text = run(
        "make", "-sC", SOURCE_ROOT, "bench", "KERNEL=examples/own_kernel", f"BOARD={F407}", "NO_SETUP=1", "OPENCM3_DIR="
    )
    machine = Machine(Image.load(SOURCE_ROOT / "build" / F407 / "kernel-compact-128.elf"), F407)
    call = machine.call("compact_encrypt", *map(machine.alloc, (176, 16, 16)))
    row = rf"Encryption, 16 bytes +compact-128 +{call.cycles}\.0 +(\d+) +256 +176\+2m +{call.stack}\n +AES-128 table"
    code = int(re.search(row, text)[1])
    assert 300 < code < 400
    assert "masked" not in text


def test_the_manual_shows_the_example():
    page = (SOURCE_ROOT / "docs" / "own-kernel.md").read_text()
    assert (EXAMPLE / "main.c").read_text().split("\n", 1)[1] in page
    assert (EXAMPLE / "kernel.toml").read_text() in page


def test_every_step_of_a_wide_kernel_and_its_saved_results(tmp_path):
    result = bench(Path(__file__).with_name("wide_kernel"), "--board", L100, "--format", "json")
    assert result.exit_code == 0, result.stderr
    (tmp_path / "saved.json").write_text(result.stdout)
    text = allaes("report", tmp_path / "saved.json", "--plot", tmp_path / "chart.svg").stdout
    for label in (
        "Key expansion",
        "for decryption",
        "Encryption, 128 bytes",
        "Decryption, 128 bytes",
        "CTR, 256 bytes",
    ):
        assert re.search(rf"{label} +wide-128x-256 +\d", text)
    assert re.search(
        r"per block +wide-128x-256 .*\n +AES-256 table .*\n.*\n +AES-256 constant-time .*\n +ratio +1.00", text
    )
    assert "wide-128x-256" in (tmp_path / "chart.svg").read_text()


def test_on_a_board_and_as_windows_saves_it(folder):
    for path in folder.iterdir():
        path.write_bytes(b"\xef\xbb\xbf" * (path.suffix == ".toml") + path.read_bytes().replace(b"\n", b"\r\n"))
    (folder / "._compact.S").write_bytes(b"\0\5\26\7")
    kernel = Kernel.load(folder)
    with serial_port(simulated_board(image(L100, kernel.variant, kernels=(kernel,)), L100)) as port:
        result = bench(folder, "--port", port, "--flash", "none")
        unnamed = allaes("bench", "--port", port, "--flash", "none")
    assert f"{kernel.engine} beside allaes (measured on a board)" in result.stdout
    assert re.search(rf"{kernel.engine} encrypt length=16 +M3 .* \+0.00%", result.stdout)
    assert (unnamed.exit_code, "--kernel" in unnamed.stderr) == (1, True)


def test_a_wrong_kernel_gets_no_timing_even_if_it_knows_the_vectors(folder):
    options = "--board", L100, *own_case(folder, "encrypt"), "--format", "json"
    assert json.loads(bench(folder, *options).stdout)["runs"]
    edit(folder / "main.c", "job->in); }", "job->in); job->out[15] ^= job->key[1] != 1; }")
    assert "wrong result for 't" in bench(folder, *options).stderr
    edit(folder / "compact.S", "#0x1b\n", "#0x1d\n")
    edit(folder / "compact.S", "#0x6c", "#0x74")
    result = bench(folder, *options)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "wrong result for FIPS 197" in result.stderr


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("kernel.toml", "key_bits", "keybits", "`keybits` is not a key"),
        ("kernel.toml", "128", "100", "not one of: 128, 192, 256"),
        ("kernel.toml", '"t', '"my t', "`name` must be"),
        ("kernel.toml", '"setkey", ', "", "needs setkey too"),
        ("kernel.toml", '"setkey", "encrypt"', "", "`operations` is empty"),
        ("kernel.toml", '"encrypt"', '"encrypt", "ctr"', "lacks kernel_ctr"),
        ("main.c", "int main", "void kernel_ctr(harness_job *job) { (void)job; }\nint main", "defines kernel_ctr"),
        ("compact.S", "subs ", "sups ", "compact.S:7"),
        ("compact.S", "BEGIN compact_setkey", "BEGIN other", "undefined reference to `compact_setkey'"),
        ("main.c", "TIMED(compact_encrypt)", "compact_encrypt", "no call through TIMED"),
        ("compact.S", "r4-r11", "r4-r6, r8-r11", "does not restore all of r4 to r11"),
        ("compact.S", "r4-r11", "r4-r10", "does not restore all of r4 to r11"),
    ],
)
def test_a_fault_in_the_folder_is_named(folder, file, old, new, cause):
    case = own_case(folder, "setkey")
    edit(folder / file, old, new)
    result = bench(folder, "--board", L100, *case)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


def test_a_folder_without_a_description_or_with_a_twin(tmp_path):
    assert "has no kernel.toml" in bench(tmp_path).stderr
    assert "are both compact-128" in bench(EXAMPLE, "--kernel", shutil.copytree(EXAMPLE, tmp_path / "twin")).stderr


def test_a_kernel_in_the_checkout_stays_out_of_the_library(tmp_path):
    for name in ("Makefile", "common", "ld", "aes128"):
        (tmp_path / name).symlink_to(SOURCE_ROOT / name)
    shutil.copytree(EXAMPLE, tmp_path / "aes128mine")
    commands = run("make", "-nC", tmp_path, "lib", "all", "NO_SETUP=1", "OPENCM3_DIR=")
    assert "aes128/aes128.S" in commands
    assert "aes128mine" not in commands


def test_a_variant_with_no_row_still_gives_its_figures(monkeypatch):
    monkeypatch.setattr(catalog, "TABLE_CASES", [case for case in catalog.TABLE_CASES if "192" not in case.engine])
    monkeypatch.setattr(catalog, "PAPER_TABLES", ())
    (job,) = plan.make_plan(Firmware(), "zero-wait", [L100], ["aes192ctr"], all_builds=False)
    assert job.cases == {"zero-wait": [Case("allaes192_table", "setkey"), Case.long_ctr("allaes192_table")]}
    text = allaes("bench", "--board", L100, "--variant", "aes192ctr", "--runs", 1).stdout
    assert re.search(r"allaes192_table setkey length=16 +M3 +\d", text)
    assert re.search(r"AES-192 table +fast +\d", text)
