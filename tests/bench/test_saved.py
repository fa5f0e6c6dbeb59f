"""`allaes bench --save`, and its calibration set."""

import json
import re
from pathlib import Path

import pytest

from allaes.bench import calibration, flasher, runner
from allaes.bench.case import Case
from allaes.bench.firmware import Firmware
from allaes.target.facts import BOARDS
from support.board import F407, L100, Terminal, UnpluggedError, allaes, image, resigned, serial_port, simulated_board

SERIAL = "066DFF485550755187121723"
SETKEY = "--case", "allaes192_table setkey", "--runs", 1
HOME = "-I/home/Ada Lovelace/include -DKEY=C:\\Users\\ada -fdebug-prefix-map=/home/ada=. -fno-common"


@pytest.fixture
def save(plug_in, monkeypatch, tmp_path):
    """Runs on a simulated F407, whose replies `alter` may change. Returns the result and the file."""

    def run(*options, alter=lambda line: line):
        devices = [simulated_board(image(F407, "aes192ctr"), F407)]

        def flash(tool, board, probe, binary):
            devices.append(simulated_board(binary.with_suffix(".elf"), F407))

        def device(request):
            return "".join(map(alter, devices[-1](request).decode().splitlines(keepends=True))).encode()

        monkeypatch.setattr(flasher, "flash", flash)
        with serial_port(device) as port:
            plug_in({SERIAL: 0x413}, [(port, 0x0483, SERIAL)])
            return allaes("bench", "--port", port, "--save", tmp_path / "r.json", *options), tmp_path / "r.json"

    return run


def test_the_file_has_conditions_figures_and_errors_and_nothing_personal(save):
    def silicon(line):
        """Stores to CCM take twice as long on it."""
        if "engine=calibration operation=stores " in line:
            mean = re.search(r"mean=([\d.]+)", line)
            return resigned(line, mean[0], f"mean={2 * float(mean[1])}")
        return resigned(line, "-mthumb", f"-mthumb {HOME}") if "flags=" in line else line

    result, path = save(*SETKEY, alter=silicon)
    assert result.exit_code == 0, result.stderr
    text = path.read_text()
    document = json.loads(text)
    assert (document["format_version"], document["complete"], document["line"]) == (1, True, "ST-LINK's COM port")
    conditions = document["runs"][0]["conditions"]
    assert (conditions["source"], conditions["board"], conditions["hz"]) == ("measured", F407, 24_000_000)
    assert "-mthumb ... ... ... ... -fno-common" in conditions["flags"]
    assert [word for word in ("/", "\\", "Lovelace", SERIAL, Path.home().name + '"') if word in text] == []

    measured = [
        row for run in document["runs"] if run["conditions"]["source"] == "measured" for row in run["measurements"]
    ]
    errors = {(row["case"], row["clock"]): row["error_percent"] for row in document["model_errors"]}
    assert len(errors) == len(measured) > 80
    assert {key: error for key, error in errors.items() if error} == {
        ("calibration stores length=16", clock): -50 for clock in ("zero-wait", "max")
    }
    reported = allaes("report", path)
    assert (reported.stdout.split("\nConditions")[0], reported.stderr) == (result.stdout.split("\nConditions")[0], "")
    assert re.search(r"calibration stores +M4 .* -50.00%", result.stdout)
    assert re.search(r"calibration_sram stores +M4 .* \+0.00%", result.stdout)


def test_a_run_that_fails_saves_what_it_has(save):
    def unplugged(line):
        if "engine=calibration" in line:
            raise UnpluggedError
        return line

    result, path = save(*SETKEY, alter=unplugged)
    document = json.loads(path.read_text())
    assert (result.exit_code, document["complete"]) == (1, False)
    assert [row["operation"] for run in document["runs"] for row in run["measurements"]] == ["setkey"]


def test_a_run_with_no_rows_leaves_the_old_file(save, tmp_path):
    (tmp_path / "r.json").write_text("old")
    result, path = save(*SETKEY, "--board", L100)
    assert (result.exit_code, path.read_text()) == (1, "old")


def test_without_a_flasher_the_calibration_is_left_out_and_it_says_so(save):
    result, path = save(*SETKEY, "--flash", "none")
    assert (result.exit_code, "leaves it out" in result.stderr) == (0, True)
    assert len(json.loads(path.read_text())["model_errors"]) == 1


@pytest.mark.parametrize(
    ("options", "exit_code", "message"), [(["--port", "auto"], 1, "missing or not writable"), ([], 2, "on a board")]
)
def test_a_slip_is_refused_before_the_run(tmp_path, options, exit_code, message):
    result = allaes("bench", "--save", tmp_path / "no folder/r.json", *options)
    assert (result.exit_code, message in result.stderr) == (exit_code, True)


def test_each_sequence_takes_what_the_documented_rules_give():
    """Cycles for one repeat on the M4, at zero wait states."""
    expected = {"logic": 2, "loads": 2, "load_then_use": 3, "load_after_store": 5, "multiples": 10, "long_multiply": 1}
    expected |= {"branches": 2, "loads_beside_sram": 4}
    terminal = Terminal(image(F407, "calibration"), F407)
    cycles = {
        name: int(terminal.ask(f"time calibration {name} runs=1")["time"]["min"]) for name in [*expected, "empty"]
    }
    assert {name: round((cycles[name] - cycles["empty"]) / 100) for name in expected} == expected
    on_sram = terminal.ask("time calibration_sram loads_beside_sram runs=1")["time"]["min"]
    assert int(on_sram) == cycles["loads"]


@pytest.mark.exhaustive
@pytest.mark.parametrize("board", BOARDS)
def test_the_set_runs_on_every_board(board):
    finished = []
    runner.run_simulated([calibration.prepare(Firmware(), board)], 1, finished)
    rows = [{row.case: row.mean for row in run.measurements} for run in finished]
    assert [run.conditions.clock for run in finished] == ["zero-wait", "max"]
    assert all(min(means.values()) == means[Case("calibration", "empty")] for means in rows)
