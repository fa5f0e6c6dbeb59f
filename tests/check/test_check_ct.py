"""The timing check finds each planted fault on its own line, and follows secrets soundly."""

import json
import random

import pytest
from click.testing import CliRunner

from allaes.check.constant_time import Kind, check
from allaes.check.interpreter import Interpreter
from allaes.check.isa import operations
from allaes.cli import main
from allaes.errors import AllaesError
from check import planted

SOURCE = "planted_timing.S"
M0, M3, M4, RV32 = CORES = "cortex-m0", "cortex-m3", "cortex-m4", "rv32i"


def verdict(core, function, **options):
    return check(planted.scenario(SOURCE, core, f"{function} secret:4 buf:8", **options))[0]


def line(core, function, mark):
    return planted.marked_line(SOURCE, function, mark, after="" if core == RV32 else ".thumb")


def run(core, *words):
    return CliRunner().invoke(main, ["check-ct", str(planted.image(SOURCE, core).path), *words])


@pytest.mark.parametrize(
    ("core", "function", "kind"),
    [
        *((core, "branch", Kind.BRANCH) for core in CORES),
        *((core, "load", Kind.LOAD_ADDRESS) for core in CORES),
        *((core, "store", Kind.STORE_ADDRESS) for core in CORES),
        (M0, "branch_on_carry", Kind.BRANCH),
        (M0, "branch_after_spill", Kind.BRANCH),
        (M0, "jump", Kind.BRANCH),
        (M0, "decides", Kind.BRANCH),
        (M3, "long_multiply", Kind.DURATION),
        (M3, "long_accumulate", Kind.DURATION),
        (M3, "division", Kind.DURATION),
        (M4, "division", Kind.DURATION),
        (M4, "conditional_load", Kind.CONDITION),
        (M4, "branch_after_skipped_move", Kind.BRANCH),
        (RV32, "shift", Kind.DURATION),
    ],
)
def test_planted_fault(core, function, kind):
    found = [(finding.kind, finding.location.line) for finding in verdict(core, function).findings]
    assert found == [(kind, line(core, function, "found"))]


@pytest.mark.parametrize("function", ["long_multiply", "conditional_move", "shared_word", "cleared"])
def test_no_false_alarm(function):
    assert not verdict(M4, function).findings


@pytest.mark.parametrize("symbol", ["verdict", "decision"])
def test_a_decision_can_be_public(symbol):
    assert not verdict(M4, "decides", public=(symbol,)).findings


def test_a_public_function_may_open_with_a_branch():
    assert [finding.location.function for finding in verdict(M4, "asks", public=("is_zero",)).findings] == ["is_zero"]


def test_a_given_secret_is_used_even_if_it_is_zero():
    calls = (f"asks {secret}" for secret in ("secret:hex:00000000", "secret:4"))
    assert [check(planted.scenario(SOURCE, M4, call))[0].value for call in calls] == [1, 0]


@pytest.mark.parametrize("core", CORES)
def test_residue(core):
    assert {residue.place: residue.location.line for residue in verdict(core, "left_behind").residue} == {
        "a3" if core == RV32 else "r3": line(core, "left_behind", "in a register"),
        "sp-8": line(core, "left_behind", "on the stack"),
    }


@pytest.mark.parametrize("core", CORES)
def test_the_built_in_callback_fills_that_many_words_with_secrets(core):
    calls = "call_fill buf:4 words=buf:12 0 rng 2", "branch words+4", "branch words+8"
    filled, second, third = check(planted.scenario(SOURCE, core, *calls))
    assert (filled.value, filled.residue, len(second.findings), len(third.findings)) == (0, [], 1, 0)


def test_a_fault_in_the_interpreter_gives_no_verdict(monkeypatch):
    monkeypatch.setattr(Interpreter, "apply", lambda self, operation, x, y=0, z=0: x)
    with pytest.raises(AllaesError, match="disagree about r3"):
        verdict(M4, "left_behind")


def test_no_secret_bit_reaches_a_bit_that_is_called_public():
    rng = random.Random(1)

    def word():
        return rng.choice([0, operations.ONES, rng.getrandbits(5), 1 << rng.randrange(32), rng.getrandbits(32)])

    for name, operation in operations.BY_NAME.items():
        limits = [operations.ONES] * 2 + [operations.ONES if operation is operations.SELECT else 1]  # else a carry
        for _ in range(1500):
            words, secret = ([word() & limit for limit in limits] for _ in range(2))
            others = [value ^ bits & word() for value, bits in zip(words, secret, strict=True)]
            changed = operation.compute(*words) ^ operation.compute(*others)
            if any(secret):
                tainted = operation.taint(*words, *secret)
                assert changed & ~tainted == 0 <= tainted <= operations.ONES, (name, words, secret)


def test_the_command_takes_the_core_from_the_elf():
    on_m3, on_m4 = (run(core, "long_multiply", "secret:4") for core in (M3, M4))
    assert (on_m3.exit_code, on_m4.exit_code) == (1, 0)
    assert f"{line(M3, 'long_multiply', 'found')}: `umull r2, r3, r2, r2`" in on_m3.stdout
    assert run(M3, "long_multiply", "secret:4", "--board", "stm32f407vg").exit_code == 0


def test_residue_fails_only_on_request():
    words = "left_behind", "secret:4"
    assert "leaves a secret in sp-8" in run(M4, *words).stdout
    assert (run(M4, *words).exit_code, run(M4, *words, "--erasure").exit_code) == (0, 1)


@pytest.mark.parametrize(
    "words",
    [
        ["by_value", "buf:4", "-1", "0", "secret"],
        ["global_key", "buf:4", "--set", "key=secret:4"],
        ["branch", "both+4", "--setup", "cleared both=hex:00000000,secret:hex:01020384"],
    ],
)
def test_ways_to_pass_a_secret(words):
    result = run(M4, *words, "--format=json")
    [finding] = json.loads(result.stdout)["calls"][-1]["findings"]
    assert (result.exit_code, finding["kind"], finding["line"]) == (1, "branch", line(M4, words[0], "found"))


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("branch buf:4", 1, "nothing to check"),
        ("brunch secret:4", 1, "did you mean branch"),
        ("branch key", 2, "written @key"),
        ("branch 0 secret:4", 1, "read from 0x00000000"),
        ("reads_flags secret:4", 1, "`mrs r3, apsr`"),
        ("global_key buf:4 --set key=secret:16", 1, "holds 4 bytes"),
        ("branch secret:4 --device 0x20000000=1", 1, "which is memory"),
        ("branch secret:4 --core rv32i", 1, "does not run"),
        ("decides secret:4 --public compare", 1, "label on a conditional branch"),
        ("branch secret:", 2, "secret:BYTES"),
        ("branch secret:99999999", 2, "at most"),
        ("branch rng=buf:4", 2, "cannot name"),
        ("branch secret:4 --setup=", 2, "name of a function"),
        ("branch secret:4 --set key", 2, "SYMBOL=CONTENT"),
        ("branch secret:4 --device 0x50060808", 2, "ADDRESS=VALUE"),
        ("branch secret:4 --erasur", 2, "No such option"),
    ],
)
def test_mistakes_get_a_message(words, status, message):
    result = run(M4, *words.split())
    assert (result.exit_code, message in result.stderr) == (status, True), result.output
