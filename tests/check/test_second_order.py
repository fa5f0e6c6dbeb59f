"""The bivariate test finds planted pairs and no others, and its figures are those of a plain calculation."""

import json

import numpy as np
import pytest
from click.testing import CliRunner

from allaes.check.leakage.pairs import bivariate
from allaes.check.leakage.ttest import POINT, Settings, assess
from allaes.cli import main
from check import planted

SOURCE, CORE = "planted_leaks.S", "cortex-m4"
TWO, THREE = "shares:4 random:8 buf:16", "shares:4/3 random:8 buf:16"


def leaks(call, **settings):
    return assess(planted.scenario(SOURCE, CORE, call), Settings(2000, 1, order=2, **settings)).leaks


def run(*words):
    return CliRunner().invoke(main, ["leakage", str(planted.image(SOURCE, CORE).path), *map(str, words)])


def test_two_shares_leak_in_pairs_and_three_do_not():
    found = leaks(f"clean {TWO}")
    assert found
    assert all(leak.partner and leak.partner.time <= leak.time for leak in found)
    assert leaks(f"three_shares {THREE}") == []


def test_a_transition_between_two_of_three_shares_pairs_with_the_third():
    found = leaks(f"two_of_three {THREE}")
    assert {(leak.location.line, leak.model) for leak in found if leak.partner.model != "register"} == {
        (planted.marked_line(SOURCE, "two_of_three", "leaks"), "register")
    }


def pairs_of(weights, times, distance):
    """`weights` has the classes of each set, a row for each point."""
    points = np.zeros(len(times), POINT)
    points["time"], points["statistic"] = times, range(len(times))

    def simulate(number, only, traces):
        return [iter(np.split(rows[only], range(256, traces, 256), axis=1)) for rows in weights[number]]

    return bivariate.PairTest(points, simulate, 2 * weights.shape[-1], distance).run(1, lambda _: None)


def noise(points, traces):
    return np.random.default_rng(1).binomial(32, 0.5, (2, 2, points, traces)).astype(np.uint8)


@pytest.mark.parametrize("widest", ["PLAIN", "AVX2", "AVX512"])
def test_each_multiplier_gives_the_product_of_the_matrices(widest):
    lib = bivariate._library()[1]
    storage = np.zeros(13 * lib.STRIDE, np.uint8)
    chunk = storage[-storage.ctypes.data % 64 :][: 12 * lib.STRIDE].reshape(12, -1)
    chunk[:] = np.random.default_rng(2).integers(33, size=chunk.shape)
    chunk[0] = 32
    left, right, matrix = np.arange(8, dtype=np.int32), np.array([11, 0, 3, 9], np.int32), np.zeros((4, 8), np.uint32)
    sides = map(bivariate._side, (left, right))
    lib.add_products(bivariate._pointer(matrix), bivariate._pointer(chunk), lib.CHUNK, *sides, 1, getattr(lib, widest))
    wide = chunk[:, : lib.CHUNK].astype(int)
    assert (matrix == wide[right] @ wide[left].T).all()


def test_t_is_welchs_on_centred_products_and_a_spread_counts_as_a_pair():
    weights = noise(50, 5001)  # more than a chunk, and no multiple of anything
    weights[:, 0, 40, :1500] = weights[:, 0, 3, :1500]
    weights[:, 0, 7, :1500] = 16
    pairs = pairs_of(weights, np.arange(50), 100)
    leaking = pairs.confirmed > pairs.threshold
    assert (pairs.count, pairs.points[leaking].tolist()) == (50 * 51 // 2, [[3, 40], [7, 7]])
    centred = weights - weights.mean(axis=-1, keepdims=True)
    products = centred[:, :, pairs.points[:, 0]] * centred[:, :, pairs.points[:, 1]]
    means, variances = products.mean(axis=-1), products.var(axis=-1, ddof=1)
    assert np.allclose(pairs.t, (means[:, 0] - means[:, 1]) / np.sqrt(variances.sum(axis=1) / 5001))


@pytest.mark.parametrize("first", [0, 1, 255, 256, 700])
def test_every_pair_within_the_distance_is_tested_wherever_it_lies(first):
    weights = noise(1400, 300)
    weights[:, 0, first + 300] = weights[:, 0, first]
    weights[:, 0, first + 600] = weights[:, 0, first + 1]  # too far
    pairs = pairs_of(weights, np.arange(1400), 300)
    assert pairs.points[pairs.confirmed > pairs.threshold].tolist() == [[first, first + 300]]


def test_a_pair_that_differs_in_one_set_only_is_no_leak():
    weights = noise(20, 500)
    weights[0, 0, 9] = weights[0, 0, 2]
    pairs = pairs_of(weights, np.arange(20), 20)
    assert np.abs(pairs.t).max() > pairs.threshold > pairs.confirmed.max()


def test_the_command_names_both_points_and_counts_the_pairs():
    options = "--order", 2, "--traces", 1000, "--fixed", 1
    failed, passed = run(*options, "clean", *TWO.split()), run(*options, "three_shares", *THREE.split())
    assert (failed.exit_code, passed.exit_code) == (1, 0)
    assert ") with planted_leaks.S:" in failed.stdout
    assert "No first- or second-order leakage" in passed.stdout
    report = json.loads(run(*options, "--format", "json", "clean", *TWO.split()).stdout)
    assert report["second_order"]["pairs"] > 100
    assert all(leak["with"]["model"] for leak in report["leaks"])


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (f"--order 3 clean {TWO}", "not in the range"),
        (f"--distance 5 clean {TWO}", "needs --order 2"),
        (f"--order 2 --traces 5000000 clean {TWO}", "at most 4,000,000"),
        ("clean shares:4/1", "2 to 8"),
    ],
)
def test_wrong_usage(words, message):
    result = run(*words.split())
    assert (result.exit_code, message in result.stderr) == (2, True)
