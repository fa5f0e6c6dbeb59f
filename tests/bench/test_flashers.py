"""Flashing: stand-ins for what needs a probe, and the real tools as far as they go without one."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from allaes.bench import flasher
from allaes.errors import AllaesError
from allaes.paths import SOURCE_ROOT
from support.board import F407, L100, allaes, image, serial_port, simulated_board

# With a probe attached, the real tools would overwrite someone's board.
_HAS_PROBE = sys.platform != "linux" or any(
    vendor.read_text().strip() == "0483" for vendor in Path("/sys/bus/usb/devices").glob("*/idVendor")
)
without_a_probe = pytest.mark.skipif(_HAS_PROBE, reason="an ST-LINK may be attached, so the real flashers did not run")


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts a shell script on the PATH in a tool's place."""
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")

    def write(tool, script):
        (tmp_path / tool).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / tool).chmod(0o755)

    return write


def test_bench_finds_the_board_flashes_it_and_runs(install, tmp_path):
    elf = image(L100, "aes192ctr")
    install("st-info", "echo 'Found 1 stlink programmers\n  sram: 32768\n  chipid:     0x0427'")
    install("openocd", f'cp aes192ctr.bin {tmp_path}/written; echo "$@" >{tmp_path}/arguments')
    with serial_port(simulated_board(elf, L100)) as port:
        result = allaes("bench", "--port", port, "--variant", "aes192ctr", "--runs", 1)
    assert result.exit_code == 0
    assert "AES-192-CTR" in result.stdout
    assert (tmp_path / "written").read_bytes() == elf.with_suffix(".bin").read_bytes()
    assert "stm32ldiscovery.cfg -c program aes192ctr.bin verify reset exit" in (tmp_path / "arguments").read_text()


@pytest.mark.parametrize(("tool", "other"), [("openocd", "st-flash"), ("st-flash", "openocd")])
def test_a_flashers_own_reason_is_shown_and_the_other_suggested(install, tool, other):
    install(tool, r"printf 'flash is \033[1mwrite-protected\377\n' >&2; exit 255")
    with serial_port(lambda line: b"") as port:
        result = allaes("bench", "--port", port, "--board", L100, "--variant", "aes192ctr", "--flash", tool)
    assert (result.exit_code, result.stdout) == (1, "")
    assert r"flash is \x1b[1mwrite-protected" in result.stderr
    assert f"--flash {other}" in result.stderr


def test_a_flasher_that_hangs_is_stopped(install, monkeypatch, tmp_path):
    install("openocd", "exec sleep 1000")
    monkeypatch.setattr(flasher, "TIMEOUT_SECONDS", 0.1)
    with pytest.raises(AllaesError, match="did not finish"):
        flasher.flash("openocd", L100, tmp_path / "image.bin")


def test_a_missing_flasher_names_its_package(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(AllaesError, match=r"st-flash is not installed \(Debian: stlink-tools\)"):
        flasher.flash("st-flash", L100, tmp_path / "image.bin")


@pytest.mark.parametrize(("chip", "board"), [("0x0413", F407), ("0x413", F407), ("0x411", F407), ("0x427", L100)])
def test_the_board_is_told_by_its_chip_id(install, chip, board):
    install("st-info", f"echo '  chipid: {chip}'")
    assert flasher.detect_board() == board


@pytest.mark.parametrize(
    ("output", "message"), [("chipid: 0x410", "neither board"), ("chipid: 0x413 " * 2, "just one")]
)
def test_other_chips_are_refused(install, output, message):
    install("st-info", f"echo '{output}'")
    with pytest.raises(AllaesError, match=message):
        flasher.detect_board()


@without_a_probe
@pytest.mark.parametrize("board", [L100, F407])
@pytest.mark.parametrize(("tool", "reason"), [("openocd", "open failed"), ("st-flash", "find any ST-Link")])
def test_the_real_flashers_take_our_arguments_and_look_for_the_probe(tool, reason, board):
    with pytest.raises(AllaesError, match=f"(?s){reason}.*No ST-LINK answered"):
        flasher.flash(tool, board, image(board, "aes192ctr").with_suffix(".bin"))


@without_a_probe
def test_the_real_st_info_finds_no_board():
    with pytest.raises(AllaesError, match=r"found no ST-LINK.*--board"):
        flasher.detect_board()


def make(*arguments):
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("MAKE", "MFLAGS"))}
    fixed = ["NO_SETUP=1", f"PYTHON={sys.executable}", "OPENCM3_DIR=", "MBEDTLS_DIR="]
    return subprocess.run(
        ["make", *fixed, *arguments], cwd=SOURCE_ROOT, env=environment, capture_output=True, text=True
    )


def test_make_flash_writes_the_image_that_bench_expects(install, tmp_path):
    install("st-flash", f'cp "$3" {tmp_path}/written; echo "$@" >{tmp_path}/arguments')
    done = make("flash", f"BOARD={L100}", "VARIANT=aes192ctr", "FLASHER=st-flash", f"BUILD={tmp_path}/build")
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "arguments").read_text() == "--reset write aes192ctr.bin 0x08000000\n"
    assert (tmp_path / "written").read_bytes() == image(L100, "aes192ctr").with_suffix(".bin").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["flash"], "needs BOARD="),
        (["flash", "BOARD=uno"], "BOARD=uno is not one of"),
        (["bench", f"BOARD={L100}", "PORT=no-such-port"], "cannot open no-such-port"),
        (["OPENCM3_DIR=docs"], "must name a built libopencm3"),
    ],
)
def test_make_names_a_wrong_variable(arguments, message, tmp_path):
    done = make(*arguments, f"BUILD={tmp_path}")
    assert done.returncode != 0
    assert message in done.stderr
