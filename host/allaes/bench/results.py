"""Measurements and their conditions, and how they are read from the firmware's replies and from saved JSON."""

import dataclasses
import functools
import json
import typing
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from allaes.bench import catalog, challenge, protocol
from allaes.bench.case import LONG_MESSAGE, Case
from allaes.errors import AllaesError

FORMAT_VERSION = 1
SIMULATED, MEASURED = "simulated", "measured"

_LARGEST_NUMBER = 1 << 40
_Record = TypeVar("_Record")
_hints: Callable[[type], dict[str, Any]] = functools.cache(typing.get_type_hints)


@dataclass(frozen=True)
class Build:
    """The choices that give a set of tables of their own."""

    profile: str = "fast"
    tables: str = "ram"
    clock: str = "zero-wait"


@dataclass(frozen=True)
class Conditions:
    """The firmware's `info` reply, and whether a board or the simulator ran it."""

    source: str
    board: str
    variant: str
    image: str
    clock: str
    hz: int
    oscillator: str
    chip_id: str
    flash_acr: str
    wait_states: int
    prefetch: bool
    instruction_cache: bool
    data_cache: bool
    rng: str
    memory: str
    tables: str
    profile: str
    backend: str
    compiler: str
    flags: str
    commit: str
    peer: str

    @property
    def build(self) -> Build:
        return Build(self.profile, self.tables, self.clock)

    @property
    def megahertz(self) -> str:
        return f"{self.hz / 1e6:g} MHz"

    @property
    def peer_name(self) -> str:
        return self.peer.partition(" (")[0]


@dataclass(frozen=True)
class Measurement:
    """Cycles are for the whole call, and the rest are bytes. A terminal's capture has no sizes."""

    case: Case
    runs: int
    mean: float
    min: int
    max: int
    randomness: float
    stack: int
    state: int
    code: int | None = None
    data: int | None = None
    flash: int | None = None  # CTR only: code and data, with the key set-up

    def merged_with(self, later: "Measurement") -> "Measurement":
        runs = self.runs + later.runs
        return dataclasses.replace(
            self,
            runs=runs,
            mean=(self.mean * self.runs + later.mean * later.runs) / runs,
            randomness=(self.randomness * self.runs + later.randomness * later.runs) / runs,
            min=min(self.min, later.min),
            max=max(self.max, later.max),
            stack=max(self.stack, later.stack),
        )

    def value(self, metric: str) -> float | None:
        """A figure as the tables give it."""
        cycles = {"cycles": self.mean, "min": self.min, "max": self.max, "randomness": self.randomness}
        cycles["rest"] = self.mean - self.randomness
        if metric in cycles:
            return cycles[metric] / self.case.divisor
        sizes = {"code": self.code, "data": self.data, "flash": self.flash, "io_ram": self.state, "stack": self.stack}
        return sizes[metric]


@dataclass
class Run:
    """What one image gave at one clock."""

    conditions: Conditions
    measurements: list[Measurement] = field(default_factory=list)


def _convert(name: str, value: Any, kind: Any, from_text: bool) -> Any:
    if value is None and type(None) in typing.get_args(kind):
        return None
    if kind is str:
        if isinstance(value, str):
            return value
        raise AllaesError(f"`{name}` is not text")
    if from_text and value.replace(".", "", 1).isdecimal():
        value = float(value)
    is_number = isinstance(value, int | float) and (kind is bool or not isinstance(value, bool))
    if not is_number or not 0 <= value < _LARGEST_NUMBER or (kind is not float and value % 1):
        raise AllaesError(f"`{name}` has the impossible value {value!r:.40}")
    return kind(value) if kind in (float, bool) else int(value)


def _read(record: type[_Record], values: Any, from_text: bool, **known: Any) -> _Record:
    """Fills a dataclass from a mapping, checking each type. Unknown names are left for newer readers."""
    if not isinstance(values, Mapping):
        raise AllaesError(f"the {record.__name__.lower()} record is missing, or is not an object")
    for name, kind in _hints(record).items():
        if name in values and name not in known:
            known[name] = _convert(name, values[name], kind, from_text)
        elif name not in known and not hasattr(record, name):  # a field with a default is also a class attribute
            raise AllaesError(f"`{name}` is missing")
    return record(**known)


def _read_measurement(values: Any, from_text: bool) -> Measurement:
    measurement = _read(Measurement, values, from_text, case=_read(Case, values, from_text))
    if not measurement.runs or not 0 < measurement.case.length <= LONG_MESSAGE:
        raise AllaesError(f"{str(measurement.case)!r} has no runs, or an impossible length")
    if not measurement.min or not measurement.mean:
        raise AllaesError(f"{str(measurement.case)!r} took no cycles: the cycle counter did not advance")
    return measurement


def conditions_from_reply(info: protocol.Reply, source: str) -> Conditions:
    protocol.require_known_version(info)
    return _read(Conditions, info.fields, True, source=source)


def measurement_from_reply(reply: protocol.Reply) -> Measurement:
    """Reads a `time` reply, and checks the output of its last run."""
    measurement = _read_measurement(reply.fields, True)
    if measurement.case.is_calibration:
        return measurement
    last_seed = _convert("seed", reply.fields.get("seed", ""), int, True) + measurement.runs - 1
    try:
        challenge.check_output(measurement.case, last_seed, reply.fields.get("out", ""), reply.fields.get("crc", ""))
    except ValueError as error:
        raise AllaesError(f"{str(measurement.case)!r} is not a valid case: {error}") from None
    return measurement


def flatten(measurement: Measurement) -> dict[str, Any]:
    values = dataclasses.asdict(measurement)
    values |= {"mean": round(measurement.mean, 2), "randomness": round(measurement.randomness, 2)}
    per_block = round(measurement.mean / measurement.case.divisor, 2) if measurement.case.divisor > 1 else None
    return {"label": catalog.label_of(measurement.case), **values.pop("case"), **values, "cycles_per_block": per_block}


def to_json(runs: list[Run]) -> str:
    saved = [
        {"conditions": dataclasses.asdict(run.conditions), "measurements": [flatten(m) for m in run.measurements]}
        for run in runs
    ]
    return json.dumps({"format_version": FORMAT_VERSION, "runs": saved}, indent=1) + "\n"


def from_json(saved: Any) -> list[Run]:
    if not isinstance(saved, dict) or "format_version" not in saved or not isinstance(saved.get("runs"), list):
        raise AllaesError("it is JSON, but not from `allaes bench --format json`")
    version = _convert("format_version", saved["format_version"], int, False)
    if version != FORMAT_VERSION:
        raise AllaesError(f"its format version is {version}, and this allaes reads {FORMAT_VERSION}: upgrade it")
    runs = []
    for number, run in enumerate(saved["runs"], 1):
        try:
            if not isinstance(run, dict) or not isinstance(run.get("measurements"), list):
                raise AllaesError("`measurements` is missing, or is not a list")
            conditions = _read(Conditions, run.get("conditions"), False)
            if conditions.source not in (SIMULATED, MEASURED):
                raise AllaesError(f"`source` is neither {SIMULATED} nor {MEASURED}")
            runs.append(Run(conditions, [_read_measurement(values, False) for values in run["measurements"]]))
        except AllaesError as error:
            raise AllaesError(f"run {number}: {error}") from None
    return runs
