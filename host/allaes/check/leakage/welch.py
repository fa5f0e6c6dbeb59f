"""What the tests of both orders share: Welch's t in two independent sets, and its threshold."""

import math
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from statistics import NormalDist
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from allaes.check.leakage.replay import Moments

SETS = 2
FALSE_ALARM = 1e-5  # the chance that a whole run, at one order, names a leak in code that has none
_USUAL_THRESHOLD = 4.5

_Result = TypeVar("_Result")


def threshold(points: int, traces: int) -> float:
    """The |t| that noise passes in both sets, with one sign, at any of `points` points with chance FALSE_ALARM."""
    z = -NormalDist().inv_cdf(math.sqrt(FALSE_ALARM / (2 * points)))
    heavier_tails = (z**3 + z) / (4 * (traces // 2 - 1))  # from the normal quantile to Student's
    return max(_USUAL_THRESHOLD, z + heavier_tails)


def welch(fixed: Moments, random: Moments) -> NDArray[np.float64]:
    difference = fixed.mean - random.mean
    with np.errstate(divide="ignore", invalid="ignore"):
        t = difference / np.sqrt(fixed.variance / fixed.traces + random.variance / random.traces)
    return np.where(difference == 0, 0, t)


def confirmed(t: NDArray[Any]) -> NDArray[Any]:
    """The lesser |t| of the sets where their signs agree, and 0 elsewhere."""
    return np.asarray(np.where(np.sign(t[0]) == np.sign(t[1]), np.abs(t).min(axis=0), 0), t.dtype)


class _CancelledError(Exception):
    pass


def in_parallel(
    task: Callable[[int, Callable[[float], object]], _Result], count: int, advance: Callable[[float], object]
) -> list[_Result]:
    """Runs numbered tasks two at a time. Ctrl-C, or an error in the first, ends all at their next step."""
    cancelled, lock = threading.Event(), threading.Lock()

    def step(traces: float) -> None:
        if cancelled.is_set():
            raise _CancelledError
        with lock:
            advance(traces)

    with ThreadPoolExecutor(SETS) as pool:
        try:
            return list(pool.map(task, range(count), [step] * count))
        finally:
            cancelled.set()
