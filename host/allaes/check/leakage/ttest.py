"""Welch's t-test of a fixed secret against random ones, in two independent sets."""

import functools
import math
import statistics
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from allaes.check.calls import Scenario, Source
from allaes.check.leakage.models import MODELS, PLACES
from allaes.check.leakage.recorder import Masks, Recorder, Window
from allaes.check.leakage.replay import Moments, Replay
from allaes.check.session import Location
from allaes.errors import AllaesError

SETS = 2
MIN_TRACES = 200
FALSE_ALARM = 1e-5  # the chance that a whole run names a leak in code that has none
_USUAL_THRESHOLD = 4.5

POINT = np.dtype([("time", "i4"), ("address", "u4"), ("place", "u1"), ("statistic", "i4")])


@dataclass(frozen=True)
class Settings:
    traces: int = 10_000  # in a set, half of them with the fixed secret
    fixed: int = 4  # choices of the fixed secret and the public inputs
    models: tuple[str, ...] = MODELS
    window: Window = field(default_factory=Window)
    masks: Masks = Masks.FRESH
    seed: int = 0


@dataclass(frozen=True)
class Experiment:
    """The outcome for one fixed choice. `time` counts instructions from the start of the call."""

    points: NDArray[np.void]
    t: NDArray[np.float32]  # for each set and point
    threshold: float
    instructions: int
    tested: int  # those inside the window
    strays: int
    value: int  # that the call returned
    bounds: dict[str, str]  # as in Recorder
    warnings: list[str]

    def in_model(self, model: str) -> NDArray[np.bool_]:
        return np.array([place.model == model for place in PLACES]).take(self.points["place"])

    @functools.cached_property
    def confirmed(self) -> NDArray[np.float32]:
        """The lesser |t| of the sets where their signs agree, and 0 elsewhere."""
        return np.where(np.sign(self.t[0]) == np.sign(self.t[1]), np.abs(self.t).min(axis=0), np.float32(0))


@dataclass(frozen=True)
class Leak:
    location: Location
    model: str
    place: str  # where in the model it is strongest
    t: float
    time: int


@dataclass(frozen=True)
class Report:
    settings: Settings
    experiments: list[Experiment]
    leaks: list[Leak]  # one for each instruction and model, in the order of execution

    @property
    def threshold(self) -> float:
        return max(experiment.threshold for experiment in self.experiments)

    @property
    def warnings(self) -> list[str]:
        return list(dict.fromkeys(warning for experiment in self.experiments for warning in experiment.warnings))


def threshold(points: int, traces: int) -> float:
    """The |t| that noise passes in both sets, with one sign, at any of `points` points with chance FALSE_ALARM."""
    z = -statistics.NormalDist().inv_cdf(math.sqrt(FALSE_ALARM / (2 * points)))
    heavier_tails = (z**3 + z) / (4 * (traces // 2 - 1))  # from the normal quantile to Student's
    return max(_USUAL_THRESHOLD, z + heavier_tails)


def welch(fixed: Moments, random: Moments) -> NDArray[np.float64]:
    difference = fixed.mean - random.mean
    with np.errstate(divide="ignore", invalid="ignore"):
        t = difference / np.sqrt(fixed.variance / fixed.traces + random.variance / random.traces)
    return np.where(difference == 0, 0, t)


class Choice:
    """One fixed secret, with its public inputs. The first has zeros, or the values that the scenario gives."""

    def __init__(self, scenario: Scenario, settings: Settings, number: int) -> None:
        self._settings, self._number = settings, number
        seed = int(self._random(0).integers(1 << 62))
        self.recording = Recorder(scenario, settings.models, settings.window, settings.masks, seed, zeros=not number)
        if not self.recording.points or all(source is Source.RANDOM for source, _ in self.recording.inputs):
            raise AllaesError(
                "there is nothing to test: no word that depends on a secret: or shares: argument is handled in the "
                f"tested part of the call, in these models. It returned {self.recording.value:#010x}."
                + "".join(f" Judging {verb} at `{symbol}`." for symbol, verb in self.recording.bounds.items())
            )
        self._replay = Replay(self.recording)
        secret = self._replay.given_secret
        self._secret = self._random(1).integers(1 << 32, size=secret.size, dtype=np.uint32) if number else secret

    def _random(self, stream: int) -> np.random.Generator:
        return np.random.default_rng([self._settings.seed, self._number, stream])

    def simulate(
        self,
        number: int,
        traces: int,
        advance: Callable[[int], object],
        keep: Callable[[NDArray[np.uint8]], object] | None = None,
    ) -> tuple[Moments, Moments]:
        """The fixed class and the random class of the set with that number."""
        random = self._random(2 + number)
        fixed = self._replay.run(traces // 2, self._secret, random, advance, keep)
        return fixed, self._replay.run(traces - traces // 2, None, random, advance, keep)

    def test(self, advance: Callable[[int], object]) -> Experiment:
        sets = _in_parallel(lambda number, step: self.simulate(number, self._settings.traces, step), advance)
        time, place, statistic, excuse = np.array(self.recording.points, np.int32).reshape(-1, 4).T
        # Keystream that was rightly unmasked does not vary in the fixed class. What displaces it is not at fault.
        judged = (excuse < 0) | (sets[0][0].variance[excuse] > 0)
        addresses = np.zeros(time[-1] + 1, np.uint32)
        addresses[list(self.recording.addresses_by_time)] = list(self.recording.addresses_by_time.values())
        points = np.rec.fromarrays([time, addresses[time], place, statistic], dtype=POINT)[judged]
        return Experiment(
            points=np.asarray(points),
            t=np.array([welch(*classes)[statistic[judged]] for classes in sets], np.float32),
            threshold=threshold(len(self.recording.statistics) * self._settings.fixed, self._settings.traces),
            instructions=self.recording.executed,
            tested=self.recording.instructions_tested,
            strays=sum(moments.strays for classes in sets for moments in classes),
            value=self.recording.value,
            bounds=self.recording.bounds,
            warnings=self.recording.warnings(),
        )

    def leaks(self, experiment: Experiment) -> Iterator[Leak]:
        """The strongest point of each leaking instruction and model."""
        confirmed, seen = experiment.confirmed, set()
        leaking = np.flatnonzero(confirmed > experiment.threshold)
        leaking = leaking[np.argsort(-confirmed[leaking], kind="stable")]
        for (time, address, index, _), t in zip(experiment.points[leaking].tolist(), confirmed[leaking], strict=True):
            place = PLACES[index]
            if (address, place.model) not in seen:
                seen.add((address, place.model))
                yield Leak(self.recording.locate(address), place.model, place.name, float(t), time)


class _CancelledError(Exception):
    pass


def _in_parallel(
    simulate: Callable[[int, Callable[[int], object]], tuple[Moments, Moments]], advance: Callable[[int], object]
) -> list[tuple[Moments, Moments]]:
    """Runs the sets side by side. Ctrl-C, or an error in the first, ends both at their next batch."""
    cancelled, lock = threading.Event(), threading.Lock()

    def step(traces: int) -> None:
        if cancelled.is_set():
            raise _CancelledError
        with lock:
            advance(traces)

    with ThreadPoolExecutor(SETS) as pool:
        try:
            return list(pool.map(simulate, range(SETS), [step] * SETS))
        finally:
            cancelled.set()


def assess(scenario: Scenario, settings: Settings, advance: Callable[[int], object] = lambda traces: None) -> Report:
    """Tests the last call of the scenario. The calls before it run afresh in every trace."""
    experiments = []
    strongest: dict[tuple[int, str], Leak] = {}
    for number in range(settings.fixed):
        choice = Choice(scenario, settings, number)
        experiments.append(choice.test(advance))
        for leak in choice.leaks(experiments[-1]):
            key = leak.location.address, leak.model
            if key not in strongest or leak.t > strongest[key].t:
                strongest[key] = leak
    leaks = sorted(strongest.values(), key=lambda leak: (leak.time, MODELS.index(leak.model)))
    return Report(settings, experiments, leaks)
