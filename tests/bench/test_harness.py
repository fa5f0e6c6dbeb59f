"""The firmware's commands, its timer and its own checks, in the simulator."""

import pytest

from allaes.bench import protocol, results
from allaes.bench.case import Case
from allaes.bench.challenge import WrongResultError
from allaes.bench.firmware import Firmware
from allaes.sim.machine import Machine
from allaes.target.image import Image
from support.board import F407, L100, Terminal, image, patched

UNDEFINED_OPCODES = b"\x00\xde\x00\xde"


@pytest.fixture(scope="module")
def terminal():
    return Terminal(image(L100, "aes192ctr"), L100)


def test_a_terminal_gets_echo_backspace_and_help(terminal):
    assert [reply.kind for reply in terminal.type("helq\x7fp\r\n")] == ["ok"]
    assert "helq\b \bp\r\n" in terminal.screen
    assert "time [ENGINE [OPERATION]]" in terminal.screen


def test_time_alone_states_its_conditions_and_runs_everything(terminal):
    replies = terminal.type("time runs=1\r")
    assert [reply.kind for reply in replies] == ["info", "time", "time", "ok"]
    cases = [results.measurement_from_reply(reply).case for reply in replies[1:3]]
    assert cases == [Case("allaes192_table", "setkey"), Case.long_ctr("allaes192_table")]


@pytest.mark.parametrize(
    "options",
    [
        "length=1",
        "length=37 piece=5 offset=3 any_counter=1",
        "length=16 fixed_input=1 seed=0",
        "length=17 seed=4294967295",
    ],
)
def test_the_host_derives_the_same_inputs_as_the_firmware(terminal, options):
    reply = terminal.type(f"time allaes192_table ctr runs=2 {options}\r")[1]
    assert results.measurement_from_reply(reply).runs == 2


@pytest.mark.parametrize(
    "case",
    [
        "ccm length=27 aad=21 tag=4",
        "gcm length=5 aad=32 tag=12",
        "ctr-cmac length=51 aad=25",
        "gcm-table length=37 offset=3",
        "gcm-open length=19 tag=8",
        "xts-decrypt length=2047 offset=3",
        "siv length=2048",
        "kwp-unwrap length=1",
    ],
)
def test_the_host_derives_the_same_packets_as_the_firmware(case):
    reply = Terminal(image(L100, "aes128"), L100).type(f"time allaes128_table {case} runs=1\r")[1]
    assert results.measurement_from_reply(reply).case == Case.parse(f"allaes128_table {case}")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("frobnicate", "unknown command"),
        ("   ", "unknown command"),
        ("clock fast", "zero-wait or max"),
        ("time allaes128", "no such engine"),
        ("time a b c", "too many words"),
        ("time speed=1", "unknown option"),
        ("time allaes192_table setkey length=32", "does not take that length"),
        *((f"time {option}", "not a number in its range") for option in ("length=4097", "runs=0", "offset=4", "aad=")),
        *((f"time seed={number}", "not a number in its range") for number in ("4294967296", "-1", "9" * 30)),
        ("x" * 200, "too long"),
        (">info *00000000", "damaged request"),
        (">info", "damaged request"),
    ],
)
def test_a_bad_line_is_refused_with_its_cause(terminal, line, message):
    replies = terminal.ask(line)
    assert message in replies["error"]["message"]
    assert "time" not in replies


def test_a_request_is_understood_after_noise(terminal):
    replies = terminal.type("\xff\x00half a li" + protocol.encode_request("test id=7").decode())
    assert [(reply.kind, reply.fields) for reply in replies] == [
        ("test", {"engine": "allaes192_table", "passed": "2"}),
        ("ok", {"id": "7"}),
    ]


@pytest.mark.parametrize("board", [L100, F407])
def test_cycles_and_stack_are_those_of_a_plain_call(board):
    """The simulator's own count has no timer to subtract and paints nothing."""
    elf = image(board, "aes192ctr")
    timed = Terminal(elf, board).ask("time allaes192_table setkey runs=3")["time"]
    machine = Machine(Image.load(elf), board)
    call = machine.call("allaes192_table_setkey", machine.alloc(208), machine.alloc(24))
    assert (float(timed["mean"]), int(timed["min"]), int(timed["max"])) == (call.cycles,) * 3
    assert int(timed["stack"]) == call.stack


def test_a_wrong_kernel_fails_the_vectors_and_is_not_timed(tmp_path):
    elf = patched(image(L100, "aes192ctr"), tmp_path, "allaes192_table_setkey", lambda _: b"\x70\x47\x70\x47")
    replies = Terminal(elf, L100).ask("time")
    assert replies["error"]["message"] == "wrong result for FIPS 197, as keystream"
    assert "time" not in replies


@pytest.mark.parametrize(("field", "message"), [("out", "should start"), ("crc", "after its first block")])
def test_the_host_refuses_an_output_that_is_not_aes(terminal, field, message):
    fields = terminal.ask("time allaes192_table ctr runs=1 length=32")["time"]
    fields[field] = fields[field][::-1]
    with pytest.raises(WrongResultError, match=message):
        results.measurement_from_reply(protocol.Reply("time", fields))


def test_a_cycle_counter_that_stands_still_is_an_error_and_not_zeros():
    replies = Terminal(image(L100, "aes192ctr"), L100, faults=["stopped-cyccnt"]).ask("time")
    assert replies["error"]["message"] == "the cycle counter does not advance"
    assert "time" not in replies


def test_a_hard_fault_is_reported_and_repeated_for_a_later_listener(tmp_path):
    elf = patched(image(F407, "aes192ctr"), tmp_path, "allaes192_table_setkey", lambda _: UNDEFINED_OPCODES)
    terminal = Terminal(elf, F407)
    fault = terminal.ask("test")["fault"]
    assert int(fault["pc"], 16) == Image.load(elf).address("allaes192_table_setkey")
    assert fault["cfsr"] == "00010000"  # UNDEFINSTR
    assert terminal.ask("info") == {"fault": fault}


def test_sizes_are_those_of_the_symbols_in_the_image():
    """The table engine's key expansion for 192 bits is one function and one table."""
    elf = image(L100, "aes192ctr")
    timed = results.Measurement(Case("allaes192_table", "setkey"), 1, 1, 1, 1, 0, 0, 0)
    sized = Firmware().with_sizes(L100, timed)
    function = Image.load(elf).symbols["allaes192_table_setkey"].size
    assert function <= sized.code < function + 4
    assert sized.data == 1024
