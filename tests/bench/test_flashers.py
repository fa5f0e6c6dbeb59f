"""Finding and flashing a board: stand-ins for what needs a probe, and the real tools as far as they go without one."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from allaes.bench import flasher, probes, tools
from allaes.bench.ports import find_port
from allaes.errors import AllaesError
from allaes.paths import SOURCE_ROOT
from allaes.target.facts import BOARDS
from support.board import F407, L100, allaes, image, resigned, serial_port, simulated_board

# With a probe attached, the real tools would overwrite someone's board.
_HAS_PROBE = sys.platform != "linux" or any(
    vendor.read_text().strip() == "0483" for vendor in Path("/sys/bus/usb/devices").glob("*/idVendor")
)
without_a_probe = pytest.mark.skipif(_HAS_PROBE, reason="an ST-LINK may be attached, so the real flashers did not run")


F411, L4R5 = "nucleo-f411re", "nucleo-l4r5zi"
ONE, OTHER = "066DFF485550755187121723", "0670FF3632524B3043205333"
ST, FTDI = 0x0483, 0x0403
QUICK = "--variant", "aes192ctr", "--runs", 1


@pytest.fixture
def flasher_log(install, tmp_path):
    """Both flashers succeed, and note their arguments there."""
    for tool in flasher.FLASHERS:
        install(tool, f'cp aes192ctr.bin {tmp_path}/written; echo "$@" >>{tmp_path}/arguments')
    return tmp_path / "arguments"


def test_bench_finds_the_board_flashes_it_and_runs(plug_in, flasher_log, tmp_path):
    elf = image(L100, "aes192ctr")
    plug_in({ONE: 0x427})
    with serial_port(simulated_board(elf, L100)) as port:
        result = allaes("bench", "--port", port, *QUICK)
    assert result.exit_code == 0
    assert "AES-192-CTR" in result.stdout
    assert (tmp_path / "written").read_bytes() == elf.with_suffix(".bin").read_bytes()
    assert re.search(f"stm32ldiscovery.cfg .*{ONE}.* -c program aes192ctr.bin verify reset", flasher_log.read_text())


def test_a_nucleo_needs_one_command_and_one_cable(plug_in, flasher_log):
    with serial_port(simulated_board(image(L4R5, "aes192ctr"), L4R5)) as port:
        plug_in({ONE: 0x470}, [("a-modem", FTDI, None), ("a-busy-probe", ST, OTHER), (port, ST, ONE)])
        result = allaes("bench", "--port", "auto", *QUICK)
    assert result.exit_code == 0
    assert f"using the {L4R5} through {port}" in result.stderr
    assert "(measured on a board)" in result.stdout
    assert "st_nucleo_l4.cfg -c reset_config none" in flasher_log.read_text()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--port", "auto"], f"(?s)2 ST-LINKs.*--probe.*{ONE}: .*{F411}.*{OTHER}: .*{L4R5}"),
        (["--port", "stlink", "--board", F411], "2 ST-LINKs"),
        (["--probe", "ff"], "2 ST-LINKs with 'ff'"),
        (["--probe", "beef; x"], f"(?s)no ST-LINK with 'beef; x'.*{ONE}"),
        (["--probe", "1723", "--board", F407], f"{F407} has chip ID 0x413, but .* 0x431, as on the {F411}. Nothing"),
        (["--probe", "1723", "--board", F407, "--flash", "st-flash"], "Nothing was flashed"),
        (["--port", "{port}", "--board", F411], f"as on the {L4R5}. Nothing was flashed"),
        (["--port", "{port}", "--probe", "1723"], f"belongs to the ST-LINK {OTHER}"),
    ],
)
def test_nothing_is_flashed_on_a_guess(plug_in, flasher_log, options, message):
    with serial_port(lambda line: b"") as port:
        plug_in({ONE: 0x431, OTHER: 0x470}, [(port, ST, OTHER)])
        result = allaes("bench", *(option.format(port=port) for option in options))
    assert (result.exit_code, result.stdout, flasher_log.exists()) == (1, "", False)
    assert re.search(message, result.stderr)


@pytest.mark.parametrize("tool", flasher.FLASHERS)
def test_the_flasher_is_given_the_probe_that_was_named(plug_in, flasher_log, tool):
    plug_in({ONE: 0x431, OTHER: 0x470})
    flasher.flash(tool, *probes.identify(None, "205333"), image(L4R5, "aes192ctr").with_suffix(".bin"))
    assert f"serial {OTHER}" in flasher_log.read_text()


@pytest.mark.parametrize(
    ("board", "ports", "expected"),
    [
        (F407, [("vcp", ST, ONE), ("adapter", FTDI, None), ("built-in", None, None)], "adapter"),
        (F407, [("vcp", ST, ONE)], None),  # it is not wired to the chip, so the probe carries the line
        (F411, [("adapter", FTDI, None), ("other", ST, OTHER), ("vcp", ST, ONE.lower())], "vcp"),
        (F411, [("other", ST, OTHER)], None),
    ],
)
def test_the_port_is_found_by_its_usb_identity(plug_in, board, ports, expected):
    plug_in({}, ports)
    assert find_port(BOARDS[board], ONE) == expected


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
@pytest.mark.parametrize("digits", [3, 4])  # stlink 1.8 and 1.7
def test_the_board_is_told_by_its_chip_id(install, board, digits):
    install("st-info", f"echo '  chipid: 0x{board.chip_ids[0]:0{digits}x}'")
    assert probes.identify(None, None)[0] == board


@pytest.mark.parametrize(
    ("output", "message"),
    [
        ("  chipid: 0x410", "0x410, as on no known board"),
        ("  chipid: 0x411", "no known board"),  # an F2: st-info reports revision A of the F407 as 0x413
        ("  chipid: 0x0000", "the chip does not answer"),
        ("ERROR usb.c: Could not open USB device 0x0483:0x374b, access error.\nFound 0 stlink programmers", "plugdev"),
        ("Found 0 stlink programmers", "found no ST-LINK.*USB cable.*--board"),
    ],
)
def test_what_st_info_finds_wrong_is_named(install, output, message):
    install("st-info", f"echo '{output}'")
    with pytest.raises(AllaesError, match=message):
        probes.identify(None, None)


def test_only_a_lone_chip_that_does_not_answer_is_reset(install):
    install("st-info", 'test "$2" = --hot-plug && echo "  chipid: 0x000" || echo "  chipid: 0x431"')
    assert probes.identify(None, None)[0].name == F411
    install("st-info", 'test "$2" = --hot-plug && printf "  chipid: 0x000\\n  chipid: 0x431"')
    with pytest.raises(AllaesError, match="a chip that does not answer"):
        probes.identify(None, None)


def test_an_id_of_0_is_no_mismatch(plug_in):
    plug_in({ONE: 0})
    assert probes.identify(F407, None) == (BOARDS[F407], probes.Probe(ONE))


@pytest.mark.parametrize(("chip_id", "exit_code"), [("10006431", 1), ("00000000", 0), ("20006411", 0)])
def test_the_firmwares_own_reading_of_the_chip_id_is_compared_too(chip_id, exit_code):
    board = simulated_board(image(F407, "aes192ctr"), F407)

    def other_chip(request):
        lines = board(request).decode().splitlines(keepends=True)
        return "".join(resigned(s, "10076413", chip_id) if "chip_id=" in s else s for s in lines).encode()

    with serial_port(other_chip) as port:
        result = allaes("bench", "--port", port, "--flash", "none", "--runs", 1, "--case", "allaes192_table setkey")
    assert (result.exit_code, f"as on the {F411}" in result.stderr) == (exit_code, bool(exit_code))


def test_an_old_st_link_gets_the_older_driver(install, tmp_path):
    refusal = "Error: The firmware in the ST-Link adapter only supports deprecated HLA."
    install("openocd", f'echo "$@" >{tmp_path}/arguments; echo "$@" | grep -q hla.cfg || {{ echo {refusal}; exit 1; }}')
    flash("openocd", F407, tmp_path / "image.bin")
    assert "-f interface/stlink-hla.cfg -f board/stm32f4discovery.cfg" in (tmp_path / "arguments").read_text()


@pytest.mark.parametrize(
    ("said", "advice"),
    [
        ("Error: libusb_open() failed with LIBUSB_ERROR_ACCESS\nError: open failed", "plugdev"),
        ("Error: open failed", "close any debugger"),
        ("Error: init mode failed (unable to connect to the target)", "the chip does not answer"),
    ],
)
@pytest.mark.parametrize("tool", ["openocd", "none"])
def test_openocds_failures_are_explained(install, plug_in, said, advice, tool):
    plug_in({ONE: 0x427})
    install("openocd", f"echo '{said}' >&2; exit 1")
    result = allaes("bench", "--port", "stlink", "--flash", tool, *QUICK)
    assert (result.exit_code, advice in result.stderr) == (1, True)


def flash(tool, board, binary):
    flasher.flash(tool, BOARDS[board], probes.Probe(ONE), binary)


@pytest.mark.parametrize(("tool", "other"), [("openocd", "st-flash"), ("st-flash", "openocd")])
def test_a_flashers_own_reason_is_shown_and_the_other_suggested(install, plug_in, tool, other):
    plug_in({})
    install(tool, r"printf 'flash is \033[1mwrite-protected\377\n' >&2; exit 255")
    with serial_port(lambda line: b"") as port:
        result = allaes("bench", "--port", port, "--board", L100, "--variant", "aes192ctr", "--flash", tool)
    assert (result.exit_code, result.stdout) == (1, "")
    assert r"flash is \x1b[1mwrite-protected" in result.stderr
    assert f"--flash {other}" in result.stderr


def test_a_flasher_that_hangs_is_stopped(install, monkeypatch, tmp_path):
    install("openocd", "exec sleep 1000")
    monkeypatch.setattr(tools, "TIMEOUT_SECONDS", 0.1)
    with pytest.raises(AllaesError, match="did not finish"):
        flash("openocd", L100, tmp_path / "image.bin")


def test_a_missing_flasher_names_its_package(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(AllaesError, match=r"st-flash is not installed \(Debian: stlink-tools\)"):
        flash("st-flash", L100, tmp_path / "image.bin")


@without_a_probe
@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize(("tool", "reason"), [("openocd", "open failed"), ("st-flash", "find any ST-Link")])
def test_the_real_flashers_take_our_arguments_and_look_for_the_probe(tool, reason, board):
    with pytest.raises(AllaesError, match=f"(?s){reason}.*No ST-LINK answered"):
        flash(tool, board, image(L100, "aes192ctr").with_suffix(".bin"))


@without_a_probe
def test_the_real_openocd_finds_no_probe_to_carry_the_line():
    result = allaes("bench", "--port", "stlink", "--board", F407, "--flash", "none")
    assert result.exit_code == 1
    assert re.search("(?s)open failed.*No ST-LINK answered", result.stderr)


@without_a_probe
def test_the_real_st_info_finds_no_board():
    with pytest.raises(AllaesError, match=r"found no ST-LINK.*--board"):
        probes.identify(None, None)


def make(*arguments):
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("MAKE", "MFLAGS"))}
    fixed = ["NO_SETUP=1", f"PYTHON={sys.executable}", "OPENCM3_DIR=", "MBEDTLS_DIR="]
    return subprocess.run(
        ["make", *fixed, *arguments], cwd=SOURCE_ROOT, env=environment, capture_output=True, text=True
    )


def test_make_flash_writes_the_image_that_bench_expects(install, plug_in, tmp_path):
    plug_in({ONE: 0x431, OTHER: 0x427})
    install("st-flash", f'cp "$5" {tmp_path}/written; echo "$@" >{tmp_path}/arguments')
    arguments = "flash", f"BOARD={L100}", "VARIANT=aes192ctr", "FLASHER=st-flash", f"BUILD={tmp_path}/build"
    assert "Nothing was flashed" in make(*arguments, f"PROBE={ONE}").stderr
    done = make(*arguments, f"PROBE={OTHER}")
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "arguments").read_text() == f"--serial {OTHER} --reset write aes192ctr.bin 0x08000000\n"
    assert (tmp_path / "written").read_bytes() == image(L100, "aes192ctr").with_suffix(".bin").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["flash"], "needs BOARD="),
        (["flash", "BOARD=uno"], "BOARD=uno is not one of"),
        (["bench", f"BOARD={L100}", "PORT=no-such-port"], "cannot open no-such-port"),
        (["bench", "KERNEL=~/Ada's  kernel"], f"{Path.home()}/Ada's  kernel\" does not exist"),
        (["OPENCM3_DIR=docs"], "must name a built libopencm3"),
    ],
)
def test_make_names_a_wrong_variable(arguments, message, tmp_path):
    done = make(*arguments, f"BUILD={tmp_path}")
    assert done.returncode != 0
    assert message in done.stderr
