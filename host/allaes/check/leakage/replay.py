"""Runs a recording on batches of fresh inputs, in replay.c."""

import ctypes
import functools
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from allaes import native
from allaes.check.calls import Source
from allaes.check.leakage.recorder import STEP_FIELDS, Recorder
from allaes.errors import AllaesError

LANES = 256
_STRAY_ODDS = 10_000  # a check that trips by chance, such as that of a stuck generator, is far rarer


@functools.cache
def _library() -> ctypes.CDLL:
    library = native.load(Path(__file__).with_name("replay.c"))
    pointer = ctypes.c_void_p
    library.allocate.argtypes, library.allocate.restype = [pointer, pointer], ctypes.c_size_t
    library.replay.argtypes = [pointer, ctypes.c_size_t, pointer, pointer, pointer, ctypes.c_int, *[pointer] * 3]
    library.replay.restype = None
    return library


@dataclass(frozen=True)
class Moments:
    """Of each statistic, over the traces of one class."""

    traces: int
    mean: NDArray[np.float64]
    variance: NDArray[np.float64]
    strays: int  # times that a trace was held to the recorded path


class Replay:
    def __init__(self, recording: Recorder) -> None:
        self._recording = recording
        steps = np.array(recording.steps, np.uint32).reshape(-1, STEP_FIELDS)
        count = ctypes.c_size_t(len(steps))
        self._buffers = _library().allocate(steps.ctypes.data, ctypes.byref(count))
        if not self._buffers:
            raise MemoryError
        self._steps = steps[len(steps) - count.value :]
        self._tables = np.frombuffer(bytes(recording.tables) + bytes(4), np.uint8)
        self._secrets = [index for index, (source, _) in enumerate(recording.inputs) if source is Source.SECRET]
        self.given_secret = np.array([recording.inputs[index][1] for index in self._secrets], np.uint32)

    def run(
        self,
        traces: int,
        secret: NDArray[np.uint32] | None,
        random: np.random.Generator,
        advance: Callable[[int], object],
        keep: Callable[[NDArray[np.uint8]], object] | None = None,
    ) -> Moments:
        """Simulates one class: with that secret, or with a random one in each trace.

        `advance` gets the size of each batch, and `keep` its weights, a row for each trace.
        """
        statistics = len(self._recording.statistics)
        sums = np.zeros((statistics, 2), np.uint64)
        strays = np.zeros(len(self._recording.guards), np.uint64)
        weights = np.zeros((statistics, LANES), np.uint8) if keep else None
        storage = np.zeros((self._buffers + 1) * LANES, np.uint32)
        buffers = storage.ctypes.data + 63 & ~63
        for done in range(0, traces, LANES):
            batch = min(LANES, traces - done)
            inputs = random.integers(1 << 32, size=(len(self._recording.inputs), LANES), dtype=np.uint32)
            if secret is not None:
                inputs[self._secrets] = secret[:, None]
            _library().replay(
                *(self._steps.ctypes.data, len(self._steps), buffers, inputs.ctypes.data, self._tables.ctypes.data),
                *(batch, sums.ctypes.data, strays.ctypes.data, None if weights is None else weights.ctypes.data),
            )
            self._refuse_strays(strays, traces, done + batch)
            if keep and weights is not None:
                keep(weights[:, :batch].T)
            advance(batch)
        total, squares = sums.T.astype(np.float64)
        mean = total / traces
        return Moments(traces, mean, (squares - total * mean) / (traces - 1), int(strays.sum()))

    def _refuse_strays(self, strays: NDArray[np.uint64], traces: int, done: int) -> None:
        if strays.sum() > 1 + traces // _STRAY_ODDS:
            first = int(np.flatnonzero(strays)[0])
            address, what = self._recording.guards[first]
            raise AllaesError(
                f"{self._recording.locate(address)}: {what} differs between traces ({strays[first]} of {done}), "
                "so they cannot be compared point by point. `allaes check-ct` lists every such place"
            )
