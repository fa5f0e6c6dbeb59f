"""`allaes bench --port stlink`, through the real OpenOCD, to the real firmware in the simulator."""

import contextlib
import json
import os
import signal
import threading
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from allaes.bench import link, openocd, probes, rtt, runner
from allaes.errors import AllaesError
from allaes.target.facts import BOARDS
from support.board import F407, L100, allaes, bench_process, image
from support.debug_port import DOWN_WRITE_AT, Chip, wired_to_openocd

pytestmark = pytest.mark.skipif(not Path("/proc/self").exists(), reason="OpenOCD's processes are watched in /proc")

SERIAL = "066DFF485550755187121723"
CTR = "--case", "allaes192_table ctr length=4096", "--runs", 1, "--format", "json"


@pytest.fixture
def wire(plug_in, tmp_path, monkeypatch):
    """Attaches a board. At the end, every OpenOCD must be gone."""
    monkeypatch.setenv("OPENOCD_SCRIPTS", str(tmp_path))
    with contextlib.ExitStack() as stack:

        def attach(board=L100, variant="aes192ctr"):
            plug_in({SERIAL: BOARDS[board].chip_ids[0]})
            chip = Chip(board, variant and image(board, variant))
            stack.enter_context(wired_to_openocd(chip, tmp_path))
            return chip

        yield attach
        assert running_openocds(tmp_path) == []


def running_openocds(folder):
    """One that has ended may linger as a zombie, which has no command line."""
    pids = map(int, (folder / "pids").read_text().split())
    return [pid for pid in pids if (path := Path(f"/proc/{pid}/cmdline")).exists() and path.read_bytes()]


def bench(*options):
    return allaes("bench", "--port", "stlink", *options)


def assert_agrees_with_the_simulator(result, leeway=0):
    assert result.exit_code == 0, result.stderr
    means = {run["conditions"]["source"]: run["measurements"][0]["mean"] for run in json.loads(result.stdout)["runs"]}
    assert means["measured"] == pytest.approx(means["simulated"], rel=leeway, abs=0)


def waiting_request(chip):
    """The last line that the probe has put in the firmware's buffer."""
    read = chip.simulated.processor.read
    start, size, end = (
        int.from_bytes(read(chip.board.probe_block + DOWN_WRITE_AT + offset, 4), "little") for offset in (-8, -4, 0)
    )
    return (read(start + end, size - end) + read(start, end)).rpartition(b">")[2]


@pytest.mark.parametrize(
    "board", [pytest.param(name, marks=() if name == F407 else pytest.mark.exhaustive) for name in BOARDS]
)
def test_a_blank_board_is_found_flashed_and_measured_over_one_cable(wire, board):
    chip = wire(board, variant=None)
    leeway = 0.01 * (BOARDS[board].core == "cortex-m7")  # where the time of a look-up may depend on the key
    assert_agrees_with_the_simulator(allaes("bench", "--port", "auto", *CTR), leeway)
    assert chip.flashed == [image(board, "aes192ctr").with_suffix(".bin")]


def test_one_image_serves_the_probe_and_the_usart(wire):
    chip = wire()
    with contextlib.closing(rtt.ProbePort(chip.board, probes.Probe())) as port:
        through_probe = port.attach()
        for _ in range(2):
            assert runner.greet(through_probe, "measured").board == L100
            chip.simulated.write(b"info\r")
            assert b"@info" in chip.simulated.read_all()


@pytest.mark.parametrize("polls", [False, pytest.param(True, marks=pytest.mark.exhaustive)])
def test_the_probe_keeps_off_the_chip_during_a_timing(wire, monkeypatch, polls):
    chip, delivered, accesses = wire(), threading.Event(), []
    chip.on_request = lambda: (chip.run(), b"time" in waiting_request(chip) and delivered.set())
    if polls:  # the planted fault: OpenOCD reads the core's status ten times a second
        run = openocd.Session.run
        monkeypatch.setattr(openocd.Session, "run", lambda self, script: run(self, script.replace("; poll off", "")))

    def sleep(seconds):
        assert delivered.wait(300)
        before = chip.accesses
        time.sleep(0.3)
        while polls and chip.accesses == before:
            time.sleep(0.1)
        accesses.append(chip.accesses - before)

    monkeypatch.setattr(rtt, "time", SimpleNamespace(sleep=sleep, monotonic=time.monotonic))
    assert_agrees_with_the_simulator(bench("--flash", "none", *CTR))
    assert list(map(bool, accesses)) == [polls]


def test_a_timing_that_the_probe_may_have_disturbed_is_repeated(wire):
    chip, timings = wire(), []

    def stop_inside_the_first_timing():
        timings.extend([waiting_request(chip)] * (b"time" in waiting_request(chip)))
        if len(timings) != 1:
            return chip.run()
        monitor = chip.simulated.processor.monitor
        monitor.settings.instruction_limit = monitor.progress.instructions + 80_000
        chip.simulated.processor.execute(monitor.progress.pc)
        assert "ctr32" in chip.simulated.processor.where()
        looks = iter(range(30))  # more than one look takes

        def steal_a_cycle():
            monitor.progress.cycles += 1
            if next(looks, None) is None:
                chip.on_access = lambda: None
                chip.run()

        chip.on_access = steal_a_cycle
        return None

    chip.on_request = stop_inside_the_first_timing
    assert_agrees_with_the_simulator(bench("--flash", "none", *CTR))
    assert len(timings) >= 2


def test_the_block_that_a_reset_leaves_behind_is_not_taken_for_the_firmwares(wire):
    chip = wire()

    def start_late():
        accesses = chip.accesses
        chip.on_access = lambda: chip.accesses == accesses + 200 and chip.run()

    chip.start = start_late
    seen = []
    chip.on_request = lambda: (seen.append(chip.simulated.processor.monitor.progress.instructions), chip.run())
    assert_agrees_with_the_simulator(bench("--flash", "none", *CTR))
    assert all(seen), "a request went to the old block, before the firmware had run"


def test_input_that_openocd_drops_is_sent_again(wire, monkeypatch):
    chip = wire()
    monkeypatch.setattr(link, "GREETING_WAITS", (0.05, 300))
    with contextlib.closing(rtt.ProbePort(chip.board, probes.Probe())) as port:
        through_probe, is_full, sent = port.attach(), threading.Event(), []
        chip.on_request = is_full.set  # the firmware is held up, so its buffer fills
        port.write(b">" * 255)
        assert is_full.wait(300)
        chip.on_request, write = chip.run, port.write

        def drain_after_the_first(line):
            sent.append(line)
            if len(sent) == 2:
                chip.run()
            write(line)

        monkeypatch.setattr(port, "write", drain_after_the_first)
        assert runner.greet(through_probe, "measured").board == L100
        assert len(sent) == 2


def test_other_firmware_is_named(wire, monkeypatch):
    chip = wire()
    chip.start = lambda: None  # and RAM still has our block
    monkeypatch.setattr(rtt, "START_SECONDS", 0)
    result = bench("--flash", "none")
    assert (result.exit_code, "runs other firmware" in result.stderr) == (1, True)


def test_openocd_itself_refuses_the_wrong_chip_if_st_info_cannot_tell(wire, plug_in):
    chip = wire("nucleo-f411re", variant=None)
    plug_in({SERIAL: 0})
    result = bench("--board", F407, *CTR)
    assert (result.exit_code, chip.flashed) == (1, [])
    assert "as on the nucleo-f411re. Nothing was flashed" in result.stderr


@pytest.mark.exhaustive
def test_an_openocd_that_dies_halfway_leaves_the_finished_rows(wire, tmp_path):
    chip = wire()
    chip.on_request = lambda: (
        os.kill(*running_openocds(tmp_path), signal.SIGKILL) if b" ctr " in waiting_request(chip) else chip.run()
    )
    result = bench("--flash", "none", "--runs", 1)
    assert (result.exit_code, "openocd stopped" in result.stderr) == (1, True)
    assert "AES-192 key expansion" in result.stdout


@pytest.mark.parametrize("ending", [signal.SIGHUP, pytest.param(signal.SIGKILL, marks=pytest.mark.exhaustive)])
def test_openocd_ends_with_the_run(wire, tmp_path, ending):
    chip, reached = wire(), threading.Event()
    chip.on_request = lambda: reached.set() if b" ctr " in waiting_request(chip) else chip.run()
    with bench_process("--port", "stlink", "--flash", "none", "--runs", 1, until=reached) as process:
        assert running_openocds(tmp_path)
        process.send_signal(ending)
        output, _ = process.communicate()
    assert (b"AES-192 key expansion" in output) == (ending != signal.SIGKILL)
    for _ in range(3000 * (ending == signal.SIGKILL)):  # it has to notice that its pipe has closed
        if running_openocds(tmp_path):
            time.sleep(0.1)
        else:
            break


def test_an_openocd_that_hangs_is_stopped(install, monkeypatch, tmp_path):
    install("openocd", f"trap '' TERM; echo $$ >{tmp_path}/pids; exec sleep 1000")
    (tmp_path / "pids").write_text("0")
    monkeypatch.setattr(openocd, "ANSWER_SECONDS", 0.2)
    monkeypatch.setattr(openocd, "_EXIT_SECONDS", 0)
    with pytest.raises(AllaesError, match="did not answer"):
        rtt.ProbePort(BOARDS[L100], probes.Probe()).attach()
    assert running_openocds(tmp_path) == []
