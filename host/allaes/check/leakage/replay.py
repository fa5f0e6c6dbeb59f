"""Runs a recording on batches of fresh inputs, in replay.c."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from allaes.check.calls import Source
from allaes.check.leakage.recorder import Recorder, library
from allaes.errors import AllaesError

_STRAY_ODDS = 10_000  # a check that trips by chance, such as that of a stuck generator, is far rarer


@dataclass(frozen=True)
class Moments:
    """Of each statistic, over the traces of one class."""

    traces: int
    mean: NDArray[np.float64]
    variance: NDArray[np.float64]
    strays: int  # times that a trace was held to the recorded path


def _pointer(array: NDArray[Any] | None) -> Any:
    return library()[0].cast("void *", 0 if array is None else array.ctypes.data)


class Replay:
    def __init__(self, recording: Recorder, only: NDArray[np.int32] | None = None) -> None:
        """With `only`, it weighs just those statistics, in that order, and trusts that the traces keep to one path."""
        self._recording, self._statistics, numbers = recording, len(recording.statistics), None
        if only is not None:
            numbers, self._statistics = np.full(self._statistics, -1, np.int32), len(only)
            numbers[only] = np.arange(len(only))
        ffi, lib = library()
        steps = ffi.from_buffer("step[]", recording.steps[:])
        count = ffi.new("size_t *", recording.needed_steps)
        self._buffers = lib.allocate(steps, count, _pointer(numbers))
        if not self._buffers:
            raise MemoryError
        self._steps, self._first, self._count = steps, recording.needed_steps - count[0], count[0]
        self._tables = bytes(recording.tables) + bytes(4)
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
        sums = np.zeros((self._statistics, 2), np.uint64)
        strays = np.zeros(len(self._recording.guards), np.uint64)
        for batch, weights in self._batches(traces, secret, random, sums, strays, keep is not None):
            if keep and weights is not None:
                keep(weights[:, :batch].T)
            advance(batch)
        total, squares = sums.T.astype(np.float64)
        mean = total / traces
        return Moments(traces, mean, (squares - total * mean) / (traces - 1), int(strays.sum()))

    def weights(
        self, traces: int, secret: NDArray[np.uint32] | None, random: np.random.Generator
    ) -> Iterator[NDArray[np.uint8]]:
        """The same traces as `run` makes, batch by batch, with a row for each statistic."""
        sums, strays = np.zeros((self._statistics, 2), np.uint64), np.zeros(len(self._recording.guards), np.uint64)
        for batch, weights in self._batches(traces, secret, random, sums, strays, keeps=True):
            assert weights is not None
            yield weights[:, :batch]

    def _batches(
        self,
        traces: int,
        secret: NDArray[np.uint32] | None,
        random: np.random.Generator,
        sums: NDArray[np.uint64],
        strays: NDArray[np.uint64],
        keeps: bool,
    ) -> Iterator[tuple[int, NDArray[np.uint8] | None]]:
        lib = library()[1]
        weights = np.zeros((self._statistics, lib.LANES), np.uint8) if keeps else None
        storage = np.zeros((self._buffers + 1) * lib.LANES, np.uint32)
        buffers = storage[-storage.ctypes.data % 64 // 4 :]
        for done in range(0, traces, lib.LANES):
            batch = min(lib.LANES, traces - done)
            inputs = random.integers(1 << 32, size=(len(self._recording.inputs), lib.LANES), dtype=np.uint32)
            if secret is not None:
                inputs[self._secrets] = secret[:, None]
            arrays = (_pointer(array) for array in (buffers, inputs, sums, strays, weights))
            lib.replay(self._steps + self._first, self._count, self._tables, batch, *arrays)
            self._refuse_strays(strays, traces, done + batch)
            yield batch, weights

    def _refuse_strays(self, strays: NDArray[np.uint64], traces: int, done: int) -> None:
        if strays.sum() > 1 + traces // _STRAY_ODDS:
            first = int(np.flatnonzero(strays)[0])
            address, what = self._recording.guards[first]
            raise AllaesError(
                f"{self._recording.locate(address)}: {what} differs between traces ({strays[first]} of {done}), "
                "so they cannot be compared point by point. `allaes check-ct` lists every such place"
            )
