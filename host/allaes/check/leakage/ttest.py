"""Welch's t-test of a fixed secret against random ones, in two independent sets."""

import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from allaes.check.calls import Scenario, Source
from allaes.check.leakage.models import MODELS, PLACES
from allaes.check.leakage.pairs import bivariate
from allaes.check.leakage.recorder import Masks, Recorder, Window
from allaes.check.leakage.replay import Moments, Replay
from allaes.check.leakage.welch import SETS, confirmed, in_parallel, threshold, welch
from allaes.check.session import Location
from allaes.errors import AllaesError

MIN_TRACES = 200

POINT = np.dtype([("time", "i4"), ("address", "u4"), ("place", "u1"), ("statistic", "i4")])


@dataclass(frozen=True)
class Settings:
    traces: int = 10_000  # in a set, half of them with the fixed secret
    fixed: int = 4  # choices of the fixed secret and the public inputs
    models: tuple[str, ...] = MODELS
    window: Window = field(default_factory=Window)
    masks: Masks = Masks.FRESH
    seed: int = 0
    order: int = 1
    distance: int = 2000  # in instructions, within which the second order tests every pair of points

    @property
    def work(self) -> int:
        """What `assess` reports as its progress, in all."""
        return self.fixed * self.traces * (SETS + bivariate.PASSES * (self.order == 2))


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
    pairs: bivariate.Pairs | None

    def in_model(self, model: str) -> NDArray[np.bool_]:
        return np.array([place.model == model for place in PLACES]).take(self.points["place"])

    @functools.cached_property
    def confirmed(self) -> NDArray[np.float32]:
        return confirmed(self.t)


@dataclass(frozen=True)
class Leak:
    location: Location
    model: str
    place: str  # where in the model it is strongest
    t: float
    time: int
    partner: "Leak | None" = None  # at second order, the earlier point


@dataclass(frozen=True)
class Report:
    settings: Settings
    experiments: list[Experiment]
    leaks: list[Leak]  # one for each order, instruction and model, in the order of execution

    @property
    def threshold(self) -> float:
        return max(experiment.threshold for experiment in self.experiments)

    @property
    def warnings(self) -> list[str]:
        return list(dict.fromkeys(warning for experiment in self.experiments for warning in experiment.warnings))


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
        advance: Callable[[float], object],
        keep: Callable[[NDArray[np.uint8]], object] | None = None,
    ) -> tuple[Moments, Moments]:
        """The fixed class and the random class of the set with that number."""
        random = self._random(2 + number)
        fixed = self._replay.run(traces // 2, self._secret, random, advance, keep)
        return fixed, self._replay.run(traces - traces // 2, None, random, advance, keep)

    def _weights(self, number: int, only: NDArray[np.int32], traces: int) -> list[Iterator[NDArray[np.uint8]]]:
        replay, random = Replay(self.recording, only), self._random(2 + number)
        return [replay.weights(traces, secret, random) for secret in (self._secret, None)]

    def test(self, advance: Callable[[float], object]) -> Experiment:
        sets = in_parallel(lambda number, step: self.simulate(number, self._settings.traces, step), SETS, advance)
        time, place, statistic, excuse = np.array(self.recording.points, np.int32).reshape(-1, 4).T
        # Keystream that was rightly unmasked does not vary in the fixed class. What displaces it is not at fault.
        judged = (excuse < 0) | (sets[0][0].variance[excuse] > 0)
        addresses = np.zeros(time[-1] + 1, np.uint32)
        addresses[list(self.recording.addresses_by_time)] = list(self.recording.addresses_by_time.values())
        points = np.rec.fromarrays([time, addresses[time], place, statistic], dtype=POINT)[judged]
        settings, pairs = self._settings, None
        if settings.order == 2 and len(points):
            test = bivariate.PairTest(np.asarray(points), self._weights, settings.traces, settings.distance)
            pairs = test.run(settings.fixed, advance)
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
            pairs=pairs,
        )

    def leaks(self, experiment: Experiment) -> Iterator[Leak]:
        """The strongest point of each leaking instruction and model, and then likewise the strongest pair."""

        def leak(point: int, t: float, partner: Leak | None = None) -> Leak:
            time, address, place, _ = experiment.points[point].tolist()
            return Leak(self.recording.locate(address), PLACES[place].model, PLACES[place].name, t, time, partner)

        def strongest(points: NDArray[np.intp], t: NDArray[Any], limit: float) -> list[int]:
            leaking = np.flatnonzero(t > limit)
            leaking = leaking[np.argsort(-t[leaking], kind="stable")]
            first: dict[tuple[int, str], int] = {}
            for index, (_, address, place, _) in zip(leaking, experiment.points[points[leaking]].tolist(), strict=True):
                first.setdefault((address, PLACES[place].model), int(index))
            return list(first.values())

        for point in strongest(np.arange(len(experiment.points)), experiment.confirmed, experiment.threshold):
            yield leak(point, float(experiment.confirmed[point]))
        if pairs := experiment.pairs:
            for index in strongest(pairs.points[:, 1], pairs.confirmed, pairs.threshold):
                (earlier, later), t = pairs.points[index], float(pairs.confirmed[index])
                yield leak(later, t, leak(earlier, t))


def assess(scenario: Scenario, settings: Settings, advance: Callable[[float], object] = lambda traces: None) -> Report:
    """Tests the last call of the scenario. The calls before it run afresh in every trace."""
    experiments = []
    strongest: dict[tuple[int, str, bool], Leak] = {}
    for number in range(settings.fixed):
        choice = Choice(scenario, settings, number)
        experiments.append(choice.test(advance))
        for leak in choice.leaks(experiments[-1]):
            key = leak.location.address, leak.model, bool(leak.partner)
            if key not in strongest or leak.t > strongest[key].t:
                strongest[key] = leak
    leaks = sorted(strongest.values(), key=lambda leak: (bool(leak.partner), leak.time, MODELS.index(leak.model)))
    return Report(settings, experiments, leaks)
