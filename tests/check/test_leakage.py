"""The leakage test finds each planted leak, in its own model and on its own line, and nothing else."""

import json
import math
import random
import statistics

import numpy as np
import pytest
from click.testing import CliRunner

from allaes.check.isa import operations
from allaes.check.leakage import welch
from allaes.check.leakage.models import MODELS
from allaes.check.leakage.recorder import Masks, Window, library
from allaes.check.leakage.ttest import Choice, Settings, assess
from allaes.cli import main
from allaes.errors import AllaesError
from allaes.sim.machine import Machine
from check import planted

SOURCE, CORE = "planted_leaks.S", "cortex-m4"
SHARES, KEY = "shares:4 random:8 buf:16", "secret:4 random:8"
F4_GENERATOR = {0x50060804: 1, 0x50060808: None}


def leaks(call, devices=(), **settings):
    return assess(planted.scenario(SOURCE, CORE, call, devices=dict(devices)), Settings(2000, 2, **settings)).leaks


def run(*words):
    return CliRunner().invoke(main, ["leakage", str(planted.image(SOURCE, CORE).path), *map(str, words)])


@pytest.mark.parametrize(
    ("gadget", "model"),
    [
        ("register", "register"),
        ("cell", "cell"),
        ("first_input", "operand"),
        ("second_input", "operand"),
        ("input_held", "operand"),
        ("lone_source", "operand"),
        ("store_through_input", "operand"),
        ("store_past_input", "operand"),
        ("shifter", "operand"),
        ("result", "result"),
        ("result_held", "result"),
        ("two_loads", "bus"),
        ("two_stores", "bus"),
        ("load_then_store", "bus"),
        ("load_multiple", "bus"),
        ("bytes_of_words", "bus"),
        ("share_from_pause", "register"),
    ],
)
def test_a_transition_leaks_in_its_model_alone(gadget, model):
    found = [(leak.location.line, leak.model) for leak in leaks(f"{gadget} {SHARES}")]
    assert found == [(planted.marked_line(SOURCE, gadget, "leaks"), model)]


@pytest.mark.parametrize("gadget", ["value", "repeated_mask", "conditional_execution"])
def test_an_unmasked_value_leaks(gadget):
    found = [leak.location.line for leak in leaks(f"{gadget} {SHARES}", models=("value",))]
    assert found == [planted.marked_line(SOURCE, gadget, "leaks")]


@pytest.mark.parametrize("gadget", ["clean", "two_clean_blocks", "branch_by_rare_chance"])
def test_sound_masking_is_clean(gadget):
    assert not leaks(f"{gadget} {SHARES}")


@pytest.mark.parametrize("masks", [Masks.ZERO, Masks.FROZEN])
def test_without_fresh_masks_every_model_leaks(masks):
    assert {leak.model for leak in leaks(f"clean {SHARES}", masks=masks)} == set(MODELS)


def test_the_test_resumes_for_later_blocks():
    assert [leak.location.instruction[:3] for leak in leaks(f"leak_in_second_block {SHARES}")] == ["ldm"]


def test_a_key_schedule_is_judged_from_its_split():
    assert not leaks(f"key_erased {KEY}")
    assert [leak.location.line for leak in leaks(f"key_kept {KEY}")] == [
        planted.marked_line(SOURCE, "key_kept", "leaks")
    ]


def test_the_callback_gives_fresh_words_and_the_control_gets_past_a_health_check():
    assert not leaks("masked_by_callback secret:4 rng")
    assert leaks("masked_by_callback secret:4 rng", masks=Masks.ZERO)


def test_a_hardware_generator_and_a_named_start():
    call, window = "masked_by_device secret:4", Window(start=("device_masked",))
    assert not leaks(call, F4_GENERATOR, window=window, models=("value",))
    assert leaks(call, F4_GENERATOR, window=window, models=("value",), masks=Masks.ZERO)
    assert leaks(call, F4_GENERATOR, models=("value",))


def test_lookups_are_followed():
    assert not leaks(f"lookup_of_share {SHARES}", models=("value", "bus"))
    assert {leak.model for leak in leaks(f"lookup_of_secret {SHARES}", models=("value", "bus"))} == {"value", "bus"}


@pytest.mark.parametrize(
    ("gadget", "what"),
    [("branch_on_share", "the path"), ("store_by_share", "address of a store"), ("lookup_in_shares", "of a load")],
)
def test_traces_that_cannot_be_aligned_are_refused(gadget, what):
    with pytest.raises(AllaesError, match=f"{planted.marked_line(SOURCE, gadget, 'refused')}.*{what}.*differs"):
        leaks(f"{gadget} {SHARES}")


def test_the_replay_agrees_with_unicorn_on_every_operation():
    rng, machine = random.Random(1), Machine(planted.image(SOURCE, CORE), CORE)
    edges = [1, 5, 31, 32, 255, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF]
    pairs = [(0x80000000, 0xFFFFFFFF), (7, 0), (0, 7)]
    pairs += [[rng.choice([rng.choice(edges), rng.getrandbits(32)]) for _ in range(2)] for _ in range(30)]
    for pair in pairs:
        secret, out = np.array(pair, "<u4").tobytes(), machine.alloc(88)
        machine.call("every_operation", machine.alloc(secret), machine.alloc(8), out)
        expected = [int(word).bit_count() for word in np.frombuffer(machine.read(out, 88), "<u4")]

        call = f"every_operation secret:hex:{secret.hex()} buf:8 buf:88"
        choice = Choice(planted.scenario(SOURCE, CORE, call), Settings(models=("cell",)), 0)
        fixed, _ = choice.simulate(0, 4, lambda _: None)
        assert fixed.mean[choice.recording.points[2::4]].tolist() == expected
    ffi, lib = library()
    recorded = {step.operation for step in ffi.from_buffer("step[]", choice.recording.steps)}
    assert {getattr(lib, name) for name in operations.BY_NAME} <= recorded


def test_t_is_that_of_the_exported_traces(tmp_path):
    traces = 2 * (library()[1].LANES + 44)  # a whole batch and a part of one, which different code weighs
    result = run("repeated_mask", *SHARES.split(), "--traces", traces, "--export", tmp_path, "--export-traces", traces)
    weights, fixed, t, points = (np.load(tmp_path / f"{name}.npy") for name in ("traces", "fixed", "t", "points"))
    a, b = weights[fixed].astype(float), weights[~fixed].astype(float)
    welch = (a.mean(0) - b.mean(0)) / np.sqrt(a.var(0, ddof=1) / len(a) + b.var(0, ddof=1) / len(b))
    assert result.exit_code == 1
    assert t[0] == pytest.approx(welch, rel=1e-5)
    assert not np.allclose(t[0], t[1])
    assert (len(points), points["model"][np.abs(t[0]).argmax()]) == (weights.shape[1], b"value")


def test_t_is_standard_normal_where_nothing_leaks():
    report = assess(planted.scenario(SOURCE, CORE, f"clean {SHARES}"), Settings(400, 40))
    first, second = np.concatenate([experiment.t for experiment in report.experiments], axis=1)
    assert abs(first.mean()) < 0.15
    assert 0.9 < first.std() < 1.1
    assert abs(np.corrcoef(first, second)[0, 1]) < 0.15


@pytest.mark.parametrize("points", [10**6, 10**7, 10**9])
def test_the_threshold_bounds_false_alarms(points):
    tail = statistics.NormalDist().cdf(-welch.threshold(points, 10**6))
    assert math.isclose(2 * points * tail**2, welch.FALSE_ALARM, rel_tol=0.01)
    assert welch.threshold(points, 200) > welch.threshold(points, 10**6) > welch.threshold(1, 10**6) == 4.5


def test_the_command_names_the_line_and_plots(tmp_path):
    result = run("cell", *SHARES.split(), "--traces", 1000, "--plot", tmp_path / "t.svg")
    assert result.exit_code == 1
    assert result.stdout.startswith(f"{planted.marked_line(SOURCE, 'cell', 'leaks')}: `str r5, [r2]`")
    assert "<svg" in (tmp_path / "t.svg").read_text()


def test_json_is_repeatable():
    first, again, other = (run("clean", *SHARES.split(), "--format=json", f"--seed={seed}") for seed in (1, 1, 2))
    assert first.exit_code == 0
    assert first.stdout == again.stdout != other.stdout
    assert [row["model"] for row in json.loads(first.stdout)["models"] if row["points"]] == list(MODELS)


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("clean buf:8 random:8 buf:16", 1, "nothing to test"),
        (f"clean {SHARES} --start value", 1, "never reaches `value`"),
        (f"clean {SHARES} --stop clean", 1, "nothing to test"),
        (f"clean {SHARES} --traces 10", 2, "--traces"),
        (f"clean {SHARES} --plot t.txt", 2, ".svg"),
        (f"clean {SHARES} --plot missing/t.svg", 2, "no folder"),
        (f"clean {SHARES} --export /dev/null/traces", 2, "/dev/null is not a writable folder"),
        ("masked_by_device secret:4", 1, "0x50060804"),
    ],
)
def test_mistakes_get_a_message(words, status, message):
    result = run(*words.split())
    assert (result.exit_code, message in result.stderr) == (status, True), result.output
