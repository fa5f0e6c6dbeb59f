"""`allaes bench --port`, through real pyserial on a pseudo-terminal."""

import json
import os
import random
import re
import signal
import threading

import pytest
import serial

from allaes import interrupts
from allaes.bench import link, protocol, runner
from allaes.errors import AllaesError
from support.board import (
    L100,
    UnpluggedError,
    allaes,
    bench_process,
    image,
    patched,
    resigned,
    serial_port,
    simulated_board,
)

SECOND_ROW = b"time allaes192_table ctr"


@pytest.fixture
def board():
    return simulated_board(image(L100, "aes192ctr"), L100)


@pytest.fixture
def _impatient_link(monkeypatch):
    monkeypatch.setattr(link, "GREETING_WAITS", (0.01,) * 3)


def bench(device, *options):
    with serial_port(device) as port:
        return port, allaes("bench", "--port", port, "--flash", "none", "--runs", 2, *options)


def assert_names_port_and_wiring(result, port):
    assert result.exit_code == 1
    assert all(word in result.stderr for word in (port, "PA2", "PA3"))


def test_a_board_is_measured_and_the_simulator_is_set_beside_it(board):
    _, result = bench(board)
    assert result.exit_code == 0
    assert "Table 1: table-based AES (measured on a board)" in result.stdout
    model = re.search(r"allaes192_table ctr length=4096 +M3 +(\S+) +(\S+) +\+0.00%", result.stdout)
    assert model[1] == model[2]


def test_many_runs_take_several_requests_with_fresh_seeds(board):
    requests = []
    _, result = bench(lambda line: requests.append(line) or board(line), "--runs", 40, "--format", "json")
    parts = re.findall(rb"ctr length=4096 runs=(\d+) seed=(\d+)", b"".join(requests))
    assert len({seed for _, seed in parts}) == len(parts) > 2
    assert sum(int(runs) for runs, _ in parts) == json.loads(result.stdout)["runs"][0]["measurements"][1]["runs"] == 40


def test_noise_old_replies_and_a_damaged_line_are_survived(board):
    leftovers = board(b"time allaes192_table setkey runs=1 id=5\r")
    damage = iter([(b"mean=", b"mean=1")])

    def noisy(line):
        old, new = next(damage, (b"", b"")) if SECOND_ROW in line else (b"", b"")
        return leftovers + b"\x00\xfe@" + board(line).replace(old, new)

    _, result = bench(noisy, "--format", "json")
    measured, simulated = json.loads(result.stdout)["runs"]
    assert next(damage, None) is None
    assert measured["measurements"] == simulated["measurements"]


def test_a_stale_image_is_refused():
    _, result = bench(simulated_board(image(L100, "aes256ctr"), L100), "--variant", "aes192ctr")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "stale image" in result.stderr


def test_a_wrong_ciphertext_gives_no_timing_for_the_whole_image(board):
    def wrong(line):
        reply, ending = board(line).decode().split("\n", 1) if SECOND_ROW in line else ("", board(line).decode())
        return ((reply and resigned(reply, " out=", " out=00")) + ending).encode()

    _, result = bench(wrong)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "wrong result" in result.stderr


def test_a_right_answer_to_another_challenge_is_refused(board):
    recorded = board(b"time allaes192_table setkey runs=2 seed=1\r").splitlines(keepends=True)[-2]
    _, result = bench(lambda line: re.sub(rb"@time .*\n", lambda _: recorded, board(line)))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "another request" in result.stderr


def test_a_hard_fault_is_shown(tmp_path):
    elf = patched(image(L100, "aes192ctr"), tmp_path, "allaes192_table_setkey", lambda _: b"\x00\xde\x00\xde")
    _, result = bench(simulated_board(elf, L100))
    assert result.exit_code == 1
    assert "hard fault (pc 0x0800" in result.stderr


def test_a_port_unplugged_halfway_keeps_the_finished_rows(board):
    def unplugged(line):
        if SECOND_ROW in line:
            raise UnpluggedError
        return board(line)

    port, result = bench(unplugged)
    assert_names_port_and_wiring(result, port)
    assert "AES-192 key expansion" in result.stdout
    assert "AES-192-CTR" not in result.stdout


def test_a_board_that_falls_silent_keeps_the_finished_rows(board, monkeypatch):
    def dying(line):
        if b"setkey" in line:  # that request is already waiting, so only the next is impatient
            monkeypatch.setattr(link, "WORK_WAITS", (0.01,))
        return b"" if SECOND_ROW in line else board(line)

    port, result = bench(dying)
    assert_names_port_and_wiring(result, port)
    assert "stopped answering" in result.stderr
    assert "AES-192 key expansion" in result.stdout


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_an_interrupted_run_keeps_the_finished_rows(board, interruption):
    reached = threading.Event()
    with (
        serial_port(lambda line: (reached.set() or b"") if SECOND_ROW in line else board(line)) as port,
        bench_process("--port", port, "--flash", "none", "--format", "json", until=reached) as process,
    ):
        process.send_signal(interruption)
        output, errors = process.communicate()
    assert process.returncode == 1
    assert b"interrupted, with 1 rows finished" in errors
    assert [row["operation"] for row in json.loads(output)["runs"][0]["measurements"]] == ["setkey"]


def test_a_dropped_connection_takes_the_terminal_but_not_the_rows(board):
    reached, (near, far) = threading.Event(), os.openpty()
    with (
        serial_port(lambda line: (reached.set() or b"") if SECOND_ROW in line else board(line)) as port,
        bench_process("--port", port, "--flash", "none", until=reached, stderr=far) as process,
    ):
        os.close(near)
        os.close(far)
        for _ in range(2):  # from the kernel, and from the shell
            process.send_signal(signal.SIGHUP)
        assert b"AES-192 key expansion" in process.communicate()[0]
    assert process.returncode


def test_a_signal_is_heeded_once_and_not_at_all_under_nohup():
    previous = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    with interrupts.only_once():
        signal.raise_signal(signal.SIGHUP)
        with pytest.raises(KeyboardInterrupt), interrupts.deferred():  # noqa: PT012
            signal.raise_signal(signal.SIGTERM)
            went_on = True
        signal.raise_signal(signal.SIGTERM)
    assert (went_on, signal.signal(signal.SIGHUP, previous)) == (True, signal.SIG_IGN)


@pytest.mark.usefixtures("_impatient_link")
def test_a_silent_port():
    port, result = bench(lambda line: b"")
    assert_names_port_and_wiring(result, port)
    assert "no answer" in result.stderr


class ScriptedPort:
    """Has its whole answer ready at once, so that no test waits for bytes that a busy machine delays."""

    name = "the port"

    def __init__(self, device):
        self._device, self._waiting = device, b""

    def write(self, data):
        self._waiting = self._device(data)

    def read(self, deadline):
        data, self._waiting = self._waiting, b""
        return data


@pytest.mark.parametrize(
    ("device", "diagnosis"),
    [
        (lambda line: random.Random(1).randbytes(2000), "clock or baud rate fault"),
        (lambda line: line, "TX is joined to its RX"),
        (lambda line: resigned("@error x *", "x", 'message="damaged request"').encode(), "keeps damaging lines"),
    ],
)
def test_what_is_on_the_line_is_diagnosed(device, diagnosis):
    with pytest.raises(AllaesError, match=diagnosis):
        runner.greet(link.Link(ScriptedPort(device)), "measured")


REQUEST = "time allaes192_table setkey runs=1"
REQUEST_BYTES = len(protocol.encode_request(f"{REQUEST} id=1"))


@pytest.mark.parametrize(
    "places", [(0, 1, 20, REQUEST_BYTES - 11), pytest.param(range(REQUEST_BYTES), marks=pytest.mark.exhaustive)]
)
@pytest.mark.parametrize("damage", [b"", b"?", b"\xbe", b"\n", b">", b"\b"])
def test_any_byte_of_a_request_may_be_lost_or_damaged(board, places, damage):
    for place in places:
        wires = iter([lambda line, at=place: line[:at] + damage + line[at + 1 :], lambda line: line])
        port = ScriptedPort(lambda line, wires=wires: board(next(wires)(line)))
        assert link.Link(port, first_id=0).ask(REQUEST, "time").fields["operation"] == "setkey"


def test_a_request_lost_while_the_board_starts_is_sent_again(board):
    devices = iter([lambda line: b"", board])
    assert runner.greet(link.Link(ScriptedPort(lambda line: next(devices)(line))), "measured").board == L100


@pytest.mark.parametrize(
    ("name", "cause"),
    [("{}/ttyNONE", "no such port"), ("{}/file", "not a serial port"), ("{}", "directory"), ("bad://", "not known")],
)
def test_a_port_that_cannot_be_opened(tmp_path, name, cause):
    (tmp_path / "file").touch()
    result = allaes("bench", "--port", name.format(tmp_path))
    assert_names_port_and_wiring(result, name.format(tmp_path))
    assert cause in result.stderr


def test_a_port_in_use():
    with serial_port(lambda line: b"") as port, serial.Serial(port, exclusive=True):
        assert "another program is using it" in allaes("bench", "--port", port).stderr


@pytest.mark.parametrize(
    ("vendors", "message"),
    [
        ([None, 0x0483], r"only an ST-LINK \(port1\).*adapter.*PA2.*PA3"),
        ([None], "(?s)found no ST-LINK.*no USB-serial adapter"),
        ([0x0403, 0x1A86], r"several serial adapters \(port0, port1\)"),
        ([0x0483, 0x0403], "cannot open port1"),
    ],
)
def test_looking_for_the_adapter_with_no_probe_to_ask(plug_in, monkeypatch, tmp_path, vendors, message):
    plug_in({}, [(f"port{number}", vendor, None) for number, vendor in enumerate(vendors)])
    monkeypatch.chdir(tmp_path)
    result = allaes("bench", "--port", "auto")
    assert result.exit_code == 1
    assert re.search(message, result.stderr)


def test_an_image_that_is_already_there_needs_no_probe(plug_in, board):
    with serial_port(board) as port:
        plug_in({}, [(port, 0x0403, None)])
        assert allaes("bench", "--port", "auto", "--flash", "none", "--runs", 1).exit_code == 0
