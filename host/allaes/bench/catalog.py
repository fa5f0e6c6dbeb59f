"""Typed access to benchmarks.toml."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Row:
    label: str
    case: str
    metric: str = "cycles"
    paper: Mapping[str, float] = field(default_factory=dict)
    peers: bool = True


@dataclass(frozen=True)
class Table:
    title: str
    rows: Sequence[Row]
    notes: Sequence[str] = ()
    show_range: bool = False


@dataclass(frozen=True)
class SweptBuild:
    profile: str
    tables: str
    engines: Sequence[str]
    packets: bool = False


@dataclass(frozen=True)
class PublishedFigure:
    label: str
    engine: str
    core: str
    cycles: float


@dataclass(frozen=True)
class Target:
    label: str
    case: str
    limit: float
    metric: str = "cycles"
    of: str | None = None
    part_lengths: Sequence[int] = ()
    board: str | None = None
    profile: str = "fast"
    clock: str = "zero-wait"


_CATALOG = tomllib.loads(Path(__file__).with_name("benchmarks.toml").read_text(encoding="utf-8"))


def _tables(kind: str) -> list[Table]:
    return [Table(**table | {"rows": [Row(**row) for row in table["rows"]]}) for table in _CATALOG[kind]]


VARIANTS: dict[str, list[str]] = {name: fields["times"] for name, fields in _CATALOG["variants"].items()}
PEERS: dict[str, list[str]] = {name: fields["times"] for name, fields in _CATALOG["peers"].items()}
ENGINES: dict[str, str] = _CATALOG["engines"]
SYMBOLS: dict[str, str] = _CATALOG["symbols"]

PAPER_TABLES = _tables("paper_tables")
(PACKETS,) = _tables("packets")
GRIDS = _tables("grids")
GRID_COLUMNS: dict[str, str] = _CATALOG["grid_columns"]
SWEPT_BUILDS = [SweptBuild(**fields) for fields in _CATALOG["sweep"]["builds"]]
KEY_TIMING_CASE: str = _CATALOG["sweep"]["key_timing"]
PUBLISHED = [PublishedFigure(**fields) for fields in _CATALOG["published"]["peers"]]
TARGETS = [Target(**fields) for fields in _CATALOG["goals"]["targets"]]
