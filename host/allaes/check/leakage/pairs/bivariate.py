"""Welch's t-test on the centred product of every two points that lie close enough in time.

A pair leaks only if it passes the threshold in both sets. So the first set alone is screened, by one product of
matrices for each window, and only the pairs that come near the threshold there get their exact t in both.
"""

import functools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from allaes import native
from allaes.check.leakage.replay import Moments
from allaes.check.leakage.welch import SETS, confirmed, in_parallel, threshold, welch

MAX_TRACES = 4_000_000  # the sums have 32 bits
MAX_DISTANCE = 20_000
PASSES = 1 + SETS  # over the traces of a set
_STEP = 256  # instructions from one window's start to the next's
_PAIRS_AT_ONCE = 1 << 26
_MARGIN = 0.8  # of the threshold, for the screen's estimate of t
_FOLLOWED, _FOLLOWED_SHARE = 2048, 2e-4  # of a window's pairs, at most; noise passes the screen far less often

Advance = Callable[[float], object]
Numbers = NDArray[np.int32]
# For a set's number, some statistics and a count of traces: each class's batches of weights, a row for each of those.
Simulation = Callable[[int, Numbers, int], Sequence[Iterator[NDArray[np.uint8]]]]


@dataclass(frozen=True)
class Pairs:
    count: int
    threshold: float
    points: NDArray[np.intp]  # the earlier and the later point of each pair that passed the screen
    t: NDArray[np.float64]  # for each set and such pair

    @functools.cached_property
    def confirmed(self) -> NDArray[np.float64]:
        return confirmed(self.t)


@dataclass(frozen=True)
class _Window:
    """Its first step's points pair with all of its points. A point stands for all that weigh the same word."""

    left: NDArray[np.intp]
    right: NDArray[np.intp]

    @property
    def size(self) -> int:
        return len(self.left) * len(self.right)


def _library() -> tuple[Any, Any]:
    return native.bind(Path(__file__).with_name("products.h"))


def _pointer(array: NDArray[Any]) -> Any:
    return _library()[0].cast("void *", array.ctypes.data)


def _side(rows: Numbers) -> dict[str, Any]:
    return {"rows": _pointer(rows), "count": len(rows)}


class PairTest:
    def __init__(self, points: NDArray[np.void], simulate: Simulation, traces: int, distance: int) -> None:
        self._statistic, self._simulate, self._traces = points["statistic"], simulate, traces // 2
        time = points["time"]

        def distinct(start: int, end: int) -> NDArray[np.intp]:
            first, last = np.searchsorted(time, (start, end))
            return np.sort(first + np.unique(self._statistic[first:last], return_index=True)[1])

        starts = np.unique(time // _STEP * _STEP).tolist()
        self._windows = [_Window(distinct(at, at + _STEP), distinct(at, at + _STEP + distance)) for at in starts]
        self._count = sum(window.size - len(window.left) * (len(window.left) - 1) // 2 for window in self._windows)

    def run(self, fixed_choices: int, advance: Advance) -> Pairs:
        limit = threshold(self._count * fixed_choices, 2 * self._traces)
        groups: list[list[_Window]] = [[]]
        for window in self._windows:
            if groups[-1] and window.size + sum(each.size for each in groups[-1]) > _PAIRS_AT_ONCE:
                groups.append([])
            groups[-1].append(window)

        def screen(group: int, step: Advance) -> NDArray[np.intp]:
            return self._screen(groups[group], _MARGIN * limit, lambda traces: step(traces / len(groups)))

        points = np.concatenate(in_parallel(screen, len(groups), advance))
        points = points[np.unique(np.sort(self._statistic[points]), axis=0, return_index=True)[1]]
        t = in_parallel(lambda number, step: self._exact_t(points, number, step), SETS, advance)
        return Pairs(self._count, limit, np.sort(points), np.array(t))

    def _chunks(
        self, number: int, statistics: Numbers, advance: Advance, use: Callable[[int, Any, int], None]
    ) -> list[tuple[NDArray[np.float64], NDArray[np.float64]]]:
        """Calls `use(class, chunk, traces)` on all the weights of a set. Returns each class's means and variances."""
        lib, moments = _library()[1], []
        storage = np.zeros((len(statistics) + 1) * lib.STRIDE, np.uint8)
        chunk = storage[-storage.ctypes.data % 64 :][: len(statistics) * lib.STRIDE].reshape(-1, lib.STRIDE)
        own = np.repeat(np.arange(len(statistics), dtype=np.int32), 2)
        for kind, batches in enumerate(self._simulate(number, statistics, self._traces)):
            total, squares = np.zeros(len(statistics)), np.zeros((len(statistics), 4), np.uint64)
            filled = done = 0
            for weights in batches:
                chunk[:, filled : filled + weights.shape[1]] = weights
                filled, done = filled + weights.shape[1], done + weights.shape[1]
                if filled == lib.CHUNK or done == self._traces:
                    chunk[:, filled : filled + 63] = 0
                    use(kind, _pointer(chunk), filled + -filled % 64)
                    lib.add_moments(_pointer(squares), _pointer(chunk), filled, _pointer(own), len(statistics))
                    total += chunk[:, :filled].sum(axis=1, dtype=np.uint32)
                    advance(filled)
                    filled = 0
            mean = total / self._traces
            moments.append((mean, squares[:, 0] / self._traces - mean**2))
        return moments

    def _screen(self, windows: Sequence[_Window], least: float, advance: Advance) -> NDArray[np.intp]:
        ffi, lib = _library()
        statistics = np.unique(self._statistic[np.concatenate([window.right for window in windows])])

        def padded(points: NDArray[np.intp]) -> NDArray[np.intp]:
            return np.resize(points, len(points) + -len(points) % lib.BLOCK)

        sides = [(padded(window.left), padded(window.right)) for window in windows]
        rows = [[np.searchsorted(statistics, self._statistic[side]).astype(np.int32) for side in two] for two in sides]
        matrices = [np.zeros((len(right), len(left)), np.uint32) for left, right in sides]

        def multiply(kind: int, chunk: Any, traces: int) -> None:
            for matrix, two in zip(matrices, rows, strict=True):
                lib.add_products(_pointer(matrix), chunk, traces, *map(_side, two), -1 if kind else 1, lib.AVX512)

        means, variances = (
            np.transpose(each).tolist() for each in zip(*self._chunks(0, statistics, advance, multiply), strict=True)
        )
        moments = ffi.new("moments[]", [{"mean": m, "variance": v} for m, v in zip(means, variances, strict=True)])
        found = []
        for matrix, two, (left, right) in zip(matrices, rows, sides, strict=True):
            t = np.empty(matrix.size, np.float32)
            lib.estimate_squared_t(_pointer(t), _pointer(matrix), self._traces, *map(_side, two), moments)
            passed = np.flatnonzero(t > least**2)
            passed = passed[np.argsort(-t[passed])[: _FOLLOWED + int(_FOLLOWED_SHARE * t.size)]]
            found.append(np.stack([left[passed % len(left)], right[passed // len(left)]], axis=1))
        return np.concatenate(found)

    def _exact_t(self, points: NDArray[np.intp], number: int, advance: Advance) -> NDArray[np.float64]:
        statistics, places = np.unique(self._statistic[points], return_inverse=True)
        pairs = np.ascontiguousarray(places.reshape(-1, 2), np.int32)
        sums, lib = np.zeros((2, len(pairs), 4), np.uint64), _library()[1]

        def add(kind: int, chunk: Any, traces: int) -> None:
            lib.add_moments(_pointer(sums[kind]), chunk, traces, _pointer(pairs), len(pairs))

        classes = []
        for (means, variances), raw in zip(self._chunks(number, statistics, advance, add), sums, strict=True):
            (x, y), (xx, yy) = means[pairs].T, (variances + means**2)[pairs].T
            xy, xxy, xyy, xxyy = raw.T / self._traces
            mean = xy - x * y
            square = xxyy - 2 * y * xxy - 2 * x * xyy + y * y * xx + x * x * yy + 4 * x * y * xy - 3 * (x * y) ** 2
            variance = np.maximum(square - mean**2, 0) * self._traces / (self._traces - 1)
            classes.append(Moments(self._traces, mean.round(9), variance, 0))  # rounding errors are no difference
        return welch(*classes)
